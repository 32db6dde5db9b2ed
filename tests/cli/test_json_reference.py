"""docs/json.md names every field that a command writes, and its tables name no other."""

import json
import re

import advice_toys
import faction_toys
import record_toys
import toys
from harness import ROOT

PAGE = (ROOT / "docs" / "json.md").read_text()
SECTIONS = dict(re.findall(r"^## (.*)\n((?:(?!## ).*\n)*)", PAGE, re.M))
# Objects whose keys are the designer's own names.
BY_NAME = {"options", "cards", "parts", "measures", "figures"}


def fields(value, by_name=False):
    """The keys at any depth. An interval counts as the figure that it stands beside."""
    if isinstance(value, list):
        return set().union(*map(fields, value))
    if not isinstance(value, dict):
        return set()
    own = set() if by_name else {key.removesuffix("_ci") for key in value}
    return own.union(*(fields(inner, key in BY_NAME) for key, inner in value.items()))


def quoted(text):
    return set(re.findall(r"`(\w+)`", text))


class Reference:
    def assertDocumented(self, title, written, also=()):
        section = SECTIONS[title]
        named = quoted(section + SECTIONS["In every report"] + "".join(SECTIONS[t] for t in also))
        self.assertEqual(written - named, set(), "written, but not on the page")
        tables = "".join(re.findall(r"^\| field \|.*\n((?:\|.*\n)*)", section, re.M))
        listed = quoted(" ".join(re.findall(r"^\| (.*?) \|", tables, re.M)))
        self.assertTrue(listed)
        self.assertEqual(listed - written, set(), "on the page, but not written")


class Reports(Reference, toys.ToyTest):
    def test_check_is_as_shown(self):
        self.write("deck.yaml", "deck: Potions\nsise: poker\ncards: [{name: Fizz}]\n")
        report = self.json("check", "deck.yaml", status=1)
        self.assertEqual(json.loads(re.search(r"```json\n(.*?)```", PAGE, re.S)[1]), report)
        self.assertDocumented("check", fields(report))

    def test_cards(self):
        self.write("coins.yaml", "cards: [{id: coin, value: 1}]")
        cards = self.json("cards", self.house_rule("pieces: {coins: coins.yaml}"))
        self.assertDocumented("cards", fields(cards) - {"value"})

    def test_compare(self):
        report = self.json("compare", "keep.yaml", "--set", "keeps=1,2", "-p", 2, "--games", 50)
        self.assertDocumented("compare", fields(report))
        for key in report["runs"][0]["figures"]:
            self.assertIn("`" + "".join(key.partition(".")[:2]), SECTIONS["compare"])

    def test_tune(self):
        rule = self.house_rule("""
            options: {head_start: 9}
            expect: {fair: {players: 2, games: 4000, seat_gap: 0%..10%}}
            """)
        report = self.json("tune", rule, "--effort", 0.001)
        self.assertTrue(report["good_players"]["limits"])
        self.assertDocumented("tune", fields(report))


class Sim(Reference, faction_toys.FactionTest):
    def test_sim(self):
        self.write("deck.yaml", toys.DECK)
        self.write("keep.yaml", toys.KEEP)
        self.write("teams.yaml", "{extends: keep.yaml, teams: 2, play_for: score}")
        flags = ("--games", 2000, "--players", "2,4", "--skill", "--skill-games", 4)
        reports = [self.json("sim", f"{game}.yaml", *flags) for game in ("draw", "keep", "teams")]
        self.assertTrue(reports[1]["runs"][0]["outliers"])
        self.assertDocumented("sim", fields(reports))


class Balance(Reference, advice_toys.AdviceTest):
    def test_balance(self):
        price = ("--price", "cost")
        mended = self.balance(self.planted("market", advice_toys.GEM, "play_for: score"), *price)
        hopeless = self.balance(self.planted("market", advice_toys.DUD), *price)
        close = self.balance(self.planted("hands", "cards: {add: [{id: x, points: 4, count: 8}]}"))
        self.assertTrue(mended["prices"] and hopeless["unpriced"] and close["suspects"])
        self.assertDocumented("balance", fields([mended, hopeless, close]), also=["sim"])

    def test_shards(self):
        whole = self.json("sim", "market.yaml", "--games", 10)
        of_sim = self.json("sim", "market.yaml", "--games", 10, "--shard", "1/2")
        of_balance = self.balance("market.yaml", "--shard", "1/2")
        self.assertDocumented("Shards", {*of_sim, *of_balance} - {*whole})


class Playtests(Reference, record_toys.RecordTest):
    def test_playtests(self):
        self.write_four_games("playtests")
        self.assertDocumented("playtests", fields(self.json("playtests", "playtests")))

    def test_records(self):
        """A table writes only to a browser's host, so the keys are taken from its source."""
        source = (ROOT / "core" / "record" / "record_lines.c").read_text()
        stored = [json.loads(line) for path in record_toys.STORED.glob("*.jsonl")
                  for line in path.read_text().splitlines()]
        written = set(re.findall(r'json_\w+\(&?\w+, "(\w+)"', source))
        self.assertDocumented("Records", fields(stored) | written)
