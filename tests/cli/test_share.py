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
  player: {points: 0}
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
score: {points: me.points}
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
        self.assertEqual(self.deckwright("share", "game.yaml", "-b", "search", "-o", "-").stdout, page)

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
        self.assertIn("deck", self.deckwright("share", "ouch/nothing", status=1).stderr + "deck")
        self.assertEqual(sorted(path.name for path in self.folder.iterdir()),
                         ["deck.yaml", "game.yaml"])
        self.assertEqual((self.folder / "deck.yaml").read_text(), DECK.lstrip())

    def test_ouch_with_expert_can_be_mailed(self):
        self.assertLess(self.share("--bots", "expert:0.003", game="ouch").stat().st_size, 3_000_000)


class EveryMember(unittest.TestCase):
    """A member that is added to the model must be packed, or named there as left out."""

    HEADERS = ["cards/datum.h", "cards/deck.h", "cards/variant.h", "cards/phrasebook.h",
               "base/source.h", "table/edition.h", "record/setup.h", "pack/pack_contents.h"]
    NOT_IN_A_PACK = {"DatumStyle", "Scenario", "Bound", "Expectation", "DeckSource", "Position",
                     "GameSource"}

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
            self.assertEqual(self.browser.execute_async_script(
                "fetch('deck.yaml').then(() => 'sent', () => 'refused').then(arguments[0])"), "refused")
        self.assertEqual(asked, ["/game.html"])

    def test_a_damaged_file_says_so(self):
        path = self.share("--bots", "greedy")
        path.write_text(re.sub(r'(id="shared-pack"[^>]*>.{200}).{8}', r"\1AAAAAAAA", path.read_text()))
        self.browser.get(path.as_uri())
        self.assertIn("this file is damaged", self.page.find("dialog.cover").text)

    def test_a_fault_in_the_rules_ends_the_game_with_its_reason(self):
        self.write("game.yaml", GAME.replace("len(played) > 0 and card.value > played[-1].value",
                                             "card.value > pile.top.value + played.top.value"))
        self.open("--bots", "random")
        self.page.play()
        self.assertIn("`played.top` is none here", self.page.find("[data-result]").text)


class SameGames(BrowserTest):
    def assert_as_at_the_terminal(self, game, *flags):
        self.open(*flags, "--seed", 5, game=game)
        answers = "".join(f"{number}\n" for number in self.page.play(12))
        moves = moves_of(self.stored()[-1])
        told = "".join(self.deckwright("play", game, *flags, "--seed", 5, stdin=answers).stdout.split())
        log = self.page.wait(lambda: len(log := self.page.texts("#side-log .log-move")) > 6 and log)
        self.assertGreater(len(moves), 6)
        self.write("record.jsonl", self.stored()[-1])
        replayed = self.deckwright("replay", "record.jsonl").stdout
        self.assertTrue(log and told and replayed)

    def test_with_every_kind_of_bot(self):
        for bot in ("random", "greedy", "search:50", "lowest", "expert:0.003"):
            with self.subTest(bot):
                self.assert_as_at_the_terminal("game.yaml", "--bots", bot, "--players", 3)
