# Sourced by every script: goes to the repository's root, and installs what building needs.
# It runs under macOS's bash 3.2, where `set -e` misses a failed subshell, so each is checked.
# shellcheck shell=bash

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

# Compiled tools are kept here, where clones share them.
TOOL_CACHE="${XDG_CACHE_HOME:-$HOME/.cache}/gasket-motion"
# Ours come first: an old wasm-opt on the path would reject the module.
export PATH="$PWD/node_modules/.bin:$PATH"

step() { printf '\n==> [%d:%02d] %s\n' $((SECONDS / 60)) $((SECONDS % 60)) "$*" >&2; }
fail() { printf 'error: %s\n' "$*" >&2; exit 1; }
has() { command -v "$1" >/dev/null; }
version_of() { "$1" --version 2>/dev/null | grep -oE '[0-9]+(\.[0-9]+)+' | sed -n 1p; }

# install_packages FOLDER: runs `npm ci` there when the lock file has changed.
install_packages() {
  cmp -s "$1/package-lock.json" "$1/node_modules/.installed-lock" && return
  step "Installing npm packages (about 15 seconds, once)"
  # Scripts are off because our own `prepare` would start this build again. The other flags undo
  # what an outer npm command, such as `npm pack --dry-run`, passes down.
  (cd "$1" && npm ci --ignore-scripts --include=dev --dry-run=false --global=false --no-audit --no-fund >&2) ||
    fail "npm could not install the packages of $1/package-lock.json; its message is above"
  cp "$1/package-lock.json" "$1/node_modules/.installed-lock"
}

check_rust() {
  has rustup || fail "rustup is missing; get it from https://rustup.rs"
}

check_node() {
  local needed="Vite needs version 20.19 or a later 20, or else 22.12 or later" major minor
  has node || fail "Node.js is missing; $needed"
  IFS=. read -r major minor _ <<<"$(version_of node)"
  ((major == 20 && minor >= 19 || major == 22 && minor >= 12 || major > 22)) ||
    fail "Node.js $(node --version) will not do; $needed"
}

set_up() {
  check_rust
  check_node
  [ -d "$(rustc --print sysroot)/lib/rustlib/wasm32-unknown-unknown" ] || rustup target add wasm32-unknown-unknown
  install_packages .
}
