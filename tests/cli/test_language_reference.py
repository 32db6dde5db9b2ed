"""The manual's page on the rules language is complete, and its examples are true."""

import re
import textwrap

from harness import ROOT, CommandTest

PAGE = (ROOT / "docs" / "language.md").read_text()


def blocks(language):
    return re.findall(rf"^```{language}\n(.*?)^```", PAGE, re.S | re.M)


class LanguageReference(CommandTest):
    def test_every_example_passes(self):
        deck, variant = blocks("yaml")
        examples = blocks("python")
        tests = "".join(f"  example {number}:\n    do: |\n{textwrap.indent(code, ' ' * 6)}"
                        for number, code in enumerate(examples))
        self.write("deck.yaml", deck)
        self.write("game.yaml", f"{variant}tests:\n{tests}")
        found = self.json("check", "game.yaml")["diagnostics"]
        self.assertGreater(len(examples), 8)
        self.assertEqual([d["message"] for d in found if d["severity"] != "note"], [])

    def test_every_built_in_is_in_a_table(self):
        table = (ROOT / "core" / "lang" / "syntax" / "builtins.def").read_text()
        names = re.findall(r'^BUILTIN\(\w+, "(\w+)"', table, re.M)
        rows = [line.split(" | ")[0] for line in PAGE.splitlines() if line.startswith("| `")]
        self.assertGreater(len(names), 30)
        self.assertEqual([n for n in names if not any(f"`{n}(" in row for row in rows)], [])
