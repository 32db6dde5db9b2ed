"""Factions in `sim`, `compare`, `expect`, `tune`, `merge`, `train`, `play` and `replay`."""

import json
import shlex

from faction_toys import CIRCLE, LADDER, FactionTest, true_rates
from toys import OUCH, kinds


def rates(report):
    """The rows of both tables, under the keys that `true_rates` has."""
    return {**{row["name"]: row for row in report["factions"]},
            **{(row["faction"], row["rival"]): row for row in report["matchups"]}}


class Figures(FactionTest):
    def assert_true(self, report, truth):
        found = rates(report)
        self.assertEqual(set(found), set(truth))
        for key, row in found.items():
            low, high = row["win_rate_ci"]
            self.assertLess(high - low, 0.04, key)
            self.assertAlmostEqual(row["win_rate"], truth[key], delta=high - low, msg=key)

    def test_each_faction_and_match_up_has_its_true_rate(self):
        for players, edge in ((2, 0), (2, 3), (3, 2), (4, 1)):
            with self.subTest(players=players, edge=edge):
                report = self.json("sim", "draw.yaml", "--games", 32400, "--players", players,
                                   "--set", f"edge={edge}")
                self.assert_true(report, true_rates(LADDER, players, edge))

    def test_a_seats_edge_is_no_factions(self):
        report = self.json("sim", "draw.yaml", "--games", 6000, "--set", "edge=20")
        self.assertEqual([seat["win_rate"] for seat in report["seats"]], [1, 0])
        self.assertEqual({row["win_rate"] for row in rates(report).values()}, {0.5})
        self.assertEqual({row["games"] for row in report["matchups"]}, {2000})
        self.assertLessEqual({"seats-uneven", "factions-even"}, set(kinds(report)))

    def test_a_bots_edge_is_no_factions(self):
        rule = self.house_rule("""
            rules: {play: "for p in players:\\n  ask(turn, by=p)"}
            state: {bet: {per: player, start: 0}}
            choices: {turn: {bet: {pick: n in range(50), do: me.bet = n}}}
            score: {bet: me.bet * 100}
            options: {aid: 0}
            """)
        report = self.json("sim", rule, "--games", 1200, "--bots", "greedy,random", "--rotate")
        self.assertGreater(report["bots"][0]["win_rate"], 0.95)
        for row in rates(report).values():
            self.assertAlmostEqual(row["win_rate"], 0.5, delta=0.02)

    def test_a_stated_seating_cannot_tell_seats_from_factions_and_says_so(self):
        report = self.json("sim", "draw.yaml", "--factions", "low, high", "--games", 20000)
        self.assert_true(report, true_rates(LADDER, 2, seatings=[("low", "high")]))
        self.assertFalse([kind for kind in kinds(report) if kind.startswith("seats-")])
        finding = next(one for one in report["findings"] if one["kind"] == "factions-uneven")
        self.assertEqual(finding["tone"], "note")
        self.assertIn("Seats count towards this too", finding["text"])

    def test_a_faction_may_be_repeated_and_the_names_say_how_many_play(self):
        seating = ("mid", "high", "mid")
        report = self.json("sim", "draw.yaml", "--factions", ",".join(seating), "--games", 20000)
        self.assertEqual(report["players"], 3)
        self.assert_true(report, true_rates(LADDER, 3, seatings=[seating]))

    def test_partners_are_no_rivals(self):
        lists = {**LADDER, "top": [9]}
        self.draw(lists)
        rule = self.house_rule("players: 4\nteams: 2")
        report = self.json("sim", rule, "--factions", "top,low,high,mid", "--games", 100)
        self.assertEqual({row["rival"] for row in report["matchups"] if row["faction"] == "top"},
                         {"low", "mid"})
        self.assertEqual(rates(report)["top"]["win_rate"], 1)

    def test_a_circle_shows_in_the_match_ups_alone(self):
        self.draw(CIRCLE)
        report = self.json("sim", "draw.yaml", "--games", 36000)
        self.assert_true(report, true_rates(CIRCLE, 2))
        self.assertEqual([one["kind"] for one in report["findings"] if one["tone"] == "warning"],
                         ["matchups-lopsided"])

    def test_equal_factions_get_no_warning(self):
        self.draw(dict.fromkeys(("one", "two", "three", "low"), [1, 4, 8]))
        for seed in range(1, 9):
            report = self.json("sim", "draw.yaml", "--games", 600, "--seed", seed)
            self.assertFalse({"factions-uneven", "matchups-lopsided"} & set(kinds(report)))

    def test_the_cards_of_a_strong_faction_are_no_outliers(self):
        rule = self.house_rule("score: {card: remove, luck: 0}\noptions: {aid: 8}")
        self.draw({"low": [1, 2, 3], "mid": [4, 5, 6], "high": [7, 8, 9]})
        report = self.json("sim", rule, "--games", 2400)
        held = {card["id"]: card["held_by_winner"] for card in report["cards"]}
        self.assertEqual((held["n1"], round(held["n9"], 2)), (1, 0.25))
        self.assertEqual(report["outliers"], [])

    def test_every_copy_counts_for_its_holder_whether_brought_or_created(self):
        """`low` loses, and has one n1 in four and three n8 in four. Serials are used many times."""
        self.draw({"high": [1, 1, 1], "low": [1]})
        rule = self.house_rule("""
            rules:
              play: |
                for p in players:
                  for _ in range(100):
                    for id in ["n8", "n7", "n8", "n8"] if p.faction == "low" else ["n6", "n8"]:
                      create(id, p.field)
                    choose([1, 2], "Go on")
                    for c in p.field:
                      destroy(c)
            score: {edge: 1 if me.faction == "high" else 0}
            """)
        held = {card["id"]: card["held_by_winner"]
                for card in self.json("sim", rule, "--games", 20)["cards"]}
        self.assertEqual((held["n1"], held["n7"], held["n6"], held["n8"]), (0.75, 0, 1, 0.25))

    def test_points_are_compared_where_they_are_played_for(self):
        report = self.json("sim", self.house_rule("play_for: score\nwinner: lowest"))
        for row in report["factions"]:
            self.assertAlmostEqual(row["score"]["mean"], sum(LADDER[row["name"]]) / 3, delta=0.1)
        self.assertRegex(json.dumps(report["findings"]), r"low scores 2\.\d+ .* high [67]\.")

    def test_a_lone_player_always_wins_so_points_are_compared(self):
        report = self.json("sim", self.house_rule("players: 1"))
        self.assertEqual(kinds(report), ["factions-uneven", "no-decisions"])
        self.assertIn("The faction high scores", report["findings"][0]["text"])
        self.assertEqual(report["matchups"], [])

    def test_every_form_has_both_tables(self):
        self.draw({f"side{value}": [value] for value in range(1, 10)})
        for form in ("text", "csv", "markdown", "html"):
            text = self.deckwright("sim", "draw.yaml", "--games", 144, "--format", form).stdout
            self.assertIn("Factions", text)
            self.assertIn("Match-ups", text)
        self.assertIn("2,Match-ups,side8,side9,0,", self.deckwright(
            "sim", "draw.yaml", "--games", 144, "--format", "csv").stdout)

    def test_a_game_without_factions_has_no_such_keys(self):
        self.assertFalse({"factions", "matchups"} & set(self.json("sim", OUCH, "--games", 10)))


class Flag(FactionTest):
    def test_each_mistake_has_its_cure(self):
        for flags, message in (
                (["high,lwo"], "there is no faction `lwo`; did you mean `low`?"),
                (["high,zebra"], "the factions are high, mid, low"),
                (["high,"], "a name is missing"),
                (["high"], "this seats 1, and Draw is for 2..4 players"),
                (["high,low", "--players", 3], "not what --players 3 says")):
            for command in (["sim"], ["balance"], ["compare", "--set", "edge=1"], ["play"],
                            ["replay"], ["train"]):
                with self.subTest(command=command, flags=flags):
                    result = self.deckwright(*command, "draw.yaml", "--factions", *flags, status=2)
                    self.assertIn(message, " ".join(result.stderr.split()))
        self.assertIn("has no `factions`",
                      self.deckwright("sim", OUCH, "--factions", "a,b", status=2).stderr)

    def test_a_count_that_puts_nothing_in_play_is_said_to(self):
        for command in ("sim", "compare"):
            with self.subTest(command=command):
                run = (command, "draw.yaml", "--games", 10, "--set")
                self.assertIn("n1.count=3 puts nothing in play",
                              self.deckwright(*run, "n1.count=3").stderr)
                self.assertEqual(self.deckwright(*run, "n1.value=3").stderr, "")

    def test_a_report_gives_the_command_for_its_own_game(self):
        for flags in ([], ["--factions", "low,high"]):
            report = self.json("sim", "draw.yaml", "--games", 50, *flags)
            widest = next(game for game in report["odd_games"] if game["kind"] == "widest_margin")
            log = self.deckwright("replay", "draw.yaml", *shlex.split(widest["replay"])).stdout
            scores = [int(line.split()[-1]) for line in log.splitlines() if ", score " in line]
            self.assertEqual(abs(scores[0] - scores[1]), widest["value"])
            self.assertEqual("--factions low,high" in widest["replay"], bool(flags))

    def test_trial_games_go_through_the_seatings(self):
        rule = self.house_rule("""
            rules:
              play: |
                assert players[0].faction != "low" or players[1].faction != "mid"
                inherited()
            """)
        result = self.deckwright("check", rule, status=1)
        command = (result.stdout + result.stderr).split("deckwright replay ")[1].splitlines()[0]
        self.assertIn("Player 1: random with low, Player 2: random with mid",
                      self.deckwright("replay", *shlex.split(command), status=1).stdout)

    def test_a_card_that_no_list_names_is_not_missed_in_trial_games(self):
        result = self.deckwright("check", "draw.yaml")
        self.assertIn("trial games): all is well", result.stdout + result.stderr)
        self.assertNotIn("never-in-play", result.stdout + result.stderr)

    def test_the_table_of_cards_has_only_those_of_the_seating(self):
        table = self.deckwright("sim", "draw.yaml", "--factions", "low,low",
                                "--format", "csv").stdout
        self.assertEqual({line.split(",")[2] for line in table.splitlines() if ",Cards," in line},
                         {"n1", "n2", "n5"})


class Shards(FactionTest):
    def shard(self, index, *flags):
        text = self.deckwright("sim", "draw.yaml", "--games", 1001, "--shard", f"{index}/2",
                               *flags).stdout
        self.assertEqual(json.loads(text)["shard"]["format"], 2)
        return self.write(f"part{index}.json", text.encode())

    def test_they_merge_into_the_single_run(self):
        for flags in (["--players", "2..4"], ["--factions", "mid,low"]):
            files = [self.shard(index, *flags) for index in (1, 2)]
            for form in ("json", "text"):
                self.assertEqual(self.deckwright("merge", *files, "--format", form).stdout,
                                 self.deckwright("sim", "draw.yaml", "--games", 1001, *flags,
                                                 "--format", form).stdout)

    def test_another_seating_or_list_is_refused(self):
        first = self.shard(1)
        self.assertIn("--factions", self.deckwright(
            "merge", first, self.shard(2, "--factions", "high,mid"), status=1).stderr)
        self.draw({**LADDER, "high": [9, 9, 6]})
        self.assertIn("rules or cards",
                      self.deckwright("merge", first, self.shard(2), status=1).stderr)

    def test_a_trained_player_serves_only_its_lists_and_seating(self):
        rule = self.house_rule("""
            rules: {play: "inherited()\\nfor p in players:\\n  ask(turn, by=p)"}
            choices:
              turn: {stay: {}, swap: {do: "move(me.field, me.gone)\\ndeal(me.library, me.field)"}}
            zones: {gone: {per: player}}
            """)

        def trainings(*flags):
            self.deckwright("train", rule, "--effort", 0.004, *flags)
            return sum(path.is_file() for path in self.cache.rglob("*"))

        each = trainings()
        self.assertEqual(trainings(), each)
        self.assertEqual(trainings("--factions", "low,low"), 2 * each)
        self.draw({**LADDER, "high": [9, 9, 6]})
        self.assertEqual(trainings(), 3 * each)


class Compare(FactionTest):
    def figures(self, *arguments):
        return self.json("compare", "draw.yaml", *arguments, "--games", 6000)["runs"][0]["figures"]

    def test_a_changed_list_shows_in_its_own_match_ups_only(self):
        rule = self.house_rule("factions: {low: {cards: {n8: 1, n2: 1, n1: 1}}}")
        figures = self.figures(rule)
        before, after = true_rates(LADDER, 2), true_rates({**LADDER, "low": [8, 2, 1]}, 2)
        low = figures["faction_win_rate.low"][1]
        self.assertTrue(low["real"])
        self.assertAlmostEqual(low["change"], after["low"] - before["low"], delta=0.02)
        self.assertTrue(figures["matchups.high.low"][1]["real"])
        self.assertEqual(figures["matchups.high.mid"][1]["change"], 0)
        self.assertIn("changes the faction low", " ".join(
            self.deckwright("compare", "draw.yaml", rule, "--games", 60).stdout.split()))

    def test_factions_are_matched_by_name(self):
        figures = self.figures(self.house_rule("factions: {high: remove}"))
        self.assertIsNone(figures["faction_win_rate.high"][1]["mean"])
        self.assertFalse(figures["matchups.mid.low"][1]["real"])
        self.assertTrue(figures["faction_win_rate.mid"][1]["real"])
        self.assertAlmostEqual(figures["faction_win_rate.mid"][1]["mean"],
                               true_rates(LADDER, 2)["mid", "low"], delta=0.02)

    def test_a_stated_seating(self):
        figures = self.figures("--set", "aid=8", "--factions", "low,mid,mid")
        self.assertEqual({key for key in figures if "faction" in key or "matchups" in key},
                         {"faction_win_rate.low", "faction_win_rate.mid"})
        self.assertEqual(figures["faction_win_rate.low"][1]["change"],
                         figures["win_rate.1"][1]["change"])


class Limits(FactionTest):
    FAIR = "expect: {fair: {players: 2, games: 6000, faction_win_rate: 45%..55%}}"

    def check(self, name, status):
        result = self.deckwright("check", name, status=status)
        return " ".join((result.stdout + result.stderr).split())

    def test_a_limit_names_each_faction_that_breaks_it(self):
        text = self.check(self.draw({"high": [9], "mid": [5], "low": [1]}, self.FAIR), 1)
        self.assertIn("the win rate of `high` is 100", text)
        self.assertIn("the win rate of `low` is 0", text)
        self.assertNotIn("`mid`", text)

    def test_a_limit_needs_factions(self):
        self.write("plain.yaml", f"variant: Plain\nextends: {OUCH}\n{self.FAIR}")
        self.assertIn("the variant has no `factions`", self.check("plain.yaml", 1))

    def test_tune_finds_the_one_value_that_makes_them_even(self):
        self.draw({"high": [5, 6, 7], "mid": [5, 6, 7], "low": [2, 3, 4]}, self.FAIR)
        for flags in ([], ["--factions", "low,high"]):
            report = self.json("tune", "draw.yaml", "--vary", "aid", "--effort", 0, *flags)
            self.assertEqual((report["options"], report["verdict"]), ({"aid": 3}, "holds"))
            self.assertEqual(sum("win rate of" in limit["figure"] for limit in report["limits"]),
                             2 if flags else 3)

    def test_tune_refuses_what_could_change_nothing(self):
        self.draw(LADDER, self.FAIR)
        for flags, message in ((["--cards", "n5"], "its count puts nothing in play"),
                               (["--factions", "low,low,low"], "no limit to aim at is for 3")):
            result = self.deckwright("tune", "draw.yaml", *flags, status=2)
            self.assertIn(message, " ".join(result.stderr.split()))


class Table(FactionTest):
    def test_play_says_who_has_which_faction(self):
        text = self.deckwright("play", "draw.yaml", "--factions", "low,high,low").stdout
        self.assertIn("Player 1: human with low, Player 2: greedy with high", text)
        self.assertIn("Player 2 (random), faction high",
                      self.deckwright("replay", "draw.yaml", "--factions", "low,high").stdout)

    def test_a_hidden_card_is_not_described_by_what_holds_for_its_whole_list(self):
        self.write("armies.yaml", """
            cards:
              - {id: ant, legs: 6, size: 1}
              - {id: bee, legs: 6, size: 2}
              - {id: cat, legs: 4, size: 3}
            """)
        self.write("war.yaml", """
            deck: armies.yaml
            players: 2
            factions:
              bugs: {cards: {ant: 2, bee: 2}, into: pile}
              pets: {cards: {cat: 1}, into: pile}
            zones: {pile: {per: player, see: none}}
            state: {tired: {per: card, start: false}, wounds: {per: card, start: 0}}
            rules:
              play: |
                shuffle(players[0].pile)
                cat = players[1].pile.top
                cat.tired, cat.wounds = true, 2
            score: {cards: len(me.pile)}
            """)
        text = self.deckwright("replay", "war.yaml", "--view", 2).stdout
        self.assertRegex(text, "pile +4 hidden cards")
        self.assertIn("cat (tired, wounds 2)", text)

    def test_a_zone_with_columns_is_a_grid(self):
        self.write("grid.yaml", """
            variant: Grid
            deck: numbers.yaml
            players: 1
            zones:
              map: {columns: 4}
              fog: {see: none, columns: 2}
            rules: {play: "deal(map, fog, 3)"}
            score: {cards: len(map)}
            """)
        self.assertIn("""
  map             6 cards
    n1  n2  n3  n4
    n5  n6
  fog             3 cards
    n9  n8
    n7
""", self.deckwright("replay", "grid.yaml").stdout)

    def test_cards_are_created_and_destroyed_without_a_zone_for_it(self):
        rule = self.house_rule("""
            rules:
              play: |
                inherited()
                destroy(players[0].field[0])
                create("n8", players[1].field)
            """)
        for flags in ([], ["--view", 1, "--table"]):
            text = self.deckwright("replay", rule, *flags).stdout
            self.assertNotIn("nowhere", text)
            self.assertIn("created -> Player 2's field: n8", text)
            self.assertIn("Player 1's field -> destroyed: n", text)
