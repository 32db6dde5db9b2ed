/**
 * Tells taps, long presses, drags and hovering apart, and says which targets each is about.
 * @module
 */

/** @typedef {import("./picking.js").Target} Target */

/**
 * Each gets the targets under the pointer, innermost first.
 * @typedef {object} Gestures
 * @property {(targets: Target[], byFinger: boolean) => void} tap
 * @property {(targets: Target[]) => void} inspect
 * @property {(targets: Target[]) => void} hover
 * @property {(targets: Target[]) => HTMLElement[]} lift The cards that a drag takes along.
 * @property {(targets: Target[], upwards: boolean) => void} drop
 */

const LONG_PRESS = 480;
const HOVER_DELAY = 350;
const SLACK = 12;

/** @param {EventTarget | null} node @returns {Target[]} */
function targetsAt(node) {
  if (!(node instanceof Element)) return [];
  /** @param {string} name */
  const find = (name) => node.closest(`[data-${name}]`)?.getAttribute(`data-${name}`);
  const [key, edge, zone, slot] = ["key", "edge", "zone", "slot"].map(find);
  const seat = node.closest(".seat")?.querySelector("[data-seat]")?.getAttribute("data-seat");
  return [
    edge && `edge:${key}:${edge}`,
    key && `card:${key}`,
    slot && `slot:${zone}:${slot}`,
    zone && `zone:${zone}`,
    seat && `seat:${seat}`,
  ].flatMap((target) => target || []);
}

/** @param {HTMLElement} felt @param {Gestures} gestures */
export function watchGestures(felt, gestures) {
  /** @type {{x: number, y: number, targets: Target[], dragged: HTMLElement[] | null} | null} */
  let press = null;
  let byFinger = false;
  let spent = false;
  let timer = 0;

  const release = () => {
    clearTimeout(timer);
    for (const node of press?.dragged ?? []) {
      node.classList.remove("dragged");
      node.style.translate = "";
    }
    press = null;
  };
  /** @param {Target[]} targets */
  const inspect = (targets) => {
    release();
    spent = true;
    gestures.inspect(targets);
  };

  felt.addEventListener("pointerdown", (event) => {
    release();
    spent = false;
    if (event.button !== 0 || !event.isPrimary) return;
    const targets = targetsAt(event.target);
    byFinger = event.pointerType === "touch";
    press = { x: event.clientX, y: event.clientY, targets, dragged: null };
    // A small child's touch is slow, so a grip waits longer before it counts as a long press.
    const patience = targets[0]?.startsWith("edge:") ? 3 : 1;
    if (event.pointerType !== "mouse") timer = window.setTimeout(() => inspect(targets), LONG_PRESS * patience);
  });
  window.addEventListener("pointermove", (event) => {
    if (!press) return;
    const [x, y] = [event.clientX - press.x, event.clientY - press.y];
    if (!press.dragged && Math.hypot(x, y) < SLACK) return;
    clearTimeout(timer);
    press.dragged ??= press.targets[0]?.startsWith("edge:") ? [] : gestures.lift(press.targets);
    for (const node of press.dragged) {
      node.classList.add("dragged");
      node.style.translate = `${x}px ${y}px`;
    }
  });
  window.addEventListener("pointerup", (event) => {
    const dragged = press?.dragged ?? [];
    const upwards = press !== null && press.y - event.clientY > 5 * SLACK;
    // A card that is taken by an edge and pulled has been taken all the same.
    const pulled = press?.dragged && press.targets[0]?.startsWith("edge:") ? press.targets : null;
    const under = dragged.length ? document.elementsFromPoint(event.clientX, event.clientY) : [];
    release();
    if (!dragged.length && !pulled) return;
    spent = true;
    if (pulled) gestures.tap(pulled, byFinger);
    else gestures.drop(under.filter((node) => !dragged.some((card) => card.contains(node))).flatMap(targetsAt), upwards);
  });
  window.addEventListener("pointercancel", release);
  felt.addEventListener("click", (event) => {
    if (!spent || !event.isTrusted) gestures.tap(targetsAt(event.target), byFinger);
    spent = false;
  });
  felt.addEventListener("contextmenu", (event) => {
    event.preventDefault();
    if (!(press && byFinger)) inspect(targetsAt(event.target));
  });
  felt.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    gestures.tap(targetsAt(event.target), false);
  });
  felt.addEventListener("pointerover", (event) => {
    if (event.pointerType !== "mouse" || press) return;
    const targets = targetsAt(event.target);
    clearTimeout(timer);
    timer = window.setTimeout(() => gestures.hover(targets), targets[0]?.startsWith("card:") ? HOVER_DELAY : 0);
  });
  felt.addEventListener("pointerleave", (event) => {
    if (event.pointerType === "mouse") clearTimeout(timer);
    gestures.hover([]);
  });
}
