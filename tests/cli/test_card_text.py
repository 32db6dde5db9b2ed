"""Text on cards: what it says, where it lies, and which fonts set it."""

import shutil

from printed import BLACK, BLUE, RED, SQUARE, PrintTest, pdf_images, pdf_text, tool

ICONS = "icons: {fire: fire.svg}"


class TextTest(PrintTest):
    def setUp(self):
        super().setUp()
        self.write("fire.svg", SQUARE.format("red"))

    def fonts(self):
        return tool("pdffonts", self.pdf("deck.yaml", "--as", "cards"))

    def test_data_is_text_and_the_layouts_own_words_are_markup(self):
        self.front('{text: "{{{words}}} 2 * 3", box: safe}', card='words: "R&D <3 <b>**no**</b>"')
        self.assertIn("{R&D <3 <b>**no**</b>} 2 * 3", pdf_text(self.pdf("deck.yaml")))
        self.assertNotIn("Bold", self.fonts())
        self.front('{text: "**{words}** *office*", box: safe}', card="words: fluffy")
        self.assertIn("fluffy office", pdf_text(self.pdf("deck.yaml")))
        self.assertRegex(self.fonts(), "(?s)Bold.*Italic")
        self.front('{text: "{words}", box: safe, markup: true}', card='words: "**yes**"')
        self.assertIn("Bold", self.fonts())

    def test_alignment(self):
        def ink(keys):
            return self.front(f"{{text: HHH, box: [10, 10, 40, 60], {keys}}}").box_of(BLACK)
        self.assertNear(ink("align: left")[:2], (10, 11), 0.6)
        self.assertNear(ink("align: center, valign: middle").middle, (30, 40), 0.3)
        self.assertNear(ink("align: right, valign: bottom")[2:], (50, 69), 0.6)

    def test_justified_lines_fill_the_box(self):
        face = self.front(f"{{text: {'Hm ' * 30}, box: [10, 10, 40, 60], align: justify}}")
        self.assertNear([face.box_of(BLACK).right], [49.8], 0.3)

    def test_icons_sit_on_the_baseline_in_any_alignment(self):
        for align in ("left", "center", "right"):
            face = self.front(f'{{text: "{{words}}", box: safe, font: "20", align: {align}}}',
                              card='words: "HH :fire::fire:"', more=ICONS)
            letters, icons = face.box_of(BLACK), face.box_of(RED)
            self.assertNear([icons.bottom], [letters.bottom], 0.5)
            self.assertTrue(0 < icons.left - letters.right < 4)
            self.assertNear([icons.size[0] / icons.size[1]], [2.1])

    def test_an_icon_takes_the_texts_colour(self):
        self.write("fire.svg", SQUARE.format("currentColor"))
        face = self.front('{text: ":fire:", box: safe, color: blue}', more=ICONS)
        self.assertNear(face.box_of(BLUE).size, (3, 3), 0.15)

    def test_text_shrinks_to_fit_in_both_directions(self):
        for words, full in (("Incomprehensibilities", 0), ("so many words " * 9, 1)):
            face = self.front(f'{{text: {words}, box: [10, 10, 30, 20], font: "24", min_size: 6}}')
            ink = face.box_of(BLACK)
            self.assertNotIn("warning", self.messages)
            self.assertTrue(ink.left >= 9.9 and ink.right <= 40.1 and ink.bottom <= 30.1, ink)
            self.assertGreater(ink.size[full], (28, 15)[full], "it shrinks no more than it must")

    def test_spacing_and_outline(self):
        def size(keys):
            return self.front(f'{{text: "HH\\nHH", box: safe, {keys}}}').box_of(BLACK).size
        width, height = size("paragraph_gap: 0")
        self.assertNear(size("paragraph_gap: 4, letter_spacing: 2"), (width + 2, height + 4), 0.2)
        self.assertNear(size("paragraph_gap: 0, color: red, outline: black, outline_width: 1"),
                        (width + 2, height + 2), 0.2)
        self.assertLess(size("paragraph_gap: 0, line_height: 0.7")[1], height - 1)

    def test_arabic_starts_at_the_right(self):
        ink = self.front("{text: مرحبا, box: [10, 10, 40, 20]}").box_of(BLACK)
        self.assertNear([ink.right], [50], 0.6)
        self.assertNotIn("warning", self.messages)

    def test_han_characters_take_their_languages_forms(self):
        self.overlook_leaks()  # Cairo 1.16 leaks when it embeds a CJK font
        for keys, font in (("text: 直骨", "CJKsc"), ("text: 直す", "CJKjp"),
                           ("text: 直骨, lang: ko", "CJKkr"), ("text: 直骨, lang: zh-TW", "CJKtc")):
            self.front(f"{{{keys}, box: safe}}")
            self.assertIn(font, self.fonts())

    def test_emoji_print_in_colour_at_print_resolution(self):
        face = self.front('{text: "🍎🍎", box: safe, font: "30"}')
        self.assertGreater(face.area_of((230, 50, 40)), 50)
        images = pdf_images(self.pdf("deck.yaml"))
        self.assertEqual(len({number for _, number, _ in images}), 1)
        self.assertGreaterEqual(min(ppi for _, _, ppi in images), 600)

    def test_a_font_may_lie_in_the_project(self):
        installed = tool("fc-match", "-f", "%{file}", "DejaVu Serif")
        font = shutil.copy(installed, self.write("fonts/own.ttf", ""))
        data = font.read_bytes()
        for encoding in ("ascii", "utf-16-be"):
            data = data.replace("DejaVu".encode(encoding), "Ownish".encode(encoding))
        font.write_bytes(data)
        for fonts in ("fonts/own.ttf", "[fonts]"):
            self.front("{text: Hello, box: safe}", more=f"fonts: {fonts}\nfont: Ownish Serif 12")
            self.assertNotIn("warning", self.messages)
            self.assertIn("OwnishSerif", self.fonts())

    def test_a_missing_font_is_a_warning_and_the_text_still_prints(self):
        self.front("{text: Hello, box: safe, font: Nowhere Gothic 12}")
        self.assertIn("missing-font", self.messages)
        self.assertIn("Hello", pdf_text(self.pdf("deck.yaml")))
