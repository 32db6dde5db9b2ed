/**
 * The controls of a replay: stepping through its moves, and whose knowledge is shown.
 * @module
 */
import { selectOf } from "./dialogs.js";
import { byId, el, fill } from "./dom.js";
import { iconButton } from "./icons.js";
import { noteElement } from "./log.js";
import { say } from "./words.js";

/** @import { IconName } from "./icons.js" */
/** @import { Panel, PanelState } from "./panel_state.js" */

const REPLAY_PAUSE_MILLISECONDS = 600;

/**
 * @param {PanelState} state
 * @returns {Panel}
 */
export function createReplay(state) {
  const slider = el("input", { type: "range", min: 0 });
  const marks = el("div", { class: "note-marks" });
  const counter = el("output");
  const steps = el("div", { class: "replay-steps" });
  const viewerPlace = el("div", { class: "replay-viewer" });
  const notes = el("ul", { "class": "replay-notes", "aria-live": "polite" });
  const controls = el("section", { class: "replay" },
    notes, el("div", { class: "replay-slider" }, el("div", {}, marks, slider), counter), steps, viewerPlace);
  byId("panels").append(controls);
  document.body.classList.add("replaying");

  // Only one `seek` is under way at a time, so that dragging the slider does not flood the table.
  let wanted = { at: 0, viewer: state.latest.viewer };
  /** @type {typeof wanted | null} */
  let sent = null;
  let playing = false;
  let timer = 0;
  let toggle = el("button");
  const length = () => state.latest.length ?? 0;

  function sendWanted() {
    const { played, viewer } = state.latest;
    if (sent || (wanted.at === played && wanted.viewer === viewer)) return;
    sent = wanted;
    state.connection.send({ type: "seek", ...wanted });
  }

  /** @param {number} at */
  function seek(at) {
    wanted = { ...wanted, at: Math.max(0, Math.min(length(), at)) };
    slider.value = String(wanted.at);
    sendWanted();
  }

  /** @param {number} at */
  function jump(at) {
    setPlaying(false);
    state.skip();
    seek(at);
  }

  /** @type {(name: IconName, label: string, press: () => void) => HTMLButtonElement} */
  function stepButton(name, label, press) {
    const button = iconButton(name, label, press);
    button.dataset.replay = name;
    return button;
  }

  function drawToggle() {
    const focused = document.activeElement === toggle;
    const next = playing
      ? stepButton("pause", say("Pause"), () => setPlaying(false))
      : stepButton("play", say("Play"), () => setPlaying(true));
    toggle.replaceWith(next);
    toggle = next;
    if (focused) toggle.focus();
  }

  /** @param {boolean} on */
  function setPlaying(on) {
    clearTimeout(timer);
    if (on === playing) return;
    playing = on && length() > 0;
    drawToggle();
    if (playing) seek(wanted.at === length() ? 0 : wanted.at + 1);
  }

  slider.addEventListener("input", () => jump(slider.valueAsNumber));
  document.addEventListener("keydown", event => {
    const to = { ArrowLeft: wanted.at - 1, ArrowRight: wanted.at + 1, Home: 0, End: length() }[event.key];
    const taken = event.target instanceof Element && event.target.closest("input, select, dialog:modal");
    if (to === undefined || taken || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    jump(to);
  });

  return {
    begin() {
      const { latest } = state;
      sent = null;
      wanted = { at: latest.played, viewer: latest.viewer };
      controls.ariaLabel = say("Replay");
      slider.ariaLabel = say("Move");
      slider.max = String(length());
      fill(steps,
        stepButton("first", say("First move"), () => jump(0)),
        stepButton("previous", say("Previous move"), () => jump(wanted.at - 1)),
        toggle,
        stepButton("next", say("Next move"), () => jump(wanted.at + 1)),
        stepButton("last", say("Last move"), () => jump(length())));
      drawToggle();
      const viewer = selectOf({ "name": "viewer", "aria-label": say("Whose view") }, [
        ["", say("All cards")],
        ...latest.seats.map(({ name }, seat) => /** @type {[string, string]} */ ([String(seat), say("As {}", name)])),
      ], String(latest.viewer ?? ""));
      viewer.addEventListener("change", () => {
        wanted = { ...wanted, viewer: viewer.value === "" ? null : Number(viewer.value) };
        sendWanted();
      });
      fill(viewerPlace, viewer);
      fill(marks, ...latest.notes.map(({ after }) => {
        const mark = el("span");
        mark.style.left = `${100 * Math.min(1, after / Math.max(1, length()))}%`;
        return mark;
      }));
    },
    received({ type }) {
      if (type !== "update" && type !== "refused") return;
      if (sent === wanted) wanted = { at: state.latest.played, viewer: state.latest.viewer };
      if (type === "refused") setPlaying(false);
      sent = null;
      seek(wanted.at);
    },
    shown(update) {
      counter.value = `${update.played} / ${length()}`;
      const here = update.notes.filter(({ after }) => Math.min(after, length()) === update.played);
      fill(notes, ...here.map(note => noteElement(state, note)));
      if (!playing || update !== state.latest) return;
      clearTimeout(timer);
      // A note is there to be read.
      if (update.played === length() || here.length > 0) setPlaying(false);
      else timer = setTimeout(() => seek(wanted.at + 1), REPLAY_PAUSE_MILLISECONDS);
    },
  };
}
