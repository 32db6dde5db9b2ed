/**
 * All that surrounds the table: the bar, its dialogs, and the result.
 * @module
 */
import { byId, el } from "./dom.js";
import { setLanguage } from "./words.js";

/** @import { Connection, TableMessage, Update } from "./protocol.js" */

/**
 * @param {Connection} _connection
 * @param {{skip: () => void}} _board `skip` fast-forwards its animations.
 */
export function createPanels(_connection, _board) {
  const result = el("div", { "data-result": true });
  byId("panels").append(result);
  return {
    /** @param {TableMessage} message Each one, as it arrives. */
    received(message) {
      if (message.type !== "table") return;
      setLanguage(message.language);
      document.title = byId("bar").textContent = message.name;
    },
    /** @param {Update} update That which the board has just finished showing. */
    shown(update) {
      result.textContent = update.result?.scores?.join(" ") ?? "";
    },
  };
}
