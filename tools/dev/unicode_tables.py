"""Writes core/base/unicode.def from Python's Unicode data. The tables are kept in the tree, so
that the program and its WebAssembly module work on text alike, wherever they were built."""

import sys
import unicodedata
from collections.abc import Callable, Iterator
from pathlib import Path

CHARACTERS = [chr(code) for code in range(sys.maxunicode + 1)]
MACROS = "UPPER_RUN", "LOWER_RUN", "UPPER_SPELT", "JOINING"


def runs(macro: str, change: Callable[[str], str]) -> Iterator[str]:
    found: list[list[int]] = []
    for old in CHARACTERS:
        new = change(old)
        if new == old or len(new) > 1:
            continue
        code, shift = ord(old), ord(new) - ord(old)
        first, last, step, earlier = found[-1] if found else (0, 0, 0, 0)
        if shift == earlier and code - last in ((1, 2) if first == last else (step,)):
            found[-1] = [first, code, code - last, shift]
        else:
            found.append([code, code, 1, shift])
    return (f"{macro}({first:#x}, {last:#x}, {step}, {shift})"
            for first, last, step, shift in found)


def spelt_out() -> Iterator[str]:
    for old in CHARACTERS:
        if len(old.upper()) > 1:
            yield f"UPPER_SPELT({', '.join(hex(ord(each)) for each in old + old.upper())})"


def joining() -> Iterator[str]:
    """Marks, joiners, skin tones, a flag's tags, and the later parts of a Hangul syllable."""
    codes = {ord(each) for each in CHARACTERS if unicodedata.category(each).startswith("M")}
    codes.update((0x200c, 0x200d), range(0x1f3fb, 0x1f400), range(0xe0020, 0xe0080),
                 range(0x1160, 0x1200))
    firsts = sorted(code for code in codes if code - 1 not in codes)
    lasts = sorted(code for code in codes if code + 1 not in codes)
    return (f"JOINING({first:#x}, {last:#x})" for first, last in zip(firsts, lasts))


def main() -> None:
    lines = [f"/* Unicode {unicodedata.unidata_version}, written by tools/dev/unicode_tables.py. "
             "See unicode.c. */"]
    lines += [f"#ifndef {macro}\n#define {macro}(...)\n#endif" for macro in MACROS]
    for rows in runs("UPPER_RUN", str.upper), runs("LOWER_RUN", str.lower), spelt_out(), joining():
        lines.append("")
        for row in rows:
            if len(lines[-1]) + len(row) >= 100:
                lines.append("")
            lines[-1] = f"{lines[-1]} {row}".strip()
    lines += [f"#undef {macro}" for macro in MACROS]
    path = Path(__file__).resolve().parents[2] / "core" / "base" / "unicode.def"
    path.write_text("\n".join(lines) + "\n")


if __name__ == "__main__":
    main()
