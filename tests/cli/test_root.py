"""With `--root`, nothing outside the folder and the library is opened, listed or suggested."""

import os
import shutil
import subprocess

from bar_font import bar_font
from harness import PROGRAM
from printed import RED, SQUARE, PrintTest
from test_pictures import svg

SECRET = "hunter2"
FORMATS = ("text", "json", "github", "sarif", "junit")
GAME = "players: 1\nzones: {pile: {}}\nrules: {play: pass}\nscore: {s: 1}\n"
# Each reads the file at `{path}`, with the ending beside it.
READERS = {
    "extends": ("yaml", "extends: {path}\n"),
    "deck": ("yaml", "deck: {path}\n" + GAME.replace("{", "{{").replace("}", "}}")),
    "cards": ("csv", "fields: {{name: number}}\ncards: {path}\n"),
    "translations": ("yaml", "cards: [{{name: A}}]\ntranslations: {{ca: {path}}}\n"),
    "image": ("svg", "cards: [{{name: A}}]\nfront: [{{image: {path}}}]\n"),
    "icons": ("svg", "cards: [{{name: 'A :x:'}}]\nicons: {{x: {path}}}\n"
                     "front: [{{text: '{{name}}'}}]\n"),
    "fonts": ("ttf", "cards: [{{name: A}}]\nfonts: [{path}]\nfront: [{{text: A}}]\n"),
}


class Root(PrintTest):
    def setUp(self):
        super().setUp()
        self.project, self.outside = self.folder / "project", self.folder / "outside"
        self.project.mkdir()
        (self.project / "door").symlink_to("../outside")
        for ending in ("yaml", "csv", "svg", "ttf"):
            (self.project / f"_link.{ending}").symlink_to(f"../outside/notes.{ending}")

    def fill_outside(self):
        for name in ("notes", f"notes-{SECRET}"):
            self.write(f"outside/{name}.yaml", f"{SECRET}: {SECRET}\n")
            self.write(f"outside/{name}.csv", f"name\n{SECRET}\n")
            self.write(f"outside/{name}.svg", svg(f'<image href="{SECRET}.png"/>'))
            self.write(f"outside/{name}.ttf", bar_font())

    def run_in_project(self, *arguments):
        result = subprocess.run([PROGRAM, *arguments], cwd=self.project, capture_output=True,
                                stdin=subprocess.DEVNULL, encoding="utf-8", check=False)
        return result.returncode, result.stdout + result.stderr

    def write_every_way_out(self):
        for key, (ending, text) in READERS.items():
            for way, path in {"up": "../outside/notes", "absolute": self.outside / "notes",
                              "link": "_link", "folder": "door/notes",
                              "misspelt": "../outside/notes-hunter"}.items():
                self.write(f"project/{key}-{way}.yaml", text.format(path=f"{path}.{ending}"))
        self.write("project/linking.svg", svg('<image href="_link.svg" width="9" height="9"/>'))
        self.write("project/svg.yaml", READERS["image"][1].format(path="linking.svg"))
        self.write("project/table.csv", "name,art\nA,door/notes.svg\nB,notes.svg\n")

    def test_what_lies_outside_changes_no_byte_of_any_format(self):
        self.write_every_way_out()

        def outputs():
            return [self.run_in_project("check", "--root", ".", ".", "table.csv", "--format", form)
                    for form in FORMATS]
        before = outputs()
        self.fill_outside()
        self.assertEqual(outputs(), before)
        for status, output in before:
            self.assertEqual(status, 1)
            self.assertNotIn(SECRET, output)
        for key in READERS:
            for way in ("up", "absolute", "link", "folder", "misspelt"):
                self.assertIn("error[outside-root]", self.run_in_project(
                    "check", "--root", ".", f"{key}-{way}.yaml")[1], (key, way))
        self.assertIn("note[link-skipped]", before[0][1])
        for name in ("extends-up", "deck-link", "cards-folder", "translations-absolute",
                     "image-up", "cards-misspelt", "svg"):
            self.assertIn(SECRET, self.run_in_project("check", f"{name}.yaml")[1], name)

    def test_every_command_that_loads_keeps_to_it(self):
        self.fill_outside()
        self.write_every_way_out()
        for command in (["cards"], ["sim"], ["compare", "ouch"], ["tune"], ["play"], ["replay"],
                        ["render", "-o", "out.pdf"], ["rulebook"]):
            with self.subTest(command[0]):
                status, output = self.run_in_project(*command, "extends-up.yaml", "--root", ".")
                self.assertEqual(status, 1)
                self.assertIn("outside-root", output)
                self.assertNotIn(SECRET, output)

    def test_the_library_and_links_within_the_folder_still_serve(self):
        self.write("project/art/real.svg", SQUARE.format("red"))
        (self.project / "alias.svg").symlink_to("art/real.svg")
        self.write("project/games/deck.yaml", "cards: [{id: a}]\nfront: [{image: ../alias.svg}]\n")
        self.write("project/games/ours.yaml", "extends: ouch\n")
        faces = self.faces("project/games/deck.yaml", "--root", "project")
        self.assertEqual(faces["a-front"].at(30, 40), RED)
        self.deckwright("sim", "project/games/ours.yaml", "--games", 5, "--root", "project")

    def test_gits_own_files_count_as_outside(self):
        self.write("project/.git/config.csv", f"name\n{SECRET}\n")
        self.write("project/deck.yaml", "cards: .git/config.csv\n")
        self.assertIn(SECRET, self.run_in_project("cards", "deck.yaml")[1])
        self.assertIn("outside-root", self.run_in_project("cards", "deck.yaml", "--root", ".")[1])

    def test_output_does_not_follow_a_link_out(self):
        target = self.write("outside/kept.txt", "kept")
        (self.project / "cards.pdf").symlink_to(target)
        self.assertEqual(
            self.run_in_project("render", "ouch", "-o", "cards.pdf", "--root", ".")[0], 1)
        self.assertEqual(target.read_text(), "kept")

    def test_a_root_that_is_no_folder_is_a_wrong_call(self):
        shutil.rmtree(self.project)
        self.assertIn("project", self.deckwright("check", os.curdir, "--root", "project",
                                                 status=2).stderr)
