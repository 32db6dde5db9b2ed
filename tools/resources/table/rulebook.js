/**
 * The rulebook, as it reads for the game on the table.
 * @module
 */
import { openDialog } from "./dialogs.js";
import { el } from "./dom.js";
import { say } from "./words.js";

/** @import { RulebookBlock, RulebookSection, TableInfo } from "./protocol.js" */

/** @param {RulebookBlock} block */
function styledRuns(block) {
  return block.runs.map(({ text, bold, italic }) => {
    const inner = italic ? el("em", { text }) : text;
    return bold ? el("strong", {}, inner) : inner;
  });
}

/** @param {RulebookSection} section */
function rulebookSection({ title, ruling, blocks }) {
  const section = el("section", { class: ruling && "ruling" }, title && el("h3", { text: title }));
  for (const block of blocks) {
    if (block.marker === null) {
      section.append(el("p", {}, ...styledRuns(block)));
      continue;
    }
    const number = Number.parseInt(block.marker, 10);
    const tag = Number.isNaN(number) ? "ul" : "ol";
    const last = section.lastElementChild;
    const list = last?.localName === tag ? last : section.appendChild(el(tag));
    list.append(el("li", { value: tag === "ol" && number }, ...styledRuns(block)));
  }
  return section;
}

/** @param {TableInfo} info */
export function openRulebook({ about, rulebook }) {
  const rulings = rulebook.filter(section => section.ruling);
  openDialog("rulebook", say("Rules"), [
    about && el("p", { class: "remark", text: about }),
    ...rulebook.filter(section => !section.ruling).map(rulebookSection),
    rulings.length > 0 && el("h3", { text: say("Rulings") }),
    ...rulings.map(rulebookSection),
  ]);
}
