"""`replay RECORD`: a game that people played, told again."""

from browser import TablePage, needs_browser, open_browser
from record_toys import STORED, RecordTest, bot, end, note, orchard, person, won
from served import Seat, Server

CHANGED = "The rules have changed since this game was played."
AS_RECORDED = ("As recorded, the game was over after 5 moves. seat played by score "
               "Player 1 Ann 6 Player 2 greedy 4 Player 1 (Ann) wins.")


class ReplayTest(RecordTest):
    def told(self, *flags, record=None, status=0):
        self.write("game.jsonl", record or won())
        return self.words("replay", "game.jsonl", *flags, status=status)


class SameRules(ReplayTest):
    def test_a_stored_record_of_format_1_opens_for_ever(self):
        """Never edit the files to make this pass: somebody's playtests would be lost."""
        self.assertEqual(self.deckwright("replay", STORED / "game.jsonl").stdout,
                         (STORED / "replay.txt").read_text())

    def test_it_has_names_times_notes_and_ratings(self):
        told = self.told()
        for words in ("Orchard: played on 2027-01-01 12:00 UTC, game 1 of seed 1",
                      "1. Player 1 (Ann): Take Apple [10.0 s] tree -> Player 1's basket: Apple",
                      "Note by Player 1 (Ann): Apples are too good 3. Player 1 (Ann): Take Pear",
                      "Player 1 Ann 6 0 6 Player 2 greedy 4 0 4",
                      "It took 1 min 0 s, with 0 undos and 1 hint. Player 1 (Ann) gave it 5 of 5."):
            self.assertIn(words, told)
        self.assertNotIn("rules", told)

    def test_view_hides_what_the_seat_did_not_know_and_table_shows_each_position(self):
        self.assertIn("Moon", self.told().split("is shuffled")[1])
        self.assertNotIn("Moon", self.told("--view", "1").split("is shuffled")[1])
        self.assertEqual(self.told("--table").count("Player 1 (Ann), score"), 6)
        self.told("--view", "3", status=2)

    def test_moves_that_were_taken_back_are_left_out_and_their_notes_are_not(self):
        told = self.told(record=orchard(("Plum", 5), note(1, "Oops"),
                                        {"kind": "undo", "player": 1, "kept": 0, "ms": 1000},
                                        ("Fig", 3600)))
        self.assertNotIn("Take Plum", told)
        self.assertIn("(Ann), after moves that were taken back: Oops 1. Player 1 (Ann): Take Fig "
                      "[1 h 0 min]", told)
        self.assertIn("It took 1 h 0 min (5 min 6 s without long pauses), with 1 undo", told)

    def test_a_game_that_was_left_and_a_torn_line_are_told_as_such(self):
        told = self.told(record=won()[:won().index("Take Pear")])
        self.assertIn("was left unfinished after 2 moves. Player 1 (Ann) was to move.", told)
        self.assertIn("Line 6 of the record is cut off", told)
        self.assertNotIn("cut off", self.told(record=won().rstrip()))

    def test_answers_that_still_waited_for_others_are_told(self):
        self.change("orchard.yaml", "for p in players:\n        ask(turn, by=p)",
                    "ask(farewell, by=players)")
        self.assertIn("1. Player 1 (Ann): Bow [2.0 s] Note by Player 1 (Ann): Hurry",
                      self.told(record=orchard(("Bow", 2), note(1, "Hurry"))))

    def test_new_words_for_a_move_are_no_new_rules(self):
        self.change("orchard.yaml", "Take {card}", "Pick {card}")
        told = self.told()
        self.assertIn("today's words differ from the record's in 4 of its moves", told)
        self.assertIn("Pick Apple", told)
        self.assertIn("The game is over after 5 moves.", told)

    def test_flags_that_pick_a_simulated_game_are_refused(self):
        self.write("game.txt", won())
        for flags in (["--game", "2"], ["--rotate"], ["--seed", "3"], ["--players", "2"],
                      ["--bots", "greedy"], ["--set", "rest_points=2"], ["--ban", "fig"]):
            self.assertIn(f"{flags[0]} picks a simulated game",
                          self.deckwright("replay", "game.txt", *flags, status=2).stderr)
        self.assertIn("--variant goes with a record", self.deckwright(
            "replay", "orchard.yaml", "--variant", "orchard.yaml", status=2).stderr)

    def test_a_broken_record_is_an_error_with_its_line(self):
        for text, words in ((won().replace('"ms": 20000', '"ms": -1'), "game.jsonl:6: this `move`"),
                            (won(format=2), "game.jsonl:1: this record has format 2"),
                            ("\n", "is not the record")):
            self.write("game.jsonl", text)
            self.assertIn(words, self.deckwright("replay", "game.jsonl", status=1).stderr)


class OtherRules(ReplayTest):
    def test_moves_are_followed_by_their_text(self):
        self.change("deck.yaml", "cards:\n", "cards:\n  - {name: Lime, value: 1}\n")
        told = self.told()
        for words in (CHANGED, "All moves fit", "basket Apple, Pear", "told by today's rules"):
            self.assertIn(words, told)

    def test_where_they_stop_fitting_the_record_goes_on(self):
        self.change("deck.yaml", "Pear", "Quince")
        told = self.told()
        self.assertIn(CHANGED, told)
        self.assertIn("Move 3 of 5 does not fit. The rest is in the record's own words. "
                      "3. Player 1 (Ann): Take Pear [20.0 s] 4. Player 2 (greedy): Take Plum", told)
        self.assertIn(AS_RECORDED, told)
        self.assertIn("3. Player 1 (Ann): a move [20.0 s] 4. Player 2 (greedy): Take Plum",
                      self.told("--view", "2"))

    def test_another_end_is_never_passed_off_as_theirs(self):
        self.change("deck.yaml", "value: 3", "value: 30")
        told = self.told()
        self.assertIn("the game does not end as it did", told)
        self.assertIn(AS_RECORDED, told)
        self.assertNotIn("Player 2 wins", told)
        self.assertIn("the page cannot show this game",
                      self.deckwright("replay", "game.jsonl", "--web", status=1).stderr)

    def test_nor_where_the_fingerprint_agrees(self):
        told = self.told(record=won().replace("[6, 4]", "[6, 5]"))
        self.assertIn("The record does not agree with its rules", told)
        self.assertIn("Player 2 greedy 5", told)

    def test_a_setup_that_the_rules_no_longer_have_is_named(self):
        told = self.told(record=won(fingerprint="old", options={"gone": 1}))
        self.assertIn("Orchard has no option `gone`", told)
        self.assertIn(AS_RECORDED, told)


class OnThePage(ReplayTest):
    def serve(self, *arguments):
        self.environment = {"XDG_STATE_HOME": str(self.cache)}
        server = Server(self, [*arguments, "--web"], 1)
        return server, Seat(self, server.link)

    def last_position(self, seat):
        seat.send("seek", at=seat.update["length"], viewer=None)
        return seat.until("update", lambda update: update["played"] == update["length"])

    def test_a_served_game_is_replayed_and_reported_as_it_was_played(self):
        _, seat = self.serve("play", "orchard.yaml", "--bots", "human,random", "--seed", "7")
        seat.move(2)
        seat.send("note", text="Figs!")
        scores = seat.finish()["scores"]
        (record,) = self.folder.glob("playtests/*.jsonl")
        _, seat = self.serve("replay", record, "--view", "2")
        self.assertEqual(seat.update["viewer"], 1)
        last = self.last_position(seat)
        self.assertEqual((last["result"]["scores"], last["notes"][0]["text"]), (scores, "Figs!"))
        (group,) = self.json("playtests", "playtests")["groups"]
        self.assertEqual((group["rules"], [side["score"]["mean"] for side in group["seats"]]),
                         ("same", scores))

    def test_a_game_in_which_the_rules_failed_is_told_with_the_fault(self):
        self.change("orchard.yaml", "{text: Wave}", "{text: Wave, do: me.rests = 1 // me.rests}")
        _, seat = self.serve("play", "orchard.yaml", "--bots", "human,greedy")
        self.assertEqual(seat.finish()["status"], "failed")
        (record,) = self.folder.glob("playtests/*.jsonl")
        self.assertIn("orchard.yaml:", self.deckwright("replay", record, status=1).stderr)
        (group,) = self.json("playtests", record)["groups"]
        self.assertEqual((group["rules"], group["stopped"], group["records"][0]["status"]),
                         ("same", 1, "failed"))

    def test_under_changed_rules_it_stops_where_the_moves_do(self):
        self.change("deck.yaml", "Pear", "Quince")
        self.write("game.jsonl", won())
        server, seat = self.serve("replay", "game.jsonl")
        self.assertIn(CHANGED, server.said())
        last = self.last_position(seat)
        self.assertEqual((last["played"], last["result"], last["seats"][0]["name"]),
                         (2, None, "Ann"))

    @needs_browser
    def test_the_page_says_that_the_rules_have_changed(self):
        self.change("deck.yaml", "Pear", "Quince")
        self.write("game.jsonl", won())
        server, _ = self.serve("replay", "game.jsonl")
        warning = TablePage(open_browser(self)).open(server.link).find(".banner.changed").text
        self.assertRegex(warning, r"have changed since.*no longer fit: 3\.")

    def test_a_simulated_game_keeps_its_restrictions(self):
        for flags, scores in (([], [6, 4]), (["--ban", "apple"], [5, 5])):
            _, seat = self.serve("replay", "orchard.yaml", "--bots", "greedy", *flags)
            result = self.last_position(seat)["result"]
            self.assertEqual(result["scores"], scores)


class FindingTheGame(ReplayTest):
    def assertFound(self, path, *flags):
        told = self.words("replay", path, *flags)
        self.assertIn("The game is over", told)
        self.assertNotIn("rules", told)

    def test_by_its_name_in_the_current_folder(self):
        self.write("game.jsonl", won(source="C:/elsewhere/first draft.yaml"))
        self.assertFound("game.jsonl")

    def test_beside_the_record_or_above_it(self):
        self.move_game("project")
        for path, source in (("project/a.jsonl", "orchard.yaml"),
                             ("project/games/may/a.jsonl", "/home/ann/orchard.yaml"),
                             ("project/games/a.jsonl", ".")):
            self.write(path, won(source=source))
            self.assertFound(path)

    def test_in_the_library(self):
        self.move_game("shelf/variants/orchard")
        self.write("game.jsonl", won(source="orchard"))
        self.assertIn("The game is over", self.deckwright(
            "replay", "game.jsonl", env={"DECKWRIGHT_LIBRARY": "shelf"}).stdout)

    def test_the_very_rules_go_before_changed_ones(self):
        self.write("was.yaml", (self.folder / "orchard.yaml").read_text())
        self.change("orchard.yaml", "range(2)", "range(1)")
        self.write("game.jsonl", won())
        self.assertFound("game.jsonl")
        self.assertIn(CHANGED, self.told("--variant", "orchard.yaml"))

    def test_without_it_the_record_speaks_for_itself(self):
        self.move_game("far")
        self.write("orchard.yaml", "variant: Another\nextends: ouch\n")
        told = self.told()
        for words in ("Orchard was not found as `orchard.yaml`", "Take Fig [0.0 s] Note by",
                      AS_RECORDED):
            self.assertIn(words, told)
        self.assertFound("game.jsonl", "--variant", "far/orchard.yaml")

    def test_no_file_that_a_record_names_is_quoted(self):
        self.move_game("far")
        self.write("secret.yaml", "password: [hunter2\n")
        self.write("secret.txt", "hunter2\n")
        self.write("broken.yaml", "variant: Broken\ndeck: secret.yaml\nzones: hunter2\n")
        for source in ("secret.yaml", "secret.txt", "broken.yaml"):
            self.write("game.jsonl", won(source=source))
            result = self.deckwright("replay", "game.jsonl")
            self.assertNotIn("hunter2", result.stdout + result.stderr)
        self.assertIn("`broken.yaml` has errors", result.stdout)

    def test_a_strangers_texts_cannot_steer_the_terminal(self):
        evil = "\x1b[2J\x9b\u202e"
        seats = (person("\x9b\u202e"), bot(evil))
        for record in (won(seats=seats).replace("too good", "\\u001b[2J"),
                       orchard(("Fig", 1), note(1, evil), end([1, 0], [1, 2]), seats=seats,
                               variant=evil, source=evil, fingerprint=evil, seated=[evil, evil],
                               options={evil: evil}).replace("Take", "\\u001b[2J")):
            told = self.told("--table", record=record)
            self.assertIn("\\x1b[2J", told)
            self.assertNotRegex(told, "[\x1b\x9b\u202e]")
