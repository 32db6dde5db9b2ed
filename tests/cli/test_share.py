"""`deckwright share`: the file that it writes, and that file in a browser."""

import base64
import functools
import gzip
import http.server
import json
import re
import threading
import unittest

from browser import TablePage, needs_browser, open_browser
from faction_toys import DRAW, LADDER, NUMBERS, factions_key
from harness import ROOT, CommandTest

DECK = """
deck: Numbers
language: en
cards:
  - {id: "n{value}", name: "Number {value}", each: {value: 1..9}, count: "{copies}"}
"""

# Each plays a card in turn until the hands are empty, and a higher one than the last scores.
GAME = """
variant: Higher & <b>Higher</script>
deck: deck.yaml
players: 2..3
options:
  copies: {default: 2, range: 2..3}
  hand_size: {default: 6, range: 1..6}
zones:
  pile: {see: none, stack: true}
  hand: {per: player, see: owner}
  played: {}
state:
  points: {per: player, start: 0}
rules:
  play: |
    shuffle(pile)
    for p in players:
      deal(pile, p.hand, hand_size)  # a remark in the code
    for round in range(hand_size):
      for p in players:
        ask(turn, by=p)
choices:
  turn:
    lay:
      text: "Lay #{card}"
      pick: card in me.hand
      do: |
        if len(played) > 0 and card.value > played[-1].value:
          me.points += card.value
        move(card, played)
# a remark between the keys
score: {won: me.points}
bots:
  lowest: {turn.lay: 0 - card.value}
tests:
  a private test: assert(len(pile) == 18)
"""

STORED = "return Object.values(localStorage).map(item => item.slice(item.indexOf('\\n') + 1))"


def block(page, name):
    return gzip.decompress(base64.b64decode(re.search(f'id="shared-{name}"[^>]*>([^<]*)', page)[1]))


def lines_of(record):
    return [json.loads(line) for line in record.splitlines()]


def moves_of(record):
    return [line for line in lines_of(record) if line["kind"] == "move"]


class ShareTest(CommandTest):
    def setUp(self):
        super().setUp()
        self.write("deck.yaml", DECK)
        self.write("game.yaml", GAME)

    def share(self, *flags, game="game.yaml", name="game.html"):
        self.deckwright("share", game, *flags, "-o", name)
        return self.folder / name


class TheFile(ShareTest):
    def test_it_is_named_after_the_game_and_tells_what_it_holds(self):
        said = self.deckwright("share", "game.yaml", "--bots", "search")
        self.assertRegex(said.stdout, r"Wrote higher-b-higher-script\.html, \d\.\d MB")
        self.assertIn("holds the whole game", said.stdout)
        self.assertEqual((said.stderr, list(self.cache.iterdir())), ("", []))
        page = (self.folder / "higher-b-higher-script.html").read_text()
        self.assertIn("open it in a web browser", page)
        piped = self.deckwright("share", "game.yaml", "--bots", "search", "-o", "-")
        self.assertEqual(piped.stdout, page)

    def test_a_name_that_no_browser_would_open_is_pointed_out(self):
        for name in ("game.pdf", "game.HTM"):
            said = self.deckwright("share", "game.yaml", "--bots", "random", "-o", name).stdout
            self.assertEqual("ends in `.html`" in said, name == "game.pdf")

    def test_it_has_no_comments_tests_or_folders(self):
        page = self.share("--bots", "random", game=self.folder / "game.yaml").read_text()
        pack = block(page, "pack")
        for kept in (b"deal(pile, p.hand, hand_size)", b"Lay #{card}", b"game.yaml"):
            self.assertIn(kept, pack)
        for private in ("a remark", "private test", "== 18", self.folder.name, str(ROOT)):
            self.assertNotIn(private.encode(), pack + block(page, "module") + page.encode())

    def test_by_default_it_trains_expert_once_and_tells_how_to_skip_that(self):
        self.write("quick.yaml", DRAW + factions_key({"all": ["n1", "n2"]}))
        self.write("numbers.yaml", NUMBERS)
        first = self.deckwright("share", "quick.yaml")
        page = (self.folder / "draw.html").read_text()
        self.assertIn("`--bots search` skips the wait", first.stderr)
        self.assertIn(b"expert", block(page, "pack"))
        self.assertEqual(self.deckwright("share", "quick.yaml").stderr, "")
        self.assertEqual((self.folder / "draw.html").read_text(), page)

    def test_a_game_without_bots_trains_nothing(self):
        self.write("alone.yaml", "variant: Alone\nextends: game.yaml\nplayers: 1\n")
        self.assertEqual(self.deckwright("share", "alone.yaml").stderr, "")
        self.assertEqual(list(self.cache.iterdir()), [])

    def test_bad_calls_write_nothing(self):
        for flags, status, words in [
                (["--bots", "serch"], 2, "did you mean `search`?"),
                (["--players", 7], 2, "--players"),
                (["--seat", 3], 2, "--seat"),
                (["--set", "hand_size=9"], 2, "hand_size"),
                (["--lang", "xx"], 1, "xx"),
                (["-o", "deck.yaml"], 1, "deck.yaml"),
                (["-o", "game.yaml/page.html"], 1, "page.html")]:
            with self.subTest(flags):
                said = self.deckwright("share", "game.yaml", "-b", "random", *flags, status=status)
                self.assertIn(words, said.stderr)
        self.assertIn("gone.yaml", self.deckwright("share", "gone.yaml", status=1).stderr)
        self.assertEqual(sorted(path.name for path in self.folder.iterdir()),
                         ["deck.yaml", "game.yaml"])
        self.assertEqual((self.folder / "deck.yaml").read_text(), DECK.lstrip())

    def test_ouch_with_expert_can_be_mailed(self):
        size = self.share("--bots", "expert:0.003", game="ouch").stat().st_size
        # A whole training learns more features, which take so much more room.
        self.assertLess(size + 160_000, 3_000_000)


class EveryMember(unittest.TestCase):
    """A member that is added to the model must be packed, or named there as left out."""

    HEADERS = ["cards/datum.h", "cards/deck.h", "cards/variant.h", "cards/phrasebook.h",
               "base/source.h", "table/edition.h", "record/setup.h", "pack/pack_contents.h"]
    NOT_IN_A_PACK = {"DatumStyle", "Scenario", "Bound", "Expectation", "DeckSource", "Position",
                     "GameSource", "Emphasis", "StyledCell"}

    def test_is_packed(self):
        code = "".join(path.read_text() for path in (ROOT / "core/pack").glob("pack_*.c"))
        functions = code.split("\n}\n")
        headers = "".join((ROOT / "core" / header).read_text() for header in self.HEADERS)
        structs = dict(re.findall(r"^typedef struct (\w+) \{(.*?)^\} \1;",
                                  re.sub(r"/\*.*?\*/", "", headers, flags=re.S), re.M | re.S))
        self.assertIn("Variant", structs)
        for name in structs.keys() - self.NOT_IN_A_PACK:
            packing = "".join(text for text in functions if f"(Packer *packer, {name} *" in text)
            for member in re.findall(r"(\w+)(?:\[[^]]*\])?[,;]", structs[name]):
                if (name, member) not in {("Source", "text"), ("Source", "length")}:
                    self.assertRegex(packing, rf"->{member}\b", f"core/pack lacks {name}.{member}")


@needs_browser
class BrowserTest(ShareTest):
    def setUp(self):
        super().setUp()
        self.browser = open_browser(self, logs_requests=True)
        self.page = TablePage(self.browser)

    def open(self, *flags, **names):
        self.page.open(self.share(*flags, **names).as_uri())

    def reload(self):
        self.browser.refresh()
        self.page.find("[data-move]")

    def stored(self):
        return sorted(self.browser.execute_script(STORED),
                      key=lambda record: lines_of(record)[0]["started"])

    def bots(self):
        return [seat["bot"] for seat in lines_of(self.stored()[-1])[0]["seats"]]

    def listed(self):
        self.page.click("[data-bar=menu]")
        self.page.press("Records of your games")
        self.page.find(".records li")
        return self.page.all(".records li")


class Opening(BrowserTest):
    def requests(self):
        events = [json.loads(entry["message"])["message"]
                  for entry in self.browser.get_log("performance")]
        return [event["params"]["request"]["url"] for event in events
                if event["method"] == "Network.requestWillBeSent"]

    def test_it_plays_from_a_file_and_no_request_leaves_it(self):
        self.open("--bots", "greedy")
        self.page.play()
        self.assertIn("Player 1", self.page.find("[data-result]").text)
        self.assertEqual(self.page.find("#bar h1").text, "Higher & <b>Higher</script>")
        requests = self.requests()
        self.assertTrue(any(address.startswith("blob:") for address in requests))
        self.assertEqual([address for address in requests if not re.match("blob:|data:", address)],
                         [self.browser.current_url])
        self.assertEqual((self.page.errors(), self.page.all("#shared-notice")), ([], []))

    def test_it_plays_from_a_web_site_and_may_ask_it_for_nothing(self):
        asked = []

        class Site(http.server.SimpleHTTPRequestHandler):
            def log_message(self, *_):
                asked.append(self.path)

        self.share("--bots", "greedy")
        with http.server.ThreadingHTTPServer(
                ("127.0.0.1", 0), functools.partial(Site, directory=self.folder)) as site:
            threading.Thread(target=site.serve_forever).start()
            self.addCleanup(site.shutdown)
            self.page.open(f"http://127.0.0.1:{site.server_port}/game.html").play()
            self.assertEqual(self.page.errors(), [])
            fetch = "fetch('deck.yaml').then(() => 'sent', () => 'refused').then(arguments[0])"
            self.assertEqual(self.browser.execute_async_script(fetch), "refused")
        self.assertEqual(asked, ["/game.html"])

    def test_a_damaged_file_says_so(self):
        path = self.share("--bots", "greedy")
        page = path.read_text()
        path.write_text(re.sub(r'(id="shared-pack"[^>]*>.{200}).{8}', r"\1AAAAAAAA", page))
        self.browser.get(path.as_uri())
        self.assertIn("this file is damaged", self.page.find("dialog.cover").text)

    def test_a_fault_in_the_rules_ends_the_game_with_its_reason(self):
        # The random games that `share` tries first do not meet a fault in a strategy.
        self.write("game.yaml", GAME.replace("0 - card.value", "'played[40].value'"))
        self.open("--bots", "lowest")
        self.page.play()
        self.assertIn("index 40 is outside a list of 1 (line 33)",
                      self.page.find("[data-result]").text)


class SameGames(BrowserTest):
    def assert_as_at_the_terminal(self, game, *flags):
        self.open(*flags, "--seed", 5, game=game)
        answers = "".join(f"{number}\n" for number in self.page.play(15))
        self.page.wait(lambda: self.page.all("[data-move], [data-result] *"))
        played = len(moves_of(self.stored()[-1]))
        self.page.wait(lambda: len(self.page.texts("#side-log .log-move")) == played)
        told = self.deckwright("play", game, *flags, "--seed", 5, stdin=answers).stdout
        self.assertGreater(played, 6)
        for entry in self.page.texts("#side-log .log-move"):
            number, player, text = re.fullmatch(r"(\d+)(Player \d) (.*)", entry).groups()
            self.assertIn(" ".join(f" {number}. {player}: {text}".split()), " ".join(told.split()))

    def test_with_every_kind_of_bot(self):
        for bot in ("random", "greedy", "search:50", "lowest", "expert:0.003"):
            with self.subTest(bot):
                self.assert_as_at_the_terminal("game.yaml", "--bots", bot, "--players", 3)

    def test_with_an_expert_that_weighs_moves_against_other_players(self):
        self.assert_as_at_the_terminal("go-fish", "--bots", "expert:0.003", "--players", 3)

    def test_with_the_settings_that_the_file_was_made_with(self):
        self.assert_as_at_the_terminal("game.yaml", "--bots", "greedy", "--seat", 2, "--game", 3,
                                       "--set", "copies=3", "--set", "n9.count=8")
        self.page.new_game({"players": 3})
        self.page.play(1)
        self.reload()
        _, resumed = self.stored()
        self.assertEqual(lines_of(resumed)[0]["options"], {"copies": 3, "n9.count": 8})


class Experts(BrowserTest):
    def test_it_plays_in_any_language_and_seat_and_else_search_does(self):
        self.write("game.yaml", GAME + "translations: {ca: {cards: {n1: {name: U}},"
                                       " texts: {'Lay #{card}': 'Posa {card}'}}}")
        self.open("--bots", "expert:0.003")
        self.page.new_game({"language": "ca", "seat-0": "expert:0.003", "seat-1": ""})
        self.assertIn("Posa", self.page.find("[data-move]").text)
        self.assertEqual(self.bots(), ["expert:0.003", None])
        self.page.new_game({"option-hand_size": 5})
        self.assertEqual(self.bots(), ["search", None])

    def test_it_plays_any_seating_that_it_has_learnt(self):
        self.write("numbers.yaml", NUMBERS)
        lists = {name: [f"n{value}" for value in values] for name, values in LADDER.items()}
        self.write("draw.yaml", DRAW.replace("deal(p.library, p.field)",
                                             "move(choose(list(p.library), by=p), p.field)")
                   .replace("see: none, stack: true", "see: owner") + factions_key(lists))
        self.open("--bots", "expert:0.003", game="draw.yaml")
        self.page.new_game({"faction-0": "low", "faction-1": "high"})
        self.assertEqual(self.bots(), [None, "expert:0.003"])
        self.page.new_game({"faction-0": "low", "faction-1": "low"})
        self.assertEqual(self.bots(), [None, "search"])


class Records(BrowserTest):
    def settle(self, moves):
        """Waits until so many moves are kept, and the person is asked."""
        self.page.wait(lambda: len(moves_of(self.stored()[-1])) == moves)
        self.page.find("[data-move]")

    def test_a_reload_goes_on_with_the_game_and_replay_reads_its_download(self):
        self.open("--bots", "search:50")
        answers = self.page.play(2)
        self.settle(4)
        offered = self.page.texts("[data-move]")
        self.reload()
        self.assertEqual(self.page.texts("[data-move]"), offered)
        answers += self.page.play()

        self.browser.execute_cdp_cmd("Browser.setDownloadBehavior",
                                     {"behavior": "allow", "downloadPath": str(self.folder)})
        [record] = self.listed()
        record.find_element("css selector", "button").click()
        [path] = self.page.wait(lambda: list(self.folder.glob("higher-*.jsonl")))
        ending = self.deckwright("replay", path).stdout.split("The game is over")[1]
        told = self.deckwright("play", "game.yaml", "--bots", "search:50",
                               "--seed", lines_of(path.read_text())[0]["seed"],
                               stdin="".join(f"{number}\n" for number in answers)).stdout
        self.assertIn(told.split("The game is over")[1], ending)
        self.assertEqual(self.page.errors(), [])

    def test_a_game_that_has_ended_is_followed_by_a_new_deal(self):
        self.open("--bots", "random")
        self.page.play()
        self.reload()
        first, second = self.stored()
        self.assertNotEqual(lines_of(first)[0]["seed"], lines_of(second)[0]["seed"])
        self.assertEqual(len(self.listed()), 2)

    def test_a_page_that_was_closed_on_the_last_move_still_records_the_end(self):
        self.open("--bots", "random")
        self.page.play()
        [whole] = self.stored()
        self.browser.execute_script("""
            const [key] = Object.keys(localStorage).filter(key => key.includes(".record."));
            localStorage[key] = localStorage[key].replace(/.*\\n$/, "");""")
        self.assertNotIn('"end"', self.stored()[0])
        self.browser.refresh()
        self.page.wait(lambda: '"end"' in self.stored()[0])
        self.assertEqual(lines_of(self.stored()[0]), lines_of(whole))
        self.assertEqual(self.page.errors(), [])

    def test_a_file_that_is_made_anew_begins_anew_and_keeps_the_records(self):
        changed = GAME.replace("points += card.value", "points += 1")
        makings = [(GAME, 1, 2), (GAME, 2, 2), (GAME, 2, 3), (changed, 2, 3)]
        for count, (game, seed, players) in enumerate(makings, 1):
            self.write("game.yaml", game)
            self.open("--bots", "random", "--seed", seed, "--players", players)
            self.page.find("[data-move]")
            self.assertEqual((len(self.stored()), moves_of(self.stored()[-1])), (count, []))
            self.page.play(1)
        self.assertEqual(len(self.listed()), 4)

    def test_two_tabs_each_keep_their_own_game(self):
        self.open("--bots", "random", "--seed", 1)
        self.page.play(1)
        self.settle(2)
        first, address = self.browser.current_window_handle, self.browser.current_url
        self.browser.switch_to.new_window("tab")
        self.page.open(address).play(2)
        self.settle(6)
        self.browser.switch_to.window(first)
        self.page.play(1)
        self.page.wait(lambda: sorted(len(moves_of(it)) for it in self.stored()) == [4, 6])
        self.reload()
        self.assertEqual(len(self.page.texts("#side-log .log-move")), 4)

    def test_it_plays_and_lists_its_games_without_storage(self):
        for fault in ("Storage.prototype.setItem = () => { throw new Error('full'); };",
                      "for (const name of ['localStorage', 'sessionStorage'])"
                      " Object.defineProperty(window, name, {get() { throw new Error(); }});"):
            with self.subTest(fault):
                self.browser.execute_cdp_cmd("Page.addScriptToEvaluateOnNewDocument",
                                             {"source": fault})
                self.open("--bots", "random")
                self.page.play(1)
                self.page.new_game({})
                self.page.play()
                self.assertEqual((len(self.listed()), self.page.errors()), (2, []))

    def test_the_oldest_make_room_and_nothing_else_is_touched(self):
        self.open("--bots", "random")
        self.page.find("[data-move]")
        self.browser.execute_script("""
            localStorage.clear();
            localStorage.setItem("another page's", "kept");
            for (let i = 1; i <= 210; i++)
              localStorage.setItem(`deckwright.record.1.${i}`,
                                   JSON.stringify({started: i, changed: i}) + "\\nx\\nx\\n");
            """)
        self.reload()
        keys = self.browser.execute_script("return Object.keys(localStorage)")
        self.assertEqual(len(keys), 201)
        self.assertLessEqual({"another page's", "deckwright.record.1.12"}, set(keys))
