/**
 * Where each card of a zone lies within the zone's spot.
 * @module
 */
import { FAN_MARGIN, PITCH } from "./flow.js";

/** @typedef {import("./protocol.js").SeenCard} SeenCard */
/** @typedef {import("./flow.js").Box} Box */
/** @typedef {import("./flow.js").Spot} Spot */
/** @typedef {import("./scene.js").Scene[number]} Contents */

/**
 * @typedef {object} Place
 * @property {SeenCard} card Its key is negative if it only stands for one that a stack covers.
 * @property {number} zone
 * @property {number} x Of its centre.
 * @property {number} y
 * @property {number} unit
 * @property {import("./plan.js").Size} size For a card of which nothing is known.
 * @property {number} angle In degrees.
 * @property {number} exposed How many pixels of it are there to be touched, the narrow way.
 * @property {boolean} covered Nothing of it shows.
 * @property {{initial: string, hue: string}} [player] Who put it there.
 */

/**
 * @typedef {object} Spread
 * @property {Place[]} places Bottom first.
 * @property {Box} extent Of its cards, or of the first that it will get.
 * @property {Box} start Where a card would be added at either end.
 * @property {Box} end
 */

const SHOWN_IN_HEAP = 4;
const SHOWN_OF_BACKS = 13;
const LEAST_STEP = 4;

/** @param {Spot} spot @param {number} copy @returns {Box} */
function cellOf(spot, copy) {
  const count = spot.item.zones.length;
  if (count === 1) return spot;
  const width = spot.item.card.width * spot.unit;
  return { ...spot, x: spot.x + (copy * (spot.width - width)) / (count - 1), width };
}

/**
 * @param {Contents} contents
 * @param {number} zone
 * @returns {SeenCard[]} With stand-ins for those that a stack does not list.
 */
function withStandIns({ count, cards }, zone) {
  const back = cards[0]?.back ?? cards[0]?.recalled ?? cards[0]?.card;
  const length = Math.min(12, count - cards.length);
  return [...Array.from({ length }, (_, index) => ({ key: -1 - zone * 16 - index, back })), ...cards];
}

/**
 * @param {Spot} spot
 * @param {number} copy Which of its item's zones.
 * @param {import("./scene.js").Scene} scene
 * @param {{start: boolean, end: boolean}} opened The ends at which a row makes room.
 * @param {Array<number | null>} [positions] The key at each place of a display, if not in the zone's order.
 * @returns {Spread}
 */
export function spreadZone(spot, copy, scene, opened, positions) {
  const { item, unit, across } = spot;
  const { shape } = item;
  const zone = item.zones[copy];
  const cell = cellOf(spot, copy);
  const width = item.card.width * unit;
  const height = item.card.height * unit;
  const centre = cell.x + cell.width / 2;
  const top = cell.y + height / 2 + (shape === "fan" ? height * FAN_MARGIN * 0.55 : 0);
  const slot = Math.max(28, width * 0.5);
  const cards = [...scene[zone].cards];
  if (shape === "fan" && cards.every((card) => card.card !== undefined)) {
    cards.sort((a, b) => Number(a.card) - Number(b.card));
  }
  /** @type {Place[]} */
  const places = [];
  /** @param {SeenCard} card @param {Partial<Place>} place */
  const put = (card, place) =>
    places.push({ card, zone, x: centre, y: top, unit, size: item.card, angle: 0, exposed: width, covered: false, ...place });

  const beneath = item.beneath[copy];
  const buried = beneath < 0 ? [] : withStandIns(scene[beneath], beneath);
  const rise = shape === "column" ? Math.min(height * (width < 60 ? 0.16 : 0.1), (cell.height - height) / (buried.length + cards.length * 2)) : 0;
  buried.forEach((card, index) => put(card, { zone: beneath, y: top + (rise ? index * rise : 4) }));

  if (shape === "pile") {
    const lift = pileDepth(scene[zone].count, unit);
    cards.forEach((card, index) => put(card, { y: top - lift, covered: index < cards.length - 2 }));
  } else if (shape === "column") {
    const start = buried.length * rise;
    const step = Math.min(height * (width < 60 ? 0.55 : 0.3), (cell.height - height - start) / Math.max(1, cards.length - 1));
    cards.forEach((card, index) =>
      put(card, { y: top + start + index * step, exposed: index < cards.length - 1 ? step : width }),
    );
  } else if (shape === "grid" || shape === "display") {
    // More cards than were planned for may pass through during a move.
    const lines = Math.ceil(item.capacity / across);
    const count = positions?.length ?? cards.length;
    const columns = shape === "grid" ? across : Math.max(across, Math.ceil(count / lines));
    const step = ((across - 1) * width * PITCH) / Math.max(1, columns - 1);
    const used = lines === 1 && shape === "display" ? count : columns;
    cards.forEach((card, index) => {
      const at = positions?.indexOf(card.key) ?? index;
      put(card, { x: centre + ((at % columns) - (used - 1) / 2) * step, y: top + Math.floor(at / columns) * height * PITCH });
    });
  } else {
    const curved = shape === "fan" || shape === "backs";
    const room = Math.max(0, cell.width - width * (curved ? 1.2 : 1) - slot * (Number(opened.start) + Number(opened.end)));
    const most = shape === "heap" ? SHOWN_IN_HEAP : shape === "backs" ? SHOWN_OF_BACKS : 12 + room / LEAST_STEP;
    const shown = Math.min(cards.length, Math.floor(most));
    const widest = { fan: 0.94, backs: 0.3, heap: 0.12, row: PITCH }[shape] * width;
    const step = Math.min(widest, room / Math.max(1, shown - 1));
    const half = (shown - 1) / 2;
    const slack = room / 2 - half * step;
    const shift = (slot * (Number(opened.start) - Number(opened.end))) / 2;
    const middle = centre + Math.sign(shift) * Math.max(0, Math.abs(shift) - slack);
    const tilt = curved ? Math.min(shape === "fan" ? 7 : 12, half * (shape === "fan" ? 2 : 4)) : 0;
    cards.forEach((card, index) => {
      const at = index - (cards.length - shown);
      const side = half ? (Math.max(0, at) - half) / half : 0;
      put(card, {
        x: middle + side * half * step,
        y: top + (side * side - 0.4) * height * tilt * 0.011,
        angle: shape === "heap" ? ((card.key * 7) % 9) - 4 : side * tilt,
        exposed: index < cards.length - 1 || shape === "fan" ? Math.min(step || width, width) : width,
        covered: at < 0,
      });
    });
  }

  const xs = places.length ? places.map((place) => place.x) : [centre];
  const ys = places.length && shape !== "pile" ? places.map((place) => place.y) : [top];
  const [x, y] = [Math.min(...xs) - width / 2, Math.min(...ys) - height / 2];
  const extent = { x, y, width: Math.max(...xs) + width / 2 - x, height: Math.max(...ys) + height / 2 - y };
  const ends = { y, width: slot - 3, height };
  return {
    places,
    extent: shape === "grid" || (shape === "display" && across < item.capacity) ? cell : extent,
    start: { ...ends, x: Math.max(cell.x, x - slot) },
    end: { ...ends, x: Math.min(cell.x + cell.width - slot, x + extent.width) + 3 },
  };
}

/**
 * Leaves each card where it lay, and puts new ones in the gaps.
 * @param {Array<number | null>} before
 * @param {SeenCard[]} cards
 */
export function keepPositions(before, cards) {
  const keys = cards.map((card) => card.key);
  const arrivals = keys.filter((key) => !before.includes(key));
  return [...before.map((key) => (key !== null && keys.includes(key) ? key : (arrivals.shift() ?? null))), ...arrivals];
}

/**
 * How thick a stack looks, in pixels.
 * @param {number} count
 * @param {number} unit
 */
export function pileDepth(count, unit) {
  return Math.round(Math.min(5, unit / 14, Math.max(0, count - 1) / 2));
}
