/**
 * Puts the page together, and hands each message of the table to the part that it concerns.
 * @module
 */
import { byId, el } from "./dom.js";
import { createPanels } from "./panels.js";
import { Board } from "./board.js";
import { Faces } from "./cards.js";
import { Enlarger } from "./enlarge.js";
import { watchGestures } from "./gestures.js";
import { Lights } from "./lights.js";
import { MoveList } from "./move_list.js";
import { Pacer } from "./pacing.js";
import { Planner } from "./plan.js";
import { Prompt } from "./prompt.js";
import { Turn } from "./turn.js";

/** @typedef {import("./protocol.js").TableInfo} TableInfo */

/** @param {TableInfo} info What decides how full its zones get. */
function gameOf({ name, zones, cards, setup }) {
  return JSON.stringify([name, zones, cards.length, setup.options, setup.factions]);
}

/** @param {import("./protocol.js").Connection} connection */
export function start(connection) {
  /** @type {Turn | null} */
  let turn = null;
  const felt = el("div", { id: "felt" });
  const list = new MoveList((move) => turn?.play(move), (move) => turn?.preview(move));
  const prompt = new Prompt(() => turn?.cancel());
  const enlarger = new Enlarger();
  const side = el("div", { id: "side" }, list.node, el("div", { id: "side-log" }), enlarger.preview);
  const table = byId("table");
  table.replaceChildren(side, prompt.node, felt, prompt.banner, enlarger.dialog);
  const panels = createPanels(connection, { skip: () => turn?.pacer.skip() });

  /** @param {TableInfo} info */
  function begin(info) {
    turn?.pacer.stop();
    const known = turn?.board.planner;
    const planner = known && gameOf(known.info) === gameOf(info) ? known : new Planner(info);
    const faces = new Faces(info.cards, (name, large) => connection.picture(name, large));
    const board = new Board(felt, info, faces, planner);
    const lights = new Lights(board);
    let told = -1;
    const pacer = new Pacer(board, lights, {
      moved({ move, seats, events, played }) {
        if (move && played !== told) prompt.tell(seats[move.seat].name, move.text);
        else if (!events && !move) prompt.tell("", "");
        told = played;
      },
      said: (text) => prompt.announce(text, felt),
      shown(update) {
        if (!update.events || update.handOver !== null) enlarger.close();
        if (update.handOver !== null) {
          prompt.forget();
          told = -1;
        }
        turn?.refresh();
        panels.shown(update);
      },
    });
    table.dataset.mode = info.mode;
    list.set(null);
    turn = new Turn({ connection, list, prompt, enlarger }, lights, pacer);
  }

  /** After a move that may not have arrived. */
  function askAgain() {
    if (!turn?.sent) return;
    turn.lights.grab(null);
    turn.reopen();
    turn.refresh();
  }

  connection.listen((message) => {
    panels.received(message);
    if (message.type === "table") {
      begin(message);
    } else if (message.type === "update" && turn) {
      turn.receive(message);
      turn.pacer.add(message);
      if (!turn.pacer.idle) turn.refresh();
    } else if (message.type === "hint") {
      if (message.position === turn?.latest?.position) turn.hint(message.move);
    } else if (message.type === "refused" || (message.type === "connection" && message.online)) {
      askAgain();
    } else if (message.type === "failure" && turn) {
      turn.sent = true;
      list.set(null);
      turn.refresh();
    }
  });

  watchGestures(felt, {
    tap: (targets, byFinger) => turn?.tap(targets, byFinger),
    inspect: (targets) => turn?.inspect(targets),
    hover: (targets) => turn?.hover(targets),
    lift: (targets) => turn?.lift(targets) ?? [],
    drop: (targets, upwards) => turn?.drop(targets, upwards),
  });
  new ResizeObserver(() => {
    turn?.board.refit();
    turn?.refresh();
  }).observe(felt, { box: "border-box" });
  document.addEventListener("visibilitychange", () => turn?.pacer.skip());
  document.addEventListener("keydown", ({ key }) => key === "Escape" && !enlarger.dialog.open && turn?.cancel());
}
