"""A report as text, CSV, Markdown and a web page, also with hostile names."""

import csv
import io
import json
import re

from browser import needs_browser, open_browser
from toys import OUCH, ToyTest

HOSTILE = ['<img src=x onerror="document.title=1">', "</svg></table><script>alert(1)</script>",
           "=HYPERLINK(1)", "a|b `c` [d](e) *f*", "\x1b[31mred\u202e", 'say "hi", twice\nover']

DRAFT = """
    variant: Draft
    deck: deck.yaml
    players: 2
    zones: {pile: {see: none}, hand: {per: player, see: owner}, tray: {per: player}}
    rules:
      play: |
        shuffle(pile)
        for p in players:
          deal(pile, p.hand, 4)
        for p in players + players:
          ask(turn, by=p)
    choices: {turn: {keep: {pick: card in me.hand, do: "move(card, me.tray)"}}}
    score: {food: sum(c.value for c in me.tray)}
    """


class HostileTest(ToyTest):
    def hostile_game(self):
        names = HOSTILE + [f"Plain {i}" for i in range(12 - len(HOSTILE))]
        self.write("deck.yaml", "deck: Hostile\ncards:\n" + "".join(
            f"  - {{id: c{i}, name: {json.dumps(name)}, value: {12 - i}}}\n"
            for i, name in enumerate(names)))
        self.write("it's.yaml", f"variant: {json.dumps(HOSTILE[1])}\nextends: keep.yaml\n")
        return ["sim", "it's.yaml", "--players", 2, "--games", 1000, "--skill-games", 0]


class Forms(HostileTest):
    def form(self, form):
        return self.deckwright(*self.hostile_game(), "--format", form).stdout

    def test_text_opens_with_findings_and_ends_with_odd_games(self):
        text = self.deckwright("sim", OUCH, "--players", 5, "--games", 4000).stdout
        titles = re.findall(r"^[A-Z][\w ]+$", text, re.M)
        self.assertEqual((titles[0], titles[-1]), ("Findings", "Odd games"))
        self.assertIn("--all-cards shows the other 36", text)
        whole = self.deckwright("sim", OUCH, "--games", 50, "--all-cards").stdout
        self.assertNotIn("--all-cards", whole)
        self.assertGreater(whole.count("\n"), text.count("\n") + 25)

    def test_findings_speak_of_two_seats_describe_cards_and_do_not_repeat(self):
        text = " ".join(self.deckwright("sim", OUCH, "--players", "2..4", "--games", 3000,
                                        "--skill-games", 60).stdout.split())
        self.assertRegex(text, r"first seat wins [\d.]+% of two-player games")
        self.assertRegex(text, r"holds red-\d+ \(back_flowers \d, flowers \d")
        self.assertEqual(text.count("Skill matters: against random, greedy"), 1)

    def test_no_form_carries_control_characters(self):
        for form in ("text", "json", "csv", "markdown", "html"):
            self.assertNotRegex(self.form(form), "[\x00-\x09\x0b-\x1f\u202e]")

    def test_json_keeps_names_as_they_are(self):
        cards = json.loads(self.form("json"))["cards"]
        self.assertEqual([card["name"] for card in cards[:len(HOSTILE)]], HOSTILE)

    def test_csv_has_the_figures_of_json_and_no_formulas(self):
        rows = list(csv.DictReader(io.StringIO(self.form("csv"))))
        seat = json.loads(self.form("json"))["seats"][1]
        row, = (row for row in rows if (row["row"], row["column"]) == ("Seat 2", "Win rate"))
        for key, value in zip(("value", "low", "high"), (seat["win_rate"], *seat["win_rate_ci"])):
            self.assertAlmostEqual(float(row[key]), value)
        names = {row["row"] for row in rows if row["table"] == "Cards"}
        self.assertLessEqual({"'=HYPERLINK(1)", 'say "hi", twice over'}, names)
        self.assertTrue(all(None not in row and None not in row.values() for row in rows))

    def test_markdown_keeps_its_tables_whole(self):
        text = self.form("markdown")
        self.assertNotRegex(text, r"<(img|script|/svg)|[^\\]\[d\]")
        for table in re.findall(r"(?:^\|.*\n)+", text, re.M):
            bars = {len(re.findall(r"(?<!\\)\|", line)) for line in table.splitlines()}
            self.assertEqual(len(bars), 1)

    def test_a_files_name_chooses_its_form(self):
        arguments = self.hostile_game()
        result = self.deckwright(*arguments, "--report", "r.md", "-o", "r.csv")
        self.assertEqual(result.stdout, "")
        self.assertEqual((self.folder / "r.md").read_text(), self.form("markdown"))
        self.assertEqual((self.folder / "r.csv").read_text(), self.form("csv"))


@needs_browser
class Page(HostileTest):
    def show(self, *arguments):
        self.deckwright(*arguments, "--report", "report.html")
        self.browser = open_browser(self)
        self.browser.get((self.folder / "report.html").as_uri())

    def ask(self, expression):
        return self.browser.execute_script(f"return {expression}")

    def every(self, selector, expression):
        return self.ask(f"[...document.querySelectorAll('{selector}')].map(e => {expression})")

    def test_charts_widths_and_themes(self):
        flags = ["sim", OUCH, "--players", 4, "--games", 3000]
        self.show(*flags, "--skill-games", 4)
        self.assertLessEqual({"Seats", "Skill", "Game length", "Cards", "Odd games"},
                             set(self.every("h3", "e.textContent")))
        self.assertEqual(self.ask("performance.getEntriesByType('resource').length"), 0)
        rates = [seat["win_rate"] for seat in self.json(*flags)["seats"]]
        for width in (1200, 360):
            self.browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", {
                "width": width, "height": 800, "deviceScaleFactor": 1, "mobile": False})
            self.assertLessEqual(self.ask("document.documentElement.scrollWidth"), width)
            bars = self.every("td .bar", "e.getBoundingClientRect().width")[:4]
            self.assertGreater(bars[0], 50)
            for bar, rate in zip(bars, rates):
                self.assertAlmostEqual(bar / bars[0], rate / rates[0], delta=0.01)
        for scheme, dark in (("light", False), ("dark", True)):
            self.browser.execute_cdp_cmd("Emulation.setEmulatedMedia", {
                "features": [{"name": "prefers-color-scheme", "value": scheme}]})
            paper, ink = (int(re.search(r"\d+", self.ask(
                f"getComputedStyle(document.body).{key}")).group())
                for key in ("backgroundColor", "color"))
            self.assertEqual((paper < 60, ink > 200), (dark, dark))

    def test_hostile_names_stay_text(self):
        self.show(*self.hostile_game())
        self.assertEqual(self.every("script, img", "e.tagName"), [])
        self.assertEqual(self.every("h1", "e.textContent"), [HOSTILE[1]])
        self.assertLessEqual(set(HOSTILE[:4]), set(self.every("tbody th", "e.textContent")))
        self.assertIn("replay 'it'\\''s.yaml' --game", self.every("code", "e.textContent")[0])

    def test_several_player_counts_on_a_phone_on_paper_and_read_aloud(self):
        self.show("sim", OUCH, "--players", "2..4", "--games", 3000, "--skill-games", 60)
        rows = "tbody tr"
        shown = sum(self.every(rows, "e.offsetHeight > 0"))
        self.assertLess(shown, len(self.every(rows, "1")))
        tables = self.every("table", "[...e.tBodies[0].rows].some(row => row.offsetHeight > 0)")
        self.assertTrue(all(tables))
        names = self.every("svg[role=img]", "e.getAttribute('aria-label') ?? e.textContent")
        self.assertNotIn("Histogram", names)
        self.assertGreaterEqual(sum("Game length" in name for name in names), 3)
        self.browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", {
            "width": 360, "height": 800, "deviceScaleFactor": 1, "mobile": False})
        self.assertEqual(max(self.every(".scroll", "e.scrollWidth - e.clientWidth")), 0)
        self.browser.execute_cdp_cmd("Emulation.setEmulatedMedia", {"media": "print"})
        self.assertTrue(all(self.every(rows, "e.offsetHeight > 0")))

    def test_the_cards_verdicts_are_on_screens_of_every_width(self):
        self.write("deck.yaml", "deck: Food\ncards:\n" + "".join(
            f"  - {{name: Grandmother's Candied Plum with Ginger {i}, value: {i}, count: 3}}\n"
            for i in range(6)))
        self.write("draft.yaml", DRAFT)
        self.show("balance", "draft.yaml", "--effort", 0.004)
        for width in (360, 660, 900, 1000, 1200):
            self.browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", {
                "width": width, "height": 800, "deviceScaleFactor": 1, "mobile": False})
            [(heading, past)] = self.every(
                "thead th:nth-child(n+8):last-child", "[e.textContent, e.getBoundingClientRect()"
                ".right - e.closest('.scroll').getBoundingClientRect().right]")
            self.assertEqual(heading, "Verdict")
            self.assertLess(past, 1, width)

    def test_a_comparisons_verdicts_are_on_a_phones_screen(self):
        self.show("compare", OUCH, "ouch/kids", "--games", 500)
        self.browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", {
            "width": 360, "height": 800, "deviceScaleFactor": 1, "mobile": False})
        edges = dict(self.every("thead th", "[e.textContent, e.getBoundingClientRect().right]"))
        self.assertTrue(0 < edges["Real"] <= 360, edges)
