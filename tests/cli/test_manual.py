"""Follows docs/tutorial.md to the letter.

A block whose fence names a file (```yaml deck.yaml) is that file, or with `+` is added to its end.
In a `console` block each command is run, and must print the lines shown under it and succeed,
unless one of those is an error.
"""

import re
import shlex
import subprocess

from harness import ROOT, CommandTest


def squeezed(text):
    return " ".join(text.split())


class Tutorial(CommandTest):
    def run_commands(self, block):
        for command, shown in re.findall(r"^\$ deckwright (.*)\n((?:[^$].*\n|\n)*)", block, re.M):
            result = self.deckwright(*shlex.split(command), status=int("error[" in shown))
            for line in shown.replace("…", "\n").splitlines():
                self.assertIn(squeezed(line), squeezed(result.stdout + result.stderr), command)

    def test_it_leads_from_nothing_to_print(self):
        page = (ROOT / "docs/tutorial.md").read_text()
        for kind, adds, name, block in re.findall(r"^```(\w+) ?(\+?)(\S*)\n(.*?)^```$", page,
                                                  re.M | re.S):
            if name:
                with open(self.folder / name, "a" if adds else "w") as file:
                    file.write(block)
            elif kind == "console":
                self.run_commands(block)
        for name, words in ("cards.pdf", "Black Pearl"), ("rules.pdf", "4 dives"), (
                "net.pdf", "first shark"):
            text = subprocess.check_output(["pdftotext", self.folder / name, "-"], text=True)
            self.assertIn(words, squeezed(text))
