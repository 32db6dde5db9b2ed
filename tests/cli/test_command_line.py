"""What every command shares: help, wrong calls, colour, and output that cannot be written."""

import os
import pty
import re
import resource
import signal
import subprocess

from harness import PROGRAM, ROOT, CommandTest

OUCH = ROOT / "tests" / "examples" / "variants" / "ouch" / "standard.yaml"
SMALL_GAME = ROOT / "tests" / "cases" / "trials" / "_game.yaml"
COMMANDS = sorted(path.stem.removeprefix("cmd_") for path in (ROOT / "tools").rglob("cmd_*.c"))
MISSPELT_DECK = "deck: Potions\nsise: poker\ncards: [{name: Fizz}]\n"


class Help(CommandTest):
    def test_the_overview_lists_every_command(self):
        listed = self.deckwright("--help").stdout.split("Commands:\n")[1].split("\n\n")[0]
        self.assertEqual(sorted(line.split()[0] for line in listed.splitlines()), COMMANDS)

    def test_no_command_is_a_wrong_call(self):
        result = self.deckwright(status=2)
        self.assertEqual((result.stdout, result.stderr), ("", self.deckwright("help").stdout))

    def test_every_command_has_examples_that_use_its_own_flags(self):
        for command in COMMANDS:
            with self.subTest(command):
                text = self.deckwright(command, "--help").stdout
                self.assertEqual(self.deckwright("help", command).stdout, text)
                options, examples = text.split("Options:\n")[1].split("Examples:\n")
                flags = re.findall(r"^  (?:(-\w), |    )(--[\w-]+)", options, re.M)
                names = [name for pair in flags for name in pair if name]
                self.assertEqual(len(names), len(set(names)))
                calls = re.findall(rf"^  [^#]*?deckwright {command}\b([^|;&\n]*)", examples, re.M)
                self.assertTrue(calls)
                used = re.findall(r" (--?[a-z][\w-]*)", " ".join(calls))
                self.assertLessEqual(set(used), set(names))

    def test_the_defaults_that_it_states_are_those_of_a_run(self):
        used = self.json("sim", OUCH, "--shard", "1/1000")["shard"]
        text = " ".join(self.deckwright("sim", "--help").stdout.split())
        for flag in ("games", "seed", "detail", "max-moves", "max-steps"):
            stated = re.search(rf"--{flag} N .*?\(default: (\d+)\)", text)[1]
            self.assertEqual(int(stated), used[flag.replace("-", "_")], flag)

    def test_version(self):
        self.assertRegex(self.deckwright("--version").stdout, r"^deckwright \d+\.\d+\.\d+\n$")


class WrongCalls(CommandTest):
    def test_each_gets_its_cure(self):
        for arguments, words in [
            (["chekc"], "did you mean `check`?"),
            (["simulate"], "did you mean `sim`?"),
            (["help", "rendr"], "did you mean `render`?"),
            (["--verison"], "did you mean `--version`?"),
            (["--strict", "check"], "a command must come before `--strict`"),
            (["check"], "`deckwright check PATH...`, as in `deckwright check .`"),
            (["explain", "a", "b"], "`b` is one argument too many"),
            (["check", ".", "--stirct"], "did you mean `--strict`?"),
            (["check", ".", "-strict"], "did you mean `--strict`?"),
            (["check", ".", "--no-ex"], "did you mean `--no-expect`?"),
            (["check", ".", "--strict=no"], "takes no value"),
            (["check", ".", "--format"], "needs a value"),
            (["check", ".", "--format", "--strict"], "needs a value"),
            (["check", ".", "--format=jsno"], "or junit, not `jsno`; did you mean `json`?"),
            (["check", ".", "-j0"], "from 1 to"),
            (["check", ".", "-j", "-1"], "not `-1`"),
            (["check", ".", "--jobs", "2x"], "not `2x`"),
            (["check", ".", "--jobs", "9" * 30], "whole number"),
            (["check", ".", "--write", "report.xml"], "not `report.xml`"),
            (["\033[2J"], "`\\x1b[2J`"),
            (["sim", OUCH, "--players", "6"], "is for 2..5 players"),
            (["sim", OUCH, "--players", "2..99999999999"], "is for 2..5 players"),
            (["sim", OUCH, "--players", "4..2"], "is for 2..5 players"),
            (["sim", OUCH, "--players", "2,"], "is for 2..5 players"),
            (["replay", OUCH, "--game", "1", "--players", "2,3"], "a single count"),
            (["sim", OUCH, "--set", "center_size=3"], "centre_size"),
        ]:
            with self.subTest(arguments):
                result = self.deckwright(*arguments, status=2)
                self.assertIn(words, result.stderr)
                self.assertIn("--help", result.stderr)
                self.assertEqual(result.stdout, "")

    def test_two_dashes_end_the_flags(self):
        self.write("--help.yaml", MISSPELT_DECK)
        self.assertIn("sise", self.deckwright("check", "--", "--help.yaml", status=1).stdout)


class Colour(CommandTest):
    def on_terminal(self, **variables):
        self.write("deck.yaml", MISSPELT_DECK)
        ours, theirs = pty.openpty()
        self.addCleanup(os.close, ours)
        self.addCleanup(os.close, theirs)
        subprocess.run([PROGRAM, "check", "deck.yaml"], cwd=self.folder, stdout=theirs, check=False,
                       env={**os.environ, "TERM": "xterm", "NO_COLOR": "", **variables})
        return os.read(ours, 4096).decode()

    def test_a_terminal_has_colour(self):
        self.assertIn("\033[1;31merror[unknown-key]", self.on_terminal())

    def test_unless_it_is_switched_off(self):
        self.assertRegex(self.on_terminal(NO_COLOR="1"), "^error[^\033]*$")
        self.assertRegex(self.on_terminal(TERM="dumb"), "^error[^\033]*$")

    def test_a_pipe_has_colour_only_when_forced(self):
        self.assertNotIn("\033", self.deckwright("help").stdout)
        forced = self.deckwright("help", env={"CLICOLOR_FORCE": "1", "NO_COLOR": ""})
        self.assertIn("\033[1m", forced.stdout)


class FailedOutput(CommandTest):
    PRINTERS = [["--help"], ["explain"], ["cards", SMALL_GAME],
                ["sim", SMALL_GAME, "--games", "10"], ["replay", SMALL_GAME, "--game", "1"],
                ["check", SMALL_GAME, "--format", "junit"]]
    WRITERS = [["render", SMALL_GAME, "-o", "old.pdf"],
               ["sim", SMALL_GAME, "--games", "10", "--report", "old.html"],
               ["check", SMALL_GAME, "--write", "junit=old.xml"]]

    def fails(self, arguments, words, **options):
        result = subprocess.run([PROGRAM, *arguments], cwd=self.folder, stderr=subprocess.PIPE,
                                text=True, check=False, **{"stdout": subprocess.PIPE, **options})
        self.assertEqual(result.returncode, 1, result.stderr)
        self.assertIn(words, result.stderr)

    def test_standard_output_on_a_full_disk(self):
        with open("/dev/full", "wb") as full:
            for arguments in self.PRINTERS:
                with self.subTest(arguments[0]):
                    self.fails(arguments, "cannot write to standard output", stdout=full)

    def test_a_closed_pipe(self):
        reader, writer = os.pipe()
        os.close(reader)
        self.addCleanup(os.close, writer)
        for arguments in self.PRINTERS:
            with self.subTest(arguments[0]):
                self.fails(arguments, "cannot write to standard output", stdout=writer)

    def test_a_file_cut_short_leaves_the_old_one_whole(self):
        def limit_file_size():
            resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))

        for arguments in self.WRITERS:
            with self.subTest(arguments[0]):
                old = self.write(arguments[-1].split("=")[-1], "old")
                self.fails(arguments, "error[cannot-write]", preexec_fn=limit_file_size)
                self.assertEqual(old.read_text(), "old")
                self.assertEqual(list(self.folder.iterdir()), [old])
                old.unlink()

    def test_a_folder_that_cannot_be_made(self):
        self.write("taken", "a file")
        for *arguments, last in self.WRITERS:
            with self.subTest(arguments[0]):
                self.fails([*arguments, last.replace("old", "taken/new")], "error[cannot-write]")

    def test_an_input_is_never_overwritten(self):
        table = self.write("cards.csv", "name\nFizz\n")
        self.fails(["check", "cards.csv", "--write", "json=./cards.csv"], "error[overwrites-input]")
        self.assertEqual(table.read_text(), "name\nFizz\n")

    def test_ctrl_c_while_writing(self):
        old = self.write("old.json", "old")
        self.write("cards.csv", "name\nFizz\n")
        os.mkfifo(self.folder / "first")
        os.mkfifo(self.folder / "unread")
        writes = ["--write=json=old.json", "--write=json=first", "--write=json=unread"]
        with subprocess.Popen([PROGRAM, "check", "cards.csv", *writes], cwd=self.folder,
                              stdout=subprocess.DEVNULL) as process:
            # The new old.json is now written, and the last pipe holds the run up for good.
            (self.folder / "first").read_text()
            process.send_signal(signal.SIGINT)
        self.assertEqual(process.returncode, -signal.SIGINT)
        self.assertEqual(old.read_text(), "old")
        self.assertEqual(sorted(os.listdir(self.folder)),
                         ["cards.csv", "first", "old.json", "unread"])
