"""`play --web` and `replay --web`, spoken to as a page would: links, guards, records, resuming."""

import json
import re
import resource
import signal
import socket
import stat
from pathlib import Path

from served import BLIND_GAME, PATIENCE_SECONDS, Seat, ServedTest, Server, get, websocket


def lines_of(record):
    return [json.loads(line) for line in record.read_text().splitlines()]


def kinds_in(record):
    return [line["kind"] for line in lines_of(record)]


class Links(ServedTest):
    def test_each_person_has_a_link_that_leads_to_their_seat(self):
        server = self.serve("--bots", "human,greedy,human", game="ouch", people=2)
        for link, viewer in zip(server.links, [0, 2]):
            self.assertRegex(link, r"^http://127\.0\.0\.1:\d+/[0-9a-f]{32}$")
            self.assertEqual(Seat(self, link).update["viewer"], viewer)
        self.assertIn(f" 0100007F:{server.port:04X} 00000000:0000 0A ",
                      Path("/proc/net/tcp").read_text())
        server.stop(signal.SIGTERM)

    def test_the_page_and_all_that_it_needs_lie_below_the_link(self):
        server = self.serve(game="ouch")
        page = get(server.link)
        self.assertEqual(page.status, 200)
        for wanted in ["default-src 'none'", "frame-ancestors 'none'"]:
            self.assertIn(wanted, page.headers["Content-Security-Policy"])
        self.assertNotIn("unsafe", page.headers["Content-Security-Policy"])
        self.assertEqual((page.headers["Referrer-Policy"], page.headers["X-Content-Type-Options"]),
                         ("no-referrer", "nosniff"))
        files = re.findall(r'"([^"]+\.(?:css|js))"', page.body.decode())
        self.assertRegex(files[-1], r"/served\.js$")
        self.assertEqual({get(f"{server.site}/{name}").status for name in files}, {200})
        front = Seat(self, server.link).table["cards"][0]["front"]
        small, large = (get(f"{server.link}/{size}/{front}").body for size in ("small", "large"))
        self.assertEqual((small[8:12], large[8:12]), (b"WEBP", b"WEBP"))
        self.assertLess(len(small), len(large))
        self.assertEqual(get(f"{server.link}/small/absent").status, 404)
        self.assertEqual(get(server.link + "/").status, 302)

    def test_the_seed_is_the_systems_and_is_told_only_at_the_end(self):
        seeds = set()
        for server in [self.serve(), self.serve()]:
            seat = Seat(self, server.link)
            seat.move()
            before = server.said() + "".join(seat.texts)
            seed = seat.finish()["seed"]
            self.assertNotIn(seed, before)
            self.assertIn(f"The game is over after 16 moves, with seed {seed}: Player 1",
                          server.said())
            seeds |= {seed, server.link[-32:]}
        self.assertEqual(len(seeds), 4)

    def test_hidden_cards_change_no_byte_that_a_seat_is_sent(self):
        def sent(seed):
            server = self.serve("--bots", "human,human", "--seed", seed, people=2)
            seats = [Seat(self, link) for link in server.links]
            for turn in range(16):
                position = seats[turn % 2].move()["position"]
                seats[1 - turn % 2].until("update", lambda update: update["position"] == position)
            self.assertEqual(seats[0].update["result"]["seed"], str(seed))
            return [text.replace(f'"seed":"{seed}"', "") for seat in seats for text in seat.texts]
        self.assertEqual(sent(1), sent(2))
        first, second = (self.deckwright("replay", record).stdout for record in self.records())
        self.assertNotEqual(re.findall("Ash|Elm|Oak", first), re.findall("Ash|Elm|Oak", second))

    def test_pages_share_a_seat_which_is_present_while_one_is_open(self):
        server = self.serve("--bots", "human,human", people=2)
        other = Seat(self, server.links[1])
        self.assertFalse(other.update["seats"][0]["present"])
        phone, desk = Seat(self, server.link), Seat(self, server.link)
        other.until("update", lambda update: update["seats"][0]["present"])
        phone.send("move", position=0, move=0)
        phone.until("refused")
        phone.socket.close()
        desk.move()
        self.assertTrue(other.until("update", lambda it: it["played"])["seats"][0]["present"])
        self.assertNotIn("refused", "".join(desk.texts))
        desk.socket.close()
        other.until("update", lambda update: not update["seats"][0]["present"])

    def test_a_thinking_bot_holds_up_no_request(self):
        server = self.serve("--bots", "search:1000000,human", "--lang", "ca", game="ouch")
        self.addCleanup(server.kill)
        seat = Seat(self, server.link, greeted=False)
        seat.socket.send("ping")
        while seat.socket.recv() != "pong":
            continue
        self.assertEqual(get(server.link).status, 200)
        self.assertEqual(kinds_in(self.records()[0])[1:], [])

    def test_an_address_that_is_given_gets_qr_codes(self):
        server = self.serve("--host", "127.0.0.2", "--bots", "human,human", people=2)
        self.assertRegex(server.link, r"^http://127\.0\.0\.2:")
        self.assertEqual(get(server.link).status, 200)
        self.assertIn(f"Player 2: {server.links[1]}\n", server.said())
        self.assertEqual(server.said().count("\n████ ▄▄▄▄▄ █"), 4)

    def test_a_replay_is_served_and_leaves_no_record(self):
        server = Server(self, ["replay", "blind.yaml", "--web"], 1)
        seat = Seat(self, server.link)
        self.assertEqual((seat.table["mode"], seat.update["length"]), ("replay", 16))
        seat.send("seek", at=5, viewer=1)
        self.assertEqual(seat.until("update")["played"], 5)
        self.assertEqual(self.records(), [])

    def test_wrong_calls_are_refused(self):
        for flags in [("--port", 1), ("--open",), ("--host", "127.0.0.1"), ("--allow-host", "a"),
                      ("--records", "a"), ("--resume", "last")]:
            self.assertIn("add --web", self.refusal(*flags, status=2))
        self.assertIn("in figures", self.refusal("--web", "--host", "table.invalid", status=2))
        self.assertIn("takes a name",
                      self.refusal("--web", "--allow-host", "https://a.invalid", status=2))
        self.assertIn("another --port", self.refusal("--web", "--port", self.serve().port))
        self.assertEqual(len(self.records()), 1)


class Guards(ServedTest):
    """After each test the game is played to its end, by a seat that was there all along."""

    def setUp(self):
        super().setUp()
        self.server = self.serve("--allow-host", "table.invalid", "--bots", "human,human", people=2)
        self.link = self.server.link
        self.seats = [Seat(self, link) for link in self.server.links]

    def tearDown(self):
        for turn in range(16):
            last = self.seats[turn % 2].move()
        self.assertEqual(last["result"]["scores"], [8, 8])

    def connect(self, source="127.0.0.1"):
        connection = socket.create_connection(("127.0.0.1", self.server.port), PATIENCE_SECONDS,
                                              (source, 0))
        self.addCleanup(connection.close)
        return connection

    def status_for(self, request):
        connection = self.connect()
        connection.sendall(request)
        return int(connection.recv(100).split()[1])

    def upgrade_status(self, link, **options):
        try:
            return Seat(self, link, **options).socket.status
        except websocket.WebSocketBadStatusException as refusal:
            return refusal.status_code

    def flood(self, send, times):
        """Gives the page, which was hung up on."""
        page = Seat(self, self.link)
        try:
            for _ in range(times):
                send(page.socket)
        except ConnectionError:
            pass
        page.rest()
        return page

    def test_a_wrong_link(self):
        site, token = self.link.rsplit("/", 1)
        for path in ["", token[:-1], token + "0", token[:-1] + "10"[token[-1] == "1"], "table.css",
                     "blind.yaml", f"{token}/blind.yaml"]:
            self.assertEqual(get(f"{site}/{path}").status, 404, path)
            self.assertEqual(self.upgrade_status(f"{site}/{path}"), 404, path)

    def test_many_wrong_links_keep_no_right_one_out(self):
        self.assertIn(429, (get(f"{self.server.site}/{guess}").status for guess in range(20000)))
        self.assertEqual(get(self.link).status, 200)

    def test_another_host(self):
        for host, status in [("elsewhere.invalid", 403), ("localhost.invalid", 403),
                             ("table.invalid.invalid", 403), ("127.0.0.1:1@a.invalid", 403),
                             ("localhost:9", 200), ("Table.invalid:8443", 200)]:
            self.assertEqual(get(self.link, Host=host).status, status, host)
        self.assertEqual(self.upgrade_status(self.link, host="elsewhere.invalid"), 403)

    def test_another_origin(self):
        for origin in ["http://elsewhere.invalid", "http://127.0.0.1:1", "null",
                       self.server.site + ".invalid"]:
            self.assertEqual(get(self.link, Origin=origin).status, 403, origin)
            self.assertEqual(self.upgrade_status(self.link, origin=origin), 403, origin)
        self.assertEqual(self.upgrade_status(self.link, origin="https://table.invalid"), 101)

    def test_a_stale_illegal_or_early_move(self):
        first, second = self.seats
        now = first.update["position"]
        for seat, position, move, reason in [
                (first, now - 1, 0, "stale"), (first, now, 2, "illegal"),
                (first, now, -1, "illegal"), (second, now, 0, "illegal")]:
            seat.send("move", position=position, move=move)
            self.assertEqual(seat.until("refused")["reason"], reason)

    def test_malformed_messages(self):
        seat = self.seats[0]
        for message in [b"", b"{", b"[]", b'{"type":"x"}', b"\xff\0", b"[" * 9000, b" " * 20000]:
            seat.socket.send_binary(message)
            self.assertEqual(seat.until("refused")["reason"], "malformed")

    def test_huge_messages(self):
        self.flood(lambda page: page.send("x" * 100000), 1)
        opcodes = iter([1] + [0] * 99)
        self.flood(lambda page: page.send_frame(
            websocket.ABNF.create_frame("x" * 10000, next(opcodes), fin=0)), 100)

    def test_huge_or_malformed_requests(self):
        start = f"GET /{self.link[-32:]} HTTP/1.1\r\nHost: 127.0.0.1\r\n".encode()
        self.assertEqual(self.status_for(start + b"Filler: " + b"x" * 33000), 431)
        self.assertEqual(self.status_for(start + b"Content-Length: 9999999999\r\n\r\n"), 413)
        self.assertEqual(self.status_for(start + b"Transfer-Encoding: chunked\r\n\r\n"), 413)
        self.assertEqual(self.status_for(b"\x16\x03 nonsense\r\n\r\n"), 400)
        self.assertEqual(get(self.link, Range="bytes=0-,0-").body, get(self.link).body)
        self.assertEqual(get(self.link, "DELETE").status, 405)
        self.assertEqual(get(self.link + "/socket").status, 400)

    def test_a_flood_of_messages(self):
        flooder = self.flood(lambda page: page.send("{}"), 1000)
        self.assertIn("too many messages", "".join(flooder.texts))
        self.flood(lambda page: page.ping("x" * 100), 5000)

    def test_too_many_pages_at_a_seat(self):
        for _ in range(7):
            Seat(self, self.link)
        self.assertEqual([message["reason"] for message in Seat(self, self.link, False).rest()],
                         ["full"])

    def test_too_many_requests_from_a_seat(self):
        self.assertIn(429, (get(self.link + "/socket").status for _ in range(20000)))
        self.assertEqual(get(self.server.links[1]).status, 200)

    def test_a_flood_of_idle_connections(self):
        for sources in [["127.0.0.1"] * 200, [f"127.0.0.{2 + n % 6}" for n in range(600)]]:
            idle = [self.connect(source) for source in sources]
            for slow in idle[-50:]:
                slow.send(b"GET /")
            self.assertEqual(get(self.link).status, 200)
            self.assertEqual(Seat(self, self.link).update["viewer"], 0)
            idle[0].setblocking(False)
            self.assertIn(b" 408 ", idle[0].recv(100))


class Patience(ServedTest):
    def test_a_request_that_never_ends_is_given_up(self):
        with socket.create_connection(("127.0.0.1", self.serve().port), PATIENCE_SECONDS) as slow:
            slow.send(b"GET / HTTP/1.1\r\n")
            self.assertIn(b" 408 ", slow.recv(100))

    def test_a_page_that_has_stopped_reading_is_dropped(self):
        self.write("blind.yaml", f"{BLIND_GAME}about: {'Long ' * 20000}")
        server = self.serve("--bots", "human,human", people=2)
        Seat(self, server.links[1], sockopt=[(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)])
        reader = Seat(self, server.link)
        for number in range(250):
            reader.send("name", name=f"Name {number}")
            reader.until("table")
            if not reader.until("update")["seats"][1]["present"]:
                break
        self.assertFalse(reader.update["seats"][1]["present"])


class Records(ServedTest):
    def test_each_game_has_a_file_with_every_move_that_anybody_was_told_of(self):
        server = self.serve("--records", "notes/games")
        seat = Seat(self, server.link)
        [record] = self.records("notes/games")
        self.assertRegex(record.name, r"^blind-draw-\d{4}-\d\d-\d\d-\d{6}\.jsonl$")
        self.assertIn(f"play blind.yaml --web --resume notes/games/{record.name}", server.said())
        while seat.await_turn():
            played = seat.move()["played"]
            self.assertGreaterEqual(kinds_in(record).count("move"), played)
        seat.send("rate", rating=4)
        seat.until("update", lambda update: update["rating"] == 4)
        self.assertEqual(kinds_in(record)[-2:], ["end", "rating"])
        self.assertNotIn(server.link[-32:], record.read_text())
        for _ in range(3):
            seat.send("new", setup=seat.table["setup"])
            seat.until("table")
        self.assertEqual([len(lines_of(each)) for each in self.records("notes/games")],
                         [19, 1, 1, 1])

    def test_a_killed_server_goes_on_with_the_same_links(self):
        server = self.serve()
        seat = Seat(self, server.link)
        seat.move()
        seat.await_turn()
        server.kill()
        [record], [links] = self.records(), self.cache.glob("deckwright/links/*")
        self.assertEqual(stat.S_IMODE(links.stat().st_mode), 0o600)
        with record.open("a") as file:
            file.write('{"kind":"note","player":1,"text":"' + "torn " * 1000)
        resumed = self.serve("--resume", "last")
        self.assertEqual(resumed.link, server.link)
        again = Seat(self, resumed.link)
        self.assertEqual((again.update["played"], again.update["zones"]), (2, seat.update["zones"]))
        self.assertIn("another `deckwright` is serving", self.refusal("--web", "--resume", record))
        again.finish()
        self.assertEqual(kinds_in(record)[1:], ["move"] * 16 + ["end"])
        resumed.stop()
        self.assertFalse(links.exists())

    def left_game(self, *arguments):
        server = self.serve(*arguments)
        Seat(self, server.link).move()
        server.stop()
        return server

    def test_a_game_that_was_left_is_mentioned_and_can_be_resumed_elsewhere(self):
        left = self.left_game()
        [record] = self.records()
        self.assertRegex(self.serve().said(), f"left unfinished.* --resume playtests/{record.name}")
        moved = self.serve("--resume", record.rename(self.folder / "moved.jsonl"))
        self.assertNotEqual(moved.link[-32:], left.link[-32:])
        self.assertIn("these are new", moved.said())
        self.assertGreater(Seat(self, moved.link).update["played"], 0)

    def test_a_resumed_table_is_open_only_as_far_as_the_new_call_says(self):
        self.left_game("--host", "127.0.0.2", "--allow-host", "table.invalid")
        resumed = self.serve("--resume", "last")
        self.assertEqual(get(resumed.link, Host="table.invalid").status, 403)
        self.assertRegex(resumed.said(), r"`--host 127.0.0.2`(?s:.*)`--allow-host table.invalid`")

    def test_a_record_in_place_of_the_game_is_pointed_to_resume(self):
        self.left_game()
        result = self.deckwright("play", self.records()[0], "--web", status=2)
        self.assertIn("--web --resume RECORD", result.stderr)

    def test_an_expert_plays_on(self):
        self.left_game("--bots", "human,expert:0.003")
        seat = Seat(self, self.serve("--resume", "last").link)
        self.assertEqual(seat.update["seats"][1]["bot"], "expert:0.003")

    def test_what_cannot_be_resumed_is_refused_and_left_as_it_is(self):
        self.assertIn("has no record of Blind draw", self.refusal("--web", "--resume", "last"))
        self.assertIn("blind.yaml:1:", self.refusal("--web", "--resume", "blind.yaml"))
        self.left_game()
        written = self.records()[0].read_text()
        self.assertIn("does not go with --resume",
                      self.refusal("--web", "--resume", "last", "--seed", 1, status=2))
        self.write("blind.yaml", BLIND_GAME.replace("range(8)", "range(7)"))
        self.assertIn("back as they were", self.refusal("--web", "--resume", "last"))
        self.assertEqual(self.records()[0].read_text(), written)

    def test_a_folder_that_cannot_be_written_stops_the_start(self):
        self.write("playtests", "a file")
        self.assertIn("another folder with --records", self.refusal("--web"))

    def test_records_stay_within_the_root(self):
        (self.folder / "playtests").symlink_to(self.cache)
        self.assertIn("outside the folder of `--root`", self.refusal("--web", "--root", "."))
        self.left_game()
        self.assertIn("outside the folder of `--root`",
                      self.refusal("--web", "--root", ".", "--resume", self.records()[0]))

    def test_a_full_disk_is_warned_of_and_nothing_is_lost_once_there_is_room(self):
        server = self.serve()
        seat = Seat(self, server.link)
        for _ in range(2):
            seat.send("note", text="long " * 400)
            seat.until("update")
        [record] = self.records()
        _, most = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
        nearly_full = record.stat().st_size + 9
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (nearly_full, most))
        seat.move()
        self.assertIn("NOT BEING SAVED", server.said())
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (most, most))
        seat.move()
        self.assertIn("whole again", server.said())
        record.unlink()
        seat.finish()
        self.assertEqual(kinds_in(record)[1:], ["note"] * 2 + ["move"] * 16 + ["end"])
