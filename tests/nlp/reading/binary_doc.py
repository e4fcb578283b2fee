"""Writes small Word 97-2003 files, following [MS-CFB] and [MS-DOC]."""

from itertools import accumulate
from struct import pack

DELETED, HIDDEN = pack("<HB", 0x0800, 1), pack("<HB", 0x083C, 1)
IN_TABLE = pack("<HB", 0x2416, 1)
NESTED = IN_TABLE + pack("<HI", 0x6649, 2)
ENDS_NESTED_CELL, ENDS_NESTED_ROW = NESTED + pack("<HB", 0x244B, 1), NESTED + pack("<HB", 0x244C, 1)

_SECTOR, _END, _FREE = 512, 0xFFFFFFFE, 0xFFFFFFFF
_TEXT_START = 1024


def font(index):
    return pack("<HH", 0x4A4F, index)


def in_list(depth):
    return pack("<HHHB", 0x460B, 1, 0x260A, depth)


def row_end(edges, continuing=()):
    merges = b"".join(pack("<H18x", 0x20 if cell in continuing else 0) for cell in range(len(edges)))
    shape = pack(f"<B{len(edges) + 1}h", len(edges), 0, *edges) + merges
    return "\x07", b"", IN_TABLE + pack("<HBHH", 0x2417, 1, 0xD608, len(shape) + 1) + shape


def compound_file(streams):
    """Streams are padded past the size under which they would go into the mini stream."""
    streams = {name: data.ljust(max(4096, -len(data) % _SECTOR + len(data)), b"\0") for name, data in streams.items()}
    chains, directory = [0xFFFFFFFD, _END], [_entry("Root Entry", 5, _FREE, 1, _END, 0)]
    for number, (name, data) in enumerate(streams.items(), 1):
        directory.append(_entry(name, 2, number + 1 if number < len(streams) else _FREE, _FREE, len(chains), len(data)))
        chains += [*range(len(chains) + 1, len(chains) + len(data) // _SECTOR), _END]
    head = pack(
        "<8s16x5H10x9I", bytes.fromhex("d0cf11e0a1b11ae1"), 62, 3, 0xFFFE, 9, 6, 1, 1, 0, 4096, _END, 0, _END, 0, 0
    )
    allocation = pack(f"<{len(chains)}I", *chains)
    sectors = (
        head.ljust(_SECTOR, b"\xff"),
        allocation.ljust(_SECTOR, b"\xff"),
        b"".join(directory).ljust(_SECTOR, b"\0"),
    )
    return b"".join((*sectors, *streams.values()))


def doc(*body, footnotes="", box="", fonts=(), levels=(), flags=0, data=b""):
    """The body is strings, or (text, run properties, paragraph properties). Each is a piece, stored in reverse order.

    `levels` are (template, number format) of the one list. `box` is anchored at the first \\x08.
    """
    runs = [
        (*run, b"", b"")[:3] if isinstance(run, tuple) else (run, b"", b"") for run in (*body, footnotes, box) if run
    ]
    whole = "".join(text for text, _, _ in runs)
    main, pieces, offsets = bytearray(_TEXT_START), [], [_TEXT_START]
    for text, _, _ in reversed(runs):
        narrow = max(text) <= "\xff"
        pieces.insert(0, pack("<HIH", 0, len(main) * 2 | 1 << 30 if narrow else len(main), 0))
        main += text.encode("latin-1" if narrow else "utf-16-le")
        offsets.append(len(main))
    main += bytes(-len(main) % _SECTOR)
    records = {}
    for record, column in ((12, 1), (13, 2)):
        pages = []
        for index, run in enumerate(reversed(runs)):
            pages.append(pack("<I", len(main) // _SECTOR))
            main += _page(offsets[index : index + 2], run[column], is_paragraph=column == 2)
        records[record] = _plc(offsets, pages)
    piece_table = _plc([*accumulate((len(text) for text, _, _ in runs), initial=0)], pieces)
    records[33] = pack("<BI", 2, len(piece_table)) + piece_table
    records[15] = pack("<HH", len(fonts), 0) + b"".join(
        pack("<B39x", 41 + 2 * len(name)) + _wide(name + "\0") for name in fonts
    )
    if levels:
        described = [*levels, *[("", 0)] * (9 - len(levels))]
        records[73] = pack("<HI24x", 1, 7) + b"".join(
            pack("<IB23xH", 1, style, len(text)) + _wide(text) for text, style in described
        )
        records[74] = pack("<II12xI", 1, 7, _FREE)
    if box:
        records[40] = _plc([whole.index("\x08"), len(whole)], [pack("<I22x", 1025)])
        records[56] = _plc([0, len(box), len(box)], [pack("<14xI4x", 1025), bytes(22)])
    main[:12] = pack("<HH6xH", 0xA5EC, 0xC1, flags)
    main[0x4C:0x68] = pack("<II16xI", len(whole) - len(footnotes) - len(box), len(footnotes), len(box))
    table = b""
    for record, content in records.items():
        main[0x9A + 8 * record : 0xA2 + 8 * record] = pack("<II", len(table), len(content))
        table += content
    return compound_file({"0Table": table, "WordDocument": bytes(main), "Data": data})


def _wide(text):
    return text.encode("utf-16-le")


def _entry(name, kind, right, child, start, size):
    return pack("<64sHBBIII36xIQ", _wide(name), 2 * len(name) + 2, kind, 1, _FREE, right, child, start, size)


def _plc(positions, records):
    return pack(f"<{len(positions)}I", *positions) + b"".join(records)


def _page(offsets, properties, is_paragraph):
    entry = pack("<BBH", 0, (len(properties) + 3) // 2, 0) if is_paragraph else bytes([len(properties)])
    return (pack("<IIB23x", *offsets, 16) + entry + properties).ljust(_SECTOR - 1, b"\0") + b"\1"
