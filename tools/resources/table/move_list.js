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

export class MoveList {
  /**
   * @param {(move: number) => void} play
   * @param {(move: number | null) => void} preview
   */
  constructor(play, preview) {
    this.node = el("div", { id: "moves", role: "group", tabindex: "-1" });
    /** @type {HTMLElement[]} */
    this.buttons = [];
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
   */
  set(question) {
    const active = document.activeElement;
    const byKeyboard = this.node.contains(active) && active?.matches(":focus-visible");
    if (byKeyboard) this.node.focus({ preventScroll: true });
    const fragment = document.createDocumentFragment();
    this.buttons = (question?.moves ?? []).map((move, index) => {
      const plain = move.picks.every((pick) => "value" in pick) && !(move.picks.length && move.mentions);
      const button = el("button", { type: "button", class: plain ? "plain" : "", "data-move": String(index + 1), text: move.text });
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
    for (const move of moves) this.buttons[move]?.classList.add(reason);
    if (moves.length) this.node.scrollTo(0, 0);
  }
}
