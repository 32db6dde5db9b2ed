/**
 * Downloading the records that this browser keeps.
 * @module
 */
import { openDialog, textButton } from "./dialogs.js";
import { el } from "./dom.js";
import { pageLanguage, say } from "./words.js";

/** @import { PanelState } from "./panel_state.js" */

// Some browsers ask before they start to read the file.
const DOWNLOAD_MILLISECONDS = 60000;

/** @param {import("./protocol.js").SavedRecord} record */
export function downloadRecord({ file, text }) {
  const address = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  el("a", { href: address, download: file }).click();
  setTimeout(() => URL.revokeObjectURL(address), DOWNLOAD_MILLISECONDS);
}

/** @param {PanelState} state */
export function openRecords(state) {
  const dates = new Intl.DateTimeFormat(pageLanguage(), { dateStyle: "medium", timeStyle: "short" });
  const records = state.connection.records?.() ?? [];
  openDialog("records", say("Records of your games"), [
    el("p", { text: say("Please send your records to the designer: they help to make the game better.") }),
    el("p", { class: "remark", text: say("A record holds the moves and their times, and your names, notes and ratings.") }),
    el("ul", { class: "records" }, ...records.map((record, index) => el("li", {},
      el("span", { class: "field-words" }, dates.format(record.started),
        index === 0 && el("small", { text: say("The latest game") })),
      textButton(say("Download"), () => downloadRecord(record), { picture: "download" })))),
  ]);
}
