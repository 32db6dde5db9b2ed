"""What `tools/demo` does on macOS, with stand-ins for `uname`, `brew` and `meson`."""

import os
import re
import subprocess

from harness import ROOT, CommandTest

STAND_INS = {
    "uname": "echo Darwin",
    "brew": """
        [ "$1" = --prefix ] && echo "$PREFIX" && exit
        shift; echo "$@" >>"$PREFIX/installed"
        for name; do mkdir -p "$PREFIX/opt/$name/lib/pkgconfig"; done""",
    "meson": 'env >"$PREFIX/meson-saw"; exit 1',
}
# Of Bash 4 and later, or of GNU's tools alone.
NOT_ON_MACOS = (r"\b(mapfile|readarray|coproc|nproc|realpath|timeout|tac|lastpipe|globstar)\b"
                r"|(declare|local) -[Agn]|\$\{\w+(,|\^|@)|\[-1\]|\|&|&>>|;;?&|\[\[ -v "
                r"|sed -[ir]|readlink -|stat -c|grep -P|date -d|xargs -[rd]"
                r"|\b(awk|cp|cut|fold|grep|head|ls|mkdir|mktemp|od|rm|sed|sort|xargs) --\w")


class Demo(CommandTest):
    def demo(self, *stand_ins):
        for name in stand_ins:
            self.write(f"bin/{name}", f"#!/bin/sh\n{STAND_INS[name]}\n".encode()).chmod(0o755)
        result = subprocess.run(
            [ROOT / "tools/demo"], capture_output=True, text=True, check=False,
            env={"PATH": f"{self.folder}/bin:{os.defpath}", "PREFIX": self.folder,
                 "DECKWRIGHT_BUILD": self.folder / "build"})
        self.assertEqual(result.returncode, 1)
        return result.stderr

    def test_without_homebrew_it_names_the_packages(self):
        self.assertRegex(self.demo("uname"), r"Install Homebrew.*brew install .*librsvg.*font-noto")

    def test_it_installs_only_what_is_missing(self):
        self.write("opt/cairo/here", "")
        self.write("Caskroom/font-dejavu/here", "")
        self.demo(*STAND_INS)
        self.demo(*STAND_INS)
        installed = (self.folder / "installed").read_text().split()
        listed = re.findall(r"^brew-\w+ +(.*)", (ROOT / "tools/packages.txt").read_text(), re.M)
        self.assertCountEqual([*installed, "cairo", "font-dejavu"], " ".join(listed).split())

    def test_the_build_is_shown_what_homebrew_keeps_aside(self):
        self.demo(*STAND_INS)
        seen = (self.folder / "meson-saw").read_text().replace(str(self.folder), "BREW")
        self.assertRegex(seen, r"(?m)^PKG_CONFIG_PATH=.*BREW/opt/libarchive/lib/pkgconfig")
        self.assertRegex(seen, r"(?m)^PATH=BREW/opt/llvm/bin:")
        self.assertRegex(seen, r"(?m)^LDFLAGS= *-LBREW/lib")

    def test_the_scripts_keep_to_what_macos_has(self):
        scripts = [ROOT / "tools/demo", ROOT / "tools/common.sh", *ROOT.glob("tools/*/*.sh")]
        for script in scripts:
            # `from_caller` serves only the scripts that package for Linux.
            code = re.sub(r"(?m)^ *#.*|^from_caller\(\).*\n.*", "", script.read_text())
            self.assertNotRegex(code, NOT_ON_MACOS, script)
