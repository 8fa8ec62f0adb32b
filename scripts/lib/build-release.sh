#!/usr/bin/env bash
# Builds an earlier commit's module, as that commit built it, for the benchmark to compare with.
# Usage: scripts/lib/build-release.sh COMMIT FOLDER
source "$(dirname "$0")/setup.sh"
source scripts/lib/modules.sh

git cat-file -e "$1" 2>/dev/null || fail "commit $1 is not in this clone; run: git fetch --unshallow"
set_up
install_bindgen
step "Compiling release $1 (about a minute, once)"
sources=$(mktemp -d)
trap 'rm -rf "$sources"' EXIT
git archive "$1" | tar -x -C "$sources"
cargo build --quiet --release --lib --target wasm32-unknown-unknown --manifest-path "$sources/Cargo.toml" --target-dir target/earlier
finish_module release target/earlier/wasm32-unknown-unknown/release/gasket_motion.wasm "$2" gasket_motion
