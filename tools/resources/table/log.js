/**
 * The log, beside the table on a desk and in a dialog. It tells nothing before the board has
 * shown it, and has the notes at their moves.
 * @module
 */
import { labelled, openDialog } from "./dialogs.js";
import { el, fill } from "./dom.js";
import { icon } from "./icons.js";
import { nameOfSeat } from "./panel_state.js";
import { say } from "./words.js";

/** @import { Panel, PanelState } from "./panel_state.js" */
/** @import { LogEntry, Update } from "./protocol.js" */

/** @typedef {Update["notes"][number]} Note */

/** So near its end, the log follows what is added. */
const FOLLOW_PIXELS = 40;

/**
 * @param {PanelState} state
 * @param {Note} note
 */
export function noteElement(state, { seat, text }) {
  return el("li", { class: "log-note" }, icon("note"),
    el("span", {}, el("b", { text: nameOfSeat(state, seat) }), " ", text));
}

/**
 * @param {PanelState} state
 * @param {LogEntry} entry
 */
function entryElement(state, { seat, number, text }) {
  if (seat !== null) {
    return el("li", { class: "log-move" }, el("span", { class: "log-number", text: number || "" }),
      el("span", {}, el("b", { text: nameOfSeat(state, seat) }), " ", text));
  }
  const said = text.startsWith("* ");
  return el("li", { class: said ? "log-said" : "log-detail", text: said ? text.slice(2) : text });
}

/**
 * A note stands after all that followed from its move.
 * @param {LogEntry[]} entries
 * @param {Note[]} notes In the order of their moves.
 * @returns {Array<LogEntry | Note>}
 */
function withNotes(entries, notes) {
  const rows = [];
  let next = 0;
  for (const entry of entries) {
    while (next < notes.length && notes[next].after < entry.number) rows.push(notes[next++]);
    rows.push(entry);
  }
  return [...rows, ...notes.slice(next)];
}

/**
 * A list that changes only the rows that differ, since a long game has thousands.
 * @param {PanelState} state
 */
function createLogList(state) {
  const list = el("ol", { "class": "log", "tabindex": 0, "aria-label": say("Log") });
  /** @type {Array<LogEntry | Note>} */
  let drawn = [];
  let drawnNames = "";
  let following = true;
  let scrolled = 0;
  // The event comes a frame late, when more rows may have come, so only going back stops the following.
  list.addEventListener("scroll", () => {
    const nearEnd = list.scrollHeight - list.scrollTop - list.clientHeight < FOLLOW_PIXELS;
    following = nearEnd || (following && list.scrollTop >= scrolled);
    scrolled = list.scrollTop;
  });
  let frame = 0;
  const follow = () => {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(() => {
      if (!following) return;
      list.scrollTop = list.scrollHeight;
      scrolled = list.scrollTop;
    });
  };
  new ResizeObserver(follow).observe(list);
  return {
    list,
    follow,
    /** @param {Array<LogEntry | Note>} rows */
    draw(rows) {
      const names = JSON.stringify(state.latest.seats.map(seat => seat.name));
      let kept = 0;
      while (names === drawnNames && kept < rows.length && rows[kept] === drawn[kept]) kept++;
      for (let extra = drawn.length - kept; extra > 0; extra--) list.lastChild?.remove();
      for (const row of rows.slice(kept)) {
        list.append("after" in row ? noteElement(state, row) : entryElement(state, row));
      }
      drawn = rows;
      drawnNames = names;
      follow();
    },
  };
}

/**
 * @param {PanelState} state
 * @returns {Panel & {open: () => void}}
 */
export function createLog(state) {
  /** @type {Update[]} */
  let unshown = [];
  /** @type {LogEntry[]} */
  let entries = [];
  /** @type {Note[]} */
  let notes = [];
  let side = createLogList(state);
  /** @type {ReturnType<typeof createLogList> | null} */
  let opened = null;

  function draw() {
    const { shown } = state;
    const rows = shown?.handOver === null
      ? withNotes(entries, notes.filter(note => state.info.mode !== "replay" || note.after <= shown.played))
      : [];
    side.draw(rows);
    opened?.draw(rows);
  }

  return {
    begin() {
      unshown = [];
      entries = [];
      side = createLogList(state);
      const place = document.getElementById("side-log");
      if (place) fill(place, el("h2", { text: say("Log") }), side.list);
    },
    received(message) {
      if (message.type === "update") unshown.push(message);
    },
    shown(update) {
      for (const { logFrom, log } of unshown.splice(0, unshown.indexOf(update) + 1)) {
        entries = entries.slice(0, logFrom).concat(log);
      }
      const sorted = [...update.notes].sort((a, b) => a.after - b.after);
      if (JSON.stringify(sorted) !== JSON.stringify(notes)) notes = sorted;
      draw();
    },
    open() {
      opened = createLogList(state);
      const { classList } = document.body;
      const details = el("input", { type: "checkbox", role: "switch", name: "details", checked: classList.contains("detailed-log") });
      details.addEventListener("change", () => {
        classList.toggle("detailed-log", details.checked);
        side.follow();
        opened?.follow();
      });
      openDialog("log", say("Log"), [opened.list], [labelled(say("Show where every card went"), details)])
        .addEventListener("close", () => { opened = null; });
      opened.list.focus();
      draw();
    },
  };
}
