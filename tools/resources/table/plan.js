/**
 * Decides what shape each zone takes and how much room it asks for. The table is not told how full
 * a zone will get, so this remembers the most that it has held, and rounds that up: the plan then
 * changes only a few times in a game.
 * @module
 */
import { BadgeWidths } from "./badges.js";
import { likeness } from "./scene.js";

/** @typedef {import("./protocol.js").TableInfo} TableInfo */
/** @typedef {import("./protocol.js").Update} Update */
/** @typedef {import("./protocol.js").ZoneInfo} ZoneInfo */
/** @typedef {{width: number, height: number}} Size */

/**
 * A `row` may overlap its cards and a `display` never does; a `heap` shows its last few; `backs` is
 * the small fan of a hand that the viewer cannot see.
 * @typedef {"pile" | "heap" | "row" | "display" | "fan" | "backs" | "column" | "grid"} Shape
 */

/**
 * One zone, or copies side by side, with one label.
 * @typedef {object} Item
 * @property {number[]} zones
 * @property {number[]} beneath For each of them, the zone that lies under it, or -1.
 * @property {Shape} shape
 * @property {string} label
 * @property {number} row
 * @property {number} capacity
 * @property {number} columns
 * @property {Size} card In widths of the game's usual card.
 * @property {boolean} minor It is drawn smaller, to leave room for those that are looked at.
 * @property {number} weight How much it matters that it is large.
 */

/**
 * @typedef {object} Plan
 * @property {number} home The seat at the foot.
 * @property {Item[]} middle
 * @property {Item[][]} seats Without the hand at the foot.
 * @property {Item | null} hand
 * @property {number[]} seatBadges The widths to keep for them, in pixels.
 * @property {number[]} gameBadges
 */

/**
 * @typedef {object} Usage
 * @property {number} most
 * @property {number} dealt How many it held when the game began.
 * @property {boolean} playedTo One of the viewer's moves could put a card there.
 * @property {boolean} picked The viewer could pick one of its cards.
 * @property {boolean} raided The viewer could pick from another seat's.
 * @property {Size | null} card
 */

/** @type {Partial<Record<Shape, number>>} Grids and displays count by their cards. */
const WEIGHTS = { pile: 0.2, heap: 0.2, backs: 0.05, row: 0.35, fan: 1.5, column: 0.5 };
const WATCHED_WEIGHT = 1.3;
/** @type {Usage} */
const UNUSED = { most: 0, dealt: 0, playedTo: false, picked: false, raided: false, card: null };
const MOST_IN_ROW = 12;
const MOST_IN_DISPLAY = 16;

/** @param {number} count @param {number[]} steps */
function roundUp(count, steps) {
  return steps.find((step) => step >= count) ?? Math.ceil(count / 8) * 8;
}

/** @param {Update} update The keys of the cards that its question lets the viewer pick. */
function pickedKeys({ question }) {
  return new Set(
    question?.moves.flatMap((move) =>
      move.picks.flatMap((pick) => ("card" in pick ? pick.card : "cards" in pick ? pick.cards : [])),
    ),
  );
}

export class Planner {
  /** @param {TableInfo} info */
  constructor(info) {
    this.info = info;
    /** @type {Map<string, Usage>} */
    this.usages = new Map();
    this.seatBadges = new BadgeWidths();
    this.gameBadges = new BadgeWidths();
    this.usual = [...info.cards].sort((a, b) => a.width * a.height - b.width * b.height)[
      info.cards.length >> 1
    ] ?? { width: 630, height: 880, corner: 30, shape: "rectangle" };
    const owned = info.zones.filter(
      (zone) => zone.owner !== null && zone.copy === null && !zone.hidden && !zone.stack,
    );
    const free = owned.filter((zone) => !zone.shape && !zone.columns);
    this.handGroup = (
      owned.find((zone) => zone.shape === "fan") ??
      free.find((zone) => zone.group === "hand") ??
      free.find((zone) => zone.see === "others" || (zone.see === "owner" && !owned.some(({ see }) => see === "none")))
    )?.group;
    /** The zones that may stand in for an empty hand. */
    this.secretZones = free.filter((zone) => zone.see === "owner");
    /** That which lies at the foot of the table. */
    this.footGroup = this.handGroup;
  }

  /**
   * Larger and smaller cards keep their shape, but are drawn nearer to the usual size.
   * @param {Size} card
   * @returns {Size}
   */
  sizeOf({ width, height }) {
    const ratio = Math.sqrt((width * height) / (this.usual.width * this.usual.height));
    const factor = Math.min(1.2, Math.max(0.6, Math.sqrt(ratio))) / ratio / this.usual.width;
    return { width: width * factor, height: height * factor };
  }

  /** @param {ZoneInfo} zone */
  usageOf(zone) {
    const usage = this.usages.get(zone.group) ?? { ...UNUSED };
    this.usages.set(zone.group, usage);
    return usage;
  }

  /** @param {Update} update */
  observe(update) {
    const picked = pickedKeys(update);
    for (const { to } of update.question?.moves ?? []) {
      if (to) this.usageOf(this.info.zones[to.zone]).playedTo = true;
    }
    const opening = !update.events && update.played < update.seats.length;
    update.zones.forEach(({ count, cards }, index) => {
      const usage = this.usageOf(this.info.zones[index]);
      if (opening) usage.dealt = Math.max(usage.dealt, count);
      usage.most = Math.max(usage.most, count);
      for (const card of cards) {
        usage.picked ||= picked.has(card.key);
        usage.raided ||= picked.has(card.key) && this.info.zones[index].owner !== update.viewer;
        const like = likeness(card);
        if (like === undefined) continue;
        const size = this.sizeOf(this.info.cards[like]);
        usage.card = {
          width: Math.max(size.width, usage.card?.width ?? 0),
          height: Math.max(size.height, usage.card?.height ?? 0),
        };
      }
    });
    for (const seat of update.seats) this.seatBadges.note(seat.state);
    this.gameBadges.note(update.state);
  }

  /**
   * An empty hand gives its room to other secret cards, such as goals: before it is first dealt, and
   * whenever one of them is to be picked.
   * @param {Update} update @param {number} home
   */
  groupAtFoot(update, home) {
    const { zones } = this.info;
    const hand = zones.find((zone) => zone.group === this.handGroup && zone.owner === home);
    /** @param {ZoneInfo} zone */
    const cardsIn = (zone) => update.zones[zones.indexOf(zone)].cards;
    if (!hand || hand.shape || cardsIn(hand).length) return this.handGroup;
    const picked = pickedKeys(update);
    const held = this.secretZones.filter((zone) => zone.owner === home && cardsIn(zone).length);
    const asked = held.find((zone) => cardsIn(zone).some(({ key }) => picked.has(key)));
    return (asked ?? (this.usageOf(hand).most ? hand : held[0]) ?? hand).group;
  }

  /**
   * @param {ZoneInfo} zone
   * @param {boolean} atHome
   * @param {boolean} open The viewer sees its faces.
   * @returns {Shape}
   */
  shapeOf(zone, atHome, open) {
    const { most, dealt, picked, raided } = this.usageOf(zone);
    const shared = zone.owner === null;
    if (zone.stack) return "pile";
    if (zone.shape === "pile") return "heap";
    if (zone.shape === "column") return "column";
    if (zone.columns) return "grid";
    if (zone.shape === "fan" || zone.group === (atHome ? this.footGroup : this.handGroup)) {
      return atHome || shared ? "fan" : open || raided ? "row" : "backs";
    }
    if (!zone.shape) {
      if (shared && zone.copy !== null && open) return "column";
      if (!picked && (/discard/.test(zone.group) || most > (dealt ? MOST_IN_DISPLAY : MOST_IN_ROW))) {
        return "heap";
      }
      if (!shared && !atHome && zone.see === "owner" && !open && !raided) return "backs";
    }
    const laidOut = shared ? dealt || picked : zone.see === "none" && (dealt || picked);
    if (!laidOut && !zone.shape && zone.see === "none" && most > 1) return "heap";
    return laidOut && most <= 2 * MOST_IN_DISPLAY ? "display" : "row";
  }

  /** @param {ZoneInfo} zone @param {Shape} shape */
  capacityOf(zone, shape) {
    const { most, dealt } = this.usageOf(zone);
    if (shape === "grid") return Math.max(most, zone.columns);
    if (shape === "display") return most > dealt ? roundUp(most, [4, 6, 8, 12]) : most;
    if (shape === "fan") return roundUp(most, dealt && most <= 2 ? [2] : [4, 7, 11, 14, 18]);
    if (shape === "column") return zone.owner === null ? 12 : roundUp(most, [4, 8]);
    if (shape === "backs") return most > 3 ? 8 : 2;
    if (shape !== "row") return 1;
    const least = zone.shape === "row" ? 4 : dealt ? 1 : zone.owner === null && this.usageOf(zone).playedTo ? 3 : 1;
    return roundUp(Math.max(most, least), zone.owner === null ? [1, 4, 8, 12] : [1, 4, 8, 12]);
  }

  /** @param {ZoneInfo} zone @param {Shape} shape @param {number} capacity */
  weightOf(zone, shape, capacity) {
    const { most, dealt, playedTo, picked } = this.usageOf(zone);
    const inPlay = playedTo || (zone.owner === null ? most > 0 : dealt > 1);
    if (shape === "row" && (zone.shape === "row" || (zone.see === "all" && inPlay))) return WATCHED_WEIGHT;
    if (shape === "row" && zone.group === this.handGroup && zone.group === this.footGroup) return WATCHED_WEIGHT;
    return WEIGHTS[shape] ?? Math.min(11, (picked ? 1.2 : 0.6) * capacity);
  }

  /**
   * The zone that another lies beneath, or -1. Unless the variant gives them a place, face-down
   * stacks lie beneath as many open columns if those are declared next.
   * @param {ZoneInfo} lower
   * @param {number} index
   */
  coverOf(lower, index) {
    const { zones } = this.info;
    const { copy, owner } = lower;
    /** @param {ZoneInfo} zone */
    const copies = (zone) => zones.filter((each) => each.group === zone.group).length;
    const next = zones.slice(index).find((zone) => zone.group !== lower.group);
    const buried = copy !== null && lower.stack && lower.see === "none" && !lower.row && !lower.shape;
    const covers = buried && next?.see === "all" && !next.stack && copies(next) === copies(lower);
    const under = lower.under ?? (covers ? next.group : null);
    return zones.findIndex(
      (zone) => zone.group === under && zone.copy === copy && zone.owner === owner && !zone.hidden,
    );
  }

  /** @param {number | null} owner @param {number} home @param {number | null} viewer */
  itemsOf(owner, home, viewer) {
    const { zones } = this.info;
    const covers = zones.map((zone, index) => (zone.hidden ? -1 : this.coverOf(zone, index)));
    /** @type {Item[]} */
    const items = [];
    zones.forEach((zone, index) => {
      if (zone.owner !== owner || zone.hidden || covers[index] >= 0) return;
      const open = viewer === null || [owner === viewer ? "owner" : "others", "all"].includes(zone.see);
      const shape = this.shapeOf(zone, owner === home, open);
      const joins = ["pile", "heap", "column"].includes(shape);
      const last = items.at(-1);
      if (joins && last && zones[last.zones[0]].group === zone.group && last.zones.length < 10) {
        last.zones.push(index);
        last.beneath.push(covers.indexOf(index));
        return;
      }
      const capacity = this.capacityOf(zone, shape);
      const isHand = zone.group === this.handGroup;
      items.push({
        zones: [index],
        beneath: [covers.indexOf(index)],
        shape,
        label: isHand && shape !== "row" ? "" : `${zone.label} ${joins ? "" : (zone.copy ?? "")}`.trim(),
        row: zone.row || (shape === "column" && zone.copy !== null ? 2 : 1),
        capacity,
        columns: zone.columns,
        card: this.usageOf(zone).card ?? this.sizeOf(this.usual),
        minor: false,
        weight: this.weightOf(zone, shape, capacity),
      });
    });
    const heaviest = Math.max(0, ...items.map((item) => (item.shape === "fan" ? 0 : item.weight)));
    const patience = items.some((item) => item.shape === "column");
    for (const item of items) {
      item.minor = item.shape === "backs" || (!patience && item.shape !== "fan" && item.weight * 2.5 <= heaviest);
    }
    // One's own place has already said what a lone zone is.
    const labelled = items.filter((item) => item.label);
    if (owner !== null && owner !== home && labelled.length === 1) labelled[0].label = "";
    /** @param {Item} item */
    const isHeld = (item) => Number(zones[item.zones[0]].group === this.handGroup);
    return items.sort((a, b) => isHeld(b) - isHeld(a) || (owner === null ? 0 : Number(b.minor) - Number(a.minor)));
  }

  /** @param {Update} update @returns {Plan} */
  plan(update) {
    const home = update.viewer ?? 0;
    this.footGroup = this.groupAtFoot(update, home);
    const seats = update.seats.map((_, seat) => this.itemsOf(seat, home, update.viewer));
    const hand = seats[home].find((item) => item.shape === "fan" && this.info.zones[item.zones[0]].group === this.footGroup) ?? null;
    seats[home] = seats[home].filter((item) => item !== hand);
    return {
      home,
      middle: this.itemsOf(null, home, update.viewer),
      seats,
      hand,
      seatBadges: this.seatBadges.list(),
      gameBadges: this.gameBadges.list(),
    };
  }
}
