"""A stamp of secrecy in a picture or on a scanned page."""

from PIL import Image

from nlp.document import UnreadableFile
from nlp.extraction import Secrecy
from nlp.facts.header.stamps import SECRECIES
from nlp.inspection.typed import explains_mark
from nlp.reading.scan.pages import read_pages
from nlp.reading.scan.read import scan_of
from nlp.reading.scan.stamps.finder import find_stamps


def mark_in_picture(picture: Image.Image) -> Secrecy | None:
    """The highest mark that is a stamp. Raises OcrFailed."""
    sightings = find_stamps(picture)
    secrecies = list(SECRECIES.values())
    level = [sighting.mark for sighting in sightings if not sighting.tilted]
    are_samples = all(level.count(secrecy) == 1 for secrecy in secrecies)  # a regulation shows the three together
    for secrecy in secrecies:
        seen = [each for each in sightings if each.mark == secrecy and (each.tilted or not are_samples)]
        if any(each.apart for each in seen) or (seen and not _is_print(picture)):
            return secrecy
    return None


def _is_print(picture: Image.Image) -> bool:
    """Reads the whole picture, to see whether the words round a mark explain it."""
    try:
        return explains_mark(read_pages("image", 1, lambda index: scan_of(picture, index), None, None, None))
    except UnreadableFile:
        return False
