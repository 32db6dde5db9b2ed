"""What the command-line tests share: the built program, and a fresh folder for each test."""

import json
import os
import signal
import subprocess
import tempfile
import textwrap
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = Path(os.environ.get("DECKWRIGHT", ROOT / "build" / "deckwright")).resolve()
SANITIZED = os.environ.get("DECKWRIGHT_SANITIZED") == "1"

# A shell's `&` switches Ctrl-C off, and the programs that the tests interrupt would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)


class CommandTest(unittest.TestCase):
    """Runs `deckwright` in `self.folder`, which is removed afterwards."""

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        cache = tempfile.TemporaryDirectory()
        self.addCleanup(cache.cleanup)
        self.cache = Path(cache.name)

    def write(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        if isinstance(content, str):
            content = textwrap.dedent(content).lstrip("\n").encode()
        path.write_bytes(content)
        return path

    def deckwright(self, *arguments, status=0, stdin="", env=None):
        result = subprocess.run(
            [PROGRAM, *map(str, arguments)], cwd=self.folder, input=stdin, capture_output=True,
            encoding="utf-8", timeout=900, check=False,
            env={**os.environ, "XDG_CACHE_HOME": str(self.cache), **(env or {})})
        self.assertNotIn("Sanitizer", result.stderr)
        self.assertEqual(result.returncode, status, result.stdout[-4000:] + result.stderr[-4000:])
        return result

    def json(self, *arguments, status=0):
        return json.loads(self.deckwright(*arguments, "--format", "json", status=status).stdout)
