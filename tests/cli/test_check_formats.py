"""The formats of `check`, the GitHub action and the pre-commit hooks."""

import hashlib
import json
import os
import re
import shutil
import urllib.parse
import xml.etree.ElementTree as ElementTree

import jsonschema
import xmlschema
import yaml
from harness import PROGRAM, ROOT, CommandTest
from loopback import redirect, reply, serve_https
from test_check import DECK, GAME
from workflows import WorkflowTest

SCHEMAS = ROOT / "tests" / "schemas"
HOSTILE = "<b a=\"&\">]]>%0A,[x](y)\r\n::error ::forged\x1b[2J\x07\x9b\u202e\uffff"
HOSTILE_PATH = "a,b: <&%>\x1b\n.yaml"
CONTROLS = "[\x00-\x09\x0b-\x1f\x7f-\x9f\u202e]"

MIXED = GAME + """\
  nothing: len(pile) // 7
options: {idle: 1}
tests:
  passes: {players: 2, do: assert len(pile) == 6}
  fails: {players: 2, do: assert len(pile) == 7}
"""


class Formats(CommandTest):
    def setUp(self):
        super().setUp()
        self.write("deck.yaml", DECK)
        self.write("game.yaml", MIXED)
        self.write("sub dir/slips.yaml", "deck: Sl\u00efps\ncards: [{name: \u9f8d, name: b}]\n")
        self.write("sub dir/typo.yaml", DECK + "sise: poker\n")

    def output(self, form, *arguments, status=1):
        return self.deckwright("check", *arguments, "--format", form, status=status).stdout

    def sarif(self, *arguments, status=1):
        log = json.loads(self.output("sarif", *arguments, status=status))
        jsonschema.validate(log, json.loads((SCHEMAS / "sarif.json").read_text()))
        return log["runs"][0]

    def junit(self, *arguments, status=1):
        root = ElementTree.fromstring(self.output("junit", *arguments, status=status))
        xmlschema.XMLSchema(str(SCHEMAS / "junit.xsd")).validate(root)
        for group in [root, *root]:
            self.assertEqual(int(group.get("tests")), len(list(group.iter("testcase"))))
            self.assertEqual(int(group.get("failures")), len(list(group.iter("failure"))))
        return root

    def failed_cases(self, *arguments):
        return [case.get("name") for case in self.junit(*arguments).iter("testcase")
                if case.find("failure") is not None]

    def test_sarif_doubles_braces(self):
        self.write("deck.yaml", "cards: [{name: A}]\nfront: [{text: '{name}', color: white}]\n")
        result = self.sarif("deck.yaml", status=0)["results"][0]
        self.assertIn("text `{{name}}`", result["message"]["text"])

    def test_card_text_is_no_command_to_a_ci_runner(self):
        self.write("deck.yaml", """
            fields: {name: text, cost: number}
            cards:
              - {name: "##[error]forged ##vso[task.complete]", cost: "x\\n::error ::forged"}
            """)
        self.write("good.yaml", 'cards: [{name: "##[error]forged", rule: "::error ::forged"}]')
        outputs = [self.output(form, "deck.yaml") for form in ("text", "github")]
        for output in outputs + [self.deckwright("cards", "good.yaml").stdout]:
            self.assertIn("forged", output)
            self.assertNotRegex(output, r"##\w*\[|(?m:^\s*::error ::)")
        self.assertEqual(self.json("cards", "good.yaml")[0]["name"], "##[error]forged")

    def test_github_says_what_json_says(self):
        findings = self.json("check", ".", status=1)["diagnostics"]
        self.assertEqual({found["severity"] for found in findings}, {"error", "warning", "note"})
        lines = self.output("github", self.folder).splitlines()
        self.assertEqual(len(lines), len(findings))
        for line, found in zip(lines, findings):
            start = "::{severity} file={file},line={line},col={column},title={code}::{message}"
            self.assertTrue(line.startswith(start.format(**found).replace("::note", "::notice")))

    def test_sarif_says_what_json_says(self):
        findings = self.json("check", ".", status=1)["diagnostics"]
        run = self.sarif(".")
        self.assertEqual(len(run["results"]), len(findings))
        for result, found in zip(run["results"], findings):
            rule = run["tool"]["driver"]["rules"][result["ruleIndex"]]
            self.assertEqual((result["ruleId"], rule["id"], result["level"]),
                             (found["code"], found["code"], found["severity"]))
            place = result["locations"][0]["physicalLocation"]
            self.assertEqual(place["artifactLocation"]["uri"], urllib.parse.quote(found["file"]))
            self.assertEqual(list(place["region"].values()),
                             [found[key] for key in ("line", "column", "end_line", "end_column")])

    def test_sarif_regions_count_characters_and_end_past_the_last(self):
        twice, typo = self.sarif("sub dir")["results"]
        self.assertEqual(twice["locations"][0]["physicalLocation"]["region"],
                         {"startLine": 2, "startColumn": 19, "endLine": 2, "endColumn": 23})
        first, = twice["relatedLocations"]
        self.assertEqual(first["physicalLocation"]["region"]["startColumn"], 10)
        self.assertEqual(typo["fixes"][0]["artifactChanges"][0]["replacements"], [{
            "deletedRegion": {"startLine": 3, "startColumn": 1, "endLine": 3, "endColumn": 5},
            "insertedContent": {"text": "size"}}])

    def test_junit_has_a_case_for_each_test(self):
        self.assertIn("test: passes", [case.get("name") for case in self.junit(".").iter()])
        self.assertEqual(self.failed_cases("game.yaml"), ["test: fails"])
        self.assertEqual(self.failed_cases("game.yaml", "--strict"), ["is valid", "test: fails"])

    def test_a_clean_run_and_a_missing_file_are_valid_too(self):
        self.assertEqual(self.sarif("deck.yaml", status=0)["results"], [])
        self.assertEqual(self.junit("deck.yaml", status=0).get("failures"), "0")
        self.assertEqual(self.output("github", "deck.yaml", status=0), "")
        self.assertEqual(len(self.sarif("absent.yaml")["results"]), 1)
        self.assertEqual(self.failed_cases("absent.yaml"), ["is valid"])

    def test_written_files_equal_the_formats(self):
        forms = ["json", "github", "sarif", "junit"]
        self.deckwright("check", "sub dir", *[f"--write={form}=out/{form}" for form in forms],
                        status=1)
        for form in forms:
            self.assertEqual((self.folder / "out" / form).read_text(), self.output(form, "sub dir"))

    def test_hostile_names_stay_text(self):
        name = json.dumps(HOSTILE)
        path = self.write(HOSTILE_PATH, GAME + (
            f"cards: {{add: [{{id: {name}, value: 0}}]}}\n"
            f"tests:\n  {name}: {{players: 2, do: assert false}}\n"))
        found = self.json("check", path.name, status=1)["diagnostics"]
        self.assertIn(HOSTILE, found[-1]["message"])
        self.assertEqual(found[0]["file"], HOSTILE_PATH)
        for form in ["text", "json", "github", "sarif", "junit"]:
            with self.subTest(form):
                output = self.output(form, path.name)
                self.assertNotRegex(output, CONTROLS)
                self.assertNotRegex(output, r"(?m)^\s*::error ::forged")
        lines = self.output("github", path.name).splitlines()
        self.assertEqual(len(lines), len(found))
        self.assertIn("file=a%2Cb%3A <&%25>\\x1b%0A.yaml,line=", lines[0])
        self.assertIn("%250A,[x](y)%0D%0A::error", lines[-1])
        self.assertIn("\\[x\\](y)", self.sarif(path.name)["results"][-1]["message"]["text"])
        self.assertTrue(self.failed_cases(path.name)[0].startswith('test: <b a="&">]]>'))

    def test_a_file_name_that_is_no_utf_8(self):
        self.write(os.fsdecode(b"latin/caf\xe9.yaml"), DECK + "sise: poker\n")
        self.assertEqual(self.json("check", "latin", status=1)["diagnostics"][0]["file"],
                         "latin/caf\ufffd.yaml")
        self.assertEqual(len(self.sarif("latin")["results"]), 1)
        self.assertEqual(self.failed_cases("latin"), ["is valid"])


class Recipes(WorkflowTest):
    def test_the_action_follows_its_inputs(self):
        self.assertEqual(self.action(0, {}), "")
        self.write("my game/game.yaml",
                   GAME + "options: {idle: 1}\nexpect: {long: {games: 100, moves: 5..9}}\n")
        self.assertIn("::error file=my game/game.yaml", self.action(1, {"strict": "false"}))
        self.assertIn("::warning", self.action(1, {"expect": "false"}))
        self.action(0, {"paths": "my game/deck.yaml\nmy game/game.yaml\n", "strict": "false",
                        "expect": "false", "sarif-file": "a.sarif", "junit-file": "a.xml"})
        self.assertEqual(sorted(os.listdir(self.folder)), ["a.sarif", "a.xml", "my game"])

    def test_the_action_reads_nothing_outside_its_root(self):
        self.write("deck.yaml", DECK)
        self.write("my game/game.yaml", GAME.replace("deck.yaml", "../deck.yaml"))
        self.action(0, {"paths": "my game"})
        self.assertIn("outside-root", self.action(1, {"paths": "my game", "root": "my game"}))

    def bundle(self):
        """Small, where packaging/test-in-root tries a real one. It leaves a mark when it checks."""
        self.write("packed/deckwright/bin/deckwright", f"""
            #!/bin/sh
            touch "{self.cache}/$1"; exec "{PROGRAM}" "$@"
            """).chmod(0o755)
        self.shell("tar -czf 'my bundle.tar.gz' -C packed deckwright", 0)
        return (self.folder / "my bundle.tar.gz").read_bytes()

    def test_the_action_uses_a_bundle_that_it_is_given(self):
        checksum = hashlib.sha256(self.bundle()).hexdigest()
        self.assertIn(checksum, self.install(1, {"bundle": "my bundle.tar.gz",
                                                 "bundle-sha256": "0" * 64}))
        self.assertFalse((self.cache / "--version").exists())
        self.action(0, {"bundle": "my bundle.tar.gz", "bundle-sha256": checksum.upper()})
        self.assertTrue((self.cache / "check").exists())

    def test_the_action_downloads_a_bundle(self):
        server, authority = serve_https(self)
        server.replies.update({"/latest": redirect("/bundle"), "/bundle": reply(self.bundle())})
        self.variables = {"CURL_CA_BUNDLE": authority, "NO_PROXY": "*"}
        site = f"https://127.0.0.1:{server.server_port}"
        self.assertIn("cannot be downloaded", self.install(1, {"bundle": f"{site}/none"}))
        self.action(0, {"bundle": f"{site}/latest"})
        self.assertTrue((self.cache / "check").exists())

    def test_the_action_refuses_what_is_no_bundle(self):
        self.assertIn("neither a file", self.install(1, {"bundle": "none.tar.gz"}))
        self.assertIn("no bundle", self.install(1, {"bundle": "my game/deck.yaml"}))

    def test_recipes_pass_the_root_and_use_actions_that_github_still_runs(self):
        self.deckwright("new", "fresh")
        pages = (ROOT / "docs/ci.md").read_text() + (ROOT / "docs/clusters.md").read_text()
        recipes = "".join(re.findall(r"```yaml\n(.*?)```", pages, re.S) +
                          [(self.folder / "fresh/.github/workflows/check.yml").read_text(),
                           (ROOT / ".pre-commit-hooks.yaml").read_text()])
        calls = re.findall(r"(?<!`)deckwright (?:check|render|sim|merge) .*", recipes)
        self.assertGreater(len(calls), 6)
        self.assertEqual([call for call in calls if "--root ." not in call], [])
        least = {"checkout": 5, "upload-artifact": 6, "download-artifact": 7, "upload-sarif": 4}
        for action, version in re.findall(r"uses: (?:actions|github/\S+)/(\S+)@v(\d+)", recipes):
            self.assertGreaterEqual(int(version), least[action])
        self.assertIn("actions: read", recipes)
        self.assertNotIn("rev: main", recipes)

    def test_the_gitlab_job_keeps_its_report(self):
        recipes = re.findall(r"```yaml\n(.*?)```", (ROOT / "docs/ci.md").read_text(), re.S)
        job, = [recipe["check"] for recipe in map(yaml.safe_load, recipes) if "check" in recipe]
        self.shell("\n".join(job["script"]), 0)
        report = ElementTree.parse(self.folder / job["artifacts"]["reports"]["junit"])
        self.assertEqual(report.getroot().get("failures"), "0")

    def test_pre_commit_runs_the_hooks(self):
        if not shutil.which("pre-commit"):
            self.skipTest("pre-commit is not installed")
        self.write(".hooks/.pre-commit-hooks.yaml", (ROOT / ".pre-commit-hooks.yaml").read_bytes())
        self.write("my game/game.yaml", GAME + "expect: {long: {games: 100, moves: 5..9}}\n")
        self.shell("git init -q; git add 'my game'; cd .hooks; git init -q; git add .; "
                   "git -c user.name=test -c user.email=test@example.invalid commit -qm hooks", 0)
        run = "pre-commit try-repo --all-files .hooks "
        self.assertIn("Passed", self.shell(run + "deckwright-check", 0))
        self.assertIn("expect-failed", self.shell(run + "deckwright-expect", 1))
        self.shell("git rm -qf 'my game/deck.yaml'", 0)
        self.assertIn("Failed", self.shell(
            "pre-commit try-repo .hooks deckwright-check --files absent.png", 1))
