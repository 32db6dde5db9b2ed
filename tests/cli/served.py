"""What the tests of served tables share: a server that is stopped afterwards, and a seat at it."""

import http.client
import json
import os
import re
import signal
import subprocess
import time

from harness import PROGRAM, CommandTest

try:
    import websocket
except ImportError:
    websocket = None

# Only a test that fails waits so long.
PATIENCE_SECONDS = 120

# Each draws cards that nobody sees, or stops.
BLIND_GAME = """
    variant: Blind draw
    deck: deck.yaml
    players: 2
    zones: {stock: {see: none}, heap: {per: player, see: none}}
    rules:
      play: |
        shuffle(stock)
        for round in range(8):
          for p in players:
            ask(turn, by=p)
    choices: {turn: {draw: {do: "deal(stock, me.heap)"}, wait: {text: Wait}}}
    score: {cards: len(me.heap)}
    """
DECK = "deck: Trees\ncards: [{name: Ash, count: 6}, {name: Elm, count: 6}, {name: Oak, count: 6}]"


def get(address, method="GET", body=None, **headers):
    """The response, with what it holds as `body`."""
    host, port, path = re.fullmatch(r"http://(.*?):(\d+)(/.*)", address).groups()
    connection = http.client.HTTPConnection(host, int(port), timeout=PATIENCE_SECONDS)
    try:
        connection.request(method, path, body, headers)
        response = connection.getresponse()
        response.body = response.read()
        return response
    finally:
        connection.close()


class Seat:
    """A page's side of the protocol. `texts` is all that it has been sent."""

    def __init__(self, test, link, greeted=True, **options):
        if not websocket:
            test.skipTest("needs python3-websocket")
        self.socket = websocket.create_connection(
            link.replace("http", "ws", 1) + "/socket", PATIENCE_SECONDS,
            http_no_proxy=["127.0.0.1"], skip_utf8_validation=True, **options)
        test.addCleanup(self.socket.shutdown)
        self.texts, self.table, self.update = [], None, None
        if greeted:
            self.until("update")

    def receive(self):
        """None once the server has hung up."""
        # The server's pings would keep the socket's own timeout from ever running out.
        deadline, kind = time.monotonic() + PATIENCE_SECONDS, None
        while kind != websocket.ABNF.OPCODE_TEXT:
            if time.monotonic() > deadline:
                raise AssertionError("no message came")
            try:
                kind, data = self.socket.recv_data(control_frame=True)
            except (websocket.WebSocketConnectionClosedException, ConnectionError):
                return None
            if kind == websocket.ABNF.OPCODE_CLOSE:
                return None
        text = data.decode()
        self.texts.append(text)
        message = json.loads(text)
        if message["type"] in ("table", "update"):
            setattr(self, message["type"], message)
        return message

    def until(self, kind, condition=lambda message: True):
        while message := self.receive():
            if message["type"] == kind and condition(message):
                return message
        raise AssertionError(f"hung up on while waiting for {kind}")

    def rest(self):
        return list(iter(self.receive, None))

    def send(self, kind, **members):
        self.socket.send(json.dumps({"type": kind, **members}))

    def await_turn(self):
        """False if the game ends first."""
        while not self.update["question"] and not self.update["result"]:
            self.until("update")
        return not self.update["result"]

    def move(self, number=0):
        self.await_turn()
        position = self.update["position"]
        self.send("move", position=position, move=number)
        return self.until("update", lambda update: update["position"] != position)

    def finish(self):
        while self.await_turn():
            self.move()
        return self.update["result"]


class Server:
    def __init__(self, test, arguments, people, **options):
        self.test, self.log = test, test.cache / f"{len(list(test.cache.iterdir()))}.log"
        with self.log.open("w") as stderr:
            self.process = subprocess.Popen(
                [PROGRAM, *map(str, arguments)], cwd=test.folder, stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE, stderr=stderr, text=True,
                env={**os.environ, **test.environment}, **options)
        test.addCleanup(self.stop)
        self.links = [self.process.stdout.readline().rstrip("\n") for _ in range(people)]
        test.assertTrue(all(self.links), self.said())
        self.link = self.links[0]
        self.site = self.link.rsplit("/", 1)[0]
        self.port = int(self.site.rsplit(":", 1)[1])

    def said(self):
        return self.log.read_text()

    def kill(self):
        with self.process:
            self.process.kill()

    def stop(self, number=signal.SIGINT):
        if self.process.returncode is not None:
            return
        with self.process:
            self.process.send_signal(number)
            try:
                self.test.assertEqual(self.process.wait(PATIENCE_SECONDS), 0, self.said())
                self.test.assertEqual(self.process.stdout.read(), "")
                self.test.assertNotRegex(self.said(), r"-(CRITICAL|WARNING) \*\*")
            finally:
                self.process.kill()


class ServedTest(CommandTest):
    def setUp(self):
        super().setUp()
        self.environment = {"XDG_CACHE_HOME": str(self.cache), "XDG_STATE_HOME": str(self.cache)}
        self.write("blind.yaml", BLIND_GAME)
        self.write("deck.yaml", DECK)

    def serve(self, *arguments, game="blind.yaml", people=1, **options):
        return Server(self, ["play", game, "--web", *arguments], people, **options)

    def refusal(self, *arguments, status=1):
        result = self.deckwright("play", "blind.yaml", *arguments, status=status,
                                 env=self.environment)
        self.assertEqual(result.stdout, "")
        return result.stderr

    def records(self, folder="playtests"):
        return sorted((self.folder / folder).glob("*.jsonl"))
