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
