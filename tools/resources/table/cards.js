/**
 * Cards as elements: their faces, and the layer in which they glide from place to place.
 * @module
 */
import { el } from "./dom.js";
import { say } from "./words.js";
import { badgeTexts } from "./badges.js";
import { likeness } from "./scene.js";

/** @typedef {import("./protocol.js").SeenCard} SeenCard */
/** @typedef {import("./spread.js").Place} Place */

/**
 * @typedef {object} Sprite
 * @property {HTMLElement} node
 * @property {HTMLElement} face
 * @property {HTMLElement} notes
 * @property {string} look Changes when the face has to.
 * @property {string} noted
 * @property {string} position
 * @property {Place} place
 * @property {number} removal The timer that will remove it, or 0.
 * @property {number} landing When it comes to rest.
 */

export const GLIDE_TIME = 380;
export const FLIP_TIME = 420;
/** Cards that are cut square look unfinished on a screen. */
const LEAST_CORNER = 30;

/**
 * As it is printed: the largest regular one, with a corner at the top unless the card is wider than tall.
 * @param {import("./plan.js").Size} size
 */
function hexagonIn({ width, height }) {
  const radius = Math.min(Math.max(width, height) / 2, Math.min(width, height) / Math.sqrt(3));
  const corners = Array.from({ length: 6 }, (_, corner) => {
    const angle = ((corner + (width > height ? 0 : 0.5)) * Math.PI) / 3;
    return [Math.cos(angle) / width, Math.sin(angle) / height].map((part) => `${(50 + 100 * radius * part).toFixed(1)}%`).join(" ");
  });
  return `polygon(${corners.join(", ")})`;
}

/** Makes the faces of one game's cards. */
export class Faces {
  /**
   * @param {import("./protocol.js").CardInfo[]} cards
   * @param {import("./protocol.js").Connection["picture"]} picture
   */
  constructor(cards, picture) {
    this.cards = cards;
    this.picture = picture;
    /** @type {Set<string>} */
    this.fetched = new Set();
  }

  /** @param {SeenCard} card */
  infoOf(card) {
    const like = likeness(card);
    return like === undefined ? null : this.cards[like];
  }

  /** @param {SeenCard} card */
  pictureOf(card) {
    return this.infoOf(card)?.[card.card === undefined ? "back" : "front"] ?? null;
  }

  /** @param {SeenCard} card */
  nameOf(card) {
    return card.card === undefined ? say("Face-down card") : this.cards[card.card].name;
  }

  /**
   * Loads a face that is about to show.
   * @param {SeenCard} card
   */
  prepare(card) {
    const name = this.pictureOf(card);
    if (name === null || this.fetched.has(name)) return;
    this.fetched.add(name);
    new Image().src = this.picture(name, false);
  }

  /** @param {SeenCard} card @param {boolean} large */
  make(card, large) {
    const info = this.infoOf(card);
    const name = this.pictureOf(card);
    const face = el("div", { class: `face ${info?.shape ?? "rectangle"}` });
    if (info?.shape === "rectangle") {
      const corner = 100 * Math.max(info.corner, LEAST_CORNER);
      face.style.borderRadius = `${corner / info.width}% / ${corner / info.height}%`;
    }
    if (info?.shape === "hex") face.style.clipPath = hexagonIn(info);
    const drawPlain = () => {
      face.classList.add(card.card === undefined ? "plain-back" : "plain");
      face.replaceChildren();
      if (info && card.card !== undefined) face.append(el("b", { text: info.name }), el("span", { text: info.facts }));
    };
    if (name === null) {
      drawPlain();
      return face;
    }
    const image = el("img", { alt: this.nameOf(card), draggable: "false", src: this.picture(name, false) });
    image.addEventListener("error", drawPlain);
    face.append(image);
    // The small picture stands in until the large one has come.
    if (large) face.append(el("img", { alt: "", draggable: "false", src: this.picture(name, true) }));
    return face;
  }
}

export class CardLayer {
  /**
   * @param {HTMLElement} parent
   * @param {Faces} faces
   * @param {import("./plan.js").Planner} planner
   */
  constructor(parent, faces, planner) {
    this.parent = parent;
    this.faces = faces;
    this.planner = planner;
    /** @type {Map<number, Sprite>} */
    this.sprites = new Map();
  }

  /** @param {Place} place */
  add(place) {
    const face = this.faces.make(place.card, false);
    const notes = el("div", { class: "notes" });
    const node = el("div", { class: "card" }, el("div", { class: "body" }, face, notes));
    const look = this.lookOf(place.card);
    /** @type {Sprite} */
    const sprite = { node, face, notes, look, noted: "", position: "", place, removal: 0, landing: 0 };
    this.sprites.set(place.card.key, sprite);
    this.position(sprite, place);
    this.parent.append(node);
    return sprite;
  }

  /** @param {SeenCard} card */
  lookOf(card) {
    return card.card === undefined ? `back ${this.faces.pictureOf(card)}` : `front ${card.card}`;
  }

  /** @param {Sprite} sprite @param {Place} place */
  position(sprite, place) {
    const info = this.faces.infoOf(place.card);
    const size = info ? this.planner.sizeOf(info) : place.size;
    const [width, height] = [size.width * place.unit, size.height * place.unit].map(Math.round);
    const [x, y] = [place.x - width / 2, place.y - height / 2].map(Math.round);
    const transform = `translate(${x}px, ${y}px) rotate(${place.angle.toFixed(1)}deg)`;
    sprite.place = place;
    if (sprite.position === transform + width) return;
    sprite.position = transform + width;
    Object.assign(sprite.node.style, { transform, width: `${width}px`, height: `${height}px` });
    sprite.node.classList.toggle("tiny", width < 36);
    sprite.node.style.setProperty("--width", `${width}px`);
  }

  /** @param {Sprite} sprite @param {SeenCard} card @param {boolean} animated */
  dress(sprite, card, animated) {
    const look = this.lookOf(card);
    if (look !== sprite.look) {
      const old = sprite.face;
      const turns = animated && (look.startsWith("front") || sprite.look.startsWith("front"));
      sprite.look = look;
      sprite.face = this.faces.make(card, false);
      old.after(sprite.face);
      if (turns) {
        /** @param {HTMLElement} face @param {number[]} angles */
        const turn = (face, angles) =>
          face.animate(
            { transform: angles.map((angle) => `perspective(600px) rotateY(${angle}deg)`) },
            { duration: FLIP_TIME, easing: "ease-in-out" },
          );
        turn(sprite.face, [-180, 0]);
        turn(old, [0, 180]).onfinish = () => old.remove();
      } else {
        old.remove();
      }
    }
    const { player } = sprite.place;
    const states = badgeTexts(card.state);
    const caption = card.hinted ? card.facts : undefined;
    const noted = JSON.stringify([states, caption, player]);
    if (noted === sprite.noted) return;
    sprite.noted = noted;
    sprite.notes.replaceChildren(...states.map((text) => el("span", { class: "mark", text })));
    if (caption) sprite.notes.append(el("span", { class: "caption", text: caption }));
    if (player) {
      const avatar = el("span", { class: "avatar", text: player.initial });
      avatar.style.setProperty("--hue", player.hue);
      sprite.notes.append(avatar);
    }
  }

  /**
   * Puts a card that is not yet drawn where it is about to come from.
   * @param {Place} place
   */
  enter(place) {
    if (!this.sprites.has(place.card.key)) this.add(place).node.getBoundingClientRect();
  }

  /**
   * Lets all that do not lie in a stack glide to their places, one after another.
   * @param {number} x @param {number} y
   */
  glideFrom(x, y) {
    const dealt = [...this.sprites.values()].filter(({ place }) => !this.planner.info.zones[place.zone].stack);
    dealt.forEach(({ node, place }, index) =>
      node.animate([{ offset: 0, translate: `${x - place.x}px ${y - place.y}px`, opacity: 0 }, { offset: 0.2, opacity: 1 }], {
        duration: GLIDE_TIME,
        delay: (index * GLIDE_TIME) / dealt.length,
        easing: "ease-out",
        fill: "backwards",
      }),
    );
  }

  /** @param {number} key @param {Sprite} sprite @param {boolean} animated */
  retire(key, sprite, animated) {
    const remove = () => {
      sprite.node.remove();
      this.sprites.delete(key);
    };
    delete sprite.node.dataset.key;
    if (!animated) {
      clearTimeout(sprite.removal);
      remove();
    } else if (!sprite.removal) {
      sprite.removal = window.setTimeout(remove, GLIDE_TIME + 60);
    }
  }

  /** @param {Place[]} places @param {boolean} animated */
  draw(places, animated) {
    const now = performance.now();
    const left = new Map(this.sprites);
    places.forEach((place, order) => {
      const { key } = place.card;
      const sprite = this.sprites.get(key) ?? (place.covered ? null : this.add(place));
      if (!sprite) return;
      if (animated && sprite.place.zone !== place.zone) sprite.landing = now + GLIDE_TIME;
      this.position(sprite, place);
      this.dress(sprite, place.card, animated);
      const flying = animated && sprite.landing > now;
      sprite.node.style.zIndex = String(10 + order + (flying ? 2000 : 0));
      if (place.covered) return;
      left.delete(key);
      clearTimeout(sprite.removal);
      sprite.removal = 0;
      sprite.node.classList.remove("leaving");
      if (key >= 0) sprite.node.dataset.key = String(key);
    });
    for (const [key, sprite] of left) {
      sprite.node.classList.add("leaving");
      this.retire(key, sprite, animated && key >= 0);
    }
  }
}
