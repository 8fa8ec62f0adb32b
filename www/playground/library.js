// The bar over the editor: the script's name, the drafts and examples, Open and Save.
import { fileName } from "../../package/shared/file-name.js";
import { sentenceOf } from "../../package/shared/message.js";
import { html } from "../dom.js";
import { showNotice } from "../notice.js";
import { save } from "../save.js";
import { listDrafts, scriptOf, titleOf } from "./drafts.js";
import { EXAMPLES, STARTER } from "./examples.js";
import { createGallery } from "./gallery.js";
import { readScript } from "./script-file.js";

/** @import { Draft, Script } from "./drafts.js" */

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
const SAVED_WITHOUT_PICTURE = "The script is saved, but it does not run, so its file has no picture.";

/**
 * @param {import("./project.js").Project} project
 * @param {import("../showing.js").Showing} showing
 */
export function createLibrary(project, showing) {
  const { draft } = project;
  const name = html("input", {
    id: "script-name",
    type: "text",
    "aria-label": "Name",
    maxlength: 60,
    autocomplete: "off",
  });
  const menu = html("select", { id: "scripts", "aria-label": "Examples and drafts", autocomplete: "off" });
  const picker = html("input", {
    id: "script-file",
    type: "file",
    accept: ".json,.js,.mjs,.txt",
    hidden: true,
  });
  const [openButton, saveButton] = ["Open", "Save"].map((text) => html("button", { type: "button" }, text));
  /** What each of the menu's entries does. @type {Map<string, () => void>} */
  const actions = new Map();
  let listed = "";

  /** @param {Script} script */
  const open = (script) => {
    showNotice([]);
    showing.startEntry();
    project.open(script);
  };
  /** @param {Draft | undefined} kept */
  const openDraft = async (kept) => {
    const script = kept ? await scriptOf(kept) : EXAMPLES[0].script;
    if (!showing.signal.aborted) open(script);
  };
  const removeDraft = () => {
    if (!confirm(`Delete the draft "${project.title}"?`)) return;
    draft.remove();
    openDraft(listDrafts()[0]);
  };
  /** @type {(value: string, text: string, action: () => void) => HTMLElement} */
  const entry = (value, text, action) => (actions.set(value, action), html("option", { value }, text));

  const fillMenu = () => {
    const kept = listDrafts();
    const labels = kept.map((one) => labelOf(one, kept));
    const summary = JSON.stringify([draft.id, labels, kept.map(({ id }) => id)]);
    if (summary === listed) return;
    listed = summary;
    actions.clear();
    // A draft is read again when it is chosen, since it may have been edited meanwhile.
    const reopen = (/** @type {string} */ id) => openDraft(listDrafts().find((other) => other.id === id));
    const draftEntries = kept.map(({ id }, index) => entry(id, labels[index], () => reopen(id)));
    menu.replaceChildren(
      html("option", { value: "", hidden: true }, "Scripts"),
      entry("new", "New script", () => open({ source: STARTER, name: "", values: [], images: [] })),
      html(
        "optgroup",
        { label: "Examples" },
        ...EXAMPLES.map(({ key, script }) => entry(key, titleOf(script), () => open(script))),
      ),
      ...(kept.length > 0 ? [html("optgroup", { label: "Your drafts" }, ...draftEntries)] : []),
      ...(draft.id ? [entry("delete", "Delete this draft…", removeDraft)] : []),
    );
    menu.value = "";
  };

  /** @param {File | undefined} file */
  const openFile = async (file) => {
    try {
      const script = file && (await readScript(file));
      if (!script || showing.signal.aborted) return;
      open(script);
      // It may be too long for the address, which is all that a reload would have of it.
      project.keep();
    } catch (error) {
      showNotice([`${file?.name} could not be opened: ${sentenceOf(error)}`]);
    }
  };

  name.oninput = () => project.edit({ name: name.value });
  menu.onchange = () => {
    const action = actions.get(menu.value);
    menu.value = "";
    action?.();
  };
  openButton.onclick = () => picker.click();
  picker.onchange = () => openFile(picker.files?.[0]).then(() => (picker.value = ""));
  saveButton.onclick = () => saveScript(project, showing);

  return {
    element: html(
      "div",
      { class: "workbench-bar" },
      name,
      html(
        "div",
        { class: "tools" },
        menu,
        ...createGallery(open, showing.signal),
        openButton,
        saveButton,
        picker,
      ),
    ),
    openFile,
    update() {
      name.placeholder = titleOf({ ...project.script, name: "" });
      if (name.value !== project.script.name) name.value = project.script.name;
      fillMenu();
    },
  };
}

/**
 * @param {import("./project.js").Project} project
 * @param {import("../showing.js").Showing} showing
 */
export async function saveScript(project, showing) {
  await project.settled();
  save(new Blob([project.document()], { type: "application/json" }), fileName(project.title, "gasket.json"));
  if (project.outcome.problem) showNotice([SAVED_WITHOUT_PICTURE], { until: showing.untilChanged() });
}

/**
 * Drafts of one title are numbered in the order in which they were made.
 * @param {Draft} draft
 * @param {Draft[]} all
 */
function labelOf(draft, all) {
  const title = titleOf(draft);
  const namesakes = all.filter((other) => titleOf(other) === title).map(({ id }) => id);
  if (namesakes.length === 1) return title;
  return `${title} (${namesakes.sort().indexOf(draft.id) + 1}), ${WHEN.format(draft.changed)}`;
}
