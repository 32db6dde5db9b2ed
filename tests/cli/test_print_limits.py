"""How much a face may hold, on both sides of each limit."""

import io

from PIL import Image

from printed import PrintTest
from test_pictures import embedding, png_claiming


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
            report = self.json("check", "--strict", "deck.yaml")
            self.assertEqual([each["code"] for each in report["diagnostics"]], codes)
            self.assertEqual(report["summary"]["complete"], not codes)
            verdict = self.deckwright("check", "deck.yaml").stdout
            self.assertEqual("all is well" in verdict, not codes)

    def test_accents_on_one_letter(self):
        self.assertLimit(lambda count: ["{text: a%s}" % ("\u0301" * count)], 100)

    def test_changes_of_script(self):
        self.assertLimit(lambda runs: ["{text: %s}" % ("a я " * 501)[:2 * runs - 1]], 1000)

    def test_a_word(self):
        self.assertLimit(lambda size: [f"{{text: {'m' * size}}}"], 2000)

    def test_steps_of_filters(self):
        self.assertLimit(lambda steps: self.write_svg(
            "a.svg", f'<filter id="f">{"<feFlood/>" * steps}</filter>'
                     '<rect width="1" height="1" filter="url(#f)"/>'), 2000, "bad-image")

    def test_elements_drawn_through_use(self):
        def deck(levels):
            groups = "".join(f'<g id="g{n + 1}"><use href="#g{n}"/><use href="#g{n}"/></g>'
                             for n in range(levels))
            return self.write_svg("a.svg", f'<defs><g id="g0"/>{groups}</defs>'
                                           f'<use href="#g{levels}"/>')
        self.assertEqual(self.codes(*deck(10)), [])
        self.assertEqual(self.codes(*deck(16), status=1), ["bad-image"])

    def test_elements_within_elements(self):
        self.assertLimit(lambda depth: self.write_svg(
            "a.svg", "<g>" * (depth - 1) + "</g>" * (depth - 1)), 256, "bad-image")

    def test_translucent_groups_within_one_another(self):
        self.assertLimit(lambda depth: self.write_svg(
            "a.svg", '<g opacity=".9">' * depth + "</g>" * depth), 32, "bad-image")

    def test_the_pixels_of_pictures_in_an_svg_count_together(self):
        for number in range(2):
            Image.new("1", (5001, 5000)).save(self.folder / f"{number}.png")
        images = [f'<image href="{number}.png" width="1" height="1"/>' for number in range(2)]
        self.assertEqual(self.codes(*self.write_svg("a.svg", images[0] * 2)), [])
        self.assertEqual(self.codes(*self.write_svg("a.svg", "".join(images)), status=1),
                         ["bad-image"])
        self.write("a.svg", embedding(png_claiming(15000, 15000), "png"))
        self.assertIn("limit is 50 million", self.deckwright("check", "deck.yaml", status=1).stdout)

    def test_a_drawing_that_would_take_hours_or_gigabytes_is_refused(self):
        self.overlook_leaks()
        for body in ('<filter id="f"><feMorphology radius="1000"/></filter>' +
                     '<rect width="100" height="100" filter="url(#f)"/>' * 1900,
                     '<pattern id="p" width="19000" height="19000" patternUnits="userSpaceOnUse">'
                     '<rect width="19000" height="19000"/></pattern>' +
                     '<rect width="100" height="100" fill="url(#p)"/>' * 500):
            self.write("a.svg", '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">'
                                f"{body}</svg>")
            self.write("deck.yaml", "cards: [{id: a}]\nfront: [{image: a.svg}]\n")
            self.assertRegex(self.deckwright("check", "deck.yaml", status=1).stdout,
                             r"bad-image.*the limit of (2.5 seconds|400 MB)")
