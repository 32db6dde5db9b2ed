"""Reads a cutting machine's SVG and DXF files back, as points along each line that is cut. Lengths
are millimetres from the top left corner of the page."""

import math
import re
import xml.etree.ElementTree as ElementTree

from printed import SVG

STEPS = [step / 8 for step in range(1, 9)]


def along_curve(points, share):
    while len(points) > 1:
        points = [a + (b - a) * share for a, b in zip(points, points[1:])]
    return points[0]


def along_arc(start, end, bulge, share):
    if not bulge:
        return start + (end - start) * share
    middle = (start + end) / 2 + (end - start) * 1j * (1 - bulge ** 2) / (4 * bulge)
    angle = 4 * math.atan(bulge) * share
    return middle + (start - middle) * complex(math.cos(angle), math.sin(angle))


def read_svg(path):
    root = ElementTree.parse(path).getroot()
    page = tuple(float(root.get(side).removesuffix("mm")) for side in ("width", "height"))
    assert tuple(map(float, root.get("viewBox").split())) == (0, 0, *page)
    loops = []
    for shape in root.iter(SVG + "path"):
        assert shape.get("d").endswith("Z")
        loop = []
        for command, text in re.findall(r"([MLCZ])([^A-Z]*)", shape.get("d")):
            numbers = list(map(float, text.split()))
            points = list(map(complex, numbers[::2], numbers[1::2])) or loop[:1]
            loop += (points if command == "M"
                     else [along_curve([loop[-1], *points], share) for share in STEPS])
        loops.append([(point.real, point.imag) for point in loop])
    return page, loops


def read_dxf(path):
    lines = path.read_text().splitlines()
    entities = []
    for code, value in zip(map(int, lines[::2]), lines[1::2], strict=True):
        if code in (0, 9):
            entities.append({})
        if entities:
            entities[-1][code] = value
    header = {entity[9]: entity for entity in entities if 9 in entity}
    assert header["$INSUNITS"][70] == "4" and entities[-1][0] == "EOF"
    page = float(header["$LIMMAX"][10]), float(header["$LIMMAX"][20])
    polylines = []
    for entity in entities:
        if entity.get(0) == "POLYLINE":
            assert entity[70] == "1"
            polylines.append([])
        elif entity.get(0) == "VERTEX":
            polylines[-1].append((complex(float(entity[10]), float(entity[20])),
                                  float(entity.get(42, 0))))
    loops = [[along_arc(start, end, bulge, share)
              for (start, bulge), (end, _) in zip(vertices, vertices[1:] + vertices[:1])
              for share in STEPS] for vertices in polylines]
    return page, [[(point.real, page[1] - point.imag) for point in loop] for loop in loops]


def read_cuts(path):
    """The page's size, and its closed lines."""
    return (read_dxf if path.suffix == ".dxf" else read_svg)(path)
