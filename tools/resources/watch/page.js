/**
 * Asks `deckwright watch` for its state several times a second, and shows it. Whatever came from the
 * designer's files is only ever set as text. Elements are changed in place, so nothing jumps.
 * @module
 */

/**
 * @typedef {object} State
 * @property {number | null} version
 * @property {string} title
 * @property {string} path
 * @property {string | null} step
 * @property {Finding[]} findings
 * @property {boolean} complete
 * @property {Cards} [cards]
 * @property {boolean} cards_stale
 * @property {string} [report] Its address.
 * @property {boolean} report_stale
 * @property {"ready" | "stale" | "waiting" | null} [play]
 */

/** @typedef {{severity: string, text: string}} Finding */
/** @typedef {{total: number, omitted: number, fronts: Face[], backs: Face[]}} Cards */

/**
 * @typedef {object} Face
 * @property {string} id
 * @property {string} name
 * @property {number} count
 * @property {string} picture Its address.
 * @property {number} width In pixels.
 * @property {number} height
 * @property {number} millimetres Its width in print.
 * @property {boolean} shaped
 * @property {string | null} [part] Of a box.
 */

const POLL_MILLISECONDS = 100;
const PLAY_NOTES = {
  ready: "",
  stale: "This game is from the last good save.",
  waiting: "The table waits for a save without errors.",
};

/** @param {string} id */
const byId = id => /** @type {HTMLElement} */ (document.getElementById(id));
/** @param {Element} parent */
const imageIn = parent => /** @type {HTMLImageElement} */ (parent.querySelector("img"));
/** @param {Element} list */
const figuresOf = list => [...list.querySelectorAll("figure")];
/** @type {(count: number, word: string) => string} */
const plural = (count, word) => `${count} ${word}${count === 1 ? "" : "s"}`;

const zoomDialog = /** @type {HTMLDialogElement} */ (byId("zoom"));
const reportFrame = /** @type {HTMLIFrameElement} */ (byId("report"));
const tableFrame = /** @type {HTMLIFrameElement} */ (byId("table"));

/** @type {Partial<State>} */
let shown = {};

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {Array<Node | string>} children
 */
function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/**
 * @param {string} className
 * @param {string} textContent
 */
function setStatus(className, textContent, leadsToFindings = false) {
  const status = Object.assign(byId("status"), {className, textContent});
  if (leadsToFindings) status.setAttribute("href", "#findings");
  else status.removeAttribute("href");
}

/** @param {State} state */
function showStatus(state) {
  /** @param {string} severity */
  const count = severity => state.findings.filter(found => found.severity === severity).length;
  if (count("error")) setStatus("error", plural(count("error"), "error"), true);
  else if (state.step) setStatus("note", state.step);
  else if (count("warning")) setStatus("warning", plural(count("warning"), "warning"), true);
  else if (!state.complete) setStatus("note", "Partly checked", true);
  else setStatus("fine", "All is well");
  document.title = `${count("error") ? "✗ " : ""}${state.title} · Deckwright`;
}

/** @param {Finding[]} findings */
function showFindings(findings) {
  byId("findings").replaceChildren(...findings.map(({severity, text}) => {
    const [headline, ...rest] = text.trimEnd().split("\n");
    return make("pre", {className: severity}, make("b", {}, headline), "\n", rest.join("\n"));
  }));
}

// The face that is enlarged: its list, its id, and its place in case it is renamed.
let zoomed = {list: byId("fronts"), id: "", place: 0};

function showZoomed() {
  const figures = figuresOf(zoomed.list);
  const figure = figures.find(each => each.dataset.id === zoomed.id) ?? figures[zoomed.place];
  if (!figure) return zoomDialog.close();
  const {src, alt} = imageIn(figure);
  Object.assign(imageIn(zoomDialog), {src, alt});
}

/** @param {HTMLElement} list */
function addFigure(list) {
  const button = make("button", {}, make("img", {loading: "lazy"}));
  const figure = make("figure", {}, button, make("figcaption", {}));
  button.onclick = () => {
    zoomed = {list, id: figure.dataset.id ?? "", place: figuresOf(list).indexOf(figure)};
    showZoomed();
    zoomDialog.showModal();
  };
  return list.appendChild(figure);
}

/**
 * A picture's address is a hash of its pixels, so a new address is a face that the save changed.
 * @param {HTMLElement} list
 * @param {Face[]} faces
 */
function showFaces(list, faces) {
  list.querySelectorAll("h3").forEach(heading => heading.remove());
  const figures = figuresOf(list);
  const before = new Set(figures.map(figure => imageIn(figure).getAttribute("src")));
  figures.slice(faces.length).forEach(figure => figure.remove());
  faces.forEach(({id, name, count, picture, width, height, millimetres, shaped, part}, place) => {
    const figure = figures[place] ?? addFigure(list);
    const img = Object.assign(imageIn(figure), {width, height, alt: name});
    img.className = shaped ? "shaped" : "";
    // In a box, tokens are shown smaller than cards, and mats larger.
    const share = part ? Math.max(0.5, Math.min(1, millimetres / 63)) : 1;
    figure.style.setProperty("--share", String(share));
    figure.style.gridColumn = part && millimetres > 120 ? "span 2" : "";
    figure.dataset.id = id;
    figure.className = before.size && !before.has(picture) ? "changed" : "";
    figure.children[1].textContent = count > 1 ? `${name} ×${count}` : name;
    if (img.getAttribute("src") === picture) return;
    if (figure.className) img.loading = "eager";
    img.src = picture;
  });
}

/**
 * @param {HTMLElement} list
 * @param {Face[]} faces
 */
function headParts(list, faces) {
  figuresOf(list).forEach((figure, place) => {
    const part = faces[place].part;
    if (part && part !== faces[place - 1]?.part) figure.before(make("h3", {}, part));
  });
}

/** @param {Cards} cards */
function showCards({total, omitted, fronts, backs}) {
  byId("card-count").textContent =
    `${total} in all${omitted ? `; ${plural(omitted, "more kind")} not shown until edited` : ""}`;
  showFaces(byId("fronts"), fronts);
  headParts(byId("fronts"), fronts);
  showFaces(byId("backs"), backs);
  if (zoomDialog.open) showZoomed();
}

const reportPage = () => reportFrame.contentDocument;
const reportFolds = () =>
  /** @type {HTMLInputElement[]} */ ([...reportPage()?.querySelectorAll(".unfold") ?? []]);

function fitReport() {
  const page = reportPage();
  if (page?.body?.childElementCount) {
    reportFrame.style.height = `${page.documentElement.offsetHeight + 2}px`;
  }
}

/**
 * The frame is as tall as the report, so its links must scroll this page.
 * @param {MouseEvent} event
 */
function followLink(event) {
  const link = /** @type {Element} */ (event.target).closest("a");
  const part = link && reportPage()?.getElementById(link.hash.slice(1));
  if (!part) return;
  event.preventDefault();
  const top = reportFrame.getBoundingClientRect().top + part.getBoundingClientRect().top;
  scrollBy(0, top - (document.querySelector("header")?.offsetHeight ?? 0) - 12);
}

/** @type {boolean[]} */
let unfolded = [];

/** @param {string} address */
function showReport(address) {
  if (reportFolds().length) unfolded = reportFolds().map(fold => fold.checked);
  reportFrame.contentWindow?.location.replace(address);
}

function adoptReport() {
  reportFolds().forEach((fold, place) => fold.checked = Boolean(unfolded[place]));
  reportPage()?.addEventListener("change", fitReport);
  reportPage()?.addEventListener("click", followLink);
  fitReport();
}

// The tab is in the address, so that a reload keeps it. The table is made once its frame asks.
function showTab() {
  const playing = location.hash === "#playing" && Boolean(shown.play);
  const note = PLAY_NOTES[shown.play ?? "ready"];
  const wasPlaying = document.body.classList.contains("playing");
  byId("tabs").hidden = !shown.play;
  byId("design-tab").setAttribute("aria-pressed", String(!playing));
  byId("play-tab").setAttribute("aria-pressed", String(playing));
  byId("play").hidden = !playing;
  Object.assign(byId("play-note"), {textContent: note, hidden: !note});
  document.body.classList.toggle("playing", playing);
  if (playing && shown.play !== "waiting" && !tableFrame.src) tableFrame.src = "play";
  if (wasPlaying && !playing) fitReport();
}

/** @param {string} hash */
function openTab(hash) {
  history.replaceState(null, "", location.pathname + hash);
  showTab();
}

/** @param {State} state */
function show(state) {
  /** @param {keyof State} key */
  const changed = key => JSON.stringify(state[key]) !== JSON.stringify(shown[key]);
  byId("title").textContent = state.title;
  byId("path").textContent = state.path;
  showStatus(state);
  if (changed("findings")) showFindings(state.findings);
  if (state.cards && changed("cards")) showCards(state.cards);
  if (state.report && changed("report")) showReport(state.report);
  byId("cards").hidden = !state.cards;
  byId("balance").hidden = !state.report;
  byId("cards").classList.toggle("stale", state.cards_stale);
  byId("balance").classList.toggle("stale", state.report_stale);
  shown = state;
  showTab();
}

/**
 * A `watch` that has just been started again has no cards and no report yet. The old ones stay.
 * @param {State} state
 */
function withKept(state) {
  if (!state.step || state.path !== shown.path) return state;
  return {cards: shown.cards, report: shown.report, play: shown.play, ...state};
}

async function follow() {
  for (; ; await new Promise(wake => setTimeout(wake, POLL_MILLISECONDS))) {
    /** @type {State | null} */
    const state = await fetch("state.json").then(answer => answer.json()).catch(() => null);
    if (!state) {
      setStatus("", "Not watching");
      shown.version = null;
    } else if (state.version !== shown.version) {
      show(withKept(state));
    }
  }
}

zoomDialog.onclick = () => zoomDialog.close();
reportFrame.onload = adoptReport;
byId("design-tab").onclick = () => openTab("");
byId("play-tab").onclick = () => openTab("#playing");
window.onhashchange = showTab;
window.onresize = fitReport;
follow();
