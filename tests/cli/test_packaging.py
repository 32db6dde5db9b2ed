"""The man pages and completions that the build writes, read by the programs that they are for."""

import re
import subprocess

from harness import PROGRAM, CommandTest

BUILT = PROGRAM.parent / "packaging"


class Descriptions(CommandTest):
    def run_tool(self, *command):
        result = subprocess.run(command, cwd=self.folder, capture_output=True, text=True,
                                stdin=subprocess.DEVNULL, check=False)
        self.assertEqual((result.returncode, result.stderr), (0, ""), result.stdout)
        return result.stdout

    def flags_by_command(self):
        overview = self.deckwright("--help").stdout.split("Commands:\n")[1].split("\n\n")[0]
        return {command: set(re.findall(r"^  (?:-\w,|   ) (--[\w-]+)",
                                        self.deckwright(command, "--help").stdout, re.M))
                for command in re.findall(r"^  (\w+)", overview, re.M)}

    def bash(self, *words):
        script = ('source "$0"; COMP_WORDS=(deckwright "$@"); COMP_CWORD=$#;'
                  '_deckwright deckwright "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}";'
                  'echo "${COMPREPLY[@]}"')
        return set(self.run_tool("bash", "-c", script, BUILT / "deckwright", *words).split())

    def fish(self, *words):
        script = f"source '{BUILT}/deckwright.fish'; complete -C 'deckwright {' '.join(words)}'"
        offers = self.run_tool("fish", "--no-config", "-c", script)
        return {line.split("\t")[0] for line in offers.splitlines()}

    def zsh(self, *words):
        """What the script hands to the completion system, which itself needs a terminal."""
        script = ('_arguments() { print -l -- "$@" }; _describe() { print -l -- "${(P@)2}" };'
                  'words=(deckwright "$@"); CURRENT=$#words; run() { source $1 }; run $0')
        return self.run_tool("zsh", "-f", "-c", script, BUILT / "_deckwright", *words)

    def test_every_command_and_flag_is_described_everywhere(self):
        commands = self.flags_by_command()
        self.assertIn("--games", commands["sim"])
        for command, flags in commands.items():
            with self.subTest(command):
                self.assertIn(command, self.bash("") & self.fish(""))
                self.assertIn(f"{command}:", self.zsh(""))
                self.assertEqual(self.bash(command, "--"), flags)
                self.assertEqual(self.fish(command, "--"), flags)
                self.assertEqual(set(re.findall(r"^\*?(--[\w-]+)", self.zsh(command, ""), re.M)),
                                 flags)
                page = self.run_tool("mandoc", "-Thtml",
                                     BUILT / f"man1/deckwright-{command}.1")
                self.assertLessEqual(flags, set(re.findall(r"--[\w-]+", page)))
                self.assertIn("EXAMPLES", page)

    def test_values_are_completed(self):
        for complete in self.bash, self.fish:
            self.assertEqual(complete("rulebook", "--as", ""), {"pdf", "markdown", "card"})
        self.assertIn(":(pdf markdown card)", self.zsh("rulebook", ""))

    def test_the_man_pages_are_well_formed(self):
        pages = sorted((BUILT / "man1").iterdir())
        self.assertIn(BUILT / "man1/deckwright.1", pages)
        self.run_tool("mandoc", "-Tlint", "-Werror", *pages)
