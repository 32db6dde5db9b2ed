"""Tiny games with factions, whose figures can be worked out exactly."""

import itertools
import json
import textwrap
from collections import defaultdict
from fractions import Fraction

from harness import CommandTest

NUMBERS = 'cards: [{id: "n{value}", each: {value: 1..9}}]'

# Each player turns up one card of their own list, and the highest wins. The first seat adds `edge`,
# and a faction called `low` adds `aid`.
DRAW = """
variant: Draw
deck: numbers.yaml
players: 2..4
options:
  edge: {default: 0, range: 0..20}
  aid: {default: 0, range: 0..8}
zones:
  library: {per: player, see: none, stack: true}
  field: {per: player}
rules:
  play: |
    for p in players:
      shuffle(p.library)
      deal(p.library, p.field)
score:
  card: sum(c.value for c in me.field)
  edge: edge if me.seat == 0 else 0
"""

LADDER = {"high": [9, 6, 6], "mid": [7, 5, 3], "low": [5, 2, 1]}
# Efron's dice: each beats the next, and the last the first, in two games of three.
CIRCLE = {"north": [5, 5, 5, 5, 1, 1], "east": [4] * 6, "south": [7, 7, 3, 3, 3, 3],
          "west": [6, 6, 6, 2, 2, 2]}


def factions_key(lists):
    """`factions:` for lists of card ids."""
    entries = {name: {"into": "library", "cards": {card: cards.count(card) for card in cards}}
               for name, cards in lists.items()}
    return f"factions: {json.dumps(entries)}\n"


def true_rates(lists, players, edge=0, seatings=None):
    """The exact win rates of `DRAW` for lists of one length, by faction and (faction, rival)."""
    if not seatings:
        seatings = (itertools.permutations(lists, players) if len(lists) >= players
                    else itertools.product(lists, repeat=players))
    shares = defaultdict(list)
    for seating in seatings:
        for cards in itertools.product(*(lists[name] for name in seating)):
            scores = [cards[0] + edge, *cards[1:]]
            for seat, name in enumerate(seating):
                share = Fraction(scores[seat] == max(scores), scores.count(max(scores)))
                shares[name].append(share)
                for rival in set(seating[:seat] + seating[seat + 1:]):
                    shares[name, rival].append(share)
    return {key: float(sum(values) / len(values)) for key, values in shares.items()}


class FactionTest(CommandTest):
    """Has the game `draw.yaml` in its folder, with the factions of `LADDER`."""

    def setUp(self):
        super().setUp()
        self.write("numbers.yaml", NUMBERS)
        self.draw(LADDER)

    def draw(self, lists, more="", name="draw.yaml"):
        ids = {faction: [f"n{value}" for value in values] for faction, values in lists.items()}
        aid = '  aid: aid if me.faction == "low" else 0\n' if "low" in lists else ""
        self.write(name, DRAW + aid + factions_key(ids) + textwrap.dedent(more))
        return name

    def house_rule(self, text):
        self.write("rule.yaml", "variant: House rule\nextends: draw.yaml\n" + textwrap.dedent(text))
        return "rule.yaml"
