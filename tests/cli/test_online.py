"""Exports for online tables: Tabletop Simulator, and PlayingCards.io."""

import io
import json
import random
import zipfile
from collections import Counter

from PIL import Image

from printed import BLUE, GREEN, RED, PrintTest


class OnlineTest(PrintTest):
    def write_box(self):
        self.write("game.yaml", """
            variant: Fen
            players: 2
            deck: {heroes: heroes.yaml, spells: spells.yaml}
            pieces: {coins: coins.yaml, mat: mat.yaml}
            factions:
              rush: {cards: {pup: 7, bolt: 2}, into: hand}
              tide: {cards: {bolt: 3}, into: hand}
            zones: {pile: {}, hand: {per: player}}
            rules: {play: shuffle(pile)}
            """)
        sides = "front: [{rect: card, fill: red}]\nback: [{rect: card, fill: blue}]\n"
        self.write("heroes.yaml",
                   "deck: Heroes\nsize: tarot\ncards: [{name: Ada, count: 2}]\n" + sides)
        self.write("spells.yaml", "deck: Spells\ncards: [{name: Pup}, {name: Bolt}]\n" + sides)
        self.write("coins.yaml", "deck: Coins\nsize: 25mm\nshape: round\n"
                                 "cards: [{name: Gold, count: 5}, {name: Tin}]\n" + sides)
        self.write("mat.yaml", "deck: Mat\nsize: 600x400mm\ncards: [{name: Marsh}]\n"
                               "front: [{rect: card, fill: lime}]\n")

    def assertApart(self, boxes):
        for i, (x, y, width, height) in enumerate(boxes):
            for left, top, wide, tall in boxes[:i]:
                self.assertTrue(x >= left + wide or left >= x + width
                                or y >= top + tall or top >= y + height, boxes)


class TabletopTest(OnlineTest):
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

    def test_a_table_of_the_same_name_is_not_overwritten(self):
        self.write("deck.yaml", "deck: D\ncards: [{id: a}]\n")
        table = self.write("D.json", '[{"name": "Imp"}]')
        call = ("render", "deck.yaml", "--as", "tts", "--dpi", 20, "-o", ".")
        self.assertIn("is no saved object", self.deckwright(*call, status=1).stderr)
        self.assertEqual(table.read_text(), '[{"name": "Imp"}]')
        self.write("D.json", '{"Date": "", "ObjectStates": []}')
        self.deckwright(*call)

    def test_one_card_is_a_card_and_sheets_may_be_online(self):
        self.write("deck.yaml", "deck: One\ncards: [{name: Ace}]\n")
        self.deckwright("render", "deck.yaml", "--as", "tts", "-o", "out/my deck.json",
                        "--url", "https://example.org/a")
        card, = json.loads((self.folder / "out/my deck.json").read_text())["ObjectStates"]
        self.assertEqual((card["Name"], card["CardID"]), ("Card", 100))
        self.assertEqual(card["CustomDeck"]["1"]["FaceURL"],
                         "https://example.org/a/my%20deck-fronts-1.png")
        self.assertTrue((self.folder / "out/my deck-fronts-1.png").exists())

    def objects(self, source="deck.yaml", *flags):
        self.deckwright("render", source, "--as", "tts", "--dpi", 50, "-o", "out/a.json", *flags)
        return json.loads((self.folder / "out/a.json").read_text())["ObjectStates"]

    def picture(self, address):
        with Image.open(address.removeprefix("file://")) as image:
            return image.copy()

    def test_guids_are_unique_and_outlast_changes_to_other_cards(self):
        def guids(cards):
            self.write("deck.yaml", f"deck: D\ncards: [{cards}]\nfront: [{{rect: card}}]\n")
            deck, = self.objects()
            return [deck["GUID"]] + [card["GUID"] for card in deck["ContainedObjects"]]
        few = guids("{id: a, count: 2}, {id: b}")
        self.assertEqual(guids("{id: b}, {id: a, count: 2}"), [few[0], few[3], few[1], few[2]])
        many = guids("{id: a, count: 10000}, {id: b, count: 10000}")  # a dozen hashes collide
        self.assertEqual(len(set(many)), 20001)
        self.assertRegex("".join(many), "^[0-9a-f]{120006}$")

    def test_a_single_deck_has_its_true_size_and_hides_its_faces(self):
        for size, scale in (("poker", 1), ("tarot", 4.75 / 3.5), ("mini", 2.5 / 3.5)):
            self.write("deck.yaml", f"deck: D\nsize: {size}\ncards: [{{id: a, count: 2}}]\n")
            deck, = self.objects()
            for each in (deck, *deck["ContainedObjects"]):
                self.assertNear([each["Transform"][key] for key in ("scaleX", "scaleZ")],
                                (scale, scale), 0.001)
                self.assertEqual((each["HideWhenFaceDown"], each["SidewaysCard"]), (True, False))

    def test_a_wide_card_is_sideways_and_turned_clockwise_on_its_sheets(self):
        face = "[{rect: card, fill: blue}, {rect: [0, 0, 20, 20], fill: red}]"
        self.write("deck.yaml",
                   f"deck: D\nsize: 3.5x2.5in\ncards: [{{id: a}}]\nfront: {face}\nback: {face}\n")
        card, = self.objects()
        self.assertEqual((card["SidewaysCard"], card["Transform"]["scaleX"]), (True, 1))
        for key in ("FaceURL", "BackURL"):
            sheet = self.picture(card["CustomDeck"]["1"][key])
            self.assertEqual((sheet.size, sheet.getpixel((124, 0)), sheet.getpixel((0, 0))),
                             ((250, 350), RED, BLUE))

    def test_a_box_has_a_deck_for_each_part_and_list_and_tokens_for_its_pieces(self):
        self.write_box()
        *decks, gold, tin, mat = objects = self.objects("game.yaml")
        self.assertEqual([(deck["Nickname"], len(deck["DeckIDs"]), list(deck["CustomDeck"]))
                          for deck in decks],
                         [("Heroes", 2, ["1"]), ("Spells: rush", 9, ["2"]),
                          ("Spells: tide", 3, ["3"])])
        self.assertEqual([(token["Name"], token["Nickname"], token.get("Number"),
                           token["CustomImage"]["CustomTile"]["Type"]) for token in objects[3:]],
                         [("Custom_Tile_Stack", "Gold", 5, 2), ("Custom_Tile", "Tin", None, 2),
                          ("Custom_Tile", "Marsh", None, 0)])
        for token, colours in ((gold, [RED, BLUE]), (mat, [GREEN, GREEN])):
            self.assertEqual([self.picture(token["CustomImage"][key]).getpixel((25, 25))
                              for key in ("ImageURL", "ImageSecondaryURL")], colours)
        unit = 88.9 / 3.06
        self.assertNear([2 * unit * token["Transform"]["scaleZ"] for token in (tin, mat)],
                        (25, 400), 0.2)
        sizes = [(69.85, 120.65), (63.5, 88.9), (63.5, 88.9), (25, 25), (25, 25), (600, 400)]
        self.assertApart([(each["Transform"]["posX"] * unit - width / 2,
                           each["Transform"]["posZ"] * unit - height / 2, width, height)
                          for each, (width, height) in zip(objects, sizes)])
        said = self.deckwright("render", "game.yaml", "--as", "tts", "--dpi", 50, "-o",
                               "out/a.json", "--part", "heroes,spells,coins").stderr
        self.assertRegex(said, "stale-export.*`a-fronts-6.png`")


class RoomTest(OnlineTest):
    def room(self, source="deck.yaml", *flags):
        """The widgets by their type, after checking that all which they name is there."""
        self.deckwright("render", source, "--as", "pcio", "-o", "game.pcio", *flags)
        with zipfile.ZipFile(self.folder / "game.pcio") as package:
            self.files = {name: package.read(name) for name in package.namelist()}
            self.assertEqual(len(self.files), len(package.namelist()))
        widgets = json.loads(self.files.pop("widgets.json"))
        self.by_id = {widget["id"]: widget for widget in widgets}
        self.assertEqual(len(self.by_id), len(widgets))
        room = {kind: [widget for widget in widgets if widget["type"] == kind]
                for kind in ("hand", "cardPile", "cardDeck", "card")}
        self.assertEqual({kind[side] for deck in room["cardDeck"]
                          for kind in deck["cardTypes"].values() for side in ("face", "back")},
                         {"package://" + name for name in self.files})
        for card in room["card"]:
            self.assertEqual(self.by_id[card["parent"]]["type"], "cardPile")
        return room

    def type_of(self, card):
        return self.by_id[card["deck"]]["cardTypes"][card["cardType"]]

    def picture(self, card, side):
        """Found as the site does, through the deck's template."""
        drawn, = self.by_id[card["deck"]][side + "Template"]["objects"]
        self.assertEqual((drawn["type"], drawn["valueType"]), ("image", "dynamic"))
        path = self.type_of(card)[drawn["value"]].removeprefix("package://")
        self.assertRegex(path, r"^userassets/\w+\.(png|jpg)$")
        return Image.open(io.BytesIO(self.files[path]))

    def test_each_copy_shows_its_own_face_and_back_and_the_bytes_repeat(self):
        self.write("deck.yaml", """
            deck: Many
            cards: [{id: "{n}", each: {n: 1..40}, count: 2, kind: 7}, {id: "41", n: 41, kind: 9}]
            back_shows: [kind]
            front: [{rect: card, fill: "rgb({n}, 0, 0)"}]
            back: [{rect: card, fill: "rgb(0, {kind}, 0)"}]
            """)
        room = self.room()
        self.assertEqual((len(room["hand"]), len(room["card"]), len(self.files)), (1, 81, 43))
        deck, = room["cardDeck"]
        self.assertEqual((deck["cardWidth"], deck["cardHeight"]), (114, 160))
        for card in room["card"]:
            number = int(self.type_of(card)["label"])
            face = self.picture(card, "face")
            self.assertEqual((face.size, face.getpixel((0, 0))), ((375, 525), (number, 0, 0)))
            self.assertEqual(self.picture(card, "back").getpixel((0, 0)),
                             (0, 9 if number == 41 else 7, 0))
        self.assertEqual(self.type_of(max(room["card"], key=lambda card: card["z"]))["label"], "1")
        first = (self.folder / "game.pcio").read_bytes()
        self.room()
        self.assertEqual((self.folder / "game.pcio").read_bytes(), first)

    def test_a_box_fits_the_room_at_one_scale(self):
        self.write_box()
        room = self.room("game.yaml", "--dpi", 30)
        self.assertEqual(Counter(self.by_id[card["parent"]]["label"] for card in room["card"]),
                         {"Heroes": 2, "Spells: rush": 9, "Spells: tide": 3, "Gold": 5, "Tin": 1,
                          "Marsh": 1})
        boxes = [(pile["x"], pile["y"], pile["width"], pile["height"]) for pile in room["cardPile"]]
        self.assertApart(boxes)
        self.assertLessEqual(max(x + width for x, _, width, _ in boxes), 1600)
        self.assertLessEqual(max(y + height for _, y, _, height in boxes), room["hand"][0]["y"])
        heights = [deck["cardHeight"] for deck in room["cardDeck"]]
        self.assertNear([height * 400 / heights[-1] for height in heights],
                        (120.65, 88.9, 88.9, 25, 25, 400), 0.6)
        cards = {self.type_of(card)["label"]: card for card in room["card"]}
        self.assertEqual((cards["Gold"]["faceup"], cards["Pup"]["faceup"]), (True, False))
        self.assertEqual(self.picture(cards["Gold"], "face").getpixel((0, 0))[3], 0)
        self.assertEqual(self.picture(cards["Marsh"], "back").getpixel((0, 0)), GREEN)

    def test_no_picture_is_too_large_for_the_importer(self):
        noise = random.Random(1).randbytes(3 * 1000**2)
        Image.frombytes("RGB", (1000, 1000), noise).save(self.folder / "noise.png")
        self.write("deck.yaml", "deck: D\nsize: 100mm\nshape: round\ncards: [{id: a}]\n"
                                "front: [{image: noise.png, box: all}]\n")
        self.room("deck.yaml", "--dpi", 254)
        self.assertTrue(2**19 < max(map(len, self.files.values())) < 2**21)

    def test_a_fault_leaves_the_old_room_and_no_source_is_overwritten(self):
        self.write("deck.yaml", "deck: D\ncards: [{id: a}]\nfront: [{image: gone.png}]\n")
        self.write("game.pcio", "old")
        self.write("other.yaml", "deck: Other\ncards: [{id: a}]\n")
        for source, output, status, words in (("deck.yaml", "game.pcio", 1, "missing-image"),
                                              ("other.yaml", "deck.yaml", 1, "overwrites-input"),
                                              ("other.yaml", "-", 2, "writes a file")):
            self.assertIn(words, self.deckwright("render", source, "--as", "pcio", "-o", output,
                                                 status=status).stderr)
        self.assertEqual({path.name for path in self.folder.iterdir()},
                         {"deck.yaml", "other.yaml", "game.pcio"})
        self.assertEqual((self.folder / "game.pcio").read_text(), "old")
