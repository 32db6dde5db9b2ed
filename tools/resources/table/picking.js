/**
 * Turns the moves of a question into touches. Each move gets a path of targets, and a selection is
 * the targets touched so far. Nothing here knows the page.
 * @module
 */
import { indexScene } from "./scene.js";

/** @typedef {import("./protocol.js").Move} Move */
/** @typedef {import("./protocol.js").Pick} Pick */

/**
 * `card:KEY`, `edge:KEY:SIDE`, `seat:N`, `zone:N`, `slot:ZONE:start`, `slot:ZONE:end` or
 * `value:TEXT`.
 * @typedef {string} Target
 */

/**
 * @typedef {object} Path
 * @property {number} move
 * @property {Target[][]} steps The targets of one step may be touched in any order.
 * @property {boolean} subset It picks a set of cards, so that only the player can say when it is whole.
 * @property {boolean} quick Its first touch is enough.
 */

/**
 * @typedef {object} Surface
 * @property {import("./protocol.js").ZoneInfo[]} zones
 * @property {import("./scene.js").Scene} scene
 * @property {(zone: number) => import("./plan.js").Shape | undefined} shapeOf Nothing if it is not drawn.
 */

const SIDES = ["top", "right", "bottom", "left"];

/**
 * The card and side of a move that takes a card by an edge.
 * @param {Pick[]} picks
 */
export function edgeOf(picks) {
  for (const [index, pick] of picks.entries()) {
    const next = picks[index + 1];
    if ("card" in pick && next && "value" in next && SIDES.includes(next.value)) {
      return { key: pick.card, side: next.value, index };
    }
  }
  return null;
}

/** @param {Pick} pick @returns {Target[]} */
export function targetsOf(pick) {
  if ("card" in pick) return [`card:${pick.card}`];
  if ("cards" in pick) return pick.cards.map((key) => `card:${key}`);
  if ("seat" in pick) return [`seat:${pick.seat}`];
  return ["zone" in pick ? `zone:${pick.zone}` : `value:${pick.text}`];
}

/**
 * @param {Move[]} moves
 * @param {Surface} surface
 * @returns {Path[]} For those that can be made by touch.
 */
function findPaths(moves, { zones, scene, shapeOf }) {
  const cards = indexScene(scene);
  const inserted = new Set(moves.flatMap(({ to }) => (to && to.at < scene[to.zone].count ? to.zone : [])));
  const simple = moves.every((move) => move.action === moves[0].action && move.picks.length === 1);

  /** @param {Target} target */
  const isDrawn = (target) => {
    const [kind, number] = target.split(":");
    if (kind === "seat" || kind === "value") return true;
    const zone = kind === "card" || kind === "edge" ? cards.get(Number(number))?.zone : Number(number);
    return zone !== undefined && shapeOf(zone) !== undefined;
  };

  /**
   * Where the card goes stands in for the picks that only say so.
   * @param {Move} move @param {{zone: number, at: number}} to
   */
  const stepsToPlace = ({ picks, mentions }, { zone, at }) => {
    const covered = mentions?.find((key) => key === scene[zone].cards[at]?.key);
    const rest = picks.filter(
      (pick) =>
        !("seat" in pick && pick.seat === zones[zone].owner) &&
        !("zone" in pick && pick.zone === zone) &&
        !("value" in pick && covered !== undefined && /^\d+$/.test(pick.value)),
    );
    if (rest.length > 1 && rest.length === picks.length) return picks.map(targetsOf);
    const { count } = scene[zone];
    const hasEnds = shapeOf(zone) === "row" && count > 0 && (inserted.has(zone) || rest.length < picks.length);
    let place = `zone:${zone}`;
    if (covered !== undefined) place = `card:${covered}`;
    else if (hasEnds && (at === 0 || at >= count)) place = `slot:${zone}:${at ? "end" : "start"}`;
    return [...rest.map(targetsOf), [place]];
  };

  return moves.flatMap((move, number) => {
    const { picks, to, from, mentions } = move;
    const edge = edgeOf(picks);
    let subset = picks.some((pick) => "cards" in pick);
    let quick = simple && !subset;
    let steps = picks.map(targetsOf);
    if (edge) {
      steps.splice(edge.index, 2, [`edge:${edge.key}:${edge.side}`]);
      quick = true;
    } else if (picks.every((pick) => "value" in pick)) {
      subset = picks.length > 0 && mentions !== undefined;
      steps = subset ? [targetsOf({ cards: mentions ?? [] })] : from !== undefined && !picks.length ? [[`zone:${from}`]] : [];
      quick = from !== undefined && !subset && scene[from].cards.at(-1)?.card === undefined;
    } else if (to && !subset && shapeOf(to.zone)) {
      steps = stepsToPlace(move, to);
    }
    /** @param {Target[]} step */
    const isValue = (step) => Number(step[0].startsWith("value:"));
    steps = steps.filter((step) => step.length).sort((a, b) => isValue(a) - isValue(b));
    if (!steps.length || isValue(steps[0]) || !steps.flat().every(isDrawn)) return [];
    return { move: number, steps, subset, quick };
  });
}

/**
 * @param {Path} path
 * @param {Target[]} touched
 * @returns {Target[] | null} What may be touched next; null if the touches have left the path.
 */
function follow({ steps }, touched) {
  let done = 0;
  for (const step of steps) {
    const these = touched.slice(done, done + step.length);
    if (!these.every((target) => step.includes(target))) return null;
    if (these.length < step.length) return step.filter((target) => !these.includes(target));
    done += step.length;
  }
  return done === touched.length ? [] : null;
}

export class Picking {
  /** @param {Move[]} moves @param {Surface} surface */
  constructor(moves, surface) {
    this.paths = findPaths(moves, surface);
    /** @type {Target[]} */
    this.touched = [];
  }

  /**
   * The paths that are still open, what may be touched next, and the moves that are whole.
   * @param {Target[]} touched
   */
  options(touched = this.touched) {
    /** @type {{open: Path[], next: Set<Target>, whole: number[]}} */
    const options = { open: [], next: new Set(), whole: [] };
    for (const path of this.paths) {
      const next = follow(path, touched);
      if (!next) continue;
      options.open.push(path);
      if (!next.length) options.whole.push(path.move);
      for (const target of next) options.next.add(target);
    }
    return options;
  }

  /** The move that a second touch of the last target makes, if any. */
  pending() {
    const { open } = this.options();
    return this.touched.length && open.length === 1 && !open[0].subset ? open[0].move : null;
  }

  /** @param {Target} target Whether touching it would do anything. */
  accepts(target) {
    return this.touched.includes(target) || this.options().next.has(target) || this.options([]).next.has(target);
  }

  /**
   * @param {Target} target One that it accepts.
   * @param {boolean} unsure The finger may have meant its neighbour, so it is only selected.
   * @returns {number | null} The move that this makes.
   */
  touch(target, unsure) {
    if (!this.options().next.has(target)) {
      const at = this.touched.indexOf(target);
      const pending = this.pending();
      if (at >= 0 && at === this.touched.length - 1 && pending !== null) return pending;
      if (at >= 0) {
        const others = this.touched.filter((each) => each !== target);
        const inSet = this.options().open.some(({ steps }) => steps.some((step) => step.length > 1 && step.includes(target)));
        this.touched = inSet && this.options(others).open.length ? others : this.touched.slice(0, at);
        return null;
      }
      this.touched = [];
    }
    this.touched.push(target);
    const { open, whole } = this.options();
    if (open.length > 1 || open[0].subset) return null;
    if (this.touched.length > 1) return whole[0] ?? null;
    return open[0].quick && !unsure && (whole.length || !target.startsWith("edge:")) ? open[0].move : null;
  }
}
