"""`render --as pdfx`, read back as PDF objects and as separations."""

import struct
import subprocess
import zipfile

from PIL import Image, ImageDraw, ImageFilter, ImageStat

import icc
from printed import BLUE, MM, PrintTest, Scan, pdf_images, pdf_objects, pdf_pages, pdf_text, tool
from separations import SWOP, Separations, dictionaries, fonts, operators

STOPS = '<stop stop-color="#c33"/><stop offset=".4" stop-color="#fc3"/><stop offset="1"/>'
DRAWINGS = {
    "icon": '<path d="M10 90 50 10 90 90z" fill="currentColor"/>',
    "flat": '<circle cx="50" cy="50" r="45" fill="#c84" stroke="#000" stroke-width="6"/>',
    "graded": f'<radialGradient id="g">{STOPS}</radialGradient>'
              '<circle cx="50" cy="50" r="45" fill="url(#g)"/>',
    "dotted": '<pattern id="p" width="50" height="50" patternUnits="userSpaceOnUse"><circle cx="25"'
              ' cy="25" r="20" fill="#393"/></pattern><path d="M0 0h100v100H0z" fill="url(#p)"/>',
    "glass": '<path d="M0 0h70v70H0z" fill="#c33"/><path d="M30 30h70v70H30z" opacity=".5"/>',
    "blurred": '<filter id="f"><feGaussianBlur stdDeviation="4"/></filter>'
               '<circle cx="50" cy="50" r="35" fill="#c33" filter="url(#f)"/>',
    "multiplied": '<path d="M0 0h70v70H0z" fill="#fc3"/>'
                  '<path d="M30 30h70v70H30z" fill="#39c" style="mix-blend-mode:multiply"/>',
    "striped": f'<linearGradient id="g" x2=".6" spreadMethod="reflect">{STOPS}</linearGradient>'
               '<path d="M0 0h100v100H0z" fill="url(#g)"/>',
}
WIDE = ('<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 10">'
        '<circle cx="4" cy="5" r="3" fill="red"/>{}</svg>')
SKY = '{rect: bleed, fill: {linear: ["#fed", "#579"]}}'
CREAM = '{rect: bleed, fill: "#edb"}'


def grid(names, more=""):
    return [f"{{image: {name}, box: [{3 + 18 * (at % 3)}, {3 + 18 * (at // 3)}, 17, 17], {more}}}"
            for at, name in enumerate(names)]


SVGS = [f"{name}.svg" for name in DRAWINGS]
BITMAPS = ["photo.jpg", "photo.png", "grey.jpg", "grey.png", "inks.jpg", "cloud.png",
           "photo.webp", "cloud.webp"]
FACES = {
    "drawings": [SKY, *grid(SVGS)],
    "faded on one colour": [CREAM, *grid(SVGS + BITMAPS[:4], "opacity: 0.5")],
    "bitmaps": [SKY, *grid(BITMAPS)],
    "faded and turned": [SKY, *grid(BITMAPS + SVGS[:3], "opacity: 0.6, rotate: 10")],
    "tints": [SKY, *grid(SVGS + BITMAPS[4:], 'tint: "#a33"')],
    "shadows": [SKY, *grid(SVGS[:5] + BITMAPS[4:], "shadow: {offset: 1, blur: 1, color: black}"),
                "{text: Sharp, box: [5, 60, 50, 15], font: Bold 24, color: white,"
                " shadow: {offset: 1}}"],
    "masks": ["{image: photo.jpg, box: bleed, fit: cover}",
              "{image: grey.jpg, box: [5, 5, 24, 24], mask: ellipse}",
              "{rect: [31, 5, 24, 24], fill: navy, mask: {rect: all, fill: {linear: [red, none]}}}",
              "{rect: [5, 32, 50, 20], fill: white, mask: {text: MASK, font: Bold 36}}",
              '{rect: [5, 55, 50, 20], fill: "#fffc", radius: 3, stroke: black}'],
    "groups": ["{rect: bleed, fill: black}",
               '{rect: [5, 5, 50, 20], fill: {radial: [white, "gold 30%", "#0000"]}}',
               "{group: [{rect: all, fill: white}, {text: Faded, color: red, font: Bold 20}],"
               " box: [5, 30, 40, 15], opacity: 0.7}",
               '{group: [{ellipse: [9, 0, 40, 40], fill: teal, stroke: "#fa08", stroke_width: 3}],'
               " box: [5, 50, 30, 25], radius: 4}"],
    "words": [SKY, '{text: "Ωж 🔥 :icon: :cloud: שלום", box: [4, 5, 52, 30], font: "16"}',
              '{text: "Pale 🔥 :icon:", box: [4, 38, 52, 15], font: Bold 20, opacity: 0.5}',
              "{text: Edged, box: [4, 58, 52, 15], font: Bold 24, color: {linear: [red, navy]},"
              " outline: white}"],
    "styles": [SKY, *(f'{{text: "Do <hot>it :icon:</hot> <pale>so :icon:</pale>", font: Bold 20,'
                      f" box: [3, {3 + 15 * at}, 56, 14], {keys}}}" for at, keys in enumerate(
                          ["color: navy", "opacity: 0.6", 'color: "#0808"', "outline: white",
                           "color: {linear: [teal, navy]}, shadow: true"]))],
    "tiles": [SKY, *grid(SVGS + BITMAPS[4:], "fit: tile, tile: 8.5")],
}
LOOKS = """icons: {icon: icon.svg, cloud: cloud.png}
styles: {hot: {color: firebrick}, pale: {color: "#fff8"}}"""


class PdfxTest(PrintTest):
    def add_art(self):
        for name, shapes in DRAWINGS.items():
            self.write(f"{name}.svg", '<svg xmlns="http://www.w3.org/2000/svg" '
                                      f'viewBox="0 0 100 100">{shapes}</svg>')
        ramp = Image.linear_gradient("L")
        photo = Image.merge("RGB", (ramp, ramp.rotate(90), Image.radial_gradient("L")))
        ImageDraw.Draw(photo).rectangle((20, 20, 120, 70), fill="black")
        for name, mode in zip(BITMAPS, ["RGB", "RGB", "L", "L", "CMYK"]):
            photo.convert(mode).save(self.folder / name)
        photo.save(self.folder / "photo.webp")
        cover = Image.new("L", photo.size)
        ImageDraw.Draw(cover).ellipse((30, 30, 226, 226), fill=255)
        photo.putalpha(cover.filter(ImageFilter.GaussianBlur(12)))
        photo.save(self.folder / "cloud.png")
        photo.save(self.folder / "cloud.webp")

    def deck(self, *faces, more=""):
        """A 60 by 80 mm card with no bleed for each list of elements."""
        listed = "".join(f"  - if: n == {number}\n    group:\n" +
                         "".join(f"      - {element}\n" for element in face)
                         for number, face in enumerate(faces, 1))
        cards = ", ".join(f"{{id: c{n}, n: {n}}}" for n in range(1, len(faces) + 1))
        self.write("deck.yaml", f"deck: Test\nsize: 60x80mm\nbleed: 0\ncards: [{cards}]\n{more}\n"
                                f"front:\n{listed}")
        return "deck.yaml"

    def every_face(self):
        self.add_art()
        return self.deck(*FACES.values(), more=LOOKS)

    def pdfx(self, source, *flags, name="out.pdf"):
        self.said = self.deckwright("render", source, "--as", "pdfx", "-o", name, *flags).stderr
        return self.folder / name

    def inks(self, *elements, flags=(), more=""):
        return Separations(self.pdfx(self.deck(elements, more=more), *flags))

    def only(self, path, key):
        (found,) = [entry for entry in pdf_objects(path) if key in entry]
        return found

    def embedded_profile(self, path):
        number = self.only(path, "/DestOutputProfile")["/DestOutputProfile"].split()[0]
        return subprocess.run(["qpdf", f"--show-object={number}", "--filtered-stream-data", path],
                              capture_output=True, check=True).stdout

    def assertConforms(self, path):
        tool("qpdf", "--check", path)
        self.assertTrue(path.read_bytes().startswith(b"%PDF-1.4\n"))
        for entry in dictionaries(path):
            self.assertEqual(entry.keys() & {"/SMask", "/ca", "/CA", "/BM", "/Group", "/TR",
                                             "/Encrypt", "/Annots", "/DefaultRGB"}, set())
            self.assertEqual(entry.get("/ColorSpace", "/DeviceCMYK"), "/DeviceCMYK")
            self.assertEqual(entry.get("/Filter", "/FlateDecode"), "/FlateDecode")
            self.assertNotIn(entry.get("/Type"), ["/ObjStm", "/XRef"])
        used = operators(path)
        self.assertIn("k", used)
        self.assertEqual(used & {"rg", "RG", "sc", "SC", "gs", "BI"}, set())
        self.assertNotIn(False, fonts(path).values())

    def assertLooksLikeThePictures(self, source, names, bleed=0):
        path, pictures = self.pdfx(source, "--bleed", bleed), self.faces(source, bleed=bleed)
        self.assertConforms(path)
        for number, name in enumerate(names, 1):
            with self.subTest(name):
                far = Separations(path, number, smooth=True).differences(
                    pictures[f"c{number}-front"].image)
                self.assertLess(ImageStat.Stat(far).mean[0], 2)
                # Black ink alone is paler than the four that a picture's black gets.
                self.assertLess(far.getextrema()[1], 45)
                self.assertLessEqual(Separations(path, number).most_ink(), 240)


class TheStandard(PdfxTest):
    def test_the_keys_and_boxes_are_there(self):
        self.write("deck.yaml", "deck: Zoë (2)\nsize: 60x80mm\ncards: [{name: A}]\n")
        path = self.pdfx("deck.yaml")
        about = self.only(path, "/GTS_PDFXVersion")
        self.assertEqual([about[key] for key in ["/GTS_PDFXVersion", "/Trapped", "/Title"]],
                         ["u:PDF/X-1a:2003", "/False", "u:Zoë (2)"])
        for key in "/CreationDate", "/ModDate":
            self.assertRegex(about[key], r"^u:D:\d{14}Z$")
        self.assertEqual(len(self.only(path, "/OutputIntents")["/OutputIntents"]), 1)
        intent = self.only(path, "/DestOutputProfile")
        self.assertEqual((intent["/S"], intent["/OutputConditionIdentifier"]),
                         ("/GTS_PDFX", "u:CGATS TR 003"))
        self.assertEqual(self.embedded_profile(path), SWOP.read_bytes())
        self.assertRegex(path.read_bytes()[-300:], rb"/ID \[<\w{32}> <\w{32}>\]")
        page = pdf_pages(path)[0]
        for key, box in [("/MediaBox", (0, 0, 66, 86)), ("/BleedBox", (0, 0, 66, 86)),
                         ("/TrimBox", (3, 3, 63, 83))]:
            self.assertNear([edge * MM for edge in page[key]], box, within=0.001)

    def test_the_built_in_profile_names_the_source_of_its_data(self):
        report = "ANSI CGATS/SWOP TR 003-2007"
        self.assertIn(report.encode(), SWOP.read_bytes())
        self.assertIn(report, (SWOP.parents[3] / "NOTICE").read_text())

    def test_an_rgb_file_would_not_pass_these_tests(self):
        path = self.pdf(self.every_face(), "--as", "cards")
        self.assertTrue({"rg", "gs"} <= operators(path))
        self.assertTrue(any("/SMask" in entry for entry in dictionaries(path)))

    def test_every_kind_of_face_conforms_and_looks_like_its_picture(self):
        self.assertLooksLikeThePictures(self.every_face(), FACES)

    def test_bleed_made_from_a_picture_looks_as_in_a_png(self):
        self.add_art()
        source = self.deck(*([CREAM, f"{{image: {name}, fit: stretch, extend: {way}}}"]
                             for name in ["photo.jpg", "cloud.webp", "graded.svg"]
                             for way in ["mirror", "edge"]))
        self.assertLooksLikeThePictures(source, range(6), bleed=4)

    def test_each_crop_of_one_drawing_has_all_its_shapes(self):
        self.write("wide.svg", WIDE.format('<circle cx="36" cy="5" r="3" fill="blue"/>'))
        source = self.deck(*([f"{{image: wide.svg, fit: cover, align: {side}}}"]
                             for side in ["left", "right"]))
        self.assertLooksLikeThePictures(source, ["left", "right"])
        self.assertEqual(Scan(self.pdf(source, "--as", "cards"), 2).at(30, 40), BLUE)

    def test_a_see_through_part_that_is_cropped_away_does_no_harm(self):
        self.write("wide.svg", WIDE.format('<circle cx="36" cy="5" r="3" fill-opacity=".5"/>'))
        self.assertLooksLikeThePictures(self.deck(
            [CREAM, "{image: wide.svg, fit: cover, align: left, box: [5, 5, 10, 10]}"]), ["left"])

    def test_a_box_has_pages_of_each_size(self):
        path, plain = self.pdfx("moth-hour"), self.pdf("moth-hour", "--as", "cards", name="rgb.pdf")
        self.assertConforms(path)
        boxes = [sorted([round(edge, 2) for edge in page["/TrimBox"]] for page in pdf_pages(file))
                 for file in (path, plain)]
        self.assertEqual(*boxes)
        self.assertGreater(len(set(map(tuple, boxes[0]))), 2)
        self.assertEqual(*(sorted(pdf_text(file).replace(" ", "")) for file in (path, plain)))

    def test_the_bleed_reaches_the_edge_of_every_page_in_either_kind_of_pdf(self):
        for name, size in [("big", "66.67x86.75mm"), ("small", "40.2x50.05mm")]:
            self.write(f"{name}.yaml", f"size: {size}\nbleed: 0\ncards: [{{id: {name}}}]\n"
                                       "front: [{rect: bleed, fill: black}]\n")
        self.write("box.yaml", "variant: Box\ndeck: {big: big.yaml, small: small.yaml}\n"
                               "players: 2\nzones: {pile: {}}\nrules: {play: shuffle(pile)}\n")
        for product in "pdfx", "cards":
            path = self.pdf("box.yaml", "--as", product, "--backs", "none")
            self.assertEqual(len(pdf_pages(path)), 2)
            for number in 1, 2:
                image = Scan(path, number).image
                whole_pixels = image.crop((0, 0, image.width - 1, image.height - 1))
                self.assertLess(whole_pixels.convert("L").getextrema()[1], 60, (product, number))

    def test_the_same_deck_gives_the_same_bytes(self):
        source = self.every_face()
        self.assertEqual(self.pdfx(source, name="a.pdf").read_bytes(),
                         self.pdfx(source, name="b.pdf").read_bytes())

    def test_the_date_can_be_given(self):
        call = "render", self.deck([CREAM]), "--as", "pdfx", "-o", "out.pdf"
        self.deckwright(*call, env={"SOURCE_DATE_EPOCH": "86401"})
        self.assertEqual(self.only(self.folder / "out.pdf", "/ModDate")["/ModDate"],
                         "u:D:19700102000001Z")
        self.assertIn("SOURCE_DATE_EPOCH",
                      self.deckwright(*call, env={"SOURCE_DATE_EPOCH": "noon"}, status=2).stderr)


class TextAndVectors(PdfxTest):
    def test_backs_alone_need_no_fronts(self):
        self.write("deck.yaml", "cards: [{name: A}]\nfront: [{image: unmade.png}]\n"
                   "back: [{text: Behind, box: [9, 9, 40, 9]}]")
        self.assertEqual(pdf_text(self.pdfx("deck.yaml", "--backs", "only")), "Behind")

    def test_what_is_opaque_has_no_pixels(self):
        self.add_art()
        path = self.pdfx(self.deck([
            SKY, *grid(SVGS[:4]), "{image: flat.svg, box: [40, 22, 15, 15], tint: red}",
            "{rect: [5, 42, 9, 9], fill: red, mask: ellipse}", "{qr: a, box: [40, 40, 16, 16]}",
            "{rect: [20, 42, 9, 9], fill: red, shadow: {offset: 1, color: navy}}",
            '{text: "Plain :icon:", box: [5, 60, 50, 15], outline: white}'],
            more="icons: {icon: icon.svg}"))
        self.assertEqual(pdf_images(path), [])
        self.assertIn("Plain", pdf_text(path))
        self.assertEqual(list(fonts(path).values()), [True])

    def test_a_cjk_font_is_embedded_too(self):
        self.overlook_leaks()  # Cairo 1.16 leaks when it embeds a CJK font
        source = self.deck([SKY, '{text: "Plain 漢字", box: [5, 60, 50, 15], outline: white}'])
        path = self.pdfx(source)
        self.assertConforms(path)
        self.assertEqual(pdf_images(path), [])
        self.assertIn("Plain 漢字", pdf_text(path))
        self.assertEqual(list(fonts(path).values()), [True, True])
        self.assertLooksLikeThePictures(source, ["Han"])

    def test_a_text_of_several_colours_stays_text_and_its_black_is_one_ink(self):
        self.add_art()
        page = self.inks('{text: "Black\\n<hot>Red :icon:</hot>\\n<pale>Pale</pale>",'
                         " font: Bold 30, box: [5, 5, 50, 50]}", more=LOOKS)
        path = self.folder / "out.pdf"
        self.assertEqual((pdf_images(path), pdf_text(path)), ([], "Black Red Pale"))
        self.assertEqual(page.most_of_each((0, 0, 60, 19)), (0, 0, 0, 100))
        self.assertGreater(page.most_of_each((0, 21, 60, 40))[1], 80)

    def test_what_fades_into_one_colour_has_no_pixels(self):
        self.add_art()
        path = self.pdfx(self.deck([CREAM, *grid(SVGS[:3], "opacity: 0.5"),
                                    '{text: Pale, box: [5, 60, 50, 15], color: "#0008"}']))
        self.assertEqual((pdf_images(path), pdf_text(path)), ([], "Pale"))

    def test_a_shadow_alone_becomes_pixels_and_cards_share_them(self):
        shaded = "{text: Title, box: [5, 5, 50, 15], font: Bold 20, shadow: true}"
        path = self.pdfx(self.deck(*([SKY, shaded, f"{{text: {word}, box: [5, 60, 50, 9]}}"]
                                     for word in ["One", "Two"])))
        self.assertEqual(pdf_text(path), "Title One Title Two")
        (first, second) = pdf_images(path)
        self.assertEqual((first, first[2]), (second, 600))

    def test_cards_that_differ_beneath_a_shadow_do_not_share_it(self):
        shaded = "{rect: [9, 9, 30, 30], fill: white, shadow: {offset: 9, blur: 3}}"
        grounds = "tan", "teal"
        self.assertLooksLikeThePictures(
            self.deck(*([f"{{rect: card, fill: {name}}}", shaded] for name in grounds)), grounds)

    def test_flattened_text_can_still_be_found_and_is_painted_once(self):
        page = self.inks("{rect: bleed, fill: {linear: [navy, teal]}}",
                         "{text: Ghost, box: [5, 5, 50, 20], font: Bold 30, color: white,"
                         " opacity: 0.5}")
        self.assertEqual(pdf_text(self.folder / "out.pdf"), "Ghost")
        self.assertLess(page.most_of_each()[3], 90)

    def test_very_many_see_through_things_still_look_right(self):
        self.assertLooksLikeThePictures(self.deck([
            SKY, '{rect: card, repeat: 450, fill: "#c338", arrange: {as: grid, gap: -1}}',
            "{text: Top, box: [5, 5, 50, 20], font: Bold 30, color: white}"]), ["many"])


class Inks(PdfxTest):
    def test_black_text_and_thin_lines_are_black_ink_alone(self):
        self.add_art()
        for element in ["{text: Black, font: Bold 20, box: [5, 5, 50, 20]}",
                        '{text: ":icon:", font: "20", box: [5, 5, 50, 20]}',
                        "{line: [5, 5, 50, 5]}", "{rect: [5, 5, 50, 0.5], fill: black}",
                        "{rect: [5, 5, 50, 20], fill: white, stroke: black}",
                        "{qr: a, box: [5, 5, 20, 20]}"]:
            with self.subTest(element):
                self.assertEqual(self.inks(element, more="icons: {icon: icon.svg}").most_of_each(),
                                 (0, 0, 0, 100))

    def test_so_is_black_text_on_a_colour_or_in_a_flattened_group(self):
        letter = '{text: "█", font: DejaVu Sans 60, box: [5, 5, 50, 40]}'
        for face in [[SKY, letter], [SKY, f"{{group: [{letter}], mask: {{rect: card, fill:"
                                          ' {linear: ["black 60%", none]}}}']]:
            self.assertEqual(self.inks(*face).at(10, 15), (0, 0, 0, 100))

    def test_grey_text_is_a_tint_of_black_ink(self):
        *colours, black = self.inks("{text: Grey, font: Bold 20, color: grey}").most_of_each()
        self.assertEqual(colours, [0, 0, 0])
        self.assertTrue(50 < black < 75, black)

    def test_a_black_area_has_all_four_up_to_its_edge_and_white_has_none(self):
        page = self.inks("{rect: [10, 10, 40, 40], fill: black, stroke: black, stroke_width: 1}",
                         "{rect: [20, 20, 9, 9], fill: white}")
        self.assertGreater(sum(page.at(15, 15)), 200)
        self.assertEqual(page.at(10, 15), page.at(15, 15))
        self.assertEqual(page.at(25, 25), (0, 0, 0, 0))

    def test_no_step_shows_around_what_is_flattened(self):
        page = self.inks(CREAM, '{ellipse: [20, 20, 20, 20], fill: {radial: ["#edb", "#edb0"]}}')
        self.assertEqual(len(pdf_images(self.folder / "out.pdf")), 1)
        for x in range(19, 31):
            self.assertNear(page.at(x, 30), page.at(5, 5), within=1)

    def test_the_limit_holds_in_shapes_gradients_pictures_and_shadows(self):
        self.add_art()
        self.write("ideal.icc", icc.ideal_press_profile())
        source = self.deck(["{rect: card, fill: black}"],
                           ['{rect: card, fill: {linear: [navy, black, "#310"]}}'],
                           ["{image: photo.jpg}"], ["{image: flat.svg}"],
                           ["{rect: [9, 9, 9, 9], shadow: {blur: 1, color: black}, stroke_width: 5,"
                            " stroke: red, fill: none}", '{rect: card, fill: "#000e"}'])
        for flags, least, most in [(["--profile", "ideal.icc"], 301, 400),
                                   (["--profile", "ideal.icc", "--ink-limit", "260%"], 255, 260),
                                   (["--ink-limit", "150"], 145, 150)]:
            path = self.pdfx(source, *flags)
            for number in range(1, 6):
                with self.subTest(flags=flags, page=number):
                    found = Separations(path, number).most_ink()
                    self.assertTrue(least <= found <= most, found)

    def test_a_limit_that_makes_no_sense_is_refused(self):
        for limit in ["99", "401", "2.4", "lots", ""]:
            said = self.deckwright("render", self.deck([CREAM]), "--as", "pdfx", "--ink-limit",
                                   limit, "-o", "out.pdf", status=2).stderr
            self.assertIn("from 100 to 400", said)
        self.pdfx("deck.yaml", "--ink-limit", 300)
        self.assertIn("never uses more than 240%", self.said)


class Profiles(PdfxTest):
    def test_a_shops_own_gives_the_inks_and_is_embedded(self):
        self.write("ideal.icc", icc.ideal_press_profile() + b"\r\n")
        page = self.inks('{rect: card, fill: "#bf8040"}', flags=["--profile", "ideal.icc"])
        self.assertNear(page.at(30, 30), (25, 50, 75, 0), within=4)
        path = self.folder / "out.pdf"
        self.assertEqual(self.embedded_profile(path), icc.ideal_press_profile())
        intent = self.only(path, "/DestOutputProfile")
        self.assertEqual((intent["/OutputConditionIdentifier"], intent["/Info"]),
                         ("u:Custom", "u:Ideal (press)"))
        self.assertNotIn("/RegistryName", intent)

    def test_a_bad_one_is_refused_and_the_old_file_is_kept(self):
        good, ideal = SWOP.read_bytes(), icc.ideal_press_profile()
        with zipfile.ZipFile(self.folder / "profiles.zip", "w") as archive:
            archive.writestr("swop.icc", good)
        huge = struct.pack(">I", (16 << 20) + 1) + good[4:].ljust(16 << 20, b"\0")
        self.write("out.pdf", "old")
        for content, words in [
                (icc.rgb_profile(), "is an RGB profile"),
                (icc.press_profile(), "not the output profile of a press"),
                (good[:16] + b"GRAY" + good[20:], "is not a CMYK profile"),
                (good[:8] + b"\4" + good[9:], "ICC version 4"),
                (good[:100], "its end is missing"), (good[:-1], "its end is missing"),
                (good[:128] + b"\xff" * 4 + good[132:], "list of tables cannot be read"),
                (ideal.replace(b"B2A0", b"none"), "colour tables cannot be read"),
                (ideal[:-4000] + bytes(4000), "give the wrong colours"),
                (huge, "limit of 16 MB"),
                ((self.folder / "profiles.zip").read_bytes(), "is a ZIP archive"),
                (b"", "is not an ICC profile"), (b"<html>" * 50, "is not an ICC profile")]:
            with self.subTest(words):
                self.write("shop.icc", content)
                said = self.deckwright("render", self.deck([CREAM]), "--as", "pdfx", "--profile",
                                       "shop.icc", "-o", "out.pdf", status=1).stderr
                self.assertIn("error[bad-profile]", said)
                self.assertRegex(said, f"`shop.icc` .*{words}")
                self.assertEqual((self.folder / "out.pdf").read_text(), "old")

    def test_a_missing_one_is_named(self):
        self.assertIn("gone.icc", self.deckwright("render", self.deck([CREAM]), "--as", "pdfx",
                                                  "--profile", "gone.icc", "-o", "out.pdf",
                                                  status=1).stderr)


class DriveThruCards(PdfxTest):
    def order(self, *flags, more="back: [{text: Back, box: [9, 9, 40, 9]}]", left=9):
        self.write("deck.yaml", f"cards: [{{name: One, count: 2}}, {{name: Two}}]\n{more}\nfront:\n"
                                "  - {rect: bleed, fill: black}\n"
                                f"  - {{text: '{{name}}', box: [{left}, 9, 40, 9], color: tan}}\n")
        self.said = self.deckwright("render", "deck.yaml", "--shop", "drivethrucards", "-o",
                                    "out.pdf", *flags).stderr
        return self.folder / "out.pdf"

    def test_each_copy_has_its_back_and_then_its_front_at_the_shops_size(self):
        path = self.order()
        self.assertConforms(path)
        self.assertEqual(pdf_text(path), "Back One Back One Back Two")
        for page in pdf_pages(path):
            self.assertEqual(page["/MediaBox"], [0, 0, 2.75 * 72, 3.75 * 72])
            self.assertEqual(page["/TrimBox"], [9, 9, 2.625 * 72, 3.625 * 72])
        self.assertEqual(pdf_text(self.pdfx("deck.yaml")), "One Back One Back Two Back")

    def test_a_deck_without_backs_gets_some(self):
        self.assertEqual(len(pdf_pages(self.order(more=""))), 6)
        self.assertIn("gets automatic ones", self.said)

    def test_the_bleed_fills_the_corners_of_a_rounded_card(self):
        self.assertGreater(sum(Separations(self.order(more="corner: 5"), 2).at(0.2, 0.2)), 200)

    def test_its_ink_limit_holds_with_any_profile(self):
        self.write("ideal.icc", icc.ideal_press_profile())
        found = Separations(self.order("--profile", "ideal.icc"), 2).most_ink()
        self.assertTrue(235 < found <= 240, found)

    def test_its_safe_zone_is_kept(self):
        self.order(more="safe: 1", left=2)
        self.assertIn("[outside-safe-zone]", self.said)
        self.pdfx("deck.yaml")
        self.assertNotIn("[outside-safe-zone]", self.said)


class ColoursOutOfReach(PdfxTest):
    def notes(self, *elements, flags=(), more=""):
        self.pdfx(self.deck(elements, more=more), *flags)
        return self.said.count("note[out-of-gamut]")

    def test_the_note_names_the_colour_and_how_it_prints(self):
        self.assertEqual(self.notes('{rect: card, fill: "#00f"}'), 1)
        named = self.said.split("cannot give #0000ff: it will print duller, as about ")[1][:7]
        inks = Separations(self.folder / "out.pdf").at(9, 9)
        self.assertEqual(self.notes(f'{{rect: card, fill: "{named}"}}'), 0)
        self.assertNear(Separations(self.folder / "out.pdf").at(9, 9), inks, within=8)

    def test_text_lines_gradients_and_tints_are_looked_at(self):
        self.add_art()
        self.assertEqual(self.notes("{text: A, box: safe, color: blue}",
                                    "{line: [9, 9, 20, 20], stroke: lime}",
                                    "{rect: [9, 30, 9, 9], fill: {linear: [white, magenta]}}",
                                    "{image: icon.svg, box: [9, 50, 9, 9], tint: cyan}",
                                    "{text: <odd>B</odd>, box: [30, 30, 20, 20]}",
                                    more='styles: {odd: {color: "#80f"}}'), 5)

    def test_it_is_silent_where_nothing_is_lost(self):
        self.assertEqual(self.notes(SKY, "{rect: [9, 9, 9, 9], fill: black, stroke: firebrick}",
                                    "{rect: [9, 30, 9, 9], fill: blue, allow: out-of-gamut}",
                                    "{rect: [9, 50, 9, 9], fill: blue, opacity: 0.1}",
                                    "{rect: [30, 9, 9, 9], mask: {rect: all, fill: lime}}"), 0)
        source = self.deck(["{rect: card, fill: blue}"])
        self.assertNotIn("gamut", self.deckwright("render", source, "-o", "rgb.pdf").stderr)
        self.assertNotIn("gamut", self.deckwright("check", source).stdout)
