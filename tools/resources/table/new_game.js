/**
 * The "New game" dialog. It stays open until the table has taken the setup or said what is wrong.
 * @module
 */
import { formWithButton, labelled, openDialog, selectOf, textButton, toast } from "./dialogs.js";
import { el, fill } from "./dom.js";
import { nameInput } from "./name_dialog.js";
import { optionField } from "./option_fields.js";
import { countPeople } from "./panel_state.js";
import { say } from "./words.js";

/** @import { Panel, PanelState } from "./panel_state.js" */
/** @import { Choices, Setup, TableInfo } from "./protocol.js" */

/**
 * A setup while it is edited. It keeps the seats beyond `players`, in case they are wanted back.
 * @typedef {Omit<Setup, "factions"> & {players: number, factions: string[], seed: string}} Draft
 */

/** @param {string | null} bot */
function isExpert(bot) {
  return bot?.split(":")[0] === "expert";
}

/** @param {string} bot */
function botInWords(bot) {
  const nature = new Map([
    ["random", say("plays anything")], ["greedy", say("easy")],
    ["search", say("thinks ahead")], ["expert", say("trained")],
  ]).get(bot.split(":")[0]);
  return nature ? say("Bot: {} ({})", bot, nature) : say("Bot: {}", bot);
}

/**
 * In that language itself, so that its speakers can find it.
 * @param {string} tag
 */
function languageInWords(tag) {
  try {
    const name = new Intl.DisplayNames([tag], { type: "language" }).of(tag) ?? tag;
    return name.charAt(0).toUpperCase() + name.slice(1);
  } catch {
    return tag;
  }
}

/**
 * At a served table nobody names anybody else.
 * @param {TableInfo} info
 * @param {Draft} draft
 * @param {number} seat
 */
function seatFields({ choices, mode }, draft, seat) {
  const chosen = draft.seats[seat];
  const player = say("Player {}", seat + 1);
  const who = selectOf({ "name": `seat-${seat}`, "aria-label": player },
    [["", say("Person")], ...choices.bots.map(bot => /** @type {[string, string]} */ ([bot, botInWords(bot)]))],
    chosen.bot ?? "");
  const name = nameInput({
    "name": `name-${seat}`, "value": chosen.name, "placeholder": say("Name"),
    "aria-label": `${player}: ${say("Name")}`,
  });
  const showName = () => { name.hidden = name.disabled = chosen.bot !== null || mode === "served"; };
  showName();
  who.addEventListener("change", () => {
    chosen.bot = who.value || null;
    showName();
  });
  name.addEventListener("input", () => { chosen.name = name.value.trim() || null; });
  return el("div", { class: "seat-fields" }, el("span", { "class": "seat-number", "text": seat + 1, "aria-hidden": "true" }),
    el("div", {}, who, name, choices.factions.length > 0 && factionField(choices, draft, seat)));
}

/**
 * @param {Choices} choices
 * @param {Draft} draft
 * @param {number} seat
 */
function factionField({ factions }, draft, seat) {
  const select = selectOf(
    { "name": `faction-${seat}`, "aria-label": `${say("Player {}", seat + 1)}: ${say("Faction")}` },
    [["", say("Any faction")], ...factions.map(({ name }) => /** @type {[string, string]} */ ([name, name]))],
    draft.factions[seat] ?? "");
  const about = el("small");
  const describe = () => fill(about, factions.find(({ name }) => name === select.value)?.about);
  describe();
  select.addEventListener("change", () => {
    draft.factions[seat] = select.value;
    describe();
  });
  return el("div", { class: "faction-field" }, select, about);
}

/**
 * @param {number[]} counts
 * @param {Draft} draft
 * @param {() => void} changed
 */
function playerCountField(counts, draft, changed) {
  return el("div", { "class": "segments", "role": "radiogroup", "aria-label": say("Players") }, ...counts.map(count => {
    const input = el("input", { type: "radio", name: "players", value: count, checked: count === draft.players });
    input.addEventListener("change", () => {
      draft.players = count;
      changed();
    });
    return el("label", {}, input, el("span", { text: count }));
  }));
}

/**
 * @param {PanelState} state
 * @param {Draft} draft
 */
function setupFields(state, draft) {
  const { choices, mode } = state.info;
  const seats = el("div", { class: "fields" });
  const options = el("div", { class: "fields" });
  const drawForCount = () => {
    const bot = draft.seats.findLast(seat => seat.bot !== null)?.bot ?? choices.bots.find(name => name === "greedy");
    while (draft.seats.length < draft.players) draft.seats.push({ bot: bot ?? choices.bots[0], name: null });
    fill(seats, ...draft.seats.slice(0, draft.players).map((_, seat) => seatFields(state.info, draft, seat)));
    fill(options, ...choices.options.map(option => optionField(option, draft.players, draft.options)));
  };
  drawForCount();

  const language = selectOf({ name: "language" }, choices.languages.map(tag => [tag, languageInWords(tag)]),
    state.info.language ?? "");
  language.addEventListener("change", () => { draft.language = language.value; });
  const seed = el("input", { type: "text", name: "seed", inputmode: "numeric", pattern: "\\s*[0-9]*\\s*", autocomplete: "off" });
  seed.addEventListener("input", () => { draft.seed = seed.value.trim(); });

  const counts = choices.players.filter(count => mode !== "served" || count >= countPeople(state));
  return [
    choices.languages.length > 1 && labelled(say("Language"), language),
    el("h3", { text: say("Players") }),
    counts.length > 1 && playerCountField(counts, draft, drawForCount),
    seats,
    el("p", {
      class: "remark",
      text: mode === "served"
        ? say("This table keeps its number of people: {}.", countPeople(state))
        : say("Several people take turns with this device."),
    }),
    (choices.options.length > 0 || mode === "local") && el("h3", { text: say("Options") }),
    options,
    mode === "local" && labelled(say("Seed"), seed, say("The same number gives the same deal. Leave it empty for a new one.")),
  ];
}

/**
 * @param {PanelState} state
 * @param {Draft} draft
 * @returns {(Setup & {seed?: string}) | string} The setup, or what is wrong with it.
 */
function finishDraft(state, { players, options, language, seed, ...draft }) {
  const seats = draft.seats.slice(0, players).map(({ bot, name }) => ({ bot, name: bot === null ? name : null }));
  const factions = draft.factions.slice(0, players).filter(Boolean);
  const people = seats.filter(seat => seat.bot === null).length;
  if (state.info.mode === "served" && people !== countPeople(state)) {
    return say("This table keeps its number of people: {}.", countPeople(state));
  }
  if (people === 0) return say("Give at least one seat to a person.");
  if (factions.length > 0 && factions.length < players) return say("Choose a faction for every player, or for none.");
  if (!state.online) return say("The connection is lost. Trying again…");
  return { seats, factions: factions.length > 0 ? factions : null, options, language, ...(seed && { seed }) };
}

/**
 * @param {PanelState} state
 * @returns {Panel & {open: () => void, awaitsAnswer: () => boolean}}
 */
export function createNewGame(state) {
  /** @type {{dialog: HTMLDialogElement, problem: HTMLElement, button: HTMLButtonElement} | null} */
  let opened = null;
  /** @type {Setup | null} */
  let asked = null;
  /** @type {Setup | null} That which the others have yet to agree to. */
  let proposed = null;

  /** @param {string} text */
  function refuse(text) {
    asked = null;
    if (!opened) return;
    opened.problem.textContent = text;
    opened.button.ariaBusy = "false";
  }

  return {
    awaitsAnswer: () => asked !== null && opened !== null,
    begin() {
      const wanted = (asked ?? proposed)?.seats ?? [];
      if (asked) opened?.dialog.close();
      asked = null;
      if (state.latest.seats.some(({ bot }, seat) => isExpert(wanted[seat]?.bot ?? null) && !isExpert(bot))) {
        toast(say("The expert bot has not learnt these settings, so the search bot plays in its place."));
      }
    },
    received(message) {
      if (message.type === "update" && !message.proposal) proposed = null;
      if (!asked) return;
      if (message.type === "refused") refuse(message.message);
      if (message.type === "connection" && !message.online) refuse(say("The connection is lost. Trying again…"));
      if (message.type === "update" && message.proposal?.kind === "new") {
        opened?.dialog.close();
        proposed = asked;
        asked = null;
      }
    },
    open() {
      const { setup } = state.info;
      /** @type {Draft} */
      const draft = {
        ...structuredClone(setup), factions: [...setup.factions ?? []], players: setup.seats.length, seed: "",
      };
      const problem = el("p", { class: "problem", role: "alert" });
      const { form, button } = formWithButton(say("Start"), () => {
        if (asked) return;
        const finished = finishDraft(state, draft);
        if (typeof finished === "string") {
          refuse(finished);
          return;
        }
        fill(problem);
        button.ariaBusy = "true";
        asked = finished;
        state.connection.send({ type: "new", setup: finished });
      }, ...setupFields(state, draft));
      const dialog = openDialog("new-game", say("New game"), [form],
        [problem, textButton(say("Cancel"), () => dialog.close()), button]);
      dialog.addEventListener("close", () => { if (opened?.dialog === dialog) opened = null; });
      opened = { dialog, problem, button };
      asked = null;
    },
  };
}
