/**
 * The small pictures on the panels' buttons, each one line on a square of 24.
 * @module
 */
import { el, svgEl } from "./dom.js";

const ICON_PATHS = {
  book: "M12 6.5C10 5 7 4.5 3.5 5v13c3.5-.5 6.5 0 8.5 1.5 2-1.5 5-2 8.5-1.5V5C17 4.5 14 5 12 6.5v13",
  log: "M9 6h11M9 12h11M9 18h11M4.5 6h.01M4.5 12h.01M4.5 18h.01",
  hint: "M9.5 17c0-3-3.5-4-3.5-8a6 6 0 0 1 12 0c0 4-3.5 5-3.5 8zM10 20.5h4",
  undo: "M8.5 4.5 4 9l4.5 4.5M4 9h10.5a5 5 0 0 1 0 10H10",
  note: "M5.5 4.5h13a2 2 0 0 1 2 2V15a2 2 0 0 1-2 2H11l-4 3.5V17H5.5a2 2 0 0 1-2-2V6.5a2 2 0 0 1 2-2zM8 9h8M8 12.5h5",
  menu: "M4 7h16M4 12h16M4 17h16",
  close: "M6 6l12 12M18 6 6 18",
  cards: "M10 4h8a1.5 1.5 0 0 1 1.5 1.5v12A1.5 1.5 0 0 1 18 19h-8a1.5 1.5 0 0 1-1.5-1.5v-12A1.5 1.5 0 0 1 10 4zM5.5 7l-2.5.8 3 11.7M14 9v5M11.5 11.5h5",
  person: "M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM4.5 20c1-6.5 14-6.5 15 0",
  download: "M12 4v11M7.5 10.5 12 15l4.5-4.5M5 19.5h14",
  lock: "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3",
  star: "m12 3.5 2.6 5.5 6 .8-4.4 4.1 1.1 6L12 17l-5.3 2.9 1.1-6L3.4 9.8l6-.8z",
  cup: "M7.5 4h9v5.5a4.5 4.5 0 0 1-9 0zM7.5 6H4c0 3.5 1.5 5 4 5.5M16.5 6H20c0 3.5-1.5 5-4 5.5M12 14v6M8 20h8",
  warning: "M12 4 3 19.5h18zM12 10v4M12 16.8h.01",
  handOver: "M4 8.5h15L15.5 5M20 15.5H5L8.5 19",
  first: "M6.5 6v12M17 6l-6 6 6 6",
  previous: "M14.5 6l-6 6 6 6",
  next: "M9.5 6l6 6-6 6",
  last: "M17.5 6v12M7 6l6 6-6 6",
  play: "M8 5.5v13L18.5 12z",
  pause: "M9 6v12M15 6v12",
};

/** @typedef {keyof typeof ICON_PATHS} IconName */

/** @param {IconName} name */
export function icon(name) {
  return svgEl("svg", { "class": "icon", "viewBox": "0 0 24 24", "aria-hidden": "true" },
    svgEl("path", { d: ICON_PATHS[name] }));
}

/**
 * A button that is a picture alone.
 * @param {IconName} name
 * @param {string} label
 * @param {() => void} press
 */
export function iconButton(name, label, press) {
  const button = el("button",
    { "type": "button", "class": "icon-button", "aria-label": label, "title": label }, icon(name));
  button.addEventListener("click", press);
  return button;
}
