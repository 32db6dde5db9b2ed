"""Output destroys no source, leaves no litter, and fails with a message when memory runs out."""

import resource
import subprocess

from PIL import Image

from harness import PROGRAM, SANITIZED, CommandTest


class Overwriting(CommandTest):
    def setUp(self):
        super().setUp()
        self.deckwright("new", ".")

    def test_output_never_replaces_a_source_of_another_format(self):
        self.write("unused.svg", "<svg/>")
        (self.folder / "alias.pdf").symlink_to("bartering.yaml")
        for *command, name in (("render", "standard.yaml", "-o", "bartering.yaml"),
                               ("render", "standard.yaml", "-o", "alias.pdf"),
                               ("sim", "standard.yaml", "-n", 5, "-o", "art/herb.svg"),
                               ("sim", "standard.yaml", "-n", 5, "--report", "unused.svg"),
                               ("sim", "standard.yaml", "-n", 5, "-o", "cards.csv"),
                               ("rulebook", ".", "--as", "pdf", "-o", "bartering.yaml")):
            with self.subTest(command=command[0], name=name):
                before = (self.folder / name).read_bytes()
                self.assertIn("overwrites-input", self.deckwright(*command, name, status=1).stderr)
                self.assertEqual((self.folder / name).read_bytes(), before)
        self.deckwright("check", "deck.yaml", "--write", "junit=bartering.yaml", status=1)
        self.assertIn("extends", (self.folder / "bartering.yaml").read_text())

    def test_earlier_output_is_replaced(self):
        for _ in range(2):
            self.deckwright("sim", "standard.yaml", "-n", 5, "-o", "figures.csv")
            self.deckwright("render", "standard.yaml", "-o", "cards.pdf")

    def test_a_second_export_mentions_old_cards_and_clears_its_own_leftovers(self):
        export = ("render", "deck.yaml", "--as", "png", "--dpi", 20, "-o", "out")
        self.assertNotIn("stale-export", self.deckwright(*export).stderr)
        table = self.folder / "cards.csv"
        table.write_text(table.read_text().replace("Nettle", "Sorrel"))
        ours, theirs = self.write("out/.deckwright-12-3.tmp", "x"), self.write("out/.a.tmp", "x")
        self.assertRegex(self.deckwright(*export).stderr, r"stale-export.*nettle-front\.png")
        self.assertEqual([path.exists() for path in
                          (ours, theirs, self.folder / "out/nettle-front.png")],
                         [False, True, True])


class Memory(CommandTest):
    def test_running_out_is_a_message_and_writes_nothing(self):
        if SANITIZED:
            self.skipTest("a sanitizer reserves terabytes")
        Image.new("RGBA", (6000, 6000), "red").save(self.folder / "a.png", compress_level=1)
        self.write("a.svg", '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1">'
                            '<image href="a.png" width="1" height="1"/></svg>')
        self.write("many.yaml", 'cards: [{id: "c{n}", %s, each: {n: 1..100000}}]'
                   % ", ".join(f"f{field}: 1" for field in range(18)))
        for name in ("png", "svg"):
            self.write(f"{name}.yaml", f"cards: [{{id: a}}]\nfront: [{{image: a.{name}}}]\n")
        for command in (["render", "png.yaml", "--full-resolution", "-o", "out.pdf"],
                        ["render", "svg.yaml", "-o", "out.pdf"], ["cards", "many.yaml"]):
            ran_out = 0
            for megabytes in (110, 130, 160, 200, 260, 340):
                (self.folder / "out.pdf").unlink(missing_ok=True)
                result = subprocess.run(
                    [PROGRAM, *command], cwd=self.folder, capture_output=True, check=False,
                    preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS,
                                                          (megabytes << 20,) * 2))
                with self.subTest(command=command[1], megabytes=megabytes):
                    self.assertIn(result.returncode, (0, 1), result.stderr)
                    if result.returncode:
                        self.assertIn(b"memory", result.stderr)
                        self.assertEqual(list(self.folder.glob("*.pdf")), [])
                        self.assertEqual(list(self.folder.glob(".*.tmp")), [])
                ran_out += result.returncode == 1
            self.assertTrue(ran_out, command)
