"""Tables as spreadsheets and people save them all give the same cards."""

import csv
import datetime
import io
import unittest
import zipfile

import openpyxl

from harness import CommandTest

DECK = """
    fields:
      name: text
      colour: {one_of: [red, dark_blue]}
      back_flowers: -10..10
      tags: {set_of: [fire, water]}
    cards: %s
    """
HEADER = ["name", "colour", "back_flowers", "tags", "count"]
ROWS = [["Crème, €2", "red", 10, "fire|water", 3],
        ['Say "boo"\ntwice', "dark_blue", -10, None, 1],
        ["007", "red", 3, "water", 1],
        ["Left out", "red", 0, None, 0]]
CARDS = [
    dict(id="crème-2", count=3, name="Crème, €2", colour="red", back_flowers=10,
         tags=["fire", "water"]),
    dict(id="say-boo-twice", count=1, name='Say "boo"\ntwice', colour="dark_blue",
         back_flowers=-10, tags=[]),
    dict(id="007", count=1, name="007", colour="red", back_flowers=3, tags=["water"])]

SHAPES = {
    "plain": [HEADER, *ROWS],
    "title": [["Potions"], ["Draft", "3"], [], HEADER, *ROWS],
    "gaps": [[], HEADER + [None] * 2, [None] * 7, *ROWS[:2], [], *ROWS[2:], [None] * 3],
    "margin": [[None, *row] for row in [HEADER, *ROWS]],
    "header again": [HEADER, *ROWS[:2], HEADER, *ROWS[2:]],
    "headings": [[" NAME", "Colour ", "Back Flowers", "Tags", "Qty"], *ROWS],
    "quantity": [HEADER[:4] + ["Quantity"], *ROWS],
    "copies": [HEADER[:4] + ["Copies"], *ROWS],
    "spellings": [HEADER, ["Crème, €2 ", "Red", "+10", "Water, fire", "3.0"],
                  [ROWS[1][0], "Dark Blue", "−10", "-", None],
                  ["007", "RED\u00a0", "3,0", "water", "1.00E+00"]],
}


def as_csv(rows, **dialect):
    text = io.StringIO()
    csv.writer(text, **{"lineterminator": "\n", **dialect}).writerows(rows)
    return text.getvalue()


def as_workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    return book


def packed(sheet_xml):
    """A workbook with this sheet, as programs other than spreadsheets write them."""
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/workbook.xml", '<workbook xmlns:r="r"><sheets>'
                         '<sheet name="A" r:id="one"/></sheets></workbook>')
        archive.writestr("xl/_rels/workbook.xml.rels", '<Relationships><Relationship Id="one" '
                         'Type="x/worksheet" Target="/xl/a.xml"/></Relationships>')
        archive.writestr("xl/a.xml", sheet_xml)
    return data.getvalue()


class TableTest(CommandTest):
    def through_deck(self, name):
        result = self.deckwright("cards", self.write("deck.yaml", DECK % name))
        self.assertEqual(result.stderr, "")
        return self.json("cards", "deck.yaml")


class Text(TableTest):
    def assert_same(self, content, name="cards.csv"):
        self.write(name, content)
        self.assertEqual(self.through_deck(name), CARDS)

    def test_every_shape_with_every_separator(self):
        for shape, rows in SHAPES.items():
            for separator in ",;\t":
                with self.subTest(shape=shape, separator=separator):
                    self.assert_same(as_csv(rows, delimiter=separator).encode())

    def test_every_encoding_and_line_end(self):
        for encoding in ["utf-8-sig", "utf-16", "utf-16-be", "cp1252"]:
            for line_end in ["\r\n", "\r"]:
                with self.subTest(encoding=encoding, line_end=line_end):
                    text = as_csv(SHAPES["plain"]).replace("\n", line_end)
                    self.assert_same(text.encode(encoding))

    def test_other_dialects(self):
        plain = SHAPES["plain"]
        self.assert_same(as_csv(plain, delimiter="\t").encode(), "cards.TSV")
        self.assert_same(("sep=;\n" + as_csv(plain, delimiter=";")).encode())
        self.assert_same(as_csv(plain, quoting=csv.QUOTE_ALL).rstrip().encode())
        self.assert_same(f"```csv\n{as_csv(plain)}```\n".encode())

    def test_a_bare_table_is_a_deck(self):
        self.write("cards.csv", "Spells;;\nCard Title;Mana Cost;Code\nZap;3,0;007\nPop;−1;1e3\n")
        self.assertEqual(self.json("cards", "cards.csv"), [
            dict(id="card-1", count=1, card_title="Zap", mana_cost=3, code="007"),
            dict(id="card-2", count=1, card_title="Pop", mana_cost=-1, code="1e3")])

    def test_one_column_is_not_split_by_a_stray_semicolon(self):
        self.write("cards.csv", "name\nStop; look\nGo\n")
        self.assertEqual([card["name"] for card in self.json("cards", "cards.csv")],
                         ["Stop; look", "Go"])


class Workbooks(TableTest):
    def save(self, book):
        book.save(self.folder / "cards.xlsx")
        return "cards.xlsx"

    def test_every_shape(self):
        for shape, rows in SHAPES.items():
            with self.subTest(shape):
                self.assertEqual(self.through_deck(self.save(as_workbook(Sheet=rows))), CARDS)

    def test_the_right_sheet_is_chosen(self):
        other, plain = [["a", "b"], [1, 2]], SHAPES["plain"]
        for sheets, suffix in [(dict(Cover=[["My game"]], Data=plain), ""),
                               (dict(Prices=other, Cards=plain), ""),
                               (dict(Prices=other, Spells=plain), "#spells")]:
            self.assertEqual(self.through_deck(self.save(as_workbook(**sheets)) + suffix), CARDS)

    def test_a_doubt_about_the_sheet_is_told(self):
        self.save(as_workbook(Spells=SHAPES["plain"], Items=SHAPES["plain"]))
        self.assertIn("`Items` is not", self.deckwright("cards", "cards.xlsx").stderr)
        self.assertIn("did you mean `Items`?",
                      self.deckwright("cards", "cards.xlsx#Itmes", status=1).stderr)

    def test_cells_read_as_they_look(self):
        book = as_workbook(Sheet=[["code", "odds", "sum", "rare", "kind"],
                                  [7, 0.5, 0.1 * 3 * 10, True, "brew"], [8, 1, 4, False]])
        book.active["A2"].number_format = "000"
        book.active["B2"].number_format = "0%"
        book.active.merge_cells("E2:E3")
        self.assertEqual(self.json("cards", self.save(book)), [
            dict(id="card-1", count=1, code="007", odds="50%", sum=3, rare=True, kind="brew"),
            dict(id="card-2", count=1, code="8", odds="1", sum=4, rare=False, kind="brew")])

    def test_a_date_is_pointed_out(self):
        self.save(as_workbook(Sheet=[["name", "reach"], ["Bow", datetime.date(2024, 1, 2)]]))
        self.assertIn("read as `2024-01-02`", self.deckwright("cards", "cards.xlsx").stderr)

    def test_a_fault_is_on_its_own_row(self):
        for cell, words in [("=1+1", "never been calculated"), ("#REF!", "gives #REF!"),
                            ("many", "not a whole number")]:
            self.save(as_workbook(Sheet=[["name", "count"], ["Two\nlines", 1], [], ["Hex", cell]]))
            errors = self.deckwright("cards", "cards.xlsx", status=1).stderr
            self.assertIn(words, errors)
            self.assertIn("cards.xlsx:4:", errors)

    def test_inline_rich_text_and_cells_without_references(self):
        self.write("cards.xlsx", packed(
            '<x:worksheet xmlns:x="x"><x:row><x:c t="inlineStr"><x:is><x:t>name</x:t></x:is></x:c>'
            '<x:c t="str"><x:f>A1</x:f><x:v>count</x:v></x:c></x:row><x:row><x:c t="inlineStr">'
            '<x:is><x:r><x:t>R&amp;</x:t></x:r><x:r><x:t>D_x0021_</x:t></x:r><x:rPh><x:t>no</x:t>'
            '</x:rPh></x:is></x:c><x:c><x:f>1+1</x:f><x:v>2</x:v></x:c></x:row></x:worksheet>'))
        self.assertEqual(self.json("cards", "cards.xlsx"), [dict(id="r-d", count=2, name="R&D!")])

    def test_what_is_no_workbook_is_refused(self):
        for content, words in [
                (packed("<worksheet><row>"), "damaged"), (packed("<a/>")[:200], "damaged"),
                (packed('<!DOCTYPE a [<!ENTITY e "x">]><a>&e;</a>'), "document type"),
                (b"\xd0\xcf\x11\xe0\0\0\0\0", "neither text nor an XLSX")]:
            self.write("cards.xlsx", content)
            self.assertIn(words, self.deckwright("cards", "cards.xlsx", status=1).stderr)


if __name__ == "__main__":
    unittest.main()
