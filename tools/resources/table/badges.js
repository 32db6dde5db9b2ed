/**
 * The variables of the game, of a seat or of a card as badges, and the room that they need.
 * @module
 */
import { el } from "./dom.js";

/** @import { Badge } from "./protocol.js" */

/** In pixels, as the style sheet draws them. The padding includes the gap to the next. */
const BADGE = { font: 11, height: 18, padding: 16, widest: 184 };
const MOST_BADGE_LINES = 4;

/**
 * Null if it has nothing to tell.
 * @param {Badge} badge
 */
function badgeText({ label, value }) {
  if (["false", "none", "", "[]"].includes(value)) return null;
  return value === "true" ? label : `${label} ${value}`;
}

/** @param {Badge[]} badges */
export function badgeTexts(badges = []) {
  return badges.flatMap((badge) => badgeText(badge) ?? []);
}

/** @param {Badge[]} badges */
export function badgeNodes(badges) {
  return badges.flatMap((badge) => {
    const text = badgeText(badge);
    if (text === null) return [];
    const value = badge.value === "true" ? [] : [" ", el("b", { text: badge.value })];
    return el("span", { class: "badge", title: text }, badge.label, ...value);
  });
}

/** Remembers the widest that each badge has been, so that the room kept for it does not vary. */
export class BadgeWidths {
  constructor() {
    /** @type {Map<string, number>} */
    this.widths = new Map();
    this.ruler = el("canvas").getContext("2d");
    this.font = `${BADGE.font}px ${getComputedStyle(document.body).fontFamily}`;
  }

  /** @param {string} text @param {"normal" | "bold"} weight */
  measure(text, weight) {
    if (!this.ruler) return text.length * BADGE.font;
    this.ruler.font = `${weight} ${this.font}`;
    return this.ruler.measureText(text).width;
  }

  /** @param {Badge[]} badges */
  note(badges) {
    for (const { label, value } of badges.filter((badge) => badgeText(badge) !== null)) {
      const text = this.measure(label, "normal") + (value === "true" ? 0 : this.measure(` ${value}`, "bold"));
      const width = Math.min(BADGE.widest, Math.ceil(text) + BADGE.padding);
      this.widths.set(label, Math.max(width, this.widths.get(label) ?? 0));
    }
  }

  list() {
    return [...this.widths.values()];
  }
}

/** @param {number[]} widths @param {number} room */
export function badgesHeight(widths, room) {
  let lines = 0;
  let used = Infinity;
  for (const width of widths) {
    if (used + width > room + 4) [lines, used] = [lines + 1, 0];
    used += width;
  }
  return Math.min(MOST_BADGE_LINES, lines) * BADGE.height;
}
