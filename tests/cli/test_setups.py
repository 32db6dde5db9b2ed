"""Cards that read an option are the same in every command, for each player count and setting."""

import json
import random
import re
import resource
import subprocess

from harness import PROGRAM, SANITIZED, CommandTest
from printed import pdf_text


class CardsThatReadOptions(CommandTest):
    def setUp(self):
        super().setUp()
        self.write("deck.yaml", """
            deck: Gems
            fields: {name: text, value: 0..20}
            cards:
              - {name: Gem, value: "{worth}"}
              - {name: Rock, value: 3, count: "{rocks}"}
            front: [{text: "{name} of {value}", box: [5, 5, 50, 20]}]
            """)
        self.write("game.yaml", """
            variant: Gems
            deck: deck.yaml
            players: 2..3
            options:
              worth: {default: {2: 1, 3: 7}, range: 1..9}
              rocks: {default: 1, range: 1..3}
            zones: {pile: {see: all}, won: {per: player}}
            rules:
              play: |
                move(card_named("gem"), players[0].won)
                move(pile, players[1].won)
            score: {points: sum(c.value for c in me.won)}
            rulebook: {Goal: Have most.}
            """)

    def scores(self, *flags, game="game.yaml"):
        report = self.json("sim", game, "--games", 2, *flags)
        return [seat["score"]["mean"] for seat in report["seats"]]

    def test_the_cards_played_are_the_cards_printed(self):
        for flags, worth, rocks in (((), 1, 1), (("--players", 3), 7, 1),
                                    (("--players", 3, "--set", "rocks=2"), 7, 2),
                                    (("--set", "worth=9"), 9, 1)):
            with self.subTest(flags=flags):
                self.assertEqual(self.scores(*flags)[:2], [worth, 3 * rocks])
                self.assertRegex(self.deckwright("replay", "game.yaml", *flags).stdout,
                                 rf"Player 1 +random +{worth}\n")
                self.deckwright("render", "game.yaml", "-o", "cards.pdf", *flags)
                printed = pdf_text(self.folder / "cards.pdf")
                self.assertIn(f"Gem of {worth}", printed)
                self.assertEqual(printed.count("Rock of 3"), rocks)
                self.assertRegex(self.deckwright("rulebook", "game.yaml", *flags).stdout,
                                 rf"Gem +\| +{worth} ")

    def test_a_house_rules_changes_follow_the_options(self):
        self.write("house.yaml", """
            extends: game.yaml
            options: {lowest: 0, bonus: 0}
            cards:
              change: {where: value >= lowest, set: {value: "{value + bonus}"}}
            """)
        self.assertEqual(self.scores("--set", "bonus=10", game="house.yaml"), [11, 13])
        self.assertEqual(self.scores("--set", "bonus=10", "--set", "lowest=2", game="house.yaml"),
                         [1, 13])

    def test_compare_sees_the_change(self):
        self.assertIn("win rate of seat 1 from 0% to 100%", self.deckwright(
            "compare", "game.yaml", "--set", "worth=1,9", "--games", 100).stdout)

    def test_tests_and_limits_get_their_own_deck_and_the_options_count_as_used(self):
        self.write("checked.yaml", """
            extends: game.yaml
            tests:
              by players: {players: 3, do: assert card_named("gem").value == 7}
              by option: {players: 2, options: {rocks: 3}, do: assert len(pile) == 4}
            expect: {fair: {players: 2, games: 100, options: {worth: 3}, seat_gap: 0%..5%}}
            """)
        self.deckwright("check", "--strict", "checked.yaml")

    def test_tune_varies_an_option_and_a_count_together(self):
        self.write("aim.yaml", """
            extends: game.yaml
            measures: {gem: "score(players[0])", rest: "score(players[1])"}
            expect: {aim: {players: 2, games: 10, measures: {gem: 5..5, rest: 12..12}}}
            """)
        self.deckwright("tune", "aim.yaml", "--vary", "worth", "--cards", "rock=1..4",
                        "-o", "t.yaml")
        self.assertEqual(self.scores(game="t.yaml"), [5, 12])

    def test_a_deck_that_a_setting_spoils_is_an_error_that_names_it(self):
        self.write("large.yaml", "extends: game.yaml\noptions: {worth: {range: 1..30}}\n")
        for command in (("sim", "large.yaml", "--set", "worth=30"), ("check", "large.yaml")):
            result = self.deckwright(*command, status=1)
            self.assertIn("deck.yaml:4", result.stdout + result.stderr)
            self.assertEqual((result.stdout + result.stderr).count("worth=30"), 1)

    def test_shards_tell_the_decks_of_their_player_counts_apart(self):
        def shard(number, name):
            self.deckwright("sim", "game.yaml", "--players", 3, "--games", 10, "--set", "rocks=2",
                            "--shard", f"{number}/2", "-o", name)
        shard(1, "1.json")
        shard(2, "2.json")
        merged = self.deckwright("merge", "1.json", "2.json", "--skill", "--format", "json")
        self.assertEqual(json.loads(merged.stdout)["seats"][0]["score"]["mean"], 7)
        deck = self.folder / "deck.yaml"
        deck.write_text(deck.read_text().replace("{worth}", "{worth * 2 - 1}"))
        shard(2, "2.json")
        self.deckwright("merge", "1.json", "2.json", status=1)


class RandomDecks(CommandTest):
    """A seeded property: for any options and player count, three commands hold the same cards."""

    def random_game(self, chance):
        def option():
            low = chance.randint(0, 3)
            by_players = f"{{2: {low}, 3..4: {chance.randint(0, 3)}}}"
            return f"{{default: {chance.choice([low, by_players])}, range: 0..3}}"

        def formula():
            return chance.choice(["2", '"{a}"', '"{b + 1}"', '"{a * b}"', '"{max(a, c)}"',
                                  '"{3 if c > b else 0}"'])
        cards = "".join(f"  - {{id: c{kind}, kind: {kind}, value: {formula()}, "
                        f"count: {formula() if kind else 1}}}\n" for kind in range(4))
        self.write("deck.yaml", f"fields: {{kind: number, value: number}}\ncards:\n{cards}"
                                "front: [{text: 'k{kind}v{value}', box: safe}]\n")
        change = chance.choice(["", "cards: {remove: kind > 0 and value == a}",
                                'cards: {change: {where: value >= b, set: {value: "{value + c}"}}}',
                                'cards: {change: {where: kind == 1, set: {count: "{c}"}}}'])
        measures = "".join(f"  n{kind}: count(c for c in pile if c.kind == {kind})\n"
                           f"  v{kind}: sum(c.value for c in pile if c.kind == {kind})\n"
                           for kind in range(4))
        self.write("game.yaml", f"deck: deck.yaml\n{change}\nplayers: 2..4\n"
                                f"options: {{a: {option()}, b: {option()}, c: {option()}}}\n"
                                "zones: {pile: {}}\nrules: {play: shuffle(pile)}\n"
                                f"score: {{s: 1}}\nmeasures:\n{measures}")

    def test_cards_render_and_the_engine_agree(self):
        chance, decks = random.Random(12), set()
        for _ in range(30):
            self.random_game(chance)
            flags = ["--players", chance.randint(2, 4)]
            for name in chance.sample("abc", chance.randint(0, 3)):
                flags += ["--set", f"{name}={chance.randint(0, 3)}"]
            listed = sorted((card["kind"], card["value"])
                            for card in self.json("cards", "game.yaml", *flags)
                            for _ in range(card["count"]))
            self.deckwright("render", "game.yaml", "-o", "cards.pdf", *flags)
            printed = re.findall(r"k(\d)v(\d+)", pdf_text(self.folder / "cards.pdf"))
            self.assertEqual(sorted((int(kind), int(value)) for kind, value in printed), listed)
            means = {name: int(measure["mean"]) for name, measure in
                     self.json("sim", "game.yaml", "--games", 2, *flags)["measures"].items()}
            self.assertEqual([(kind, means[f"v{kind}"] / means[f"n{kind}"]) for kind in range(4)
                              for _ in range(means[f"n{kind}"])], listed)
            decks.add(tuple(listed))
        self.assertGreater(len(decks), 25)


class Memory(CommandTest):
    def test_many_threads_take_only_the_memory_that_they_need(self):
        if SANITIZED:
            self.skipTest("a sanitizer reserves terabytes")

        def limit():
            resource.setrlimit(resource.RLIMIT_AS, (4_000_000 * 1024,) * 2)
        for bots in "random", "search:8":
            result = subprocess.run(
                [PROGRAM, "sim", "ouch", "--jobs", "16", "--games", "64", "--bots", bots],
                preexec_fn=limit, capture_output=True, encoding="utf-8", check=False)
            self.assertEqual(result.returncode, 0, result.stderr)
