"""Whatever the table's page says of its own, it can say in Catalan and Spanish too."""

import re
import unittest

from harness import ROOT

TEXT = r'"(?:[^"\\\n]|\\.)*"'
SCRIPTS = "\n".join(path.read_text() for path in sorted(ROOT.glob("tools/resources/table/*.js")))
SAID = {text.strip('"') for text in re.findall(rf"\bsay\(\s*({TEXT})", SCRIPTS)}
PHRASES = [[text.strip('"') for text in texts] for texts in re.findall(
    rf"^\s*({TEXT}|\w+):\s*\[\s*({TEXT}),\s*({TEXT}),?\s*\]", SCRIPTS, re.M)]


class Phrases(unittest.TestCase):
    def test_each_is_translated(self):
        self.assertIn("New game", SAID)
        self.assertEqual(SAID - {english for english, _, _ in PHRASES}, set())

    def test_translations_keep_the_holes(self):
        for phrase in PHRASES:
            self.assertEqual(len({text.count("{}") for text in phrase}), 1, phrase)

    def test_none_is_translated_in_two_ways(self):
        first = {}
        for english, *translations in PHRASES:
            self.assertEqual(first.setdefault(english, translations), translations, english)
