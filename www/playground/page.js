// `#/play`: decides which script to open, and gives the lab a player for it.
import * as documents from "../../.tools/modules/documents.js";
import { openPlayer } from "../../package/shared/host.js";
import { sentenceOf } from "../../package/shared/message.js";
import { load } from "../loader.js";
import { showNotice } from "../notice.js";
import { EXAMPLES } from "./examples.js";
import { NOTHING, documentText } from "./file.js";
import { MAX_SOURCE_BYTES } from "./limits.js";
import { unpack } from "./link.js";
import { mountPanel, styles } from "./panel.js";
import { CONTROL_PREFIX, Project } from "./project.js";

/** @import { OwnSettings } from "../own-settings.js" */
/** @import { Drafts, Script } from "./drafts.js" */

const SUMMARY = "Write a script, and it becomes an animation that you can scrub, share, embed and export.";
/** The editor waits this long for its first picture, so that the two mostly appear together. */
const FIRST_PICTURE_WAIT_MS = 2500;
/** A first visit opens the first example at a time when there is something to see. */
const WELCOME_TIME = 2.9;
const KEYS = ["code", "example", "name"];

const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (
  performance.getEntriesByType("navigation")
);
/** Just after a reload the address may be a few keys behind what was typed. */
let isReloading = navigation?.type === "reload";

/** @type {import("../showing.js").PageModule["open"]} */
export async function open({ canvas, own, signal }) {
  const Player = await load(documents);
  signal.throwIfAborted();
  const blank = documentText({ name: "", source: "", values: [] }, NOTHING);
  const player = openPlayer(Player, canvas, { document: blank });
  const project = new Project(player, own, signal);
  const { script, problems } = await firstScript(own, project.drafts);
  if (problems.length > 0) showNotice(problems.map((problem) => `In this link, ${problem}`));
  const ready = signal.aborted
    ? undefined
    : project.open(script, script === EXAMPLES[0].script ? WELCOME_TIME : 0);
  await Promise.race([ready, new Promise((resolve) => setTimeout(resolve, FIRST_PICTURE_WAIT_MS))]);
  return {
    player,
    scene: { title: "Playground", summary: SUMMARY },
    layout: "editor",
    panel: { styles, mount: (context) => mountPanel(context, project, documents.checkDocument) },
    controls: project.controls(),
    ready,
    async beforeSharing(purpose) {
      await project.settled();
      if (purpose !== "embed" && own.get("code") === undefined) {
        throw new Error("this script is too long for a link: use Save, and send the file");
      }
    },
    document: () => project.document(),
    get fileName() {
      return project.title;
    },
  };
}

/**
 * The link's script; or else what this tab showed last, the latest draft, or the first example.
 * @param {OwnSettings} own
 * @param {Drafts} drafts
 */
async function firstScript(own, drafts) {
  const isStray = (/** @type {string} */ key) => !KEYS.includes(key) && !key.startsWith(CONTROL_PREFIX);
  const problems = own
    .entries()
    .flatMap(([key]) =>
      isStray(key) ? [`the playground has no setting ${JSON.stringify(key.slice(0, 40))}.`] : [],
    );
  const resumed = isReloading ? drafts.resume({ onlyIfOpen: true }) : undefined;
  isReloading = false;
  /** @type {Script | undefined} */
  let script;
  try {
    script = resumed ? undefined : await linkedScript(own);
  } catch (error) {
    problems.push(sentenceOf(error));
  }
  const kept = resumed ?? (script ? undefined : drafts.resume({ onlyIfOpen: false }));
  if (kept) return { script: kept, problems };
  script ??= drafts.list()[0] ?? EXAMPLES[0].script;
  drafts.show(script);
  return { script, problems };
}

/**
 * @param {OwnSettings} own
 * @returns {Promise<Script | undefined>}
 */
async function linkedScript(own) {
  const [code, key] = [own.get("code"), own.get("example")];
  if (code === undefined && key === undefined) return undefined;
  const example = EXAMPLES.find((example) => example.key === key?.toLowerCase());
  const source = code === undefined ? example?.script.source : await unpack(code, MAX_SOURCE_BYTES);
  if (source === undefined)
    throw new Error(`the example must be one of ${EXAMPLES.map(({ key }) => key).join(", ")}`);
  const controls = own.entries().filter(([key]) => key.startsWith(CONTROL_PREFIX));
  return {
    source,
    name: own.get("name") ?? "",
    values: controls.map(([key, text]) => [key.slice(CONTROL_PREFIX.length), text]),
  };
}
