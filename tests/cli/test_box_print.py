"""A whole box in print: sheets, exports, reprints, the print checks and the rulebook."""

import csv
import re
import shlex
from collections import Counter

from PIL import Image

from printed import BLUE, MM, RED, Page, PrintTest, Scan, pdf_pages, pdf_text, tool

GAME = """
    variant: Fen
    players: 2
    deck: {heroes: heroes.yaml, spells: spells.yaml, weather: weather.yaml}
    pieces: {coins: coins.yaml}
    factions:
      rush: {cards: {pup: 7, bolt: 2}, into: hand, about: Quick and hot.}
      tide: {cards: {bolt: 1, scribe: 2}, into: hand}
    zones: {pile: {}, hand: {per: player}}
    rules: {play: shuffle(pile)}
    rulebook: {Your turn: Play a card.}
    translations:
      ca:
        cards: {pup: {name: Cadell}, gold: {name: Or}}
        labels: {deck: {coins: monedes}}
        texts: {Quick and hot.: De pressa., rush: embat}
    """
SIZES = {"heroes": (69.85, 120.65), "spells": (63.5, 88.9), "weather": (44.45, 63.5),
         "coins": (25, 25)}
WHOLE = {"Ada": 1, "Bo": 4, "Pup": 7, "Bolt": 3, "Scribe": 2, "Rain": 3, "Gold": 5}


class BoxTest(PrintTest):
    """Part n has fronts of colour (n, 1, 1) and backs of (n, 2, 2). The weather has no backs."""

    def setUp(self):
        super().setUp()
        self.write("game.yaml", GAME)
        self.part(1, "heroes", "size: tarot", "{name: Ada, life: 9}, {name: Bo, life: 7, count: 4}")
        self.part(2, "spells", "", "{name: Pup, cost: 1}, {name: Bolt, cost: 2, count: 0},"
                                   " {name: Scribe, cost: 3}, {name: Wisp, cost: 0, count: 2}")
        self.part(3, "weather", "size: mini", "{name: Rain, count: 3}", back=False)
        self.part(4, "coins", "size: 25mm\nshape: round", "{name: Gold, worth: 5, count: 5}")

    def part(self, number, key, keys, cards, back=True):
        self.write(f"{key}.yaml", f"""deck: The {key}\n{keys}\ncards: [{cards}]
front:
  - {{rect: card, fill: "#0{number}0101"}}
  - {{text: "{{name}}", color: white, box: safe, align: center, valign: middle}}
""" + (f'back: [{{rect: card, fill: "#0{number}0202"}}]\n' if back else ""))

    def edit(self, name, old, new):
        text = (self.folder / name).read_text()
        self.assertIn(old, text)
        self.write(name, text.replace(old, new).encode())

    def printed(self, *flags, source="game.yaml"):
        return Counter(self.card_text(source, *flags).split())


class Sheets(BoxTest):
    def test_backs_alone_have_the_pages_of_the_fronts_alone(self):
        told = []
        for backs in "none", "only":
            said = self.deckwright("render", "game.yaml", "--backs", backs, "-o", "out.pdf").stderr
            pages = pdf_pages(self.folder / "out.pdf")
            told.append((re.findall(r"pages? [\d-]+", said), len(pages)))
        self.assertEqual(told, [(["pages 1-2", "pages 3-4", "page 5", "page 6"], 6)] * 2)

    def test_each_size_has_sheets_of_its_own_with_every_back_behind_its_front(self):
        mirrors = {"long": lambda x, y: (210 - x, y), "short": lambda x, y: (x, 297 - y)}
        for edge, mirror in mirrors.items():
            pdf = self.pdf("game.yaml", *(("--backs", edge) if edge == "short" else ()))
            pages = [Page(pdf, number + 1) for number in range(len(pdf_pages(pdf)))]
            sheets = []
            for front, back in zip(pages[::2], pages[1::2], strict=True):
                (number, _, _), = (colour for colour in front.fills if colour[1:] == (1, 1))
                key, fronts = list(SIZES)[number - 1], front.fills[number, 1, 1]
                sheets.append((key, len(fronts)))
                for box in fronts:
                    self.assertNear(sorted(box.size), SIZES[key], 0.02)
                if key == "weather":
                    self.assertEqual(bool(back.fills or back.lines), edge == "short")
                    continue
                for box, behind in zip(fronts, back.fills[number, 2, 2], strict=True):
                    self.assertNear(mirror(*behind.middle), box.middle, 0.02)
            self.assertEqual(sheets, [("heroes", 4), ("heroes", 1), ("spells", 9), ("spells", 3),
                                      ("weather", 3), ("coins", 5)])

    def test_it_says_which_pages_hold_what(self):
        said = self.deckwright("render", "game.yaml", "-o", "out.pdf").stderr
        for words in ("Wrote 20 cards and 5 pieces", "on both sides",
                      "spells: 12 of 63.5 by 88.9 mm; for rush, tide; pages 5-8",
                      "coins: 5 of 25 by 25 mm, round; pages 11-12"):
            self.assertIn(words, said)
        self.assertIn("Sheet 2/2 of spells",
                      tool("pdftotext", "-f", 7, "-l", 7, self.folder / "out.pdf", "-"))
        said = self.deckwright("render", "game.yaml", "-o", "out.pdf", "--part", "weather").stderr
        self.assertIn("on one side", said)
        self.assertEqual(len(pdf_pages(self.folder / "out.pdf")), 1)

    def test_one_sided_printing_has_no_empty_pages(self):
        for backs in ("none", "fold"):
            pdf = self.pdf("game.yaml", "--backs", backs)
            for number in range(len(pdf_pages(pdf))):
                self.assertTrue(any(colour[1:] == (1, 1) for colour in Page(pdf, number + 1).fills))
            words = Counter(pdf_text(pdf).split())
            self.assertEqual({name: words[name] for name in WHOLE}, WHOLE)

    def test_parts_keep_their_own_pictures_of_one_name(self):
        for key, colour in (("heroes", RED), ("coins", BLUE)):
            self.write(f"{key}/deck.yaml", "size: 20x20mm\ncards: [{id: %s}]\n"
                                           "front: [{image: art.png}]" % key)
            Image.new("RGB", (300, 300), colour).save(self.folder / key / "art.png")
        self.write("two.yaml", "deck: {heroes: heroes}\npieces: {coins: coins}\nplayers: 2\n"
                               "zones: {pile: {}}\nrules: {play: shuffle(pile)}")
        pdf = self.pdf("two.yaml", "--as", "cards")
        self.assertEqual([Scan(pdf, number).at(10, 10) for number in (1, 2)], [RED, BLUE])

    def test_the_same_box_gives_the_same_bytes(self):
        self.assertEqual(self.pdf("game.yaml").read_bytes(),
                         self.pdf("game.yaml", name="again.pdf").read_bytes())


class Choices(BoxTest):
    def test_a_catalogue_prints_through_its_lists_unless_it_is_named(self):
        self.assertEqual(self.printed(), WHOLE)
        self.assertEqual(self.printed("--part", "spells"), {"Pup": 1, "Scribe": 1, "Wisp": 2})

    def test_parts_and_factions(self):
        for flags in (("--part", "coins, weather"), ("--part", "weather", "--part", "coins,coins")):
            self.assertEqual(self.printed(*flags), {"Rain": 3, "Gold": 5})
        self.assertEqual(self.printed("--faction", "tide"), {"Bolt": 1, "Scribe": 2})
        self.edit("game.yaml", "scribe: 2}", "scribe: 2, bo: 1}")
        self.assertEqual(self.printed("--faction", "tide"), {"Bolt": 1, "Scribe": 2, "Bo": 1})
        self.assertEqual(self.printed("--faction", "tide,rush", "--part", "heroes"), {"Bo": 1})

    def test_a_game_of_one_deck_may_have_factions(self):
        self.write("duel.yaml", "deck: spells.yaml\nplayers: 2\nzones: {hand: {per: player}}\n"
                                "factions: {rush: {cards: {bolt: 2}, into: hand}}\n"
                                "rules: {play: 'shuffle(players[0].hand)'}")
        self.assertEqual(self.printed(source="duel.yaml"), {"Bolt": 2})
        self.assertEqual(self.printed("--part", "spells", source="duel.yaml")["Wisp"], 2)

    def test_only_asks_the_parts_that_have_its_fields(self):
        for formula, wanted in (("cost > 1", {"Bolt": 3, "Scribe": 2}), ("worth == 5", {"Gold": 5}),
                                ('deck == "coins" or name == "Ada"', {"Gold": 5, "Ada": 1}),
                                ("life == 9 or cost == 3", {"Ada": 1, "Scribe": 2})):
            self.assertEqual(self.printed("--only", formula), wanted, formula)

    def test_wrong_choices_write_nothing(self):
        self.edit("weather.yaml", "count: 3", "count: 0")
        for flags, status, words in (
                (("--part", "coin"), 2, "did you mean `coins`?"),
                (("--part", "board"), 2, "only `heroes`, `spells`, `weather`, `coins`"),
                (("--part", ""), 2, "there is no part"),
                (("--faction", "rush,"), 2, "there is no faction"),
                (("--faction", "rush", "--part", "coins"), 1, "has no card of that part"),
                (("--part", "weather"), 1, "count of 0"),
                (("--only", "cots > 1"), 1, "did you mean `cost`?"),
                (("--only", "life > 8 or cost > 2"), 1, "`heroes` lacks a field"),
                (("--only", "cost > 9"), 1, "holds for no card of this box")):
            result = self.deckwright("render", "game.yaml", "-o", "no.pdf", *flags, status=status)
            self.assertIn(words, result.stderr)
        self.assertFalse((self.folder / "no.pdf").exists())
        said = self.deckwright("render", "game.yaml", "-o", "a.pdf", "--part", "weather,coins")
        self.assertIn("nothing of `weather` is printed", said.stderr)

    def test_a_translation_covers_decks_and_pieces(self):
        printed = self.printed("--lang", "ca")
        self.assertEqual((printed["Cadell"], printed["Or"], printed["Bo"]), (7, 5, 4))

    def test_a_reprint_has_what_changed_in_any_part_or_list(self):
        for command in (("init", "-q"), ("add", "."), ("commit", "-qm", "first")):
            tool("git", "-C", self.folder, "-c", "user.name=A", "-c", "user.email=a@example.org",
                 *command)
        said = self.deckwright("render", "game.yaml", "-o", "a.pdf", "--changed-since", "HEAD")
        self.assertIn("no card has changed", said.stderr)
        self.edit("heroes.yaml", "Ada", "Eda")
        self.edit("game.yaml", "pup: 7, bolt: 2", "pup: 7, bolt: 1, scribe: 1")
        self.edit("game.yaml", "{bolt: 1, scribe: 2}", "{bolt: 2, scribe: 2}")
        self.edit("coins.yaml", "round", "hex")
        self.part(5, "dice", "", "{name: Six}")
        self.edit("game.yaml", "coins.yaml", "coins.yaml, dice: dice.yaml")
        since = ("--changed-since", "HEAD")
        self.assertEqual(self.printed(*since), {"Eda": 1, "Scribe": 1, "Gold": 5, "Six": 1})
        self.assertEqual(self.printed(*since, "--faction", "tide"), {"Bolt": 1})
        self.assertEqual(self.printed(*since, "--part", "heroes,spells"), {"Eda": 1})


class Created(BoxTest):
    def setUp(self):
        super().setUp()
        self.edit("spells.yaml", "cost: 0, count: 2", "cost: 0, count: 0")
        self.edit("game.yaml", "{play: shuffle(pile)}", """{play: 'create("wisp", pile)'}""")

    def said(self, *flags):
        return self.deckwright("render", "game.yaml", "-o", "out.pdf", *flags).stderr

    def test_a_note_names_what_is_not_printed_and_its_cure_prints_it(self):
        for flags in ((), ("--faction", "rush"), ("--part", "spells")):
            self.assertIn("the rules create `wisp`, which is not printed", self.said(*flags))
        cure = shlex.split(re.search(r"give `(.*)`", self.said())[1])
        self.assertEqual(self.printed(*cure), {"Wisp": 4})

    def test_no_note_for_what_is_printed_or_was_not_asked_for(self):
        for flags in (("--part", "coins,heroes"), ("--only", "cost == 1"),
                      ("--part", "spells", "--set", "wisp.count=1")):
            self.assertNotIn("unprinted-card", self.said(*flags))
        self.edit("game.yaml", "scribe: 2}", "scribe: 2, wisp: 1}")
        self.assertNotIn("unprinted-card", self.said())
        self.assertIn("unprinted-card", self.said("--faction", "rush"))

    def test_an_id_that_is_worked_out_may_be_any_card_that_the_box_lacks(self):
        self.edit("game.yaml", 'create("wisp"', "create(pile[0].id")
        self.assertIn("may create `wisp`, which", self.said("--faction", "rush"))

    def test_rules_with_errors_do_not_stop_the_printing(self):
        self.edit("game.yaml", '"wisp", pile', '"wisp", nowhere')
        self.assertEqual(self.printed(), WHOLE)

    def test_the_rulebook_describes_it(self):
        self.assertIn("| Wisp | 0 | 0 |", self.deckwright("rulebook", "game.yaml").stdout)


class Exports(BoxTest):
    def test_it_says_where_backs_are_not_as_one_may_think(self):
        for flags, words in (("--as cards", "`weather` has no backs, so the pages do not all"),
                             ("--backs short", "`weather` has no `back`, so --backs gives it"),
                             ("--as cards --backs fold", "only sheets are folded"),
                             ("--backs fold --back-offset 1,0", "--back-offset has no effect"),
                             ("--back-offset 0,-6", "backs may run off the paper"),
                             ("--back-offset 1,0", ""), ("--as cards --part weather", "")):
            said = self.deckwright("render", "game.yaml", "-o", "o.pdf", *flags.split()).stderr
            self.assertIn(words, said)
            self.assertEqual("deckwright:" in said, bool(words), said)

    def test_it_says_once_that_only_sheets_are_folded(self):
        for kind, name in (("tts", "table"), ("pcio", "o.pcio"), ("tuckbox", "o.pdf")):
            said = self.deckwright("render", "game.yaml", "--as", kind, "--backs", "fold",
                                   "--part", "weather", "-o", name).stderr
            self.assertEqual(said.count("no effect"), 1, said)

    def test_every_page_has_the_boxes_of_its_own_card(self):
        pdf = self.pdf("game.yaml", "--as", "cards")
        trims = Counter(tuple(round((page["/TrimBox"][i + 2] - page["/TrimBox"][i]) * MM, 2)
                              for i in (0, 1)) for page in pdf_pages(pdf))
        self.assertEqual(trims, dict(zip(SIZES.values(), (10, 24, 3, 10))))
        self.assertNear(Page(pdf, 11).fills[2, 1, 1][0], (3, 3, 66.5, 91.9), 0.02)
        self.assertNear(Page(pdf, 47).fills[4, 2, 2][0], (3, 3, 28, 28), 0.02)

    def test_pictures_are_listed_once_with_their_part_and_all_their_copies(self):
        for form in ("png", "svg"):
            self.deckwright("render", "game.yaml", "--as", form, "-o", form)
            with open(self.folder / form / "quantities.csv", encoding="utf-8") as table:
                rows = list(csv.DictReader(table))
            self.assertEqual({row["front"]: int(row["count"]) for row in rows},
                             {f"{name.lower()}-front.{form}": n for name, n in WHOLE.items()})
            self.assertEqual({row["part"]: (float(row["width"]), float(row["height"]))
                              for row in rows}, SIZES)
            named = {row[side] for row in rows for side in ("front", "back")} - {""}
            self.assertEqual(len(named), 13)
            self.assertEqual({path.name for path in (self.folder / form).glob("*." + form)}, named)

    def test_ids_that_make_one_file_name_stay_apart(self):
        self.edit("coins.yaml", "name: Gold", "id: 'rain!', name: Gold")
        self.edit("game.yaml", ", gold: {name: Or}", "")
        faces = self.faces("game.yaml")
        self.assertEqual(faces["rain-front"].at(5, 5), (3, 1, 1))
        self.assertEqual(faces["rain-8-front"].at(12, 3), (4, 1, 1))

    def test_a_report_shows_the_cards_of_every_deck(self):
        self.write("plain.yaml", "deck: {heroes: heroes.yaml, weather: weather.yaml}\nplayers: 2\n"
                                 "zones: {pile: {}, hand: {per: player}}\n"
                                 "score: {n: len(me.hand)}\n"
                                 "rules: {play: 'move(pile[0], players[0].hand)'}")
        self.deckwright("balance", "plain.yaml", "--format", "html", "-o", "report.html")
        page = (self.folder / "report.html").read_text()
        self.assertEqual(len({part.split('"')[0] for part in page.split("data:image/png")[1:]}), 3)


class Checks(BoxTest):
    def test_every_part_is_checked_and_so_is_a_card_that_only_a_list_prints(self):
        self.edit("coins.yaml", "name: Gold", "id: gold, name: Goooooooooooooooold")
        self.edit("spells.yaml", "name: Bolt", "id: bolt, name: B" + "o" * 60 + "lt")
        found = self.json("check", "game.yaml")["diagnostics"]
        self.assertEqual(sorted(each["file"] for each in found if each["code"] == "text-overflow"),
                         ["coins.yaml", "spells.yaml"])

    def test_a_fault_in_one_part_stops_the_box_but_no_other_part(self):
        self.edit("coins.yaml", "front:", "front:\n  - {image: gone.png}")
        for product in ("sheets", "cards", "png", "tts"):
            result = self.deckwright("render", "game.yaml", "--as", product, "-o", "no", status=1)
            self.assertIn("missing-image", result.stderr)
            self.assertFalse(list(self.folder.glob("no/*")) or (self.folder / "no").is_file())
        self.assertEqual(self.printed("--part", "weather"), {"Rain": 3})

    def test_a_back_may_read_its_deck_and_the_automatic_front_leaves_it_out(self):
        self.write("weather.yaml", "cards: [{name: Rain}]\nback: [{text: 'of {deck}', box: safe}]")
        self.assertEqual(self.card_text("game.yaml", "--part", "weather"), "Rain Rain of weather")


class Rulebook(BoxTest):
    def test_components_lists_and_a_table_for_each_deck(self):
        self.edit("coins.yaml", "count: 5}", "count: 5}, {name: Tin, worth: 1}")
        text = self.deckwright("rulebook", "game.yaml").stdout.replace("\xa0", " ")
        for words in ("2 players · 20 cards", "## Components\n\n- **The heroes:** 5 cards\n"
                      "- **The spells:** 12 cards\n- **The weather:** 3 cards\n"
                      "- **The coins:** 6 (Gold × 5, Tin × 1)\n",
                      "## Faction: Rush\n\nQuick and hot.\n\n**9 cards:** 7 × Pup, 2 × Bolt\n",
                      "## Card list: The heroes\n\n| Card | Life | Copies |", "| Bolt | 2 | 3 |"):
            self.assertIn(words, text)
        self.assertIn("The coins: 6", pdf_text(self.rulebook("game.yaml")))

    def test_a_deck_of_round_markers_is_not_called_cards(self):
        self.part(3, "weather", "size: 40mm\nshape: round", "{name: Rain, count: 3}")
        self.assertIn("- **The weather:** 3\n", self.deckwright("rulebook", "game.yaml").stdout)

    def rulebook(self, *arguments):
        self.deckwright("rulebook", *arguments, "-o", "rules.pdf")
        return self.folder / "rules.pdf"

    def test_in_translation(self):
        text = self.deckwright("rulebook", "game.yaml", "--lang", "ca").stdout.replace("\xa0", " ")
        for words in ("## Facció: Embat\n\nDe pressa.", "7 × Cadell", "**Monedes:** 5"):
            self.assertIn(words, text)

    def test_a_house_rule_tells_what_to_add_and_which_lists_differ(self):
        self.part(5, "dice", "", "{name: Six}")
        self.write("rule.yaml", "extends: game.yaml\nabout: More.\npieces: {dice: dice.yaml}\n"
                                "factions: {tide: {cards: {scribe: 3}, into: hand}}")
        text = self.deckwright("rulebook", "rule.yaml").stdout.replace("\xa0", " ")
        self.assertEqual([line for line in text.splitlines() if line.startswith("## ")],
                         ["## Cards to take out: The spells", "## Cards to add: The spells",
                          "## Pieces to add: The dice", "## Faction: Tide"])
        for words in ("| Bolt | 2 | 1 |", "| Scribe | 3 | 1 |", "3 × Scribe"):
            self.assertIn(words, text)

    def test_reference_cards_have_the_size_of_the_largest_deck(self):
        page = pdf_pages(self.rulebook("game.yaml", "--as", "card"))[0]
        self.assertNear([side * MM for side in page["/MediaBox"][2:]], SIZES["spells"], 0.4)
