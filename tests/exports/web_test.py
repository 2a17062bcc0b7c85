"""Exports games for the web, and plays them in Chromium."""

import gzip
import json
import shutil
import unittest
import zipfile

from browser import Browser, PlainHost
from PIL import Image, ImageChops, ImageStat
from programs import PROGRAMS, ROOT, ProgramTest, cli, wait_until, when

BLACK, BLUE, RED = (0, 0, 0), (0, 0, 255), (255, 0, 0)

# Lets the test hear what reaches the speakers, and plug in a pad, which Chromium cannot make up by itself.
DEVICES = """
const connect = AudioNode.prototype.connect;
AudioNode.prototype.connect = function (target, ...rest) {
  if (target instanceof AudioDestinationNode) connect.call(this, (globalThis.ear = new AnalyserNode(this.context)));
  return connect.call(this, target, ...rest);
};
globalThis.loudness = () => {
  const samples = new Float32Array(2048);
  globalThis.ear?.getFloatTimeDomainData(samples);
  return Math.max(...samples);
};
globalThis.pads = [];
navigator.getGamepads = () => pads;
"""


def share_unlike(one, other):
    """Of the pixels, leaving out differences as small as those of smoothed edges."""
    difference = ImageChops.difference(one, other).convert("L").point(lambda level: level > 48)
    return ImageStat.Stat(difference).mean[0]


def count_up(variable, value="1"):
    return {"do": "System.add", "variable": variable, "value": value}


class WebExport(ProgramTest):
    @classmethod
    def setUpClass(cls):
        cls.browser = Browser()
        cls.addClassCleanup(cls.browser.driver.quit)
        cls.browser.driver.execute_cdp_cmd("Page.addScriptToEvaluateOnNewDocument", {"source": DEVICES})

    def setUp(self):
        super().setUp()
        self.host = PlainHost(self.folder)
        self.addCleanup(self.host.stop)
        self.addCleanup(self.browser.driver.get, "about:blank")
        self.browser.complaints()

    def play(self, project, size=(200, 100)):
        """From the zip, unpacked somewhere deep, as a host has it."""
        self.export(project, "web")
        with zipfile.ZipFile(self.folder / "game.zip") as archive:
            archive.extractall(self.folder / "host/of/games")
        self.browser.open(self.host.address + "host/of/games/index.html", size)
        self.assertEqual(self.browser.message(), "")
        self.browser.let_pass(2)

    def desktop_picture(self, project, *arguments):
        self.assertEqual(cli("run", project, "--screenshot", self.folder / "shot.png", *arguments).returncode, 0)
        return Image.open(self.folder / "shot.png").convert("RGB")

    def test_cannon_is_played_with_the_mouse_and_looks_as_on_the_desktop(self):
        cannon = ROOT / "projects/cannon"
        self.play(cannon, (960, 540))
        self.assertEqual(self.browser.driver.title, "Cannon")
        (self.folder / "shot.test.json").write_text(json.dumps({"steps": [
            {"frames": 200}, {"pointer": [560, 350]}, {"frames": 2}, {"press": "Mouse.Left"}, {"frames": 1},
            {"release": "Mouse.Left"}, {"frames": 400}]}), "utf-8")
        shot = ["--replay", self.folder / "shot.test.json"]
        expected = json.loads(cli("run", cannon, *shot, "--json").stdout)["variables"]
        self.assertGreater(expected["Score"], 0)

        self.browser.let_pass(200)
        before = self.browser.picture()
        self.browser.click(560, 350)
        self.browser.let_pass(400)
        variables = self.browser.report()["variables"]
        self.assertEqual([variables["State"], variables["Score"]], ["won", expected["Score"]])
        won = self.desktop_picture(cannon, *shot)
        self.assertLess(share_unlike(self.browser.picture(), won), 0.02)
        self.assertGreater(share_unlike(before, won), 0.04)
        self.assertEqual(self.browser.complaints(), [])
        self.assertEqual([each for each in self.host.requested if each[1] != 200 or "/host/of/games/" not in each[0]], [])
        fetched = self.browser.run("return performance.getEntriesByType('resource').map((each) => each.name)")
        self.assertEqual([name for name in fetched if not name.startswith(self.host.address + "host/of/games/")], [])

    def assert_same_hash(self, project, test):
        desktop = json.loads(cli("run", project, "--replay", test, "--json").stdout)
        web = self.browser.run("return topple.playReplay(arguments[0])", test.read_text("utf-8"))
        self.assertEqual((web["frames"], web["hash"]), (desktop["frames"], desktop["hash"]), test.name)

    def assert_passes(self, test):
        text = test.read_text("utf-8")
        steps = [step for step in json.loads(text)["steps"] if "expect" in step]
        for step, value in zip(steps, self.browser.run("return topple.playTest(arguments[0])", text), strict=True):
            if "equals" not in step:
                self.assertTrue(value, step)
            elif isinstance(step["equals"], str):
                self.assertEqual(value, step["equals"], step)
            else:
                self.assertAlmostEqual(value, step["equals"], msg=step, delta=step.get("within", 1e-9))

    def test_every_example_plays_to_the_same_state_as_on_the_desktop(self):
        examples = sorted([*ROOT.glob("projects/*"), *ROOT.glob("templates/*")])
        self.assertGreaterEqual(len(examples), 11)
        for example in examples:
            with self.subTest(example.name):
                self.play(example)
                tests = sorted(example.glob("tests/*.test.json"))
                self.assertTrue(tests)
                for test in tests:
                    self.assert_same_hash(example, test)
                self.assertEqual(self.browser.complaints(), [])

    def test_every_pinned_rule_plays_to_the_same_state_as_on_the_desktop(self):
        compared = 0
        for folder in sorted({test.parent for test in ROOT.glob("tests/cases/**/*.test.json")}):
            has_assets = (folder / "assets").exists()
            project = self.write_project()
            if has_assets:
                shutil.copytree(folder / "assets", project / "assets", dirs_exist_ok=True)
            self.play(project)
            for test in sorted(folder.glob("*.test.json")):
                case = json.loads(test.read_text("utf-8"))
                # A browser has no debugger to change values with. Its depth of calls has a test of its own.
                if (not isinstance(case.get("project"), dict) or any("change" in step for step in case["steps"])
                        or test.name == "a-recursion-may-go-two-thousand-deep.test.json"):
                    continue
                (project / "project.json").write_text(json.dumps(case["project"]), "utf-8")
                if has_assets:
                    del case["project"]
                    test = self.folder / test.name
                    test.write_text(json.dumps(case), "utf-8")
                    self.play(project)
                with self.subTest(test.name):
                    self.assert_same_hash(project, test)
                    self.assert_passes(test)
                compared += 1
        self.assertGreater(compared, 300)

    def test_calls_go_a_thousand_deep_and_endless_ones_stop_the_game_with_the_cause(self):
        self.play(self.write_project(
            [{"function": "Sum", "parameters": [{"name": "x", "value": 0}], "returns": "number",
              "then": [{"do": "System.return", "value": "x = 0 ? 0 : x + Functions.Sum(x - 1)"}]},
             when({"is": "System.on-start-of-layout"}, count_up("N", "Functions.Sum(1000)")),
             when({"is": "Keyboard.on-key-pressed", "key": "A"}, count_up("N", "Functions.Sum(-1)"))], variables={"N": 0}))
        self.assertEqual(self.browser.variable("N"), 500500)
        self.browser.tap_key("KeyA", "a")
        self.assertIn("one that calls itself without end", wait_until(self.browser.message, "the message"))

    def test_keys_fingers_and_pads_reach_the_game(self):
        self.play(self.write_project(
            [when({"is": "Keyboard.on-key-pressed", "key": "Left"}, count_up("Keys")),
             when({"is": "Touch.on-touch-start"}, count_up("Touched", "Touch.X")),
             when({"is": "Gamepad.on-button-pressed", "button": "B"}, count_up("Stick", "Gamepad.LeftX(0)"))],
            variables={"Keys": 0, "Touched": 0, "Stick": 0}), (400, 200))
        self.browser.tap_key("ArrowLeft", "ArrowLeft")
        self.browser.touch("Start", (300, 50))
        self.browser.touch("End")
        self.browser.run("pads.push({index: 2, connected: true, id: 'Pad', axes: [-1, 0], buttons: [{value: 0}, {value: 1}]})")
        self.browser.let_pass(5)
        self.assertEqual(self.browser.report()["variables"], {"Keys": 1, "Touched": 150, "Stick": -100})

    def test_a_sound_is_heard_until_it_is_stopped(self):
        project = self.write_project([
            when({"is": "Keyboard.on-key-pressed", "key": "A"}, {"do": "Audio.play", "sound": "tone", "loop": True}),
            when({"is": "Keyboard.on-key-pressed", "key": "B"}, {"do": "Audio.stop-all"})])
        shutil.copy(ROOT / "tests/host/sounds/tone.ogg", project / "assets")
        self.play(project)
        self.browser.click(5, 5)
        self.assertEqual(self.browser.run("return loudness()"), 0)
        self.browser.tap_key("KeyA", "a")
        wait_until(lambda: self.browser.run("return loudness()") > 0.05, "the sound")
        self.browser.tap_key("KeyB", "b")
        wait_until(lambda: self.browser.run("return loudness()") < 0.001, "silence")

    def test_a_saved_game_outlasts_the_page_and_quitting_offers_another_go(self):
        self.play(self.write_project(
            [when({"is": "Keyboard.on-key-pressed", "key": "S"}, count_up("N", "7"), {"do": "System.save"}),
             when({"is": "Keyboard.on-key-pressed", "key": "L"}, {"do": "System.load"}),
             when({"is": "Keyboard.on-key-pressed", "key": "Q"}, {"do": "System.quit"})], variables={"N": 0}))
        self.browser.tap_key("KeyS", "s")
        self.browser.let_pass(30)
        self.browser.open(self.browser.driver.current_url, (400, 400))
        self.assertEqual(self.browser.variable("N"), 0)
        self.browser.tap_key("KeyL", "l")
        wait_until(lambda: self.browser.variable("N") == 7, "the save to load")
        self.browser.tap_key("KeyQ", "q")
        self.assertEqual(wait_until(self.browser.message, "the end"), "The game has ended.")
        self.browser.driver.find_element("css selector", "button").click()
        self.browser.let_pass(2)
        self.assertEqual(self.browser.variable("N"), 0)

    def test_each_scaling_fits_the_page_in_its_own_way(self):
        for scaling, colors in {"letterbox": [BLACK, BLUE, BLUE], "whole-number": [BLACK, BLACK, BLUE],
                                "fill": [BLUE, BLUE, BLUE]}.items():
            self.play(self.write_project(scaling=scaling), (500, 400))
            picture = self.browser.picture()
            self.assertEqual([picture.getpixel(at) for at in [(250, 5), (5, 200), (250, 200)]], colors, scaling)

    def test_texts_and_snapshots_look_as_on_the_desktop(self):
        project = self.write_project(
            [when({"is": "System.on-start-of-layout"}, {"do": "System.take-snapshot"}),
             when({"is": "System.on-snapshot-taken"}, {"do": "Copy.load-image", "image": "Snapshot"})],
            [{"name": "Sign", "kind": "Text", "text": "Größe and a few words to wrap", "fontSize": 20, "color": "#fff",
              "size": [130, 90]}, {"name": "Copy", "size": [60, 30], "color": "#ff0000"}],
            [{"object": "Sign", "x": 70, "y": 50}, {"object": "Copy", "x": 165, "y": 50}])
        self.play(project)
        self.browser.let_pass(5)
        self.assertLess(share_unlike(self.browser.picture(), self.desktop_picture(project, "--frames", 5)), 0.03)
        self.assertNotEqual(self.browser.picture().getpixel((140, 62)), RED)

    def test_a_drawing_with_no_size_and_with_html_in_it_is_stretched_over_its_sprite(self):
        project = self.write_project([], [{"name": "A", "image": "assets/A.svg", "size": [180, 40]}],
                                     [{"object": "A", "x": 100, "y": 50}])
        (project / "assets/a.svg").write_text('<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8">'
                                              '<foreignObject width="1" height="1"/><path d="M0 0h8v8H0z" fill="red"/></svg>')
        self.play(project)
        self.assertEqual([self.browser.picture().getpixel((x, 50)) for x in [5, 15, 185]], [BLUE, RED, RED])

    def test_a_title_stays_text_and_a_missing_file_is_named(self):
        title = "</title><img src=x onerror=alert(1)> & \"{{icon}}\""
        self.play(self.write_project(name=title))
        self.assertEqual(self.browser.driver.title, title)
        self.assertEqual(self.browser.run("return document.querySelector('h1').textContent"), title)
        (self.folder / "game/game.data").unlink()
        self.browser.open(self.host.address + "game/index.html", (200, 100))
        self.assertIn("game.data: 404", self.browser.message())

    def test_the_loading_page_shows_the_icon_though_the_server_names_no_types(self):
        icon_width = "return document.querySelector('#cover img').naturalWidth"
        self.play(self.write_project())
        self.assertGreater(self.browser.run(icon_width), 0)
        project = self.write_project(icon="assets/mine.png")
        Image.new("RGB", (37, 37), RED).save(project / "assets/mine.png")
        self.play(project)
        self.assertEqual(self.browser.run(icon_width), 37)

    def test_the_runtime_is_under_a_megabyte_compressed(self):
        """Of all that a browser downloads, the fonts too."""
        files = [file for file in (PROGRAMS.parent / "web").iterdir() if file.suffix != ".txt"]
        self.assertIn("topple.wasm", [file.name for file in files])
        self.assertLess(sum(len(gzip.compress(file.read_bytes())) for file in files), 1_000_000)


if __name__ == "__main__":
    unittest.main()
