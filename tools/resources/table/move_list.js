/**
 * Every legal move as a button, for keyboards, screen readers and moves that touch nothing.
 * @module
 */
import { el } from "./dom.js";

/** @param {Event} event */
function moveAt({ target }) {
  const button = target instanceof Element ? target.closest("[data-move]") : null;
  return button instanceof HTMLElement ? Number(button.dataset.move) - 1 : null;
}

/**
 * For each move, the first that differs from it only in which copy of a card it takes from the hand.
 * A hand is drawn sorted, so its copies have no places to tell them apart, as those on the table do.
 * @param {import("./protocol.js").Move[]} moves
 * @param {import("./protocol.js").SeenCard[]} hand
 */
function firstAlike(moves, hand) {
  const sorted = hand.every(({ card }) => card !== undefined) ? hand : [];
  const looks = new Map(sorted.map(({ key, ...look }) => [key, look]));
  /** @type {Map<string, number>} */
  const firsts = new Map();
  return moves.map((move, index) => {
    /** @type {number[]} */
    const keys = [];
    /** @param {number} key One copy named twice is not two copies. */
    const describe = (key) => {
      keys.push(key);
      return looks.has(key) ? [keys.indexOf(key), looks.get(key)] : key;
    };
    const picks = move.picks.map((pick) => ("card" in pick ? describe(pick.card) : "cards" in pick ? pick.cards.map(describe) : pick));
    const description = JSON.stringify({ ...move, picks, mentions: move.mentions?.map(describe) });
    const first = firsts.get(description) ?? index;
    firsts.set(description, first);
    return first;
  });
}

export class MoveList {
  /**
   * @param {(move: number) => void} play
   * @param {(move: number | null) => void} preview
   */
  constructor(play, preview) {
    this.node = el("div", { id: "moves", role: "group", tabindex: "-1" });
    /** @type {HTMLElement[]} */
    this.buttons = [];
    /** @type {number[]} For each move, that whose button stands for it. */
    this.shown = [];
    this.node.addEventListener("click", (event) => {
      const move = moveAt(event);
      if (move !== null) play(move);
    });
    this.node.addEventListener("pointermove", (event) => event.pointerType === "mouse" && preview(moveAt(event)));
    this.node.addEventListener("focusin", (event) => preview(moveAt(event)));
    for (const type of ["pointerleave", "focusout"]) this.node.addEventListener(type, () => preview(null));
  }

  /**
   * The list keeps the keyboard's focus while it is empty, and hands it to its next first button.
   * @param {import("./protocol.js").Question | null} question
   * @param {import("./protocol.js").SeenCard[]} hand The viewer's.
   */
  set(question, hand = []) {
    const active = document.activeElement;
    const byKeyboard = this.node.contains(active) && active?.matches(":focus-visible");
    if (byKeyboard) this.node.focus({ preventScroll: true });
    const fragment = document.createDocumentFragment();
    this.shown = firstAlike(question?.moves ?? [], hand);
    this.buttons = (question?.moves ?? []).map((move, index) => {
      const plain = move.picks.every((pick) => "value" in pick) && !(move.picks.length && move.mentions);
      const button = el("button", { type: "button", class: plain ? "plain" : "", "data-move": String(index + 1), text: move.text });
      button.hidden = this.shown[index] !== index;
      return fragment.appendChild(button);
    });
    this.node.replaceChildren(fragment);
    this.node.setAttribute("aria-label", question?.text ?? "");
    this.node.classList.toggle("long", this.buttons.length > 200);
    this.node.scrollTo(0, 0);
    if (byKeyboard) this.buttons[0]?.focus({ preventScroll: true });
  }

  /** @param {boolean} waiting The board has yet to reach the position. */
  subdue(waiting) {
    this.node.classList.toggle("waiting", waiting);
  }

  /**
   * Brings these moves to the front.
   * @param {"matching" | "hinted"} reason
   * @param {number[]} moves
   */
  promote(reason, moves) {
    for (const button of this.node.querySelectorAll(`.${reason}`)) button.classList.remove(reason);
    for (const move of moves) this.buttons[this.shown[move]]?.classList.add(reason);
    if (moves.length) this.node.scrollTo(0, 0);
  }
}
