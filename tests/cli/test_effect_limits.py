"""The limits of `later`, grids, lists in `state` and brought cards, each from both sides."""

from harness import CommandTest


class EffectLimits(CommandTest):
    def errors(self, status, text, cards="[{name: Pup, count: 2}]", players=2):
        self.write("deck.yaml", f"deck: Pups\ncards: {cards}\n")
        path = self.write("game.yaml", f"deck: deck.yaml\nplayers: {players}\n{text}")
        return [f"{found['message']}: {found['help']}"
                for found in self.json("check", path, status=status)["diagnostics"]
                if found["severity"] == "error"]

    def assert_limit(self, most, game, words):
        self.assertEqual(self.errors(0, *game(most)), [])
        [message] = self.errors(1, *game(most + 1))
        self.assertIn(words, message)

    def test_values_that_a_later_notes(self):
        def game(count):
            names = [f"a{i}" for i in range(count)]
            values = ", ".join(["me.seat + 1"] * count)
            return [f"zones: {{pile: {{}}}}\nrules:\n  play: later(add({values}))\n"
                    f"  add({', '.join(names)}): assert {' + '.join(names)} == {count}\n"]
        self.assert_limit(14, game, "14 values that one `later` notes")

    def test_columns(self):
        def game(count):
            return [f"zones: {{pile: {{columns: {count}}}}}\nrules: {{play: pass}}\n"]
        self.assert_limit(32, game, "to 32")

    def test_items_that_a_list_starts_with(self):
        def game(count):
            return [f"zones: {{pile: {{}}}}\nstate: {{row: {[1] * count}}}\n"
                    f"rules: {{play: assert sum(row) == {count}}}\n"]
        self.assert_limit(256, game, "at most 256 items")

    def test_different_cards_in_all_lists(self):
        def game(count):
            ids = [f"c{i}" for i in range(count)]
            lists = "".join(f"  f{k}: {{into: hand, cards: {ids[k::10]}}}\n" for k in range(10))
            return [f"zones: {{hand: {{per: player}}}}\nrules: {{play: pass}}\nfactions:\n{lists}",
                    [{"id": each} for each in ids], 5]
        self.assert_limit(200, game, "1005 cards, counting each that a list names once")
