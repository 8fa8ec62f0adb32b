// The examples, in the order of the menu. Each is named by the comment on its first line.
import ball from "./examples/ball.js?raw";
import gasket from "./examples/gasket.js?raw";
import hanoi from "./examples/hanoi.js?raw";
import mahjong from "./examples/mahjong.js?raw";
import maze from "./examples/maze.js?raw";
import sorting from "./examples/sorting.js?raw";
import title from "./examples/title.js?raw";

/** `key` opens one by link, as in `#/play?example=maze`. */
export const EXAMPLES = Object.entries({ ball, title, gasket, sorting, maze, hanoi, mahjong }).map(
  ([key, source]) => ({
    key,
    /** @type {import("./drafts.js").Script} */
    script: { source, name: "", values: [] },
  }),
);

/** What "New script" starts from. */
export const STARTER = `// New script
const dot = stage.circle({ x: 200 });
await stage.to(dot, { x: 600 }, { duration: 1 });
`;
