"""`deckwright watch`: its state over HTTP, and its page in Chromium."""

import functools
import http.client
import itertools
import json
import os
import re
import signal
import socket
import subprocess
import time
from pathlib import Path

from bar_font import bar_font
from browser import TablePage, needs_browser, open_browser
from harness import PROGRAM, CommandTest
from served import Seat

PATIENCE_SECONDS = 180


class WatchTest(CommandTest):
    def setUp(self):
        super().setUp()
        self.deckwright("new", ".")

    def start(self, *arguments, **variables):
        log = self.folder / "watch.log"
        with log.open("w") as stderr:
            process = subprocess.Popen([PROGRAM, "watch", "--port", "0", "--games", "100",
                                        *arguments], cwd=self.folder, stdin=subprocess.DEVNULL,
                                       stdout=subprocess.PIPE, stderr=stderr, text=True,
                                       env={**os.environ, "CODESPACE_NAME": "", **variables})
        self.stop_watching = functools.partial(self.stop, process, log)
        self.addCleanup(self.stop_watching)
        self.site, port = re.search(r"(http://127\.0\.0\.1:|https://fox-)(\d+)[^/]*",
                                    process.stdout.readline()).group(0, 2)
        self.port = int(port)

    def stop(self, process, log):
        with process:
            process.send_signal(signal.SIGINT)
            try:
                self.assertEqual(process.wait(PATIENCE_SECONDS), 0, log.read_text())
            finally:
                process.kill()

    def edit(self, name, old, new):
        """Saves as many editors do, by renaming a new file over the old."""
        path = self.folder / name
        self.assertIn(old, path.read_text())
        self.write("saving", path.read_text().replace(old, new).encode()).replace(path)

    def write_box(self):
        self.write("box/spells.yaml", "deck: Spells\ncards: [{name: Pup}]")
        self.write("box/coins.yaml",
                   "deck: Coins\nshape: round\nsize: 25mm\ncards: [{name: Gold, count: 5}]")
        self.write("box/game.yaml", """
            deck: {spells: spells.yaml}
            pieces: {coins: coins.yaml}
            players: 2
            zones: {hand: {per: player}}
            factions: {rush: {cards: {pup: 3}, into: hand}}
            rules: {play: "shuffle(players[0].hand)"}
            """)

    def wait_for(self, condition):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not (result := condition()):
            self.assertLess(time.monotonic(), deadline, (self.folder / "watch.log").read_text())
            time.sleep(0.05)
        return result


class State(WatchTest):
    def get(self, path, **headers):
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE_SECONDS)
        connection.request("GET", path, headers=headers)
        with connection.getresponse() as response:
            return response.status, response.read()

    def settled(self, condition=lambda state: True):
        def look():
            state = json.loads(self.get("/state.json")[1])
            return state["step"] is None and condition(state) and state
        return self.wait_for(look)

    def test_every_file_that_is_read_is_watched(self):
        self.start("bartering.yaml")
        first = self.settled()
        self.assertEqual((first["findings"], first["cards"]["total"]), ([], 36))
        self.assertEqual(self.get("/" + first["cards"]["fronts"][0]["picture"])[1][1:4], b"PNG")

        self.edit("art/herb.svg", "#6fb65a", "#ff0000")
        redrawn = self.settled(lambda state: state["cards"] != first["cards"])
        pairs = zip(first["cards"]["fronts"], redrawn["cards"]["fronts"])
        self.assertEqual([old["name"] for old, new in pairs if old != new],
                         ["Nettle", "Wild Thyme", "Mandrake"])
        self.edit("standard.yaml", "default: 6", "default: 4")
        self.settled(lambda state: state["report"] != first["report"])
        with open(self.folder / "cards.csv", "a") as table:
            table.write("Sage,herb,3,4\n")
        self.settled(lambda state: state["cards"]["total"] == 40)

    def test_a_card_is_redrawn_when_only_the_colour_of_a_part_changes(self):
        self.write("dot.svg", '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2">'
                              '<circle r="2" fill="currentColor"/></svg>')
        self.write("words.yaml", """
            deck: D
            keywords: {Hot: red, Wet: {color: navy, icon: dot.svg}}
            cards: [{id: a, rule: Hot}, {id: b, rule: Wet}, {id: c, rule: Dry}]
            front: [{text: '{rule}', box: safe}]
            """)
        self.start("words.yaml")
        first = self.settled()["cards"]["fronts"]
        self.edit("words.yaml", "red, Wet: {color: navy", "teal, Wet: {color: plum")
        second = self.settled(lambda state: state["cards"]["fronts"] != first)["cards"]["fronts"]
        self.assertEqual([old != new for old, new in zip(first, second)], [True, True, False])

    def test_included_files_and_lists_are_watched(self):
        self.write("box/look.yaml", "tables: {copies: {pup: 2}}")
        self.write("box/deck.yaml",
                   'include: look.yaml\ncards: [{name: pup, count: "{copies[name]}"}]')
        self.start("box/deck.yaml")
        self.settled(lambda state: state["cards"]["total"] == 2)
        self.edit("box/look.yaml", "2", "5")
        self.settled(lambda state: state["cards"]["total"] == 5)
        self.stop_watching()

        self.write("box/rush.txt", "2 Pop")
        self.write("box/game.yaml", """
            deck: deck.yaml
            players: 2
            zones: {hand: {per: player}}
            factions: {rush: {cards: rush.txt, into: hand}}
            rules: {play: "shuffle(players[0].hand)"}
            """)
        self.start("box/game.yaml")
        self.assertIn("no card `Pop`", self.settled()["findings"][0]["text"])
        self.edit("box/rush.txt", "Pop", "Pip")
        self.settled(lambda state: "no card `Pip`" in state["findings"][0]["text"])

    def test_every_part_of_a_box_is_shown_and_watched(self):
        self.write_box()
        self.start("box/game.yaml")
        first = self.settled()["cards"]
        self.assertEqual([(face["part"], face["name"], face["count"], face["shaped"])
                          for face in first["fronts"]],
                         [("Spells", "Pup", 3, False), ("Coins", "Gold", 5, True)])
        self.edit("box/coins.yaml", "round", "hex")
        second = self.settled(lambda state: state["cards"] != first)["cards"]
        self.assertEqual([old == new for old, new in zip(first["fronts"], second["fronts"])],
                         [True, False])
        self.edit("box/spells.yaml", "{name: Pup}", "{name: Pup}, {name: Wisp, count: 0}")
        self.edit("box/game.yaml", "shuffle(", "create('wisp', ")
        self.settled(lambda state: state["cards"]["fronts"][1]["name"] == "Wisp")

    def test_a_missing_file_is_awaited(self):
        picture = self.folder / "art/herb.svg"
        hidden = picture.rename(self.folder / "hidden")
        self.start()
        broken = self.settled()
        self.assertIn("art/herb.svg", broken["findings"][0]["text"])
        self.assertNotIn("cards", broken)
        hidden.rename(picture)
        self.settled(lambda state: not state["findings"] and "cards" in state)

    def test_a_font_put_into_an_empty_folder_is_noticed(self):
        (self.folder / "fonts").mkdir()
        self.write("bars.yaml", "deck: Bars\nfonts: [fonts]\ncards: [{id: a}]\n"
                                "front: [{text: I, font: Bars 20, box: safe}]\n")
        self.start("bars.yaml")
        self.settled(lambda state: state["findings"])
        self.write("Bars.ttf", bar_font()).rename(self.folder / "fonts/Bars.ttf")
        self.settled(lambda state: not state["findings"] and "cards" in state)

    def test_only_the_page_is_served_and_only_here(self):
        self.start("deck.yaml")
        self.assertNotIn("report", self.settled())
        self.assertEqual(self.get("/")[0], 200)
        self.assertEqual(self.get("/deck.yaml")[0], 404)
        self.assertEqual(self.get("/", Host="elsewhere.invalid")[0], 403)
        self.assertIn(f" 0100007F:{self.port:04X} 00000000:0000 0A ",
                      Path("/proc/net/tcp").read_text())

    def test_a_port_that_an_editor_forwards_may_have_another_number(self):
        self.start()
        self.settled()
        Seat(self, f"{self.site}/play", host="localhost:50000", origin="http://localhost:50000")
        name = f"fox-{self.port}.app.github.dev"
        self.assertEqual(self.get("/", Host=name)[0], 403)

    def test_a_codespace_is_reached_under_its_own_name_alone(self):
        self.start(CODESPACE_NAME="fox", GITHUB_CODESPACES_PORT_FORWARDING_DOMAIN="cloud.invalid")
        self.settled()
        name, local = f"fox-{self.port}.cloud.invalid", f"localhost:{self.port}"
        self.assertEqual(self.site, f"https://{name}")
        # The proxy may rewrite either header, both or neither.
        for host, origin in itertools.product([name, local], [self.site, f"http://{local}"]):
            self.assertEqual(self.get("/page.js", Host=host, Origin=origin)[0], 200)
            Seat(self, f"http://127.0.0.1:{self.port}/play", host=host, origin=origin)
        for other in f"hen-{self.port}.cloud.invalid", "fox-1.cloud.invalid", f"{name}.invalid":
            self.assertEqual(self.get("/", Host=other)[0], 403)
            self.assertEqual(self.get("/", Host=name, Origin=f"https://{other}")[0], 403)
        self.assertEqual(self.get("/", Host=name, Origin="http://localhost:1")[0], 403)
        self.assertIn(f" 0100007F:{self.port:04X} ", Path("/proc/net/tcp").read_text())

    def test_without_a_desktop_another_opener_is_tried(self):
        opened = self.cache / "opened"
        for name in "explorer.exe", "xdg-open", "mine":
            with self.subTest(name):
                opener = self.write(f"{name}/{name}", f"#!/bin/sh\necho $1 >{opened}")
                opener.chmod(0o755)
                opened.write_text("")
                self.start("deck.yaml", "--open", PATH=str(opener.parent), XDG_DATA_DIRS="/none",
                           XDG_DATA_HOME="/none", BROWSER=name if name == "mine" else "")
                self.assertEqual(self.wait_for(opened.read_text), f"{self.site}/\n")

    def test_idle_connections_keep_nobody_waiting(self):
        self.start("deck.yaml")
        idle = [socket.create_connection(("127.0.0.1", self.port)) for _ in range(40)]
        self.assertEqual(self.get("/")[0], 200)
        for connection in idle:
            with connection, self.assertRaises(BlockingIOError):
                connection.recv(1, socket.MSG_DONTWAIT)

    def test_a_deck_alone_has_no_table(self):
        self.start("deck.yaml")
        self.assertIsNone(self.settled()["play"])
        self.assertEqual(self.get("/play")[0], 404)

    def seat(self):
        return Seat(self, f"http://127.0.0.1:{self.port}/play")

    def test_the_table_follows_good_saves_and_keeps_the_chosen_players(self):
        self.start()
        self.assertEqual(self.settled()["play"], "ready")
        seat = self.seat()
        self.assertEqual([each["bot"] for each in seat.update["seats"]], [None, "greedy"])
        setup = seat.table["setup"]
        seat.send("new", setup={**setup, "seats": [*setup["seats"], setup["seats"][1]]})
        seat.until("table")
        seat.until("update")
        self.edit("cards.csv", "Mandrake,herb", "Mandrake,hreb")
        self.settled(lambda state: state["play"] == "stale")
        self.assertEqual(seat.move()["played"], 1)
        self.edit("cards.csv", "Mandrake,hreb", "Root,herb")
        self.assertIn("Root", [card["name"] for card in seat.until("table")["cards"]])
        self.assertEqual((seat.until("update")["played"], len(seat.update["seats"])), (0, 3))

    def test_a_table_that_is_first_opened_after_a_bad_save_waits(self):
        self.start()
        self.settled()
        self.edit("cards.csv", "Mandrake,herb", "Mandrake,hreb")
        self.settled(lambda state: state["play"] == "waiting")
        seat = Seat(self, f"http://127.0.0.1:{self.port}/play", greeted=False)
        self.edit("cards.csv", "Mandrake,hreb", "Root,herb")
        self.assertIn("Root", [card["name"] for card in seat.until("table")["cards"]])

    def test_a_record_needs_a_move_and_refreshes_nothing(self):
        self.start()
        self.settled()
        seat = self.seat()
        self.assertFalse((self.folder / "playtests").exists())
        version = self.settled()["version"]
        seat.move()
        self.assertEqual(len(list(self.folder.glob("playtests/*.jsonl"))), 1)
        time.sleep(0.5)  # several looks at the files
        self.assertEqual(self.settled()["version"], version)

        self.write("notes.txt", "A file that is no part of the game")
        self.settled(lambda state: state["version"] != version)
        seat.finish()
        self.assertEqual(sum('"type":"table"' in text for text in seat.texts), 1)

    def test_a_note_is_kept_even_before_the_first_move(self):
        self.start()
        self.settled()
        seat = self.seat()
        seat.send("note", text="A poor deal")
        seat.until("update", lambda update: update["notes"])
        [record] = self.folder.glob("playtests/*.jsonl")
        self.assertIn("A poor deal", record.read_text())

    def test_what_cannot_be_watched_is_refused(self):
        self.assertIn("absent.yaml", self.deckwright("watch", "absent.yaml", status=1).stderr)
        with socket.create_server(("127.0.0.1", 0)) as taken:
            result = self.deckwright("watch", "--port", taken.getsockname()[1], status=1)
        self.assertIn("another --port", result.stderr)


@needs_browser
class Page(WatchTest):
    def ask(self, expression):
        return self.browser.execute_script(f"return {expression}")

    def wait_for_text(self, element, text):
        self.wait_for(lambda: text in self.ask(f"document.getElementById('{element}').innerText"))

    def wait_for_cards_and_report(self):
        self.wait_for(lambda: 9 == self.ask(
            "[...document.querySelectorAll('#fronts img')].filter(i => i.naturalWidth).length"))
        self.wait_for(lambda: "strongest potion" in (self.ask(
            "document.getElementById('report').contentDocument?.body?.innerText") or ""))

    def test_the_page_follows_the_files_and_keeps_the_last_good_result(self):
        self.start()
        self.browser = open_browser(self)
        self.browser.get(f"http://127.0.0.1:{self.port}/")
        self.wait_for_text("status", "All is well")
        self.wait_for_cards_and_report()

        self.edit("cards.csv", "Mandrake,herb", "Mandrake,<i>hreb")
        self.wait_for_text("status", "1 error")
        self.wait_for_text("findings", "cards.csv:4:10")
        self.wait_for_text("findings", "Mandrake,<i>hreb")
        self.wait_for_text("cards", "from the last good save")
        self.wait_for_text("balance", "from the last good save")
        self.wait_for_cards_and_report()

        self.edit("cards.csv", "Mandrake,<i>hreb", "<u>Root</u>,herb")
        self.wait_for_text("fronts", "<u>Root</u> ×2")
        self.wait_for_text("status", "All is well")
        self.assertEqual(self.ask("document.querySelectorAll('#findings *, .stale').length"), 0)

    def open_page(self, *arguments):
        self.start(*arguments)
        self.browser = open_browser(self)
        self.browser.set_window_size(1300, 700)
        self.browser.get(f"http://127.0.0.1:{self.port}/")
        self.wait_for_text("status", "All is well")

    def click(self, selector):
        self.ask(f"document.querySelector('{selector}').click()")

    def test_the_play_tab_has_the_table_and_keeps_it_through_a_bad_save(self):
        self.open_page()
        self.assertEqual(self.ask("document.getElementById('table').src"), "")
        self.click("#play-tab")
        page = TablePage(self.browser)
        self.browser.switch_to.frame(page.find("#table"))
        page.find("[data-move]")
        self.edit("cards.csv", "Mandrake,herb", "Mandrake,hreb")
        self.browser.switch_to.default_content()
        self.wait_for_text("play-note", "from the last good save")
        self.browser.switch_to.frame(page.find("#table"))
        self.assertTrue(page.play())
        self.assertEqual(page.errors(), [])

    def test_all_is_well_only_while_every_file_is(self):
        self.open_page()
        rules = (self.folder / "standard.yaml").rename(self.folder / "aside")
        self.wait_for_text("status", "error")
        self.wait_for_text("findings", "standard.yaml")
        rules.rename(self.folder / "standard.yaml")
        self.wait_for_text("status", "All is well")
        self.edit("bartering.yaml", "extends:", "extnds:")
        self.wait_for_text("findings", "bartering.yaml")
        self.assertIn("error", self.ask("document.getElementById('status').innerText"))

    def test_an_enlarged_card_follows_its_edits(self):
        self.open_page("deck.yaml")
        self.click("#fronts button")
        large = "document.querySelector('#zoom[open] img').src"
        before = self.ask(large)
        self.edit("cards.csv", "Nettle,", "Sorrel,")
        self.wait_for(lambda: self.ask(large) != before)
        self.assertEqual(self.ask(large), self.ask("document.querySelector('#fronts img').src"))
        self.assertEqual(self.ask("document.querySelectorAll('.changed').length"), 1)

    def test_the_parts_of_a_box_have_headings_and_tokens_are_small(self):
        self.write_box()
        self.start("box/game.yaml")
        self.browser = open_browser(self)
        self.browser.get(f"http://127.0.0.1:{self.port}/")
        self.wait_for_text("fronts", "Gold ×5")
        self.edit("box/coins.yaml", "Gold", "Tin")
        self.wait_for_text("fronts", "Tin ×5")
        self.assertEqual(self.ask("[...fronts.children].map(child => child.innerText.trim())"),
                         ["Spells", "Pup ×3", "Coins", "Tin ×5"])
        card, token = self.ask("[...fronts.querySelectorAll('img')].map(img => img.clientWidth)")
        self.assertAlmostEqual(token, card / 2, delta=1)

    def test_a_save_or_a_restart_keeps_the_fold_and_the_place(self):
        with open(self.folder / "cards.csv", "a") as table:
            table.writelines(f"Weed {number},herb,1,1\n" for number in range(30))
        self.open_page()
        report = "document.getElementById('report').contentDocument"
        fold = f"{report}.querySelector('.unfold')"
        self.wait_for(lambda: self.ask(f"Boolean({fold})"))
        self.ask(f"{fold}.click()")
        address = self.ask(f"{report}.URL")
        self.ask("scrollTo(0, 400)")
        self.edit("standard.yaml", "default: 6", "default: 5")
        self.wait_for(lambda: self.ask(f"{report}.URL") != address and self.ask(f"{fold}?.checked"))
        self.assertEqual(self.ask("scrollY"), 400)

        self.stop_watching()
        self.wait_for_text("status", "Not watching")
        self.ask("addEventListener('scroll', () => window.moved = true)")
        self.start("--port", str(self.port))
        self.wait_for_text("status", "All is well")
        self.assertEqual(self.ask("[scrollY, window.moved ?? false]"), [400, False])

    def test_pictures_have_their_size_before_they_arrive_and_backs_name_their_cards(self):
        self.write("plain.yaml", """
            deck: Plain
            cards: [{name: Ash, side: a}, {name: Elm, side: a}, {name: Oak, side: b}]
            back_shows: [side]
            front: [{text: "{name}", box: safe}]
            back: [{text: "{side}", box: safe}]
            """)
        self.open_page("plain.yaml")
        self.assertEqual(self.ask("[...document.querySelectorAll('#backs figcaption')]"
                                  ".map(e => e.textContent)"), ["Back of Ash, Elm", "Back of Oak"])
        width, height = self.ask("""(() => {
            const img = document.querySelector('#fronts img');
            img.removeAttribute('src');
            img.alt = '';
            return [img.getAttribute('width'), img.getAttribute('height')];
        })()""")
        self.assertAlmostEqual(int(width) / int(height), 63.5 / 88.9, delta=0.01)

    def test_the_pill_leads_to_messages_that_wrap_and_lie_below_the_header(self):
        self.open_page()
        self.wait_for_cards_and_report()
        self.edit("cards.csv", "Mandrake,herb", "Mandrake," + "h" * 400)
        self.wait_for_text("status", "1 error")
        self.browser.set_window_size(500, 500)
        self.ask("scrollTo(0, 600)")
        self.click("#status")
        header, message, overflow = self.ask("""[
            document.querySelector('header').getBoundingClientRect().bottom,
            document.querySelector('#findings pre').getBoundingClientRect().top,
            (pre => pre.scrollWidth - pre.clientWidth)(document.querySelector('#findings pre'))]""")
        self.assertTrue(header <= message < header + 60, (header, message))
        self.assertEqual(overflow, 0)
