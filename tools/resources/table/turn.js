/**
 * The viewer's answer to a question: it offers the moves on the board and in the list, follows the
 * selection, and sends the one that is made.
 * @module
 */
import { say } from "./words.js";
import { Habits } from "./habits.js";
import { subjectsOf } from "./lights.js";
import { Picking, edgeOf } from "./picking.js";
import { indexScene } from "./scene.js";

/** @typedef {import("./picking.js").Target} Target */
/** @typedef {import("./protocol.js").Update} Update */

/**
 * The parts of the page that outlast a game.
 * @typedef {object} Page
 * @property {import("./protocol.js").Connection} connection
 * @property {import("./move_list.js").MoveList} list
 * @property {import("./prompt.js").Prompt} prompt
 * @property {import("./enlarge.js").Enlarger} enlarger
 */

/** In pixels: a finger may miss a card of which less than this shows. */
const FINGER = 44;
const MOST_CHIPS = 40;
const MOST_SPARE_CHIPS = 4;

/**
 * A question that is only the name of a choice does not say that the viewer is meant.
 * @param {string} text
 */
function askingText(text) {
  if (text === "" || text === "turn") return say("Your turn");
  return /^\p{Ll}/u.test(text) ? `${say("Your turn")}: ${text}` : text;
}

export class Turn {
  /**
   * @param {Page} page
   * @param {import("./lights.js").Lights} lights
   * @param {import("./pacing.js").Pacer} pacer
   */
  constructor(page, lights, pacer) {
    this.page = page;
    this.board = lights.board;
    this.lights = lights;
    this.pacer = pacer;
    this.habits = new Habits(this.board.info.zones);
    /** @type {Update | null} */
    this.latest = null;
    /** @type {Picking | null} While the board shows the position that is asked about. */
    this.picking = null;
    /** @type {number | null} */
    this.hinted = null;
    this.sent = false;
  }

  get question() {
    return this.sent ? null : (this.latest?.question ?? null);
  }

  /** @param {Update} update */
  receive(update) {
    const before = this.latest;
    this.latest = update;
    const same = update.events?.length === 0 && JSON.stringify(before?.question) === JSON.stringify(update.question);
    if (same && (before?.position === update.position || !this.sent)) return;
    this.reopen();
  }

  /** Those that the viewer will hold at the foot of the table, once it shows the latest position. */
  cardsInHand() {
    const { latest, board } = this;
    if (!latest || latest.viewer === null) return [];
    const foot = board.planner.groupAtFoot(latest, latest.viewer);
    const hand = board.info.zones.findIndex(({ group, owner }) => group === foot && owner === latest.viewer);
    return latest.zones[hand]?.cards ?? [];
  }

  /** Offers the latest question afresh. */
  reopen() {
    this.sent = false;
    this.picking = null;
    this.hinted = null;
    this.page.list.set(this.question, this.cardsInHand());
  }

  /** @param {number} move */
  play(move) {
    const chosen = this.question?.moves[move];
    if (!chosen || !this.latest) return;
    const { position, viewer } = this.latest;
    this.sent = true;
    this.picking = null;
    this.hinted = null;
    this.page.list.set(null);
    this.pacer.skip();
    this.refresh();
    const edge = edgeOf(chosen.picks);
    if (edge) this.lights.grab(edge, viewer ?? 0);
    else this.lights.mark("chosen", subjectsOf({ picks: chosen.picks }));
    this.page.connection.send({ type: "move", position, move });
  }

  /** @param {number} move */
  hint(move) {
    this.hinted = move;
    this.pacer.skip();
    this.cancel();
  }

  /** @param {number | null} number */
  preview(number) {
    const move = number !== null && this.picking ? this.question?.moves[number] : null;
    this.lights.mark("previewed", move ? subjectsOf(move) : []);
  }

  cancel() {
    if (this.picking) this.picking.touched = [];
    this.refresh();
  }

  /** Makes the lights and the prompt agree with the selection. */
  refresh() {
    const { board, lights, question } = this;
    const { list, prompt } = this.page;
    list.subdue(!this.pacer.idle);
    lights.mark("previewed", []);
    if (!question || !this.pacer.idle) {
      const shown = this.pacer.idle && !this.sent ? board.update : null;
      const actor = shown?.seats[shown.actor ?? -1];
      lights.light(new Set(), []);
      lights.mark("hinted", []);
      const text = shown?.result ? say("The game is over") : actor ? say("Waiting for {}", actor.name) : "";
      prompt.ask(text, false, Boolean(actor && shown?.simultaneous));
      prompt.offer([], "spare", false);
      return;
    }
    const shapeOf = (/** @type {number} */ zone) => board.spreads.get(zone)?.spot.item.shape;
    const surface = { zones: board.info.zones, scene: board.scene, shapeOf };
    const picking = (this.picking ??= new Picking(this.habits.complete(question.moves, board.scene), surface));
    const { open, next, whole } = picking.options();
    const selected = picking.touched.length > 0;
    const values = [...next].filter((target) => target.startsWith("value:"));
    const pending = picking.pending();
    const hinted = this.hinted === null || selected ? null : question.moves[this.hinted];
    lights.light(next, picking.touched);
    lights.mark("hinted", hinted ? subjectsOf(hinted) : []);
    list.promote("hinted", this.hinted === null ? [] : [this.hinted]);
    list.promote("matching", selected ? open.map((path) => path.move) : []);

    let text = askingText(question.text);
    if (pending !== null) text = say("Touch again: {}", question.moves[pending].text);
    else if (selected && next.size > values.length) text = say("Touch what is lit");
    else if ([...next][0]?.startsWith("edge:")) text = say("Touch a card at one of its edges");
    prompt.ask(text, true, !selected && Boolean(this.latest?.simultaneous));

    /** @param {number} move */
    const moveChip = (move) => ({ text: question.moves[move].text, strong: true, choose: () => this.play(move) });
    if (selected) {
      const valueChips = values.map((target) => ({ text: target.slice("value:".length), choose: () => this.touch(target, false) }));
      const chips = [...valueChips, ...whole.map(moveChip)].slice(0, MOST_CHIPS);
      // They float above one's own cards, which the choice is likely to be about.
      const hand = board.layout?.spots.find((spot) => spot.item.shape === "fan");
      prompt.raise(hand && board.layout ? board.layout.height - hand.y + 8 : board.felt.offsetHeight * 0.3);
      prompt.offer(chips, next.size > values.length || chips.length === 1 ? "beside" : "alone", true);
    } else {
      const plain = list.buttons.flatMap((button, move) => (button.classList.contains("plain") && !button.hidden ? move : []));
      prompt.offer(plain.length > MOST_SPARE_CHIPS ? [] : plain.map(moveChip), "spare", false);
    }
  }

  /** @param {Target} target @param {boolean} unsure */
  touch(target, unsure) {
    if (!this.picking?.accepts(target)) return;
    const move = this.picking.touch(target, unsure);
    if (move === null) this.refresh();
    else this.play(move);
  }

  /** @param {Target[]} targets */
  cardAt(targets) {
    const key = targets.find((target) => target.startsWith("card:"))?.slice("card:".length);
    return indexScene(this.board.scene).get(Number(key));
  }

  /** @param {Target[]} targets */
  zoneAt(targets) {
    const zone = targets.find((target) => target.startsWith("zone:"))?.slice("zone:".length);
    return this.cardAt(targets)?.zone ?? (zone === undefined ? undefined : Number(zone));
  }

  /**
   * A touch on a card also counts for its zone, and one on a zone for its owner.
   * @param {Target[]} targets
   */
  widen(targets) {
    const zone = this.zoneAt(targets);
    return zone === undefined ? targets : [...targets, `zone:${zone}`, `seat:${this.board.info.zones[zone].owner}`];
  }

  /** @param {Target[]} targets @param {boolean} byFinger */
  tap(targets, byFinger) {
    const { picking } = this;
    const zone = this.zoneAt(targets);
    const next = picking?.options().next ?? new Set();
    const wider = this.widen(targets);
    const own = targets.find((each) => next.has(each) || picking?.touched.includes(each));
    const target = own ?? wider.find((each) => next.has(each)) ?? wider.find((each) => picking?.accepts(each));
    if (zone !== undefined && !own && this.lights.buriedIn(zone, next)) {
      this.spread(zone);
    } else if (target) {
      const place = this.board.cards.sprites.get(this.cardAt([target])?.card.key ?? NaN)?.place;
      this.touch(target, byFinger && place !== undefined && place.exposed < FINGER);
    } else if (picking?.touched.length) {
      this.cancel();
    } else if (!targets.length) {
      this.pacer.skip();
    } else if (zone !== undefined && ["heap", "backs"].includes(this.board.spreads.get(zone)?.spot.item.shape ?? "")) {
      this.spread(zone);
    } else {
      this.inspect(targets);
    }
  }

  /** @param {number} zone */
  spread(zone) {
    if (!this.board.scene[zone].count) return;
    const next = this.picking?.options().next;
    this.page.enlarger.zone(this.board, zone, ({ key }) =>
      next?.has(`card:${key}`) ? () => this.touch(`card:${key}`, false) : null,
    );
  }

  /** @param {Target[]} targets */
  inspect(targets) {
    const { update, faces, cards } = this.board;
    const card = this.cardAt(targets)?.card;
    const zone = this.zoneAt(targets);
    const seat = Number(targets.find((target) => target.startsWith("seat:"))?.slice("seat:".length));
    if (card && Number(cards.sprites.get(card.key)?.place.exposed) >= 12) this.page.enlarger.card(faces, card);
    else if (zone !== undefined) this.spread(zone);
    else if (update?.seats[seat]) this.page.enlarger.seat(update.seats[seat], seat === update.viewer);
  }

  /** @param {Target[]} targets */
  hover(targets) {
    const card = this.cardAt(targets)?.card;
    const telling = card && (card.card ?? card.recalled ?? card.hinted) !== undefined;
    this.page.enlarger.hover(this.board.faces, telling ? card : null);
  }

  /**
   * Starts a drag by selecting the card.
   * @param {Target[]} targets
   * @returns {HTMLElement[]} It, and in a column those that lie on it.
   */
  lift(targets) {
    const found = this.cardAt(targets);
    const target = `card:${found?.card.key}`;
    if (!found || !this.picking?.options([target]).open.some((path) => !path.subset)) return [];
    this.picking.touched = [target];
    this.refresh();
    const { cards } = this.board.scene[found.zone];
    const column = this.board.spreads.get(found.zone)?.spot.item.shape === "column";
    const carried = column ? cards.slice(cards.indexOf(found.card)) : [found.card];
    return carried.flatMap((card) => this.lights.nodeOf(`card:${card.key}`) ?? []);
  }

  /** @param {Target[]} targets @param {boolean} upwards */
  drop(targets, upwards) {
    if (!this.picking) return;
    const { next, open } = this.picking.options();
    const target = this.widen(targets).find((each) => next.has(each));
    if (target) this.touch(target, false);
    else if (upwards && open.length === 1 && open[0].quick) this.play(open[0].move);
  }
}
