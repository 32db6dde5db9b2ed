/**
 * What a player tells the designer: notes at the present move, and a rating at the end.
 * @module
 */
import { formWithButton, limitBytes, openDialog, toast } from "./dialogs.js";
import { el } from "./dom.js";
import { icon } from "./icons.js";
import { noteElement } from "./log.js";
import { say } from "./words.js";

/** @import { Panel, PanelState } from "./panel_state.js" */

const MAX_NOTE_BYTES = 2000;
const BEST_RATING = 5;

/**
 * @typedef {object} NoteForm
 * @property {HTMLFormElement} form
 * @property {HTMLButtonElement} button
 * @property {(then: () => void) => void} save Goes on once the table has whatever was typed.
 */

/**
 * @param {PanelState} state
 * @param {string} question
 */
export function ratingStars(state, question) {
  const stars = Array.from({ length: BEST_RATING }, (_, index) => {
    const rating = index + 1;
    const input = el("input", {
      "type": "radio", "name": "rating", "value": rating, "checked": rating === state.latest.rating,
      "aria-label": say("{} out of {}", rating, BEST_RATING),
    });
    input.addEventListener("change", () => state.connection.send({ type: "rate", rating }));
    return el("label", {}, input, icon("star"));
  });
  return el("fieldset", { class: "rating" }, el("legend", { text: question }), el("div", {}, ...stars));
}

/**
 * What has been typed is kept until the table has it, also when its dialog is closed.
 * @param {PanelState} state
 * @returns {Panel & {open: () => void, form: (saved?: () => void) => NoteForm}}
 */
export function createNotes(state) {
  /** @type {Map<number | null, string>} By viewer, since people may share the device. */
  const drafts = new Map();
  /** @type {{notesBefore: number, done: () => void} | null} */
  let sent = null;

  /** @param {() => void} [saved] */
  function noteForm(saved = () => {}) {
    const { viewer } = state.latest;
    const area = limitBytes(el("textarea", {
      "name": "note", "rows": 2, "required": true, "aria-label": say("Note for the designer"),
      "placeholder": say("What was fun, dull or confusing?"), "text": drafts.get(viewer),
    }), MAX_NOTE_BYTES);
    area.addEventListener("input", () => drafts.set(viewer, area.value));

    /** @param {() => void} then */
    function save(then) {
      const text = area.value.trim();
      if (!text) {
        then();
      } else if (!state.online) {
        toast(say("The connection is lost. Trying again…"));
      } else if (!sent && area.reportValidity()) {
        const done = () => {
          drafts.delete(viewer);
          area.value = "";
          then();
          toast(say("Your note is saved."));
        };
        sent = { notesBefore: state.latest.notes.length, done };
        state.connection.send({ type: "note", text });
      }
    }
    return { ...formWithButton(say("Save note"), () => save(saved), area), save };
  }

  return {
    begin() {
      sent = null;
    },
    received(message) {
      if (message.type === "refused") sent = null;
      if (message.type !== "update" || !sent || message.notes.length <= sent.notesBefore) return;
      const { done } = sent;
      sent = null;
      done();
    },
    form: noteForm,
    open() {
      state.skip();
      const { notes } = state.latest;
      const { form, button } = noteForm(() => dialog.close());
      const dialog = openDialog("note", say("Note for the designer"), [
        el("p", { class: "remark", text: say("The designer will read it at this point of the game.") }),
        form,
        notes.length > 0 && el("ul", { class: "earlier-notes" }, ...notes.map(note => noteElement(state, note))),
      ], [button]);
      form.querySelector("textarea")?.focus();
    },
  };
}
