// The timeline as the lab's panels use it: with the address of its styles.
export { createTimeline } from "../package/shared/timeline/timeline.js";

export const styles = new URL("../package/shared/timeline/timeline.css", import.meta.url);
