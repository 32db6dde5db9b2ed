"""JSON tables give the same cards as the others, and decks that are written in JSON stay decks."""

import json
import unittest

from test_tables import CARDS, HEADER, ROWS, SHAPES, TableTest

OBJECTS = [dict(zip(HEADER, row)) for row in ROWS]
GAME = {"variant": "V", "players": 2, "zones": {"pile": {}}, "rules": {"play": "shuffle(pile)"}}


class JsonTest(TableTest):
    def save(self, value, name="cards.json"):
        self.write(name, (value if isinstance(value, str) else json.dumps(value)).encode())
        return name

    def fields(self, value):
        return [{key: value for key, value in card.items() if key != "count"}
                for card in self.json("cards", self.save(value))]


class Forms(JsonTest):
    def test_every_form_gives_the_same_cards(self):
        forms = {
            "objects": OBJECTS,
            "keys in any order, or left out": [
                {key: value for key, value in sorted(card.items(), reverse=number % 2)
                 if value is not None} for number, card in enumerate(OBJECTS)],
            "lists": [{**card, "tags": (card["tags"] or "").split("|")} for card in OBJECTS],
            "under cards": {"version": 2, "sets": [{"name": "Base"}], "cards": OBJECTS},
            "under any key": {"total": 4, "tags": ["fire"], "data": OBJECTS},
            "further in": {"meta": {"page": 1}, "data": {"Cards": OBJECTS}},
            "by id": dict(zip([card["id"] for card in CARDS] + ["out"], OBJECTS)),
            "lines": "".join(json.dumps(card) + "\n" for card in OBJECTS),
            "columns apart": {"columns": HEADER, "index": [0, 1, 2, 3], "data": ROWS},
            **{f"rows, {shape}": {"values": rows} for shape, rows in SHAPES.items()}}
        for form, value in forms.items():
            with self.subTest(form):
                self.assertEqual(self.through_deck(self.save(value)), CARDS)
                self.assertEqual([card["name"] for card in self.json("cards", "cards.json")][:3],
                                 [card["name"] for card in CARDS])

    def test_every_encoding_and_layout(self):
        text = json.dumps(OBJECTS, indent="\t", ensure_ascii=False).replace("\n", "\r\n")
        for encoding in ["utf-8-sig", "utf-16", "cp1252"]:
            self.write("CARDS.JSON", text.encode(encoding))
            self.assertEqual(self.through_deck("CARDS.JSON"), CARDS)

    def test_a_key_can_be_named(self):
        self.save({"items": [{"name": "Rope"}], "spells": OBJECTS})
        self.assertEqual(self.through_deck("cards.json#Spells"), CARDS)
        self.assertIn("`cards.json#items`", self.deckwright("cards", "cards.json", status=1).stderr)
        self.assertIn("did you mean `spells`?",
                      self.deckwright("cards", "cards.json#spels", status=1).stderr)

    def test_values(self):
        self.assertEqual(
            self.fields(r'[{"Name": "\ud83d\ude00 a\/b\r\nc", "id": 7, "whole": 1.000, "big": 1e3,'
                        ' "part": 2.5, "digits": "3", "rare": true, "gap": null, "pips": [1, 1],'
                        ' "tags": ["a|b, c"], "stats": {"Attack": -2}}]'),
            [dict(id="7", name="😀 a/b\nc", whole=1, big=1000, part="2.5", digits=3, rare=True,
                  gap=None, pips=[1, 1], tags=["a|b, c"], stats_attack=-2)])

    def test_no_card_is_taken_for_a_header_or_a_total(self):
        cards = [dict(name="name", kind="kind"), dict(name="Total", kind=None)]
        self.assertEqual([card["name"] for card in self.fields(cards)], ["name", "Total"])

    def test_a_card_may_have_a_field_called_cards(self):
        self.assertEqual(self.fields({"draw": {"cards": [1, 2]}}), [dict(id="draw", cards=[1, 2])])

    def test_what_cards_writes_reads_back(self):
        written = self.json("cards", "french")
        self.assertEqual(self.json("cards", self.save(written)), written)

    def test_cards_follow_options_in_a_variant(self):
        self.save([{"name": "Imp", "rule": "Draw {hand}, {name}"}])
        self.save({**GAME, "deck": "cards.json", "options": {"hand": 2}}, "game.yaml")
        self.assertEqual(self.json("cards", "game.yaml", "--set", "hand=5")[0]["rule"],
                         "Draw 5, {name}")


class Faults(JsonTest):
    def test_each_has_its_place(self):
        for text, place, words in [
                ('[{"name": "A"}\n {"name": "B"}]', "2:2", "[json-syntax]: JSON needs a comma"),
                ('[{"name": "A"},\n]', "2:1", "a comma or a bracket too many"),
                ('[{"name": "A"}', "1:15", "cut short"),
                ('[{"name": "A"}]\n[]', "2:1", "the end of the file"),
                ("\n// first\n[]", "2:1", "take the comment out"), ("", "1:1", "table is empty"),
                ("[{'name': 1}]", "1:3", "straight double quotes"),
                ('[{"name" 1}]', "1:10", "a colon"), ('[{"name": NaN}]', "1:11", "null"),
                ('[{"name": 1.2.3}]', "1:11", "a value"),
                ('[{"name": "A\nB"}]', "1:11", "not closed"), ('["\\', "1:2", "not closed"),
                (r'[{"art": "art\imp.png"}]', "1:10", "an escape"),
                (r'[{"name": "\u0000"}]', "1:11", "an escape"),
                ('[{"name": "A",\n"name": "B"}]', "2:10", "stated twice"),
                ('[{"name": "A"},\n{"Name": "B"}]', "2:3", "two columns give `name`"),
                ('[{"name": "é",\n  "count": "many"}]', "2:13", "not a whole number"),
                ('[{"name": "A"},\n"B"]', "2:2", "this is no card"),
                ('[["name"],\n{"name": "B"}]', "2:1", "this is no array"),
                ('[["name"],\n[{}]]', "2:2", "only a value"),
                ("[]", "1:1", "no cards here"), ('{"name": ["A", "B"]}', "1:1", "no cards here"),
                ('{"name": {"0": "A"}, "cost": {"0": 1}}', "1:1", "for each column"),
                ("[" * 65 + "]" * 65, "1:65", "limit of 64"),
                (json.dumps([{"a" * 201: 1}]), "1:4", "limit of 200"),
                (json.dumps([{f"k{n}": 1 for n in range(300)}], indent=0), "261:2", "limit of 256"),
                ("[" + "[],\n" * 2_100_000 + "[]]", "2025600:1", "limit of 2000000 cells")]:
            with self.subTest(text[:40]):
                errors = self.deckwright("cards", self.save(text), status=1).stderr
                self.assertIn(words, errors)
                self.assertIn(f"cards.json:{place}\n", errors)

    def test_what_no_field_can_hold_is_left_out_with_a_warning(self):
        self.save([{"name": "Imp", "moves": [{"cost": 1}]}] * 2)
        warnings = self.deckwright("cards", "cards.json").stderr
        self.assertEqual(warnings.count("`moves` lists objects or arrays, so it is left out"), 1)


class OtherJson(JsonTest):
    def test_decks_variants_and_includes_may_be_json(self):
        self.save({"tables": {"worth": {"2": 7}}}, "look.json")
        self.save({"include": "look.json",
                   "cards": [{"id": "c{n}", "each": {"n": [2]}, "rule": "{worth[n]} {hand}"}]},
                  "deck.json")
        self.save({**GAME, "deck": "deck.json", "options": {"hand": 2}}, "game.json")
        self.assertEqual(self.json("cards", "game.json", "--set", "hand=3")[0]["rule"], "7 3")

    def test_cards_alone_make_a_deck(self):
        for text in ['{"cards": [{"each": {"n": "1..3"}}], "x-note": 1}',
                     "cards: [{each: {n: 1..3}}]"]:
            self.assertEqual(len(self.json("cards", self.save(text))), 3)
        self.save({"cards": [{"name": "Imp"}], "bakc": []})
        self.assertIn("`back`", self.deckwright("cards", "cards.json", status=1).stderr)

    def test_a_deck_is_told_that_a_quantity_makes_no_copies(self):
        self.save({"cards": [{"name": "Imp", "Qty": 3}]})
        self.assertIn("makes no copies", self.deckwright("check", "--strict", "cards.json").stdout)
        self.save({"cards": [{"name": "Imp", "copies": 3, "count": 2}]})
        self.assertNotIn("makes no copies", self.deckwright("check", "cards.json").stdout)

    def test_a_card_may_have_a_decks_key_as_its_id(self):
        self.save({"imp": {"name": "Imp"}, "back": {"name": "Back"}})
        self.assertEqual([card["id"] for card in self.json("cards", "cards.json")], ["imp", "back"])

    def test_a_deck_that_yaml_refuses_is_not_taken_for_a_table(self):
        self.save({"cards": [{"name": "😀"}], "size": "tarot"})
        self.assertIn("yaml-syntax", self.deckwright("cards", "cards.json", status=1).stderr)

    def test_a_search_passes_over_json(self):
        self.save([1, 2], "results.json")
        self.write("cards.csv", "name\nImp\n")
        self.deckwright("check", "--strict", ".")


class Symbols(JsonTest):
    def test_a_keyword_in_braces_is_no_hole(self):
        self.save([{"name": "Imp", "rule": "{T}: {hand}"}])
        deck = ("cards: [cards.json, {name: Hex, each: {X: [1]}, rule: '{T}{X}{Q}: {hand}'}]\n"
                "include: look.yaml\n")
        self.write("deck.yaml", deck)
        self.write("look.yaml", "keywords: {'{T}': bold, '{X}': bold, '{Q}': bold}\n")
        self.save({**GAME, "deck": "deck.yaml", "options": {"T": 9, "hand": 2}}, "game.yaml")
        self.assertEqual([card["rule"] for card in self.json("cards", "game.yaml")],
                         ["{T}: 2", "{T}{X}{Q}: 2"])
        self.assertEqual(self.deckwright("cards", "game.yaml").stderr, "")


if __name__ == "__main__":
    unittest.main()
