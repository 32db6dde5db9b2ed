"""One part of an SVG as a picture, and an SVG's colours swapped."""

from printed import BLACK, BLUE, GREEN, RED, WHITE, PrintTest, pdf_images
from test_pictures import halves, svg

INKSCAPE = 'xmlns:i="http://www.inkscape.org/namespaces/inkscape"'
SHEET = f"""<svg xmlns="http://www.w3.org/2000/svg" {INKSCAPE} viewBox="0 0 100 50" fill="red">
  <style>.rim {{ fill: url(#plain) }}</style>
  <linearGradient id="plain"><stop stop-color="red"/></linearGradient>
  <clipPath id="window"><rect x="300" width="8" height="4"/></clipPath>
  <rect id="ground" width="100" height="50" fill="blue"/>
  <g transform="translate(30 5) scale(2)"><rect id="moved" width="8" height="4"/></g>
  <defs><rect id="defined" x="-70" y="9" width="8" height="4" class="rim" fill="blue"/></defs>
  <g display="none"><use id="hidden" href="#defined"/></g>
  <path id="stroked" d="M0 0h8" stroke="red" stroke-width="4"/>
  <path id="far" d="M90 40h8" stroke="red" stroke-width="4"/>
  <g id="lines" stroke="red" stroke-width="2"><path d="M7000 9h8"/><path d="M7004 9v3"/></g>
  <rect id="shares" width="20%" height="20%"/>
  <g id="clipped" clip-path="url(#window)"><rect x="280" y="-20" width="60" height="60"/></g>
  <g id="g17" i:label="my moon"><rect width="2" height="1"/></g>
  <symbol id="symbol" viewBox="5 5 10 10"><rect x="5" y="5" width="5" height="5"/></symbol>
  <svg id="inner" x="60" width="9" height="9" viewBox="0 0 2 2"><rect width="1" height="1"/></svg>
  <g id="framed"><rect width="8" height="8" fill="none"/><rect width="4" height="4"/></g>
  <g id="layer1" i:groupmode="layer" style="display:none"><rect width="50" height="25"/></g>
</svg>"""
LEFT = 'd="M0 0h10v10H0z"'


class PartTest(PrintTest):
    def setUp(self):
        super().setUp()
        self.write("icons.svg", SHEET)

    def error(self, image):
        self.write("deck.yaml", f'deck: D\ncards: [{{id: a}}]\nfront: [{{image: "{image}"}}]\n')
        return " ".join(self.deckwright("check", "deck.yaml", status=1).stdout.split())

    def test_a_part_fills_the_box_and_nothing_else_is_drawn(self):
        wide, corner = (10, 15, 30, 25), (10, 10, 20, 20)
        for part, red in {"moved": wide, "defined": wide, "hidden": wide, "stroked": wide,
                          "far": wide, "lines": wide,
                          "shares": wide, "clipped": wide, "my moon": wide, "symbol": corner,
                          "inner": corner, "framed": corner, "layer1": (10, 15, 20, 20)}.items():
            with self.subTest(part):
                face = self.front(f'{{image: "icons.svg#{part}", box: [10, 10, 20, 20]}}')
                self.assertNear(face.box_of(RED), red, 0.15)
                self.assertIsNone(face.box_of(BLUE))

    def test_an_empty_hole_names_no_part_and_draws_nothing(self):
        self.assertIsNone(self.front('{image: "icons.svg#{kind}"}', card="kind: ''").box_of(BLUE))

    def test_a_view_is_a_crop_of_the_whole(self):
        self.write("a.svg", svg(f'<view id="v" viewBox="5 0 10 10"/><path {LEFT} fill="red"/>'))
        face = self.front("{image: a.svg#v, box: [10, 10, 20, 20]}")
        self.assertNear(face.box_of(RED), (10, 10, 20, 30))

    def test_parts_serve_as_icons_and_masks_and_stay_vector(self):
        face = self.front("{rect: [10, 40, 20, 20], fill: lime, mask: icons.svg#symbol}",
                          '{text: ":sun:", box: [5, 5, 50, 20], font: 30}',
                          more="icons: {sun: icons.svg#moved}")
        self.assertNear(face.box_of(GREEN), (10, 40, 20, 50))
        width, height = face.box_of(RED).size
        self.assertAlmostEqual(width / height, 2, delta=0.1)
        self.assertEqual(pdf_images(self.pdf("deck.yaml")), [])

    def test_a_file_with_the_whole_name_wins(self):
        self.write("icons.svg#moved", svg(f'<path {LEFT} fill="lime"/>'))
        self.assertEqual(self.front("{image: icons.svg#moved}").at(10, 40), GREEN)

    def test_a_table_names_parts_from_its_own_folder(self):
        self.write("data/sheet.svg", SHEET)
        self.write("data/cards.csv", "name,art\nA,sheet.svg#moved\nB,sheet.svg#ground\n")
        self.write("deck.yaml", 'deck: D\ncards: data/cards.csv\nfront: [{image: "{art}"}]\n')
        for source in "deck.yaml", "data/cards.csv":
            faces = self.faces(source)
            self.assertGreater(faces["a-front"].area_of(RED), 500)
            self.assertGreater(faces["b-front"].area_of(BLUE), 500)

    def test_what_is_not_there_is_an_error_with_a_cure(self):
        self.write("a.png", halves("PNG"))
        for image, words in {"icons.svg#symbal": "no part `symbal`.*did you mean `symbol`",
                             "icons.svg#": "its parts are `ground`, `moved`, .*`my moon`",
                             "icons.svg#plain": "`plain` of `icons.svg` draws nothing",
                             "icon.svg#moved": "cannot read `icon.svg`.*did you mean `icons.svg`",
                             "a.png#moved": "only an SVG has parts",
                             "card#1.png": "cannot read `card#1.png`"}.items():
            with self.subTest(image):
                self.assertRegex(self.error(image), words)


class RecolourTest(PrintTest):
    def recoloured(self, body, swaps, more=""):
        self.write("a.svg", svg(body))
        return self.front(f"{{image: a.svg, box: [0, 0, 20, 10], recolor: {swaps}{more}}}")

    def test_a_colour_is_found_in_any_spelling(self):
        gradient = '<linearGradient id="red"><stop {}/></linearGradient>'
        for body in (
            *(f'<path {LEFT} fill="{red}"/>' for red in (
                "red", "RED", "#f00", "#FF0000", "rgb(255, 0, 0)", "rgb(100%,0%,0%)",
                "hsl(360, 100%, 50%)", "url(#gone) red")),
            f'<path {LEFT} style="opacity:1; fill : #f00 !important"/>',
            '<path d="M0 5h10" stroke="red" stroke-width="9"/>',
            f'<g color="red"><path {LEFT} fill="currentColor"/></g>',
            f'<style><![CDATA[g > #red {{fill:red}}]]></style><g><path id="red" {LEFT}/></g>',
            gradient.format('stop-color="red"') + f'<path {LEFT} fill="url(#red)"/>',
            gradient.format('style="stop-color:red"') + f'<path {LEFT} fill="url(#red)"/>',
        ):
            with self.subTest(body):
                self.assertEqual(self.recoloured(body, "{red: lime}").at(5, 5), GREEN)
                self.assertNotIn("warning", self.messages)

    def test_what_is_black_by_default_counts_as_black(self):
        for body in (f"<path {LEFT}/>", f'<path {LEFT} fill="currentColor"/>',
                     f'<linearGradient id="g"><stop/></linearGradient>'
                     f'<path {LEFT} fill="url(#g)"/>'):
            with self.subTest(body):
                self.assertEqual(self.recoloured(body, "{black: lime}").at(5, 5), GREEN)
                self.assertNotIn("warning", self.messages)

    def test_a_white_on_black_icon_takes_each_cards_colours_and_stays_vector(self):
        self.write("a.svg", svg(f'<path d="M0 0h20v10H0z"/><path {LEFT} fill="#fff"/>'))
        self.write("deck.yaml", """
            deck: D
            cards: [{id: a, ink: black, ground: white}, {id: b, ink: red, ground: none}]
            front:
              - {rect: bleed, fill: blue}
              - {image: a.svg, box: [0, 0, 20, 10], recolour: {white: "{ink}", black: "{ground}"}}
              - {image: a.svg, box: [0, 20, 20, 10]}
            """)
        faces = self.faces("deck.yaml")
        self.assertEqual([faces[card].at(x, y) for card in ("a-front", "b-front") for y in (5, 25)
                          for x in (5, 15)], [BLACK, WHITE, WHITE, BLACK, RED, BLUE, WHITE, BLACK])
        self.assertEqual(pdf_images(self.pdf("deck.yaml")), [])

    def test_a_translucent_colour_stays_translucent(self):
        face = self.recoloured(f'<path {LEFT} fill="rgba(255,0,0,0.5)"/>', "{red: blue}")
        self.assertNear(face.at(5, 5), (127, 127, 255), 1)

    def test_the_colours_of_a_mask_stay(self):
        face = self.recoloured(
            '<style>.w{fill:#fff}</style><mask id="m"><rect class="w" width="20" height="10"/>'
            f'<path {LEFT}/></mask><rect class="w" width="20" height="10" mask="url(#m)"/>',
            "{white: blue, black: white}", ", allow: unused-colour")
        self.assertEqual([face.at(5, 5), face.at(15, 5)], [WHITE, BLUE])

    def test_a_part_keeps_its_frame_and_linked_drawings_change_too(self):
        self.write("b.svg", svg(f'<path {LEFT} fill="red"/>'))
        self.write("a.svg", svg('<g id="p"><rect width="20" height="10"/>'
                                '<image href="b.svg" width="20" height="10"/></g>'))
        face = self.front("{image: a.svg#p, box: [0, 0, 40, 20],"
                          " recolor: {black: none, red: blue}}")
        self.assertNear(face.box_of(BLUE), (0, 0, 20, 20), 0.3)
        self.assertIsNone(face.box_of(BLACK))

    def test_a_colour_that_is_not_there_is_told(self):
        self.recoloured(f'<path {LEFT} fill="#fefefe" stroke="#f008"/>', "{white: red, black: red}")
        told = " ".join(self.messages.split())
        self.assertIn("warning[unused-colour]", told)
        self.assertRegex(told, r"has no #ffffff.*are #fefefe, #ff000088")
        self.assertIn("has no #000000", told)
        self.write("a.png", halves("PNG"))
        self.front("{image: a.png, box: [0, 0, 9, 9], recolor: {red: blue}}")
        self.assertIn("is made of pixels", self.messages)
