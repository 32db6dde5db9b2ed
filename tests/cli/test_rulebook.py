"""`deckwright rulebook`, read back as Markdown and through poppler."""

import re
import subprocess

from harness import ROOT, CommandTest

DECK = """
    deck: Tides
    size: 60x90mm
    fields: {name: text, depth: {range: 1..3, labels: {3: abyss}}, art: text}
    cards:
      - {name: Crab, depth: 1, art: crab.svg, count: 4}
      - {name: Squid, depth: 3, art: squid.svg, count: 2}
    front: [{rect: bleed, fill: teal}]
    """
GAME = """
    variant: Tides
    about: Dive for treasure.
    deck: deck.yaml
    players: 2..4
    options:
      hand_size: {default: 3, range: 1..9, about: Cards in a hand}
      rounds: {default: {2: 7, 3: 5, 4: 5}}
      storms: true
      bonus: {default: 5, about: Points for the deepest dive}
    zones: {pile: {see: none}}
    rules: {play: shuffle(pile)}
    score: {deepest_dive: bonus, shells: 1}
    rulebook:
      Setting up: |
        Deal {hand_size} cards each, and
        put **the rest** aside, to make
        2. Then:

        1. Look.
        2. Dive {hand_size * 2} times.
      The end: >
        Play {rounds}
        rounds.

        Then stop.
      Storms: {if: storms, text: A storm ends the dive.}
      Long games: {if: rounds > 5, text: Take a break.}
      An empty pile: {ruling: true, text: Nobody draws.}
    """


class RulebookTest(CommandTest):
    def setUp(self):
        super().setUp()
        self.write("deck.yaml", DECK)
        self.write("game.yaml", GAME)

    def house_rule(self, text, name="house.yaml", parent="game.yaml"):
        self.write(name, f"variant: House\nextends: {parent}\n{text}\n")

    def markdown(self, *arguments):
        return self.deckwright("rulebook", *arguments).stdout

    def tool(self, *command):
        return subprocess.check_output(command, cwd=self.folder, text=True)

    def pdf(self, *arguments):
        """Gives the text of each page, and the pages' size in millimetres."""
        self.deckwright("rulebook", *arguments, "-o", "rules.pdf")
        self.tool("qpdf", "--check", "rules.pdf")
        size = re.search(r"Page size: +([\d.]+) x ([\d.]+)", self.tool("pdfinfo", "rules.pdf"))
        pages = self.tool("pdftotext", "-layout", "rules.pdf", "-").split("\f")[:-1]
        return ([" ".join(page.split()) for page in pages],
                tuple(round(float(points) * 25.4 / 72, 1) for points in size.groups()))


class WholeRules(RulebookTest):
    def test_prose_is_filled_and_keeps_its_shape(self):
        text = self.markdown("game.yaml")
        self.assertIn("# Tides\n\nDive for treasure.\n\n*2–4 players · 6 cards*\n", text)
        self.assertIn("Deal 3 cards each, and put **the rest** aside, to make 2. Then:\n\n"
                      "1. Look.\n2. Dive 6 times.\n", text)
        self.assertIn("> **Ruling: An empty pile**\n>\n> Nobody draws.\n", text)

    def test_player_counts_are_told_apart(self):
        text = self.markdown("game.yaml")
        self.assertIn("Play 7 (2 players) / 5 (3–4 players) rounds.\n\nThen stop.\n", text)
        self.assertIn("## Long games (2 players)\n", text)
        text = self.markdown("game.yaml", "--players", 3)
        self.assertIn("Play 5 rounds.", text)
        self.assertNotIn("Long games", text)

    def test_settings_reach_the_prose(self):
        text = self.markdown("game.yaml", "--set", "hand_size=8", "--set", "storms=false")
        self.assertIn("Deal 8 cards", text)
        self.assertNotIn("A storm ends", text)

    def test_scoring_and_cards_are_listed(self):
        text = self.markdown("game.yaml")
        self.assertIn("- **Deepest dive.** Points for the deepest dive: 5\n- **Shells**\n\n"
                      "The highest score wins. Ties share the win.\n", text)
        self.assertIn("| Card | Depth | Copies |\n| --- | --- | --- |\n"
                      "| Crab | 1 | 4 |\n| Squid | abyss | 2 |\n", text)

    def test_card_names_stay_text(self):
        self.write("deck.yaml", DECK.replace("Crab", '"<b>R&D</b> | *[x](y)*"'))
        self.assertIn(r"| &lt;b&gt;R&amp;D&lt;/b&gt; \| \*\[x\](y)\* | 1 |",
                      self.markdown("game.yaml"))
        self.assertIn("<b>R&D</b> | *[x](y)*", self.pdf("game.yaml")[0][0])

    def test_a_bad_hole_is_an_error_that_leaves_the_old_file(self):
        self.write("game.yaml", GAME.replace("Deal {hand_size}", "Deal {hand_sise}"))
        old = self.write("rules.md", "old")
        result = self.deckwright("rulebook", "game.yaml", "-o", "rules.md", status=1)
        self.assertIn("game.yaml:15:11", result.stderr)
        self.assertIn("`hand_size`", result.stderr)
        self.assertEqual(old.read_text(), "old")
        self.assertIn("game.yaml:15:11", self.deckwright("check", "game.yaml", status=1).stdout)

    def test_a_variant_without_prose_is_warned_of(self):
        self.write("game.yaml", GAME.partition("    rulebook:")[0])
        result = self.deckwright("rulebook", "game.yaml")
        self.assertIn("untold-rules", result.stderr)
        self.assertIn("| Crab |", result.stdout)

    def test_wrong_calls(self):
        for flags in (["-o", "rules.docx"], ["--paper", "napkin"], ["--paper", "20x20mm"],
                      ["--full", "--against", "game.yaml"], ["--players", "9"]):
            self.deckwright("rulebook", "game.yaml", *flags, status=2)
        self.deckwright("rulebook", "deck.yaml", status=1)


class HouseRules(RulebookTest):
    def test_only_what_differs_is_told(self):
        self.house_rule("options: {hand_size: 4, storms: false}\nscore: {shells: remove}\n"
                        "winner: lowest\nrulebook: {Whales: A whale eats a crab.}\n"
                        "cards: {add: [{name: Whale, depth: 2, art: w.svg}],\n"
                        "        change: [{where: depth == 1, set: {count: 1}}]}")
        text = self.markdown("house.yaml")
        for told in ("Play as in Tides, with these changes.", "Deal 4 cards", "A whale eats",
                     "## No longer applies\n\nStorms.", "Cards in a hand: **4** (instead of 3)",
                     "**Shells** (dropped)", "The lowest score wins."):
            self.assertIn(told, text)
        self.assertRegex(text, r"(?s)Cards to take out.*Crab \| 1 \| 3 .*to add.*Whale \| 2 \| 1 ")
        for untold in "Nobody draws", "Squid", "Deepest", "Dive for treasure", "Rounds":
            self.assertNotIn(untold, text)
        self.assertIn("Nobody draws", self.markdown("house.yaml", "--full"))

    def test_stacked_rules_are_told_against_the_game_or_a_chosen_variant(self):
        self.house_rule("rulebook: {First: One.}")
        self.house_rule("rulebook: {Second: Two.}", "top.yaml", "house.yaml")
        self.assertRegex(self.markdown("top.yaml"), r"(?s)One\..*Two\.")
        self.assertNotIn("One.", self.markdown("top.yaml", "--against", "house.yaml"))

    def test_removing_an_option_ends_the_sections_that_read_it(self):
        self.house_rule("options: {hand_size: remove, storms: remove}")
        self.assertIn("No longer applies\n\nSetting up; Storms.\n", self.markdown("house.yaml"))

    def test_changed_play_without_prose_is_warned_of(self):
        self.house_rule("rules: {play: pass}")
        self.assertIn("untold-rules", self.deckwright("rulebook", "house.yaml").stderr)

    def test_a_reference_card_has_the_size_of_the_deck(self):
        self.house_rule("rulebook: {Whales: A whale eats a crab.}")
        pages, size = self.pdf("house.yaml", "--as", "card")
        self.assertEqual((len(pages), size), (1, (60, 90)))
        self.assertIn("A whale eats a crab.", pages[0])
        self.assertEqual(self.pdf("house.yaml", "--as", "card", "--paper", "a4")[1], (210, 297))
        result = self.deckwright("rulebook", "house.yaml", "--as", "card", "--paper", "80x80mm",
                                 "-o", "card.pdf", status=1)
        self.assertIn("rulebook-unprintable", result.stderr)

    def test_a_long_text_goes_on_to_more_cards_and_loses_no_word(self):
        words = [f"w{number}" for number in range(700)]
        self.house_rule(f"rulebook: {{Saga: {' '.join(words)}}}")
        pages, _ = self.pdf("house.yaml", "--as", "card")
        self.assertGreater(len(pages), 2)
        self.assertEqual(re.findall(r"w\d+", " ".join(pages)), words)


class Pages(RulebookTest):
    def test_it_says_where_the_rules_went_unless_to_the_screen(self):
        self.assertEqual(self.deckwright("rulebook", "game.yaml", "-o", "rules.pdf").stderr,
                         "Wrote the rules to rules.pdf.\n")
        self.assertEqual(self.deckwright("rulebook", "game.yaml").stderr, "")

    def test_paper_and_bytes(self):
        pages, size = self.pdf("game.yaml", "--paper", "letter")
        self.assertEqual((len(pages), size), (1, (215.9, 279.4)))
        self.assertIn("Ruling: An empty pile Nobody draws.", pages[0])
        first = (self.folder / "rules.pdf").read_bytes()
        self.pdf("game.yaml", "--paper", "letter")
        self.assertEqual((self.folder / "rules.pdf").read_bytes(), first)

    def test_a_long_card_list_repeats_its_head_and_loses_no_row(self):
        self.write("deck.yaml", "deck: Many\ncards: [{name: 'Fish{n}', each: {n: 1..200}}]")
        pages, _ = self.pdf("game.yaml")
        self.assertGreater(len(pages), 2)
        self.assertTrue(all("Card N Copies" in page for page in pages[1:]))
        self.assertEqual(re.findall(r"Fish(\d+) \1 1", " ".join(pages)),
                         [str(number) for number in range(1, 201)])

    def test_a_wide_table_gives_its_room_to_the_long_texts_and_keeps_clear_of_its_heading(self):
        pages, _ = self.pdf(ROOT / "variants/bric-a-brawl/standard.yaml")
        self.assertIn("Deal 3 damage to an", " ".join(pages))
        self.assertRegex(" ".join(pages), "Brawl Card Room")
        self.assertNotIn("Brawl", pages[-1].split("Copies")[0])

    def test_a_card_list_starts_on_the_page_of_its_heading(self):
        self.write("deck.yaml", "deck: Many\nfields: {name: text, n: {type: number, about: Fins}}\n"
                                "cards: [{name: 'Fish{n}', each: {n: 1..20}}]")
        for lines in range(10, 34, 3):
            self.house_rule("rulebook:\n  Long: |\n" + "    - Swim.\n" * lines)
            pages, _ = self.pdf("house.yaml", "--full")
            self.assertIn("Copies", next(page for page in pages if "Card list" in page), lines)

    def test_the_founding_games_in_each_language(self):
        for game, language, ruling, cards in (
                ("ouch", "en", "Ruling:", "Card list"),
                ("ouch", "ca", "Aclariment:", "Llista de cartes"),
                ("wellmess", "en", "Ruling:", "Card list"),
                ("wellmess", "es", "Aclaración:", "Lista de cartas")):
            with self.subTest(game=game, language=language):
                text = " ".join(self.pdf(ROOT / "variants" / game, "--lang", language)[0])
                self.assertIn(ruling, text)
                self.assertIn(cards, text)
                self.assertNotIn("{", text)
