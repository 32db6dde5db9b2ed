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

# Hero wins every game in which it is played, but lies in the deck that mostly loses.
LOSING_DECK = """
    cards:
      - {name: Hero, side: 1, power: 30}
      - {name: "Dud {n}", side: 1, power: 0, each: {n: 1..3}}
      - {name: "Fine {n}", side: 0, power: 2, each: {n: 1..6}}
    """
LOSING_GAME = """
    deck: deck.yaml
    players: 2
    zones:
      box: {}
      library: {per: player, see: none}
      hand: {per: player, see: owner}
      field: {per: player}
    rules:
      play: |
        for c in box:
          move(c, players[c.side].library)
        for p in players:
          shuffle(p.library)
          deal(p.library, p.hand)
          ask(turn, by=p)
    choices: {turn: {cast: {pick: card in me.hand, do: "move(card, me.field)"}}}
    score: {power: sum(c.power for c in me.field)}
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
