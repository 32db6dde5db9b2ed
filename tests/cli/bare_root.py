"""The bare Debian that packaging/test-in-root makes, and running things in it."""

import json
import os
import re
import signal
import subprocess
import time
from pathlib import Path

from served import PATIENCE_SECONDS, Seat, get

BARE_ROOT = Path(os.environ["BARE_ROOT"])


def outside(path):
    return BARE_ROOT / path.lstrip("/")


def inside(command, user, folder, **variables):
    """The command that runs another in there, with no variables but these and a PATH."""
    variables = {"PATH": "/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin", **variables}
    return ["chroot", f"--userspec={user}:{user}", BARE_ROOT, "env", "-i", "-C", folder,
            *(f"{name}={value}" for name, value in variables.items()), *map(str, command)]


def serve(test, command):
    """Gives the address that the command prints, and stops it after the test."""
    process = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE,
                               stderr=subprocess.PIPE, text=True)

    def stop():
        process.send_signal(signal.SIGINT)
        said = process.communicate(timeout=PATIENCE_SECONDS)[1]
        test.assertEqual(process.returncode, 0, said)
        # The mistake that `try_watch` saves may come just as the table loads the game.
        test.assertNotRegex(said, "WARNING|CRITICAL|Fontconfig|deckwright: cannot (?!put the game)",
                            said)
    test.addCleanup(stop)
    return re.search(r"http\S+", process.stdout.readline())[0]


def wait_for(condition):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never came"
        time.sleep(0.05)
    return result


def watched(site, condition=lambda state: True):
    """The state of `watch`, once it is at rest and meets the condition."""
    def look():
        state = json.loads(get(site + "state.json").body)
        return state["step"] is None and condition(state) and state
    return wait_for(look)


def try_watch(test, site, project):
    """The page of a new project shows its cards, follows a save and lets one play."""
    state = watched(site)
    test.assertEqual((state["findings"], state["cards"]["total"]), ([], 36))
    test.assertEqual(get(site + state["cards"]["fronts"][0]["picture"]).body[1:4], b"PNG")
    test.assertTrue(Seat(test, site + "play").finish()["scores"])
    table = project / "cards.csv"
    table.write_text(table.read_text().replace("Mandrake,herb", "Mandrake,hreb"))
    watched(site, lambda state: state["findings"])
