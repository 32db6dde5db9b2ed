"""`deckwright compare`."""

from toys import OUCH, ToyTest, kinds


class Compare(ToyTest):
    def figures(self, *arguments):
        report = self.json("compare", *arguments, "--players", 2, "--games", 2000)
        return report["runs"][0]["figures"]

    @staticmethod
    def real(figures):
        return {key for key, shifts in figures.items() if shifts[1]["real"]}

    def test_a_variant_does_not_differ_from_itself(self):
        report = self.json("compare", OUCH, OUCH, "--games", 500)
        self.assertEqual(kinds(report), ["no-change"])
        self.assertEqual({shifts[1]["change"] for shifts in report["runs"][0]["figures"].values()},
                         {0})

    def test_the_same_deals_show_a_change_that_separate_runs_would_hide(self):
        figures = self.figures("keep.yaml", "--set", "head_start=1")
        before, after = figures["score.1"]
        self.assertEqual(after["change_ci"], [1, 1])
        self.assertGreater(before["ci"][1] - before["ci"][0], 0.3)
        self.assertLessEqual({"win_rate.1", "win_rate.2", "score.1", "parts.bonus"},
                             self.real(figures))
        self.assertFalse({"moves", "score.2", "measures.twelve_kept"} & self.real(figures))

    def test_other_luck_is_no_real_change(self):
        rule = self.house_rule("rules:\n  play: |\n    shuffle(pile)\n    inherited()")
        figures = self.figures("keep.yaml", rule)
        self.assertNotEqual(figures["score.1"][1]["change"], 0)
        self.assertEqual(self.real(figures), set())

    def test_each_side_has_an_expert_trained_for_its_own_rules(self):
        flags = ("--players", 2, "--games", 200, "--bots", "expert:0.003")
        report = self.json("compare", "keep.yaml", "--set", "keeps=1,3", *flags)
        for keeps, shift in zip((1, 3), report["runs"][0]["figures"]["score.1"]):
            alone = self.json("sim", "keep.yaml", "--set", f"keeps={keeps}", *flags)
            self.assertEqual(shift["mean"], alone["seats"][0]["score"]["mean"])

    def test_values_agree_with_sim(self):
        figures = self.figures("keep.yaml", "--set", "keeps=1,2,3", "--set", "head_start=2")
        self.assertEqual([shift["mean"] for shift in figures["moves"]], [2, 4, 6])
        alone = self.json("sim", "keep.yaml", "--players", 2, "--games", 2000, "--set", "keeps=3",
                          "--set", "head_start=2")
        self.assertEqual(figures["win_rate.1"][2]["mean"], alone["seats"][0]["win_rate"])

    def test_a_measure_that_only_one_has(self):
        figures = self.figures("keep.yaml", self.house_rule("measures: {left: len(pile)}"))
        self.assertEqual([shift["mean"] for shift in figures["measures.left"]], [None, 8])

    def test_unfinished_games_and_errors(self):
        figures = self.figures("keep.yaml", self.sometimes("dither()"), "--max-moves", 20)
        self.assertEqual(self.real(figures), {"unfinished"})
        result = self.deckwright("compare", "keep.yaml", self.sometimes("assert false"), status=1)
        self.assertIn("deckwright replay rule.yaml --game", result.stderr)

    def test_every_form_on_any_number_of_threads(self):
        for form in ("text", "json", "csv", "markdown", "html"):
            one, five = (self.deckwright("compare", "keep.yaml", "--set", "keeps=1", "--set",
                                         "keeps=3", "--players", "all", "--games", 300, "--format",
                                         form, "--jobs", jobs).stdout for jobs in (1, 5))
            self.assertEqual(one, five)
            self.assertIn("keeps=3 really changes two-player games: moves from 2.00 to 6.00", one)

    def test_wrong_calls(self):
        self.write("three.yaml", "variant: Three\nextends: keep.yaml\nplayers: 3\n")
        for arguments in (["keep.yaml"], ["keep.yaml", "--set", "keeps=1,9"],
                          ["keep.yaml", "--set", "keeps"], ["keep.yaml", OUCH, "--set", "keeps=1"],
                          ["three.yaml", self.house_rule("players: 2")],
                          ["keep.yaml", "--set", "head_start=" + ",".join(map(str, range(17)))]):
            with self.subTest(arguments):
                self.deckwright("compare", *arguments, status=2)
