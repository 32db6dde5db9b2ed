/**
 * Fits a plan to the screen. Each part of the table (the other seats, the middle, one's own place
 * and hand) lists the ways in which it can be drawn, with a height and a cost that falls as its
 * cards grow. Of all their combinations, the cheapest that fits is taken.
 * @module
 */
import { flowItems, hasColumns, placeFlow } from "./flow.js";

/** @typedef {import("./flow.js").Box} Box */
/** @typedef {import("./plan.js").Item} Item */
/** @typedef {import("./plan.js").Plan} Plan */

/**
 * @typedef {object} Layout
 * @property {number} width
 * @property {number} height More than was offered if nothing fits.
 * @property {import("./flow.js").Spot[]} spots
 * @property {Array<{panel: Box, plate: Box}>} seats
 * @property {Box | null} state For the game's badges.
 * @property {Record<string, number>} sizes Of the usual card in each part.
 */

/**
 * @typedef {object} Way
 * @property {number} height
 * @property {number} cost
 * @property {number} stretch Its share of spare height.
 * @property {(box: Box, layout: Layout) => void} place
 */

const MARGIN = 6;
const PADDING = 5;
const NAME = { width: 132, least: 84, height: 30 };
const BADGE_HEIGHT = 18;
const SIZES = Array.from({ length: 44 }, (_, step) => Math.round(22 * 1.052 ** step));
/** @type {Way} */
const NOTHING = { height: 0, cost: 0, stretch: 0, place() {} };

/**
 * Those that no other beats in both height and cost, lowest first.
 * @param {Way[]} ways
 */
function keepBest(ways) {
  let cost = Infinity;
  /** @param {Way} way */
  const level = (way) => Math.ceil(way.height / 3);
  return ways
    .sort((a, b) => level(a) - level(b) || a.cost - b.cost)
    .filter((way) => way.cost < cost && (cost = way.cost) < Infinity);
}

/** @param {Way[]} uppers @param {Way[]} lowers @returns {Way[]} */
function above(uppers, lowers) {
  if (uppers[0] === NOTHING) return lowers;
  if (lowers[0] === NOTHING) return uppers;
  return keepBest(
    uppers.flatMap((upper) =>
      lowers.map((lower) => {
        const height = upper.height + MARGIN + lower.height;
        const stretch = upper.stretch + lower.stretch;
        /** @type {Way["place"]} */
        const place = (box, layout) => {
          const split = upper.height + (box.height - height) * (stretch ? upper.stretch / stretch : 0.5);
          upper.place({ ...box, height: split }, layout);
          lower.place({ ...box, y: box.y + split + MARGIN, height: box.height - split - MARGIN }, layout);
        };
        return { height, cost: upper.cost + lower.cost, stretch, place };
      }),
    ),
  );
}

/** @param {Array<[number, Way[]]>} parts Each with its width. @returns {Way[]} */
function beside(...parts) {
  const heights = parts.flatMap(([, ways]) => ways.map((way) => way.height));
  return keepBest(
    heights.flatMap((height) => {
      const chosen = parts.flatMap(([, ways]) => ways.filter((way) => way.height <= height).slice(-1));
      if (chosen.length < parts.length) return [];
      /** @type {Way["place"]} */
      const place = (box, layout) => {
        let x = box.x;
        parts.forEach(([width], index) => {
          chosen[index].place({ ...box, x, width: width - MARGIN }, layout);
          x += width + MARGIN / (parts.length - 1);
        });
      };
      const cost = chosen.reduce((sum, way) => sum + way.cost, 0);
      return { height, cost, stretch: Math.max(...chosen.map((way) => way.stretch)), place };
    }),
  );
}

/** @param {number[]} widths @param {number} room */
function badgesHeight(widths, room) {
  let lines = 0;
  let used = Infinity;
  for (const width of widths) {
    if (used + width > room) [lines, used] = [lines + 1, 0];
    used += width;
  }
  return Math.min(3, lines) * BADGE_HEIGHT;
}

/** @param {Item[]} items How much it matters that they are large. */
function weigh(items) {
  const weights = { pile: 0.15, heap: 0.1, backs: 0.05, row: 0.6, fan: 1.6, column: 0.5, display: 0, grid: 0 };
  return items.reduce(
    (sum, item) => sum + (weights[item.shape] * item.zones.length || Math.min(4, 0.6 * item.capacity)),
    0,
  );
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
   * @param {string} part @param {number} weight @param {number} size
   */
  cost(part, weight, size) {
    return (weight / size) * (this.before[part] === size ? 0.9 : 1);
  }

  /** @param {Item[]} items @param {number} limit A part of the largest size. */
  *settings(items, limit) {
    const folding = items.some((item) => item.shape === "display" && item.capacity > 3);
    for (const size of items.length ? SIZES : SIZES.slice(0, 1)) {
      if (size > Math.max(SIZES[0], this.largest * limit)) return;
      for (const folds of folding ? [1, 2, 3, 4] : [1]) yield { size, folds };
    }
  }

  /** @param {"middle" | "hand"} part @param {number} width @returns {Way[]} */
  open(part, width) {
    const { middle, hand, gameBadges } = this.plan;
    const items = part === "middle" ? middle : hand ? [hand] : [];
    const badges = part === "middle" ? badgesHeight(gameBadges, width) : 0;
    const top = badges && badges + 4;
    if (part === "hand" && !hand) return [NOTHING];
    const limit = part === "middle" && hand ? 0.8 : 1;
    const smallFirst = [...items].sort((a, b) => Math.min(a.capacity, 4) - Math.min(b.capacity, 4));
    /** @type {Way[]} */
    const ways = [];
    for (const { size, folds } of this.settings(items, limit)) {
      for (const order of [items, smallFirst]) {
        const flow = flowItems(order, size, width, folds);
        if (!flow) continue;
        ways.push({
          height: flow.height + top,
          cost: this.cost(part, weigh(items) * (order === items ? 1 : 1.02), size),
          stretch: part === "middle" ? 1 : 0,
          place(box, layout) {
            layout.sizes[part] = size;
            if (badges) layout.state = { ...box, height: badges };
            const stretches = part === "middle" || flow.lines.some(hasColumns);
            const height = stretches ? box.height - top : flow.height;
            layout.spots.push(...placeFlow(flow, { ...box, y: box.y + box.height - height, height }));
          },
        });
      }
    }
    return keepBest(ways);
  }

  /**
   * One seat's panel, with its name above its zones or to their left.
   * @param {number[]} seats All of these are drawn alike.
   * @param {number} width @param {number} size @param {number} folds @param {boolean} sideways
   */
  panel(seats, width, size, folds, sideways) {
    const { seatBadges } = this.plan;
    const inner = width - 2 * PADDING;
    const left = sideways ? (inner > 480 ? NAME.width + 24 : NAME.least + 16) : 0;
    const oneLine = seatBadges.reduce((sum, each) => sum + each, NAME.width);
    const plate = NAME.height + (!sideways && oneLine <= inner ? 0 : badgesHeight(seatBadges, left || inner));
    const flows = seats.flatMap((seat) => flowItems(this.plan.seats[seat], size, inner - left, folds) ?? []);
    if (inner < NAME.least - 2 * PADDING || inner < left || flows.length < seats.length) return null;
    const cards = Math.max(...flows.map((flow) => flow.height));
    const top = sideways || !cards ? 0 : plate + 3;
    const height = Math.max(plate, top + cards) + 2 * PADDING;
    const wanted = Math.max(...flows.map((flow) => flow.wanted));
    const used = Math.min(inner, sideways ? left + wanted + 12 : Math.max(wanted + 12, oneLine + 40));
    /** @param {number} index @param {number} centre @param {number} y @param {Layout} layout */
    const place = (index, centre, y, layout) => {
      const x = centre - used / 2;
      layout.seats[seats[index]] = {
        panel: { x: x - PADDING, y, width: used + 2 * PADDING, height },
        plate: { x: PADDING, y: sideways ? (height - plate) / 2 : PADDING, width: left ? left - 4 : used, height: plate },
      };
      const box = { x: x + left, y: y + PADDING + top, width: used - left, height: height - 2 * PADDING - top };
      layout.spots.push(...placeFlow(flows[index], box));
    };
    return { height, place };
  }

  /**
   * @param {string} part @param {number[]} seats @param {number} width
   * @returns {Way[]}
   */
  seats(part, seats, width) {
    if (!seats.length) return [NOTHING];
    const items = this.plan.seats[seats[0]];
    const own = part === "home";
    const weight = weigh(items) * (own ? 0.7 : 0.55 * seats.length / (this.plan.seats.length - 1) ** 0.4);
    const counts = seats.map((_, rows) => Math.ceil(seats.length / (rows + 1)));
    /** @type {Way[]} */
    const ways = [];
    for (const columns of new Set(counts)) {
      const rows = Math.ceil(seats.length / columns);
      const cell = (width + MARGIN) / columns;
      for (const { size, folds } of this.settings(items, own ? 0.7 : 0.55)) {
        for (const sideways of items.length ? [false, true] : [false]) {
          const panel = this.panel(seats, cell - MARGIN, size, folds, sideways);
          if (!panel) continue;
          const height = rows * (panel.height + MARGIN) - MARGIN;
          /** @type {Way["place"]} */
          const place = (box, layout) => {
            layout.sizes[part] = size;
            const top = box.y + (box.height - height) / 2;
            seats.forEach((_, index) => {
              const row = Math.floor(index / columns);
              const inRow = Math.min(columns, seats.length - row * columns);
              const centre = box.x + box.width / 2 + ((index % columns) - (inRow - 1) / 2) * cell;
              panel.place(index, centre, top + row * (panel.height + MARGIN), layout);
            });
          };
          ways.push({ height, cost: this.cost(part, weight, size), stretch: 0, place });
        }
      }
    }
    return keepBest(ways);
  }

  /** @param {number} width @param {boolean} wide @returns {Way[]} */
  table(width, wide) {
    const { home, hand, seats } = this.plan;
    const others = seats.slice(1).map((_, index) => (home + 1 + index) % seats.length);
    const uppers = above(this.seats("others", others, width), this.open("middle", width));
    const lowers = above(this.seats("home", [home], width), this.open("hand", width));
    const ways = [[...uppers], [...lowers]];
    for (const left of wide ? [0.26, 0.38, 0.5, 0.62].map((part) => part * width) : []) {
      const right = width - left;
      const own = this.seats("home", [home], left - MARGIN);
      if (hand) ways[1].push(...beside([left, own], [right, this.open("hand", right - MARGIN)]));
      if (!others.length) continue;
      const column = this.seats("others", others, left - MARGIN);
      const split = beside([left, column], [right, this.open("middle", right - MARGIN)]);
      // Seats across the top read more like a table, so this has to be clearly better.
      ways[0].push(...split.map((way) => ({ ...way, cost: way.cost * 1.2 })));
    }
    if (wide && others.length === 3) {
      const side = width * 0.24;
      const centre = width - 2 * side;
      const around = beside(
        [side, this.seats("left", [others[0]], side - MARGIN)],
        [centre, above(this.seats("top", [others[1]], side - MARGIN), this.open("middle", centre - MARGIN))],
        [side, this.seats("right", [others[2]], side - MARGIN)],
      );
      ways[0].push(...around.map((way) => ({ ...way, cost: way.cost * 0.95 })));
    }
    return above(keepBest(ways[0]), keepBest(ways[1]));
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
