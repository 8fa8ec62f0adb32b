// The bar over the editor: the script's name, the drafts and examples, Open and Save.
import { fileName } from "../../package/shared/file-name.js";
import { sentenceOf } from "../../package/shared/message.js";
import { html } from "../dom.js";
import { showNotice } from "../notice.js";
import { save } from "../save.js";
import { titleOf } from "./drafts.js";
import { EXAMPLES, STARTER } from "./examples.js";
import { readScript } from "./file.js";

/** @import { Script } from "./drafts.js" */

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/**
 * @param {import("./project.js").Project} project
 * @param {(text: string) => void} checkDocument
 */
export function createLibrary(project, checkDocument) {
  const { drafts } = project;
  const name = html("input", {
    id: "script-name",
    type: "text",
    "aria-label": "Name",
    maxlength: 60,
    autocomplete: "off",
  });
  const menu = html("select", { id: "scripts", "aria-label": "Examples and drafts", autocomplete: "off" });
  const picker = html("input", { id: "script-file", type: "file", accept: ".json,.js,.mjs", hidden: true });
  const [openButton, saveButton] = ["Open", "Save"].map((text) => html("button", { type: "button" }, text));
  /** What each of the menu's entries does. @type {Map<string, () => void>} */
  const actions = new Map();
  let listed = "";

  /** @param {Script} script */
  const open = (script) => {
    showNotice([]);
    drafts.show(script);
    project.open(script);
  };
  const removeDraft = () => {
    if (!confirm(`Delete the draft "${project.title}"?`)) return;
    drafts.remove();
    open(drafts.list()[0] ?? EXAMPLES[0].script);
  };
  /** @type {(value: string, text: string, action: () => void) => HTMLElement} */
  const entry = (value, text, action) => (actions.set(value, action), html("option", { value }, text));

  const fillMenu = () => {
    const kept = drafts.list();
    const titles = kept.map(titleOf);
    const labels = kept.map(({ changed }, index) =>
      titles.indexOf(titles[index]) === titles.lastIndexOf(titles[index])
        ? titles[index]
        : `${titles[index]} (${WHEN.format(changed || 0)})`,
    );
    const summary = JSON.stringify([drafts.id, labels, kept.map(({ id }) => id)]);
    if (summary === listed) return;
    listed = summary;
    actions.clear();
    // A draft is read again when it is chosen, since it may have been edited meanwhile.
    const reopen = (/** @type {string} */ id) =>
      open(drafts.list().find((draft) => draft.id === id) ?? project.script);
    const draftEntries = kept.map(({ id }, index) => entry(id, labels[index], () => reopen(id)));
    menu.replaceChildren(
      html("option", { value: "", hidden: true }, "Scripts"),
      entry("new", "New script", () => open({ source: STARTER, name: "", values: [] })),
      html(
        "optgroup",
        { label: "Examples" },
        ...EXAMPLES.map(({ key, script }) => entry(key, titleOf(script), () => open(script))),
      ),
      ...(kept.length > 0 ? [html("optgroup", { label: "Your drafts" }, ...draftEntries)] : []),
      ...(drafts.id ? [entry("delete", "Delete this draft…", removeDraft)] : []),
    );
    menu.value = "";
  };

  /** @param {File | undefined} file */
  const openFile = async (file) => {
    try {
      if (file) open(await readScript(file, checkDocument));
    } catch (error) {
      showNotice([`${file?.name} could not be opened: ${sentenceOf(error)}`]);
    }
  };
  const saveFile = async () => {
    await project.settled();
    save(
      new Blob([project.document()], { type: "application/json" }),
      fileName(project.title, "gasket.json"),
    );
  };

  name.oninput = () => project.edit({ name: name.value });
  menu.onchange = () => {
    const action = actions.get(menu.value);
    menu.value = "";
    action?.();
  };
  openButton.onclick = () => picker.click();
  picker.onchange = () => openFile(picker.files?.[0]).then(() => (picker.value = ""));
  saveButton.onclick = saveFile;

  return {
    element: html("div", { class: "workbench-bar" }, name, menu, openButton, saveButton, picker),
    openFile,
    saveFile,
    update() {
      name.placeholder = titleOf({ ...project.script, name: "" });
      if (name.value !== project.script.name) name.value = project.script.name;
      fillMenu();
    },
  };
}
