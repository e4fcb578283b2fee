"""How many made-up stamps are found, when they are pressed on the first pages of real PDFs.

python -m benchmarks.stamps PDF_FOLDER FONT_FOLDER [COUNT] [SEED]
"""

import io
import random
import sys
from collections import Counter
from pathlib import Path

import numpy as np
import pypdfium2 as pdfium
from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageFont

from nlp.reading.scan.stamps.finder import pressed_marks

DPI = 162
MARKS = ("mật", "mật", "mật", "tối mật", "tối mật", "tuyệt mật", "tuyệt mật", "khẩn", "thượng khẩn", "hỏa tốc")
INKS = {"red": (205, 35, 45), "blue": (50, 50, 170), "grey": (95, 95, 95), "black": (15, 15, 15)}
CLEAR, TOUCHING, OVER = "on clear paper", "touching print", "letters on print"


def impression(mark: str, font: Path, chance: random.Random) -> Image.Image:
    """A mask of the stamp: framed or not, turned, faint and worn."""
    size = round(chance.choice([13, 13, 14, 16, 18, 22]) * DPI / 36)  # drawn twice as large
    letters = ImageFont.truetype(font, size)
    width = round(letters.getlength(mark.upper()) + chance.uniform(0.7, 1.8) * size)
    height = round(chance.uniform(1.5, 2) * size)
    mask = Image.new("L", (width, height))
    pen = ImageDraw.Draw(mask)
    pen.text((width / 2, height / 2 + 0.38 * size), mark.upper(), 255, letters, "ms")
    if chance.random() < 0.85:
        radius = chance.choice([0, 0, 0, size // 4])
        pen.rounded_rectangle((0, 0, width - 1, height - 1), radius, outline=255, width=chance.randint(3, 8))
    quarter, spread = chance.choice([(0, 5), (0, 20), (0, 45), (chance.randint(1, 3), 10)])
    mask = mask.rotate(90 * quarter + chance.uniform(-spread, spread), Image.Resampling.BICUBIC, expand=True).reduce(2)
    grain = mask.width // 5, mask.height // 5
    noise = Image.frombytes("L", grain, chance.randbytes(grain[0] * grain[1])).resize(mask.size)
    strength, wear = chance.choice([1, 1, 0.8, 0.55, 0.35]), chance.choice([0, 0, 0.3, 0.6])
    return ImageChops.multiply(mask, noise.point(lambda value: strength * (255 - wear * value)))


def placed(page: Image.Image, mask: Image.Image, chance: random.Random) -> tuple[tuple[int, int], str]:
    """A corner for the stamp, and how it lies to the print there."""
    printed = np.asarray(page.convert("L")) < 150
    wanted = chance.choice([CLEAR, CLEAR, TOUCHING, OVER])
    for _ in range(100):
        x, y = chance.randint(0, max(0, page.width - mask.width)), chance.randint(0, max(0, page.height - mask.height))
        under = printed[y : y + mask.height, x : x + mask.width]
        core = under[mask.height // 5 : -mask.height // 5, mask.width // 10 : -mask.width // 10]
        place = OVER if core.mean() > 0.002 else TOUCHING if under.mean() > 0.0005 else CLEAR
        if place == wanted:
            break
    return (x, y), place


def scanned(page: Image.Image, chance: random.Random) -> Image.Image:
    """Blurred, at 100 to 162 dpi, and saved as JPEG."""
    scale = chance.choice([100, 150, DPI, DPI, DPI]) / DPI
    page = page.filter(ImageFilter.GaussianBlur(chance.choice([0, 0.5, 0.9])))
    file = io.BytesIO()
    page.resize((round(page.width * scale), round(page.height * scale))).save(
        file, "JPEG", quality=chance.randint(45, 85)
    )
    return Image.open(file)


def top_left(path: Path) -> Image.Image:
    page: Image.Image = pdfium.PdfDocument(path)[0].render(scale=DPI / 72).to_pil().convert("RGB")
    return page.crop((0, 0, page.width * 6 // 10, page.height * 4 // 10))


def main(pdfs: str, fonts: str, count: str = "200", seed: str = "0") -> None:
    pages = [top_left(path) for path in sorted(Path(pdfs).glob("*.pdf"))]
    font_files = sorted(Path(fonts).glob("*.ttf"))
    chance = random.Random(seed)
    tried: Counter[tuple[str, str]] = Counter()
    found: Counter[tuple[str, str]] = Counter()
    for _ in range(int(count)):
        page, mark, ink = chance.choice(pages), chance.choice(MARKS), chance.choice(["red", "grey", *INKS])
        mask = impression(mark, chance.choice(font_files), chance)
        corner, place = placed(page, mask, chance)
        layer = Image.new("RGB", page.size, "white")
        layer.paste(INKS[ink], corner, mask)
        seen = pressed_marks(scanned(ImageChops.multiply(page, layer), chance))
        kind = place, "coloured" if ink in ("red", "blue") else "grey or black"
        tried[kind] += 1
        found[kind] += any(mark.split()[-1] == each.split()[-1] for each in seen)  # any secrecy holds the file
    for kind in sorted(tried):
        print(f"{', '.join(kind)}: {found[kind]} of {tried[kind]}")


if __name__ == "__main__":
    main(*sys.argv[1:])
