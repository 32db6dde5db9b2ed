/**
 * The cards as the page shows them at one instant, which may be part-way through an update.
 * @module
 */

/** @typedef {import("./protocol.js").SeenCard} SeenCard */
/** @typedef {import("./protocol.js").Update["zones"]} Scene */

/**
 * @param {Scene} zones
 * @returns {Scene} One that events may change.
 */
export function copyScene(zones) {
  return zones.map(({ count, cards }) => ({ count, cards: [...cards] }));
}

/**
 * @param {Scene} scene
 * @returns {Map<number, {card: SeenCard, zone: number}>} By key.
 */
export function indexScene(scene) {
  return new Map(scene.flatMap(({ cards }, zone) => cards.map((card) => [card.key, { card, zone }])));
}

/**
 * Which card of the deck gives this one its size and its back, if the viewer can tell.
 * @param {SeenCard} card
 */
export function likeness(card) {
  return card.card ?? card.recalled ?? card.back;
}

/**
 * A stack keeps the cards that land on it, so that each stays in sight until the next covers it.
 * @param {Scene} scene
 * @param {import("./protocol.js").ZoneInfo[]} zones
 * @param {import("./protocol.js").CardEvent} event
 */
export function applyEvent(scene, zones, event) {
  if (event.kind === "gather") {
    scene.splice(0, scene.length, ...copyScene(event.zones));
  } else if (event.kind === "shuffle") {
    scene[event.zone].cards = [...event.cards];
  } else if (event.kind === "show") {
    const zone = scene[event.zone];
    zone.cards = zone.cards.map((card) => (card.key === event.card.key ? event.card : card));
  } else if (event.kind === "move") {
    if (event.from !== null) {
      const from = scene[event.from];
      const at = from.cards.findIndex((card) => card.key === event.card.key);
      from.count = Math.max(0, from.count - 1);
      if (at >= 0 || from.cards.length > from.count) from.cards.splice(at, 1);
      if (event.uncovers) from.cards = [event.uncovers];
    }
    if (event.to !== null) {
      const to = scene[event.to];
      const unlisted = zones[event.to].stack ? to.count - to.cards.length : 0;
      to.cards.splice(Math.max(0, event.at - unlisted), 0, event.card);
      to.count += 1;
    }
  }
}
