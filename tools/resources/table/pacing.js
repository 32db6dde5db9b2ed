/**
 * Shows updates one after another, each in beats that can be followed. The further it is behind,
 * the faster it goes.
 * @module
 */
import { FLIP_TIME, GLIDE_TIME } from "./cards.js";
import { subjectsOf } from "./lights.js";
import { edgeOf } from "./picking.js";
import { applyEvent } from "./scene.js";

/** @typedef {import("./protocol.js").Update} Update */
/** @typedef {import("./protocol.js").CardEvent} CardEvent */

/**
 * @typedef {object} Audience
 * @property {(update: Update) => void} moved Its move is about to be shown.
 * @property {(text: string) => void} said
 * @property {(update: Update) => void} shown
 */

/** In milliseconds. */
const TIMES = { thinking: 380, pointing: 420, reaching: 650, rest: 850, held: 1250, card: 110, deal: 1000, shuffle: 380 };
const LONGEST_UPDATE = 7000;
const MOST_EVENTS = 400;
const EASY_BACKLOG = 5;
const ENDING_BACKLOG = 1.5;
const MOST_BACKLOG = 30;
/** A game that has ended shows its result within this time, however far behind the board is. */
const LONGEST_ENDING = 4000;

export class Pacer {
  /**
   * @param {import("./board.js").Board} board
   * @param {import("./lights.js").Lights} lights
   * @param {Audience} audience
   */
  constructor(board, lights, audience) {
    this.board = board;
    this.lights = lights;
    this.audience = audience;
    /** @type {Update[]} The first is being shown. */
    this.queue = [];
    /** @type {Generator<number> | null} Its remaining beats. */
    this.beats = null;
    this.timer = 0;
    this.ending = 0;
    this.spent = 0;
    this.calm = matchMedia("(prefers-reduced-motion: reduce)");
  }

  get idle() {
    return this.queue.length === 0;
  }

  /** @param {Update} update */
  add(update) {
    const before = this.queue.at(-1);
    // Where people have no secrets, the next gets the table at once, but all should see the last move.
    const passed = this.board.info.mode === "local" && before?.played === update.played && before.viewer !== update.viewer;
    this.queue.push(update);
    this.board.notePlayers(update);
    if (update.result && !before?.result) this.ending = window.setTimeout(() => this.skip(), LONGEST_ENDING);
    if (!(update.events || passed) || document.hidden || this.queue.length > MOST_BACKLOG) this.skip();
    else if (this.queue.length === 1) this.advance();
  }

  stop() {
    clearTimeout(this.timer);
    clearTimeout(this.ending);
    this.beats = null;
    return this.queue.splice(0);
  }

  /** Goes straight to the latest update. */
  skip() {
    const updates = this.stop();
    const last = updates.at(-1);
    if (!last) return;
    this.lights.grab(null);
    this.lights.mark("played", []);
    this.lights.mark("shuffling", []);
    if (updates.some((update) => !update.events)) this.board.forgetCards();
    const opening = !this.board.update && last.played === 0 && this.board.info.mode !== "replay";
    this.board.show(last, false);
    if (opening && !this.calm.matches) this.board.dealOut();
    for (const update of updates) {
      this.audience.moved(update);
      this.audience.shown(update);
    }
  }

  advance() {
    while (this.queue.length) {
      const update = this.queue[0];
      if (!this.beats) {
        this.beats = this.beatsOf(update);
        this.spent = 0;
      }
      const beat = this.beats.next();
      if (!beat.done) {
        const easy = this.board.info.mode === "replay" ? 1 : this.queue.at(-1)?.result ? ENDING_BACKLOG : EASY_BACKLOG;
        const time = beat.value * Math.min(1, easy / this.queue.length);
        this.spent += time;
        this.timer = window.setTimeout(() => this.advance(), time);
        return;
      }
      this.beats = null;
      this.queue.shift();
      this.audience.shown(update);
    }
    clearTimeout(this.ending);
  }

  /** @param {Update} update @returns {Generator<number>} The pauses between them. */
  *beatsOf(update) {
    const { board, lights } = this;
    if (!update.events) {
      board.forgetCards();
      board.show(update, false);
      return;
    }
    const events = update.events.length > MOST_EVENTS ? [] : update.events;
    const move = update.played === board.update?.played ? null : update.move;
    const edge = move && edgeOf(move.picks);
    const watched = move && move.seat !== update.viewer && board.info.mode !== "replay";
    for (const event of events.slice(0, 24)) {
      if ("card" in event) board.faces.prepare(event.card);
    }
    if (move) board.setActor(move.seat);
    if (watched) yield TIMES.thinking;
    this.audience.moved(update);
    if (move) {
      lights.grab(edge, move.seat);
      if (watched && !edge) lights.mark("played", subjectsOf(move));
      if (edge) yield watched ? TIMES.reaching : TIMES.card;
      else if (watched && (!events.length || move.picks.length > 1)) yield TIMES.pointing;
    }
    board.arrange(update);
    yield* this.eventBeats(events, Boolean(edge));
    lights.grab(null);
    lights.mark("played", []);
    board.show(update, !this.calm.matches);
    if (watched || (events.length && (this.queue.length > 1 || update.result || update.handOver !== null))) {
      yield update.result ? TIMES.rest : GLIDE_TIME;
    }
  }

  /** @param {CardEvent[]} events @param {boolean} held @returns {Generator<number>} */
  *eventBeats(events, held) {
    const { board, lights } = this;
    const { zones } = board.info;
    const stagger = Math.min(TIMES.card, TIMES.deal / events.length);
    /** @type {Set<string>} The groups in which a face has come to light since the last rest. */
    const fresh = new Set();
    let owed = 0;
    for (const [index, event] of events.entries()) {
      if (this.spent > LONGEST_UPDATE) return;
      const next = events[index + 1];
      if (event.kind === "say") {
        this.audience.said(event.text);
        yield next ? Math.min(1800, 500 + 25 * event.text.length) : 0;
        // The end of a round deserves its own rest as well.
        if (next?.kind !== "gather") fresh.clear();
        continue;
      }
      const from = event.kind === "move" ? event.from : null;
      if (event.kind === "gather" ? fresh.size : from !== null && fresh.has(zones[from].group)) {
        fresh.clear();
        yield GLIDE_TIME + TIMES.rest;
      }
      if (event.kind === "move") {
        lights.grab(null);
        if (from !== null) board.enter(event.card, from);
      }
      if (event.kind === "shuffle") board.positions.delete(event.zone);
      applyEvent(board.scene, zones, event);
      // In a long deal, cards go a few at a time.
      owed += stagger;
      if (event.kind === "move" && next?.kind === "move" && owed < 35) {
        if (event.to !== null && zones[event.to].see === "all") fresh.add(zones[event.to].group);
        continue;
      }
      board.draw(!this.calm.matches);
      if (event.kind === "show") {
        const faceUp = event.card.card !== undefined;
        if (faceUp && next?.kind !== "show") yield FLIP_TIME + (held ? TIMES.held : TIMES.rest);
      } else if (event.kind === "move") {
        const to = event.to === null ? null : zones[event.to];
        if (to?.see === "all" && from !== null && to.group !== zones[from].group) fresh.add(to.group);
        const turns = next?.kind === "move" && next.from !== from && events.length < 8 && next.to !== event.to;
        if (next) yield turns || next.kind !== "move" ? GLIDE_TIME * 0.7 : owed;
      } else if (event.kind === "gather") {
        yield GLIDE_TIME;
      } else if (board.spreads.has(event.zone)) {
        lights.mark("shuffling", event.cards.map((card) => `card:${card.key}`));
        yield TIMES.shuffle;
        lights.mark("shuffling", []);
      }
      owed = 0;
    }
  }
}
