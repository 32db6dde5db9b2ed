"""The `expert` bot: what it learns in a short training, and where that is kept."""

import os
import shutil
import signal
import subprocess
import time
import unittest

from harness import PROGRAM, ROOT, SANITIZED, CommandTest

FRENCH = ROOT / "decks/french/deck.yaml"
BRIEF = "expert:0.003"

# Too long for a table of positions, so a network learns it. Planting costs now and pays later.
GARDEN = """
    variant: Garden
    deck: deck.yaml
    players: 2
    options: {yield: {default: 3, range: 1..9}}
    zones: {pile: {see: none, stack: true}, hand: {per: player, see: owner}, bed: {per: player}}
    state: {coins: {per: player, start: 0}}
    rules:
      play: |
        shuffle(pile)
        for _ in range(20):
          deal(pile, me.hand, 2 - len(me.hand))
          ask(turn)
          me = me.next
        for p in players:
          p.coins += yield * sum(c.worth for c in p.bed)
          say("{p} brings in the harvest")
    choices:
      turn:
        sell:
          text: Sell {card}
          pick: card in me.hand
          do: |
            me.coins += card.worth
            move(card, pile, at=0)
        plant:
          pick: card in me.hand
          do: move(card, me.bed)
    score: {coins: me.coins}
    """
SEEDS = """
    deck: Seeds
    cards: [{id: "seed-{worth}", name: "Seed {worth}", each: {worth: 1..6}, count: 5, colour: red}]
    """


class ExpertTest(CommandTest):
    def setUp(self):
        super().setUp()
        self.write("deck.yaml", SEEDS)
        self.write("game.yaml", GARDEN)

    def sim(self, bots, *more, games=200, variant="game.yaml"):
        return self.json("sim", variant, "--bots", bots, "--games", games, *more)

    def cached(self):
        return sorted((self.cache / "deckwright").glob("*.player"))

    def edit(self, name, old, new):
        text = (self.folder / name).read_text()
        self.assertIn(old, text)
        self.write(name, text.replace(old, new))


class Strength(ExpertTest):
    def test_it_learns_what_pays_only_at_the_end(self):
        results = self.sim("expert:0.005,greedy", "--rotate")
        self.assertGreater(results["bots"][0]["win_rate"], 0.95)

    def test_it_looks_past_a_reply_that_is_forced(self):
        for turns in (10, 100):
            self.write("game.yaml", f"""
                deck: deck.yaml
                players: 2
                zones: {{pile: {{}}}}
                state: {{coins: {{per: player, start: 0}}}}
                rules:
                  play: |
                    for _ in range({turns}):
                      ask(turn)
                      me = me.next
                choices:
                  turn:
                    small: {{do: me.coins += 1}}
                    big:
                      do: |
                        ask(respond, by=me.next)
                        me.coins += 100
                  respond: {{allow: {{}}}}
                score: {{coins: me.coins}}
                """)
            with self.subTest(turns=turns):
                expert, greedy = self.sim("expert:0.01,greedy", games=20)["seats"]
                self.assertGreater(expert["score"]["mean"], 0.98 * 50 * turns)
                self.assertEqual(greedy["score"]["mean"], turns / 2)

    @unittest.skipIf(SANITIZED, "many games")
    def test_it_finds_the_equilibrium_of_kuhn_poker(self):
        def first_seat(bots):
            results = self.sim(bots, "--players", 2, games=200000, variant="kuhn-poker")
            return results["seats"][0]["score"]["mean"]
        self.assertAlmostEqual(first_seat("expert:0.1"), -1 / 18, delta=0.012)
        for rival in ("bold", "random"):
            self.assertGreater(first_seat(f"expert:0.1,{rival}"), -1 / 18)
            self.assertLess(first_seat(f"{rival},expert:0.1"), -1 / 18)

    def test_points_or_wins(self):
        """A gamble that mostly wins by one, and loses points on average."""
        rules = """
            deck: deck.yaml
            players: 2
            zones: {pile: {}}
            state: {chips: {per: player, start: 0}}
            rules: {play: ask(turn)}
            choices:
              turn:
                gamble: {do: me.chips = 1 if roll(4) > 1 else -20}
                pass: {}
            score: {chips: me.chips}
            """
        self.write("game.yaml", rules)
        self.assertLess(self.sim(BRIEF)["seats"][0]["score"]["mean"], -2)
        self.write("game.yaml", rules + "play_for: score\n")
        self.assertEqual(self.sim(BRIEF)["seats"][0]["score"]["mean"], 0)


class Inference(ExpertTest):
    def guess(self, condition):
        """The second player names a suit and a rank. Many rounds rule out a table of positions."""
        self.write("game.yaml", f"""
            deck: {FRENCH}
            players: 2
            zones: {{pile: {{see: none, stack: true}}, hand: {{per: player, see: owner}}}}
            state: {{right: 0}}
            rules:
              play: |
                for _ in range(30):
                  gather(pile)
                  shuffle(pile)
                  deal(pile, me.next.hand, 1)
                  ask(tell, by=me.next)
                  ask(guess)
            choices:
              tell:
                name:
                  pick: s in values(suit), r in values(rank)
                  when: {condition}
              guess:
                name:
                  pick: s in values(suit), r in values(rank)
                  do: |
                    if me.next.hand.top.suit == s and me.next.hand.top.rank == r:
                      right += 1
            score: {{right: right if me.seat == 0 else 0}}
            """)
        return [self.sim(bot, games=10)["seats"][0]["score"]["mean"] for bot in (BRIEF, "greedy")]

    def test_a_card_that_the_moves_imply_is_guessed_every_time(self):
        expert, greedy = self.guess("me.hand.top.suit == s and me.hand.top.rank == r")
        self.assertEqual(expert, 30)
        self.assertLess(greedy, 2)

    def test_a_card_that_they_do_not_is_guessed_at_chance(self):
        self.assertLess(max(self.guess("r == 2")), 2)


class Cache(ExpertTest):
    def text(self, *more, env=None):
        return self.deckwright("sim", "game.yaml", "--bots", BRIEF, "-n", 50, *more, env=env).stdout

    def test_the_same_bytes_on_any_threads_with_any_cache(self):
        expected = self.text("--jobs", 1)
        file, = self.cached()
        learnt, written = file.read_bytes(), file.stat().st_mtime_ns
        self.assertEqual(self.text("--jobs", 3), expected)
        self.assertEqual(file.stat().st_mtime_ns, written)
        for damaged in (b"", learnt[:-9], learnt[:200] + b"x" + learnt[201:]):
            file.write_bytes(damaged)
            self.assertEqual(self.text("--jobs", 5), expected)
            self.assertEqual(file.read_bytes(), learnt)
        self.assertEqual(self.text(env={"XDG_CACHE_HOME": str(file)}), expected)

    def test_only_what_bears_on_play_costs_a_training(self):
        self.edit("game.yaml", "shuffle(pile)", """shuffle(pile)
    me.coins += len([choose(["a", "b"], "Pick one")])""")
        self.text()
        file, = self.cached()
        learnt = file.read_bytes()
        self.edit("game.yaml", "Pick one", "Take your pick, {me}")
        self.edit("deck.yaml", "Seed {worth}", "Bulb {worth}")
        self.edit("deck.yaml", "red", "blue")
        self.edit("game.yaml", "Garden", "Allotment")
        self.edit("game.yaml", "Sell {card}", "Sell {card} for {card.worth + 0}")
        self.edit("game.yaml", "brings in the harvest\")", "reaps\")  # at last")
        self.edit("game.yaml", "score:", "bots: {keen: {turn.plant: card.worth % 2}}\nscore:")
        file.unlink()
        self.text()
        self.assertEqual(self.cached(), [file])
        self.assertEqual(file.read_bytes(), learnt)
        self.text("--set", "yield=4")
        self.text("--set", "seed-1.worth=7")
        self.edit("game.yaml", "range(20)", "range(22)")
        self.text()
        self.edit("game.yaml", '"b"]', '"c"]')
        self.text()
        self.assertEqual(len(self.cached()), 5)

    def test_a_relative_cache_folder_is_not_used(self):
        self.text(env={"XDG_CACHE_HOME": "here", "HOME": str(self.cache)})
        self.assertFalse((self.folder / "here").exists())
        self.assertEqual(len(list(self.cache.glob(".cache/deckwright/*.player"))), 1)

    @unittest.skipIf(SANITIZED, "trains for long")
    def test_ctrl_c_keeps_the_training_so_far(self):
        command = [PROGRAM, "train", "game.yaml", "--effort", "100"]
        environment = {**os.environ, "XDG_CACHE_HOME": str(self.cache)}
        # Too early an interruption finds nothing to keep, so wait longer each time.
        for seconds in (8, 16, 64):
            with subprocess.Popen(command, cwd=self.folder, env=environment, text=True,
                                  stderr=subprocess.PIPE) as training:
                time.sleep(seconds / 4)
                training.send_signal(signal.SIGINT)
                errors = training.communicate(timeout=60)[1]
            if self.cached():
                break
        self.assertEqual(training.returncode, 130)
        self.assertEqual(errors.count("goes on from where it stopped"), 1)
        self.assertEqual(len(self.cached()), 1)

    def test_check_bounds_its_training_and_uses_no_cache(self):
        rules = (self.folder / "game.yaml").read_text()
        self.write("game.yaml",
                   rules + f"expect: {{ends: {{bots: '{BRIEF}', games: 20, moves: 20..20}}}}")
        self.deckwright("check", "game.yaml")
        self.assertEqual(self.cached(), [])
        self.write("game.yaml", rules + "expect: {ends: {bots: 'expert:4.5', moves: 20..20}}")
        result = self.deckwright("check", "game.yaml", status=1)
        self.assertIn("an effort of 4.5 in all, and its limit is 4", result.stdout + result.stderr)


class Files(ExpertTest):
    def train(self):
        self.deckwright("train", "game.yaml", "--effort", "0.003", "-o", "garden.player")
        shutil.rmtree(self.cache / "deckwright")
        return (self.folder / "garden.player").read_bytes()

    def test_a_file_stands_in_for_the_training(self):
        self.train()
        bots = f"{BRIEF},expert:0.001@2"
        from_file = self.sim(bots, "--trained", "garden.player")
        self.assertEqual(self.cached(), [])
        self.assertEqual(from_file, self.sim(bots))

    def test_train_tells_whether_the_game_was_solved(self):
        told = self.deckwright("train", "kuhn-poker", "--players", 2, "--effort", "0.003").stderr
        self.assertIn(f"{BRIEF} with 2 players: solved as a small game", told)
        told = self.deckwright("train", "game.yaml", "--effort", "0.003").stderr
        self.assertIn(f"{BRIEF} with 2 players: learnt as a large game", told)

    def test_a_file_for_other_rules_is_not_used(self):
        self.train()
        result = self.deckwright("sim", "game.yaml", "--bots", BRIEF, "-n", 5, "--set", "yield=1",
                                 "--trained", "garden.player")
        self.assertIn("--trained has no `expert:0.003` for these rules", result.stderr)
        self.assertIn("It holds `expert:0.003` for 2 players", result.stderr)
        self.assertEqual(len(self.cached()), 1)

    def test_a_damaged_file_is_refused(self):
        whole = self.train()
        flipped = whole[:999] + bytes([whole[999] ^ 1]) + whole[1000:]
        for content, message in ((b"", "is not a trained player"),
                                 (GARDEN.encode(), "is not a trained player"),
                                 (whole[:20], "is damaged or cut short"),
                                 (whole[:-1], "is damaged or cut short"),
                                 (whole + b"\n", "is damaged or cut short"),
                                 (flipped, "is damaged or cut short")):
            self.write("bad.player", content)
            result = self.deckwright("sim", "game.yaml", "--bots", BRIEF, "--trained", "bad.player",
                                     status=1)
            self.assertIn(f"bad.player {message}", result.stderr)
            self.assertIn("error[bad-trained-player]", result.stderr)
            self.assertIn("deckwright train", result.stderr)

    def test_training_does_not_overwrite_a_variant(self):
        self.write("other.yaml", GARDEN)
        self.deckwright("train", "game.yaml", "--effort", "0.001", "-o", "other.yaml", status=1)
        self.assertIn("Garden", (self.folder / "other.yaml").read_text())


class Names(ExpertTest):
    def test_efforts(self):
        for effort in ("", "0", "-1", "1e3", "1001", "1.2.3"):
            result = self.deckwright("sim", "game.yaml", "--bots", f"expert:{effort}", status=2)
            self.assertIn("needs an effort above 0 and up to 1000", result.stderr)
        result = self.deckwright("sim", "game.yaml", "--bots", "expert:1@0", status=2)
        self.assertIn("after the `@`", result.stderr)
        self.assertEqual(self.sim("expert:.0020", games=2)["seats"][0]["bot"], "expert:0.002")

    def test_a_strategy_keeps_the_name(self):
        self.edit("game.yaml", "score:", "bots: {expert: {turn.sell: 1}}\nscore:")
        self.assertNotIn("plant", self.deckwright("replay", "game.yaml", "-b", "expert").stdout)
        self.assertEqual(self.cached(), [])

    def test_replay_shows_the_game_that_sim_played(self):
        scores = [seat["score"]["mean"] for seat in self.sim(BRIEF, games=1)["seats"]]
        log = self.deckwright("replay", "game.yaml", "--bots", BRIEF).stdout
        for score in scores:
            self.assertRegex(log[-400:], rf"\b{score:.0f}\b")
