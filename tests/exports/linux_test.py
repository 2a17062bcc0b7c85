"""Plays games in topple-player, by itself and from an export. It needs an X display."""

import os
import re
import subprocess
import tarfile
import unittest

from PIL import ImageGrab
from programs import PROGRAMS, ProgramTest, cli, wait_until, when

TITLE = "Größe <b> [*]"


def xdotool(*arguments):
    return subprocess.run(["xdotool", *map(str, arguments)], capture_output=True, text=True, check=False).stdout.strip()


class LinuxGames(ProgramTest):
    def setUp(self):
        super().setUp()
        self.environment = {**os.environ, "XDG_DATA_HOME": str(self.folder / "data"), "SDL_AUDIODRIVER": "dummy",
                            "QT_QPA_PLATFORM": "xcb", "QT_SCALE_FACTOR": "1"}

    def counting_game(self, **settings):
        """A click counts the runs in its storage, logs the count and where the click was, and quits."""
        return self.write_project([when(
            {"is": "Mouse.on-button-pressed"},
            {"do": "Storage.set-value", "key": '"runs"', "value": 'Storage.Get("runs") + 1'},
            {"do": "System.log", "text": '"Run " & Storage.Get("runs") & " at " & round(Mouse.X)'},
            {"do": "System.quit"})], [{"name": "Storage", "kind": "Storage"}], name=TITLE, **settings)

    def start(self, *command):
        """Gives the process, and its window once that is 500 by 400 and shows the game."""
        game = subprocess.Popen(command, env=self.environment, stderr=subprocess.PIPE, text=True)
        self.addCleanup(game.communicate)
        self.addCleanup(game.kill)
        window = wait_until(lambda: xdotool("search", "--onlyvisible", "--pid", game.pid), "the window").split()[0]
        xdotool("windowsize", "--sync", window, 500, 400, "windowmove", window, 0, 0)
        wait_until(lambda: self.color_at(window, 250, 200) == (0, 0, 255), "the picture")
        return game, window

    @staticmethod
    def color_at(window, x, y):
        place = dict(line.split("=") for line in xdotool("getwindowgeometry", "--shell", window).split())
        return ImageGrab.grab(xdisplay=os.environ["DISPLAY"]).getpixel((int(place["X"]) + x, int(place["Y"]) + y))

    def log_after_click(self, game, window, x):
        xdotool("mousemove", "--window", window, x, 200, "click", 1)
        log = game.communicate(timeout=60)[1]
        self.assertEqual(game.returncode, 0, log)
        return re.findall(r"Run .*", log)

    def test_the_player_has_the_games_title_scaling_and_storage(self):
        project = self.counting_game(scaling="whole-number")
        game, window = self.start(PROGRAMS / "topple-player", project)
        self.assertEqual(xdotool("getwindowname", window), TITLE)
        wait_until(lambda: self.color_at(window, 25, 200) == (0, 0, 0) != self.color_at(window, 55, 200), "the bars")
        self.assertEqual(self.log_after_click(game, window, 150), ["Run 1 at 50"])
        game, window = self.start(PROGRAMS / "topple-player", project, "--scaling", "fill")
        wait_until(lambda: self.color_at(window, 250, 3) == (0, 0, 255), "no bars")
        self.assertEqual(self.log_after_click(game, window, 150), ["Run 2 at 75"])

    def test_the_player_draws_where_x11_has_no_opengl_driver(self):
        self.environment.update(LIBGL_DRIVERS_PATH=str(self.folder), __GLX_VENDOR_LIBRARY_NAME="none")
        self.assertEqual(self.log_after_click(*self.start(PROGRAMS / "topple-player", self.counting_game()), 250),
                         ["Run 1 at 100"])

    def test_an_export_plays_from_its_archive_with_its_own_qt_and_has_its_licenses(self):
        self.export(self.counting_game(), "linux", "Mön jeu")
        with tarfile.open(self.folder / "Mön jeu.tar.gz") as archive:
            archive.extractall(self.folder / "a friend's: games")
        unpacked = self.folder / "a friend's: games/Mön jeu"
        game, window = self.start(unpacked / "play.sh")
        with open(f"/proc/{game.pid}/maps", encoding="utf-8") as maps:
            of_qt = {line.split(maxsplit=5)[5] for line in maps if "libQt6" in line or "libq" in line}
        self.assertGreater(len(of_qt), 4)
        self.assertEqual([path for path in of_qt if not path.startswith(str(unpacked))], [])
        self.assertEqual(self.log_after_click(game, window, 250), ["Run 1 at 100"])
        for program in [unpacked / "bin/topple-player", *unpacked.glob("plugins/*/*.so")]:
            found = subprocess.run(["ldd", program], cwd=unpacked, env={"LD_LIBRARY_PATH": "lib:lib/spare"},
                                   capture_output=True, text=True, check=True).stdout
            from_system = set(re.findall(r"(\S+)\.so\S* => (?!lib/)", found))
            self.assertLessEqual(from_system, {"libc", "libm", "libdl", "libpthread", "libresolv", "librt"}, program)
        self.assertIn("LGPL", (unpacked / "licenses/libqt6core6.txt").read_text("utf-8"))
        self.assertIn("libbox2d2: box2d 2.4", (unpacked / "licenses/SOURCES.txt").read_text("utf-8"))

    def test_a_project_with_errors_is_neither_exported_nor_played(self):
        project = self.write_project([{"then": [{"do": "Gone.destroy"}, {"do": "System.log", "text": "Nope"}]}])
        outcome = cli("export", project, self.folder / "new/game", "--target", "linux")
        self.assertEqual(outcome.returncode, 1)
        self.assertRegex(outcome.stderr, "Gone.*\n.*Nope")
        self.assertFalse((self.folder / "new").exists())
        for path, cause in [(project, "Gone"), (self.folder / "nothing", "no such file")]:
            outcome = subprocess.run([PROGRAMS / "topple-player", path], capture_output=True, text=True, check=False)
            self.assertEqual(outcome.returncode, 2)
            self.assertIn(cause, outcome.stderr)


if __name__ == "__main__":
    unittest.main()
