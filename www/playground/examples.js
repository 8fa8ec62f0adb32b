// The examples, in the order of the menu. Each is named by the comment on its first line.
import ball from "./examples/ball.js?raw";
import derivative from "./examples/derivative.js?raw";
import descent from "./examples/descent.js?raw";
import dijkstra from "./examples/dijkstra.js?raw";
import dimension from "./examples/dimension.js?raw";
import fourier from "./examples/fourier.js?raw";
import gasket from "./examples/gasket.js?raw";
import hanoi from "./examples/hanoi.js?raw";
import mahjong from "./examples/mahjong.js?raw";
import matrix from "./examples/matrix.js?raw";
import maze from "./examples/maze.js?raw";
import pythagoras from "./examples/pythagoras.js?raw";
import search from "./examples/search.js?raw";
import sorting from "./examples/sorting.js?raw";
import title from "./examples/title.js?raw";

/** Each with the share of its time at which the gallery shows it. @type {Record<string, Record<string, [string, number]>>} */
const SUBJECTS = {
  Motion: { ball: [ball, 0.6], title: [title, 1], gasket: [gasket, 1], mahjong: [mahjong, 0.6] },
  Mathematics: {
    derivative: [derivative, 0.35],
    fourier: [fourier, 0.8],
    pythagoras: [pythagoras, 1],
    matrix: [matrix, 1],
    descent: [descent, 0.6],
    dimension: [dimension, 1],
  },
  Algorithms: {
    search: [search, 0.45],
    dijkstra: [dijkstra, 0.62],
    sorting: [sorting, 0.4],
    maze: [maze, 1],
    hanoi: [hanoi, 0.4],
  },
};

/** `key` opens one by link, as in `#/play?example=maze`. */
export const EXAMPLES = Object.entries(SUBJECTS).flatMap(([subject, examples]) =>
  Object.entries(examples).map(([key, [source, still]]) => ({
    key,
    subject,
    still,
    /** @type {import("./drafts.js").Script} */
    script: { source, name: "", values: [], images: [] },
  })),
);

/** What "New script" starts from. */
export const STARTER = `// New script
const dot = stage.circle({ x: 200 });
await stage.to(dot, { x: 600 }, { duration: 1 });
`;
