"""A table's cell prints as it looks, and whatever is guessed about it is said."""

import datetime

import xlsxwriter

from printed import BLUE, RED, SQUARE, PrintTest, tool
from test_tables import as_csv, as_workbook, packed


class CellTest(PrintTest):
    def column(self, source, field):
        return [card[field] for card in self.json("cards", source)]

    def said(self, source, status=0):
        """The code, line and message of each diagnostic."""
        return [(found["code"], found.get("line"), found["message"])
                for found in self.json("check", source, status=status)["diagnostics"]]

    def assertSaid(self, source, code, line, words, status=0):
        said = self.said(source, status)
        self.assertTrue(any(each[:2] == (code, line) and words in each[2] for each in said), said)

    def printed(self, table, text):
        self.write("deck.yaml", f"cards: {table}\nfront: [{{text: '{text}', box: safe}}]\n")
        return self.card_text("deck.yaml")

    def formatted(self, *cells):
        """A workbook of one card, with the fields a, b, c… from pairs of a value and a format."""
        book = as_workbook(Cards=[["name", *"abcdefgh"[:len(cells)]],
                                  ["Ogre", *(value for value, _ in cells)]])
        for column, (_, code) in enumerate(cells, 2):
            book.active.cell(2, column).number_format = code
        book.save(self.folder / "cards.xlsx")
        return "cards.xlsx"


class NumberFormats(CellTest):
    def test_a_cell_prints_as_it_looks(self):
        for value, code, look in (
                (10 / 3, "0.00", "3.33"), (1 / 3, "0%", "33%"), (0.125, "0.0%", "12.5%"),
                (2.6, "0", "3"), (2.5, "0", "3"), (1.005, "0.00", "1.01"), (1.5, "0.00", "1.50"),
                (2, "+0;-0;0", "+2"), (-2, "+0;-0;0", "-2"), (0, '+0;-0;"none"', "none"),
                (5, '"$"0', "$5"), (5, "[$€-407] 0", "€ 5"), (3, '0" VP"', "3 VP"),
                (7, "000", "007"), (1234567, "#,##0", "1,234,567"), (-4, "0;[Red](0)", "(4)"),
                (12000, '0,"k"', "12k"), (1.5, "# ?/?", "1 1/2"), (12345, "0.0E+00", "1.2E+04"),
                (9, '[>5]"many";0', "many"), ("Ogre", '"<"@">"', "<Ogre>"),
                (0.00001, "General", "0.00001"), (-0.0000125, "General", "-0.0000125"),
                (1e-12, "General", "1E-12"),
                (datetime.time(0, 1, 30), "mm:ss", "01:30"),
                (datetime.time(13, 5), "h:mm AM/PM", "1:05 PM"),
                (datetime.timedelta(hours=30), "[h]:mm", "30:00"),
                (datetime.date(2024, 3, 1), "d mmm yyyy", "1 Mar 2024")):
            with self.subTest(value=value, code=code):
                self.assertEqual(self.printed(self.formatted((value, code)), "={a}="), f"={look}=")

    def test_rules_get_the_number(self):
        table = self.formatted((2, "+0;-0"), (5, '"$"0'), (3, '0" VP"'), (2.6, "0"))
        self.assertEqual(self.printed(table, "{a} {b} {c} {d} {a + b + c + d}"), "+2 $5 3 VP 3 13")
        self.assertEqual([self.column(table, field) for field in "abcd"], [[2], [5], [3], [3]])
        self.assertSaid(table, "table-reading", 2, "holds 2.6")

    def test_a_layout_that_writes_the_sign_or_unit_itself_gets_no_second(self):
        table = self.formatted((2, "+0;-0"), (5, '"$"0'), (3, '0" VP"'))
        self.assertEqual(self.printed(table, "+{a} ${b} {c} VP"), "+2 $5 3 VP")

    def test_a_plus_sign_in_a_csv_is_printed(self):
        self.write("cards.csv", "name,bonus\nSword,+1\nAxe,+2\nRust,-1\n")
        self.assertEqual(self.printed("cards.csv", "({bonus})"), "(+1) (+2) (-1)")
        self.assertEqual(self.column("cards.csv", "bonus"), [1, 2, -1])

    def test_a_changed_number_is_printed_anew(self):
        self.write("cards.csv", "name,bonus\nSword,+1\n")
        self.write("deck.yaml", "cards: cards.csv\nfront: [{text: '({bonus})', box: safe}]\n")
        self.write("more.yaml", """
            deck: deck.yaml
            cards: {change: {where: bonus == 1, set: {bonus: "{bonus + 4}"}}}
            players: 1
            zones: {pile: {}}
            rules: {play: pass}
            score: {s: 1}
            """)
        self.assertEqual(self.card_text("more.yaml"), "(+5)")


class Workbooks(CellTest):
    def written(self, fill):
        with xlsxwriter.Workbook(self.folder / "cards.xlsx") as book:
            fill(book.add_worksheet())
        return "cards.xlsx"

    def test_a_formula_that_was_never_calculated_is_an_error(self):
        def fill(sheet):
            sheet.write_row(0, 0, ["name", "cost", "count"])
            sheet.write_row(1, 0, ["Zap", 1, 2])
            sheet.write_row(2, 0, ["Hex", 4, "=B3/2"])
        self.assertSaid(self.written(fill), "bad-table", 3, "never been calculated", status=1)

    def test_a_formula_whose_result_is_given_is_read(self):
        def fill(sheet):
            sheet.write_row(0, 0, ["name", "cost"])
            sheet.write(1, 0, "Hex")
            sheet.write_formula(1, 1, "=2+2", None, 4)
        self.assertEqual(self.column(self.written(fill), "cost"), [4])

    def test_hidden_rows_and_columns_are_read_with_a_note(self):
        book = as_workbook(Cards=[["name", "memo"], ["A", "x"], ["Cut", "y"]])
        book.active.row_dimensions[3].hidden = True
        book.active.column_dimensions["B"].hidden = True
        book.save(self.folder / "cards.xlsx")
        self.assertEqual(self.column("cards.xlsx", "name"), ["A", "Cut"])
        self.assertSaid("cards.xlsx", "table-reading", 3, "row is hidden")
        self.assertSaid("cards.xlsx", "table-reading", 1, "`memo` is hidden")

    def test_a_header_of_two_rows_is_no_card(self):
        for header, merged in (([["Card", "Stats"], ["Name", "Attack", "Defence"]], ["B1:C1"]),
                               ([["Name", "Stats"], [None, "Attack", "Defence"]],
                                ["A1:A2", "B1:C1"]),
                               ([["Name", "Stats"], ["Name", "Attack", "Defence"]], ["B1:C1"])):
            with self.subTest(header):
                book = as_workbook(Cards=[*header, ["A", 1, 2], ["B", 2, 3]])
                for cells in merged:
                    book.active.merge_cells(cells)
                book.save(self.folder / "cards.xlsx")
                self.assertEqual(self.json("cards", "cards.xlsx"), [
                    dict(id="a", count=1, name="A", attack=1, defence=2),
                    dict(id="b", count=1, name="B", attack=2, defence=3)])
                self.assertRegex(str(self.said("cards.xlsx")), "table-reading.*header")

    def test_escapes_in_either_case_and_in_results(self):
        cells = ['<c t="inlineStr"><is><t>name</t></is></c>',
                 '<c t="inlineStr"><is><t>a_x000b_b</t></is></c>',
                 '<c t="inlineStr"><is><t>c_x000D_\nd</t></is></c>',
                 '<c t="str"><f>X</f><v>e_x000D_f</v></c>',
                 '<c t="inlineStr"><is><t>_x005F_x000D_</t></is></c>']
        rows = "".join(f"<row>{cell}</row>" for cell in cells)
        self.write("cards.xlsx", packed(f"<worksheet><sheetData>{rows}</sheetData></worksheet>"))
        self.assertEqual(self.column("cards.xlsx", "name"), ["a\nb", "c\nd", "e\nf", "_x000D_"])


class Text(CellTest):
    def test_the_header_chooses_the_separator(self):
        for separator in ";\t":
            self.write("cards.csv", "name;types;text\nOgre;Giant, Brute, Big;Hit, rest, draw, go\n"
                                    "Imp;Demon, Small, Fast;Steal, run\n".replace(";", separator))
            self.assertEqual(self.column("cards.csv", "types"),
                             ["Giant, Brute, Big", "Demon, Small, Fast"])

    def test_other_encodings_are_guessed_aloud_and_can_be_stated(self):
        for codec, name, words in (
                ("cp1251", "windows-1251", ["Огонь", "Возьмите карту"]),
                ("cp1250", "windows-1250", ["Żółty smok", "Weź kartę ze stosu i połóż ją"]),
                ("shift_jis", "shift_jis", ["ほのおの剣", "カードを一枚引く"]),
                ("mac_roman", "macintosh", ["Épée légère", "Défaussez une carte déjà jouée"])):
            with self.subTest(codec):
                self.write("cards.csv", as_csv([["name", "rule"], words]).encode(codec))
                self.assertEqual(self.column("cards.csv", "name"), words[:1])
                self.assertSaid("cards.csv", "guessed-encoding", 2, "is read as")
                self.write("deck.yaml", f"cards: cards.csv#{name}\n")
                self.assertEqual(self.column("deck.yaml", "rule"), words[1:])
                self.assertNotIn("guessed-encoding", [code for code, *_ in self.said("deck.yaml")])

    def test_western_text_passes_a_strict_check_with_a_note(self):
        self.write("cards.csv", "name\nCrème brûlée\n".encode("cp1252"))
        self.assertSaid("cards.csv", "assumed-encoding", 2, "1252")
        self.deckwright("check", "--strict", "cards.csv")

    def test_an_odd_cell_among_numbers_is_pointed_out(self):
        for odd in ("1,200", "$1", "n/a", "2.5", "3*"):
            with self.subTest(odd):
                self.write("cards.csv",
                           as_csv([["name", "power"], ["A", 10], ["B", odd], ["C", 7]]))
                self.assertSaid("cards.csv", "table-reading", 3, f"`{odd}`")

    def test_a_file_that_is_no_table_is_named(self):
        for content, what in ((b"<!DOCTYPE html>\n<html><title>Sign in, now</title>", "web page"),
                              (b"%PDF-1.7\n1 0 obj\n", "PDF"),
                              (b"version https://git-lfs.github.com/spec/v1\noid x\n", "LFS")):
            with self.subTest(what):
                self.write("cards.csv", content)
                self.assertIn(what, self.deckwright("cards", "cards.csv", status=1).stderr)

    def test_a_column_called_at_count(self):
        self.write("cards.csv", "name,@count\nOgre,3\n")
        self.assertEqual(self.json("cards", "cards.csv"), [dict(id="ogre", count=3, name="Ogre")])

    def test_an_id_that_repeats_in_a_bare_table_is_printed_data(self):
        self.write("cards.csv", "army,ID\nred,1/1\nblue,1/1\n")
        self.assertEqual(self.column("cards.csv", "card_id"), ["1/1", "1/1"])
        self.assertEqual(self.card_text("cards.csv").count("1/1"), 2)

    def test_backslash_n_is_a_line_break(self):
        self.write("cards.csv", "name,rule\nOgre,Draw.\\nDiscard.\n")
        self.assertEqual(self.column("cards.csv", "rule"), ["Draw.\nDiscard."])
        self.assertRegex(tool("pdftotext", self.pdf("cards.csv"), "-"), r"Draw\.\n+Discard\.")
        self.assertSaid("cards.csv", "table-reading", 2, "line break")


class PicturesOfBareTables(CellTest):
    def test_a_picture_is_found_nearby_and_a_missing_one_gets_a_placeholder(self):
        self.write("game/img/ogre.svg", SQUARE.format("red"))
        self.write("game/data/elf.svg", SQUARE.format("blue"))
        self.write("game/data/cards.csv", "name,art\nElf,elf.svg\nOgre,ogre.svg\nImp,imp.svg\n")
        faces = self.faces("game/data/cards.csv")
        self.assertGreater(faces["ogre-front"].area_of(RED), 400)
        self.assertGreater(faces["elf-front"].area_of(BLUE), 400)
        self.assertEqual(faces["imp-front"].area_of(RED), 0)
        self.assertSaid("game/data/cards.csv", "picture-reading", 3, "img/ogre.svg` is printed")
        self.assertSaid("game/data/cards.csv", "picture-placeholder", 4, "imp.svg")
