// What each of the stage's names does, in a line. Completion, hover help, the reference and the
// TypeScript types are made from this, and from the schema for what it says about shapes.
import { KINDS, SINGLES, SUBJECTS } from "../inside/kinds.js";
import { titled } from "./properties.js";

/**
 * @typedef {object} Word
 * @property {string} name
 * @property {string} takes As the help shows it. It is empty for what is only read.
 * @property {string} help
 * @property {string[]} types Its signatures in TypeScript, or its type.
 */

/** @type {(name: string, takes: string, help: string, ...types: string[]) => Word} */
const word = (name, takes, help, ...types) => ({ name, takes, help, types });

/** @type {(kind: string, takes: string, help?: string) => Word} */
function maker(kind, takes, help = `${KINDS[kind].help}.`) {
  const [type, options, subject] = [titled(kind), `${titled(kind)}Options`, SUBJECTS[kind]];
  if (SINGLES.includes(kind))
    return word(kind, takes, help, `: ${type} & ((options?: ${options}) => ${type})`);
  const first = subject ? [`(${subject}: ${options}["${subject}"], options?: ${options}): ${type}`] : [];
  return word(kind, takes, help, `(options?: ${options}): ${type}`, ...first);
}

/** The members of `stage`, by subject. @type {Record<string, Word[]>} */
// prettier-ignore
export const STAGE = {
  "Flat shapes": [
    maker("rect", "({ width, height, radius })", "A rectangle. The radius rounds its corners."),
    maker("circle", "({ radius })", "A disc, or a ring if it has only a stroke."),
    maker("line", "({ x1, y1, x2, y2 })"),
    maker("arrow", "({ x1, y1, x2, y2 })"),
    maker("arc", "({ radius, startAngle, endAngle })"),
    maker("polygon", "({ points, sides, radius })", "From a list of [x, y] points, or regular."),
    maker("path", "(d)", "From SVG path data."),
    maker("text", "(text, { size, bold, width })", "Words, or a number that can count."),
    maker("image", "(source, { width, height })", "A picture that you have added, or rows of colours."),
    maker("group", "(children, { clip })"),
    word("gradient", "(colours, { angle, radial })", "A fill or a stroke that runs through some colours.",
      "(colours: Colour[], options?: GradientOptions): Colour"),
  ],
  "Placing and following": [
    maker("value", "(number)"),
    word("connect", "(a, b, { arrow, label })", "A line from edge to edge, which follows both.",
      "(from: Shape | Point, to: Shape | Point, options?: ConnectOptions): Line"),
    word("trace", "(shape)", "The path that its centre leaves from now on.",
      "(shape: Shape, options?: PathOptions): Path"),
    word("brace", "(shape, side, { label })", "A brace along one side, which follows it.",
      "(shape: Shape, side?: Side | number, options?: BraceOptions): Group"),
    word("surround", "(shape, { gap })", "A rectangle around it, which follows it.",
      "(shape: Shape, options?: SurroundOptions): Rect"),
    maker("view", "({ x, y, zoom, rotate })"),
    maker("lens", "(frame, { width, height })"),
  ],
  "Mathematics and code": [
    word("math", "(tex, { size })", "A formula. Write each backslash twice.",
      "(tex: string, options?: MathOptions): Formula"),
    word("code", "(source, { language, highlight })", "A coloured listing.",
      "(source: string, options?: CodeOptions): Listing"),
    word("axes", "({ xRange, yRange, grid })", "Numbered axes, to plot on.",
      "(options?: AxesOptions): Axes"),
    word("morph", "(from, to, options)", "A move that turns one shape into another.",
      "(from: Shape, to: Shape, options?: MorphOptions): Promise<void>"),
    word("warp", "(shape, f, options)", "A move that takes each { x, y } to where f says.",
      "(shape: Shape, f: (point: Point) => Point, options?: MoveOptions): Promise<void>"),
    word("combine", "(operation, a, b)", "A union, intersection, difference or exclusion.",
      '(operation: "union" | "intersection" | "difference" | "exclusion", a: Shape, b: Shape, options?: PathOptions): Path'),
  ],
  Solids: [
    maker("box", "({ width, height, depth })", "A block. Among solids, y is up."),
    maker("cylinder", "({ radius, height })"),
    maker("sphere", "({ radius })"),
    maker("tile", "(face)", 'A Mah-Jongg tile, such as "bamboo-3".'),
    word("surface", "(f, { uRange, vRange, grid })", "A sheet. f takes u and v, and gives [x, y, z].",
      "(f: (u: number, v: number) => number[] | null, options?: SurfaceOptions): Mesh"),
    word("tube", "(f, { range, radius })", "A curve. f takes t, and gives [x, y, z].",
      "(f: ((t: number) => number[] | null) | number[][], options?: TubeOptions): Mesh"),
    maker("mesh", "({ points, columns })", "A surface through a grid of points."),
    word("axes3d", "({ xRange, yRange, zRange })", "Three axes, in the solids' units.",
      "(options?: Axes3dOptions): Group"),
    maker("camera", "({ turn, tilt, zoom })", "The one camera, which can move too."),
    maker("light", "({ x, y, z })", "Where the lamp is."),
  ],
  Moves: [
    word("to", "(shapes, values, options)", "Starts a move. Await it to wait for its end.",
      "<S extends object>(shapes: Targets<S>, values: Goals<S>, options?: MoveOptions): Promise<void>"),
    word("set", "(shapes, values)", "Jumps to values, as shape.x = 5 does.",
      "<S extends object>(shapes: Targets<S>, values: Goals<S>): void"),
    word("get", "(shape, name)", "Reads a value now, as shape.x does.",
      "<S extends object, Name extends keyof S>(shape: S, name: Name): S[Name]"),
    word("wait", "(seconds)", "Lets time pass.", "(seconds: number): Promise<void>"),
    word("spawn", "(script)", "Starts a script alongside. Gives { cancel, ended }.",
      '(script: Script): { cancel(): void; ended: Promise<"finished" | "cancelled"> }'),
    word("race", "(scripts)", "Waits for the first script, and cancels the rest.",
      "<T>(scripts: Script<T>[]): Promise<Awaited<T>>"),
  ],
  Presenting: [
    word("pause", "(name)", "Playback stops here until it is started again.", "(name?: string): void"),
    word("caption", "(text)", "A subtitle, until the next one. null clears it.", "(text: string | null): void"),
    word("mark", "(name)", "Names this moment on the timeline.", "(name?: string): void"),
    word("span", "(name, script)", "Names a step. The script gets its own stage.",
      "<T>(name: string, script: Script<T>): Promise<Awaited<T>>"),
    word("lane", "(name, script)", "Gives steps a row of the timeline.",
      "<T>(name: string, script: Script<T>): Promise<Awaited<T>>"),
    word("param", "(name, initial, { min, max, step })", "Adds a control, and gives its value.",
      ...["number", "boolean", "string"].map((type) => `(name: string, initial: ${type}, options?: ParamOptions): ${type}`)),
    word("now", "", "The script's time, in seconds.", ": number"),
    word("random", "()", "From 0 to 1, the same on every run.", "(): number"),
    word("palette", "", "Six colours that suit both themes.", ": Colour[]"),
  ],
};

/** What comes after a shape's dot, by the type that has it. @type {Record<string, Word[]>} */
// prettier-ignore
export const MEMBERS = {
  Shape: [
    word("bounds", "", "Its left, right, top, bottom, width, height, x and y.", ": Bounds"),
    word("beside", "(other, side, gap)", 'The x and y that put it "left", "right", "above" or "below".',
      "(other: Shape | Point, side?: Side, gap?: number): Point"),
    word("nextTo", "(other, side, gap)", "Puts it there, and gives the shape.",
      "(other: Shape | Point, side?: Side, gap?: number): this"),
    word("follow", "(() => values)", "From now on it shows what the function gives.",
      "(values: (() => Values<this>) | null): this"),
    word("pointAt", "(share)", "A point on its outline, from 0 to 1.", "(share: number): Point"),
    word("remove", "()", "It disappears for good.", "(): void"),
  ],
  Group: [
    word("add", "(shapes)", "A group takes them in.", "(...shapes: (Shape | Shape[])[]): this"),
    word("arrange", "({ columns, gap })", "Lays a group out as a row, a column or a grid.", "(options?: ArrangeOptions): this"),
  ],
  Writing: [
    word("letters", "", "Of a text, a formula or a listing: a shape for each.", ": Letter[]"),
    word("find", "(what)", "Likewise, a shape for each match.", "(what: string): Letter[]"),
  ],
  Listing: [
    word("lines", "", "Of a listing: a group for each.", ": Group[]"),
  ],
  Axes: [
    word("point", "(x, y)", "Where a point of the axes is in the field.", "(x: number, y: number): Point"),
    word("plot", "(f, { range })", "A curve on axes. f gives y or [x, y], or is a list.", "(f: Plotted, options?: PlotOptions): Path"),
    word("area", "(f, { range, baseline, step })", "The region under a curve.", "(f: Plotted, options?: AreaOptions): Path"),
  ],
};
