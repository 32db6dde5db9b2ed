/**
 * The page's entry at a table that `deckwright` serves. Its connection is a WebSocket, which is
 * opened again whenever it is lost. Every address is relative to this file's, so that a tunnel may
 * give the table any name.
 * @module
 */
import { start } from "./main.js";

/** @typedef {import("./protocol.js").PageMessage} PageMessage */
/** @typedef {import("./protocol.js").TableMessage} TableMessage */

const FIRST_RETRY_MILLISECONDS = 250;
const LONGEST_RETRY_MILLISECONDS = 4000;
const PING_MILLISECONDS = 10000;
// A first answer brings the whole game, perhaps over a slow line.
const GREETING_MILLISECONDS = 30000;
const ANSWER_MILLISECONDS = 8000;

// The other messages are about a position, which may have passed by the time that they arrive.
const WORTH_SENDING_LATE = ["name", "note", "rate"];

/** @param {string} path */
function addressOf(path) {
  return new URL(path, import.meta.url).href;
}

class ServedConnection {
  /** @type {(message: TableMessage) => void} */
  listener = () => {};
  /** @type {WebSocket | null} */
  socket = null;
  /** @type {PageMessage[]} */
  unsent = [];
  greeted = false;
  lost = false;
  retryMilliseconds = FIRST_RETRY_MILLISECONDS;
  retry = 0;
  deadline = 0;

  /** @param {(message: TableMessage) => void} listener */
  listen(listener) {
    this.listener = listener;
    this.open();
    setInterval(() => this.probe(), PING_MILLISECONDS);
    addEventListener("online", () => this.probe());
    document.addEventListener("visibilitychange", () => document.hidden || this.probe());
  }

  /** @param {PageMessage} message */
  send(message) {
    if (this.greeted) this.socket?.send(JSON.stringify(message));
    else if (WORTH_SENDING_LATE.includes(message.type)) this.unsent.push(message);
  }

  /**
   * @param {string} name
   * @param {boolean} large
   */
  picture(name, large) {
    return addressOf(`${large ? "large" : "small"}/${name}`);
  }

  open() {
    clearTimeout(this.retry);
    this.socket = new WebSocket(addressOf("socket").replace(/^http/, "ws"));
    this.socket.onmessage = ({ data }) => this.receive(data);
    this.socket.onclose = () => this.drop();
    this.expectAnswer(GREETING_MILLISECONDS);
  }

  /** @param {string} text */
  receive(text) {
    this.expectAnswer(0);
    if (text === "pong") return;
    /** @type {TableMessage} */
    const message = JSON.parse(text);
    if (message.type === "table" && !this.greeted) this.resume();
    this.listener(message);
  }

  resume() {
    this.greeted = true;
    this.retryMilliseconds = FIRST_RETRY_MILLISECONDS;
    if (this.lost) this.listener({ type: "connection", online: true });
    this.lost = false;
    for (const message of this.unsent.splice(0)) this.send(message);
  }

  /** @param {number} milliseconds 0 when none is awaited any more. */
  expectAnswer(milliseconds) {
    clearTimeout(this.deadline);
    this.deadline = milliseconds && setTimeout(() => this.drop(), milliseconds);
  }

  /** After a phone has slept, its socket may seem open for minutes though it leads nowhere. */
  probe() {
    if (!this.socket) return this.open();
    if (this.socket.readyState !== WebSocket.OPEN) return;
    this.socket.send("ping");
    if (!this.deadline) this.expectAnswer(ANSWER_MILLISECONDS);
  }

  drop() {
    if (!this.socket) return;
    this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = null;
    this.greeted = false;
    this.expectAnswer(0);
    this.retry = setTimeout(() => this.open(), this.retryMilliseconds);
    this.retryMilliseconds = Math.min(2 * this.retryMilliseconds, LONGEST_RETRY_MILLISECONDS);
    if (!this.lost) this.listener({ type: "connection", online: false });
    this.lost = true;
  }
}

start(new ServedConnection());
