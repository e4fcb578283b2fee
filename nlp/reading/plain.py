from nlp.assembly import from_text
from nlp.document import Document


def read_text(data: bytes) -> Document:
    return from_text(data.decode("utf-8-sig"))
