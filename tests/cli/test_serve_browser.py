"""A served table in Chromium."""

import signal

from browser import TablePage, needs_browser, open_browser
from served import Seat, ServedTest


def is_offline(page):
    return "The connection is lost" in page.texts("#panels")[0]


@needs_browser
class Served(ServedTest):
    def open_page(self, link):
        return TablePage(open_browser(self)).open(link)

    def test_two_browsers_play_one_game_to_its_end(self):
        server = self.serve("--bots", "human,human", "--seed", 3, game="ouch", people=2)
        pages = [self.open_page(link) for link in server.links]
        pages[0].wait(lambda: pages[0].browser.execute_script(
            "return [...document.querySelectorAll('#table img')].some(it => it.naturalWidth)"))
        # Each plays in its own page, and waits there for the other.
        pages[1].browser.execute_script(
            "setInterval(() => document.querySelector('[data-move]')?.click(), 50)")
        self.assertTrue(pages[0].play())
        scores = Seat(self, server.link).update["result"]["scores"]
        for page in pages:
            page.wait(lambda: all(str(score) in page.texts("[data-result]")[0] for score in scores))
            self.assertEqual(page.errors(), [])

    def test_a_reload_and_a_killed_server_lose_nothing(self):
        server = self.serve()
        page = self.open_page(server.link)
        played = page.play(2)
        page.find("[data-move]")
        played += page.open(server.link).play(2)
        page.find("[data-move]")
        page.browser.execute_script("window.sameLoad = true")
        server.kill()
        page.wait(lambda: is_offline(page))
        resumed = self.serve("--resume", "last")
        page.wait(lambda: not is_offline(page))
        played += page.play()
        self.assertTrue(page.browser.execute_script("return window.sameLoad"))
        self.assertEqual(len(played), 8)
        self.assertEqual(Seat(self, resumed.link).update["result"]["scores"][0], played.count(1))

    def test_a_connection_that_has_gone_silent_is_replaced(self):
        server = self.serve()
        page = self.open_page(server.link)
        server.process.send_signal(signal.SIGSTOP)
        self.addCleanup(server.process.send_signal, signal.SIGCONT)
        page.browser.execute_script("document.dispatchEvent(new Event('visibilitychange'))")
        page.wait(lambda: is_offline(page))
        server.process.send_signal(signal.SIGCONT)
        page.wait(lambda: not is_offline(page))
        self.assertEqual(len(page.play()), 8)
