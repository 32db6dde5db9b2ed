/**
 * Runs the module of tools/wasm off the page's thread, so that a thinking bot never holds the page
 * up. local.js starts it with one `Opening`, and after that posts the page's messages as JSON.
 * It posts back `{message}` for the page, as JSON too; `{line, first}` for the record;
 * `{resumed}` with the text that the record goes on from; and `{failure}`, after which it is silent.
 */
"use strict";

/**
 * @typedef {object} Opening
 * @property {string} module Like the pack, compressed and in base 64.
 * @property {string} pack
 * @property {string | null} record Of a game to go on with.
 */

/**
 * See tools/wasm/module.c.
 * @typedef {object} Engine
 * @property {WebAssembly.Memory} memory
 * @property {() => void} _initialize
 * @property {(size: number) => number} reserve
 * @property {() => void} open
 * @property {() => number} resume
 * @property {() => void} start
 * @property {() => void} receive
 * @property {() => number} step
 */

const NO_SUCH_FILE = 8;
const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** @type {Engine} */
let engine;
/** What the module has written to standard error, which it does only as it gives up. */
let lastWords = "";
let stepIsDue = false;

/**
 * Addresses arrive with a sign.
 * @param {number} address
 * @param {number} size
 */
function bytesAt(address, size) {
  return new Uint8Array(engine.memory.buffer, address >>> 0, size);
}

/** @type {(address: number, size: number) => string} */
const textAt = (address, size) => decoder.decode(bytesAt(address, size));

/** @param {Uint8Array} bytes */
function handOver(bytes) {
  bytesAt(engine.reserve(bytes.length), bytes.length).set(bytes);
}

/** @type {Record<string, Record<string, (...numbers: number[]) => number | void>>} */
const imports = {
  host: {
    send: (address, size) => postMessage({ message: textAt(address, size) }),
    record: (address, size, first) => postMessage({ line: textAt(address, size), first: !!first }),
    fail(address, size) {
      throw new Error(textAt(address, size));
    },
    random: () => crypto.getRandomValues(new Uint32Array(1))[0],
    now: () => Date.now(),
  },
  wasi_snapshot_preview1: {
    fd_write(_file, parts, count, written) {
      const view = new DataView(engine.memory.buffer);
      let total = 0;
      for (let part = parts; part < parts + 8 * count; part += 8) {
        const size = view.getUint32(part + 4, true);
        lastWords += textAt(view.getUint32(part, true), size);
        total += size;
      }
      view.setUint32(written, total, true);
      return 0;
    },
    fd_close: () => NO_SUCH_FILE,
    fd_seek: () => NO_SUCH_FILE,
    proc_exit() {
      throw new Error(lastWords.trim());
    },
  },
};

/** @param {string} base64 */
async function unpack(base64) {
  try {
    const text = atob(base64);
    const bytes = new Uint8Array(text.length);
    for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
    // A Blob would be simpler, but Safari cannot read one in the worker of a local file.
    const source = new ReadableStream({
      start(stream) {
        stream.enqueue(bytes);
        stream.close();
      },
    });
    const unpacked = new Response(source.pipeThrough(new DecompressionStream("gzip")));
    return new Uint8Array(await unpacked.arrayBuffer());
  } catch {
    throw new Error("this file is damaged; ask for another copy");
  }
}

/** @param {Opening} opening */
async function begin(opening) {
  if (!self.WebAssembly || !self.DecompressionStream) {
    throw new Error("this browser cannot run the game; try a current Chrome, Firefox or Safari");
  }
  const [code, pack] = await Promise.all([unpack(opening.module), unpack(opening.pack)]);
  const { instance } = await WebAssembly.instantiate(code, imports);
  engine = /** @type {Engine} */ (instance.exports);
  engine._initialize();
  handOver(pack);
  engine.open();
  const record = encoder.encode(opening.record ?? "");
  handOver(record);
  const size = record.length ? engine.resume() : 0;
  if (size) postMessage({ resumed: decoder.decode(record.subarray(0, size)) });
  else engine.start();
}

/** Each move of a bot is a task of its own, so that the page's messages get in between. */
function letBotsMove() {
  if (stepIsDue) return;
  stepIsDue = true;
  setTimeout(() => {
    enqueue(() => {
      stepIsDue = false;
      if (engine.step()) letBotsMove();
    });
  });
}

/** Null after a failure. @type {Promise<void> | null} */
let queue = Promise.resolve();

/** @param {() => void | Promise<void>} task */
function enqueue(task) {
  queue &&= queue.then(async () => {
    try {
      if (queue) await task();
    } catch (error) {
      queue = null;
      postMessage({ failure: error instanceof Error ? error.message : String(error) });
    }
  });
}

addEventListener("message", (/** @type {MessageEvent<Opening | string>} */ { data }) => {
  enqueue(async () => {
    if (typeof data === "string") {
      handOver(encoder.encode(data));
      engine.receive();
    } else {
      await begin(data);
    }
    letBotsMove();
  });
});
