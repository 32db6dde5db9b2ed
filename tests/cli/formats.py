"""One face as every format shows it."""

from printed import Scan


def every_format(test, bleed, source="deck.yaml", size=(60, 80)):
    """The front of card `a` as pixels, by format. PDF/X is left out: inks change its colours."""
    faces = {"png": test.faces(source, bleed=bleed)["a-front"],
             "pdf": scanned(test, "cards", bleed, source)}
    test.deckwright("render", source, "--as", "svg", "--bleed", bleed, "-o", "svg")
    width, height = (side + 2 * bleed for side in size)
    test.write("viewer.yaml", f"deck: Viewer\nsize: {width}x{height}mm\ncards: [{{id: a}}]\n"
                              "front: [{image: svg/a-front.svg, fit: stretch}]\n")
    faces["svg"] = test.faces("viewer.yaml")["a-front"]
    faces["svg"].bleed = bleed
    return faces


def scanned(test, product, bleed, source="deck.yaml", pixels_a_mm=10):
    page = Scan(test.pdf(source, "--as", product, "--bleed", bleed), 1, pixels_a_mm)
    page.bleed = bleed
    return page
