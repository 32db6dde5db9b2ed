"""The two promises: released calls give their results, and stored files open whole.

See tests/released/README.md.
"""

import json
import math
import re
import shutil
import subprocess
import sys
import tempfile
import unittest
from collections import Counter
from pathlib import Path

from harness import PROGRAM, ROOT
from printed import pdf_text, tool

RELEASES = sorted(path.parent for path in (ROOT / "tests" / "released").glob("*/calls.txt"))
# Sentences, which may be reworded, and a count that depends on how check shares out its work.
FREE_TO_CHANGE = {"findings", "trial_games"}


def pages_of(path):
    return re.findall(r"^Page(?:s| size): +(.*)$", tool("pdfinfo", path), re.M)


def words_of(path):
    return dict(Counter(pdf_text(path).split()))


KEPT = {
    "json": lambda output, folder: json.loads(output),
    "text": lambda output, folder: output.splitlines(),
    "ending": lambda output, folder: output[output.index("The game is over"):].split(),
    "pages": lambda output, folder: pages_of(folder / "out.pdf"),
    "words": lambda output, folder: [pages_of(folder / "out.pdf"), words_of(folder / "out.pdf")],
    "flags": lambda output, folder: dict.fromkeys(
        " ".join(re.findall(r"^ +((?:-\w, )?--[a-z-]+)", output, re.M)).replace(",", "").split(),
        True),
    "status": lambda output, folder: None,
}


def make_calls(release):
    """For each call: its name, what is kept of it, and its messages."""
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(shutil.copytree(release, Path(scratch) / "release"))
        for line in (release / "calls.txt").read_text().splitlines():
            if line.startswith("#"):
                continue
            name, kind, *arguments = line.split()
            result = subprocess.run([PROGRAM, *arguments], cwd=folder, input="1\n" * 100,
                                    capture_output=True, encoding="utf-8", timeout=900, check=False)
            kept = KEPT[kind](result.stdout, folder) if result.returncode == 0 else None
            yield name, {"status": result.returncode, "output": kept}, result.stderr


def breaks(then, now, place=""):
    """Each place at which `now` has lost or changed what `then` had."""
    if isinstance(then, dict) and isinstance(now, dict):
        for key, value in then.items():
            if key not in now:
                yield f"{place}.{key} is gone"
            elif key not in FREE_TO_CHANGE:
                yield from breaks(value, now[key], f"{place}.{key}")
    elif isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        for index, (old, new) in enumerate(zip(then, now)):
            yield from breaks(old, new, f"{place}[{index}]")
    elif isinstance(then, float) and isinstance(now, float) and math.isclose(then, now):
        return  # intervals come from libm, whose last digit may differ between machines
    elif then != now or type(then) is not type(now):
        yield f"{place} was {then!r:.80}, and is {now!r:.80}"


class Promises(unittest.TestCase):
    def test_what_was_released_still_holds(self):
        self.assertTrue(RELEASES)
        for release in RELEASES:
            for name, now, messages in make_calls(release):
                with self.subTest(release=release.name, call=name):
                    then = json.loads((release / "kept" / f"{name}.json").read_text())
                    self.assertNotIn("Sanitizer", messages)
                    self.assertEqual(list(breaks(then, now)), [], messages)

    def test_a_new_field_is_no_break_and_a_lost_or_changed_one_is(self):
        then = {"seats": [{"wins": 1, "bot": "random"}], "findings": ["a"]}
        grown = {"seats": [{"wins": 1, "bot": "random", "faction": "x"}], "findings": []}
        self.assertEqual(list(breaks(then, grown)), [])
        self.assertEqual(list(breaks(then, {"seats": [{"wins": True}]})),
                         [".seats[0].wins was 1, and is True", ".seats[0].bot is gone",
                          ".findings is gone"])


def record(release):
    (release / "kept").mkdir()
    for name, kept, _ in make_calls(release):
        (release / "kept" / f"{name}.json").write_text(json.dumps(kept, ensure_ascii=False) + "\n")


if __name__ == "__main__" and sys.argv[1:2] == ["--record"]:
    record(Path(sys.argv[2]))
