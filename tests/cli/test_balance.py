"""`deckwright balance` as a command: its reports, flags, prices and shards, and the games of its
experiments in `replay`. test_verdicts.py has what it concludes."""

import base64
import csv
import io
import json
import os
import pty
import re
import signal
import subprocess

from advice_toys import DUD, GEM, AdviceTest
from harness import PROGRAM

QUICK = ["--effort", "0.004"]
HEAD_START = "score: {head_start: 5 if me.seat == 0 else 0}"


def kinds(report):
    return [finding["kind"] for finding in report["findings"]]


class Reports(AdviceTest):
    def form(self, game, name, *flags):
        return self.deckwright("balance", game, *QUICK, "--format", name, *flags).stdout

    def test_the_json_has_all_of_sims_fields_for_the_strongest_players(self):
        game = self.planted("market", GEM)
        report = self.balance(game, "--games", 300)
        of_sim = self.json("sim", game, "--bots", report["level"]["bot"], "--games", 300)
        for key in set(of_sim) - {"findings"}:
            self.assertEqual(report[key], of_sim[key], key)
        self.assertEqual((report["level"]["bot"], report["level"]["doubtful"], report["prices"]),
                         ("expert:0.004", False, []))
        against_random = next(match for match in report["level"]["matches"]
                              if match["rival"] == "random")
        low, high = against_random["win_rate_ci"]
        self.assertTrue(0.75 < low < against_random["win_rate"] <= high)

    def test_every_form_opens_with_what_to_change_and_gives_its_replay(self):
        game = self.planted("market", GEM)
        verdict = self.balance(game)["verdicts"][0]
        text = self.form(game, "text")
        self.assertRegex(text, r"Findings\n  ! gem is decisive")
        self.assertNotIn("Holder wins", text)
        for form in (text, self.form(game, "markdown"), self.form(game, "html")):
            self.assertIn(verdict["replay"], form)
        cells = {row["column"]: row for row in csv.DictReader(io.StringIO(self.form(game, "csv")))
                 if (row["table"], row["row"]) == ("Verdicts", "gem")}
        self.assertEqual(cells["Verdict"]["text"], "decisive")
        self.assertAlmostEqual(float(cells["Effect"]["value"]), verdict["effect"])

    def test_the_page_shows_each_cards_face_and_escapes_its_name(self):
        game = self.planted("market", GEM.replace("gem", '"g<em>"'))
        page = self.form(game, "html")
        faces = dict(re.findall(r'<img alt="([^"]*)" src="data:image/png;base64,([^"]*)">', page))
        self.assertEqual(len(set(faces.values())), 6)
        self.assertTrue(base64.b64decode(faces["g&lt;em&gt;"]).startswith(b"\x89PNG"))
        self.assertIn("img-src data:", page)
        self.assertNotIn("<em>", page)
        self.assertIn("list it under <kbd>intended</kbd>", page)

    def test_a_broken_layout_costs_only_the_faces(self):
        self.write("deck.yaml", (self.folder / "deck.yaml").read_text() + "front: [{rect: 7}]\n")
        result = self.deckwright("balance", "dealt.yaml", *QUICK, "--report", "page.html")
        self.assertIn("lacks some cards' faces", result.stderr)
        self.assertIn("What each card does", (self.folder / "page.html").read_text())

    def test_several_player_counts(self):
        report = self.balance(self.planted("dealt", GEM), "--players", "2,3")
        for players, run in zip((2, 3), report["runs"], strict=True):
            self.assertEqual(run["verdicts"][0]["names"], ["gem"])
            self.assertIn(f"With {players} players: gem is", run["findings"][0]["text"])

    def test_the_same_bytes_on_any_threads_with_and_without_the_cache(self):
        game = self.planted("draft", GEM)
        first = self.form(game, "json", "--jobs", 1)
        self.assertEqual(self.form(game, "json", "--jobs", 3), first)
        uncached = self.deckwright("balance", game, *QUICK, "--format", "json", "--jobs", 2,
                                   env={"XDG_CACHE_HOME": str(self.folder / "empty")})
        self.assertEqual(uncached.stdout, first)

    def test_a_seats_edge_is_reported_when_both_trainings_show_it(self):
        self.assertIn("seats-uneven", kinds(self.balance(self.planted("market", HEAD_START))))

    def test_what_only_good_players_feel(self):
        hidden = self.planted("market", """
            cards: {add: [{id: gem, count: 8}]}
            score: {set: 30 if count(c for c in me.kept if c.id == "gem") == 3 else 0}
            bots: {collector: {turn.take: 1 if card.id == "gem" else 0}}
            """)
        report = self.balance(hidden, "--bots", "collector")
        gem = next(verdict for verdict in report["verdicts"] if verdict["names"] == ["gem"])
        self.assertTrue(gem["differs_for_beginners"])
        self.assertLess(abs(gem["beginners"]), 0.1)
        self.assertIn("beginners", kinds(report))

    def test_the_report_says_first_that_the_bots_are_weak(self):
        # Only twelve right answers in a row score.
        self.write("lock.yaml", """
            deck: deck.yaml
            players: 2
            zones: {box: {}}
            state: {step: 0, open: {per: player, start: true}}
            rules:
              play: |
                for p in players:
                  for n in range(12):
                    step = n
                    ask(turn, by=p)
            choices:
              turn:
                dial:
                  pick: digit in range(8)
                  do: me.open = me.open and digit == step * 5 % 8
            score: {opened: 1 if me.open and step == 11 else 0}
            bots: {insider: {turn.dial: 1 if digit == step * 5 % 8 else 0}}
            """)
        report = self.balance("lock.yaml", "--bots", "random")
        self.assertEqual((report["level"]["doubtful"], report["level"]["doubts"]),
                         (True, ["beaten"]))
        self.assertIn("insider clearly beats random", report["findings"][0]["text"])
        self.assertRegex(self.form("lock.yaml", "text", "--bots", "random"),
                         r"Findings\n  ! The bots are weak")


class Gates(AdviceTest):
    def test_strict_fails_on_any_verdict_that_is_not_intended(self):
        self.balance("market.yaml", "--strict")
        self.balance(self.planted("market", GEM), "--strict", status=1)
        report = self.balance(self.planted("market", GEM, "intended: [gem]"), "--strict")
        self.assertEqual(report["verdicts"], [])
        self.assertEqual(report["intended"][0]["names"], ["gem"])
        self.assertNotIn("decisive", kinds(report))

    def test_rules_that_fail_under_good_play(self):
        game = self.planted("market", GEM, """
            score: {share: "6 // (3 - count(c for c in me.kept if c.id == 'gem')) * 0"}
            bots: {grabber: {turn.take: card.points}}
            """)
        errors = self.deckwright("balance", game, *QUICK, "--bots", "grabber", status=1).stderr
        self.assertIn("zero", errors)
        self.assertIn("zero", self.replay(re.search("see it with: (.*)", errors)[1], status=1))

    def test_rules_that_fail_only_in_an_experiment(self):
        game = self.planted("market", """
            cards: {add: [{id: flint, points: 0, count: 1}, {id: steel, points: 0, count: 1}]}
            state: {turns: 0}
            choices: {turn: {take: {do: "move(card, me.kept)\\nturns += 1\\nspark()"}}}
            rules:
              spark: assert turns != 3 or count(c for c in me.kept if c.id in ["flint", "steel"]) < 2
            bots: {plain: {turn.take: card.points}}
            """)  # noqa: E501
        errors = self.deckwright("balance", game, *QUICK, "--bots", "plain", status=1).stderr
        command = re.search("see it with: (.*)", errors)[1]
        self.assertIn("assert", self.replay(command, status=1))

    def test_games_that_never_end_under_good_play(self):
        game = self.planted("market", """
            choices: {turn: {take: remove, give_up: {do: me.luck -= 1}, wait: {}}}
            rules: {play: "while ask(turn) == 'wait': me = me.next"}
            bots: {stubborn: {turn.wait: 1}}
            """)
        report = self.balance(game, "--bots", "stubborn", "--max-moves", 200)
        self.assertIn("not-judged", kinds(report))
        text = report["findings"][kinds(report).index("unfinished")]["text"]
        self.assertIn("200 moves", self.replay(text.split("See it with: ")[1]))

    def test_a_game_that_nobody_wins_gets_no_clean_bill(self):
        lost = self.planted("market", 'wins: "false"', "score: {cards: remove, luck: remove}")
        report = self.balance(lost)
        self.assertIn("not-judged", kinds(report))
        self.assertNotIn("good", [finding["tone"] for finding in report["findings"]])

    def test_wrong_calls(self):
        for flags, words in ((["--effort", "0"], "above 0"), (["--effort", "much"], "above 0"),
                             (["--price", "prize"], "`points`, `cost`"),
                             (["--write", "x.yaml"], "add --price"),
                             (["--bots", "greedy,random"], "one bot"),
                             (["--bots", "gredy"], "greedy"), (["--shard", "3/2"], "I/N"),
                             (["--shard", "1/2", "--strict"], "merge"),
                             (["--shard", "1/2", "--format", "html"], "JSON")):
            with self.subTest(flags):
                self.assertIn(words, self.deckwright("balance", "market.yaml", *flags,
                                                     status=2).stderr)

    def test_a_file_that_cannot_be_written_is_refused_before_the_work(self):
        for flags in (["--report", "deck.yaml/page.html"],
                      ["--price", "cost", "--write", "deck.yaml/priced.yaml"]):
            self.deckwright("balance", "market.yaml", "--effort", 1000, *flags, status=1)

    def test_a_progress_bar_and_ctrl_c(self):
        ours, theirs = pty.openpty()
        self.addCleanup(os.close, ours)
        process = subprocess.Popen(
            [PROGRAM, "balance", "dealt.yaml", *QUICK, "--games", "10000000000", "--format", "json",
             "--strict"], cwd=self.folder, stdout=subprocess.PIPE, stderr=theirs,
            env={**os.environ, "TERM": "xterm", "XDG_CACHE_HOME": str(self.cache)})
        self.addCleanup(process.communicate)
        self.addCleanup(process.kill)
        os.close(theirs)
        shown = b""
        while not re.search(rb"/9999999\d+ games", shown):
            shown += os.read(ours, 1000)
        process.send_signal(signal.SIGINT)
        report = json.loads(process.stdout.read())
        self.assertEqual((process.wait(), report["interrupted"]), (130, True))
        self.assertTrue(report["games"] > 0 and report["level"]["matches"])
        self.assertIn("before any card or action was judged", report["findings"][0]["text"])


class Prices(AdviceTest):
    def test_a_strong_card_gets_the_cost_that_makes_it_ordinary(self):
        report = self.balance(self.planted("market", GEM), "--price", "cost", "--write", "new.yaml")
        [price] = report["prices"]
        self.assertEqual((price["card"], price["from"], price["to"], price["confirmed"]),
                         ("gem", 0, 12 - 3, True))
        self.balance("new.yaml", "--strict")

    def test_a_field_that_must_go_the_other_way_for_a_card_that_is_dealt(self):
        report = self.balance(self.planted("dealt", DUD), "--price", "points")
        [price] = report["prices"]
        self.assertEqual((price["card"], price["from"]), ("dud", -2))
        self.assertIn(price["to"], (2, 3))

    def test_a_price_that_leaves_an_edge_is_not_called_ordinary(self):
        # The dud is worth 0 or 4, and the others 3. These deals cannot quite show the difference.
        game = self.planted("dealt", DUD, """
            score:
              cards: sum(c.points * (4 if c.id == "dud" else 1) for c in me.kept)""")
        text = self.deckwright("balance", game, *QUICK, "--price", "points", "--seed", 9).stdout
        self.assertRegex(text, r"(?m)^  dud +-2 +1 .* roughly$")
        self.assertIn("seems somewhat strong", " ".join(text.split()))
        self.assertNotIn("find it ordinary", " ".join(text.split()))

    def test_too_few_games_rule_no_cost_out(self):
        text = self.deckwright("balance", self.planted("market", DUD), "--effort", 0.001,
                               "--price", "cost").stdout
        self.assertIn("No cost was shown to make dud ordinary, from 0 to 20", text)

    def test_a_card_that_no_cost_mends(self):
        result = self.deckwright("balance", self.planted("market", DUD), *QUICK, "--price", "cost",
                                 "--write", "new.yaml")
        self.assertRegex(result.stdout, r"No cost makes dud ordinary, from 0 to \d+: change")
        self.assertIn("new.yaml is not written", result.stderr)
        self.assertFalse((self.folder / "new.yaml").exists())


class Shards(AdviceTest):
    def shards(self, count, *arguments, prefix="part"):
        names = [f"{prefix}{index}.json" for index in range(1, count + 1)]
        for index, name in enumerate(names, 1):
            self.deckwright("balance", *QUICK, *arguments, "--shard", f"{index}/{count}",
                            "-o", name)
        return names

    def refused(self, *arguments):
        result = self.deckwright("merge", *arguments, status=1)
        self.assertEqual(result.stdout, "")
        self.assertIn("[bad-shard]", result.stderr)
        return " ".join(result.stderr.split())

    def test_merge_gives_the_bytes_of_one_run(self):
        for game, flags in (("hands", ["--players", "2,3", "--seed", 5]),
                            ("dealt", ["--set", "gem.points=15"])):
            run = [self.planted(game, GEM), *flags]
            files = self.shards(3, *run)
            for form in ("json", "html"):
                self.assertEqual(self.deckwright("merge", *reversed(files), "-f", form).stdout,
                                 self.deckwright("balance", *QUICK, *run, "-f", form).stdout)
        self.deckwright("merge", *files, "--strict", status=1)

    def test_shards_that_do_not_belong_together(self):
        first, second = self.shards(2, "dealt.yaml")
        self.assertIn("2/2 is missing", self.refused(first))
        self.assertIn("1/2 is repeated", self.refused(first, second, first))
        for flag, value in (("--seed", 2), ("--effort", "0.005"), ("--bots", "random")):
            other = self.shards(2, "dealt.yaml", flag, value, prefix="other")[1]
            self.assertIn(f"differ in their {flag}", self.refused(first, other))
        self.deckwright("sim", "dealt.yaml", "--games", 9, "--shard", "2/2", "-o", "sim.json")
        self.assertIn("no shard of `balance`", self.refused(first, "sim.json"))
        self.deckwright("merge", "sim.json", "--strict", status=2)
        (self.folder / "dealt.yaml").rename(self.folder / "moved.yaml")
        self.assertIn("--variant", self.refused(first, second))
        self.assertIn("has changed", self.refused(first, second, "--variant", "market.yaml"))
        self.deckwright("merge", first, second, "--variant", "moved.yaml")

    def test_a_damaged_shard(self):
        [name] = self.shards(1, "dealt.yaml")
        text = (self.folder / name).read_text()
        for damaged, words in ((text[:len(text) // 2], "is damaged"),
                               (text.replace('"values": "0:', '"values": "0:1'), "is damaged"),
                               (text.replace('"format": 1', '"format": 7'), "in format 7")):
            self.assertNotEqual(damaged, text)
            self.assertIn(words, self.refused(self.write("bad.json", damaged.encode())))


class Replay(AdviceTest):
    def takes(self, *flags):
        """What each of the two players takes."""
        log = self.deckwright("replay", self.planted("market", GEM),
                              "--bots", "greedy", *flags).stdout
        return [re.findall(rf"Player {player}: take (\S+)", log) for player in (1, 2)]

    def test_a_verdicts_command_shows_a_game_that_bears_it_out(self):
        for card, name in ((GEM, "gem"), (DUD, "dud")):
            command = self.verdicts(self.planted("market", card))[name]["replay"]
            log, player = self.replay(command), re.search(r"--restrict (\d)", command)[1]
            self.assertEqual(log.count(f"Player {player}: take {name}"), int(name == "dud"))
            self.assertNotRegex(log, f"Player {player} wins")
            self.assertRegex(log, r"Player \d wins|share")

    def test_bans_and_quotas(self):
        gems = ["gem"] * 3
        self.assertEqual(self.takes(), [gems, gems])
        self.assertEqual(self.takes("--ban", "gem", "--instead", "good-4", "--restrict", 2),
                         [gems, ["good-4"] * 3])
        self.assertEqual(self.takes("--force", "good-2=2"), [["good-2", "good-2", "gem"], gems])
        self.assertEqual(self.takes("--force", "good-2=always")[0], ["good-2"] * 3)
        mine, theirs = self.takes("--force", "gem", "--exclusive")
        self.assertEqual((mine.count("gem"), mine[0], theirs.count("gem")), (1, "gem", 0))
        self.assertEqual(self.takes("--ban", "gem", "--picks", "turn.take=own"), [gems, gems])

    def test_a_ban_lapses_when_it_leaves_no_move(self):
        self.assertEqual(self.takes("--ban", "turn.take"), self.takes())

    def test_wrong_restrictions(self):
        for flags, words in ((["--ban", "god-1"], "did you mean `good-1`"),
                             (["--force", "good-1=0"], "always"),
                             (["--ban", "good-1", "--force", "good-1"], "already"),
                             (["--ban", "good-1", "--restrict", 3], "1 to 2"),
                             (["--ban", "good-1", "--picks", "turn.take"], "=own"),
                             (["--ban", "good-1", "--instead", "gold"], "no card"),
                             ([word for n in range(1, 6) for word in ("--ban", f"good-{n}")],
                              "at most 4"),
                             (["--restrict", 1], "need a --ban")):
            with self.subTest(flags):
                self.assertIn(words, self.deckwright("replay", "market.yaml", *flags,
                                                     status=2).stderr)
