"""An illustrated deck: every card has its own picture of 1500 by 2100 pixels, with text over it.

usage: pictured_deck.py FOLDER CARDS png|jpg
"""

import random
import shutil
import sys
from pathlib import Path

from PIL import Image

SIZE = (1500, 2100)
# Cards past these take a copy of one of their files: that costs the program the same, and us less.
PAINTINGS = 30

DECK = """deck: Pictured
cards: cards.csv
front:
  - {image: "art/{art}", box: bleed, fit: cover}
  - {rect: [4, 60, 55.5, 24], radius: 2, fill: white, opacity: 0.85}
  - {text: "{name}", box: [5, 5, 53, 9], font: Bold 14, color: white}
  - {text: "{rule}", box: [6, 62, 51.5, 20], font: "8.5", min_size: 7}
"""


def painting(number: int) -> Image.Image:
    """Broad shapes, brush strokes and grain, which packs about as badly as real art."""
    chance = random.Random(number)

    def noise(cell: int) -> Image.Image:
        size = (SIZE[0] // cell, SIZE[1] // cell)
        small = Image.frombytes("RGB", size, chance.randbytes(3 * size[0] * size[1]))
        return small.resize(SIZE, Image.Resampling.BICUBIC)
    return Image.blend(Image.blend(noise(300), noise(12), 0.2), noise(1), 0.04)


def main(folder: Path, cards: int, ending: str) -> None:
    (folder / "art").mkdir(parents=True)
    rows = ["name,art,rule"]
    for number in range(cards):
        path = folder / "art" / f"{number}.{ending}"
        if number < PAINTINGS:
            painting(number).save(path, quality=85, compress_level=1)
        else:
            shutil.copy(path.with_stem(str(number % PAINTINGS)), path)
        rows.append(f"Card {number},{path.name},When this attacks draw {number % 7} cards. "
                    "Then discard one and gain life equal to its cost until the end of the turn.")
    (folder / "cards.csv").write_text("\n".join(rows) + "\n")
    (folder / "deck.yaml").write_text(DECK)


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]), sys.argv[3])
