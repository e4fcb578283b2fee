"""One entry's own folder inside a destination's: filling it and emptying it. What people put there always stays."""

import re
from collections.abc import Collection, Mapping
from contextlib import suppress
from pathlib import Path

from app.store.files import PARTIAL, make_folder, write_whole
from app.store.originals import checksum_of
from nlp.assembly import tidy

SLIP = "Phiếu giải quyết.pdf"
DRAFT = "Thư nháp.eml"
NOTICE = "ĐÃ THU HỒI.txt"

_DEVICES = re.compile(r"(?i)(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[\d¹²³]) *(\.|$)")
_RECALLED = "Văn thư đã thu hồi văn bản này. Xin ngừng xử lý, kể cả các bản đã chép hoặc chuyển đi nơi khác."


def file_name(text: str, longest: int = 60) -> str:
    """A name that is safe on Windows too, and short enough for its paths of 260 characters."""
    name = re.sub(r'[<>:"/\\|?*\x80-\x9f]', "_", tidy(text)).strip(". ")
    suffix = Path(name).suffix if len(Path(name).suffix) <= 6 else ""
    stem = name.removesuffix(suffix)[: longest - len(suffix)].encode()[:200].decode(errors="ignore").rstrip(". ")
    return ("_" if _DEVICES.match(name) or not stem else "") + stem + suffix


def change_notice(packet: Path) -> Path:
    """Where a unit is told of a change: beside the packet, as nobody looks again into one that they have read."""
    return packet.with_name(f"{packet.name} - CÓ THAY ĐỔI.txt")


def fill(packet: Path, contents: Mapping[str, bytes], outdated: Collection[str]) -> None:
    """Writes the files in order. `outdated` has the checksums of our earlier slips, which give way."""
    make_folder(packet)
    _drop_partial_files(packet)
    (packet / NOTICE).unlink(missing_ok=True)
    for path, checksum in _checksums(packet).items():
        if checksum in outdated:
            path.unlink(missing_ok=True)
    for name, data in contents.items():
        path = packet / name
        while path.exists() and name != DRAFT and path.read_bytes() != data:  # someone's work
            path = path.with_name(f"_{path.name}")
        if name == DRAFT or not path.exists():
            write_whole(path, data)


def announce(packet: Path, changes: Collection[str]) -> None:
    """Tells the unit what has changed since the packet first came."""
    _write_text(change_notice(packet), announcement(packet, changes))


def announcement(packet: Path, changes: Collection[str]) -> str:
    """Returns the words of a packet's change notice."""
    lines = (f"Văn bản trong thư mục “{packet.name}” có thay đổi sau khi chuyển:", *(f"- {each}" for each in changes))
    return "\r\n".join(lines)


def missing(packet: Path, sought: Collection[str], names: Mapping[str, str]) -> list[str]:
    """The checksums in `sought` whose files have left the packet. One that was edited under its name is still there."""
    there = set(_checksums(packet).values())
    there |= {checksum for name, checksum in names.items() if (packet / name).exists()}
    return [checksum for checksum in sought if checksum not in there]


def empty(packet: Path, ours: Collection[str], *, moved: bool) -> None:
    """Removes the files with our checksums. A notice stays if anything else does, or if files were `moved` away."""
    change_notice(packet).unlink(missing_ok=True)
    _drop_partial_files(packet)
    found = _checksums(packet)
    doomed = {path for path, checksum in found.items() if path.name == DRAFT or checksum in ours}
    others = set(packet.glob("*")) - doomed - {packet / NOTICE}
    if moved or others:
        make_folder(packet)
        _write_text(packet / NOTICE, _RECALLED)
    else:
        doomed.add(packet / NOTICE)
    for path in doomed:
        path.unlink(missing_ok=True)
    with suppress(OSError):  # it is not empty, or someone on Windows is looking at it
        packet.rmdir()


def _checksums(packet: Path) -> dict[Path, str]:
    return {path: checksum_of(path.read_bytes()) for path in packet.glob("*") if path.is_file()}


def _drop_partial_files(packet: Path) -> None:
    for path in packet.glob(f".*{PARTIAL}"):
        path.unlink(missing_ok=True)


def _write_text(path: Path, text: str) -> None:
    write_whole(path, text.encode("utf-8-sig"))  # with the mark by which old Notepad knows UTF-8
