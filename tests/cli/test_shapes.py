"""Round cards, hexes and rounded corners: their cut lines, bleed and safe zone, read back."""

import math
import re
import xml.etree.ElementTree as ElementTree

from PIL import Image

from printed import BLUE, RED, SVG, WHITE, Box, Page, PrintTest, Scan, pdf_text

ROOT_3 = math.sqrt(3)
# A deck's keys, the size of what is cut out, and its area.
SHAPES = {
    "round": ("shape: round\nsize: 40mm", (40, 40), math.pi * 400),
    "oval": ("shape: round\nsize: 60x40mm", (60, 40), math.pi * 600),
    "hex": ("shape: hex\nsize: 40mm", (20 * ROOT_3, 40), 600 * ROOT_3),
    "hex on its side": ("shape: hex\nsize: 40x36mm", (40, 20 * ROOT_3), 600 * ROOT_3),
    "corners": ("size: 40x60mm\ncorner: 10mm", (40, 60), 2400 - (4 - math.pi) * 100),
}
# With a bleed of 2 mm.
BLEED_AREAS = {"round": math.pi * 22 ** 2, "oval": math.pi * 32 * 22,
               "hex": 2 * ROOT_3 * (10 * ROOT_3 + 2) ** 2,
               "hex on its side": 2 * ROOT_3 * (10 * ROOT_3 + 2) ** 2,
               "corners": 44 * 64 - (4 - math.pi) * 144}


class ShapeTest(PrintTest):
    def deck(self, keys, front="{rect: bleed, fill: red}", count=1):
        self.write("deck.yaml", f"deck: T\n{keys}\nbleed: 2\ncards: [{{id: a, count: {count}}}]\n"
                                f"front: [{front}]\nback: [{{rect: bleed, fill: blue}}]\n")

    def found(self, status=0):
        return self.json("check", "deck.yaml", status=status)["diagnostics"]


class Sheets(ShapeTest):
    def test_each_card_has_a_cut_line_of_its_shape_with_its_back_behind_it(self):
        for name, (keys, size, _) in SHAPES.items():
            with self.subTest(name):
                self.deck(keys, count=5)
                pdf = self.pdf("deck.yaml")
                cuts = Page(pdf, 1).loops
                self.assertEqual((len(cuts), Page(pdf, 2).loops), (5, []))
                backs = Scan(pdf, 2)
                for points in cuts:
                    box = Box.around(points)
                    self.assertNear(sorted(box.size), sorted(size), 0.15)
                    for x, y in ((box.left, box.middle[1]), (box.right, box.middle[1]),
                                 (box.middle[0], box.top), (box.middle[0], box.bottom)):
                        self.assertEqual(backs.at(210 - x, y), BLUE)

    def test_small_tokens_get_a_ruler_of_full_length(self):
        self.deck("shape: round\nsize: 20mm", count=3)
        pdf = self.pdf("deck.yaml")
        self.assertIn("ruler is 50 mm", pdf_text(pdf))
        self.assertNear([max(line.size[0] for line in Page(pdf, 1).lines)], [50], 0.02)

    def test_a_hex_has_six_equal_sides(self):
        self.deck("shape: hex\nsize: 50x70mm")
        corners, = Page(self.pdf("deck.yaml"), 1).loops
        sides = [math.dist(corners[i - 1], corners[i]) for i in range(6)]
        self.assertNear(sides, [50 / ROOT_3] * 6, 0.1)

    def test_the_bleed_has_the_shape_and_is_whole_between_neighbours(self):
        for name, (keys, _, _) in SHAPES.items():
            with self.subTest(name):
                self.deck(keys, count=6)
                page = Scan(self.pdf("deck.yaml", "--as", "cards"), 2)
                self.assertAlmostEqual(page.area_of(BLUE) / BLEED_AREAS[name], 1, delta=0.02)
        self.deck("shape: round\nsize: 25mm", count=12)
        backs = Scan(self.pdf("deck.yaml"), 2)
        self.assertAlmostEqual(backs.area_of(BLUE) / (12 * math.pi * 14.5 ** 2), 1, delta=0.02)


class Exports(ShapeTest):
    def test_a_png_is_clear_outside_the_shape_and_its_bleed(self):
        for name, (keys, size, area) in SHAPES.items():
            with self.subTest(name):
                self.deck(keys)
                trimmed = self.faces("deck.yaml")["a-front"]
                self.assertNear(trimmed.box_of(RED).size, size, 0.25)
                self.assertAlmostEqual(trimmed.area_of(RED) / area, 1, delta=0.01)
                self.assertEqual(trimmed.at(0.2, 0.2), WHITE)
                self.deckwright("render", "deck.yaml", "--as", "png", "--dpi", 254, "-o", name)
                with Image.open(self.folder / name / "a-back.png") as image:
                    opaque = sum(image.getchannel("A").histogram()[128:]) / 100
                self.assertAlmostEqual(opaque / BLEED_AREAS[name], 1, delta=0.01)

    def test_an_svg_is_cut_to_the_bleed_and_holds_the_cut_unpainted(self):
        for name, (keys, size, _) in SHAPES.items():
            with self.subTest(name):
                self.deck(keys)
                self.deckwright("render", "deck.yaml", "--as", "svg", "-o", "out")
                root = ElementTree.parse(self.folder / "out/a-front.svg").getroot()
                cut, = (path for path in root.iter(SVG + "path") if path.get("id") == "cut")
                self.assertEqual((cut.get("fill"), cut.get("stroke")), ("none", "none"))
                numbers = [float(each) / 24 for each in re.findall(r"-?[\d.]+", cut.get("d"))]
                box = Box.around(zip(numbers[::2], numbers[1::2]))
                width, height = (float(root.get(side)[:-2]) for side in ("width", "height"))
                self.assertNear(box.size, size, 0.02)
                self.assertNear(box.middle, (width / 2, height / 2), 0.02)
                drawn = self.front(f"{{image: out/a-front.svg, box: [0, 0, {width / 2}, "
                                   f"{height / 2}]}}")
                self.assertAlmostEqual(drawn.area_of(RED) * 4 / BLEED_AREAS[name], 1, delta=0.02)

    def test_a_stamp_and_the_rim_of_a_draft_lie_within_the_cut(self):
        for keys in ("shape: round\nsize: 40mm", "shape: hex\nsize: 40mm"):
            with self.subTest(keys):
                self.deck(keys)
                plain = self.faces("deck.yaml")["a-front"]
                stamped = self.faces("deck.yaml", "--stamp", "version 12")["a-front"]
                label = 13 * 2.4 - (4 - math.pi) * 1.2 ** 2
                self.assertAlmostEqual(plain.area_of(RED) - stamped.area_of(RED), label, delta=1.5)
                draft = self.faces("deck.yaml", "--low-ink")["a-front"]
                self.assertAlmostEqual(draft.area_of(RED), 0.4 * 114, delta=8)


class Checks(ShapeTest):
    def codes(self, keys, front):
        self.deck(keys, front)
        return [each["code"] for each in self.found()]

    def test_the_safe_zone_follows_the_shape(self):
        in_a_corner = "{text: M, box: [3, 3, 8, 8], font: '12'}"
        self.assertEqual(self.codes("size: 40x40mm", in_a_corner), [])
        for keys, _, _ in SHAPES.values():
            with self.subTest(keys):
                self.assertEqual(self.codes(keys, in_a_corner), ["outside-safe-zone"])
                self.assertEqual(self.codes(keys, "{text: M, box: safe, align: center, "
                                                  "valign: middle}"), [])

    def test_it_is_the_letters_that_count_and_not_a_box_around_them(self):
        letter = "{text: O, font: DejaVu Sans %d, align: center, valign: middle, inset: -20}"
        self.assertEqual(self.codes("shape: round\nsize: 25mm", letter % 64), [])
        self.assertEqual(self.codes("shape: round\nsize: 25mm", letter % 76), ["outside-safe-zone"])

    def test_the_automatic_look_fits_a_token_and_shows_its_fields(self):
        for shape in ("round", "hex"):
            self.write("deck.yaml", f"deck: Coins\nshape: {shape}\nsize: 25mm\n"
                                    "cards: [{name: Gold, value: 5}, {name: Silver, value: 1}]")
            self.assertEqual(self.found(), [])
            self.assertEqual(self.card_text("deck.yaml"), "5 Gold Coins 1 Silver Coins")

    def test_a_corner_may_be_half_the_shorter_side(self):
        self.assertEqual(self.codes("size: 40x60mm\ncorner: 20", "{rect: card}"), [])
        self.deck("size: 40x60mm\ncorner: 20.1")
        self.assertIn("from 0 to 20 mm", self.found(status=1)[0]["message"])

    def test_slips_are_told_on_their_line(self):
        for keys, words in (("shape: rond", "did you mean `round`?"),
                            ("shape: circle", "write `round`, `hex`, or `rect`"),
                            ("shape: [round]", "deck.yaml:2"),
                            ("shape: hex\ncorner: 2", "only a `rect` has corners"),
                            ("corner: -1", "not a length from 0"),
                            ("corner: true", "not a length from 0"),
                            ("shape: round\nsize: 25", "as in 25mm"),
                            ("shape: round\nsize: 4mm", "from 5 to 1000 mm"),
                            ("size: 25mm", "not a card size")):
            with self.subTest(keys):
                self.deck(keys)
                result = self.deckwright("render", "deck.yaml", "-o", "out.pdf", status=1)
                self.assertIn(words, result.stderr)
                self.assertFalse((self.folder / "out.pdf").exists())
