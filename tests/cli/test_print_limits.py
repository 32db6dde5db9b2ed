"""How much a face may hold, on both sides of each limit."""

import io

from PIL import Image

from printed import PrintTest


def nested(depth):
    return "".join(f"  g{level}: [{{use: g{level + 1}}}]\n" for level in range(1, depth)) + \
        f"  g{depth}: [{{rect: all}}]\n"


class PrintLimitTest(PrintTest):
    def codes(self, front, more="", status=0):
        self.write("deck.yaml", f"deck: D\ncards: [{{id: a}}]\nfront: [{front}]\n{more}")
        return [found["code"] for found in self.json("check", "deck.yaml", status=status)
                ["diagnostics"] if found["severity"] == "error"]

    def assertLimit(self, deck_of, limit, code="input-limit"):
        self.assertEqual(self.codes(*deck_of(limit)), [])
        self.assertEqual(self.codes(*deck_of(limit + 1), status=1), [code])

    def test_elements(self):
        self.assertLimit(lambda count: [f"{{rect: all, repeat: {count}}}"], 2000)

    def test_groups_within_groups(self):
        self.assertLimit(lambda depth: ["{use: g1}", "groups:\n" + nested(depth)], 32)

    def test_text(self):
        self.assertLimit(lambda size: [f"{{text: {('word ' * size)[:size - 1]}x}}"], 20000)

    def test_font_size(self):
        self.assertLimit(lambda size: [f'{{text: x, font: "{size}"}}'], 1000, "bad-value")

    def test_corners(self):
        self.assertLimit(lambda count: [f"{{polygon: {count}}}"], 1000, "bad-value")

    def test_card_size(self):
        self.assertLimit(lambda side: ["{rect: all}", f"size: 60x{side}mm"], 1000)

    def test_picture_side(self):
        def deck(side):
            data = io.BytesIO()
            Image.new("1", (side, 1)).save(data, "PNG")
            self.write("a.png", data.getvalue())
            return ["{image: a.png}"]
        self.assertLimit(deck, 30000, "bad-image")

    def write_svg(self, name, body):
        self.write(name, f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">{body}</svg>')
        return [f"{{image: {name}}}"]

    def test_svgs_within_svgs(self):
        def deck(depth):
            self.write_svg("1.svg", '<rect width="9" height="9"/>')
            for level in range(2, depth + 1):
                self.write_svg(f"{level}.svg", f'<image href="{level - 1}.svg"/>')
            return [f"{{image: {depth}.svg}}"]
        self.assertLimit(deck, 8, "bad-image")

    def test_noise(self):
        self.assertLimit(lambda octaves: self.write_svg(
            "a.svg", f'<filter id="f"><feTurbulence numOctaves="{octaves}"/></filter>'), 32,
            "bad-image")

    def test_groups_that_multiply_or_use_themselves_are_refused(self):
        doubling = "".join(f"  g{n}: [{{use: g{n + 1}}}, {{use: g{n + 1}}}]\n" for n in range(30))
        for groups in (doubling + "  g30: [{rect: all}]\n", "  g0: [{use: g0}]\n"):
            self.assertEqual(self.codes("{use: g0}", "groups:\n" + groups, 1), ["input-limit"])

    def test_check_says_when_it_leaves_cards_out(self):
        for cards, codes in ((149, []), (151, ["partly-checked"])):
            self.write("deck.yaml", f"""
                deck: D
                cards: [{{id: "c{{n}}", each: {{n: 1..{cards}}}}}]
                front: [{{rect: all, repeat: 2000}}]
                """)
            found = self.json("check", "--strict", "deck.yaml")["diagnostics"]
            self.assertEqual([each["code"] for each in found], codes)
