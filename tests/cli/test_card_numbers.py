"""`number` and `total` in a layout."""

from printed import PrintTest

DECK = """
deck: Pond
cards:
  - {name: Minnow, count: 2}
  - {name: Tadpole, count: 0}
  - {name: Newt, count: 0}
  - {name: Pike}
front:
  - {text: "{name} {number}/{total}", box: safe}
"""

GAME = """
variant: Pond
deck: %s
players: 2
options: {pikes: 1}
zones:
  pile: {see: none}
  library: {per: player, see: none}
factions:
  hunters: {cards: {pike: 1}, into: library}
  shoal: {cards: {newt: 1, minnow: 1}, into: library}
rules: {play: shuffle(pile)}
score: {none: 0}
"""


class CardNumbers(PrintTest):
    def test_different_cards_are_counted_in_deck_order(self):
        self.write("deck.yaml", DECK)
        self.assertEqual(self.card_text("deck.yaml"), "Minnow 1/2 Minnow 1/2 Pike 2/2")

    def test_picking_cards_changes_no_number(self):
        self.write("deck.yaml", DECK)
        self.assertEqual(self.card_text("deck.yaml", "--only", 'id == "pike"'), "Pike 2/2")

    def test_setting_a_count_changes_no_number(self):
        self.write("deck.yaml", DECK)
        self.write("game.yaml", GAME[:GAME.index("factions")] % "deck.yaml" + "rules: {play: pass}")
        self.assertEqual(self.card_text("game.yaml", "--set", "newt.count=1", "--set",
                                        "minnow.count=0"), "Newt 0/2 Pike 2/2")

    def test_a_number_may_be_padded(self):
        self.write("deck.yaml", DECK.replace("{number}", "{number // 10 % 10}{number % 10}"))
        self.assertIn("Pike 02/2", self.card_text("deck.yaml"))

    def test_a_listed_card_counts_without_copies_of_its_own(self):
        self.write("deck.yaml", DECK.replace("{name: Pike}", "{name: Pike, count: '{pikes}'}"))
        for decks in "deck.yaml", "{animals: deck.yaml}":
            self.write("game.yaml", GAME % decks)
            for flags in (), ("--set", "pikes=0"):
                self.assertEqual(self.card_text("game.yaml", "--faction", "hunters", *flags),
                                 "Pike 3/3")

    def test_each_part_of_a_box_counts_for_itself(self):
        self.write("deck.yaml", DECK)
        for name in "sky", "drops":
            self.write(f"{name}.yaml", f"deck: {name}\ncards: [{{name: {name}}}]\n"
                                       + DECK[DECK.index("front:"):])
        self.write("game.yaml", GAME.replace("pile: {", "pile: {starts: sky, ")
                   % "{sky: sky.yaml, animals: deck.yaml}" + "pieces: {drops: drops.yaml}\n")
        self.assertEqual(self.card_text("game.yaml"),
                         "sky 1/1 Pike 3/3 Newt 2/3 Minnow 1/3 drops 1/1")

    def test_the_designers_own_names_win(self):
        self.write("deck.yaml", """
            deck: Own
            cards: [{name: a, number: 7}, {name: b, number: 9}]
            front:
              - {text: "{number}/{total}", box: safe}
              - {text: "{total}", for: "total in [5]", box: safe, valign: bottom}
            """)
        self.assertEqual(self.card_text("deck.yaml"), "7/2 5 9/2 5")

    def test_a_number_marks_a_back_and_the_total_does_not(self):
        self.write("deck.yaml", DECK + 'back: [{text: "{total} cards", box: safe}]\n')
        self.assertIn("Pike 2/2 2 cards", self.card_text("deck.yaml"))
        self.write("deck.yaml", DECK + 'back: [{text: "{number}", box: safe}]\n')
        self.assertIn("the back reads `number`",
                      self.deckwright("render", "deck.yaml", "-o", "out.pdf", status=1).stderr)

    def test_only_layouts_have_numbers(self):
        self.write("deck.yaml", DECK)
        self.assertIn("numbered only in a layout", self.deckwright(
            "render", "deck.yaml", "--only", "number < 2", "-o", "out.pdf", status=1).stderr)
