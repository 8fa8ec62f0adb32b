# Sourced after setup.sh: compiles the WebAssembly modules. Cargo features choose what each holds.
# shellcheck shell=bash

# Modules that only the lab or a bundle uses. The package's are in pkg/.
PRIVATE_MODULES=.tools/modules

# Cargo names a cdylib without its features, so the modules would overwrite each other and none would
# ever be up to date. This setting gives each its own file. Without it, builds are only slower.
export __CARGO_DEFAULT_LIB_METADATA=gasket-motion

BINDGEN_VERSION=$(sed -n '/^name = "wasm-bindgen"/{n;s/[^0-9.]//g;p;}' Cargo.lock)
SMALL_BINDGEN="${TOOL_CACHE:-}/bindgen-$BINDGEN_VERSION"

# The command must match the library exactly.
has_wasm_bindgen() { [ "$(wasm-bindgen --version 2>/dev/null)" = "wasm-bindgen $BINDGEN_VERSION" ]; }

# Where wasm-bindgen is not installed, compiles the part of it that building needs.
install_bindgen() {
  has_wasm_bindgen || [ -x "$SMALL_BINDGEN/bin/gasket-motion-bindgen" ] && return
  step "Compiling the tool that joins WebAssembly to JavaScript (beside the rest, once)"
  nice cargo install --quiet --locked --path crates/bindgen --profile tool --root "$SMALL_BINDGEN" 2>&1 |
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

# compile_wasm PROFILE CARGO_FLAG...: prints the path of the compiled file. A caller may set `priority`.
compile_wasm() {
  # A cdylib alone, with no rlib beside it, gets link-time optimisation.
  ${priority:-} cargo rustc --lib --crate-type cdylib --target wasm32-unknown-unknown --profile "$@" \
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

# finish_module PROFILE COMPILED FOLDER NAME: adds the JavaScript glue, and shrinks the module.
finish_module() {
  local profile=$1 compiled=$2 folder=$3 name=$4
  local wasm="$folder/${name}_bg.wasm" done="$PRIVATE_MODULES/$name.$profile"
  [ "$done" -nt "$compiled" ] && [ -f "$wasm" ] && [ ! "$wasm" -nt "$done" ] && return
  mkdir -p "$PRIVATE_MODULES"
  add_glue "$compiled" "$folder" "$name"
  [ "$profile" = dev ] || shrink "$wasm" "$name"
  case $name in gasket_motion | documents | solids | script | recorder) node scripts/lib/pack.js "$wasm" ;; esac
  touch "$done"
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

# compile_crate PROFILE NAME: leaves the compiled file where `finish_module` can take it.
compile_crate() {
  local compiled priority=nice
  # Cargo locks its folder, and these modules share few dependencies with the others.
  compiled=$(compile_wasm "$1" --quiet --package "gasket-motion-$2" --target-dir "${CARGO_TARGET_DIR:-target}/script")
  mkdir -p "$PRIVATE_MODULES" && cp -p "$compiled" "$PRIVATE_MODULES/compiled-$1-$2.wasm"
}

# compile_script PROFILE
compile_script() { compile_crate "$1" script; }

# compile_scenes PROFILE FEATURE: prints the path of the compiled file.
compile_scenes() {
  local compiled copy="$PRIVATE_MODULES/compiled-$1-$2.wasm"
  compiled=$(compile_wasm "$1" --no-default-features --features "$2,_dependencies") || return
  # Cargo puts the next module in the same place.
  mkdir -p "$PRIVATE_MODULES" && cp -p "$compiled" "$copy" && echo "$copy"
}
