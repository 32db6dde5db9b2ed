"""Every shipped game can be played to its end in a shared file, and ends as at the terminal."""

import re
import unittest

from browser import TablePage, needs_browser, open_browser
from harness import ROOT, SANITIZED, CommandTest

# Translations are named like standard.ca.yaml.
VARIANTS = sorted(path for path in ROOT.glob("variants/*/*.yaml") if "." not in path.stem)
SEED = 7


def terminal_result(transcript):
    """How many moves there were, the numbers in each seat's row, and the seats that won."""
    moves, ending = re.search(r"^The game is over after ([\d,]+) moves?\.\n(.*)", transcript,
                              re.M | re.S).groups()
    rows = [[int(word) for word in line.split()[3:] if re.fullmatch(r"-?\d+", word)]
            for line in ending.splitlines() if line.startswith("  Player ")]
    winners = [int(number) - 1 for number in re.findall(r"Player (\d+)", ending.splitlines()[-1])]
    return int(moves.replace(",", "")), rows, winners


def page_result(page):
    rows = []
    for row in page.all("[data-result] [data-seat]"):
        seat = f"[data-result] [data-seat='{row.get_attribute('data-seat')}']"
        parts = re.findall(r"\xa0(-?\d+)", "".join(page.texts(f"{seat} small")))
        rows.append([int(text) for text in parts + page.texts(f"{seat} .final-score") if text])
    winners = [int(row.get_attribute("data-seat")) for row in page.all("[data-result] .winner")]
    # For a game without scores the terminal prints no rows.
    return rows if any(rows) else [], winners


@needs_browser
@unittest.skipIf(SANITIZED, "the games run in the browser, and other tests share and play them")
class LibraryInTheBrowser(CommandTest):
    def test_every_variant_ends_as_at_the_terminal(self):
        self.assertGreater(len(VARIANTS), 40)
        page = TablePage(open_browser(self))
        page.browser.execute_cdp_cmd("Emulation.setEmulatedMedia", {
            "features": [{"name": "prefers-reduced-motion", "value": "reduce"}]})
        for variant in VARIANTS:
            name = f"{variant.parent.name}-{variant.stem}.html"
            with self.subTest(name):
                self.deckwright("share", variant, "--bots", "random", "-o", name)
                page.open((self.folder / name).as_uri())
                page.new_game({"seed": SEED})
                answers = "".join(f"{number}\n" for number in page.play())
                transcript = self.deckwright("play", variant, "--bots", "random", "--seed", SEED,
                                             stdin=answers).stdout
                moves, rows, winners = terminal_result(transcript)

                echoed = re.findall(r"^(?:Enter plays 1 )?> (\d+)$", transcript, re.M)
                self.assertEqual(echoed, answers.split())
                self.assertEqual(len(page.texts("#side-log .log-move")), moves)
                self.assertEqual(page_result(page), (rows, winners))
                self.assertIn("Player 1", page.find("[data-result]").text)
                self.assertEqual(page.errors(), [])
