"""The library's whole box can be played as it is printed."""

import csv

from PIL import Image

from harness import ROOT, CommandTest

GAME = ROOT / "variants/moth-hour/standard.yaml"
DPI = 100
PIXELS_PER_MM = DPI / 25.4
# The middle of each space on the mat, in millimetres, and the parts that are laid there.
SPACES = [((45, y), ["skies"]) for y in (32, 86, 140)] + [((45, 206), ["flowers"])] + [
    ((118 + 69 * column, 68 + 69 * row), ["flowers", "markers"])
    for row in range(3) for column in range(4)]


def room(mat, middle, step):
    """How far it is from one light outline to the other, through a point."""
    length = 0
    for sign in (1, -1):
        x, y = (round(place * PIXELS_PER_MM) for place in middle)
        while mat.getpixel((x, y))[1] < 160:
            x, y, length = x + sign * step[0], y + sign * step[1], length + 1
    return length / PIXELS_PER_MM


class MothHour(CommandTest):
    def test_the_spaces_of_the_mat_fit_their_cards(self):
        self.deckwright("render", GAME, "--as", "png", "--dpi", DPI, "--bleed", 0,
                        "--backs", "none", "-o", "box")
        with open(self.folder / "box/quantities.csv", newline="") as file:
            sizes = {row["part"]: (float(row["width"]), float(row["height"]))
                     for row in csv.DictReader(file)}
        with Image.open(self.folder / "box/mat-front.png") as picture:
            mat = picture.convert("RGB")
        for middle, parts in SPACES:
            for axis, step in enumerate([(1, 0), (0, 1)]):
                spare = room(mat, middle, step) - max(sizes[part][axis] for part in parts)
                self.assertTrue(1 < spare < 4, (middle, spare))
