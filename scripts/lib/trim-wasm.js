// Usage: node trim-wasm.js COMPILED OUTPUT. Shrinks the script module, in which a panic only traps.
//
// No message of a panic can be seen there, but stable Rust still links all the code and text that would
// make one, a fifth of the module. The linker's relocations say exactly what refers to what, so this
// follows them from the exports, stops at each panic, and blanks the rest for wasm-opt to remove.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";

/** @typedef {{ start: number, end: number, name: string, isCode: boolean, uses: Piece[] }} Piece */

/** Functions of the standard library that never return, and `Debug`, which only they call. */
const PANICS =
  /^_R.*(9panicking|panic_already|panic_access_error|_failed|slice_error_fail|slice_index_fail|len_mismatch_fail|capacity_overflow|12handle_error|handle_alloc_error)|Debug(3fmt|\$GT)/;
const [CODE_SECTION, DATA_SECTION, SYMBOL_TABLE] = [10, 11, 8];
const [FUNCTION, DATA, SECTION] = [0, 1, 3];
const [UNDEFINED, EXPORTED, HAS_NAME] = [0x10, 0x20, 0x40];
const TYPE_RELOCATION = 6;
const RELOCATIONS_WITH_ADDEND = [3, 4, 5, 8, 9, 11];
const FEATURES = [
  "simd",
  "bulk-memory",
  "sign-ext",
  "nontrapping-float-to-int",
  "reference-types",
  "multivalue",
].map((name) => `--enable-${name}`);
const [UNREACHABLE, END] = [0x00, 0x0b];

const [compiled, output] = process.argv.slice(2);
const bytes = readFileSync(compiled);
let at = 8;

function number() {
  let value = 0;
  for (let scale = 1; ; scale *= 128) {
    value += (bytes[at] & 127) * scale;
    if (bytes[at++] < 128) return value;
  }
}

function sized() {
  const length = number();
  return { start: at, end: (at += length) };
}

function text() {
  const { start, end } = sized();
  return bytes.toString("utf8", start, end);
}

/** @type {<T>(read: () => T) => T[]} */
const list = (read) => Array.from({ length: number() }, read);

/** @type {Map<number | string, number>} Where each section's contents start, by its number or name. */
const sections = new Map();
/** Only what is for the linker, and the functions' names, come after this. */
let programEnd = bytes.length;
while (at < bytes.length) {
  const header = at;
  const id = bytes[at++];
  const { start, end } = sized();
  at = start;
  const name = id || text();
  if (name === "linking") programEnd = header;
  sections.set(name, at);
  at = end;
}

/** @param {number | string} section */
function enter(section) {
  const start = sections.get(section);
  if (start === undefined)
    throw new Error(`${compiled} lacks the section ${section}; link with --emit-relocs`);
  return (at = start);
}

const codeStart = enter(CODE_SECTION);
/** @type {Piece[]} */
const functions = list(() => ({ ...sized(), name: "", isCode: true, uses: [] }));
const dataStart = enter(DATA_SECTION);
const segments = list(() => {
  // Its mode, and its address as `i32.const N; end`.
  at += 2;
  number();
  at++;
  return sized();
});
const imported = WebAssembly.Module.imports(new WebAssembly.Module(bytes)).length;

enter("linking");
number();
while (bytes[at++] !== SYMBOL_TABLE) sized();
number();
/** @type {Piece[]} */
const roots = [];
const symbols = list(() => {
  const [kind, flags] = [number(), number()];
  const isDefined = !(flags & UNDEFINED);
  if (kind === DATA) {
    const name = text();
    if (!isDefined) return undefined;
    const [segment, offset, size] = [number(), number(), number()];
    // Data that starts as zeros has no segment.
    const start = (segments[segment]?.start ?? bytes.length) + offset;
    return { start, end: start + size, name, isCode: false, uses: [] };
  }
  const index = number();
  const name = kind !== SECTION && (isDefined || flags & HAS_NAME) ? text() : "";
  if (kind !== FUNCTION || !isDefined) return undefined;
  const piece = Object.assign(functions[index - imported], { name });
  if (flags & EXPORTED || !name.startsWith("_")) roots.push(piece);
  return piece;
});

const pieces = [...new Set([...functions, ...symbols.flatMap((symbol) => symbol ?? [])])];
for (const [section, base] of /** @type {const} */ ([
  ["reloc.CODE", codeStart],
  ["reloc.DATA", dataStart],
])) {
  enter(section);
  number();
  list(() => {
    const [type, place, symbol] = [number(), base + number(), number()];
    if (RELOCATIONS_WITH_ADDEND.includes(type)) number();
    const used = type !== TYPE_RELOCATION && symbols[symbol];
    if (!used) return;
    for (const piece of pieces) if (piece.start <= place && place < piece.end) piece.uses.push(used);
  });
}

/** @param {Piece} piece A place in the source is the name of a file, its length, a line and a column. */
const isLocation = ({ isCode, start, end, uses }) =>
  !isCode &&
  end - start === 16 &&
  uses.length === 1 &&
  /\.rs\0?$/.test(bytes.toString("latin1", uses[0].start, uses[0].end));

const live = new Set(roots);
for (const piece of live)
  for (const used of piece.uses) if (!PANICS.test(used.name) && !isLocation(used)) live.add(used);

const trimmed = Buffer.from(bytes);
for (const { start, end } of segments) trimmed.fill(0, start, end);
for (const { start, end } of functions) trimmed.fill(UNREACHABLE, start, end)[end - 1] = END;
for (const { start, end } of live) if (start < bytes.length) bytes.copy(trimmed, start, start, end);
writeFileSync(output, trimmed.subarray(0, programEnd));

// Rebuilding the control flow from scratch finds a shorter form than the compiler's. The lowest
// addresses are the far end of the stack, so they count as unused.
const passes = [
  "--zero-filled-memory",
  "--low-memory-unused",
  "--one-caller-inline-max-function-size=0",
  "-Oz",
  "--flatten",
  "--rereloop",
  "-Oz",
  "-Oz",
];
execFileSync("wasm-opt", [output, "-o", output, ...FEATURES, ...passes], { stdio: "inherit" });
