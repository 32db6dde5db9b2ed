"""What a table is given of the designer's files: pictures, rulebook, layout and fingerprint."""

import io
import json
from concurrent.futures import ThreadPoolExecutor

from harness import ROOT
from PIL import Image
from served import Seat, ServedTest, get

GAME = """
    variant: Lamps
    deck: deck.yaml
    players: 2..3
    options:
      power: {default: 1, range: 1..999, about: Light of a lamp}
      draws: {default: {2: 4, 3: 3}, range: 1..9}
      night: false
    zones: {stock: {see: none}, shelf: {per: player}, spare: {}}
    state: {turns: 0}
    rules:
      play: |
        turns += draws + len(spare) + (1 if night else 0)
        ask(turn)
    choices: {turn: {draw_one: {do: "deal(stock, me.shelf)"}, wait: {}}}
    score: {light: sum(c.light for c in me.shelf)}
    """
DECK = """
    deck: Lamps
    fields: {art: text, light: number}
    tables: {ink: {lamp: "#0000ff", twin: "#0000ff", dark: "#000000", idea: "#000000"}}
    cards:
      - {id: lamp, art: red.png, light: "{power}"}
      - {id: twin, art: red.png, light: "{power}"}
      - {id: dark, art: red.png, light: 0, count: 0}
      - {id: idea, art: undrawn.png, light: 0, count: 0}
    front:
      - {rect: bleed, fill: "{ink[id]}"}
      - {image: "{art}", box: [20, 30, 20, 20]}
      - {text: "{light}", box: [5, 5, 30, 10], color: white}
    back: [{rect: bleed, fill: "{'#000000' if night else '#00ff00'}"}]
    """


def png(colour):
    file = io.BytesIO()
    Image.new("RGB", (300, 300), colour).save(file, "PNG")
    return file.getvalue()


def words(section):
    return [(block["marker"], "".join(run["text"] for run in block["runs"]))
            for block in section["blocks"]]


class SourceTest(ServedTest):
    def setUp(self):
        super().setUp()
        self.write("game.yaml", GAME)
        self.write("deck.yaml", DECK)
        self.write("red.png", png("red"))

    def sit(self, *arguments, game="game.yaml", bots="human,random"):
        self.server = self.serve("--bots", bots, *arguments, game=game)
        self.seat = Seat(self, self.server.link)
        return self.seat.table

    def new_game(self, **setup):
        self.seat.send("new", setup={**self.seat.table["setup"], **setup})
        return self.seat.until("table")

    def fetch(self, name, scale="small"):
        response = get(f"{self.server.link}/{scale}/{name}")
        self.assertEqual(response.status, 200)
        return response.body

    def picture(self, name, scale="small"):
        image = Image.open(io.BytesIO(self.fetch(name, scale)))
        self.assertEqual(image.format, "WEBP")
        return image.convert("RGBA")

    def assertColour(self, image, place, colour):
        found = image.getpixel((int(place[0] * image.width), int(place[1] * image.height)))
        self.assertLess(max(abs(a - b) for a, b in zip(found, colour)), 16, found)

    def edit(self, name, old, new):
        text = (self.folder / name).read_text()
        self.assertIn(old, text)
        self.write(name, text.replace(old, new))


class Pictures(SourceTest):
    def test_they_are_the_printed_faces_and_equal_ones_share_a_name(self):
        lamp, twin, dark, idea = self.sit()["cards"]
        self.assertEqual(lamp["front"], twin["front"])
        self.assertNotEqual(lamp["front"], dark["front"])
        self.assertEqual({card["back"] for card in (twin, dark, idea)}, {lamp["back"]})
        self.assertIsNone(idea["front"])
        self.assertEqual((lamp["shape"], lamp["width"], lamp["height"]), ("rectangle", 635, 889))
        small, large = self.picture(lamp["front"]), self.picture(lamp["front"], "large")
        self.assertEqual(small.size, (300, 420))
        self.assertGreater(large.width, 1.5 * small.width)
        self.assertColour(small, (.47, .45), (255, 0, 0, 255))
        self.assertColour(small, (.9, .9), (0, 0, 255, 255))
        self.assertColour(self.picture(dark["front"]), (.9, .9), (0, 0, 0, 255))

    def test_they_follow_the_options_that_cards_or_layout_read(self):
        first = self.sit()["cards"][0]
        brighter = self.new_game(options={"power": 7})["cards"][0]
        at_night = self.new_game(options={"night": True})["cards"][0]
        self.assertEqual(self.new_game(options={"draws": 9})["cards"][0], first)
        self.assertEqual(brighter["back"], first["back"])
        self.assertEqual(at_night["front"], first["front"])
        self.assertNotEqual(self.fetch(brighter["front"]), self.fetch(first["front"]))
        self.assertColour(self.picture(first["back"]), (.5, .5), (0, 255, 0, 255))
        self.assertColour(self.picture(at_night["back"]), (.5, .5), (0, 0, 0, 255))

    def test_a_name_lasts_between_runs_until_the_art_changes(self):
        first = self.sit()["cards"][0]
        self.assertEqual(self.sit()["cards"][0], first)
        self.write("red.png", png("yellow"))
        second = self.sit()["cards"][0]
        self.assertNotEqual(second["front"], first["front"])
        self.assertEqual(second["back"], first["back"])

    def test_a_hex_is_clear_outside_and_may_lie_on_a_side(self):
        for size, at_top in (("52x60mm", 0), ("60x52mm", 255)):
            self.write("deck.yaml", f"deck: Tiles\nshape: hex\nsize: {size}\ncards: [{{light: 1}}]")
            [tile] = self.sit()["cards"]
            self.assertEqual(tile["shape"], "hex")
            image = self.picture(tile["front"])
            alphas = [image.getpixel(place)[3] for place in
                      ((2, 2), (image.width // 2, image.height // 2), (image.width // 3, 6))]
            self.assertEqual(alphas, [0, 255, at_top])

    def test_a_card_in_play_that_cannot_be_drawn_is_told_at_once(self):
        self.edit("deck.yaml", "undrawn.png, light: 0, count: 0", "undrawn.png, light: 0")
        said = self.deckwright("play", "game.yaml", "--web", status=1, env=self.environment).stderr
        self.assertRegex(said, r"(?s)error\[missing-image\].*undrawn.png.*deck.yaml:\d+")

    def test_those_of_ouch_leave_room_in_a_shared_file(self):
        tables = [self.sit(game=ROOT / "variants/ouch/standard.yaml"), self.new_game(language="ca")]
        names = [{card[side] for card in table["cards"] for side in ("front", "back")}
                 for table in tables]
        self.assertTrue(names[0] & names[1] and names[0] != names[1])
        wanted = [(name, scale) for name in names[0] | names[1] for scale in ("small", "large")]
        with ThreadPoolExecutor(4) as threads:
            sizes = list(threads.map(lambda each: len(self.fetch(*each)), wanted))
        self.assertLess(sum(sizes), 1_150_000)


class Rulebook(SourceTest):
    def test_it_reads_as_for_this_table(self):
        self.write("told.yaml", """
            extends: game.yaml
            rulebook:
              Setting up: |
                Draw **{draws} *bright* cards**
                at once.

                1. Look.
                2. Choose.
                - Or wait.
              Lines: "One.\\nTwo."
              Night: {if: night, ruling: true, text: It is dark.}
            translations:
              ca:
                rulebook: {Night: {title: Nit, text: És fosc.}}
                texts: {Light of a lamp: única llum}
            """)
        setting_up, lines, scoring, settings = self.sit(game="told.yaml")["rulebook"]
        self.assertEqual(setting_up["blocks"][0]["runs"], [
            {"text": "Draw "}, {"text": "4 ", "bold": True},
            {"text": "bright", "bold": True, "italic": True}, {"text": " cards", "bold": True},
            {"text": " at once."}])
        self.assertEqual(words(setting_up)[1:],
                         [("1.", "Look."), ("2.", "Choose."), ("•", "Or wait.")])
        self.assertEqual(words(lines), [(None, "One."), (None, "Two.")])
        self.assertEqual(words(scoring), [(None, "The highest score wins. Ties share the win.")])
        self.assertEqual(words(settings),
                         [("•", "Light of a lamp: 1"), ("•", "Draws: 4"), ("•", "Night: no")])

        seats = self.seat.table["setup"]["seats"]
        setting_up, _, night, _, settings = self.new_game(
            seats=seats + seats[1:], options={"night": True}, language="ca")["rulebook"]
        self.assertEqual(words(setting_up)[0], (None, "Draw 3 bright cards at once."))
        self.assertEqual((night["title"], night["ruling"], words(night)),
                         ("Nit", True, [(None, "És fosc.")]))
        self.assertEqual((settings["title"], words(settings)[0]),
                         ("Ajustos", ("•", "Única llum: 1")))

    def test_a_game_without_one_lists_its_moves(self):
        book = self.sit()["rulebook"]
        self.assertEqual([each["title"] for each in book],
                         ["Moves", "Scoring at a glance", "Settings"])
        self.assertEqual(words(book[0]), [("•", "Draw one"), ("•", "Wait")])


class TableKey(SourceTest):
    def test_a_house_rule_changes_only_the_keys_that_it_states(self):
        self.write("laid.yaml", """
            extends: game.yaml
            table:
              stock: {label: Shop, row: 2, as: fan}
              spare: {under: stock}
              shelf: {hide: true}
              turns: {hide: true}
            translations: {ca: {texts: {Shop: Botiga}}}
            """)
        self.write("house.yaml", "extends: laid.yaml\n"
                                 "table: {stock: {row: remove, as: pile}, shelf: remove}")
        keys = ("label", "row", "shape", "under", "hidden")
        for game, language, expected in (
                ("laid.yaml", "en", [("Shop", 2, "fan", None, False),
                                     ("shelf", 0, None, None, True)]),
                ("house.yaml", "ca", [("Botiga", 0, "pile", None, False),
                                      ("shelf", 0, None, None, False)])):
            zones = {zone["group"]: tuple(zone[key] for key in keys)
                     for zone in self.sit("--lang", language, game=game)["zones"]}
            self.assertEqual([zones["stock"], zones["shelf"]], expected)
            self.assertEqual(zones["spare"][3], "stock")
            self.assertEqual(self.seat.update["state"], [])

    def test_another_tool_s_table_makes_no_variant(self):
        self.write("more/model.yaml", "extends: base\ntable: {name: users}")
        self.write("more/house.yaml", "extends: ../game.yaml\ntable: {stok: {row: 1}}")
        said = self.deckwright("check", "more", status=1).stdout
        self.assertIn("no zone or variable `stok`", said)
        self.assertNotIn("model.yaml", said)


class Experts(SourceTest):
    def test_one_plays_only_where_it_has_been_trained(self):
        def bot_after(**setup):
            self.new_game(**setup)
            return self.seat.until("update")["seats"][1]["bot"]

        self.deckwright("sim", "game.yaml", "--bots", "expert:0.003", "--games", 2,
                        "--set", "power=2")
        seats = self.sit(bots="human,expert:0.003")["setup"]["seats"]
        self.assertEqual(self.seat.update["seats"][1]["bot"], "expert:0.003")
        self.assertEqual(bot_after(seats=seats, options={"power": 3}), "search")
        self.assertEqual(bot_after(seats=seats, options={"power": 2}), "expert:0.003")


class Fingerprint(SourceTest):
    def head_of_record(self, *arguments, game="game.yaml"):
        folder = self.folder / f"records-{len(list(self.folder.iterdir()))}"
        self.sit("--records", folder, *arguments, game=game)
        self.seat.move()
        self.server.stop()
        [record] = folder.iterdir()
        return json.loads(record.read_text().splitlines()[0])

    def fingerprint(self, *arguments):
        return self.head_of_record(*arguments)["fingerprint"]

    def test_words_art_and_settings_do_not_count(self):
        first = self.fingerprint()
        self.edit("game.yaml", "    ask(turn)", "    # Once.\n\n    ask(turn)  # It's short.")
        self.edit("game.yaml", "variant: Lamps", "variant: Lights\nrulebook: {Goal: Shine.}\n"
                  "table: {turns: {hide: true}}\ntranslations: {ca: {variant: Llums}}")
        self.edit("deck.yaml", "#0000ff", "#ff00ff")
        self.edit("deck.yaml", "red.png", "new.png")
        self.write("new.png", png("white"))
        self.assertEqual(self.fingerprint("--lang", "ca", "--set", "power=5"), first)

    def test_rules_defaults_and_cards_do(self):
        found = [self.fingerprint()]
        for change in (("game.yaml", "1 if night", "2 if night"), ("game.yaml", "3: 3", "3: 5"),
                       ("deck.yaml", "red.png, light: 0", "red.png, light: 2")):
            self.edit(*change)
            found.append(self.fingerprint())
        self.assertEqual(len(set(found)), 4)

    def test_a_record_holds_no_path_of_this_machine(self):
        self.assertNotIn(str(self.folder), str(self.head_of_record(game=self.folder / "game.yaml")))
