// One run of a script: the executor, the shapes and the followers, and the sandbox that they serve.
import { Builder } from "../../../package/script/builder.js";
import { drained } from "../../../package/script/drained.js";
import { Recording } from "../../../package/script/recording.js";
import { toSeconds } from "../../../package/script/time.js";
import { fontsFor } from "../../../package/shared/font-faces.js";
import { Controls } from "../controls.js";
import { MAX_CAPTIONS, MAX_LOG_LINES, MAX_MOVES, MAX_TEXT_LENGTH, MAX_WAITS } from "../limits.js";
import { wellFormed } from "../unicode.js";
import { Entrances } from "./entrances.js";
import { Followers } from "./followers.js";
import { Geometry } from "./geometry.js";
import { Lettering } from "./lettering.js";
import { isFatal } from "./problems.js";
import { Scripts } from "./scripts.js";
import { makingServices, readingServices, timingServices } from "./services.js";
import { Shapes } from "./shapes.js";
import { Steps } from "./steps.js";
import { Tracks } from "./tracks.js";

/** @import { LogLine, Request, Tools } from "../record.js" */

export class Run {
  /** @type {number[]} The script's lines at its latest move or wait, the innermost first. */
  lines = [];
  /** @type {LogLine[]} */
  log = [];
  /** @type {{ time: number, step: number, text: string | undefined }[]} */
  captions = [];
  /** @type {Set<string>} The pictures that it shows. */
  images = new Set();
  /** @type {Set<string>} The parts that it has needed. */
  parts = new Set();
  /** @type {Set<string>} Short texts that have passed a property's check. */
  checked = new Set();
  /** @type {(() => Promise<unknown>) | undefined} Loads what the script must have before it is run again. */
  missing;
  /** @type {{ error: any } | undefined} Why it cannot go on, whatever the script makes of that. */
  stopped;
  shapes = new Shapes(this);
  tracks = new Tracks(this);
  followers = new Followers(this);
  geometry = new Geometry(this);
  lettering = new Lettering(this);
  scripts = new Scripts(this);
  #sandbox;
  #request;
  #services;

  /**
   * @param {Tools} tools
   * @param {import("../sandbox.js").Sandbox} sandbox One that has run nothing yet.
   * @param {Request} request
   * @param {import("./entrances.js").Starts} [entrances] Those that an earlier run has missed.
   */
  constructor(tools, sandbox, request, entrances) {
    this.steps = new Steps(this, tools);
    this.#sandbox = sandbox;
    this.#request = request;
    this.entrances = new Entrances(this, entrances);
    this.rust = tools.rust;
    this.drawing = new tools.rust.Drawing();
    this.outlines = new tools.rust.Outlines();
    this.controls = new Controls(request.values, (message) => this.note(message));
    const builder = new Builder(tools.rust, tools.memory);
    this.score = builder.score;
    this.recording = new Recording({
      builder,
      drained,
      kinds: [this.tracks.kind],
      limits: { moves: MAX_MOVES, steps: MAX_WAITS },
      tag: () => this.lines,
      advancing: (_, until) => this.followers.advance(until),
    });
    this.#services = {
      reading: readingServices(this),
      making: makingServices(this),
      timing: timingServices(this),
    };
  }

  /** Throws if the script cannot be compiled. */
  load() {
    this.#sandbox.load(this.#request.source, {
      answer: this.#answer,
      worked: (steps) => this.steps.addInterpreted(steps),
      isStopped: () => this.stopped !== undefined,
    });
  }

  /** Settles once the script has ended, or has failed. */
  play() {
    const ending = this.recording.run(this.scripts.standIn([]));
    this.resume("start");
    return ending;
  }

  /**
   * Calls a handler in the sandbox.
   * @param {unknown[]} message
   */
  send(...message) {
    const answer = JSON.parse(this.#sandbox.send(JSON.stringify(message)));
    if (Array.isArray(answer)) return answer[0];
    throw Object.assign(new Error(String(answer.message)), { name: String(answer.name), line: answer.line });
  }

  /**
   * The same, and then lets the script go on until it waits again.
   * @param {unknown[]} message
   */
  resume(...message) {
    if (this.stopped) return;
    try {
      const [name, id, value] = message;
      if (name === "resolve" && value === undefined) this.#sandbox.wake(Number(id));
      else this.send(...message);
      this.#sandbox.runJobs();
    } catch (error) {
      this.stop(error);
    }
  }

  /** @param {unknown} error */
  stop(error) {
    this.stopped ??= { error };
    this.recording.fail(error);
    return this.stopped.error;
  }

  /**
   * Ends the run, for the script to be run again.
   * @param {() => Promise<unknown>} load
   */
  restartAfter(load) {
    this.missing ??= load;
    return this.stop(new Error("a part has yet to be loaded"));
  }

  /** Adds a line to the console. @param {unknown} text */
  note(text) {
    const { log } = this;
    if (log.length > MAX_LOG_LINES) return;
    const shown =
      log.length < MAX_LOG_LINES ? String(text) : `Only the first ${MAX_LOG_LINES} lines are shown.`;
    log.push({ time: toSeconds(this.followers.ticks), text: shown.slice(0, MAX_TEXT_LENGTH) });
  }

  /** @param {string | null} text */
  caption(text) {
    if (this.captions.length === MAX_CAPTIONS)
      throw new RangeError(`there are more than ${MAX_CAPTIONS} captions`);
    const { now: time, step } = this.recording;
    this.captions.push({ time, step, text: text === null ? undefined : wellFormed(text) });
    this.recording.extend();
  }

  /** A picture's size in pixels. @param {string} name */
  useImage(name) {
    const { images = [] } = this.#request;
    const image = images.find((image) => image.name === name);
    if (image) return (this.images.add(name), image);
    const known = images.map((image) => JSON.stringify(image.name)).join(", ");
    throw new RangeError(
      `there is no picture ${JSON.stringify(name)}. ${known ? `The script has ${known}` : "Add its file first"}`,
    );
  }

  /** @type {(style: import("../../../package/shared/font-faces.js").TextStyle, text: string) => void} */
  useFonts(style, text) {
    for (const name of fontsFor(style, text)) this.parts.add("live/font-reader").add(name);
  }

  free() {
    for (const held of [this.drawing, this.outlines, this.recording.cast.builder]) held.free();
  }

  /** @param {string} json */
  #answer = (json) => {
    try {
      this.steps.addCall();
      const [name, ...values] = JSON.parse(json);
      return JSON.stringify([this.#serve(name, values)]);
    } catch (error) {
      if (isFatal(error)) this.stop(error);
      const { name, message = String(error), line } = /** @type {any} */ (error);
      return JSON.stringify({ name, message, line });
    }
  };

  /** @type {(name: string, values: unknown[]) => unknown} */
  #serve(name, values) {
    const { followers } = this;
    const { reading, making, timing } = this.#services;
    if (!followers.isRunning) followers.forget();
    if (Object.hasOwn(reading, name)) return reading[name](...values);
    const services = Object.hasOwn(making, name) ? making : timing;
    if (!Object.hasOwn(services, name)) throw new TypeError("the sandbox has no such service");
    // When a function is first called, a word such as `letters` may still make the shapes that it is asked for.
    if (followers.isRunning && (followers.isSampling || services === timing))
      throw new TypeError(
        "a follower can only read shapes and give values. It cannot make shapes, move them or wait",
      );
    return services[name](...values);
  }
}
