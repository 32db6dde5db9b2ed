"""Compiles the program against macOS's own C headers, and links it with its system library.

Zig carries both. The other libraries are this Debian machine's: their headers, and a stub that
lists what they export. Nothing is run.

usage: macos_check.py BUILD_FOLDER ZIG
"""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

TARGET = "aarch64-macos.12.0"
MATTERS_OF_STYLE = ["-Wno-missing-field-initializers", "-Wno-string-concatenation"]
C_LIBRARY = re.compile(r"lib(c|m|dl|pthread|rt)\.so|ld-linux")


def output_of(*command: str | Path) -> str:
    return subprocess.check_output(command, text=True)


def gather_headers(folder: Path) -> None:
    """Links all that is in /usr/include, but for the headers of Linux and its C library."""
    owned = set(output_of("dpkg-query", "--listfiles", "libc6-dev", "linux-libc-dev").split())
    machine = output_of("gcc", "-print-multiarch").strip()
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    for path in [*Path("/usr/include").iterdir(), *Path("/usr/include", machine).iterdir()]:
        if str(path) not in owned and not (folder / path.name).exists():
            (folder / path.name).symlink_to(path)
    # There, GLib's 64-bit numbers are `long long`.
    config = Path("/usr/lib", machine, "glib-2.0/include/glibconfig.h").read_text()
    config = re.sub(r"long (gu?int64;)", r"long long \1", config)
    config = re.sub(r'(G_GU?INT64_(?:MODIFIER|FORMAT) ")', r"\1l", config)
    config = re.sub(r"(G_GU?INT64_CONSTANT\(val\)\s+\(val##U?L)", r"\1L", config)
    (folder / "glibconfig.h").write_text(config)


def write_stub(program: Path, stub: Path) -> None:
    needed = output_of("readelf", "--dynamic", program)
    libraries = [path for name, path in re.findall(r"(\S+) => (\S+)", output_of("ldd", program))
                 if f"[{name}]" in needed and not C_LIBRARY.match(name)]
    listed = output_of("nm", "--dynamic", "--defined-only", *libraries)
    symbols = ", ".join(sorted({f"_{name}" for name in re.findall(r" [BDRTWi] (\w+)", listed)}))
    stub.write_text("--- !tapi-tbd\ntbd-version: 4\ntargets: [ arm64-macos ]\n"
                    "install-name: '/usr/lib/libothers.dylib'\n"
                    f"exports:\n  - targets: [ arm64-macos ]\n    symbols: [ {symbols} ]\n...\n")


def flags_of(command: str) -> list[str]:
    """Those that say what the code means and what to warn of."""
    joined = command.replace("-isystem ", "-isystem")
    return [word for word in shlex.split(joined)
            if word.startswith(("-D", "-I", "-isystem", "-std", "-W"))
            and not re.fullmatch(r"-(I|isystem)/usr/include(/\w+-linux-gnu)?", word)]


def main(build: Path, zig: str) -> int:
    work = build / "macos"
    gather_headers(work / "include")
    write_stub(build / "deckwright", work / "libothers.tbd")
    os.environ["ZIG_GLOBAL_CACHE_DIR"] = os.environ["ZIG_LOCAL_CACHE_DIR"] = str(work / "cache")
    compiler = [zig, "cc", "-target", TARGET, "-g0", "-fno-sanitize=all"]
    entries = [entry for entry in json.loads((build / "compile_commands.json").read_text())
               if entry["output"].startswith(("libdeckwright.a.p/", "deckwright.p/"))]
    objects = [work / Path(entry["output"]).name for entry in entries]

    def compiles(entry: dict[str, str], made: Path) -> bool:
        return subprocess.run(
            [*compiler, "-isystem", work / "include", *flags_of(entry["command"]), "-Werror",
             *MATTERS_OF_STYLE, "-c", entry["file"], "-o", made],
            cwd=build, check=False).returncode == 0

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        if not all(list(pool.map(compiles, entries, objects))):
            return 1
    program = work / "deckwright"
    if subprocess.run([*compiler, *objects, f"-L{work}", "-lothers", "-o", program],
                      check=False).returncode != 0:
        return 1
    linux_paths = re.findall(rb"\0(/(?:proc|sys|dev/shm)/[ -~]*)", program.read_bytes())
    for path in linux_paths:
        print(f"{path.decode()} is not on macOS", file=sys.stderr)
    return 1 if linux_paths else 0


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]).resolve(), sys.argv[2]))
