// A script as the settings of `#/play`: read from a link, and written to the address bar.
import { sentenceOf } from "../../package/shared/message.js";
import { KEPT_KEY } from "../own-settings.js";
import { listDrafts, scriptOf } from "./drafts.js";
import { EXAMPLES } from "./examples.js";
import { isWithinLimit } from "./file.js";
import { MAX_LINK_LENGTH, MAX_SOURCE_BYTES } from "./limits.js";
import { pack, unpack, withoutPunctuation } from "./link.js";

/** @import { OwnSettings } from "../own-settings.js" */
/** @import { Script } from "./drafts.js" */

const KEYS = ["code", "example", "name", KEPT_KEY];
const CONTROL_PREFIX = "p.";

/**
 * The draft that was open in this entry of the history, or else the link's script.
 * @param {OwnSettings} own
 * @returns {Promise<{ script?: Script, problems: string[] }>}
 */
export async function readAddress(own) {
  const strays = own.entries().filter(([key]) => !KEYS.includes(key) && !key.startsWith(CONTROL_PREFIX));
  const problems = strays.map(
    ([key]) => `the playground has no setting ${JSON.stringify(key.slice(0, 40))}.`,
  );
  try {
    const draft = listDrafts().find(({ id }) => id === own.get(KEPT_KEY));
    return { script: await (draft ? scriptOf(draft) : linkedScript(own)), problems };
  } catch (error) {
    return { problems: [...problems, sentenceOf(error)] };
  }
}

/**
 * @param {OwnSettings} own
 * @returns {Promise<Script | undefined>}
 */
async function linkedScript(own) {
  const [code, key] = [own.get("code"), own.get("example")];
  if (code === undefined && key === undefined) return undefined;
  const example = EXAMPLES.find((example) => example.key === withoutPunctuation(key ?? "").toLowerCase());
  const source = code === undefined ? example?.script.source : await unpack(code, MAX_SOURCE_BYTES);
  if (source === undefined)
    throw new Error(`the example must be one of ${EXAMPLES.map(({ key }) => key).join(", ")}`);
  const controls = own.entries().filter(([key]) => key.startsWith(CONTROL_PREFIX));
  return {
    source,
    name: own.get("name") ?? "",
    values: controls.map(([key, text]) => [key.slice(CONTROL_PREFIX.length), text]),
    images: [],
  };
}

/**
 * A script that is too long for a link has no `code`.
 * @param {OwnSettings} own
 * @param {Script} script
 * @param {() => boolean} isCurrent Asked once the script has been compressed.
 */
export async function writeAddress(own, { source, name, values }, isCurrent) {
  const code = isWithinLimit(source) ? await pack(source) : undefined;
  if (!isCurrent()) return;
  const keys = new Map([
    ["code", code && code.length <= MAX_LINK_LENGTH ? code : undefined],
    ["name", name || undefined],
    ...values.map(([name, text]) => /** @type {const} */ ([CONTROL_PREFIX + name, text])),
  ]);
  for (const [key] of own.entries()) if (!keys.has(key) && key !== KEPT_KEY) own.set(key, undefined);
  for (const [key, text] of keys) own.set(key, text);
}
