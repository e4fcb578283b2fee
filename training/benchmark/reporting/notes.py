"""What a reader must know beside the tables. The window, the report and table.md say the same."""

from nlp.messages import joined, say
from training.benchmark.answers import PEER
from training.benchmark.reporting.rows import Row
from training.benchmark.reporting.summary import Summary


def score_notes(summary: Summary) -> list[str]:
    notes: list[str] = []
    if summary.is_shipped:
        notes += _about_shipped(summary.name)
    notes.append(
        say("Cột “Bài báo” là số của tác giả trên toàn bộ dữ liệu của họ, nên không so thẳng được với một mẫu nhỏ hơn.")
    )
    if any(row.natural_f1 for row in summary.rows):
        notes.append(say("Cột “Văn bản tự nhiên” là F1 trên chính các câu đó khi không còn cách tách từ của ngữ liệu."))
    if summary.answers.peer_f1 is not None:
        notes.append(say("Dòng {name} chấm các dự đoán có sẵn của một mô hình khác, đi kèm ngữ liệu.", name=PEER))
    return notes + _about_models(summary)


def cost_notes(summary: Summary) -> list[str]:
    notes: list[str] = []
    if timing := summary.timing:
        text = say(
            "Các mô hình được đo xen kẽ trong cùng một tiến trình: {rounds} vòng, mỗi vòng {sentences} câu, mỗi lần "
            "một câu trên một luồng. Số ms là trung vị của thời gian CPU. Máy đo: {processor}, {cores} lõi, mức tải "
            "{load}.",
            rounds=len(next(iter(timing.rounds.values()))),
            sentences=timing.sentences,
            processor=next(iter(timing.costs.values())).processor,
            cores=timing.cores,
            load=f"{timing.load:.1f}",
        )
        notes.append(text)
    if any(map(summary.is_timed_untrained, summary.rows)):
        notes.append(say("“Chưa học” là một mạng cùng kiến trúc và từ vựng, chỉ dựng lên để đo thời gian."))
    if summary.preset.milliseconds:
        notes.append(say("Bài báo đo trên một máy khác: Intel Xeon Gold 6226R, một luồng."))
    return notes


def difference_notes(summary: Summary) -> list[str]:
    """One line for each row that is not built or trained as in the paper."""
    return [_differences(row) for row in summary.rows if row.differences]


def _differences(row: Row) -> str:
    return say("{name} khác bài báo: {changes}.", name=row.name, changes=joined("; ", row.differences))


def _about_models(summary: Summary) -> list[str]:
    models = [(row.label, row.scored) for row in summary.rows if row.scored]
    notes: list[str] = [
        say(
            "{name} không được huấn luyện trong phép so sánh này. Trên văn bản tự nhiên, nếu chỉ cần đúng nhãn và chạm "
            "đúng chỗ thì F1 là {f1}.",
            name=label,
            f1=f"{model.overlap_f1:.2f}",
        )
        for label, model in models
    ]
    if models and summary.name == "pap-ner":
        text = say(
            "Mô hình dùng trong cơ quan cố ý đánh dấu dài hơn PAP_NER: tên cơ quan kèm địa danh, thời hạn kèm “làm "
            "việc”, văn bản kèm ngày ban hành. Nó cũng đánh dấu ngày tháng và nhiều cụm khác mà ngữ liệu bỏ qua. F1 "
            "strict coi mỗi chỗ như vậy là sai. Ngoài ra nó cũng bỏ sót thật một số cụm, trên những câu "
            "mà phần lớn tên cơ quan đã mất chữ hoa."
        )
        notes.append(text)
    return notes


def _about_shipped(preset: str) -> list[str]:
    if preset == "pap-ner":
        text = say(
            "Phần test đã được xem trong lúc phát triển, nên điểm có thể cao hơn thực tế: một lần chạy compact+crf "
            "ngoài bảng này đạt 96.65 trên phần đó nhưng chỉ đạt 95.2 trên 800 câu khác."
        )
        return [text]
    if preset == "phoner":
        text = say(
            "Mỗi dòng chỉ có một hạt giống, với bộ mã hóa nhỏ chứ không phải PhoBERT-large. Các số này không xác nhận "
            "cũng không bác bỏ mức 98.4 của bài báo."
        )
        return [text]
    return []
