<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="vi">
  <context>
    <name>QObject</name>
    <message>
      <location filename="../../app/gui/about.py" />
      <source>Phím tắt trên trang này</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/about.py" />
      <source>Đọc văn bản hành chính, đánh dấu thông tin chính và đề xuất nơi xử lý.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/about.py" />
      <source>Dùng Qt {version} qua PySide6, theo giấy phép LGPL 3.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/about.py" />
      <source>Giới thiệu Văn Thư</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/background.py" />
      <source>Không dùng được “{path}”: {cause}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/background.py" />
      <source>Phần mềm gặp lỗi ngoài dự kiến ({error}). Hãy thử lại hoặc báo cho quản trị viên.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/contents.py" />
      <source>Đọc</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/dialogs.py" />
      <source>Văn bản</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/dialogs.py" />
      <source>Mọi tệp</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/document/checklist.py" />
      <source>Lưu danh mục hồ sơ</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/document/checklist.py" />
      <source>Lưu PDF…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/document/checklist.py" />
      <source>In danh mục…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/document/checklist.py" />
      <source>{count} bản chính</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/document/checklist.py" />
      <source>{count} bản sao</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/document/checklist.py" />
      <source>STT</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/document/checklist.py" />
      <source>Giấy tờ</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/document/checklist.py" />
      <source>Bản chính</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/document/checklist.py" />
      <source>Bản sao</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/document/checklist.py" />
      <source>Đã có</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/document/checklist.py" />
      <source>Tên thủ tục</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/document/checklist.py" />
      <source>Mã thủ tục</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/document/checklist.py" />
      <source>DANH MỤC HỒ SƠ</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/document/correcting.py" />
      <source>Mọi thao tác sửa</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/document/correcting.py" />
      <source>Đang lưu…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/document/correcting.py" />
      <source>Đã lưu</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/document/correcting.py" />
      <source>còn {count} chỗ chưa chắc</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/document/correcting.py" />
      <source>Bôi đen chữ rồi chọn nhãn</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/document/correcting.py" />
      <source>Gán nhãn: {kind}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/document/correcting.py" />
      <source>Nhãn này đúng</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/document/correcting.py" />
      <source>Xóa nhãn</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/document/correcting.py" />
      <source>Áp dụng cho mọi chỗ giống thế</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/document/correcting.py" />
      <source>Thêm một chữ ở đầu</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/document/correcting.py" />
      <source>Bớt một chữ ở đầu</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/document/correcting.py" />
      <source>Bớt một chữ ở cuối</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/document/correcting.py" />
      <source>Thêm một chữ ở cuối</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/document/correcting.py" />
      <source>Tới chỗ chưa chắc tiếp theo</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/document/correcting.py" />
      <source>Tới nhãn trước</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/document/correcting.py" />
      <source>Tới nhãn sau</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/document/correcting.py" />
      <source>Chọn cơ quan trong danh bạ…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/document/correcting.py" />
      <source>Sửa thông tin văn bản…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/document/correcting.py" />
      <source>Hoàn tác</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/document/correcting.py" />
      <source>Làm lại</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/document/correcting.py" />
      <source>Đã soát xong</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/document/correcting.py" />
      <source>Văn bản đã soát xong sẽ được dùng để huấn luyện mô hình (Ctrl+R)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/document/correcting.py" />
      <source>Sao chép</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/document/correcting.py" />
      <source>Đã áp dụng cho {count} chỗ.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/document/correcting.py" />
      <source>Không còn chỗ nào khác giống thế.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/document/correcting.py" />
      <source>Không còn chỗ nào chưa chắc.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/document/destination.py" />
      <source>✓ Chắc chắn</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/document/destination.py" />
      <source>? Cần xem lại</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/document/destination.py" />
      <source>Phải xử lý</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/document/destination.py" />
      <source>Để biết</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/document/destination.py" />
      <source>NƠI XỬ LÝ</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/document/destination.py" />
      <source>Chưa xác định được nơi xử lý</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/document/destination.py" />
      <source>THỜI HẠN</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/document/destination.py" />
      <source>NƠI NHẬN HỒ SƠ</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/document/destination.py" />
      <source>PHỐI HỢP</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/document/destination.py" />
      <source>PHƯƠNG ÁN KHÁC</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/document/destination.py" />
      <source>Xem trong văn bản</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/document/destination.py" />
      <source>Độ tin cậy</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/document/destination.py" />
      <source>Họp: {when}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/document/destination.py" />
      <source>Hạn: {when}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/document/destination.py" />
      <source>Đã qua</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/document/entities.py" />
      <source>Danh sách thực thể</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/document/facts.py" />
      <source>Loại văn bản</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/document/facts.py" />
      <source>Số, ký hiệu</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/document/facts.py" />
      <source>Ngày văn bản</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/document/facts.py" />
      <source>Nơi ban hành</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/document/facts.py" />
      <source>Cơ quan chủ quản</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/document/facts.py" />
      <source>Trích yếu</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/document/facts.py" />
      <source>Độ khẩn</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/document/facts.py" />
      <source>Độ mật</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/document/facts.py" />
      <source>Kính gửi</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/document/facts.py" />
      <source>Nơi nhận</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/document/facts.py" />
      <source>(chưa đọc được)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/document/facts.py" />
      <source>CĂN CỨ PHÁP LÝ</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/document/facts.py" />
      <source>VĂN BẢN ĐƯỢC DẪN</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/document/facts.py" />
      <source>DỰ THẢO</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/document/facts.py" />
      <source>Lĩnh vực</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/document/facts.py" />
      <source>Cấp thực hiện</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/document/facts.py" />
      <source>Cơ quan thực hiện</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/document/facts.py" />
      <source>Có thẩm quyền</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/document/facts.py" />
      <source>Cơ quan phối hợp</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/document/facts.py" />
      <source>Thời hạn, phí</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/document/facts.py" />
      <source>? Cần đối chiếu bản gốc</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/document/facts.py" />
      <source>và {count} mục nữa</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/document/find.py" />
      <source>Tìm trong văn bản, có dấu hoặc không dấu</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/document/find.py" />
      <source>Kết quả trước</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/document/find.py" />
      <source>Kết quả sau</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/document/find.py" />
      <source>Đóng ô tìm kiếm</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/document/find.py" />
      <source>Không thấy</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/document/kinds.py" />
      <source>Cơ quan</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/document/kinds.py" />
      <source>Thời gian</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/document/kinds.py" />
      <source>Số lượng</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/document/kinds.py" />
      <source>Đối tượng</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/document/kinds.py" />
      <source>{kind} (chưa chắc chắn, {percent}%)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/document/legend.py" />
      <source>Gán nhãn “{kind}” cho phần đang chọn</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/document/legend.py" />
      <source>Chỉ hiện “{kind}”</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/document/pages.py" />
      <source>Trang gốc</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/document/pages.py" />
      <source>Đang tải trang…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/document/reader.py" />
      <source>Nội dung</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/document/reader.py" />
      <source>Song song</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/document/reader.py" />
      <source>Tìm trong văn bản</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/document/reader.py" />
      <source>Thu nhỏ</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/document/reader.py" />
      <source>Phóng to</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/document/reader.py" />
      <source>Cỡ ban đầu</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/document/reader.py" />
      <source>Lùi lại</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/document/reader.py" />
      <source>Đọc tiếp</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/document/reader.py" />
      <source>Trang</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/document/reader.py" />
      <source>Đoạn</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/document/reader.py" />
      <source>trang {first}–{last}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/document/side.py" />
      <source>Thực thể</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/document/side.py" />
      <source>Thông tin</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/document/side.py" />
      <source>Hồ sơ</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/document/side.py" />
      <source>Thủ tục</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/document/side.py" />
      <source>Chữ ký</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/document/side.py" />
      <source>Cả tệp ({count} thủ tục)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/document/side.py" />
      <source>(không có tên)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/document/side.py" />
      <source>Không thấy phần đầu văn bản hay thông tin thủ tục.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/document/side.py" />
      <source>THỦ TỤC {number}/{count}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/document/signatures.py" />
      <source>Ký lúc {time}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/document/signatures.py" />
      <source>Chứng thư do {issuer} cấp</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/document/signatures.py" />
      <source>Không rõ người ký</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/document/signatures.py" />
      <source>Chưa kiểm tra được chữ ký số. {cause}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/document/text.py" />
      <source>Nội dung văn bản</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/document/view.py" />
      <source>Sửa</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/document/view.py" />
      <source>Sửa nhãn, thông tin văn bản và cơ quan (Ctrl+E)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/reading/files.py" />
      <source>Đang chờ…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/reading/files.py" />
      <source>Các tệp đang mở</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/reading/page.py" />
      <source>Đang tìm tệp…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/reading/page.py" />
      <source>Thư mục không có văn bản nào.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/reading/page.py" />
      <source>Đang đọc {name}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/reading/page.py" />
      <source>Đang đọc trang {done}/{total}…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/reading/page.py" />
      <source>Đang nhận diện, {percent}%…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/reading/page.py" />
      <source>Đang đọc…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/reading/page.py" />
      <source>Đã dừng trước khi đọc xong.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/reading/page.py" />
      <source>{count} TỆP</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/reading/page.py" />
      <source>Đọc lại</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/reading/page.py" />
      <source>Đóng tệp</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/reading/page.py" />
      <source>Mở văn bản để đọc</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/reading/page.py" />
      <source>Mở thêm tệp</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/reading/page.py" />
      <source>Đóng tất cả</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/reading/page.py" />
      <source>Tệp sau</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/reading/page.py" />
      <source>Tệp trước</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/reading/welcome.py" />
      <source>Kéo thả văn bản vào đây</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/reading/welcome.py" />
      <source>Văn Thư đánh dấu thông tin chính, đề xuất nơi xử lý và nêu rõ lý do.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/reading/welcome.py" />
      <source>PDF, Word, RTF, ODT, HTML, tệp chữ và bản quét. Mở để đọc thì chưa vào sổ.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/reading/welcome.py" />
      <source>Chọn tệp…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/reading/welcome.py" />
      <source>Thủ tục ghi tên cơ quan cũ</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/reading/welcome.py" />
      <source>Word, có bảng</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/reading/welcome.py" />
      <source>Công văn khẩn có thời hạn</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/reading/welcome.py" />
      <source>PDF</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/reading/welcome.py" />
      <source>Ba thủ tục trong một tệp</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/reading/welcome.py" />
      <source>PDF, nhiều trang</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/reading/welcome.py" />
      <source>Giấy mời họp</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/reading/welcome.py" />
      <source>Tệp chữ</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/reading/welcome.py" />
      <source>HOẶC THỬ MỘT VĂN BẢN MẪU</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/status.py" />
      <source>Dừng</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/status.py" />
      <source>văn thư</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/status.py" />
      <source>chuyên viên</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/status.py" />
      <source>quản trị viên</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/status.py" />
      <source>đang nạp…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/status.py" />
      <source>Mô hình: {name}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/status.py" />
      <source>Chưa nạp được mô hình</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/status.py" />
      <source>và {count} việc nữa</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/window.py" />
      <source>Tệp</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/window.py" />
      <source>Văn bản đến</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/window.py" />
      <source>Hiển thị</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/window.py" />
      <source>Quản trị</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/window.py" />
      <source>Trợ giúp</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/window.py" />
      <source>Mở để đọc…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/window.py" />
      <source>Thoát</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/window.py" />
      <source>Theo hệ thống</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/window.py" />
      <source>Sáng</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/window.py" />
      <source>Tối</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/window.py" />
      <source>Giao diện</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/window.py" />
      <source>Phím tắt</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/window.py" />
      <source>Ngôn ngữ sẽ đổi ở lần mở sau. Mở lại cửa sổ ngay bây giờ?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/gui/window.py" />
      <source>Mở lại</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>say</name>
    <message>
      <location filename="../../app/cli/route.py" />
      <source>Thư mục không có tệp nào.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/office/analysis.py" />
      <source>Chương trình gặp lỗi khi xử lý tệp này ({kind}). Hãy báo cho quản trị viên.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/office/entry.py" />
      <source>Văn bản này không còn trong hộp văn bản đến.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/office/entry.py" />
      <source>{name} vừa thay đổi văn bản này. Hãy xem bản mới rồi làm lại.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/office/entry.py" />
      <source>Văn bản này vừa được cập nhật. Hãy xem bản mới rồi làm lại.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/office/entry.py" />
      <source>Không làm được việc này khi văn bản đang ở trạng thái hiện tại.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/office/knowledge.py" />
      <source>Nạp nơi nhận và quy tắc có sẵn</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/office/knowledge.py" />
      <source>Đặt tên cơ quan là {name}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/office/knowledge.py" />
      <source>Bỏ tên cơ quan</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/office/people.py" />
      <source>Hãy nhập tên đăng nhập và chọn vai trò.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/office/people.py" />
      <source>Thông tin của {login} vừa thay đổi. Hãy xem bản mới rồi làm lại.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/office/people.py" />
      <source>Phải còn ít nhất một quản trị viên. Hãy giao vai trò này cho người khác trước.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/office/people.py" />
      <source>Giao vai trò văn thư cho {login}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/office/people.py" />
      <source>Giao vai trò chuyên viên cho {login}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/office/people.py" />
      <source>Giao vai trò quản trị viên cho {login}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/office/people.py" />
      <source>Chỉ quản trị viên mới làm được việc này.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/office/routing_tables.py" />
      <source>Dòng “{key}” đã có hoặc vừa được người khác sửa. Hãy tải lại rồi làm lại.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/office/routing_tables.py" />
      <source>Sửa {count} dòng thiết lập phân văn bản</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/office/routing_tables.py" />
      <source>Nhập danh mục gồm {count} thủ tục</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/office/sources.py" />
      <source>Tệp nén có mật khẩu. Hãy giải nén rồi thêm lại.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/office/sources.py" />
      <source>Tệp nén bị hỏng hoặc đã thay đổi. Hãy giải nén rồi thêm lại.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/office/sources.py" />
      <source>Tệp nén {name} quá lớn hoặc chứa quá nhiều tệp. Hãy giải nén rồi thêm từng phần.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/office/workspace.py" />
      <source>Dùng mô hình {name}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/store/database.py" />
      <source>Cơ sở dữ liệu đang bị một chương trình khác khóa. Chưa có gì thay đổi; hãy chờ rồi làm lại.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/store/database.py" />
      <source>Không mở hoặc không ghi được {place}. Hãy kiểm tra xem thư mục còn đó, có quyền ghi và ổ đĩa còn chỗ.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/store/database.py" />
      <source>Cơ sở dữ liệu {place} bị hỏng. Hãy khôi phục từ bản sao lưu bằng lệnh vanthu restore.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/store/database.py" />
      <source>Máy chủ {place} không nhận tên hoặc mật khẩu. Hãy nhập lại bằng lệnh vanthu connect.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/store/database.py" />
      <source>Không kết nối được với cơ sở dữ liệu {place}. Hãy kiểm tra mạng và máy chủ rồi làm lại.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/store/files.py" />
      <source>Ổ đĩa chứa {place} đã đầy. Hãy giải phóng dung lượng rồi làm lại.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/store/files.py" />
      <source>Không có quyền truy cập hoặc ghi vào {place}. Hãy đóng chương trình đang dùng nó, hoặc nhờ quản trị viên cấp quyền, rồi làm lại.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/store/files.py" />
      <source>Không tìm thấy {place}. Hãy kiểm tra ổ đĩa hoặc kết nối mạng rồi làm lại.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/store/files.py" />
      <source>Không dùng được {place}: {cause}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/store/location.py" />
      <source>Tệp {path} bị hỏng. Hãy kết nối lại bằng lệnh vanthu connect.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/store/originals.py" />
      <source>Bản gốc {path} đã bị hỏng hoặc bị sửa. Hãy khôi phục từ bản sao lưu.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/store/schema.py" />
      <source>Dữ liệu này do một bản Văn Thư mới hơn tạo ra. Hãy cập nhật chương trình; dữ liệu vẫn còn nguyên.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/store/server.py" />
      <source>Địa chỉ cơ sở dữ liệu phải có dạng postgresql://tên@máy-chủ:5432/tên-cơ-sở-dữ-liệu.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../app/store/server.py" />
      <source>Đừng ghi mật khẩu trong địa chỉ. Chương trình sẽ hỏi và cất vào tệp mật khẩu riêng.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../training/benchmark/command.py" />
      <source>
Báo cáo: {path}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../training/benchmark/presets.py" />
      <source>“{name}” cần có dạng bộ_mã_hóa+đầu_ra, với đầu ra là {heads}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../training/benchmark/report.py" />
      <source>Thư mục {folder} chưa có kết quả đo nào.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../training/benchmark/report.py" />
      <source>So sánh các kiến trúc</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../training/benchmark/report.py" />
      <source>Cột “Bài báo” là số của tác giả trên dữ liệu của họ. Thời gian đo trên một luồng, mỗi lần một câu.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../training/benchmark/report.py" />
      <source>Từng hệ thống</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../training/benchmark/report.py" />
      <source>F1 theo thời gian xử lý một câu</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../training/benchmark/report.py" />
      <source>Theo nhãn</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../training/benchmark/report.py" />
      <source>Đáp án</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../training/benchmark/report.py" />
      <source>Mô hình</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../training/benchmark/report.py" />
      <source>Ma trận chuyển của CRF: từ nhãn ở hàng sang nhãn ở cột</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../training/benchmark/running.py" />
      <source>{name}: lỗi: {cause}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../training/benchmark/running.py" />
      <source>Không có bộ mã hóa “{name}”. Các tên hợp lệ: {names}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../training/benchmark/summary.py" />
      <source>Hệ thống</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../training/benchmark/summary.py" />
      <source>Số lần</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../training/benchmark/summary.py" />
      <source>Văn bản tự nhiên</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../training/benchmark/summary.py" />
      <source>Bài báo</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../training/benchmark/summary.py" />
      <source>F1 mất vì int8</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../training/benchmark/summary.py" />
      <source>ms/câu</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../training/benchmark/summary.py" />
      <source>Bộ nhớ (MB)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../training/benchmark/summary.py" />
      <source>Dung lượng (MB)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../training/benchmark/summary.py" />
      <source>Trong mức 50 ms, 2 GB</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../training/benchmark/summary.py" />
      <source>chưa đo</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../training/benchmark/summary.py" />
      <source>có</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../training/benchmark/summary.py" />
      <source>không</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../training/benchmark/summary.py" />
      <source>{corpus}: F1 strict trên {count} câu</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../training/benchmark/summary.py" />
      <source>F1 khi không ràng buộc</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../training/benchmark/summary.py" />
      <source>Bước BIO sai</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../training/benchmark/summary.py" />
      <source>Bốn cách chấm</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../training/benchmark/summary.py" />
      <source>F1 strict theo nhãn</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../training/benchmark/summary.py" />
      <source>Tính theo cụm và tính theo từ</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../training/benchmark/summary.py" />
      <source>Theo cụm</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../training/benchmark/summary.py" />
      <source>Theo từ, bỏ nhãn O</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../training/benchmark/summary.py" />
      <source>Theo từ, tính cả nhãn O</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../training/benchmark/summary.py" />
      <source>Số câu chỉ A đúng</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../training/benchmark/summary.py" />
      <source>Số câu chỉ B đúng</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../training/benchmark/summary.py" />
      <source>Kiểm định McNemar, hạt giống đầu tiên</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../training/benchmark/summary.py" />
      <source>Tệp kết quả {path} bị hỏng. Hãy xóa tệp đó rồi chạy lại.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../training/benchmark/trial.py" />
      <source>Không lấy được trọng số {source}, nên chưa đo.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../training/corpus/checks.py" />
      <source>{later}: {count}/{total} câu trùng hoặc gần trùng với {earlier} (dòng {lines}).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../training/corpus/checks.py" />
      <source>{one} và {other} có chung {count} thủ tục.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../training/corpus/checks.py" />
      <source>{part} không có nhãn {labels}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../training/corpus/checks.py" />
      <source>Hai tệp không có câu nào chung.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../training/corpus/checks.py" />
      <source>{part}: nhãn không theo dạng BIO: {tags} (dòng {lines}).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../training/corpus/checks.py" />
      <source>{part}: {count} câu có nhãn I- không nối tiếp nhãn nào, sẽ được coi là B- (dòng {lines}).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../training/corpus/conll.py" />
      <source>dòng {line} có {found} cột, cần {width} cột</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../training/corpus/files.py" />
      <source>không có câu nào đã gán nhãn</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../training/corpus/files.py" />
      <source>câu ở dòng {line} có nhãn “{tag}”, không theo dạng BIO</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../training/corpus/files.py" />
      <source>Không dùng được {path}: {cause}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../training/corpus/files.py" />
      <source>{path} không phải văn bản UTF-8. Hãy lưu lại với bảng mã UTF-8.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../training/corpus/files.py" />
      <source>Không mở được {path}. Hãy kiểm tra đường dẫn.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../training/corpus/files.py" />
      <source>Thư mục {folder} thiếu phần {split}. Cần đủ ba phần train, dev và test.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../training/corpus/files.py" />
      <source>Không rõ nên dùng tệp nào: {files}. Hãy để mỗi bộ một thư mục.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../training/corpus/files.py" />
      <source>Tên tệp cần có đuôi .conll, .jsonl (doccano) hoặc .json (Label Studio).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../training/corpus/files.py" />
      <source>Không ghi được {path}: {cause}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../training/corpus/files.py" />
      <source>dòng {line} của seq.in và seq.out không có cùng số từ</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../training/corpus/records.py" />
      <source>bản ghi {line} thiếu trường, hoặc có nhãn chồng lên nhau hay lệch khỏi văn bản</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../training/corpus/records.py" />
      <source>dòng {line} không phải JSON hợp lệ</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../training/corpus/splitting.py" />
      <source>Cần ít nhất ba thủ tục khác nhau để chia thành train, dev và test.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../training/events.py" />
      <source>dưới 1 phút</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../training/events.py" />
      <source>khoảng {minutes} phút</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../training/events.py" />
      <source>khoảng {hours} giờ</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../training/extra.py" />
      <source>Máy này chưa cài phần huấn luyện. Trong thư mục của Văn Thư, hãy chạy lệnh {command} rồi mở lại chương trình.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../training/recipe/sources.py" />
      <source>{folder} không phải thư mục dữ liệu: thiếu procedures/train.jsonl.gz.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../training/scoring/mistakes.py" />
      <source>Bỏ sót</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../training/scoring/mistakes.py" />
      <source>Thừa</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../training/scoring/mistakes.py" />
      <source>Lệch ranh giới</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../training/scoring/mistakes.py" />
      <source>Sai nhãn</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../training/scoring/tables.py" />
      <source>Nhãn</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../training/scoring/tables.py" />
      <source>Số cụm</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../training/terminal.py" />
      <source>  lượt {epoch}, bước {step}/{steps}, sai số {loss}, còn {left}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../routing_rules/directory/directory.py" />
      <source>“{name}” ứng với {count} xã, phường hiện nay ({places}). Hồ sơ thuộc nơi nào?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../routing_rules/directory/directory.py" />
      <source>Từ 01/07/2025, {old} thuộc {new}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../routing_rules/directory/directory.py" />
      <source>Danh bạ không có địa danh “{place}”. Hãy kiểm tra lại.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../routing_rules/directory/directory.py" />
      <source>Danh bạ chưa có “{name}”. Quản trị viên có thể thêm nơi nhận này.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../routing_rules/directory/directory.py" />
      <source>{name} không còn từ {day}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../routing_rules/directory/directory.py" />
      <source>Việc về “{topic}” của {old} nay thuộc {new}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../routing_rules/directory/directory.py" />
      <source>Nhiệm vụ của cơ quan này nay thuộc {new}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../routing_rules/directory/directory.py" />
      <source>Nhiệm vụ của {old} đã chia cho {new}. Văn bản chưa cho biết việc này thuộc nơi nào.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../routing_rules/directory/directory.py" />
      <source>Không phải tỉnh nào cũng có {department}. Nếu địa phương không có, việc này thuộc {other}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../routing_rules/directory/directory.py" />
      <source>“{name}” có thể là {names}. Hồ sơ thuộc nơi nào?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../routing_rules/incoming/assignment.py" />
      <source>Cơ quan chưa có đơn vị nào đang dùng. Quản trị viên cần thêm đơn vị.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../routing_rules/incoming/assignment.py" />
      <source>Chưa đơn vị nào được giao lĩnh vực của văn bản này.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../routing_rules/incoming/assignment.py" />
      <source>Cơ quan đã giao {count} văn bản gần đây về {subject} cho đơn vị này.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../routing_rules/incoming/assignment.py" />
      <source>Văn bản tương tự “{title}” đã được giao cho đơn vị này.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../routing_rules/incoming/assignment.py" />
      <source>{count} văn bản gần đây của cơ quan gửi đều được giao cho đơn vị này.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../routing_rules/incoming/assignment.py" />
      <source>Văn bản do {unit} gửi lên, nên văn phòng thẩm tra và trình lãnh đạo.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../routing_rules/incoming/assignment.py" />
      <source>Văn bản không có dấu hiệu nào riêng cho đơn vị này.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../routing_rules/incoming/assignment.py" />
      <source>Trích yếu nói về “{words}”, là việc của {unit}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../routing_rules/incoming/assignment.py" />
      <source>Văn bản căn cứ vào quy định về “{words}”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../routing_rules/incoming/assignment.py" />
      <source>Nội dung nói về “{words}”, thuộc lĩnh vực {subject}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../routing_rules/incoming/assignment.py" />
      <source>Văn bản của “{words}”, cùng lĩnh vực với {unit}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../routing_rules/incoming/assignment.py" />
      <source>Văn bản do “{words}” đề nghị ban hành; lĩnh vực này thuộc {unit}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../routing_rules/incoming/assignment.py" />
      <source>Văn bản giao “{words}” làm đầu mối; ở cơ quan, việc này thuộc {unit}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../routing_rules/incoming/assignment.py" />
      <source>Văn bản nhắc đến “{words}”; lĩnh vực này thuộc {unit}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../routing_rules/incoming/assignment.py" />
      <source>Văn bản gửi hoặc giao đích danh “{words}”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../routing_rules/incoming/reach.py" />
      <source>Đây là văn bản do chính cơ quan ban hành, có thể không phải văn bản đến.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../routing_rules/incoming/reach.py" />
      <source>Văn bản giao việc cho “{who}”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../routing_rules/incoming/reach.py" />
      <source>Văn bản quy phạm áp dụng chung, không giao việc riêng cho cơ quan.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../routing_rules/incoming/reach.py" />
      <source>Không thấy {office} trong Kính gửi, Nơi nhận hay nội dung.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../routing_rules/incoming/reach.py" />
      <source>Cơ quan có trong Kính gửi: “{who}”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../routing_rules/incoming/reach.py" />
      <source>Nơi nhận ghi “Như Điều {n}”, và điều này nêu “{who}”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../routing_rules/incoming/reach.py" />
      <source>Cơ quan có trong thành phần được mời: “{who}”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../routing_rules/incoming/reach.py" />
      <source>Cơ quan có trong Nơi nhận: “{who}”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../routing_rules/incoming/reach.py" />
      <source>Văn bản của {place} và không gửi cho {office}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../routing_rules/incoming/reach.py" />
      <source>Văn bản gửi “{who}”, không gửi {office}. Có thể đã chuyển nhầm.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../routing_rules/incoming/routing.py" />
      <source>Chưa đủ căn cứ để chắc việc này thuộc {lead} hay {rival}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../routing_rules/incoming/routing.py" />
      <source>Chưa biết đây là cơ quan nào. Hãy chọn cơ quan để văn bản được chuyển đến đúng đơn vị.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../routing_rules/incoming/routing.py" />
      <source>Văn bản gửi “{who}”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../routing_rules/office.py" />
      <source>Danh bạ không có cơ quan “{name}”. Hãy ghi đủ tên và địa danh, ví dụ “Sở Y tế tỉnh Lào Cai” hoặc “UBND xã Bảo Thắng, tỉnh Lào Cai”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../routing_rules/office.py" />
      <source>Chưa rõ “{name}” là cơ quan nào. {why}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../routing_rules/office.py" />
      <source>“{name}” còn thiếu tên xã, phường và tên tỉnh, thành phố.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../routing_rules/office.py" />
      <source>“{name}” còn thiếu tên tỉnh, thành phố.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../nlp/facts/interpret.py" />
      <source>Số, ký hiệu được nhận dạng từ ảnh, cần đối chiếu với bản gốc.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../nlp/facts/interpret.py" />
      <source>Ngày văn bản được nhận dạng từ ảnh, cần đối chiếu với bản gốc.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../nlp/facts/interpret.py" />
      <source>Tên cơ quan ban hành đọc không rõ, cần đối chiếu với bản gốc.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../nlp/facts/interpret.py" />
      <source>Trích yếu đọc không rõ, cần đối chiếu với bản gốc.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../nlp/facts/interpret.py" />
      <source>Phần kính gửi đọc không rõ, cần đối chiếu với bản gốc.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../nlp/reading/child.py" />
      <source>Tệp cần nhiều bộ nhớ hơn giới hạn cho phép. Hãy tách thành các tệp nhỏ hơn.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../nlp/reading/child.py" />
      <source>Trình đọc bị dừng đột ngột: tệp có thể bị hỏng hoặc quá lớn. Hãy lưu lại thành PDF rồi thử lại.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../nlp/reading/child.py" />
      <source>Đọc tệp quá giới hạn {seconds} giây mà không tiến triển; tệp có thể bị hỏng. Hãy lưu lại thành PDF rồi thử lại.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../nlp/reading/failures.py" />
      <source>Tệp bị hỏng hoặc chưa được tải về hết. Hãy tải lại hoặc xin nơi gửi một bản khác.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../nlp/reading/failures.py" />
      <source>Tệp được bảo vệ bằng mật khẩu. Hãy mở tệp rồi lưu một bản không có mật khẩu.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../nlp/reading/failures.py" />
      <source>Đây là bảng tính, không phải văn bản. Hãy lưu thành PDF nếu cần đọc nội dung.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../nlp/reading/failures.py" />
      <source>Đây là bản trình chiếu, không phải văn bản. Hãy lưu thành PDF nếu cần đọc nội dung.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../nlp/reading/failures.py" />
      <source>Đây là tệp nén. Hãy giải nén rồi mở các văn bản bên trong.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../nlp/reading/failures.py" />
      <source>Tệp bị hỏng hoặc thuộc định dạng không được hỗ trợ. Văn Thư đọc PDF, DOCX, DOC, RTF, ODT, HTML, văn bản thuần và ảnh PNG, JPEG, TIFF.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../nlp/reading/limits.py" />
      <source>Tệp lớn hơn giới hạn {limit} MB. Hãy tách thành các tệp nhỏ hơn.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../nlp/reading/limits.py" />
      <source>Nội dung tệp sau khi giải nén vượt giới hạn {limit} MB. Hãy tách thành các tệp nhỏ hơn.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../nlp/reading/limits.py" />
      <source>Tệp có số thành phần vượt giới hạn {limit}. Hãy tách thành các tệp nhỏ hơn.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../nlp/reading/limits.py" />
      <source>Văn bản dài hơn giới hạn {limit} triệu ký tự. Hãy tách thành các tệp nhỏ hơn.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../nlp/reading/limits.py" />
      <source>Tệp có {count} trang, vượt giới hạn {limit} trang. Hãy tách thành các tệp nhỏ hơn.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../nlp/reading/limits.py" />
      <source>Ảnh lớn hơn giới hạn {limit} triệu điểm ảnh. Hãy quét lại ở độ phân giải 300 dpi.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../nlp/reading/pdf/opening.py" />
      <source>Tệp PDF được bảo vệ bằng mật khẩu. Hãy xin nơi gửi một bản không có mật khẩu.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../nlp/reading/pdf/opening.py" />
      <source>Tệp PDF bị hỏng hoặc chưa tải xong. Hãy tải lại tệp hoặc xin nơi gửi một bản khác.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../nlp/reading/plain.py" />
      <source>Không nhận ra bảng mã của tệp. Hãy mở tệp và lưu lại với bảng mã UTF-8.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../nlp/reading/read.py" />
      <source>Tệp trống, không có chữ nào. Nếu nội dung là ảnh dán vào, hãy lưu thành PDF rồi mở lại.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../nlp/reading/read.py" />
      <source>Tệp trống (0 byte). Hãy tải lại hoặc xin nơi gửi một bản khác.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../nlp/reading/read.py" />
      <source>Đây là thư mục, không phải tệp. Hãy chọn các tệp bên trong.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../nlp/reading/read.py" />
      <source>Không tìm thấy tệp. Hãy kiểm tra xem tệp có bị đổi tên, di chuyển hay xóa không.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../nlp/reading/read.py" />
      <source>Tệp đang bị chương trình khác khóa. Hãy đóng chương trình đó rồi thử lại.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../nlp/reading/read.py" />
      <source>Không có quyền đọc tệp. Hãy nhờ người quản trị cấp quyền.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../nlp/reading/read.py" />
      <source>Không đọc được tệp từ ổ đĩa ({cause}). Hãy kiểm tra ổ đĩa hoặc kết nối mạng.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../nlp/reading/scan/images.py" />
      <source>Tệp ảnh bị hỏng hoặc chưa tải xong. Hãy tải lại tệp hoặc quét lại.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../nlp/reading/scan/pages.py" />
      <source>Chưa đọc được trang {pages}. {cause}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../nlp/reading/scan/pages.py" />
      <source>Trang bị hỏng. Hãy xin nơi gửi một bản khác.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../nlp/reading/scan/recognition.py" />
      <source>Không nhận ra chữ trong ảnh. Hãy xem trang gốc, hoặc quét lại rõ hơn ở 300 dpi.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../nlp/reading/scan/tesseract.py" />
      <source>Cần Tesseract để đọc bản quét. Trên Windows, hãy chạy bộ cài Tesseract-OCR và chọn thêm tiếng Việt (Vietnamese); trên Ubuntu hoặc Debian, hãy cài gói tesseract-ocr-vie.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../nlp/reading/scan/tesseract.py" />
      <source>Tesseract thiếu dữ liệu tiếng Việt. Hãy chép tệp vie.traineddata vào thư mục tessdata của Tesseract; trên Ubuntu hoặc Debian, hãy cài gói tesseract-ocr-vie.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../nlp/reading/scan/tesseract.py" />
      <source>Tesseract bị lỗi hoặc chạy quá lâu. Hãy thử lại, hoặc quét lại rõ hơn.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../nlp/reading/word/doc.py" />
      <source>Tệp thuộc định dạng Word 95 quá cũ. Hãy mở bằng Word rồi lưu lại thành DOCX.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../nlp/reading/word/docx.py" />
      <source>Tệp có một văn bản khác nhúng bên trong. Hãy mở bằng Word, lưu lại rồi thử lại.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../nlp/tagging/card.py" />
      <source>Mô hình {folder} cần phiên bản Văn Thư mới hơn. Hãy cập nhật phần mềm.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../nlp/tagging/card.py" />
      <source>{folder} không phải thư mục mô hình: không đọc được card.json.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../nlp/tagging/card.py" />
      <source>Mô hình {folder} bị thiếu hoặc hỏng tệp {name}. Hãy chép lại cả thư mục.</source>
      <translation type="unfinished" />
    </message>
  </context>
</TS>
