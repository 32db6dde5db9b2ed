"""ODS workbooks: as odfpy writes them, and in the forms that spreadsheets give them."""

import io
import json
import re
import subprocess
import unittest
import zipfile

import xlsxwriter
from odf import opendocument, table, text

from test_tables import CARDS, SHAPES, TableTest

NAMESPACES = " ".join(f'xmlns:{name}="urn:{name}"' for name in
                      ["office", "table", "text", "style", "fo", "draw", "dc", "calcext"])
STYLES = ('<style:style style:name="unseen" style:family="table">'
          '<style:table-properties table:display="false"/></style:style>'
          '<style:style style:name="b" style:family="text">'
          '<style:text-properties fo:font-weight="bold"/></style:style>'
          '<style:style style:name="i" style:family="table-cell">'
          '<style:text-properties fo:font-style="italic"/></style:style>')


def attributes(stated):
    """`table__number_rows_repeated=2` is `table:number-rows-repeated="2"`."""
    return "".join(f' {name.replace("__", ":").replace("_", "-")}="{value}"'
                   for name, value in stated.items())


def cell(shown=None, inside="", **stated):
    paragraph = "" if shown is None else f"<text:p>{shown}</text:p>"
    return f"<table:table-cell{attributes(stated)}>{inside}{paragraph}</table:table-cell>"


def number(value, shown, kind="float", **stated):
    return cell(shown, office__value_type=kind, office__value=value, **stated)


def row(*cells, **stated):
    cells = "".join(own if own.startswith("<table:") else cell(own) for own in cells)
    return f"<table:table-row{attributes(stated)}>{cells}</table:table-row>"


def sheet(*rows, name="Sheet1", **stated):
    return f'<table:table table:name="{name}"{attributes(stated)}>{"".join(rows)}</table:table>'


def zipped(content):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("content.xml", content)
    return data.getvalue()


def document(*sheets, body="spreadsheet"):
    return zipped(f"<office:document-content {NAMESPACES}><office:automatic-styles>{STYLES}"
                  f"</office:automatic-styles><office:body><office:{body}>{''.join(sheets)}"
                  f"</office:{body}></office:body></office:document-content>")


class Ods(TableTest):
    def cards(self, *rows):
        self.write("cards.ods", document(sheet(*rows)))
        return [list(card.values())[2:] for card in self.json("cards", "cards.ods")]

    def messages(self, content, status=0):
        self.write("cards.ods", content)
        return self.deckwright("cards", "cards.ods", status=status).stderr

    def test_every_shape_from_another_writer(self):
        for shape, rows in SHAPES.items():
            book, page = opendocument.OpenDocumentSpreadsheet(), table.Table(name="Sheet")
            book.spreadsheet.addElement(page)
            for values in rows:
                line = table.TableRow()
                page.addElement(line)
                for value in values:
                    made = (table.TableCell(valuetype="float", value=value)
                            if isinstance(value, int) else table.TableCell())
                    line.addElement(made)
                    for paragraph in value.split("\n") if isinstance(value, str) else []:
                        made.addElement(text.P(text=paragraph))
            book.save(str(self.folder / "cards.ods"))
            with self.subTest(shape):
                self.assertEqual(self.through_deck("cards.ods"), CARDS)

    def test_repeated_rows_and_columns(self):
        to_the_edge = cell(table__number_columns_repeated=16380)
        self.assertEqual(
            self.cards(row("name", "a", "b", "c", to_the_edge),
                       row(to_the_edge, table__number_rows_repeated=3),
                       row("Imp", number(2, "2", table__number_columns_repeated=3),
                           table__number_rows_repeated=2),
                       row("Hex", cell(table__number_columns_repeated=2), number(5, "5")),
                       row(to_the_edge, table__number_rows_repeated=1048570)),
            [["Imp", 2, 2, 2], ["Imp", 2, 2, 2], ["Hex", None, None, 5]])

    def test_rows_in_groups_and_under_a_print_header(self):
        self.assertEqual(
            self.cards(f"<table:table-header-rows>{row('name')}</table:table-header-rows>",
                       f"<table:table-row-group>{row('Imp')}</table:table-row-group>", row("Hex")),
            [["Imp"], ["Hex"]])

    def test_merged_cells(self):
        covered = "<table:covered-table-cell><text:p>old</text:p></table:covered-table-cell>"
        self.assertEqual(
            self.cards(row("name", "kind", "rule"),
                       row("Fizz", cell("brew", table__number_rows_spanned=2), "a"),
                       row("Pop", covered, "b"),
                       row(cell("Hex", table__number_columns_spanned=2), covered, "c")),
            [["Fizz", "brew", "a"], ["Pop", "brew", "b"], ["Hex", None, "c"]])

    def test_cells_read_as_they_look(self):
        self.assertEqual(
            self.cards(row("code", "odds", "price", "points", "bonus", "third", "rare", "sum"),
                       row(number(7, "007"), number(0.5, "50%", "percentage"),
                           number(5, "$5", "currency"), number(3, "3 VP"), number(2, "+2"),
                           number(10 / 3, "3.33"),
                           cell("WAHR", office__value_type="boolean", office__boolean_value="true"),
                           number(4, "4", table__formula="of:=2+2"))),
            [["007", "50%", 5, 3, 2, "3.33", True, 4]])
        self.assertRegex(self.deckwright("cards", "cards.ods").stdout, r"\$5 +3 VP +\+2")

    def test_a_number_that_is_shown_as_a_truth_value(self):
        self.assertEqual(json.dumps(self.cards(row("rare"), row(number(1, "TRUE")),
                                               row(number(0, "FALSE")))), "[[true], [false]]")

    def test_the_text_of_a_cell_and_not_what_is_pinned_to_it(self):
        comment = ("<office:annotation><dc:date>2024</dc:date><text:p>too strong?</text:p>"
                   "</office:annotation>")
        picture = "<draw:frame><draw:image><text:p>a cat</text:p></draw:image></draw:frame>"
        self.assertEqual(
            self.cards(row("name", "rule"), row(cell("Imp", comment), cell(None, comment)),
                       row(cell("<text:a>Hex</text:a>", picture),
                           'a<text:s text:c="2"/>b <text:span>&amp;</text:span> c'
                           "<text:line-break/>d</text:p><text:p>e")),
            [["Imp", None], ["Hex", "a  b & c\nd\ne"]])

    def test_the_right_sheet_is_chosen(self):
        def page(name, **stated):
            return sheet(row("name", "cost"), row(name, "1"), name=name, **stated)

        hidden = page("Old", table__style_name="unseen")
        for sheets, suffix, read in [([hidden, page("New")], "", "New"),
                                     ([hidden, page("New")], "#old", "Old"),
                                     ([sheet(row("My game")), page("Data")], "", "Data"),
                                     ([page("Prices"), page("Cards")], "", "Cards")]:
            self.assertEqual(self.messages(document(*sheets)), "")
            self.assertEqual(self.json("cards", "cards.ods" + suffix)[0]["name"], read)
        self.assertIn("`cards.ods#Spells`", self.messages(document(page("Spells"), page("Items"))))
        self.assertIn("did you mean `Items`?",
                      self.deckwright("cards", "cards.ods#Itmes", status=1).stderr)

    def test_what_is_hidden_is_read_with_a_note(self):
        notes = self.messages(document(sheet(
            '<table:table-column/><table:table-column table:visibility="collapse"/>',
            row("name", "cost"), row("Imp", "1", table__visibility="filter"))))
        self.assertIn("this row is hidden", notes)
        self.assertIn("the column `cost` is hidden", notes)
        self.assertEqual(self.json("cards", "cards.ods")[0]["cost"], 1)

    def test_a_doubt_or_a_fault_is_on_its_own_row(self):
        for odd, words, status in [
                (cell("01/02/24", office__value_type="date", office__date_value="2024-01-02"),
                 "holds a date", 0),
                (number(2.6, "3"), "rules get 3", 0),
                (cell(table__formula="of:=1+1"), "never been calculated", 1),
                (cell("#DIV/0!", table__formula="of:=1/0", calcext__value_type="error"),
                 "gives #DIV/0!", 1),
                (number(0, "Err:502", table__formula="of:=A()"), "gives Err:502", 1)]:
            with self.subTest(words):
                messages = self.messages(document(sheet(
                    row("name", "cost"), row(cell(), table__number_rows_repeated=5),
                    row("Hex", odd))), status)
                self.assertIn(words, messages)
                self.assertIn("cards.ods:7:", messages)

    def test_a_small_file_cannot_ask_for_much(self):
        many = 2_000_000_000
        for words, rows in [
                ("limit of 64 MB", ["<table:table-row/>" * 4_000_000]),
                ("limit of 64 MB", [row(f'<text:s text:c="{many}"/>')]),
                ("limit of 64 MB", [row("a" * 60_000, table__number_rows_repeated=many)]),
                ("limit of 2000000 cells", [row(cell("a", table__number_columns_repeated=9000),
                                                table__number_rows_repeated=many)]),
                ("damaged", [row(cell("a", table__number_columns_repeated=many))]),
                ("damaged", [row(table__number_rows_repeated=many), row("a")]),
                ("damaged", [row("<text:span>" * 300 + "</text:span>" * 300)])]:
            with self.subTest(words):
                self.assertIn(words, self.messages(document(sheet(row("name"), *rows)), 1))

    def test_what_is_no_workbook_is_refused(self):
        whole = document(sheet(row("name"), row("Imp")))
        for content, words in [
                (whole[:-30], "damaged"), (zipped("<a><b>"), "damaged"),
                (zipped('<!DOCTYPE a [<!ENTITY e "x">]><a>&e;</a>'), "document type"),
                (document(sheet(row("name"), row("Imp")), body="text"), "not an XLSX or ODS"),
                (document(sheet()), "the table is empty")]:
            with self.subTest(words):
                self.assertIn(words, self.messages(content, 1))


class Emphasis(TableTest):
    """A whole cell's style counts only in a column where some cell is styled in part."""

    def printed(self, name, markup):
        self.write("deck.yaml", f"cards: {name}\nfront:\n" + "".join(
            f"- {{text: '{{{field}}}', box: [5, {top}, 50, 9], font: Noto Sans 9, "
            f"markup: {markup}}}\n" for field, top in [("name", 5), ("rule", 20)]))
        self.deckwright("render", "deck.yaml", "-o", "cards.pdf")
        page = subprocess.run(["pdftohtml", "-xml", "-stdout", "-i", self.folder / "cards.pdf"],
                              capture_output=True, text=True, check=True).stdout
        self.assertIn("Flying", page)
        return sorted((tag, words.strip()) for tag, words in re.findall(r"<([bi])>(.*?)<", page))

    def assert_printed_as_styled(self, name):
        self.assertEqual(self.printed(name, "true"), [("b", "Flying"), ("i", "Old lore")])
        self.assertEqual(self.printed(name, "false"), [])

    def test_from_ods(self):
        self.write("cards.ods", document(sheet(
            row("name", "rule"),
            row("Imp", 'Gains <text:span text:style-name="b">Flying</text:span> now'),
            row(cell("Hex", table__style_name="i"), cell("Old lore", table__style_name="i")))))
        self.assert_printed_as_styled("cards.ods")

    def test_from_xlsx(self):
        with xlsxwriter.Workbook(self.folder / "cards.xlsx") as book:
            page, bold = book.add_worksheet(), book.add_format({"bold": True})
            page.write_row(0, 0, ["name", "rule"])
            page.write(1, 0, "Imp")
            page.write_rich_string(1, 1, "Gains ", bold, "Flying", " now")
            page.write_row(2, 0, ["Hex", "Old lore"], book.add_format({"italic": True}))
        self.assert_printed_as_styled("cards.xlsx")


if __name__ == "__main__":
    unittest.main()
