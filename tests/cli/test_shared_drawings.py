"""A drawing is read and stored once. Each use must look right, whatever came before."""

import random

from PIL import ImageChops, ImageFilter

from printed import BLACK, BLUE, RED, SQUARE, Page, PrintTest, Scan, pdf_objects, pdf_pages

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

    def forms(self, pdf):
        return sum(entry.get("/Subtype") == "/Form" for entry in pdf_objects(pdf))

    def test_a_shape_on_many_cards_is_stored_once_and_looks_the_same(self):
        shapes = ["rect: [3, 3, 54, 74], radius: 5, fill: ivory, stroke: red, stroke_width: 2",
                  "rect: [10, 20, 30, 12], radius: 3, stroke: blue, rotate: 25",
                  "ellipse: [30, 50, 20, 20], fill: teal",
                  "path: M 2 40 C 2 -5 280 70 2 70 Z, box: [0, 0, 60, 80], fill: navy"]
        for shape in shapes:
            with self.subTest(shape):
                self.write("deck.yaml", "size: 290x90mm\nbleed: 8\ncards: [{id: a, count: 6}]\n"
                           f"front: [{{{shape}}}]")
                pdf = self.pdf("deck.yaml", "--as", "cards")
                self.assertEqual(self.forms(pdf), 1)
                apart = ImageChops.difference(Scan(pdf, 1).image, Scan(pdf, 6).image)
                self.assertLess(max(most for _, most in apart.getextrema()), 40)

    def test_full_sheets_share_their_cut_marks(self):
        def lines(copies):
            self.write("deck.yaml", f"cards: [{{id: a, count: {copies}}}]\n"
                       "front: [{rect: card, fill: red}]\nback: [{rect: card, fill: blue}]")
            pdf = self.pdf("deck.yaml")
            return [Page(pdf, n + 1).lines for n in range(len(pdf_pages(pdf)))], self.forms(pdf)
        (full, _), (rest, _), (found, forms) = lines(9), lines(2), lines(29)
        self.assertEqual(forms, 2, "one for the fronts, and one for the backs")
        self.assertEqual([sorted(page) for page in found],
                         [sorted(page) for page in 3 * full + rest])

    def test_a_colour_that_one_use_gives_it_does_not_stay(self):
        self.write("dot.svg", SQUARE.format("currentColor"))
        picture = self.front("{image: dot.svg, box: [5, 5, 10, 10], color: red}",
                             "{image: dot.svg, box: [5, 25, 10, 10]}",
                             "{image: dot.svg, box: [5, 45, 10, 10], color: blue}")
        for face in picture, Scan(self.pdf("deck.yaml", "--as", "cards", "--bleed", 0), 1):
            self.assertEqual([face.at(10, y) for y in (10, 30, 50)], [RED, BLACK, BLUE])
