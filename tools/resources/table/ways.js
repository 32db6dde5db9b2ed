/**
 * The ways in which a part of the table can be drawn, and how those of two parts combine. Each has
 * a height, and a cost that falls as its cards grow.
 * @module
 */

/**
 * @typedef {object} Way
 * @property {number} height
 * @property {number} cost
 * @property {number} stretch Its share of spare height.
 * @property {(box: import("./flow.js").Box, layout: import("./layout.js").Layout) => void} place
 */

/** Between two parts, in pixels. */
export const MARGIN = 6;
/** @type {Way} */
export const NOTHING = { height: 0, cost: 0, stretch: 0, place() {} };

/** @param {number} height Those that differ by a pixel or two count as one. */
function levelOf(height) {
  return Math.ceil(height / 3);
}

/**
 * Those that no other beats in both height and cost, lowest first.
 * @template {Way} Kind
 * @param {Kind[]} ways
 */
export function keepBest(ways) {
  let cost = Infinity;
  return ways
    .sort((a, b) => levelOf(a.height) - levelOf(b.height) || a.cost - b.cost)
    .filter((way) => way.cost < cost && (cost = way.cost) < Infinity);
}

/**
 * The cheapest pair for each height that they have together.
 * @template {Way} Kind
 * @param {Kind[]} uppers
 * @param {Way[]} lowers
 */
export function bestPairs(uppers, lowers) {
  /** @type {Map<number, {upper: Kind, lower: Way, height: number, cost: number}>} */
  const pairs = new Map();
  for (const upper of uppers) {
    for (const lower of lowers) {
      const height = upper.height + MARGIN + lower.height;
      const cost = upper.cost + lower.cost;
      if (cost < (pairs.get(levelOf(height))?.cost ?? Infinity)) pairs.set(levelOf(height), { upper, lower, height, cost });
    }
  }
  return [...pairs.values()];
}

/** @param {Way[]} uppers @param {Way[]} lowers @returns {Way[]} */
export function above(uppers, lowers) {
  if (uppers[0] === NOTHING) return lowers;
  if (lowers[0] === NOTHING) return uppers;
  const ways = bestPairs(uppers, lowers).map(({ upper, lower, height, cost }) => {
    const stretch = upper.stretch + lower.stretch;
    /** @type {Way["place"]} */
    const place = (box, layout) => {
      const split = upper.height + (box.height - height) * (stretch ? upper.stretch / stretch : 0.5);
      upper.place({ ...box, height: split }, layout);
      lower.place({ ...box, y: box.y + split + MARGIN, height: box.height - split - MARGIN }, layout);
    };
    return { height, cost, stretch, place };
  });
  return keepBest(ways);
}

/** @param {Array<[number, Way[]]>} parts Each with its width. @returns {Way[]} */
export function beside(...parts) {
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

/** @param {Way[]} ways @param {number} factor */
export function dearer(ways, factor) {
  return ways.map((way) => ({ ...way, cost: way.cost * factor }));
}
