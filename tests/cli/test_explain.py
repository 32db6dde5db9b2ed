"""`explain`, and the tables of codes behind it."""

import re

from expectations import Case, case_paths
from harness import ROOT, CommandTest

LAYERS = ("core", "schema", "render", "tools")
CODES = [code for layer in LAYERS for table in sorted((ROOT / layer).rglob("codes.def"))
         for code in re.findall(r'^CODE\(\s*(\w+),\s*"([^"]+)"', table.read_text(), re.M)]
NAMES = [name for _, name in CODES]

# It passes on a failure inside Cairo or libqpdf, and no input is known that causes one.
UNTESTED = ["print-failed"]


class Explain(CommandTest):
    def test_the_list_has_every_code_once(self):
        listed = re.findall(r"^  (\S+)", self.deckwright("explain").stdout, re.M)
        self.assertEqual(sorted(listed), sorted(set(NAMES)))
        self.assertEqual(len(NAMES), len(set(NAMES)))

    def test_every_code_is_explained(self):
        for name in NAMES:
            with self.subTest(name):
                self.assertRegex(name, r"^[a-z0-9]+(-[a-z0-9]+)*$")
                self.assertRegex(self.deckwright("explain", name).stdout,
                                 rf"^(error|warning|note)\[{name}\]: .{{10,}}\n\n.{{30,}}")

    def test_a_code_may_be_pasted_with_its_brackets(self):
        self.assertEqual(self.deckwright("explain", "warning[hidden-leak]:").stdout,
                         self.deckwright("explain", "hidden-leak").stdout)

    def test_a_misspelt_code(self):
        self.assertIn("`hidden-leak`?", self.deckwright("explain", "hiden-leak", status=2).stderr)

    def test_every_code_is_expected_by_a_case_or_named_by_a_test(self):
        tests = ROOT / "tests"
        expected = {expectation.code for path in case_paths(tests / "cases")
                    for expectation in Case(path).expectations}
        sources = [*tests.glob("cli/test_*.py"), *tests.glob("unit/*.c")]
        text = "".join(path.read_text() for path in sources if path.name != "test_explain.py")
        named = set(re.findall(r'(?<=["\[])[a-z0-9-]+(?=["\]])|\bcode_\w+', text))
        self.assertEqual([name for symbol, name in CODES
                          if not {name, f"code_{symbol}"} & (expected | named)], UNTESTED)
