"""Sheets and one-card pages, measured in the PDF."""

import itertools

from printed import BLACK, GREEN, MM, RED, WHITE, Box, Page, PrintTest, Scan, pdf_pages, pdf_text

A4, LETTER, POKER = (210, 297), (215.9, 279.4), (63.5, 88.9)
SIZES = {"poker": POKER, "bridge": (57.15, 88.9), "tarot": (69.85, 120.65), "mini": (44.45, 63.5),
         "square": (88.9, 88.9), "jumbo": (88.9, 139.7), "standard": (63, 88), "euro": (59, 92),
         "US": (56, 87), "mini euro": (44, 67), "mini-us": (41, 63), "2x3in": (50.8, 76.2),
         "poker landscape": (88.9, 63.5)}


class SheetTest(PrintTest):
    def deck(self, cards, size="poker", bleed=3):
        """Card n has a front of colour (n, 1, 1) and a back of (n, 2, 2), each with a patch in its
        top left corner, of (n, 3, 3) and (n, 4, 4), on a red bleed."""
        def face(body, patch):
            return (f'[{{rect: bleed, fill: red}}, {{rect: card, fill: "#{{hex[n]}}{body}"}},'
                    f' {{rect: [0, 0, 8, 4], fill: "#{{hex[n]}}{patch}"}}]')
        table = ", ".join(f'{n}: "{n:02x}"' for n in range(1, cards + 1))
        return self.write("deck.yaml", f"""
            deck: Test
            size: {size}
            bleed: {bleed}
            cards: [{{id: "c{{n}}", each: {{n: 1..{cards}}}}}]
            back_shows: [n]
            tables: {{hex: {{{table}}}}}
            front: {face("0101", "0303")}
            back: {face("0202", "0404")}
            """)

    @staticmethod
    def boxes(pages, shade):
        return {colour[0]: (number, boxes[0]) for number, page in enumerate(pages)
                for colour, boxes in page.fills.items() if colour[1:] == (shade, shade)}

    def pages(self, *flags):
        pdf = self.pdf("deck.yaml", *flags)
        return [Page(pdf, number + 1) for number in range(len(pdf_pages(pdf)))]

    def test_nine_poker_cards_fit_true_to_size(self):
        self.deck(9)
        for name, paper in (("a4", A4), ("letter", LETTER)):
            pages = self.pages("--paper", name)
            self.assertEqual(len(pages), 2, "a full sheet adds no blank page")
            media = pdf_pages(self.folder / "out.pdf")[0]["/MediaBox"]
            self.assertNear([side * MM for side in media[2:]], paper, 0.01)
            fronts = self.boxes(pages, 1)
            self.assertEqual(len(fronts), 9)
            for _, box in fronts.values():
                self.assertNear(box.size, POKER, 0.02)
                self.assertGreaterEqual(min(box.left, box.top, paper[0] - box.right,
                                            paper[1] - box.bottom), 4.99)

    def test_every_size_is_true_and_turned_to_fit_the_most(self):
        most = {"tarot": 4, "jumbo": 4, "mini": 18, "square": 6, "poker landscape": 9}
        for name, size in SIZES.items():
            with self.subTest(name):
                self.deck(20, name)
                fronts = self.boxes([Page(self.pdf("deck.yaml"), 1)], 1)
                self.assertNear(sorted(fronts[1][1].size), sorted(size), 0.02)
                if name in most:
                    self.assertEqual(len(fronts), most[name])

    def assertBehind(self, pages, cards, mirror, pages_on):
        """Mirrored, each back covers its front, and its top edge lies on its front's top edge."""
        fronts, backs, front_tops, back_tops = (self.boxes(pages, shade) for shade in (1, 2, 3, 4))
        self.assertEqual((len(fronts), len(backs)), (cards, cards))
        for n, (page, front) in fronts.items():
            self.assertEqual(backs[n][0], page + pages_on)
            self.assertNear(mirror(backs[n][1]), front, 0.02)
            patch, back_patch = front_tops[n][1], mirror(back_tops[n][1])
            if patch.size[0] > patch.size[1]:
                wanted = patch._replace(left=front.left + front.right - patch.right,
                                        right=front.left + front.right - patch.left)
            else:
                wanted = patch._replace(top=front.top + front.bottom - patch.bottom,
                                        bottom=front.top + front.bottom - patch.top)
            self.assertNear(back_patch, wanted, 0.02)

    @staticmethod
    def mirrors(paper):
        return (lambda box: Box(paper[0] - box.right, box.top, paper[0] - box.left, box.bottom),
                lambda box: Box(box.left, paper[1] - box.bottom, box.right, paper[1] - box.top))

    def test_each_back_lies_behind_its_front_also_on_a_part_filled_sheet(self):
        for (size, cards), (name, paper) in itertools.product(
                (("poker", 13), ("mini", 20)), (("a4", A4), ("letter", LETTER))):
            self.deck(cards, size)
            for flip, mirror in zip(("long", "short"), self.mirrors(paper)):
                with self.subTest(size=size, paper=name, flip=flip):
                    pages = self.pages("--paper", name, "--backs", flip)
                    self.assertEqual(len(pages), 4)
                    self.assertBehind(pages, cards, mirror, 1)

    def test_folded_backs_meet_their_fronts(self):
        for size, way in (("poker", 0), ("60x135mm", 1)):
            self.deck(5, size)
            self.assertBehind(self.pages("--backs", "fold"), 5, self.mirrors(A4)[way], 0)

    def test_backs_that_are_printed_apart_lie_behind_the_fronts_alone(self):
        self.deck(11)
        for flags in ((), ("--marks", "silhouette"), ("--gap", 0)):
            fronts = self.pages("--backs", "none", *flags)
            backs = self.pages("--backs", "only", *flags)
            self.assertEqual((len(fronts), len(backs), self.boxes(backs, 1)), (2, 2, {}))
            self.assertBehind(fronts + backs, 11, self.mirrors(A4)[0], 2)
            self.assertIn("Back of sheet 2/2", pdf_text(self.folder / "out.pdf"))

    def test_back_offset_moves_only_the_backs(self):
        self.deck(2)
        plain, moved = self.pages(), self.pages("--back-offset", "1.5,-0.5")
        self.assertEqual(self.boxes(plain, 1), self.boxes(moved, 1))
        (x, y), middle = self.boxes(plain, 2)[2][1].middle, self.boxes(moved, 2)[2][1].middle
        self.assertNear(middle, (x + 1.5, y - 0.5), 0.02)

    def test_gap_and_margin(self):
        self.deck(9)
        fronts = self.boxes(self.pages("--gap", "2", "--backs", "none"), 1)
        self.assertNear((fronts[2][1].left - fronts[1][1].right,
                         fronts[4][1].top - fronts[1][1].bottom), (2, 2), 0.02)
        pages = self.pages("--margin", "0.75in", "--backs", "none")
        self.assertEqual(len(pages), 3)
        self.assertGreater(min(min(box) for _, box in self.boxes(pages, 1).values()), 19)

    def test_cut_marks_cross_no_card_and_outlast_the_first_cut(self):
        for bleed, flags in itertools.product((0, 3), ((), ("--paper", "letter"),
                                                       ("--backs", "fold"))):
            self.deck(8, bleed=bleed)
            page = self.pages(*flags)[0]
            for _, card in self.boxes([page], 1).values():
                inside = Box(card.left + 0.02, card.top + 0.02, card.right - 0.02,
                             card.bottom - 0.02)
                self.assertFalse([line for line in page.lines
                                  if line.right > inside.left and line.left < inside.right
                                  and line.bottom > inside.top and line.top < inside.bottom])
                # Each edge has a mark beside the card itself, which stays with any strip.
                for y in card.top, card.bottom:
                    self.assertTrue([line for line in page.lines if abs(line.top - y) < 0.1
                                     and line.size[1] < 0.01
                                     and card.left < line.middle[0] < card.right])
                for x in card.left, card.right:
                    self.assertTrue([line for line in page.lines if abs(line.left - x) < 0.1
                                     and line.size[0] < 0.01
                                     and card.top < line.middle[1] < card.bottom])

    def test_whole_lines_run_along_every_cut_and_none_leaves_only_the_ruler(self):
        self.deck(9)
        front, back = self.pages("--marks", "lines")
        upright = [line for line in front.lines if line.size[1] > 266]
        level = [line for line in front.lines if line.size[0] > 190]
        self.assertEqual((len(upright), len(level)), (6, 6))
        for _, card in self.boxes([front], 1).values():
            for edge, lines, side in ((card.left - 0.06, upright, 0), (card.top - 0.06, level, 1),
                                      (card.right + 0.06, upright, 0),
                                      (card.bottom + 0.06, level, 1)):
                self.assertLess(min(abs(line[side] - edge) for line in lines), 0.02)
        self.assertLess(max(max(line.size) for line in back.lines), 4.01)
        front, back = self.pages("--marks", "none")
        self.assertEqual(back.lines, [])
        self.assertGreater(min(line.top for line in front.lines), 289)

    def test_guides_show_on_black_cards_or_have_the_colour_that_is_asked_for(self):
        self.write("deck.yaml", "deck: Dark\ncards: [{id: a, count: 9}]\nfront: "
                                "[{rect: bleed, fill: black}, {rect: card, fill: '#010101'}]")
        for flags, colour in (((), WHITE), (("--gap", 0), WHITE),
                              (("--mark-color", "lime"), GREEN)):
            with self.subTest(flags):
                pdf = self.pdf("deck.yaml", "--paper", "a5", *flags)
                x, y, _, _ = Page(pdf, 1).fills[1, 1, 1][3]
                scan = Scan(pdf, 1, 20)
                scan.image = scan.image.crop([round(20 * edge)
                                              for edge in (x - 0.5, y - 0.5, x + 2.5, y + 2.5)])
                self.assertNear(scan.box_of(colour)[2:], (5, 5), 1.1)

    def test_cards_that_touch_have_bleed_around_them_all_and_none_on_each_other(self):
        self.deck(4)
        pdf = self.pdf("deck.yaml", "--gap", 0, "--marks", "none")
        for number, shade in ((1, 1), (2, 2)):
            cards = [box for _, box in self.boxes([Page(pdf, number)], shade).values()]
            whole = Box.around([corner for box in cards for corner in (box[:2], box[2:])])
            scan = Scan(pdf, number)
            self.assertNear(scan.box_of(RED), (whole.left - 3, whole.top - 3, whole.right + 3,
                                               whole.bottom + 3), 0.15)
            for box in cards:
                for x, y in itertools.product((box.left + 0.3, box.right - 0.3),
                                              (box.top + 0.3, box.bottom - 0.3)):
                    self.assertNear(scan.at(x, y), BLACK, 5)

    def test_the_ruler_and_its_words_are_within_a_printers_reach(self):
        for size, (name, paper), flags in itertools.product(
                ("poker", "mini"), (("a4", A4), ("letter", LETTER)), ((), ("--gap", 0))):
            with self.subTest(size=size, paper=name, flags=flags):
                self.deck(1, size)
                pdf = self.pdf("deck.yaml", "--paper", name, "--marks", "none", *flags)
                self.assertIn("mm at 100%. Sheet 1/1", pdf_text(pdf))
                inked = Scan(pdf, 1, 5).mask(WHITE).point(lambda white: 255 - white).getbbox()
                left, top, right, bottom = (edge / 5 for edge in inked)
                self.assertGreater(min(left, top, paper[0] - right, paper[1] - bottom), 4.79)

    def test_the_ruler_is_as_long_as_it_says(self):
        self.deck(1)
        pdf = self.pdf("deck.yaml")
        self.assertIn("ruler is 50 mm", pdf_text(pdf))
        self.assertNear([max(line.size[0] for line in Page(pdf, 1).lines)], [50], 0.02)

    def test_calibration_scales_are_centred_behind_the_cross(self):
        self.deckwright("render", "--calibrate", "--back-offset", "1,2", "-o", "out.pdf")
        front, back = (Page(self.folder / "out.pdf", number) for number in (1, 2))
        for line in front.lines:
            self.assertNear(line.middle, (105, 148.5), 0.02)
        across = sorted(line.left for line in back.lines if line.size[0] < 0.01)
        down = sorted(line.top for line in back.lines if line.size[1] < 0.01)
        self.assertNear((across[0], across[-1], down[0], down[-1]), (96, 116, 140.5, 160.5), 0.02)

    def test_one_card_a_page_has_trim_and_bleed_boxes(self):
        self.deck(2)
        pdf = self.pdf("deck.yaml", "--as", "cards")
        pages = pdf_pages(pdf)
        self.assertEqual(len(pages), 4)
        for page in pages:
            self.assertNear([side * MM for side in page["/BleedBox"]], (0, 0, 69.5, 94.9), 0.01)
            self.assertNear([side * MM for side in page["/TrimBox"]], (3, 3, 66.5, 91.9), 0.01)
        self.assertNear(Page(pdf, 4).fills[2, 2, 2][0], (3, 3, 66.5, 91.9), 0.02)

    def test_a_card_that_cannot_fit_is_an_error_and_leaves_the_old_file(self):
        self.deck(1, "250x250mm")
        old = self.write("out.pdf", "old")
        result = self.deckwright("render", "deck.yaml", "-o", "out.pdf", status=1)
        self.assertIn("card-too-large", result.stderr)
        self.assertEqual(old.read_text(), "old")

    def test_a_deck_that_says_nothing_of_backs_has_none_unless_asked(self):
        self.write("deck.yaml", "deck: Plain\ncards: [{name: A}]\nfront: [{rect: card}]\n")
        self.assertEqual(len(pdf_pages(self.pdf("deck.yaml"))), 1)
        self.assertEqual(len(pdf_pages(self.pdf("deck.yaml", "--backs", "long"))), 2)

    def test_wrong_calls(self):
        self.deck(1)
        for flags in (("--paper", "a44"), ("--gap", "-1"), ("--margin", "wide"), ("--dpi", "0"),
                      ("--back-offset", "1"), ("--as", "jpeg"), ("--set", "a=1"),
                      ("--as", "png"), ("-o", "card.png"), ("-o", "")):
            self.deckwright("render", "deck.yaml", "-o", "out.pdf", *flags, status=2)
        self.deckwright("render", "-o", "out.pdf", status=2)
        self.assertFalse((self.folder / "out.pdf").exists())
