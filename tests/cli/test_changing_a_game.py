"""What a designer meets when changing a library game, and the founding games' own words."""

import re

from harness import CommandTest

MORE_FLOWERS = """
    variant: Our Ouch
    extends: ouch
    cards:
      change:
        - where: colour == "blue" and flowers < 3
          set: {flowers: %s}
    """


class Changes(CommandTest):
    def test_slips_in_adding_to_a_field_point_to_the_hole(self):
        for written, status, code in (("+1", 0, "signed-value"), ("flowers + 1", 1, "bad-value")):
            with self.subTest(written):
                self.write("ours.yaml", MORE_FLOWERS % written)
                said = self.deckwright("cards", "ours.yaml", status=status).stderr
                self.assertIn(f"[{code}]", said)
                self.assertIn('set: {flowers: "{flowers + 1}"}', said)

    def test_changed_since_takes_a_library_name(self):
        self.write("ours.yaml", MORE_FLOWERS % '"{flowers + 1}"')
        self.assertIn("Wrote 8 cards", self.deckwright("render", "ours.yaml", "--changed-since",
                                                       "ouch", "-o", "new.pdf").stderr)

    def test_an_outdated_test_is_marked_on_the_users_line_with_its_cure(self):
        self.write("ours.yaml", MORE_FLOWERS % '"{flowers + 1}"')
        check = ("check", "ours.yaml", "--no-expect")
        cure = re.search(r"restate it .* drop it: `(.*)`", self.deckwright(*check, status=1).stdout)
        github = self.deckwright(*check, "--format", "github", status=1).stdout
        self.assertRegex(github, r"^::error file=ours.yaml,line=4,.*library.*standard\.yaml:\d+")
        sarif = self.deckwright(*check, "--format", "sarif", status=1).stdout
        self.assertEqual(re.findall(r'"uri": "[^"]*?(\w+\.yaml)"', sarif)[0], "ours.yaml")
        self.assertIn("standard.yaml", sarif)
        with open(self.folder / "ours.yaml", "a") as file:
            file.write(cure[1] + "\n")
        self.deckwright(*check)

    def test_a_removed_part_of_the_score_is_a_change_and_the_page_names_the_house_rule(self):
        for games in (10, 2000):
            self.deckwright("compare", "ouch", "ouch/kids", "-n", games, "--report", "r.html")
            page = (self.folder / "r.html").read_text()
            self.assertIn("score from red_majority is removed", page)
            self.assertIn("Ouch! for small children sets snakes=false, foxes=false", page)
            self.assertEqual("too few to tell" in page, games == 10)
        self.assertRegex(self.deckwright("compare", "ouch/kids", "ouch", "-n", 500).stdout,
                         r"red_majority is\s+(added|new)")

    def test_few_games_never_say_that_nothing_changes(self):
        said = self.deckwright("compare", "ouch", "--set", "centre_size=5,6", "-n", 10).stdout
        self.assertIn("too few to tell", said)
        self.assertNotIn("changes nothing", said)


class FoundingGames(CommandTest):
    def test_moves_are_translated(self):
        self.assertRegex(self.deckwright("replay", "ouch", "--lang", "ca").stdout,
                         r"Agafa \S+ per aquest costat: (dalt|baix|dreta|esquerra)")
        table = self.deckwright("play", "ouch", "--lang", "ca", "--seed", 1, stdin="1\nquit\n")
        self.assertIn("Agafa", table.stdout)
        self.assertNotRegex(table.stdout, r"\bTake\b")

    def test_a_level_of_the_published_game_is_no_house_rule(self):
        self.assertNotIn("House rules", self.deckwright("rulebook", "wellmess/advanced").stdout)
        self.assertIn("House rules", self.deckwright("rulebook", "wellmess/holiday").stdout)

    def test_wellmess_speaks_the_spanish_of_argentina(self):
        for variant in ("beginner", "advanced", "holiday"):
            text = self.deckwright("rulebook", f"wellmess/{variant}", "--lang", "es").stdout
            self.assertNotRegex(text, r"(?i)\b(repartid|dejad|recoged|barajad|añadid|móvil)\b")
            self.assertEqual("Principiante" in text.splitlines()[0], variant == "beginner")

    def test_ouch_keeps_its_name_and_says_how_thorns_are_seen(self):
        self.assertRegex(self.deckwright("rulebook", "ouch", "--lang", "ca").stdout, r"^# Ouch!\n")
        self.assertIn("as seen from the back", self.deckwright("rulebook", "ouch").stdout)
