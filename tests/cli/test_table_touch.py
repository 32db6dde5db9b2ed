"""The table is played by touching its cards, fits a phone, and shows all text as text."""

import random
import unittest

from browser import TablePage, needs_browser, open_browser
from harness import ROOT, SANITIZED, CommandTest

PHONE, PHONE_ON_ITS_SIDE, DESK = (360, 640), (640, 360), (1280, 800)
TAB, ENTER = "\ue004", "\ue007"  # as WebDriver numbers them
MOST_TURNS = 80
SIDES = ("top", "right", "bottom", "left")
HOSTILE = "<img src=x onerror=alert(1)><b>"

# Waits, without the animations, until something is lit or the game has ended. Gives a point of
# each element that matches at which a finger would land on it.
REACHABLE = """
const [selector, done] = arguments;
function pointOf(node) {
  const box = node.getBoundingClientRect();
  for (const across of [0.5, 0.2, 0.1, 0.8])
    for (const down of [0.5, 0.2, 0.08]) {
      const point = [box.left + across * box.width, box.top + down * box.height];
      if (node.contains(document.elementFromPoint(...point))) return point;
    }
  return null;
}
const timer = setInterval(() => {
  document.dispatchEvent(new Event("visibilitychange"));
  for (const animation of document.getAnimations()) animation.finish();
  const ended = document.querySelector("[data-result]").textContent !== "";
  if (!ended && !document.querySelector("[data-move]")) return;
  clearInterval(timer);
  done(ended ? null : [...document.querySelectorAll(selector)].map((node) => ({
    ...node.dataset, text: node.textContent, point: pointOf(node)})));
}, 5);
"""

OUTSIDE = """
const felt = document.getElementById("felt").getBoundingClientRect();
const outside = [...document.querySelectorAll("#felt :is([data-key], [data-seat], [data-zone])")]
  .filter((node) => {
    const box = node.getBoundingClientRect();
    return box.left < felt.left - 1 || box.right > felt.right + 1 || box.bottom > felt.bottom + 1;
  });
return [document.documentElement.scrollWidth - innerWidth, outside.map((node) => node.outerHTML)];
"""

# Notes the names and scores that lie under the banner whenever it changes.
WATCH_BANNER = """
const banner = document.getElementById("banner");
new MutationObserver(() => {
  const over = banner.getBoundingClientRect();
  window.hidden ??= [];
  for (const node of document.querySelectorAll(".plate :is(.name, .score)")) {
    const box = node.getBoundingClientRect();
    const across = box.left < over.right && box.right > over.left;
    if (across && box.top < over.bottom && box.bottom > over.top) hidden.push(node.textContent);
  }
}).observe(banner, {childList: true});
"""

TILES = """
    variant: Tiles
    deck: tiles.yaml
    players: 2
    zones: {pile: {see: none, stack: true}, hand: {per: player, see: owner}}
    rules:
      play: |
        deal(pile, me.hand, 1)
        for _ in range(60):
          ask(turn)
          say("Another long day has gone by")
    choices: {turn: {rest: {text: Rest}, wait: {text: Wait}}}
    score: {cards: len(me.hand)}
    """


@needs_browser
@unittest.skipIf(SANITIZED, "the games run in the browser")
class TableByTouch(CommandTest):
    def setUp(self):
        super().setUp()
        self.browser = open_browser(self)
        self.page = TablePage(self.browser)
        self.resize(PHONE)

    def tearDown(self):
        self.assertEqual(self.page.errors(), [])

    def resize(self, size):
        self.browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", {
            "width": size[0], "height": size[1], "deviceScaleFactor": 1, "mobile": False})

    def open(self, variant, **fields):
        self.deckwright("share", variant, "--bots", "random", "-o", "game.html")
        self.page.open((self.folder / "game.html").as_uri())
        self.page.new_game({**fields, "seed": 3})

    def reachable(self, selector="#table [data-lit]"):
        return self.browser.execute_async_script(REACHABLE, selector)

    def finger(self, kind, *points):
        self.browser.execute_cdp_cmd("Input.dispatchTouchEvent", {
            "type": kind, "touchPoints": [{"x": x, "y": y} for x, y in points]})

    def touch(self, target):
        self.assertIsNotNone(target["point"], f"no finger can reach {target}")
        self.finger("touchStart", target["point"])
        self.finger("touchEnd")

    def turns(self):
        """What is lit at each of one's turns, until the game ends."""
        for _ in range(MOST_TURNS):
            if (lit := self.reachable()) is None:
                return
            yield lit
        self.fail("the touches do not bring the game to its end")

    def own_moves(self):
        return [text for text in self.page.texts("#side-log .log-move") if "Player 1" in text[:12]]

    def offered(self):
        return self.page.texts("[data-move]")

    def assert_fits(self):
        self.assertEqual(self.browser.execute_script(OUTSIDE), [0, []])

    def test_ouch_is_played_by_the_edges_of_its_cards(self):
        self.open(ROOT / "variants/ouch/kids.yaml")
        chance, sides = random.Random(1), []
        for lit in self.turns():
            self.assertEqual(len(lit), len(self.offered()))
            self.assert_fits()
            side = SIDES[len(sides) % 4]
            target = chance.choice([each for each in lit if each.get("edge", side) == side])
            self.touch(target)
            if "edge" in target:
                sides.append(target["edge"])
        grabbed = [text.split()[-2] for text in self.own_moves() if "Grab" in text]
        self.assertEqual(grabbed, sides)
        self.assertEqual(len(set(sides)), 4)

    def test_wellmess_is_played_by_a_card_and_then_its_place(self):
        self.open(ROOT / "variants/wellmess/beginner.yaml", players=3)
        chance, expected = random.Random(1), []
        for lit in self.turns():
            self.touch(chance.choice(lit))
            places = self.reachable()
            self.assertEqual(len(places), len(self.page.all("[data-move].matching")))
            self.assert_fits()
            place = chance.choice(places)
            self.touch(place)
            expected.append({"start": "to the left", "end": "to the right"}[place["slot"]]
                            if "slot" in place else "Cover" if "key" in place else "")
        played = self.own_moves()
        self.assertEqual(len(played), len(expected))
        for words, text in zip(expected, played):
            self.assertRegex(text, words or "Discard|to the right")
        self.assertEqual(len(set(expected)), 4)

    def test_a_finger_in_a_crowded_hand_first_only_selects(self):
        self.open(ROOT / "variants/hearts/standard.yaml")
        first, second = self.reachable()[3:5]
        self.touch(first)
        self.touch(self.reachable(f"[data-key='{second['key']}']")[0])
        self.assertEqual([card["key"] for card in self.reachable(".card.chosen")], [second["key"]])
        self.assertEqual(self.own_moves(), [])
        self.touch(self.reachable(".card.chosen")[0])
        self.page.wait(lambda: len(self.offered()) == 12)
        self.assertNotIn(second["key"], [card.get("key") for card in self.reachable()])

    def test_a_set_of_cards_is_confirmed(self):
        self.open(ROOT / "variants/cribbage/standard.yaml")
        for _ in range(2):
            self.touch(self.reachable(".card[data-lit]")[0])
        confirm, = self.reachable()
        self.assertIn(confirm["text"], self.offered())
        self.touch(confirm)
        self.page.wait(self.own_moves)
        self.assertIn(confirm["text"], self.own_moves()[0])

    def test_a_card_is_dragged_to_its_place(self):
        self.open(ROOT / "variants/wellmess/beginner.yaml")
        card = self.reachable()[0]
        self.finger("touchStart", card["point"])
        self.finger("touchMove", (card["point"][0], card["point"][1] - 40))
        self.page.find(".card.dragged")
        self.finger("touchMove", self.reachable(".zone[data-shape=heap][data-lit]")[0]["point"])
        self.finger("touchEnd")
        self.page.wait(self.own_moves)
        self.assertIn("Discard", self.own_moves()[0])

    def test_the_keyboard_keeps_its_place_from_turn_to_turn(self):
        self.open(ROOT / "variants/wellmess/beginner.yaml")
        self.reachable()
        self.page.find("[data-move='1']").send_keys(TAB)
        for count in (1, 2, 3):
            self.browser.switch_to.active_element.send_keys(ENTER)
            self.page.wait(lambda count=count: len(self.own_moves()) == count and self.reachable())
            self.assertEqual(self.browser.switch_to.active_element.get_attribute("data-move"), "1")

    def test_full_tables_fit_every_screen(self):
        games = {"klondike": 1, "oh-hell": 7, "moth-hour": 4, "bric-a-brawl": 2}
        for game, players in games.items():
            self.open(ROOT / "variants" / game / "standard.yaml",
                      **({"players": players} if players > 2 else {}))
            self.page.play(6)
            for size in (PHONE_ON_ITS_SIDE, DESK, PHONE):
                with self.subTest(game=game, size=size):
                    self.resize(size)
                    self.browser.execute_async_script(
                        "requestAnimationFrame(() => requestAnimationFrame(arguments[0]))")
                    self.assertTrue(all(each["point"] for each in self.reachable()))
                    self.assert_fits()

    def open_tiles(self):
        self.write("tiles.yaml", "{deck: Hex, shape: hex, size: 60mm, cards: [{id: a, count: 4}]}")
        self.write("game.yaml", TILES)
        self.open("game.yaml")
        self.reachable()

    def test_a_hex_card_has_its_printed_outline(self):
        self.open_tiles()
        outline = self.page.find(".face.hex").value_of_css_property("clip-path")
        for corner in ("50% 0%", "93.3% 25%", "6.7% 75%"):
            self.assertIn(corner, outline)

    def test_a_banner_hides_no_name_or_score(self):
        self.open_tiles()
        self.browser.execute_script(WATCH_BANNER)
        self.page.click("[data-move]")
        self.page.wait(lambda: self.browser.execute_script("return 'hidden' in window"))
        self.assertEqual(self.browser.execute_script("return window.hidden"), [])

    def test_the_log_follows_rows_that_come_between_two_frames(self):
        self.resize(DESK)
        self.open_tiles()
        self.page.play(20)
        self.browser.execute_async_script("""
            const log = document.querySelector("#side-log .log");
            log.lastChild.style.paddingBottom = "200px";
            log.dispatchEvent(new Event("scroll"));
            requestAnimationFrame(arguments[0]);""")
        self.page.play(2)
        self.page.wait(lambda: self.browser.execute_script("""
            const log = document.querySelector("#side-log .log");
            return log.scrollTop > 0 && log.scrollHeight - log.scrollTop - log.clientHeight < 2"""))

    def test_hostile_cards_and_names_stay_text(self):
        self.write("cards.csv", f"id,name,motto,count\na,{HOSTILE},{HOSTILE},4\n")
        self.write("game.yaml", f"""
            variant: Hostile
            deck: cards.csv
            players: 2
            zones:
              pile: {{see: all}}
              hand: {{per: player, see: owner}}
            state:
              motto: {{per: player, start: "{HOSTILE}"}}
            rules:
              play: |
                deal(pile, me.hand, 2)
                ask(turn)
                say(me.motto)
                ask(turn)
            choices:
              turn:
                show: {{text: "Show {{card.motto}}", pick: card in me.hand, do: "move(card, pile)"}}
                rest: {{text: Rest}}
            score:
              cards: len(me.hand)
            """)
        self.open("game.yaml", **{"name-0": HOSTILE})
        self.reachable()
        self.page.click("[data-move='1']")
        self.page.wait(lambda: HOSTILE in "".join(self.page.texts("#table .told")))
        self.touch(self.reachable(".card:not([data-lit])")[0])
        self.page.find("#closer")
        for selector in (".plate .name", ".plate .badge", "[data-move]", "#closer figcaption"):
            self.assertIn(HOSTILE, self.page.texts(selector)[0], selector)
        self.assertEqual(self.page.all("img[src=x], [onerror]"), [])


if __name__ == "__main__":
    unittest.main()
