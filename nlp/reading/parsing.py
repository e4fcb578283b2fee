"""Hands a file without fixed pages to the parser of its format."""

from nlp.reading.flow.content import Content
from nlp.reading.formats import Kind


def parse(data: bytes, kind: Kind) -> Content:
    """The lines, tables and pictures of a format without fixed pages."""
    # Each parser is imported only for its own format: together they would double the time to start.
    match kind:
        case "docx":
            from nlp.reading.word.docx import read_docx

            return read_docx(data)
        case "word-xml":
            from nlp.reading.word.docx import read_word_xml

            return read_word_xml(data)
        case "doc":
            from nlp.reading.word.doc import read_doc

            return read_doc(data)
        case "rtf":
            from nlp.reading.word.rtf import read_rtf

            return read_rtf(data)
        case "odt":
            from nlp.reading.odt import read_odt

            return read_odt(data)
        case "html" | "mhtml":
            from nlp.reading.web import read_html, read_mhtml

            return read_html(data) if kind == "html" else read_mhtml(data)
        case _:
            from nlp.reading.plain import read_text

            return read_text(data)
