"""Sheets for cutting machines: a Silhouette's marks, cut files, and pictures for a Cricut."""

import itertools
import math
import re

from PIL import Image

from cut_files import read_cuts
from printed import BLACK, BLUE, GREEN, RED, WHITE, Box, Page, PrintTest, Scan, pdf_pages, pdf_text

PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4)}
SILHOUETTE = "--marks", "silhouette"


class CutterTest(PrintTest):
    """Fronts are blue and backs green, on a red bleed."""

    def deck(self, count, keys="", name="deck.yaml"):
        self.write(name, f"deck: Test\n{keys}\ncards: [{{id: {name[:-5]}, count: {count}}}]\n"
                         "front: [{rect: bleed, fill: red}, {rect: card, fill: blue}]\n"
                         "back: [{rect: bleed, fill: red}, {rect: card, fill: lime}]\n")

    def box(self):
        self.deck(3, name="cards.yaml")
        self.deck(2, "size: 30mm\nshape: round", "coins.yaml")
        self.deck(1, "size: 300x200mm", "mat.yaml")
        self.write("game.yaml", "deck: {cards: cards.yaml}\nplayers: 2\nzones: {pile: {}}\n"
                                "pieces: {coins: coins.yaml, mat: mat.yaml}\n"
                                "rules: {play: shuffle(pile)}\n")

    def render(self, *flags, source="deck.yaml", to="out.pdf", status=0):
        return self.deckwright("render", source, "-o", to, *flags, status=status).stderr

    def page(self, number=1):
        return Page(self.folder / "out.pdf", number)


class Marks(CutterTest):
    def test_they_are_as_the_numbers_say_and_nothing_comes_near_them(self):
        self.deck(20)
        for paper, flags, arm, cards in (("a4", (), 8, 8), ("letter", (), 8, 8),
                                         ("a4", ("--mark-length", 20, "--gap", 0), 20, 6)):
            with self.subTest(paper=paper, arm=arm):
                said = self.render(*SILHOUETTE, "--paper", paper, *flags)
                width, height = PAPERS[paper]
                numbers = re.search(r"set: (.*)\.\n", said)[1]
                self.assertRegex(numbers, rf"{width} by {height} mm; Type 1 marks, length {arm} mm"
                                          r".*thickness 0.5 mm.*inset 10 mm")
                self.assertIn(numbers, pdf_text(self.folder / "out.pdf"))
                self.assertMarks(Scan(self.folder / "out.pdf", 1), width - 10, height - 10, arm)
                self.assertEqual(len(self.page().fills[BLUE]), cards)
                for box in self.page().fills[BLUE]:
                    self.assertGreater(min(*box, width - box.right, height - box.bottom), 10)

    def assertMarks(self, scan, right, bottom, arm):
        """Each clear square, and the paper out to its edges, has its mark and nothing else."""
        whole, corner = scan.image, arm + 0.25
        for x, y, wanted, area in (
                (0, 0, (10, 10, 15, 15), 25),
                (right - arm, 0, (0, 9.75, corner, 10 + arm), arm),
                (0, bottom - arm, (9.75, 0, 10 + arm, corner), arm)):
            scan.image = whole.crop([round(10 * edge)
                                     for edge in (x, y, x + 10 + arm, y + 10 + arm)])
            self.assertNear(scan.box_of(BLACK), wanted)
            self.assertAlmostEqual((10 + arm) ** 2 - scan.area_of(WHITE), area, delta=area / 4)

    def test_they_are_whole_where_that_costs_no_card(self):
        self.deck(4, "size: tarot")
        self.assertIn("length 20 mm", self.render(*SILHOUETTE, "--paper", "a3"))

    def test_backs_have_none_and_lie_behind_their_fronts(self):
        self.deck(3)
        self.render(*SILHOUETTE)
        backs = self.page(2)
        self.assertEqual((set(backs.fills), backs.lines), ({RED, GREEN}, []))
        for front, back in zip(self.page().fills[BLUE], backs.fills[GREEN], strict=True):
            self.assertNear((210 - back.right, back.top), front[:2], 0.02)


class CutFiles(CutterTest):
    def assertInRegister(self, name, number, cards, paper=(210, 297)):
        page, loops = read_cuts(self.folder / name)
        self.assertNear(page, paper, 0.001)
        printed = self.page(number).fills[BLUE]
        self.assertEqual(len(printed), cards)
        self.assertGreaterEqual(len(loops), cards)
        for card, loop in zip(printed, loops):
            self.assertNear(Box.around(loop), card, 0.02)
        return loops

    def test_the_cuts_lie_on_the_printed_cards_and_in_the_middle_of_the_page(self):
        self.deck(10)
        for (paper, size), name in itertools.product(PAPERS.items(), ("c.svg", "c.dxf")):
            with self.subTest(paper=paper, name=name):
                said = self.render(*SILHOUETTE, "--paper", paper, "--cut-file", name)
                self.assertInRegister(name, 3, 2, size)
                around = Box.around(sum(self.assertInRegister(name, 1, 8, size), []))
                self.assertNear(around.middle, (size[0] / 2, size[1] / 2), 0.01)
                told = re.search(name + r": (\S+) by (\S+) mm", said).groups()
                self.assertNear(list(map(float, told)), around.size, 0.06)

    def test_every_shape_is_cut_along_its_printed_edge(self):
        """With no bleed, the card is 0.1 mm inside the cut, and bare paper as far outside."""
        for keys in ("size: 40mm\nshape: round", "size: 60x40mm\nshape: round",
                     "size: 50x60mm\nshape: hex", "size: 60x50mm\nshape: hex", "corner: 5"):
            self.deck(2, keys)
            for name in "c.svg", "c.dxf":
                self.render(*SILHOUETTE, "--bleed", 0, "--paper", "a5", "--cut-file", name)
            scan = Scan(self.folder / "out.pdf", 1, 20).image
            for name in "c.svg", "c.dxf":
                with self.subTest(keys=keys, name=name):
                    for loop in read_cuts(self.folder / name)[1][:2]:
                        self.assertOnEdge(scan, loop)

    def assertOnEdge(self, scan, loop):
        middle = complex(*Box.around(loop).middle)
        for point in (complex(*point) for point in loop):
            outwards = (point - middle) / abs(point - middle)
            reds = [scan.getpixel((int(20 * at.real), int(20 * at.imag)))[0]
                    for at in (point - 0.1 * outwards, point + 0.1 * outwards)]
            self.assertTrue(reds[0] < 128 < reds[1], point)

    def test_corners_are_rounded_in_the_cut_alone(self):
        self.deck(1)
        for name in "c.svg", "c.dxf":
            self.render(*SILHOUETTE, "--corners", 3, "--cut-file", name)
            loop = self.assertInRegister(name, 1, 1)[0]
            left, top, _, _ = Box.around(loop)
            corner = [(x - left, y - top) for x, y in loop if x < left + 3 and y < top + 3]
            self.assertGreater(len(corner), 5)
            for point in corner:
                self.assertAlmostEqual(math.dist(point, (3, 3)), 3, delta=0.02)

    def test_a_folded_sheet_is_cut_at_half_its_size(self):
        for keys, cards, page in (("", 4, (105, 297)), ("size: 60x135mm", 3, (210, 148.5))):
            self.deck(cards, keys)
            self.render("--backs", "fold", "--cut-file", "c.dxf")
            self.assertInRegister("c.dxf", 1, cards, page)

    def test_each_part_of_a_box_has_its_own_and_tiles_are_cut_by_hand(self):
        self.box()
        said = self.render(*SILHOUETTE, "--cut-file", "cuts/c.svg", source="game.yaml")
        self.assertEqual(sorted(path.name for path in (self.folder / "cuts").iterdir()),
                         ["c-cards.svg", "c-coins.svg"])
        self.assertInRegister("cuts/c-cards.svg", 1, 3)
        self.assertInRegister("cuts/c-coins.svg", 3, 2)
        text = pdf_text(self.folder / "out.pdf")
        self.assertIn("Sheet 1/1 of coins. Cut file: c-coins.svg", text)
        self.assertEqual(re.findall(r"length (\d+) mm", text), ["8", "8"])
        self.assertIn("`mat` is printed as tiles", said)
        self.assertTrue([line for line in self.page(5).lines if abs(max(line.size) - 4) < 0.01])

    def test_a_reprint_of_one_part_fits_the_cut_file_of_the_whole_box(self):
        self.box()
        self.render(*SILHOUETTE, "--cut-file", "c.dxf", source="game.yaml")
        self.render(*SILHOUETTE, "--cut-file", "one.dxf", "--part", "coins", source="game.yaml")
        self.assertEqual((self.folder / "one.dxf").read_text(),
                         (self.folder / "c-coins.dxf").read_text())

    def test_only_an_earlier_cut_file_is_replaced_and_an_error_writes_neither_file(self):
        self.deck(1)
        art = self.write("art.svg", "<svg/>")
        self.assertIn("is no cut file", self.render("--cut-file", "art.svg", status=1))
        self.assertEqual(art.read_text(), "<svg/>")
        self.render("--cut-file", "art.svg/c.svg", status=1)
        self.deck(1, "size: 195x280mm")
        self.assertIn("between a Silhouette's marks",
                      self.render(*SILHOUETTE, "--cut-file", "c.svg", status=1))
        self.assertEqual({path.name for path in self.folder.iterdir()}, {"art.svg", "deck.yaml"})
        self.render("--cut-file", "c.svg")
        first = (self.folder / "c.svg").read_bytes()
        self.render("--cut-file", "c.svg")
        self.assertEqual((self.folder / "c.svg").read_bytes(), first)
        self.assertEqual(len(pdf_pages(self.folder / "out.pdf")), 2)

    def test_wrong_calls_and_idle_flags(self):
        self.deck(1)
        for flags, words in (
                (("--cut-file", "c.pdf"), "ends in `.svg` or `.dxf`"),
                (("-o", "c.dxf", "--cut-file", "c.dxf"), "different names"),
                ((*SILHOUETTE, "--backs", "fold"), "folded sheet"),
                (("--mark-length", 21), "from 5 to 20"), (("--mark-color", "none"), "that shows"),
                (("--as", "cricut", "-o", "c", "--gap", 0.9), "1 mm or more")):
            self.assertIn(words, self.render(*flags, status=2))
        for flags in (("--cut-file", "c.svg", "--as", "cards"), ("--mark-length", 10),
                      ("--mark-color", "red", *SILHOUETTE), ("--cut-file", "c.svg", "--calibrate"),
                      ("--corners", 3, *SILHOUETTE),
                      ("--bleed", 2, "--as", "cricut", "--dpi", 20, "-o", "c")):
            self.assertIn(f"{flags[0]} has no effect", self.render(*flags))
        self.deck(1, "corner: 4mm")
        self.assertIn("whose own `corner` is 4 mm", self.render("--corners", 9))


class Cricut(CutterTest):
    def pictures(self, *flags, source="deck.yaml"):
        self.said = self.render("--as", "cricut", "--dpi", 127, *flags, source=source, to="out")
        pictures = {}
        for path in (self.folder / "out").iterdir():
            with Image.open(path) as image:
                self.assertNear(image.info["dpi"], (127, 127))
                pictures[path.stem] = image.convert("RGBA")
        return pictures

    def test_cards_are_true_to_size_with_clear_gaps_and_no_bleed(self):
        self.deck(5, "size: 60x80mm")
        pictures = self.pictures()
        self.assertEqual({name: image.size for name, image in pictures.items()},
                         {f"Test-{side}-1": (815, 930) for side in ("fronts", "backs")})
        self.assertIn("Test, sheet 1: 163.0 by 186.0 mm (6.417 by 7.323 in)", self.said)
        for side, colour in (("fronts", BLUE), ("backs", GREEN)):
            wanted = Image.new("RGBA", (815, 930), (*WHITE, 0))
            for row, column in (divmod(position, 2) for position in range(5)):
                wanted.paste((*colour, 255), (415 * column, 315 * row, 415 * column + 400,
                                              315 * row + 300))
            self.assertTrue(pictures[f"Test-{side}-1"].tobytes() == wanted.tobytes())

    def test_a_last_sheet_is_smaller_and_a_card_is_never_clear_inside(self):
        self.write("deck.yaml", "deck: Bare\ncards: [{id: a, count: 9}]\nfront: [{text: A}]\n")
        pictures = self.pictures("--corners", 4)
        self.assertEqual(sorted(pictures), [f"Bare-fronts-{number}" for number in (1, 2, 3)])
        self.assertRegex(self.said, r"sheets 1-2: 130.0 by 180.8 mm.*\n.*sheet 3: 63.5 by 88.9 mm")
        last = pictures["Bare-fronts-3"]
        self.assertNear(last.size, (63.5 * 5, 88.9 * 5), 0.5)
        self.assertEqual((last.getpixel((2, 2))[3], last.getpixel((150, 300))), (0, (*WHITE, 255)))

    def test_shapes_fill_their_picture_and_it_fits_the_machine(self):
        for keys, area in (("size: 30mm\nshape: round", math.pi * 15 ** 2),
                           ("size: 40x60mm\nshape: hex", None)):
            self.deck(40, keys)
            image = self.pictures("--backs", "only")["Test-backs-1"]
            self.assertEqual(image.getchannel("A").getbbox(), (0, 0, *image.size))
            self.assertTrue(image.width <= 6.75 * 127 and image.height <= 9.25 * 127)
            if area:
                covered = sum(image.getchannel("A").getdata()) / 255 / 25
                self.assertAlmostEqual(covered / area, 35, delta=0.1)
        self.assertFalse(list(self.folder.glob("out/*fronts*")))

    def test_a_box_has_pictures_for_each_part_that_is_small_enough(self):
        self.box()
        said = self.render("--as", "cricut", source="game.yaml", to="out", status=1)
        self.assertIn("300 by 200 mm is larger than the 171.45 by 234.95 mm", said)
        self.assertFalse((self.folder / "out").exists())
        self.assertEqual(sorted(self.pictures("--part", "cards,coins", "--backs", "none",
                                              source="game.yaml")),
                         ["cards-fronts-1", "coins-fronts-1"])

    def test_sheets_left_from_a_larger_deck_are_named(self):
        self.deck(5)
        self.pictures("--backs", "none")
        self.deck(4)
        self.pictures("--backs", "none")
        self.assertIn("`Test-fronts-2.png`", self.said)
