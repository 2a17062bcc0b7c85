"""What the tests of whole programs share. CTest sets TOPPLE_PROGRAMS to the folder that they were built into."""

import json
import os
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PROGRAMS = Path(os.environ["TOPPLE_PROGRAMS"])


def cli(*arguments):
    return subprocess.run([PROGRAMS / "topple-cli", *map(str, arguments)], capture_output=True, text=True, check=False)


def wait_until(condition, what, seconds=60):
    """Gives the condition's first true value. The time suits a loaded machine."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise AssertionError(f"Waited in vain for {what}")
        time.sleep(0.05)
    return value


def when(condition, *actions):
    return {"when": [condition], "then": list(actions)}


class ProgramTest(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)

    def write_project(self, events=(), objects=(), instances=(), **settings):
        """Of 200 by 100 pixels, on blue."""
        layout = {"name": "Level", "size": [200, 100], "background": "#0000ff", "eventSheet": "Main",
                  "layers": [{"instances": list(instances)}]}
        project = {"topple": 1, "viewport": [200, 100], "objects": list(objects), "layouts": [layout],
                   "eventSheets": [{"name": "Main", "events": list(events)}], **settings}
        (self.folder / "project/assets").mkdir(parents=True, exist_ok=True)
        (self.folder / "project/project.json").write_text(json.dumps(project), "utf-8")
        return self.folder / "project"

    def export(self, project, target, name="game"):
        outcome = cli("export", project, self.folder / name, "--target", target)
        self.assertEqual((outcome.returncode, outcome.stderr), (0, ""))
        return self.folder / name
