"""All that surrounds the table in its page: the dialogs, the notices, the result and replays."""

import json

from browser import TablePage, needs_browser, open_browser
from harness import ROOT
from served import Seat, ServedTest, Server

ORCHARD = """
    variant: Orchard
    deck: {fruit: fruit.yaml, pets: pets.yaml}
    players: 2..3
    translations: {es: {variant: El huerto}}
    options:
      rounds: {default: 3, range: 1..5, about: Turns for each}
      doubled: {default: false}
      season: {default: spring, one_of: [spring, autumn]}
      price: {default: 2, about: What a plum is worth}
    factions:
      wasps: {cards: [wasp], into: pet, about: They sting}
      crows: {cards: [crow], into: pet}
      voles: {cards: [vole], into: pet}
    zones:
      tree: {starts: fruit, see: none, stack: true}
      pet: {per: player, see: all}
      basket: {per: player, see: all}
    rules:
      play: |
        shuffle(tree)
        for round in range(rounds):
          for p in players:
            ask(turn, by=p)
    choices:
      turn:
        rest: {text: Rest}
        pick: {text: Pick a plum, do: "deal(tree, me.basket)"}
    score:
      plums: len(me.basket) * price * (2 if doubled else 1)
      harvest: 7 if season == "autumn" else 0
    rulebook:
      Picking: |
        Each has **{rounds} turns**, and <i> is text.

        1. Pick a plum.
        2. Or rest.
      Windfalls: {ruling: true, text: There are none.}
    """
FRUIT = """
    deck: Fruit
    fields: {name: text, text: text}
    cards:
      - {id: plum, name: Plum, text: "Worth {price}", count: 15}
    """
PETS = "deck: Pets\ncards: [{id: wasp, name: Wasp}, {id: crow, name: Crow}, {id: vole, name: Vole}]"
REST, PICK = "[data-move='1']", "[data-move='2']"


@needs_browser
class PanelTest(ServedTest):
    def setUp(self):
        super().setUp()
        self.write("orchard.yaml", ORCHARD)
        self.write("fruit.yaml", FRUIT)
        self.write("pets.yaml", PETS)
        self.page = TablePage(open_browser(self))

    def tearDown(self):
        self.assertEqual(self.page.errors(), [])

    def open_shared(self, game="orchard.yaml", bots="greedy"):
        self.deckwright("share", game, "--bots", bots, "-o", "game.html")
        return self.page.open((self.folder / "game.html").as_uri())

    def await_texts(self, selector, texts):
        self.page.wait(lambda: self.page.texts(selector) == texts, f"{selector} is not {texts}")

    def await_moves(self, count):
        self.page.wait(lambda: len(self.page.texts("#side-log .log-move")) == count)

    def close_dialog(self):
        self.page.browser.switch_to.active_element.send_keys("\ue00c")  # Escape
        self.page.wait_until_gone("dialog.sheet")

    def write_note(self, text):
        self.page.click("[data-bar=note]")
        self.page.fill({"note": text})
        self.page.press("Save note")
        self.page.wait_until_gone("dialog.sheet")

    def download(self, button):
        folder = self.folder / f"downloads of {button}"
        self.page.browser.execute_cdp_cmd(
            "Browser.setDownloadBehavior", {"behavior": "allow", "downloadPath": str(folder)})
        self.page.press(button)
        text = self.page.wait(lambda: "".join(path.read_text() for path in folder.glob("*.jsonl")))
        return [json.loads(line) for line in text.splitlines()]


class NewGame(PanelTest):
    def test_it_sets_seats_factions_options_and_language(self):
        page = self.open_shared()
        self.assertEqual(page.all("dialog[open]"), [])
        page.new_game({
            "players": 3, "name-0": "<b>Ana</b>", "seat-1": "greedy", "seat-2": "greedy",
            "faction-0": "voles", "faction-1": "wasps", "faction-2": "crows", "language": "es",
            "option-rounds": 1, "option-doubled": True, "option-season": "1", "seed": 42})
        self.assertEqual(page.browser.title, "El huerto")
        self.assertEqual(page.all("html")[0].get_attribute("lang"), "es")
        page.click(REST)
        page.find("[data-result] h2")
        self.assertEqual(page.texts("[data-result] .final-score"), ["7", "11", "11"])
        self.assertIn("<b>Ana</b> (voles)", page.find("[data-result] [data-seat='0']").text)
        self.assertRegex(page.find("[data-result] h2").text, "^Empate entre .* 2 y .* 3$")
        self.assertEqual(page.texts(".result-details dd"), ["42"])

        page.press("Jugar otra vez")
        self.await_texts("[data-result]", [""])
        page.click(PICK)
        self.await_texts("[data-result] .final-score", ["11", "11", "11"])
        self.assertNotEqual(page.texts(".result-details dd"), ["42"])

    def test_it_says_what_cannot_be_set(self):
        page = self.open_shared()
        page.open_new_game()
        self.assertEqual([it.get_attribute("name") for it in page.all("[name^=option]:disabled")],
                         ["option-price"])
        self.assertIn("drawn for this value", page.find("label:has([name=option-price])").text)
        for fields, problem in [({"seat-0": "random"}, "at least one seat"),
                                ({"seat-0": "", "faction-0": "voles"}, "for every player"),
                                ({"faction-1": "crows", "seed": "9" * 30}, "seed must be")]:
            page.fill(fields)
            page.press("Start")
            page.wait(lambda: problem in page.find("dialog[open] .problem").text, problem)
        page.fill({"seed": 1, "option-rounds": 6})
        page.press("Start")
        self.assertEqual(page.browser.switch_to.active_element.get_attribute("name"),
                         "option-rounds")

    def test_it_says_when_search_takes_the_seat_of_expert(self):
        page = self.open_shared(bots="expert:0.003")
        page.new_game({})
        self.assertEqual(page.all(".toast"), [])
        page.new_game({"option-rounds": 2})
        self.assertIn("search bot plays in its place", page.texts(".toast")[0])


class DuringAGame(PanelTest):
    def test_the_rulebook_follows_the_options(self):
        page = self.open_shared()
        page.new_game({"option-rounds": 4})
        page.click("[data-bar=rulebook]")
        self.assertIn("Each has 4 turns, and <i> is text.", page.find("dialog.sheet").text)
        self.assertEqual(page.texts("dialog.sheet strong")[0], "4 turns")
        self.assertEqual(page.texts("dialog.sheet ol li"), ["Pick a plum.", "Or rest."])
        self.assertEqual(page.texts("dialog.sheet .ruling h3"), ["Windfalls"])
        self.close_dialog()
        self.assertEqual(page.browser.switch_to.active_element.get_attribute("data-bar"),
                         "rulebook")

    def test_hint_log_name_and_undo(self):
        page = self.open_shared()
        self.assertFalse(page.find("[data-bar=undo]").is_enabled())
        page.click("[data-bar=hint]")
        self.assertEqual(page.find("[data-move].hinted").text, "Pick a plum")
        page.click(REST)
        self.await_moves(2)
        page.click("[data-bar=menu]")
        page.press("Your name")
        page.fill({"name": "Ana"})
        page.press("Save")
        page.click("[data-bar=log]")
        self.await_texts("dialog.sheet .log-move", ["1Ana Rest", "2Player 2 Pick a plum"])
        self.assertNotIn("tree ->", page.find("dialog.sheet").text)
        page.fill({"details": True})
        self.assertIn("tree ->", page.find("dialog.sheet").text)
        self.close_dialog()
        page.click("[data-bar=undo]")
        self.await_moves(0)

    def test_notes_and_a_rating_reach_the_record(self):
        page = self.open_shared()
        page.click(PICK)
        self.await_moves(2)
        self.write_note("Too <many> plums")
        self.assertEqual(page.texts("[data-result]"), [""])
        page.play()
        scores = page.find("[data-result]").text
        page.click(".result-card > .icon-button")
        self.assertFalse(page.all("[data-result]")[0].is_displayed())
        self.assertIn("Player 1", page.texts("[data-result]")[0])
        page.press("Result")
        self.assertEqual(page.find("[data-result]").text, scores)

        page.all("[name=rating]")[3].click()
        page.fill({"note": "Not saved by hand"})
        record = self.download("Download record")
        self.assertEqual(record[3], {"kind": "note", "player": 1, "text": "Too <many> plums"})
        self.assertEqual(record[-2:], [{"kind": "rating", "player": 1, "rating": 4},
                                       {"kind": "note", "player": 1, "text": "Not saved by hand"}])

        page.press("Play again")
        self.await_texts("[data-result]", [""])
        page.click(REST)
        self.await_moves(2)
        page.click("[data-bar=menu]")
        page.press("Records of your games")
        self.assertEqual(len(page.all(".records li")), 2)
        self.assertEqual(self.download("Download")[1]["text"], "Rest")


class OutsideScript(PanelTest):
    def play_by_the_contract(self):
        page = self.page
        for _ in range(3):
            page.wait(lambda: page.all("[data-move]"))[-1].click()
        self.assertIn("plums 6", page.find("[data-result]").text)

    def test_plain_clicks_end_a_shared_game(self):
        self.open_shared()
        self.play_by_the_contract()

    def test_plain_clicks_end_a_served_game(self):
        self.page.open(self.serve("--bots", "greedy", game="orchard.yaml").link)
        self.play_by_the_contract()


class SeveralPeople(PanelTest):
    def test_a_curtain_hides_one_hand_from_the_next_person(self):
        page = self.open_shared(ROOT / "variants/hearts/standard.yaml", "random")
        page.new_game({"name-0": "Ana", "seat-1": "", "name-1": "Bo", "seed": 1})
        page.press("I am Ana")
        page.wait_until_gone("dialog.cover")
        own_deal = next(text for text in page.texts("#side-log li") if "Ana's hand" in text)
        page.play()

        self.assertIn("Pass the device to Bo", page.find("dialog.cover").text)
        for _ in range(2):
            page.browser.switch_to.active_element.send_keys("\ue00c")  # Escape
        self.assertEqual(page.find("body").text, page.find("dialog.cover").text)
        self.assertEqual(page.texts("#side-log li, [data-move]"), [])
        self.assertEqual("".join(page.texts(".told, [aria-live].spoken, #banner")).strip(), "")
        self.assertTrue(page.all("#table[inert][aria-hidden=true]"))
        page.press("I am Bo")
        page.find("[data-move]")
        self.assertIn(" of ", own_deal)
        self.assertNotIn(own_deal, page.texts("#side-log li"))
        self.assertTrue(page.texts("#side-log li"))

        page.click("[data-bar=undo]")
        page.press("We all agree")
        self.assertIn("Pass the device to Ana", page.find("dialog.cover").text)

    def test_people_without_secrets_see_each_move_before_the_table_turns(self):
        self.write("open.yaml", """
            variant: Open
            deck: pets.yaml
            players: 2
            zones: {pile: {see: all}, home: {per: player, see: all}}
            rules:
              play: |
                for p in players:
                  ask(turn, by=p)
                  say("It has found a home")
            choices:
              turn:
                rest: {text: Rest}
                adopt: {text: Adopt, do: "deal(pile, me.home)"}
            """)
        page = self.open_shared("open.yaml", "human,human")
        page.click(PICK)
        page.wait(lambda: "Player 2you" in "".join(page.texts(".plate .name")))
        self.assertIn("It has found a home", page.texts(".spoken p"))

    def test_proposals_are_declined_and_agreed_to(self):
        server = self.serve("--bots", "human,human", game="orchard.yaml", people=2)
        page, other = self.page.open(server.link), Seat(self, server.links[1])
        page.click(PICK)
        other.move()
        other.send("undo", position=other.update["position"])
        self.assertIn("Player 2 would like to take back", page.find(".proposal").text)
        page.press("Decline")
        other.until("update", lambda update: update["proposal"])
        self.assertEqual(other.until("update")["played"], 2)

        page.click("[data-bar=undo]")
        self.await_texts(".proposal p", ["Waiting for Player 2 to agree."])
        proposal = other.until("update", lambda update: update["proposal"])["proposal"]
        other.send("agree", proposal=proposal["id"], yes=True)
        self.await_texts(".proposal p, #side-log .log-move", [])

        page.open_new_game()
        self.assertEqual(page.all("[name=seed]"), [])
        page.fill({"seat-1": "random"})
        page.press("Start")
        self.assertIn("number of people: 2", page.find("dialog[open] .problem").text)
        self.close_dialog()
        other.send("new", setup={**other.table["setup"], "language": "es"})
        page.press("Agree")
        self.await_texts("#bar h1", ["El huerto"])


class Replays(PanelTest):
    def test_stepping_through_a_record(self):
        server = self.serve(game="orchard.yaml")
        seat = Seat(self, server.link)
        seat.move()
        seat.await_turn()
        seat.send("note", text="Why rest?")
        seat.finish()
        server.stop()
        page = self.page.open(Server(self, ["replay", *self.records(), "--web"], 1).link)

        def reach(move):
            self.await_texts(".replay output", [f"{move} / 6"])
            self.assertEqual(len(page.texts("#side-log .log-move")), move)
            self.assertEqual(page.texts(".replay-notes li"), ["Player 1 Why rest?"] * (move == 2))
            self.assertEqual(page.texts("[data-result]") != [""], move == 6)

        reach(0)
        self.assertEqual([it.get_attribute("data-bar") for it in page.all("[data-bar]")],
                         ["rulebook", "log"])
        # Playing stops at a note, and at the end.
        for button, move in [("play", 2), ("next", 3), ("previous", 2), ("last", 6), ("first", 0)]:
            page.click(f"[data-replay={button}]")
            reach(move)
        page.browser.switch_to.active_element.send_keys("\ue014" * 4 + "\ue012")  # right, left
        reach(3)
        page.find(".replay [type=range]").send_keys("\ue014")
        reach(4)
        page.click("[data-replay=play]")
        reach(6)
        self.assertEqual(page.all("[data-move], [name=rating]"), [])

    def test_a_seat_sees_less_than_everything(self):
        page = self.page.open(Server(self, ["replay", "kuhn-poker", "--web"], 1).link)

        def hidden_deals():
            return [text.split(":")[0] for text in page.texts("#side-log li")
                    if "hand: 1 hidden" in text]

        page.click("[name=viewer] [value='1']")
        page.wait(lambda: hidden_deals() == ["pile -> Player 1's hand"])
        page.click("[name=viewer] [value='']")
        page.wait(lambda: hidden_deals() == [])
