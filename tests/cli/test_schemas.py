"""The JSON Schemas, under a real validator: they pass what the loader takes, and flag its slips."""

import json
import unittest

import jsonschema
import yaml

from harness import ROOT, CommandTest

SCHEMAS = {kind: json.loads((ROOT / "schema" / f"{kind}.schema.json").read_text())
           for kind in ["deck", "variant"]}
VALIDATORS = {kind: jsonschema.Draft7Validator(schema) for kind, schema in SCHEMAS.items()}

DECK = "cards: [{name: Fizz}]\n"
GAME = "variant: V\ndeck: deck.yaml\nplayers: 2\nzones: {pile: {}}\nrules: {play: shuffle(pile)}\n"
HOUSE_RULE = "extends: game.yaml\n"

SLIPS = [
    ("deck", "deck: No cards"),
    *[("deck", DECK + slip) for slip in [
        "styles: {loud: {colr: red}}", "keywords: {Wood: {icn: a.svg}}", "keywords: [Wood]",
        "tuckbox: {dept: 20}", "tuckbox: {top: [{box: all}]}", "sources: [cards.csv]",
        "sise: poker", "include: {a: b}", "include: [[a]]",
        "fields: [cost]", "fields: {cost: numbr}", "fields: {cost: {optinal: true}}",
        "fields: {cost: {range: 1-3}}", "tables: {ink: [red]}", "translations: {ca: {lables: {}}}",
        "front: poker", "front: [{rect: card, fil: red}]", "front: [{box: card}]",
        "front: [{text: a, align: middle}]", "front: [{group: [{rect: card, font: Serif}]}]"]],
    ("deck", "cards: [{count: -1}]"),
    ("deck", "cards: [{each: [a]}]"),
    ("variant", GAME.replace("players: 2\n", "")),
    *[("variant", HOUSE_RULE + slip) for slip in [
        "players: 11", "players: 2-4", "teams: 1", "winner: most", "zones: [hand]",
        "zones: {hand: {see: nobody}}", "zones: {hand: {per: card}}", "zones: {hand: {stack: 2}}",
        "state: {a: {reset: [1]}}", "state: {bid: {per: team}}", "options: {a: {defualt: 1}}",
        "rules: {play: {a: b}}", "choices: {turn: {go: {then: pass}}}", "score: {a: {at_start: 1}}",
        "tests: {a: {players: 2}}", "expect: {a: {games: 0}}", "expect: {a: {gap: 0%..1%}}",
        "cards: {drop: true}", "cards: {change: [{where: true}]}", "rulebook: {A: {txet: b}}",
        "deck: [deck.yaml]", "deck: {a: {cards: b}}", "pieces: deck.yaml", "factions: {a: a.txt}",
        "factions: {a: {cards: {fizz: -1}, into: pile}}", "faction_rules: {a: {b: c}}"]],
]


def as_json(value):
    """As an editor sees YAML: every key is text."""
    if isinstance(value, dict):
        return {str(key): as_json(item) for key, item in value.items()}
    return [as_json(item) for item in value] if isinstance(value, list) else value


def faults(kind, text):
    return [error.message for error in VALIDATORS[kind].iter_errors(as_json(yaml.safe_load(text)))]


def properties(schema):
    if isinstance(schema, dict):
        yield from schema.get("properties", {}).items()
    if isinstance(schema, (dict, list)):
        for part in schema.values() if isinstance(schema, dict) else schema:
            yield from properties(part)


class Schemas(CommandTest):
    def test_the_files_are_what_the_key_tables_give(self):
        for kind, schema in SCHEMAS.items():
            jsonschema.Draft7Validator.check_schema(schema)
            self.assertTrue(json.loads(self.deckwright("schema", kind).stdout) == schema,
                            f"run: deckwright schema {kind} > schema/{kind}.schema.json")

    def test_another_kind_is_a_wrong_call(self):
        self.assertIn("`variant`", self.deckwright("schema", "table", status=2).stderr)

    def test_every_key_is_described(self):
        for schema in SCHEMAS.values():
            keys = list(properties(schema))
            self.assertGreater(len(keys), 50)
            self.assertEqual([name for name, key in keys if not key.get("description")], [])

    def test_every_shipped_deck_and_variant_is_valid(self):
        paths = [path for folder in ["decks", "variants", "tests/examples"]
                 for path in (ROOT / folder).rglob("*.yaml")]
        checked = 0
        for path in paths:
            loaded = yaml.safe_load(path.read_text())
            if "texts" in loaded or "labels" in loaded or len(path.suffixes) > 1:
                continue  # a translation
            kind = "variant" if "variant" in loaded else "deck"
            self.assertEqual(faults(kind, path.read_text()), [], path)
            checked += 1
        self.assertGreater(checked, 30)

    def test_every_clean_case_is_valid(self):
        paths = [path for topic in ["yaml", "decks", "variants", "house-rules", "box"]
                 for path in (ROOT / "tests" / "cases" / topic).glob("*.yaml")
                 if " error " not in path.read_text()]
        self.assertGreater(len(paths), 20)
        for path in paths:
            text = path.read_text()
            kind = "variant" if "extends:" in text or "zones:" in text else "deck"
            self.assertEqual(faults(kind, text), [], path)

    def test_the_schema_and_the_loader_refuse_the_same_slips(self):
        self.write("deck.yaml", DECK)
        self.write("game.yaml", GAME)
        self.deckwright("check", self.write("sound.yaml", HOUSE_RULE + "players: 3"))
        for kind, text in SLIPS:
            with self.subTest(text):
                self.assertTrue(faults(kind, text))
                self.deckwright("check", self.write("slip.yaml", text), status=1)


if __name__ == "__main__":
    unittest.main()
