"""Headless Chromium, and a server on loopback that sends no header of note."""

import http.server
import io
import os
import re
import shutil
import threading

from PIL import Image
from programs import wait_until
from selenium import webdriver
from selenium.webdriver.chrome.service import Service


class PlainHost(http.server.ThreadingHTTPServer):
    def __init__(self, folder):
        requested = self.requested = []

        class Handler(http.server.SimpleHTTPRequestHandler):
            def __init__(self, *arguments):
                super().__init__(*arguments, directory=folder)

            def guess_type(self, path):
                return "text/html" if path.endswith(".html") else "application/octet-stream"

            def log_request(self, code="-", size="-"):
                requested.append((self.path, int(code)))

            def log_error(self, *_arguments):
                pass

        super().__init__(("127.0.0.1", 0), Handler)
        threading.Thread(target=self.serve_forever, daemon=True).start()
        self.address = f"http://127.0.0.1:{self.server_port}/"

    def stop(self):
        self.shutdown()
        self.server_close()


class Browser:
    def __init__(self):
        options = webdriver.ChromeOptions()
        options.binary_location = shutil.which("chromium")
        for flag in ["headless", "use-angle=swiftshader", "enable-unsafe-swiftshader", "disable-quic", "no-first-run",
                     "disable-background-networking", "disable-component-update", "disable-sync", "disable-dev-shm-usage",
                     "host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]:
            options.add_argument(f"--{flag}")
        # Chromium does not start as root otherwise.
        if os.geteuid() == 0:
            options.add_argument("--no-sandbox")
        options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
        self.driver = webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options)
        self.driver.set_script_timeout(300)
        # Tests replace a game within the second, which a file's date does not show.
        self.driver.execute_cdp_cmd("Network.enable", {})
        self.driver.execute_cdp_cmd("Network.setCacheDisabled", {"cacheDisabled": True})

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def open(self, address, size):
        self.driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride",
                                    {"width": size[0], "height": size[1], "deviceScaleFactor": 1, "mobile": False})
        self.driver.get(address)
        wait_until(lambda: self.run("return !!globalThis.topple") or self.message(), "the game to load")

    def message(self):
        return self.run("return document.querySelector('#message').textContent")

    def report(self):
        return self.run("return topple.report()")

    def variable(self, name):
        return self.report()["variables"][name]

    def let_pass(self, frames):
        last = self.report()["frames"] + frames
        wait_until(lambda: self.report()["frames"] >= last, "frames to pass")

    # These three go in where a device's own events would.
    def mouse(self, kind, x, y):
        self.driver.execute_cdp_cmd("Input.dispatchMouseEvent", {
            "type": f"mouse{kind}", "x": x, "y": y, "button": "none" if kind == "Moved" else "left", "clickCount": 1})

    def touch(self, kind, *points):
        self.driver.execute_cdp_cmd("Input.dispatchTouchEvent",
                                    {"type": f"touch{kind}", "touchPoints": [{"x": x, "y": y} for x, y in points]})

    def tap_key(self, code, key):
        for kind in ["keyDown", "keyUp"]:
            self.driver.execute_cdp_cmd("Input.dispatchKeyEvent", {"type": kind, "code": code, "key": key})

    def click(self, x, y):
        self.mouse("Moved", x, y)
        self.let_pass(2)
        self.mouse("Pressed", x, y)
        self.mouse("Released", x, y)

    def picture(self):
        return Image.open(io.BytesIO(self.driver.get_screenshot_as_png())).convert("RGB")

    def complaints(self):
        """Since the last call. SwiftShader remarks on its own speed, and Chromium on sound before the first click."""
        return [entry["message"] for entry in self.driver.get_log("browser")
                if entry["level"] in ("SEVERE", "WARNING")
                and not re.search("GPU stall|AudioContext was not allowed to start", entry["message"])]
