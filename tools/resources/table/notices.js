/**
 * What interrupts a game: the curtain while a device is handed over, another player's proposal, a
 * lost connection, a replay under changed rules, and a failure.
 * @module
 */
import { closeDialogs, textButton, toast } from "./dialogs.js";
import { byId, el, fill } from "./dom.js";
import { icon } from "./icons.js";
import { nameOfSeat } from "./panel_state.js";
import { say, sayList } from "./words.js";

/** @import { Panel, PanelState } from "./panel_state.js" */
/** @import { Proposal, TableInfo, Update } from "./protocol.js" */

/** @param {boolean} covered */
function concealPage(covered) {
  document.body.classList.toggle("covered", covered);
  const table = byId("table");
  table.inert = covered;
  table.ariaHidden = covered ? "true" : null;
}

/**
 * Hides the whole page behind a screen that Escape does not close.
 * @param {string} name Its `data-dialog`.
 * @param {import("./icons.js").IconName} picture
 * @param {string} title
 * @param {string} text
 * @param {HTMLButtonElement} button
 * @returns {() => void} Takes it away.
 */
function coverPage(name, picture, title, text, button) {
  closeDialogs();
  // The focus is not on the button, lest the key that made the last move press it too.
  const cover = el("dialog", { "class": "cover", "data-dialog": name, "aria-label": title },
    el("div", { tabindex: -1, autofocus: true }, icon(picture), el("h2", { text: title }), el("p", { text }), button));
  cover.addEventListener("cancel", event => event.preventDefault());
  cover.addEventListener("close", () => { if (cover.isConnected) cover.showModal(); });
  byId("panels").append(cover);
  cover.showModal();
  concealPage(true);
  return () => {
    concealPage(false);
    cover.close();
    cover.remove();
  };
}

/** @param {string} message */
export function showFailure(message) {
  coverPage("failure", "warning", say("The game cannot go on"), message,
    textButton(say("Reload"), () => location.reload(), { primary: true }));
}

/**
 * @param {PanelState} state
 * @returns {Panel}
 */
export function createCurtain(state) {
  /** @type {{seat: number, lift: () => void} | null} */
  let curtain = null;

  /** @param {number | null} seat */
  function drawFor(seat) {
    if (seat === (curtain?.seat ?? null)) return;
    curtain?.lift();
    curtain = null;
    if (seat === null) return;
    const name = nameOfSeat(state, seat);
    const ready = textButton(say("I am {}", name), () => {
      ready.disabled = true;
      state.connection.send({ type: "ready" });
    }, { primary: true });
    const lift = coverPage("hand-over", "handOver", say("Pass the device to {}", name), say("Everyone else, look away."), ready);
    curtain = { seat, lift };
  }

  return {
    // After a reload nobody knows who holds the device, so the table must not show even briefly.
    begin() {
      if (state.latest.handOver === null) return;
      drawFor(null);
      drawFor(state.latest.handOver);
    },
    shown: update => drawFor(update.handOver),
  };
}

/**
 * @param {PanelState} state
 * @param {Proposal} proposal
 */
function proposalContent(state, { id, kind, seat, awaited }) {
  const { viewer } = state.latest;
  /** @param {boolean} yes */
  const answer = yes => () => state.connection.send({ type: "agree", proposal: id, yes });
  const name = nameOfSeat(state, seat);
  const wish = kind === "undo"
    ? say("{} would like to take back their last move, and all that followed.", name)
    : say("{} would like to start a new game.", name);
  if (viewer !== null && awaited.includes(viewer)) {
    return [el("p", { text: wish }), el("div", { class: "button-row" },
      textButton(say("Decline"), answer(false)), textButton(say("Agree"), answer(true), { primary: true }))];
  }
  const waiting = say("Waiting for {} to agree.", sayList(awaited.map(other => nameOfSeat(state, other))));
  return seat === viewer
    ? [el("p", { text: waiting }), textButton(say("Cancel"), answer(false))]
    : [el("p", { text: `${wish} ${waiting}` })];
}

/**
 * @param {PanelState} state
 * @returns {Panel}
 */
export function createBanners(state) {
  const offline = el("div", { class: "banner offline", role: "alert" });
  const proposed = el("div", { class: "banner proposal", role: "alert" });
  const changed = el("div", { class: "banner changed", role: "alert" });
  byId("panels").append(el("div", { class: "banners" }, offline, proposed, changed));
  let drawn = "null";

  /** @param {Update} update */
  function showProposal({ proposal, events }) {
    if (JSON.stringify(proposal) === drawn) return;
    drawn = JSON.stringify(proposal);
    fill(proposed, ...(proposal ? proposalContent(state, proposal) : []));
    // One that all agree to ends in a jump.
    if (!proposal && events) toast(say("Not everyone agreed, so the game goes on."));
  }

  /** @param {TableInfo} table */
  function warnOfChanges({ rulesChanged, movesLeftOut }) {
    if (!rulesChanged && movesLeftOut === 0) return;
    const warning = [
      rulesChanged ? say("The rules or cards have changed since this game was played.") : "",
      movesLeftOut > 0 ? say("The replay stops early. Moves that no longer fit: {}.", movesLeftOut) : ""];
    fill(changed, icon("warning"), el("p", { text: warning.join(" ").trim() }),
      textButton(say("Close"), () => fill(changed)));
  }

  return {
    begin: () => warnOfChanges(state.info),
    received(message) {
      if (message.type === "update") showProposal(message);
      if (state.online) fill(offline);
      else fill(offline, icon("warning"), el("p", { text: say("The connection is lost. Trying again…") }));
    },
  };
}
