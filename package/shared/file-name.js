// Names for the files that a visitor saves.

const MAX_CHARACTERS = 80;

/**
 * A name that every system accepts, from a title that may hold anything.
 * @param {string} title
 * @param {string} extension Without its dot.
 */
export function fileName(title, extension) {
  const safe = title.replace(/[\p{Cc}\p{Cf}\p{Cs}\s/\\:*?"<>|]+/gu, " ");
  const stem = [...safe]
    .slice(0, MAX_CHARACTERS)
    .join("")
    .replace(/^[. ]+|[. ]+$/g, "");
  return `${stem || "scene"}.${extension}`;
}
