"""Follows the README, the walks and the tutorial to the letter, and every link of the manual.

A block whose fence names a file (```yaml deck.yaml) is that file, or with `+` is added to its end.
In a `console` block each command is run, and must print the lines shown under it and succeed,
unless one of those is an error.
"""

import re
import shlex
import unittest

from PIL import Image

from browser import TablePage, needs_browser, open_browser
from harness import ROOT, CommandTest
from printed import pdf_pages, pdf_text


def squeezed(text):
    return " ".join(text.split())


class ManualTest(CommandTest):
    def run_commands(self, block):
        for command, shown in re.findall(r"^\$ deckwright (.*)\n((?:[^$].*\n|\n)*)", block, re.M):
            result = self.deckwright(*shlex.split(command), status=int("error[" in shown))
            for line in shown.replace("…", "\n").splitlines():
                self.assertIn(squeezed(line), squeezed(result.stdout + result.stderr), command)

    def follow(self, path):
        page = (ROOT / path).read_text()
        for kind, adds, name, block in re.findall(r"^```(\w+) ?(\+?)(\S*)\n(.*?)^```$", page,
                                                  re.M | re.S):
            if name:
                with open(self.folder / name, "a" if adds else "w") as file:
                    file.write(block)
            elif kind == "console":
                self.run_commands(block)
        return page

    def assertPrinted(self, name, words):
        self.assertIn(words, pdf_text(self.folder / name))


class FirstTasks(ManualTest):
    def test_the_first_command_and_the_first_file(self):
        self.follow("docs/README.md")
        self.assertPrinted("ouch.pdf", "flying fox")
        self.assertIn("Hex", self.deckwright("cards", "potions.yaml").stdout)

    def test_a_house_rule_is_made(self):
        page = self.follow("docs/make-a-house-rule.md")
        self.assertPrinted("sharp.pdf", "Friendly foxes")
        self.write("sharp.yaml", (self.folder / "sharp.yaml").read_text().replace('"fox"', '"fxo"'))
        self.assertIn(re.search(r"^```text\n(error.*?)^```", page, re.M | re.S)[1],
                      self.deckwright("check", "sharp.yaml", status=1).stdout)

    def test_a_spreadsheet_is_printed(self):
        self.follow("docs/print-a-spreadsheet.md")
        self.deckwright("check", "--strict", "deck.yaml")
        for name in ["cards.pdf", "potions.pdf"]:
            self.assertEqual(pdf_text(self.folder / name).count("Slow Simmer"), 3)

    def test_a_game_is_balanced(self):
        self.follow("docs/balance-a-game.md")
        self.deckwright("check", "--strict", "fair.yaml")
        self.assertIn("Mandrake is strong", (self.folder / "advice.html").read_text())

    def test_a_shop_gets_its_files(self):
        self.follow("docs/order-from-a-shop.md")
        with Image.open(self.folder / "upload" / "nettle-front.png") as front:
            self.assertEqual(front.size, (825, 1125))
        self.assertIn("nettle-front.png,nettle-back.png,6",
                      (self.folder / "upload" / "quantities.csv").read_text())
        self.assertEqual(len(pdf_pages(self.folder / "order.pdf")), 2 * 36)


@needs_browser
class SendingToFriends(ManualTest):
    def play_as_a_friend(self):
        browser = open_browser(self)
        browser.execute_cdp_cmd("Browser.setDownloadBehavior", {
            "behavior": "allow", "downloadPath": str(self.folder / "playtests")})
        page = TablePage(browser).open((self.folder / "potions.html").as_uri())
        page.play()
        browser.refresh()
        page.click("[data-bar=menu]")
        page.press("Records of your games")
        page.wait(lambda: page.all(".records li button"))[-1].click()
        page.wait(lambda: list(self.folder.glob("playtests/*.jsonl")))

    def run_commands(self, block):
        if block.startswith("$ deckwright playtests"):
            self.play_as_a_friend()
        super().run_commands(block)

    def test_the_game_goes_out_and_its_record_comes_back(self):
        self.follow("docs/send-to-friends.md")
        [record] = self.folder.glob("playtests/*.jsonl")
        self.assertIn("The game is over", self.deckwright("replay", record).stdout)


class Walkthroughs(ManualTest):
    def test_the_tutorial_leads_from_nothing_to_print(self):
        self.follow("docs/tutorial.md")
        self.assertPrinted("cards.pdf", "Black Pearl")
        self.assertPrinted("rules.pdf", "4 dives")
        self.assertPrinted("net.pdf", "first shark")

    def test_one_deck_grows_into_a_box(self):
        self.follow("docs/box.md")
        self.deckwright("check", "--strict", ".")
        for words in ["Pike", "Drought", "+1", "pond"]:
            self.assertPrinted("box.pdf", words)
        self.assertNotIn("Newt", pdf_text(self.folder / "hunters.pdf"))

    def test_a_house_rule_lays_the_table_out_anew(self):
        self.assertIn("$ deckwright check --strict patience.yaml", self.follow("docs/variants.md"))
        self.deckwright("check", "--strict", "high-card.yaml")

    def test_a_house_rule_is_checked_compared_and_printed(self):
        self.follow("docs/house-rules.md")
        self.assertPrinted("rules.pdf", "Short and kind")

    def test_games_are_measured_as_shown(self):
        for page in ["advice", "balance", "bots", "clusters"]:
            with self.subTest(page):
                self.assertIn("$ deckwright", self.follow(f"docs/{page}.md"))

    def test_cards_are_listed_as_shown(self):
        for page in ["decks", "tables", "translations"]:
            with self.subTest(page):
                self.assertIn("$ deckwright cards", self.follow(f"docs/{page}.md"))
        self.assertIn("8 cards, 2 different", self.deckwright("cards", "cheap.yaml").stdout)

    def test_a_tuck_box_measures_as_shown(self):
        self.assertIn("$ deckwright render", self.follow("docs/tuckbox.md"))

    def test_the_cutters_are_told_what_is_shown(self):
        self.assertIn("$ deckwright render", self.follow("docs/cutters.md"))

    def test_a_shop_gets_inks_as_shown(self):
        note = re.search(r"^note.*", self.follow("docs/cmyk.md"), re.M)[0]
        self.assertIn(note, self.deckwright("render", "ouch", "--as", "pdfx", "-o", "a.pdf").stderr)

    def test_a_game_is_shared_as_shown(self):
        self.follow("docs/share.md")
        self.assertTrue((self.folder / "family.html").exists())

    def test_the_replayed_game_is_told_as_shown(self):
        self.assertIn("$ deckwright replay", self.follow("docs/play.md"))

    def test_the_readme_shows_what_happens(self):
        self.follow("README.md")
        self.assertPrinted("rules.pdf", "Friendly foxes")
        self.deckwright("check", "--strict", "sharp.yaml")


def prose(page):
    return re.sub(r"^```.*?^```$", "", page.read_text(), flags=re.M | re.S)


def anchors(page):
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")
            for heading in re.findall(r"^#+ (.*)", prose(page), re.M)]


class Links(unittest.TestCase):
    PAGES = sorted(ROOT.glob("docs/*.md"))

    def test_each_leads_somewhere(self):
        for page in [*ROOT.glob("*.md"), *self.PAGES]:
            text = re.sub(r"`[^`\n]*`", "", prose(page))
            for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text):
                with self.subTest(f"{page.name}: {path}#{anchor}"):
                    target = page.parent / path if path else page
                    self.assertTrue(target.exists())
                    if anchor:
                        self.assertIn(anchor, anchors(target))

    def test_the_readme_lists_every_page(self):
        listed = set(re.findall(r"\(docs/([\w-]+\.md)\)", (ROOT / "README.md").read_text()))
        self.assertEqual(sorted(listed), [page.name for page in self.PAGES])

    def test_so_does_the_front_page(self):
        listed = set(re.findall(r"\(([\w-]+\.md)\)", (ROOT / "docs/README.md").read_text()))
        self.assertEqual(sorted(listed | {"README.md"}), [page.name for page in self.PAGES])
