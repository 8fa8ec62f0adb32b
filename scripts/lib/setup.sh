# Sourced by every script: goes to the repository's root, and installs the build tools.
# Compiled tools are kept in a cache that clones share, and linked into the git-ignored .tools/.
# shellcheck shell=bash

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

WASM_PACK_VERSION=0.15.1
TOOL_CACHE="${XDG_CACHE_HOME:-$HOME/.cache}/gasket-motion"
# Ours come first: an old wasm-opt on the path would reject the module.
export PATH="$PWD/.tools/bin:$PWD/node_modules/.bin:$PATH"

step() { printf '\n==> %s\n' "$*" >&2; }
fail() { printf 'error: %s\n' "$*" >&2; exit 1; }
has() { command -v "$1" >/dev/null; }

# install_crate NAME VERSION FOLDER [FLAG...]
install_crate() {
  local root="$TOOL_CACHE/$3-$2"
  if [ ! -x "$root/bin/$3" ]; then
    step "Compiling $1 $2 (a few minutes, once)"
    cargo install "$1" --version "$2" --root "$root" "${@:4}"
  fi
  mkdir -p .tools/bin
  ln -sf "$root"/bin/* .tools/bin/
}

# install_packages FOLDER: runs `npm ci` there when the lock file has changed.
install_packages() {
  cmp -s "$1/package-lock.json" "$1/node_modules/.installed-lock" && return
  step "Installing npm packages"
  # Scripts are off because our own `prepare` would start this build again. The other flags undo
  # what an outer npm command, such as `npm pack --dry-run`, passes down.
  (cd "$1" && npm ci --ignore-scripts --include=dev --dry-run=false --global=false --no-audit --no-fund >&2)
  cp "$1/package-lock.json" "$1/node_modules/.installed-lock"
}

set_up() {
  has rustup || fail "rustup is missing; get it from https://rustup.rs"
  has node || fail "Node.js is missing; version 20.19 or later is needed"
  node -e 'const [major, minor] = process.versions.node.split(".").map(Number); process.exit(+(major * 1000 + minor < 20019))' ||
    fail "Node.js $(node --version) is too old; version 20.19 or later is needed"
  [ -d "$(rustc --print sysroot)/lib/rustlib/wasm32-unknown-unknown" ] || rustup target add wasm32-unknown-unknown
  install_crate wasm-pack "$WASM_PACK_VERSION" wasm-pack --locked
  # The command must match the library exactly. It does not build with --locked.
  install_crate wasm-bindgen-cli "$(sed -n '/^name = "wasm-bindgen"/{n;s/[^0-9.]//g;p;}' Cargo.lock)" wasm-bindgen
  install_packages .
}
