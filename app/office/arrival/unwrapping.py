"""An e-mail or a portfolio is registered as the letter that it carries."""

import threading
from collections.abc import Sequence
from contextlib import suppress

from app.office.arrival.screening import Incoming
from nlp.document import UnreadableFile
from nlp.reading.formats import is_plain_text
from nlp.reading.isolation import Readers
from nlp.reading.parcels.unwrapping import unwrap
from nlp.records import replace


def unwrapped(readers: Readers, files: Sequence[Incoming], cancel: threading.Event) -> list[Incoming]:
    """The document's files, in memory, with the letter first. What it came in is the last, with a mail's text."""
    main, *others = files
    parcel = None
    with suppress(UnreadableFile):  # screening names the cause
        if not is_plain_text(main.data):
            parcel = readers.call(unwrap, main.data, cancel=cancel)
    if parcel is None:
        return list(files)
    attachments = [Incoming(*file) for file in parcel.attachments]
    if parcel.letter is None:
        return [main, *others, *attachments]
    wrapper = replace(main, to_read=False)
    with suppress(UnreadableFile):  # a portfolio has no text of its own, and a mail need have none
        wrapper = replace(wrapper, document=readers.read(parcel.text, cancel=cancel))
    return [Incoming(*parcel.letter), *others, *attachments, wrapper]
