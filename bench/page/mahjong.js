// Times the recording of a Mah-Jongg deal, and seeks in it.
import init, { Player } from "gasket-motion";

await init();
const player = new Player(document.createElement("canvas"), "mahjong");
// Nothing is drawn here, so the redraws that these calls schedule never come.
window.requestAnimationFrame = () => 0;

/**
 * @param {number} deal It must differ from the one before.
 * @returns {number} Milliseconds.
 */
export function record(deal) {
  const began = performance.now();
  player.set("deal", deal);
  return performance.now() - began;
}

/**
 * Seeks to and fro, so that neither a cache nor playing on could hide a replay from the start.
 * @param {number} share How far into the deal.
 * @param {number} seeks
 * @returns {number} Milliseconds for each.
 */
export function seek(share, seeks) {
  const [time, began] = [share * player.duration, performance.now()];
  for (let done = 0; done < seeks; done++) player.seek(time - (done % 2) / 2);
  return (performance.now() - began) / seeks;
}
