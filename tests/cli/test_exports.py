"""Exports as pictures and for shops, and choosing which cards to print."""

import csv
import json
import math
import random
import xml.etree.ElementTree as ElementTree

from PIL import Image, ImageChops, ImageStat

from printed import (BLACK, BLUE, MM, RED, SQUARE, SVG, WHITE, Picture, PrintTest, Scan, pdf_pages,
                     pdf_text, tool)

DECK = """
    deck: Potions
    back_shows: [kind]
    cards:
      - {id: fizz, name: Fizz, kind: brew, cost: 1, count: 3, memo: first}
      - {id: hex, name: Hex, kind: curse, cost: 2, memo: second}
    tables: {ink: {brew: red, curse: blue}}
    front:
      - {rect: bleed, fill: "{ink[kind]}"}
      - {image: art.svg, box: [20, 40, 20, 20]}
      - {text: "{name} costs {cost}", box: safe, color: white}
    back: [{rect: bleed, fill: "{ink[kind]}"}]
    """


class PotionsTest(PrintTest):
    def setUp(self):
        super().setUp()
        self.deck = self.write("deck.yaml", DECK)
        self.write("art.svg", SQUARE.format("white"))

    def export(self, kind, *flags, name="out"):
        self.deckwright("render", "deck.yaml", "--as", kind, "-o", name, *flags)
        return self.folder / name


class ExportTest(PotionsTest):
    def test_png_sizes_and_resolution(self):
        for flags, size, dpi in (((), (821, 1121), 300),
                                 (("--shop", "gamecrafter"), (825, 1125), 300),
                                 (("--shop", "makeplayingcards"), (822, 1122), 300),
                                 (("--bleed", "0", "--dpi", "600"), (1500, 2100), 600)):
            with Image.open(self.export("png", *flags) / "hex-front.png") as image:
                self.assertEqual(image.size, size)
                self.assertNear(image.info["dpi"], (dpi, dpi), 0.02)
                for corner in ((0, 0), (size[0] - 1, size[1] - 1)):
                    self.assertEqual(image.getpixel(corner), BLUE)

    def test_png_keeps_every_pixel_of_art_that_cannot_be_packed(self):
        for side in (4, 300):
            noise = Image.frombytes("RGB", (side, side), random.Random(1).randbytes(3 * side**2))
            noise.save(self.folder / "noise.png")
            self.write("noise.yaml", """
                deck: Noise
                size: 0.4x0.4in
                bleed: 0mm
                cards: [{id: noise}]
                front: [{image: noise.png, box: bleed}]
                """)
            self.deckwright("render", "noise.yaml", "--as", "png", "--dpi", side * 5 // 2,
                            "-o", side)
            with Image.open(self.folder / str(side) / "noise-front.png") as image:
                self.assertEqual(image.tobytes(), noise.tobytes())

    def test_quantities_list_the_files(self):
        with open(self.export("png") / "quantities.csv", newline="") as file:
            self.assertEqual(list(csv.reader(file))[1:], [["fizz-front.png", "fizz-back.png", "3"],
                                                          ["hex-front.png", "hex-back.png", "1"]])

    def test_every_export_gives_the_same_bytes_twice(self):
        for kind in ("png", "jpg", "svg", "tts"):
            runs = [{path.name: path.read_bytes()
                     for path in self.export(kind, name=kind).iterdir()} for _ in range(2)]
            self.assertEqual(*runs)

    def test_svg_is_true_to_size_and_vector(self):
        root = ElementTree.parse(self.export("svg") / "hex-front.svg").getroot()
        self.assertEqual((root.get("width"), root.get("height")), ("69.5mm", "94.9mm"))
        self.assertEqual(root.find(SVG + "desc").text.strip(), "Hex costs 2")
        self.assertEqual(list(root.iter(SVG + "image")), [])
        self.assertTrue(list(root.iter(SVG + "path")))

    def test_a_tinted_picture_keeps_its_place_in_svg(self):
        self.overlook_leaks()  # Cairo 1.16 leaks when it writes a mask to SVG
        self.write("deck.yaml", "deck: D\ncards: [{id: a}]\n"
                                "front: [{image: art.svg, box: [20, 40, 20, 20], tint: red}]\n")
        root = ElementTree.parse(self.export("svg", "--bleed", 0) / "a-front.svg").getroot()
        placed = root.find(f".//{SVG}mask//{SVG}use").get("transform", "matrix(1,0,0,1,0,0)")
        self.assertEqual(placed, "matrix(1,0,0,1,0,0)")

    def test_hostile_names_stay_text_and_make_safe_files(self):
        names = ["../../up", "/etc/x", "a b", "a/b", "A:B", "</title><script>", "-rf", "\x1b[2J",
                 "…", "é" * 300, "=cmd()"]
        self.write("deck.yaml", json.dumps({
            "deck": "../<&>", "cards": [{"id": name} for name in names],
            "front": [{"text": "{id}", "box": "safe"}]}, ensure_ascii=False))
        before = set(self.folder.rglob("*"))
        folder = self.export("svg")
        files = set(self.folder.rglob("*")) - before - {folder, folder / "quantities.csv"}
        self.assertEqual({path.parent for path in files}, {folder})
        self.assertEqual(len({path.name.casefold() for path in files}), len(names))
        for path in files:
            self.assertRegex(path.name, r"^\w[\w-]{0,99}\.svg$")
        titles = {ElementTree.parse(path).find(SVG + "title").text for path in files}
        self.assertEqual(titles, {name.replace("\x1b", "") for name in names})
        saved = json.loads((self.export("tts", name="tts") / "card.json").read_text())
        cards = saved["ObjectStates"][0]["ContainedObjects"]
        self.assertEqual([card["Nickname"] for card in cards], names)

    def test_no_input_is_overwritten(self):
        for name in ("deck.yaml", "art.svg"):
            (self.folder / "link.pdf").unlink(missing_ok=True)
            (self.folder / "link.pdf").symlink_to(name)
            errors = self.deckwright("render", "deck.yaml", "-o", "link.pdf", status=1).stderr
            self.assertIn("overwrites-input", errors)

    def test_too_many_pixels_are_refused(self):
        errors = self.deckwright("render", "deck.yaml", "--as", "png", "--dpi", 2400, "-o", "out",
                                 status=1).stderr
        self.assertIn("card-too-large", errors)

    def test_low_ink_spares_ink_and_keeps_the_text_readable(self):
        def ink(face):
            return 255 - ImageStat.Stat(face.image.convert("L")).mean[0]
        full, draft = (self.faces("deck.yaml", *flags)["hex-front"]
                       for flags in ((), ("--low-ink",)))
        self.assertLess(ink(draft), ink(full) / 5)
        self.assertGreater(draft.area_of(BLUE), 50, "the colour stays as a rim")
        self.assertLess(draft.image.convert("L").crop((35, 35, 250, 80)).getextrema()[0], 128)


class SvgMaskTest(PrintTest):
    def test_masks_keep_their_strokes_and_large_or_turned_pictures_stay_whole(self):
        self.overlook_leaks()  # Cairo 1.16 leaks when it writes a mask to SVG
        art = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">{}</svg>'
        self.write("ring.svg", art.format(
            '<circle cx="5" cy="5" r="3.5" fill="none" stroke="black" stroke-width="2"/>'))
        self.write("faded.svg", art.format(
            '<g opacity="0.9"><rect width="10" height="10" fill="blue"/><circle r="1"/></g>'))
        self.write("deck.yaml", """
            deck: D
            size: 88x63mm
            cards: [{id: a}]
            front:
              - {image: faded.svg, box: [-100, -100, 195, 195]}
              - {image: ring.svg, box: [0, 0, 40, 40], tint: red}
              - {rect: [44, 20, 40, 40], fill: red, mask: ring.svg}
            """)
        for flags in ((), ("--shop", "gamecrafter")):
            for kind in ("png", "svg"):
                self.deckwright("render", "deck.yaml", "--as", kind, "-o", "out", *flags)
            png = Picture(self.folder / "out/a-front.png", 0)
            tool("rsvg-convert", "-w", png.image.width, "-h", png.image.height,
                 "-o", self.folder / "svg.png", self.folder / "out/a-front.svg")
            svg = Picture(self.folder / "svg.png", 0)
            for colour in (RED, BLUE):
                self.assertGreater(png.area_of(colour), 1000)
                self.assertAlmostEqual(svg.area_of(colour) / png.area_of(colour), 1, delta=0.01)


class PictureFilesTest(PotionsTest):
    def test_a_jpeg_looks_as_the_png_does_and_records_its_resolution_and_colours(self):
        with (Image.open(self.export("jpg", "--dpi", 200) / "hex-front.jpg") as jpeg,
              Image.open(self.export("png", "--dpi", 200, name="png") / "hex-front.png") as png):
            self.assertEqual((jpeg.format, jpeg.size, jpeg.info["dpi"]),
                             ("JPEG", png.size, (200, 200)))
            self.assertEqual(jpeg.info["icc_profile"][16:20], b"RGB ")
            self.assertLess(max(ImageStat.Stat(ImageChops.difference(jpeg, png)).mean), 1.5)
        self.assertIn("fizz-front.jpg,fizz-back.jpg,3",
                      (self.folder / "out/quantities.csv").read_text())

    def test_a_pdf_under_the_name_of_another_format_is_told_of(self):
        for kind in "jpg", "pcio":
            said = self.deckwright("render", "deck.yaml", "-o", f"cards.{kind}").stderr
            self.assertIn(f"will be a PDF, whatever its name; did you mean `--as {kind}`?", said)

    def test_a_jpeg_is_white_outside_a_shape(self):
        self.write("deck.yaml", "deck: D\nsize: 30mm\nshape: round\ncards: [{id: a}]\n"
                                "front: [{rect: bleed, fill: black}]\n")
        with Image.open(self.export("jpg") / "a-front.jpg") as image:
            self.assertEqual((image.getpixel((2, 2)), image.getpixel((200, 200))), (WHITE, BLACK))

    def test_old_jpegs_are_named_and_art_is_not_overwritten(self):
        self.export("jpg", "--dpi", 30)
        said = self.deckwright("render", "deck.yaml", "--as", "jpg", "--dpi", 30, "-o", "out",
                               "--only", "cost == 1").stderr
        self.assertRegex(said, "stale-export.*`hex-back.jpg`, `hex-front.jpg`")
        self.write("deck.yaml", DECK.replace("art.svg", "out/hex-back.jpg"))
        said = self.deckwright("render", "deck.yaml", "--as", "jpg", "-o", "out", status=1).stderr
        self.assertIn("overwrites-input", said)

    def test_round_corners_are_clear_and_have_no_pale_rim(self):
        with Image.open(self.export("png", "--corners", 5, "--dpi", 254) / "hex-back.png") as image:
            self.assertEqual((image.mode, image.size), ("RGBA", (635, 889)))
            clear = sum(255 - alpha for alpha in image.getchannel("A").getdata()) / 255
            self.assertAlmostEqual(clear, (4 - math.pi) * 50**2, delta=25)
            self.assertEqual({pixel[:3] for _, pixel in image.getcolors() if pixel[3]}, {BLUE})
        with Image.open(self.export("png", "--corners", 5, "--bleed", 2, "--dpi", 254)
                        / "hex-back.png") as image:
            self.assertEqual((image.size, image.getpixel((0, 0))[3]), ((675, 929), 0))
        root = ElementTree.parse(self.export("svg", "--corners", 5) / "hex-back.svg").getroot()
        self.assertIn("C", root.find(f"{SVG}path[@id='cut']").get("d"))

    def test_corners_that_cannot_be_had_are_told_of(self):
        for flags, status, words in ((("--as", "jpg", "--corners", 3), 0, "has no effect"),
                                     (("--as", "png", "--corners", "wide"), 2, "takes a length"),
                                     (("--as", "png", "--corners", 3, "--shop", "gamecrafter"), 2,
                                      "rounds the corners itself")):
            self.assertIn(words, self.deckwright("render", "deck.yaml", "-o", "out", *flags,
                                                 status=status).stderr)

    def test_backs_alone(self):
        for kind in ("png", "jpg", "svg"):
            folder = self.export(kind, "--backs", "only", name=kind)
            self.assertEqual({path.name for path in folder.iterdir()},
                             {f"fizz-back.{kind}", f"hex-back.{kind}", "quantities.csv"})
            self.assertEqual((folder / "quantities.csv").read_text().split()[1:],
                             [f",fizz-back.{kind},3", f",hex-back.{kind},1"])
        pdf = self.pdf("deck.yaml", "--as", "cards", "--backs", "only")
        self.assertEqual([Scan(pdf, page + 1, 1).at(3, 3) for page in range(len(pdf_pages(pdf)))],
                         [RED, RED, RED, BLUE])
        self.assertEqual(pdf_text(pdf), "")


class ShopTest(PrintTest):
    def order(self, size, shop, *flags, kind="png", output="out"):
        """A blue card with a red square in its top left corner, on both sides."""
        face = "[{rect: bleed, fill: blue}, {rect: [5, 5, 10, 10], fill: red}]"
        self.write("deck.yaml",
                   f"deck: D\nsize: {size}\ncards: [{{id: a}}]\nfront: {face}\nback: {face}\n")
        return self.deckwright("render", "deck.yaml", "--as", kind, "--shop", shop, "-o", output,
                               *flags).stderr

    def picture(self, side="front"):
        return Picture(self.folder / f"out/a-{side}.png", 0)

    def red_square(self, side="front"):
        return [edge * 254 / 300 for edge in self.picture(side).box_of(RED)]

    def test_each_size_fills_the_shops_canvas(self):
        for size, shop, pixels in (("standard", "gamecrafter", (825, 1125)),
                                   ("us", "gamecrafter", (750, 1125)),
                                   ("tarot", "gamecrafter", (900, 1500)),
                                   ("square", "gamecrafter", (1125, 1125)),
                                   ("3.75in\nshape: hex", "gamecrafter", (1200, 1050)),
                                   ("standard", "makeplayingcards", (816, 1110))):
            self.assertNotIn("no-such-shop-size", self.order(size, shop))
            image = self.picture().image
            self.assertEqual(image.size, pixels)
            for corner in ((0, 0), (image.width - 1, image.height - 1)):
                self.assertEqual(image.getpixel(corner), BLUE)

    def test_the_card_lies_in_the_middle_at_its_own_size(self):
        self.order("us", "gamecrafter")
        across, down = (63.5 - 56) / 2, (95.25 - 87) / 2
        self.assertNear(self.red_square(), (across + 5, down + 5, across + 15, down + 15))

    def test_a_wide_card_is_turned_with_the_tops_of_both_sides_on_one_edge(self):
        self.order("3.5x2.5in", "gamecrafter")
        self.assertEqual(self.picture().image.size, (825, 1125))
        self.assertNear(self.red_square(), (69.85 - 18.175, 8.175, 69.85 - 8.175, 18.175))
        self.assertNear(self.red_square("back"), (8.175, 95.25 - 18.175, 18.175, 95.25 - 8.175))

    def test_a_pdf_has_the_canvas_as_its_page_and_the_card_as_its_trim_box(self):
        self.order("87x56mm", "gamecrafter", kind="cards", output="out.pdf")
        for page in pdf_pages(self.folder / "out.pdf"):
            self.assertNear([edge * MM for edge in page["/MediaBox"]], (0, 0, 63.5, 95.25), 0.01)
            self.assertNear([edge * MM for edge in page["/TrimBox"]],
                            (3.75, 4.125, 59.75, 91.125), 0.01)
        self.assertNear(Scan(self.folder / "out.pdf", 1).box_of(RED),
                        (44.75, 9.125, 54.75, 19.125))

    def test_an_unknown_size_or_a_bleed_of_ones_own_is_kept_and_told_of(self):
        self.assertRegex(self.order("euro", "gamecrafter"), "(?s)no-such-shop-size.*nearest")
        self.assertEqual(self.picture().image.size, (772, 1162))
        self.assertIn("in place of", self.order("poker", "gamecrafter", "--bleed", 0))
        self.assertEqual(self.picture().image.size, (750, 1050))

    def test_the_automatic_layout_fills_the_canvas_too(self):
        self.write("cards.csv", "id,name\na,Ace\n")
        self.write("deck.yaml", "deck: D\nsize: us\ncards: cards.csv\n")
        self.deckwright("render", "deck.yaml", "--as", "png", "--shop", "gamecrafter", "-o", "out")
        image = self.picture("back").image
        self.assertEqual(image.getpixel((0, 0)), image.getpixel((45, 50)))
        self.assertNotEqual(image.getpixel((0, 0)), WHITE)


class ChoiceTest(PotionsTest):
    def printed(self, *flags, source="deck.yaml"):
        """How many of each card are printed."""
        pdf = self.folder / "out.pdf"
        pdf.unlink(missing_ok=True)
        text = pdf_text(pdf) if self.pdf(source, *flags).exists() else ""
        return text.count("Fizz"), text.count("Hex")

    def edit(self, old, new):
        self.deck.write_text(self.deck.read_text().replace(old, new))

    def git(self, *arguments):
        tool("git", "-C", self.folder, "-c", "user.name=Test", "-c", "user.email=test@example.org",
             "-c", "commit.gpgsign=false", *arguments)

    def test_only(self):
        self.assertEqual(self.printed("--only", 'kind == "brew"'), (3, 0))
        for formula, words in (("cost > 5", "nothing-to-print"), ('kind == "bre"', "brew")):
            errors = self.deckwright("render", "deck.yaml", "-o", "out.pdf", "--only", formula,
                                     status=1).stderr
            self.assertIn(words, errors)

    def test_changed_since_a_file(self):
        self.write("old.yaml", DECK)
        since = ("--changed-since", "old.yaml")
        self.edit("memo: first", "memo: unprinted")
        self.edit("id: hex", "id: renamed")
        self.assertEqual(self.printed(*since), (0, 0))
        self.edit("count: 3", "count: 5")
        self.assertEqual(self.printed(*since), (2, 0))
        self.edit("cost: 2", "cost: 3")
        self.assertEqual(self.printed(*since, "--stamp", "v2"), (2, 1))

    def test_changed_since_a_revision_sees_data_and_art(self):
        self.git("init")
        self.git("add", ".")
        self.git("commit", "-m", "First")
        self.assertEqual(self.printed("--changed-since", "HEAD"), (0, 0))
        self.edit("cost: 2", "cost: 3")
        self.assertEqual(self.printed("--changed-since", "HEAD"), (0, 1))
        self.write("art.svg", SQUARE.format("yellow"))
        self.assertEqual(self.printed("--changed-since", "HEAD"), (3, 1))
        errors = self.deckwright("render", "deck.yaml", "-o", "out.pdf", "--changed-since=--help",
                                 status=1).stderr
        self.assertIn("no such revision", errors)

    def test_the_stamp_is_on_fronts_only(self):
        self.assertEqual(pdf_text(self.pdf("deck.yaml", "--stamp", "v{2}*")).count("v{2}*"), 4)
        self.assertEqual(self.faces("deck.yaml", "--stamp", "v2")["fizz-back"].image.getcolors(),
                         [(635 * 889, RED)])

    def test_a_variant_changes_cards_and_fills_in_options(self):
        self.edit("costs {cost}", "{memo} wins at {goal}")
        self.write("game.yaml", """
            variant: Game
            deck: deck.yaml
            players: 2..3
            options: {goal: {default: {2: 7, 3: 5}}}
            cards:
              remove: kind == "brew"
              add: [{id: new, name: Elixir, kind: brew, cost: 0, memo: "draw {goal},"}]
            zones: {pile: {see: none}}
            rules: {play: "assert goal > 0"}
            """)
        for flags, goal in (((), 7), (("--players", 3), 5), (("--set", "goal=9"), 9)):
            text = pdf_text(self.pdf("game.yaml", *flags))
            self.assertIn(f"Elixir draw {goal}, wins at {goal}", text)
            self.assertNotIn("Fizz", text)
