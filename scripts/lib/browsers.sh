# Sourced after modules.sh: finds the browsers and the tools that tests need, and installs those that
# it can. A setting such as CHROMIUM=/path/to/chrome overrides the search.
# shellcheck shell=bash

GECKODRIVER_VERSION=0.37.1
WASM_PACK_VERSION=0.15.1

# Why the latest `need` failed.
lacking=

# first_package NAME...: the first that this system's apt offers. Debian and Ubuntu name some differently.
first_package() {
  local name
  for name in "$@"; do
    apt-cache policy "$name" 2>/dev/null | grep 'Candidate: [0-9]' >/dev/null && echo "$name" && return
  done
  echo "$1"
}

# install_with_apt PACKAGE...: a package may be given as ONE|OTHER. It never asks for a password.
install_with_apt() {
  local sudo=env packages=() choices can_install=false
  has apt-get || return 1
  [ "$(id -u)" = 0 ] || sudo="sudo -n"
  if $sudo true 2>/dev/null; then
    can_install=true
    [ -n "${apt_is_updated:-}" ] || $sudo apt-get update -qq || true
    apt_is_updated=true
  fi
  # shellcheck disable=SC2086
  for choices in "$@"; do packages+=("$(first_package ${choices//|/ })"); done
  lacking="$lacking, or run: sudo apt-get install ${packages[*]}"
  $can_install || return 1
  step "Installing ${packages[*]} (about a minute, once)"
  $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "${packages[@]}" >/dev/null
}

# locate SETTING PROGRAM...: exports the path of the first program that exists.
locate() {
  local setting=$1 program
  if [ -n "${!setting:-}" ]; then
    has "${!setting}" || fail "$setting is set to '${!setting}', which is not a program"
    set -- "$setting" "${!setting}"
  fi
  for program in "${@:2}"; do
    has "$program" && export "$setting=$(command -v "$program")" && return
  done
  lacking="$2 was not found; set $setting to its path"
  return 1
}

# need SETTING "APT PACKAGES" PROGRAM...
need() {
  # shellcheck disable=SC2086
  locate "$1" "${@:3}" || { install_with_apt $2 && locate "$1" "${@:3}"; }
}

# install_crate NAME VERSION PROGRAM [FLAG...]: compiles it into the cache, and puts it on the path.
install_crate() {
  local root="$TOOL_CACHE/$3-$2"
  if [ ! -x "$root/bin/$3" ]; then
    step "Compiling $1 $2 (two to four minutes, once)"
    cargo install --quiet "$1" --version "$2" --root "$root" "${@:4}" || fail "$1 did not compile"
  fi
  export PATH="$root/bin:$PATH"
}

# fetch_or_compile PROGRAM VERSION: takes the one that is installed, or conda-forge's, or else compiles it.
fetch_or_compile() {
  local conda="$TOOL_CACHE/$1"
  has "$1" && return
  if [ -x "$conda/bin/$1" ] || { has micromamba && micromamba create -qy -p "$conda" -c conda-forge "$1"; }; then
    export PATH="$PATH:$conda/bin"
  else
    install_crate "$1" "$2" "$1" --locked
  fi
}

need_wasm_pack() {
  fetch_or_compile wasm-pack "$WASM_PACK_VERSION"
  has_wasm_bindgen && has wasm-bindgen-test-runner && return
  # It does not build with --locked, and it runs for less time than optimising it would take.
  CARGO_PROFILE_DEV_DEBUG=false install_crate wasm-bindgen-cli "$BINDGEN_VERSION" wasm-bindgen --debug
}

need_chromium() {
  need CHROMIUM "chromium|chromium-browser" chromium chromium-browser google-chrome \
    /Applications/{Chromium.app/Contents/MacOS/Chromium,"Google Chrome.app/Contents/MacOS/Google Chrome"}
}

need_chromedriver() {
  local browser driver
  need_chromium && need CHROMEDRIVER "chromium-driver|chromium-chromedriver" chromedriver || return
  browser=$(version_of "$CHROMIUM") || fail "$CHROMIUM does not start"
  driver=$(version_of "$CHROMEDRIVER") || fail "$CHROMEDRIVER does not start"
  [ "${browser%%.*}" = "${driver%%.*}" ] ||
    fail "Chromium is version $browser but its driver is version $driver. Install a matching pair, or set CHROMIUM and CHROMEDRIVER"
}

# On Linux, Firefox and WebKit offer WebGL2 only when there is a display, even headless.
need_display() {
  [ "$(uname)" != Linux ] || need XVFB_RUN "xvfb xauth" xvfb-run || [ -n "${DISPLAY:-}" ]
}

with_display() {
  if [ -n "${XVFB_RUN:-}" ]; then "$XVFB_RUN" -a "$@"; else "$@"; fi
}

need_firefox() {
  need FIREFOX "firefox-esr|firefox libegl1 libgl1 libgl1-mesa-dri libgles2 libpci3" firefox-esr firefox \
    /Applications/Firefox.app/Contents/MacOS/firefox && need_display || return
  [ -n "${GECKODRIVER:-}" ] || fetch_or_compile geckodriver "$GECKODRIVER_VERSION"
  locate GECKODRIVER geckodriver
}

need_webkit() {
  need WEBKITDRIVER "webkit2gtk-driver|webkitgtk-webdriver" WebKitWebDriver && need_display
}

# What could not run, a line each.
not_run=

# can_run "WHAT" NEED: whether a check has what it needs. In CI it must.
can_run() {
  "$2" && return
  [ "${CI:-false}" = false ] || fail "$1 cannot run: $lacking"
  not_run="$not_run"$'\n'"  $1: $lacking"
  return 1
}
