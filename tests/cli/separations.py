"""Reads a CMYK PDF back as its four inks, with Ghostscript. Lengths are millimetres on the page,
and inks are in per cent."""

import re
import subprocess
import tempfile
from pathlib import Path

from PIL import Image, ImageChops, ImageCms, ImageMath

from harness import ROOT
from printed import Box, pdf_objects, tool

SWOP = ROOT / "tools" / "resources" / "press" / "swop.icc"


def converted(image, source, target, mode):
    black_point_compensation = 0x2000
    return ImageCms.profileToProfile(image, source, target, renderingIntent=1, outputMode=mode,
                                     flags=black_point_compensation)


def proof(image):
    """How inks, or the inks nearest to RGB pixels, look on the built-in press."""
    screen = ImageCms.createProfile("sRGB")
    inks = image if image.mode == "CMYK" else converted(image, screen, str(SWOP), "CMYK")
    return converted(inks, str(SWOP), screen, "RGB")


class Separations:
    """One page at ten pixels to the millimetre, with its inks just as the file gives them.
    Ghostscript paints every pixel that a shape touches: to be `smooth`, each is the mean of 16."""

    def __init__(self, path, number=1, smooth=False):
        finer = 4 if smooth else 1
        with tempfile.TemporaryDirectory() as folder:
            plates = Path(folder) / "inks.tif"
            said = subprocess.run(["gs", "-q", "-sDEVICE=tiff32nc", "-dUseFastColor",
                                   f"-r{254 * finer}", "-dPDFSTOPONERROR", f"-sPageList={number}",
                                   "-o", plates, path], capture_output=True, check=True)
            assert not said.stdout + said.stderr, said
            with Image.open(plates) as image:
                self.image = image.reduce(finer)

    def within(self, box):
        return self.image.crop([round(10 * edge) for edge in Box(*box)]) if box else self.image

    def at(self, x, y):
        return tuple(round(ink / 2.55) for ink in self.image.getpixel((int(10 * x), int(10 * y))))

    def most_of_each(self, box=None):
        return tuple(round(most / 2.55) for _, most in self.within(box).getextrema())

    def most_ink(self):
        evaluate = getattr(ImageMath, "unsafe_eval", None) or ImageMath.eval
        total = evaluate("c + m + y + k", **dict(zip("cmyk", self.image.split())))
        return total.getextrema()[1] * 100 / 255

    def differences(self, picture):
        """From an RGB picture's proof, for each square millimetre: the worst of its channels."""
        whole = (0, 0, *(side // 10 * 10 for side in picture.size))
        red, green, blue = ImageChops.difference(proof(self.image.crop(whole)).reduce(10),
                                                 proof(picture.crop(whole)).reduce(10)).split()
        return ImageChops.lighter(red, ImageChops.lighter(green, blue))


def dictionaries(path):
    """Those within other objects too."""
    waiting = pdf_objects(path)
    while waiting:
        value = waiting.pop()
        if isinstance(value, dict):
            yield value
            waiting += value.values()
        elif isinstance(value, list):
            waiting += value


def operators(path):
    """The names of the instructions in all pages, forms and patterns."""
    plain = subprocess.run(["qpdf", "--qdf", "--normalize-content=n", path, "-"],
                           capture_output=True, check=True).stdout
    found = set()
    stream = rb"^\d+ 0 obj\n(<<\n(?: [^\n]*\n)*>>)\nstream\n(.*?)endstream"
    for entries, content in re.findall(stream, plain, re.M | re.S):
        if b"/BBox" in entries or content.startswith(b"/X0 Do"):
            bare = re.sub(rb"\((?:\\.|[^\\)])*\)|<[\da-fA-F\s]*>|/[^\s/<>\[\]()]+", b" ", content,
                          flags=re.S)
            found.update(word.decode() for word in re.findall(rb"[A-Za-z]+\*?", bare))
    return found


def fonts(path):
    """Whether each is embedded, by its name."""
    rows = [line.split() for line in tool("pdffonts", path).splitlines()[2:]]
    return {row[0].split("+")[-1]: row[-5] == "yes" for row in rows}
