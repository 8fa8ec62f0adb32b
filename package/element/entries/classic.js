// embed.js: the element as a classic script, which any page may load from any origin or from the disk.
import { findPartsWith, loadPart, scriptsIn } from "../../shared/parts.js";
import { defineElement } from "../element.js";

const address = /** @type {HTMLScriptElement | null} */ (document.currentScript)?.src;
findPartsWith(
  address ? scriptsIn(address) : () => Promise.reject(new Error("this page was saved without it")),
);
defineElement(loadPart);
