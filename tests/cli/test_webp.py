"""WebP pictures: read like the other bitmaps, wherever a picture can be named."""

import base64
import io
import struct

from PIL import Image, ImageCms

from formats import every_format
from printed import BLUE, RED, WHITE, PrintTest, pdf_images


def webp(size=(600, 300), right=(0, 0, 255, 255), **options):
    """Red on the left."""
    image = Image.new("RGBA", size, right)
    image.paste("red", (0, 0, size[0] // 2, size[1]))
    data = io.BytesIO()
    image.save(data, "WEBP", **options)
    return data.getvalue()


def profile_with_red_and_blue_swapped():
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    return profile.replace(b"rXYZ", b"....").replace(b"bXYZ", b"rXYZ").replace(b"....", b"bXYZ")


class WebP(PrintTest):
    def assertHalves(self, face, left, right, name=""):
        with self.subTest(name):
            self.assertNear(face.at(15, 15) + face.at(25, 15), left + right, within=6)

    def drawn(self, data):
        self.write("a.webp", data)
        return self.front("{image: a.webp, box: [10, 10, 20, 10]}")

    def test_lossy_lossless_and_see_through_ones_in_every_format(self):
        for lossless in False, True:
            for right, seen in ((0, 0, 255, 255), BLUE), ((0, 0, 255, 128), (127, 127, 255)):
                self.drawn(webp(right=right, lossless=lossless))
                for name, face in every_format(self, 0).items():
                    self.assertHalves(face, RED, seen, f"{name} {lossless} {right}")

    def test_a_large_one_is_scaled_with_no_dark_fringe(self):
        face = self.drawn(webp((3001, 1500), (0, 0, 0, 0), lossless=True))
        self.assertHalves(face, RED, WHITE)
        self.assertGreater(face.image.getextrema()[0][0], 250)

    def test_it_is_turned_as_its_camera_says(self):
        exif = Image.Exif()
        exif[0x0112] = 3
        self.assertHalves(self.drawn(webp(exif=exif)), BLUE, RED)

    def test_its_colours_follow_its_profile_and_a_damaged_one_is_told(self):
        swapped = profile_with_red_and_blue_swapped()
        self.assertHalves(self.drawn(webp(icc_profile=swapped)), BLUE, RED)
        self.assertHalves(self.drawn(webp(icc_profile=b"x" * 201)), RED, BLUE)
        self.assertIn("damaged colour profile", self.messages)

    def test_a_pdf_keeps_a_lossless_one_without_loss(self):
        for lossless, flags, encoding in [(True, [], "image"), (False, [], "jpeg"),
                                          (False, ["--full-resolution"], "image")]:
            self.write("a.webp", webp(lossless=lossless))
            self.front("{image: a.webp}")
            self.assertEqual(pdf_images(self.pdf("deck.yaml", *flags))[0][0], encoding)
        self.assertIn("low-resolution", self.messages)

    def test_it_serves_within_an_svg_as_an_icon_and_in_a_bare_table(self):
        self.write("a.webp", webp())
        inline = base64.b64encode(webp(right=(0, 0, 0, 0))).decode()
        for link, right in ("a.webp", BLUE), (f"data:image/webp;base64,{inline}", WHITE):
            self.write("a.svg", '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 1">'
                                f'<image href="{link}" width="2" height="1"/></svg>')
            self.assertHalves(self.front("{image: a.svg, box: [10, 10, 20, 10]}"), RED, right)
        icon = self.front("{text: ':a:', box: safe, font: '30'}", more="icons: {a: a.webp}")
        self.write("cards.csv", "id,art\na,a.webp\n")
        for face in icon, self.faces("cards.csv")["a-front"]:
            self.assertGreater(min(face.area_of(RED), face.area_of(BLUE)), 20)

    def test_what_cannot_be_printed_is_an_error(self):
        good, lossless = webp(), webp(lossless=True)
        huge = lossless[:21] + struct.pack("<I", 9999 | 5000 << 14) + lossless[25:]
        for data, words in [
                (webp(save_all=True, append_images=[Image.new("RGBA", (600, 300))]),
                 "is an animation"),
                (good[:-20], "it breaks off"), (good[:12], "it breaks off"),
                (good[:20] + bytes(len(good) - 20), "its header makes no sense"),
                (lossless[:26] + b"\xff" * (len(lossless) - 26), "its pixels cannot be read"),
                (huge, "the limit is 50 million")]:
            with self.subTest(words):
                self.write("a.webp", data)
                self.write("deck.yaml", "deck: D\ncards: [{id: a}]\nfront: [{image: a.webp}]\n")
                told = self.deckwright("render", "deck.yaml", "-o", "out.pdf", status=1).stderr
                self.assertRegex(" ".join(told.split()), f"`a.webp` .*{words}")
                self.assertFalse((self.folder / "out.pdf").exists())
