"""The benchmarks behind tools/bench. Exits with 1 if a target is missed.

Commands that are compared run in turns, so that both meet the same machine. A time is the least
wall-clock time of the rounds, for the whole process; memory is its peak resident size.
"""

import argparse
import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import cards540
import pictured_deck
import strength
import table_page
from watching import Watch

ROOT = Path(__file__).resolve().parents[2]
OUCH = ROOT / "variants/ouch/standard.yaml"

# The baseline's name for the game, its variant, the games to play, and the targets with and without
# a compiler.
GAMES = (("ouch", OUCH, 1_000_000, 2.7, 4.8),
         ("hearts", ROOT / "variants/hearts/one-deal.yaml", 500_000, 2.1, 4),
         ("wellmess", ROOT / "variants/wellmess/beginner.yaml", 50_000, 0.42, 0.65))

# The baseline has no scripted players, so these are set against its random Hearts, as a measure of
# the machine. The bot, its variant, the players, and the targets with and without a compiler.
SCRIPTED = (("big_money", strength.REALM / "forge-only.yaml", 2, 1.6, 1.6),
            ("ducker", ROOT / "variants/hearts/standard.yaml", 4, 5.3, 6.5))

# "Flat" memory may still differ this much between runs.
FLAT = 1.1

# The flags of each export whose memory is measured, and what it writes.
EXPORTS = (("--as pdfx", "cards.pdf"), ("--as jpg", "cards"), ("--as png --corners 3", "cards"),
           ("--as cricut", "sheets"), ("--as pcio", "cards.pcio"), ("--as tts", "cards"))

Command = list[object]

NO_COMPILER: Command = ["env", "DECKWRIGHT_CC="]


@dataclass
class Cost:
    seconds: float = float("inf")
    megabytes: float = 0
    output: str = ""


@dataclass
class Bench:
    build: Path
    folder: Path
    rounds: int
    missed: int = 0

    def measure(self, *commands: Command, once: bool = False, times: int = 1) -> list[Cost]:
        costs = [Cost() for _ in commands]
        # GNU time is small; a child of this interpreter would start with the interpreter's peak.
        peak = self.folder / "peak"
        for _ in range(1 if once else self.rounds * times):
            for command, cost in zip(commands, costs):
                start = time.perf_counter()
                result = subprocess.run(["time", "-f", "%M", "-o", str(peak), *map(str, command)],
                                        capture_output=True, text=True, check=False)
                cost.seconds = min(cost.seconds, time.perf_counter() - start)
                if result.returncode != 0:
                    sys.exit(f"{' '.join(map(str, command))} failed:\n{result.stderr}")
                cost.megabytes = max(cost.megabytes, int(peak.read_text()) * 1024 / 1e6)
                cost.output = result.stdout
        return costs

    def row(self, job: str, measured: str, figure: float, target: float, unit: str = "×") -> None:
        self.missed += figure > target
        print(f"| {job} | {measured} | {figure:.2f}{unit} | {target:g}{unit} | "
              f"{'yes' if figure <= target else 'NO'} |", flush=True)

    def ratio(self, job: str, ours: float, theirs: float, unit: str, target: float) -> None:
        self.row(job, f"{ours:.3g} {unit} against {theirs:.3g} {unit}", ours / theirs, target)

    def sim(self, variant: Path, games: int, jobs: int = 1, bots: str = "random",
            players: int = 4) -> Command:
        return [self.build / "deckwright", "sim", variant, "--players", players, "--games", games,
                "--bots", bots, "--jobs", jobs, "--format", "json"]

    def baseline(self, game: str, games: int) -> Command:
        return [self.build / "tests/bench/baseline", game, 4, games]

    def against_baseline(self, job: str, sim: Command, game: str, games: int,
                         targets: list[float]) -> None:
        native, interpreted, baseline = self.measure(sim, [*NO_COMPILER, *sim],
                                                     self.baseline(game, games))
        if native.output != interpreted.output:
            sys.exit(f"{job}: the report depends on whether there is a compiler")
        self.ratio(job, native.seconds, baseline.seconds, "s", targets[0])
        self.ratio("the same, with no compiler", interpreted.seconds, baseline.seconds, "s",
                   targets[1])

    def deck(self, cards: int) -> Path:
        folder = self.folder / str(cards)
        if not folder.exists():
            cards540.main(folder, cards)
        return folder

    def render(self, cards: int, output: str, *flags: object) -> Command:
        folder = self.deck(cards)
        return [self.build / "deckwright", "render", folder / "deck.yaml", "--backs", "none",
                "-o", folder / output, *flags]

    def typst(self, job: str, output: str, *flags: object) -> Command | None:
        if not shutil.which("typst"):
            print(f"| {job} | skipped: no typst on the PATH | | | |")
            return None
        return ["typst", "compile", *flags, self.deck(540) / "deck.typ", self.deck(540) / output]


def play(bench: Bench) -> None:
    for name, variant, games, *targets in GAMES:
        bench.against_baseline(f"{games:,} games of {name}, against the baseline",
                               bench.sim(variant, games), name, games, targets)
    for bot, variant, players, *targets in SCRIPTED:
        bench.against_baseline(f"10,000 games of `{bot}`, against the baseline's Hearts",
                               bench.sim(variant, 10_000, bots=bot, players=players), "hearts",
                               500_000, targets)


def threads(bench: Bench) -> None:
    two, one = bench.measure(bench.sim(OUCH, 2_000_000, jobs=2), bench.sim(OUCH, 2_000_000))
    bench.ratio("two threads against one", two.seconds, one.seconds, "s", 0.55)


def pdf(bench: Bench) -> None:
    """These take a tenth of a second, so it takes more rounds to find an undisturbed one."""
    ours = bench.render(540, "ours.pdf")
    if typst := bench.typst("540 cards to PDF, against Typst", "typst.pdf"):
        for where, cores, target in (("one core", 1, 0.5), ("two cores", 2, 0.55)):
            allowed = sorted(os.sched_getaffinity(0))[:cores]
            pinned = ["taskset", "--cpu-list", ",".join(map(str, allowed))]
            own, theirs = bench.measure([*pinned, *ours], [*pinned, *typst], times=6)
            bench.ratio(f"540 cards to PDF on {where}, against Typst", own.seconds, theirs.seconds,
                        "s", target)
        sizes = [(bench.deck(540) / f"{name}.pdf").stat().st_size for name in ("ours", "typst")]
        bench.ratio("540 cards to PDF: size, against Typst", sizes[0] / 1e6, sizes[1] / 1e6, "MB",
                    0.13)
    bench.row("540 cards to PDF: memory", "", bench.measure(ours)[0].megabytes, 45, " MB")


def png(bench: Bench) -> None:
    job = "540 cards to 300 dpi PNG, against Typst"
    if typst := bench.typst(job, "typst-{p}.png", "--input", "mode=png", "--ppi", 300):
        ours, theirs = bench.measure(bench.render(540, "ours", "--as", "png", "--dpi", 300), typst)
        bench.ratio(job, ours.seconds, theirs.seconds, "s", 0.25)


def scale(bench: Bench) -> None:
    """Games have no compiler here: its peak would count as theirs, and hide any growth."""
    for what, large, small, seconds, memory in (
            ("games", [*NO_COMPILER, *bench.sim(OUCH, 2_000_000)],
             [*NO_COMPILER, *bench.sim(OUCH, 200_000)], 10.5, FLAT),
            ("cards", bench.render(5400, "ours.pdf"), bench.render(540, "ours.pdf"), 7, 2)):
        many, few = bench.measure(large, small)
        bench.ratio(f"ten times the {what}: time", many.seconds, few.seconds, "s", seconds)
        bench.ratio(f"ten times the {what}: memory", many.megabytes, few.megabytes, "MB", memory)


def watch_pictured(bench: Bench, what: str, folder: Path, cards: int) -> None:
    table = folder / "cards.csv"

    def rename_last_card() -> None:
        table.write_text(table.read_text().replace(f"Card {cards - 1}", f"Card {cards - 1}a"))

    watch = Watch(bench.build / "deckwright", folder / "deck.yaml")
    try:
        seconds = max(watch.seconds_to_show(rename_last_card) for _ in range(bench.rounds))
        bench.row(f"{what}: `watch` shows an edit", "the slowest", seconds, 0.3, " s")
        watch.settle()
        bench.row(f"{what}: `watch`, memory", "", watch.peak_megabytes(), 330, " MB")
    finally:
        watch.stop()


def pictured(bench: Bench) -> None:
    for cards, ending in ((300, "png"), (3000, "jpg")):
        what, folder = f"{cards:,} cards with a {ending.upper()} each", bench.folder / ending
        pictured_deck.main(folder, cards, ending)
        program, deck = bench.build / "deckwright", folder / "deck.yaml"
        render, check = bench.measure([program, "render", deck, "-o", folder / "cards.pdf"],
                                      [program, "check", deck, "--format", "json"], once=True)
        bench.row(f"{what}: `render`, memory", f"{render.seconds:.0f} s", render.megabytes, 220,
                  " MB")
        bench.row(f"{what}: `check`, memory", f"{check.seconds:.0f} s", check.megabytes, 150, " MB")
        bench.row(f"{what}: `check` stops short", "",
                  not json.loads(check.output)["summary"]["complete"], 0, " times")
        watch_pictured(bench, what, folder, cards)
        shutil.rmtree(folder)


def exports(bench: Bench) -> None:
    """Even the smaller deck fills the caches of pictures, so any growth is the export's own."""
    sizes = (600, 150)
    for cards in sizes:
        pictured_deck.main(bench.folder / f"exports-{cards}", cards, "jpg")
    for flags, output in EXPORTS:
        many, few = bench.measure(
            *([bench.build / "deckwright", "render", bench.folder / f"exports-{cards}/deck.yaml",
               *flags.split(), "-o", bench.folder / f"exports-{cards}/out" / output]
              for cards in sizes), once=True)
        bench.ratio(f"`{flags}`, four times the pictured cards: memory", many.megabytes,
                    few.megabytes, "MB", FLAT)
        for cards in sizes:
            shutil.rmtree(bench.folder / f"exports-{cards}/out")


def balance(bench: Bench) -> None:
    """Times are set against the baseline's Hearts, as those of the scripted bots are."""
    program, realm = bench.build / "deckwright", strength.REALM / "standard.yaml"
    yardstick = bench.measure(bench.baseline("hearts", 500_000))[0].seconds

    def once(*arguments: object, trained: bool = False) -> Cost:
        if not trained:
            os.environ["XDG_CACHE_HOME"] = tempfile.mkdtemp(dir=bench.folder)
        return bench.measure([program, *arguments, "--jobs", 2], once=True)[0]

    for name, variant in (("Ouch!", "ouch"), ("WellMess", "wellmess"), ("Realm", realm)):
        first = once("balance", variant, "--effort", 0.1)
        bench.ratio(f"{name}: `balance --effort 0.1`", first.seconds, yardstick, "s", 9)
        whole = once("balance", variant)
        bench.ratio(f"{name}: `balance`, with its training", whole.seconds, yardstick, "s", 75)
        bench.row(f"{name}: `balance`, memory", "", whole.megabytes, 100, " MB")
    once("train", "leduc-poker", trained=True)
    for name, variant, games in (("Realm", realm, 2_000), ("Leduc poker", "leduc-poker", 400_000)):
        cost = once("sim", variant, "--bots", "expert", "--games", games, trained=True)
        bench.ratio(f"{games:,} games of {name}, once `expert` is trained", cost.seconds, yardstick,
                    "s", 1.2)


def expert(bench: Bench) -> None:
    print()
    bench.missed += strength.main(bench.build / "deckwright", bench.folder / "cache")


def table(bench: Bench) -> None:
    def share(name: str, *arguments: object) -> Path:
        path = bench.folder / f"{name}.html"
        bench.measure([bench.build / "deckwright", "share", *arguments, "-o", path], once=True)
        return path

    ouch = share("ouch", "ouch", "--seed", 1)
    bench.row("Ouch! as one file", "with `expert`", ouch.stat().st_size / 1e6, 3, " MB")
    waits = table_page.milliseconds_to_show_moves(ouch)
    bench.row("from a click until its move shows",
              f"the slowest of {len(waits)}; median {statistics.median(waits):.0f} ms", max(waits),
              50, " ms")
    thought, stall = table_page.longest_stall(
        share("thinking", "ouch", "--seed", 1, "--bots", "search:100000"))
    bench.row("the page's longest stall while `search` thinks", f"for {thought / 1000:.1f} s",
              stall, 80, " ms")
    folder = bench.folder / "pictured"
    pictured_deck.main(folder, 300, "jpg")
    (folder / "game.yaml").write_text(table_page.PICTURED_GAME)
    page = share("pictured", folder / "game.yaml", "--bots", "greedy", "--seed", 1)
    seconds, small, large = table_page.opening(page)
    bench.row("300 pictured cards: pictures loaded on opening",
              f"{page.stat().st_size / 1e6:.0f} MB, open in {seconds:.1f} s", small + large, 15, "")
    bench.row("300 pictured cards: those at full size", "", large, 0, "")


def main() -> int:
    parts: dict[str, Callable[[Bench], None]] = {
        part.__name__: part
        for part in (play, threads, pdf, png, scale, pictured, exports, table, balance, expert)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path)
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(parts)}; all by default")
    parser.add_argument("--rounds", type=int, default=5)
    arguments = parser.parse_intermixed_args()
    if set(arguments.parts) - set(parts) or arguments.rounds < 1:
        parser.error(f"the parts are {', '.join(parts)}, and there is at least one round")
    print("| job | measured | figure | at most | met |\n| --- | --- | --- | --- | --- |")
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(arguments.build.resolve(), Path(folder), arguments.rounds)
        for name in arguments.parts or parts:
            parts[name](bench)
    return 1 if bench.missed else 0


if __name__ == "__main__":
    sys.exit(main())
