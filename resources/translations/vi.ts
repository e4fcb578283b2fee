<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Qt ships no Vietnamese. These are the parts of its own dialogs and menus that the window shows. -->
<TS version="2.1" language="vi" sourcelanguage="en">
  <context>
    <name>QPlatformTheme</name>
    <message><source>OK</source><translation>Đồng ý</translation></message>
    <message><source>Save</source><translation>Lưu</translation></message>
    <message><source>Save All</source><translation>Lưu tất cả</translation></message>
    <message><source>Open</source><translation>Mở</translation></message>
    <message><source>&amp;Yes</source><translation>Có</translation></message>
    <message><source>Yes to &amp;All</source><translation>Có cho tất cả</translation></message>
    <message><source>&amp;No</source><translation>Không</translation></message>
    <message><source>N&amp;o to All</source><translation>Không cho tất cả</translation></message>
    <message><source>Abort</source><translation>Dừng</translation></message>
    <message><source>Retry</source><translation>Thử lại</translation></message>
    <message><source>Ignore</source><translation>Bỏ qua</translation></message>
    <message><source>Close</source><translation>Đóng</translation></message>
    <message><source>Cancel</source><translation>Hủy</translation></message>
    <message><source>Discard</source><translation>Không lưu</translation></message>
    <message><source>Help</source><translation>Trợ giúp</translation></message>
    <message><source>Apply</source><translation>Áp dụng</translation></message>
    <message><source>Reset</source><translation>Đặt lại</translation></message>
    <message><source>Restore Defaults</source><translation>Về mặc định</translation></message>
  </context>
  <context>
    <name>QGnomeTheme</name>
    <message><source>&amp;OK</source><translation>Đồng ý</translation></message>
    <message><source>&amp;Save</source><translation>Lưu</translation></message>
    <message><source>&amp;Cancel</source><translation>Hủy</translation></message>
    <message><source>&amp;Close</source><translation>Đóng</translation></message>
    <message><source>Close without Saving</source><translation>Không lưu</translation></message>
  </context>
  <context>
    <name>QLineEdit</name>
    <message><source>&amp;Undo</source><translation>Hoàn tác</translation></message>
    <message><source>&amp;Redo</source><translation>Làm lại</translation></message>
    <message><source>Cu&amp;t</source><translation>Cắt</translation></message>
    <message><source>&amp;Copy</source><translation>Sao chép</translation></message>
    <message><source>&amp;Paste</source><translation>Dán</translation></message>
    <message><source>Delete</source><translation>Xóa</translation></message>
    <message><source>Select All</source><translation>Chọn tất cả</translation></message>
  </context>
  <context>
    <name>QWidgetTextControl</name>
    <message><source>&amp;Undo</source><translation>Hoàn tác</translation></message>
    <message><source>&amp;Redo</source><translation>Làm lại</translation></message>
    <message><source>Cu&amp;t</source><translation>Cắt</translation></message>
    <message><source>&amp;Copy</source><translation>Sao chép</translation></message>
    <message><source>&amp;Paste</source><translation>Dán</translation></message>
    <message><source>Delete</source><translation>Xóa</translation></message>
    <message><source>Select All</source><translation>Chọn tất cả</translation></message>
  </context>
  <context>
    <name>QAbstractSpinBox</name>
    <message><source>&amp;Select All</source><translation>Chọn tất cả</translation></message>
    <message><source>&amp;Step up</source><translation>Tăng</translation></message>
    <message><source>Step &amp;down</source><translation>Giảm</translation></message>
  </context>
  <context>
    <name>QMessageBox</name>
    <message><source>Show Details...</source><translation>Xem chi tiết…</translation></message>
    <message><source>Hide Details...</source><translation>Ẩn chi tiết…</translation></message>
  </context>
  <context>
    <name>QProgressDialog</name>
    <message><source>Cancel</source><translation>Hủy</translation></message>
  </context>
  <context>
    <name>QScrollBar</name>
    <message><source>Scroll here</source><translation>Cuộn tới đây</translation></message>
    <message><source>Left edge</source><translation>Mép trái</translation></message>
    <message><source>Top</source><translation>Đầu trang</translation></message>
    <message><source>Right edge</source><translation>Mép phải</translation></message>
    <message><source>Bottom</source><translation>Cuối trang</translation></message>
    <message><source>Page left</source><translation>Sang trái một trang</translation></message>
    <message><source>Page up</source><translation>Lên một trang</translation></message>
    <message><source>Page right</source><translation>Sang phải một trang</translation></message>
    <message><source>Page down</source><translation>Xuống một trang</translation></message>
    <message><source>Scroll left</source><translation>Cuộn sang trái</translation></message>
    <message><source>Scroll up</source><translation>Cuộn lên</translation></message>
    <message><source>Scroll right</source><translation>Cuộn sang phải</translation></message>
    <message><source>Scroll down</source><translation>Cuộn xuống</translation></message>
  </context>
  <context>
    <name>QShortcut</name>
    <message><source>Left</source><translation>←</translation></message>
    <message><source>Right</source><translation>→</translation></message>
    <message><source>Up</source><translation>↑</translation></message>
    <message><source>Down</source><translation>↓</translation></message>
    <message><source>Return</source><translation>Enter</translation></message>
  </context>
  <context>
    <name>QFileDialog</name>
    <message><source>Look in:</source><translation>Thư mục:</translation></message>
    <message><source>&amp;Look in:</source><translation>Thư mục:</translation></message>
    <message><source>File &amp;name:</source><translation>Tên tệp:</translation></message>
    <message><source>Files of type:</source><translation>Loại tệp:</translation></message>
    <message><source>Files of &amp;type:</source><translation>Loại tệp:</translation></message>
    <message><source>&amp;Open</source><translation>Mở</translation></message>
    <message><source>&amp;Save</source><translation>Lưu</translation></message>
    <message><source>&amp;Choose</source><translation>Chọn</translation></message>
    <message><source>Directory:</source><translation>Thư mục:</translation></message>
    <message><source>Directories</source><translation>Thư mục</translation></message>
    <message><source>Back</source><translation>Quay lại</translation></message>
    <message><source>Forward</source><translation>Tiến tới</translation></message>
    <message><source>Parent Directory</source><translation>Thư mục cha</translation></message>
    <message><source>Create New Folder</source><translation>Tạo thư mục mới</translation></message>
    <message><source>New Folder</source><translation>Thư mục mới</translation></message>
    <message><source>&amp;New Folder</source><translation>Thư mục mới</translation></message>
    <message><source>List View</source><translation>Xem danh sách</translation></message>
    <message><source>Detail View</source><translation>Xem chi tiết</translation></message>
    <message><source>&amp;Rename</source><translation>Đổi tên</translation></message>
    <message><source>&amp;Delete</source><translation>Xóa</translation></message>
    <message><source>Delete</source><translation>Xóa</translation></message>
    <message><source>Remove</source><translation>Gỡ bỏ</translation></message>
    <message><source>Show &amp;hidden files</source><translation>Hiện tệp ẩn</translation></message>
    <message><source>Show </source><translation>Hiện </translation></message>
    <message><source>All Files (*)</source><translation>Mọi tệp (*)</translation></message>
    <message><source>Recent Places</source><translation>Nơi vừa mở</translation></message>
    <message><source>%1 already exists.
Do you want to replace it?</source><translation>Đã có %1.
Bạn có muốn ghi đè không?</translation></message>
    <message><source>%1
File not found.
Please verify the correct file name was given.</source><translation>%1
Không tìm thấy tệp.
Hãy kiểm tra lại tên tệp.</translation></message>
    <message><source>%1
Directory not found.
Please verify the correct directory name was given.</source><translation>%1
Không tìm thấy thư mục.
Hãy kiểm tra lại tên thư mục.</translation></message>
    <message><source>Are you sure you want to delete '%1'?</source><translation>Bạn có chắc muốn xóa “%1”?</translation></message>
  </context>
  <context>
    <name>QFileSystemModel</name>
    <message><source>Name</source><translation>Tên</translation></message>
    <message><source>Size</source><translation>Dung lượng</translation></message>
    <message><source>Type</source><comment>All other platforms</comment><translation>Loại</translation></message>
    <message><source>Date Modified</source><translation>Ngày sửa</translation></message>
    <message><source>Computer</source><translation>Máy tính</translation></message>
    <message><source>My Computer</source><translation>Máy tính</translation></message>
  </context>
  <context>
    <name>QAbstractFileIconProvider</name>
    <message><source>Folder</source><translation>Thư mục</translation></message>
    <message><source>File Folder</source><translation>Thư mục</translation></message>
    <message><source>File</source><translation>Tệp</translation></message>
    <message><source>Drive</source><translation>Ổ đĩa</translation></message>
    <message><source>Unknown</source><translation>Không rõ</translation></message>
  </context>
  <context>
    <name>QPrintDialog</name>
    <message><source>Print</source><translation>In</translation></message>
    <message><source>&amp;Print</source><translation>In</translation></message>
    <message><source>&amp;Options &gt;&gt;</source><translation>Tùy chọn &gt;&gt;</translation></message>
    <message><source>&amp;Options &lt;&lt;</source><translation>Tùy chọn &lt;&lt;</translation></message>
    <message><source>Print to File (PDF)</source><translation>In ra tệp PDF</translation></message>
    <message><source>Local file</source><translation>Tệp trên máy</translation></message>
    <message><source>Write PDF file</source><translation>Ghi tệp PDF</translation></message>
  </context>
  <context>
    <name>QPrintWidget</name>
    <message><source>Printer</source><translation>Máy in</translation></message>
    <message><source>&amp;Name:</source><translation>Tên:</translation></message>
    <message><source>P&amp;roperties</source><translation>Thuộc tính</translation></message>
    <message><source>Location:</source><translation>Vị trí:</translation></message>
    <message><source>Type:</source><translation>Loại:</translation></message>
    <message><source>Output &amp;file:</source><translation>Tệp xuất:</translation></message>
  </context>
</TS>
