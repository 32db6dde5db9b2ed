"""Runs `check` on every case in tests/cases, each as a test of its own."""

import json
import re
import subprocess
import unittest

from expectations import Case, case_paths
from harness import PROGRAM, ROOT, CommandTest


class Topic(unittest.TestCase):
    """Each folder of cases gets a subclass, so that topics can run side by side."""

    def run_case(self, path):
        case = Case(path)
        result = subprocess.run(
            [PROGRAM, "check", case.target, "--format", "json", *case.flags],
            capture_output=True, encoding="utf-8", timeout=900, check=False)
        self.assertRegex(result.stderr, r"\AChecked .*\n\Z")
        differences = case.differences(json.loads(result.stdout)["diagnostics"])
        if differences:
            self.fail("\n".join([str(path.relative_to(ROOT)), *differences]))
        self.assertEqual(result.returncode, case.exit_status())


def add_case(path):
    topic_name = re.sub(r"\W", "_", f"Cases_{path.parent.name}")
    topic = globals().setdefault(topic_name, type(topic_name, (Topic,), {}))
    name = re.sub(r"\W", "_", f"test_{path.name}")
    assert not hasattr(topic, name), f"two cases are called {name}"
    setattr(topic, name, lambda self: self.run_case(path))


for case_path in case_paths(ROOT / "tests" / "cases"):
    add_case(case_path)


class Runner(CommandTest):
    """The runner itself must notice every way in which a case can be wrong."""

    DECK = "deck: Potions\ncards: [{name: Fizz}]\nsise: poker\n"

    def differences(self, comments):
        path = self.write("case.yaml", self.DECK + comments)
        return Case(path).differences(self.json("check", path, status=1)["diagnostics"])

    def test_a_right_expectation_is_met(self):
        self.assertEqual(self.differences("#< error unknown-key: sise\n# fix: size: poker\n"), [])

    def test_a_wrong_expectation_is_not(self):
        for comments in ["", "#^ error unknown-key", "#< warning unknown-key", "#< error bad-value",
                         "#< error unknown-key: other words", "# 2:1 error unknown-key",
                         "# other.yaml:3:1 error unknown-key",
                         "#< error unknown-key\n# help: other words",
                         "#< error unknown-key\n# fix: size: tarot",
                         "#< error unknown-key\n# note: 1:1 none",
                         "#< error unknown-key\n#< error unknown-key"]:
            with self.subTest(comments):
                self.assertTrue(self.differences(comments))
