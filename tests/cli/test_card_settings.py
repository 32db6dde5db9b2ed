"""One card changed from the command line: `--set ID.FIELD=VALUE` and `tune --vary`."""

import json

from printed import pdf_text
from toys import ToyTest

SHOP = """
deck: Shop
fields:
  name: text
  cost: 0..9
  kind: {one_of: [tool, toy]}
  tags: {set_of: [old, red, big]}
  rare: {type: bool, default: false}
  bonus: {type: number, optional: true}
  text: {type: text, optional: true}
cards:
  - {id: axe, name: Axe, cost: 2, kind: tool, tags: [old], bonus: 1, text: "Pay {cost} coins."}
  - {id: top.hat, name: Hat, cost: 3, kind: toy, tags: []}
"""


class CardSettings(ToyTest):
    def card(self, *settings, index=0):
        self.write("shop.yaml", SHOP)
        return self.json("cards", "shop.yaml", *(f"--set={text}" for text in settings))[index]

    def test_every_kind_of_field_takes_a_value(self):
        for field, typed, value in (("cost", "7", 7), ("kind", "toy", "toy"), ("count", "4", 4),
                                    ("tags", "big,red", ["red", "big"]), ("tags", "", []),
                                    ("rare", "true", True), ("bonus", "none", None),
                                    ("name", "12", "12"), ("cost", "{cost + 1}", 3)):
            with self.subTest(f"{field}={typed}"):
                self.assertEqual(self.card(f"axe.{field}={typed}")[field], value)

    def test_only_that_card_changes_and_the_last_value_counts(self):
        self.assertEqual(self.card("axe.cost=7", index=1), self.card(index=1))
        self.assertEqual(self.card("top.hat.cost=1", "top.hat.cost=8", index=1)["cost"], 8)

    def test_the_printed_text_follows(self):
        self.write("shop.yaml", SHOP)
        self.deckwright("render", "shop.yaml", "--set", "axe.cost=7", "-o", "cards.pdf")
        self.assertIn("Pay 7 coins.", pdf_text(self.folder / "cards.pdf"))

    def test_wrong_settings(self):
        self.write("shop.yaml", SHOP)
        for text, words in (("axx.cost=1", "did you mean `axe`?"), ("axe.cots=1", "`cost`?"),
                            ("axe.cost=10", "from 0 to 9"), ("axe.cost=few", "whole number"),
                            ("axe.cost=", "needs a value"), ("axe.cost=+1", "{cost + 1}"),
                            ("axe.kind=tol", "`tool`?"), ("axe.tags=red,red", "twice"),
                            ("axe.count=-1", "-1"), ("axe.count=999999", "limit"),
                            ("axe.id=saw", "cannot be changed"), ("axe.cost", "ID.FIELD=VALUE")):
            with self.subTest(text):
                result = self.deckwright("cards", "shop.yaml", "--set", text, status=2)
                self.assertIn(words, " ".join(result.stderr.split()))
        self.assertIn("`n3.count`",
                      self.deckwright("sim", "keep.yaml", "--set", "n3=2", status=2).stderr)

    def test_it_plays_the_games_of_the_same_house_rule(self):
        rule = self.house_rule("""
            cards:
              change:
                - {where: id == "n1", set: {value: 50}}
                - {where: id == "n2", set: {count: 3}}
            """)
        run = ("--players", 2, "--games", 300)
        settings = ("--set", "n1.value=50", "--set", "n2.count=3")
        changed = self.json("sim", "keep.yaml", *run, *settings)
        self.assertEqual(changed["options"], {"n1.value": 50, "n2.count": 3})
        for key in ("seats", "cards"):
            self.assertEqual(changed[key], self.json("sim", rule, *run)[key])
            self.assertNotEqual(changed[key], self.json("sim", "keep.yaml", *run)[key])
        told = [self.deckwright("replay", *named, "--players", 4, "--game", 5).stdout
                for named in (("keep.yaml", *settings), (rule,))]
        self.assertEqual(*(text.split("\n", 2)[2] for text in told))

    def test_it_holds_where_cards_also_read_an_option(self):
        rule = self.house_rule("""
            options: {top: {default: {1: 20, 2..4: 30}}}
            cards: {change: {where: id == "n12", set: {value: "{top}"}}}
            """)
        cards = self.json("cards", rule, "--players", 3, "--set", "n1.value=9")
        self.assertEqual((cards[0]["value"], cards[-1]["value"]), (9, 30))

    def test_shards_carry_it(self):
        run = ("sim", "keep.yaml", "--games", 200, "--set", "n1.value=50")
        for index in (1, 2):
            self.deckwright(*run, "--shard", f"{index}/2", "-o", f"{index}.json")
        self.assertEqual(self.json("merge", "1.json", "2.json"), self.json(*run))

    def test_compare_sets_values_against_each_other(self):
        report = self.json("compare", "keep.yaml", "--set", "n1.value=1,90", "--games", 500)
        self.assertIn("n1.value=90", json.dumps(report["findings"]))

    def test_tune_varies_a_field_and_writes_that_change(self):
        rule = self.house_rule("""
            measures: {first: card_named("n1").value * 10}
            expect:
              dear: {players: 1, games: 10, measures: {first: 35..45}}
            """)
        found = self.json("tune", rule, "--vary", "n1.value=2..5", "--vary", "n2.count=1..2",
                          "--effort", 0, "-o", "tuned.yaml")
        self.assertEqual((found["options"], found["cards"]), ({"n1.value": 4}, {}))
        self.assertEqual([card["value"] for card in self.json("cards", "tuned.yaml")[:2]], [4, 2])
        self.deckwright("check", "tuned.yaml")
        for text, words in (("n1.valeu=1..2", "`value`"), ("n1.value", "which values"),
                            ("m1.value=1..2", "card id"), ("n1.value=a,b", "whole number")):
            with self.subTest(text):
                self.assertIn(words, self.deckwright("tune", rule, "--vary", text, status=2).stderr)
