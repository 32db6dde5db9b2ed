/**
 * The bar above the table: the game's name, the buttons that are always at hand, and the menu.
 * @module
 */
import { openDialog, textButton } from "./dialogs.js";
import { byId, el, fill } from "./dom.js";
import { iconButton } from "./icons.js";
import { openNameDialog } from "./name_dialog.js";
import { countPeople } from "./panel_state.js";
import { openRecords } from "./records.js";
import { openRulebook } from "./rulebook.js";
import { say } from "./words.js";

/** @import { IconName } from "./icons.js" */
/** @import { Panel, PanelState } from "./panel_state.js" */

/** @typedef {Record<"log" | "note" | "newGame", () => void>} Openers */

/**
 * @param {PanelState} state
 * @param {Openers} open
 */
function openMenu(state, open) {
  /** @type {(text: string, picture: IconName, press: () => void) => HTMLElement} */
  const item = (text, picture, press) => textButton(text, () => {
    menu.close();
    press();
  }, { picture });
  const { info, connection } = state;
  const menu = openDialog("menu", info.name, [
    info.about && el("p", { class: "remark", text: info.about }),
    el("div", { class: "menu-items" },
      item(say("New game"), "cards", open.newGame),
      item(say("Your name"), "person", () => openNameDialog(state)),
      connection.records && item(say("Records of your games"), "download", () => openRecords(state))),
    connection.records && el("p", {
      class: "remark", text: say("Please send your records to the designer: they help to make the game better."),
    }),
  ]);
}

/**
 * A served table asks the others itself. Those who share a device are asked here.
 * @param {PanelState} state
 */
function askToUndo(state) {
  const { position } = state.latest;
  const undo = () => state.connection.send({ type: "undo", position });
  state.skip();
  if (state.info.mode !== "local" || countPeople(state) < 2) {
    undo();
    return;
  }
  const question = say("This takes back the last move that one of you made, and all that followed.");
  const dialog = openDialog("undo", say("Does everyone agree?"), [el("p", { text: question })], [
    textButton(say("Cancel"), () => dialog.close()),
    textButton(say("We all agree"), () => {
      dialog.close();
      undo();
    }, { primary: true }),
  ]);
}

/**
 * @param {PanelState} state
 * @param {Openers} open
 * @returns {Panel}
 */
export function createBar(state, open) {
  /** @type {Partial<Record<string, HTMLButtonElement>>} */
  const buttons = {};
  let hintAwaited = false;

  /** @type {(name: string, picture: IconName, label: string, press: () => void) => HTMLElement} */
  function button(name, picture, label, press) {
    const made = iconButton(picture, label, press);
    made.dataset.bar = name;
    made.append(el("span", { class: "bar-label", text: label }));
    return buttons[name] = made;
  }

  function askForHint() {
    if (hintAwaited) return;
    hintAwaited = true;
    state.skip();
    state.connection.send({ type: "hint", position: state.latest.position });
    enable();
  }

  function enable() {
    const { latest, online } = state;
    const { hint, undo } = buttons;
    if (!hint || !undo) return;
    hint.disabled = !online || !latest.question;
    hint.setAttribute("aria-busy", String(hintAwaited));
    undo.disabled = !online || !latest.canUndo || latest.proposal !== null;
  }

  return {
    begin() {
      const { info } = state;
      const playing = info.mode !== "replay";
      document.title = info.name;
      fill(byId("bar"),
        el("h1", { text: info.name }),
        info.rulebook.length > 0 && button("rulebook", "book", say("Rules"), () => openRulebook(info)),
        button("log", "log", say("Log"), open.log),
        playing && button("hint", "hint", say("Hint"), askForHint),
        playing && button("undo", "undo", say("Undo"), () => askToUndo(state)),
        playing && button("note", "note", say("Note"), open.note),
        playing && button("menu", "menu", say("Menu"), () => openMenu(state, open)));
    },
    received() {
      hintAwaited = false;
      enable();
    },
  };
}
