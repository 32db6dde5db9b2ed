"""A drawing is read and stored once. Each use must look right, whatever came before."""

import random

from PIL import ImageChops, ImageFilter

from printed import BLACK, BLUE, RED, SQUARE, PrintTest, Scan

DOTS = "".join(f'<circle cx="{x}5" cy="{y}5" r="4" fill="#{x:x}{2 * y:x}8"/>'
               for x in range(16) for y in range(8))
PLACES = ["fit: cover, align: left", "fit: cover, focus: [100%, 50%]", "fit: tile, tile: 45",
          "fit: cover, extend: mirror, align: right", "box: [-130, -20, 200, 100]",
          "box: [10, -20, 200, 100]"]
LOOKS = ["rotate: 20", "opacity: 0.8", "mask: ellipse", "tint: navy", "flip: horizontal",
         'mask: {rect: all, fill: {linear: [black, "#0008"]}}', "shadow: {offset: 1}"]


class SharedDrawings(PrintTest):
    def test_every_page_looks_like_its_picture(self):
        self.write("dots.svg",
                   f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 160 80">{DOTS}</svg>')
        chance = random.Random(1)
        uses = [", ".join([place, *chance.sample(LOOKS, count)])
                for count in (0, 1) for place in PLACES]
        self.write("deck.yaml", f"size: 60x80mm\nbleed: 0\ncards: [{{each: {{n: 1..{len(uses)}}}, "
                   "id: 'c{n}'}]\nfront:\n" + "".join(
                       f"  - {{if: n == {n}, image: dots.svg, {use}}}\n"
                       for n, use in enumerate(uses, 1)))
        faces, pdf = self.faces("deck.yaml"), self.pdf("deck.yaml", "--as", "cards")
        for n, use in enumerate(uses, 1):
            with self.subTest(use):
                small = [picture.image.convert("RGB").resize((120, 160))
                         .filter(ImageFilter.GaussianBlur(2))
                         for picture in (faces[f"c{n}-front"], Scan(pdf, n))]
                apart = ImageChops.difference(*small).getextrema()
                self.assertLess(max(most for _, most in apart), 40)

    def test_a_colour_that_one_use_gives_it_does_not_stay(self):
        self.write("dot.svg", SQUARE.format("currentColor"))
        picture = self.front("{image: dot.svg, box: [5, 5, 10, 10], color: red}",
                             "{image: dot.svg, box: [5, 25, 10, 10]}",
                             "{image: dot.svg, box: [5, 45, 10, 10], color: blue}")
        for face in picture, Scan(self.pdf("deck.yaml", "--as", "cards", "--bleed", 0), 1):
            self.assertEqual([face.at(10, y) for y in (10, 30, 50)], [RED, BLACK, BLUE])
