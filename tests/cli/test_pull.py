"""`pull`, against a server that each test starts on loopback. No test names any other host."""

import gzip
import io
import os
import socket
import unittest

import openpyxl

from harness import CommandTest
from loopback import redirect, reply, serve, serve_https

OLD = b"name,cost,rule\nFizz,1,Draw a card.\nHex,2,\nNewt,3,\n"
NEW = b"name,cost,rule\nFizz,4,Draw a card.\nHex,2,\nToad,5,Croak.\n"
SIGN_IN = b"<!DOCTYPE html><html><head><title>Sign in</title></head><body>a,b\n1,2</body></html>"
MEGABYTE = 1024 * 1024
# Whatever proxy the machine has, the requests go straight to the test's own server.
DIRECT = {"GIO_USE_PROXY_RESOLVER": "dummy"}
GAME = ("variant: V\nplayers: 2\nzones: {pile: {}, own: {per: player}}\n"
        "rules: {play: shuffle(pile)}\n")


def chunks(*parts, end=b"0\r\n\r\n", **headers):
    body = b"".join(b"%x\r\n%s\r\n" % (len(part), part) for part in parts) + end
    return reply(body, Content_Length=None, Transfer_Encoding="chunked", **headers)


def silence(request):
    request.server.over.wait()


def drip(request):
    reply(NEW, Content_Length=None)(request)
    while not request.server.over.wait(0.05):
        request.wfile.write(b"\n")


def flood(request):
    reply(NEW, Content_Length=None)(request)
    while not request.server.over.is_set():
        request.wfile.write(b"\n" * MEGABYTE)


def without_end(first):
    return lambda request: (first(request), silence(request))


class PullTest(CommandTest):
    def setUp(self):
        super().setUp()
        self.server = serve(self)
        self.replies = self.server.replies
        self.address = f"http://127.0.0.1:{self.server.server_port}"
        self.write("deck.yaml", "fields: {name: text, cost: 0..9}\ncards: cards.csv\n"
                                f"sources: {{cards.csv: {self.address}/cards}}\n")
        self.table = self.write("cards.csv", OLD)

    def pull(self, *arguments, status=0, env=None):
        result = self.deckwright("pull", *arguments, status=status, env={**DIRECT, **(env or {})})
        self.assertNotRegex(result.stderr, "CRITICAL|WARNING")
        return result

    def changes(self, *arguments):
        return [" ".join(line.split()) for line in self.pull(*arguments).stdout.splitlines()
                if line.startswith("  ")]

    def files(self):
        return {path: path.read_bytes() for path in self.folder.rglob("*") if path.is_file()}

    def refused(self, why, *arguments, env=None):
        before = self.files()
        self.assertIn(why, self.pull(*arguments, status=1, env=env).stderr)
        self.assertEqual(self.files(), before)


class Pulling(PullTest):
    def test_replaces_the_table_and_says_what_changed(self):
        self.replies["/cards"] = reply(NEW)
        self.table.chmod(0o640)
        with self.table.open("rb") as reader:
            self.assertEqual(self.changes("deck.yaml"),
                             ["changed fizz cost: 1 → 4", "added toad", "removed newt"])
            self.assertEqual(reader.read(), OLD, "it is replaced, not written over")
        self.assertEqual(self.table.read_bytes(), NEW)
        self.assertEqual(self.table.stat().st_mode & 0o777, 0o640)
        self.assertEqual(sorted(os.listdir(self.folder)), ["cards.csv", "deck.yaml"])

    def test_tells_each_kind_of_change(self):
        self.write("cards.csv", f"name,cost,rule,qty\nFizz,1,{'á' * 50} one,1\nHex,2,,1\nNewt,3,,1")
        self.replies["/cards"] = reply(
            f"name,cost,rule,qty,art\nNewt,+3,,1\nFizz,1,{'á' * 50} two,0\nHex,2,,1,a\x1b".encode())
        self.assertEqual(self.changes(), [
            "changed newt cost: 3 → +3", "moved newt before fizz", "changed fizz count: 1 → 0",
            f"changed fizz rule: …{'á' * 11} one → …{'á' * 11} two",
            r"changed hex art: (empty) → a\x1b"])

    def test_a_table_that_is_not_there_yet(self):
        self.write("deck.yaml", "cards: [data/cards.csv, more.json]\nsources:\n"
                                f"  data/cards.csv: {self.address}/cards?a=1&b=%20#tab\n"
                                f"  more.json: {self.address}/more\n")
        self.replies.update({"/cards?a=1&b=%20": reply(NEW), "/more": reply(b'[{"name": "Imp"}]')})
        self.assertIn("fetch it with `deckwright pull`",
                      self.deckwright("cards", "deck.yaml", status=1).stderr)
        self.assertIn("4 different cards", self.pull().stdout)
        self.assertEqual([card["id"] for card in self.json("cards", "deck.yaml")],
                         ["fizz", "hex", "toad", "imp"])

    def test_the_same_table_is_not_touched(self):
        self.replies["/cards"] = reply(OLD)
        before = self.table.stat()
        self.assertIn("up to date", self.pull().stdout)
        self.assertEqual(self.table.stat().st_ino, before.st_ino)
        self.replies["/cards"] = reply(OLD + b"\n")
        self.assertIn("No card has changed.\nWrote", self.pull().stdout)

    def test_a_dry_run_writes_nothing(self):
        self.replies["/cards"] = reply(NEW)
        self.assertIn("added toad", self.changes("--dry-run"))
        self.assertEqual(self.table.read_bytes(), OLD)

    def test_follows_redirects_and_unpacks(self):
        other = serve(self)
        self.replies.update({"/cards": redirect("on/ward"),
                             "/on/ward": redirect(f"http://127.0.0.1:{other.server_port}/file")})
        other.replies["/file"] = reply(gzip.compress(NEW), Content_Encoding="gzip",
                                       Content_Type="text/html")
        self.pull()
        self.assertEqual(self.table.read_bytes(), NEW)

    def test_a_reply_may_end_in_any_way_that_http_has(self):
        long = NEW + b"\n" * MEGABYTE
        for way, table, answer in [
                ("chunks", NEW, chunks(NEW[:9], NEW[9:])),
                ("chunks, and staying open", long, without_end(chunks(long))),
                ("chunks of gzip", NEW, chunks(gzip.compress(NEW), Content_Encoding="gzip")),
                ("closing", long, reply(long, Content_Length=None))]:
            with self.subTest(way):
                self.replies["/cards"] = answer
                self.pull()
                self.assertEqual(self.table.read_bytes(), table)

    def test_a_box_with_one_workbook_a_list_and_a_translation(self):
        def workbook(cost, coins):
            book, saved = openpyxl.Workbook(), io.BytesIO()
            for title, rows in [("Spells", [["name", "cost"], ["Fizz", cost]]),
                                ("Coins", [["name", "count"], ["Gold", coins]])]:
                sheet = book.create_sheet(title)
                for row in rows:
                    sheet.append(row)
            book.save(saved)
            return reply(saved.getvalue())

        self.write("standard.yaml", GAME + "deck: {spells: spells/deck.yaml}\n"
                   "pieces: {coins: 'all.xlsx#Coins'}\n"
                   "factions: {red: {cards: red.json, into: own}}\n"
                   f"sources: {{all.xlsx: {self.address}/all, red.json: {self.address}/red}}\n")
        self.write("spells/deck.yaml", "cards: ../all.xlsx#Spells\n"
                   f"translations: {{ca: {{cards: ca.csv}}}}\n"
                   f"sources: {{ca.csv: {self.address}/ca}}")
        self.write("house.yaml", "extends: standard.yaml\n")
        self.replies.update({"/all": workbook(1, 5), "/red": reply(b'[{"name":"Fizz","count":2}]'),
                             "/ca": reply(b"id,name\nfizz,Bombolla\n")})
        self.pull()
        self.replies.update({"/all": workbook(2, 6), "/red": reply(b'[{"name":"Fizz","count":3}]'),
                             "/ca": reply(b"id,name\nfizz,Escuma\n")})
        self.assertEqual(self.changes("house.yaml"), [
            "changed spells: fizz cost: 1 → 2", "changed coins: gold count: 5 → 6",
            "changed the list of red fizz: 2 → 3",
            "changed spells: fizz name: Bombolla → Escuma (ca)"])
        self.assertEqual(self.server.asked, ["/all", "/red", "/ca"] * 2)

    def test_no_other_command_asks_the_server(self):
        self.write("standard.yaml", GAME + "deck: deck.yaml\n")
        commands = [["check", "."], ["cards", "."], ["render", ".", "-o", "cards.pdf"],
                    ["sim", ".", "--games", "2"], ["rulebook", ".", "-o", "rules.md"]]
        self.replies["/cards"] = reply(NEW)
        self.table.unlink()
        for command in commands:
            self.deckwright(*command, status=1, env=DIRECT)
        self.write("cards.csv", OLD)
        for command in commands:
            self.deckwright(*command, env=DIRECT)
        self.assertEqual(self.server.asked, [])


class Failures(PullTest):
    def test_each_leaves_the_old_table_whole_and_says_why(self):
        self.replies["/sign-in"] = reply(SIGN_IN, Content_Type="text/html")
        packed = gzip.compress(NEW + b"\n" * 33 * MEGABYTE)
        for why, answer in [
                ("probably to ask for a sign-in", redirect("/sign-in")),
                ("probably to ask for a sign-in", reply(b"\xef\xbb\xbf" + SIGN_IN)),
                ("probably to ask for a sign-in", reply(b"<p>a\nb", Content_Type="text/html")),
                ("redirects without end", redirect("/cards")),
                ("redirects to what is no web address", redirect(self.table.as_uri())),
                ("answers 302", reply(NEW, 302)),
                ("anyone with the link", reply(NEW, 401, WWW_Authenticate='Basic realm="a"')),
                ("anyone with the link", reply(NEW, 403)),
                ("error[cannot-pull]: cannot fetch `cards.csv`: the server answers 404",
                 reply(NEW, 404)),
                ("answers 500", without_end(reply(NEW, 500, Content_Length=None))),
                ("answers 206", reply(NEW, 206)),
                ("cut short", reply(NEW, Content_Length=len(NEW) + 1)),
                ("cut short", chunks(NEW, end=b"9\r\nImp")),
                ("cut short", chunks(gzip.compress(NEW, 0)[:-15], end=b"",
                                     Content_Encoding="gzip")),
                ("cut short", reply(gzip.compress(NEW, 0)[:-15], Content_Encoding="gzip")),
                ("cannot fetch", lambda request: None),
                ("limit of 32 MB", without_end(reply(NEW, Content_Length=33 * MEGABYTE))),
                ("limit of 32 MB", flood),
                ("limit of 32 MB", reply(packed, Content_Encoding="gzip")),
                ("the reply is empty", reply()),
                ("what came is JSON", reply(b'{"error": "quota"}')),
                ("what came is a workbook", reply(b"PK\3\4")),
                ("has no cards", reply(b"name,cost\n")),
                ("`12` is not a value of `cost`", reply(b"name,cost\nFizz,12\n"))]:
            with self.subTest(why):
                self.replies["/cards"] = answer
                self.write("cards.csv", OLD)
                self.refused(why)

    def test_a_time_out(self):
        for answer in [silence, drip]:
            with self.subTest(answer.__name__):
                self.replies["/cards"] = answer
                self.refused("did not come within 1 second", "--timeout", "1")

    def test_a_port_where_nothing_listens(self):
        with socket.socket() as held:
            held.bind(("127.0.0.1", 0))
            self.write("deck.yaml", "cards: cards.csv\n"
                       f"sources: {{cards.csv: http://127.0.0.1:{held.getsockname()[1]}/}}")
            self.refused("check the address and the connection")

    def serve_https(self):
        """Gives the server, and an environment in which it is trusted."""
        server, own = serve_https(self)
        self.write("deck.yaml", "cards: cards.csv\n"
                                f"sources: {{cards.csv: https://127.0.0.1:{server.server_port}/}}")
        return server, {"SSL_CERT_FILE": own}

    def test_https_needs_a_certificate_that_is_trusted(self):
        server, trusting = self.serve_https()
        server.replies.update({"/": redirect("/export"), "/export": reply(NEW)})
        self.refused("certificate is not trusted")
        self.refused("install glib-networking", env={"GIO_USE_TLS": "dummy"})
        self.refused("SSL_CERT_FILE names cannot be read", env={"SSL_CERT_FILE": "none.pem"})
        self.assertEqual(server.asked, [])
        self.pull(env=trusting)
        self.assertEqual(self.table.read_bytes(), NEW)

    def test_https_is_not_left_for_plain_http(self):
        server, trusting = self.serve_https()
        server.replies["/"] = redirect(f"{self.address}/cards")
        self.replies["/cards"] = reply(NEW)
        self.refused("from HTTPS to plain HTTP", env=trusting)
        self.assertEqual(self.server.asked, [])

    def test_a_table_that_the_layout_cannot_use_or_that_is_something_else_is_refused(self):
        self.write("deck.yaml", "cards: cards.csv\nfront: [{text: '{cost}', box: safe}]\n"
                                f"sources: {{cards.csv: {self.address}/cards}}")
        self.replies["/cards"] = reply(NEW.replace(b"cost", b"price"))
        self.refused("`cost`")
        self.replies["/cards"] = reply(b"Access denied\nPlease sign in\n")
        self.refused("has none of its columns")

    def test_tables_are_replaced_together_or_not_at_all(self):
        self.write("more.csv", "name\nImp\n")
        self.write("deck.yaml", "cards: [cards.csv, more.csv]\n"
                   f"sources: {{cards.csv: {self.address}/cards, more.csv: {self.address}/more}}")
        self.replies["/cards"] = reply(NEW)
        self.refused("answers 404")
        self.replies["/more"] = reply(b"Service unavailable")
        self.refused("what came for `more.csv` has no cards")


class Places(PullTest):
    def deck_with(self, table, cards=None):
        self.write("game/deck.yaml", f"cards: {cards or table}\n"
                                     f"sources: {{{table}: {self.address}/cards}}\n")
        self.replies["/cards"] = reply(NEW)

    def test_nothing_outside_the_project_is_written(self):
        self.write("game/notes.md", "mine")
        (self.folder / "game/out.csv").symlink_to(self.table)
        (self.folder / "game/up").symlink_to(self.folder)
        (self.folder / "game/notes.csv").symlink_to("notes.md")
        (self.folder / "game/ahead.csv").symlink_to("run.sh")
        (self.folder / "game/folder.csv").mkdir()
        for table, why in [("../cards.csv", "outside"), (self.table, "outside"),
                           ("out.csv", "outside"), ("up/new.csv", "outside"),
                           ("new/../../cards.csv", "outside"), (".git/cards.csv", "outside"),
                           ("notes.csv", "leads to no table"), ("ahead.csv", "leads to no table"),
                           ("folder.csv", "not a regular file"), ("notes.md", "is no table")]:
            with self.subTest(table):
                self.deck_with(table)
                self.refused(why, "game")
        self.assertEqual(self.server.asked, [])

    def test_root_says_what_the_project_is(self):
        self.deck_with("../cards.csv")
        self.refused("outside `--root`", "game", "--root", "game")
        self.pull("game", "--root", ".")
        self.assertEqual(self.table.read_bytes(), NEW)

    def test_only_a_table_that_the_project_reads_is_written(self):
        self.write("game/requirements.txt", "mine")
        self.deck_with("requirements.txt", cards="[{name: Fizz}]")
        self.refused("no table that this project reads", "game")

    def test_the_library_is_not_written(self):
        self.write("shelf/decks/own/deck.yaml", (self.folder / "deck.yaml").read_text())
        self.refused("belongs to the library", "own",
                     env={"DECKWRIGHT_LIBRARY": str(self.folder / "shelf")})

    def test_faults_in_sources(self):
        for sources, why in [
                ("{}", "has no `sources`"), ("[cards.csv]", "`sources`"),
                ("{cards.csv: }", "no web address"), ("{cards.csv: cards.csv}", "no web address"),
                (f"{{cards.csv: {self.table.as_uri()}}}", "no web address"),
                (f"{{'cards.xlsx#A': {self.address}}}", "for a whole file"),
                (f"{{cards.csv: {self.address}/a, ./cards.csv: {self.address}/b}}", "two sources"),
                ({f"{n}.csv": self.address for n in range(257)}, "limit of 256 sources")]:
            with self.subTest(why):
                self.write("deck.yaml", f"cards: cards.csv\nsources: {sources}\n")
                self.refused(why)
        self.assertEqual(self.server.asked, [])


if __name__ == "__main__":
    unittest.main()
