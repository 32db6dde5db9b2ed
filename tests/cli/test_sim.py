"""`deckwright sim`: its figures, its findings, and how it ends."""

import json
import os
import pty
import re
import shlex
import signal
import subprocess

from harness import PROGRAM, SANITIZED
from toys import OUCH, WELLMESS, ToyTest, kinds


class Figures(ToyTest):
    def test_the_fields_that_scripts_rely_on(self):
        report = self.json("sim", "keep.yaml", "--players", 2)
        self.assertEqual([report[key] for key in ("variant", "players", "games", "seed")],
                         ["Keep", 2, 10000, 1])
        self.assertEqual((report["unfinished"], report["moves"]["mean"]), (0, 4))
        self.assertAlmostEqual(report["measures"]["twelve_kept"]["mean"], 4 / 12, delta=0.02)
        self.assertAlmostEqual(sum(seat["win_rate"] for seat in report["seats"]), 1)
        for seat in report["seats"]:
            self.assertEqual(seat["bot"], "random")
            self.assertAlmostEqual(seat["score"]["mean"], 13, delta=0.2)
            self.assert_within(seat["win_rate_ci"], seat["win_rate"])
            self.assertAlmostEqual(seat["win_rate_ci"][1] - seat["win_rate"], 0.0095, delta=0.001)

    def test_choices_parts_actions_and_cards(self):
        report = self.json("sim", "keep.yaml", "--players", 2, "--set", "keeps=3", "--set",
                           "head_start=4")
        self.assertEqual([report["detail"][key] for key in ("games", "close_games")], [2000, 500])
        self.assertEqual(report["detail"]["choices_per_move"]["mean"], 2)
        self.assertAlmostEqual(report["detail"]["forced_moves"]["mean"], 1 / 3)
        self.assertEqual(report["parts"]["bonus"]["mean"], 2)
        self.assertEqual([(action["name"], action["per_game"]) for action in report["actions"]],
                         [("turn.keep", 6)])
        for card in report["cards"]:
            self.assertEqual(card["seen"], card["chosen"])
            self.assertAlmostEqual(card["seen"], 0.5, delta=0.05)
            self.assertAlmostEqual(card["taken_when_offered"], 0.5, delta=0.08)
        self.assertGreater(report["cards"][-1]["held_by_winner"],
                           report["cards"][0]["held_by_winner"] + 0.3)

    def test_leads_and_comebacks(self):
        # Seat 1 leads 1-0 and 1-0, is passed 1-2, and stays behind.
        self.write("race.yaml", """
            variant: Race
            deck: deck.yaml
            players: 2
            zones: {pile: {see: none}}
            state: {points: {per: player, start: 0}}
            rules:
              play: |
                for step in [1, 0, -2, 0]:
                  choose([1, 2], "Go")
                  players[0].points += max(step, 0)
                  players[1].points += max(-step, 0)
            score: {race: me.points}
            """)
        report = self.json("sim", "race.yaml", "--games", 50)
        self.assertEqual(report["detail"]["lead_changes"]["mean"], 1)
        self.assertEqual(report["detail"]["comebacks"]["mean"], 1)
        self.assertEqual(report["margin"]["mean"], 1)

    def test_teams_and_ties(self):
        report = self.json("sim", self.house_rule("teams: 2\nplayers: 4"), "--games", 3000)
        seats, teams = report["seats"], report["teams"]
        self.assertEqual([seat["win_rate"] for seat in seats],
                         [team["win_rate"] for team in teams] * 2)
        self.assertAlmostEqual(teams[0]["score"]["mean"],
                               seats[0]["score"]["mean"] + seats[2]["score"]["mean"])
        level = self.json("sim", self.house_rule("score: {cards: 0}"), "--players", 3)
        self.assertEqual(level["ties"]["mean"], 1)
        self.assertIn("many-ties", kinds(level))

    def test_rotation_takes_the_seats_out_of_a_match(self):
        report = self.json("sim", "keep.yaml", "--players", 2, "--bots", "greedy,random",
                           "--rotate", "--games", 2000)
        self.assertEqual([bot["bot"] for bot in report["bots"]], ["greedy", "random"])
        self.assertGreater(report["bots"][0]["win_rate_ci"][0], 0.6)
        self.assertAlmostEqual(report["seats"][0]["win_rate"], 0.5, delta=0.04)
        self.assertIn("bots-differ", kinds(report))

    def test_every_player_count(self):
        runs = self.json("sim", "keep.yaml", "--players", "2..4", "--games", 300)["runs"]
        self.assertEqual([len(run["seats"]) for run in runs], [2, 3, 4])
        self.assertEqual(runs[1]["seats"],
                         self.json("sim", "keep.yaml", "--players", 3, "--games", 300)["seats"])

    def test_a_score_that_works_only_at_the_end(self):
        rule = self.house_rule("score: {cards: max(c.value for c in me.kept)}")
        report = self.json("sim", rule, "--players", 2, "--games", 100)
        self.assertIsNone(report["detail"]["lead_changes"]["mean"])
        self.assertEqual(report["detail"]["choices_per_move"]["mean"], 2.5)
        self.assertEqual(report["actions"][0]["per_game"], 4)


class Sameness(ToyTest):
    def test_any_number_of_threads(self):
        for flags in (["--games", 2500], ["--games", 30, "--bots", "greedy"]):
            texts = {self.deckwright("sim", OUCH, "--players", 3, "--format", "json", "-j", jobs,
                                     *flags).stdout for jobs in (1, 2, 7)}
            self.assertEqual(len(texts), 1)

    def test_watched_games_go_as_unwatched_ones_do(self):
        for variant in (OUCH, WELLMESS):
            watched, plain = (self.json("sim", variant, "--games", 200, "--detail", detail)
                              for detail in (200, 0))
            for key in ("seats", "moves", "actions", "measures", "odd_games"):
                self.assertEqual(watched[key], plain[key])

    def test_another_seed_is_another_run(self):
        self.assertNotEqual(*(self.json("sim", OUCH, "--games", 100, "--seed", seed)["seats"]
                              for seed in (1, 2)))

    def test_the_replay_command_shows_that_very_game(self):
        flags = ["sim", OUCH, "--players", 3, "--bots", "greedy,random,random", "--rotate",
                 "--seed", 5, "--set", "centre_size=4", "--games", 40]
        moves, command = re.search(r"Longest: (\d+) moves +deckwright (.*)",
                                   self.deckwright(*flags).stdout).groups()
        self.assertRegex(self.deckwright(*shlex.split(command)).stdout, rf"\b{moves} moves")


class Findings(ToyTest):
    def test_a_head_start_is_found(self):
        report = self.json("sim", "keep.yaml", "--players", 3, "--set", "head_start=2")
        self.assertRegex(report["findings"][0]["text"],
                         r"The first seat wins 4\d\.\d% of three-player games, the \w+ 2\d\.\d%")

    def test_a_few_games_prove_nothing(self):
        report = self.json("sim", "keep.yaml", "--players", 2, "--set", "head_start=40",
                           "--games", 5)
        self.assertEqual((report["seats"][0]["win_rate"], kinds(report)), (1, []))

    def test_fair_seats_are_called_even(self):
        self.assertIn("seats-even", kinds(self.json("sim", "keep.yaml", "--players", 4)))

    def test_a_planted_card_is_the_top_outlier(self):
        self.write("planted.yaml", f"""
            variant: Planted
            extends: {OUCH}
            score:
              planted: 8 if any(c.id == "purple-04" for c in me.won) else 0
            """)
        report = self.json("sim", "planted.yaml", "--players", 3, "--games", 2000)
        self.assertEqual(report["outliers"][0]["id"], "purple-04")
        self.assertIn("card-outliers", kinds(report))

    def test_cards_that_are_alike_have_no_outlier(self):
        rule = self.house_rule("""
            state: {luck: {per: player, start: 0}}
            choices: {turn: {keep: {after: me.luck += roll(20)}}}
            score: {cards: me.luck}
            """)
        for seed in range(5):
            report = self.json("sim", rule, "--players", 3, "--games", 1000, "--seed", seed)
            self.assertEqual(report["outliers"], [])

    def test_skill_is_measured_only_when_asked(self):
        self.assertNotIn("skill", self.json("sim", "keep.yaml", "--games", 10))
        report = self.json("sim", "keep.yaml", "--players", 2, "--skill-games", 300)
        first = report["skill"][0]
        self.assertEqual([first[key] for key in ("bot", "rival", "games", "verdict")],
                         ["greedy", "random", 300, "better"])

    def test_skill_alone_and_together(self):
        alone = self.json("sim", "keep.yaml", "--players", 1, "--skill-games", 300)["skill"]
        self.assertGreater(alone[1]["score"], alone[0]["score"] + 2)
        rule = self.house_rule("wins: sum(score(p) for p in players) >= 30")
        together = self.json("sim", rule, "--players", 2, "--skill-games", 300)
        self.assertEqual([rung["bot"] for rung in together["skill"]][:2], ["random", "greedy"])
        self.assertEqual(together["skill"][1]["verdict"], "better")
        self.assertIn("win-rate", kinds(together))

    def test_luck_is_not_taken_for_skill(self):
        report = self.json("sim", "keep.yaml", "--players", 2, "--set", "keeps=3",
                           "--skill-games", 200)
        self.assertEqual({rung["verdict"] for rung in report["skill"]}, {"unclear"})


class Endings(ToyTest):
    def test_unfinished_games_are_named_and_left_out(self):
        report = self.json("sim", self.sometimes("dither()"), "--games", 2000, "--max-moves", 50)
        self.assertAlmostEqual(report["unfinished"], 40, delta=25)
        self.assertEqual((report["games"], report["moves"]["max"]), (2000, 2))
        self.assertEqual(kinds(report)[0], "unfinished")
        first = report["unfinished_games"][0]
        for games, unfinished in ((first, 1), (first - 1, 0)):
            self.assertEqual(self.json("sim", "rule.yaml", "--games", games, "--max-moves",
                                       50)["unfinished"], unfinished)

    def test_a_game_that_loops_without_asking_is_given_up(self):
        looping = self.sometimes("while len(pile) > 0: shuffle(pile)", one_in=1)
        for command in (["sim", looping], ["sim", looping, "--bots", "greedy"],
                        ["compare", "keep.yaml", looping]):
            said = self.deckwright(*command, status=1).stderr
            self.assertIn("error[run-given-up]", said)
            self.assertRegex(said, r"(?s)4 of its first 4 games do not end.*replay")
        self.assertEqual(self.json("sim", looping, "--games", 5)["unfinished"], 5)

    def test_a_measure_is_a_share_only_if_it_is_a_condition(self):
        rule = self.house_rule("measures: {one: 1, always: len(players) > 0}")
        text = self.deckwright("sim", rule, "--games", 20).stdout
        self.assertRegex(text, r"\n +one +1(\.0+)?\s")
        self.assertRegex(text, r"\n +always +100%")

    def test_no_game_finishes(self):
        rule = self.house_rule("rules:\n  play: |\n    while true:\n      shuffle(pile)")
        report = self.json("sim", rule, "--games", 20, "--max-steps", 1000)
        self.assertEqual((report["unfinished"], report["seats"][0]["win_rate"]), (20, None))
        for form in ("text", "csv", "markdown", "html"):
            text = self.deckwright("sim", rule, "--games", 20, "--max-steps", 1000, "--format",
                                   form).stdout
            self.assertIn("20 of 20", text)
            self.assertNotRegex(text, r"\b(nan|inf)\b")

    def test_the_endless_games_of_greedy_wellmess_players(self):
        report = self.json("sim", WELLMESS, "--players", 4, "--bots", "greedy", "--set",
                           "week_length=10", "--max-moves", 1000,
                           "--games", 100 if SANITIZED else 700)
        self.assertLess(report["unfinished"], report["games"] / 20)
        if not SANITIZED:
            self.assertEqual(kinds(report)[0], "unfinished")

    def test_an_error_names_its_line_and_the_first_game_that_has_it(self):
        rule = self.sometimes("assert false", one_in=400)
        results = [self.deckwright("sim", rule, "--jobs", jobs, status=1) for jobs in (1, 5)]
        self.assertEqual((results[0].stdout, results[0].stderr), ("", results[1].stderr))
        self.assertIn("rule.yaml:7:", results[0].stderr)
        game = int(re.search(r"--game (\d+)", results[0].stderr).group(1))
        self.deckwright("sim", rule, "--games", game - 1)
        self.deckwright("sim", rule, "--games", game, status=1)

    def run_until_the_bar_shows(self, label, *arguments):
        ours, theirs = pty.openpty()
        self.addCleanup(os.close, ours)
        process = subprocess.Popen([PROGRAM, *arguments, "--format", "json", "--jobs", "2"],
                                   cwd=self.folder, stdout=subprocess.PIPE, stderr=theirs,
                                   env={**os.environ, "TERM": "xterm"})
        self.addCleanup(process.communicate)
        self.addCleanup(process.kill)
        os.close(theirs)
        shown = b""
        while label not in shown:
            shown += os.read(ours, 1000)
        return process, shown

    def test_the_games_of_expect_have_a_progress_bar(self):
        self.write("slow.yaml", f"""
            variant: Slow
            extends: {OUCH}
            expect:
              seats are fair: {{players: 2, games: 50000, bots: greedy, moves: 1..99}}
            """)
        _, shown = self.run_until_the_bar_shows(b"games of `expect`", "check", "slow.yaml")
        self.assertRegex(shown, rb"\[[#-]+\] +\d+%")

    def test_a_progress_bar_and_ctrl_c(self):
        process, _ = self.run_until_the_bar_shows(b"games", "sim", "keep.yaml", "--games",
                                                  "10000000000")
        process.send_signal(signal.SIGINT)
        report = json.loads(process.stdout.read())
        self.assertEqual((process.wait(), report["interrupted"]), (130, True))
        self.assertTrue(0 < report["games"] < 10000000000)

    def test_wrong_calls(self):
        for flags in (["--games", "0"], ["--players", "9"], ["--bots", "gredy"], ["--jobs", "0"],
                      ["--players", "3", "--bots", "random,greedy"], ["--set", "keeps=9"],
                      ["--shard", "0/2"], ["--shard", "3/2"], ["--shard", "2"],
                      ["--shard", "1/2", "--skill"], ["--format", "xml"]):
            with self.subTest(flags):
                self.assertEqual(self.deckwright("sim", "keep.yaml", *flags, status=2).stdout, "")

    def test_a_report_that_cannot_be_written_is_refused_before_playing(self):
        for path in ("keep.yaml", "keep.yaml/report.html"):
            self.deckwright("sim", "keep.yaml", "--games", 10 ** 10, "--report", path, status=1)
        self.assertIn("variant: Keep", (self.folder / "keep.yaml").read_text())
