// The embed dialog: three forms, each with a preview and a line on when to choose it.
import { html, setText } from "../../package/shared/dom.js";
import { fileName } from "../../package/shared/file-name.js";
import { hostOf } from "../../package/shared/host.js";
import { capitalised, sentenceOf } from "../../package/shared/message.js";
import { save } from "../save.js";
import { loadStylesheet } from "../stylesheet.js";
import { elementCode, iframeCode, audienceOf, viewAddress } from "./markup.js";
import { savedPage } from "./saved-page.js";

/** @import { Showing } from "../showing.js" */
/** @import { Embed } from "./markup.js" */

const STYLES = [new URL("../styles/dialog.css", import.meta.url), new URL("./dialog.css", import.meta.url)];

const FORMS = {
  element: {
    label: "Element",
    advice: "Choose this for a page or slides whose HTML you write. If its script cannot load, a link shows.",
  },
  iframe: {
    label: "Iframe",
    advice: "Choose this for a learning platform, wiki or blog that strips scripts from what you paste.",
  },
  page: {
    label: "Web page",
    advice:
      "Choose this to hand in, mail or present offline. It is one file, and needs no server or network.",
  },
};
const OUT_OF_REACH = {
  machine: "This address is only this machine's, so nobody else will see the scene.",
  network: "This address is only your local network's, so nobody outside it will see the scene.",
};

/** @param {Showing} showing */
export async function openEmbedDialog(showing) {
  const whole = showing.guest?.document?.();
  const document = whole && (await import("../playground/file.js")).withoutSource(whole);
  const hasControls = Boolean(showing.guest?.controls?.parameters.length);
  const withScript = whole && hasControls ? JSON.stringify(JSON.parse(whole)) : undefined;
  await Promise.all(STYLES.map(({ href }) => loadStylesheet(href)));
  // The button can be pressed again, or the scene left, while the dialog is on its way.
  if (!showing.signal.aborted && !window.document.querySelector("dialog.embed"))
    await new EmbedDialog(showing, document, withScript).open();
}

/**
 * @param {string} label
 * @param {Record<string, string>} options Each value's text.
 * @param {string} chosen
 */
function choice(label, options, chosen) {
  const items = Object.entries(options).map(([value, text]) =>
    html("option", { value, selected: value === chosen }, text),
  );
  return html("label", {}, label, html("select", { name: label.toLowerCase() }, ...items));
}

function liveSwitch() {
  const box = html("input", { type: "checkbox", name: "live", value: "yes" });
  const effect = "Readers get the script's controls. When they touch one, the script runs, in its sandbox.";
  return html("label", { class: "embed-live" }, box, html("span", {}, html("b", {}, "Live."), ` ${effect}`));
}

class EmbedDialog {
  #showing;
  #document;
  #withScript;
  /** The lab may play on behind the dialog, so its frame is noted once. */
  #record;
  #link;
  #title;
  #lastStart;
  #dialog;
  #form;
  #preview = html("div", { class: "embed-preview" });
  #advice = html("p", { class: "embed-advice" });
  #caveat = html("p", { class: "embed-caveat" });
  #code = html("textarea", { "aria-label": "Embed code", rows: 5, readonly: true, spellcheck: "false" });
  #status = html("p", { class: "hint", role: "status" });
  #failure = html("p", { class: "error", role: "alert" });
  #submit = html("button", { class: "primary" });
  /** Counts the reviews, so that a slow one cannot overwrite a later one. */
  #reviews = 0;

  /**
   * @param {Showing} showing
   * @param {string | undefined} document
   * @param {string | undefined} withScript The document of a live figure, if the script has controls.
   */
  constructor(showing, document, withScript) {
    const host = hostOf(showing.player);
    this.#showing = showing;
    this.#document = document;
    this.#withScript = withScript;
    this.#record = showing.record({ own: false });
    this.#link = showing.link();
    // A guest with no document is left behind, and the scene that it stands in for is embedded.
    this.#title = showing.guest && !document ? capitalised(this.#record.scene) : host.scene.title;
    this.#lastStart = showing.guest ? 0 : host.lastStart;
    // From here a scene may be a still picture, or be past what it is embedded for.
    const isTooLate = host.atRest || showing.isPastItsEntrance();
    const start = document || (isTooLate && showing.player.rate > 0) ? "beginning" : "frame";
    // A talk waits for its presenter.
    const opens = showing.player.steps.length > 0 ? "paused" : "playing";
    const tabs = Object.entries(FORMS).map(([value, { label }], index) =>
      html("label", {}, html("input", { type: "radio", name: "form", value, checked: index === 0 }), label),
    );
    const close = html("button", { type: "button" }, "Close");
    this.#form = html(
      "form",
      {},
      html("h2", { id: "embed-title" }, `Embed ${this.#title}`),
      html(
        "div",
        { class: "embed-choices" },
        html("fieldset", { class: "dialog-tabs", "aria-label": "Form" }, ...tabs),
        this.#advice,
        html(
          "div",
          { class: "embed-options" },
          choice("Theme", { light: "Light", dark: "Dark", "": "The reader's" }, showing.theme),
          choice("Start", { frame: "This frame", beginning: "The beginning" }, start),
          choice("Opens", { playing: "Playing", paused: "Paused" }, opens),
        ),
        ...(withScript ? [liveSwitch()] : []),
        this.#code,
        this.#caveat,
      ),
      this.#preview,
      html(
        "div",
        { class: "dialog-foot" },
        html("div", {}, this.#status, this.#failure),
        close,
        this.#submit,
      ),
    );
    this.#dialog = html("dialog", { class: "dialog embed", "aria-labelledby": "embed-title" }, this.#form);
    this.#form.onchange = () => this.#attempt(() => this.#review());
    this.#form.onsubmit = (event) => {
      event.preventDefault();
      this.#attempt(() => (this.#chosen("form") === "page" ? this.#save() : this.#copy()));
    };
    close.onclick = () => this.#dialog.close();
  }

  async open() {
    const closing = new AbortController();
    this.#showing.signal.addEventListener("abort", () => this.#dialog.close(), { signal: closing.signal });
    this.#dialog.onclose = () => {
      closing.abort();
      this.#dialog.remove();
    };
    document.body.append(this.#dialog);
    this.#dialog.showModal();
    // The button that opens the dialog promises a copy.
    await this.#attempt(() => this.#review().then(() => this.#copy()));
  }

  /** @param {string} name */
  #chosen(name) {
    return String(new FormData(this.#form).get(name));
  }

  /** @returns {Embed} */
  #embed() {
    const settings = new Map(this.#record.settings);
    if (this.#chosen("start") === "beginning") {
      if (this.#record.whole && this.#lastStart > 0) settings.set("t", String(this.#lastStart));
      else settings.delete("t");
      settings.delete("step");
    }
    if (this.#chosen("theme")) settings.set("theme", this.#chosen("theme"));
    if (this.#chosen("opens") === "playing") settings.set("autoplay", "");
    settings.set("controls", "");
    const isLive = this.#chosen("live") === "yes";
    if (isLive) settings.set("live", "");
    return {
      title: this.#title,
      scene: this.#record.scene,
      settings: [...settings],
      document: isLive ? this.#withScript : this.#document,
      link: this.#link,
    };
  }

  async #review() {
    const review = ++this.#reviews;
    const [embed, form] = [this.#embed(), /** @type {keyof typeof FORMS} */ (this.#chosen("form"))];
    const reach = form === "page" ? undefined : audienceOf(location.href);
    const caveats = [
      reach && `${OUT_OF_REACH[reach]} Host the site, or save the scene as a web page.`,
      this.#record.whole || "This run has too many inputs to carry, so the embed starts a fresh run.",
      this.#showing.guest?.caveat,
    ];
    setText(this.#advice, FORMS[form].advice);
    setText(this.#caveat, caveats.filter((caveat) => typeof caveat === "string").join(" "));
    setText(this.#submit, form === "page" ? "Save as web page" : "Copy code");
    Object.assign(this.#code, { value: "", hidden: form === "page" });
    this.#preview.replaceChildren();

    if (form === "iframe") {
      const src = await viewAddress(embed, location.href);
      if (review !== this.#reviews) return;
      this.#code.value = iframeCode(embed, src);
      this.#preview.append(html("iframe", { src, title: "Preview" }));
    } else {
      if (form === "element") this.#code.value = elementCode(embed, location.href);
      this.#previewElement(embed);
    }
  }

  /** @param {Embed} embed */
  #previewElement({ scene, settings, document: json }) {
    if (!customElements.get("gasket-scene")) {
      const script = html("script", { src: "embed.js" });
      script.onerror = () => setText(this.#failure, "The preview could not be downloaded.");
      this.#preview.append(script);
    }
    const children = json ? [html("script", { type: "application/json" }, json)] : [];
    const element = html(
      /** @type {"div"} */ ("gasket-scene"),
      { scene, ...Object.fromEntries(settings) },
      ...children,
    );
    this.#preview.append(element);
  }

  async #copy() {
    if (!this.#code.value) return this.#review();
    try {
      await navigator.clipboard.writeText(this.#code.value);
      setText(this.#status, "Copied the embed code.");
    } catch {
      setText(this.#status, "The browser would not copy the embed code, so it is selected for you to copy.");
      this.#code.select();
    }
  }

  async #save() {
    const file = new Blob([await savedPage(this.#embed())], { type: "text/html" });
    const name = fileName((this.#document && this.#showing.guest?.fileName) || this.#record.scene, "html");
    save(file, name);
    setText(this.#status, `Saved ${name} (${Math.ceil(file.size / 1e3)} kB).`);
  }

  /** @param {() => Promise<void>} action */
  async #attempt(action) {
    for (const line of [this.#status, this.#failure]) setText(line, "");
    await action().catch((error) => setText(this.#failure, capitalised(sentenceOf(error))));
  }
}
