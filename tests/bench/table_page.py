"""Measures a shared file in headless Chromium, at a desk's size, from inside the page."""

import contextlib
import importlib
import sys
from collections.abc import Iterator
from pathlib import Path
from types import SimpleNamespace
from typing import Any

sys.path.append(str(Path(__file__).resolve().parents[1] / "cli"))

PICTURED_GAME = """variant: Pictured
deck: deck.yaml
players: 2
zones:
  pile: {see: none, stack: true}
  hand: {per: player, see: owner}
  played: {}
rules:
  play: |
    shuffle(pile)
    deal(pile, played, 4)
    for p in players:
      deal(pile, p.hand, 7)
    for p in players:
      ask(turn, by=p)
choices: {turn: {lay: {pick: card in me.hand, do: "move(card, played)"}}}
score: {cards: len(me.hand)}
"""

# Runs before the page's own script.
PROBE = """
window.probe = {
  pictures: [],
  pause: (milliseconds) => new Promise((wake) => setTimeout(wake, milliseconds)),
  painted: () => new Promise((wake) => requestAnimationFrame(() => setTimeout(wake))),
  async asked() {
    while (!document.querySelector("#moves:not(.waiting) [data-move], [data-result] *"))
      await this.pause(10);
  },
  // Ends once the page has handled the next update.
  update() { return new Promise((wake) => { this.updated = wake; }); },
};
window.Worker = class extends Worker {
  constructor(address) {
    super(address);
    setTimeout(() => this.addEventListener("message", ({data}) => {
      if (data.message?.startsWith('{"type":"update"')) probe.updated?.();
    }));
  }
};
const createObjectURL = URL.createObjectURL;
URL.createObjectURL = (blob) => {
  if (blob.type.startsWith("image/")) probe.pictures.push(blob);
  return createObjectURL(blob);
};
"""

MOVES = """
const waits = [];
for (await probe.asked(); !document.querySelector("[data-result] *"); await probe.asked()) {
  await probe.pause(500);
  const moves = document.querySelectorAll("[data-move]"), start = performance.now();
  moves[7 * waits.length % moves.length].click();
  await probe.update();
  await probe.painted();
  waits.push(performance.now() - start);
}
return waits;
"""

STALL = """
let thought = 0, longest = 0;
while (thought < 5000) {
  await probe.asked();
  if (document.querySelector("[data-result] *")) break;
  document.querySelector("[data-move]").click();
  await probe.update();
  let last = performance.now(), thinking = !document.querySelector("[data-move], [data-result] *");
  probe.update().then(() => { thinking = false; });
  while (thinking) {
    await probe.pause(1);
    const gap = performance.now() - last;
    longest = Math.max(longest, gap);
    thought += gap;
    last += gap;
  }
}
return [thought, longest];
"""

OPENING = """
await probe.asked();
await probe.painted();
const seconds = performance.now() / 1000;
await probe.pause(2000);
const bytesOf = async (blob) => String.fromCharCode(...new Uint8Array(await blob.arrayBuffer()));
const smalls = new Set([...document.querySelectorAll("[data-small]")].map(({text}) => atob(text)));
const loaded = await Promise.all(probe.pictures.map(bytesOf));
const small = loaded.filter((bytes) => smalls.has(bytes)).length;
return [seconds, small, loaded.length - small];
"""


@contextlib.contextmanager
def opened(page: Path) -> Iterator[Any]:
    with contextlib.ExitStack() as stack:
        browser = importlib.import_module("browser").open_browser(
            SimpleNamespace(addCleanup=stack.callback))
        browser.set_window_size(1280, 800)
        browser.set_script_timeout(600)
        browser.execute_cdp_cmd("Page.addScriptToEvaluateOnNewDocument", {"source": PROBE})
        browser.get(page.as_uri())
        yield browser


def measure(page: Path, script: str) -> Any:
    with opened(page) as browser:
        return browser.execute_script(f"return (async () => {{{script}}})()")


def milliseconds_to_show_moves(page: Path) -> list[float]:
    """For each of the person's moves in one game."""
    return list(measure(page, MOVES))


def longest_stall(page: Path) -> tuple[float, float]:
    """How long the bot thought, and the longest wait for a timer meanwhile, in milliseconds."""
    thought, longest = measure(page, STALL)
    if not thought:
        sys.exit("The bot never thought.")
    return thought, longest


def opening(page: Path) -> tuple[float, int, int]:
    """The seconds until a move can be made, and how many small and large pictures are loaded."""
    seconds, small, large = measure(page, OPENING)
    if not small:
        sys.exit("The table shows no pictures.")
    return seconds, small, large
