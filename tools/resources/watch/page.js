// Asks `deckwright watch` for its state a few times a second, and shows it. Whatever came from the
// designer's files is only ever set as text.
"use strict";

const POLL_MILLISECONDS = 250;
const byId = id => document.getElementById(id);
const plural = (count, word) => `${count} ${word}${count === 1 ? "" : "s"}`;

function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

function setStatus(className, textContent) {
  Object.assign(byId("status"), {className, textContent});
}

function showStatus(state) {
  const count = severity => state.findings.filter(found => found.severity === severity).length;
  if (count("error")) setStatus("error", plural(count("error"), "error"));
  else if (state.step) setStatus("note", state.step);
  else if (count("warning")) setStatus("warning", plural(count("warning"), "warning"));
  else setStatus("fine", "All is well");
  document.title = `${count("error") ? "✗ " : ""}${state.title} · Deckwright`;
}

function showFindings(findings) {
  byId("findings").replaceChildren(...findings.map(({severity, text}) => {
    const [headline, ...rest] = text.trimEnd().split("\n");
    return make("pre", {className: severity}, make("b", {}, headline), "\n", rest.join("\n"));
  }));
}

function zoom(src) {
  byId("zoom").firstChild.src = src;
  byId("zoom").showModal();
}

// A picture's address is a hash of its pixels, so a new address is a face that the save changed.
function showFaces(id, faces) {
  const before = new Set([...byId(id).querySelectorAll("img")].map(img => img.getAttribute("src")));
  byId(id).replaceChildren(...faces.map(({name, count, picture}) =>
    make("figure", {className: before.size && !before.has(picture) ? "changed" : ""},
      make("button", {onclick: () => zoom(picture)}, make("img", {src: picture, alt: name})),
      make("figcaption", {}, count > 1 ? `${name} ×${count}` : name))));
}

function showCards({total, omitted, fronts, backs}) {
  byId("card-count").textContent =
    `${total} in all${omitted ? `; ${plural(omitted, "more kind")} not shown` : ""}`;
  showFaces("fronts", fronts);
  showFaces("backs", backs);
}

function fitReport() {
  const page = byId("report").contentDocument;
  if (page?.body) byId("report").style.height = `${page.documentElement.offsetHeight + 2}px`;
}

function show(state, before) {
  const changed = key => JSON.stringify(state[key]) !== JSON.stringify(before[key]);
  byId("title").textContent = state.title;
  byId("path").textContent = state.path;
  showStatus(state);
  if (changed("findings")) showFindings(state.findings);
  if (state.cards && changed("cards")) showCards(state.cards);
  if (state.report && changed("report")) byId("report").contentWindow.location.replace(state.report);
  byId("cards").hidden = !state.cards;
  byId("balance").hidden = !state.report;
  byId("cards").classList.toggle("stale", state.cards_stale);
  byId("balance").classList.toggle("stale", state.report_stale);
}

async function follow() {
  for (let shown = {}; ; await new Promise(wake => setTimeout(wake, POLL_MILLISECONDS))) {
    const state = await fetch("state.json").then(answer => answer.json()).catch(() => null);
    if (!state) {
      setStatus("", "Not watching");
      shown.version = null;
    } else if (state.version !== shown.version) {
      show(state, shown);
      shown = state;
    }
  }
}

byId("zoom").onclick = () => byId("zoom").close();
byId("report").onload = window.onresize = fitReport;
follow();
