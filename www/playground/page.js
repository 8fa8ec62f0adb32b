// `#/play`: decides which script to open, and gives the lab a player for it.
import * as documents from "../../.tools/modules/documents.js";
import { openPlayer } from "../../package/shared/host.js";
import { load } from "../../package/shared/loader.js";
import { download } from "../download.js";
import { showNotice } from "../notice.js";
import { listDrafts, scriptOf } from "./drafts.js";
import { EXAMPLES } from "./examples.js";
import { BLANK } from "./file.js";
import { saveScript } from "./library.js";
import { mountPanel, styles } from "./panel.js";
import { Project } from "./project.js";
import { readAddress } from "./script-address.js";

const SUMMARY = "A script becomes an animation to scrub, share, embed and export.";
const NO_PICTURES_IN_LINK = "A link cannot hold pictures, so send the file instead.";
/** The editor waits this long for its first picture, so that the two mostly appear together. */
const FIRST_PICTURE_WAIT_MS = 2500;
/** A first visit opens the first example at a time when there is something to see. */
const WELCOME_TIME = 2.9;

/** @type {import("../showing.js").PageModule["open"]} */
export async function open({ canvas, own, signal }) {
  const isPreview = new URLSearchParams(location.search).has("preview");
  const [Player, address, preview] = await Promise.all([
    load(documents),
    readAddress(own),
    isPreview ? download(() => import("../command/preview.js")) : undefined,
  ]);
  const [draft] = listDrafts();
  const script = address.script ?? (draft ? await scriptOf(draft) : EXAMPLES[0].script);
  signal.throwIfAborted();
  if (address.problems.length > 0) showNotice(address.problems.map((problem) => `In this link, ${problem}`));
  const player = openPlayer(Player, canvas, { document: BLANK });
  const project = new Project(player, own, signal);
  const ready = preview
    ? preview.followFile(project, script, signal)
    : project.open(script, script === EXAMPLES[0].script ? WELCOME_TIME : 0);
  await Promise.race([ready, new Promise((resolve) => setTimeout(resolve, FIRST_PICTURE_WAIT_MS))]);
  return {
    player,
    scene: { title: "Playground", summary: SUMMARY },
    layout: "editor",
    panel: { styles, mount: (context) => mountPanel(context, project) },
    controls: project.controls,
    ready,
    async beforeSharing(purpose) {
      await project.settled();
      if (purpose === "link" && own.get("code") === undefined)
        throw new Error("this script is too long for a link: use Save, and send the file");
      if (purpose !== "link" && project.outcome.problem)
        throw new Error("the script does not run, so it has no picture. Its error is under the editor");
    },
    onlyInFile: () =>
      project.script.images.length > 0
        ? { sentence: NO_PICTURES_IN_LINK, save: (showing) => saveScript(project, showing) }
        : undefined,
    document: () => project.document(),
    get fileName() {
      return project.title;
    },
  };
}
