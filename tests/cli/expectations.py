"""Reads what a case file expects of `check`, and compares. See tests/cases/README.md."""

import os
import re
import shlex
from dataclasses import dataclass, field
from pathlib import Path

FINDING = re.compile(
    r"\s*#\s*(?P<place>\^|<|-|(?:\S+:)?\d+:\d+)\^* (?P<severity>error|warning|note) "
    r"(?P<code>[a-z0-9-]+)(?:: (?P<words>.*))?$")
DETAIL = re.compile(r"\s*#\s*(?P<kind>help|fix|note|flags): (?P<words>.*)$")
PLACE = re.compile(r"(?:(?P<file>\S+):)?(?P<line>\d+):(?P<column>\d+)(?: |$)")


def place_of(finding):
    return Path(os.path.abspath(finding["file"])), finding["line"], finding["column"]


def written_place(match, path):
    file = Path(os.path.abspath(path.parent / match["file"])) if match["file"] else path
    return file, int(match["line"]), int(match["column"])


def corrected_line(fix):
    """The first line of a fix's region, once the fix is made."""
    lines = Path(fix["file"]).read_text(encoding="utf-8-sig", errors="replace").split("\n")
    before = lines[fix["line"] - 1][:fix["column"] - 1]
    after = lines[fix["end_line"] - 1][fix["end_column"] - 1:]
    return (before + fix["text"] + after).split("\n")[0].strip()


@dataclass
class Expectation:
    stated_in: Path
    place: tuple
    severity: str
    code: str
    words: str
    details: list = field(default_factory=list)

    def __str__(self):
        file, line, column = self.place
        details = "".join(f"\n    {kind}: {words}" for kind, words in self.details)
        return f"{file.name}:{line}:{column} {self.severity} {self.code}: {self.words}{details}"

    def met_by(self, finding):
        return (place_of(finding) == self.place and finding["severity"] == self.severity
                and finding["code"] == self.code and self.words in finding["message"]
                and all(self.has_detail(finding, *detail) for detail in self.details))

    def has_detail(self, finding, kind, words):
        if kind == "help":
            return words in finding["help"]
        if kind == "fix":
            return bool(finding["fix"]) and corrected_line(finding["fix"]) == words
        notes = finding["notes"]
        place = PLACE.match(words)
        if place:
            wanted = written_place(place, self.stated_in)
            notes = [note for note in notes if "file" in note and place_of(note) == wanted]
            words = words[place.end():]
        return any(words in note["message"] for note in notes)


class Case:
    """A file or a folder under tests/cases, with its expectations and flags."""

    def __init__(self, path):
        main = path / "main.yaml"
        self.target = main if main.is_file() else path
        self.expectations, self.flags = [], []
        files = sorted(path.rglob("*")) if path.is_dir() else [path, Path(f"{path}.expect")]
        for file in files:
            if file.is_file() and file.suffix in (".yaml", ".yml", ".expect"):
                self.read(file)

    def read(self, file):
        subject = file.with_suffix("") if file.suffix == ".expect" else file
        above = 0
        text = file.read_text(encoding="utf-8-sig", errors="replace")
        for number, line in enumerate(text.split("\n"), 1):
            finding, detail = FINDING.match(line), DETAIL.match(line)
            if finding:
                place = self.place(finding["place"], subject, above, line)
                self.expectations.append(Expectation(
                    subject, place, finding["severity"], finding["code"], finding["words"] or ""))
            elif detail and detail["kind"] == "flags":
                self.flags += shlex.split(detail["words"])
            elif detail:
                self.expectations[-1].details.append((detail["kind"], detail["words"].strip()))
            else:
                above = number

    def place(self, written, subject, above, line):
        if written == "-":
            return self.target, 1, 1
        if written in "^<":
            return subject, above, line.index("^") + 1 if written == "^" else 1
        return written_place(PLACE.match(written), subject)

    def exit_status(self):
        failing = ("error", "warning") if "--strict" in self.flags else ("error",)
        return int(any(expected.severity in failing for expected in self.expectations))

    def differences(self, findings):
        """What was expected and not found, and the other way round, a paragraph each."""
        codes = {expected.code for expected in self.expectations}
        if "--strict" not in self.flags:
            findings = [finding for finding in findings
                        if finding["severity"] != "note" or finding["code"] in codes]
        left, problems = list(findings), []
        for expected in self.expectations:
            match = next((finding for finding in left if expected.met_by(finding)), None)
            if match:
                left.remove(match)
            else:
                problems.append(f"missing: {expected}")
        return problems + [f"unexpected: {describe(finding)}" for finding in left]


def describe(finding):
    text = "{}:{line}:{column} {severity} {code}: {message}".format(
        Path(finding["file"]).name, **finding)
    if finding["help"]:
        text += f"\n    help: {finding['help']}"
    if finding["fix"]:
        text += f"\n    fix: {corrected_line(finding['fix'])}"
    for note in finding["notes"]:
        place = f"{note['line']}:{note['column']} " if "file" in note else ""
        text += f"\n    note: {place}{note['message']}"
    return text


def case_paths(root):
    """Every case: the files and folders directly inside each topic."""
    return [path for path in sorted(root.glob("*/*"))
            if path.suffix != ".expect" and not path.name.startswith(("_", "."))
            and not path.parent.name.startswith("_")]
