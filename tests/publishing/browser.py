"""Exports pages with the program, and opens them in Chromium."""

import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.chrome.service import Service

PROGRAM = os.environ.get("BOARDMARK", "build/boardmark")
DESKTOP = (1280, 800)
PHONE = (390, 800)


def start_chromium():
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium") or "chromium"
    for flag in ("headless", "disable-gpu", "disable-quic", "no-first-run", "disable-background-networking",
                 "disable-component-update", "disable-sync", "disable-dev-shm-usage"):
        options.add_argument("--" + flag)
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        options.add_argument("--no-sandbox")
    options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
    return webdriver.Chrome(service=Service(shutil.which("chromedriver") or "chromedriver"), options=options)


def emulate(driver, size=DESKTOP, dark=False, script=True, media="screen"):
    driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride",
                           {"width": size[0], "height": size[1], "deviceScaleFactor": 1, "mobile": False})
    scheme = {"name": "prefers-color-scheme", "value": "dark" if dark else "light"}
    driver.execute_cdp_cmd("Emulation.setEmulatedMedia", {"media": media, "features": [scheme]})
    driver.execute_cdp_cmd("Emulation.setScriptExecutionDisabled", {"value": not script})


class BrowserTest(unittest.TestCase):
    driver: webdriver.Chrome

    @classmethod
    def setUpClass(cls):
        cls.driver = start_chromium()
        cls.addClassCleanup(cls.driver.quit)

    def tearDown(self):
        self.assertEqual([entry["message"] for entry in self.driver.get_log("browser")], [])

    def open(self, source, *options, **device):
        page = Path(self.enterContext(tempfile.TemporaryDirectory())) / "page.html"
        subprocess.run([PROGRAM, "render", "-", "-o", page, *options], input=source.encode(), check=True,
                       env={**os.environ, "LC_ALL": "C.UTF-8", "LANGUAGE": ""})
        emulate(self.driver, **device)
        self.driver.get(page.as_uri())

    def find(self, selector):
        return self.driver.find_element("css selector", selector)

    def find_all(self, selector):
        return self.driver.find_elements("css selector", selector)

    def box(self, element):
        return self.driver.execute_script("return arguments[0].getBoundingClientRect().toJSON()", element)
