"""Headless Chromium for the tests of web pages. It reaches nothing but this machine."""

import os
import shutil
import unittest

try:
    from selenium import webdriver
    from selenium.common.exceptions import StaleElementReferenceException
    from selenium.webdriver.chrome.service import Service
    from selenium.webdriver.support.ui import Select, WebDriverWait
except ImportError:
    webdriver = None

# Only a test that fails waits so long.
PATIENCE_SECONDS = 120

needs_browser = unittest.skipUnless(
    webdriver and shutil.which("chromium") and shutil.which("chromedriver"),
    "needs Chromium, its driver and Selenium")


def open_browser(test, logs_requests=False):
    """A browser that is closed when the test ends."""
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium")
    for flag in ("headless", "disable-gpu", "disable-quic", "no-first-run", "disable-sync",
                 "disable-background-networking", "disable-component-update",
                 "disable-dev-shm-usage", "no-proxy-server",
                 "host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
                 *(["no-sandbox"] if os.geteuid() == 0 else [])):
        options.add_argument("--" + flag)
    if logs_requests:
        options.set_capability("goog:loggingPrefs", {"performance": "ALL", "browser": "ALL"})
    browser = webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options)
    test.addCleanup(browser.quit)
    return browser


# Clicks moves, chosen by a seeded generator, until so many are played or the game has ended. It
# runs inside the page, since a call through the driver takes longer than a move.
PLAY_MOVES = """
const [seed, most, done] = arguments;
const numbers = [];
let random = seed, clicked = null, playedBefore = -1;
function step() {
  const buttons = document.querySelectorAll("[data-move]");
  const ended = document.querySelector("[data-result]").textContent !== "";
  if (ended || numbers.length === most || document.querySelector("dialog.cover")) {
    observer.disconnect();
    clearInterval(timer);
    done(numbers);
  } else if (buttons.length > 0 && !clicked?.isConnected) {
    random = random * 48271 % 2147483647;
    clicked = buttons[random % buttons.length];
    numbers.push(Number(clicked.dataset.move));
    clicked.click();
  }
}
const observer = new MutationObserver(step);
observer.observe(document.body, {childList: true, subtree: true});
// The board gives up its animations when its tab is hidden or shown.
const timer = setInterval(() => {
  if (numbers.length === playedBefore) document.dispatchEvent(new Event("visibilitychange"));
  playedBefore = numbers.length;
}, 100);
step();
"""


class TablePage:
    """The table's page, shared or served, worked as a player would. Elements go by CSS selector."""

    def __init__(self, browser):
        self.browser = browser
        browser.set_script_timeout(5 * PATIENCE_SECONDS)

    def open(self, address):
        self.browser.get(address)
        self.find("#bar h1")
        return self

    def wait(self, condition, what=""):
        return WebDriverWait(self.browser, PATIENCE_SECONDS, 0.02, [StaleElementReferenceException]
                             ).until(lambda _: condition(), what)

    def all(self, selector):
        return self.browser.find_elements("css selector", selector)

    def find(self, selector):
        """The first that can be seen, as soon as there is one."""
        return self.wait(lambda: next((it for it in self.all(selector) if it.is_displayed()), None),
                         f"Nothing shows for {selector}")

    def texts(self, selector):
        """Also of those that cannot be seen."""
        return self.browser.execute_script(
            "return [...document.querySelectorAll(arguments[0])].map(it => it.textContent)",
            selector)

    def wait_until_gone(self, selector):
        self.wait(lambda: not self.all(selector), f"{selector} is still there")

    def click(self, selector):
        self.wait(lambda: self.find(selector).is_enabled(), f"{selector} stays disabled")
        self.find(selector).click()

    def press(self, text):
        """Clicks the button of the panels that reads so."""
        self.wait(lambda: next((it for it in self.all("#panels button") if it.text == text), None),
                  f"No button reads {text}").click()

    def fill(self, fields):
        """Sets the open dialog's fields, by their names."""
        for name, value in fields.items():
            if name == "players":
                self.all(f"dialog[open] [name=players][value='{value}']")[0].click()
                continue
            field = self.find(f"dialog[open] [name='{name}']")
            if field.tag_name == "select":
                Select(field).select_by_value(value)
            elif isinstance(value, bool):
                if field.is_selected() != value:
                    field.click()
            else:
                field.clear()
                field.send_keys(str(value))

    def open_new_game(self):
        self.click("[data-bar=menu]")
        self.click("[data-dialog=menu] .menu-items button")

    def new_game(self, fields):
        self.open_new_game()
        self.fill(fields)
        self.click("[data-dialog=new-game] .primary")
        self.wait_until_gone("[data-dialog=new-game]")

    def play(self, most=None, seed=1):
        """Gives the numbers of the moves. It stops early where the device is to be handed over."""
        return self.browser.execute_async_script(PLAY_MOVES, seed, most)

    def errors(self):
        """What the console has complained of since this was last asked."""
        return [entry["message"] for entry in self.browser.get_log("browser")
                if entry["level"] == "SEVERE"]
