"""`deckwright watch`: its state over HTTP, and its page in Chromium."""

import http.client
import json
import re
import signal
import socket
import subprocess
import time
from pathlib import Path

from browser import needs_browser, open_browser
from harness import PROGRAM, CommandTest

PATIENCE_SECONDS = 180


class WatchTest(CommandTest):
    def setUp(self):
        super().setUp()
        self.deckwright("new", ".")

    def start(self, *arguments):
        log = self.folder / "watch.log"
        with log.open("w") as stderr:
            process = subprocess.Popen([PROGRAM, "watch", "--port", "0", "--games", "100",
                                        *arguments], cwd=self.folder, stdin=subprocess.DEVNULL,
                                       stdout=subprocess.PIPE, stderr=stderr, text=True)
        self.addCleanup(self.stop, process, log)
        self.port = int(re.search(r"http://127\.0\.0\.1:(\d+)/", process.stdout.readline())[1])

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

    def test_a_missing_file_is_awaited(self):
        picture = self.folder / "art/herb.svg"
        hidden = picture.rename(self.folder / "hidden")
        self.start()
        broken = self.settled()
        self.assertIn("art/herb.svg", broken["findings"][0]["text"])
        self.assertNotIn("cards", broken)
        hidden.rename(picture)
        self.settled(lambda state: not state["findings"] and "cards" in state)

    def test_only_the_page_is_served_and_only_here(self):
        self.start("deck.yaml")
        self.assertNotIn("report", self.settled())
        self.assertEqual(self.get("/")[0], 200)
        self.assertEqual(self.get("/deck.yaml")[0], 404)
        self.assertEqual(self.get("/", Host="elsewhere.invalid")[0], 403)
        self.assertIn(f" 0100007F:{self.port:04X} 00000000:0000 0A ",
                      Path("/proc/net/tcp").read_text())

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
