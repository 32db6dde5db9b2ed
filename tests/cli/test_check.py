"""`check` as a whole: which files it takes, what fails it, and its trial games."""

import re
import shlex
import textwrap

from harness import ROOT, CommandTest

DECK = "deck: Pips\ncards: [{id: 'pip-{value}', each: {value: 1..6}}]\n"
GAME = """\
variant: Flip
deck: deck.yaml
players: 2
zones:
  pile: {see: none, stack: true}
  won: {per: player, see: all}
rules:
  play: |
    shuffle(pile)
    for p in players:
      move(choose(pile, "Take one", by=p), p.won)
score:
  pips: sum(c.value for c in me.won)
"""


class CheckTest(CommandTest):
    def setUp(self):
        super().setUp()
        self.write("deck.yaml", DECK)
        self.write("game.yaml", GAME)

    def house_rule(self, text, name="rule.yaml"):
        self.write(name, "variant: Rule\nextends: game.yaml\n" + textwrap.dedent(text).lstrip("\n"))
        return name

    def codes(self, *arguments, status=0):
        return [found["code"] for found in
                self.json("check", *arguments, status=status)["diagnostics"]]


class Files(CheckTest):
    def test_the_first_examples_pass_strictly(self):
        result = self.json("check", "--strict", ROOT / "tests" / "examples")
        self.assertEqual({found["severity"] for found in result["diagnostics"]} - {"note"}, set())
        self.assertEqual(result["summary"]["files"], 8)

    def test_a_folder_is_searched_and_others_files_are_left_alone(self):
        self.write("deep/er/more.yml", DECK)
        self.write("docker-compose.yaml", "services: {web: {image: nginx}}\n")
        self.write("chart.yaml", "{{ template }}: [\n")
        self.write("sales.csv", 'a,a\n"1\n')
        self.write(".hidden/deck.yaml", "deck: Broken\nsise: 1\n")
        self.write("node_modules/deck.yaml", "deck: Broken\nsise: 1\n")
        (self.folder / "deep" / "circle").symlink_to(self.folder)
        result = self.json("check", ".", "game.yaml", "deep/../game.yaml")
        self.assertEqual((result["diagnostics"], result["summary"]["files"]), ([], 3))

    def test_a_folder_of_tables(self):
        self.write("tables/cards.csv", "name,count\nFizz,many\n")
        found, = self.json("check", "tables", status=1)["diagnostics"]
        self.assertEqual((found["file"], found["line"]), ("tables/cards.csv", 2))

    def test_a_folder_with_nothing_in_it(self):
        (self.folder / "empty").mkdir()
        self.assertEqual(self.codes("empty"), ["nothing-to-check"])

    def test_a_missing_file_does_not_stop_the_rest(self):
        result = self.json("check", "absent.yaml", "game.yaml", status=1)
        self.assertEqual([found["file"] for found in result["diagnostics"]], ["absent.yaml"])
        self.assertGreater(result["summary"]["trial_games"], 0)

    def test_a_fault_in_a_shared_file_is_told_once(self):
        self.house_rule("")
        self.write("deck.yaml", DECK + "sise: poker\n")
        self.assertEqual(self.codes(".", status=1), ["unknown-key"])

    def test_faults_are_told_from_top_to_bottom(self):
        self.write("game.yaml", """
            variant: Backwards
            deck: cards.csv
            players: 2
            zones: {pile: {see: all}}
            rules:
              last: shuffle(pill)
              play: |
                shuffle(bile)
                last()
                shuffle(pale)
            colour: red
            """)
        self.write("cards.csv", "name\nFizz\n")
        found = self.json("check", "game.yaml", status=1)["diagnostics"]
        self.assertEqual([finding["line"] for finding in found], [6, 8, 10, 11])

    def test_a_refused_value_has_no_echo_in_the_layout(self):
        self.write("deck.yaml", """
            deck: Pips
            fields: {value: 1..6}
            cards: [{id: a, value: 1}, {id: b, value: six}]
            front:
              - {text: "{value + 1}", box: [5, 5, 50, 20]}
              - {image: absent.svg, box: [5, 30, 50, 20]}
            """)
        self.assertEqual(self.codes("deck.yaml", status=1), ["bad-value", "missing-image"])

    def test_a_deck_may_read_its_variants_options(self):
        self.write("deck.yaml", DECK + "front: [{text: '{bonus}', box: [5, 5, 50, 20]}]\n")
        self.write("game.yaml", GAME + "  extra: bonus\noptions: {bonus: 3}\n")
        self.assertEqual(self.codes("deck.yaml", "game.yaml"), [])

    def test_every_translation_is_laid_out(self):
        self.write("deck.yaml", f"""
            deck: Pips
            language: en
            cards: [{{id: one, name: One}}]
            front: [{{text: '{{name}}', box: [5, 5, 40, 8]}}]
            translations:
              ca: {{cards: {{one: {{name: {"molt " * 40}llarg}}}}}}
            """)
        self.assertEqual(self.codes("deck.yaml", "--lang", "en"), [])
        self.assertEqual(len(self.codes("deck.yaml", "--strict", status=1)), 1)

    def test_translations_past_the_limit_on_work_are_named(self):
        languages = "".join(f"  {a}{b}: {{deck: Other}}\n" for a in "abc" for b in "abcd")
        self.write("deck.yaml", DECK + "translations:\n" + languages)
        self.assertEqual(self.codes("deck.yaml"), [])
        self.write("deck.yaml", DECK + "translations:\n" + languages + "#" * 1000000)
        self.assertEqual(self.codes("deck.yaml", "--strict"), ["translations-skipped"])


class Verdict(CheckTest):
    def test_a_clean_run_is_one_line(self):
        self.assertRegex(self.deckwright("check", ".").stdout,
                         r"\AChecked 2 files \(\d+ trial games\): all is well\.\n\Z")

    def test_a_warning_fails_only_under_strict(self):
        rule = self.house_rule("rules: {idle: 1}")
        self.assertIn("1 warning.", self.deckwright("check", rule).stdout)
        self.assertIn("under --strict", self.deckwright("check", rule, "--strict", status=1).stdout)

    def test_a_note_never_fails(self):
        rule = self.house_rule("score: {nothing: len(pile) // 7}")
        self.assertEqual(self.codes(rule, "--strict"), ["always-zero"])

    def test_expect_can_be_skipped(self):
        rule = self.house_rule("expect: {long: {games: 100, moves: 5..9}}")
        self.assertEqual(self.codes(rule, status=1), ["expect-failed"])
        self.assertEqual(self.codes(rule, "--no-expect"), [])

    def test_the_manual_shows_real_output(self):
        self.write("deck.yaml", "deck: Potions\nsise: poker\ncards: [{name: Fizz}]\n")
        text = re.search(r"```text\n(.*?)```", (ROOT / "docs/check.md").read_text(), re.S)[1]
        self.assertIn(text, self.deckwright("check", "deck.yaml", status=1).stdout)


class Trials(CheckTest):
    def test_the_replay_command_shows_the_game_that_failed(self):
        rule = self.house_rule("""
            options: {mood: {default: calm, one_of: [calm, "it's wild"]}}
            rules:
              play: |
                inherited()
                assert mood == "calm" or score(players[0]) + score(players[1]) < 10, "too rich"
            """, name="my rule.yaml")
        found, = self.json("check", rule, status=1)["diagnostics"]
        command = shlex.split(found["notes"][-1]["message"].split(": deckwright ")[1])
        self.assertIn("too rich", self.deckwright(*command, status=1).stderr)
        number = command.index("--game") + 1
        self.assertGreater(int(command[number]), 1)
        for earlier in range(1, int(command[number])):
            self.deckwright(*command[:number], earlier, *command[number + 1:])

    def test_an_endless_game_can_be_replayed_to_its_limit(self):
        rule = self.house_rule("""rules: {play: 'while true: choose([1, 2], "Again")'}""")
        command = self.json("check", rule, status=1)["diagnostics"][-1]["notes"][-1]["message"]
        replay = self.deckwright(*command.split(": deckwright ")[1].split())
        self.assertIn("[too-many-moves]", replay.stderr)

    def test_too_many_values_are_cut_short_and_not_failed(self):
        values = ", ".join(f"v{i}" for i in range(60))
        rule = self.house_rule(f"""
            options: {{mood: {{default: v0, one_of: [{values}]}}}}
            state: {{n: 0}}
            rules:
              play: |
                while mood != "v0":
                  n += 1
                inherited()
            """)
        self.assertEqual(self.codes(rule, "--strict"), ["endless-option", "trials-cut-short"])

    def test_a_setting_reaches_the_cards_text(self):
        rule = self.house_rule("""
            options: {bonus: 3}
            cards: {add: [{id: "worth-{bonus}", value: 0}]}
            rules: {play: 'say("{pile.top} {bonus}")'}
            """)
        self.assertIn("worth-9 9", self.deckwright("replay", rule, "--set", "bonus=9").stdout)

    def test_endless_tests_stop_at_the_limit_for_all(self):
        tests = "".join(f"  spin {i}: {{players: 2, do: spin()}}\n" for i in range(200))
        rule = self.house_rule('rules: {spin: "while true: pass"}\ntests:\n' + tests)
        result = self.json("check", rule, status=1)
        self.assertIn("too-much-work", [found["code"] for found in result["diagnostics"]])
        self.assertLess(result["summary"]["tests"], 50)
