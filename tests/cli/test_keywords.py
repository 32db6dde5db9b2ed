"""A deck's keywords, read back as words and as pixels."""

import unittest

from PIL import ImageChops

from printed import BLUE, RED, SQUARE, PrintTest, pdf_text

RULE = '{text: "{rule}", box: safe}'


class KeywordTest(PrintTest):
    def deck(self, keywords, rule, front=RULE, more=""):
        self.write("red.svg", SQUARE.format("red"))
        self.write("blue.svg", SQUARE.format("blue"))
        self.write("deck.yaml", f"deck: Test\nsize: 60x80mm\nicons: {{R: red.svg, B: blue.svg}}\n"
                                f"keywords: {{{keywords}}}\n{more}\n"
                                f"cards: [{{id: a, name: Flying Fox, rule: {rule}}}]\n"
                                + (f"front: [{front}]\n" if front else ""))

    def face(self, *deck, **more):
        self.deck(*deck, **more)
        return self.faces("deck.yaml")["a-front"]

    def words(self, *deck, flags=(), **more):
        self.deck(*deck, **more)
        return self.card_text("deck.yaml", *flags)

    def assertPrintsAs(self, keywords, rule, by_hand, more=""):
        found = self.face(keywords, rule, more=more).image
        wanted = self.face("", "x", f"{{text: {by_hand}, box: safe}}", more=more).image
        self.assertIsNone(ImageChops.difference(found, wanted).getbbox())


class Looks(KeywordTest):
    def test_apostrophes_and_spaces_of_any_kind_are_alike(self):
        self.assertPrintsAs("Elf's Bow: bold, Orc’s: italic", "Elf’s\u00a0 Bow or Orc's",
                            "\"**Elf’s\u00a0 Bow** or *Orc's*\"")

    def test_a_word_may_be_given_one_of_the_styles(self):
        self.assertPrintsAs("Hot: {text: <s>$0</s>}", "Very Hot", "Very <s>Hot</s>",
                            "styles: {s: red}")

    def test_a_word_prints_as_if_it_were_marked_by_hand(self):
        self.assertPrintsAs("Flying: bold, Slow: italic", "Flying and Slow",
                            "'**Flying** and *Slow*'")
        self.assertPrintsAs("Hot: bold red", "Very Hot now", "Very <s>Hot</s> now",
                            "styles: {s: {bold: true, color: red}}")

    def test_words_and_signs_become_pictures(self):
        self.assertPrintsAs("Wood: red.svg, '{T}': ':B:'", "'{T}{T}: 2 Wood.'", "':B::B:: 2 :R:.'")
        self.assertPrintsAs("Wood: {icon: ':R:', text: $0}", "2 Wood", "'2 :R:\u00a0Wood'")

    def test_one_pattern_serves_many_icons(self):
        self.assertPrintsAs(r"mana: {pattern: '\{([RB])\}', text: ':$1:'}", "'{R}{B} mana {X}'",
                            "':R::B: mana {{X}}'")
        self.assertPrintsAs("m: {pattern: '[RB]', whole_word: false, text: ':$0:'}", "2RRB",
                            "'2:R::R::B:'")

    def test_an_icon_among_the_matched_words_is_never_lost(self):
        self.assertPrintsAs("cost: {pattern: '^.*,', bold: true}", "'Pay :R:, go'",
                            "'**Pay :R:,** go'")
        self.assertPrintsAs("cost: {pattern: '^.*,', text: x}", "'Pay :R:, go'", "'Pay :R:, go'")

    def test_a_tag_on_the_very_word_wins_and_a_wider_one_does_not(self):
        styles = "styles: {cold: blue}"
        self.assertIsNone(self.face("Hot: red", "<cold>Hot</cold>", more=styles).box_of(RED))
        wider = self.face("Hot: red", "<cold>So Hot</cold>", more=styles)
        self.assertLess(wider.box_of(BLUE).right, wider.box_of(RED).left)

    def test_the_automatic_layout_has_them_in_its_text_alone(self):
        words = self.words("Flying: {reminder: It is up.}",
                           "<s>Flying</s> is all that this card has.",
                           front=None, more="styles: {s: bold}")
        self.assertEqual(words.count("(It is up.)"), 1)
        self.assertIn("Flying is all that this card has. (It is up.)", words)
        self.assertIsNotNone(self.face("", "<s>Flying</s> is all that this card has.", front=None,
                                       more="styles: {s: {color: red, size: 200%}}").box_of(RED))


class Finding(KeywordTest):
    def marked(self, word, rule, more=""):
        return self.words(f"{word}: {{text: '[$0]'{more}}}", rule)

    def test_only_whole_words_with_their_capitals(self):
        self.assertEqual(self.marked("Wood",
                                     "Wood wood Woodland Redwood éWood Wood2 Wood's (Wood)"),
                         "[Wood] wood Woodland Redwood éWood Wood2 [Wood]'s ([Wood])")
        self.assertEqual(self.marked("Wood", "wood Woods", ", also: [wood, Woods]"),
                         "[wood] [Woods]")
        self.assertEqual(self.marked("Щит", "Щит Щиты"), "[Щит] Щиты")
        self.assertEqual(self.marked("cafe", "cafe cafe\u0301").count("["), 1)

    def test_scripts_without_spaces(self):
        self.overlook_leaks()  # Cairo 1.16 leaks when it embeds a CJK font
        for word, rule, wanted in [("飛行", "これは飛行を持つ", "これは[飛行]を持つ"),
                                   ("ラン", "ランとランダム", "[ラン]とランダム"),
                                   ("HP", "他的HP是", "他的[HP]是"),
                                   ("비행", "비행을 준비행", "[비행]을준비행")]:
            self.assertEqual(self.marked(word, rule).replace(" ", ""), wanted)

    def test_a_pattern_tries_its_other_branches_to_end_on_a_whole_word(self):
        self.assertEqual(self.marked("go", "go fly flying flyer", ", pattern: 'fly|flying'"),
                         "go [fly] [flying] flyer")

    def test_the_longest_wins_and_what_is_put_in_is_not_looked_at_again(self):
        self.assertEqual(self.words("Wood: {text: Elf Wood}, Wood Elf: plain, Elf: {text: Imp}",
                                    "Wood Elf or Wood"), "Wood Elf or Elf Wood")

    def test_what_a_group_finds_is_no_markup(self):
        self.assertEqual(self.words(r"q: {pattern: '\[(.*)\]', text: '$$1 $1'}", "'[*a*]'"),
                         "$1 *a*")

    def test_where_they_are_not_looked_for(self):
        def printed(text, keys=""):
            return self.words("Flying: {text: Up}", "Flying Fox",
                              f"{{text: '{text}', box: safe{keys}}}",
                              more="styles: {lore: {keywords: false}}")
        self.assertEqual(printed("{name}; {rule}"), "Flying Fox; Up Fox")
        self.assertEqual(printed("{name}; {rule}", ", keywords: true"), "Up Fox; Up Fox")
        self.assertEqual(printed("Flying {rule}", ", keywords: false"), "Flying Flying Fox")
        self.assertEqual(printed("Flying <lore>{rule}</lore>"), "Up Flying Fox")

    def test_a_sign_in_braces_is_no_hole_on_cards_that_are_made_in_rows(self):
        for keywords in ("'{T}': red.svg", r"t: {pattern: '\{T\}', icon: red.svg}"):
            self.deck(keywords, "'{T} {n}', each: {n: [1]}")
            self.deckwright("check", "deck.yaml", "--strict")
            self.assertIsNotNone(self.faces("deck.yaml")["a-front"].box_of(RED))


class Reminders(KeywordTest):
    KEYWORDS = r"Flying: {reminder: Up.}, Armor: {pattern: 'Armor (\d+)', reminder: Stop $1.}"

    def test_each_ends_its_paragraph_once(self):
        self.assertEqual(
            self.words(self.KEYWORDS, r'"Flying and Armor 2.\nFlying, Armor 2, Armor 13\nEnd"'),
            "Flying and Armor 2. (Up. Stop 2.) Flying, Armor 2, Armor 13 (Stop 13.) End")

    def test_they_are_italic_or_have_their_style_and_may_hold_keywords(self):
        self.assertPrintsAs("Flying: {bold: true, reminder: 'Only Flying :R:.'}", "Flying",
                            "'**Flying** *(Only **Flying** :R:.)*'")
        self.assertPrintsAs(self.KEYWORDS, "Flying", "Flying <reminder>(Up.)</reminder>",
                            "styles: {reminder: {color: grey, size: 80%}}")

    def test_a_text_can_do_without(self):
        front = """{text: '{rule}', box: safe, reminders: '{id != "a"}'}"""
        self.assertEqual(self.words(self.KEYWORDS, "Flying", front), "Flying")

    def test_japanese_has_its_own_brackets(self):
        self.overlook_leaks()  # Cairo 1.16 leaks when it embeds a CJK font
        self.assertEqual(self.words("飛行: {reminder: 空を飛ぶ。}", "飛行").replace(" ", ""),
                         "飛行（空を飛ぶ。）")


class Sharing(KeywordTest):
    TRANSLATED = r"""translations:
  ca:
    cards: {a: {rule: 'Fusta, Volador, Armadura 3 i Wood'}}
    keywords:
      Wood: Fusta
      Flying: {word: [Volador], reminder: Amunt.}
      Armor: {pattern: 'Armadura (\d+)'}
    texts: {Stop $1.: Atura $1.}"""

    def test_a_translation_has_its_own_words_and_reminders(self):
        deck = Reminders.KEYWORDS + ", Wood: red.svg", "Fusta Flying Volador"
        self.assertEqual(self.words(*deck, more=self.TRANSLATED), "Fusta Flying Volador (Up.)")
        words = self.words(*deck, more=self.TRANSLATED, flags=("--lang", "ca"))
        self.assertEqual(words, ", Volador, Armadura 3 i (Amunt. Atura 3.)")

    def test_the_decks_of_a_box_share_a_file_and_each_has_its_own_fields(self):
        self.write("look/red.svg", SQUARE.format("red"))
        self.write("look/words.yaml", "keywords: {Wood: red.svg, Flying: {reminder: Up.}}\n"
                                      "styles: {s: {color: '{ink}'}}")
        self.write("one.yaml", "deck: One\ninclude: look/words.yaml\nkeywords: {Flying: plain}\n"
                               f"cards: [{{id: a, rule: Flying}}]\nfront: [{RULE}]")
        self.write("two.yaml", "deck: Two\ninclude: look/words.yaml\nfront: [" + RULE + "]\n"
                               "cards: [{id: b, ink: blue, rule: Wood <s>Flying</s>}]")
        self.write("game.yaml", """
            variant: Game
            players: 2
            deck: one.yaml
            pieces: {two: two.yaml}
            zones: {pile: {starts: all}}
            rules: {play: shuffle(pile)}
            translations: {ca: {keywords: {Flying: {reminder: Amunt.}}}}
            """)
        self.assertEqual(self.card_text("game.yaml"), "Flying Flying (Up.)")
        self.assertEqual(self.card_text("game.yaml", "--lang", "ca"),
                         "Flying (Amunt.) Flying (Amunt.)")
        self.deckwright("render", "game.yaml", "--as", "png", "-o", "all")
        face = self.faces("two.yaml")["b-front"]
        self.assertLess(face.box_of(RED).right, face.box_of(BLUE).left)


class Limits(KeywordTest):
    def refusal(self, *deck):
        self.deck(*deck)
        return self.deckwright("check", "deck.yaml", status=1).stdout

    def test_no_pattern_can_hang(self):
        for pattern, rule in [("(a+)+b", "a" * 60 + " b"), ("(?:.|a)*+x.", "a a " * 4000 + "x"),
                              (".*.*.*.*z.", "a " * 500 + "z")]:
            with self.subTest(pattern):
                self.assertIn("this pattern takes more than the limit of 2000000 steps",
                              self.refusal(f"k: {{pattern: '{pattern}', bold: true}}", rule))

    def test_what_is_put_in_counts_as_text(self):
        for key in ("text", "reminder"):
            self.assertIn("at most 20000 bytes of text", self.refusal(
                rf"k: {{pattern: '\d+', {key}: {'word ' * 390} $0}}", " ".join(map(str,
                                                                                   range(999)))))

    def test_how_many_there_may_be(self):
        for most, entry in [(1000, "k{0}: bold"), (200, "k{0}: {{pattern: k{0}, bold: true}}")]:
            entries = [entry.format(number) for number in range(most + 1)]
            self.deck(", ".join(entries[:-1]), "k7")
            self.assertEqual(pdf_text(self.pdf("deck.yaml", "--as", "cards")), "k7")
            self.assertIn(f"more than the limit of {most} ", self.refusal(", ".join(entries), "k7"))


if __name__ == "__main__":
    unittest.main()
