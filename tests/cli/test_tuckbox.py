"""`render --as tuckbox`: the box is read back from its cut file and its PDF, and held against the
cards."""

import itertools
import re
import xml.etree.ElementTree as ElementTree

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from cut_files import STEPS, along_curve
from printed import (BLACK, BLUE, RED, SVG, WHITE, Box, PrintTest, Scan, pdf_images, pdf_pages,
                     pdf_text, tool)

PAINTS = {"front": (255, 0, 0), "back": (0, 255, 0), "left": (0, 255, 255),
          "right": (255, 0, 255), "top": (255, 255, 0), "bottom": (255, 128, 0)}
PAINTED = "  color: blue\n" + "".join(
    f"  {panel}: [{{rect: bleed, fill: 'rgb{paint}'}}]\n" for panel, paint in PAINTS.items())


class Net:
    """A cut file, turned back if the box lies on its side: its outline, slits and folds."""

    def __init__(self, path, turned=False):
        root = ElementTree.parse(path).getroot()
        self.page = tuple(map(float, root.get("viewBox").split()[2:]))
        lines = {"cut": [], "score": []}
        for shape in root.iter(SVG + "path"):
            line = []
            for command, text in re.findall(r"([MLC])([^A-Z]*)", shape.get("d")):
                numbers = list(map(float, text.split()))
                points = list(map(complex, numbers[::2], numbers[1::2]))
                line += ([along_curve([line[-1], *points], share) for share in STEPS]
                         if command == "C" else points)
            lines[shape.get("class")].append(
                [(at.imag, self.page[0] - at.real) if turned else (at.real, at.imag)
                 for at in line])
        self.outline = lines["cut"].pop()
        self.bounds = Box.around(self.outline)
        self.slits = list(map(Box.around, lines["cut"]))
        self.folds = list(map(Box.around, lines["score"]))
        upright = [fold for fold in self.folds if fold.left == fold.right]
        self.top, self.bottom = upright[0].top, upright[0].bottom
        edges = [self.bounds.left, *sorted(fold.left for fold in upright), self.bounds.right]
        *self.walls, self.glue = (Box(left, self.top, right, self.bottom)
                                  for left, right in zip(edges, edges[1:]))

    def lids(self, front):
        """Between each hinge and the crease of its tuck flap."""
        creases = sorted(fold.top for fold in self.folds
                         if fold.top == fold.bottom and not self.top <= fold.top <= self.bottom)
        return (Box(front.left, creases[0], front.right, self.top),
                Box(front.left, self.bottom, front.right, creases[1]))

    def panels(self):
        back, left, front, right = self.walls
        top, bottom = self.lids(front)
        return dict(front=front, back=back, left=left, right=right, top=top, bottom=bottom)

    def mask(self, size):
        """What is cut out, at ten pixels to the millimetre."""
        image = Image.new("L", size)
        ImageDraw.Draw(image).polygon([(10 * x, 10 * y) for x, y in self.outline], fill=255)
        return image


class TuckboxTest(PrintTest):
    def deck(self, count=50, tuckbox=PAINTED, keys="size: 60x80mm", name="deck.yaml"):
        self.write(name, f"deck: Potions\n{keys}\ncards: [{{name: {name[:-5]}, count: {count}}}]\n"
                         f"tuckbox:\n{tuckbox}")

    def render(self, *flags, source="deck.yaml", status=0):
        return self.deckwright("render", source, "--as", "tuckbox", "-o", "out.pdf", *flags,
                               status=status).stderr

    def net(self, *flags, turned=False):
        self.said = self.render("--cut-file", "cuts.svg", *flags)
        return Net(self.folder / "cuts.svg", turned)

    def scan(self, number=1):
        return Scan(self.folder / "out.pdf", number)

    def words(self, page=1):
        return " ".join(tool("pdftotext", "-raw", "-f", page, "-l", page, self.folder / "out.pdf",
                             "-").split())

    def assertWalls(self, net, width, height, depth):
        self.assertNear([side for wall in net.walls for side in wall.size],
                        (width, height, depth, height) * (len(net.walls) // 2), 0.01)


class Shape(TuckboxTest):
    def test_the_walls_are_the_stack_and_the_slack(self):
        for tuckbox, flags, size in (
                ("", (), (62, 82, 18)),
                ("thickness: 0.5, slack: 1", (), (61, 81, 26)),
                ("depth: 1in, slack: 0", (), (60, 80, 25.4)),
                ("depth: 1in", ("--thickness", 0.2), (62, 82, 12)),
                ("sleeves: 85x63mm, thickness: 0.4", (), (65, 87, 22)),
                ("sleeves: true", (), (65.5, 85.5, 32)),
                ("", ("--sleeves",), (65.5, 85.5, 32)),
                ("thickness: 0.2", ("--sleeves",), (65.5, 85.5, 26)),
                ("depth: 10", ("--sleeves",), (65.5, 85.5, 26)),
                ("depth: 1", (), (62, 82, 6))):
            with self.subTest(tuckbox=tuckbox, flags=flags):
                self.deck(tuckbox=f"  {{{tuckbox}}}")
                self.assertWalls(self.net("--paper", "a3", *flags), *size)
                self.assertIn("{:.1f} by {:.1f} by {:.1f} mm".format(*size), self.said)
                self.assertEqual("Measure" in self.said, "thickness" not in tuckbox and
                                 "depth" not in tuckbox)

    def test_the_depth_is_that_of_the_cards_that_are_printed(self):
        self.write("deck.yaml", "deck: D\nsize: 60x80mm\n"
                                "cards: [{id: a, count: 25}, {id: b, count: 50}]")
        self.assertWalls(self.net(), 62, 82, 26)
        self.assertWalls(self.net("--only", 'id == "a"'), 62, 82, 10)

    def test_it_closes(self):
        for keys, count in (("size: poker", 54), ("size: tarot landscape", 3), ("size: mini", 200),
                            ("size: 8mm\nshape: round", 40), ("size: 50x58mm\nshape: hex", 20)):
            with self.subTest(keys):
                self.deck(count, "  slack: 2", keys)
                net = self.net("--paper", "400x500mm")
                self.assertNotIn("of the tuck box", self.said)
                self.assertCloses(net)

    def assertCloses(self, net):
        back, left, front, right = net.walls
        (width, height), depth = front.size, left.size[0]
        self.assertNear(back.size + right.size, front.size + left.size, 0.01)
        notch = Box.around([(x, y) for x, y in net.outline
                            if back.left < x < back.right and y < back.middle[1]])
        self.assertNear((notch.middle[0], notch.top), (back.middle[0], back.top), 0.01)
        self.assertTrue(5 <= net.glue.size[0] < notch.left - back.left)
        for lid, edge, outwards in zip(net.lids(front), (net.top, net.bottom), (-1, 1)):
            beyond = [(x, (y - edge) * outwards) for x, y in net.outline]
            reach = lid.size[1]
            self.assertTrue(depth - 0.6 < reach < depth - 0.2)
            tuck = Box.around([(x, y) for x, y in beyond
                               if front.left <= x <= front.right and y > reach + 0.01])
            self.assertTrue(width - 1.2 < tuck.size[0] < width - 0.4)
            self.assertTrue(notch.size[1] + 1 < tuck.bottom - reach < height / 2)
            slits = [slit for slit in net.slits if slit.top in (lid.top, lid.bottom)]
            self.assertNear(sorted(x for slit in slits for x in (slit.left, slit.right))[::3],
                            (tuck.left, tuck.right), 0.01)
            for side, hinge in ((left, front.left), (right, front.right)):
                flap = [(abs(x - hinge), y) for x, y in beyond
                        if side.left < x < side.right and y > 0.01]
                self.assertTrue(3 < Box.around(flap).bottom < width / 2)
                # The shoulder reaches the tuck flap, and is short enough to go into its slit.
                across, along = max(flap)
                self.assertAlmostEqual(across, reach, delta=0.01)
                self.assertTrue(1 < along < 0.4 + slits[0].size[0])
        self.assertDoesNotCrossItself([complex(*point) for point in net.outline])

    def assertDoesNotCrossItself(self, points):
        def parts(a, b, c, d):
            return ((c - a) / (b - a)).imag * ((d - a) / (b - a)).imag < -1e-9

        for one, other in itertools.combinations(zip(points, points[1:]), 2):
            self.assertFalse(parts(*one, *other) and parts(*other, *one), (one, other))


class Print(TuckboxTest):
    def test_each_panel_lies_between_its_folds_and_bleeds_past_its_cuts(self):
        self.deck()
        net = self.net("--marks", "none")
        scan = self.scan()
        bleeds = {"front": (0, 0, 0, 0), "back": (-3, -3, 0, 3), "left": (0, -3, 0, 3),
                  "right": (0, -3, 1.5, 3), "top": (-3, -3, 3, 0), "bottom": (-3, 0, 3, 3)}
        for name, panel in net.panels().items():
            found = scan.mask(PAINTS[name]).filter(ImageFilter.MinFilter(3)).getbbox()
            self.assertNear([edge / 10 + out for edge, out in zip(found, (-.1, -.1, .1, .1))],
                            [edge + past for edge, past in zip(panel, bleeds[name])], 0.15)
        around = net.mask(scan.image.size).filter(ImageFilter.BoxBlur(19)).point(
            lambda share: 255 * (share > 0))
        bare = Box(*ImageChops.darker(around, scan.mask(WHITE)).getbbox())
        self.assertNear((bare.left / 10,), (net.glue.left + 1.5,), 0.2)
        self.assertEqual(scan.at(net.walls[2].middle[0], net.bounds.top + 1), BLUE)

    def test_the_panels_are_the_right_way_up(self):
        corner = "[{rect: [1, 1, 8, 2], fill: 'rgb%s'}]"
        self.deck(tuckbox="  color: blue\n" + "".join(
            f"  {panel}: {corner % (paint,)}\n" for panel, paint in PAINTS.items()))
        panels = self.net().panels()
        scan = self.scan()
        for name, (left, top, right, bottom) in panels.items():
            # The sides' upper edges are those that they share with the front.
            wanted = {"left": (right - 3, top + 1, right - 1, top + 9),
                      "right": (left + 1, bottom - 9, left + 3, bottom - 1)}.get(
                          name, (left + 1, top + 1, left + 9, top + 3))
            self.assertNear(scan.box_of(PAINTS[name]), wanted, 0.15)

    def test_marks_show_the_cuts_and_folds_and_keep_off_the_box(self):
        self.deck()
        net = self.net("--marks", "none")
        plain = self.scan().image
        inside = net.mask(plain.size).filter(ImageFilter.MinFilter(5))
        for slit in net.slits:
            ImageDraw.Draw(inside).rectangle([10 * edge + out for edge, out in
                                              zip(slit, (-6, -6, 6, 6))], fill=0)

        def marks(*flags):
            self.render(*flags)
            changed = ImageChops.difference(self.scan().image, plain).convert("L")
            return changed.point(lambda by: 255 * (by > 12))

        def inked(image, x, y):
            return bool(image.crop([round(10 * edge) for edge in
                                    (x - 0.25, y - 0.25, x + 0.25, y + 0.25)]).getbbox())

        usual = marks()
        self.assertIsNone(ImageChops.darker(usual, inside).getbbox())
        for x, y in net.outline + [slit.middle for slit in net.slits]:
            self.assertTrue(inked(usual, x, y), (x, y))
        past = [0.7 + step / 10 for step in range(20)]
        for fold in net.folds:
            for ends in (([(fold.left, net.bounds.top - by) for by in past],
                          [(fold.left, net.bounds.bottom + by) for by in past])
                         if fold.left == fold.right else
                         ([(net.bounds.left - by, fold.top) for by in past],
                          [(net.bounds.right + by, fold.top) for by in past])):
                self.assertEqual({inked(usual, *at) for at in ends}, {True, False}, fold)
        across = ImageChops.darker(marks("--marks", "lines"), inside)
        for fold in net.folds:
            x, y = fold.middle
            self.assertTrue(across.crop([round(10 * edge) for edge in
                                         (x - 1, y - 1, x + 1, y + 1)]).getbbox(), fold)

    def test_the_automatic_box_has_the_decks_colour_name_and_cards_as_vectors(self):
        self.write("deck.yaml", """deck: potions
cards: [{name: Fizz, count: 20}, {name: Hex, count: 9}, {name: Zap}]
front: [{text: "{name}", box: safe}]
back: [{rect: bleed, fill: "#804"}, {rect: [5, 5, 9, 9], fill: gold}]
""")
        panels = self.net().panels()
        self.assertNotIn("warning", self.said)
        self.assertEqual(self.scan().at(panels["front"].left + 1, panels["front"].top + 1),
                         (136, 0, 68))
        self.assertEqual(self.scan().at(*panels["back"].middle), (136, 0, 68))
        words = self.words().split()
        self.assertEqual([words.count(word) for word in ("Potions", "Fizz", "Hex", "Zap", "30")],
                         [5, 1, 1, 1, 2])
        self.assertEqual(pdf_images(self.folder / "out.pdf"), [])
        first = (self.folder / "out.pdf").read_bytes()
        self.net()
        self.assertEqual((self.folder / "out.pdf").read_bytes(), first)

    def test_letters_stand_out_on_a_pale_box_and_a_draft_spares_ink(self):
        self.deck(tuckbox="  color: yellow")
        net = self.net("--marks", "none")
        self.assertNotIn("warning", self.said)
        scan = self.scan()
        scan.image = scan.image.crop([round(10 * edge) for edge in net.walls[1]])
        self.assertGreater(scan.area_of(BLACK), 10)
        self.render("--low-ink")
        self.assertLess(self.scan().area_of((255, 255, 0)), 500)

    def test_a_panel_reads_the_boxs_names_and_the_decks_groups(self):
        self.deck(tuckbox="""  title: "{upper(shop['name'])} of {cards}"
  text: "Buy **{title}**"
  color: "{shop['paint']}"
  side: [{use: label, with: {words: "{text}"}}]
  right: []
  top: []
  bottom: []
""", keys="""tables: {shop: {name: brews, paint: red}}
groups: {label: {params: [words], draw: [{text: "{words}/{color}", box: safe, markup: true}]}}""")
        panels = self.net().panels()
        self.assertEqual(self.words().count("Buy BREWS of 50/#ff0000ff"), 1)
        self.assertEqual(self.words().count("BREWS of 50"), 3)
        self.assertEqual(self.scan().at(*panels["top"].middle), RED)

    def test_a_panel_has_masks_and_text_that_flows(self):
        self.deck(tuckbox="""  color: white
  front:
    - {text: "{title}", box: [5, 5, 50, 10], color: blue, around: badge}
    - {rect: [5, 5, "{cards // 2}", 10], fill: lime, name: badge}
    - {rect: [0, 40, 60, 9], fill: red, mask: {rect: [0, 0, "{cards // 5}", 9]}}
  back: []
""")
        left = self.net().walls[2].left
        self.assertNear(self.scan().box_of(RED)[::2], (left, left + 10), 0.15)
        self.assertGreater(self.scan().box_of(BLUE).left, left + 30)

    def test_a_table_of_the_decks_own_hides_a_name(self):
        self.deck(tuckbox="""  top: [{text: "{color['a']}", box: safe, color: white}]""",
                  keys="tables: {color: {a: mine}}")
        self.render()
        self.assertIn("mine", self.words())

    def test_it_is_translated(self):
        self.deck(tuckbox="  {title: Brews, text: '{cards} cards'}",
                  keys="translations: {ca: {texts: {Brews: Beuratges,"
                       " '{cards} cards': '{cards} cartes'}}}")
        self.render("--lang", "ca")
        self.assertIn("Beuratges", self.words())
        self.assertIn("50 cartes", self.words())
        self.assertNotIn("warning", self.deckwright("check", "--strict", "deck.yaml").stderr)


class Paper(TuckboxTest):
    def assertPrinted(self, net, names, page=1, turned=False):
        scan = self.scan(page)
        if turned:
            scan.image = scan.image.transpose(Image.ROTATE_90)
        self.assertGreaterEqual(min(net.bounds[:2]), 8)
        for name, wall in zip(names, net.walls, strict=True):
            found = scan.mask(PAINTS[name]).crop(
                (0, round(10 * wall.middle[1]), scan.image.width, round(10 * wall.middle[1]) + 1))
            self.assertNear((found.getbbox()[2] / 10,),
                            (wall.right + 1.5 * (name == names[-1]),), 0.15)

    def test_the_caption_is_a_sentence_and_stands_clear_of_the_bleed(self):
        self.deck(10)
        net = self.net()
        self.assertRegex(self.words(), r"at 100%\. Box for “\w+”: 10 cards\. Score")
        page = self.scan().image.convert("L")
        below = page.crop((0, round(10 * (net.bounds.bottom + 3.5)), *page.size))
        self.assertGreater(ImageChops.invert(below).getbbox()[1] / 10, 1.5)

    def test_a_wide_box_is_turned(self):
        self.deck(keys="size: 80x60mm")
        net = self.net(turned=True)
        self.assertWalls(net, 82, 62, 18)
        self.assertPrinted(net, ("back", "left", "front", "right"), turned=True)

    def test_a_deep_box_comes_in_two_pieces(self):
        self.deck(150)
        self.assertIn("in two pieces", self.render("--cut-file", "cuts.svg"))
        for page, names in ((1, ("front", "right")), (2, ("back", "left"))):
            net = Net(self.folder / f"cuts-{page}.svg")
            self.assertWalls(net, 62, 82, 50)
            self.assertEqual((net.glue.size[0], len(net.slits)), (12, 4 if page == 1 else 0))
            self.assertPrinted(net, names, page)
            self.assertRegex(self.words(page), rf"piece {page} of 2.*cuts-{page}.svg")

    def test_the_manuals_capacities(self):
        for paper, whole, halves in ("a4", 106, 242), ("letter", 115, 214):
            for count, pages in ((whole, 1), (whole + 1, 2), (halves, 2), (halves + 1, 0)):
                self.deck(count, keys="")
                self.render("--paper", paper, status=0 if pages else 1)
                if pages:
                    self.assertEqual(len(pdf_pages(self.folder / "out.pdf")), pages, count)

    def test_the_error_names_a_paper_that_will_do(self):
        self.deck(400)
        said = self.render("--cut-file", "cuts.svg", status=1)
        self.assertIn("card-too-large", said)
        self.assertEqual([path.name for path in self.folder.glob("[co]*")], [])
        self.render("--paper", re.search(r"`--paper (\w+)`", said)[1])
        self.deck()
        self.assertIn("a smaller `--margin`", self.render("--margin", 70, status=1))

    def test_a_silhouette_has_its_marks_clear_and_a_layer_to_score(self):
        self.deck(100)
        said = self.render("--marks", "silhouette", "--cut-file", "cuts.dxf")
        arm = float(re.search(r"length (\d+) mm", said)[1])
        scan = self.scan()
        whole = scan.image
        for x, y, area in ((0, 0, 25), (200 - arm, 0, arm), (0, 287 - arm, arm)):
            scan.image = whole.crop([round(10 * at) for at in (x, y, x + 10 + arm, y + 10 + arm)])
            self.assertAlmostEqual((10 + arm) ** 2 - scan.area_of(WHITE), area, delta=area / 4)
        lines = re.findall(r"POLYLINE\n *8\n(\w+)\n(?:.*\n)*? *70\n(\d)",
                           (self.folder / "cuts.dxf").read_text())
        self.assertEqual(lines, [("score", "0")] * 12 + [("cut", "0")] * 4 + [("cut", "1")])

    def test_a_drawing_is_not_overwritten(self):
        self.deck()
        self.write("art.svg", "<svg/>")
        self.render("--cut-file", "art.svg", status=1)
        self.assertEqual((self.folder / "art.svg").read_text(), "<svg/>")
        self.assertFalse((self.folder / "out.pdf").exists())


class Boxes(TuckboxTest):
    def game(self, tuckbox="  {text: 'For [{faction}]'}"):
        self.deck(50, tuckbox, name="spell.yaml")
        self.deck(1, "", "size: 90x50mm", "hero.yaml")
        self.deck(25, "", "size: 40x40mm", "tile.yaml")
        self.deck(5, "", "size: 30mm\nshape: round", "coin.yaml")
        self.write("game.yaml", """variant: Duel
deck: {spells: spell.yaml, heroes: hero.yaml, tiles: tile.yaml}
pieces: {coins: coin.yaml}
players: 2
factions:
  fire: {cards: {spell: 24, hero: 1}, into: hand}
  ice: {cards: {spell: 10}, into: hand}
  imp: {cards: {spell: 9}, into: hand}
zones: {hand: {per: player}, pile: {starts: tiles}}
score: {none: 0}
rules: {play: shuffle(pile)}
""")

    def boxed(self, *flags):
        said = self.render("--cut-file", "cuts.svg", *flags, source="game.yaml")
        return re.findall(r"  (\w+): .* for (\d+) card", said)

    def test_each_list_and_each_deck_has_a_box(self):
        self.game()
        self.assertEqual(self.boxed(),
                         [("fire", "25"), ("ice", "10"), ("spells", "9"), ("tiles", "25")])
        for page, size in enumerate(((62, 92, 10), (62, 82, 6), (62, 82, 6), (42, 42, 10)), 1):
            self.assertWalls(Net(self.folder / f"cuts-{page}.svg"), *size)
        self.assertRegex(self.words(1), r"For \[fire\].*Duel · Fire")
        self.assertIn("For []", self.words(3))
        self.assertEqual(self.boxed("--faction", "ice"), [("ice", "10")])
        self.assertEqual(self.boxed("--part", "spells,coins"), [("spells", "50"), ("coins", "5")])

    def test_a_piece_has_one_if_it_says_so(self):
        self.game()
        self.assertIn("nothing-to-print",
                      self.render("--only", 'id == "coin"', source="game.yaml", status=1))
        self.deck(5, "  thickness: 2", "size: 30mm\nshape: round", "coin.yaml")
        self.assertEqual(self.boxed()[-1], ("coins", "5"))
        self.assertWalls(Net(self.folder / "cuts-5.svg"), 32, 32, 12)

    def test_check_tries_each_factions_box(self):
        self.game("""  color: '{"nocolour" if faction == "ice" else "red"}'""")
        self.assertIn("the tuck box of `ice`: `nocolour` is not a solid colour",
                      str(self.json("check", "game.yaml", status=1)))


class Faults(TuckboxTest):
    def test_check_and_render_find_the_same(self):
        text = "{text: Words, color: white, box: [%s]}"
        for tuckbox, code, words, status in (
                ("front: [%s]" % text % "9, 9, 3, 2", "text-overflow", "the front of the", 0),
                ("side: [%s]" % text % "0, 5, 50, 9", "outside-safe-zone", "the left of the", 0),
                ("back: [%s]" % text % "25, 5, 30, 9", "outside-safe-zone", "thumb notch", 0),
                ("color: white, top: [%s]" % text % "5, 5, 30, 9", "faint-text", "the top", 0),
                ("bottom: [{image: gone.png}]", "missing-image", "gone.png", 1),
                ("front: [{text: '{name}'}]", "bad-value", "`name` belongs to a card", 1),
                ("title: '{number}'", "bad-value", "`number` belongs to a card", 1),
                ("title: '{crads}'", "unknown-name", "crads", 1),
                ("color: '#f008'", "bad-value", "not a solid colour", 1),
                ("thickness: 32", "bad-value", "from 0.05 to 10 mm", 1),
                ("thickness: 0.3, depth: 9", "conflicting-keys", "depth", 1),
                ("sleeves: 59x91mm", "bad-value", "does not go into", 1),
                ("sleeves: maybe", "bad-value", "not a size of sleeve", 1),
                ("frnot: []", "unknown-key", "frnot", 1)):
            with self.subTest(tuckbox):
                self.deck(tuckbox=f"  {{{tuckbox}}}")
                found = self.json("check", "deck.yaml", status=status)["diagnostics"]
                self.assertEqual([each["code"] for each in found], [code])
                self.assertIn(words, found[0]["message"])
                self.assertIn(found[0]["message"], self.render(status=status))

    def test_a_formulas_fault_blames_no_card(self):
        self.deck(tuckbox="  title: '{total // (cards - 50)}'", name="fizz.yaml")
        said = self.render(source="fizz.yaml", status=1)
        self.assertIn("bad-arithmetic", said)
        self.assertNotIn("`fizz`", said)

    def test_text_beside_and_below_the_notch_is_fine(self):
        self.deck(tuckbox="  back: [{text: A, color: white, box: [5, 5, 9, 9]},\n"
                          "         {text: B, color: white, box: [28, 11, 9, 9]}]")
        self.assertEqual(self.json("check", "deck.yaml")["diagnostics"], [])

    def test_flags(self):
        self.deck()
        self.assertIn("--thickness takes", self.render("--thickness", 0, status=2))
        self.assertIn("--stamp has no effect", self.render("--stamp", "v7"))
        self.assertNotIn("v7", pdf_text(self.folder / "out.pdf"))
        self.assertIn("--sleeves has no effect",
                      self.deckwright("render", "deck.yaml", "-o", "a.pdf", "--sleeves").stderr)
