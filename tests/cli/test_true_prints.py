"""What is printed is what was drawn: its colours, its fonts and its words. Or else it is said."""

import io
import random

from PIL import Image

import icc
from bar_font import bar_font
from printed import BLACK, RED, SQUARE, Picture, PrintTest, pdf_images, pdf_text, tool
from test_pictures import embedding, halves, svg


def saved(image, kind, **options):
    data = io.BytesIO()
    image.save(data, kind, **options)
    return data.getvalue()


def noise(width, height):
    return Image.frombytes("RGB", (width, height), random.Random(1).randbytes(3 * width * height))


class EveryExport(PrintTest):
    def in_every_export(self, *elements, **keys):
        """The front as a PNG, from a PDF, and from an SVG."""
        faces = {"png": self.front(*elements, **keys)}
        messages = self.messages
        self.deckwright("render", "deck.yaml", "--as", "cards", "--bleed", 0, "-o", "cards.pdf")
        tool("pdftoppm", "-png", "-r", 254, "-singlefile", self.folder / "cards.pdf",
             self.folder / "from-pdf")
        faces["pdf"] = Picture(self.folder / "from-pdf.png", 0)
        self.deckwright("render", "deck.yaml", "--as", "svg", "--bleed", 0, "-o", "svg")
        faces["svg"] = self.front("{image: svg/a-front.svg, box: card}")
        self.messages = messages
        return faces


class Colours(EveryExport):
    def test_profiles_are_followed_in_every_export(self):
        adobe = Image.new("RGB", (600, 300), icc.LEAF_IN_ADOBE)
        inks = Image.new("CMYK", (600, 300), (255, 0, 255, 0))
        files = {"a.jpg": saved(adobe, "JPEG", icc_profile=icc.rgb_profile(), quality=95),
                 "a.png": saved(adobe, "PNG", icc_profile=icc.rgb_profile()),
                 "inks.jpg": saved(inks, "JPEG", icc_profile=icc.press_profile(), quality=95)}
        files["embedded.svg"] = embedding(files["inks.jpg"], "jpeg")
        files["linked.svg"] = svg('<image href="a.png" width="20" height="10"/>')
        for name, content in files.items():
            self.write(name, content)
        faces = self.in_every_export(*(f"{{image: {name}, box: [10, {12 * row}, 20, 10]}}"
                                       for row, name in enumerate(files)))
        for export, face in faces.items():
            for row, name in enumerate(files):
                with self.subTest(export=export, name=name):
                    self.assertNear(face.at(20, 12 * row + 5), icc.LEAF, 7)

    def test_colours_that_must_be_guessed_are_said_to_be(self):
        self.write("inks.jpg", halves("JPEG", "CMYK"))
        self.write("damaged.png", halves("PNG", icc_profile=icc.rgb_profile()[:200]))
        self.front("{image: inks.jpg}", "{image: damaged.png}")
        self.assertRegex(self.messages, r"note\[picture-reading\].*inks.jpg` is in CMYK")
        self.assertRegex(self.messages, r"note\[picture-reading\].*damaged colour profile")


class Turns(EveryExport):
    def test_a_png_and_a_picture_in_an_svg_are_turned_as_the_camera_says(self):
        exif = Image.Exif()
        exif[0x0112] = 3
        self.write("a.png", halves("PNG", exif=exif))
        self.write("a.jpg", halves("JPEG", exif=exif))
        self.write("embedded.svg", embedding(halves("JPEG", exif=exif), "jpeg"))
        self.write("linked.svg", svg('<image href="a.jpg" width="20" height="10"/>'))
        for name in ("a.png", "embedded.svg", "linked.svg"):
            for export, face in self.in_every_export(
                    f"{{image: {name}, box: [10, 10, 20, 10]}}").items():
                with self.subTest(name=name, export=export):
                    self.assertNear(face.box_of(RED), (20, 10, 30, 20), 0.25)


class Fonts(EveryExport):
    def setUp(self):
        super().setUp()
        self.write("Bars.ttf", bar_font())

    def test_a_variable_font_has_its_weight_in_every_export(self):
        self.overlook_leaks()
        for style, weight in (("", 400), ("SemiBold", 600), ("Bold", 700)):
            faces = self.in_every_export(f"{{text: I, font: Bars {style} 72, box: safe}}",
                                         more="fonts: [Bars.ttf]")
            for export, face in faces.items():
                with self.subTest(style=style, export=export):
                    self.assertNear(face.box_of(BLACK).size, (25.4 * weight / 1000, 17.8), 0.25)
            self.assertEqual(pdf_text(self.folder / "cards.pdf"), "I")

    def test_a_generic_name_is_the_machines_choice(self):
        for generic in "Serif", "monospace":
            family = tool("fc-match", "--format=%{family[0]}", f"{generic}:lang=en")
            found, wanted = (self.front(f"{{text: Mill, box: safe, font: {name} 20}}").image
                             for name in (generic, family))
            self.assertEqual(found, wanted)

    def test_the_decks_fonts_serve_an_svg(self):
        self.overlook_leaks()
        for weight in (400, 700):
            self.write("a.svg", svg(f'<text y="8" font-family="Bars" font-weight="{weight}" '
                                    'font-size="10">I</text>'))
            faces = self.in_every_export("{image: a.svg, box: [0, 0, 40, 20]}",
                                         more="fonts: [Bars.ttf]")
            self.assertNotIn("warning", self.messages)
            for export, face in faces.items():
                with self.subTest(weight=weight, export=export):
                    self.assertNear(face.box_of(BLACK).size, (20 * weight / 1000, 14), 0.25)


class WhatAnSvgLoses(PrintTest):
    def warnings(self, body, status=0):
        self.write("a.svg", svg(body))
        self.write("deck.yaml", "deck: D\ncards: [{id: a}]\nfront: [{image: a.svg}]\n")
        return [found["code"] for found in self.json("check", "deck.yaml", status=status)
                ["diagnostics"]]

    def test_text_that_would_be_lost_or_changed_is_reported_unless_it_is_hidden(self):
        for body, code in (
                ('<text y="5" font-family="Nonesuch Gothic">Hi</text>', "missing-font"),
                ('<style>.t{font:4px Nonesuch}</style><text class="t" y="5">Hi</text>',
                 "missing-font"),
                ("<flowRoot><flowPara>Hi</flowPara></flowRoot>", "lost-svg-text"),
                ('<path id="p" d="M0 5h20"/><text><textPath href="#p">Hi</textPath></text>',
                 "lost-svg-text"),
                ("<foreignObject><p>Hi</p></foreignObject>", "lost-svg-text")):
            with self.subTest(body):
                self.assertEqual(self.warnings(body), [code])
                self.assertEqual(self.warnings(f'<g display="none">{body}</g>'), [])
        self.assertEqual(self.warnings('<text y="5" font-family="Nonesuch, serif">Hi</text>'), [])

    def test_a_dead_link_matters_only_where_it_would_be_seen(self):
        link = '<image xlink:href="gone.png" width="5" height="5"/>'
        for hidden in ('<g style="display:none">{}</g>', '<g visibility="hidden">{}</g>',
                       '<g opacity="0">{}</g>', "<defs>{}</defs>",
                       '<g transform="translate(-50)">{}</g>'):
            with self.subTest(hidden):
                self.assertEqual(self.warnings(hidden.format(link)), [])
        self.assertEqual(self.warnings(link, status=1), ["missing-image"])


class Words(PrintTest):
    TEXT = "{text: Draw two cards and discard one, box: [5, 30, 50, 10], font: '10'%s}"

    def test_words_under_a_later_shape_or_picture_are_reported(self):
        self.write("badge.svg", SQUARE.format("red"))
        for cover, covered in (("{ellipse: [20, 25, 15, 15], fill: red}", True),
                               ("{image: badge.svg, box: [20, 25, 15, 15]}", True),
                               ("{ellipse: [20, 50, 15, 15], fill: red}", False),
                               ("{rect: [2, 25, 56, 20], fill: none, stroke: red}", False),
                               ("{rect: [2, 25, 56, 20], fill: yellow, opacity: 0.1}", False)):
            with self.subTest(cover):
                self.front(self.TEXT % "", cover)
                self.assertEqual("warning[covered-text]" in self.messages, covered, self.messages)
        self.front(self.TEXT % ", allow: covered-text", "{ellipse: [20, 25, 15, 15], fill: red}")
        self.assertNotIn("covered-text", self.messages)

    def test_an_icons_key_may_be_any_sign(self):
        self.write("dot.svg", SQUARE.format("red"))
        areas = []
        for key in ("{T}", "💡", "[x]"):
            face = self.front("{text: '{rule}', box: safe, font: '20'}", card=f"rule: 'a {key} b'",
                              more=f"icons: {{'{key}': dot.svg}}")
            areas.append(face.area_of(RED))
            self.assertEqual(self.card_text("deck.yaml"), "a b")
        self.assertGreater(min(areas), 15)


class LargePictures(PrintTest):
    def test_a_picture_far_above_print_resolution_is_scaled_unless_it_is_to_be_kept(self):
        self.write("a.png", saved(Image.new("RGB", (2400, 1200), RED), "PNG"))
        self.write("deck.yaml", "deck: D\ncards: [{id: a}]\n"
                                "front: [{image: a.png, box: [5, 5, 50.8, 25.4]}]\n")
        self.assertIn("--full-resolution", self.deckwright("render", "deck.yaml", "-o", "a.pdf")
                      .stderr)
        self.assertNear([pdf_images(self.folder / "a.pdf")[0][2]], [300], 2)
        self.assertEqual(pdf_images(self.pdf("deck.yaml", "--full-resolution"))[0][2], 1200)

    def test_a_picture_that_an_svg_shows_a_hundred_times_is_stored_once(self):
        self.write("b.png", saved(noise(1000, 1000), "PNG", compress_level=1))
        self.write("a.svg", svg("".join(f'<image href="b.png" x="{i % 20}" y="{i // 20}" '
                                        'width="1" height="1"/>' for i in range(100))))
        face = self.front("{image: a.svg, box: [0, 0, 60, 30]}")
        self.assertNear(face.at(58, 13), (127, 127, 127), 20)
        self.assertIn("printed as one picture", self.messages)
        self.assertEqual(len(pdf_images(self.pdf("deck.yaml"))), 1)

    def test_every_card_is_checked_for_its_picture_however_many_come_before(self):
        self.write("1.svg", SQUARE.format("red"))
        self.write("deck.yaml", """
            deck: D
            cards: [{id: "c{n}", each: {n: 1..250}}]
            front: [{rect: all, repeat: 1999}, {image: "{1 if n < 250 else 2}.svg"}]
            """)
        self.assertRegex(self.deckwright("check", "deck.yaml", status=1).stdout,
                         r"missing-image.*c250.*2\.svg")

    def test_a_deck_with_a_large_picture_on_each_card_is_checked_to_its_end(self):
        picture = saved(Image.new("RGB", (1500, 2100), BLACK), "JPEG")
        for number in range(1, 250):
            self.write(f"{number}.jpg", picture)
        self.write("250.jpg", saved(Image.new("RGB", (1500, 2100), "white"), "JPEG"))
        self.write("deck.yaml", """
            deck: D
            cards: [{id: "c{n}", each: {n: 1..250}}]
            front: [{image: "{n}.jpg", box: bleed, fit: cover}, {text: A, color: white, box: safe}]
            """)
        report = self.json("check", "deck.yaml")
        self.assertTrue(report["summary"]["complete"])
        self.assertRegex(str([found["message"] for found in report["diagnostics"]]),
                         r"^\[.card `c250`[^\n]*contrast")
