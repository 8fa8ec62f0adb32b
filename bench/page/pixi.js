// The swarm's tiles as PixiJS particles, which GSAP moves. Antialiasing is off, which is quicker.
import { Particle, ParticleContainer, Texture, Ticker, WebGLRenderer } from "pixi.js";
import { timelineOf } from "./entrants/gsap.js";

/**
 * @typedef {object} SwarmTweens One flight of the scene, in its own units.
 * @property {number[]} from Every x, then every y, rotation and side.
 * @property {number[]} to
 * @property {number[]} start
 * @property {number} duration
 * @property {number[]} colour Red in the lowest byte.
 * @property {[number, number]} reach How far from the middle the picture shows, at least.
 */

/**
 * @param {HTMLCanvasElement} canvas
 * @param {SwarmTweens} tweens
 * @param {number} size
 * @returns {Promise<(seconds: number) => void>}
 */
export async function paintWithPeers(canvas, { from, to, start, duration, colour, reach }, size) {
  const { width, height } = canvas;
  const renderer = new WebGLRenderer();
  await renderer.init({ canvas, width, height, antialias: false, background: 0x151823 });
  Ticker.system.stop();

  const count = start.length;
  const particles = colour.map((abgr, tile) => {
    const [x, y, rotation, side] = [0, 1, 2, 3].map((channel) => from[channel * count + tile]);
    const tint = ((abgr & 0xff) << 16) | (abgr & 0xff00) | ((abgr >> 16) & 0xff);
    const shape = { scaleX: size * side, scaleY: size * side, anchorX: 0.5, anchorY: 0.5 };
    return new Particle({ texture: Texture.WHITE, x, y, rotation, tint, ...shape });
  });
  const dynamicProperties = { position: true, rotation: true, vertex: false, uvs: false, color: false };
  const container = new ParticleContainer({ particles, dynamicProperties, texture: Texture.WHITE });
  const scale = Math.min(width / reach[0], height / reach[1]) / 2;
  container.position.set(width / 2, height / 2);
  container.scale.set(scale, -scale);
  container.update();

  const arrays = { to: Float32Array.from(to), start: Float32Array.from(start) };
  const timeline = timelineOf(particles, { count, duration, easing: "cubic", ...arrays });
  return (time) => {
    timeline.totalTime(time, true);
    renderer.render(container);
  };
}
