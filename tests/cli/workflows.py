"""Runs the steps of the GitHub action as a runner would, on a small game."""

import os
import re
import subprocess

import yaml
from harness import PROGRAM, ROOT, CommandTest
from test_check import DECK, GAME

ACTION = yaml.safe_load((ROOT / "action.yml").read_text())


class WorkflowTest(CommandTest):
    def setUp(self):
        super().setUp()
        self.write("my game/deck.yaml", DECK)
        self.write("my game/game.yaml", GAME)
        self.added_paths = self.cache / "paths"
        self.added_paths.touch()
        self.variables = {}

    def shell(self, script, status, **variables):
        paths = [*self.added_paths.read_text().splitlines(), PROGRAM.parent, os.environ["PATH"]]
        environment = {**os.environ, "PATH": ":".join(map(str, paths)), "RUNNER_TEMP": self.cache,
                       "GITHUB_PATH": self.added_paths, **self.variables, **variables}
        result = subprocess.run(["bash", "-eo", "pipefail", "-c", script], cwd=self.folder,
                                env=environment, capture_output=True, text=True, check=False)
        self.assertEqual(result.returncode, status, result.stdout + result.stderr)
        return result.stdout

    def step(self, number, status, inputs):
        values = {name: about["default"] for name, about in ACTION["inputs"].items()} | inputs
        step = ACTION["runs"]["steps"][number]
        return self.shell(step["run"], status, **{
            variable: values[re.fullmatch(r"\$\{\{ inputs\.(\S+) }}", text)[1]]
            for variable, text in step["env"].items()})

    def install(self, status, inputs):
        return self.step(0, status, inputs)

    def action(self, status, inputs):
        self.install(0, inputs)
        return self.step(1, status, inputs)
