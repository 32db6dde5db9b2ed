"""Tiny games of many kinds for the tests of `balance`, each with nothing wrong until a house rule
plants a fault. A die adds luck, so that no game is decided by its first move."""

import shlex
import textwrap

from harness import CommandTest

DECK = """
deck: Goods
fields:
  points: {range: -20..40, default: 3}
  cost: {range: 0..20, default: 0}
cards:
  - {id: "good-{n}", each: {n: 1..5}, count: 8}
"""

HEAD = """
variant: Goods
deck: deck.yaml
players: 2..4
state:
  luck: {per: player, start: 0}
score:
  cards: sum(c.points - c.cost for c in me.kept)
  luck: me.luck
"""

ROLL = """
  roll_all: |
    for p in players:
      p.luck = roll(12) + roll(12)
"""

GAMES = {
    # Each player takes three cards from an open supply.
    "market": HEAD + """
zones: {supply: {see: all}, kept: {per: player, see: all}}
choices:
  turn:
    take:
      pick: card in [c for c in supply if c.index == 0 or supply[c.index - 1].id != c.id]
      do: move(card, me.kept)
rules:
  play: |
    for _ in range(3):
      for p in players:
        ask(turn, by=p)
    roll_all()
""" + ROLL,
    # Each player is dealt three cards, and nobody decides anything.
    "dealt": HEAD + """
zones: {pile: {see: none, stack: true}, kept: {per: player, see: all}}
rules:
  play: |
    shuffle(pile)
    for p in players:
      deal(pile, p.kept, 3)
    roll_all()
""" + ROLL,
    # Hands of five go round the table, and each player keeps three.
    "draft": HEAD + """
zones:
  pile: {see: none, stack: true}
  hand: {per: player, see: owner}
  kept: {per: player, see: all}
choices: {turn: {keep: {pick: card in me.hand, do: "move(card, me.kept)"}}}
rules:
  play: |
    shuffle(pile)
    for p in players:
      deal(pile, p.hand, 5)
    for _ in range(3):
      ask(turn, by=players)
      for p in others(players[0]):
        swap(players[0].hand, p.hand)
    roll_all()
""" + ROLL,
    # Each player has one of every card in hand, and may play three.
    "hands": HEAD + """
zones: {box: {see: all}, hand: {per: player, see: owner}, kept: {per: player, see: all}}
choices:
  turn:
    play: {pick: card in me.hand, do: "move(card, me.kept)"}
    pass: {}
rules:
  fill: |
    for p in players:
      for c in list(box):
        if not any(own.id == c.id for own in p.hand):
          move(c, p.hand)
  play: |
    fill()
    for _ in range(3):
      for p in players:
        ask(turn, by=p)
    roll_all()
""" + ROLL,
}

GEM = "cards: {add: [{id: gem, points: 12, count: 8}]}"
DUD = "cards: {add: [{id: dud, points: -2, count: 8}]}"


class AdviceTest(CommandTest):
    """Has each of GAMES in its folder."""

    def setUp(self):
        super().setUp()
        self.write("deck.yaml", DECK)
        for name, text in GAMES.items():
            self.write(f"{name}.yaml", text)

    def planted(self, game, *texts):
        """A house rule on one of GAMES."""
        self.write("planted.yaml", f"extends: {game}.yaml\n"
                   + "\n".join(textwrap.dedent(text) for text in texts))
        return "planted.yaml"

    def balance(self, game, *flags, status=0):
        return self.json("balance", game, "--effort", "0.004", *flags, status=status)

    def verdicts(self, game, *flags):
        """By the names joined with `+`."""
        report = self.balance(game, *flags)
        return {"+".join(verdict["names"]): verdict for verdict in report["verdicts"]}

    def assertVerdicts(self, verdicts, expected):
        """`expected` gives for each name the verdicts that would be right, with `|` between."""
        found = {name: verdict["verdict"] for name, verdict in verdicts.items()}
        self.assertEqual(sorted(found), sorted(expected), found)
        for name, right in expected.items():
            self.assertIn(found[name], right.split("|"), name)

    def replay(self, command, status=0):
        words = shlex.split(command)
        self.assertEqual(words[:2], ["deckwright", "replay"])
        result = self.deckwright(*words[1:], status=status)
        return result.stdout + result.stderr
