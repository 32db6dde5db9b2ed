"""Tiny games whose figures can be worked out on paper, for the tests of reports."""

import textwrap

from harness import ROOT, CommandTest

OUCH = ROOT / "variants" / "ouch" / "standard.yaml"
WELLMESS = ROOT / "variants" / "wellmess" / "beginner.yaml"

DECK = """
deck: Numbers
cards:
  - {id: "n{value}", each: {value: 1..12}}
"""

# Everyone is dealt a hand and keeps some of it; the highest sum wins. No seat has an edge until
# `head_start` gives the first one points.
KEEP = """
variant: Keep
deck: deck.yaml
players: 1..4
options:
  head_start: {default: 0, range: 0..40}
  keeps: {default: 2, range: 1..3}
zones:
  pile: {see: none, stack: true}
  hand: {per: player, see: owner}
  kept: {per: player, see: all}
rules:
  play: |
    shuffle(pile)
    for p in players:
      deal(pile, p.hand, 3)
    for _ in range(keeps):
      for p in players:
        ask(turn, by=p)
    for p in players:
      move(p.hand, pile)
choices:
  turn:
    keep:
      pick: card in me.hand
      do: move(card, me.kept)
score:
  cards: sum(c.value for c in me.kept)
  bonus: head_start if me.seat == 0 else 0
measures:
  twelve_kept: any(c.value == 12 for p in players for c in p.kept)
"""


class ToyTest(CommandTest):
    """Has the game `keep.yaml` in its folder."""

    def setUp(self):
        super().setUp()
        self.write("deck.yaml", DECK)
        self.write("keep.yaml", KEEP)

    def house_rule(self, text, name="rule.yaml"):
        self.write(name, "variant: House rule\nextends: keep.yaml\n" + textwrap.dedent(text))
        return name

    def sometimes(self, statement, one_in=50):
        """A variant in which the statement runs in about one game of so many."""
        return self.house_rule(f"""
            rules:
              play: |
                if roll({one_in}) == 1:
                  {statement}
                inherited()
              dither: |
                while true:
                  choose([1, 2], "Again?")
            """)

    def assert_within(self, interval, value):
        self.assertTrue(interval[0] <= value <= interval[1], f"{value} is outside {interval}")


def kinds(report):
    return [finding["kind"] for finding in report["findings"]]
