/**
 * Keeps the records of a shared file's games in the browser, a line at a time. Where the browser
 * has no room for them, or allows none, they last as long as the page.
 *
 * Each record is one item of `localStorage`, which all local files or all pages of a site may
 * share: a line of JSON for its `Label`, and then its text.
 * @module
 */

/**
 * @typedef {object} Origin
 * @property {string} game Its name.
 * @property {string} fingerprint Of its rules and cards.
 * @property {string} file Differs for a file that was made with anything else.
 */

/** @typedef {Origin & {started: number, changed: number}} Label */

/**
 * @typedef {object} Kept
 * @property {string} key
 * @property {Label} label
 * @property {string} text
 */

/** The number is that of this format. */
const PREFIX = "deckwright.record.1.";
/** For all games together. A browser allows about 2,500,000 characters. */
const MOST_RECORDS = 200;
const MOST_CHARACTERS = 1500000;

/**
 * Even to name a storage throws where it is forbidden.
 * @template T
 * @param {() => T} use
 * @returns {T | null}
 */
function attempt(use) {
  try {
    return use();
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @returns {Kept | null}
 */
function readItem(key) {
  return attempt(() => {
    const item = localStorage.getItem(key) ?? "";
    const end = item.indexOf("\n");
    const label = JSON.parse(item.slice(0, end));
    return label.started > 0 && label.changed > 0 ? { key, label, text: item.slice(end + 1) } : null;
  });
}

/** Of every game, with the one that was last played first. */
function readAll() {
  const keys = attempt(() => Object.keys(localStorage)) ?? [];
  return keys
    .flatMap((key) => (key.startsWith(PREFIX) && readItem(key)) || [])
    .sort((a, b) => b.label.changed - a.label.changed);
}

/** @param {Kept} record Whether it tells of more than its setup. */
function hasBegun(record) {
  return record.text.indexOf("\n") < record.text.length - 1;
}

function newKey() {
  return PREFIX + crypto.getRandomValues(new Uint32Array(2)).join("-");
}

/** @param {Label} label */
function fileName(label) {
  const game = label.game.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["game"];
  const local = new Date(label.started - new Date(label.started).getTimezoneOffset() * 60000);
  const time = local.toISOString().slice(0, 19).replace("T", "-").replaceAll(":", "");
  return `${game.join("-").slice(0, 60)}-${time}.jsonl`;
}

export class RecordStore {
  /** @param {Origin} origin */
  constructor(origin) {
    this.origin = origin;
    /** Names, in `sessionStorage`, the record that this tab plays. */
    this.tabKey = PREFIX + origin.file;
    /** This page's own, the one in play first. @type {Kept[]} */
    this.own = [];
    /** The text of that one as this page last saw it stored. @type {string | null} */
    this.stored = null;
    const candidates = readAll().filter((record) => record.label.file === origin.file);
    const tabs = attempt(() => sessionStorage.getItem(this.tabKey));
    /** The game that was last played from this very file. @type {Kept | undefined} */
    this.latest = candidates.find((record) => record.key === tabs) ?? candidates[0];
  }

  /**
   * The latest game goes on.
   * @param {string} text As much of its record as counts.
   */
  resume(text) {
    if (!this.latest) return;
    this.stored = this.latest.text;
    this.own.unshift({ ...this.latest, text });
    attempt(() => sessionStorage.setItem(this.tabKey, this.own[0].key));
  }

  /**
   * @param {string} line
   * @param {boolean} first It begins a new game.
   */
  add(line, first) {
    if (first) this.begin();
    const record = this.own[0];
    // Another tab has played on in this game, so from here they are two.
    const found = readItem(record.key);
    if (found && found.text !== this.stored) record.key = newKey();
    record.text += line;
    record.label.changed = Date.now();
    attempt(() => {
      localStorage.setItem(record.key, `${JSON.stringify(record.label)}\n${record.text}`);
      this.stored = record.text;
    });
    attempt(() => sessionStorage.setItem(this.tabKey, record.key));
  }

  /** Makes room, at the cost of the records that have lain longest. */
  begin() {
    let count = 0;
    let characters = 0;
    for (const record of readAll()) {
      const isIdle = !hasBegun(record) && record.key === this.own[0]?.key;
      if (isIdle || ++count >= MOST_RECORDS || characters > MOST_CHARACTERS) {
        attempt(() => localStorage.removeItem(record.key));
      }
      characters += record.text.length;
    }
    const now = Date.now();
    this.own.unshift({ key: newKey(), label: { ...this.origin, started: now, changed: now }, text: "" });
    this.stored = null;
  }

  /**
   * Those of this game, also from files with other rules. Newest first.
   * @returns {import("./protocol.js").SavedRecord[]}
   */
  list() {
    const { game, fingerprint } = this.origin;
    const others = readAll().filter(
      ({ key, label, text }) =>
        (label.game === game || label.fingerprint === fingerprint) &&
        !this.own.some((own) => own.key === key && own.text.startsWith(text)),
    );
    return [...this.own, ...others]
      .filter((record) => record === this.own[0] || hasBegun(record))
      .sort((a, b) => b.label.started - a.label.started)
      .map(({ label, text }) => ({ file: fileName(label), started: label.started, text }));
  }
}
