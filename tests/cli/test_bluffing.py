"""Boo to a Goose is small enough to be solved, so `expert` bluffs at it, and is right to."""

import unittest

from harness import ROOT, SANITIZED, CommandTest

GAME = ROOT / "variants/boo-to-a-goose/standard.yaml"
# About the least effort at which the game proves small.
EXPERT = "expert:0.3"

# The second claim: true, or false though its maker holds a beast that the first one fears.
PROBE = f"""
    extends: {GAME}
    rules:
      could_boo_truly: any(c.beast in lane[0].fears for c in me.next.hand)
    measures:
      booed_truly: len(lane) > 1 and is_true(lane[1])
      booed_falsely_by_choice: len(lane) > 1 and not is_true(lane[1]) and could_boo_truly()
    """


@unittest.skipIf(SANITIZED, "the training is too slow")
class Bluffing(CommandTest):
    def sim(self, bots, *more):
        return self.json("sim", "probe.yaml", "--bots", bots, "--games", 60000, "--seed", 1,
                         "--detail", 0, *more)

    def test_expert_lies_some_of_the_time_and_beats_those_who_never_do(self):
        self.write("probe.yaml", PROBE)
        report = self.sim(EXPERT)
        mean = {name: figure["mean"] for name, figure in report["measures"].items()}
        with self.subTest("an opener, who can always tell the truth, lies now and then"):
            self.assertTrue(0.08 < mean["opened_with_a_lie"] < 0.3, mean)
        with self.subTest("so does a player who could have said boo truthfully"):
            self.assertTrue(0.003 < mean["booed_falsely_by_choice"] < mean["booed_truly"], mean)
        with self.subTest("some claims are doubted, and some lies get through"):
            self.assertTrue(0.2 < mean["doubted_claims"] / mean["claims"] < 0.5, mean)
            self.assertTrue(0.2 < mean["lies_caught"] / mean["false_claims"] < 0.8, mean)
        with self.subTest("opening is worth next to nothing"):
            self.assertAlmostEqual(report["seats"][0]["score"]["mean"], 0, delta=0.1)
        for rival in ["honest", "doubter"]:
            with self.subTest(rival):
                bots = self.sim(f"{EXPERT},{rival}", "--rotate")["bots"]
                expert = next(bot for bot in bots if bot["bot"] == EXPERT)
                self.assertGreater(expert["score"]["ci"][0], 0)
                self.assertGreater(expert["win_rate_ci"][0], 0.5)
