"""When a command calls a C compiler, and that no result depends on it."""

from harness import CommandTest

# Few instructions, and 150,000 steps a game.
BUSY = """
    variant: Busy
    deck: deck.yaml
    players: 2
    zones: {pile: {see: none}}
    state: {total: {per: player, start: 0}}
    rules:
      play: |
        for p in players:
          p.total = roll(1000)
          for i in range(75000):
            p.total = (p.total * 3 + i) % 1009
          p.total += 7 // (roll(sides) - 1)
    options: {sides: 1000000000}
    score: {points: me.total}
    expect:
      it ends: {games: 700, moves: 0..1}
    """


class Compiler(CommandTest):
    def setUp(self):
        super().setUp()
        self.write("deck.yaml", "deck: One\ncards: [{id: ace}]\n")
        self.write("busy.yaml", BUSY)
        self.log, self.temporary = self.folder / "log", self.folder / "tmp"
        self.temporary.mkdir()
        self.env = {"PATH": f"{self.folder}/bin:/usr/bin:/bin", "TMPDIR": str(self.temporary)}
        self.fake("cc", 'PATH=/usr/bin:/bin cc "$@"')

    def fake(self, name, action):
        script = f"#!/bin/sh\necho noise; {action} && echo {name} >>'{self.log}'\n"
        self.write(f"bin/{name}", script).chmod(0o755)

    def calls(self):
        return self.log.read_text().split() if self.log.exists() else []

    def sim(self, *flags, games=400, status=0, **env):
        result = self.deckwright("sim", "busy.yaml", "--games", games, "--jobs", 1, "--format",
                                 "json", *flags, status=status, env={**self.env, **env})
        self.assertEqual(list(self.temporary.iterdir()), [])
        return result.stdout, result.stderr

    def test_a_long_run_compiles_once_and_gives_the_same_report(self):
        interpreted = self.sim(DECKWRIGHT_CC="")
        self.assertEqual(self.calls(), [])
        self.assertEqual(self.sim(), interpreted)
        self.assertEqual(self.calls(), ["cc"])

    def test_a_fault_is_told_alike(self):
        flags = ("--set", "sides=300")
        interpreted = self.sim(*flags, games=4000, status=1, DECKWRIGHT_CC="")
        self.assertRegex(interpreted[1], r"divides by zero, in game (\d{3}|[4-9]\d) ")
        self.assertIn("busy.yaml:12:", interpreted[1])
        self.assertEqual(self.sim(*flags, games=4000, status=1), interpreted)
        self.assertEqual(self.calls(), ["cc"])

    def test_a_short_run_does_not_nor_one_that_many_threads_share(self):
        self.sim(games=100)
        self.deckwright("sim", "busy.yaml", "--games", 400, "--jobs", 16, env=self.env)
        self.assertEqual(self.calls(), [])

    def test_check_never_does(self):
        result = self.deckwright("check", "busy.yaml", "--jobs", 1, env=self.env)
        self.assertIn("1 expectation", result.stdout + result.stderr)
        self.assertEqual(self.calls(), [])

    def test_compare_compiles_each_side(self):
        self.write("other.yaml", "variant: Other\nextends: busy.yaml\nscore: {one: 1}\n")
        self.deckwright("compare", "busy.yaml", "other.yaml", "--games", 400, "--jobs", 1,
                        env=self.env)
        self.assertEqual(self.calls(), ["cc", "cc"])

    def test_balance_trains_the_same_players_and_gives_the_same_advice(self):
        def balance(name, **env):
            cache = self.folder / name
            report = self.deckwright("balance", "rock-pool", "--effort", 0.015, "--jobs", 1, "-f",
                                     "json", env={**self.env, "XDG_CACHE_HOME": str(cache), **env})
            return report.stdout, {path.name: path.read_bytes() for path in cache.glob("*/*")}

        interpreted = balance("a", DECKWRIGHT_CC="")
        self.assertEqual(len(interpreted[1]), 2)
        self.assertEqual(balance("b"), interpreted)
        self.assertEqual(self.calls(), ["cc"])

    def test_a_compiler_that_writes_rubbish_changes_nothing(self):
        self.fake("broken", 'while [ "$1" != -o ]; do shift; done; echo rubbish >"$2"')
        self.assertEqual(self.sim(DECKWRIGHT_CC="broken"), self.sim(DECKWRIGHT_CC="missing"))
        self.assertEqual(self.calls(), ["broken"])
