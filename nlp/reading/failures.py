"""The refusals that several formats share."""

from nlp.document import UnreadableFile
from nlp.messages import say


class NoDocument(UnreadableFile):
    """The file is whole, and of a kind that is only ever attached to a document."""


class Spreadsheet(NoDocument):
    """It is read only as an attachment, for its tasks."""


def damaged() -> UnreadableFile:
    return UnreadableFile(say("Tệp bị hỏng hoặc chưa được tải về hết. Hãy tải lại hoặc xin nơi gửi một bản khác."))


def password_protected() -> UnreadableFile:
    return UnreadableFile(say("Tệp được bảo vệ bằng mật khẩu. Hãy mở tệp rồi lưu một bản không có mật khẩu."))


def spreadsheet() -> UnreadableFile:
    return Spreadsheet(say("Đây là bảng tính, không phải văn bản. Hãy lưu thành PDF nếu cần đọc nội dung."))


def presentation() -> UnreadableFile:
    return NoDocument(say("Đây là bản trình chiếu, không phải văn bản. Hãy lưu thành PDF nếu cần đọc nội dung."))


def archive() -> UnreadableFile:
    return UnreadableFile(say("Đây là tệp nén. Hãy giải nén rồi mở các văn bản bên trong."))


def other_archive(format: str) -> UnreadableFile:
    return UnreadableFile(
        say("Đây là tệp nén {format}, mà Văn Thư không mở được. Hãy giải nén, hoặc nén lại thành ZIP.", format=format)
    )


def other_picture(format: str) -> UnreadableFile:
    return UnreadableFile(
        say("Đây là ảnh {format}, mà Văn Thư không đọc được. Hãy lưu hoặc gửi lại ảnh dưới dạng JPEG.", format=format)
    )


def unsupported() -> UnreadableFile:
    return UnreadableFile(
        say(
            "Tệp bị hỏng hoặc thuộc định dạng không được hỗ trợ. "
            "Văn Thư đọc PDF, DOCX, DOC, RTF, ODT, HTML, văn bản thuần, thư điện tử "
            "và ảnh PNG, JPEG, TIFF, WebP, BMP."
        )
    )
