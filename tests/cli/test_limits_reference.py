"""Each number in the tables of docs/limits.md is the constant that the source enforces."""

import functools
import re
import unittest
from collections import defaultdict

from harness import ROOT

PAGE = (ROOT / "docs" / "limits.md").read_text()

# From the first words of each row to its numbers. `file.NAME` tells namesakes apart.
ROWS = {
    "the size of one file": "MAX_FILE_BYTES / MEGABYTE",
    "all YAML files of a project": "MAX_YAML_BYTES / MEGABYTE",
    "values in those files": "MAX_YAML_VALUES",
    "lists and maps within": "MAX_YAML_DEPTH",
    "all tables of a project": "MAX_TABLE_BYTES / MEGABYTE",
    "tables that the cards": "MAX_DECK_TABLES",
    "a key in a JSON": "json_grid.LONGEST_KEY",
    "entries under `sources`": "MAX_DECK_TABLES",
    "one address under `sources`": "LONGEST_ADDRESS",
    "all that one `pull`": "MAX_TABLE_BYTES / MEGABYTE",
    "changes that `pull` lists": "differences.MOST_LINES",
    "files of one variant": "MAX_VARIANT_FILES",
    "files that one deck": "MAX_INCLUDED_FILES",
    "options, zones, rules and other": "MAX_VARIANT_ENTRIES",
    "actions in a chain": "MAX_LIKE_DEPTH",
    "languages": "MAX_LANGUAGES",
    "cards, counting copies": "MAX_DECK_CARDS",
    "fields": "MAX_DECK_FIELDS",
    "look-up tables": "MAX_DECK_TABLES",
    "cells": "MAX_DECK_CELLS",
    "the text in all cells": "MAX_DECK_TEXT_BYTES / MEGABYTE",
    "values under one `one_of`": "MAX_FIELD_VALUES",
    "members of a set": "MAX_SET_MEMBERS",
    "items in one card's": "MAX_LIST_MEMBERS",
    "different formulas in the `{holes}`": "MAX_HOLE_FORMULAS",
    "steps of a formula": "MAX_FORMULA_STEPS",
    "steps of the formulas": "MAX_STEPS_IN_ALL",
    "cells that all `remove`": "MAX_CHANGE_WORK",
    "decks and pieces in a box": "MAX_BOX_PARTS",
    "factions": "MAX_FACTIONS",
    "cards in one faction's": "MAX_LISTED_CARDS",
    "lines in all factions'": "MAX_LIST_LINES",
    "brackets, blocks or loops": "MAX_RULE_NESTING",
    "operators or `elif`s in one chain": "MAX_RULE_HEIGHT",
    "rules in a chain": "MAX_CALL_DEPTH",
    "levels of formulas and calls": "MAX_TYPING_DEPTH",
    "values that one `later`": "type_later.MAX_OPERANDS",
    "variables in one rule": "MAX_LOCALS",
    "values in a tuple": "MAX_TUPLE_SIZE",
    "lists within lists": "MAX_LIST_NESTING",
    "words and signs, counting": "MAX_RULE_NODES",
    "steps to work out": "MAX_TYPING_WORK",
    "instructions that the rules": "MAX_INSTRUCTIONS",
    "variables in all, where": "MAX_REGISTERS",
    "players": "MAX_PLAYERS",
    "cards in play": "MAX_GAME_CARDS",
    "created cards in play": "MAX_CREATED_CARDS",
    "zones, counting each player's": "MAX_ZONES",
    "`columns` of a zone": "MAX_COLUMNS",
    "times that one rule": "MAX_RECURSION",
    "calls that `later` has": "MAX_WAITING_CALLS",
    "items in the `start`": "MIN_LIST_CAPACITY",
    "items in a stored": "MIN_LIST_CAPACITY",
    "parts that `split` gives": "MIN_LIST_CAPACITY",
    "one text that a function": "MAX_MADE_TEXT",
    "all texts that functions": "MAX_MADE_TEXTS",
    "moves on offer in one choice": "MAX_LISTED_MOVES",
    "values in the picks": "MAX_MOVE_WORDS",
    "parts of the score": "MAX_SCORE_PARTS",
    "measures": "MAX_MEASURES",
    "a score or a measure": "MAX_SCORE",
    "moves in a game": "DEFAULT_MAX_MOVES",
    "steps between two moves": "DEFAULT_MAX_STEPS",
    "games in one run": "plan.MAX_GAMES",
    "shards of one run": "MAX_SHARDS",
    "`--jobs`": "MAX_JOBS",
    "the N of `search:N`": "MAX_SEARCH_ITERATIONS",
    "the N of `expert:N`": "MAX_EFFORT / DEFAULT_EFFORT",
    "variants or values in one `compare`": "MAX_ARMS",
    "games in one entry": "MAX_EXPECT_GAMES",
    "moves in all entries": "MAX_EXPECT_WORK",
    "moves in one game": "MAX_EXPECT_GAME_WORK",
    "the effort of training": "MAX_EXPECT_EFFORT / DEFAULT_EFFORT",
    "things that one `tune`": "MAX_FACTORS",
    "`--tries` of `tune`": "MAX_TUNING_TRIES",
    "games in which `tune`": "cross_check.MOST_GAMES",
    "moves in all those": "WORK_FOR_AN_EFFORT * DEFAULT_EFFORT / 10",
    "trial games for each player": "MOST_GAMES_AT_DEFAULTS",
    "trial games for each value": "MOST_GAMES_AT_EXTREMES",
    "steps in all trial": "MAX_TRIAL_WORK",
    "steps in a variant's": "MAX_TEST_WORK",
    "translated cards, over all languages": "MAX_TRANSLATION_WORK / WORK_PER_CARD",
    "pictures that earn the print": "CREDITED_PICTURES",
    "errors, warnings and notes": "MAX_DIAGNOSTICS",
    "a person's name": "MAX_NAME_BYTES",
    "a note": "MAX_NOTE_BYTES",
    "notes in one game": "MAX_NOTES",
    "notes, names and ratings": "MOST_REMARKS",
    "games at one table": "MOST_SERVED_GAMES",
    "undos in one of those": "MOST_SERVED_UNDOS",
    "the record of one game": "MAX_RECORD_BYTES / MEGABYTE",
    "cards that are seen": "MOST_EVENTS",
    "moves on offer for which": "MOST_FORECASTS",
    "a card's width or height": "MIN_CARD_SIDE, MAX_CARD_SIDE",
    "the bleed or the safe": "MAX_BLEED",
    "the radius of a card's": "()",
    "the size of a font": "1, MAX_FONT_POINTS",
    "`--dpi`": "write_export.LEAST_DPI, write_export.MOST_DPI",
    "a layout's `dpi`": "layout.LEAST_DPI, layout.MOST_DPI",
    "a tuck box's `thickness`": "LEAST_THICKNESS, MOST_THICKNESS",
    "a tuck box's `depth`": "LEAST_DEPTH, MAX_CARD_SIDE",
    "a tuck box's `slack`": "MOST_SLACK",
    "elements on a face": "MAX_FACE_ELEMENTS",
    "groups within one another": "MAX_GROUP_DEPTH",
    "shadows and masks on": "MAX_FACE_EFFECTS",
    "corners of a line": "MAX_CORNERS",
    "steps of a path": "MAX_PATH_STEPS",
    "copies of a tiled": "MAX_PICTURE_TILES",
    "sheets for a face": "MAX_TILES",
    "pixels of a picture": "MAX_PICTURE_PIXELS",
    "pixels along one side": "MAX_PICTURE_SIDE",
    "colours in one `recolor`": "MAX_COLOUR_SWAPS",
    "all text on a face": "MAX_FACE_TEXT_BYTES",
    "text without a space": "MAX_WORD_BYTES",
    "accents on one letter": "MAX_STACKED_MARKS",
    "changes of alphabet or style": "MAX_TEXT_RUNS",
    "styles within one another": "MAX_OPEN_TAGS",
    "shapes that one text": "MAX_OBSTACLES",
    "named styles": "MAX_TEXT_STYLES",
    "keywords": "MAX_KEYWORDS",
    "the text of one keyword": "MAX_KEYWORD_TEXT_BYTES",
    "words that keywords look": "MAX_SEARCH_WORDS",
    "one such word": "MAX_SEARCH_WORD_BYTES",
    "patterns that keywords look": "MAX_PATTERNS",
    "one such pattern": "MAX_PATTERN_BYTES",
    "all files that it": "MAX_SVG_EMBEDDED_BYTES / MEGABYTE",
    "files in a chain": "MAX_SVG_DEPTH",
    "pixels of all pictures": "MAX_PICTURE_PIXELS",
    "elements, as written and as": "MAX_SVG_ELEMENTS",
    "elements within one another": "MAX_SVG_NESTING",
    "attributes of one element": "svg_document.MOST_ATTRIBUTES",
    "see-through, masked or filtered": "MAX_SVG_LAYERS",
    "steps of filters, where": "MAX_SVG_FILTER_STEPS",
    "octaves of noise in a filter": "MAX_SVG_OCTAVES",
    "the time to draw": "MAX_SVG_MILLISECONDS / 1000",
    "the memory for that": "MAX_SVG_MEGABYTES",
}


@functools.cache
def definitions():
    """The C text of every macro and enumerator, under `NAME` and under `file.NAME`."""
    found = defaultdict(list)
    for layer in ("core", "schema", "render", "tools"):
        for path in (ROOT / layer).rglob("*.[ch]"):
            code = re.sub(r"/\*.*?\*/", "", path.read_text(), flags=re.S)
            pairs = re.findall(r"^#define (\w+) (.*)", code, re.M)
            for members in re.findall(r"enum \{(.*?)\}", code, re.S):
                for place, member in enumerate(members.split(",")):
                    name, _, value = member.partition("=")
                    pairs.append((name.strip(), value if "=" in members else str(place)))
            for name, value in pairs:
                found[name].append(value)
                found[f"{path.stem}.{name}"].append(value)
    return found


def evaluate(expression):
    def constant(match):
        [text] = definitions()[match[0]]
        return f"({evaluate(text)})"

    plain = re.sub(r"U?INT64_C", "", expression).strip()
    return eval(re.sub(r"\b([a-z_]+\.)?[A-Z][A-Z_]+\b", constant, plain), {"__builtins__": {}})


def numbers(text):
    return [float(digits.replace(",", "")) for digits in re.findall(r"\d+(?:[,.]\d+)*", text)]


class Limits(unittest.TestCase):
    def test_every_row_has_the_numbers_of_the_source(self):
        rows = [row for row in re.findall(r"^\| (.*) \| (.*) \|$", PAGE, re.M)
                if row[0] not in ("what", "---")]
        self.assertEqual(len(rows), len(ROWS))
        for (what, limit), (opening, expression) in zip(rows, ROWS.items()):
            with self.subTest(what):
                self.assertTrue(what.startswith(opening), opening)
                enforced = evaluate(expression)
                self.assertEqual(numbers(limit),
                                 list(enforced) if isinstance(enforced, tuple) else [enforced])

    def test_so_has_the_prose(self):
        prose = " ".join(PAGE.split())
        for words, name in [("at most {:,.0f} players", "MAX_PLAYERS"),
                            ("and {:,.0f} cards.", "MAX_GAME_CARDS"),
                            ("at least {:,.0f} of their", "FEWEST_STUCK"),
                            ("their first {:,.0f} games", "SECOND_STAGE_GAMES"),
                            ("waste {:,.0f} steps", "MOST_WASTED_STEPS")]:
            self.assertIn(words.format(evaluate(name)), prose)
