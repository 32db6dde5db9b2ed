"""`balance` finds the fault that is planted in a game, and none where there is none."""

import re

from advice_toys import DUD, GAMES, GEM, AdviceTest
from toys import LOSING_DECK, LOSING_GAME

PAIR = """
    cards: {add: [{id: flint, points: 2, count: 6}, {id: steel, points: 2, count: 6}]}
    score:
      fire: 14 if any(c.id == "flint" for c in me.kept) and any(c.id == "steel" for c in me.kept) else 0
    """  # noqa: E501


class SoundGames(AdviceTest):
    def test_equal_cards_in_symmetric_games_get_no_finding_over_many_seeds(self):
        for game in GAMES:
            for seed in range(1, 7):
                with self.subTest(game=game, seed=seed):
                    report = self.balance(f"{game}.yaml", "--seed", seed)
                    self.assertEqual(report["verdicts"], [])
                    kinds = [finding["kind"] for finding in report["findings"]]
                    self.assertIn("no-verdicts", kinds)
                    self.assertNotIn("seats-uneven", kinds)

    def test_a_card_is_not_strong_for_having_many_copies(self):
        for game in ("dealt", "draft"):
            common = self.planted(game, "cards: {add: [{id: common, count: 60}]}")
            self.assertVerdicts(self.verdicts(common, "--players", 3), {})

    def test_a_card_is_not_strong_for_being_the_only_one_that_a_bot_knows(self):
        habit = self.planted("hands", """
            rules: {fill: "for p in players: move([c for c in box if c.index % 2 == p.seat], p.hand)"}
            bots: {habit: {turn.play: 1 if card.id == "good-1" else -1}}
            """)  # noqa: E501
        self.assertVerdicts(self.verdicts(habit, "--bots", "habit"), {})

    def test_those_who_win_draw_more_cards(self):
        prizes = self.planted("dealt", """
            score: {cards: remove}
            rules:
              play: |
                shuffle(pile)
                roll_all()
                for p in players:
                  deal(pile, p.kept, p.luck // 3)
            """)
        self.assertVerdicts(self.verdicts(prizes), {})

    def test_the_winner_draws_the_whole_pile(self):
        spoils = self.planted("dealt", """
            cards: {add: [{id: "rare-{n}", each: {n: 1..6}}]}
            score: {cards: remove}
            rules:
              play: |
                inherited()
                deal(pile, max(players, key=lambda p: p.luck).kept, 30)
            """)
        self.assertVerdicts(self.verdicts(spoils, "--effort", "0.02"), {})

    def test_a_trophy_is_not_the_cause_of_the_win(self):
        trophy = self.planted("dealt", """
            cards: {add: [{id: trophy, points: 0}]}
            rules:
              play: |
                shuffle(pile)
                roll_all()
                move(card_named("trophy"), max(players, key=lambda p: p.luck).kept)
            """)
        self.assertVerdicts(self.verdicts(trophy), {})

    def test_a_card_that_is_thrown_away_is_not_strong_for_that(self):
        game = self.planted("hands", DUD.replace("-2", "-20"), """
            zones: {bin: {see: all}}
            choices: {turn: {play: {do: "move(card, bin)"}, pass: remove}}
            score: {cards: sum(c.points for c in me.hand)}
            """)
        self.assertVerdicts(self.verdicts(game), {})


class Cards(AdviceTest):
    def test_a_strong_card_however_it_is_come_by(self):
        for game in GAMES:
            with self.subTest(game):
                verdicts = self.verdicts(self.planted(game, GEM))
                self.assertEqual(verdicts["gem"]["on"], "card")
                self.assertIn(verdicts["gem"]["verdict"], ("strong", "decisive"))
                low, high = verdicts["gem"]["effect_ci"]
                self.assertTrue(0.1 < low < verdicts["gem"]["effect"] < high <= 1)
                self.assertEqual(verdicts["gem"]["method"] == "chance", game == "dealt")
                self.assertEqual([name for name in verdicts if name != "gem"
                                  and verdicts[name]["verdict"] != "dead"], [])

    def test_a_dud_however_it_is_come_by(self):
        for game in GAMES:
            with self.subTest(game):
                verdicts = self.verdicts(self.planted(game, DUD))
                self.assertVerdicts(verdicts, {"dud": "weak" if game == "dealt" else "dead"})
                self.assertLess(verdicts["dud"]["effect_ci"][1], 0)

    def test_a_decisive_card_says_what_it_crowds_out(self):
        gem = self.verdicts(self.planted("market", GEM))["gem"]
        self.assertEqual(gem["verdict"], "decisive")
        self.assertRegex(gem["crowds_out"][0], r"good-\d")
        self.assertIn("crowds out", gem["text"])

    def test_the_best_card_of_a_losing_deck(self):
        self.write("deck.yaml", LOSING_DECK)
        self.write("game.yaml", LOSING_GAME)
        verdicts = self.verdicts("game.yaml")
        self.assertVerdicts(verdicts, {"hero": "strong|decisive"})
        self.assertGreater(verdicts["hero"]["effect"], 0.9)

    def test_a_card_is_judged_for_its_owner_and_not_for_who_points_at_it(self):
        game = self.planted("dealt", GEM.replace("8", "1").replace("12", "40"), """
            choices: {turn: {attack: {pick: target in me.next.kept}}}
            rules: {play: "inherited()\\nfor p in players: ask(turn, by=p)"}
            """)
        verdicts = self.verdicts(game)
        self.assertVerdicts(verdicts, {"gem": "strong|decisive"})
        self.assertGreater(verdicts["gem"]["effect"], 0.4)

    def test_a_card_that_is_only_turned_up(self):
        game = self.planted("dealt", GEM, """
            zones: {table: {see: all}}
            rules:
              play: |
                shuffle(pile)
                roll_all()
                for p in players:
                  me = p
                  deal(pile, table, 1)
                  me.luck += table.top.points
            """)
        self.assertVerdicts(self.verdicts(game), {"gem": "strong"})

    def test_a_card_that_is_picked_unseen(self):
        game = self.planted("market", GEM, """
            zones: {supply: {see: none}, row: {see: none}}
            choices: {turn: {take: {pick: card in row}}}
            rules: {play: "shuffle(supply)\\ndeal(supply, row, 8)\\ninherited()"}
            """)
        self.assertVerdicts(self.verdicts(game), {"gem": "strong"})

    def test_one_among_hundreds_of_kinds(self):
        game = self.planted("dealt", """
            cards: {add: [{id: "other-{n}", each: {n: 1..300}}, {id: gem, points: 20}]}
            rules: {play: "inherited()\\nfor p in players: deal(pile, p.kept, 9)"}
            """)
        self.assertVerdicts(self.verdicts(game, "--effort", "0.03"), {"gem": "strong"})


class KindsOfGame(AdviceTest):
    def test_a_team_goes_without_as_one(self):
        gem = self.verdicts(self.planted("market", GEM, "players: 4\nteams: 2"))["gem"]
        self.assertEqual(gem["verdict"], "decisive")
        self.assertIn("a team", gem["text"])
        self.assertRegex(gem["replay"], "--restrict 1 --restrict 3|--restrict 2 --restrict 4")

    def test_a_table_that_wins_together(self):
        game = self.planted("market", GEM, "wins: sum(score(p) for p in players) >= 90")
        gem = self.verdicts(game)["gem"]
        self.assertEqual(gem["verdict"], "decisive")
        self.assertIn("a table", gem["text"])
        self.assertIn("--restrict 1 --restrict 2", gem["replay"])

    def test_points_are_compared_where_they_are_played_for(self):
        for change in ("play_for: score", "players: 1"):
            with self.subTest(change):
                report = self.balance(self.planted("market", GEM, change))
                self.assertEqual(report["effect_unit"], "points")
                self.assertEqual(report["verdicts"][0]["names"], ["gem"])
                self.assertAlmostEqual(report["verdicts"][0]["effect"], 3 * (12 - 3), delta=0.5)

    def test_the_lowest_score_wins(self):
        verdicts = self.verdicts(self.planted("dealt", GEM, "winner: lowest"))
        self.assertVerdicts(verdicts, {"gem": "weak"})


class Combos(AdviceTest):
    def test_two_cards_that_no_bot_thinks_of_taking(self):
        game = self.planted("market", PAIR, "bots: {plain: {turn.take: card.points}}")
        verdicts = self.verdicts(game, "--bots", "plain")
        self.assertVerdicts(verdicts, {"flint+steel": "combo"})
        self.assertEqual(verdicts["flint+steel"]["on"], "pair")

    def test_two_cards_that_are_drafted_or_dealt(self):
        for game in ("draft", "dealt"):
            with self.subTest(game):
                verdicts = self.verdicts(self.planted(game, PAIR), "--effort", "0.02")
                self.assertEqual(verdicts["flint+steel"]["verdict"], "combo")

    def test_two_copies_of_a_card_that_no_rule_names(self):
        game = self.planted("market", """
            cards: {add: [{id: twin, points: 1, count: 8}]}
            score: {twins: 16 if count(c for c in me.kept if c.points == 1) > 1 else 0}
            bots: {plain: {turn.take: card.points}}
            """)
        self.assertVerdicts(self.verdicts(game, "--bots", "plain"), {"twin+twin": "combo"})

    def test_two_strong_cards_or_two_duds_are_no_combo(self):
        for card in (GEM, DUD):
            both = card.replace("]}", ", " + re.search(r"{id.*?}", card)[0].replace("id: ", "id: x")
                                + "]}")
            game = self.planted("hands", both)
            verdicts = self.verdicts(game, "--players", 4, "--effort", "0.02")
            self.assertEqual([name for name in verdicts if "+" in name], [])
            self.assertEqual(len([name for name in verdicts if "good" not in name]), 2)


class Actions(AdviceTest):
    def test_an_action_that_beats_all_others(self):
        game = self.planted("market", "choices: {turn: {tithe: {do: me.bonus += 9}}}",
                            "state: {bonus: {per: player, start: 0}}", "score: {tithes: me.bonus}")
        verdicts = self.verdicts(game)
        self.assertVerdicts(verdicts, {"turn.tithe": "decisive"})
        self.assertEqual(verdicts["turn.tithe"]["on"], "action")
        self.assertEqual(verdicts["turn.tithe"]["crowds_out"], ["turn.take"])

    def test_an_action_that_is_never_worth_it(self):
        game = self.planted("market", "choices: {turn: {pray: {do: me.bonus -= 1}}}",
                            "state: {bonus: {per: player, start: 0}}", "score: {tithes: me.bonus}")
        verdicts = self.verdicts(game)
        self.assertVerdicts(verdicts, {"turn.pray": "dead", "turn.take": "decisive"})
        self.assertIn("probably meant", verdicts["turn.take"]["text"])


class Loops(AdviceTest):
    # Either of two cards can be swapped for the other, which scores.
    SWAPS = """
        cards: {add: [{id: ebb, points: 0, cost: 9, count: 2}, {id: flow, points: 0, cost: 9, count: 2}]}
        state: {swaps: {per: player, start: 0}, coins: {per: player, start: 30}}
        score: {cards: remove, swaps: me.swaps}
        choices:
          turn:
            play:
              when: card.cost > 0 and allowed()
              do: |
                move(me.kept, me.hand)
                move(card, me.kept)
                me.swaps += 1
                me.coins -= price
        options: {price: 0, goal: 0}
        bots: {idle: {turn.pass: 1}}
        rules:
          allowed: me.coins >= price
          play: |
            fill()
            for _ in range(3):
              for p in players:
                while ask(turn, by=p) != "pass":
                  if goal > 0 and p.swaps >= goal:
                    return
            roll_all()
        """  # noqa: E501

    def test_moves_that_can_be_repeated_at_will(self):
        game = self.planted("hands", self.SWAPS)
        loop = self.verdicts(game, "--bots", "idle", "--effort", "0.03")["ebb+flow"]
        self.assertEqual((loop["on"], loop["verdict"], loop["method"]), ("pair", "combo", "loop"))
        self.assertGreater(loop["effect"], 0.3)
        self.assertGreaterEqual(self.replay(loop["replay"]).count("play ebb"), 25)

    def test_even_if_that_ends_the_game(self):
        loop = self.verdicts(self.planted("hands", self.SWAPS), "--set", "goal=6")["ebb+flow"]
        self.assertIn("until that wins the game", loop["text"])

    def test_moves_that_use_something_up_are_no_loop(self):
        game = self.planted("hands", self.SWAPS)
        verdicts = self.verdicts(game, "--set", "price=1")
        self.assertNotIn("loop", [verdict["method"] for verdict in verdicts.values()])

    def test_the_turns_of_a_solo_game_are_no_loop(self):
        game = self.planted("market", """
            players: 1
            choices: {turn: {take: remove, work: {do: me.luck += 1}, rest: {do: me.luck += 1}}}
            rules: {play: "for _ in range(30): ask(turn)"}
            """)
        self.assertVerdicts(self.verdicts(game), {})
