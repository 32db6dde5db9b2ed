"""What `cards` makes of decks, house rules and translations: the values, not the messages."""

import unittest

from harness import ROOT, CommandTest

EXAMPLES = ROOT / "tests" / "examples"

GAME = """
    variant: Take one
    deck: deck.yaml
    players: 2..3
    options: {bonus: {default: 5, range: 0..9}}
    zones: {pile: {see: all}}
    rules: {play: shuffle(pile)}
    score: {all: bonus}
    """


class CardsTest(CommandTest):
    def cards(self, deck, *flags):
        return self.json("cards", self.write("deck.yaml", deck), *flags)

    def column(self, name, deck, *flags):
        return [card[name] for card in self.cards(deck, *flags)]


class Decks(CardsTest):
    def test_the_examples_have_their_cards(self):
        for deck, size in [("ouch", 44), ("wellmess", 50), ("french", 52)]:
            cards = self.json("cards", EXAMPLES / "decks" / deck / "deck.yaml")
            self.assertEqual(sum(card["count"] for card in cards), size)

    def test_text_stays_as_typed(self):
        typed = ["no", "010", "1e3", "1030e0", "null", "~", "true", "1.50", "0x1F", "12:30", "none"]
        deck = "fields: {name: text}\ncards:\n" + "".join(f"  - name: {t}\n" for t in typed)
        self.assertEqual(self.column("name", deck), typed)

    def test_the_largest_number_comes_through(self):
        self.assertEqual(self.column("n", f"cards: [{{n: {2 - 2 ** 63}}}]"), [2 - 2 ** 63])

    def test_types_are_taken_from_the_cards(self):
        first, second = self.cards("""
            cards:
              - {cost: 1, code: 007, mixed: 3, quoted: "4", wild: true, gap: 2, tags: [b, a],
                 pay: [a, a]}
              - {cost: -2, code: 8, mixed: X, quoted: 5, tags: [a, b], pay: []}
            """)
        self.assertEqual(first, dict(id="card-1", count=1, cost=1, code="007", mixed="3",
                                     quoted="4", wild=True, gap=2, tags=["b", "a"], pay=["a", "a"]))
        self.assertEqual(second, dict(id="card-2", count=1, cost=-2, code="8", mixed="X",
                                      quoted="5", wild=False, gap=None, tags=["b", "a"], pay=[]))

    def test_each_makes_every_combination_with_the_first_key_outermost(self):
        self.assertEqual(self.column("id", """
            fields: {suit: {one_of: [red, blue]}, tags: {set_of: [x, y]}}
            cards: [{id: "{suit}{rank}{tags}", each: {suit: all, rank: 1..2, tags: [y, [y, x]]}}]
            """), ["red1y", "red1x, y", "red2y", "red2x, y",
                   "blue1y", "blue1x, y", "blue2y", "blue2x, y"])

    def test_defaults_and_optional_fields_fill_gaps(self):
        cards = self.cards("""
            fields:
              cost: {type: number, default: 2}
              pet: {one_of: [cat], optional: true}
              tags: {set_of: [a, b]}
            cards: [{}, {cost: 0, pet: none, tags: b|a}]
            """)
        self.assertEqual([(c["cost"], c["pet"], c["tags"]) for c in cards],
                         [(2, None, []), (0, None, ["a", "b"])])

    def test_a_type_may_be_written_inside_type(self):
        card, = self.cards("""
            fields: {pay: {type: {list_of: [a, b]}, default: [b, a]}, sums: {list_of: [number]}}
            cards: [{sums: [2, 2]}]
            """)
        self.assertEqual((card["pay"], card["sums"]), (["b", "a"], [2, 2]))

    def test_ids_are_made_from_names_and_never_clash(self):
        self.assertEqual(self.column("id", """
            cards: [{name: Big Joe}, {name: Big Joe}, {id: big-joe-2}, {name: "?"}, {name: Ós}]
            """), ["big-joe", "big-joe-3", "big-joe-2", "card-4", "ós"])

    def test_text_reads_labels_and_ids_do_not(self):
        card, = self.cards("""
            fields: {rank: {range: 12..12, labels: {12: queen}}}
            cards: [{name: "The {rank}", text: "{name} scores {rank * 2} {{", each: {rank: all}}]
            """)
        self.assertEqual((card["id"], card["name"], card["text"]),
                         ("the-12", "The queen", "The queen scores 24 {"))

    def test_numbers_and_counts_may_be_computed(self):
        cards = self.cards("""
            fields: {worth: number, rank: 1..3}
            cards: [{each: {rank: all}, worth: "{rank * 10}", count: "{3 - rank}"}]
            """)
        self.assertEqual([(c["worth"], c["count"]) for c in cards], [(10, 2), (20, 1)])

    def test_holes_know_the_members_of_later_cards(self):
        for fields in ["{}", "{tags: {set_of: text}}"]:
            self.assertEqual(self.column("text", "fields: " + fields + """\ncards:
              - {tags: [a], text: "{len(tags)} {'c' in tags}"}
              - {tags: [b, c], text: "{len(tags)} {'c' in tags}"}"""), ["1 false", "2 true"])

    def test_holes_may_compare_with_the_values_of_later_cards(self):
        self.assertEqual(self.column("text", """
            cards:
              - {name: A, kind: x, text: "{kind == 'y'} {id == 'b'}"}
              - {id: b, kind: y, text: "{kind == 'y'} {id == 'b'}"}
            """), ["false false", "true true"])

    def test_braces_that_name_nothing_are_text(self):
        self.write("more.csv", "text\n{text}\n")
        self.assertEqual(self.column("text", 'cards: [{text: "{T}: add {2} {{"}, more.csv]'),
                         ["{T}: add {2} {{", "{text}"])

    def test_own_keys_win_over_merged_ones(self):
        self.assertEqual(self.column("cost", """
            x-cheap: &cheap {cost: 1}
            x-dear: &dear {cost: 9}
            cards: [{<<: *cheap}, {cost: 2, <<: *cheap}, {<<: [*dear, *cheap]}]
            """), [1, 2, 9])

    def test_every_encoding_gives_the_same_cards(self):
        deck = "cards:\n  - name: Crème “€”\n    text: |\n      one\n      two\n"
        expected = [dict(id="crème", count=1, name="Crème “€”", text="one\ntwo\n")]
        for encoding in ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32",
                         "cp1252"]:
            for line_end in ["\n", "\r\n", "\r"]:
                with self.subTest(encoding=encoding, line_end=line_end):
                    self.assertEqual(self.cards(deck.replace("\n", line_end).encode(encoding)),
                                     expected)

    def test_csv_output_reads_back_the_same_and_runs_no_formula(self):
        deck = """
            fields: {name: text, cost: number, tags: {set_of: [a, b]}}
            cards: [{name: "=1+1", cost: -1, tags: [a, b]}, {name: "A \\"b\\",\\nc", cost: 2}]
            """
        cards = self.cards(deck)
        table = self.deckwright("cards", "deck.yaml", "--format", "csv").stdout
        self.assertIn(",'=1+1,-1,a|b\n", table)
        self.write("cards.csv", table.encode())
        self.assertEqual(self.cards(deck.split("cards:")[0] + "cards: cards.csv"), cards)

    def test_the_table_is_safe_and_counts_the_cards(self):
        self.write("deck.yaml", 'deck: Loud\ncards: [{name: "\\e[31mRed", count: 3}]')
        table = self.deckwright("cards", "deck.yaml").stdout
        self.assertNotIn("\x1b", table)
        self.assertIn("Loud: 3 cards, 1 different", table)


class HouseRules(CardsTest):
    def changed(self, changes):
        self.write("deck.yaml", """
            fields: {suit: {one_of: [red]}, rank: 1..9}
            cards: [{id: "{suit}-{rank}", name: "{rank} for {bonus}",
                     each: {suit: all, rank: 1..3}}]
            """)
        self.write("game.yaml", GAME)
        cards = self.json("cards", self.write("house.yaml", "extends: game.yaml\n" + changes))
        return {card["id"]: card for card in cards}

    def test_cards_are_added_removed_and_changed(self):
        cards = self.changed("""cards:
            add: [{id: nine, suit: red, rank: 9, count: 2}]
            remove: rank == 1
            change: [{where: rank < 3, set: {count: 4}}]""")
        self.assertEqual({id: card["count"] for id, card in cards.items()},
                         {"red-2": 4, "red-3": 1, "nine": 2})

    def test_a_card_can_be_replaced_under_its_id(self):
        cards = self.changed("""cards:
            add: [{id: red-1, suit: red, rank: 7}]
            remove: id == "red-1" """)
        self.assertEqual([card["rank"] for card in cards.values()], [2, 3, 7])

    def test_text_follows_changed_fields_and_options(self):
        cards = self.changed("""options: {bonus: 7}\ncards:
            change: [{where: rank == 1, set: {rank: "{rank + 4}"}},
                     {where: rank == 2, set: {name: "Old {name}"}}]""")
        self.assertEqual([card["name"] for card in cards.values()],
                         ["5 for 7", "Old 2 for 7", "3 for 7"])

    def test_a_widened_field_does_not_widen_the_decks_each(self):
        cards = self.changed("""cards:
            fields: {suit: {one_of: [red, joker]}}
            add: {id: joker, suit: joker, rank: 1, wild: true}""")
        self.assertEqual({id: card["wild"] for id, card in cards.items()},
                         {"red-1": False, "red-2": False, "red-3": False, "joker": True})


class Translations(CardsTest):
    DECK = """
        deck: Potions
        fields: {kind: {one_of: [brew]}, name: text, text: text}
        cards:
          - {name: Fizz, kind: brew, text: "A {kind}"}
          - {name: Hex, name@ca: Malefici, kind: brew, text: Plain}
        translations: {ca: ca.yaml, es: {cards: es.csv}}
        """

    def setUp(self):
        super().setUp()
        self.write("ca.yaml", """
            labels: {kind: {brew: beuratge}}
            cards: {fizz: {name: Bombolla}}
            texts: {"A {kind}": "Un {kind}"}
            """)
        self.write("es.csv", "ID;Name\nhex;Maleficio\n")

    def test_words_change_and_ids_and_values_do_not(self):
        for language in ["ca", "ca_ES"]:
            self.assertEqual(self.cards(self.DECK, "--lang", language), [
                dict(id="fizz", count=1, kind="brew", name="Bombolla", text="Un beuratge"),
                dict(id="hex", count=1, kind="brew", name="Malefici", text="Plain")])

    def test_what_is_not_translated_stays(self):
        self.assertEqual(self.column("name", self.DECK, "--lang", "es"), ["Fizz", "Maleficio"])
        self.assertEqual(self.column("name", self.DECK, "--lang", "en"), ["Fizz", "Hex"])

    def test_a_translation_is_not_taken_for_a_deck(self):
        self.assertIn("this is a translation", self.deckwright("cards", "ca.yaml", status=1).stderr)


class Folders(CardsTest):
    def test_only_decks_and_variants_are_checked(self):
        for name, text in {
                "lint.yaml": "extends: default\nrules: {line-length: disable}",
                "compose.yml": "services: {web: {image: x}}", "list.yaml": "- deck: a",
                "board.yaml": "title: Home\ncards: [{type: clock}]", "broken.yaml": "a: [",
                "machine.yaml": "variant: x\nversion: 1\nstorage: {}", "empty.yaml": "",
                "words.yaml": "deck: Pocions\ntexts: {a: b}"}.items():
            self.write(name, text)
        self.write("deck.yaml", "deck: Broken\ncards: [")
        self.write("odd.yaml", "deck: Odd\ncards: [{}]\none: 1\ntwo: 2\nthree: 3")
        self.write("unnamed.yaml", "extends: ouch\nwinner: most")
        findings = self.json("check", ".", status=1)["diagnostics"]
        self.assertEqual({finding["file"].split("/")[-1] for finding in findings},
                         {"deck.yaml", "odd.yaml", "unnamed.yaml"})


class Library(CardsTest):
    def test_names_are_found_from_any_folder(self):
        self.write("mine.yaml", "extends: ouch/standard\n")
        self.write("french.yaml", GAME.replace("deck.yaml", "french"))
        for name, size in [("ouch", 44), ("ouch/kids", 44), ("wellmess", 50), ("mine.yaml", 44),
                           ("french.yaml", 52)]:
            self.assertEqual(sum(card["count"] for card in self.json("cards", name)), size, name)

    def test_a_library_of_ones_own_comes_first(self):
        self.write("own/variants/ouch/base.yaml", GAME)
        self.write("own/variants/ouch/a-house-rule.yaml",
                   "extends: base.yaml\ncards: {add: {id: extra}}")
        self.write("own/variants/ouch/deck.yaml", "cards: [{id: only}]")
        result = self.deckwright("cards", "ouch", "--format", "csv",
                                 env={"DECKWRIGHT_LIBRARY": str(self.folder / "own")})
        self.assertEqual(result.stdout, "id,count\nonly,1\n")

    def test_a_misspelt_name_gets_a_suggestion(self):
        self.assertIn("did you mean `ouch`?", self.deckwright("cards", "ocuh", status=1).stderr)

    def test_paths_go_from_the_file_that_states_them(self):
        self.write("elsewhere/game/deck.yaml", "cards: data\\cards.csv")
        self.write("elsewhere/game/data/cards.csv", "id\nfar\n")
        self.write("elsewhere/rules/game.yaml", GAME.replace("deck.yaml", "../game/deck.yaml"))
        (self.folder / "link").symlink_to("elsewhere/rules")
        self.assertEqual(self.json("cards", "link/game.yaml"), [{"id": "far", "count": 1}])


if __name__ == "__main__":
    unittest.main()
