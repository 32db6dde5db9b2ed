"""The shipped decks, read back from what `render` makes of them."""

import collections
import subprocess
from pathlib import Path

from PIL import Image

from harness import ROOT, CommandTest
from printed import pdf_objects, pdf_text, tool

DECKS = ROOT / "decks"
SIZES = {"ouch": 44, "wellmess": 50, "french": 52,
         "rock-pool": 54, "beeline": 72, "foghorn": 32, "odd-bird": 9}
MIRRORED = {"top": "top", "bottom": "bottom", "left": "right", "right": "left"}
DPI = 50
BLEED = 3
WIDTH, HEIGHT = 63.5, 88.9


def deck(name):
    return DECKS / name / "deck.yaml"


def pixel(face, x, y):
    """The colour at (x, y) mm from the trimmed card's top left corner."""
    return face.getpixel((int((x + BLEED) * DPI / 25.4), int((y + BLEED) * DPI / 25.4)))


def along(side, depth):
    """Points along the middle of one side, `depth` mm inside the cut."""
    shares = [step / 100 for step in range(25, 76)]
    return {"top": [(WIDTH * share, depth) for share in shares],
            "bottom": [(WIDTH * share, HEIGHT - depth) for share in shares],
            "left": [(depth, HEIGHT * share) for share in shares],
            "right": [(WIDTH - depth, HEIGHT * share) for share in shares]}[side]


def is_dark(colour):
    return sum(colour) < 400


def count_blots(face, box):
    """How many separate dark shapes lie in a box of the card, given in mm."""
    scale = DPI / 25.4
    part = face.crop([round((edge + BLEED) * scale) for edge in box])
    dark = {(x, y) for x in range(part.width) for y in range(part.height)
            if is_dark(part.getpixel((x, y)))}
    blots = 0
    while dark:
        blot = [dark.pop()]
        for x, y in blot:
            near = dark & {(x + dx, y + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)}
            dark -= near
            blot += near
        blots += len(blot) > 20
    return blots


class DeckTest(CommandTest):
    def faces(self, name, *options):
        """Each card's fields, with its front and back as pictures."""
        self.deckwright("render", deck(name), "--as", "png", "--dpi", DPI, "-o", name, *options)
        cards = self.json("cards", deck(name))
        for card in cards:
            for side in ("front", "back"):
                with Image.open(self.folder / name / f"{card['id']}-{side}.png") as picture:
                    card[side] = picture.convert("RGB")
        return cards

    def printed_words(self, name, *options):
        self.deckwright("render", deck(name), "--as", "cards", "-o", "cards.pdf", *options)
        return pdf_text(self.folder / "cards.pdf")


class EveryDeck(DeckTest):
    def test_has_all_its_cards(self):
        for name, size in SIZES.items():
            with self.subTest(name):
                cards = self.json("cards", deck(name))
                self.assertEqual(sum(card["count"] for card in cards), size)

    def test_prints_the_same_small_sound_file_twice(self):
        for name in sorted(path.parent.name for path in DECKS.glob("*/deck.yaml")):
            with self.subTest(name):
                prints = []
                for file in ("first.pdf", "second.pdf"):
                    result = self.deckwright("render", deck(name), "-o", file)
                    self.assertNotIn("warning", result.stderr)
                    prints.append((self.folder / file).read_bytes())
                self.assertEqual(prints[0], prints[1])
                self.assertLess(len(prints[0]), 3_000_000)
                pdf = self.folder / "first.pdf"
                self.assertIn("No syntax or stream encoding errors", tool("qpdf", "--check", pdf))
                objects = pdf_objects(pdf)
                self.assertIn({"/PrintScaling": "/None"},
                              [entry.get("/ViewerPreferences") for entry in objects])
                self.assertNotIn("CreationDate", str(objects))

    def test_prints_in_the_fallback_font(self):
        found = subprocess.check_output(["fc-match", "-f", "%{file}", "DejaVu Sans"], text=True)
        fonts = self.write("fonts.conf", f"""
            <fontconfig>
              <dir>{Path(found).parent}</dir><cachedir>{self.folder}/cache</cachedir>
            </fontconfig>
            """)
        for name in SIZES:
            with self.subTest(name):
                result = self.deckwright("render", deck(name), "-o", "plain.pdf",
                                         env={"FONTCONFIG_FILE": str(fonts)})
                self.assertNotIn("warning", result.stderr)
                used = subprocess.check_output(["pdffonts", self.folder / "plain.pdf"], text=True)
                self.assertIn("DejaVu", used)
                self.assertNotRegex(used, "Quicksand|Noto")

    def test_fronts_all_differ_and_plain_backs_do_not(self):
        for name in SIZES.keys() - {"ouch"}:
            with self.subTest(name):
                cards = self.faces(name)
                self.assertEqual(len({card["front"].tobytes() for card in cards}), len(cards))
                self.assertEqual(len({card["back"].tobytes() for card in cards}), 1)


class Ouch(DeckTest):
    def test_thorns_are_on_the_named_edges_mirrored(self):
        for card in self.faces("ouch"):
            expected = {MIRRORED[side] for side in card["thorns"]}
            # In the bleed and at the cut a thorny side is solid; further in, only its spikes are.
            for depth, enough in ((-2.5, all), (0, all), (5.5, any)):
                with self.subTest(card["id"], depth=depth):
                    dark = {side: [is_dark(pixel(card["front"], *at)) for at in along(side, depth)]
                            for side in MIRRORED}
                    self.assertEqual({side for side in dark if enough(dark[side])}, expected)
                    self.assertEqual({side for side in dark if any(dark[side])}, expected)

    def test_a_back_tells_its_colour_and_flowers_and_nothing_else(self):
        backs = collections.defaultdict(set)
        for card in self.faces("ouch"):
            backs[card["colour"], card["back_flowers"]].add(card["back"].tobytes())
        self.assertEqual([len(pictures) for pictures in backs.values()], [1] * 12)
        self.assertEqual(len(set.union(*backs.values())), 12)

    def test_prints_in_english_and_catalan(self):
        english, catalan = self.printed_words("ouch"), self.printed_words("ouch", "--lang", "ca")
        self.assertIn("Ouch!", catalan)
        for original, translated in (("flying fox", "guineu voladora"), ("snake", "serp"),
                                     ("unofficial", "no oficial")):
            self.assertIn(original, english)
            self.assertIn(translated, catalan)
            self.assertNotIn(original, catalan)


class WellMess(DeckTest):
    def test_each_suit_has_the_same_values(self):
        values = collections.defaultdict(list)
        for card in self.json("cards", deck("wellmess")):
            values[tuple(card["suits"])].append(card["value"])
        suit = [-20, -20, -10, -10, 10, 10, 10, 10, 20, 20, 30]
        self.assertCountEqual(map(sorted, values.values()), [suit] * 4 + [[10]] * 6)

    def test_every_habit_has_its_own_picture_and_title_in_both_languages(self):
        for options, hint in (([], "Beside any card"), (["--lang", "es"], "Junto a cualquier")):
            cards = self.json("cards", deck("wellmess"), *options)
            self.assertEqual(len({card["picture"] for card in cards}), 50)
            self.assertEqual(len({card["title"] for card in cards}), 50)
            words = self.printed_words("wellmess", *options)
            for phrase in [hint] + [card["title"] for card in cards]:
                self.assertIn(phrase, words)
        self.assertIn("Llamar a la abuela", words)

    def test_the_corner_alone_tells_suits_and_value(self):
        corner = (0, 0, round((BLEED + 17) * DPI / 25.4), round((BLEED + 30) * DPI / 25.4))
        meanings = collections.defaultdict(set)
        for card in self.faces("wellmess"):
            shown = card["front"].crop(corner).tobytes()
            meanings[shown].add((tuple(card["suits"]), card["value"]))
        self.assertEqual({len(cards) for cards in meanings.values()}, {1})

    def test_a_house_rules_card_needs_no_title_or_picture(self):
        self.write("holiday.yaml", f"""
            extends: {ROOT}/variants/wellmess/beginner.yaml
            cards:
              add:
                - {{id: holiday, suits: [love], value: 30}}
                - {{id: wild, suits: [physical, emotional, mental, love], value: 10}}
            """)
        result = self.deckwright("render", "holiday.yaml", "-o", "holiday.pdf")
        self.assertIn("52 cards", result.stderr)
        self.assertNotIn("warning", result.stderr)


class French(DeckTest):
    def test_a_number_card_has_that_many_pips(self):
        for card in self.faces("french"):
            if card["rank"] <= 10:
                with self.subTest(card["id"]):
                    self.assertEqual(count_blots(card["front"], (12.5, 5, 51, 84)), card["rank"])

    def test_cards_read_by_name(self):
        names = {card["id"]: card["name"] for card in self.json("cards", deck("french"))}
        self.assertEqual(names["spades-12"], "queen of spades")
        self.assertEqual(names["hearts-10"], "10 of hearts")
