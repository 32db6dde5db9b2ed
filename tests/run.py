"""Runs the cmocka programs and the tests in tests/cli on every core, and counts their cases.

usage: run.py BUILD_FOLDER [WORD]...
"""

import json
import os
import re
import subprocess
import sys
import time
import unittest
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor, as_completed
from dataclasses import dataclass, field
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
CLI = ROOT / "tests" / "cli"


@dataclass
class Counts:
    passed: int = 0
    failures: list[str] = field(default_factory=list)
    skips: list[str] = field(default_factory=list)


def run_unit(program: str) -> Counts:
    result = subprocess.run([program], cwd=ROOT, stdin=subprocess.DEVNULL, text=True,
                            errors="replace", stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
                            timeout=1800, check=False)
    counts = Counts(passed=len(re.findall(r"^\[ +OK \]", result.stdout, re.M)),
                    skips=sorted(set(re.findall(r"^\[ +SKIPPED \] (\w+)$", result.stdout, re.M))))
    # A crash or a sanitizer's report fails the program though none of its cases says so.
    if result.returncode != 0 or not (counts.passed or counts.skips):
        failed = sorted(set(re.findall(r"^\[ +FAILED +\] (\w+)$", result.stdout, re.M)))
        counts.failures = [f"{program} (exit {result.returncode})\n{result.stdout}", *failed[1:]]
    return counts


def run_class(name: str) -> Counts:
    result = unittest.TestResult()
    unittest.defaultTestLoader.loadTestsFromName(name).run(result)
    failures: dict[str, str] = {}
    for test, trace in result.failures + result.errors:
        whole = getattr(test, "test_case", test).id()  # a test's subtests count as one
        failures[whole] = failures.get(whole, "") + f"{test}\n{trace}"
    skips = {getattr(test, "test_case", test).id(): why for test, why in result.skipped}
    return Counts(max(0, result.testsRun - len(failures.keys() | skips.keys())),
                  list(failures.values()), [f"{test}: {why}" for test, why in skips.items()])


def run(job: str) -> tuple[Counts, float]:
    start = time.monotonic()
    counts = run_unit(job) if os.path.isabs(job) else run_class(job)
    return counts, time.monotonic() - start


def wanted(name: str, words: list[str]) -> bool:
    return not words or any(word in name for word in words)


def build_units(build: Path, words: list[str]) -> list[str]:
    tests = json.loads(subprocess.check_output(["meson", "introspect", "--tests", build]))
    if not tests:
        sys.exit("The unit tests need cmocka, which was not found.")
    paths = [Path(test["cmd"][0]).resolve() for test in tests if wanted(test["name"], words)]
    programs = [path for path in paths if path.is_relative_to(build)]
    if programs:
        targets = [str(path.relative_to(build)) for path in programs]
        if subprocess.run(["ninja", "-C", str(build), *targets], check=False).returncode != 0:
            sys.exit("The unit tests do not build.")
    return [str(path) for path in programs]


def cases(suite: unittest.TestSuite) -> Iterator[unittest.TestCase]:
    for test in suite:
        if isinstance(test, unittest.TestSuite):
            yield from cases(test)
        else:
            yield test


def find_classes(words: list[str]) -> list[str]:
    loader = unittest.TestLoader()
    found = {test.id().rpartition(".")[0] for test in cases(loader.discover(str(CLI)))}
    if loader.errors:
        sys.exit("\n".join(map(str, loader.errors)))
    return sorted(name for name in found if wanted(name.partition(".")[0], words))


def main(build: Path, words: list[str]) -> int:
    os.environ["DECKWRIGHT"] = str(build / "deckwright")
    sys.path.insert(0, str(CLI))
    jobs = build_units(build, words) + find_classes(words)
    total = Counts()
    # One more than there are cores, as tests of servers and browsers spend much time waiting.
    with ProcessPoolExecutor((os.cpu_count() or 1) + 1) as pool:
        running = {pool.submit(run, job): job for job in jobs}
        for future in as_completed(running):
            counts, seconds = future.result()
            print(f"{'FAIL' if counts.failures else 'ok':4} {Path(running[future]).name:60}"
                  f"{counts.passed:4} {seconds:6.1f} s", flush=True)
            total.passed += counts.passed
            total.failures += counts.failures
            total.skips += counts.skips
    for failure in total.failures:
        print(f"\nFAILED {failure}")
    for skip in total.skips:
        print(f"skipped {skip}")
    print(f"\n{total.passed} passed, {len(total.failures)} failed, {len(total.skips)} skipped")
    return 0 if total.passed and not total.failures else 1


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]).resolve(), sys.argv[2:]))
