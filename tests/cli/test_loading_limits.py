"""Each limit on what a project's files may hold, on both sides."""

import os
import unittest

from harness import SANITIZED, CommandTest
from test_tables import packed

MEGABYTE = 1024 * 1024
GAME = "variant: V\ndeck: deck.yaml\nplayers: 2\nzones: {pile: {}}\n"
DUEL = GAME.replace("pile: {}", "pile: {per: player}")
large = unittest.skipIf(SANITIZED, "too slow under sanitizers")


def listed(count, item):
    return ", ".join(item.replace("N", str(n)) for n in range(count))


def padded(text, size):
    return (text + "\n" * (size - len(text))).encode()


class LoadingLimits(CommandTest):
    def both_sides(self, limit, words, make, name="main.yaml"):
        """`make(n)` gives the file that holds n of what is limited."""
        self.write("deck.yaml", "cards: [{id: a}]")
        self.write(name, make(limit))
        self.deckwright("cards", name, "--format", "csv")
        self.write(name, make(limit + 1))
        errors = self.deckwright("cards", name, status=1).stderr
        self.assertEqual(errors.count("error["), 1, errors[:2000])
        self.assertIn("error[input-limit]", errors)
        self.assertIn("limit of " + words, errors)

    @large
    def test_a_files_size(self):
        self.both_sides(32 * MEGABYTE, "32 MB", lambda n: padded("id\na\n", n), "cards.csv")

    @large
    def test_all_yaml(self):
        self.both_sides(8 * MEGABYTE, "8 MB", lambda n: padded("cards: [{id: a}]", n))

    @large
    def test_all_tables(self):
        self.write("wide.csv", padded("name\na\n", 16 * MEGABYTE))
        self.both_sides(4, "64 MB", lambda n: f"cards: [{listed(n, 'wide.csv')}]")

    @large
    def test_a_workbooks_unpacked_size(self):
        rows = '<row><c t="str"><v>id</v></c></row><row><c><v>1</v></c></row>'
        filler = "<x>" + " " * 1017 + "</x>"
        self.both_sides(63, "64 MB", lambda n: packed(f"<a>{rows}{filler * 1024 * n}</a>"),
                        "cards.xlsx")

    def test_table_files(self):
        self.write("one.csv", "name\na\n")
        self.both_sides(256, "256 files", lambda n: f"cards: [{listed(n, 'one.csv')}]")

    def test_nesting(self):
        self.both_sides(63, "64", lambda n: "cards: [{id: a}]\nx-deep: " + "[" * n + "]" * n)
        self.write("deep.yaml", "cards: " + "[" * 100000)
        self.assertIn("limit of 64", self.deckwright("cards", "deep.yaml", status=1).stderr)

    def test_nesting_through_aliases(self):
        self.both_sides(62, "64", lambda n: "cards: [{id: a}]\nx-0: &0 []\n" + "".join(
            f"x-{i + 1}: &{i + 1} [*{i}]\n" for i in range(n)))

    def test_values_with_aliases(self):
        self.both_sides(998, "1000000 values", lambda n: (
            f"cards: [{{id: a}}]\nx-a: &a [{listed(999, 'x')}]\nx-b: [{listed(n, '*a')}]"))

    @large
    def test_different_cards(self):
        self.both_sides(100000, "100000 cards", lambda n: f"cards: [{{each: {{a: 1..{n}}}}}]")
        self.both_sides(100000, "100000 cards", lambda n: "name\n" + "a\n" * n, "cards.csv")

    def test_copies(self):
        self.both_sides(100000, "100000 cards", lambda n: f"cards: [{{count: {n}}}]")

    def test_fields(self):
        self.both_sides(256, "256 fields", lambda n: f"cards: [{{{listed(n, 'fN: 1')}}}]")

    @large
    def test_cells(self):
        self.both_sides(10000, "2000000 cells",
                        lambda n: f"cards: [{{{listed(199, 'fN: 1')}, each: {{a: 1..{n}}}}}]")

    @large
    def test_text_on_cards(self):
        self.both_sides(63, "64 MB of text",
                        lambda n: f"cards: [{{text: {'x' * MEGABYTE}, each: {{a: 1..{n}}}}}]")

    def test_listed_values(self):
        self.both_sides(1000, "1000 values", lambda n: (
            f"fields: {{a: {{one_of: [{listed(n, 'vN')}]}}}}\ncards: [{{a: v0}}]"))
        self.both_sides(1000, "1000 labels", lambda n: (
            f"fields: {{a: {{type: number, labels: {{{listed(n, 'N: x')}}}}}}}\ncards: [{{a: 0}}]"))

    def test_members(self):
        self.both_sides(63, "63 members", lambda n: (
            f"fields: {{a: {{set_of: 1..{n}}}}}\ncards: [{{a: [{listed(63, '+N')[4:]}, 63]}}]"))
        self.both_sides(256, "256 members", lambda n: f"cards: [{{a: [{listed(n, 'x')}]}}]")

    def test_look_up_tables(self):
        self.both_sides(256, "256 tables",
                        lambda n: f"cards: [{{id: a}}]\ntables: {{{listed(n, 'tN: {a: b}')}}}")

    @large
    def test_formulas_in_holes(self):
        self.both_sides(5000, "5000 different formulas", lambda n: "cards: [%s]" % listed(
            n, '{id: cN, a: 1, text: "{a + N}"}'))

    @large
    def test_changes_to_cards(self):
        self.write("wide.yaml", f"cards: [{{{listed(198, 'fN: 1')}, each: {{a: 1..1000}}}}]")
        self.both_sides(88, "20000000 cells", lambda n: GAME.replace("deck.yaml", "wide.yaml") + (
            f"cards: {{change: [{listed(n, '{where: a == 1, set: {count: N}}')}]}}"))

    def test_files_of_a_variant(self):
        self.write("1.yaml", GAME)
        for n in range(2, 65):
            self.write(f"{n}.yaml", f"extends: {n - 1}.yaml")
        self.both_sides(63, "64 files", lambda n: f"extends: {n}.yaml")

    def test_entries(self):
        self.both_sides(4999, "5000 entries", lambda n: GAME + f"state: {{{listed(n, 'vN: 0')}}}")

    def test_a_chain_of_like(self):
        self.both_sides(63, "64 actions", lambda n: GAME + "choices:\n turn:\n" + "".join(
            f"  a{i}: {{like: a{i + 1}}}\n" for i in range(n)) + f"  a{n}: {{}}")

    def test_score_parts_and_measures(self):
        for key in ["score", "measures"]:
            self.both_sides(64, "64 entries", lambda n: GAME + f"{key}: {{{listed(n, 'pN: 1')}}}")

    def test_games_of_a_limit(self):
        self.both_sides(1000000, "1000000 games", lambda n: GAME + f"expect: {{a: {{games: {n}}}}}")

    def test_languages(self):
        self.both_sides(100, "100 languages",
                        lambda n: f"cards: [{{id: a}}]\ntranslations: {{{listed(n, 'lN: {}')}}}")

    def test_included_files(self):
        self.write("0.yaml", "tables: {}")
        for n in range(1, 65):
            self.write(f"{n}.yaml", f"include: {n - 1}.yaml")
        self.both_sides(64, "64 files", lambda n: f"include: {n - 1}.yaml\ncards: [{{id: a}}]")
        self.both_sides(64, "64 files",
                        lambda n: f"include: [{listed(n, '0.yaml')}]\ncards: [{{id: a}}]")

    def test_parts_of_a_box(self):
        self.write("one.csv", "name\nb\n")
        self.both_sides(64, "64 decks and pieces",
                        lambda n: GAME + f"pieces: {{{listed(n - 1, 'pN: one.csv')}}}")

    def two_decks(self, first, second):
        self.write("one.yaml", f"cards: [{{{first}}}]")
        self.write("two.yaml", f"cards: [{{{second}}}]")
        return GAME.replace("deck.yaml", "{one: one.yaml, two: two.yaml}")

    def test_a_decks_limits_hold_for_the_whole_box(self):
        self.both_sides(100000, "100000 cards",
                        lambda n: self.two_decks("count: 60000", f"count: {n - 60000}"))
        self.both_sides(256, "256 fields", lambda n: self.two_decks(
            listed(100, "aN: 1"), listed(n - 101, "bN: 1")))  # and `deck`
        self.both_sides(63, "63 members", lambda n: self.two_decks(
            f"tags: [{listed(30, 'aN')}]", f"tags: [{listed(n - 30, 'bN')}]"))

    @large
    def test_cells_of_a_box(self):
        self.both_sides(10000, "2000000 cells", lambda n: self.two_decks(
            listed(198, "fN: 1"), f"each: {{a: 2..{n}}}"))

    def test_factions(self):
        self.both_sides(64, "64 factions", lambda n: (
            DUEL + f"factions: {{{listed(n, 'fN: {cards: a, into: pile}')}}}"))

    def test_cards_in_a_list(self):
        self.both_sides(10000, "10000 cards", lambda n: (
            DUEL + f"factions: {{f: {{cards: [a, {n - 1} a], into: pile}}}}"))

    @large
    def test_lines_of_all_lists(self):
        def game(lines):
            self.write("list.txt", "# a remark\n" * (lines - 2) + "a\n")
            return DUEL + "factions: {f: {cards: list.txt, into: pile}, g: {cards: a, into: pile}}"
        self.both_sides(100000, "100000 lines", game)

    def test_only_regular_files_are_read(self):
        os.mkfifo(self.folder / "pipe.csv")
        self.assertIn("not a regular file", self.deckwright("cards", "pipe.csv", status=1).stderr)


if __name__ == "__main__":
    unittest.main()
