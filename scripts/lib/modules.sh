# Sourced after setup.sh: compiles the WebAssembly modules. Cargo features choose what each holds.
# shellcheck shell=bash

MODULES=(player first-view documents models script)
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
  step "Compiling the tool that joins WebAssembly to JavaScript (about 40 seconds, once)"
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

# compile_wasm PROFILE CARGO_FLAG...: prints the path of the compiled file.
compile_wasm() {
  # A cdylib alone, with no rlib beside it, gets link-time optimisation.
  cargo rustc --lib --crate-type cdylib --target wasm32-unknown-unknown --profile "$@" \
    --message-format json-render-diagnostics | grep -o '[^"]*\.wasm' | tail -n 1
}

# finish_module PROFILE COMPILED FOLDER NAME: adds the JavaScript glue, and shrinks the module.
finish_module() {
  local profile=$1 compiled=$2 folder=$3 name=$4
  local wasm="$folder/${name}_bg.wasm" done="$PRIVATE_MODULES/$name.$profile"
  [ "$done" -nt "$compiled" ] && [ -f "$wasm" ] && [ ! "$wasm" -nt "$done" ] && return
  mkdir -p "$PRIVATE_MODULES"
  if [ "$name" = script ]; then
    # It has plain exports, which need no glue.
    if [ "$profile" = dev ]; then cp "$compiled" "$wasm"; else node scripts/lib/trim-wasm.js "$compiled" "$wasm"; fi
  else
    add_glue "$compiled" "$folder" "$name"
    node scripts/lib/number-imports.js "$folder/$name.js" "$wasm"
    # Inlining a function into its one caller makes the file shorter, but its gzip longer.
    [ "$profile" = dev ] || wasm-opt -Os --one-caller-inline-max-function-size=0 --strip-producers "$wasm" -o "$wasm"
  fi
  [ "$name" != gasket_motion ] || node scripts/lib/guard-glue.js "$folder/$name.js"
  case $name in gasket_motion | documents) node scripts/lib/pack.js "$wasm" ;; esac
  touch "$done"
}

# build_module PROFILE MODULE
build_module() {
  local flags folder=$PRIVATE_MODULES name=${2//-/_} compiled
  case $2 in
    player) flags=() folder=pkg name=gasket_motion ;;
    first-view) flags=(--no-default-features --features _web) ;;
    documents | models) flags=(--no-default-features --features "_$2") ;;
    script) flags=(--package gasket-motion-script) ;;
  esac
  compiled=$(compile_wasm "$1" ${flags[@]+"${flags[@]}"})
  finish_module "$1" "$compiled" "$folder" "$name"
}
