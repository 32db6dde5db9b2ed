"""Small ICC profiles whose colours can be worked out by hand."""

import itertools
import struct

D50 = (0.9642, 1.0, 0.8249)
SRGB_PRIMARIES = ((0.4361, 0.2225, 0.0139), (0.3851, 0.7169, 0.0971), (0.1431, 0.0606, 0.7141))
ADOBE_PRIMARIES = ((0.6097, 0.3111, 0.0195), (0.2053, 0.6257, 0.0609), (0.1492, 0.0632, 0.7446))
# (40, 160, 70) in sRGB, as Lab and as Adobe RGB.
LEAF, LEAF_LAB, LEAF_IN_ADOBE = (40, 160, 70), (58.2, -47.6, 36.3), (96, 159, 78)


def fixed(*numbers):
    return b"".join(struct.pack(">i", round(number * 65536)) for number in numbers)


def profile(kind, space, connection, tags):
    tags = {b"wtpt": b"XYZ \0\0\0\0" + fixed(*D50), **tags}
    start = 132 + 12 * len(tags)
    table, data = struct.pack(">I", len(tags)), b""
    for name, content in tags.items():
        table += name + struct.pack(">II", start + len(data), len(content))
        data += content + bytes(-len(content) % 4)
    header = struct.pack(">I4xI", start + len(data), 0x02100000) + kind + space + connection
    header = (header.ljust(36, b"\0") + b"acsp").ljust(68, b"\0") + fixed(*D50)
    return header.ljust(128, b"\0") + table + data


def rgb_profile(primaries=ADOBE_PRIMARIES):
    curve = b"curv" + struct.pack(">4xIH", 1, 563)
    tags = {name + b"XYZ": b"XYZ \0\0\0\0" + fixed(*primary)
            for name, primary in zip((b"r", b"g", b"b"), primaries)}
    return profile(b"mntr", b"RGB ", b"XYZ ", {**tags, b"rTRC": curve, b"gTRC": curve,
                                               b"bTRC": curve})


def press_profile():
    """A press on which cyan with yellow gives LEAF, and any other ink gives black."""
    def lab(inks):
        light, a, b = {(0, 0, 0, 0): (100, 0, 0), (1, 0, 1, 0): LEAF_LAB}.get(inks, (0, 0, 0))
        return bytes((round(light * 2.55), round(a + 128), round(b + 128)))
    table = (b"mft1\0\0\0\0" + bytes((4, 3, 2, 0)) + fixed(1, 0, 0, 0, 1, 0, 0, 0, 1) +
             bytes(range(256)) * 4 + b"".join(map(lab, itertools.product((0, 1), repeat=4))) +
             bytes(range(256)) * 3)
    return profile(b"scnr", b"CMYK", b"Lab ", {b"A2B0": table})


def lab_of(rgb):
    linear = [level ** 2.2 for level in rgb]
    x, y, z = (sum(share * primary[axis] for share, primary in zip(linear, SRGB_PRIMARIES)) / white
               for axis, white in enumerate(D50))
    x, y, z = (part ** (1 / 3) if part > 0.008856 else 7.787 * part + 16 / 116
               for part in (x, y, z))
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)


def rgb_of(light, a, b):
    y = (light + 16) / 116
    xyz = [white * (part ** 3 if part > 6 / 29 else (part - 16 / 116) / 7.787)
           for part, white in zip((y + a / 500, y, y - b / 200), D50)]
    rows = ((3.1339, -1.6169, -0.4906), (-0.9788, 1.9161, 0.0335), (0.0719, -0.229, 1.4052))
    return [min(max(sum(share * part for share, part in zip(row, xyz)), 0), 1) ** (1 / 2.2)
            for row in rows]


def ideal_press_profile():
    """A press whose cyan, magenta and yellow take away just red, green and blue. It adds black ink
    only to the darkest colours, so black has 400% of ink."""
    def table(inputs, outputs, steps, convert):
        points = itertools.product([step / (steps - 1) for step in range(steps)], repeat=inputs)
        return (b"mft1\0\0\0\0" + bytes((inputs, outputs, steps, 0)) +
                fixed(1, 0, 0, 0, 1, 0, 0, 0, 1) + bytes(range(256)) * inputs +
                bytes(round(255 * part) for point in points for part in convert(*point)) +
                bytes(range(256)) * outputs)

    def look(*inks):
        light, a, b = lab_of([(1 - ink) * (1 - inks[3]) for ink in inks[:3]])
        return light / 100, (a + 128) / 255, (b + 128) / 255

    def inks(light, a, b):
        return [1 - level for level in rgb_of(100 * light, 255 * a - 128, 255 * b - 128)] + [
            light == 0]

    name = b"Ideal (press)\0"
    return profile(b"prtr", b"CMYK", b"Lab ", {
        b"desc": (b"desc" + struct.pack(">4xI", len(name)) + name).ljust(104, b"\0"),
        b"A2B0": table(4, 3, 3, look), b"B2A0": table(3, 4, 9, inks)})
