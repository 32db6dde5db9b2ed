"""Writes the C file that holds `native_prelude`: a header with the project's headers that it
includes put in their places.

usage: prelude.py ROOT HEADER OUTPUT DEPFILE
"""
import re
import sys
from pathlib import Path

INCLUDE = re.compile(r'^#include "(.*)"$', re.M)


def expand(root: Path, path: Path, seen: set[Path]) -> str:
    if path in seen and path.suffix == ".h":
        return ""
    seen.add(path)
    return INCLUDE.sub(lambda line: expand(root, root / line[1], seen),
                       path.read_text(encoding="utf-8"))


def main(root: Path, header: Path, output: Path, depfile: Path) -> None:
    seen: set[Path] = set()
    lines = expand(root, root / header, seen).encode().splitlines(keepends=True)
    output.write_text('#include "core/native/c_source.h"\nconst char native_prelude[] = {\n'
                      + "".join("".join(f"'\\{byte:o}'," for byte in line) + "\n" for line in lines)
                      + "0};\n", encoding="utf-8")
    names = (str(path).replace(" ", "\\ ") for path in sorted(seen))
    depfile.write_text(f"{output}: {' '.join(names)}\n", encoding="utf-8")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
