"""Records of a tiny game, written by hand so that every figure can be worked out on paper."""

import json
import shutil

from harness import ROOT, CommandTest

STORED = ROOT / "tests" / "records" / "format-1"
FINGERPRINT = "b8403f16f69c4d4c"
NOON = 1798804800000  # 2027-01-01 12:00 UTC
MINUTE = 60000


def person(name=None):
    return {"bot": None, "name": name}


def bot(name="greedy"):
    return {"bot": name, "name": None}


def note(player, text):
    return {"kind": "note", "player": player, "text": text}


def rating(player, given):
    return {"kind": "rating", "player": player, "rating": given}


def end(scores, winners, status="over"):
    return {"kind": "end", "status": status, "scores": scores, "winners": winners}


def orchard(*events, seats=(person("Ann"), bot()), **start):
    """The text of a record. An event is a line, or a move as (a fruit or a text, seconds)."""
    lines = [{"kind": "deckwright playtest", "format": 1, "variant": "Orchard",
              "source": "orchard.yaml", "fingerprint": FINGERPRINT, "started": NOON, "seats": seats,
              "factions": None, "options": {}, "language": None, "seed": "1", "game": 1,
              "max_moves": 10000, "max_steps": 2000000, **start}]
    played = []
    for event in events:
        if isinstance(event, dict):
            played = played[:event.get("kept")]
            lines.append(event)
            continue
        what, seconds = event
        tree = [fruit for fruit in ("Plum", "Pear", "Fig", "Apple") if fruit not in played]
        offered = ["Wave", "Bow"] if what in ("Wave", "Bow") else [*tree, "Rest"]
        lines.append({"kind": "move", "player": len(played) % len(seats) + 1,
                      "move": offered.index(what) + 1, "ms": seconds * 1000,
                      "text": f"Take {what}" if what in tree else what})
        played.append(what)
    return "".join(json.dumps(line) + "\n" for line in lines)


def won(**start):
    """Ann wins by 6 to 4 in one minute."""
    return orchard(("Apple", 10), ("Fig", 0), note(1, "Apples are too good"),
                   {"kind": "hint", "player": 1}, ("Pear", 20), ("Plum", 0), ("Wave", 30),
                   end([6, 4], [1]), rating(1, 5), **start)


LOST = orchard(("Rest", 4), ("Apple", 0), ("Fig", 7200), ("Pear", 0), ("Bow", 2), end([4, 6], [2]),
               rating(1, 2), started=NOON + MINUTE)
TIED = orchard(("Apple", 0), ("Plum", 3), note(2, "Oops"),
               {"kind": "undo", "player": 2, "kept": 1, "ms": 3000}, ("Fig", 6), ("Rest", 0),
               ("Pear", 6), ("Wave", 0), {**end([5, 5], [1, 2]), "shared_by": 2},
               seats=(bot(), person("Bob")), started=NOON + 2 * MINUTE)
LEFT = orchard(("Apple", 8), ("Fig", 0), started=NOON + 3 * MINUTE)


class RecordTest(CommandTest):
    """Has the game `orchard.yaml` in its folder."""

    def setUp(self):
        super().setUp()
        for name in ("deck.yaml", "orchard.yaml"):
            shutil.copy(STORED / name, self.folder)

    def write_four_games(self, folder):
        for name, text in (("won", won()), ("lost", LOST), ("tied", TIED), ("left", LEFT)):
            self.write(f"{folder}/{name}.jsonl", text)

    def change(self, name, old, new):
        text = (self.folder / name).read_text()
        self.assertIn(old, text)
        self.write(name, text.replace(old, new))

    def move_game(self, folder):
        (self.folder / folder).mkdir(parents=True, exist_ok=True)
        for name in ("deck.yaml", "orchard.yaml"):
            (self.folder / name).rename(self.folder / folder / name)

    def words(self, *arguments, status=0):
        """What the command prints, without regard to its line breaks and columns."""
        return " ".join(self.deckwright(*arguments, status=status).stdout.split())
