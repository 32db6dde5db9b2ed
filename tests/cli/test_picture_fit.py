"""Bleed from finished pictures, points of focus, tiles, and the check for missing bleed."""

import math

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from formats import every_format, scanned
from printed import BLUE, GREEN, RED, SQUARE, WHITE, PrintTest, pdf_images, pdf_objects

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {} {}">{}</svg>'
PROBES = [(x, y) for x in (-3.5, -2, -0.5, 30, 60.5, 62, 63.5)
          for y in (-3.5, -2, -0.5, 40, 80.5, 82, 83.5)]


def spread(image):
    """The largest difference between two pixels, in any channel."""
    return max(high - low for low, high in image.getextrema())


def inner(face):
    """Less the last pixels, which a scanned page covers only in part."""
    return face.image.crop((1, 1, face.image.width - 2, face.image.height - 2))


class ArtTest(PrintTest):
    def setUp(self):
        """A finished card of 60 by 80 mm: red, with a blue frame from 1 to 3 mm inside its edge,
        and a green square in its top left corner."""
        super().setUp()
        boxes = [(0, 0, 60, 80, "red"), (1, 1, 58, 78, "blue"), (3, 3, 54, 74, "red"),
                 (0, 0, 8, 8, "lime")]
        self.write("art.svg", SVG.format(60, 80, "".join(
            f'<rect x="{x}" y="{y}" width="{w}" height="{h}" fill="{fill}"/>'
            for x, y, w, h, fill in boxes)))
        image = Image.new("RGB", (720, 960))
        for x, y, w, h, fill in boxes:
            image.paste(fill, (12 * x, 12 * y, 12 * (x + w), 12 * (y + h)))
        image.save(self.folder / "art.png")
        self.write("black.svg", SQUARE.format("black"))
        Image.new("RGB", (960, 960)).save(self.folder / "black.png")

    @staticmethod
    def colour_in_art(x, y):
        return GREEN if x < 8 and y < 8 else BLUE if 1 < min(x, y, 60 - x, 80 - y) < 3 else RED

    def assertColours(self, face, wanted, name=""):
        for point, colour in wanted.items():
            with self.subTest(name, point=point):
                self.assertNear(face.at(*point), colour, within=12)


class Extend(ArtTest):
    def mirrored(self, x, y):
        return self.colour_in_art(min(abs(x), 120 - x), min(abs(y), 160 - y))

    def test_the_bleed_mirrors_the_picture_in_every_format(self):
        for art in "art.svg", "art.png":
            self.front(f"{{image: {art}, extend: mirror}}")
            for name, face in every_format(self, 4).items():
                self.assertColours(face, {p: self.mirrored(*p) for p in PROBES}, f"{art} {name}")

    def test_edge_draws_the_last_colour_outwards_in_every_format(self):
        wanted = {(x, y): self.colour_in_art(min(max(x, 0), 60), min(max(y, 0), 80))
                  for x, y in PROBES}
        for art in "art.svg", "art.png":
            self.front(f"{{image: {art}, extend: edge}}")
            for name, face in every_format(self, 4).items():
                self.assertColours(face, wanted, f"{art} {name}")

    def test_there_is_no_seam_in_any_format_or_on_a_screen(self):
        for keys in ("black.svg, extend: mirror", "black.png, extend: mirror",
                     "black.svg, extend: edge", "black.png, extend: edge",
                     "black.svg, tile: 7.33, extend: mirror", "black.png, tile: 7.33, bleed: true"):
            self.front(f"{{image: {keys}, fit: {'tile' if 'tile' in keys else 'cover'}}}")
            faces = every_format(self, 3.35)
            faces["pdfx"] = scanned(self, "pdfx", 3.35)
            faces["screen"] = scanned(self, "cards", 3.35, pixels_a_mm=6.7)
            for name, face in faces.items():
                self.assertLess(spread(inner(face)), 8, f"{keys} {name}")

    def test_a_see_through_picture_is_no_darker_at_the_seams(self):
        Image.new("RGBA", (720, 960), (0, 0, 0, 100)).save(self.folder / "veil.png")
        for keys in "extend: mirror", "extend: edge", "tile: 7.33, extend: edge":
            self.front(f"{{image: veil.png, {keys}}}")
            faces = every_format(self, 3.35)
            self.assertLess(spread(inner(faces["png"])), 3, keys)
            self.assertLess(spread(inner(faces["svg"])), 25, keys)

    def test_vector_art_stays_vector_and_a_bitmap_is_stored_once(self):
        for product in "cards", "pdfx":
            for extend in "mirror", "edge":
                self.front(f"{{image: art.svg, extend: {extend}}}")
                self.assertEqual(pdf_images(self.pdf("deck.yaml", "--as", product)), [])
                self.front(f"{{image: art.png, extend: {extend}}}")
                heights = [entry["/Height"] for entry in
                           pdf_objects(self.pdf("deck.yaml", "--as", product))
                           if entry.get("/Subtype") == "/Image"]
                self.assertEqual([height for height in heights if height > 1], [960])
        self.front("{image: art.png, extend: mirror}")
        self.deckwright("render", "deck.yaml", "--as", "svg", "-o", "svg")
        self.assertEqual((self.folder / "svg/a-front.svg").read_text().count("<image"), 1)

    def test_only_sides_on_the_cut_go_on_and_they_mirror_the_crop(self):
        face = self.front("{image: art.svg, box: [0, 0, 30, 80], fit: cover, align: right,"
                          " extend: mirror}", bleed=4)
        self.assertColours(face, {(-2, 40): RED, (-2, -2): BLUE, (15, 82): BLUE, (31, 40): WHITE,
                                  (31, -2): WHITE})

    def test_a_gap_of_under_a_millimetre_is_filled_and_so_is_the_bleed_of_a_thin_strip(self):
        for keys in "inset: 0.8", "box: [0, 0, 60, 1]":
            face = self.front(f"{{image: black.png, fit: stretch, extend: mirror, {keys}}}",
                              bleed=4)
            self.assertLess(face.image.crop((0, 0, 680, 48)).convert("L").getextrema()[1], 8, keys)

    def test_a_turned_or_flipped_picture_goes_on_too(self):
        for keys, green in {"rotate: 180": (62, 82), "flip: horizontal": (62, -2),
                            "edge: left, fit: stretch": (-2, 82), "rotate: 0.5": (-2, -2)}.items():
            face = self.front(f"{{image: art.svg, extend: mirror, {keys}}}", bleed=4)
            self.assertIsNone(face.box_of(WHITE), keys)
            self.assertColours(face, {green: GREEN}, keys)

    def test_a_shaped_picture_with_blank_corners_gets_bleed_all_round(self):
        for shape, sides in ("round", 360), ("hex", 6):
            image = Image.new("RGBA", (2400, 2400))
            ImageDraw.Draw(image).polygon(
                [(1200 + 1200 * math.sin(math.tau * i / sides),
                  1200 - 1200 * math.cos(math.tau * i / sides)) for i in range(sides)], "black")
            image.resize((600, 600), Image.BOX).save(self.folder / "token.png")
            for extend in "mirror", "edge":
                self.write("deck.yaml", f"deck: T\nshape: {shape}\nsize: 40mm\ncards: [{{id: a}}]\n"
                                        f"front: [{{image: token.png, extend: {extend}}}]\n")
                for name, face in every_format(self, 3, size=(40, 40)).items():
                    reach = 22.5 if shape == "round" else 19.8
                    ring = [(20 + r * math.sin(a / 50), 20 + r * math.cos(a / 50))
                            for a in range(315) for r in (reach - i / 10 for i in range(40))]
                    lightest = max(max(face.at(*point)) for point in ring)
                    self.assertLess(lightest, 30, f"{shape} {extend} {name}")

    def test_a_shops_canvas_is_filled_to_its_corners(self):
        for size in "standard", "standard landscape", "poker\ncorner: 3":
            self.write("deck.yaml", f"deck: T\nsize: {size}\ncards: [{{id: a}}]\n"
                                    "front: [{image: black.png, fit: cover, extend: mirror}]\n"
                                    "back: [{image: black.svg, fit: cover, extend: edge}]\n")
            self.deckwright("render", "deck.yaml", "--as", "png", "--shop", "gamecrafter",
                            "-o", "shop")
            files = list((self.folder / "shop").glob("*.png"))
            self.assertEqual(len(files), 2)
            for path in files:
                with Image.open(path) as image:
                    self.assertEqual(image.size, (825, 1125))
                    self.assertLess(spread(image.convert("RGB")), 8, f"{size} {path.name}")

    def test_an_idle_one_is_told(self):
        self.front("{image: art.svg, inset: 5, extend: mirror}")
        self.assertIn("`extend` does nothing", self.messages)


class Focus(ArtTest):
    def test_the_point_comes_as_near_the_middle_as_leaves_no_gap(self):
        self.write("wide.svg", SVG.format(
            100, 20, '<rect width="100" height="20" fill="blue"/>'
                     '<rect x="28" width="4" height="20" fill="red"/>'
                     '<rect x="96" width="4" height="20" fill="lime"/>'))
        for focus, colour, box in [("[30%, 50%]", RED, (18, 10, 22, 30)),
                                   ("[0.25, 0]", RED, (23, 10, 27, 30)),
                                   ("[98%, 100%]", GREEN, (26, 10, 30, 30)),
                                   ("'{spot}'", RED, (13, 10, 17, 30))]:
            face = self.front(f"{{image: wide.svg, box: [10, 10, 20, 20], focus: {focus}}}",
                              card="spot: '35%, 0'")
            self.assertNear(face.box_of(colour), box)
            self.assertAlmostEqual(face.area_of(WHITE), 60 * 80 - 400, delta=1)


class Tiles(ArtTest):
    def test_they_fill_the_box_from_where_align_says_and_keep_their_proportions(self):
        for keys, first, across, down in [("tile: 15, align: left, valign: top", (10, 10), 15, 20),
                                          ("tile: [20, 10], fit: tile", (20, 15), 20, 10),
                                          ("fit: tile", (15, 23.33), 10, 13.33)]:
            face = self.front(f"{{image: art.svg, box: [10, 10, 40, 40], {keys}}}")
            self.assertAlmostEqual(face.area_of(WHITE), 60 * 80 - 1600, delta=1)
            corners = [(first[0] + i * across + 0.5, first[1] + i * down + 0.5) for i in (0, 1)]
            self.assertColours(face, dict.fromkeys(corners, GREEN), keys)

    def test_pdf_and_svg_look_like_the_png_and_art_is_stored_once(self):
        self.overlook_leaks()  # Cairo 1.16 leaks when it writes a mask to SVG
        self.write("net.svg", SVG.format(4, 4, '<path d="M0 2 2 0 4 2 2 4Z"/>'))
        self.front("{image: art.svg, box: [0, 0, 60, 40], tile: 13, rotate: 10, radius: 5}",
                   "{image: net.svg, box: [0, 45, 60, 30], tile: 6, tint: teal}")
        blurred = {name: face.image.crop((0, 0, 600, 800)).filter(ImageFilter.GaussianBlur(3))
                   for name, face in every_format(self, 0).items()}
        for name in "pdf", "svg":
            self.assertLess(spread(ImageChops.difference(blurred["png"], blurred[name])), 40, name)
        self.assertEqual(pdf_images(self.folder / "out.pdf"), [])
        self.assertEqual((self.folder / "svg/a-front.svg").read_text().replace(", ", ",")
                         .count("rgb(0%,100%,0%)"), 1)

    def test_their_number_is_limited(self):
        tiles = "tile: [1, 0.5], align: left, valign: top"
        self.front(f"{{image: black.svg, box: [0, 0, 50, 50], {tiles}}}")
        self.write("busy.svg", SVG.format(9, 9, '<circle r="9"/>' * 1000))
        for image, box in ("black.svg", "50, 50.1"), ("busy.svg", "50, 5"):
            self.write("deck.yaml", "deck: T\ncards: [{id: a}]\n"
                                    f"front: [{{image: {image}, box: [0, 0, {box}], {tiles}}}]\n")
            told = self.deckwright("check", "deck.yaml", status=1).stdout
            self.assertIn("at most 5000 tiles", told)


class BleedCheck(ArtTest):
    def told(self, *elements, more="", cards="[{id: a}]"):
        self.write("deck.yaml", f"deck: T\ncards: {cards}\n{more or 'size: 60x80mm'}\nfront:\n"
                                + "".join(f"  - {element}\n" for element in elements))
        return self.deckwright("check", "deck.yaml", "--strict").stdout

    def test_colour_that_stops_at_the_cut_gets_a_note_with_its_cure(self):
        for elements, cure in [
                (["{rect: card, fill: navy}"], "give it `bleed: true`"),
                (["{rect: [0.5, 30, 20, 8], fill: navy}"], "give it `bleed: true`"),
                (["{rect: card, inset: 1.5, stroke: black, stroke_width: 3}"], "`bleed: true`"),
                (["{rect: bleed, fill: black}", "{rect: [0, 0, 60, 9], fill: white}"],
                 "`bleed: true`"),
                (["{image: art.png}"], "`extend: mirror`"),
                (["{rect: card, fill: navy}", "{image: art.svg}"], "`extend: mirror`"),
                (["{group: [{rect: bleed, fill: navy}], clip: true}"], "a group or a mask")]:
            with self.subTest(elements):
                told = self.told(*elements)
                self.assertEqual(told.count("note[no-bleed]"), 1)
                self.assertIn(cure, told)

    def test_shaped_cards_are_checked_along_their_own_cut(self):
        for shape, element in ("round", "ellipse: card"), ("hex", "polygon: 6"):
            more = f"shape: {shape}\nsize: 40mm"
            self.assertIn("no-bleed", self.told(f"{{{element}, fill: navy}}", more=more))
            self.assertNotIn("no-bleed",
                             self.told(f"{{{element}, fill: navy, bleed: true}}", more=more))

    def test_there_is_none_where_a_miscut_would_not_show(self):
        framed = Image.new("RGB", (720, 960), "white")
        framed.paste("navy", (36, 36, 684, 924))
        framed.save(self.folder / "framed.png")
        for elements in (["{rect: bleed, fill: navy}"],
                         ["{rect: [0, 0, 60, 9], fill: navy, bleed: true}"],
                         ["{rect: card, inset: 1, fill: navy}"], ["{rect: card, fill: white}"],
                         ["{rect: card, stroke: black, stroke_width: 0.1}"],
                         ["{image: framed.png}"], ["{image: art.png, extend: mirror}"],
                         ["{image: art.png, allow: no-bleed}"],
                         ["{rect: bleed, fill: black}", "{image: black.png, fit: cover}"],
                         ["{rect: card, fill: navy}", "{image: art.svg, box: bleed, fit: cover}"],
                         ["{rect: card, fill: white, stroke: black}"],
                         ["{ellipse: [0, 0, 60, 60], fill: navy}"],
                         ["{polygon: 4, box: card, fill: navy}"]):
            self.assertNotIn("no-bleed", self.told(*elements), elements)
        self.assertNotIn("no-bleed", self.told("{rect: card, fill: navy}", more="bleed: 0"))

    def test_all_cards_that_have_the_fault_are_counted(self):
        told = self.told("{rect: card, fill: '{\"navy\" if n > 10 else \"white\"}'}",
                         cards="[{each: {n: 1..40}}]")
        self.assertIn("29 more cards have this fault", told)
