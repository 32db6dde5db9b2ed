"""`playtests`: the report on people's games."""

import csv
import json
import shlex

import test_manual
from faction_toys import DRAW, NUMBERS, factions_key
from record_toys import NOON, RecordTest, bot, end, note, orchard, person, won
from served import Seat, Server


def kinds(findings):
    return [finding["kind"] for finding in findings]


def counts(offers):
    return {offer["name"]: [(offer[by]["taken"], offer[by]["offered"]) for by in ("people", "bots")]
            for offer in offers}


class FourGames(RecordTest):
    def setUp(self):
        super().setUp()
        self.write_four_games("games")

    def group(self):
        (group,) = self.json("playtests", "games")["groups"]
        return group

    def test_finished_games_are_told_from_those_that_were_left(self):
        group = self.group()
        self.assertEqual([group[key] for key in ("games", "finished", "left", "stopped", "tied")],
                         [4, 3, 1, 0, 1])
        self.assertEqual([(game["file"], game["status"], game["left_at"])
                          for game in group["records"]],
                         [("games/won.jsonl", "finished", None),
                          ("games/lost.jsonl", "finished", None),
                          ("games/tied.jsonl", "finished", None),
                          ("games/left.jsonl", "left", {"seat": 1, "question": "turn"})])

    def test_wins_and_scores_go_by_seat_and_by_who_played(self):
        group = self.group()
        for key, expected in (("seats", [("Seat 1", 0.5, 5, 2), ("Seat 2", 0.5, 5, 1)]),
                              ("played_by", [("people", 0.5, 5, 3), ("greedy", 0.5, 5, 0)])):
            self.assertEqual([(side["name"], side["win_rate"], side["score"]["mean"],
                               side["people"]) for side in group[key]], expected)

    def test_intervals_allow_for_how_few_the_games_are(self):
        seat = self.group()["seats"][0]
        # Scores of 6, 4 and 5: Student's t for two degrees of freedom, times 1 over root 3.
        self.assertAlmostEqual(seat["score"]["ci"][1], 5 + 4.303 / 3 ** 0.5)
        # Wilson's interval for 1 of 3 begins here.
        self.assertAlmostEqual(seat["win_rate_ci"][0], 0.0615, 4)
        self.assertEqual(kinds(self.group()["findings"]), ["left", "minutes", "few-games"])

    def test_parts_and_measures_come_from_the_rules(self):
        group = self.group()
        self.assertAlmostEqual(group["parts"]["fruit"]["mean"], 28 / 6)
        self.assertEqual(group["parts"]["calm"]["winners"], 1 / 4)
        left = group["measures"]["fruit_left"]
        self.assertEqual((left["min"], left["max"], left["games"]), (0, 1, 3))
        self.assertAlmostEqual(group["measures"]["bare_tree"]["mean"], 1 / 3)

    def test_choices_of_people_are_apart_from_those_of_bots(self):
        group = self.group()
        self.assertEqual(counts(group["actions"]),
                         {"turn.take": [(6, 7), (6, 7)], "turn.rest": [(1, 7), (1, 7)],
                          "farewell.wave": [(1, 2), (1, 1)], "farewell.bow": [(1, 2), (0, 1)]})
        cards = counts(group["cards"])
        self.assertEqual([cards[name] for name in ("Apple", "Fig", "Pear", "Plum", "Sun")],
                         [[(2, 3), (2, 2)], [(2, 5), (2, 4)], [(2, 7), (1, 6)], [(0, 7), (1, 7)],
                          [(0, 0), (0, 0)]])

    def test_a_long_pause_is_cut_short_and_also_given_in_full(self):
        group = self.group()
        self.assertEqual(group["minutes"], {"count": 3, "median": 1, "min": 0.3, "max": 5.1})
        self.assertEqual((group["minutes_with_pauses"]["max"], group["pauses"]), (120.1, 1))
        self.assertEqual(group["decision_seconds"], {"count": 8, "median": 7, "min": 2, "max": 30})
        self.assertEqual([(question["name"], question["seconds"]["median"])
                          for question in group["questions"]], [("farewell", 16), ("turn", 7)])

    def test_ratings_undos_and_hints_are_counted(self):
        group = self.group()
        self.assertEqual(group["rating"], {"mean": 3.5, "ci": [1, 5], "counts": [0, 1, 0, 0, 1]})
        self.assertEqual((group["undos"], group["hints"]), (1, 1))

    def test_each_note_has_its_move_and_a_command_that_shows_it(self):
        first, second = self.group()["notes"]
        self.assertEqual(first, {
            "file": "games/won.jsonl", "seat": 1, "name": "Ann", "after": 2, "undone": False,
            "move_before": {"seat": 2, "text": "Take Fig"}, "text": "Apples are too good",
            "replay": "deckwright replay games/won.jsonl"})
        self.assertEqual((second["undone"], second["move_before"]), (True, None))
        self.assertIn("Apples are too good", self.words(*shlex.split(first["replay"])[1:]))

    def test_every_form_has_the_notes_and_the_minutes(self):
        for form in ("text", "csv", "markdown", "html"):
            with self.subTest(form):
                told = self.words("playtests", "games", "--format", form)
                self.assertIn("“Apples are too good” The move before, by Player 2 (greedy): "
                              "Take Fig", told)
                self.assertIn("took 0.3 to 5.1 minutes, with a median of 1.0", told)
                self.assertIn("Left after move 2 (Take Fig), as Player 1 (Ann) was asked", told)
        self.deckwright("playtests", "games", "--report", "report.html")
        self.assertIn("<h1>Playtests of Orchard", (self.folder / "report.html").read_text())

    def test_older_or_missing_rules_leave_all_that_the_records_hold(self):
        self.change("deck.yaml", "value: 4", "value: 1")
        changed = self.group()
        (self.folder / "orchard.yaml").unlink()
        for group, rules in ((changed, "changed"), (self.group(), "missing")):
            self.assertEqual(group["rules"], rules)
            self.assertIn(f"rules-{rules}", kinds(group["findings"]))
            self.assertEqual([(seat["score"]["mean"], seat["win_rate"])
                              for seat in group["seats"]], [(5, 0.5), (5, 0.5)])
            self.assertEqual((group["minutes"]["median"], group["rating"]["mean"],
                              len(group["notes"]), group["left"]), (1, 3.5, 2, 1))
            self.assertEqual((group["cards"], group["parts"], group["tied"]), ([], {}, 1))

    def test_variant_names_rules_that_lie_elsewhere(self):
        self.move_game("old/first")
        (group,) = self.json("playtests", "games", "--variant", "old/first/orchard.yaml")["groups"]
        self.assertEqual(group["rules"], "same")
        self.assertEqual(group["records"][0]["replay"],
                         "deckwright replay games/won.jsonl --variant old/first/orchard.yaml")

    def test_a_broken_record_is_an_error_and_the_rest_are_reported(self):
        self.write("games/bad.jsonl", won(started=1).replace('"ms": 20000', '"ms": 20000,,'))
        result = self.deckwright("playtests", "games", "gone.jsonl", "-f", "json", status=1)
        self.assertIn("error[bad-record]: games/bad.jsonl:6: this line is damaged; use",
                      result.stderr)
        self.assertIn("cannot read `gone.jsonl`", result.stderr)
        report = json.loads(result.stdout)
        self.assertEqual((report["games"], report["unread"]), (4, 2))


class Groups(RecordTest):
    def report(self, *records):
        for number, text in enumerate(records):
            self.write(f"games/{number}.jsonl", text)
        return self.json("playtests", "games")

    def test_other_rules_players_and_options_are_kept_apart(self):
        report = self.report(
            won(), won(started=NOON + 1, options={"rest_points": 1}),
            won(started=NOON + 2, options={"rest_points": 3}),
            won(started=NOON + 3, fingerprint="0123456789abcdef"),
            orchard(("Fig", 1), seats=[person()] * 3, started=NOON + 4),
            won(started=NOON + 5).replace("[6, 4]", "[9, 4]"))
        self.assertEqual([(group["games"], group["rules"], group["players"], group["options"])
                          for group in report["groups"]],
                         [(2, "same", 2, {}), (1, "same", 2, {"rest_points": 3}),
                          (1, "changed", 2, {}), (1, "same", 3, {}), (1, "unfit", 2, {})])
        rows = csv.DictReader(self.deckwright("playtests", "games", "-f", "csv").stdout.split("\n"))
        self.assertEqual({row["table"]: row["value"] for row in rows if row["row"] == "Finished"},
                         {f"At a glance, group {number}": finished
                          for number, finished in enumerate("21101", 1)})

    def test_two_variants_are_kept_apart_even_with_the_same_rules(self):
        self.write("grove.yaml", (self.folder / "orchard.yaml").read_text())
        self.change("grove.yaml", "Orchard", "Grove")
        report = self.report(won(), won(variant="Grove", source="grove.yaml", started=NOON + 1))
        self.assertEqual([group["variant"] for group in report["groups"]], ["Orchard", "Grove"])

    def test_games_in_any_language_count_under_the_designers_words(self):
        self.change("orchard.yaml", "players: 2..3", "players: 2..3\ntranslations: {ca: ca.yaml}")
        self.write("ca.yaml", "variant: Hort\ncards: {apple: {name: Poma}}\n")
        translated = won(language="ca", variant="Hort").replace("Apple", "Poma")
        (group,) = self.report(translated, won(started=NOON + 1))["groups"]
        self.assertEqual((group["variant"], counts(group["cards"])["Apple"][0]),
                         ("Orchard", (2, 2)))
        self.assertIn("Take Poma [10.0 s] tree", self.words("replay", "games/0.jsonl"))

    def test_a_game_given_twice_counts_once_by_its_longer_record(self):
        earlier = "".join(won().splitlines(keepends=True)[:3])
        report = self.report(earlier, won(), earlier.replace("\n", "\r\n" + " " * 900))
        self.assertEqual((report["games"], report["repeats"]), (1, 2))
        self.assertEqual(report["groups"][0]["records"][0]["file"], "games/1.jsonl")

    def test_the_rules_finish_a_game_whose_last_line_is_torn(self):
        (group,) = self.report(won()[:won().index('"scores"')])["groups"]
        self.assertEqual((group["finished"], group["seats"][0]["score"]["mean"]), (1, 6))
        self.assertIn("torn", kinds(group["findings"]))

    def test_a_game_that_hit_a_limit_is_neither_finished_nor_left(self):
        (group,) = self.report(orchard(("Fig", 1), ("Rest", 0), end([0, 0], [], "unfinished"),
                                       max_moves=2))["groups"]
        self.assertEqual([group[key] for key in ("rules", "finished", "left", "stopped")],
                         ["same", 0, 0, 1])

    def test_who_is_ahead_is_said_only_when_luck_cannot_explain_it(self):
        for seats, kind in (((person(), bot()), "people-ahead"),
                            ((bot(), person()), "bots-ahead"),
                            ((person(), person()), "seats-uneven")):
            games = [won(started=NOON + number, seats=seats) for number in range(7)]
            (self.folder / "games" / "6.jsonl").unlink(missing_ok=True)
            for played, last in ((games[:6], "few-games"), (games, kind)):
                found = kinds(self.report(*played)["groups"][0]["findings"])
                self.assertEqual(set(found) - {"never-chosen"}, {"minutes", last})

    def test_an_action_that_people_keep_passing_over_is_pointed_out(self):
        (group,) = self.report(*(won(started=NOON + number) for number in range(10)))["groups"]
        self.assertIn("People were offered `turn.rest` 20 times in 10 games, and never chose it.",
                      [finding["text"] for finding in group["findings"]])

    def test_factions_are_those_that_the_game_seated(self):
        self.write("numbers.yaml", NUMBERS)
        self.write("draw.yaml", DRAW + factions_key({"high": ["n9"], "low": ["n1"]}))
        self.environment = {"XDG_STATE_HOME": str(self.cache)}
        Seat(self, Server(self, ["play", "draw.yaml", "--web"], 1).link).finish()
        (served,) = self.folder.glob("playtests/*.jsonl")
        first_line = json.loads(served.read_text().split("\n")[0])
        start = {key: first_line[key] for key in ("variant", "source", "fingerprint")}
        (group,) = self.report(orchard(end([9, 1], [1]), **start),
                               orchard(end([1, 9], [2]), **start, factions=["low", "high"],
                                       seed="2"))["groups"]
        self.assertEqual([(side["name"], side["win_rate"], side["score"]["mean"], side["people"])
                          for side in group["factions"]], [("high", 1, 9, 1), ("low", 0, 1, 1)])
        self.assertEqual(first_line["seated"], ["high", "low"])

    def test_a_record_alone_tells_its_factions_and_a_shared_win(self):
        tie = {**end([5, 5], [1, 2]), "shared_by": 2}
        (group,) = self.report(orchard(tie, source="lost.yaml", variant="Lost",
                                       seated=["low", "high"]))["groups"]
        self.assertEqual(sorted((side["name"], side["win_rate"]) for side in group["factions"]),
                         [("high", 0.5), ("low", 0.5)])


class Manual(RecordTest):
    run_commands = test_manual.Walkthroughs.run_commands
    follow = test_manual.Walkthroughs.follow

    def test_it_shows_what_happens(self):
        self.write_four_games("playtests")
        self.assertIn("$ deckwright playtests", self.follow("docs/playtests.md"))


class Files(RecordTest):
    def test_a_folder_gives_its_records_whatever_they_are_called(self):
        self.write("mail/ann/game (1).txt", won())
        self.write("mail/letter.txt", "Dear designer")
        (self.folder / "mail" / "ann" / "again").symlink_to(self.folder / "mail")
        report = self.json("playtests", "mail")
        self.assertEqual((report["games"], report["repeats"]), (1, 0))
        self.assertEqual(report["groups"][0]["records"][0]["replay"],
                         "deckwright replay 'mail/ann/game (1).txt'")

    def test_what_holds_no_record_is_an_error(self):
        for operand, words in ((".", "holds no record"), ("orchard.yaml", "is not the record")):
            result = self.deckwright("playtests", operand, status=1)
            self.assertIn(words, result.stderr)
            self.assertEqual(result.stdout, "")

    def test_a_strangers_texts_stay_text(self):
        evil = "<script>\x1b[2J\u202e"
        self.write("a.jsonl", orchard(note(1, evil), variant=evil, source=evil, fingerprint=evil,
                                      options={evil: evil}, seats=(person("<script>"), bot(evil))))
        self.write("b.jsonl", won(started=1, seats=(person("<script>"), bot(evil))))
        for form in ("text", "csv", "markdown", "html", "json"):
            with self.subTest(form):
                told = self.deckwright("playtests", ".", "--format", form).stdout
                self.assertNotRegex(told, "[\x1b\u202e]")
                self.assertEqual("<script>" in told, form not in ("markdown", "html"))
