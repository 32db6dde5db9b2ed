"""Calls that are allowed, but will hardly give what was meant."""

from toys import ToyTest


class Surprises(ToyTest):
    def told(self, *arguments, status=0):
        return self.deckwright(*arguments, status=status).stderr

    def test_a_shard_that_cannot_be_merged(self):
        shard = ("sim", "keep.yaml", "--games", 10, "--shard", "1/2", "-o", "1.json")
        self.assertEqual(self.told(*shard), "")
        self.assertIn("only shards in JSON", self.told(*shard[:-1], "1.csv"))

    def test_a_report_that_is_named_as_a_pdf(self):
        self.assertIn("cannot be a PDF", self.told("sim", "keep.yaml", "--games", 10,
                                                   "--skill-games", 0, "--report", "x.pdf"))

    def test_trained_players_who_get_no_seat(self):
        self.deckwright("train", "keep.yaml", "--effort", 0.001, "-o", "x.player")
        for command in (("sim",), ("compare", "keep.yaml")):
            call = (*command, "keep.yaml", "--games", 10, "--trained", "x.player")
            self.assertIn("--trained has no effect", self.told(*call))
            self.assertEqual(self.told(*call, "--bots", "expert:0.001"), "")

    def test_sheets_for_a_shop_that_takes_pictures(self):
        call = ("render", "kuhn-poker", "--shop", "gamecrafter", "-o", "x.pdf")
        self.assertIn("add `--as png`", self.told(*call))
        self.assertNotIn("--as png", self.told(*call, "--as", "sheets"))

    def test_rules_that_fail_are_neither_sent_nor_trained_for(self):
        rule = self.house_rule("rules:\n  play: |\n    choose(pile[:0])\n    inherited()")
        self.assertIn("error[no-move]", self.told("train", rule, "-o", "x.player", status=1))
        self.assertRegex(self.told("share", rule, "-o", "x.html", status=1),
                         r"error\[no-move\]|without the WebAssembly module")
        self.assertEqual(list(self.folder.glob("x.*")), [])


class Draft(ToyTest):
    def test_in_rock_pool_nobody_sees_a_hand_that_is_not_passed_to_them(self):
        found = self.deckwright("check", "rock-pool", "--no-expect")
        self.assertNotIn("seen-in-passing", found.stdout + found.stderr)
