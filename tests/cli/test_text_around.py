"""Text that flows round other elements, read back as pixels and as words."""

import random
import unittest

from PIL import ImageChops, ImageFilter

from printed import BLACK, BLUE, RED, SQUARE, PrintTest, Scan, tool

WORDS = ("When this card enters play, draw two cards and discard one of them. At the end of your "
         "turn, each other player loses one life and you gain that much.")
CORNER = "{name: badge, rect: [35, 5, 20, 15], fill: red}"


def text(keys="", words=WORDS, box="[5, 5, 50, 60]"):
    return f"{{text: '{words}', box: {box}, color: blue, around: badge, {keys}}}"


def clearance(face, most=25):
    """From the red to the blue, in steps of 0.1 mm across or down."""
    red, blue = face.mask(RED), face.mask(BLUE)
    for steps in range(most):
        red = red.filter(ImageFilter.MaxFilter(3))
        if ImageChops.darker(red, blue).getbbox():
            return steps / 10
    return most / 10


class Flowing(PrintTest):
    def assertSame(self, one, other):
        self.assertIsNone(ImageChops.difference(one.image, other.image).getbbox())

    def test_lines_are_short_beside_it_and_long_below(self):
        face = self.front(CORNER, text("align: justify, around_gap: 2"))
        self.assertAlmostEqual(face.mask(BLUE).crop((0, 0, 600, 200)).getbbox()[2] / 10, 33,
                               delta=0.3)
        self.assertAlmostEqual(face.box_of(BLUE).right, 55, delta=0.3)
        self.assertEqual(self.card_text("deck.yaml"), WORDS)
        self.assertNotIn("warning", self.messages)

    def test_the_order_of_drawing_does_not_matter_and_nothing_is_covered(self):
        self.assertSame(self.front(CORNER, text()), self.front(text(), CORNER))
        self.assertNotIn("warning", self.messages)
        self.front(text().replace("around: badge,", ""), CORNER)
        self.assertIn("covered-text", self.messages)

    def test_what_is_not_drawn_or_not_in_the_way_changes_nothing(self):
        for keys in ("", "valign: middle, align: center", "valign: bottom, align: justify"):
            plain = self.front(text(keys).replace("around: badge,", ""))
            self.assertSame(self.front(text(keys), "{name: badge, rect: all, if: false}"), plain)
            self.assertSame(self.front(text(keys),
                                       "{name: badge, rect: [0, 70, 9, 9], fill: white}"),
                            plain)

    def test_lines_follow_the_shape(self):
        self.write("red.svg", SQUARE.format("red"))
        for badge in ("ellipse: %s, fill: red", "polygon: 4, box: %s, fill: red",
                      "rect: %s, radius: 50%%, fill: red", "image: red.svg, box: %s, mask: ellipse",
                      "box: %s, group: [{rect: all, inset: 4, rotate: 45, fill: red}]"):
            with self.subTest(badge):
                face = self.front(text("font: 8", WORDS + " " + WORDS),
                                  "{name: badge, " + badge % "[0, 10, 30, 30]" + "}")
                self.assertGreaterEqual(clearance(face), 0.8)
                self.assertIsNotNone(face.mask(BLUE).crop((0, 350, 295, 400)).getbbox())

    def test_a_text_that_is_turned_or_in_a_group_finds_it_too(self):
        face = self.front("{box: [2, 2, 56, 76], rotate: 180, group: [" + text(
            "valign: bottom, align: justify", box="[3, 3, 50, 70]") + "]}", CORNER)
        self.assertAlmostEqual(clearance(face), 1.2, delta=0.4)

    def test_a_word_that_fits_on_neither_side_goes_below(self):
        face = self.front(text(words="Incomprehensible"),
                          "{name: badge, rect: [20, 0, 20, 30], fill: red}")
        self.assertAlmostEqual(face.box_of(BLUE).top, 31.4, delta=0.5)

    def test_it_shrinks_for_the_room_that_is_lost_or_else_overflows(self):
        box = "[5, 5, 50, 30]"
        self.front(text(box=box).replace("around: badge,", ""))
        self.assertNotIn("warning", self.messages)
        self.front(text(box=box), CORNER)
        self.assertIn("text-overflow", self.messages)
        face = self.front(text("min_size: 6", box=box), CORNER)
        self.assertNotIn("warning", self.messages)
        self.assertAlmostEqual(face.box_of(BLUE).bottom, 33, delta=2.1)
        self.front(text("min_size: 6", "Go", box), "{name: badge, rect: [0, 0, 60, 40], fill: red}")
        self.assertIn("text-overflow", self.messages)

    def test_it_lies_in_the_middle_or_at_the_bottom_with_its_longer_way(self):
        badge = "{name: badge, rect: [35, 30, 20, 40], fill: red}"
        middle = self.front(text("valign: middle"), badge).box_of(BLUE)
        self.assertAlmostEqual(middle.middle[1], 35, delta=2.6)
        bottom = self.front(text("valign: bottom"), badge).box_of(BLUE)
        self.assertAlmostEqual(bottom.bottom, 64, delta=1)

    def test_a_stack_gives_it_the_room_that_it_needs(self):
        face = self.front("{box: [5, 5, 50, 70], stack: [" + text(box="all")
                          + ", {rect: all, fill: black}]}",
                          CORNER)
        self.assertNotIn("warning", self.messages)
        self.assertAlmostEqual(face.box_of(BLACK).top - face.box_of(BLUE).bottom, 0.7, delta=0.7)

    def test_a_paragraph_keeps_its_direction_after_the_badge(self):
        words = "שלום " + "word " * 13 + "end"
        face = self.front(text(words=words), "{name: badge, rect: [5, 5, 20, 4], fill: red}")
        bottom = round(10 * face.box_of(BLUE).bottom)
        last_line = face.mask(BLUE).crop((0, bottom - 20, 600, bottom)).getbbox()
        self.assertGreater(last_line[0], 200)
        self.assertAlmostEqual(last_line[2], 550, delta=5)

    def test_any_text_keeps_clear_and_loses_no_word(self):
        chance = random.Random(1)
        self.write("dot.svg", SQUARE.format("blue"))
        parts = WORDS.split() + ["<big>Large</big>", "<small>small</small>", ":dot:", "\\n"] * 2
        cards = [(" ".join(chance.choices(parts, k=chance.randint(1, 30))).removeprefix("\\n"),
                  ", ".join(str(chance.randint(*each)) for each in [(0, 45), (0, 50), (4, 25),
                                                                    (4, 25)]),
                  chance.choice(["top", "middle", "bottom"])) for _ in range(24)]
        self.write("deck.yaml", "deck: D\nsize: 60x80mm\nicons: {dot: dot.svg}\n"
                   "styles: {big: {size: 170%}, small: {size: 80%}}\ncards:\n" + "".join(
                       f'- {{id: c{i}, rule: "{rule}", spot: "{spot}", lies: {lies}}}\n'
                       for i, (rule, spot, lies) in enumerate(cards))
                   + "front:\n- {name: badge, ellipse: '{spot}', fill: red}\n- "
                   + text("min_size: 8, valign: '{lies}', icon_size: 1.8", "{rule}",
                          "[5, 5, 50, 70]"))
        for name, face in self.faces("deck.yaml").items():
            self.assertEqual(clearance(face, 7), 0.7, name)
        letters = "".join(card[0] for card in cards)
        for mark in ("<big>", "</big>", "<small>", "</small>", ":dot:", "\\n", " "):
            letters = letters.replace(mark, "")
        self.assertEqual(self.card_text("deck.yaml").replace(" ", ""), letters)

    def test_on_a_tuck_box(self):
        self.write("deck.yaml", "deck: D\nsize: 60x80mm\ncards: [{id: a, count: 50}]\ntuckbox:\n"
                                f"  color: white\n  front: [{text('align: justify')}, {CORNER}]")
        path = self.pdf("deck.yaml", "--as", "tuckbox")
        self.assertIn("enters", tool("pdftotext", path, "-"))
        self.assertAlmostEqual(clearance(Scan(path, 1), 15), 1.1, delta=0.3)


class Limits(PrintTest):
    def checked(self, *elements, status):
        self.write("deck.yaml", f"deck: D\ncards: [{{id: a}}]\nfront: [{', '.join(elements)}]")
        return self.deckwright("check", "deck.yaml", status=status).stdout

    def test_how_many_shapes(self):
        dots = "{name: badge, ellipse: [5, 5, 9, 9], repeat: %d, arrange: none}"
        self.checked(text(), dots % 200, status=0)
        self.assertIn("at most 200 shapes for one text", self.checked(text(), dots % 201, status=1))

    def test_an_endless_way_is_given_up(self):
        slope = "{name: badge, polygon: [0, 0, 100%, 0, 0, 100%], box: [0, 0, 50, 5000]}"
        self.assertIn("steps to flow round these elements",
                      self.checked(text(words="a b " * 4000), slope, status=1))


if __name__ == "__main__":
    unittest.main()
