"""`upper`, `lower`, `replace`, `split`, `join`, `len` and `in`, on cards and in games."""

import json

from printed import BLUE, RED, SQUARE, PrintTest

GAME = """
variant: Words
deck: deck.yaml
players: 2
options: {dash: "-"}
zones: {pile: {see: all}}
score: {none: 0}
rules:
"""

DECK = """
deck: Words
fields:
  cost: {type: text, optional: true}
  kind: {one_of: [foe, pal], labels: {foe: Feind}}
cards:
  - {name: Take One, cost: 2RR, kind: foe, rank: 12}
  - {name: Land, kind: pal, rank: 3}
"""


class OnCards(PrintTest):
    def results(self, formula, texts):
        """What a card's text makes of each of these."""
        cards = [{"id": f"c{i}", "given": text, "made": f"<{{{formula}}}>"}
                 for i, text in enumerate(texts)]
        self.write("deck.yaml", json.dumps(
            {"deck": "Words", "fields": {"given": {"type": "text", "optional": True}},
             "cards": cards}, ensure_ascii=False))
        return [card["made"][1:-1] for card in self.json("cards", "deck.yaml")]

    def test_cases_are_those_of_unicode(self):
        spans = [(0xc0, 0x250), (0x386, 0x587), (0x1e00, 0x1ffd), (0xfb00, 0xfb07),
                 (0x10400, 0x10450)]
        texts = [" ".join(filter(str.isalpha, map(chr, range(*span)))) for span in spans]
        texts += ["ΟΔΥΣΣΕΥΣ, ΣΑΣ", "Straße 7 漢字"]
        self.assertEqual(self.results("upper(given)", texts), [text.upper() for text in texts])
        self.assertEqual(self.results("lower(given)", texts), [text.lower() for text in texts])

    def test_a_letter_is_what_a_reader_takes_for_one(self):
        letters = ["e\u0301", "é", "⚔\ufe0f", "👍🏽", "👩\u200d🚀", "🇳🇴", "🇸🇪", "字"]
        self.assertEqual(self.results('join(split(given, ""), "|")', ["".join(letters)]),
                         ["|".join(letters)])
        self.assertEqual(self.results("len(given)", ["".join(letters), ""]), ["8", "0"])

    def test_splitting_and_replacing(self):
        texts = ["a--b", "--a----b--", "---", "plain", "x\u3000y  z"]
        for formula, wanted in (
                ('join(split(given, "--"), "|")', lambda text: "|".join(text.split("--"))),
                ('join(split(given), "|")', lambda text: "|".join(text.split())),
                ('replace(given, "--", "-+-")', lambda text: text.replace("--", "-+-")),
                ('replace(given, "", "x")', str),
                ('1 if "-a" in given else 0', lambda text: str(int("-a" in text)))):
            self.assertEqual(self.results(formula, texts), list(map(wanted, texts)), formula)

    def test_a_name_finds_its_picture_and_a_cost_its_icons(self):
        self.write("take_one.svg", SQUARE.format("lime"))
        self.write("2.svg", SQUARE.format("blue"))
        self.write("R.svg", SQUARE.format("red"))
        front = self.front(
            """{image: '{replace(lower(name), " ", "_")}.svg', box: [0, 40, 20, 20]}""",
            """{image: '{each}.svg', for: 'each in split(cost, "")', box: [0, 0, 30, 10],"""
            " arrange: row}", card="name: Take One, cost: 2RR")
        self.assertEqual(front.at(10, 50), (0, 255, 0))
        self.assertEqual([front.at(x, 5) for x in (5, 15, 25)], [BLUE, RED, RED])

    def test_what_is_shown_has_labels_and_a_path_or_a_condition_has_not(self):
        self.write("FOE.svg", SQUARE.format("red"))
        self.write("PAL.svg", SQUARE.format("red"))
        self.write("deck.yaml", DECK + """front:
  - {image: "{upper(kind)}.svg", box: [0, 70, 9, 9]}
  - text: '{upper(kind)} {join([kind, cost], "/")} {"y" if "O" in upper(kind) else "n"}
           {join(split(rank, ""), "+")} {len(split(cost, ""))}'
    box: safe
""")
        self.assertEqual(self.card_text("deck.yaml"), "FEIND Feind/2RR y 1+2 3 PAL pal n 3 0")

    def test_fields_may_have_the_functions_names(self):
        self.write("deck.yaml", """deck: Words
cards: [{name: a, lower: 2, upper: high, split: true}]
front: [{text: "{lower + 1} {upper(upper)}", if: split, box: safe}]
""")
        self.assertEqual(self.card_text("deck.yaml"), "3 HIGH")

    def test_results_have_limits(self):
        for formula, size, code in (('replace(given, "a", given)', 141, "text-too-long"),
                                    ('len(split(given, ""))', 256, "list-too-long")):
            self.results(formula, ["a" * size])
            path = self.folder / "deck.yaml"
            path.write_text(path.read_text().replace("a" * size, "a" * (size + 1)))
            self.assertIn(code, self.deckwright("cards", "deck.yaml", status=1).stderr)


class InGames(PrintTest):
    def faults(self, play, more="", status=0):
        self.write("deck.yaml", DECK)
        lines = "".join(f"    {line}\n" for line in play)
        self.write("game.yaml", f"{GAME}  play: |\n{lines}{more}")
        found = self.json("check", "game.yaml", status=status)["diagnostics"]
        return [each["code"] for each in found if each["severity"] == "error"]

    def test_fields_options_and_written_texts(self):
        self.assertEqual(self.faults([
            'assert [len(split(c.cost, "")) for c in pile] == [3, 0]',
            'assert sum(s == "R" for c in pile for s in split(c.cost, "")) == 2',
            'assert ["R" in c.cost for c in pile] == [true, false]',
            'assert card_named(join(split(lower(pile[0].name)), dash)) == pile[0]',
            'assert upper(pile[0].kind) == "FOE" and split(pile[0].rank, "") == ["1", "2"]',
            'assert len(dash) == 1 and replace(dash, "-", "+") == "+"']), [])

    def test_the_log_shows_labels(self):
        self.faults(['say("a {upper(pile[0].kind)}")'])
        self.assertIn("a FEIND", self.deckwright("replay", "game.yaml", "--game", 1).stdout)

    def test_a_text_that_cannot_be_foreseen_is_refused(self):
        for line in ('x = upper("a" if len(pile) > 1 else "b")', 'x = join(c.name for c in pile)',
                     'x = split("a b", pile[0].name)'):
            self.assertEqual(self.faults([line], status=1), ["text-unknown"], line)

    def test_a_game_has_the_same_limits(self):
        for line in (f'x = replace("{"a" * 142}", "a", "{"a" * 142}")',
                     f'x = split("{"a" * 257}", "")'):
            self.assertEqual(self.faults([line], status=1), ["rules-too-large"])

    def test_a_rule_hides_the_function(self):
        own = "  split(a, b): a + b\n"
        self.assertEqual(self.faults(["upper = 3", "assert split(upper, 1) == 4"], own), [])
        self.assertEqual(self.faults(['x = split("a b")'], own, status=1), ["wrong-arguments"])
