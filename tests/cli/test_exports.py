"""PNG, SVG and Tabletop Simulator exports, and choosing which cards to print."""

import csv
import json
import random
import xml.etree.ElementTree as ElementTree

from PIL import Image, ImageStat

from printed import BLUE, RED, SQUARE, SVG, PrintTest, pdf_text, tool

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
        for kind in ("png", "svg", "tts"):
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


class TabletopTest(PrintTest):
    def test_each_card_id_points_at_its_own_face_and_back(self):
        table = ", ".join(f'{n}: "{n:02x}"' for n in range(1, 76))
        self.write("deck.yaml", f"""
            deck: Big one
            cards: [{{id: "{{n}}", each: {{n: 1..75}}, count: 2}}]
            back_shows: [n]
            tables: {{hex: {{{table}}}}}
            front: [{{rect: card, fill: "#{{hex[n]}}0000"}}]
            back: [{{rect: card, fill: "#00{{hex[n]}}00"}}]
            """)
        self.deckwright("render", "deck.yaml", "--as", "tts", "-o", "out")
        deck, = json.loads((self.folder / "out/Big-one.json").read_text())["ObjectStates"]
        self.assertEqual(deck["DeckIDs"], [card["CardID"] for card in deck["ContainedObjects"]])
        self.assertEqual((len(deck["DeckIDs"]), list(deck["CustomDeck"])), (150, ["1", "2"]))
        for number, sheet in deck["CustomDeck"].items():
            columns, rows = sheet["NumWidth"], sheet["NumHeight"]
            self.assertTrue(sheet["UniqueBack"] and columns <= 10 and rows <= 7)
            cards = [card for card in deck["ContainedObjects"]
                     if card["CardID"] // 100 == int(number)]
            for channel, key in enumerate(("FaceURL", "BackURL")):
                with Image.open(sheet[key].removeprefix("file://")) as image:
                    self.assertLessEqual(max(image.size), 4096)
                    width, height = image.width // columns, image.height // rows
                    self.assertEqual(image.size, (width * columns, height * rows))
                    for card in cards:
                        row, column = divmod(card["CardID"] % 100, columns)
                        self.assertLess(card["CardID"] % 100, columns * rows - 1)
                        self.assertEqual(card["CustomDeck"], {number: sheet})
                        for x, y in ((0, 0), (width - 1, height - 1)):
                            pixel = image.getpixel((column * width + x, row * height + y))
                            self.assertEqual(pixel[channel], int(card["Nickname"]))

    def test_one_card_is_a_card_and_sheets_may_be_online(self):
        self.write("deck.yaml", "deck: One\ncards: [{name: Ace}]\n")
        self.deckwright("render", "deck.yaml", "--as", "tts", "-o", "out/my deck.json",
                        "--url", "https://example.org/a")
        card, = json.loads((self.folder / "out/my deck.json").read_text())["ObjectStates"]
        self.assertEqual((card["Name"], card["CardID"]), ("Card", 100))
        self.assertEqual(card["CustomDeck"]["1"]["FaceURL"],
                         "https://example.org/a/my%20deck-fronts-1.png")
        self.assertTrue((self.folder / "out/my deck-fronts-1.png").exists())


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
