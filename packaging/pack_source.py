"""Packs all that is needed to build Deckwright, which `new` puts into a project for its dev
container and its workflow. The same sources give the same bytes, with git or without.

usage: pack_source.py ARCHIVE DEPFILE
"""

import gzip
import io
import os
import sys
import tarfile
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
PARTS = "LICENSE NOTICE meson.build core schema render tools packaging decks variants docs".split()
# Some tools take a time of 0 for a file that is missing.
TIME = 1_000_000_000


def walk(path: Path) -> Iterator[Path]:
    yield path
    for child in sorted(path.iterdir()) if path.is_dir() else []:
        if not child.name.startswith(".") and child.name != "__pycache__":
            yield from walk(child)


def main(archive: str, depfile: str) -> None:
    paths = [path for part in PARTS for path in walk(ROOT / part)]
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w") as tar:
        for path in filter(Path.is_file, paths):
            content = path.read_bytes()
            entry = tarfile.TarInfo(f"deckwright/{path.relative_to(ROOT)}")
            entry.size, entry.mtime = len(content), TIME
            entry.mode = 0o755 if os.access(path, os.X_OK) else 0o644
            tar.addfile(entry, io.BytesIO(content))
    Path(archive).write_bytes(gzip.compress(packed.getvalue(), compresslevel=6, mtime=0))
    listed = " ".join(str(path).replace(" ", "\\ ") for path in paths)
    Path(depfile).write_text(f"{archive}: {listed}\n", encoding="utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
