/**
 * The card at the end of a game. Its `data-result` is empty until then, and stays filled while
 * the card is put aside to look at the table.
 * @module
 */
import { textButton } from "./dialogs.js";
import { byId, el, fill } from "./dom.js";
import { icon, iconButton } from "./icons.js";
import { ratingStars } from "./notes.js";
import { countPeople, nameOfSeat } from "./panel_state.js";
import { downloadRecord, openRecords } from "./records.js";
import { say, sayList } from "./words.js";

/** @import { NoteForm } from "./notes.js" */
/** @import { Panel, PanelState } from "./panel_state.js" */
/** @import { Result } from "./protocol.js" */

/**
 * @param {PanelState} state
 * @param {Result} result
 */
function resultHeadline(state, { status, winners, tied }) {
  if (status === "failed") return say("The rules failed");
  if (status === "unfinished") return say("The game did not finish");
  const { viewer, seats } = state.latest;
  const alone = state.info.mode === "served" || (state.info.mode === "local" && countPeople(state) === 1);
  const names = sayList(winners.map(seat => nameOfSeat(state, seat)));
  if (winners.length === 0) return seats.length === 1 ? say("The game is over") : say("Nobody wins");
  if (tied) return say("A tie between {}", names);
  if (winners.length > 1) return say("{} win", names);
  return alone && winners[0] === viewer ? say("You win!") : say("{} wins", names);
}

/**
 * @param {PanelState} state
 * @param {Result} result
 */
function scoreTable(state, { scores, parts, winners }) {
  const rows = state.latest.seats.map(({ name, bot, faction }, seat) => {
    const won = winners.includes(seat);
    const about = [bot, faction].filter(Boolean).join(", ");
    return el("tr", { "data-seat": seat, "class": won && "winner" },
      el("td", { class: "cup" }, won && el("span", { "role": "img", "aria-label": say("Winner") }, icon("cup"))),
      el("th", { scope: "row" }, name, about && el("span", { class: "remark", text: ` (${about})` }),
        parts.length > 0 && el("small", { text: parts.map(part => `${part.label}\u00a0${part.scores[seat]}`).join(" · ") })),
      el("td", { class: "final-score", text: scores?.[seat] }));
  });
  return el("table", { class: "final-scores" },
    scores && state.info.lowestWins && el("caption", { text: say("The lowest score wins.") }),
    el("tbody", {}, ...rows));
}

/** @param {Result} result */
function resultDetails({ measures, seed }) {
  const inWords = new Map([["true", say("yes")], ["false", say("no")]]);
  const facts = [...measures, { label: say("seed"), value: seed }];
  return el("details", { class: "result-details" }, el("summary", { text: say("About this game") }),
    el("dl", {}, ...facts.flatMap(({ label, value }) =>
      [el("dt", { text: label }), el("dd", { text: inWords.get(value) ?? value })])));
}

/**
 * @param {PanelState} state
 * @param {NoteForm} note
 */
function feedbackSection(state, note) {
  const { connection, latest, info } = state;
  const question = info.mode === "local" && countPeople(state) > 1
    ? say("How did you like it, {}?", nameOfSeat(state, latest.viewer ?? 0))
    : say("How did you like it?");
  const download = () => note.save(() => connection.records?.().slice(0, 1).forEach(downloadRecord));
  note.button.classList.remove("primary");
  note.form.append(note.button);
  return el("section", { class: "feedback" },
    ratingStars(state, question),
    note.form,
    connection.records && el("div", { class: "button-row" },
      textButton(say("Download record"), download, { picture: "download" }),
      connection.records().length > 1 && textButton(say("Earlier games"), () => openRecords(state))),
    connection.records && el("p", {
      class: "remark", text: say("Please send your records to the designer: they help to make the game better."),
    }));
}

/** The card, which is in the page before any message has come. It is not modal, so the bar works. */
export function createResultCard() {
  const summary = el("div", { "data-result": true });
  const body = el("div", { class: "sheet-body", tabindex: -1, autofocus: true }, summary);
  const card = el("dialog", { class: "result-card" }, body);
  byId("panels").append(card);
  return { card, body, summary };
}

/**
 * @param {PanelState} state
 * @param {ReturnType<typeof createResultCard>} elements
 * @param {{noteForm: () => NoteForm, newGame: () => void}} others
 * @returns {Panel}
 */
export function createResult(state, { card, body, summary }, { noteForm, newGame }) {
  const reopener = el("div", { class: "result-reopener", hidden: true });
  card.after(reopener);
  let ended = false;

  function clear() {
    ended = false;
    card.close();
    reopener.hidden = true;
    fill(summary);
    fill(body, summary);
    fill(card, body);
  }

  function reveal() {
    reopener.hidden = true;
    card.show();
  }

  function putAside() {
    card.close();
    reopener.hidden = false;
    reopener.querySelector("button")?.focus();
  }

  /** @param {Result} result */
  function surround(result) {
    const note = state.info.mode === "replay" ? null : noteForm();
    const playAgain = () => state.connection.send({ type: "new", setup: state.info.setup });
    card.setAttribute("aria-label", say("Result"));
    fill(body, summary, resultDetails(result), note && feedbackSection(state, note));
    fill(card, body, iconButton("close", say("Look at the table"), putAside), note && el("footer", {},
      textButton(say("New game"), () => note.save(newGame)),
      textButton(say("Play again"), () => note.save(playAgain), { primary: true })));
    fill(reopener, textButton(say("Result"), reveal, { primary: true, picture: "cup" }));
  }

  card.addEventListener("keydown", event => { if (event.key === "Escape") putAside(); });
  return {
    begin() {
      // The table is also announced again when somebody gives their name.
      const typing = card.contains(document.activeElement) && document.activeElement?.localName === "textarea";
      if (!typing || !state.latest.result) clear();
    },
    shown({ result }) {
      if (!result) {
        if (ended) clear();
        return;
      }
      fill(summary,
        el("h2", { text: resultHeadline(state, result) }),
        result.fault && el("p", { class: "problem", text: result.fault }),
        result.status === "over" && scoreTable(state, result));
      // Later updates must leave alone a note that is being typed.
      if (ended) return;
      ended = true;
      surround(result);
      reveal();
    },
  };
}
