"""The refusals that several formats share."""

from nlp.document import UnreadableFile
from nlp.messages import say


def damaged() -> UnreadableFile:
    return UnreadableFile(say("Tệp bị hỏng hoặc chưa được tải về hết. Hãy tải lại hoặc xin nơi gửi một bản khác."))


def password_protected() -> UnreadableFile:
    return UnreadableFile(say("Tệp được bảo vệ bằng mật khẩu. Hãy mở tệp rồi lưu một bản không có mật khẩu."))


def spreadsheet() -> UnreadableFile:
    return UnreadableFile(say("Đây là bảng tính, không phải văn bản. Hãy lưu thành PDF nếu cần đọc nội dung."))


def presentation() -> UnreadableFile:
    return UnreadableFile(say("Đây là bản trình chiếu, không phải văn bản. Hãy lưu thành PDF nếu cần đọc nội dung."))


def archive() -> UnreadableFile:
    return UnreadableFile(say("Đây là tệp nén. Hãy giải nén rồi mở các văn bản bên trong."))


def unsupported() -> UnreadableFile:
    return UnreadableFile(
        say(
            "Tệp bị hỏng hoặc thuộc định dạng không được hỗ trợ. "
            "Văn Thư đọc PDF, DOCX, DOC, RTF, ODT, HTML, văn bản thuần và ảnh PNG, JPEG, TIFF."
        )
    )
