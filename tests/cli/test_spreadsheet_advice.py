"""A spreadsheet that was not written for Deckwright: what it is told, and what players see."""

from printed import PrintTest, pdf_text

GAME = """
    deck: deck.yaml
    players: 2
    zones: {pile: {see: none}, hand: {per: player, see: owner}}
    rules:
      play: |
        for p in players:
          deal(pile, p.hand, 1)
          ask(turn, by=p)
    choices: {turn: {give: {pick: card in me.hand, do: "move(card, pile)"}}}
    score: {cards: 1, change: 2}
    rulebook: {Your turn: Give a card.}
    """


class SheetTest(PrintTest):
    def setUp(self):
        super().setUp()
        self.write("game.yaml", GAME)
        self.deck("")

    def deck(self, fields):
        self.write("deck.yaml", f"cards: cards.csv\nfields:\n  {fields}\n")

    def said(self, *arguments, status=0):
        result = self.deckwright(*arguments, status=status)
        return result.stdout + result.stderr


class Copies(SheetTest):
    def told(self, heading, cells=(5, 2, 2)):
        self.write("cards.csv", f"Name,{heading}\n" + "".join(
            f"Card {letter},{cell}\n" for letter, cell in zip("ABCDEFGH", cells)))
        return self.deckwright("cards", "deck.yaml").stderr

    def test_a_heading_that_says_copies_is_warned_of_by_every_command(self):
        for heading in "# of Copies", "Number of copies", "Copies in deck", "Print qty":
            self.assertIn(f"warning[uncounted-copies]: the column `{heading}`", self.told(heading))
        for command in (("check", "game.yaml"), ("sim", "game.yaml", "--games", 10),
                        ("render", "cards.csv", "-o", "out.pdf")):
            self.assertIn("to get 9 cards from these rows", self.said(*command))

    def test_a_doubtful_heading_gets_a_note_that_strict_lets_pass(self):
        for heading in "No. of cards", "Amount", "#", "Num", "Card Count", "How many", "In deck":
            self.assertIn("note[uncounted-copies]", self.told(heading), heading)
        self.deckwright("check", "--strict", "deck.yaml")

    def test_other_columns_are_left_in_peace(self):
        for heading, cells in (("#", (1, 2, 3, 1, 2, 3)), ("No.", (9, 4, 7, 1, 12, 3, 20)),
                               ("Card #", (5, 2, 2)), ("Number of players", (5, 2, 2)),
                               ("Cards", (5, 2, 2)), ("Amount", (1, 1, 1)), ("Amount", (-1, 2)),
                               ("Amount", ("few", "many")), ("Count,Amount", ("1,5", "2,2"))):
            self.assertEqual(self.told(heading, cells), "", heading)
        self.deck("of_copies: number")
        self.assertEqual(self.told("# of Copies"), "")


class Names(SheetTest):
    def test_a_game_is_told_of_a_name_column_and_the_ids_stay(self):
        for heading in "Card Name", "Card Title", "Spell name":
            self.write("cards.csv", f"{heading},Cost\nFizz,1\nHex,2\n")
            result = self.deckwright("cards", "game.yaml")
            self.assertRegex(result.stderr, r"(?s)note\[unnamed-cards].*rename it to `name`")
            self.assertIn("card-2", result.stdout)
        self.assertEqual(self.deckwright("cards", "cards.csv").stderr, "")
        self.write("cards.csv", "Id,Card Name\nfizz,Fizz\n")
        self.assertEqual(self.deckwright("cards", "game.yaml").stderr, "")

    def test_a_missing_column_suggests_one_like_it(self):
        self.write("cards.csv", "Card Title,Cost (coins)\nFizz,1\n")
        self.deck("{name: text, cost: number}")
        said = self.said("check", "deck.yaml", status=1)
        self.assertIn("`Card Title` is meant, change its heading to `name`", said)
        self.assertIn("`Cost (coins)` is meant, change its heading to `cost`", said)


class BlankCells(SheetTest):
    def setUp(self):
        super().setUp()
        self.write("cards.csv", "Name,Gift\nFizz,\nHex,\nPop,\nZap,1\n")

    def test_one_error_counts_them_and_shows_a_line_that_works(self):
        for written, mended in (("text", "type: text"), ("0..9", "range: 0..9"),
                                ("[1, 2]", "one_of: [1, 2]"), ("{one_of: [1]}", "one_of: [1]"),
                                ("{type: number, about: A gift}", "type: number, about: A gift")):
            self.deck(f"gift: {written}")
            said, line = self.said("check", ".", status=1), f"gift: {{{mended}, optional: true}}"
            self.assertEqual(said.count("error["), 1)
            self.assertIn("3 cards in all have no `gift`", said)
            self.assertIn(f"write `{line}`", said)
            self.deck(line)
            self.deckwright("cards", "deck.yaml")

    def test_each_wrong_way_to_say_optional_is_shown_the_right_one(self):
        for written in ("text, optional: true", "{text, optional: true}", "text, optional",
                        "optional text", "type: text, optional: true", "{type: text, optional}",
                        "{text, optional}", "{type: text}, optional: true"):
            self.deck(f"gift: {written}")
            said = self.said("check", "deck.yaml", status=1)
            self.assertIn("write `{type: text, optional: true}`", said, written)
            self.assertEqual(said.count("error["), 1, said)


class Pictures(SheetTest):
    def test_a_picture_in_another_folder_is_suggested(self):
        self.write("game/art/food.svg", '<svg xmlns="http://www.w3.org/2000/svg"/>')
        self.write("game/deck.yaml", "cards: [{art: food.svg}]\nfront: [{image: '{art}'}]")
        self.assertIn("did you mean `game/art/food.svg`? Put `art/` before",
                      self.said("check", "game/deck.yaml", status=1))


class Audiences(SheetTest):
    def setUp(self):
        super().setUp()
        self.write("cards.csv", "Name,VP,ATK,Text,Effect,Designer Notes\n"
                                "Fizz,1,3,Gain a coin.,me.coins += 1,far too good\n"
                                "Hex,2,4,,,quite dull\n")

    def seen(self):
        """In the automatic design, in the rulebook and in play."""
        return [self.card_text("deck.yaml"), self.deckwright("rulebook", "game.yaml").stdout,
                self.deckwright("play", "game.yaml", "--bots", "random",
                                stdin="cards\n").stdout]

    def test_notes_are_shown_with_a_word_until_the_designer_decides(self):
        for text in self.seen():
            self.assertIn("far too good", text)
        for command in ("rulebook", "game.yaml"), ("render", "deck.yaml", "-o", "out.pdf"):
            self.assertIn("`designer_notes: {private: true}`", self.said(*command))
        self.assertIn("note[field-audience]", self.said("check", "--strict", "game.yaml"))
        self.deck("designer_notes: {private: false}")
        self.assertNotIn("players get to see", self.said("check", "game.yaml"))
        self.deck("designer_notes: {private: true}")
        for text in self.seen():
            self.assertIn("Fizz", text)
            self.assertNotIn("too good", text)

    def test_a_heading_can_say_so(self):
        self.write("cards.csv", "Name,Ideas (Private)\nFizz,far too good\n")
        self.assertNotIn("too good", self.card_text("cards.csv"))

    def test_code_is_left_out_only_beside_its_words(self):
        self.assertNotIn("me.coins", self.card_text("cards.csv"))
        self.assertIn("`effect` looks like code", self.said("check", "cards.csv"))
        self.deck("effect: {private: false}")
        self.assertIn("me.coins", self.card_text("deck.yaml"))
        self.write("cards.csv", "Name,Effect\nFizz,draw(2)\nHex,draw(3)\n")
        self.assertIn("draw(2)", self.card_text("cards.csv"))
        rows = "Name,Text,Effect\nFizz,Draw two.,draw(2)\nPop,Draw one.,draw(1)\n"
        self.write("cards.csv", rows + "Hex,,steal a coin\n")
        self.assertIn("steal a coin", self.card_text("cards.csv"))
        self.write("cards.csv", rows + "Hex,Take one.,steal a coin\n")
        self.assertNotIn("draw(2)", self.card_text("cards.csv"))

    def test_abbreviations_keep_their_capitals(self):
        self.assertIn("| Card | VP | ATK | Text |", self.deckwright("rulebook", "game.yaml").stdout)
        self.assertRegex(self.card_text("cards.csv"), r"(?s)VP.*ATK")


class Rulebooks(SheetTest):
    def setUp(self):
        super().setUp()
        self.write("cards.csv", "Name,Cost,VP,Craftsmanship,Trustworthiness,Thoughtfulness\n"
                                "Dragon,2,9,1,1,1\nHex,1,1,2,2,2\n")

    def card(self, changes):
        self.write("house.yaml", f"extends: game.yaml\ncards: {changes}")
        self.deckwright("rulebook", "house.yaml", "--as", "card", "-o", "card.pdf")
        return " ".join(pdf_text(self.folder / "card.pdf").split())

    def test_a_changed_card_is_one_line_on_a_card(self):
        text = self.card("{change: [{where: cost == 2, set: {cost: 5, vp: 5, count: 3}}]}")
        self.assertIn("Dragon: cost 5 (was 2), VP 5 (was 9), copies 3 (was 1)", text)
        for untold in "Hex", "take out", "to add":
            self.assertNotIn(untold, text)

    def test_a_table_too_wide_for_its_words_becomes_lines(self):
        text = self.card("{remove: cost == 1}")
        for whole in "Card: Hex", "Trustworthiness: 2", "Copies: 1":
            self.assertIn(whole, text)

    def rules(self, more):
        self.write("house.yaml", f"extends: game.yaml\n{more}")
        return self.deckwright("rulebook", "house.yaml", "--full").stdout

    def test_a_part_of_the_score_can_be_put_in_words(self):
        text = self.rules("score:\n  cards: {about: A point for all.}\n"
                          "  vp: {formula: 4, about: Four more.}")
        self.assertIn("- **Cards.** A point for all.\n- **Change**\n- **VP.** Four more.", text)
        self.write("test.yaml", "extends: house.yaml\ntests: {sum: 'assert score(me) == 7'}")
        self.deckwright("check", "test.yaml")
        self.write("house.yaml", "extends: game.yaml\nscore: {new: {about: Words alone.}}")
        self.assertIn("needs `formula`", self.said("check", "house.yaml", status=1))

    def test_a_section_can_replace_the_list(self):
        text = self.rules("rulebook: {The end: {text: Count up., replaces: scoring}}")
        self.assertIn("Count up.", text)
        self.assertNotIn("Scoring at a glance", text)
