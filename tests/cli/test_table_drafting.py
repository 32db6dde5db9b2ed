"""The table of a game in which all choose at once, from secret goals and from copies of a card."""

from browser import TablePage, needs_browser, open_browser
from served import Seat, ServedTest

GAME = """
    variant: Feast
    deck: feast.yaml
    players: 2..5
    zones:
      pile: {see: none, stack: true}
      market: {see: all}
      hand: {per: player, see: owner}
      goal: {per: player, see: owner}
      tray: {per: player, see: all}
      eaten: {per: player, see: all}
    state: {stale: {per: card, start: false}}
    rules:
      play: |
        for p in players:
          move([c for c in pile if c.name == "Goal"][:2], p.goal)
        ask(craving, by=players)
        move([c for c in pile if c.name == "Cake"][:3], players[0].hand)
        move([c for c in pile if c.name == "Cake"], market)
        players[0].hand[2].stale = true
        ask(turn, by=players[0])
        move(players[0].hand, players[0].eaten)
        ask(craving, by=players[0])
    choices:
      craving:
        drop: {text: "Drop {card}", pick: card in me.goal, do: "move(card, me.eaten)"}
      turn:
        keep: {text: "Keep {card}", pick: card in me.hand, do: "move(card, me.tray)"}
        buy: {text: "Buy {card}", pick: card in market, do: "move(card, me.tray)"}
        work: {text: Work}
    score: {fresh: count(c for c in me.tray if not c.stale)}
    """
DECK = "deck: Feast\ncards: [{name: Goal, count: 10}, {name: Cake, count: 5}]"
SECRECY = "All choose in secret, one after another"


@needs_browser
class Drafting(ServedTest):
    def sit(self, bots, seat=0):
        self.write("game.yaml", GAME)
        self.write("feast.yaml", DECK)
        self.server = self.serve("--bots", bots, "--players", bots.count(",") + 1,
                                 game="game.yaml", people=bots.count("human"))
        browser = open_browser(self)
        browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", {
            "width": 390, "height": 780, "deviceScaleFactor": 1, "mobile": False})
        browser.execute_cdp_cmd("Emulation.setEmulatedMedia", {
            "features": [{"name": "prefers-reduced-motion", "value": "reduce"}]})
        self.page = TablePage(browser).open(self.server.links[seat])

    def await_prompt(self, *lines):
        self.page.wait(lambda: self.page.find("#prompt .lines").text.splitlines()[-len(lines):]
                       == list(lines), f"the prompt is not {lines}")

    def go_to_turn(self):
        self.sit("human,random")
        self.page.click("[data-move='1']")
        self.await_prompt("Your turn")

    def widths(self, selector):
        return [card.rect["width"] for card in self.page.all(selector)]

    def test_those_who_wait_and_those_who_choose_are_told_that_it_is_secret(self):
        self.sit("human,human", seat=1)
        self.await_prompt(SECRECY, "Waiting for Player 1")
        Seat(self, self.server.links[0]).move()
        self.await_prompt(SECRECY, "Your turn: craving")
        self.page.click("[data-move='1']")
        self.page.wait(lambda: self.page.texts(".asked") == ["Waiting for Player 1"])
        self.assertEqual(self.page.texts(".secrecy"), [""])

    def test_a_name_that_is_cut_short_keeps_its_number(self):
        self.sit("human,random,random,random,random")
        self.await_prompt("Your turn: craving")
        shown = self.page.browser.execute_script("""
            return [...document.querySelectorAll(".name b")].map((name) => {
              name.style.width = "30px";
              const [words, number] = name.children;
              const out = number.getBoundingClientRect().right - name.getBoundingClientRect().right;
              return [words.scrollWidth > words.clientWidth, number.textContent, out < 1];
            })""")
        self.assertEqual(shown, [[True, f" {seat}", True] for seat in range(1, 6)])

    def test_goals_take_the_room_of_an_empty_hand(self):
        self.sit("human,random")
        self.await_prompt("Your turn: craving")
        self.assertEqual([width > 95 for width in self.widths(".card[data-lit]")], [True, True])
        self.assertEqual([it.is_displayed() for it in self.page.all("[data-move]")], [True, False])
        self.page.click("[data-move='1']")
        self.await_prompt("Your turn")
        foot = ".zone[data-shape=fan]"
        self.assertEqual(self.page.find(foot).accessible_name, "Player 1: hand (3)")
        self.page.click("[data-move='6']")
        self.await_prompt("Your turn: craving")
        self.assertEqual(self.page.find(foot).accessible_name, "Player 1: goal (1)")
        self.assertEqual(self.page.errors(), [])

    def test_copies_share_a_button_unless_their_state_or_their_place_differs(self):
        self.go_to_turn()
        buttons = self.page.all("[data-move]")
        self.assertEqual(self.page.texts("[data-move]"),
                         3 * ["Keep Cake"] + 2 * ["Buy Cake"] + ["Work"])
        self.assertEqual([it.get_attribute("data-move") for it in buttons if it.is_displayed()],
                         ["1", "3", "4", "5", "6"])
        self.assertEqual(len(self.page.all(".card[data-lit]")), 5)

    def test_a_move_without_a_card_looks_like_the_others(self):
        self.go_to_turn()
        keep, work = (self.page.find(f"[data-move='{number}']") for number in (1, 6))
        for look in ("background-color", "color", "font-weight"):
            self.assertEqual(work.value_of_css_property(look), keep.value_of_css_property(look))
