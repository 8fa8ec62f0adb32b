/** @param {import("../lab.js").Showing} showing */
export function openExport(showing) {
  throw new Error(`${showing.scene.title} has no export yet`);
}
