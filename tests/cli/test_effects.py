"""Shadows, masks, curves and corners, read back from the pixels of every format."""

import math

from PIL import Image, ImageChops, ImageFilter

from printed import BLUE, RED, WHITE, PrintTest, Scan, pdf_images, pdf_text, tool

DIAMOND = ('<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2">'
           '<path d="M1 0 2 1 1 2 0 1Z"/></svg>')


class Shadows(PrintTest):
    def test_a_sharp_one_is_the_shape_moved(self):
        face = self.front("{rect: [10, 10, 20, 10], fill: red,"
                          " shadow: {offset: [3, 20], color: blue}}")
        self.assertNear(face.box_of(BLUE), (13, 30, 33, 40))
        self.assertNear(face.box_of(RED), (10, 10, 30, 20))

    def test_it_falls_the_same_way_however_the_element_is_turned(self):
        face = self.front("{rect: [10, 10, 20, 10], fill: red, rotate: 90,"
                          " shadow: {offset: [20, 0], color: blue}}")
        self.assertNear(face.box_of(BLUE), (35, 5, 45, 25))

    def test_a_blur_fades_as_a_bell_curve_of_half_its_length(self):
        face = self.front("{rect: [10, 5, 30, 25], fill: red,"
                          " shadow: {offset: [0, 40], blur: 4, color: black}}")
        for outside in [-6, -2, 0, 2, 4, 6]:
            darkness = math.erfc((outside + 0.05) / 2 / math.sqrt(2)) / 2
            self.assertAlmostEqual(face.at(40 + outside, 57)[0], 255 * (1 - darkness), delta=4)

    def test_a_group_casts_one_and_a_picture_its_own_shape(self):
        self.write("diamond.svg", DIAMOND)
        face = self.front(
            "{group: [{rect: [0, 0, 20, 9], fill: red}, {rect: [9, 0, 20, 9], fill: red}],"
            " shadow: {offset: [0, 10]}}",
            "{image: diamond.svg, box: [5, 30, 20, 20], shadow: {offset: [25, 0], color: blue}}")
        self.assertNear(face.at(15, 15), (128, 128, 128), within=1)
        self.assertEqual(face.at(15, 15), face.at(3, 15))
        self.assertAlmostEqual(face.area_of(BLUE), 200, delta=4)

    def test_it_does_not_show_through_an_element_that_is_faded(self):
        face = self.front("{rect: [10, 10, 20, 20], fill: blue, opacity: 0.5,"
                          " shadow: {offset: 3, color: red}}")
        self.assertNear(face.at(20, 20), (128, 128, 255), within=1)
        self.assertNear(face.at(32, 32), (255, 128, 128), within=1)

    def test_a_dark_glow_sets_white_letters_off(self):
        for shadow, is_faint in {"{blur: 1, color: black}": False, "true": True,
                                 "{offset: 9, color: black}": True}.items():
            self.front(f"{{text: Pale, box: safe, color: white, shadow: {shadow}}}")
            self.assertEqual("warning[faint-text]" in self.messages, is_faint, shadow)

    def test_text_stays_text_and_is_found_once(self):
        self.front("{text: Sharp, box: [5, 5, 50, 9], shadow: {offset: [0, 9]}}",
                   "{text: Soft, box: [5, 35, 50, 9], shadow: {offset: [0, 9], blur: 1}}")
        self.assertEqual(self.card_text("deck.yaml").split(), ["Sharp", "Soft"])

    def test_a_pdf_stores_a_shared_one_once_and_a_sharp_one_as_no_picture(self):
        self.write("deck.yaml", "deck: T\ncards: [{each: {n: 1..9}}]\nfront:\n"
                                "  - {rect: [5, 5, 9, 9], fill: red, shadow: true}\n"
                                "  - {text: '{n}', box: [5, 25, 9, 9], shadow: {offset: 1}}\n")
        rows = tool("pdfimages", "-list", self.pdf("deck.yaml")).splitlines()[2:]
        self.assertEqual(len({row.split()[10] for row in rows}), 1)

    def test_a_draft_has_none_and_a_change_is_noticed(self):
        self.front("{rect: [5, 5, 3, 3], fill: red, shadow: {offset: 9, color: blue}}")
        self.assertIsNone(self.faces("deck.yaml", "--low-ink")["a-front"].box_of(BLUE))
        self.write("new.yaml", (self.folder / "deck.yaml").read_text().replace("9", "8"))
        self.assertEqual(list(self.faces("new.yaml", "--changed-since", "deck.yaml")), ["a-front"])

    def test_shadows_within_shadows_end_soon_and_their_number_is_limited(self):
        self.front("{shadow: {offset: 1}, group: [" * 28 + "{rect: [5, 5, 2, 2]}" + "]}" * 28)
        self.front("{rect: [5, 5, 50, 50], repeat: 200, shadow: {offset: 1}}")
        self.write("deck.yaml", (self.folder / "deck.yaml").read_text().replace("200", "201"))
        self.assertIn("at most 200 shadows and masks",
                      self.deckwright("check", "deck.yaml", status=1).stdout)


class Masks(PrintTest):
    def masked(self, mask):
        return self.front(f"{{group: [{{rect: bleed, fill: red}}], box: [10, 10, 40, 20],"
                          f" mask: {mask}}}")

    def test_each_kind_shows_just_its_own_area(self):
        self.write("diamond.svg", DIAMOND)
        for mask, area in [("ellipse", math.pi * 200), ("diamond.svg", 400),
                           ("{image: diamond.svg}", 200), ("{polygon: 4}", 400),
                           ("{path: M0 0 H40 L0 20 Z}", 400),
                           ("[{rect: [0, 0, 10, 10]}, {rect: [5, 5, 10, 10]}]", 175),
                           ("{rect: [5, 5, 10, 10], stroke: black, stroke_width: 2}", 80)]:
            with self.subTest(mask):
                self.assertAlmostEqual(self.masked(mask).area_of(RED), area, delta=5)

    def test_a_gradient_fades_it_out(self):
        face = self.masked("{rect: all, fill: {linear: [black, none], angle: 0}}")
        self.assertNear([face.at(x, 20)[1] for x in (10, 20, 30, 40)], [0, 64, 128, 191], within=2)

    def test_one_that_does_not_apply_hides_nothing(self):
        self.assertEqual(self.masked("{ellipse: all, if: 1 > 2}").at(10.5, 10.5), RED)

    def test_art_and_text_under_one_stay_vector(self):
        self.write("diamond.svg", DIAMOND)
        self.front("{group: [{image: diamond.svg}, {text: Kept, color: red, box: [20, 35, 20, 9]}],"
                   " mask: diamond.svg}",
                   "{rect: [5, 5, 50, 20], fill: red, mask: {text: Hidden, font: Bold 30}}")
        pdf = self.pdf("deck.yaml", "--as", "cards")
        self.assertEqual((pdf_images(pdf), pdf_text(pdf).split()), ([], ["Kept"]))

    def test_a_draft_keeps_the_shape_of_a_white_one(self):
        self.front("{rect: bleed, fill: navy}",
                   "{rect: [10, 10, 40, 40], fill: white, mask: ellipse}")
        face = self.faces("deck.yaml", "--low-ink")["a-front"]
        self.assertLess(face.at(30, 30)[0], face.at(12, 12)[0] - 30)

    def test_a_picture_with_nothing_see_through_is_told(self):
        Image.new("RGB", (40, 20), "white").save(self.folder / "solid.png")
        self.masked("solid.png")
        self.assertIn("warning[solid-mask]", self.messages)
        self.write("diamond.svg", DIAMOND)
        self.masked("diamond.svg")
        self.assertNotIn("warning", self.messages)


class SmallThings(PrintTest):
    def test_every_command_of_a_path(self):
        for data, area, box in [
                ("M10 10 H30 V20 L10 20 Z", 200, (10, 10, 30, 20)),
                ("m10,10 20,0 0,10-20,0z", 200, (10, 10, 30, 20)),
                ("M10 10 Q20 30 30 10 Z", 400 / 3, (10, 10, 30, 20)),
                ("M10 20 q5-10 10 0t10 0z", 200 / 3, (10, 15, 30, 25)),
                ("M10 20 C10 10 20 10 20 20 S30 30 30 20Z", 120, (10, 12.5, 30, 27.5)),
                ("M10 20 A10 10 0 0 1 30 20 Z", 50 * math.pi, (10, 10, 30, 20)),
                ("M10 20 a1 1 0 0020 0z", 50 * math.pi, (10, 20, 30, 30)),
                ("M20 20 H30 A10 10 0 1 1 20 10 Z", 75 * math.pi, (10, 10, 30, 30)),
                ("M20 10 A10 5 90 0 0 20 30 Z", 25 * math.pi, (15, 10, 20, 30))]:
            with self.subTest(data):
                face = self.front(f'{{path: "{data}", fill: red}}')
                self.assertAlmostEqual(face.area_of(RED), area, delta=2)
                self.assertNear(face.box_of(RED), box, within=0.2)

    def test_a_view_fills_the_box_and_evenodd_makes_holes(self):
        face = self.front("{path: M1 1h4v4h-4zM2 2h2v2h-2z, view: [1, 1, 4, 4], fill_rule: evenodd,"
                          " box: [10, 10, 40, 20], fill: red}")
        self.assertEqual((face.box_of(RED), face.area_of(RED)), ((10, 10, 50, 30), 600))

    def test_each_corner_has_its_own_radius(self):
        for rounded in range(4):
            radii = [8 * (corner == rounded) for corner in range(4)]
            face = self.front(f"{{rect: [10, 10, 20, 10], radius: {radii}, fill: red}}")
            self.assertEqual([face.at(*at) for at in [(11, 11), (29, 11), (29, 19), (11, 19)]],
                             [WHITE if radius else RED for radius in radii])

    def test_pixels_go_by_the_decks_resolution(self):
        self.write("deck.yaml", "deck: T\ndpi: 508\nsize: 1200x1600px\nbleed: 40px\n"
                                "cards: [{id: a}]\n"
                                "front: [{rect: [100px, 1 + 20px, 400px, 60px], fill: red}]\n")
        face = self.faces("deck.yaml")["a-front"]
        self.assertEqual((face.image.size, face.box_of(RED)), ((600, 800), (5, 2, 25, 5)))

    def test_the_spellings_of_rgb(self):
        for colour, shown in [('"rgb(10, 20, 30)"', (10, 20, 30)),
                              ("RGB(100% 0% 20%)", (255, 0, 51)),
                              ('"rgba(0,0,255,0.2)"', (204, 204, 255)),
                              ("rgb(0 0 255 / 20%)", (204, 204, 255)),
                              ('{linear: ["rgb(1, 2, 3)", "rgb(1, 2, 3) 90%", red]}', (1, 2, 3))]:
            face = self.front(f"{{rect: all, fill: {colour}}}")
            self.assertNear(face.at(30, 40), shown, within=1)


class EveryFormat(PrintTest):
    def test_pdf_and_svg_look_like_the_png(self):
        self.overlook_leaks()  # Cairo 1.16 leaks when it writes a mask to SVG
        self.write("diamond.svg", DIAMOND)
        Image.radial_gradient("L").resize((400, 400)).convert("RGB").save(self.folder / "p.png")
        png = self.front(
            "{rect: [4, 4, 22, 10], fill: gold, radius: [4, 0, 4, 0], shadow: true}",
            "{path: M0 0 Q10 9 20 0, box: [32, 4, 20, 9], stroke: teal, stroke_width: 3,"
            " shadow: {offset: 2, color: red}}",
            "{text: Glow, box: [4, 18, 25, 10], font: Bold 16, rotate: 9,"
            " shadow: {blur: 2, color: red}}",
            "{image: p.png, box: [4, 32, 16, 16], mask: ellipse, shadow: true}",
            "{image: p.png, box: [22, 32, 16, 16], mask: diamond.svg, shadow: {offset: 2},"
            " rotate: 20}",
            "{image: diamond.svg, box: [40, 32, 16, 16],"
            " mask: {rect: all, fill: {linear: [black, none]}}}",
            "{rect: [4, 56, 50, 18], fill: navy, mask: {text: Cut, font: Bold 36}, opacity: 0.7}")
        pdf = Scan(self.pdf("deck.yaml", "--as", "cards", "--bleed", 0), 1)
        self.deckwright("render", "deck.yaml", "--as", "svg", "--bleed", 0, "-o", "svg")
        svg = self.front("{image: svg/a-front.svg}")
        for name, other in [("pdf", pdf), ("svg", svg)]:
            one, two = (picture.image.crop((0, 0, 600, 800)).filter(ImageFilter.GaussianBlur(2))
                        for picture in (png, other))
            worst = max(high for _, high in ImageChops.difference(one, two).getextrema())
            self.assertLess(worst, 40, name)
