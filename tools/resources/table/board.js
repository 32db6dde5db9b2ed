/**
 * Draws the table: the seats, the zones and the cards of a scene, where the layout puts them.
 * @module
 */
import { el } from "./dom.js";
import { say } from "./words.js";
import { badgeNodes } from "./badges.js";
import { CardLayer, GLIDE_TIME } from "./cards.js";
import { fitLayout } from "./layout.js";
import { copyScene } from "./scene.js";
import { keepPositions, pileDepth, spreadZone } from "./spread.js";

/** @typedef {import("./protocol.js").Update} Update */
/** @typedef {import("./flow.js").Box} Box */
/** @typedef {import("./flow.js").Spot} Spot */

/** @param {HTMLElement} node @param {Box} box */
export function setBox(node, { x, y, width, height }) {
  const [left, top, wide, high] = [x, y, width, height].map((length) => `${Math.round(length)}px`);
  Object.assign(node.style, { left, top, width: wide, height: high });
}

/** @param {number} seat */
export function seatHue(seat) {
  return String((205 + seat * 137) % 360);
}

/** @param {import("./protocol.js").SeatState} seat */
function initialOf({ name }) {
  return /\d{1,2}$/.exec(name)?.[0] ?? [...name][0] ?? "";
}

/**
 * Where a name is cut short, the number that ends it still shows.
 * @param {import("./protocol.js").SeatState} seat
 */
function nameNode({ name }) {
  const number = / ?\d{1,2}$/.exec(name)?.[0] ?? "";
  const words = name.slice(0, name.length - number.length);
  return el("b", {}, el("span", { class: "words", text: words }), el("span", { class: "number", text: number }));
}

/**
 * What there is to say of a seat besides its name and its state.
 * @param {import("./protocol.js").SeatState} seat
 * @param {boolean} own
 */
export function seatDetails(seat, own) {
  return [
    own && say("you"),
    !seat.present && !seat.bot && !own && say("away"),
    seat.team !== null && say("team {}", seat.team + 1),
    seat.faction,
    seat.bot?.split(":")[0],
  ].filter(Boolean).join(" · ");
}

export class Board {
  /**
   * @param {HTMLElement} felt
   * @param {import("./protocol.js").TableInfo} info
   * @param {import("./cards.js").Faces} faces
   * @param {import("./plan.js").Planner} planner
   */
  constructor(felt, info, faces, planner) {
    this.felt = felt;
    this.info = info;
    this.faces = faces;
    this.planner = planner;
    this.stage = el("div", { class: "stage" });
    this.cards = new CardLayer(this.stage, faces, planner);
    /** @type {Update | null} That whose seats and state are shown. */
    this.update = null;
    /** @type {import("./scene.js").Scene} */
    this.scene = [];
    /** @type {import("./layout.js").Layout | null} */
    this.layout = null;
    this.planned = "";
    this.landing = 0;
    /** @type {Map<number, import("./spread.js").Spread & {spot: Spot}>} By zone. */
    this.spreads = new Map();
    /** @type {string[]} The slots for which rows have made room, as targets. */
    this.opened = [];
    /** @type {Map<number, Array<number | null>>} By zone. */
    this.positions = new Map();
    /** @type {Map<number, number>} Who last played each card out of their own zones. */
    this.players = new Map();
    this.state = el("div", { class: "game-state" });
    this.labels = el("div", { "aria-hidden": "true" });
    this.seats = info.setup.seats.map((_, seat) => {
      const plate = el("div", { class: "plate", "data-seat": String(seat), role: "button", tabindex: "0" });
      const panel = el("div", { class: "seat" }, plate);
      panel.style.setProperty("--hue", seatHue(seat));
      return { panel, plate };
    });
    this.zones = info.zones.map((zone, index) => {
      const count = el("span", { class: "count" });
      const copy = el("span", { class: "copy", text: /^\d*$/.test(zone.copy ?? "") ? "" : String(zone.copy) });
      const node = el("div", { class: "zone", "data-zone": String(index), role: "button", tabindex: "0" }, copy, count);
      return { node, count };
    });
    this.stage.append(...this.seats.map(({ panel }) => panel), this.state, this.labels);
    felt.replaceChildren(this.stage);
  }

  /** @param {number} index */
  zoneName(index) {
    const { owner, label, copy } = this.info.zones[index];
    const name = copy === null ? label : `${label} ${copy}`;
    return owner === null || !this.update ? name : `${this.update.seats[owner].name}: ${name}`;
  }

  /**
   * Remembers who played the cards that go to the middle, to say so on those that lie in a row.
   * @param {Update} update
   */
  notePlayers({ events }) {
    if (!events) this.players.clear();
    for (const event of events ?? []) {
      if (event.kind === "shuffle") event.cards.forEach(({ key }) => this.players.delete(key));
      if (event.kind !== "move" || event.from === null || event.to === null) continue;
      const { owner } = this.info.zones[event.from];
      if (owner !== null && this.info.zones[event.to].owner === null) this.players.set(event.card.key, owner);
    }
  }

  /**
   * Makes room for what an update will bring.
   * @param {Update} update
   */
  arrange(update) {
    this.planner.observe(update);
    const plan = this.planner.plan(update);
    const { offsetWidth: width, offsetHeight: height } = this.felt;
    const planned = JSON.stringify([plan, width, height]);
    if (planned === this.planned) return;
    this.planned = planned;
    const layout = (this.layout = fitLayout(plan, width, height, this.layout));
    this.felt.classList.toggle("scrolls", layout.height > height || layout.width > width);
    Object.assign(this.stage.style, { width: `${layout.width}px`, height: `${layout.height}px` });
    layout.seats.forEach(({ panel, plate, tucked }, seat) => {
      setBox(this.seats[seat].panel, panel);
      setBox(this.seats[seat].plate, plate);
      this.seats[seat].plate.classList.toggle("narrow", plate.width < 124);
      this.seats[seat].plate.classList.toggle("tucked", tucked);
    });
    if (layout.state) setBox(this.state, layout.state);
    this.labels.replaceChildren();
    for (const spot of layout.spots) {
      this.stage.append(...spot.item.zones.map((zone) => this.zones[zone].node).filter((node) => !node.isConnected));
      if (!spot.item.label || (spot.item.shape === "column" && spot.item.zones.length > 1)) continue;
      const label = el("div", { class: spot.unit < 56 ? "label small" : "label", text: spot.item.label });
      setBox(label, { x: spot.x - 3, y: spot.y + spot.height + 1, width: spot.width + 6, height: 15 });
      this.labels.append(label);
    }
  }

  /** @param {Update} update @param {boolean} animated */
  show(update, animated) {
    const before = animated ? this.update : null;
    this.update = update;
    this.scene = copyScene(update.zones);
    this.arrange(update);
    this.state.replaceChildren(...badgeNodes(update.state));
    update.seats.forEach((seat, index) => {
      const { panel, plate } = this.seats[index];
      const own = index === update.viewer;
      const name = el("span", { class: "name" }, nameNode(seat), el("small", { text: seatDetails(seat, own) }));
      const who = el("span", { class: "who" }, el("span", { class: "avatar", text: initialOf(seat), "aria-hidden": "true" }), name);
      if (seat.score !== null) {
        const changed = before && before.seats[index].score !== seat.score;
        who.append(el("span", { class: changed ? "score changed" : "score", text: String(seat.score), title: say("Score") }));
      }
      plate.replaceChildren(who, ...badgeNodes(seat.state));
      panel.classList.toggle("absent", !seat.present && !seat.bot && !own);
      panel.classList.toggle("winner", Boolean(update.result?.winners.includes(index)));
    });
    this.setActor(update.actor);
    this.stage.classList.toggle("handed-over", update.handOver !== null);
    this.draw(animated);
  }

  /** @param {number | null} actor */
  setActor(actor) {
    this.seats.forEach(({ panel }, seat) => panel.classList.toggle("acting", seat === actor));
  }

  /** Draws it again for a screen of another size. */
  refit() {
    if (!this.update) return;
    this.arrange(this.update);
    this.draw(false);
  }

  /**
   * People tell face-down cards in the middle apart by where they lie, so these do not close up.
   * @param {number} zone @param {Spot} spot
   */
  positionsIn(zone, { item }) {
    const { owner, see } = this.info.zones[zone];
    if (item.shape !== "display" || owner !== null || see !== "none") return undefined;
    this.positions.set(zone, keepPositions(this.positions.get(zone) ?? [], this.scene[zone].cards));
    return this.positions.get(zone);
  }

  /** A game opens with its cards dealt, so they only seem to come from the pile. */
  dealOut() {
    const pile = [...this.spreads].find(([zone, { spot }]) => spot.item.shape === "pile" && this.info.zones[zone].owner === null);
    const { x, y, width, height } = pile?.[1].extent ?? { x: 0, y: 0, width: this.felt.offsetWidth, height: this.felt.offsetHeight };
    this.cards.glideFrom(x + width / 2, y + height / 2);
  }

  /** Keys mean nothing across a jump. */
  forgetCards() {
    this.cards.draw([], false);
    this.positions.clear();
  }

  /**
   * A shared row that has never held more than a card from each seat.
   * @param {number} index @param {Spot} spot
   */
  isTrick(index, { item }) {
    const zone = this.info.zones[index];
    const open = zone.owner === null && zone.see === "all";
    return open && item.shape === "row" && !item.minor && this.planner.usageOf(zone).most <= this.seats.length;
  }

  /** @param {boolean} animated */
  draw(animated) {
    if (!this.layout) return;
    if (!animated) this.stage.classList.add("still");
    /** @type {import("./spread.js").Place[]} */
    const places = [];
    for (const spot of this.layout.spots) {
      spot.item.zones.forEach((zone, copy) => {
        const [start, end] = ["start", "end"].map((side) => this.opened.includes(`slot:${zone}:${side}`));
        const spread = { ...spreadZone(spot, copy, this.scene, { start, end }, this.positionsIn(zone, spot)), spot };
        this.spreads.set(zone, spread);
        if (spot.item.beneath[copy] >= 0) this.spreads.set(spot.item.beneath[copy], spread);
        places.push(...spread.places);
        for (const place of this.isTrick(zone, spot) ? spread.places : []) {
          const seat = this.players.get(place.card.key);
          if (seat !== undefined && this.update) place.player = { initial: initialOf(this.update.seats[seat]), hue: seatHue(seat) };
        }
        this.drawZone(zone, spread);
      });
    }
    this.cards.draw(places, animated);
    clearTimeout(this.landing);
    if (animated) {
      // Cards fly above all others, and take their place among them when they have landed.
      this.landing = window.setTimeout(() => this.cards.draw(places, true), GLIDE_TIME + 10);
    } else {
      this.stage.getBoundingClientRect();
      this.stage.classList.remove("still");
    }
  }

  /** @param {number} zone @param {import("./spread.js").Spread & {spot: Spot}} spread */
  drawZone(zone, { spot, extent, places }) {
    const { node, count } = this.zones[zone];
    const { shape, card } = spot.item;
    const held = this.scene[zone].count;
    const top = this.scene[zone].cards.at(-1);
    const counted = ["pile", "heap", "backs"].includes(shape) ? held > 1 : places.some((place) => place.exposed < 9);
    const outline = (top && this.faces.infoOf(top)?.shape) ?? "rectangle";
    setBox(node, extent);
    node.dataset.shape = shape;
    node.classList.toggle("tray", shape === "display" && spot.across < spot.item.capacity && held < spot.item.capacity);
    node.classList.toggle("small", spot.unit < 46);
    node.dataset.outline = outline;
    node.classList.toggle("empty", places.length === 0 && held === 0);
    node.style.setProperty("--depth", `${pileDepth(held, spot.unit)}px`);
    node.style.setProperty("--width", `${Math.round(card.width * spot.unit)}px`);
    node.setAttribute("aria-label", `${this.zoneName(zone)} (${held})`);
    count.textContent = counted && shape !== "column" ? String(held) : "";
  }

  /**
   * Starts a card from the zone that it leaves, if it was not in sight there.
   * @param {import("./protocol.js").SeenCard} card
   * @param {number} zone
   */
  enter(card, zone) {
    const spread = this.spreads.get(zone);
    if (!spread) return;
    const { extent, spot } = spread;
    const open = this.info.zones[zone].see === "all";
    this.cards.enter({
      card: open ? card : { key: card.key, back: card.card ?? card.recalled ?? card.back },
      zone,
      x: extent.x + extent.width / 2,
      y: extent.y + extent.height / 2,
      unit: spot.unit,
      size: spot.item.card,
      angle: 0,
      exposed: 0,
      covered: false,
    });
  }
}
