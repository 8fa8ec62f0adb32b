# Sourced after setup.sh: finds the three browsers and their drivers, and installs what is missing.
# A setting such as CHROMIUM=/path/to/chrome overrides the search.
# shellcheck shell=bash

GECKODRIVER_VERSION=0.37.1
missing_packages=()

# locate SETTING "DEBIAN PACKAGES" PROGRAM...: exports the path of the first program that exists.
locate() {
  local setting=$1 packages=$2 program
  shift 2
  if [ -n "${!setting:-}" ]; then
    has "${!setting}" || fail "$setting is set to '${!setting}', which is not a program"
    return
  fi
  for program in "$@"; do
    has "$program" && export "$setting=$(command -v "$program")" && return
  done
  read -ra packages <<<"$packages"
  missing_packages+=("${packages[@]}")
}

locate_browsers() {
  missing_packages=()
  locate CHROMIUM chromium chromium chromium-browser google-chrome
  locate CHROMEDRIVER chromium-driver chromedriver
  locate FIREFOX "firefox-esr libegl1 libgl1 libgl1-mesa-dri libgles2 libpci3" firefox-esr firefox
  locate WEBKITDRIVER webkit2gtk-driver WebKitWebDriver
  # Firefox and WebKit offer WebGL2 only when there is a display, even headless.
  locate XVFB_RUN "xvfb xauth" xvfb-run
}

install_browsers() {
  local sudo=()
  [ "$(id -u)" = 0 ] || sudo=(sudo -n)
  if has apt-get && "${sudo[@]}" true 2>/dev/null; then
    step "Installing ${missing_packages[*]}"
    "${sudo[@]}" apt-get update -qq
    "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "${missing_packages[@]}" >/dev/null
    locate_browsers
  fi
  [ ${#missing_packages[@]} = 0 ] ||
    fail "browsers are missing. On Debian, run: sudo apt-get install ${missing_packages[*]}"
}

install_geckodriver() {
  local conda="$TOOL_CACHE/geckodriver"
  if has "${GECKODRIVER:-geckodriver}"; then
    GECKODRIVER=$(command -v "${GECKODRIVER:-geckodriver}")
  elif [ -x "$conda/bin/geckodriver" ] || { has micromamba && micromamba create -qy -p "$conda" -c conda-forge geckodriver; }; then
    GECKODRIVER="$conda/bin/geckodriver"
  else
    install_crate geckodriver "$GECKODRIVER_VERSION" geckodriver --locked
    GECKODRIVER="$PWD/.tools/bin/geckodriver"
  fi
  export GECKODRIVER
}

version_of() { "$1" --version 2>/dev/null | grep -oE '[0-9]+(\.[0-9]+)+' | sed -n 1p; }

check_driver_version() {
  local browser driver
  browser=$(version_of "$CHROMIUM") || fail "$CHROMIUM does not start"
  driver=$(version_of "$CHROMEDRIVER") || fail "$CHROMEDRIVER does not start"
  [ "${browser%%.*}" = "${driver%%.*}" ] ||
    fail "Chromium is version $browser but its driver is version $driver. Install a matching pair, or set CHROMIUM and CHROMEDRIVER"
}

set_up_browsers() {
  locate_browsers
  [ ${#missing_packages[@]} = 0 ] || install_browsers
  check_driver_version
  install_geckodriver
}
