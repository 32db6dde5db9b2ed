"""`sim --shard` and `deckwright merge`."""

import json
import os
import re
import shutil
import subprocess
import unittest

from harness import PROGRAM, ROOT
from toys import OUCH, ToyTest


class Merge(ToyTest):
    def shards(self, count, *arguments, prefix="part"):
        names = [f"{prefix}{index}.json" for index in range(1, count + 1)]
        for index, name in enumerate(names, 1):
            self.write(name, self.deckwright("sim", *arguments, "--shard",
                                             f"{index}/{count}").stdout.encode())
        return names

    def refused(self, *files):
        result = self.deckwright("merge", *files, status=1)
        self.assertEqual(result.stdout, "")
        self.assertIn("[bad-shard]", result.stderr)
        return result.stderr

    def test_every_form_is_exactly_the_single_runs(self):
        run = [self.sometimes("dither()"), "--players", "2..3", "--games", 1001, "--detail", 500,
               "--max-moves", 40, "--seed", 9, "--set", "head_start=1"]
        files = self.shards(3, *run)
        for form in ("text", "json", "csv", "markdown", "html"):
            flags = ["--format", form] + (["--skill-games", 20] if form == "html" else [])
            self.assertEqual(self.deckwright("merge", *reversed(files), *flags).stdout,
                             self.deckwright("sim", *run, *flags).stdout)

    def test_rotating_bots_negative_scores_and_more_shards_than_games(self):
        rule = self.house_rule("score: {debt: -900000000000}")
        run = [rule, "--players", 2, "--games", 5, "--bots", "greedy,random", "--rotate"]
        self.assertEqual(self.json("merge", *self.shards(7, *run)), self.json("sim", *run))

    def test_the_variant_is_needed_only_for_skill(self):
        files = self.shards(2, "keep.yaml", "--games", 100)
        (self.folder / "keep.yaml").rename(self.folder / "moved.yaml")
        self.assertEqual(self.json("merge", *files)["games"], 100)
        self.assertIn("no skill ladder",
                      self.deckwright("merge", *files, "--report", "page.html").stderr)
        self.deckwright("merge", *files, "--skill", status=1)
        self.assertIn("skill", self.json("merge", *files, "--skill-games", 4, "--variant",
                                         "moved.yaml"))

    def test_missing_and_repeated_shards(self):
        first, second, third = self.shards(3, "keep.yaml", "--games", 30)
        self.assertIn("2/3 is missing", self.refused(first, third))
        self.assertIn("1/3 is repeated", self.refused(first, second, third, first))

    def test_shards_of_another_run(self):
        base = ["keep.yaml", "--games", 30]
        first, _ = self.shards(2, *base)
        for flag, value in (("--seed", 2), ("--games", 31), ("--players", 2), ("--bots", "greedy"),
                            ("--set", "keeps=1"), ("--max-moves", 99), ("--detail", 1)):
            _, other = self.shards(2, *base, flag, value, prefix="other")
            self.assertIn(f"differ in their {flag}", self.refused(first, other))
        self.assertIn("number of shards", self.refused(first, self.shards(3, *base, prefix="x")[1]))
        for name, old, new in (("keep.yaml", "hand, 3", "hand, 2"),
                               ("deck.yaml", "1..12", "2..13")):
            text = (self.folder / name).read_text()
            self.write(name, text.replace(old, new))
            self.assertIn("rules or cards",
                          self.refused(first, self.shards(2, *base, prefix="other")[1]))
            self.write(name, text)

    def test_shards_of_a_box_in_which_another_decks_backs_tell(self):
        game = self.write("box.yaml", "deck: {a: a.yaml, b: b.yaml}\nplayers: 2\n"
                                      "zones: {pile: {see: none}}\nrules: {play: shuffle(pile)}\n")
        files = []
        for index, telling in enumerate("ab", 1):
            for deck in "ab":
                self.write(f"{deck}.yaml", f'cards: [{{id: "{deck}{{n}}", each: {{n: 1..2}}}}]\n'
                                           + "back_shows: [n]\n" * (deck == telling))
            files.append(self.write(f"part{index}.json", self.deckwright(
                "sim", game, "--games", 10, "--shard", f"{index}/2", "--format", "json").stdout))
        self.assertIn("rules or cards", self.refused(*files))

    def test_damaged_and_foreign_files(self):
        first, second = self.shards(2, "keep.yaml", "--games", 30)
        text = (self.folder / second).read_text()
        for damaged, words in (
                (text[:len(text) // 2], "damaged"), ("", "damaged"), ("[]", "holds no shard"),
                (text.replace('"totals": "f', '"totals": "e'), "damaged"),
                (text.replace('"index": 2', '"index": 7'), "damaged"),
                (text.replace('"unfinished": 0', '"unfinished": 1'), "damaged"),
                (text.replace('"format": 1', '"format": 99'), "format 99"),
                (json.dumps(self.json("sim", "keep.yaml", "--games", 30)), "holds no shard")):
            self.assertNotEqual(damaged, text)
            self.write(second, damaged.encode())
            self.assertIn(words, self.refused(first, second))

    def test_a_shard_saved_by_windows(self):
        files = self.shards(2, "keep.yaml", "--games", 30)
        text = (self.folder / files[1]).read_text()
        self.write(files[1], text.replace("\n", "\r\n").encode("utf-16"))
        self.assertEqual(self.json("merge", *files)["games"], 30)

    @unittest.skipUnless(shutil.which("parallel"), "needs GNU parallel")
    def test_the_manuals_recipe_for_gnu_parallel(self):
        manual = (ROOT / "docs" / "clusters.md").read_text()
        recipe = re.search(r"## GNU parallel.*?```sh\n(.*?)```", manual, re.S).group(1)
        recipe = recipe.replace("1000000", "3000").replace(" ouch ", f" {OUCH} ")
        result = subprocess.run(
            ["sh", "-ec", recipe], cwd=self.folder, capture_output=True, text=True, check=True,
            stdin=subprocess.DEVNULL,
            env={**os.environ, "HOME": str(self.folder),
                 "PATH": f"{PROGRAM.parent}:{os.environ['PATH']}"})
        self.assertEqual(result.stdout,
                         self.deckwright("sim", OUCH, "--players", 4, "--games", 3000).stdout)
