"""Writes the rendering benchmark into a folder: one job as deck.yaml and, for Typst, as deck.typ.

usage: cards540.py FOLDER [CARDS]
  typst compile deck.typ out.pdf
  typst compile --input mode=png --ppi 300 deck.typ 'out/{p}.png'
"""
import csv
import math
import pathlib
import random
import sys

WORDS = ("draw discard card player turn gain lose coin attack defend each opponent may reveal "
         "the top of their deck then shuffle your hand until end target gets damage when this "
         "enters play").split()
NAMES = "Wyrm Knight Oracle Forge Harbor Thief Grove Titan Relic Storm".split()
PAPERS = "#f4d6cc #d6e8f4 #d9f0d3 #f7f0c6 #e6d9f2 #e8e8e8".split()
RINGS = ((230, "#223"), (160, "#a33"), (90, "#eda"))

DECK = """\
deck: Benchmark
size: poker
bleed: 0mm
cards: cards.csv
front:
  - {rect: bleed, fill: "{paper}"}
  - {rect: [2.5, 2.5, 58.5, 83.9], stroke: "#000", radius: 3}
  - {text: "{title}", box: [5, 5, 53.5, 8], font: DejaVu Sans Bold 11, align: center}
  - {image: "{icon}", box: [14.8, 14.4, 34, 34]}
  - {text: "{body}", box: [6, 52.5, 51.5, 31], font: DejaVu Sans 8}
"""
TYPST = """\
#let rows = csv("cards.csv").slice(1)
#let single = sys.inputs.at("mode", default: "pdf") == "png"
#set text(font: "DejaVu Sans", size: 8pt)
#let card(r) = box(width: 2.5in, height: 3.5in, fill: rgb(r.at(3)), {
  place(dx: 2.5mm, dy: 2.5mm, rect(width: 58.5mm, height: 83.9mm, radius: 3mm, stroke: 1pt))
  place(dx: 5mm, dy: 6mm, box(width: 53.5mm, align(center, text(11pt, weight: "bold", r.at(0)))))
  place(dx: 14.8mm, dy: 14.4mm, image(r.at(2), width: 34mm))
  place(dx: 6mm, dy: 52.5mm, box(width: 51.5mm, r.at(1)))
})
#set page(..if single {(width: 2.5in, height: 3.5in, margin: 0pt)} else {
  (paper: "a4", margin: (x: 27pt, y: 42pt))
})
#if single { for r in rows { page(place(card(r))) } } else {
  for c in rows.chunks(9) { page(grid(columns: 3, ..c.map(card))) }
}
"""


def point(angle: float, radius: float) -> str:
    return f"{256 + radius * math.cos(angle):.2f} {256 + radius * math.sin(angle):.2f}"


def rosette(petals: int, radius: float, colour: str) -> str:
    step = 2 * math.pi / petals
    curves = (f"C{point(step * (i + 0.3), radius * random.uniform(0.9, 1.1))} "
              f"{point(step * (i + 0.7), radius * random.uniform(0.6, 1.1))} "
              f"{point(step * (i + 1), radius * 0.8)}" for i in range(petals))
    return f'<path fill="{colour}" d="M{point(0, radius * 0.8)}{"".join(curves)}Z"/>'


def main(folder: pathlib.Path, cards: int) -> None:
    random.seed(1)
    (folder / "icons").mkdir(parents=True, exist_ok=True)
    for k in range(6):
        paths = "".join(rosette(20 + k, r, c) for r, c in RINGS)
        (folder / f"icons/{k}.svg").write_text(
            '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 512 512" '
            f'width="512" height="512">{paths}</svg>')
    with open(folder / "cards.csv", "w", newline="") as file:
        table = csv.writer(file, lineterminator="\n")
        table.writerow(["title", "body", "icon", "paper"])
        for i in range(cards):
            body = " ".join(random.choices(WORDS, k=25)).capitalize() + "."
            title = f"{random.choice(NAMES)} {i + 1}"
            table.writerow([title, body, f"icons/{i % 6}.svg", random.choice(PAPERS)])
    (folder / "deck.yaml").write_text(DECK)
    (folder / "deck.typ").write_text(TYPST)


if __name__ == "__main__":
    main(pathlib.Path(sys.argv[1]), int(sys.argv[2]) if len(sys.argv) > 2 else 540)
