/**
 * Starts the page of a shared file, whose table runs in worker.js. All that it needs lies in the
 * page, in the blocks that tools/share/shared_page.c writes.
 * @module
 */
import { start } from "./main.js";
import { RecordStore } from "./record_store.js";

/** @typedef {import("./protocol.js").TableMessage} TableMessage */

/**
 * @typedef {{message: string} | {line: string, first: boolean} | {resumed: string}
 *   | {failure: string}} WorkerMessage
 */

/** @param {string} name */
function block(name) {
  return /** @type {HTMLScriptElement} */ (document.getElementById(`shared-${name}`));
}

/** Gives the address of a picture, which is taken out of its block only when first asked for. */
function pictureFinder() {
  /** @type {Map<string, {block: HTMLScriptElement, address?: string}>} */
  const pictures = new Map();
  for (const block of document.scripts) {
    const { small, large } = block.dataset;
    const picture = { block };
    for (const name of (small ?? large)?.split(" ") ?? []) pictures.set(`${name} ${!small}`, picture);
  }
  return (/** @type {string} */ name, /** @type {boolean} */ large) => {
    const picture = pictures.get(`${name} ${large}`);
    if (!picture) return "";
    if (!picture.address) {
      const text = atob(picture.block.text);
      const bytes = new Uint8Array(text.length);
      for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
      picture.address = URL.createObjectURL(new Blob([bytes], { type: picture.block.type }));
    }
    return picture.address;
  };
}

/** @returns {import("./protocol.js").Connection} */
function connect() {
  const { game = "", fingerprint = "", file = "" } = block("pack").dataset;
  const store = new RecordStore({ game, fingerprint, file });
  const script = new Blob([block("worker").text], { type: "text/javascript" });
  const worker = new Worker(URL.createObjectURL(script));
  /** @type {Array<(message: TableMessage) => void>} */
  const listeners = [];

  /** @param {TableMessage} message */
  function tell(message) {
    document.getElementById("shared-notice")?.remove();
    if (message.type === "failure") worker.terminate();
    for (const listener of listeners) listener(message);
  }

  worker.addEventListener("message", (/** @type {MessageEvent<WorkerMessage>} */ { data }) => {
    if ("message" in data) tell(JSON.parse(data.message));
    else if ("line" in data) store.add(data.line, data.first);
    else if ("resumed" in data) store.resume(data.resumed);
    else tell({ type: "failure", message: data.failure });
  });
  worker.addEventListener("error", (event) => {
    tell({ type: "failure", message: event.message || "this browser would not start the game" });
  });

  return {
    send: (message) => worker.postMessage(JSON.stringify(message)),
    listen(listener) {
      if (listeners.push(listener) > 1) return;
      const record = store.latest?.text ?? null;
      worker.postMessage({ module: block("module").text, pack: block("pack").text, record });
    },
    picture: pictureFinder(),
    records: () => store.list(),
  };
}

start(connect());
