"""Holds the C code to the structure that docs/architecture.md describes. Part of tools/lint.

usage: structure.py [ROOT]
"""
import re
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from pathlib import Path, PurePosixPath

# In the order of docs/architecture.md: a folder may include itself and those before it.
FOLDERS = """
    core/base core/cards core/bytecode
    core/lang/syntax core/lang/types core/lang/emit core/lang
    core/engine/position core/engine/knowledge core/engine/vm core/engine
    core/bots/policy core/bots/search core/bots/features core/bots/expert core/bots core/session
    core/json core/record core/feed core/table core/pack
    core/os core/os/threads core/os/compiler core/native core/stats core/training core/sim
    core/trial core/expect core/balance/paired core/balance core/playtests
    core/advice/experiments core/advice/judging core/advice
    schema/base schema/files schema/yaml schema/number_format schema/workbook schema/table
    schema/model schema/library schema/layout
    schema/variant schema/deck schema/box schema/translation schema
    render/base render/font render/bitmap render/svg render/picture render/text
    render/face render/automatic render/press render/scope render/checks render/compose
    render/renderer render/export render/online render/pdfx render/sheet render/cutter
    render/tuckbox render/document render/report render/advice
    render/playtests render/rulebook
    tools/terminal tools/cli tools/check tools/sim tools/advice
    tools/web tools/server tools/playtests tools/play tools/share tools/print
    tools/rulebook tools/project tools/pull tools/watch tools/wasm tools/dev tools
""".split()

# Headers that start with one of these may be included only from paths that start with those.
PRIVATE = {
    "core/lang/syntax/": ("core/lang/", "core/engine/formula.c"),
    "core/lang/types/": ("core/lang/", "core/engine/formula.c"),
    "core/lang/emit/": ("core/lang/",),
    "core/engine/position/": ("core/engine/",),
    "core/engine/knowledge/": ("core/engine/",),
    "core/engine/vm/": ("core/engine/", "core/native/"),
    "schema/yaml/": ("schema/",),
    "schema/model/project_yaml.h": ("schema/",),
    "schema/variant/": ("schema/",),
    "schema/deck/": ("schema/",),
    "schema/box/": ("schema/",),
    "schema/translation/": ("schema/",),
    "render/scope/": ("render/scope/", "render/checks/", "render/compose/"),
    "render/checks/": ("render/checks/", "render/compose/"),
    "render/compose/": ("render/compose/", "render/renderer/"),
}

MOST_FILES = 22  # .c and .h together, in one folder
STANDARD_C = set("assert ctype errno float inttypes limits math stdalign stdarg stdatomic stdbool "
                 "stddef stdint stdio stdlib string".split())
POSIX = re.compile(r"sys/.*|unistd|fcntl|dirent|pthread|sched|signal|poll|termios|strings|time")
DOOR = "schema/files/loader.c"
DISK_CALL = re.compile(
    r"(?<![\w.>])(f?open|l?stat|access|opendir|scandir|realpath|readlink|g_dir_open"
    r"|g_file_(?:test|get_contents|read_link)|\w+_new_from_file|cairo_\w+_create_from_png"
    r"|path_info|path_resolve|file_read|folder_list)\(")
TYPE_NAME = re.compile(
    r"^(?:typedef )?(?:struct|union|enum) (?:__attribute__\S+ )?(\w+) \{"
    r"|^typedef (?!struct|union|enum)[^;{]*?(\w+)(?:\([^;]*\))?;", re.M)
COMMENT = re.compile(r"/\*.*?\*/", re.S)

Code = dict[str, str]


def read_code(root: Path) -> Code:
    """By path: each file's text, with its comments blanked out."""
    layers = {folder.split("/")[0] for folder in FOLDERS}
    return {path.relative_to(root).as_posix():
            COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), path.read_text())
            for layer in sorted(layers) for path in sorted((root / layer).rglob("*.[ch]"))}


def folder_of(path: str) -> str:
    return str(PurePosixPath(path).parent)


def matches(pattern: str | re.Pattern[str], path: str, text: str) -> Iterator[tuple[str, str]]:
    """The place of each match, and the last of its groups."""
    for match in re.finditer(pattern, text):
        line = text.count("\n", 0, match.start()) + 1
        yield f"{path}:{line}", match[match.lastindex or 0]


def check_folders(code: Code) -> Iterator[str]:
    for folder, count in Counter(map(folder_of, code)).items():
        if folder not in FOLDERS:
            yield f"{folder}: give this folder its place in tools/structure.py"
        if count > MOST_FILES:
            yield f"{folder}: {count} C files are more than {MOST_FILES}; split the folder by job"


def check_direction(code: Code) -> Iterator[str]:
    headers: dict[str, list[str]] = {}
    for path, text in code.items():
        here = folder_of(path)
        earlier = FOLDERS[:FOLDERS.index(here) + 1] if here in FOLDERS else FOLDERS
        for place, header in matches(r'# *include +"(.*)"', path, text):
            headers.setdefault(path, []).append(header)
            if folder_of(header) not in earlier:
                yield f"{place}: {here} may not include {header}, which comes after it"
            for private, friends in PRIVATE.items():
                if header.startswith(private) and not path.startswith(friends):
                    yield f"{place}: {header} is only for {' and '.join(friends)}"
    try:
        TopologicalSorter(headers).prepare()
    except CycleError as circle:
        yield f"headers include each other: {', '.join(circle.args[1])}"


def check_system(code: Code) -> Iterator[str]:
    for path, text in code.items():
        if path.startswith("core/os/"):
            continue
        for place, header in matches(r"# *include +<(.*)\.h>", path, text):
            if POSIX.fullmatch(header):
                yield f"{place}: <{header}.h> is POSIX, which belongs in core/os"
            elif path.startswith("core/") and header not in STANDARD_C:
                yield f"{place}: core keeps to standard C, and <{header}.h> is not"
        if path.startswith(("schema/", "render/")) and path != DOOR:
            for place, call in matches(DISK_CALL, path, text):
                yield f"{place}: {call} goes round the loader, the one door to the disk"


def check_type_names(code: Code) -> Iterator[str]:
    places = defaultdict(list)
    for path, text in code.items():
        for place, name in matches(TYPE_NAME, path, text):
            places[name].append(place)
    for name, where in places.items():
        if len(where) > 1:
            yield f"{where[-1]}: the type {name} is also defined at {where[0]}"


def main(root: Path) -> int:
    code = read_code(root)
    checks = (check_folders, check_direction, check_system, check_type_names)
    faults = [fault for check in checks for fault in check(code)]
    for fault in faults:
        print(fault)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1] if len(sys.argv) > 1 else ".")))
