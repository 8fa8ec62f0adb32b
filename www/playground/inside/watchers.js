// Lets a word act just before one of its shapes is moved, set or made to follow.

/** @typedef {(names: string[], isFollowing: boolean) => void} Watcher */

/** @type {WeakMap<object, Watcher>} */
const watchers = new WeakMap();

/**
 * @param {object} shape It has one watcher at most.
 * @param {Watcher} watcher Is given the properties that are about to change.
 */
export const watchMoves = (shape, watcher) => void watchers.set(shape, watcher);

/**
 * @param {object[]} shapes
 * @param {() => string[]} names Only asked for if a shape is watched.
 */
export function announce(shapes, names, isFollowing = false) {
  for (let at = 0; at < shapes.length; at++) {
    const watcher = watchers.get(shapes[at]);
    if (!watcher) continue;
    // What a watcher does to its own shape is not announced to it.
    watchers.delete(shapes[at]);
    try {
      watcher(names(), isFollowing);
    } finally {
      watchers.set(shapes[at], watcher);
    }
  }
}
