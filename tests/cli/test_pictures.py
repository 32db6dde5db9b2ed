"""SVG, PNG, JPEG and WebP art: how it is fitted, stored and refused."""

import base64
import io
import struct
import zlib

from PIL import Image

from formats import every_format
from printed import (BLUE, GREEN, RED, SQUARE, WHITE, Picture, PrintTest, pdf_images, pdf_objects,
                     tool)


def svg(body):
    return ('<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
            f' viewBox="0 0 20 10">{body}</svg>')


def halves(kind, mode="RGB", **options):
    """600 by 300 pixels: red on the left, blue on the right."""
    image = Image.new("RGB", (600, 300), BLUE)
    image.paste(RED, (0, 0, 300, 300))
    data = io.BytesIO()
    image.convert(mode).save(data, kind, **options)
    return data.getvalue()


def embedding(data, kind):
    return svg(f'<image width="20" height="10" '
               f'href="data:image/{kind};base64,{base64.b64encode(data).decode()}"/>')


def png_claiming(width, height):
    data = halves("PNG")
    header = b"IHDR" + struct.pack(">II", width, height) + data[24:29]
    return data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]


class PictureTest(PrintTest):
    def test_each_kind_is_fitted_alike(self):
        self.write("a.svg", svg('<path d="M0 0h10v10H0" fill="red"/>'
                                '<path d="M10 0h10v10H10" fill="blue"/>'))
        self.write("a.png", halves("PNG", "P"))
        self.write("a.jpg", halves("JPEG"))
        self.write("a.webp", halves("WEBP"))
        for name in ("a.svg", "a.png", "a.jpg", "a.webp"):
            for keys, red in {"fit: contain": (10, 15, 20, 25), "valign: top": (10, 10, 20, 20),
                              "fit: stretch": (10, 10, 20, 30),
                              "fit: cover, align: left": (10, 10, 30, 30),
                              "flip: horizontal": (20, 15, 30, 25)}.items():
                with self.subTest(name=name, keys=keys):
                    face = self.front(f"{{image: {name}, box: [10, 10, 20, 20], {keys}}}")
                    self.assertNear(face.box_of(RED), red, 0.2)

    def test_a_photograph_is_turned_as_its_camera_says(self):
        exif = Image.Exif()
        exif[0x0112] = 6
        self.write("a.jpg", halves("JPEG", exif=exif))
        face = self.front("{image: a.jpg, box: [10, 10, 20, 20]}")
        self.assertNear(face.box_of(RED), (15, 10, 25, 20), 0.2)

    def test_tint_recolours_all_and_color_only_what_asks_for_it(self):
        self.write("a.svg", svg('<path d="M0 0h5v10H0" fill="red"/>'
                                '<path d="M15 0h5v10H15" fill="currentColor"/>'))
        face = self.front("{image: a.svg, box: [0, 0, 20, 10], tint: lime}",
                          "{image: a.svg, box: [0, 10, 20, 10], color: blue}")
        self.assertEqual([face.at(x, y) for y in (5, 15) for x in (2, 10, 18)],
                         [GREEN, WHITE, GREEN, RED, WHITE, BLUE])

    def test_translucent_parts_survive_turning_in_png_and_pdf(self):
        self.write("a.svg", svg('<g opacity="0.9"><path d="M0 0h10v10H0" fill="red"/></g>'
                                '<path d="M10 0h10v10H10" fill="blue"/>'))
        for keys in ("rotate: 0", "rotate: 90", "rotate: 180", "rotate: 50", "flip: vertical"):
            face = self.front(f"{{image: a.svg, box: [10, 20, 40, 20], {keys}}}")
            tool("pdftoppm", "-r", 254, "-png", "-singlefile",
                 self.pdf("deck.yaml", "--as", "cards"), self.folder / "page")
            for drawn in face, Picture(self.folder / "page.png", 3):
                self.assertNear([drawn.area_of(RED), drawn.area_of(BLUE)], [400, 400], 8)

    def many(self, name):
        self.write("deck.yaml", f"""
            deck: Many
            cards: [{{id: "c{{n}}", each: {{n: 1..12}}}}]
            front: [{{image: {name}, box: [5, 5, 30, 30]}}]
            """)
        return self.pdf("deck.yaml")

    def test_a_jpeg_passes_through_and_is_stored_once(self):
        jpeg = self.write("a.jpg", halves("JPEG")).read_bytes()
        pdf = self.many("a.jpg")
        self.assertEqual(pdf.read_bytes().count(jpeg), 1)
        self.assertEqual([encoding for encoding, _, _ in pdf_images(pdf)], ["jpeg"] * 12)

    def test_a_cmyk_jpeg_is_converted(self):
        self.write("a.jpg", halves("JPEG", "CMYK"))
        self.assertEqual({encoding for encoding, _, _ in pdf_images(self.many("a.jpg"))}, {"image"})

    def test_an_svg_stays_vector_and_is_stored_once(self):
        self.write("a.svg", SQUARE.format("red"))
        pdf = self.many("a.svg")
        self.assertEqual(pdf_images(pdf), [])
        self.assertEqual([entry.get("/Subtype") for entry in pdf_objects(pdf)].count("/Form"), 1)

    def test_an_svgs_filters_are_drawn_at_print_resolution(self):
        self.write("a.svg", svg('<filter id="f"><feGaussianBlur stdDeviation="1"/></filter>'
                                '<circle cx="10" cy="5" r="3" filter="url(#f)"/>'))
        self.assertGreaterEqual(min(ppi for _, _, ppi in pdf_images(self.many("a.svg"))), 600)

    def test_a_repeating_gradient_repeats_in_every_format(self):
        self.write("a.svg", svg('<linearGradient id="g" x2="0.25" spreadMethod="repeat">'
                                '<stop stop-color="red"/><stop offset="0.5" stop-color="red"/>'
                                '<stop offset="0.5" stop-color="blue"/>'
                                '<stop offset="1" stop-color="blue"/></linearGradient>'
                                '<rect width="20" height="10" fill="url(#g)"/>'))
        self.front("{image: a.svg, box: [10, 10, 40, 20]}")
        for name, face in every_format(self, 0).items():
            self.assertEqual([face.at(x, 20) for x in range(12, 50, 5)], [RED, BLUE] * 4, name)
        self.assertNotIn("<image", (self.folder / "svg/a-front.svg").read_text())

    def test_an_svg_may_refer_to_files_in_its_folder(self):
        self.write("art/more/my photo.png", halves("PNG"))
        self.write("art/parts.svg", svg('<path id="dot" d="M0 8h2v2H0" fill="lime"/>'))
        self.write("art/a.svg", svg('<image xlink:href="more/my%20photo.png" width="20"'
                                    ' height="10"/><use href="parts.svg#dot"/>'))
        face = self.front("{image: art/a.svg, box: [0, 0, 40, 20]}")
        self.assertEqual([face.at(10, 5), face.at(30, 5), face.at(2, 18)], [RED, BLUE, GREEN])

    def test_a_path_in_a_table_may_be_meant_from_the_table(self):
        self.write("data/cards.csv", "id,art\na,a.svg\n")
        self.write("data/a.svg", SQUARE.format("red"))
        self.write("deck.yaml", 'deck: D\ncards: data/cards.csv\nfront: [{image: "{art}"}]\n')
        self.assertEqual(self.faces("deck.yaml")["a-front"].at(30, 44), RED)

    def test_a_faulty_picture_is_an_error_and_never_a_blank_card(self):
        self.write("outside.png", halves("PNG"))
        for content, words in (
            (b"", "is not an SVG, PNG, JPEG or WebP"),
            (halves("GIF"), "is not an SVG, PNG, JPEG or WebP"),
            (halves("PNG")[:-200], "damaged"),
            (halves("JPEG")[:-2000], "damaged"),
            (svg("<g>"), "damaged"),
            ('<svg xmlns="http://www.w3.org/2000/svg"/>', "has no size"),
            (png_claiming(10000, 5001), "the limit is 50 million"),
            (png_claiming(30001, 1), "30000 a side"),
            (svg('<image href="gone.png" width="1" height="1"/>'), "cannot read"),
            (svg('<image href="../outside.png" width="1" height="1"/>'), "outside its folder"),
            (svg('<use href="a#x"/>'), "refers to itself"),
        ):
            with self.subTest(words):
                self.write("art/a", content)
                self.write("deck.yaml", "deck: D\ncards: [{id: fizz}]\nfront: [{image: art/a}]\n")
                errors = self.deckwright("render", "deck.yaml", "--as", "png", "-o", "out",
                                         status=1).stderr
                self.assertRegex(" ".join(errors.split()), f"card `fizz`, image `art/a`.*{words}")
                self.assertFalse((self.folder / "out").exists())

    def test_low_resolution_starts_under_300_dpi(self):
        self.write("a.png", halves("PNG"))
        self.front("{image: a.png, box: [0, 0, 2in, 2in]}")
        self.assertNotIn("warning", self.messages)
        self.front("{image: a.png, box: [0, 0, 2in, 1.2in], fit: cover}")
        self.assertIn("low-resolution", self.messages)
        self.assertIn("250 dpi", self.messages)

    def test_a_file_that_is_no_font_is_an_error(self):
        self.write("a.ttf", "not a font")
        self.write("deck.yaml", "deck: D\ncards: [{id: a}]\nfonts: [a.ttf]\n")
        self.assertIn("bad-font", self.deckwright("check", "deck.yaml", status=1).stdout)
