"""`balance` on games with factions, in which the truth is planted."""

import json
import shlex

from faction_toys import FactionTest, factions_key
from toys import kinds

# Each player draws three of their eight cards and plays two.
DUEL = """
variant: Duel
deck: cards.yaml
players: 2
zones:
  library: {per: player, see: none, stack: true}
  hand: {per: player, see: owner}
  field: {per: player, see: owner}
state:
  dice: {per: player, start: 0}
rules:
  play: |
    for p in players:
      shuffle(p.library)
      deal(p.library, p.hand, 3)
    for _ in range(2):
      for p in players:
        ask(turn, by=p)
    for p in players:
      p.dice = roll(20)
choices:
  turn: {cast: {pick: card in me.hand, do: "move(card, me.field)"}}
score:
  power: sum(c.power for c in me.field)
  dice: me.dice
"""


def verdicts(report, key="verdicts"):
    return {(one["on"], *one["names"], one["verdict"]) for one in report[key]}


class Verdicts(FactionTest):
    def duel(self, powers, more="", lists=None):
        """`powers` has those of each faction's cards, which are named `oak1`, `oak2` and so on."""
        cards = [{"id": f"{name}{number}", "power": power, "count": 0}
                 for name, values in powers.items() for number, power in enumerate(values, 1)]
        lists = lists or {name: [f"{name}{number + 1}" for number in range(len(values))]
                          for name, values in powers.items()}
        self.write("cards.yaml", f"cards: {json.dumps(cards)}")
        self.write("duel.yaml", DUEL + more + factions_key(lists))

    def balance(self, *flags, status=0):
        return self.json("balance", "duel.yaml", "--bots", "greedy", "--effort", 0.05, *flags,
                         status=status)

    def test_a_strong_faction_is_named_and_none_of_its_cards(self):
        self.duel({"oak": [8] * 8, "ash": [4] * 8, "elm": [4] * 8})
        report = self.balance("--strict", status=1)
        self.assertEqual(verdicts(report), {("faction", "oak", "strong")})
        # Eight points ahead, a twenty-sided die loses 66 times in 400 and ties 12.
        verdict = report["verdicts"][0]
        self.assertAlmostEqual(verdict["effect"], 1 - 72 / 400 - 0.5, delta=0.03)
        self.assertIn("with oak", self.deckwright(*shlex.split(verdict["replay"])[1:]).stdout)
        self.assertNotIn("factions-uneven", kinds(report))
        self.assertEqual(len(report["matchups"]), 6)

    def test_a_card_is_judged_within_its_faction(self):
        """The weak faction's best card has just the power of each card of the strong ones."""
        self.duel({"oak": [9] * 8, "ash": [9] * 8, "elm": [9] + [3] * 7})
        self.assertEqual(verdicts(self.balance()),
                         {("faction", "elm", "weak"), ("card", "elm1", "strong")})

    def test_a_card_in_every_list_is_judged_too(self):
        powers = {"oak": [4] * 7, "ash": [4] * 7, "all": [11]}
        self.duel(powers, lists={name: [f"{name}{n}" for n in range(1, 8)] + ["all1"]
                                 for name in ("oak", "ash")})
        self.assertEqual(verdicts(self.balance()), {("card", "all1", "strong")})

    def test_two_cards_are_no_combo_because_a_strong_faction_has_more_of_both(self):
        self.duel({"any": [4, 4, 4]}, '  bonus: 12 if me.faction == "oak" else 0\n',
                  {"oak": ["any1", "any2"] * 3 + ["any3"] * 2,
                   "ash": ["any1", "any2"] + ["any3"] * 6})
        self.assertEqual(verdicts(self.balance()),
                         {("faction", "oak", "strong"), ("faction", "ash", "weak")})

    def test_a_combo_within_a_faction_is_found(self):
        self.duel({"oak": [4] * 8, "ash": [4] * 8},
                  '  pair: 30 if all(c.id in ["oak1", "oak2"] for c in me.field) else 0\n')
        self.assertIn(("pair", "oak1", "oak2", "combo"), verdicts(self.balance()))

    def test_a_seats_edge_gives_no_verdict_on_a_faction(self):
        self.duel({"oak": [4] * 8, "ash": [4] * 8}, "  edge: 9 if me.seat == 0 else 0\n")
        for flags in ([], ["--factions", "oak,ash"]):
            self.assertEqual(verdicts(self.balance(*flags)), set())

    def test_a_faction_may_be_intended(self):
        self.duel({"oak": [8] * 8, "ash": [4] * 8, "elm": [4] * 8}, "intended: [oak]\n")
        report = self.balance("--strict")
        self.assertEqual(verdicts(report, "intended"), {("faction", "oak", "strong")})

    def test_the_lowest_score_may_be_the_best(self):
        self.duel({"oak": [8] * 8, "ash": [4] * 8, "elm": [4] * 8},
                  "winner: lowest\nplay_for: score\n")
        report = self.balance()
        self.assertEqual(verdicts(report), {("faction", "oak", "weak")})
        self.assertAlmostEqual(report["verdicts"][0]["effect"], -16 / 3, delta=0.4)

    def test_shards_keep_the_seating(self):
        self.duel({"oak": [9] + [3] * 7, "ash": [4] * 8})
        flags = ["--factions", "ash,oak"]
        files = [self.write(f"part{index}.json",
                            json.dumps(self.balance(*flags, "--shard", f"{index}/2")).encode())
                 for index in (1, 2)]
        report = self.json("merge", *files)
        self.assertEqual(report, self.balance(*flags))
        self.assertIn("--factions ash,oak", report["verdicts"][0]["replay"])
