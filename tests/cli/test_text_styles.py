"""Styles for part of a text, read back from pixels and PDFs."""

import json
import re
import unittest

from PIL import ImageChops

from formats import every_format
from printed import BLACK, BLUE, GREEN, RED, SQUARE, WHITE, PrintTest, pdf_images, tool

STYLES = """icons: {dot: dot.svg}
styles:
  r: red
  b: blue
  big: {size: 200%, color: red}
  small: {size: 50%}
  pale: "#eee"
  none: {}
"""


class StyleTest(PrintTest):
    def text(self, words, keys="", styles="", card="", under=()):
        self.write("dot.svg", SQUARE.format("currentColor"))
        return self.front(*under, f"{{text: {json.dumps(words)}, box: [5, 5, 50, 70], {keys}}}",
                          more=STYLES + styles, card=card)

    def assertSame(self, one, other):
        self.assertIsNone(ImageChops.difference(one.image, other.image).getbbox())


class Looks(StyleTest):
    def test_a_colour_takes_in_letters_and_icons_and_moves_nothing(self):
        face = self.text("AVA<r>VA :dot:</r> <b>VA</b>", "font: Bold 20, color: lime")
        self.assertLess(face.box_of(GREEN).left, face.box_of(RED).left)
        self.assertEqual(face.at(face.box_of(RED).right - 1, 10), RED)
        self.assertLess(face.box_of(RED).right, face.box_of(BLUE).left)
        self.assertSame(self.text("AVA<k>VA</k>VA", styles="  k: black"), self.text("AVAVAVA"))

    def test_a_font_and_a_size_are_those_of_a_text_of_their_own(self):
        self.assertSame(self.text("<s>Word</s>", styles="  s: {font: Noto Sans Bold Italic}"),
                        self.text("Word", "font: Bold Italic"))
        for style in ("{size: 30}", "{size: 300%}", "{font: '30'}", "{size: 125px}\ndpi: 300"):
            self.assertNear(self.text("<s>Word\nWord</s>", "paragraph_gap: 1",
                                      f"  s: {style}").box_of(BLACK),
                            self.text("Word\nWord", "font: 30, paragraph_gap: 1").box_of(BLACK))
        self.text("a <s>b</s>", styles="  s: {font: Noto Serif}")
        fonts = tool("pdffonts", self.pdf("deck.yaml", "--as", "cards"))
        self.assertRegex(fonts, r"(?s)NotoSans.*NotoSerif")

    def test_the_inner_wins_and_shares_multiply(self):
        self.assertIsNone(self.text("<r><b>Word</b></r>").box_of(RED))
        self.assertSame(self.text("<big><small>Word</small></big>"), self.text("<r>Word</r>"))
        self.assertSame(self.text("**a <s>b</s>**", styles="  s: {bold: false}"),
                        self.text("**a** b"))
        self.assertSame(self.text("<r>a<b>b</r>c</b>"), self.text("<r>a</r><b>bc</b>"))

    def test_larger_letters_and_icons_keep_clear_of_the_lines_around(self):
        for middle in ("<big>Hgy</big>", "<huge>:dot:</huge>"):
            face = self.text(f"<b>gy</b>\n{middle}\nHl",
                             "paragraph_gap: 0, color: lime, font: Bold 14",
                             "  huge: {icon_size: 4, color: red}")
            self.assertLess(face.box_of(BLUE).bottom, face.box_of(RED).top)
            self.assertLess(face.box_of(RED).bottom, face.box_of(GREEN).top)

    def test_an_icon_grows_about_its_middle(self):
        usual, large = (self.text("x <r>:dot:</r>", f"font: 20, icon_size: {size}").box_of(RED)
                        for size in (1, 1.25))
        self.assertNear(large.size, [1.25 * side for side in usual.size], 0.2)
        self.assertAlmostEqual(large.middle[1], usual.middle[1], delta=0.1)

    def test_all_parts_shrink_together(self):
        face = self.text("H<big>H</big><none>" + " " * 30 + "<b>.</b></none>",
                         "font: Bold 30, min_size: 6, wrap: false")
        self.assertNotIn("warning", self.messages)
        self.assertAlmostEqual(face.box_of(BLUE).right, 55, delta=0.8)
        self.assertAlmostEqual(face.box_of(RED).size[1], 2 * face.box_of(BLACK).size[1], delta=0.2)

    def test_font_sizes_in_pixels(self):
        words = "Many words " * 30
        self.assertSame(self.text(words, "font: Bold 100px, min_size: 75px, allow: text-overflow",
                                  "dpi: 300"),
                        self.text(words, "font: Bold 24, min_size: 18, allow: text-overflow"))


class CardData(StyleTest):
    def test_tags_print_through_a_hole_a_parameter_and_a_choice(self):
        wanted = self.text("a <r>b</r>")
        card = "rule: a <r>b</r>, twin: a b"
        self.assertSame(self.text("{rule}", card=card), wanted)
        self.assertSame(self.text('{rule if rule == "a b" else "x"}', card=card), wanted)
        self.assertSame(self.front("{use: g, with: {w: '{rule}'}, box: [5, 5, 50, 70]}", card=card,
                                   more=STYLES + "groups: {g: {params: [w], draw: [text: '{w}']}}"),
                        wanted)
        self.assertIsNone(self.text("{twin} {len(rule)}", card=card).box_of(RED))
        self.assertEqual(self.card_text("deck.yaml"), "a b 3")

    def test_ids_and_lists_have_the_plain_name(self):
        self.write("deck.yaml", "deck: D\nstyles: {r: red}\ncards: [{name: <r>Fizz</r> Pop}]\n"
                                "front: [{text: '{id} {name}', box: safe}]")
        self.write("game.yaml", """
            deck: deck.yaml
            players: 2
            zones: {hand: {per: player}}
            factions: {rush: {cards: {Fizz Pop: 1}, into: hand}}
            rules: {play: "shuffle(players[0].hand)"}
            """)
        self.assertEqual(self.card_text("game.yaml"), "fizz-pop Fizz Pop")
        self.assertIsNotNone(self.faces("game.yaml")["fizz-pop-front"].box_of(RED))

    def test_holes_pick_a_style_and_its_colour(self):
        self.assertSame(self.text("<{kind}>a</{kind}> <s>b</s>", card="kind: r, ink: blue",
                                  styles="  s: {color: '{ink}'}"), self.text("<r>a</r> <b>b</b>"))

    def test_an_empty_hole_picks_no_style(self):
        self.assertSame(self.text("<{kind}>a</{kind}> <{kind}><{kind}>b <>", card="kind: ''"),
                        self.text("a b <>"))

    def test_other_brackets_print_as_typed(self):
        self.text("{rule}", card="rule: 1 <2> <x> <r")
        self.assertEqual(self.card_text("deck.yaml"), "1 <2> <x> <r")
        self.assertNotIn("warning", self.messages)

    def test_styles_within_styles_are_limited(self):
        self.text("<r>" * 16 + "a" + "</r>" * 16)
        self.write("deck.yaml",
                   (self.folder / "deck.yaml").read_text().replace(">a<", "><b>a</b><"))
        self.assertIn("at most 16 styles within each other",
                      self.deckwright("check", "deck.yaml", status=1).stdout)


class Output(StyleTest):
    def test_every_format_shows_the_same_and_the_text_stays_text(self):
        self.text("H<big>H</big> <b>H :dot:</b> H", "font: Bold 20, outline: lime")
        faces = every_format(self, 0)
        for name in ("pdf", "svg"):
            for colour in (BLACK, RED, BLUE, GREEN):
                self.assertNear(faces[name].box_of(colour), faces["png"].box_of(colour), 0.2)
        self.assertEqual(self.card_text("deck.yaml").replace(" ", ""), "HHHH")
        self.assertEqual(pdf_images(self.folder / "out.pdf"), [])

    def test_a_gradient_goes_on_after_a_coloured_part(self):
        face = self.text("HH<r>HH</r>HHHH",
                         "font: Bold 22, color: {linear: [lime 0%, lime 30%, blue 50%], angle: 0}")
        self.assertLess(face.box_of(GREEN).left, face.box_of(RED).left)
        self.assertLess(face.box_of(RED).right, face.box_of(BLUE).right)

    def test_shadows_and_masks_have_its_shape(self):
        face = self.text("<big>H</big>", "font: Bold 20, shadow: {offset: [20, 0], color: blue}")
        left, top, right, bottom = face.box_of(RED)
        self.assertNear(face.box_of(BLUE), (left + 20, top, right + 20, bottom))
        masked = self.front("{rect: [5, 5, 50, 70], fill: blue, "
                            "mask: {text: <big>H</big>, font: Bold 20}}",
                            more=STYLES)
        self.assertNear(masked.box_of(BLUE), (left, top, right, bottom))

    def test_the_checks_look_at_each_part(self):
        for words, keys, code in [("Plain <pale>pale</pale>", "", "faint-text"),
                                  ("Plain <small>small</small>", "", "small-text"),
                                  ("Plain <r>\u0378</r>", "", "missing-glyph"),
                                  ("<big>Unbreakableword</big>", "", "text-overflow"),
                                  ("<r>Red alone</r>", "color: white", None),
                                  ("<big>Large</big>", "font: 4", None)]:
            with self.subTest(words):
                self.text(words, keys)
                self.assertEqual(re.findall(r"warning\[(.*?)\]", self.messages),
                                 [code] if code else [])


class Drafts(StyleTest):
    DARK = ["{rect: bleed, fill: black}"]

    def darkest(self, box):
        draft = self.faces("deck.yaml", "--low-ink")["a-front"].image.convert("L")
        return draft.crop([round(10 * edge) for edge in box]).getextrema()[0]

    def test_a_pale_part_is_darkened_with_its_ground_gone(self):
        for words in ("Word", ":dot:"):
            face = self.text(f"<pale>{words}</pale>", "font: Bold 20, color: red", under=self.DARK)
            self.assertLess(self.darkest(face.box_of(WHITE)), 128)

    def test_letters_that_their_outline_sets_off_keep_their_colour(self):
        self.text("<pale>H</pale>H", "font: Bold 60, color: yellow, outline: navy", under=self.DARK)
        draft = self.faces("deck.yaml", "--low-ink")["a-front"]
        colours = {colour: count for count, colour in draft.image.getcolors(1 << 20)}
        self.assertGreater(min(colours.get(each, 0) for each in [(255, 255, 0), (238,) * 3]), 5000)

    def test_a_picture_hides_the_one_under_it(self):
        self.write("red.svg", SQUARE.format("red"))
        self.write("blue.svg", SQUARE.format("blue"))
        self.front("{image: red.svg, box: [0, 0, 50, 50]}",
                   "{image: blue.svg, box: [10, 25, 50, 50]}")
        draft = self.faces("deck.yaml", "--low-ink")["a-front"]
        self.assertEqual(draft.at(30, 35), draft.at(30, 65))
        self.assertNear(draft.at(30, 65), (166, 166, 255), 2)


if __name__ == "__main__":
    unittest.main()
