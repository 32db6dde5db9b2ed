/**
 * All that surrounds the table: the bar, its dialogs, the notices and the result. This module
 * keeps their shared state, and passes each message on to them.
 * @module
 */
import { createBar } from "./bar.js";
import { toast } from "./dialogs.js";
import { createLog } from "./log.js";
import { createNewGame } from "./new_game.js";
import { createNotes } from "./notes.js";
import { createBanners, createCurtain, showFailure } from "./notices.js";
import { PANEL_PHRASES } from "./panel_phrases.js";
import { createReplay } from "./replay.js";
import { createResult, createResultCard } from "./result.js";
import { addPhrases, pageLanguage, setLanguage } from "./words.js";

/** @import { Panel, PanelState } from "./panel_state.js" */
/** @import { Connection, TableInfo, TableMessage, Update } from "./protocol.js" */

/**
 * @param {PanelState} state
 * @param {ReturnType<typeof createResultCard>} resultCard
 * @returns {Panel[]}
 */
function assemblePanels(state, resultCard) {
  const log = createLog(state);
  const notes = createNotes(state);
  const newGame = createNewGame(state);
  /** @type {Panel} */
  const refusals = {
    received(message) {
      // A stale message only means that the game has moved on, which the table shows.
      if (message.type === "refused" && message.reason !== "stale" && !newGame.awaitsAnswer()) toast(message.message);
    },
  };
  return [
    refusals,
    createBar(state, { log: log.open, note: notes.open, newGame: newGame.open }),
    createCurtain(state),
    createBanners(state),
    createResult(state, resultCard, { noteForm: notes.form, newGame: newGame.open }),
    log,
    notes,
    newGame,
    state.info.mode === "replay" ? createReplay(state) : {},
  ];
}

/**
 * @param {Connection} connection
 * @param {{skip: () => void}} board `skip` fast-forwards its animations.
 */
export function createPanels(connection, { skip }) {
  addPhrases(PANEL_PHRASES);
  const resultCard = createResultCard();
  /** @type {Panel[]} */
  let panels = [];
  /** @type {PanelState | null} */
  let state = null;
  /** @type {TableInfo | null} One whose first update has yet to come. */
  let announced = null;
  /** @type {WeakSet<Update>} Those of the game that is on the table. */
  let updates = new WeakSet();
  let failed = false;

  /**
   * @param {TableInfo} info
   * @param {Update} latest
   */
  function begin(info, latest) {
    const fresh = { connection, skip, info, latest, shown: null, online: true };
    if (state) {
      Object.assign(state, fresh);
    } else {
      state = fresh;
      panels = assemblePanels(state, resultCard);
    }
    updates = new WeakSet();
    for (const panel of panels) panel.begin?.();
  }

  return {
    /** @param {TableMessage} message Each one, as it arrives. */
    received(message) {
      if (message.type === "failure") {
        if (!failed) showFailure(message.message);
        failed = true;
        return;
      }
      if (message.type === "table") {
        announced = message;
        setLanguage(message.language);
        document.documentElement.lang = message.language ?? pageLanguage();
        return;
      }
      if (message.type === "update" && announced) {
        begin(announced, message);
        announced = null;
      }
      if (!state) {
        if (message.type === "refused") toast(message.message);
        return;
      }
      if (message.type === "connection") state.online = message.online;
      if (message.type === "update") {
        state.latest = message;
        updates.add(message);
      }
      for (const panel of panels) panel.received?.(message);
    },
    /** @param {Update} update That which the board has just finished showing. */
    shown(update) {
      if (!state || failed || !updates.has(update)) return;
      state.shown = update;
      for (const panel of panels) panel.shown?.(update);
    },
  };
}
