"""tools/structure.py finds each kind of fault that it is there for."""

import re
import runpy
import subprocess
import sys

from harness import ROOT, CommandTest


class Structure(CommandTest):
    def faults(self, files):
        for name, text in files.items():
            self.write(name, text)
        result = subprocess.run([sys.executable, ROOT / "tools" / "structure.py", self.folder],
                                capture_output=True, encoding="utf-8", check=False)
        self.assertEqual(result.returncode, int(bool(result.stdout)), result.stderr)
        return result.stdout

    def test_the_manual_lists_the_folders_in_their_order(self):
        page = (ROOT / "docs" / "architecture.md").read_text().partition("## Folders")[2]
        self.assertEqual(re.findall(r"^\| `(\S+)` ", page, re.M),
                         runpy.run_path(str(ROOT / "tools" / "structure.py"))["FOLDERS"])

    def test_code_that_keeps_to_it_passes(self):
        self.assertEqual(self.faults({
            "core/os/a.c": '#include "core/base/a.h"\n#include <unistd.h>\n',
            "render/text/a.c": "/* not fopen(path) */\nvoid f(void) { renderer_open(); }\n",
            "schema/files/loader.c": "void f(void) { path_info(path); }\n"}), "")

    def test_each_fault_is_told_with_its_place(self):
        found = self.faults({
            "core/bots/up.c": '/* Up. */\n#include "core/sim/run.h"\n',
            "core/bots/peek.c": '#include "core/engine/vm/machine.h"\n',
            "core/base/glib.c": "#include <glib.h>\n",
            "core/base/a.h": '#include "core/base/b.h"\ntypedef struct Twin {\n} Twin;\n',
            "core/base/b.h": '#include "core/base/a.h"\ntypedef VECTOR(int) Twin;\n',
            "render/text/raw.c": '#include "schema/yaml/yaml.h"\nint a = g_file_test(path, 0);\n',
            "tools/cli/tty.c": "#include <sys/ioctl.h>\n",
            "tools/misc/a.c": "",
            **{f"core/stats/{number}.c": "" for number in range(23)}})
        for fault in ("core/bots/up.c:2: core/bots may not include core/sim/run.h",
                      "core/bots/peek.c:1: core/engine/vm/machine.h is only for core/engine/",
                      "core/base/glib.c:1: core keeps to standard C",
                      "headers include each other",
                      "core/base/b.h:2: the type Twin is also defined at core/base/a.h:2",
                      "render/text/raw.c:1: schema/yaml/yaml.h is only for schema/",
                      "render/text/raw.c:2: g_file_test goes round the loader",
                      "tools/cli/tty.c:1: <sys/ioctl.h> is POSIX",
                      "tools/misc: give this folder its place",
                      "core/stats: 23 C files"):
            self.assertIn(fault, found)
