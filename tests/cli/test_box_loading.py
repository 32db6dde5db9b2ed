"""Several decks, pieces and `include`: the cards that come out. Faults are in tests/cases/box."""

import unittest

from harness import CommandTest
from printed import pdf_text

HEROES = """
    fields: {name: text, life: number, powers: {set_of: [fly, swim]}}
    cards: [{name: Baron, life: 20, powers: [swim]}]
    """
GAME = """
    variant: Box
    deck: {heroes: heroes.yaml, finds: finds.csv}
    pieces: {coins: coins.yaml}
    players: 2
    zones: {pile: {}}
    rules: {play: shuffle(pile)}
    """
DOT = ('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9">'
       '<circle cx="4" cy="4" r="4"/></svg>')


class BoxTest(CommandTest):
    def setUp(self):
        super().setUp()
        self.write("heroes.yaml", HEROES)
        self.write("finds.csv", "name,cost,count\nRope,1,3\nLamp,4,2\nWisp,0,0\n")
        self.write("coins.yaml", "cards: [{name: Coin, cost: free, count: 9}]")
        self.write("game.yaml", GAME)

    def house_rule(self, text, name="rule.yaml", parent="game.yaml"):
        return self.write(name, f"extends: {parent}\n{text}\n")

    def column(self, field, *arguments):
        return {card["id"]: card[field] for card in self.json("cards", *arguments)}


class Listing(BoxTest):
    def test_every_part_is_listed_with_none_for_the_fields_that_it_lacks(self):
        gaps = {"life": None, "powers": None}
        self.assertEqual(self.json("cards", "game.yaml"), [
            {"id": "baron", "count": 1, "deck": "heroes", "name": "Baron", "life": 20,
             "powers": ["swim"], "cost": None},
            {"id": "rope", "count": 3, "deck": "finds", "name": "Rope", "cost": 1, **gaps},
            {"id": "lamp", "count": 2, "deck": "finds", "name": "Lamp", "cost": 4, **gaps},
            {"id": "coin", "count": 9, "deck": "coins", "name": "Coin", "cost": "free", **gaps}])

    def test_the_text_has_a_table_for_each_part(self):
        totals = [line for line in self.deckwright("cards", "game.yaml").stdout.splitlines()
                  if "different" in line]
        self.assertEqual(totals, ["heroes: 1 card, 1 different", "finds: 5 cards, 2 different",
                                  "coins: 9 pieces, 1 different"])

    def test_parts_are_picked_and_bring_only_their_own_fields(self):
        table = "id,count,deck,name,cost\nrope,3,finds,Rope,1\nlamp,2,finds,Lamp,4\n"
        for flags in ["--part", "coins,finds"], ["--part", "coins", "--part", "finds"]:
            self.assertEqual(self.deckwright("cards", "game.yaml", "-f", "csv", *flags).stdout,
                             table + "coin,9,coins,Coin,free\n")

    def test_an_unknown_part_is_a_wrong_call(self):
        for part, words in ("hero", "did you mean `heroes`"), ("map", "`heroes`, `finds`, `coins`"):
            self.assertIn(words,
                          self.deckwright("cards", "game.yaml", "--part", part, status=2).stderr)

    def test_a_game_of_one_deck_has_no_column_for_it(self):
        rule = self.house_rule("deck: finds.csv\npieces: remove")
        self.assertEqual(list(self.json("cards", rule)[0]), ["id", "count", "name", "cost"])

    def test_a_field_called_deck_hides_the_built_in_one(self):
        self.write("ship.yaml", "cards: [{id: cabin, deck: upper}]")
        self.assertEqual(self.column("deck", self.house_rule("deck: {ship: ship.yaml}")), {
            "baron": None, "rope": None, "lamp": None, "cabin": "upper", "coin": None})

    def test_made_up_ids_are_kept_apart_and_a_stated_one_comes_first(self):
        self.write("more.yaml", "cards: [{name: Rope}, {id: lamp}]")
        self.assertEqual(self.column("deck", self.house_rule("deck: {more: more.yaml}")), {
            "baron": "heroes", "rope": "finds", "finds-lamp": "finds", "more-rope": "more",
            "lamp": "more", "coin": "coins"})

    def test_numbers_as_names_go_with_words(self):
        self.write("pips.csv", "name\n7\n")
        self.write("words.csv", "name\nSkip\n")
        rule = self.house_rule("deck: {heroes: pips.csv, finds: words.csv}\npieces: remove")
        self.assertEqual(self.column("name", rule), {"7": "7", "skip": "Skip"})


class HouseRules(BoxTest):
    def test_a_deck_is_added_replaced_or_removed_by_name(self):
        self.write("sky.csv", "name\nRain\n")
        for change, decks in [
                ("sky: sky.csv",
                 {"baron": "heroes", "rope": "finds", "lamp": "finds", "rain": "sky"}),
                ("finds: sky.csv", {"baron": "heroes", "rain": "finds"}),
                ("finds: remove", {"baron": "heroes"})]:
            self.assertEqual(self.column("deck", self.house_rule(f"deck: {{{change}}}")),
                             {**decks, "coin": "coins"})

    def test_added_cards_name_their_deck(self):
        self.write("new.csv", "name,deck,cost\nMap,finds,2\n")
        for cards in ("add: [{name: Map, cost: 2, deck: finds}]", "add: new.csv",
                      "deck: finds, add: [{name: Map, cost: 2}]"):
            rule = self.house_rule(f"cards: {{{cards}}}")
            self.assertEqual(self.column("cost", rule, "--part", "finds"),
                             {"rope": 1, "lamp": 4, "map": 2})

    def test_pieces_beside_a_single_deck_go_by_their_keys_too(self):
        rule = self.house_rule("deck: finds.csv\ncards:\n  add: [{name: Gem, deck: coins}]\n"
                               '  remove: id == "coin" and deck == "coins"')
        self.assertEqual(self.column("deck", rule),
                         {"rope": "finds", "lamp": "finds", "gem": "coins"})

    def test_a_formula_passes_over_the_decks_that_lack_its_field(self):
        rule = self.house_rule("cards:\n  remove: cost > 3\n"
                               '  change: [{where: deck == "coins", set: {count: 5}}]')
        self.assertEqual(self.column("count", rule), {"baron": 1, "rope": 3, "coin": 5})

    def test_the_variant_settles_a_type_on_which_tables_differ(self):
        self.write("sky.csv", "name,cost\nRain,high\n")
        rule = self.house_rule("deck: {sky: sky.csv}")
        self.assertIn("under `cards` and then `fields`",
                      self.deckwright("cards", rule, status=1).stderr)
        self.house_rule("deck: {sky: sky.csv}\ncards: {fields: {cost: text}}")
        self.assertEqual(self.column("cost", rule, "--part", "finds,sky"),
                         {"rope": "1", "lamp": "4", "rain": "high"})

    def test_a_setting_finds_its_card_in_any_part(self):
        counts = self.column("count", "game.yaml", "--set", "wisp.count=4", "--set", "coin.count=1")
        self.assertEqual(counts, {"baron": 1, "rope": 3, "lamp": 2, "wisp": 4, "coin": 1})


class Translations(BoxTest):
    def test_the_variant_and_each_deck_translate_their_share(self):
        self.write("heroes.yaml", HEROES + "translations: {ca: {cards: {baron: {name: Baró}}}}\n")
        self.write("ca.csv", "id,name\nrope,Corda\ncoin,Moneda\n")
        rule = self.house_rule("translations: {ca: {cards: ca.csv, texts: {Lamp: Llum}}}")
        self.assertEqual(self.column("name", rule, "--lang", "ca"),
                         {"baron": "Baró", "rope": "Corda", "lamp": "Llum", "coin": "Moneda"})


class Includes(CommandTest):
    def printed(self, *flags):
        said = self.deckwright("render", "deck.yaml", "-o", "out.pdf", *flags).stderr
        self.assertRegex(said, r"\A(Wrote [^\n]*\n)?\Z")
        return pdf_text(self.folder / "out.pdf")

    def test_the_deck_hides_what_it_includes_and_a_later_file_an_earlier_one(self):
        self.write("base.yaml", "tables: {a: {x: base}, b: {x: base}, c: {x: base}, d: {x: base}}")
        self.write("one.yaml", "include: base.yaml\ntables: {b: {x: one}, c: {x: one}}")
        self.write("two.yaml", "include: base.yaml\ntables: {c: {x: two}, d: {x: two}}")
        self.write("deck.yaml", """
            include: [one.yaml, two.yaml]
            tables: {d: {x: own}}
            cards: [{k: x, text: "{a[k]} {b[k]} {c[k]} {d[k]}"}]
            """)
        self.assertEqual(self.json("cards", "deck.yaml")[0]["text"], "base one two own")

    def test_another_deck_lends_its_look_and_keeps_its_cards(self):
        self.write("other.yaml", "size: tarot\ntables: {t: {x: 5}}\ncards: [{id: other}]")
        self.write("deck.yaml", 'include: other.yaml\ncards: [{id: own, k: x, count: "{t[k]}"}]')
        self.assertEqual(self.json("cards", "deck.yaml"), [{"id": "own", "count": 5, "k": "x"}])

    def test_groups_icons_and_pictures_are_found_from_the_file_that_names_them(self):
        self.write("shared/dot.svg", DOT)
        self.write("own.svg", DOT)
        self.write("shared/look.yaml", """
            icons: {dot: dot.svg}
            groups:
              title: [{text: "Hail {name} :dot:", box: [5, 5, 50, 10]}]
              badge: {params: [path], draw: [{image: "{path}", box: [5, 20, 9, 9]}]}
              for_other_decks: [{text: "{cost}"}]
            """)
        self.write("deck.yaml", """
            include: shared/look.yaml
            cards: [{name: Baron}]
            front: [{use: title}]
            back: [{use: badge, with: {path: own.svg}}, {use: badge, with: {path: dot.svg}}]
            translations: {ca: {texts: {"Hail {name} :dot:": "Salut {name}"}}}
            """)
        self.assertRegex(self.printed(), r"Hail Baron(?! :dot:)")
        self.assertIn("Salut Baron", self.printed("--lang", "ca"))
        self.assertEqual(self.json("check", "--strict", ".")["diagnostics"], [])

    def test_a_sign_that_the_deck_writes_in_colons_stays_plain_elsewhere(self):
        self.write("dot.svg", DOT)
        self.write("look.yaml", 'icons: {"+": dot.svg}')
        self.write("deck.yaml", 'include: look.yaml\ncards: [{id: a}]\n'
                                'front: [{text: "1+2 :+:", box: [5, 5, 50, 10]}]')
        self.assertIn("1+2", self.printed())

    def test_fonts_add_up(self):
        self.write("shared/look.yaml", "fonts: shared.ttf")
        self.write("deck.yaml", "include: shared/look.yaml\nfonts: [own.ttf]\ncards: [{id: a}]")
        said = self.deckwright("check", "deck.yaml", status=1).stdout
        self.assertIn("`shared/shared.ttf`", said)
        self.assertIn("`own.ttf`", said)


class Copying(CommandTest):
    def test_new_copies_every_file_that_a_box_takes_from_the_library(self):
        files = {
            "variants/duel/standard.yaml": """
                variant: Duel
                deck: {heroes: ../../decks/heroes/deck.yaml, main: cards/main.yaml}
                pieces: {coins: ../../decks/coins.csv}
                players: 2
                zones: {pile: {}, library: {per: player}}
                factions:
                  rush: {cards: lists/rush.txt, into: library}
                  calm: {cards: ../../decks/lists/calm.txt, into: library}
                rules: {play: shuffle(pile)}
                """,
            "variants/duel/cards/main.yaml":
                "include: ../../../decks/look/look.yaml\ncards: [{name: Pup}]",
            "variants/duel/lists/rush.txt": "2 Pup",
            "decks/heroes/deck.yaml": "include: ../look/look.yaml\ncards: [{name: Baron}]",
            "decks/heroes/art/baron.svg": DOT, "decks/look/look.yaml": "icons: {dot: dot.svg}",
            "decks/look/dot.svg": DOT, "decks/lists/calm.txt": "1 Pup",
            "decks/coins.csv": "name\nCoin\n"}
        for name, text in {**files, "decks/unused/deck.yaml": "cards: [{id: a}]"}.items():
            self.write(f"library/{name}", text)
        cards = self.json("cards", "library/variants/duel")
        self.deckwright("new", "mine", "--from", "duel",
                        env={"DECKWRIGHT_LIBRARY": str(self.folder / "library")})
        mine = self.folder / "mine"
        copied = {str(path.relative_to(mine)) for path in mine.rglob("*") if path.is_file()}
        self.assertEqual({name for name in copied if not name.startswith((".", "README"))},
                         {name.removeprefix("variants/duel/") for name in files})
        self.assertEqual(self.json("cards", "mine", "--root", "mine"), cards)


if __name__ == "__main__":
    unittest.main()
