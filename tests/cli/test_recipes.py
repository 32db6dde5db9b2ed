"""Each picture of docs/recipes.md is what the recipe beside it draws.

`REDRAW=1 tools/test recipes` writes the pictures anew.
"""

import os
import re
import shutil

import yaml
from PIL import Image, ImageChops, ImageFilter

from harness import ROOT, CommandTest
from test_schemas import VALIDATORS

FOLDER = ROOT / "docs" / "recipes"
PAGE = (ROOT / "docs" / "recipes.md").read_text()
RECIPES = re.findall(r"^```yaml (\S+)\.yaml\n(.*?)^```$", PAGE, re.M | re.S)
PICTURES = re.findall(r"!\[(.*)\]\(recipes/(.*)\.png\)", PAGE)
GAP = 12


def side_by_side(faces):
    row = Image.new("RGBA", (sum(face.width + GAP for face in faces) - GAP, faces[0].height))
    for place, face in enumerate(faces):
        row.paste(face, (place * (face.width + GAP), 0))
    return row


class Recipes(CommandTest):
    def setUp(self):
        super().setUp()
        for art in FOLDER.glob("*.svg"):
            shutil.copy(art, self.folder)
        for name, text in RECIPES:
            self.write(f"{name}.yaml", text)

    def drawn(self, name, caption):
        edge = [] if caption.endswith("with its bleed") else ["--corners", 3]
        backs = "only" if "\nback:" in dict(RECIPES)[name] else "none"
        self.deckwright("render", f"{name}.yaml", "--as", "png", "--dpi", 110, "--backs", backs,
                        *edge, "-o", name)
        files = re.findall(r"[^,\n]+\.png", (self.folder / name / "quantities.csv").read_text())
        return side_by_side([Image.open(self.folder / name / file).convert("RGBA")
                             for file in dict.fromkeys(files)])

    def test_each_has_one_picture_and_no_picture_is_left_over(self):
        names = [name for name, _ in RECIPES]
        self.assertEqual([name for _, name in PICTURES], names)
        self.assertEqual(sorted(path.stem for path in FOLDER.glob("*.png")), sorted(names))

    def test_each_is_faultless(self):
        for name, text in RECIPES:
            with self.subTest(name):
                self.assertEqual(self.json("check", f"{name}.yaml")["diagnostics"], [])
                VALIDATORS["deck"].validate(yaml.safe_load(text))

    def test_each_draws_its_picture(self):
        for caption, name in PICTURES:
            with self.subTest(name):
                drawn = self.drawn(name, caption)
                if os.environ.get("REDRAW"):
                    drawn.save(FOLDER / f"{name}.png", optimize=True)
                shown = Image.open(FOLDER / f"{name}.png").convert("RGBA")
                self.assertEqual(shown.size, drawn.size)
                # The blur forgives another version's smoothing of edges, but not another letter.
                apart = ImageChops.difference(*(picture.filter(ImageFilter.GaussianBlur(1))
                                                for picture in (shown, drawn)))
                self.assertLess(max(most for _, most in apart.getextrema()), 24)
