/**
 * Marks on the board what may be touched, what has been, and what a move is about.
 * @module
 */
import { el, svgEl } from "./dom.js";
import { seatHue, setBox } from "./board.js";
import { edgeOf, targetsOf } from "./picking.js";

/** @typedef {import("./picking.js").Target} Target */

const GLOVE =
  "M14 33C11 30 8 26 6 22c-1.5-3 2.5-5 4.5-2.5L14 23V4c0-4 6-4 6 0v13v-3c0-3 5-3 5 0v4v-2c0-3 4.5-3 4.5 0v3" +
  "v-1c0-3 4-2.5 4 .5V25c0 3-1.5 6-3 8z";
const CUFF = "M13 33h18.5v5.5H13z";

/**
 * What a move picks and names.
 * @param {Pick<import("./protocol.js").Move, "picks" | "mentions" | "to" | "from">} move
 * @returns {Target[]}
 */
export function subjectsOf({ picks, mentions, to, from }) {
  const edge = edgeOf(picks);
  const zone = to?.zone ?? from;
  return [
    ...picks.flatMap(targetsOf),
    ...targetsOf({ cards: mentions ?? [] }),
    ...(edge ? [`edge:${edge.key}:${edge.side}`] : zone === undefined ? [] : [`zone:${zone}`]),
  ];
}

export class Lights {
  /** @param {import("./board.js").Board} board */
  constructor(board) {
    this.board = board;
    /** @type {Map<Target, HTMLElement>} The grips and slots, which exist only while they are lit. */
    this.made = new Map();
    /** @type {HTMLElement | null} */
    this.hand = null;
  }

  /** @param {Target} target @returns {HTMLElement | undefined} */
  nodeOf(target) {
    const [kind, number] = target.split(":");
    if (kind === "card") return this.board.cards.sprites.get(Number(number))?.node;
    if (kind === "seat") return this.board.seats[Number(number)]?.plate;
    return kind === "zone" ? this.board.zones[Number(number)]?.node : this.made.get(target);
  }

  /**
   * Gives a class to these targets alone.
   * @param {string} name @param {Target[]} targets
   */
  mark(name, targets) {
    for (const node of this.board.stage.querySelectorAll(`.${name}`)) node.classList.remove(name);
    for (const target of targets) this.nodeOf(target)?.classList.add(name);
  }

  /** @param {Target} target */
  make(target) {
    const [kind, number, side] = target.split(":");
    const spread = this.board.spreads.get(Number(number));
    if (kind === "edge") {
      const grip = el("div", { class: "grip", "data-edge": side });
      this.nodeOf(`card:${number}`)?.firstElementChild?.append(grip);
      this.made.set(target, grip);
    } else if (kind === "slot" && spread) {
      const slot = el("div", { class: "slot", "data-zone": number, "data-slot": side });
      setBox(slot, side === "start" ? spread.start : spread.end);
      this.board.stage.append(slot);
      this.made.set(target, slot);
    }
  }

  /** @param {Set<Target>} lit @param {Target[]} chosen */
  light(lit, chosen) {
    const { board } = this;
    const opened = [...lit].filter((each) => each.startsWith("slot:"));
    if (opened.join() !== board.opened.join()) {
      board.opened = opened;
      board.draw(true);
    }
    for (const node of this.made.values()) node.remove();
    this.made.clear();
    for (const node of board.stage.querySelectorAll("[data-lit]")) node.removeAttribute("data-lit");
    for (const target of lit) {
      this.make(target);
      this.nodeOf(target)?.setAttribute("data-lit", "");
    }
    /** @type {Target[]} */
    const passive = [];
    /** @type {Target[]} */
    const dimmed = [];
    for (const [zone, { places, spot }] of board.spreads) {
      const cards = places.map((place) => `card:${place.card.key}`);
      const idle = cards.filter((card) => !lit.has(card) && !chosen.includes(card));
      const buried = this.buriedIn(zone, lit);
      if (buried) board.zones[zone].node.setAttribute("data-lit", "");
      if (buried) passive.push(...cards);
      else if (lit.has(`zone:${zone}`)) passive.push(...idle);
      if (spot.item.shape === "fan" && cards.some((card) => lit.has(card))) dimmed.push(...idle);
    }
    this.mark("passive", passive);
    this.mark("dimmed", dimmed);
    this.mark("chosen", chosen);
  }

  /**
   * Whether a zone has to be spread out before its lit cards can be touched.
   * @param {number} zone @param {Set<Target>} lit
   */
  buriedIn(zone, lit) {
    const places = this.board.spreads.get(zone)?.places ?? [];
    const heap = this.board.spreads.get(zone)?.spot.item.shape === "heap";
    return places.some(
      ({ card, covered, exposed }, index) =>
        lit.has(`card:${card.key}`) && (covered || exposed < 9 || (heap && index < places.length - 1)),
    );
  }

  /**
   * Shows a hand taking a card by an edge, and holds the card up for all to see.
   * @param {{key: number, side: string} | null} edge Null lets go.
   * @param {number} seat Whose hand it is.
   */
  grab(edge, seat = 0) {
    const sprite = edge && this.board.cards.sprites.get(edge.key);
    if (sprite && this.hand?.dataset.side === edge.side && sprite.node.contains(this.hand)) return;
    this.hand?.remove();
    this.hand = null;
    this.mark("held", sprite ? [`card:${edge.key}`] : []);
    if (!sprite || !this.board.layout) return;
    const { width, height } = this.board.layout;
    const { x, y } = sprite.place;
    sprite.node.style.setProperty("--inward", `${(width / 2 - x) * 0.4}px ${(height / 2 - y) * 0.3}px`);
    const glove = svgEl("svg", { viewBox: "0 0 40 40" }, svgEl("path", { d: GLOVE }), svgEl("path", { class: "cuff", d: CUFF }));
    this.hand = el("div", { class: "grabbing", "data-side": edge.side }, glove);
    this.hand.style.setProperty("--hue", seatHue(seat));
    sprite.node.firstElementChild?.append(this.hand);
  }
}
