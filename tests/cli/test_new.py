"""`deckwright new`."""

import json
import re
import shutil
import subprocess
import tarfile

import jsonschema
import yaml
from harness import PROGRAM, ROOT, SANITIZED, CommandTest


def names_in(folder):
    return sorted(path.relative_to(folder) for path in folder.rglob("*"))


class Starter(CommandTest):
    def files(self):
        return {path: path.read_bytes() for path in self.folder.rglob("*") if path.is_file()}

    def test_the_project_is_clean_and_does_every_job(self):
        self.assertIn("cd tide-pools", self.deckwright("new", "tide-pools").stdout)
        self.assertEqual(self.json("check", "--strict", "tide-pools")["diagnostics"], [])
        self.assertEqual(self.json("sim", "tide-pools", "--games", 50)["variant"], "Tide Pools")
        for command in "render", "rulebook":
            for variant in "tide-pools", "tide-pools/bartering.yaml":
                said = self.deckwright(command, variant, "-o", "out.pdf").stderr
                self.assertRegex(said, r"\A(Wrote [^\n]*\n)?\Z")

    def test_its_cards_may_be_renamed_at_once(self):
        self.deckwright("new", ".")
        table = self.folder / "cards.csv"
        header, *rows = table.read_text().splitlines()
        table.write_text("\n".join([header, *(f"My {row}" for row in rows)]))
        self.assertEqual(self.json("check", "--strict", ".")["diagnostics"], [])

    def test_the_workflow_checks_strictly(self):
        self.deckwright("new", "game")
        workflow = yaml.safe_load((self.folder / "game/.github/workflows/check.yml").read_text())
        steps = workflow["jobs"]["check"]["steps"]
        self.assertIn("deckwright check --strict", steps[-1]["run"])
        source = re.search(r"tar -xzf (\S+)", steps[1]["run"])[1]
        self.assertTrue((self.folder / "game" / source).exists())

    def test_the_dev_container_has_what_it_names(self):
        self.deckwright("new", ".")
        folder = self.folder / ".devcontainer"
        settings = json.loads((folder / "devcontainer.json").read_text())
        steps = (folder / settings["build"]["dockerfile"]).read_text()
        self.assertRegex(steps, f"useradd .* {settings['remoteUser']}\n")
        port, = settings["forwardPorts"]
        self.assertIn(f"by default {port}", " ".join(self.deckwright("watch", "-h").stdout.split()))
        with tarfile.open(folder / re.search(r"^COPY (\S+)", steps, re.M)[1]) as source:
            self.assertEqual(source.extractfile("deckwright/LICENSE").read(),
                             (ROOT / "LICENSE").read_bytes())
            self.assertEqual(source.getmember("deckwright/packaging/build-deb").mode, 0o755)

    def test_a_program_without_its_source_says_so(self):
        alone = shutil.copy(PROGRAM, self.cache)
        result = subprocess.run([alone, "new", self.folder], capture_output=True, check=True)
        self.assertIn(b"need deckwright-source.tar.gz", result.stderr)
        self.deckwright("check", "--strict", ".")

    def test_each_file_names_a_schema_that_accepts_it(self):
        self.deckwright("new", "fresh")
        self.deckwright("new", "copied", "--from", "ouch")
        for name in ("fresh/deck.yaml", "fresh/standard.yaml", "fresh/bartering.yaml",
                     "copied/decks/ouch/deck.yaml", "copied/kids.yaml"):
            path = self.folder / name
            line = re.match(r"# yaml-language-server: \$schema=(.*)", path.read_text())
            schema = json.loads((path.parent / line[1]).read_text())
            jsonschema.validate(json.loads(json.dumps(yaml.safe_load(path.read_text()))), schema)

    def test_any_name_gives_files_that_load(self):
        for name, title in (("R&D: #1 {x}", "R D 1 X"), ("čaj_と", "Čaj と"), ("!!", "Untitled"),
                            ("null", "Null"), ("deep/down/2048", "2048")):
            self.deckwright("new", name)
            self.assertEqual(self.json("sim", name, "--games", 1)["variant"], title)

    def test_a_folder_in_use_keeps_its_files(self):
        notes = self.write("notes.txt", "mine")
        self.deckwright("new", ".")
        self.assertEqual(notes.read_text(), "mine")
        self.assertTrue((self.folder / "deck.yaml").exists())

    def test_nothing_is_written_if_a_file_is_in_the_way(self):
        self.write("game/README.md", "mine")
        self.write("plain", "a file")
        (self.folder / "linked").mkdir()
        (self.folder / "linked/deck.yaml").symlink_to("../nowhere")
        before = self.files()
        self.assertIn("game/README.md", self.deckwright("new", "game", status=1).stderr)
        self.deckwright("new", "plain", status=1)
        self.deckwright("new", "linked", status=1)
        self.assertEqual(self.files(), before)


class FromTheLibrary(CommandTest):
    def test_every_game_is_copied_whole(self):
        games = sorted(path.name for path in (ROOT / "variants").iterdir() if path.is_dir())
        for game in ["ouch"] if SANITIZED else games:
            with self.subTest(game):
                self.deckwright("new", f"my-{game}", "--from", game)
                for variant in (ROOT / "variants" / game).glob("*.yaml"):
                    if re.search(r"^(deck|extends):", variant.read_text(), re.M):
                        self.assertEqual(self.json("cards", f"my-{game}/{variant.name}"),
                                         self.json("cards", variant))
                for deck in (self.folder / f"my-{game}/decks").iterdir():
                    self.assertEqual(names_in(deck), names_in(ROOT / "decks" / deck.name))

    def test_the_copy_uses_its_own_deck(self):
        self.deckwright("new", "mine", "--from", "ouch")
        table = self.folder / "mine/decks/ouch/cards.csv"
        table.write_text(table.read_text().replace("white-01", "my-own-card"))
        self.assertIn("my-own-card", [card["id"] for card in self.json("cards", "mine")])
        self.deckwright("render", "mine", "-o", "cards.pdf")

    def test_a_mistyped_game_is_suggested(self):
        result = self.deckwright("new", "mine", "--from", "haerts", status=2)
        self.assertIn("did you mean `hearts`", result.stderr)
        self.assertFalse((self.folder / "mine").exists())
