"""Factions' lists, as people write and paste them. Faults are in tests/cases/box."""

import unittest

from harness import CommandTest

DECK = """
    cards:
      - {name: Cinder Pup}
      - {name: King's Écu}
      - {name: Xorn}
      - {name: "Agent #7"}
      - {name: Fire // Ice}
      - {name: 3 Wishes}
      - {name: Dr. Fox, count: 0}
    translations: {ca: {cards: {xorn: {name: Cinder Pup}}}}
    """
GAME = """variant: Duel
deck: deck.yaml
players: 2
zones: {pile: {}, library: {per: player}}
rules: {play: shuffle(pile)}
factions:
  rush:
    into: library
    cards: %s
"""
RUSH = [("cinder-pup", 2), ("kings-écu", 1)]


class Lists(CommandTest):
    def setUp(self):
        super().setUp()
        self.write("deck.yaml", DECK)

    def rush(self, game, *flags):
        cards = self.json("cards", game, "--faction", "rush", *flags)
        return [(card["id"], card["count"]) for card in cards]

    def written(self, cards, *flags):
        return self.rush(self.write("game.yaml", GAME % cards), *flags)

    def in_file(self, name, content, *flags):
        self.write(name, content)
        return self.written(name, *flags)

    def test_each_way_to_write_a_line(self):
        for line in ["2 Cinder Pup", "2x cinder-pup", "2X CINDER PUP", "2 x Cinder  Pup",
                     "x2 cinder pup", "2× Cinder Pup", "Cinder Pup x2", "Cinder Pup x 2",
                     "Cinder Pup (2)", "Cinder Pup: 2", "Cinder Pup\t2", "2\tCinder Pup",
                     "  - 2 Cinder Pup  ", "• 2\u00a0Cinder Pup", "2 Cinder Pup # cheap",
                     "Cinder Pup x2 // cheap", "Cinder Pup\n1 cinder-pup"]:
            with self.subTest(line):
                self.assertEqual(self.in_file("rush.txt", line.encode()), [("cinder-pup", 2)])

    def test_names_that_look_like_counts_and_comments(self):
        lines = "2 Xorn\nAgent #7 x3 # spy\n4 Fire // Ice\n3 Wishes\n5 3 Wishes\nking’s écu\n"
        self.assertEqual(self.in_file("rush.txt", lines), [
            ("xorn", 2), ("agent-7", 3), ("fire-ice", 4), ("3-wishes", 6), ("kings-écu", 1)])

    def test_any_encoding_and_line_ends(self):
        lines = ["# Rush", "", "2 Cinder Pup", " ", "// the rest", "1 King's Écu", ""]
        for encoding in "utf-8", "utf-8-sig", "utf-16", "cp1252":
            for end in "\n", "\r\n", "\r":
                with self.subTest(encoding=encoding, end=end):
                    content = end.join(lines).encode(encoding)
                    self.assertEqual(self.in_file("rush.txt", content), RUSH)

    def test_a_list_within_the_variant(self):
        for cards in ["{cinder-pup: 2, King's Écu: 1}", "[2 Cinder Pup, kings-écu]",
                      "[{Cinder Pup: 2}, kings-écu]", "|\n      2 Cinder Pup\n\n      kings-écu"]:
            self.assertEqual(self.written(cards), RUSH)
        self.assertEqual(self.written("2 Dr. Fox"), [("dr-fox", 2)])

    def test_a_list_in_any_kind_of_file_also_when_the_deck_is_made_again(self):
        for name, content in [("rush.csv", "Qty,Card\n2,Cinder Pup\n1,King's Écu\n"),
                              ("rush.csv", "id;count;note\ncinder-pup;2;cheap\nkings-écu;1;\n"),
                              ("rush.yaml", "{Cinder Pup: 2, kings-écu: 1}"),
                              ("2025.dek", "2 Cinder Pup\n1 kings-écu")]:
            with self.subTest(content):
                self.assertEqual(self.in_file(name, content), RUSH)
                self.assertEqual(self.written(name, "--set", "xorn.count=2"), RUSH)

    def test_a_list_means_the_same_in_every_language(self):
        self.assertEqual(self.written("2 Cinder Pup", "--lang", "ca"), [("cinder-pup", 2)])

    def test_a_house_rule_renames_or_removes_a_listed_card_or_gives_another_list(self):
        self.written('[2 Cinder Pup, "King\'s Écu"]')
        for change, cards in [
                ('cards: {change: [{where: id == "cinder-pup", set: {name: Ash Pup}}]}', RUSH),
                ('cards: {remove: id == "cinder-pup"}', RUSH[1:]),
                ("factions: {rush: {cards: 3 Xorn}}", [("xorn", 3)])]:
            self.assertEqual(self.rush(self.write("rule.yaml", f"extends: game.yaml\n{change}")),
                             cards)

    def test_a_card_of_count_0_is_among_the_cards_once_it_is_listed(self):
        for cards, listed in ("Xorn", False), ("Dr. Fox", True):
            self.written(cards)
            self.assertEqual("dr-fox" in [card["id"] for card in self.json("cards", "game.yaml")],
                             listed)

    def test_an_unknown_faction_is_a_wrong_call(self):
        self.written("Xorn")
        self.assertIn("did you mean `rush`",
                      self.deckwright("cards", "game.yaml", "--faction", "rsh", status=2).stderr)


if __name__ == "__main__":
    unittest.main()
