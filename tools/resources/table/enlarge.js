/**
 * A closer look: at one card, at all the cards of a zone, or at a seat.
 * @module
 */
import { el } from "./dom.js";
import { say } from "./words.js";
import { seatDetails } from "./board.js";
import { badgeTexts } from "./badges.js";

/** @typedef {import("./protocol.js").SeenCard} SeenCard */
/** @typedef {import("./cards.js").Faces} Faces */

/** @param {Faces} faces @param {SeenCard} card @param {boolean} large */
function framed(faces, card, large) {
  const { width, height } = faces.infoOf(card) ?? { width: 63, height: 88 };
  const frame = el("div", { class: "frame" }, faces.make(card, large));
  frame.style.setProperty("--ratio", String(width / height));
  return frame;
}

/** @param {string[]} texts */
function badges(texts) {
  return el("p", {}, ...texts.map((text) => el("span", { class: "badge", text })));
}

/** @param {Faces} faces @param {SeenCard} card */
function described(faces, card) {
  const known = card.card ?? card.recalled;
  const info = known === undefined ? null : faces.cards[known];
  const name = info && card.card === undefined ? say("Face down: {}", info.name) : faces.nameOf(card);
  const words = [el("h2", { text: name }), el("p", { text: info?.facts ?? card.facts ?? "" }), badges(badgeTexts(card.state))];
  return el("figure", { class: "described" }, framed(faces, card, true), el("figcaption", {}, ...words));
}

export class Enlarger {
  constructor() {
    this.dialog = el("dialog", { id: "closer" });
    this.preview = el("div", { id: "preview", "aria-hidden": "true" });
    this.pressed = false;
    // The finger that opened it with a long press must not also close it when it lifts.
    this.dialog.addEventListener("pointerdown", () => (this.pressed = true));
    this.dialog.addEventListener("click", ({ target }) => {
      if (this.pressed && target instanceof Element && !target.closest("button")) this.close();
    });
    this.dialog.addEventListener("contextmenu", (event) => event.preventDefault());
  }

  close() {
    this.dialog.close();
    this.dialog.replaceChildren();
    this.preview.replaceChildren();
  }

  /** @param {string} name @param {HTMLElement} content @param {() => void} leave */
  open(name, content, leave = () => this.close()) {
    const button = el("button", { type: "button", class: "leave", "aria-label": say("Put back"), text: "×" });
    button.addEventListener("click", leave);
    this.pressed = false;
    this.preview.replaceChildren();
    this.dialog.setAttribute("aria-label", name);
    this.dialog.replaceChildren(button, content);
    if (!this.dialog.open) this.dialog.showModal();
    button.focus();
  }

  /** @param {Faces} faces @param {SeenCard} card @param {() => void} [leave] */
  card(faces, card, leave) {
    this.open(faces.nameOf(card), described(faces, card), leave);
  }

  /** @param {Faces} faces @param {SeenCard | null} card */
  hover(faces, card) {
    this.preview.replaceChildren(...(card ? [described(faces, card)] : []));
  }

  /**
   * @param {import("./board.js").Board} board
   * @param {number} zone
   * @param {(card: SeenCard) => (() => void) | null} picker What touching a card does, if it is lit.
   */
  zone(board, zone, picker) {
    const { faces } = board;
    const { count, cards } = board.scene[zone];
    if (cards.length === 1 && !picker(cards[0])) {
      this.card(faces, cards[0]);
      return;
    }
    const buttons = cards.map((card) => {
      const pick = picker(card);
      const frame = framed(faces, card, false);
      frame.querySelector("img")?.setAttribute("loading", "lazy");
      const button = el("button", { type: "button", "aria-label": faces.nameOf(card), "data-key": String(card.key) }, frame);
      button.toggleAttribute("data-lit", Boolean(pick));
      button.addEventListener("click", () => {
        if (!pick) return this.card(faces, card, () => this.zone(board, zone, picker));
        this.close();
        return pick();
      });
      return button;
    });
    const title = `${board.zoneName(zone)} (${count})`;
    this.open(title, el("div", { class: "spread" }, el("h2", { text: title }), el("div", {}, ...buttons)));
  }

  /** @param {import("./protocol.js").SeatState} seat @param {boolean} own */
  seat(seat, own) {
    const score = seat.score === null ? [] : [`${say("Score")} ${seat.score}`];
    const state = badges([...score, ...badgeTexts(seat.state)]);
    const words = [el("h2", { text: seat.name }), el("p", { text: seatDetails(seat, own) }), state];
    this.open(seat.name, el("figure", { class: "described" }, el("figcaption", {}, ...words)));
  }
}
