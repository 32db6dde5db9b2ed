/**
 * The words around the board: what has just happened, what is asked, the choices that are not on
 * the table, and the banner for what the rules say.
 * @module
 */
import { el } from "./dom.js";
import { addPhrases, say } from "./words.js";

/** @typedef {{text: string, choose: () => void, strong?: boolean}} Chip */

const BANNER_TIME = 2800;
const BANNER_STEP = 4;
/** For each pixel that a banner hides. */
const HIDING_COSTS = { ".name, .score": 30, ".badge, .label": 3, "[data-key]": 1, "[data-zone]": 0.5 };

addPhrases({
  "Face-down card": ["Carta de cara avall", "Carta boca abajo"],
  "Face down: {}": ["De cara avall: {}", "Boca abajo: {}"],
  "Put back": ["Torna-la al lloc", "Devolver"],
  Score: ["Punts", "Puntos"],
  you: ["tu", "tú"],
  away: ["absent", "ausente"],
  "team {}": ["equip {}", "equipo {}"],
  "Your turn": ["Et toca", "Te toca"],
  "Waiting for {}": ["Esperant {}", "Esperando a {}"],
  "All choose in secret, one after another": ["Tothom tria en secret, l'un rere l'altre", "Todos eligen en secreto, uno tras otro"],
  "Touch a card at one of its edges": ["Toca una carta per un costat", "Toca una carta por un lado"],
  "Touch what is lit": ["Toca el que s'il·lumina", "Toca lo que se ilumina"],
  "Touch again: {}": ["Torna-hi a tocar: {}", "Toca otra vez: {}"],
  "Clear the selection": ["Desfés la tria", "Deshacer la selección"],
  "The game is over": ["La partida s'ha acabat", "La partida ha terminado"],
});

/**
 * Puts it at the height at which it hides the least.
 * @param {HTMLElement} banner @param {HTMLElement} felt
 */
function placeBanner(banner, felt) {
  const { left, right, height } = banner.getBoundingClientRect();
  const room = felt.getBoundingClientRect();
  const things = Object.entries(HIDING_COSTS).flatMap(([selector, cost]) =>
    [...felt.querySelectorAll(selector)].map((node) => ({ box: node.getBoundingClientRect(), cost })),
  );
  let best = { top: room.top, cost: Infinity };
  for (let top = room.top + BANNER_STEP; top + height < room.bottom; top += BANNER_STEP) {
    // Other things being equal, it is nearest to the centre.
    let cost = Math.abs(top + height / 2 - (room.top + room.bottom) / 2);
    for (const { box, cost: each } of things) {
      const across = Math.min(right, box.right) - Math.max(left, box.left);
      const down = Math.min(top + height, box.bottom) - Math.max(top, box.top);
      cost += each * Math.max(0, across) * Math.max(0, down);
    }
    if (cost < best.cost) best = { top, cost };
  }
  banner.style.marginTop = `${Math.round(best.top - room.top)}px`;
}

export class Prompt {
  /** @param {() => void} cancel */
  constructor(cancel) {
    this.told = el("div", { class: "told" });
    this.secrecy = el("div", { class: "secrecy" });
    this.asked = el("div", { class: "asked" });
    this.chips = el("div", { class: "chips" });
    this.cancel = el("button", { type: "button", class: "cancel", text: "×" });
    this.cancel.addEventListener("click", cancel);
    this.cancel.hidden = true;
    this.live = el("div", { class: "spoken", "aria-live": "polite" });
    this.banner = el("div", { id: "banner", "aria-hidden": "true" });
    const lines = el("div", { class: "lines" }, this.told, this.secrecy, this.asked);
    this.node = el("div", { id: "prompt" }, lines, this.chips, this.cancel, this.live);
  }

  /** @param {string} text For screen readers. */
  speak(text) {
    this.live.append(el("p", { text }));
    while (this.live.children.length > 8) this.live.firstElementChild?.remove();
  }

  /** @param {string} name @param {string} text */
  tell(name, text) {
    this.told.replaceChildren(el("b", { text: name }), " ", text);
    this.told.title = text;
    if (text) this.speak(`${name}: ${text}`);
  }

  /** What one person was told may be a secret from the next who holds the device. */
  forget() {
    this.tell("", "");
    this.live.replaceChildren();
    this.banner.replaceChildren();
  }

  /** @param {string} text @param {HTMLElement} felt */
  announce(text, felt) {
    const line = el("p", { text });
    this.banner.append(line);
    while (this.banner.children.length > 2) this.banner.firstElementChild?.remove();
    placeBanner(this.banner, felt);
    setTimeout(() => line.remove(), BANNER_TIME);
    this.speak(text);
  }

  /**
   * @param {string} text
   * @param {boolean} own It is the viewer who is asked.
   * @param {boolean} simultaneous
   */
  ask(text, own, simultaneous) {
    const secrecy = simultaneous ? say("All choose in secret, one after another") : "";
    if (own && text !== this.asked.textContent) this.speak(secrecy ? `${secrecy}. ${text}` : text);
    this.secrecy.textContent = secrecy;
    this.asked.textContent = text;
    this.node.classList.toggle("own", own);
  }

  /** @param {number} height How far above the prompt chips float, in pixels. */
  raise(height) {
    this.chips.style.setProperty("--above", `calc(100% + ${Math.round(height)}px)`);
  }

  /**
   * @param {Chip[]} chips
   * @param {"spare" | "beside" | "alone"} role They repeat the move list, go with lit targets, or
   *   are all that is left to choose.
   * @param {boolean} selected
   */
  offer(chips, role, selected) {
    this.chips.dataset.role = role;
    this.chips.replaceChildren(
      ...chips.map(({ text, choose, strong }) => {
        const chip = el("button", { type: "button", class: strong ? "chip strong" : "chip", text });
        if (role === "spare") chip.tabIndex = -1;
        else chip.setAttribute("data-lit", "");
        chip.addEventListener("click", choose);
        return chip;
      }),
    );
    // A banner may lie over what is to be touched next.
    if (selected) this.banner.replaceChildren();
    this.cancel.hidden = !selected;
    this.cancel.setAttribute("aria-label", say("Clear the selection"));
  }
}
