"""One headless Chromium for all tests, and words for reading the page."""

import atexit
import functools
import os
import shutil
import time
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

from selenium import webdriver
from selenium.webdriver import ActionChains
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By

from serving import ROOT, ServeCase

HOSTILE = "</script><img src=x onerror=\"window.hacked=1\"> &amp; 'é' %41+#?="
LAKE = [[100, 100], [200, 100], [200, 200], [100, 200]]


def lone(kind: str, x: float, z: float, **fields: Any) -> dict[str, Any]:
    return {"name": kind + "-den", "kind": kind, "x": x, "z": z, **fields}


@functools.cache
def chromium() -> webdriver.Chrome:
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium")
    flags = ["headless", "disable-gpu", "disable-quic", "no-first-run", "disable-sync",
             "disable-background-networking", "disable-component-update", "disable-dev-shm-usage",
             "no-proxy-server", "host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
             "window-size=1440,960"]
    for flag in flags + ["no-sandbox"] * (os.geteuid() == 0):
        options.add_argument("--" + flag)
    options.set_capability("goog:loggingPrefs", {"browser": "SEVERE"})
    options.ignore_local_proxy_environment_variables()
    driver = webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options)
    atexit.register(driver.quit)
    return driver


class BrowserCase(ServeCase):
    def setUp(self) -> None:
        super().setUp()
        self.write("log", "")
        self.browser = chromium()

    def tearDown(self) -> None:
        self.browser.get("about:blank")
        faults = [entry["message"] for entry in self.browser.get_log("browser")
                  if entry["source"] != "network"]
        self.assertEqual(faults, [])

    def report(self, world: Any, scenario: Any = (), *arguments: Any) -> Path:
        """Takes files, or their contents."""
        if not isinstance(world, Path):
            world = self.write("game/world.json", world)
        if not isinstance(scenario, Path):
            scenario = self.write("game/scenario.json", scenario)
        done = self.populace("simulate", world, "--scenario", scenario, "--report", "report.html", *arguments)
        self.assertEqual(done.returncode, 0, done.stderr)
        return self.folder / "report.html"

    def week(self) -> Path:
        return self.report(ROOT / "config/world.json", ROOT / "config/week.json")

    def show(self, report: Path, **address: Any) -> None:
        self.open(report.as_uri() + "#" + urlencode(address))

    def address(self, **fields: Any) -> str:
        return f"http://127.0.0.1:{self.port}/#{urlencode(fields)}"

    def open(self, address: str) -> None:
        self.browser.get("about:blank")
        self.browser.get(address)
        self.settle()

    def settle(self) -> None:
        self.eventually(lambda: self.run_script("return document.body.ariaBusy") == "false")

    def await_text(self, selector: str, words: str) -> None:
        """Has the live page read again meanwhile, which is quicker than its own pace."""
        def is_shown() -> bool:
            self.run_script("if (document.body.ariaBusy === 'false') document.dispatchEvent(new Event('visibilitychange'))")
            time.sleep(0.05)
            return words in self.text(selector)

        if words not in self.text(selector):
            self.eventually(is_shown)

    def resize(self, width: int, height: int) -> None:
        self.browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride",
                                     {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": False})
        self.addCleanup(self.browser.execute_cdp_cmd, "Emulation.clearDeviceMetricsOverride", {})

    def press(self, *keys: str) -> None:
        ActionChains(self.browser, duration=0).send_keys(*keys).perform()
        self.settle()

    def point_at(self, selector: str, right: float, down: float) -> ActionChains:
        """Pixels from the element's middle."""
        return ActionChains(self.browser, duration=0).move_to_element_with_offset(self.find(selector), round(right), round(down))

    def run_script(self, script: str, *arguments: Any) -> Any:
        return self.browser.execute_script(script, *arguments)

    def find(self, selector: str) -> Any:
        return self.browser.find_element(By.CSS_SELECTOR, selector)

    def texts(self, selector: str) -> list[str]:
        """Of the visible elements, with a space between their parts."""
        return self.run_script("""return [...document.querySelectorAll(arguments[0])]
            .filter((node) => node.checkVisibility())
            .map((node) => node.innerText.replace(/\\s+/g, " ").trim())""", selector)

    def text(self, selector: str) -> str:
        return " ".join(self.texts(selector))

    def click(self, selector: str, containing: str = "") -> None:
        self.run_script("""return [...document.querySelectorAll(arguments[0])]
            .find((node) => node.textContent.includes(arguments[1]))""", selector, containing).click()
        self.settle()

    def states(self) -> dict[str, str]:
        """The badges of each listed spawner."""
        return dict(self.run_script("""return [...document.querySelectorAll("#rows .row")].map((row) =>
            [row.querySelector(".name").textContent, [...row.querySelectorAll(".badge")].map((one) => one.textContent).join(" ")])"""))

    def totals(self) -> dict[str, str]:
        return dict(zip(self.texts("#totals dt"), self.texts("#totals dd")))

    def legend(self) -> dict[str, int]:
        counts = (int(text.replace(",", "")) for text in self.texts("#legend .kind .figure"))
        return dict(zip(self.texts("#legend .kind .name"), counts))

    def colour_of(self, name: str) -> str:
        """As the legend gives it."""
        return self.run_script("""return getComputedStyle([...document.querySelectorAll("#legend .line")]
            .find((key) => (key.querySelector(".name") ?? key).textContent === arguments[0])
            .querySelector("i")).backgroundColor""", name)

    def painted(self, name: str) -> dict[str, float]:
        """How many of the map's pixels have the colour of a key of the legend, and their middle."""
        return self.run_script("""
            const [red, green, blue] = arguments[0].match(/\\d+/g).map(Number);
            const canvas = document.getElementById("map-canvas");
            const {data, width, height} = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
            let pixels = 0, left = 0, top = 0;
            for (let i = 0; i < data.length; i += 4) {
              if (data[i] === red && data[i + 1] === green && data[i + 2] === blue && data[i + 3] === 255) {
                pixels++; left += i / 4 % width; top += Math.floor(i / 4 / width);
              }
            }
            return {pixels, right: left / pixels - width / 2, down: top / pixels - height / 2};
            """, self.colour_of(name))

    def curves(self) -> dict[str, dict[float, int | None]]:
        lines = self.run_script("return Chart.getChart('chart').data.datasets.map((one) => [one.label, one.data])")
        return {label: {point["x"]: point["y"] for point in points} for label, points in lines}

    def assert_names_stayed_text(self) -> None:
        self.assertEqual(self.run_script("return [window.hacked, document.images.length]"), [None, 0])
