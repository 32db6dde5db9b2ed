// Asks `deckwright watch` for its state several times a second, and shows it. Whatever came from the
// designer's files is only ever set as text. Elements are changed in place, so nothing jumps.
"use strict";

const POLL_MILLISECONDS = 100;
const byId = id => document.getElementById(id);
const plural = (count, word) => `${count} ${word}${count === 1 ? "" : "s"}`;

function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

function setStatus(className, textContent, leadsToFindings) {
  const status = Object.assign(byId("status"), {className, textContent});
  if (leadsToFindings) status.href = "#findings";
  else status.removeAttribute("href");
}

function showStatus(state) {
  const count = severity => state.findings.filter(found => found.severity === severity).length;
  if (count("error")) setStatus("error", plural(count("error"), "error"), true);
  else if (state.step) setStatus("note", state.step);
  else if (count("warning")) setStatus("warning", plural(count("warning"), "warning"), true);
  else if (!state.complete) setStatus("note", "Partly checked", true);
  else setStatus("fine", "All is well");
  document.title = `${count("error") ? "✗ " : ""}${state.title} · Deckwright`;
}

function showFindings(findings) {
  byId("findings").replaceChildren(...findings.map(({severity, text}) => {
    const [headline, ...rest] = text.trimEnd().split("\n");
    return make("pre", {className: severity}, make("b", {}, headline), "\n", rest.join("\n"));
  }));
}

// The face that is enlarged: its list, its id, and its place in case it is renamed.
let zoomed = null;

const figuresOf = list => [...list.querySelectorAll("figure")];

function showZoomed() {
  const figures = figuresOf(byId(zoomed.list));
  const figure = figures.find(each => each.dataset.id === zoomed.id) ?? figures[zoomed.place];
  if (!figure) return byId("zoom").close();
  const {src, alt} = figure.querySelector("img");
  Object.assign(byId("zoom").firstChild, {src, alt});
}

function zoom(figure) {
  const list = figure.parentElement;
  zoomed = {list: list.id, id: figure.dataset.id, place: figuresOf(list).indexOf(figure)};
  showZoomed();
  byId("zoom").showModal();
}

function makeFigure() {
  const button = make("button", {}, make("img", {loading: "lazy"}));
  const figure = make("figure", {}, button, make("figcaption", {}));
  button.onclick = () => zoom(figure);
  return figure;
}

// A picture's address is a hash of its pixels, so a new address is a face that the save changed.
function showFaces(list, faces) {
  list.querySelectorAll("h3").forEach(heading => heading.remove());
  const before = new Set([...list.querySelectorAll("img")].map(img => img.getAttribute("src")));
  while (list.children.length > faces.length) list.lastChild.remove();
  faces.forEach(({id, name, count, picture, width, height, millimetres, shaped, part}, place) => {
    const figure = list.children[place] ?? list.appendChild(makeFigure());
    const img = Object.assign(figure.querySelector("img"), {width, height, alt: name});
    img.className = shaped ? "shaped" : "";
    // In a box, tokens are shown smaller than cards, and mats larger.
    figure.style.setProperty("--share", part ? Math.max(0.5, Math.min(1, millimetres / 63)) : 1);
    figure.style.gridColumn = part && millimetres > 120 ? "span 2" : "";
    figure.dataset.id = id;
    figure.className = before.size && !before.has(picture) ? "changed" : "";
    figure.lastChild.textContent = count > 1 ? `${name} ×${count}` : name;
    if (img.getAttribute("src") === picture) return;
    if (figure.className) img.loading = "eager";
    img.src = picture;
  });
}

function headParts(list, faces) {
  figuresOf(list).forEach((figure, place) => {
    const part = faces[place].part;
    if (part && part !== faces[place - 1]?.part) figure.before(make("h3", {}, part));
  });
}

function showCards({total, omitted, fronts, backs}) {
  byId("card-count").textContent =
    `${total} in all${omitted ? `; ${plural(omitted, "more kind")} not shown until edited` : ""}`;
  showFaces(byId("fronts"), fronts);
  headParts(byId("fronts"), fronts);
  showFaces(byId("backs"), backs);
  if (byId("zoom").open) showZoomed();
}

const reportPage = () => byId("report").contentDocument;
const foldsOf = page => [...page.querySelectorAll(".unfold")];

function fitReport() {
  const height = reportPage()?.documentElement?.offsetHeight;
  if (reportPage()?.body?.childElementCount) byId("report").style.height = `${height + 2}px`;
}

// The frame is as tall as the report, so its links must scroll this page.
function followLink(event) {
  const part = reportPage().getElementById(event.target.closest("a")?.hash.slice(1));
  if (!part) return;
  event.preventDefault();
  const top = byId("report").getBoundingClientRect().top + part.getBoundingClientRect().top;
  scrollBy(0, top - document.querySelector("header").offsetHeight - 12);
}

let unfolded = [];

function showReport(address) {
  if (foldsOf(reportPage()).length) unfolded = foldsOf(reportPage()).map(fold => fold.checked);
  byId("report").contentWindow.location.replace(address);
}

function adoptReport() {
  foldsOf(reportPage()).forEach((fold, place) => fold.checked = Boolean(unfolded[place]));
  reportPage().addEventListener("change", fitReport);
  reportPage().addEventListener("click", followLink);
  fitReport();
}

function show(state, before) {
  const changed = key => JSON.stringify(state[key]) !== JSON.stringify(before[key]);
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
}

// A `watch` that has just been started again has no cards and no report yet. The old ones stay.
function withKept(state, shown) {
  if (!state.step || state.path !== shown.path) return state;
  return {cards: shown.cards, report: shown.report, ...state};
}

async function follow() {
  for (let shown = {}; ; await new Promise(wake => setTimeout(wake, POLL_MILLISECONDS))) {
    const state = await fetch("state.json").then(answer => answer.json()).catch(() => null);
    if (!state) {
      setStatus("", "Not watching");
      shown.version = null;
    } else if (state.version !== shown.version) {
      const next = withKept(state, shown);
      show(next, shown);
      shown = next;
    }
  }
}

byId("zoom").onclick = () => byId("zoom").close();
byId("report").onload = adoptReport;
window.onresize = fitReport;
follow();
