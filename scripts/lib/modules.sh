# Sourced after setup.sh: makes the WebAssembly modules.
# shellcheck shell=bash

# The slowest to shrink come first, since each is shrunk while the next compiles.
MODULES=(gasket_motion documents first_view script solids recorder models)

BINDGEN_VERSION=$(sed -n '/^name = "wasm-bindgen"/{n;s/[^0-9.]//g;p;}' Cargo.lock)
SMALL_BINDGEN="${TOOL_CACHE:-}/bindgen-$BINDGEN_VERSION"

# The command must match the library exactly.
has_wasm_bindgen() { [ "$(wasm-bindgen --version 2>/dev/null)" = "wasm-bindgen $BINDGEN_VERSION" ]; }

# Where wasm-bindgen is not installed, compiles the part of it that building needs.
install_bindgen() {
  has_wasm_bindgen || [ -x "$SMALL_BINDGEN/bin/gasket-motion-bindgen" ] && return
  step "Compiling the tool that joins WebAssembly to JavaScript (about a minute, once)"
  cargo install --quiet --locked --path crates/bindgen --profile tool --root "$SMALL_BINDGEN" 2>&1 |
    { grep -v 'to your PATH' >&2 || true; }
}

# add_glue COMPILED FOLDER NAME
add_glue() {
  if has_wasm_bindgen; then
    wasm-bindgen --target web --out-dir "$2" --out-name "$3" "$1"
  else
    "$SMALL_BINDGEN/bin/gasket-motion-bindgen" "$@"
  fi
}

# cargo_flags NAME: what chooses a module's contents.
cargo_flags() {
  local feature
  case $1 in
    script | recorder) echo "--package gasket-motion-$1" && return ;;
    gasket_motion) feature=player ;;
    first_view) feature=_web ;;
    *) feature="_$1" ;;
  esac
  echo "--no-default-features --features $feature,_dependencies"
  [ "$1" != documents ] || echo "--config .cargo/small.toml"
}

# sources_of NAME
sources_of() {
  echo Cargo.{toml,lock} .cargo scripts/lib/{modules.sh,pack.js} crates/{engine,derive,document}/{src,Cargo.toml}
  case $1 in
    script) echo crates/script/{src,Cargo.toml} ;;
    recorder) echo crates/{script,recorder}/{src,Cargo.toml} ;;
    *) echo src shaders ;;
  esac
}

# module_folder PROFILE NAME: where the finished module is kept. The folder is named after what the module is
# made from, so any copy of the repository that shares the build folder finds it there. Cargo would not: it goes
# by the files' dates, and keeps only one build of a cdylib, whatever its features.
module_folder() {
  local checksum
  # shellcheck disable=SC2046
  checksum=$({ rustc --version && echo "${RUSTFLAGS:-}" && find $(sources_of "$2") -type f -exec cksum {} + | LC_ALL=C sort; } | cksum)
  echo "${CARGO_TARGET_DIR:-target}/modules/$2-$1-${checksum%% *}"
}

# compile_module PROFILE NAME: prints the path of the compiled file.
compile_module() {
  # A cdylib alone, with no rlib beside it, gets link-time optimisation.
  # shellcheck disable=SC2046
  cargo rustc --lib --crate-type cdylib --target wasm32-unknown-unknown --profile "$1" $(cargo_flags "$2") \
    --message-format json-render-diagnostics | grep -o '[^"]*\.wasm' | tail -n 1
}

# shrink WASM NAME
shrink() {
  # Inlining a function into its one caller makes the file shorter, but its gzip longer.
  local passes=(-Os --one-caller-inline-max-function-size=0)
  # Those passes take ten seconds to save 2%, which only a module with a size budget needs.
  case $2 in solids | models | recorder) passes=() ;; esac
  # Functions with like names have like code, and gzip finds repeats only nearby.
  nice wasm-opt ${passes[@]+"${passes[@]}"} --reorder-functions-by-name --strip-producers "$1" -o "$1"
}

# finish_module PROFILE NAME FOLDER: shrinks and packs what is in FOLDER.unfinished, and renames that to FOLDER.
finish_module() {
  local wasm="$3.unfinished/$2_bg.wasm"
  [ "$1" = dev ] || shrink "$wasm" "$2"
  case $2 in first_view | models) ;; *) node scripts/lib/pack.js "$wasm" ;; esac
  mv "$3.unfinished" "$3"
}

# make_modules PROFILE NAME...: makes those that are not kept already.
make_modules() {
  local profile=$1 name folder compiled
  for name in "${@:2}"; do
    folder=$(module_folder "$profile" "$name")
    [ ! -d "$folder" ] || continue
    step "Compiling the module $name"
    rm -rf "${folder%-*}"-*
    compiled=$(compile_module "$profile" "$name")
    install_bindgen
    add_glue "$compiled" "$folder.unfinished" "$name"
    in_background finish_module "$profile" "$name" "$folder"
  done
  wait_for_jobs
}

# place_modules PROFILE: copies the package's module to pkg/. Only the lab and the bundles use the others.
place_modules() {
  local name place
  for name in "${MODULES[@]}"; do
    [ "$name" = gasket_motion ] && place=pkg || place=.tools/modules
    mkdir -p "$place"
    cp -R "$(module_folder "$1" "$name")/." "$place"
  done
}

# Jobs run beside each other, since most steps of a build can use only one core.
jobs_started=()

# in_background COMMAND...
in_background() {
  # Without the trap, Ctrl-C would not reach it.
  (trap - INT; "$@") &
  jobs_started+=($!)
}

# Waits for every job, so that none outlives the script, and fails if any did.
wait_for_jobs() {
  local job status=0
  for job in ${jobs_started[@]+"${jobs_started[@]}"}; do wait "$job" || status=1; done
  jobs_started=()
  return $status
}
