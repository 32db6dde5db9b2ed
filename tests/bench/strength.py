"""How well `expert` plays, with its defaults, against the targets of docs/expert.md."""

import json
import os
import subprocess
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any

REALM = Path(__file__).resolve().parents[1] / "realm"


@dataclass(frozen=True)
class Target:
    game: str
    variant: object
    players: int
    rival: str  # in the seats of the other sides; none where `expert` has them all
    games: int
    target: float
    teams: bool = False
    stake: int = 0  # the figure is then the score, as a percentage of this
    within: float = 0  # the figure is then the first seat's score, which must be this near

    def bots(self) -> str:
        if not self.rival:
            return "expert"
        return ",".join("expert" if seat == 0 or self.teams and seat == 2 else self.rival
                        for seat in range(self.players))


TARGETS = (
    Target("Ouch!", "ouch", 2, "greedy", 10_000, 52),
    Target("WellMess", "wellmess", 2, "greedy", 4_000, 72),
    Target("Realm, forge only", REALM / "forge-only.yaml", 2, "big_money", 10_000, 68),
    Target("Realm, forge only", REALM / "forge-only.yaml", 2, "big_forge", 10_000, 50),
    Target("Realm", REALM / "standard.yaml", 2, "big_hag", 10_000, 53),
    Target("Beeline", "beeline", 2, "keeper", 10_000, 70),
    Target("Hearts", "hearts", 4, "ducker", 2_000, 50),
    Target("Euchre", "euchre", 4, "sound", 4_000, 55, teams=True),
    Target("Cribbage", "cribbage", 2, "counter", 2_000, 52),
    Target("Go Fish", "go-fish", 2, "attentive", 10_000, 55),
    Target("Goofspiel", "goofspiel", 2, "matcher", 10_000, 55),
    Target("Foghorn", "foghorn", 2, "", 10_000, 80),
    Target("Blackjack", "blackjack", 1, "", 100_000, -1.5, stake=100),
    Target("Kuhn poker", "kuhn-poker", 2, "", 2_000_000, -1 / 18, within=0.01),
    Target("Leduc poker", "leduc-poker", 2, "", 2_000_000, -0.0856, within=0.02),
    Target("Spades", "spades", 4, "steady", 1_000, 45, teams=True),
    Target("Gin Rummy", "gin-rummy", 2, "knocker", 1_000, 45),
    Target("Klondike", "klondike", 1, "", 4_000, 30),
    Target("Odd Bird", "odd-bird", 4, "watcher", 20_000, 50),
)


def simulate(program: Path, cache: Path, row: Target, games: int) -> tuple[Any, float]:
    command = [program, "sim", row.variant, "--players", row.players, "--bots", row.bots(),
               "--games", games, "--detail", 0, "--format", "json", *["--rotate"] * bool(row.rival)]
    start = time.perf_counter()
    result = subprocess.run(list(map(str, command)), capture_output=True, text=True, check=True,
                            env={**os.environ, "XDG_CACHE_HOME": str(cache)})
    return json.loads(result.stdout), time.perf_counter() - start


def judge(row: Target, results: Any) -> tuple[str, str, bool]:
    """The figure with its margin, the target, and whether that is met."""
    entry = results["bots" if row.rival else "seats"][0]
    if row.within or row.stake:
        figure, (low, high) = entry["score"]["mean"], entry["score"]["ci"]
    else:
        figure, (low, high) = entry["win_rate"], entry["win_rate_ci"]
    if row.within:
        return (f"{figure:.3f} ± {(high - low) / 2:.3f}", f"{row.target:.3f} ± {row.within}",
                abs(figure - row.target) <= row.within)
    scale = 100 / (row.stake or 1)
    return (f"{figure * scale:.1f} ± {(high - low) / 2 * scale:.1f}", f"{row.target:g}",
            figure * scale >= row.target)


def main(program: Path, cache: Path) -> int:
    """Prints the table, and gives how many targets are missed."""
    print("| game | against | `expert` | target | met | training | a game |\n"
          "| --- | --- | ---: | ---: | --- | ---: | ---: |")
    missed = 0
    trainings: dict[object, float] = {}
    for row in TARGETS:
        trainings.setdefault(row.variant, simulate(program, cache, row, 1)[1])
        results, seconds = simulate(program, cache, row, row.games)
        figure, target, met = judge(row, results)
        missed += not met
        print(f"| {row.game} | {f'`{row.rival}`' if row.rival else ''} | {figure} | {target} | "
              f"{'yes' if met else 'NO'} | {trainings[row.variant]:.0f} s | "
              f"{1000 * seconds / row.games:.2g} ms |", flush=True)
    return missed
