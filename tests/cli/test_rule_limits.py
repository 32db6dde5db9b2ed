"""Each limit on the size of rules and games, from both sides."""

import textwrap

from harness import CommandTest


def chain_of_rules(length, body="r{}()"):
    rules = "".join(f"  r{i}: {body.format(i + 1, i + 1)}\n" for i in range(1, length))
    return f"{rules}  r{length}: 1\n"


class RuleLimits(CommandTest):
    def simulate(self, play="total = 1", rules="", more="", cards=4, zones="", status=0):
        self.write("deck.yaml", f"deck: D\ncards: [{{id: a, count: {cards}}}]\n")
        self.write("game.yaml", (
            f"deck: deck.yaml\nplayers: 1\nzones: {{pile: {{see: all}}{zones}}}\n"
            f"rules:\n  play: |\n{textwrap.indent(play, '    ')}\n{rules}"
            f"{more or 'state: {total: 0}'}\n"))
        result = self.deckwright("sim", "game.yaml", "--games", 1, status=status)
        return result.stderr

    def both_sides(self, limit, words, make):
        self.simulate(**make(limit))
        self.past(words, **make(limit + 1))

    def past(self, words, **parts):
        self.assertIn(words, self.simulate(status=1, **parts))

    def test_brackets(self):
        self.both_sides(64, "more than 64 deep",
                        lambda n: {"play": f"total = {'(' * n}1{')' * n}"})

    def test_blocks(self):
        self.both_sides(64, "more than 64 deep", lambda n: {
            "play": "".join(f"{' ' * i}if true:\n" for i in range(n)) + f"{' ' * n}total = 1"})

    def test_operators_in_a_chain(self):
        self.both_sides(498, "more than 500", lambda n: {"play": "total = 1" + " + 1" * n})

    def test_calls_in_a_chain(self):
        self.both_sides(63, "limit of 64 rules calling",
                        lambda n: {"play": "total = r1()", "rules": chain_of_rules(n)})

    def test_variables_in_a_rule(self):
        self.both_sides(256, "limit of 256 variables",
                        lambda n: {"play": "\n".join(f"v{i} = 1" for i in range(n))})

    def test_values_in_a_tuple(self):
        self.both_sides(16, "limit of 16 values", lambda n: {"play": f"t = ({'1, ' * n})"})

    def test_lists_within_lists(self):
        self.both_sides(8, "limit of 8 lists", lambda n: {"play": f"xs = {'[' * n}1{']' * n}"})
        self.past("limit of 8 lists", play="xs = []\nxs = [xs]")

    def test_cards_in_a_game(self):
        self.both_sides(1000, "at most 1000", lambda n: {"cards": n})

    def test_a_list_holds_the_whole_deck(self):
        self.both_sides(300, "at most 300", lambda n: {
            "cards": 300, "play": f"xs = [i for i in range({n})]"})

    def test_zones(self):
        self.both_sides(1999, "more than 2000 zones",
                        lambda n: {"zones": f", row: {{copies: {n}}}"})

    def test_state(self):
        self.both_sides(65, "limit of 65535 variables", lambda n: {
            "cards": 1000,
            "more": "state:\n" + "".join(f"  s{i}: {{per: card, start: 0}}\n" for i in range(n))})

    def test_moves_of_a_choice(self):
        self.both_sides(1000000, "at most 1000000 moves",
                        lambda n: {"play": f"total = choose(range({n}), 'Which?')"})

    def test_scores(self):
        self.both_sides(10 ** 12, "at most 1000000000000",
                        lambda n: {"more": f"score: {{all: {n}}}"})

    def test_words_in_the_rules(self):
        self.simulate(play="total += 1\n" * 50000)
        self.past("more than 300000", play="total += 1\n" * 80000)

    def test_instructions(self):
        rules = "  bump: |\n" + "    total += 1\n" * 25
        self.simulate(play="bump()\n" * 7600, rules=rules)
        self.past("limit of 200000 instructions", play="bump()\n" * 7800, rules=rules)

    def test_calls_that_double_are_not_inlined_without_end(self):
        self.simulate(play="total = r1()", rules=chain_of_rules(60, "r{}() + r{}()"))
        report = self.json("sim", "game.yaml", "--games", 1)
        self.assertEqual(report["unfinished"], 1)

    def test_rules_typed_in_too_many_ways(self):
        names = [f"a{i}" for i in range(30)]
        rules = ""
        for i in range(30):
            one, two = (", ".join(names[:i] + [value] + names[i + 1:]) for value in "12")
            rules += f"  r{i}({', '.join(names)}): r{i + 1}({one}) + r{i + 1}({two})\n"
        rules += f"  r30({', '.join(names)}): 1\n"
        self.past("rules-too-large", play=f"total = r0({'0, ' * 30})", rules=rules)

    def test_steps_of_formulas_on_cards(self):
        for cards, steps, status in [(1, 99000, 0), (1, 101000, 1), (100000, 50000, 1)]:
            self.write("deck.yaml", f"""
                deck: D
                cards: [{{each: {{n: 1..{cards}}}, text: "{{sum(range({steps})) + n}}"}}]
                """)
            result = self.deckwright("cards", "deck.yaml", status=status)
            self.assertEqual("formulas may take" in result.stderr, status == 1)
