"""The wordings that name a body and a verb, and yet give no order: formulas, grounds, and what has happened."""

from nlp.text.patterns import spelt

GROUNDS = (  # on which a letter is written
    r"ý kiến|chỉ đạo|đề nghị|văn bản|công văn|công điện|thông báo|thông tư|quyết định|kế hoạch|nghị|chương trình"
    r"|chỉ thị|kết luận|luật|nhiệm vụ (?:được|[^,;.]{3,40} giao )"
)
FORMULA = spelt(  # closing words, which every document has
    r"(?:chịu|có) trách(?: nhiệm)? (?:thi hành|thực hiện (?:quyết định|thông tư) này)"
    r"|(?:căn cứ )?(?:\w+ ){0,3}thi hành\W*$|căn cứ quyết định thi hành|biết\b"
)
SPEECH = spelt(  # what the sender does with this very document, or somebody did with an earlier one
    r"(?:(?:có ý kiến|hướng dẫn|trả lời|báo cáo|thống nhất)(?: \w+){0,6},?|thông báo[^.;\n]{0,150}) như sau ?:"
    r"|(?:ban hành|xây dựng) (?:kế hoạch|quyết định|quy chế|chương trình|nghị quyết|thông tư)"
    r"[^\n]{0,600}(?:sau ?:|này\b)"
    r"|ban hành (?:quyết định|thông tư|nghị định|nghị quyết) (?:quy định|phân cấp|ủy quyền|sửa đổi|bãi bỏ|về)"
    r"|(?:có|ban hành) (?:văn bản|công văn|tờ trình|báo cáo|quyết định|kế hoạch|thông báo|nghị định|thông tư) số"
)
PASSES_ON = spelt(
    r"thông báo (?:đến|tới|ý kiến|kết luận)|(?:thông báo|trả lời|có ý kiến|hướng dẫn|thông tin) để [^.]{0,150}biết"
)
SETS_A_LIMIT = spelt(  # said of the sender
    r"thông báo\b|(?:\w+ \w+ )?gia hạn|(?:tiếp )?nhận (?:hồ sơ|đăng ký|ý kiến)"
)
APPLIES_FOR = spelt(r"(?:đề nghị|kiến nghị) (?:được|cho phép|gia hạn|điều chỉnh)")
ENFORCES = spelt(
    r"(?:trách(?: nhiệm)?|căn cứ [^,]{0,30}) thi hành(?: \w+ \w+ này|\W*$)|căn cứ quyết định(?: này)? thực hiện\W*$"
    r"|cá nhân (?:có )?liên quan (?:chịu|có) trách nhiệm [^,;]{0,40} này\W*$"
)
NO_ORDER = spelt(  # legal grounds, what went wrong, what to do if in trouble, and who was present
    r"(?<=\n)căn cứ (?:luật|nghị|thông tư|quyết định số|biên bản).*;$"
    r"|tuy (?:nhiên|vậy)\b(?!.*\b(?:đề nghị|yêu cầu|giao|cần|phải) )"
    r"|(?:trong )?quá trình [^.]{0,120}(?:vướng mắc|khó khăn|phát sinh|sửa đổi)(?!.*\btrước (?:ngày|\d))"
    r"|(?:trường hợp|nếu|trong quá trình) (?!.*\btrước (?:ngày|\d)).*\bphản (?:ánh|ảnh) (?:kịp thời )?về\b"
    r"|nếu có (?:khó|vướng)|(?:cùng )?(?:tham )?dự (?:\w+ ){0,8}(?:có|gồm)\b|thành phần(?: \w+){0,4} ?:|cùng dự:"
    r"|tại (?:các )?điểm cầu [^.]{0,80}\bcó\b"
)
NARRATES = spelt(
    r"ngày \d|vừa qua|(?:trong )?(?:thời gian|những năm) qua|hiện nay|(?:theo|tại) (?:khoản|điều|điểm|quy định"
    r"|pháp luật)|đã |tại (?:cuộc|buổi|phiên|hội nghị) [^,.]{0,60}\bngày \d"
)
BACKGROUND = spelt(  # Thực hiện Công văn số …, in which somebody else was given a date
    rf"(?:thực hiện|căn cứ|theo|tại|triển khai) (?:{GROUNDS})"
    r"|(?:phúc đáp|trả lời|xét) (?:văn bản|công văn|đề nghị|tờ trình)"
    r"|[^.;]{0,100}\b(?:(?<!mong )(?<!không )nhận được|có (?:văn bản|công văn) số)"
)
CITES = spelt(  # [Tại khoản 2 Điều 3 Quyết định số 1]5/QĐ-TTg, Thủ tướng giao …
    r"(?P<lead_in>(?:tại|theo) (?:quy định tại )?)?(?:(?:điểm|khoản|điều|mục) [\w.]+,? )*"
    r"(?:quyết định|nghị định|nghị quyết|thông tư|chỉ thị|công điện|công văn|văn bản|kế hoạch|thông báo|kết luận)"
    r" (?:số:? )?\d+[a-z]? ?[/-]"
)
ITS_ORDER = spelt(r"[^,;:]*? (?:giao|yêu cầu|đề nghị|chỉ đạo|phân công) (?:cho )?")  # of the document that is cited
RETELLS = spelt(  # …, [trong đó UBND tỉnh giao ]Sở Y tế
    r"\b(?:trong|theo) đó,? (?:\w+ ){0,7}?(?:giao|yêu cầu|đề nghị|chỉ đạo|quy định)\b"
)
REPORTED = spelt(r"\b(?:(?:đã|nhận được|nêu rõ)\b|quy định(?: như sau)?:)")
ORDERED_BEFORE = spelt(  # and a request that goes on from there, with no speaker of its own, is told of too
    r"\bđã (?:\w+ ){0,3}(?:giao|yêu cầu|đề nghị|chỉ đạo)\b|\bđã (?:\w+ ){1,4}và $|\bđã [^;]*, trong đó $"
    r"|\b(?:nêu|phản ánh|nội dung): |(?:(?<=\n)|(?<=\. ))ngày \d[^;]*\bban hành\b"
)
NOW = spelt(r"\b(?:nay|do đó|do vậy|vì vậy|tuy nhiên|nhưng|để)\b")
ANSWERS_FOR = spelt(
    r"chịu (?:hoàn toàn )?trách nhiệm (?:trước [^.;]{0,60}\bnếu\b|[^.;]{0,40}về tính (?:chính xác|trung thực))"
)
PROMISES = spelt(r"cam kết|dự kiến|thống nhất|đề xuất")  # what a report tells of others, even with a date
CHAIRS = spelt(
    r"chủ trì(?: (?:hội nghị|(?:cuộc )?họp(?! với)|buổi|phiên|giao ban|đối thoại với \d)|[.,;]? (?:tại|vào"
    r"|kết luận|phát biểu)\b)"
)
SETS_NO_TASKS = spelt(  # sections that only describe
    r"(?:về )?(?:đối tượng|phạm vi|thành phần|giải thích từ ngữ|mục tiêu|mục đích|quan điểm|nguyên tắc|kết quả(?! ?:)"
    r"|tình hình|đánh giá (?:chung|kết quả|tình hình)|tồn tại|hạn chế|nguyên nhân|thực trạng|sự cần thiết|chỉ tiêu"
    r"|tài liệu tham khảo|(?:căn cứ|cơ sở) pháp lý)\b"
)
