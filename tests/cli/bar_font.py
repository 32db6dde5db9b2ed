"""A variable font, "Bars", whose letter I is a bar as wide as a thousandth of its weight."""

import io

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib.tables.TupleVariation import TupleVariation


def bar_font():
    pen = TTGlyphPen(None)
    pen.moveTo((0, 0))
    for corner in ((0, 700), (400, 700), (400, 0)):
        pen.lineTo(corner)
    pen.closePath()
    glyphs = {".notdef": TTGlyphPen(None).glyph(), "space": TTGlyphPen(None).glyph(),
              "I": pen.glyph()}
    font = FontBuilder(1000)
    font.setupGlyphOrder(list(glyphs))
    font.setupCharacterMap({ord(" "): "space", ord("I"): "I"})
    font.setupGlyf(glyphs)
    font.setupHorizontalMetrics({name: (1000, 0) for name in glyphs})
    font.setupHorizontalHeader(ascent=800, descent=-200)
    font.setupNameTable({"familyName": "Bars", "styleName": "Regular", "psName": "Bars"})
    font.setupOS2(usWeightClass=400, sTypoAscender=800, usWinAscent=800, usWinDescent=200)
    font.setupPost()
    font.setupFvar([("wght", 400, 400, 900, "Weight")],
                   [dict(stylename=name, location=dict(wght=weight))
                    for name, weight in (("Regular", 400), ("SemiBold", 600), ("Bold", 700))])
    wider = [(0, 0), (0, 0), (500, 0), (500, 0)] + [(0, 0)] * 4
    font.setupGvar({"I": [TupleVariation({"wght": (0, 1, 1)}, wider)]})
    data = io.BytesIO()
    font.save(data)
    return data.getvalue()
