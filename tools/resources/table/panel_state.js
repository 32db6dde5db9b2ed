/**
 * What the parts around the table share. The board shows updates one by one, so that which is
 * shown may be behind the latest, which is the one that the table acts on.
 * @module
 */

/** @import { Connection, TableInfo, TableMessage, Update } from "./protocol.js" */

/**
 * @typedef {object} PanelState
 * @property {Connection} connection
 * @property {() => void} skip Fast-forwards the board's animations.
 * @property {TableInfo} info
 * @property {Update} latest
 * @property {Update | null} shown Null until the board has shown something of this game.
 * @property {boolean} online
 */

/**
 * One part of the panels. It hears of each thing after the state has been brought up to date.
 * @typedef {object} Panel
 * @property {() => void} [begin] A `table` and its first update have come.
 * @property {(message: TableMessage) => void} [received] All but `table`.
 * @property {(update: Update) => void} [shown]
 */

/**
 * @param {PanelState} state
 * @param {number} seat
 */
export function nameOfSeat(state, seat) {
  return state.latest.seats[seat]?.name ?? "";
}

/** @param {PanelState} state */
export function countPeople(state) {
  return state.info.setup.seats.filter(seat => seat.bot === null).length;
}
