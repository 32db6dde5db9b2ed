/**
 * Fits a plan to the screen. Each part of the table (the other seats, the middle, one's own place
 * and hand) lists the ways in which it can be drawn. Of all their combinations, the cheapest that
 * fits is taken.
 * @module
 */
import { badgesHeight } from "./badges.js";
import { flowItems, placeFlow } from "./flow.js";
import { fitPanel } from "./seat_panel.js";
import { MARGIN, NOTHING, above, beside, bestPairs, dearer, keepBest } from "./ways.js";

/** @import { Box, Setting, Spot } from "./flow.js" */
/** @import { Item, Plan } from "./plan.js" */
/** @import { Panel } from "./seat_panel.js" */
/** @import { Way } from "./ways.js" */

/**
 * @typedef {object} Layout
 * @property {number} width
 * @property {number} height More than was offered if nothing fits.
 * @property {Spot[]} spots
 * @property {Array<{panel: Box, plate: Box, tucked: boolean}>} seats
 * @property {Box | null} state For the game's badges.
 * @property {Record<string, number>} sizes Of the usual card in each part.
 */

const SIZES = Array.from({ length: 46 }, (_, step) => Math.round(22 * 1.052 ** step));

/** What each blemish multiplies a way's cost by. */
const FACTORS = { resized: 1.12, lineBreak: 1.06, reordered: 1.03, offCentre: 1.08, aside: 1.2, around: 0.85 };
const TUCKING_COST = 0.3;

/** @param {Item[]} items @param {Setting} setting */
function weigh(items, { minor }) {
  return items.reduce((sum, item) => sum + (item.weight * item.zones.length) / (item.minor ? minor : 1), 0);
}

/**
 * As declared; with the minor items on both sides; and with them first.
 * @param {Item[]} items
 */
function ordersOf(items) {
  const minor = items.filter((item) => item.minor);
  const major = items.filter((item) => !item.minor);
  const half = Math.ceil(minor.length / 2);
  return minor.length ? [items, [...minor.slice(0, half), ...major, ...minor.slice(half)], [...minor, ...major]] : [items];
}

class Fitter {
  /** @param {Plan} plan @param {number} largest @param {Layout["sizes"]} before */
  constructor(plan, largest, before) {
    this.plan = plan;
    this.largest = largest;
    this.before = before;
  }

  /**
   * The size that a part has had is favoured, so that a small gain does not move everything.
   * @param {string} part @param {Item[]} items @param {Setting} setting @param {number} breaks
   */
  cost(part, items, setting, breaks) {
    const resized = this.before[part] === setting.size ? 1 : FACTORS.resized;
    return (weigh(items, setting) / setting.size) * resized * FACTORS.lineBreak ** breaks;
  }

  /** @param {Item[]} items @param {number} limit A part of the largest size. */
  *settings(items, limit) {
    const folding = items.some((item) => item.shape === "display" && item.capacity > 3);
    for (const size of items.length ? SIZES : SIZES.slice(0, 1)) {
      if (size > Math.max(SIZES[0], this.largest * limit)) return;
      for (const folds of folding ? [1, 2, 3, 4] : [1]) {
        for (const minor of items.some((item) => item.minor) ? [0.7, 0.55, 0.42] : [1]) yield { size, folds, minor };
      }
    }
  }

  /** @param {number} width @returns {Way[]} */
  hand(width) {
    const { hand } = this.plan;
    if (!hand) return [NOTHING];
    return [...this.settings([hand], 1)].flatMap((setting) => {
      const flow = flowItems([hand], setting, width);
      if (!flow) return [];
      /** @type {Way["place"]} */
      const place = (box, layout) => {
        layout.sizes.hand = setting.size;
        layout.spots.push(...placeFlow(flow, { ...box, y: box.y + box.height - flow.height, height: flow.height }));
      };
      return { height: flow.height, cost: this.cost("hand", [hand], setting, 0), stretch: 0, place };
    });
  }

  /** @param {number} width @returns {Way[]} */
  middle(width) {
    const { middle, hand, gameBadges } = this.plan;
    const badges = badgesHeight(gameBadges, width);
    const top = badges && badges + 4;
    const onlyPiles = middle.every((item) => item.shape === "pile" || item.shape === "heap");
    /** @type {Way[]} */
    const ways = [];
    for (const setting of this.settings(middle, !hand ? 1.1 : onlyPiles ? 0.75 : 0.9)) {
      ordersOf(middle).forEach((order, index) => {
        const flow = flowItems(order, setting, width);
        // Minor items that do not fit beside the others share a line above them.
        if (!flow || (flow.breaks && order[0]?.minor && order.at(-1)?.minor && order.some((item) => !item.minor))) return;
        ways.push({
          height: flow.height + top,
          cost: this.cost("middle", middle, setting, flow.breaks) * FACTORS.reordered ** index,
          stretch: 1,
          place(box, layout) {
            layout.sizes.middle = setting.size;
            if (badges) layout.state = { ...box, height: badges };
            layout.spots.push(...placeFlow(flow, { ...box, y: box.y + top, height: box.height - top }));
          },
        });
      });
    }
    return keepBest(ways);
  }

  /**
   * @param {"home" | "others"} part
   * @param {number[]} seats
   * @param {number} width Of each one's panel.
   * @returns {Array<Way & {panel: Panel}>} They only note their size; the caller places the panels.
   */
  panels(part, seats, width) {
    const items = this.plan.seats[seats[0]];
    const share = part === "home" ? 0.7 : 0.6 * Math.sqrt(seats.length);
    const watched = items.some((item) => item.weight > 1);
    const padding = this.largest > 120 ? 9 : 5;
    const styles = (items.length ? [false, true] : [false]).flatMap((sideways) =>
      (items[0]?.shape === "backs" ? [false, true] : [false]).map((tucked) => ({ sideways, tucked, padding })),
    );
    const ways = [...this.settings(items, !watched ? 0.48 : part === "home" ? 0.8 : 0.66)].flatMap((setting) =>
      styles.flatMap((style) => {
        const panel = fitPanel(this.plan, seats, width, setting, style);
        if (!panel) return [];
        const cost = share * this.cost(part, items, setting, panel.breaks) + (style.tucked ? TUCKING_COST / this.largest : 0);
        /** @type {Way["place"]} */
        const place = (_, layout) => {
          layout.sizes[part] = setting.size;
        };
        return { height: panel.height, cost, stretch: 0, place, panel };
      }),
    );
    return keepBest(ways);
  }

  /** @param {"home" | "others"} part @param {number[]} seats @param {number} width @returns {Way[]} */
  seats(part, seats, width) {
    if (!seats.length) return [NOTHING];
    const counts = new Set(seats.map((_, rows) => Math.ceil(seats.length / (rows + 1))));
    const ways = [...counts].flatMap((columns) => {
      const cell = (width + MARGIN) / columns;
      return this.panels(part, seats, cell - MARGIN).map((way) => {
        const pitch = way.height + MARGIN;
        const height = Math.ceil(seats.length / columns) * pitch - MARGIN;
        /** @type {Way["place"]} */
        const place = (box, layout) => {
          way.place(box, layout);
          seats.forEach((_, index) => {
            const row = Math.floor(index / columns);
            const inRow = Math.min(columns, seats.length - row * columns);
            const centre = box.x + box.width / 2 + ((index % columns) - (inRow - 1) / 2) * cell;
            way.panel.place(index, centre, box.y + (box.height - height) / 2 + row * pitch, layout);
          });
        };
        return { ...way, height, place };
      });
    });
    return keepBest(ways);
  }

  /**
   * Three seats to the left, across and to the right.
   * @param {number[]} seats @param {number} width
   */
  around(seats, width) {
    const side = width * 0.24;
    const centre = width - 2 * (side + MARGIN);
    const middles = this.middle(centre);
    const ways = bestPairs(this.panels("others", seats, side), middles).map(({ upper, lower, height, cost }) => {
      const top = upper.height + MARGIN;
      /** @type {Way["place"]} */
      const place = (box, layout) => {
        const rest = { x: box.x + side + MARGIN, y: box.y + top, width: centre, height: box.height - top };
        const level = Math.min(rest.y + (rest.height - upper.height) / 2, box.y + box.height - upper.height);
        upper.place(box, layout);
        upper.panel.place(0, box.x + side / 2, level, layout);
        upper.panel.place(1, box.x + width / 2, box.y, layout);
        upper.panel.place(2, box.x + width - side / 2, level, layout);
        lower.place(rest, layout);
      };
      return { height, cost, stretch: 1, place };
    });
    const longRows = this.plan.seats[seats[0]].some((item) => item.weight > 1 && item.capacity > 1);
    return dearer(ways, longRows ? FACTORS.aside : FACTORS.around);
  }

  /** @param {number} width @param {boolean} wide @returns {Way[]} */
  table(width, wide) {
    const { home, hand, seats } = this.plan;
    const others = seats.slice(1).map((_, index) => (home + 1 + index) % seats.length);
    const uppers = [...above(this.seats("others", others, width), this.middle(width))];
    const lowers = [...above(this.seats("home", [home], width), this.hand(width))];
    for (const left of wide ? [0.24, 0.36, 0.5, 0.64].map((part) => part * width) : []) {
      const right = width - left;
      if (hand) {
        const ways = beside([left, this.seats("home", [home], left - MARGIN)], [right, this.hand(right - MARGIN)]);
        lowers.push(...dearer(ways, FACTORS.offCentre));
      }
      if (others.length) {
        const ways = beside([left, this.seats("others", others, left - MARGIN)], [right, this.middle(right - MARGIN)]);
        uppers.push(...dearer(ways, FACTORS.aside));
      }
    }
    if (wide && !others.length && !hand) {
      const left = Math.max(width * 0.2, 112);
      const ways = beside([left, this.seats("home", [home], left - MARGIN)], [width - left, this.middle(width - left - MARGIN)]);
      return keepBest([...dearer(ways, FACTORS.aside), ...above(uppers, lowers)]);
    }
    if (wide && others.length === 3) uppers.push(...this.around(others, width));
    return above(keepBest(uppers), keepBest(lowers));
  }
}

/**
 * @param {Plan} plan
 * @param {number} width
 * @param {number} height
 * @param {Layout | null} before
 * @returns {Layout}
 */
export function fitLayout(plan, width, height, before) {
  const margin = Math.min(width, height) > 560 ? 14 : MARGIN;
  const largest = Math.max(64, Math.min(width * 0.3, height * 0.21));
  const fitter = new Fitter(plan, largest, before?.width === width ? before.sizes : {});
  const room = width - 2 * margin;
  const ways = fitter.table(room, width > height);
  if (!ways.length) return fitLayout(plan, Math.max(240, width * 1.25), height, null);
  const way = ways.filter((each) => each.height <= height - 2 * margin).at(-1) ?? ways[0];
  const total = Math.max(height, way.height + 2 * margin);
  /** @type {Layout} */
  const layout = { width, height: total, spots: [], seats: [], state: null, sizes: {} };
  way.place({ x: margin, y: margin, width: room, height: total - 2 * margin }, layout);
  return layout;
}
