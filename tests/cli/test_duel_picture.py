"""The README's picture of Bric-a-Brawl shows the cards as they print today.

`REDRAW=1 tools/test duel_picture` writes it anew.
"""

import os

import yaml
from PIL import Image, ImageChops, ImageFilter

from harness import ROOT, CommandTest

PICTURE = ROOT / "docs" / "images" / "duel.png"
DECK = ROOT / "decks" / "bric-a-brawl" / "deck.yaml"
FACES = ["kettle-back", "kettle-front", "steamer-trunk-front", "rubber-duck-front", "gnome-front"]
TILT = 3  # degrees from one card to the next


def laid_down(place, face):
    from_middle = place - (len(FACES) - 1) / 2
    return {"image": f"faces/{face}.png", "rotate": TILT * from_middle,
            "box": [67.5 * from_middle, 5 + 1.7 * from_middle ** 2, 63.5, 88.9], "anchor": "top",
            "shadow": {"offset": [0.5, 1], "blur": 2}}


class DuelPicture(CommandTest):
    def drawn(self):
        wanted = " or ".join(f'id == "{face.rsplit("-", 1)[0]}"' for face in FACES)
        self.deckwright("render", DECK, "--only", wanted, "--as", "png", "--corners", 3,
                        "-o", "faces")
        self.write("fan.yaml", yaml.safe_dump({
            "deck": "Fan", "size": "354x108mm", "bleed": 0, "cards": [{"id": "fan"}],
            "front": [{"rect": "card", "fill": "#e9e2d4"},
                      *(laid_down(place, face) for place, face in enumerate(FACES))]}))
        self.deckwright("render", "fan.yaml", "--as", "png", "--backs", "none", "-o", "fan")
        fan = Image.open(next((self.folder / "fan").glob("*.png"))).convert("RGB")
        return fan.resize((1800, 549), Image.LANCZOS)

    def test_it_is_what_the_deck_draws(self):
        drawn = self.drawn()
        if os.environ.get("REDRAW"):
            # A palette makes the file a third of the size.
            drawn.convert("RGBA").quantize(method=Image.LIBIMAGEQUANT).save(PICTURE, optimize=True)
        shown = Image.open(PICTURE).convert("RGBA").convert("RGB")
        self.assertEqual(shown.size, drawn.size)
        # The blur forgives the palette and the smoothing of edges, but not another number.
        apart = ImageChops.difference(*(picture.filter(ImageFilter.GaussianBlur(2))
                                        for picture in (shown, drawn)))
        self.assertLess(max(most for _, most in apart.getextrema()), 48)
