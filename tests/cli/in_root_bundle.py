"""The bundle in a bare Debian, for a user without rights. It must do just what the ordinary build
does on this machine."""

import base64
import io
import os
import re
import shutil
import subprocess

import openpyxl
from bar_font import bar_font
from bare_root import inside, outside, serve, try_watch, wait_for
from harness import ROOT, CommandTest
from loopback import reply, serve_https
from loopback import serve as serve_http
from PIL import Image
from served import Seat, get
from workflows import WorkflowTest

USER = 4321  # in no list of users
HOME = "/home/a designer"
PLACE = "/opt/my programs; $HOME/déckwright"
PROJECT = f"{HOME}/game"
# What a desktop may have set for its own libraries.
FOREIGN = {"LD_LIBRARY_PATH": "/foreign", "FONTCONFIG_FILE": "/foreign/fonts.conf",
           "GIO_MODULE_DIR": "/foreign", "GDK_PIXBUF_MODULE_FILE": "/foreign/loaders.cache",
           "GCONV_PATH": "/foreign", "LANG": "de_DE.UTF-8"}
SAME_DATE = {"SOURCE_DATE_EPOCH": "1700000000"}


def put(path, text, mode=0o644):
    outside(path).parent.mkdir(parents=True, exist_ok=True)
    outside(path).write_text(text)
    outside(path).chmod(mode)


def setUpModule():
    subprocess.run(["tar", "-xzf", os.environ["BUNDLE"], "-C", outside("/opt")], check=True)
    subprocess.run(inside(["/opt/deckwright/bin/deckwright", "-V"], USER, "/"), check=True)
    outside(PLACE).parent.mkdir()
    outside("/opt/deckwright").rename(outside(PLACE))
    outside("/usr/local/bin").mkdir(parents=True, exist_ok=True)
    outside("/usr/local/bin/deckwright").symlink_to(f"../../..{PLACE}/bin/deckwright")
    # Debian's own tables of encodings would hide a lack of the bundle's.
    for folder in outside("/usr/lib").glob("*/gconv"):
        shutil.rmtree(folder)
    put("/foreign/libcairo.so.2", "not for the bundle")
    put("/usr/share/fontconfig/conf.avail/48-newer.conf", "<fontconfig><novel/></fontconfig>")
    put("/etc/hosts", "127.0.0.1 localhost sheets.test\n")
    put("/etc/nsswitch.conf", "hosts: resolve [UNAVAIL=return] files\n")


def files_in(folder):
    return {str(path.relative_to(folder)): path.read_bytes()
            for path in folder.rglob("*") if path.is_file()}


def picture(kind):
    made = io.BytesIO()
    Image.radial_gradient("L").convert("RGB").resize((700, 700)).save(made, kind)
    return made.getvalue()


class BundleTest(CommandTest):
    def setUp(self):
        super().setUp()
        self.project = outside(PROJECT)
        self.project.mkdir(parents=True)
        self.addCleanup(shutil.rmtree, self.project)
        for folder in self.project, self.project.parent:
            os.chown(folder, USER, USER)

    def command(self, *arguments, **variables):
        return inside(["deckwright", *arguments], USER, PROJECT,
                      **{"HOME": HOME, **FOREIGN, **SAME_DATE, **variables})

    def bundled(self, *arguments, status=0, **variables):
        result = subprocess.run(self.command(*arguments, **variables), capture_output=True,
                                stdin=subprocess.DEVNULL, encoding="utf-8", check=False)
        self.assertEqual(result.returncode, status, result.stdout + result.stderr)
        return result

    def write(self, name, content):
        return shutil.copy(super().write(name, content), self.project / name)

    def both(self, *arguments):
        """Runs the two, which must say and write the same."""
        ours = self.bundled(*arguments)
        usual = self.deckwright(*arguments, env=SAME_DATE)
        self.assertEqual((ours.stdout, ours.stderr), (usual.stdout, usual.stderr))
        mine, theirs = files_in(self.project), files_in(self.folder)
        self.assertEqual([name for name in mine | theirs if mine.get(name) != theirs.get(name)], [])
        return ours.stdout


class Commands(BundleTest):
    def test_the_system_is_bare(self):
        for name in "usr/bin/cc", "usr/bin/python3", "usr/share/fonts", "etc/ssl", "usr/share/mime":
            self.assertFalse(outside(name).exists(), name)

    def test_the_manual_installs_it(self):
        steps = re.search(r"## The bundle.*?```sh\n(.*?)```",
                          (ROOT / "docs/install.md").read_text(), re.S)[1]
        shutil.copy(os.environ["BUNDLE"], self.project)
        found = subprocess.check_output(
            inside(["bash", "-ec", steps + ". ~/.bashrc; type -p deckwright; deckwright -V"], USER,
                   "/", HOME=PROJECT), text=True)
        self.assertEqual(found, f"{PROJECT}/deckwright/bin/deckwright\n"
                         + self.deckwright("-V").stdout)

    def test_a_new_game_from_check_to_print(self):
        self.both("new", "potions")
        for command in ["check --strict potions", "sim potions --games 2000 --format json",
                        "balance potions --effort 0.02 --format json", "cards potions",
                        "render potions -o cards.pdf", "render potions --as png --dpi 60 -o png",
                        "render potions --as pdfx -o press.pdf", "rulebook potions -o rules.pdf",
                        "share potions --bots greedy -o potions.html"]:
            with self.subTest(command):
                self.both(*command.split())

    def test_the_library(self):
        self.both("new", "mine", "--from", "ouch")
        self.write("wide.yaml", "variant: Wide\nextends: ouch/standard\noptions: {centre_size: 8}")
        self.both("sim", "wide.yaml", "--games", 500, "--format", "json")
        for game in "ouch", "wellmess", "bric-a-brawl":
            self.both("render", game, "-o", f"{game}.pdf")

    def test_pictures_alone_and_within_an_svg(self):
        names = [f"a.{kind}" for kind in ("png", "jpeg", "webp", "gif", "bmp", "tiff")]
        for name in names:
            self.write(name, picture(name[2:]))
            data = base64.b64encode(picture(name[2:])).decode()
            self.write(f"{name}.svg", f"""
                <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 99 99">
                <image href="data:image/{name[2:]};base64,{data}" width="99" height="60"/>
                <text y="90" font-family="serif">Words</text></svg>""")
        arts = ", ".join(f"{{art: {name}}}" for name in names[:3] + [f"{n}.svg" for n in names])
        self.write("deck.yaml", f"deck: Art\ncards: [{arts}]\n"
                                "front: [{image: '{art}', box: safe, fit: contain}]")
        self.both("render", "deck.yaml", "--as", "png", "--dpi", 60, "-o", "png")

    def test_scripts_of_the_world(self):
        words = ["Ёж", "ταύρος", "قطة", "חתול", "बिल्ली", "🦊",
                 "แมวกินปลาที่ตลาดน้ำทุกวันตอนเช้าตรู่" * 3]
        self.write("cards.csv", "name\n" + "\n".join(words))
        self.both("render", "cards.csv", "-o", "cards.pdf")

    def test_spreadsheets(self):
        for encoding, name in [("cp1252", "Crème brûlée à la française"), ("utf-16", "Ёж"),
                               ("cp1251", "Съешь ещё этих мягких французских булок"),
                               ("euc_jp", "きつねはねこよりもはやくはしります")]:
            self.write("cards.csv", f"name,cost\n{name},1\n{name},2\n".encode(encoding))
            self.assertIn(name, self.both("cards", "cards.csv", "--format", "json"))
        book, saved = openpyxl.Workbook(), io.BytesIO()
        for row in ["name", "cost"], ["Čaj", 3]:
            book.active.append(row)
        book.save(saved)
        self.write("cards.xlsx", saved.getvalue())
        self.assertIn("Čaj", self.both("cards", "cards.xlsx"))

    def test_a_font_of_the_user_is_found(self):
        outside(f"{HOME}/.fonts").mkdir()
        outside(f"{HOME}/.fonts/Bars.ttf").write_bytes(bar_font())
        self.write("deck.yaml", "deck: Bars\ncards: [{id: a}]\n"
                                "front: [{text: I, font: Bars 20, box: safe}]\n")
        self.bundled("check", "--strict", "deck.yaml")


class Network(BundleTest):
    TABLE = b"name\nNewt\n"

    def pull(self, address, status=0, **variables):
        self.write("deck.yaml", f"cards: cards.csv\nsources: {{cards.csv: '{address}'}}")
        (self.project / "cards.csv").unlink(missing_ok=True)
        said = self.bundled("pull", status=status, **variables).stderr
        if status == 0:
            self.assertEqual((said, (self.project / "cards.csv").read_bytes()), ("", self.TABLE))
        return said

    def test_pull_by_name_and_through_a_proxy(self):
        server = serve_http(self)
        address = f"http://sheets.test:{server.server_port}/"
        server.replies.update({"/": reply(self.TABLE), address + "far": reply(self.TABLE)})
        self.pull(address)
        self.pull(address + "far", http_proxy=f"http://127.0.0.1:{server.server_port}")

    def test_pull_trusts_whom_the_system_trusts(self):
        server, authority = serve_https(self)
        server.replies["/"] = reply(self.TABLE)
        address = f"https://127.0.0.1:{server.server_port}/"
        self.assertIn("certificate is not trusted", self.pull(address, status=1))
        for name in f"{PLACE}/etc/authorities.pem", "/etc/ssl/cert.pem":
            with self.subTest(name), open(authority) as pem:
                before = outside(name).read_text() if outside(name).exists() else None
                put(name, (before or "") + pem.read())
                self.pull(address)
                put(name, before) if before else shutil.rmtree(outside("/etc/ssl"))

    def test_watch(self):
        self.bundled("new", ".")
        try_watch(self, serve(self, self.command("watch", "--port", 0, "--games", 100)),
                  self.project)

    def test_a_table_and_a_browser_that_gets_nothing_of_the_bundle(self):
        put("/usr/bin/xdg-open", '#!/bin/sh\ncat /proc/$$/environ >seen; mv seen opened', 0o755)
        link = serve(self, self.command("play", "ouch", "--web", "--open"))
        seat = Seat(self, link)
        self.assertTrue(seat.finish()["scores"])
        self.assertEqual(get(link).status, 200)
        wait_for((self.project / "opened").exists)
        seen = dict(re.findall(r"(\w+)=([^\0]*)", (self.project / "opened").read_text()))
        self.assertLessEqual(FOREIGN.items(), seen.items())
        self.assertEqual([name for name in seen if "ckwright" in seen[name]], [])


class Action(WorkflowTest):
    def test_it_checks_with_the_bundle(self):
        self.action(0, {"bundle": os.environ["BUNDLE"]})
        self.assertIn(str(self.cache), self.shell("command -v deckwright", 0))
