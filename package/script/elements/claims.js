// Lets the shows that have written to one property be reverted in any order.
import { perElement } from "./per-element.js";

/**
 * Each points only to the next, so that one whose animation nobody holds can be collected.
 * @typedef {{ undo: (() => void) | undefined, next?: Claim }} Claim
 */

const ledgerOf = perElement(() => /** @type {{ newest?: Claim }} */ ({}));

/**
 * The `claim` and `restore` of a port.
 * @param {Element} element
 * @param {string} key What is claimed.
 * @param {() => () => void} save Gives a function that puts it back as it is now.
 */
export function claimable(element, key, save) {
  /** @type {Claim | undefined} */
  let own;
  return {
    claim() {
      if (own) return;
      const ledger = ledgerOf(element, key);
      own = { undo: save() };
      if (ledger.newest) ledger.newest.next = own;
      ledger.newest = own;
    },

    restore() {
      if (!own) return;
      const { undo } = own;
      let later = own.next;
      while (later && !later.undo) later = later.next;
      own = own.undo = undefined;
      // A later show found this one's value in place, and must not bring it back.
      if (later) later.undo = undo;
      else undo?.();
    },
  };
}
