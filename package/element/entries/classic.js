// embed.js: the element as a classic script, which any page may load from any origin or from the disk.
import { findPartsWith, loadPart, scriptsIn } from "../../shared/parts.js";
import { defineElement } from "../element.js";

// In a saved page this script has no address.
findPartsWith(scriptsIn(/** @type {HTMLScriptElement} */ (document.currentScript)?.src || document.baseURI));
defineElement(loadPart);
