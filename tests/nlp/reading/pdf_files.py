"""Writes small PDFs. Their font has no outlines, and each of its letters is half as wide as the font is high."""

import unicodedata
import zlib

from nlp.reading.pdf.read import read_pdf

WIDTH, HEIGHT = 595, 842
FONTS = ("Times", "Times-Bold", "VnTimeH")
FULL = "Ủy ban nhân dân các xã và phường có trách nhiệm thông báo nội dung này đến"  # fills the body's width
LEFT = 72


class Page:
    """Places are in points from the top left."""

    def __init__(self, width=WIDTH, height=HEIGHT, rotate=0, matrix="1 0 0 1 0 0"):
        self.width, self.height, self.rotate = width, height, rotate
        self.content, self.fields, self.image = [f"{matrix} cm"], [], None
        self.annotations = []

    def text(self, x, y, text, size=12, font="Times", direction="1 0 0 1", hidden=False):
        codes = text.encode("utf-16-be").hex()
        state = f"/F{FONTS.index(font)} {size} Tf {3 * hidden} Tr {direction} {x} {self.height - y} Tm"
        self.content.append(f"BT {state} <{codes}> Tj ET")
        return self

    def inked(self, x, y, text):
        """Plain ASCII in a font that has outlines. Each letter is 6 points wide."""
        return self.draw(f"BT /F{len(FONTS)} 10 Tf 0 Tr {x} {self.height - y} Td ({text}) Tj ET")

    def lines(self, x, y, *lines, size=12, font="Times"):
        for index, line in enumerate(lines):
            self.text(x, y + index * size * 1.2, line, size, font)
        return self

    def centred(self, centre, y, *lines, size=12, font="Times"):
        for index, line in enumerate(lines):
            self.text(centre - len(line) * size / 4, y + index * size * 1.2, line, size, font)
        return self

    def rule(self, left, top, right, bottom):
        self.content.append(f"{left} {self.height - top} m {right} {self.height - bottom} l S")
        return self

    def draw(self, operators):
        self.content.append(operators)
        return self

    def box(self, left, top, right, bottom, colour="1 g"):
        return self.draw(f"q {colour} {left} {self.height - bottom} {right - left} {bottom - top} re f Q")

    def annotation(self, left, top, right, bottom, entries):
        area = f"{left} {self.height - bottom} {right} {self.height - top}"
        self.annotations.append(f"/Type/Annot/Rect[{area}]{entries}")
        return self

    def table(self, xs, top, rows, height=40):
        """Each cell is a frame of its own. None extends the cell to its left, and a line feed wraps its text."""
        for number, row in enumerate(rows):
            y = top + number * height
            starts = [column for column, cell in enumerate(row) if cell is not None]
            for start, end in zip(starts, [*starts[1:], len(row)], strict=True):
                self.content.append(f"{xs[start]} {self.height - y - height} {xs[end] - xs[start]} {height} re S")
                self.lines(xs[start] + 4, y + 14, *row[start].splitlines())
        return self

    def picture(self, image, left=0, top=0, right=None, bottom=None):
        right, bottom = right or self.width, bottom or self.height
        self.image = image.convert("RGB")
        self.content.append(f"q {right - left} 0 0 {bottom - top} {left} {self.height - bottom} cm /Im Do Q")
        return self

    def field(self, x, y, *lines):
        """The appearance of a signature field, with its first baseline at y."""
        appearance = Page(max(map(len, lines)) * 6 + 2, len(lines) * 15 + 3).lines(1, 13, *lines)
        self.fields.append((x, self.height - y + 13 - appearance.height, appearance, "/Widget/FT/Sig"))
        return self

    def white_annotation(self, left, top, right, bottom):
        width, height = right - left, bottom - top
        self.fields.append((left, self.height - bottom, Page(width, height).box(0, 0, width, height), "/Square"))
        return self


def pdf(*pages):
    objects = [b"", b""]

    def add(body, stream=None):
        if stream is not None:
            stream = zlib.compress(stream, 1)
            body = f"<<{body}/Filter/FlateDecode/Length {len(stream)}>>stream\n"
        objects.append(body.encode() + (b"" if stream is None else stream + b"\nendstream"))
        return f"{len(objects)} 0 R"

    ranges = " ".join(f"<{high:02x}00> <{high:02x}ff> <{high:02x}00>" for high in [*range(0x26), 0xFF])
    letters = add("", f"begincmap 39 beginbfrange {ranges} endbfrange endcmap".encode())
    accents = "".join(f"{code} [0] " for code in range(0x300, 0x324) if unicodedata.combining(chr(code)))
    fonts = "".join(
        f"/F{index} "
        + add(
            f"<</Type/Font/Subtype/Type0/BaseFont/{name}/Encoding/Identity-H/ToUnicode {letters}/DescendantFonts["
            f"<</Type/Font/Subtype/CIDFontType2/BaseFont/{name}/DW 500/W[{accents}]/FontDescriptor<</FontName/{name}"
            "/Flags 4/Ascent 890/Descent -210/FontBBox[0 -210 500 890]>>>>]>>"
        )
        for index, name in enumerate(FONTS)
    )
    fonts += f"/F{len(FONTS)}<</Type/Font/Subtype/Type1/BaseFont/Courier>>"
    kids = []
    for page in pages:
        resources = f"/Font<<{fonts}>>"
        resources += "/ExtGState<</Marker<</BM/Multiply>>/Clear<</ca 0>>>>"
        fields = [add(f"<<{entries}>>") for entries in page.annotations]
        for x, y, look, kind in page.fields:
            head = f"/Subtype/Form/BBox[0 0 {look.width} {look.height}]/Resources<<{resources}>>"
            form = add(head, "\n".join(look.content).encode())
            area = f"{x} {y} {x + look.width} {y + look.height}"
            fields.append(add(f"<</Type/Annot/Subtype{kind}/F 4/Rect[{area}]/AP<</N {form}>>>>"))
        if image := page.image:
            head = f"/Subtype/Image/Width {image.width}/Height {image.height}/ColorSpace/DeviceRGB/BitsPerComponent 8"
            resources += f"/XObject<</Im {add(head, image.tobytes())}>>"
        content = add("", "\n".join(page.content).encode())
        kids.append(
            add(
                f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 {page.width} {page.height}]/Rotate {page.rotate}"
                f"/Resources<<{resources}>>/Contents {content}/Annots[{' '.join(fields)}]>>"
            )
        )
    objects[0] = b"<</Type/Catalog/Pages 2 0 R>>"
    objects[1] = f"<</Type/Pages/Count {len(kids)}/Kids[{' '.join(kids)}]>>".encode()
    data, table = bytearray(b"%PDF-1.7\n"), "0000000000 65535 f \n"
    for number, body in enumerate(objects, 1):
        table += f"{len(data):010} 00000 n \n"
        data += b"%d 0 obj\n%s\nendobj\n" % (number, body)
    size = len(objects) + 1
    end = f"xref\n0 {size}\n{table}trailer\n<</Size {size}/Root 1 0 R>>\nstartxref\n{len(data)}\n%%EOF\n"
    return bytes(data) + end.encode()


def paragraphs(*pages):
    return read_pdf(pdf(*pages)).text.splitlines()


def cells(*pages):
    document = read_pdf(pdf(*pages))
    return [
        (block.cell.table, block.cell.row, block.cell.column, document.text[block.start : block.end])
        for block in document.blocks
        if block.cell
    ]


def headed(number="Số: 12/UBND-VP", date="Lào Cai, ngày 05 tháng 3 năm 2026"):
    page = Page().centred(150, 70, "ỦY BAN NHÂN DÂN", "TỈNH LÀO CAI", "", number)
    return page.centred(410, 70, "CỘNG HÒA XÃ HỘI CHỦ NGHĨA VIỆT NAM", "Độc lập - Tự do - Hạnh phúc", "", date)
