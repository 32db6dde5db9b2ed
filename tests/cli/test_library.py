"""Every shipped game passes its checks, and can be simulated, played and printed."""

import random
import re
import statistics
import subprocess

import yaml

from harness import ROOT, SANITIZED, CommandTest

# Translations are named like standard.ca.yaml.
VARIANTS = sorted(path for path in ROOT.glob("variants/*/*.yaml") if "." not in path.stem)
GAMES = [path for path in VARIANTS if "extends" not in yaml.safe_load(path.read_text())]

# A strategy among random players, and enough games to show that it does better than they do.
STRATEGIES = {
    "blackjack/standard": ("basic", 200),
    "boo-to-a-goose/standard": ("sly,random", 1000),
    "bric-a-brawl/standard": ("brawler,random", 60),
    "crazy-eights/standard": ("shedder,random", 150),
    "cribbage/standard": ("counter,random", 40),
    "euchre/standard": ("sound,random,sound,random", 40),
    "gin-rummy/standard": ("knocker,random", 20),
    "go-fish/standard": ("attentive,random,random,random", 60),
    "golf/standard": ("tidy,random", 40),
    "goofspiel/standard": ("matcher,random", 40),
    "hearts/standard": ("ducker,random,random,random", 30),
    "klondike/standard": ("patient", 80),
    "kuhn-poker/standard": ("bold,random", 1000),
    "leduc-poker/standard": ("value,random", 20000),
    "moth-hour/standard": ("forager,random", 60),
    "oh-hell/standard": ("exact,random,random", 40),
    "ouch/standard": ("counter,random", 100),
    "president/standard": ("climber,random,random,random", 30),
    "scopa/standard": ("collector,random", 100),
    "spades/standard": ("steady,random,steady,random", 40),
    "wellmess/beginner": ("builder,random", 40),
}


def name_of(path):
    return f"{path.parent.name}/{path.stem}"


def lines_without_tests(path):
    sections = re.split(r"^(?=\w+:)", path.read_text(), flags=re.MULTILINE)
    return sum(section.count("\n") for section in sections if not section.startswith("tests:"))


class Library(CommandTest):
    def test_every_file_is_clean(self):
        paths = GAMES if SANITIZED else [ROOT / "variants", ROOT / "decks"]
        flags = ["--no-expect"] if SANITIZED else []
        findings = self.json("check", "--strict", *flags, *paths)["diagnostics"]
        self.assertEqual([f for f in findings if f["severity"] != "note"], [])

    def test_the_first_examples_still_pass(self):
        findings = self.json("check", "--strict", ROOT / "tests/examples")["diagnostics"]
        self.assertEqual(findings, [])

    def test_every_variant_has_tests_of_its_own(self):
        self.assertEqual([name_of(path) for path in VARIANTS
                          if not yaml.safe_load(path.read_text()).get("tests")], [])

    def test_every_game_ends_under_random_play(self):
        for path in GAMES:
            with self.subTest(name_of(path)):
                table = self.json("sim", path, "--games", 4 if SANITIZED else 40)
                self.assertEqual(table["unfinished"], 0)

    def test_every_game_can_be_played_to_its_end(self):
        # Always taking the first move could go round in circles, so the answers vary.
        answers = "\n".join(random.Random(1).choices("12345678", k=20000))
        for path in GAMES:
            with self.subTest(name_of(path)):
                played = self.deckwright("play", path, "--bots", "random", stdin=answers)
                self.assertRegex(played.stdout[-2000:], "The game is over")

    def test_every_game_prints_all_its_cards(self):
        printed = set()
        for path in VARIANTS:
            cards = self.json("cards", path)
            ids = tuple(card["id"] for card in cards)
            if ids not in printed:
                printed.add(ids)
                # A deck that factions draw on is printed through their lists.
                listed = [card for faction in yaml.safe_load(path.read_text()).get("factions", [])
                          for card in self.json("cards", path, "--faction", faction)]
                catalogues = {card.get("deck") for card in listed}
                cards = listed + [card for card in cards if card.get("deck") not in catalogues]
                with self.subTest(name_of(path)):
                    self.deckwright("render", path, "--as", "cards", "--backs", "none",
                                    "-o", "cards.pdf")
                    facts = subprocess.check_output(["pdfinfo", self.folder / "cards.pdf"],
                                                    text=True)
                    self.assertRegex(facts, rf"Pages: +{sum(card['count'] for card in cards)}\n")

    def test_strategies_beat_random_play(self):
        for name, (bots, games) in STRATEGIES.items():
            with self.subTest(name):
                call = ("sim", ROOT / f"variants/{name}.yaml", "--players", bots.count(",") + 1,
                        "--games", games)
                skilled = self.json(*call, "--bots", bots)
                chance = self.json(*call)
                self.assertEqual(skilled["unfinished"], 0)
                self.assertGreater(skilled["seats"][0]["win_rate_ci"][0],
                                   chance["seats"][0]["win_rate_ci"][1])

    def test_the_founding_rulebooks_say_that_they_are_unofficial(self):
        for name, language, words in [("ouch/standard", "en", "unofficial reconstruction"),
                                      ("ouch/standard", "ca", "reconstrucció no oficial"),
                                      ("wellmess/beginner", "en", "unofficial reconstruction"),
                                      ("wellmess/beginner", "es", "reconstrucción no oficial")]:
            with self.subTest(name=name, language=language):
                self.deckwright("rulebook", ROOT / f"variants/{name}.yaml", "--lang", language,
                                "-o", "rules.md")
                self.assertIn(words, " ".join((self.folder / "rules.md").read_text().split()))

    def test_games_are_short(self):
        self.assertLess(statistics.median(map(lines_without_tests, GAMES)), 90)

    def test_the_manual_lists_every_variant(self):
        page = (ROOT / "docs/library.md").read_text()
        self.assertEqual([name_of(path) for path in VARIANTS
                          if f"(../variants/{name_of(path)}.yaml)" not in page], [])
