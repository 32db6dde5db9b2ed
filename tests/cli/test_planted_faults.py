"""Each fault that is planted in Realm, a deck-builder, gets its verdict. The variant's strategies
play, so that nothing need be trained."""

from harness import ROOT, CommandTest

REALM = ROOT / "tests" / "realm"


class Realm(CommandTest):
    def verdicts(self, name, bot, effort):
        report = self.json("balance", REALM / f"{name}.yaml", "--bots", bot, "--effort", effort)
        return {"+".join(verdict["names"]): verdict["verdict"] for verdict in report["verdicts"]}

    def test_the_windfall_is_too_strong(self):
        self.assertIn(self.verdicts("planted-strong", "exploit", 0.08)["windfall"],
                      ("decisive", "strong"))

    def test_the_idol_is_dead_and_the_starting_cards_are_not(self):
        verdicts = self.verdicts("planted-dud", "big_forge", 0.08)
        self.assertEqual(verdicts["idol"], "dead")
        self.assertEqual({"penny", "hut"} & set(verdicts), set())

    def test_flint_and_steel_are_found_though_no_player_ever_buys_them(self):
        verdicts = self.verdicts("planted-combo", "big_money", 0.15)
        self.assertEqual([name for name in verdicts if "flint" in name or "+" in name],
                         ["flint+steel"])

    def test_the_tithe_is_all_that_is_wrong_with_its_game(self):
        self.assertEqual(self.verdicts("planted-action", "exploit", 0.03),
                         {"buying.tithe": "decisive"})
