/**
 * Sets items in centred lines, as words are set in a paragraph, at one size of card.
 * @module
 */

/** @typedef {import("./plan.js").Item} Item */
/** @typedef {{x: number, y: number, width: number, height: number}} Box */

/**
 * Where one item lies, without its label. `unit` is the width there of the game's usual card.
 * @typedef {Box & {item: Item, unit: number, across: number}} Spot
 */

/**
 * @typedef {object} Measured
 * @property {Item} item
 * @property {number} unit
 * @property {number} across How many cards it has to a line.
 * @property {number} width The least.
 * @property {number} wanted The most that it has use for.
 * @property {number} height
 * @property {Measured[]} [stack] It and the minor items that stand below it, beside a tall one.
 */

/**
 * @typedef {object} Flow
 * @property {Measured[][]} lines
 * @property {number} gap
 * @property {number} breaks How many lines are there only for want of width.
 * @property {number} wanted
 * @property {number} height
 */

/**
 * @typedef {object} Setting
 * @property {number} size The width of the usual card.
 * @property {number} folds Into how many lines a display is broken.
 * @property {number} minor How large the minor items are beside the others.
 */

/** From one card to the next where they do not overlap, in cards. */
export const PITCH = 1.09;
/** The room above and below a fan for its curve and for a raised card, in cards. */
export const FAN_MARGIN = 0.2;
const LEAST_MINOR = 27;
const LABEL_HEIGHT = 16;
const LINE_GAP = 5;

/**
 * @param {Item} item
 * @param {Setting} setting
 * @returns {Measured}
 */
function measure(item, { size, folds, minor }) {
  const { shape, capacity } = item;
  const unit = item.minor ? Math.max(Math.min(size, LEAST_MINOR), size * minor) : size;
  const across = shape === "grid" ? item.columns : Math.ceil(capacity / (capacity > 3 ? folds : 1));
  /** @param {number} count */
  const apart = (count) => 1 + (count - 1) * PITCH;
  let wide = apart(item.zones.length);
  let wanted = wide;
  let high = 1;
  if (shape === "grid" || shape === "display") {
    wide = wanted = apart(across);
    high = apart(Math.ceil(capacity / across));
  } else if (shape === "row") {
    wide = 1 + Math.min((capacity - 1) * 0.55, 3 + capacity * 0.1);
    wanted = apart(capacity > 1 ? capacity : 1.3);
  } else if (shape === "fan") {
    wide = 1.2 + Math.min((capacity - 1) * 0.55, Math.max(3, capacity * 0.24));
    wanted = apart(capacity + 3);
    high = 1 + FAN_MARGIN;
  } else if (shape === "backs") {
    wide = capacity > 2 ? 1.7 : 1.1;
    wanted = capacity > 2 ? 2.6 : 1.3;
  } else if (shape === "heap" && item.zones.length === 1) {
    wide = 1.12;
    wanted = 1.4;
  } else if (shape === "column") {
    high = 1 + (capacity - 1) * 0.17;
  }
  const card = item.card.width * unit;
  const width = Math.max(wide * card, Math.min(item.label.length * 5.5, 52));
  const height = high * item.card.height * unit;
  return { item, unit, across, width, wanted: Math.max(width, wanted * card), height };
}

/** @param {Measured[]} line @param {"width" | "wanted"} which @param {number} gap */
function lineWidth(line, which, gap) {
  return line.reduce((sum, each) => sum + each[which] + gap, -gap);
}

/** @param {Measured} measured */
function labelledHeight({ item, height }) {
  return height + (item.label ? LABEL_HEIGHT : 0);
}

/** @param {Measured[]} stack */
function stackHeight(stack) {
  return stack.reduce((sum, each) => sum + labelledHeight(each) + LINE_GAP, -LINE_GAP);
}

/** @param {Measured[]} line */
function lineHeight(line) {
  return Math.max(...line.map(labelledHeight));
}

/**
 * Stands neighbouring minor items one above another, as far as the tallest of their row has room.
 * @param {Measured[]} all
 */
function stackMinors(all) {
  /** @type {Measured[]} */
  const stacked = [];
  for (const each of all) {
    const last = stacked.at(-1);
    const stack = last ? [...(last.stack ?? [last]), each] : [];
    const room = lineHeight(all.filter(({ item }) => item.row === each.item.row));
    if (last?.item.minor && each.item.minor && last.item.row === each.item.row && stackHeight(stack) <= room) {
      const [width, wanted] = [Math.max(last.width, each.width), Math.max(last.wanted, each.wanted)];
      stacked[stacked.length - 1] = { ...last, width, wanted, stack };
    } else {
      stacked.push(each);
    }
  }
  return stacked;
}

/** @param {Measured[]} all @param {number} width @param {number} gap */
function breakLines(all, width, gap) {
  /** @type {Measured[][]} */
  const lines = [];
  for (const each of all) {
    const line = lines.at(-1);
    const fits = line && lineWidth(line, "width", gap) + gap + each.width <= width;
    if (fits && line[0].item.row === each.item.row) line.push(each);
    else lines.push([each]);
  }
  return lines;
}

/**
 * @param {Item[]} items
 * @param {Setting} setting
 * @param {number} width
 * @returns {Flow | null} Null if one of them is too wide.
 */
export function flowItems(items, setting, width) {
  const gap = Math.max(6, setting.size * 0.15);
  const all = [...items].sort((a, b) => a.row - b.row).map((item) => measure(item, setting));
  if (all.some((each) => each.width > width)) return null;
  const rows = new Set(items.map((item) => item.row)).size;
  const stacked = breakLines(stackMinors(all), width, gap);
  // A stack has only the height of its neighbour, so it cannot go to a line without that.
  const lines = stacked.length === rows ? stacked : breakLines(all, width, gap);
  return {
    lines,
    gap,
    breaks: lines.length - rows,
    wanted: Math.min(width, Math.max(0, ...lines.map((line) => lineWidth(line, "wanted", gap)))),
    height: Math.max(0, lines.reduce((sum, line) => sum + lineHeight(line) + LINE_GAP, -LINE_GAP)),
  };
}

/** @param {Measured[]} line */
function hasColumns(line) {
  return line.some(({ item }) => item.shape === "column");
}

/**
 * Spare width goes to the items that overlap their cards, and spare height to columns.
 * @param {Flow} flow
 * @param {Box} box
 * @returns {Spot[]}
 */
export function placeFlow({ lines, gap, height }, box) {
  const spare = Math.max(0, box.height - height);
  const stretching = lines.filter(hasColumns).length;
  const leading = stretching ? 0 : Math.min(14, spare / (lines.length + 1));
  let y = box.y + (stretching ? 0 : (spare - leading * (lines.length - 1)) / 2);
  return lines.flatMap((line) => {
    const least = lineWidth(line, "width", gap);
    const wanted = lineWidth(line, "wanted", gap);
    const share = wanted > least ? Math.min(1, (box.width - least) / (wanted - least)) : 0;
    const stretch = hasColumns(line) ? spare / stretching : 0;
    const tallest = Math.max(...line.map((each) => each.height));
    const top = y;
    let x = box.x + (box.width - least - share * (wanted - least)) / 2;
    y += lineHeight(line) + stretch + LINE_GAP + leading;
    return line.flatMap((first) => {
      const width = first.width + share * (first.wanted - first.width);
      const left = x;
      const slack = first.stack ? lineHeight(line) - stackHeight(first.stack) : tallest - first.height;
      let down = top + (hasColumns(line) ? 0 : slack / 2);
      x += width + gap;
      return (first.stack ?? [first]).map((each) => {
        const { item, unit, across } = each;
        const spot = { item, unit, across, x: left, y: down, width, height: each.height };
        if (item.shape === "column") spot.height += stretch;
        down += labelledHeight(each) + LINE_GAP;
        return spot;
      });
    });
  });
}
