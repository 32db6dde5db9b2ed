"""Reads printed output back with poppler, qpdf and PIL. All lengths are millimetres."""

import io
import json
import os
import re
import subprocess
import xml.etree.ElementTree as ElementTree
from collections import namedtuple
from unittest import mock

from PIL import Image, ImageChops

from harness import CommandTest

MM = 25.4 / 72
SVG = "{http://www.w3.org/2000/svg}"
SQUARE = ('<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">'
          '<rect width="10" height="10" fill="{}"/></svg>')
RED, GREEN, BLUE, WHITE, BLACK = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 255), (0, 0, 0)


class Box(namedtuple("Box", "left top right bottom")):
    @classmethod
    def around(cls, points):
        xs, ys = zip(*points)
        return cls(min(xs), min(ys), max(xs), max(ys))

    @property
    def size(self):
        return self.right - self.left, self.bottom - self.top

    @property
    def middle(self):
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2


def tool(*arguments):
    return subprocess.run(list(map(str, arguments)), capture_output=True, encoding="utf-8",
                          check=True).stdout


def pdf_objects(path):
    """Every dictionary in the file, those of streams too."""
    objects = json.loads(tool("qpdf", "--json=2", "--json-key=qpdf", path))["qpdf"][1]
    values = (entry["stream"]["dict"] if "stream" in entry else entry["value"]
              for entry in objects.values())
    return [value for value in values if isinstance(value, dict)]


def pdf_pages(path):
    return [entry for entry in pdf_objects(path) if entry.get("/Type") == "/Page"]


def pdf_text(path):
    return " ".join(tool("pdftotext", "-raw", path, "-").split())


def pdf_images(path):
    """(encoding, object number, pixels per inch) for each time that a picture is drawn."""
    rows = [line.split() for line in tool("pdfimages", "-list", path).splitlines()[2:]]
    return [(row[8], int(row[10]), int(row[12])) for row in rows if row[2] == "image"]


def colour_of(path, name):
    found = re.search(name + r'(?::|=")rgb\(([^)]*)\)', ElementTree.tostring(path, "unicode"))
    return found and tuple(round(float(part.strip(" %")) * 2.55) for part in found[1].split(","))


def outlines(path):
    """The path's parts, each a list of points on the page."""
    a, b, c, d, e, f = map(float, re.findall(r"[-\d.e]+", path.get("transform", "")[6:])
                           or (1, 0, 0, 1, 0, 0))
    for part in path.get("d").split("M")[1:]:
        numbers = list(map(float, re.findall(r"-?[\d.]+", part)))
        if len(numbers) > 2:
            yield [((a * x + c * y + e) * MM, (b * x + d * y + f) * MM)
                   for x, y in zip(numbers[::2], numbers[1::2])]


class Page:
    """A PDF page's vector shapes: the boxes of each fill colour, the black line segments, and the
    points of each black line that ends where it began."""

    def __init__(self, path, number):
        root = ElementTree.fromstring(
            tool("pdftocairo", "-svg", "-noshrink", "-nocenter", "-f", number, "-l", number, path,
                 "-"))
        for definitions in root.findall(SVG + "defs"):
            root.remove(definitions)
        self.fills, self.lines, self.loops = {}, [], []
        for shape in root.iter(SVG + "path"):
            for points in outlines(shape):
                if colour_of(shape, "fill"):
                    self.fills.setdefault(colour_of(shape, "fill"), []).append(Box.around(points))
                elif colour_of(shape, "stroke") == BLACK:
                    self.lines += map(Box.around, zip(points, points[1:]))
                    if "Z" in shape.get("d"):
                        self.loops.append(points)


class Picture:
    """A face drawn at ten pixels to the millimetre."""

    def __init__(self, path, bleed):
        with Image.open(path) as image:
            self.image = image.convert("RGB")
        self.bleed = bleed

    def at(self, x, y):
        return self.image.getpixel((int((x + self.bleed) * 10), int((y + self.bleed) * 10)))

    def mask(self, colour):
        difference = ImageChops.difference(self.image, Image.new("RGB", self.image.size, colour))
        red, green, blue = difference.split()
        return ImageChops.lighter(red, ImageChops.lighter(green, blue)).point(
            lambda far: 255 * (far < 100))

    def box_of(self, colour):
        """Around all pixels of about this colour, or None."""
        box = self.mask(colour).getbbox()
        return box and Box(*(edge / 10 - self.bleed for edge in box))

    def area_of(self, colour):
        return self.mask(colour).histogram()[255] / 100


class Scan(Picture):
    """A PDF page as pixels. It measures in millimetres only at ten pixels to each."""

    def __init__(self, path, number, pixels_a_mm=10):
        drawn = subprocess.run(["pdftocairo", "-png", "-singlefile", "-r", str(25.4 * pixels_a_mm),
                                "-f", str(number), "-l", str(number), path, "-"],
                               capture_output=True, check=True).stdout
        super().__init__(io.BytesIO(drawn), 0)


class PrintTest(CommandTest):
    def assertNear(self, found, wanted, within=0.1):
        self.assertEqual(len(found), len(wanted), f"{found} is not {wanted}")
        for one, other in zip(found, wanted):
            self.assertAlmostEqual(one, other, delta=within + 1e-6, msg=f"{found} is not {wanted}")

    def overlook_leaks(self):
        """For a test that meets a leak inside Cairo: a suppression would hide ours there too."""
        settings = os.environ.get("LSAN_OPTIONS", "") + ":detect_leaks=0"
        patch = mock.patch.dict(os.environ, LSAN_OPTIONS=settings)
        patch.start()
        self.addCleanup(patch.stop)

    def pdf(self, source, *flags, name="out.pdf"):
        self.deckwright("render", source, "-o", name, *flags)
        return self.folder / name

    def card_text(self, source, *flags):
        """The words of all the cards, with none of a sheet's."""
        return pdf_text(self.pdf(source, "--as", "cards", *flags))

    def faces(self, source, *flags, bleed=0):
        """Each face by its file's name, such as `a-front`; warnings go to `self.messages`."""
        folder = self.folder / f"faces-{len(list(self.folder.iterdir()))}"
        self.messages = self.deckwright("render", source, "--as", "png", "--dpi", 254, "--bleed",
                                        bleed, "-o", folder, *flags).stderr
        return {path.stem: Picture(path, bleed) for path in folder.glob("*.png")}

    def front(self, *elements, card="", more="", bleed=0):
        """The front of a 60 by 80 mm card with these elements."""
        listed = "".join(f"  - {element}\n" for element in elements)
        self.write("deck.yaml", f"deck: Test\nsize: 60x80mm\ncards: [{{id: a, {card}}}]\n{more}\n"
                                f"front:\n{listed}")
        return self.faces("deck.yaml", bleed=bleed)["a-front"]
