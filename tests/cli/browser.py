"""Headless Chromium for the tests of web pages. It reaches nothing but this machine."""

import os
import shutil
import unittest

try:
    from selenium import webdriver
    from selenium.webdriver.chrome.service import Service
except ImportError:
    webdriver = None

needs_browser = unittest.skipUnless(
    webdriver and shutil.which("chromium") and shutil.which("chromedriver"),
    "needs Chromium, its driver and Selenium")


def open_browser(test):
    """A browser that is closed when the test ends."""
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium")
    for flag in ("headless", "disable-gpu", "disable-quic", "no-first-run", "disable-sync",
                 "disable-background-networking", "disable-component-update",
                 "disable-dev-shm-usage", "no-proxy-server",
                 "host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
                 *(["no-sandbox"] if os.geteuid() == 0 else [])):
        options.add_argument("--" + flag)
    browser = webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options)
    test.addCleanup(browser.quit)
    return browser
