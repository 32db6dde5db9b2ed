"""`play`, driven through a pipe and through a real terminal, and `replay`."""

import os
import pty
import re
import subprocess

from harness import PROGRAM, ROOT, CommandTest

OUCH = ROOT / "variants/ouch/standard.yaml"
DECK = """
    deck: Beasts
    fields: {size: 1..4}
    cards:
      - {id: ant, size: 1}
      - {id: bee, size: 2}
      - {id: cat, size: 3}
      - {id: dog, size: 4}
    """
SECRETS = """
    variant: Secrets
    deck: deck.yaml
    players: 2
    options: {rounds: 2}
    zones:
      pile: {see: none, stack: true}
      hand: {per: player, see: owner}
      laid: {per: player, see: owner}
    state: {pot: 7}
    rules:
      play: |
        shuffle(pile)
        for p in players:
          deal(pile, p.hand, 2)
        for _ in range(rounds):
          for p in players:
            ask(turn, by=p)
    choices:
      turn:
        lay:
          text: Lay {card}
          pick: card in me.hand
          do: move(card, me.laid)
    score:
      size: sum(c.size for c in me.laid)
    """
BEASTS = re.compile(r"\b(?:ant|bee|cat|dog)\b")


class TableTest(CommandTest):
    def setUp(self):
        super().setUp()
        self.write("deck.yaml", DECK)
        self.write("game.yaml", SECRETS)

    def house_rule(self, text):
        self.write("base.yaml", SECRETS)
        self.write("game.yaml", "variant: Other\nextends: base.yaml\n" + text)

    def play(self, lines, *flags, variant="game.yaml", status=0):
        return self.deckwright("play", variant, *flags, stdin=lines, status=status).stdout

    def hand(self, player):
        log = self.deckwright("replay", "game.yaml").stdout
        return BEASTS.findall(re.search(f"-> Player {player}'s hand: .*", log)[0])


class Play(TableTest):
    def test_every_shipped_game_starts_and_takes_moves(self):
        for variant in sorted(ROOT.glob("variants/*/standard.yaml")):
            with self.subTest(variant.parent.name):
                shown = self.play("1\n" * 5, "--bots", "random", variant=variant)
                self.assertRegex(shown, r"left after ([5-9]|\d\d+) moves|is over after")

    def test_a_game_is_played_to_its_end(self):
        self.assertRegex(self.play("1\n" * 200, variant=OUCH),
                         r"(?s)is over after.*flowers.*Player \d (wins|and)")

    def test_a_person_sees_only_their_own_cards_and_scores(self):
        shown = self.play("1\ncards\n", "--seat", 2)
        self.assertEqual(set(BEASTS.findall(shown)), set(self.hand(2)))
        self.assertRegex(shown, r"pot +7")
        self.assertRegex(shown, r"Player 2 \(you\), score [1-4]")
        self.assertIn("Player 1 (greedy)\n", shown)

    def test_measures_give_no_hidden_card_away(self):
        self.house_rule("options: {rounds: 0}\nmeasures:\n  rich: pot > 5\n"
                        "  kept: players[1].hand.top.size\n")
        for shown in (self.play(""), self.deckwright("replay", "game.yaml", "--view", 1).stdout):
            self.assertRegex(shown, r"rich +true")
            self.assertNotIn("kept", shown)
        self.assertRegex(self.play("", "--seat", 2), r"kept +[1-4]")
        self.assertRegex(self.deckwright("replay", "game.yaml").stdout, r"kept +[1-4]")

    def test_hidden_cards_of_one_deck_are_counted(self):
        shown = self.play("", "--bots", "random", variant="boo-to-a-goose")
        self.assertRegex(shown, r"woods +6 hidden cards \[beasts\]\n")
        self.assertRegex(shown, r"hand +2 hidden cards \[beasts\]\n")

    def test_a_field_that_the_name_tells_is_not_repeated(self):
        shown = self.play("cards\n", "--bots", "random", variant="boo-to-a-goose")
        self.assertRegex(shown, r"Fox mask +[^\n]*pies 3")
        self.assertNotRegex(shown, r"Fox mask +[^\n]*fox")

    def test_people_with_secrets_get_a_screen_each(self):
        screens = self.play("\n1\n" * 4, "--bots", "human").split("Pass the keyboard to Player ")
        self.assertEqual([screen[0] for screen in screens[1:]], list("1212"))
        for screen in screens[1:]:
            self.assertEqual(set(BEASTS.findall(screen)), set(self.hand(screen[0])))

    def test_people_without_secrets_just_take_turns(self):
        shown = self.play("1\n" * 6, "--bots", "human,human,human", variant=OUCH)
        self.assertNotIn("keyboard", shown)
        self.assertIn("Player 3 (you)", shown)
        self.assertEqual(shown.count(" 1. Player 1"), 1)

    def test_answers_given_at_once_are_told_after_the_last(self):
        self.house_rule('rules: {play: "ask(bid, by=players)"}\n'
                        'choices: {bid: {say: {pick: n in range(9), text: "Bid {n}0"}}}\n')
        _, second = self.play("5\n\n7\n", "--bots", "human").split("Pass the keyboard")
        before, after = second.split("> 7\n")
        self.assertNotIn("Player 1: Bid", before)
        self.assertRegex(after, r"1\. Player 1: Bid 40\n +2\. Player 2: Bid 60")

    def test_undo_leaves_no_trace(self):
        def ending(lines):
            return self.play(lines + "2\n" * 200, variant=OUCH).split("> 2\n", 1)[1]
        self.assertEqual(ending("5\n1\nundo\nundo\n"), ending(""))
        self.assertIn("no move to take back", self.play("undo\n"))

    def test_a_hint_is_played_by_enter(self):
        best = max(self.hand(1))
        self.assertIn(f"1. Player 1: Lay {best}", self.play("hint\n\n", "--set", "rounds=1"))

    def test_sort_puts_a_hand_and_its_moves_in_deck_order(self):
        self.house_rule('rules: {play: "deal(pile, me.hand, 4)\\nask(turn)"}\n')
        held, tidy = self.play("sort\n1\n").split("> sort")
        self.assertIn("dog, cat, bee, ant", held)
        self.assertRegex(tidy, r"(?s)ant, bee, cat, dog.*1\. Player 1: Lay ant")

    def test_hundreds_of_moves_come_in_pages_and_narrow_by_words(self):
        self.house_rule("rules: {play: ask(bid)}\nchoices:\n  bid:\n    say:\n"
                        "      pick: a in range(30), b in range(30)\n"
                        "      text: Bid a{a} b{b}\n")
        first, second, some, one, end = self.play("more\nB1\nb1 a2\n\n").split("> ")[:5]
        self.assertEqual((first.count("Bid"), second.count("Bid"), some.count("Bid")), (40, 40, 30))
        self.assertIn("860 more", first)
        self.assertRegex(one, r"62  Bid a2 b1\nEnter plays 62")
        self.assertIn("1. Player 1: Bid a2 b1", end)
        self.assertIn("1. Player 1: Bid a9 b9", self.play("bid a9 b9\n"))

    def test_nonsense_plays_nothing(self):
        shown = self.play("0\n3\n\n-1\n" + "9" * 5000 + "\nhnit\n\x1b[2J\nhelp\nquit\n1\n")
        self.assertIn("left after 0 moves", shown)
        self.assertIn("a number from 1 to 2", shown)
        self.assertIn("Did you mean `hint`?", shown)
        self.assertNotIn("\x1b", shown)

    def test_card_names_cannot_steer_the_terminal(self):
        self.write("deck.yaml", 'deck: D\ncards: [{id: x, name: "a\\e[2Jb", size: 1, count: 4}]\n')
        shown = self.play("cards\n1\n") + self.deckwright("replay", "game.yaml").stdout
        self.assertIn("[2Jb", shown)
        self.assertNotIn("\x1b", shown)

    def test_wrong_calls(self):
        for flags in (["--seat", 3], ["--bots", "human,gredy"], ["--bots", "human,human,human"],
                      ["--players", 3], ["--game", 0]):
            self.assertEqual(self.play("", *flags, status=2), "")

    def test_a_terminal_is_cleared_between_people(self):
        ours, theirs = pty.openpty()
        self.addCleanup(os.close, ours)
        os.write(ours, b"\n1\nquit\n")
        shown = b""
        with subprocess.Popen([PROGRAM, "play", "game.yaml", "--bots", "human"], cwd=self.folder,
                              stdin=theirs, stdout=theirs,
                              env={**os.environ, "TERM": "xterm"}) as game:
            os.close(theirs)
            while b"left after" not in shown:
                shown += os.read(ours, 4096)
        self.assertEqual((game.returncode, shown.count(b"\x1b[2J\x1b[3J")), (0, 2))


class Replay(TableTest):
    def test_it_plays_the_games_of_a_run(self):
        flags = ["--players", 3, "--bots", "greedy,random,search:20", "--seed", 9,
                 "--set", "centre_size=4", "--rotate"]
        report = self.json("sim", OUCH, "--games", 4, *flags)
        logs = [self.deckwright("replay", OUCH, "--game", game, *flags).stdout
                for game in range(1, 5)]
        moves = [len(re.findall(r"(?m)^ *\d+\. Player", log)) for log in logs]
        self.assertEqual(sum(moves) / 4, report["moves"]["mean"])
        for seat, figures in enumerate(report["seats"], 1):
            scores = [int(re.search(rf"(?m)^  Player {seat}  .* (\d+)$", log)[1]) for log in logs]
            self.assertEqual(sum(scores) / 4, figures["score"]["mean"])

    def test_it_tells_what_moved_where_and_what_changed(self):
        self.house_rule("choices:\n  turn:\n    lay:\n      after: |\n"
                        '        pot += 1\n        say("{me} is done")\n')
        self.assertRegex(self.deckwright("replay", "game.yaml").stdout,
                         r"1\. Player 1: Lay (\w+)\n +Player 1's hand -> Player 1's laid: \1\n"
                         r" +\* Player 1 is done\n +pot = 8\n +score: Player 1 (\d) \(\+\2\)\n")

    def test_one_players_view(self):
        log = self.deckwright("replay", "game.yaml", "--view", 2, "--table").stdout
        self.assertEqual(set(BEASTS.findall(log)), set(self.hand(2)))
        self.assertEqual(log.count("Player 2 (you)"), 5)

    def test_an_unfinished_game_is_told_as_far_as_it_got(self):
        result = self.deckwright("replay", "game.yaml", "--max-moves", 3)
        self.assertIn("3. Player 1", result.stdout)
        self.assertIn("unfinished", result.stdout)
        self.assertIn("too-many-moves", result.stderr)

    def test_a_failed_game_points_at_its_rule(self):
        result = self.deckwright("replay", "game.yaml", "--set", "rounds=3", status=1)
        self.assertRegex(result.stdout, r"(?s)4\. Player 2.*failed after 4 moves")
        self.assertRegex(result.stderr, r"(?s)no-move.*game\.yaml:\d+")
        self.assertIn("failed after 4", self.play("1\n1\n", "--set", "rounds=3", status=1))

    def test_a_game_without_decisions(self):
        self.house_rule('rules: {play: "deal(pile, me.laid, 1)"}\n')
        for log in (self.deckwright("replay", "game.yaml").stdout, self.play("")):
            self.assertRegex(log, r"(?s)laid: dog.*over after 0 moves.*Player 1 wins")
