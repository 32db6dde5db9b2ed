"""Pieces that are larger than the paper: their tiles are cut out along the marks, and joined."""

import itertools
import re

from PIL import Image, ImageChops, ImageFilter

from printed import BLUE, RED, Box, Page, PrintTest, Scan, pdf_pages, pdf_text, tool

PIXELS_A_MM = 4


class TileTest(PrintTest):
    def box(self, size, more="", back=True, count=1):
        def face(ground, ink):
            return (f"[{{rect: bleed, fill: {ground}}}, {{rect: [5, 5, 60, 20], fill: white}},"
                    f" {{polygon: [0, 0, 100%, 30%, 20%, 100%], inset: 30, fill: {ink}}}]")
        self.write("mat.yaml", f"size: {size}\n{more}\ncards: [{{name: Fen, count: {count}}}]\n"
                               f"front: {face('blue', 'yellow')}\n"
                               + (f"back: {face('red', 'lime')}" if back else ""))
        self.write("cards.csv", "name\nA\n")
        self.write("game.yaml", "deck: cards.csv\npieces: {mat: mat.yaml}\nplayers: 2\n"
                                "zones: {pile: {}}\nrules: {play: shuffle(pile)}\n")

    def tiles(self, *flags):
        return self.pdf("game.yaml", "--part", "mat", *flags)

    @staticmethod
    def cut(pdf, number):
        """The box between the marks in the margins."""
        marks = [line for line in Page(pdf, number).lines if abs(max(line.size) - 4) < 0.01]
        xs = [line.left for line in marks if line.size[0] < 0.01]
        ys = [line.top for line in marks if line.size[1] < 0.01]
        return Box(min(xs), min(ys), max(xs), max(ys))

    def joined(self, pdf, numbers, overleaf=None):
        """The piece that these pages make, each laid where its label says. With `overleaf`, what is
        behind them, as if the paper were glass."""
        tiles = {}
        for number in numbers:
            words = tool("pdftotext", "-f", number, "-l", number, pdf, "-")
            row, column = re.search(r"tile ([A-Z])(\d+) of", words).groups()
            box = self.cut(pdf, number)
            image = Scan(pdf, number + bool(overleaf), PIXELS_A_MM).image
            if overleaf:
                image = image.crop((0, 0, 210 * PIXELS_A_MM, 297 * PIXELS_A_MM))
                image = image.transpose(*overleaf)
            tiles[ord(row) - ord("A"), int(column) - 1] = (
                image.crop([round(edge * PIXELS_A_MM) for edge in box]), box.size)
        (_, (width, height)), (last_row, last_column) = tiles[0, 0], max(tiles)
        whole = Image.new("RGB", (round(width * (last_column + 1) * PIXELS_A_MM),
                                  round(height * (last_row + 1) * PIXELS_A_MM)))
        for (row, column), (image, _) in tiles.items():
            whole.paste(image, (round(column * width * PIXELS_A_MM),
                                round(row * height * PIXELS_A_MM)))
        return whole

    def assertIsThePiece(self, joined, side, mirrored=False):
        self.deckwright("render", "mat.yaml", "--as", "png", "--bleed", 0, "--dpi", 127,
                        "-o", "png")
        with Image.open(self.folder / f"png/fen-{side}.png") as image:
            wanted = image.convert("RGB")
        wanted = wanted.transpose(Image.FLIP_LEFT_RIGHT) if mirrored else wanted
        if (wanted.width > wanted.height) != (joined.width > joined.height):
            wanted = wanted.transpose(Image.ROTATE_270)
        self.assertNear([side / PIXELS_A_MM for side in joined.size],
                        [side / 5 for side in wanted.size], 0.3)
        difference = ImageChops.difference(joined, wanted.resize(joined.size)).convert("L")
        self.assertLess(difference.filter(ImageFilter.MinFilter(3)).getextrema()[1], 40)

    def test_the_tiles_join_to_the_piece_and_their_backs_to_its_back(self):
        flips = {"long": [Image.FLIP_LEFT_RIGHT], "short": [Image.FLIP_TOP_BOTTOM]}
        for (size, count), edge in itertools.product((("300x200mm", 2), ("500x350mm", 4)), flips):
            with self.subTest(size=size, edge=edge):
                self.box(size)
                pdf = self.tiles("--backs", edge)
                self.assertEqual(len(pdf_pages(pdf)), 2 * count)
                fronts = range(1, 2 * count, 2)
                self.assertIsThePiece(self.joined(pdf, fronts), "front")
                self.assertIsThePiece(self.joined(pdf, fronts, flips[edge]), "back", mirrored=True)

    def test_backs_that_are_printed_apart_are_those_of_both_sides(self):
        self.box("300x200mm")
        both = self.tiles()
        wanted = [Page(both, number).fills[RED] for number in (2, 4)]
        pdf = self.tiles("--backs", "only")
        self.assertEqual(len(pdf_pages(pdf)), 2)
        self.assertEqual([Page(pdf, number).fills[RED] for number in (1, 2)], wanted)
        self.assertIn("Back of sheet 2/2 of mat", pdf_text(pdf))

    def test_to_fold_the_back_has_tiles_of_its_own(self):
        self.box("300x200mm")
        pdf = self.tiles("--backs", "fold", "--paper", "letter")
        self.assertEqual(len(pdf_pages(pdf)), 4)
        self.assertIsThePiece(self.joined(pdf, [1, 2]), "front")
        self.assertIsThePiece(self.joined(pdf, [3, 4]), "back")
        self.assertIn("Fen, back: tile A2", pdf_text(pdf))

    def test_each_edge_names_its_neighbour_and_the_picture_runs_on_past_it(self):
        self.box("360x500mm", back=False, count=2)
        pdf = self.tiles()
        self.assertEqual(len(pdf_pages(pdf)), 8)
        neighbours = ["A2", "B1"], ["A1", "B2"], ["A1", "B2"], ["A2", "B1"]
        for number, joins in enumerate(neighbours * 2):
            words = tool("pdftotext", "-f", number + 1, "-l", number + 1, pdf, "-")
            self.assertEqual(sorted(re.findall(r"joins (\w+)", words)), joins)
            self.assertIn(f"Sheet {number + 1}/8 of mat", words)
        box, page = self.cut(pdf, 1), Scan(pdf, 1)
        self.assertNear(box.size, (180, 250), 0.01)
        self.assertNear(page.box_of(BLUE), (box.left - 3, box.top - 3, box.right + 3,
                                            box.bottom + 3), 0.15)

    def test_the_caption_stays_on_narrow_paper(self):
        self.box("200x200mm", back=False)
        for paper, ruler in (("a5", 50), ("a6", 30), ("80x120mm", 10)):
            with self.subTest(paper=paper):
                self.assertRegex(pdf_text(self.tiles("--paper", paper)),
                                 rf"The ruler is {ruler} mm at 100%\. Sheet 1/\d+ of mat")

    def test_a_round_piece_has_its_cut_line_on_every_tile(self):
        self.box("300mm", "shape: round", back=False)
        pdf = self.tiles()
        for number in range(1, 5):
            circle, = Page(pdf, number).loops
            cut, around = self.cut(pdf, number), Box.around(circle)
            self.assertNear(around.size, (300, 300), 0.15)
            self.assertNear(around.middle, (cut.right if number % 2 else cut.left,
                                            cut.bottom if number < 3 else cut.top), 0.02)

    def test_a_hundred_tiles_and_no_more(self):
        paper = ("--paper", "124x130mm")
        self.box("1000x1000mm", back=False)
        self.assertEqual(len(pdf_pages(self.tiles(*paper))), 100)
        for flags in (("--paper", "123x130mm"), ("--margin", 100)):
            result = self.deckwright("render", "game.yaml", "-o", "no.pdf", *flags, status=1)
            self.assertIn("`mat` is 1000 by 1000 mm, which takes more than the limit of 100 tiles",
                          result.stderr)
        self.assertFalse((self.folder / "no.pdf").exists())
