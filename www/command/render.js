// The page of `gasket-motion render`. It records each script as the playground does.
import * as documents from "../../.tools/modules/documents.js";
import { load } from "../../package/shared/loader.js";
import { messageOf } from "../../package/shared/message.js";
import { accept } from "../playground/controls.js";
import { titleOf } from "../playground/drafts.js";
import { documentText } from "../playground/file.js";
import { readSentImage } from "../playground/images.js";
import { Recorder } from "../playground/recorder.js";
import { readScript } from "../playground/script-file.js";
import { startWorker } from "../playground/start-worker.js";
import { writeFiles } from "./writing.js";

/** @import { RenderPage, ScriptFile } from "../../package/command/types.js" */
/** @import { Control } from "../playground/controls.js" */

const page = /** @type {RenderPage} */ (/** @type {unknown} */ (window));
const recorder = new Recorder(new AbortController().signal, startWorker);
const loading = load(documents);

page.render = render;

/** @type {RenderPage["render"]} */
async function render(file, options) {
  /** @type {import("../../package/command/types.js").Report} */
  const report = { log: [], controls: [] };
  try {
    const Player = await loading;
    const script = await scriptIn(file, options.param ?? []);
    const { recording, controls, log, problem } = (await recorder.record(script)) ?? {
      controls: [],
      log: [],
    };
    report.controls = controls.map(({ parameter }) => parameter.name);
    // A script that fails may not have reached its last control.
    checkSettings(options.param ?? [], controls, options.isAlone && !problem);
    report.log = log.map(({ text }) => text);
    if (!recording) return { ...report, problem };
    if (options.live && controls.length === 0) report.log.push("it has no controls, so its page is not live");
    const title = titleOf(script);
    const text = documentText({ ...script, name: title }, recording);
    await writeFiles(
      page,
      { Player, text, title },
      { ...options, live: options.live && controls.length > 0 },
    );
    return report;
  } catch (error) {
    return { ...report, problem: { message: messageOf(error) } };
  }
}

/**
 * @param {ScriptFile} file
 * @param {[name: string, value: string][]} settings They take the place of a saved file's own.
 */
async function scriptIn({ name, text, pictures }, settings) {
  const script = await readScript(new File([text], name));
  const images = script.images.length > 0 ? script.images : await Promise.all(pictures.map(readSentImage));
  return { ...script, images, values: [...new Map([...script.values, ...settings])] };
}

/**
 * The playground would go on with a control's starting value, which here would make the wrong video.
 * @param {[name: string, value: string][]} settings
 * @param {Control[]} controls
 * @param {boolean} needsAll
 */
function checkSettings(settings, controls, needsAll) {
  const parameters = new Map(controls.map(({ parameter }) => [parameter.name, parameter]));
  for (const [name, value] of settings) {
    const parameter = parameters.get(name);
    if (parameter) accept(parameter, value);
    else if (needsAll)
      throw new Error(
        `it has no control named "${name}". It has ${[...parameters.keys()].join(", ") || "none"}`,
      );
  }
}
