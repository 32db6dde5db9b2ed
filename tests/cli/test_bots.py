"""How the bots play: small games whose best play is known, and their strength at real ones."""

import textwrap

from harness import ROOT, SANITIZED, CommandTest

DECK = """
    deck: Four
    fields: {n: 1..4, mark: 1..4}
    cards: [{id: "c{n}", each: {n: all}, mark: 1}]
    """
ZONES = """
zones:
  pile: {see: none, stack: true}
  row: {see: none}
  hand: {per: player, see: owner}
state:
  points: {per: player, start: 0}
"""
CAUTIOUS = ("greedy", "search:100")
THINKERS = (*CAUTIOUS, "expert:0.002")


class BotTest(CommandTest):
    def game(self, rules, deck=DECK):
        self.write("deck.yaml", deck)
        self.write("game.yaml", "variant: Test\ndeck: deck.yaml" + ZONES + textwrap.dedent(rules))

    def sim(self, bots, *more, games=200, variant="game.yaml"):
        return self.json("sim", variant, "--bots", bots, "--games", games, *more)

    def assert_wins(self, rate, bots=THINKERS, games=200):
        """The first seat wins at this rate, within four standard errors."""
        for bot in bots:
            with self.subTest(bot):
                self.assertAlmostEqual(self.sim(bot, games=games)["seats"][0]["win_rate"], rate,
                                       delta=4 * (rate * (1 - rate) / games) ** 0.5 + 1e-9)


class GuessTheCard(BotTest):
    def guess(self, *steps, deck=DECK):
        self.game("""
            players: 2
            rules:
              play: |
                shuffle(pile)
                {}
                if choose(range(1, 5), "Guess") == row[0].n:
                  me.points = 1
            wins: me.points == 1
            """.format("\n                ".join(steps)), deck)

    def test_a_secret_card_is_guessed_at_chance(self):
        self.guess("deal(pile, row, 1)")
        self.assert_wins(0.25, games=1000)

    def test_a_card_shown_to_another_stays_secret(self):
        self.guess("deal(pile, row, 1)", "reveal(row, to=me.next)")
        self.assert_wins(0.25, games=1000)

    def test_a_back_tells(self):
        self.guess("deal(pile, row, 1)", deck=DECK + "back_shows: [n]\n")
        self.assert_wins(1)

    def test_a_card_shown_earlier_is_remembered(self):
        self.guess("deal(pile, me.hand, 1)", "move(me.hand, me.next.hand)",
                   'move(choose(me.next.hand, "Lay", by=me.next), row)')
        self.assert_wins(1)

    def test_a_shuffle_wipes_memory(self):
        self.guess("reveal(pile)", "shuffle(pile)", "deal(pile, row, 1)")
        self.assert_wins(0.25, games=1000)

    def test_the_last_card_is_deduced(self):
        self.guess("deal(pile, row, 1)", "reveal(pile)")
        self.assert_wins(1)

    def test_a_reveal_tells_only_its_field(self):
        self.guess("deal(pile, row, 1)", "reveal(row, field=n, to=me)")
        self.assert_wins(1)
        self.guess("deal(pile, row, 1)", "reveal(row, field=mark, to=me)")
        self.assert_wins(0.25, games=1000)

    def test_one_of_two_places(self):
        self.guess("deal(pile, me.next.hand, 2)", "reveal(me.next.hand)",
                   'move(choose(me.next.hand, "Lay", by=me.next), row)')
        self.assert_wins(0.5, games=1000)

    def test_dice_are_not_foreseen(self):
        self.game("""
            players: 1
            rules:
              play: |
                me.points = 1 if choose(range(1, 5), "Guess") == roll(4) else 0
            wins: me.points == 1
            """)
        self.assert_wins(0.25, games=1000)

    def test_answers_given_at_once_stay_secret(self):
        self.game("""
            players: 2
            rules:
              play: ask(show, by=players)
            choices:
              show:
                fingers: {pick: n in range(3), do: me.points = n}
            wins: (me.points == me.next.points) == (me.seat == 1)
            """)
        self.assert_wins(2 / 3, [f"random,{bot}" for bot in THINKERS], games=1000)


class Goals(BotTest):
    def assert_scores(self, scores, bots=THINKERS):
        for bot in bots:
            seats = self.sim(bot, games=20)["seats"]
            self.assertEqual([seat["score"]["mean"] for seat in seats], scores, bot)

    def picking(self, keys, gain="p.points += n"):
        self.game(f"""
            {keys}
            rules:
              play: |
                for p in players:
                  n = choose(range(5), "Take", by=p)
                  {gain}
            score: {{points: me.points}}
            """.replace(";", "\n           "))

    def test_highest_lowest_and_alone(self):
        for keys, scores in [("players: 2", [4, 4]), ("players: 2; winner: lowest", [0, 0]),
                             ("players: 1", [4]), ("players: 1; winner: lowest", [0])]:
            with self.subTest(keys):
                self.picking(keys)
                self.assert_scores(scores)

    def test_opponents_get_nothing_and_partners_all(self):
        self.picking("players: 2", "p.next.points += n")
        self.assert_scores([0, 0])
        self.picking("players: 4; teams: 2", "p.partner.points += n")
        self.assert_scores([4, 4, 4, 4])

    def test_friends_raise_a_shared_score(self):
        self.picking("players: 3; wins: sum(p.points for p in players) == 12")
        self.assert_wins(1)

    def test_a_win_outweighs_the_score(self):
        self.picking("players: 1; wins: me.points == 2")
        self.assert_wins(1)

    def test_search_looks_past_a_bait(self):
        self.game("""
            players: 2
            rules:
              play: |
                n = choose(range(2), "Bait")
                me.points += n
                me.next.points += choose(range(5 * n + 1), "Punish", by=me.next)
            score: {points: me.points}
            """)
        self.assert_scores([1, 5], ["greedy"])
        self.assert_scores([0, 0], ["search"])

    def test_search_solves_nim(self):
        self.game("""
            players: 2
            rules:
              play: |
                left = 10
                while true:
                  left -= choose(range(1, min(3, left) + 1), "Take")
                  if left == 0:
                    me.points = 1
                    return
                  me = me.next
            wins: me.points == 1
            """)
        self.assert_wins(1, ["search:2000"], games=20)


class Strategies(BotTest):
    def strategy(self, formula):
        self.game(f"""
            players: 1
            rules:
              play: |
                shuffle(pile)
                ask(turn)
            choices:
              turn:
                take: {{pick: "n in range(1, 5)", do: me.points = n}}
                rest: {{text: Rest}}
            score: {{points: me.points}}
            wins: me.points == pile.top.n
            bots:
              planner:
                turn.take: {formula}
            """)

    def test_the_highest_value_is_taken_and_the_unlisted_are_worth_nothing(self):
        for formula, score in [("5 - abs(n - 3)", 3), ("-n", 0)]:
            self.strategy(formula)
            self.assertEqual(self.sim("planner")["seats"][0]["score"]["mean"], score)

    def test_a_formula_cannot_peek(self):
        self.strategy("1 if n == pile.top.n else -1")
        self.assert_wins(0.25, ["planner"], games=1000)

    def test_a_faulty_formula_is_reported(self):
        self.strategy("1 // (n - 2)")
        result = self.deckwright("sim", "game.yaml", "--bots", "planner", status=1)
        self.assertIn("1 // (n - 2)", result.stderr)

    def test_wrong_names(self):
        self.strategy("n")
        for name, message in [("planer", "did you mean `planner`?"), ("gredy", "`greedy`?"),
                              ("x", "search:N, "
                                    "expert, expert:N, planner"), ("search:0", "from 1 to 1000000"),
                              ("search:1000001", "from 1 to"), ("search:5x", "from 1 to"),
                              ("greedy,greedy", "2 bots are named for 1 player")]:
            result = self.deckwright("replay", "game.yaml", "--bots", name, status=2)
            self.assertIn(message, result.stderr)


class Leaks(BotTest):
    def test_bots_play_on_where_samples_offer_other_moves_or_fail(self):
        self.game("""
            players: 2
            rules:
              play: |
                shuffle(pile)
                for _ in range(3):
                  ask(turn)
                  me = me.next
            choices:
              turn:
                name:
                  pick: n in range(1, 5), extra in range(2)
                  when: n == pile.top.n
                  do: |
                    assert n == pile.top.n
                    me.points += extra
            score: {points: me.points}
            bots:
              fragile: {turn.name: extra // (1 if n == pile.top.n else 0)}
            """)
        for bot in (*THINKERS, "fragile"):
            report = self.sim(bot)
            self.assertEqual((report["unfinished"], report["moves"]["mean"]), (0, 3))


class Bounds(BotTest):
    def test_a_move_that_never_ends_is_avoided(self):
        self.game("""
            players: 1
            rules:
              play: |
                n = choose(range(300), "Take")
                while n > 1:
                  me.points += 1
                me.points = n
            score: {points: me.points}
            """)
        for bot in CAUTIOUS:
            self.assertIn("Take: 1\n", self.deckwright("replay", "game.yaml", "--bots", bot).stdout)

    def test_a_hopeless_patience_is_given_up(self):
        self.game("""
            players: 1
            rules:
              play: |
                while choose(["dither", "give up"], "Go on") == "dither":
                  pass
            wins: me.points > 0
            """)
        self.assertEqual(self.sim("greedy", games=5)["unfinished"], 0)

    def test_search_decides_by_a_die_that_it_has_seen(self):
        for keeping in "state: {points: 0, die: 0}", "state: {points: 0}":
            self.write("dice.yaml", f"""
                deck: french
                players: 1
                zones: {{pile: {{see: none}}}}
                {keeping}
                rules:
                  play: |
                    if choose(["safe", "gamble"]) == "safe":
                      choose([1])
                      points = 7
                    else:
                      die = roll(6)
                      if choose(range(1, 7)) == die:
                        points = 10
                score: {{points: points}}
                """)
            report = self.sim("search:2000", games=10, variant="dice.yaml")
            self.assertEqual(report["seats"][0]["score"]["mean"], 10)


class Strength(BotTest):
    def duel(self, variant, bot, rival, games):
        """The bot's win rate over all seats, alone against its rivals."""
        players = 4 if "hearts" in variant else 2
        report = self.sim(",".join([bot] + [rival] * (players - 1)), "--players", players,
                          "--rotate", games=games, variant=ROOT / "variants" / variant)
        return next(entry["win_rate"] for entry in report["bots"] if entry["bot"] == bot)

    def setUp(self):
        if SANITIZED:
            self.skipTest("too many games for a sanitized build")
        super().setUp()

    def test_greedy_beats_random(self):
        self.assertGreater(self.duel("ouch/standard.yaml", "greedy", "random", 2000), 0.93)
        self.assertGreater(self.duel("wellmess/beginner.yaml", "greedy", "random", 400), 0.99)

    def test_search_beats_greedy(self):
        # Without its look-ahead, as `search:1`, it is greedy's equal and must miss the mark.
        self.assertGreater(self.duel("ouch/standard.yaml", "search", "greedy", 800), 0.55)
        self.assertLess(self.duel("ouch/standard.yaml", "search:1", "greedy", 800), 0.55)
        self.assertGreater(self.duel("wellmess/beginner.yaml", "search", "greedy", 24), 0.65)
        self.assertGreater(self.duel("hearts/one-deal.yaml", "search", "greedy", 100), 0.4)
