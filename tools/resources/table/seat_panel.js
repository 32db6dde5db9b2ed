/**
 * Lays out one seat's place at the table: a plate with its name and state, and its zones.
 * @module
 */
import { badgesHeight } from "./badges.js";
import { flowItems, placeFlow } from "./flow.js";

/**
 * @typedef {object} PanelStyle
 * @property {boolean} sideways The plate is to the left of the zones, and not above them.
 * @property {boolean} tucked A hand of backs lies on the plate, in place of the seat's initial.
 * @property {number} padding
 */

/**
 * @typedef {object} Panel
 * @property {number} height
 * @property {number} breaks
 * @property {(index: number, centre: number, y: number, layout: import("./layout.js").Layout) => void} place
 */

/** In pixels, as the style sheet draws them. */
const NAME = { width: 132, narrow: 100, least: 74, height: 30 };
const TUCKED_HAND = { width: 36, height: 27 };

/**
 * @param {import("./plan.js").Plan} plan
 * @param {number[]} seats All of these are drawn alike.
 * @param {number} width
 * @param {import("./flow.js").Setting} setting
 * @param {PanelStyle} style
 * @returns {Panel | null} Null if it does not fit.
 */
export function fitPanel(plan, seats, width, setting, { sideways, tucked, padding }) {
  const inner = width - 2 * padding;
  const left = sideways ? (inner > 400 ? NAME.width + 24 : NAME.narrow) + (tucked ? TUCKED_HAND.width : 0) : 0;
  if (inner < Math.max(NAME.least, left, tucked ? NAME.width : 0)) return null;
  const flows = seats.flatMap((seat) => flowItems(plan.seats[seat].slice(Number(tucked)), setting, inner - left) ?? []);
  if (flows.length < seats.length) return null;

  const oneLine = plan.seatBadges.reduce((sum, each) => sum + each, NAME.width);
  const badges = !sideways && oneLine <= inner ? 0 : badgesHeight(plan.seatBadges, left ? left - 6 : inner);
  const plate = NAME.height + badges;
  const cards = Math.max(...flows.map((flow) => flow.height));
  const top = sideways || !cards ? 0 : plate + padding - 2;
  const height = Math.max(plate, top + cards) + 2 * padding;
  const wanted = Math.max(...flows.map((flow) => flow.wanted)) + 12;
  const used = Math.min(inner, sideways ? left + wanted : Math.max(wanted, oneLine + 30));
  return {
    height,
    breaks: flows[0].breaks,
    place(index, centre, y, layout) {
      const x = centre - used / 2;
      const down = sideways ? (height - plate) / 2 : padding;
      layout.seats[seats[index]] = {
        panel: { x: x - padding, y, width: used + 2 * padding, height },
        plate: { x: padding, y: down, width: left ? left - 6 : used, height: plate },
        tucked,
      };
      if (tucked) {
        const [item] = plan.seats[seats[index]];
        const unit = Math.min(20 / item.card.width, TUCKED_HAND.height / item.card.height);
        layout.spots.push({ item, unit, across: 1, x: x + 1, y: y + down + 2, ...TUCKED_HAND });
      }
      const box = { x: x + left, y: y + padding + top, width: used - left, height: height - 2 * padding - top };
      layout.spots.push(...placeFlow(flows[index], box));
    },
  };
}
