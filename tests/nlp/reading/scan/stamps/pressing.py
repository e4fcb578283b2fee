"""Draws rubber stamps and presses them on paper."""

from PIL import Image, ImageChops, ImageDraw

from tests.nlp.reading.scans import font, paper

RED, GREY, BLACK, PINK = (205, 35, 45), (120, 120, 120), (0, 0, 0), (240, 185, 190)


def stamp(text="MẬT", degrees=0, ink=RED, frame=True):
    letters = font(36)
    picture = Image.new("RGB", (round(letters.getlength(text)) + 60, 90), "white")
    pen = ImageDraw.Draw(picture)
    pen.text((picture.width / 2, 60), text, ink, letters, "ms")
    if frame:
        pen.rectangle((8, 8, picture.width - 9, 81), outline=ink, width=3)
    return picture.rotate(degrees, Image.Resampling.BICUBIC, expand=True, fillcolor="white")


def pressed(picture, at=(200, 290), page=None):
    page = page or paper()
    layer = Image.new("RGB", page.size, "white")
    layer.paste(picture, at)
    return ImageChops.multiply(page, layer)
