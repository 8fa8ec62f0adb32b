// The line under the editor: whether the draft is safe, and how far a slow script has come.
import { html, setText } from "../dom.js";

/** @import { Project } from "./project.js" */

/** @param {Project} project */
export function createStatus(project) {
  const line = html("p", { id: "script-status", class: "hint" });
  const button = html("button", { id: "script-stop", type: "button", hidden: true });
  button.onclick = () => (project.isRecording ? project.stop() : project.recordAgain());
  return {
    element: html("div", { class: "status" }, line, button),
    /** @param {string} [remark] Said if there is no other news. */
    update(remark) {
      setText(line, newsOf(project) ?? remark ?? restOf(project));
      setText(button, project.isRecording ? "Stop" : "Run again");
      button.hidden = !(project.progress || project.wasStopped);
    },
  };
}

/** @param {Project} project */
function newsOf({ draft, isRecording, progress, outcome, hasPicture }) {
  if (progress) {
    const count = (/** @type {number} */ number, /** @type {string} */ thing) =>
      `${number.toLocaleString("en")} ${thing}${number === 1 ? "" : "s"}`;
    return `Recording… ${count(progress.moves, "move")} and ${count(progress.shapes, "shape")} so far.`;
  }
  if (draft.isUnsaved) return "The draft is not stored, and will go with this tab. Use Save.";
  if (isRecording) return "Recording…";
  if (outcome.problem)
    return hasPicture ? "The picture is the last that worked." : "There is no picture until the script runs.";
  return undefined;
}

/** @param {Project} project */
function restOf({ draft, followed }) {
  if (draft.id) return "The draft is kept in this browser.";
  return followed?.file
    ? `Following ${followed.file} as you save it.`
    : "Change anything, and the picture follows.";
}
