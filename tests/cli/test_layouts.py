"""The layout language, measured in pixels: boxes, shapes, repetition, groups and stacks."""

import math
import re

from harness import ROOT
from printed import BLACK, BLUE, GREEN, RED, SQUARE, WHITE, PrintTest, pdf_text


class BoxTest(PrintTest):
    def test_boxes(self):
        for keys, wanted in {
            "rect: [5, 6, 10, 20]": (5, 6, 15, 26),
            "rect: [1cm, 1in, 72pt, 10mm]": (10, 25.4, 35.4, 35.4),
            'rect: [10%, 10%, "100% - 2 * (safe + 5)", height / 8]': (6, 8, 50, 18),
            'rect: ["1 + {n} * 2.5", 0, 5, 5]': (8.5, 0, 13.5, 5),
            'rect: "{n}, 4, 5, 6"': (3, 4, 8, 10),
            "rect: card": (0, 0, 60, 80),
            "rect: bleed": (-2, -2, 62, 82),
            "rect: safe, inset: 2": (5, 5, 55, 75),
            "rect: [4, 5, 10, 20], anchor: bottom-right": (46, 55, 56, 75),
            "rect: [0, 0, 10, 20], anchor: center": (25, 30, 35, 50),
            "rect: [1, 2, 10, 20], anchor: top": (26, 2, 36, 22),
            "rect: [0, 0, 100%, 10], bleed: true": (-2, -2, 62, 10),
            "rect: [5, 0, 100% - 10, 4], edge: right, bleed: true": (56, 5, 62, 75),
            "rect: [5, 1, 10, 4], edge: bottom": (45, 75, 55, 79),
            "rect: [5, 1, 10, 4], edge: left": (1, 65, 5, 75),
            "rect: [10, 20, 20, 10], rotate: 90": (15, 15, 25, 35),
        }.items():
            with self.subTest(keys):
                face = self.front(f"{{{keys}, fill: red}}", card="n: 3", bleed=2)
                self.assertNear(face.box_of(RED), wanted)

    def test_shapes_cover_their_areas(self):
        for keys, area in {
            "ellipse: [5, 5, 40, 20], fill: red": math.pi * 200,
            "rect: [5, 5, 40, 20], radius: 5, fill: red": 800 - (4 - math.pi) * 25,
            "rect: [5, 5, 40, 20], stroke: red, stroke_width: 1": 120,
            "polygon: [[0, 0], [100%, 0], [0, 100%]], box: [5, 5, 40, 20], fill: red": 400,
            "polygon: 4, box: [5, 5, 40, 40], fill: red": 800,
            "polygon: 4, star: 50%, box: [5, 5, 40, 40], fill: red": 800 * math.sqrt(0.5),
            "line: [5, 10, 45, 10], stroke: red, stroke_width: 2, dash: [3, 1]": 60,
        }.items():
            with self.subTest(keys):
                self.assertNear([self.front(f"{{{keys}}}").area_of(RED)], [area], area / 50)

    def test_gradients_and_opacity(self):
        face = self.front('{rect: [0, 0, 60, 20], fill: {linear: [red, "blue 50%"], angle: 0}}',
                          "{rect: [0, 20, 60, 40], fill: {radial: [lime, black]}}",
                          "{opacity: 50%, group: [{rect: [0, 60, 40, 20], fill: black},"
                          " {rect: [20, 60, 40, 20], fill: black}]}")
        for place, colour in {(0, 10): RED, (15, 10): (128, 0, 128), (45, 10): BLUE,
                              (30, 40): GREEN, (30, 30): (0, 128, 0), (0, 40): BLACK,
                              (10, 70): (128, 128, 128), (30, 70): (128, 128, 128)}.items():
            self.assertNear(face.at(*place), colour, 3)

    def test_a_qr_code_has_its_border_and_finder_squares(self):
        face = self.front("{rect: card, fill: red}", '{qr: "card {id}", box: [0, 0, 29, 40]}')
        self.assertNear(face.box_of(WHITE), (0, 5.5, 29, 34.5))
        self.assertNear(face.box_of(BLACK), (4, 9.5, 25, 30.5))
        self.assertEqual([face.at(x + 0.5, 13) for x in range(4, 12)],
                         [BLACK, WHITE, BLACK, BLACK, BLACK, WHITE, BLACK, WHITE])


class RepetitionTest(PrintTest):
    def test_arrangements(self):
        for keys, wanted, area in (
            ("repeat: 3", (10, 15.33, 50, 28), None),
            ("repeat: 0", None, 0),
            ("repeat: 2, arrange: {as: row, size: 5, gap: 2, align: right, valign: top}",
             (38, 10, 50, 15), 50),
            ("repeat: 8, arrange: {as: row, size: [10, 20], gap: 0}", (10, 16.67, 50, 26.67), 400),
            ("repeat: 2, arrange: {as: column, size: fill, gap: 3.34}", (10, 10, 50, 33.34), 800),
            ("repeat: 5, arrange: {as: grid, columns: 3, size: 4, gap: 1}",
             (23, 17.17, 37, 26.17), 80),
            ("repeat: 4, arrange: {as: arc, size: 4}", (10, 10, 50, 33.34), 64),
            ("repeat: 1, arrange: {as: arc, size: 4, from: -50, to: 50}", (28, 10, 32, 14), 16),
            ("repeat: 2, arrange: {as: arc, size: [2, 4], from: 0, to: 90, turn: true}",
             (29, 10, 51, 22.67), 16),
        ):
            with self.subTest(keys):
                face = self.front(f"{{rect: [10, 10, 40, 23.34], fill: red, {keys}}}")
                if wanted:
                    self.assertNear(face.box_of(RED), wanted, 0.15)
                if area is not None:
                    self.assertNear([face.area_of(RED)], [area], area / 20)

    def test_for_skips_members_whose_if_fails_and_counts_the_rest(self):
        face = self.front('{for: "n in [1, 2, 3, 4]", if: n % 2 == 0, fill: red,'
                          ' rect: ["{index * 10}", "{copies}", 5, "{n}"]}')
        self.assertNear(face.box_of(RED), (0, 2, 15, 6))
        self.assertNear([face.area_of(RED)], [30], 0.5)

    def test_for_takes_pairs_apart(self):
        face = self.front('{for: "i, n in enumerate([7, 9])", rect: ["{i}", "{n}", 1, 1],'
                          ' fill: red}')
        self.assertNear(face.box_of(RED), (0, 7, 2, 10))

    def test_thorns_hang_mirrored_on_the_named_edges_into_the_bleed(self):
        self.write("thorn.svg", SQUARE.format("red"))
        face = self.front(
            '{flip: horizontal, group: [{image: thorn.svg, for: side in thorns, edge: "{side}",'
            ' fit: stretch, box: [10, -bleed, "100% - 20", "5 + bleed"]}]}',
            card="thorns: [left, top]", bleed=2,
            more="fields: {thorns: {set_of: [top, right, bottom, left]}}")
        self.assertEqual([face.at(*place) for place in ((30, -1.9), (61.9, 40), (30, 79), (1, 40))],
                         [RED, RED, WHITE, WHITE])


class GroupTest(PrintTest):
    def test_named_groups_take_parameters_with_defaults(self):
        face = self.front(
            '{use: bar, with: {length: "{n + 1}"}, box: [10, 10, 20, 5]}',
            "{use: bar, with: {length: 2, ink: blue}, box: [10, 30, 20, 5]}", card="n: 3",
            more='groups: {bar: {params: {length: 1, ink: red},'
                 ' draw: [{rect: [0, 0, "{length * 2}", 100%], fill: "{ink}"}]}}')
        self.assertNear(face.box_of(RED), (10, 10, 18, 15))
        self.assertNear(face.box_of(BLUE), (10, 30, 14, 35))

    def test_clip(self):
        face = self.front("{box: [10, 10, 20, 20], clip: true,"
                          " group: [{rect: [-5, 5, 50, 50], fill: red}]}")
        self.assertNear(face.box_of(RED), (10, 15, 30, 30))

    def test_a_stack_shares_out_its_length(self):
        face = self.front(
            "{box: [10, 10, 40, 60], gap: 2, stack: [{rect: all, size: 10, fill: red},"
            " {rect: all, size: 30, if: n > 5}, {rect: all, fill: blue},"
            ' {rect: all, size: 10%, fill: lime, for: "i in [1, 2]"}]}', card="n: 3")
        self.assertNear(face.box_of(RED), (10, 10, 50, 20))
        self.assertNear(face.box_of(BLUE), (10, 22, 50, 54))
        self.assertNear(face.box_of(GREEN), (10, 56, 50, 70))

    def test_text_in_a_stack_takes_what_it_needs(self):
        stack = '{box: safe, stack: [{text: "{words}", color: red}, {rect: all, fill: blue}]}'
        tops = []
        for words in ("one", "many words " * 12):
            face = self.front(stack, card=f"words: {words}")
            tops.append(face.box_of(BLUE).top)
            self.assertTrue(0 < tops[-1] - face.box_of(RED).bottom < 2)
        self.assertGreater(tops[1], tops[0] + 10)

    def test_the_manuals_first_deck_prints(self):
        deck = re.search(r"```yaml\n(.*?)```", (ROOT / "docs/layouts.md").read_text(), re.S)[1]
        self.write("deck.yaml", deck)
        self.deckwright("check", "--strict", "deck.yaml")
        self.assertIn("Fizz Draw a card.", pdf_text(self.pdf("deck.yaml")))


class AutomaticLayoutTest(PrintTest):
    def test_a_bare_table_shows_every_column(self):
        self.write("cards.csv", """
            Name,Type,Cost,Attack,Rarity,Text,Qty
            Marsh Troll,beast,4,17,rare,"When it attacks, R&D <3 draws *two* cards.",2
            Lantern,item,1,0,common,Look at the top card.,1
            Old Map,item,2,0,common,Take any card from the discard pile.,1
            """)
        self.deckwright("check", "--strict", "cards.csv")
        text = pdf_text(self.pdf("cards.csv"))
        for words in ("Beast", "Cost 4", "17", "Attack", "rare", "R&D <3", "*two*", "Lantern"):
            self.assertIn(words, text)
        self.assertEqual(text.count("Marsh Troll"), 2)

    def test_a_picture_of_another_kind_is_a_message(self):
        self.write("troll.svg", SQUARE)
        self.write("map.avif", b"\0\0\0\x1cftypavif")
        self.write("cards.csv", "name,art\nTroll,troll.svg\nMap,map.avif\n")
        told = self.deckwright("render", "cards.csv", "-o", "cards.pdf", status=1).stderr
        self.assertIn("`map.avif` is not an SVG, PNG, JPEG or WebP", told)
        self.assertIn("help: export it afresh", told)

    def test_backs_differ_only_by_what_they_show(self):
        self.write("deck.yaml", """
            deck: Ages
            back_shows: [age]
            cards: [{id: "{age}-{worth}", each: {age: [iron, gold], worth: 1..2}}]
            """)
        pixels = {name: face.image.tobytes() for name, face in self.faces("deck.yaml").items()}
        self.assertEqual(pixels["iron-1-back"], pixels["iron-2-back"])
        self.assertNotEqual(pixels["iron-1-back"], pixels["gold-1-back"])
        self.assertEqual(len({pixels[name] for name in pixels if "front" in name}), 4)

    def test_it_suits_every_named_size(self):
        for size in ("tarot", "mini", "square", "jumbo", "mini-us", "poker landscape"):
            self.write("deck.yaml", f"""
                deck: Sizes and shapes
                size: {size}
                back_shows: [kind]
                cards:
                  - {{name: Wandering Merchant, kind: ally, cost: 10, power: 2,
                      text: Draw two cards and then discard one of them.}}
                """)
            self.deckwright("check", "--strict", "deck.yaml")
