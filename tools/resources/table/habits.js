/**
 * Where each action puts its card among a seat's cards. The table cannot say where a card will lie
 * after a move that ends the round, yet that move should be made with the same touches as its like.
 * @module
 */

/** @import { Move, ZoneInfo } from "./protocol.js" */
/** @import { Scene } from "./scene.js" */

/** @param {Move} move */
function seatOf({ picks }) {
  return picks.find((pick) => "seat" in pick)?.seat;
}

export class Habits {
  /** @param {ZoneInfo[]} zones */
  constructor(zones) {
    this.zones = zones;
    /** @type {Map<string, {group: string, place: string} | null>} Null for an action that has varied. */
    this.byAction = new Map();
  }

  /** @param {Move} move @param {Scene} scene */
  learn(move, scene) {
    if (!move.to) return;
    const { zone, at } = move.to;
    const { group, owner, copy } = this.zones[zone];
    const { count, cards } = scene[zone];
    if (owner !== seatOf(move) || copy !== null || count === 0) return;
    const place = move.mentions?.includes(cards[at]?.key) ? "over" : at === 0 ? "start" : at === count ? "end" : "within";
    const before = this.byAction.get(move.action);
    const agrees = before === undefined || (before?.group === group && before.place === place);
    this.byAction.set(move.action, agrees && place !== "within" ? { group, place } : null);
  }

  /** @param {Move} move @param {Scene} scene @returns {Move} */
  apply(move, scene) {
    const habit = this.byAction.get(move.action);
    const zone = this.zones.findIndex(({ group, owner }) => group === habit?.group && owner === seatOf(move));
    if (!habit || zone < 0 || move.to?.zone === zone) return move;
    const { count, cards } = scene[zone];
    const at = { start: 0, end: count }[habit.place] ?? cards.findIndex(({ key }) => move.mentions?.includes(key));
    return at < 0 ? move : { ...move, to: { zone, at } };
  }

  /** @param {Move[]} moves @param {Scene} scene */
  complete(moves, scene) {
    for (const move of moves) this.learn(move, scene);
    return moves.map((move) => this.apply(move, scene));
  }
}
