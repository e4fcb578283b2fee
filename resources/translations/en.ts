<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="vi">
  <context>
    <name>QObject</name>
    <message>
      <location filename="../../app/gui/admin/confirm.py" />
      <source>Xem lại trước khi lưu</source>
      <translation>Review before saving</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/confirm.py" />
      <source>Đang thử trên các văn bản đã lưu…</source>
      <translation>Trying it on the stored documents…</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/confirm.py" />
      <source>Văn bản</source>
      <translation>Letters</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/confirm.py" />
      <source>Gợi ý hiện nay</source>
      <translation>Suggestion now</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/confirm.py" />
      <source>Gợi ý sau khi lưu</source>
      <translation>Suggestion after saving</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/confirm.py" />
      <source>Thực tế</source>
      <translation>Actual</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/confirm.py" />
      <source>Văn bản đã chuyển vẫn giữ nguyên. Chỉ văn bản đang chờ mới được gợi ý lại.</source>
      <translation>Dispatched documents stay as they are. Only waiting documents get a new suggestion.</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/confirm.py" />
      <source>Đã thử {seen}/{total} văn bản đã lưu: {matched} khớp điều kiện, {changed} đổi gợi ý.</source>
      <translation>Tried on {seen} of {total} stored documents. Matching: {matched}. With a new suggestion: {changed}.</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/confirm.py" />
      <source>Đã thử {seen}/{total} văn bản đã lưu: {changed} đổi gợi ý.</source>
      <translation>Tried {seen}/{total} stored documents: {changed} change their suggestion.</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/confirm.py" />
      <source>Chưa có văn bản nào đã lưu để thử.</source>
      <translation>There are no stored documents to try it on yet.</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/confirm.py" />
      <source>Chưa chuyển</source>
      <translation>Not dispatched</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/confirm.py" />
      <source>Không có gợi ý</source>
      <translation>No suggestion</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/confirm.py" />
      <source>{name} (cần xem lại)</source>
      <translation>{name} (needs review)</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/confirm.py" />
      <source>{lead}; phối hợp: {others}</source>
      <translation>{lead}; supporting: {others}</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/confirm.py" />
      <source>Và {count} lưu ý khác.</source>
      <translation>And {count} more to note.</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/daily.py" />
      <source>Sao lưu gặp lỗi</source>
      <translation>Backup failed</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/daily.py" />
      <source>Chưa có bản sao lưu</source>
      <translation>No backup yet</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/daily.py" />
      <source>Sao lưu: {when}</source>
      <translation>Backup: {when}</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/daily.py" />
      <source>Sao lưu: {when} · hãy chọn ổ đĩa khác</source>
      <translation>Backup: {when} · choose another disk</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/daily.py" />
      <source>Ổ đĩa thứ hai, ổ USB hoặc thư mục mạng</source>
      <translation>A second disk, a USB drive or a network folder</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/daily.py" />
      <source>Đang sao lưu</source>
      <translation>Backing up</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/daily.py" />
      <source>Bản hằng ngày</source>
      <translation>Daily</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/daily.py" />
      <source>Bản tự làm</source>
      <translation>Made by hand</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/daily.py" />
      <source>Máy {host} đang sao lưu vào {folder}. Nếu chọn thư mục ở đây, máy này sẽ làm thay.</source>
      <translation>The desk {host} backs up to {folder}. If you choose a folder here, this desk takes over.</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/daily.py" />
      <source>Sao lưu vào</source>
      <translation>Back up to</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/daily.py" />
      <source>Thư mục sao lưu</source>
      <translation>Backup folder</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/daily.py" />
      <source>Mỗi ngày phần mềm tự sao lưu một lần, và giữ các bản của 7 ngày và 4 tuần gần nhất. Bản sao lưu không được mã hóa, nên hãy giữ ổ đĩa như hồ sơ của cơ quan.</source>
      <translation>A backup is made once a day, and those of the latest 7 days and 4 weeks are kept. Backups are not encrypted, so guard the disk as you do the office's records.</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/daily.py" />
      <source>Sao lưu hằng ngày</source>
      <translation>Daily backups</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/daily.py" />
      <source>Sao lưu ngay</source>
      <translation>Back up now</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/daily.py" />
      <source>Đã có bản sao lưu gần đây ở một ổ đĩa khác.</source>
      <translation>There is a recent backup on another disk.</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/daily.py" />
      <source>Chưa có bản sao lưu gần đây ở ổ đĩa khác. Nếu ổ này hỏng, cả sổ đến lẫn các bản sao lưu trên đó sẽ mất.</source>
      <translation>There is no recent backup on another disk. If this disk fails, both the register and the backups on it are lost.</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/daily.py" />
      <source>hôm nay</source>
      <translation>today</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/daily.py" />
      <source>hôm qua</source>
      <translation>yesterday</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/editor.py" />
      <source>Tìm trong bảng</source>
      <translation>Search the table</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/editor.py" />
      <source>Thêm…</source>
      <translation>Add…</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/editor.py" />
      <source>Sửa…</source>
      <translation>Edit…</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/editor.py" />
      <source>Xóa…</source>
      <translation>Delete…</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/editor.py" />
      <source>Đang đọc bảng</source>
      <translation>Reading the table</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/editor.py" />
      <source>Bảng tính</source>
      <translation>Spreadsheets</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/editor.py" />
      <source>Nhập từ tệp</source>
      <translation>Import from file</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/editor.py" />
      <source>Nhập từ tệp…</source>
      <translation>Import from file…</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/editor.py" />
      <source>Xuất ra tệp</source>
      <translation>Export to file</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/editor.py" />
      <source>{reasons} Bấm vào đây để cập nhật…</source>
      <translation>{reasons} Click here to update…</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/editor.py" />
      <source>{count} dòng</source>
      <translation>Rows: {count}</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/editor.py" />
      <source>Xem trước…</source>
      <translation>Preview…</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/editor.py" />
      <source>Lưu</source>
      <translation>Save</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/editor.py" />
      <source>Xóa {count} dòng</source>
      <translation>Delete rows ({count})</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/editor.py" />
      <source>Mỗi lần chỉ nhập được một tệp.</source>
      <translation>Only one file can be imported at a time.</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/editor.py" />
      <source>Nhập</source>
      <translation>Import</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/editor.py" />
      <source>Đã xuất ra {name}</source>
      <translation>Exported to {name}</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/fields.py" />
      <source>Gõ vài chữ để tìm</source>
      <translation>Type a few letters to search</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/fields.py" />
      <source>Chọn trong danh sách</source>
      <translation>Choose from the list</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/fields.py" />
      <source>Thư mục của nơi nhận</source>
      <translation>Destination folder</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/first_start.py" />
      <source>Đây là các đơn vị thường có ở loại cơ quan này. Hãy sửa tên cho đúng và bỏ dấu chọn ở đơn vị không có. Để thêm đơn vị hoặc đổi lĩnh vực, hãy vào trang Quản trị.</source>
      <translation>These are the usual units of this kind of office. Correct their names, and untick those that you do not have. To add a unit or change its subjects, go to the Admin page.</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/first_start.py" />
      <source>Cơ quan có những đơn vị nào?</source>
      <translation>Which units does the office have?</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/first_start.py" />
      <source>Các đơn vị</source>
      <translation>Units</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/first_start.py" />
      <source>Xác nhận</source>
      <translation>Confirm</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/first_start.py" />
      <source>Có {name}</source>
      <translation>We have {name}</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/first_start.py" />
      <source>Nếu có sổ văn bản đến hoặc bảng theo dõi cũ (Excel, CSV) ghi trích yếu và đơn vị xử lý, Văn Thư sẽ học cách cơ quan vẫn phân văn bản. Không có cũng dùng được ngay; khi cần, hãy vào Quản trị › Học từ sổ cũ.</source>
      <translation>From a past register or follow-up sheet (Excel, CSV) with subjects and units, Văn Thư learns how the office shares out its documents. It works without one; later, go to Admin › Learn from a past register.</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/first_start.py" />
      <source>Học từ sổ cũ?</source>
      <translation>Learn from a past register?</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/first_start.py" />
      <source>Học từ sổ cũ</source>
      <translation>Learn from a past register</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/first_start.py" />
      <source>Chọn tệp…</source>
      <translation>Choose file…</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/first_start.py" />
      <source>Để sau</source>
      <translation>Later</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/general.py" />
      <source>CƠ QUAN</source>
      <translation>OFFICE</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/general.py" />
      <source>Chọn cơ quan…</source>
      <translation>Choose office…</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/general.py" />
      <source>Nên sao lưu hằng ngày sang một ổ đĩa khác. Mọi người vẫn làm việc được trong lúc sao lưu.</source>
      <translation>Back up every day, to a different drive. Everyone can keep working during a backup.</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/general.py" />
      <source>DỮ LIỆU</source>
      <translation>DATA</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/general.py" />
      <source>Sao lưu…</source>
      <translation>Back up…</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/general.py" />
      <source>Khôi phục…</source>
      <translation>Restore…</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/general.py" />
      <source>Kiểm tra dữ liệu</source>
      <translation>Check data</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/general.py" />
      <source>Số đến và thư mục theo dõi: menu Văn bản đến › Cấp số và thư mục theo dõi.</source>
      <translation>For incoming numbers and the watched folder, see Incoming › Numbering and watched folder.</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/general.py" />
      <source>Chưa chọn cơ quan</source>
      <translation>No office chosen</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/general.py" />
      <source>Đơn vị bên trong: {names}.</source>
      <translation>Internal units: {names}.</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/general.py" />
      <source>Khi chưa chọn, văn bản đến chưa được gợi ý phòng, ban xử lý.</source>
      <translation>Until you choose one, no unit is suggested for incoming documents.</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/learn.py" />
      <source>Tên ghi trong tệp</source>
      <translation>Name in the file</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/learn.py" />
      <source>Số dòng</source>
      <translation>Rows</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/learn.py" />
      <source>Là đơn vị</source>
      <translation>Is the unit</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/learn.py" />
      <source>Tên đang chọn là</source>
      <translation>The selected name is</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/learn.py" />
      <source>(bỏ qua)</source>
      <translation>(leave out)</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/learn.py" />
      <source>Chương trình học từ {name} xem loại việc nào thường giao cho đơn vị nào.</source>
      <translation>The program learns from {name} which kind of work usually goes to which unit.</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/learn.py" />
      <source>Học</source>
      <translation>Learn</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/learn.py" />
      <source>(không có)</source>
      <translation>(none)</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/learn.py" />
      <source>Hãy chọn cột ghi trích yếu và cột ghi đơn vị chủ trì.</source>
      <translation>Choose the column of the subject and that of the leading unit.</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/learn.py" />
      <source>Đang thử…</source>
      <translation>Trying…</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/learned.py" />
      <source>Đơn vị</source>
      <translation>Unit</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/learned.py" />
      <source>Số văn bản</source>
      <translation>Documents</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/learned.py" />
      <source>Từ ngữ đặc trưng</source>
      <translation>Telling words</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/learned.py" />
      <source>Tệp</source>
      <translation>File</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/learned.py" />
      <source>Ngày học</source>
      <translation>Learned on</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/learned.py" />
      <source>Trích yếu</source>
      <translation>Subject</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/learned.py" />
      <source>Chủ trì</source>
      <translation>Lead</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/learned.py" />
      <source>Quên tất cả…</source>
      <translation>Forget all…</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/learned.py" />
      <source>Học từ sổ cũ…</source>
      <translation>Learn from a past register…</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/learned.py" />
      <source>Chương trình học từ mỗi lần chuyển văn bản, và từ sổ hoặc bảng theo dõi của những năm trước.</source>
      <translation>The program learns from each dispatch, and from the registers or tracking sheets of earlier years.</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/learned.py" />
      <source>Tệp đã học</source>
      <translation>Files learned</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/learned.py" />
      <source>Quên tệp…</source>
      <translation>Forget file…</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/learned.py" />
      <source>Lần chuyển đã học</source>
      <translation>Dispatches learned</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/learned.py" />
      <source>Quên lần chuyển…</source>
      <translation>Forget dispatch…</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/learned.py" />
      <source>Gần đây chưa có gợi ý chắc chắn nào được chuyển, nên chưa có gì để đối chiếu.</source>
      <translation>No sure suggestion has been dispatched lately, so there is nothing to check yet.</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/learned.py" />
      <source>Trong {decided} lần chuyển gần nhất có {sure} gợi ý chắc chắn; người dùng đã đổi {changed} ({share}%).</source>
      <translation>The latest {decided} dispatches had {sure} sure suggestions; people changed {changed} ({share}%).</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/learned.py" />
      <source>Vì vậy chương trình đang hỏi lại nhiều hơn (mức {level}/3), và sẽ tự bớt khi tỷ lệ này giảm.</source>
      <translation>So the program now asks more often (level {level}/3), and will ask less as this share falls.</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/learned.py" />
      <source>Quên {rows} dòng đã học từ {names}?</source>
      <translation>Forget the {rows} rows learned from {names}?</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/learned.py" />
      <source>Không học từ {count} lần chuyển này nữa? Văn bản đã chuyển vẫn giữ nguyên.</source>
      <translation>Stop learning from these {count} dispatches? What was dispatched stays as it is.</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/learned.py" />
      <source>Quên mọi tệp và mọi lần chuyển đã học? Sổ văn bản đến, nơi nhận và quy tắc vẫn giữ nguyên.</source>
      <translation>Forget every file and dispatch that was learned? The register, destinations and rules stay as they are.</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/learned.py" />
      <source>Quên</source>
      <translation>Forget</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/namesakes.py" />
      <source>“{written}” chính là “{name}”</source>
      <translation>“{written}” is “{name}”</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/namesakes.py" />
      <source>Tệp có tên gần giống đơn vị đã có. Tên được đánh dấu sẽ nhập vào đơn vị ấy; tên khác thành dòng mới.</source>
      <translation>The file has names much like those of existing units. A ticked name goes into that unit; any other becomes a new row.</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/namesakes.py" />
      <source>Tên gần giống</source>
      <translation>Similar names</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/namesakes.py" />
      <source>Tiếp tục</source>
      <translation>Continue</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/office.py" />
      <source>Đây là cơ quan nào?</source>
      <translation>Which office is this?</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/office.py" />
      <source>Biết cơ quan, Văn Thư sẽ gợi ý đúng phòng, ban xử lý từng văn bản đến.</source>
      <translation>Once it knows the office, Văn Thư can suggest the right unit for each incoming document.</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/office.py" />
      <source>Khi cần, hãy vào menu Quản trị › Chọn cơ quan.</source>
      <translation>When you are ready, go to Admin › Choose office.</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/office.py" />
      <source>Cơ quan</source>
      <translation>Agency</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/office.py" />
      <source>Hãy gõ tên cơ quan, hoặc bấm Hủy để chọn sau.</source>
      <translation>Type the name of the office, or press Cancel to choose later.</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/office.py" />
      <source>Gõ vài chữ, có dấu hay không đều được, rồi chọn trong danh sách. Ví dụ: “bao thang”, “y te lao cai”.</source>
      <translation>Type a few letters, with or without accents, then choose from the list. For example: “bao thang”, “y te lao cai”.</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/office.py" />
      <source>Đổi cơ quan thì các đơn vị bên trong đổi theo. Hãy xem lại nơi nhận và quy tắc sau khi lưu.</source>
      <translation>Changing the office changes its internal units. Review the destinations and rules after saving.</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/office.py" />
      <source>Chọn cơ quan</source>
      <translation>Choose office</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/page.py" />
      <source>Chung</source>
      <translation>General</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/page.py" />
      <source>Cách phân đã học</source>
      <translation>Learned routing</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/page.py" />
      <source>Thêm làm nơi nhận…</source>
      <translation>Add as destination…</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/page.py" />
      <source>Bác bỏ…</source>
      <translation>Reject…</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/page.py" />
      <source>Dùng lại…</source>
      <translation>Use again…</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/page.py" />
      <source>Nơi nhận</source>
      <translation>Destinations</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/page.py" />
      <source>Công văn được giao cho đơn vị bên trong theo lĩnh vực; thủ tục được chuyển cho cơ quan có thẩm quyền.</source>
      <translation>Letters go to an internal unit by field; procedures go to the competent agency.</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/page.py" />
      <source>Quy tắc</source>
      <translation>Rules</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/page.py" />
      <source>Quy tắc áp dụng khi văn bản thỏa mọi ô điều kiện đã điền. Trong một ô, dấu ; nghĩa là “hoặc”.</source>
      <translation>A rule applies when a document meets every condition that is filled in. Within a cell, ; means “or”.</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/page.py" />
      <source>Tên lạ</source>
      <translation>Unknown names</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/page.py" />
      <source>Cơ quan thực hiện mà thủ tục có ghi nhưng danh bạ chưa có. Hãy cho biết đó là nơi nào, hoặc thêm mới.</source>
      <translation>Agencies that procedures name but the directory lacks. Say which destination each one is, or add a new one.</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/page.py" />
      <source>Tên đã nhớ</source>
      <translation>Remembered names</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/page.py" />
      <source>Tên mà người dùng đã gán nhãn hoặc bỏ nhãn được áp dụng ngay cho văn bản sau. Hãy xóa dòng nào sai.</source>
      <translation>A name that someone labelled or removed is treated so in later documents at once. Delete any row that is wrong.</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/page.py" />
      <source>Ủy quyền</source>
      <translation>Delegations</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/page.py" />
      <source>Quyết định ủy quyền, phân cấp đang trong thời hạn được ưu tiên hơn danh mục và lời văn của thủ tục.</source>
      <translation>Within its term, a decision that delegates outranks the catalogue and the procedure's own words.</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/page.py" />
      <source>Danh mục thủ tục</source>
      <translation>Procedure catalogue</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/page.py" />
      <source>Danh mục tháng {month} của Cổng Dịch vụ công đã có sẵn. Danh mục nhập vào đây được xét trước; mỗi lần nhập thay toàn bộ lần trước.</source>
      <translation>The Public Service Portal's catalogue of {month} is built in. One imported here comes first; each import replaces the last.</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/page.py" />
      <source>Văn bản pháp luật</source>
      <translation>Laws</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/page.py" />
      <source>{date} Ô “Hết hiệu lực từ” để trống chỉ có nghĩa là chưa biết.</source>
      <translation>{date} A blank under “Ended on” only means that no end is known.</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/page.py" />
      <source>Học từ văn bản đến</source>
      <translation>Learned from the post</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/page.py" />
      <source>Văn bản đã vào sổ cho biết văn bản nào bị thay thế, bãi bỏ hay sửa đổi. Hãy bác bỏ chỗ bị đọc sai.</source>
      <translation>Registered documents tell which ones were replaced, repealed or amended. Reject what was misread.</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/page.py" />
      <source>Ngày nghỉ</source>
      <translation>Days off</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/page.py" />
      <source>Dùng để tính hạn. Thứ Bảy, Chủ nhật và ngày lễ đã có sẵn; hãy thêm các ngày nghỉ bù, làm bù.</source>
      <translation>Used to count deadlines. Weekends and public holidays are built in; add days off in lieu and make-up working days.</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/page.py" />
      <source>Người dùng</source>
      <translation>Users</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/page.py" />
      <source>Chuyên viên thấy việc của đơn vị mình. Mục Phụ trách của lãnh đạo dùng để gợi ý trình ai.</source>
      <translation>Officers see their own unit's work. What a leader oversees is used to suggest whom to submit to.</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/upkeep.py" />
      <source>Đã sao lưu vào {path}</source>
      <translation>Backed up to {path}</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/upkeep.py" />
      <source>Bản này thiếu {count} bản gốc đã mất hoặc bị hỏng. Hãy kiểm tra dữ liệu.</source>
      <translation>This backup lacks {count} originals that are lost or damaged. Check the data.</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/upkeep.py" />
      <source>Sao lưu, nên chọn một ổ đĩa khác</source>
      <translation>Back up, preferably to a different drive</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/upkeep.py" />
      <source>Bản sao lưu</source>
      <translation>Backups</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/upkeep.py" />
      <source>Chọn bản sao lưu</source>
      <translation>Choose a backup</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/upkeep.py" />
      <source>Đã kiểm tra {entries} văn bản và {originals} tệp.</source>
      <translation>Documents checked: {entries}. Files checked: {originals}.</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/upkeep.py" />
      <source>Không có lỗi.</source>
      <translation>No faults found.</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/upkeep.py" />
      <source>Có {count} lỗi:</source>
      <translation>Faults found ({count}):</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/upkeep.py" />
      <source>Đang kiểm tra dữ liệu</source>
      <translation>Checking the data</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/upkeep.py" />
      <source>Đang so sánh với bản sao lưu</source>
      <translation>Comparing with the backup</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/upkeep.py" />
      <source>Tôi hiểu rằng các sửa đổi sau lúc sao lưu sẽ bị bỏ</source>
      <translation>I understand that changes made after the backup will be dropped</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/upkeep.py" />
      <source>Hãy đánh dấu ô xác nhận trước.</source>
      <translation>Tick the confirmation box first.</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/upkeep.py" />
      <source>Đang khôi phục</source>
      <translation>Restoring</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/upkeep.py" />
      <source>Các văn bản và mọi thiết lập, ở tất cả các máy, sẽ trở về lúc sao lưu. Số đến đã cấp không bị cấp lại. Dữ liệu hiện tại được giữ lại thành một bản sao lưu khác.</source>
      <translation>The documents and all settings, at every desk, go back to the time of the backup. No incoming number is issued again. The present data is kept as another backup.</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/upkeep.py" />
      <source>Số đến</source>
      <translation>Incoming no.</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/upkeep.py" />
      <source>Ngày đến</source>
      <translation>Arrived</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/upkeep.py" />
      <source>Sau khi khôi phục</source>
      <translation>After the restore</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/upkeep.py" />
      <source>{count} văn bản khác với lúc sao lưu:</source>
      <translation>{count} documents differ from the backup:</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/upkeep.py" />
      <source>Không văn bản nào khác với lúc sao lưu.</source>
      <translation>No document differs from the backup.</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/upkeep.py" />
      <source>Khôi phục từ bản sao lưu</source>
      <translation>Restore from backup</translation>
    </message>
    <message>
      <location filename="../../app/gui/admin/upkeep.py" />
      <source>Khôi phục</source>
      <translation>Restore</translation>
    </message>
    <message>
      <location filename="../../app/gui/background.py" />
      <source>Không dùng được “{path}”: {cause}.</source>
      <translation>Cannot use “{path}”: {cause}.</translation>
    </message>
    <message>
      <location filename="../../app/gui/background.py" />
      <source>Phần mềm gặp lỗi ngoài dự kiến ({error}). Hãy thử lại hoặc báo cho quản trị viên.</source>
      <translation>An unexpected error occurred ({error}). Try again or tell your administrator.</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/corrections/bar.py" />
      <source>Mọi thao tác sửa</source>
      <translation>All correcting actions</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/corrections/bar.py" />
      <source>Đang lưu…</source>
      <translation>Saving…</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/corrections/bar.py" />
      <source>Đã lưu</source>
      <translation>Saved</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/corrections/bar.py" />
      <source>còn {count} chỗ chưa chắc</source>
      <translation>{count} still doubtful</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/corrections/bar.py" />
      <source>Bôi đen chữ rồi chọn nhãn</source>
      <translation>Select text, then choose a label</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/corrections/bar.py" />
      <source>Gán nhãn: {kind}</source>
      <translation>Label as: {kind}</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/corrections/bar.py" />
      <source>Nhãn này đúng</source>
      <translation>This label is right</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/corrections/bar.py" />
      <source>Xóa nhãn</source>
      <translation>Delete the span</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/corrections/bar.py" />
      <source>Áp dụng cho mọi chỗ giống thế</source>
      <translation>Apply to every occurrence</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/corrections/bar.py" />
      <source>Thêm một chữ ở đầu</source>
      <translation>Add a word at the start</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/corrections/bar.py" />
      <source>Bớt một chữ ở đầu</source>
      <translation>Drop a word from the start</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/corrections/bar.py" />
      <source>Bớt một chữ ở cuối</source>
      <translation>Drop a word from the end</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/corrections/bar.py" />
      <source>Thêm một chữ ở cuối</source>
      <translation>Add a word at the end</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/corrections/bar.py" />
      <source>Tới chỗ chưa chắc tiếp theo</source>
      <translation>Next doubtful span</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/corrections/bar.py" />
      <source>Tới nhãn trước</source>
      <translation>Previous span</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/corrections/bar.py" />
      <source>Tới nhãn sau</source>
      <translation>Next span</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/corrections/bar.py" />
      <source>Chọn cơ quan trong danh bạ…</source>
      <translation>Choose the agency from the directory…</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/corrections/bar.py" />
      <source>Sửa thông tin văn bản…</source>
      <translation>Edit document details…</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/corrections/bar.py" />
      <source>Hoàn tác</source>
      <translation>Undo</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/corrections/bar.py" />
      <source>Làm lại</source>
      <translation>Redo</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/corrections/bar.py" />
      <source>Đã soát xong</source>
      <translation>Reviewed</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/corrections/bar.py" />
      <source>Văn bản đã soát xong sẽ được dùng để huấn luyện mô hình (Ctrl+R)</source>
      <translation>Reviewed documents are used to train the model (Ctrl+R)</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/corrections/bar.py" />
      <source>Sao chép</source>
      <translation>Copy</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/corrections/bar.py" />
      <source>Đã áp dụng cho {count} chỗ.</source>
      <translation>Occurrences changed: {count}.</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/corrections/bar.py" />
      <source>Không còn chỗ nào khác giống thế.</source>
      <translation>There are no other occurrences.</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/corrections/bar.py" />
      <source>Không còn chỗ nào chưa chắc.</source>
      <translation>No doubtful spans are left.</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/corrections/crops.py" />
      <source>Không hiện được trang ở đây. Hãy xem bản giấy hoặc tệp gốc.</source>
      <translation>The page cannot be shown here. Look at the paper or the original file.</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/corrections/crops.py" />
      <source>Ảnh chụp từ bản gốc</source>
      <translation>Picture from the original</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/corrections/forms.py" />
      <source>Bình thường</source>
      <translation>Normal</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/corrections/forms.py" />
      <source>? Cần đối chiếu bản gốc</source>
      <translation>? Check against the original</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/corrections/forms.py" />
      <source>Sửa thông tin văn bản</source>
      <translation>Edit document details</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/corrections/forms.py" />
      <source>đang chọn</source>
      <translation>current</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/corrections/forms.py" />
      <source>Để phần mềm tự nhận</source>
      <translation>Let Văn Thư decide</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/corrections/forms.py" />
      <source>“{name}” là cơ quan nào?</source>
      <translation>Which agency is “{name}”?</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/corrections/task_editing.py" />
      <source>Sửa việc</source>
      <translation>Correct a task</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/corrections/task_editing.py" />
      <source>Thêm việc</source>
      <translation>Add a task</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/corrections/task_form.py" />
      <source>Phối hợp</source>
      <translation>Supporting</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/corrections/task_form.py" />
      <source>Hạn</source>
      <translation>Deadline</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/corrections/task_form.py" />
      <source>Không lặp lại</source>
      <translation>Does not repeat</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/corrections/task_form.py" />
      <source>Hằng tuần</source>
      <translation>Weekly</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/corrections/task_form.py" />
      <source>Hằng tháng</source>
      <translation>Monthly</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/corrections/task_form.py" />
      <source>Hằng quý</source>
      <translation>Quarterly</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/corrections/task_form.py" />
      <source>Hằng năm</source>
      <translation>Yearly</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/corrections/task_form.py" />
      <source>Hãy nhập hạn của kỳ đầu tiên.</source>
      <translation>Type the deadline of the first round.</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/corrections/task_form.py" />
      <source>Việc phải làm</source>
      <translation>What is to be done</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/corrections/task_form.py" />
      <source>Định kỳ</source>
      <translation>Repeats</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/corrections/task_form.py" />
      <source>Cơ quan ta</source>
      <translation>Our part</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/files.py" />
      <source>Các tệp của văn bản</source>
      <translation>The document's files</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/files.py" />
      <source>Mở bằng chương trình khác</source>
      <translation>Open in another program</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/files.py" />
      <source>Tệp tiếp theo của văn bản</source>
      <translation>The document's next file</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/files.py" />
      <source>Không xem được tệp này trong cửa sổ.</source>
      <translation>This file cannot be shown in the window.</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/findings/checklist.py" />
      <source>Lưu danh mục hồ sơ</source>
      <translation>Save the checklist</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/findings/checklist.py" />
      <source>Lưu PDF…</source>
      <translation>Save PDF…</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/findings/checklist.py" />
      <source>In danh mục…</source>
      <translation>Print checklist…</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/findings/checklist.py" />
      <source>Danh mục hồ sơ</source>
      <translation>Application checklist</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/findings/checklist.py" />
      <source>{count} bản chính</source>
      <translation>originals: {count}</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/findings/checklist.py" />
      <source>{count} bản sao</source>
      <translation>copies: {count}</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/findings/checklist.py" />
      <source>STT</source>
      <translation>No.</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/findings/checklist.py" />
      <source>Giấy tờ</source>
      <translation>Paper</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/findings/checklist.py" />
      <source>Bản chính</source>
      <translation>Originals</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/findings/checklist.py" />
      <source>Bản sao</source>
      <translation>Copies</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/findings/checklist.py" />
      <source>Đã có</source>
      <translation>Provided</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/findings/checklist.py" />
      <source>Tên thủ tục</source>
      <translation>Procedure name</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/findings/checklist.py" />
      <source>Mã thủ tục</source>
      <translation>Procedure code</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/findings/checklist.py" />
      <source>DANH MỤC HỒ SƠ</source>
      <translation>APPLICATION CHECKLIST</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/findings/destination.py" />
      <source>✓ Chắc chắn</source>
      <translation>✓ Confident</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/findings/destination.py" />
      <source>? Cần xem lại</source>
      <translation>? Needs review</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/findings/destination.py" />
      <source>Phải xử lý</source>
      <translation>For action</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/findings/destination.py" />
      <source>Để biết</source>
      <translation>For information</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/findings/destination.py" />
      <source>NƠI XỬ LÝ</source>
      <translation>DESTINATION</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/findings/destination.py" />
      <source>Chưa xác định được nơi xử lý</source>
      <translation>No destination found</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/findings/destination.py" />
      <source>THỜI HẠN</source>
      <translation>DEADLINE</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/findings/destination.py" />
      <source>LÝ DO</source>
      <translation>REASONS</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/findings/destination.py" />
      <source>NƠI NHẬN HỒ SƠ</source>
      <translation>WHERE TO APPLY</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/findings/destination.py" />
      <source>PHỐI HỢP</source>
      <translation>SUPPORTING</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/findings/destination.py" />
      <source>PHƯƠNG ÁN KHÁC</source>
      <translation>ALTERNATIVES</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/findings/destination.py" />
      <source>Xem trong văn bản</source>
      <translation>Show in the document</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/findings/destination.py" />
      <source>Độ tin cậy</source>
      <translation>Confidence</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/findings/destination.py" />
      <source>Hạn: {when}</source>
      <translation>Due: {when}</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/findings/destination.py" />
      <source>Họp: {when}</source>
      <translation>Meeting: {when}</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/findings/destination.py" />
      <source>Nếu có hồ sơ, hạn là {when}</source>
      <translation>An application would be due {when}</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/findings/destination.py" />
      <source>Đã qua</source>
      <translation>Past</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/findings/entities.py" />
      <source>Danh sách thực thể</source>
      <translation>List of entities</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/findings/facts.py" />
      <source>Loại văn bản</source>
      <translation>Document type</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/findings/facts.py" />
      <source>Số, ký hiệu</source>
      <translation>Number</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/findings/facts.py" />
      <source>Ngày văn bản</source>
      <translation>Dated</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/findings/facts.py" />
      <source>Tác giả</source>
      <translation>Issuer</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/findings/facts.py" />
      <source>Cơ quan chủ quản</source>
      <translation>Parent agency</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/findings/facts.py" />
      <source>Độ khẩn</source>
      <translation>Urgency</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/findings/facts.py" />
      <source>Độ mật</source>
      <translation>Secrecy</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/findings/facts.py" />
      <source>Kính gửi</source>
      <translation>Addressed to</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/findings/facts.py" />
      <source>khẩn</source>
      <translation>urgent</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/findings/facts.py" />
      <source>thượng khẩn</source>
      <translation>very urgent</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/findings/facts.py" />
      <source>hỏa tốc</source>
      <translation>immediate</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/findings/facts.py" />
      <source>mật</source>
      <translation>confidential</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/findings/facts.py" />
      <source>tối mật</source>
      <translation>secret</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/findings/facts.py" />
      <source>tuyệt mật</source>
      <translation>top secret</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/findings/facts.py" />
      <source>(chưa đọc được)</source>
      <translation>(not read)</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/findings/facts.py" />
      <source>CĂN CỨ PHÁP LÝ</source>
      <translation>LEGAL BASIS</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/findings/facts.py" />
      <source>VĂN BẢN ĐƯỢC DẪN</source>
      <translation>CITED DOCUMENTS</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/findings/facts.py" />
      <source>DỰ THẢO</source>
      <translation>DRAFT</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/findings/facts.py" />
      <source>Lĩnh vực</source>
      <translation>Field</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/findings/facts.py" />
      <source>Cấp thực hiện</source>
      <translation>Level</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/findings/facts.py" />
      <source>Cơ quan thực hiện</source>
      <translation>Handling agency</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/findings/facts.py" />
      <source>Có thẩm quyền</source>
      <translation>Competent agency</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/findings/facts.py" />
      <source>Cơ quan phối hợp</source>
      <translation>Supporting agency</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/findings/facts.py" />
      <source>Thời hạn, phí</source>
      <translation>Time limit, fees</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/findings/facts.py" />
      <source>và {count} mục nữa</source>
      <translation>and {count} more</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/findings/side.py" />
      <source>Các thủ tục trong tệp</source>
      <translation>Procedures in the file</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/findings/side.py" />
      <source>Thực thể</source>
      <translation>Entities</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/findings/side.py" />
      <source>Thông tin</source>
      <translation>Details</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/findings/side.py" />
      <source>Hồ sơ</source>
      <translation>Checklist</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/findings/side.py" />
      <source>Thủ tục</source>
      <translation>Procedure</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/findings/side.py" />
      <source>Chữ ký</source>
      <translation>Signatures</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/findings/side.py" />
      <source>Cả tệp ({count} văn bản)</source>
      <translation>Whole file ({count} letters)</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/findings/side.py" />
      <source>Cả tệp ({count} thủ tục)</source>
      <translation>Whole file ({count} procedures)</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/findings/side.py" />
      <source>(không có tên)</source>
      <translation>(untitled)</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/findings/side.py" />
      <source>Trang {page}</source>
      <translation>Page {page}</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/findings/side.py" />
      <source>Không thấy phần đầu văn bản hay thông tin thủ tục.</source>
      <translation>No document header or procedure details were found.</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/findings/side.py" />
      <source>VĂN BẢN {number}/{count}</source>
      <translation>LETTER {number}/{count}</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/findings/side.py" />
      <source>THỦ TỤC {number}/{count}</source>
      <translation>PROCEDURE {number}/{count}</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/findings/signatures.py" />
      <source>Ký lúc {time}</source>
      <translation>Signed at {time}</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/findings/signatures.py" />
      <source>Chứng thư do {issuer} cấp</source>
      <translation>Certificate issued by {issuer}</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/findings/signatures.py" />
      <source>Không rõ người ký</source>
      <translation>Unknown signer</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/findings/signatures.py" />
      <source>Chưa kiểm tra được chữ ký số. {cause}</source>
      <translation>The digital signatures could not be checked. {cause}</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/findings/tasks.py" />
      <source>VIỆC CỦA CƠ QUAN TA</source>
      <translation>OUR OFFICE'S TASKS</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/findings/tasks.py" />
      <source>Hoàn tác lần sửa việc vừa rồi</source>
      <translation>Undo the last change to the tasks</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/findings/tasks.py" />
      <source>Thêm việc; bôi đen câu giao việc trước để khỏi gõ</source>
      <translation>Add a task; select its sentence first to save typing</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/findings/tasks.py" />
      <source>Không thấy việc nào giao cho cơ quan ta.</source>
      <translation>No task for our office was found.</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/findings/tasks.py" />
      <source>Việc của nơi khác ({count})</source>
      <translation>Others' tasks ({count})</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/findings/tasks.py" />
      <source>Xem thêm</source>
      <translation>Show more</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/findings/tasks.py" />
      <source>Không ghi hạn</source>
      <translation>No deadline</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/findings/tasks.py" />
      <source>Sửa việc này</source>
      <translation>Correct this task</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/findings/tasks.py" />
      <source>Bỏ việc này</source>
      <translation>Remove this task</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/findings/tasks.py" />
      <source>Trong tệp {name}</source>
      <translation>In the file {name}</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/findings/tasks.py" />
      <source>Đây là việc của ta</source>
      <translation>This task is ours</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/findings/tasks.py" />
      <source>Hạn {day}</source>
      <translation>Due {day}</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/findings/tasks.py" />
      <source>Do {who} chủ trì</source>
      <translation>Led by {who}</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/findings/tasks.py" />
      <source>nơi khác</source>
      <translation>another body</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/findings/tasks.py" />
      <source>{lead}; hạn của nơi chủ trì: {when}</source>
      <translation>{lead}; their deadline: {when}</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/kinds.py" />
      <source>Thời gian</source>
      <translation>Time</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/kinds.py" />
      <source>Số lượng</source>
      <translation>Quantity</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/kinds.py" />
      <source>Đối tượng</source>
      <translation>Party</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/kinds.py" />
      <source>{kind} (chưa chắc chắn, {percent}%)</source>
      <translation>{kind} (doubtful, {percent}%)</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/laws/card.py" />
      <source>Văn bản được dẫn</source>
      <translation>Cited document</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/laws/card.py" />
      <source>Đóng thẻ</source>
      <translation>Close the card</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/laws/card.py" />
      <source>Bảng tra chưa có văn bản này.</source>
      <translation>The table does not have this document.</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/laws/card.py" />
      <source>ban hành {day}</source>
      <translation>issued {day}</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/laws/card.py" />
      <source>bắt đầu áp dụng {day}</source>
      <translation>took effect {day}</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/laws/card.py" />
      <source>Được sửa đổi, bổ sung bởi {numbers}.</source>
      <translation>Amended by {numbers}.</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/laws/card.py" />
      <source>Theo văn bản đến ngày {day}: “{sentence}” ↗</source>
      <translation>From a document that arrived on {day}: “{sentence}” ↗</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/laws/card.py" />
      <source>{law} (cũng đã hết hiệu lực)</source>
      <translation>{law} (has ended too)</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/laws/card.py" />
      <source>Mở văn bản này</source>
      <translation>Open this document</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/laws/card.py" />
      <source>{count} văn bản đến cùng số…</source>
      <translation>{count} held with this number…</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/laws/card.py" />
      <source>{count} văn bản đến có dẫn…</source>
      <translation>Cited in {count} held…</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/laws/card.py" />
      <source>Các văn bản đến có dẫn {name}</source>
      <translation>Incoming documents that cite {name}</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/laws/card.py" />
      <source>Không thấy văn bản đến nào khác dẫn văn bản này.</source>
      <translation>No other incoming document was found to cite it.</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/laws/card.py" />
      <source> (chỉ khớp số, chưa chắc)</source>
      <translation> (only the number matches; not certain)</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/laws/card.py" />
      <source>Đang hiện {shown}/{count} văn bản. Nhấp đúp hoặc nhấn Enter để mở.</source>
      <translation>Showing {shown} of {count}. Double-click or press Enter to open one.</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/laws/cited.py" />
      <source>Căn cứ pháp lý của thủ tục: {laws}.</source>
      <translation>The procedure's legal basis: {laws}.</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/laws/cited.py" />
      <source>Văn bản được dẫn: {laws}.</source>
      <translation>Cited here: {laws}.</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/legend.py" />
      <source>Gán nhãn “{kind}” cho phần đang chọn</source>
      <translation>Label the selection as “{kind}”</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/legend.py" />
      <source>Chỉ hiện “{kind}”</source>
      <translation>Show only “{kind}”</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/reader/find.py" />
      <source>Tìm trong văn bản, có dấu hoặc không dấu</source>
      <translation>Find in the document, accents optional</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/reader/find.py" />
      <source>Kết quả trước</source>
      <translation>Previous match</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/reader/find.py" />
      <source>Kết quả sau</source>
      <translation>Next match</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/reader/find.py" />
      <source>Đóng ô tìm kiếm</source>
      <translation>Close the search box</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/reader/find.py" />
      <source>{count} chỗ khớp</source>
      <translation>{count} found</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/reader/find.py" />
      <source>Không thấy</source>
      <translation>Not found</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/reader/pages.py" />
      <source>Trang gốc</source>
      <translation>Original</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/reader/pages.py" />
      <source>Đang tải trang…</source>
      <translation>Loading the page…</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/reader/reader.py" />
      <source>Nội dung</source>
      <translation>Content</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/reader/reader.py" />
      <source>Song song</source>
      <translation>Side by side</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/reader/reader.py" />
      <source>Tìm trong văn bản</source>
      <translation>Find in the document</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/reader/reader.py" />
      <source>Thu nhỏ</source>
      <translation>Zoom out</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/reader/reader.py" />
      <source>Phóng to</source>
      <translation>Zoom in</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/reader/reader.py" />
      <source>Cỡ ban đầu</source>
      <translation>Reset zoom</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/reader/reader.py" />
      <source>Lùi lại</source>
      <translation>Back</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/reader/reader.py" />
      <source>Đọc tiếp</source>
      <translation>Read on</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/reader/reader.py" />
      <source>Trang</source>
      <translation>Page</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/reader/reader.py" />
      <source>Đoạn</source>
      <translation>Part</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/reader/reader.py" />
      <source>trang {first}–{last}</source>
      <translation>pages {first}–{last}</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/reader/text.py" />
      <source>Nội dung văn bản</source>
      <translation>Document text</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/view.py" />
      <source>Việc</source>
      <translation>Work</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/view.py" />
      <source>Sửa</source>
      <translation>Edit</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/view.py" />
      <source>Sửa nhãn, thông tin văn bản và cơ quan (Ctrl+E)</source>
      <translation>Correct labels, document details and agencies (Ctrl+E)</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/view.py" />
      <source>Việc ({count})</source>
      <translation>Tasks ({count})</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/answer.py" />
      <source>Ví dụ: 125/UBND-KT</source>
      <translation>For example: 125/UBND-KT</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/answer.py" />
      <source>Đã xong, không cần văn bản trả lời (Ctrl+K)</source>
      <translation>Done; no written answer is needed (Ctrl+K)</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/answer.py" />
      <source>Nếu có; phần mềm tự đọc số và ngày</source>
      <translation>Optional; the number and date are read</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/answer.py" />
      <source>Bỏ</source>
      <translation>Remove</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/answer.py" />
      <source>Số, ký hiệu trả lời</source>
      <translation>Answer's number</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/answer.py" />
      <source>Tệp đang được dò dấu mật. Hãy chờ một chút rồi bấm lại.</source>
      <translation>The file is being screened for secrecy. Wait a moment and press again.</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/answer.py" />
      <source>Hãy nhập số của văn bản trả lời, hoặc đánh dấu là không cần trả lời.</source>
      <translation>Type the answer's number, or tick that none is needed.</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/answer.py" />
      <source>Văn bản trả lời</source>
      <translation>Answer</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/answer.py" />
      <source>Đang dò dấu mật: {name}</source>
      <translation>Screening for secrecy: {name}</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/answer.py" />
      <source>Tôi đã xem: không mật, đính kèm</source>
      <translation>I have looked: not secret, attach</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/answer.py" />
      <source>Tệp {name} có dấu mật hoặc đã bị đánh dấu mật.</source>
      <translation>The file {name} bears a secrecy stamp or was marked secret.</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/answer.py" />
      <source>Tệp không được sao chép. Bạn vẫn có thể ghi số và ngày mà không kèm tệp.</source>
      <translation>The file was not copied. You can still record the number and date without it.</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/bar.py" />
      <source>Việc chính: chuyển, giao việc…</source>
      <translation>Main action: dispatch, assign…</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/bar.py" />
      <source>Nhập số đến</source>
      <translation>Enter number</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/bar.py" />
      <source>Số đến của hệ thống kia</source>
      <translation>The other system's incoming number</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/bar.py" />
      <source>Đã chọn {count} văn bản</source>
      <translation>Documents selected: {count}</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/bar.py" />
      <source>Đến ngày {day}</source>
      <translation>Received {day}</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/bar.py" />
      <source>Chuyển cho {lead}; phối hợp: {others}</source>
      <translation>Dispatch to {lead}; supporting: {others}</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/bar.py" />
      <source>Chuyển cho {lead}</source>
      <translation>Dispatch to {lead}</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/bar.py" />
      <source>Chép từng mục</source>
      <translation>Copy field by field</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/checking.py" />
      <source>Đúng thì bấm Enter; sai thì gõ lại. Bản gốc không ghi thì gõ dấu trừ (-).</source>
      <translation>Press Enter if it is right, or type over it. Type a minus (-) if the original has none.</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/checking.py" />
      <source>Đối chiếu với bản gốc (còn {count} văn bản)</source>
      <translation>Check against the original ({count} documents left)</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/checking.py" />
      <source>Đối chiếu với bản gốc</source>
      <translation>Check against the original</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/checking.py" />
      <source>Đúng như bản gốc</source>
      <translation>Matches the original</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/checking.py" />
      <source>Văn bản này vừa được cập nhật. Hãy xem bản mới rồi làm lại.</source>
      <translation>This document has just been updated. Look at the new version and try again.</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/deciding.py" />
      <source>Chuyển</source>
      <translation>Dispatch</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/deciding.py" />
      <source>Giao việc…</source>
      <translation>Assign…</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/deciding.py" />
      <source>Lưu để biết</source>
      <translation>File for information</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/deciding.py" />
      <source>Trả lại nơi gửi…</source>
      <translation>Return to sender…</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/deciding.py" />
      <source>Đã giải quyết xong…</source>
      <translation>Done…</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/deciding.py" />
      <source>Mở lại</source>
      <translation>Reopen</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/deciding.py" />
      <source>Để lại {count} thủ tục của cơ quan khác; hãy xem và chuyển riêng từng thủ tục.</source>
      <translation>Left {count} procedures of other bodies; look at each and send it by itself.</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/deciding.py" />
      <source>Không có văn bản nào đang ở mức chắc chắn.</source>
      <translation>No document has a confident suggestion.</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/deciding.py" />
      <source>Gợi ý đã đổi theo chỗ vừa sửa. Hãy xem lại rồi chuyển.</source>
      <translation>The correction has changed the suggestion. Look at it again, then dispatch.</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/deciding.py" />
      <source>Các đơn vị phối hợp trong gợi ý cũng nhận được văn bản.</source>
      <translation>The suggested supporting units receive the document too.</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/deciding.py" />
      <source>Chuyển các văn bản chắc chắn</source>
      <translation>Dispatch the confident documents</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/deciding.py" />
      <source>Giao việc</source>
      <translation>Assign</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/deciding.py" />
      <source>Đóng mọi việc còn mở của văn bản. Để đóng riêng từng việc, hãy vào trang Việc.</source>
      <translation>Closes all of the document's open work. To close one piece, go to the Work page.</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/deciding.py" />
      <source>Đã giải quyết xong</source>
      <translation>Completed</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/deciding.py" />
      <source>Ví dụ: gửi nhầm nơi nhận</source>
      <translation>For example: sent to the wrong office</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/deciding.py" />
      <source>Trả lại nơi gửi</source>
      <translation>Return to sender</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/deciding.py" />
      <source>Trả lại</source>
      <translation>Return</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/deciding.py" />
      <source>Lý do</source>
      <translation>Reason</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/drafting.py" />
      <source>Lưu dự thảo trả lời</source>
      <translation>Save the draft of the answer</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/erasing.py" />
      <source>Đánh dấu mật…</source>
      <translation>Mark as secret…</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/erasing.py" />
      <source>Xóa văn bản…</source>
      <translation>Delete document…</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/erasing.py" />
      <source>Tệp, nội dung và trích yếu sẽ bị xóa hẳn ngay, kể cả ở văn bản khác chứa cùng tệp và trong thư mục của các đơn vị đã nhận. Không lấy lại được.</source>
      <translation>Its files, text and subject will be removed at once, also from other documents that hold the same file and from the units' folders. This cannot be undone.</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/erasing.py" />
      <source>Sổ đến vẫn giữ số đến, ngày đến, tác giả, số và ngày của văn bản.</source>
      <translation>The register keeps its incoming number, arrival date, issuer, number and date.</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/erasing.py" />
      <source>Đã đánh dấu mật và xóa nội dung.</source>
      <translation>Marked as secret, and the content has been removed.</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/erasing.py" />
      <source>Đánh dấu mật</source>
      <translation>Mark as secret</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/erasing.py" />
      <source>Mật, xóa nội dung</source>
      <translation>Secret: remove the content</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/erasing.py" />
      <source>Tệp gốc, nội dung và các chỗ đã sửa sẽ bị xóa hẳn, không lấy lại được. Dòng trong sổ đến vẫn còn. Bản đã chuyển cho các đơn vị và các bản sao lưu làm bằng tay không bị xóa.</source>
      <translation>The original, its text and the corrections will be deleted for good. Its line in the register stays. Copies sent to the units, and backups made by hand, are not deleted.</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/erasing.py" />
      <source>Hãy ghi lý do xóa.</source>
      <translation>Give a reason for deleting it.</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/erasing.py" />
      <source>Đã xóa văn bản.</source>
      <translation>The document has been deleted.</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/erasing.py" />
      <source>Xóa văn bản</source>
      <translation>Delete document</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/erasing.py" />
      <source>Xóa hẳn</source>
      <translation>Delete for good</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/following.py" />
      <source>Thử lại</source>
      <translation>Try again</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/following.py" />
      <source>Đặt hạn giải quyết…</source>
      <translation>Set deadline…</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/following.py" />
      <source>Thêm đơn vị phối hợp, ý kiến…</source>
      <translation>Add a supporting unit or an instruction…</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/following.py" />
      <source>Thu hồi…</source>
      <translation>Recall…</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/following.py" />
      <source>Thư mục sau trống trơn, giống như khi ổ mạng chưa kết nối:

{folders}

Nếu ổ mạng chưa kết nối, đơn vị sẽ không thấy những gì ghi vào đây. Bạn có chắc đây là thư mục mà đơn vị vẫn dùng?</source>
      <translation>This folder is quite empty, as it would be if its network drive were not connected:

{folders}

If the drive is not connected, the unit will never see what is written here. Are you sure that this is the folder that the unit uses?</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/following.py" />
      <source>Đúng thư mục này</source>
      <translation>It is the right folder</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/following.py" />
      <source>Hạn giải quyết</source>
      <translation>Deadline</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/following.py" />
      <source>Để trống nếu văn bản không có hạn.</source>
      <translation>Leave empty if the document has no deadline.</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/following.py" />
      <source>(không thêm đơn vị nào)</source>
      <translation>(add no unit)</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/following.py" />
      <source>Hạn của đơn vị phối hợp</source>
      <translation>The supporting unit's deadline</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/following.py" />
      <source>Lãnh đạo</source>
      <translation>Leader</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/following.py" />
      <source>Ý kiến chỉ đạo</source>
      <translation>Instructions</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/following.py" />
      <source>Thêm đơn vị phối hợp, ý kiến</source>
      <translation>Add a supporting unit or an instruction</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/following.py" />
      <source>Các đơn vị đã nhận văn bản sẽ có phiếu mới và thông báo thay đổi.</source>
      <translation>The units that have the document will get a new slip and a notice of the change.</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/following.py" />
      <source>Phần mềm sẽ thôi chờ các tệp chưa lấy lại được. Bạn cần tự báo cho nơi đã nhận.</source>
      <translation>The program will give up on the files that it could not take back. You must tell their recipients yourself.</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/following.py" />
      <source>Tệp sẽ được lấy ra khỏi thư mục của nơi nhận. Thư điện tử đã gửi thì không lấy lại được.</source>
      <translation>The files will be taken out of the destinations' folders. Emails already sent cannot be taken back.</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/following.py" />
      <source>Thu hồi</source>
      <translation>Recall</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/keeping.py" />
      <source>Không phải văn bản mật…</source>
      <translation>Not a classified document…</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/keeping.py" />
      <source>Không trùng, vào sổ</source>
      <translation>Not a duplicate, register</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/keeping.py" />
      <source>Đính kèm vào văn bản đã có</source>
      <translation>Attach to the existing document</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/keeping.py" />
      <source>Vẫn vào sổ…</source>
      <translation>Register anyway…</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/keeping.py" />
      <source>Đọc lại</source>
      <translation>Read again</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/keeping.py" />
      <source>Dừng đọc</source>
      <translation>Stop reading</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/keeping.py" />
      <source>Bỏ khỏi danh sách</source>
      <translation>Remove from the list</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/keeping.py" />
      <source>Số đến, ngày đến…</source>
      <translation>Incoming number and date…</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/keeping.py" />
      <source>Chép thông tin văn bản</source>
      <translation>Copy document details</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/keeping.py" />
      <source>Soạn trả lời…</source>
      <translation>Draft an answer…</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/keeping.py" />
      <source>Đính kèm tệp…</source>
      <translation>Attach files…</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/keeping.py" />
      <source>Tách văn bản</source>
      <translation>Split letters</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/keeping.py" />
      <source>Ký nhận, ghi chú…</source>
      <translation>Receipt and note…</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/keeping.py" />
      <source>Bạn đã xem bản gốc và chắc rằng văn bản không có dấu Mật, Tối mật hay Tuyệt mật?

Tệp sẽ được sao vào kho dữ liệu, và lịch sử ghi tên bạn là người xác nhận.</source>
      <translation>Have you seen the original, and are you sure that it has no Confidential, Secret or Top Secret stamp?

The file will be copied into the workspace, and the history will record that you confirmed this.</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/keeping.py" />
      <source>Không mật, vào sổ</source>
      <translation>Not classified, register</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/keeping.py" />
      <source>Bạn đã tự mở ra xem và chắc rằng văn bản không mật? Lịch sử sẽ ghi tên bạn là người xác nhận.</source>
      <translation>Have you opened it yourself, and are you sure that it is not secret? The history will name you as the one who confirmed.</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/keeping.py" />
      <source>Hãy nhập ngày đến.</source>
      <translation>Enter the date received.</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/keeping.py" />
      <source>Ngày này thuộc năm {year}, nên văn bản sẽ chuyển sang sổ năm đó. Số đến do Văn Thư cấp sẽ bị hủy và được thay bằng số mới. Nếu đúng, hãy bấm Lưu lần nữa.</source>
      <translation>This date is in {year}, so the document will move to that year's book. A number issued by Văn Thư will be voided and replaced by a new one. If that is right, press Save again.</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/keeping.py" />
      <source>Số đến, ngày đến</source>
      <translation>Incoming number and date</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/keeping.py" />
      <source>Đã chép: {fields}</source>
      <translation>Copied: {fields}</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/keeping.py" />
      <source>Đính kèm vào {name}</source>
      <translation>Attach to {name}</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/keeping.py" />
      <source>Mọi tệp</source>
      <translation>All files</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/keeping.py" />
      <source>Đang kiểm tra tệp đính kèm</source>
      <translation>Checking the attachments</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/keeping.py" />
      <source>Ký nhận, ghi chú</source>
      <translation>Receipt and note</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/keeping.py" />
      <source>Người ký nhận</source>
      <translation>Signed for by</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/keeping.py" />
      <source>Ghi chú</source>
      <translation>Note</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/late_work.py" />
      <source>Giao việc mới…</source>
      <translation>Assign new tasks…</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/late_work.py" />
      <source>VIỆC MỚI: ĐƠN VỊ LÀM VÀ HẠN</source>
      <translation>NEW TASKS: UNIT AND DEADLINE</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/late_work.py" />
      <source>VIỆC MỚI HOẶC ĐỔI HẠN</source>
      <translation>NEW TASKS OR CHANGED DEADLINES</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/late_work.py" />
      <source>Nếu giao thêm việc hoặc đổi hạn, các đơn vị đã nhận văn bản sẽ có phiếu mới và thông báo thay đổi.</source>
      <translation>If you give further tasks or move a deadline, the units that have the document get a new slip and a notice of the change.</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/late_work.py" />
      <source>Giao</source>
      <translation>Give</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/late_work.py" />
      <source>Việc trong tệp mới đính kèm</source>
      <translation>Tasks in the newly attached file</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/late_work.py" />
      <source>Để trống nếu không có</source>
      <translation>Leave empty if there is none</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/late_work.py" />
      <source>Việc ghi thêm</source>
      <translation>Further task</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/late_work.py" />
      <source>Giao cho</source>
      <translation>Give to</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/late_work.py" />
      <source>Hãy ghi việc phải làm.</source>
      <translation>Say what is to be done.</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/moves.py" />
      <source>Đang lưu chỗ vừa sửa. Hãy xem lại nơi xử lý rồi bấm lại.</source>
      <translation>Your last correction is being saved. Check the destination, then press again.</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/moves.py" />
      <source>{count} văn bản</source>
      <translation>Documents: {count}</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/moves.py" />
      <source>Và {count} văn bản nữa.</source>
      <translation>And {count} more.</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/moves.py" />
      <source>Chưa làm được việc vừa yêu cầu.</source>
      <translation>That could not be done.</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/order.py" />
      <source>Hạn của đơn vị chủ trì</source>
      <translation>Lead unit's deadline</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/order.py" />
      <source>Không bắt buộc</source>
      <translation>Optional</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/order.py" />
      <source>Thêm đơn vị phối hợp (Ctrl+P)</source>
      <translation>Add a supporting unit (Ctrl+P)</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/order.py" />
      <source>VIỆC CỦA CƠ QUAN TA: ĐƠN VỊ LÀM VÀ HẠN</source>
      <translation>OUR TASKS: UNIT AND DEADLINE</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/order.py" />
      <source>Hạn của {name}</source>
      <translation>Deadline for {name}</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/order.py" />
      <source>Văn bản có việc đến hạn ngày {first}, sớm hơn hạn giải quyết đã đặt là {day}.</source>
      <translation>The document has a task due on {first}, before the deadline that was set, {day}.</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/order.py" />
      <source>Đơn vị phối hợp</source>
      <translation>Supporting units</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/order.py" />
      <source>Thêm</source>
      <translation>Add</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/submitting.py" />
      <source>Trình lãnh đạo</source>
      <translation>Submit to a leader</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/submitting.py" />
      <source>Trình</source>
      <translation>Submit</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/submitting.py" />
      <source>Mỗi văn bản trình người phụ trách nó</source>
      <translation>Each document to the leader who oversees it</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/submitting.py" />
      <source>Trình lãnh đạo…</source>
      <translation>Submit to a leader…</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/submitting.py" />
      <source>In phiếu trình lãnh đạo</source>
      <translation>Print submission slip</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/submitting.py" />
      <source>Ghi ý kiến chỉ đạo…</source>
      <translation>Record instructions…</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/submitting.py" />
      <source>Ghi</source>
      <translation>Record</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/task_shares.py" />
      <source>Đơn vị làm việc {number}</source>
      <translation>Unit for task {number}</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/task_shares.py" />
      <source>Đổi hạn thành</source>
      <translation>Move the deadline to</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/task_shares.py" />
      <source>(giữ hạn cũ)</source>
      <translation>(keep the old deadline)</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/task_shares.py" />
      <source>(đơn vị chủ trì)</source>
      <translation>(the lead)</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/task_shares.py" />
      <source>(không giao)</source>
      <translation>(do not assign)</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/task_shares.py" />
      <source>Hạn của việc {number}</source>
      <translation>Deadline of task {number}</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/task_shares.py" />
      <source>Gợi ý: {unit}</source>
      <translation>Suggested: {unit}</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/task_shares.py" />
      <source>Đã giao cho {unit}</source>
      <translation>Already given to {unit}</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/task_shares.py" />
      <source>{unit} đã làm xong việc này</source>
      <translation>{unit} has already done this task</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/task_shares.py" />
      <source>, hạn {day}</source>
      <translation>, due {day}</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/together.py" />
      <source>Giao cùng một đơn vị…</source>
      <translation>Assign all to one unit…</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/together.py" />
      <source>Thời hạn</source>
      <translation>Deadline</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/together.py" />
      <source>Để trống hạn thì mỗi văn bản giữ hạn của nó. Chỉ đơn vị chủ trì nhận văn bản.</source>
      <translation>With no deadline here, each document keeps its own. Only the lead unit gets the documents.</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/together.py" />
      <source>Giao cùng một đơn vị</source>
      <translation>Assign all to one unit</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/writer.py" />
      <source>Đang xử lý {count} văn bản</source>
      <translation>Handling documents ({count})</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/adding.py" />
      <source>Văn bản và tệp nén</source>
      <translation>Documents and archives</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/adding.py" />
      <source>Thêm văn bản đến</source>
      <translation>Add incoming documents</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/adding.py" />
      <source>Thêm mọi tệp trong thư mục</source>
      <translation>Add every file in a folder</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/adding.py" />
      <source>Chọn văn bản và các tệp đính kèm của nó</source>
      <translation>Choose the document and its attachments</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/adding.py" />
      <source>{cause} Nếu đây là văn bản khác, hãy bấm Vào sổ lần nữa.</source>
      <translation>{cause} If this is a different document, press Register again.</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/adding.py" />
      <source>Vào sổ văn bản không có tệp</source>
      <translation>Register a document without a file</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/adding.py" />
      <source>Vào sổ</source>
      <translation>Register</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/adding.py" />
      <source>Các tệp còn lại là tệp đính kèm. Tất cả mang chung một số đến.</source>
      <translation>The other files are attachments. They all share one incoming number.</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/adding.py" />
      <source>Văn bản có tệp đính kèm</source>
      <translation>Document with attachments</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/adding.py" />
      <source>Tệp chính</source>
      <translation>Main file</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/adding.py" />
      <source>Văn Thư tự cấp số đến</source>
      <translation>Văn Thư assigns incoming numbers</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/adding.py" />
      <source>Lấy số đến từ hệ thống khác (iOffice, vOffice…)</source>
      <translation>Take incoming numbers from another system (iOffice, vOffice…)</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/adding.py" />
      <source>Không theo dõi</source>
      <translation>Not watching</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/adding.py" />
      <source>Mọi tệp trong thư mục này, kể cả tệp đang có sẵn, sẽ tự vào sổ khi đã ghi xong. Tệp vẫn ở nguyên chỗ cũ.</source>
      <translation>Every file in this folder, including those already there, is registered once it is fully written. The files stay where they are.</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/adding.py" />
      <source>Số đến tiếp theo của năm {year}</source>
      <translation>Next incoming number for {year}</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/adding.py" />
      <source>Thư mục theo dõi trên máy này</source>
      <translation>Watched folder on this computer</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/adding.py" />
      <source>Thư mục theo dõi</source>
      <translation>Watched folder</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/adding.py" />
      <source>Cấp số và thư mục theo dõi</source>
      <translation>Numbering and watched folder</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/copies.py" />
      <source>Lưu bản sao</source>
      <translation>Save a copy</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/copies.py" />
      <source>Không mở được “{path}”. Có thể tệp đã bị chuyển đi, hoặc máy chưa có chương trình để mở nó.</source>
      <translation>Cannot open “{path}”. The file may have been moved, or this computer has no program for it.</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/date_question.py" />
      <source>Chưa có văn bản nào được cấp số theo yêu cầu này.</source>
      <translation>No number has been issued for this request.</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/date_question.py" />
      <source>Đúng là ngày {day}, vào sổ</source>
      <translation>{day} is right, register</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/decided.py" />
      <source>ĐÃ QUYẾT ĐỊNH</source>
      <translation>DECIDED</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/decided.py" />
      <source>Ý KIẾN CHỈ ĐẠO</source>
      <translation>INSTRUCTION</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/decided.py" />
      <source>Tệp mới đính kèm có {count} việc mới hoặc đổi hạn, hạn sớm nhất là {day}.</source>
      <translation>New or re-dated tasks in a newly attached file: {count}. The first is due on {day}.</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/decided.py" />
      <source>Tệp mới đính kèm có {count} việc mới hoặc đổi hạn.</source>
      <translation>New or re-dated tasks in a newly attached file: {count}.</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/details.py" />
      <source>Sửa thông tin văn bản (Ctrl+H)</source>
      <translation>Edit document details (Ctrl+H)</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/details.py" />
      <source>ĐÃ GIAO</source>
      <translation>ASSIGNED TO</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/details.py" />
      <source>TỆP</source>
      <translation>FILES</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/details.py" />
      <source>TÁCH TỪ TỆP (KHÔNG CHUYỂN ĐI)</source>
      <translation>SPLIT FROM (NEVER DISPATCHED)</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/details.py" />
      <source>VIỆN DẪN VĂN BẢN ĐÃ ĐẾN</source>
      <translation>CITES RECEIVED DOCUMENTS</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/details.py" />
      <source>ĐƯỢC VIỆN DẪN TRONG</source>
      <translation>CITED IN</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/details.py" />
      <source>LỊCH SỬ</source>
      <translation>HISTORY</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/details.py" />
      <source>Ký nhận</source>
      <translation>Receipt</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/details.py" />
      <source>? Đối chiếu</source>
      <translation>? Check</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/details.py" />
      <source>hạn {day}</source>
      <translation>due {day}</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/details.py" />
      <source>chủ trì</source>
      <translation>lead</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/details.py" />
      <source>phối hợp</source>
      <translation>supporting</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/details.py" />
      <source>Phiếu ↗</source>
      <translation>Slip ↗</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/details.py" />
      <source>Thư mục ↗</source>
      <translation>Folder ↗</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/details.py" />
      <source>Thư nháp ↗</source>
      <translation>Draft email ↗</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/details.py" />
      <source>Khớp {count} chỗ trong {name}</source>
      <translation>{count} found in {name}</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/details.py" />
      <source>Khớp tên tệp {name}</source>
      <translation>Found in the file name {name}</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/details.py" />
      <source>Phần mềm</source>
      <translation>Software</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/list/filters.py" />
      <source>Cần xử lý</source>
      <translation>To do</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/list/filters.py" />
      <source>Bị giữ lại</source>
      <translation>On hold</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/list/filters.py" />
      <source>Tất cả</source>
      <translation>All</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/list/filters.py" />
      <source>Tìm, có dấu hoặc không dấu</source>
      <translation>Search, accents optional</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/list/filters.py" />
      <source>Trạng thái</source>
      <translation>Status</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/list/filters.py" />
      <source>Tìm trong toàn văn</source>
      <translation>Search the full text</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/list/filters.py" />
      <source>Tìm văn bản viện dẫn</source>
      <translation>Search cited documents</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/list/filters.py" />
      <source>Phạm vi tìm</source>
      <translation>Search in</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/list/filters.py" />
      <source>Tìm theo cơ quan</source>
      <translation>Search by agency</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/list/filters.py" />
      <source>Nơi xử lý</source>
      <translation>Destination</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/list/filters.py" />
      <source>Mọi nơi xử lý</source>
      <translation>Any destination</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/list/filters.py" />
      <source>Từ {level}</source>
      <translation>At least {level}</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/list/filters.py" />
      <source>Mọi độ khẩn</source>
      <translation>Any urgency</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/list/filters.py" />
      <source>Mọi thời hạn</source>
      <translation>Any deadline</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/list/filters.py" />
      <source>Quá hạn</source>
      <translation>Overdue</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/list/filters.py" />
      <source>Hạn đến hôm nay</source>
      <translation>Due by today</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/list/filters.py" />
      <source>Hạn trong 3 ngày</source>
      <translation>Due within 3 days</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/list/filters.py" />
      <source>Hạn trong 7 ngày</source>
      <translation>Due within 7 days</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/list/filters.py" />
      <source>thứ tự đến</source>
      <translation>arrival order</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/list/filters.py" />
      <source>số đến</source>
      <translation>incoming number</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/list/filters.py" />
      <source>ngày đến</source>
      <translation>date received</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/list/filters.py" />
      <source>ngày văn bản</source>
      <translation>document date</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/list/filters.py" />
      <source>độ khẩn</source>
      <translation>urgency</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/list/filters.py" />
      <source>thời hạn</source>
      <translation>deadline</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/list/filters.py" />
      <source>trạng thái</source>
      <translation>status</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/list/filters.py" />
      <source>nơi xử lý</source>
      <translation>destination</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/list/filters.py" />
      <source>Xếp theo {key}</source>
      <translation>Sort by {key}</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/list/filters.py" />
      <source>Sắp xếp</source>
      <translation>Sort</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/list/filters.py" />
      <source>Đảo thứ tự</source>
      <translation>Reverse the order</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/list/filters.py" />
      <source>Lọc và sắp xếp</source>
      <translation>Filter and sort</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/list/filters.py" />
      <source>Tìm trong hộp đến</source>
      <translation>Search the inbox</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/list/filters.py" />
      <source>Bỏ lọc ✕</source>
      <translation>Clear filters ✕</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/list/filters.py" />
      <source>{count} khẩn</source>
      <translation>{count} urgent</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/list/filters.py" />
      <source>{count} quá hạn</source>
      <translation>{count} overdue</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/list/filters.py" />
      <source>{count} chuyển dở</source>
      <translation>{count} stalled</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/list/table.py" />
      <source>Danh sách văn bản đến</source>
      <translation>List of incoming documents</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/page.py" />
      <source>Chỉ văn thư mới thêm được văn bản đến. Để đọc tệp này, hãy thả vào trang Đọc.</source>
      <translation>Only clerks can add incoming documents. To read this file, drop it on the Read page.</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/page.py" />
      <source>Xem dạng bảng</source>
      <translation>Show as a table</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/page.py" />
      <source>Văn bản sau</source>
      <translation>Next document</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/page.py" />
      <source>Văn bản trước</source>
      <translation>Previous document</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/page.py" />
      <source>Về danh sách</source>
      <translation>Back to the list</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/page.py" />
      <source>Việc chính, khi đang ở danh sách</source>
      <translation>Main action, while in the list</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/page.py" />
      <source>Tệp hoặc tệp nén…</source>
      <translation>Files or archives…</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/page.py" />
      <source>Cả thư mục…</source>
      <translation>A whole folder…</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/page.py" />
      <source>Văn bản có tệp đính kèm…</source>
      <translation>Document with attachments…</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/page.py" />
      <source>Văn bản không có tệp…</source>
      <translation>Document without a file…</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/page.py" />
      <source>Chuyển mọi văn bản chắc chắn…</source>
      <translation>Dispatch all confident documents…</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/page.py" />
      <source>Không có văn bản nào như vậy.</source>
      <translation>No documents match.</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/page.py" />
      <source>Không còn văn bản nào chờ.</source>
      <translation>No documents are waiting.</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/page.py" />
      <source>Thả tệp, thư mục hoặc tệp ZIP vào đây, hoặc bấm Ctrl+I, để vào sổ văn bản đến.</source>
      <translation>Drop files, folders or ZIP files here, or press Ctrl+I, to register incoming documents.</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/page.py" />
      <source>Văn bản sẽ hiện ở đây khi đọc xong.</source>
      <translation>The document will appear here once it has been read.</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/pane.py" />
      <source>Xử lý</source>
      <translation>Handling</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/pane.py" />
      <source>Đang mở…</source>
      <translation>Opening…</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/pane.py" />
      <source>Không mở được văn bản</source>
      <translation>Cannot open the document</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/pane.py" />
      <source>Văn bản này không còn trong hộp đến.</source>
      <translation>This document is no longer in the inbox.</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/pane.py" />
      <source>{name} vừa thay đổi văn bản này: {what}</source>
      <translation>{name} has just changed this document: {what}</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/pane.py" />
      <source>Xem văn bản đã có</source>
      <translation>Show the existing document</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/pane.py" />
      <source>Văn bản được cấp số đến khi đã dò xong dấu mật ở mọi trang.</source>
      <translation>The document gets its number once every page has been screened for a secrecy stamp.</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/pane.py" />
      <source>Tệp đã bị xóa</source>
      <translation>The file has been deleted</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/pane.py" />
      <source>Văn bản không có tệp</source>
      <translation>Document without a file</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/strips.py" />
      <source>Dừng</source>
      <translation>Stop</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/strips.py" />
      <source>Dừng nhận các tệp mà bạn đã thêm. Văn bản đã có số đến vẫn ở trong sổ.</source>
      <translation>Stop taking in the files that you added. Documents that already have an incoming number stay in the register.</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/strips.py" />
      <source>Xem lại ngày…</source>
      <translation>Check the date…</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/strips.py" />
      <source>Đang đọc, còn {count} văn bản</source>
      <translation>Reading, {count} left</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/strips.py" />
      <source>Đang cập nhật {count} gợi ý</source>
      <translation>Updating suggestions ({count})</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/strips.py" />
      <source>Hoàn tác việc vừa làm</source>
      <translation>Undo the last action</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/strips.py" />
      <source>Đã chuyển</source>
      <translation>Dispatched</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/strips.py" />
      <source>{count} văn bản chưa thu hồi được.</source>
      <translation>{count} documents could not be recalled yet.</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/strips.py" />
      <source>{count} trong {total} văn bản chưa chuyển được.</source>
      <translation>{count} of {total} documents could not be dispatched.</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/strips.py" />
      <source>Đã xử lý {count} văn bản.</source>
      <translation>Documents handled: {count}.</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/strips.py" />
      <source>Tệp ở {folder}</source>
      <translation>The files are in {folder}</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/strips.py" />
      <source>Mở thư nháp để gửi ({count})</source>
      <translation>Open draft emails to send ({count})</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/words.py" />
      <source>Số đến {number}</source>
      <translation>No. {number}</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/words.py" />
      <source>mô hình {model}, quy tắc {rules}</source>
      <translation>model {model}, rules {rules}</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/words.py" />
      <source>Chờ vào sổ</source>
      <translation>Waiting to register</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/words.py" />
      <source>Có dấu mật</source>
      <translation>Secrecy stamp</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/words.py" />
      <source>Văn bản trùng</source>
      <translation>Duplicate</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/words.py" />
      <source>Không đọc được</source>
      <translation>Unreadable</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/words.py" />
      <source>Đang đọc</source>
      <translation>Reading</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/words.py" />
      <source>Cần xem lại</source>
      <translation>Needs review</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/words.py" />
      <source>Chắc chắn</source>
      <translation>Confident</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/words.py" />
      <source>Chờ lãnh đạo</source>
      <translation>With a leader</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/words.py" />
      <source>Chưa chuyển được</source>
      <translation>Dispatch failed</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/words.py" />
      <source>Đang giải quyết</source>
      <translation>In progress</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/words.py" />
      <source>Chưa thu hồi được</source>
      <translation>Recall failed</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/words.py" />
      <source>Đã xong</source>
      <translation>Done</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/words.py" />
      <source>Đã trả lại</source>
      <translation>Returned</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/words.py" />
      <source>Chưa vào sổ</source>
      <translation>Not registered</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/words.py" />
      <source>Đã xóa</source>
      <translation>Deleted</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/words.py" />
      <source>Đang chuyển</source>
      <translation>Dispatching</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/words.py" />
      <source>Có tệp mới cần xem</source>
      <translation>New file to check</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/words.py" />
      <source>Đang dò dấu mật, {percent}%</source>
      <translation>Screening, {percent}%</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/words.py" />
      <source>Đang đọc, {percent}%</source>
      <translation>Reading, {percent}%</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/words.py" />
      <source>Quá hạn {days} ngày</source>
      <translation>{days} d overdue</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/words.py" />
      <source>Họp {day}</source>
      <translation>Meets {day}</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/words.py" />
      <source>ngày mai</source>
      <translation>tomorrow</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/work_words.py" />
      <source>Xin gia hạn</source>
      <translation>Asks for time</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/work_words.py" />
      <source>Mới</source>
      <translation>New</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/work_words.py" />
      <source>Đang làm</source>
      <translation>In hand</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/work_words.py" />
      <source>Đã trả lời</source>
      <translation>Answered</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/work_words.py" />
      <source>Đơn vị trả lại: {reason}</source>
      <translation>The unit sent it back: {reason}</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/work_words.py" />
      <source>Xin gia hạn đến {day}: {reason}</source>
      <translation>Asks for time until {day}: {reason}</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/work_words.py" />
      <source>Trả lời: số {symbol} ngày {day}</source>
      <translation>Answer: No. {symbol} of {day}</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/work_words.py" />
      <source>Kết thúc khi đơn vị chủ trì làm xong</source>
      <translation>Ended when the lead finished</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/work_words.py" />
      <source>Xong ngày {day}, không cần trả lời</source>
      <translation>Done on {day}; no answer needed</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/work_words.py" />
      <source>Xong ngày {day}</source>
      <translation>Done on {day}</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/charts.py" />
      <source>Chưa có số liệu</source>
      <translation>No figures yet</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/corpus.py" />
      <source>Chỉ quy tắc</source>
      <translation>Rules only</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/corpus.py" />
      <source>Quy tắc và mô hình đang dùng</source>
      <translation>Rules and the current model</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/corpus.py" />
      <source>Quy tắc và một mô hình ngôn ngữ (chỉ gửi câu đã che)</source>
      <translation>Rules and a language model (only masked sentences are sent)</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/corpus.py" />
      <source>Che thông tin cá nhân trong tệp ghi ra</source>
      <translation>Mask personal data in the output</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/corpus.py" />
      <source>Địa chỉ</source>
      <translation>Address</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/corpus.py" />
      <source>Tên mô hình</source>
      <translation>Model name</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/corpus.py" />
      <source>Khóa, nếu có</source>
      <translation>Key, if any</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/corpus.py" />
      <source>Kết quả hiện ở đây.</source>
      <translation>Results appear here.</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/corpus.py" />
      <source>Định dạng ghi ra</source>
      <translation>Output format</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/corpus.py" />
      <source>Gán nhãn sơ bộ bằng</source>
      <translation>Pre-label with</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/corpus.py" />
      <source>Mô hình ngôn ngữ</source>
      <translation>Language model</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/corpus.py" />
      <source>Xuất văn bản đã soát…</source>
      <translation>Export reviewed documents…</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/corpus.py" />
      <source>Ghi các câu đã soát thành một ngữ liệu.</source>
      <translation>Write the reviewed sentences as a corpus.</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/corpus.py" />
      <source>Gán nhãn sơ bộ…</source>
      <translation>Pre-label…</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/corpus.py" />
      <source>Gợi ý nhãn để người gán nhãn sửa lại.</source>
      <translation>Suggest labels for an annotator to correct.</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/corpus.py" />
      <source>Đổi định dạng…</source>
      <translation>Convert…</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/corpus.py" />
      <source>Giữa CoNLL, doccano và Label Studio.</source>
      <translation>Between CoNLL, doccano and Label Studio.</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/corpus.py" />
      <source>Bỏ câu gần trùng…</source>
      <translation>Remove near-duplicates…</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/corpus.py" />
      <source>Các câu giống nhau từ 80% chỉ giữ một.</source>
      <translation>Of sentences that are at least 80% alike, keep one.</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/corpus.py" />
      <source>Chia theo thủ tục…</source>
      <translation>Split by procedure…</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/corpus.py" />
      <source>Thành ba phần train, dev và test.</source>
      <translation>Into train, dev and test.</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/corpus.py" />
      <source>Kiểm tra…</source>
      <translation>Check…</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/corpus.py" />
      <source>Tìm nhãn hỏng và câu trùng giữa các phần trong một thư mục.</source>
      <translation>Find broken labels, and sentences shared between the splits in a folder.</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/corpus.py" />
      <source>Đo mức thống nhất…</source>
      <translation>Measure agreement…</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/corpus.py" />
      <source>Hệ số kappa của Cohen giữa hai tệp gán nhãn.</source>
      <translation>Cohen's kappa between two labelled files.</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/corpus.py" />
      <source>Chọn văn bản</source>
      <translation>Choose documents</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/corpus.py" />
      <source>Chọn thư mục kết quả</source>
      <translation>Choose the results folder</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/corpus.py" />
      <source>Thư mục ngữ liệu</source>
      <translation>Corpus folder</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/corpus.py" />
      <source>Chọn tệp thứ hai</source>
      <translation>Choose the second file</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/corpus.py" />
      <source>Chọn tệp thứ nhất</source>
      <translation>Choose the first file</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/corpus.py" />
      <source>Hãy chọn đúng một tệp.</source>
      <translation>Choose exactly one file.</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/corpus.py" />
      <source>Ngữ liệu</source>
      <translation>Corpus</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/corpus.py" />
      <source>Chọn tệp ngữ liệu</source>
      <translation>Choose corpus files</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/corpus.py" />
      <source>Ghi vào tệp</source>
      <translation>Write to file</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/corpus.py" />
      <source>Đang xử lý ngữ liệu</source>
      <translation>Processing the corpus</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/labelled.py" />
      <source>Các tệp đã gán nhãn</source>
      <translation>Labelled files</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/labelled.py" />
      <source>Nhập tệp đã gán nhãn…</source>
      <translation>Import labelled files…</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/labelled.py" />
      <source>Bỏ tệp</source>
      <translation>Remove file</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/labelled.py" />
      <source>Từ doccano, Label Studio hoặc CoNLL.</source>
      <translation>From doccano, Label Studio or CoNLL.</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/labelled.py" />
      <source>{count} câu</source>
      <translation>{count} sentences</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/labelled.py" />
      <source>Chọn tệp đã gán nhãn</source>
      <translation>Choose labelled files</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/labelled.py" />
      <source>Thôi học từ tệp “{name}”? Các mô hình đã học từ tệp này không thay đổi.</source>
      <translation>Stop learning from “{name}”? Models that have learned from it stay as they are.</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/outcome.py" />
      <source>Mô hình mới tốt hơn rõ rệt và đã được đưa vào dùng.</source>
      <translation>The new model is clearly better and is now in use.</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/outcome.py" />
      <source>Dùng mô hình mới</source>
      <translation>Use the new model</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/outcome.py" />
      <source>Vẫn dùng mô hình mới</source>
      <translation>Use the new model anyway</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/outcome.py" />
      <source>Mô hình đang dùng</source>
      <translation>Current model</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/outcome.py" />
      <source>Mô hình mới</source>
      <translation>New model</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/outcome.py" />
      <source>Kết quả so sánh: {name}</source>
      <translation>Comparison: {name}</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/outcome.py" />
      <source>Tốt lên</source>
      <translation>Better</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/outcome.py" />
      <source>Kém đi</source>
      <translation>Worse</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/page.py" />
      <source>Huấn luyện</source>
      <translation>Training</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/page.py" />
      <source>Soát văn bản</source>
      <translation>Reviewing</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/page.py" />
      <source>Nghiên cứu</source>
      <translation>Research</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/phobert.py" />
      <source>Thư mục dữ liệu, như của mô hình kèm theo</source>
      <translation>A data folder, as for the bundled model</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/phobert.py" />
      <source>Bắt đầu</source>
      <translation>Start</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/phobert.py" />
      <source>Thư mục mô hình gốc</source>
      <translation>Encoder's folder</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/phobert.py" />
      <source>Mô hình gốc</source>
      <translation>Encoder</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/phobert.py" />
      <source>Lượng câu để học</source>
      <translation>Sentences to learn from</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/phobert.py" />
      <source>Số lượt học</source>
      <translation>Epochs</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/phobert.py" />
      <source>Mô hình cỡ đầy đủ đọc chậm hơn mô hình kèm theo. Nó được huấn luyện ngay trên máy này, có thể dừng giữa chừng rồi tiếp tục; không văn bản nào của cơ quan được gửi đi. Nếu thắng khi so sánh, nó sẽ thay mô hình đang dùng.</source>
      <translation>A full-size model reads more slowly than the bundled one. It is trained on this machine, and can be stopped and resumed; none of the office's documents is sent anywhere. If it wins the comparison, it replaces the model in use.</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/phobert.py" />
      <source>Hủy</source>
      <translation>Cancel</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/phobert.py" />
      <source>Thiết lập PhoBERT-CRF</source>
      <translation>Set up PhoBERT-CRF</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/phobert.py" />
      <source>Hãy chọn thư mục dữ liệu.</source>
      <translation>Choose a data folder.</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/phobert.py" />
      <source>Để trống để tải từ huggingface.co ({size} MB)</source>
      <translation>Leave empty to download from huggingface.co ({size} MB)</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/phobert.py" />
      <source>Để trống để tải từ zenodo.org</source>
      <translation>Leave empty to download from zenodo.org</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/phobert.py" />
      <source>Đang đo tốc độ của máy này và cỡ của ngữ liệu…</source>
      <translation>Measuring this machine's speed and the size of the corpus…</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/progress.py" />
      <source>Sai số theo bước (càng thấp càng tốt)</source>
      <translation>Loss by step (lower is better)</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/progress.py" />
      <source>Điểm F1 theo lượt học</source>
      <translation>F1 by epoch</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/progress.py" />
      <source>Còn {time}</source>
      <translation>Time left: {time}</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/progress.py" />
      <source>Đang dừng…</source>
      <translation>Stopping…</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/progress.py" />
      <source>Đã dừng.</source>
      <translation>Stopped.</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/research.py" />
      <source>Kết quả kèm theo phần mềm</source>
      <translation>Results that ship with the program</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/research.py" />
      <source>Kết quả trong thư mục của bạn</source>
      <translation>Results in your folder</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/research.py" />
      <source>Chạy</source>
      <translation>Run</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/research.py" />
      <source>Chấm mô hình đang dùng</source>
      <translation>Score the active model</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/research.py" />
      <source>Xuất báo cáo…</source>
      <translation>Export report…</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/research.py" />
      <source>Đang so sánh các kiến trúc</source>
      <translation>Comparing architectures</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/research.py" />
      <source>Đang chấm mô hình</source>
      <translation>Scoring the model</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/research.py" />
      <source>Đã xuất vào {path}</source>
      <translation>Exported to {path}</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/research.py" />
      <source>Xuất báo cáo</source>
      <translation>Export report</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/research_form.py" />
      <source>Từ có sẵn</source>
      <translation>Words as given</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/research_form.py" />
      <source>Âm tiết</source>
      <translation>Syllables</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/research_form.py" />
      <source>Từ theo pyvi</source>
      <translation>Words by pyvi</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/research_form.py" />
      <source>Mặc định</source>
      <translation>Default</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/research_form.py" />
      <source>Tốc độ học của bộ mã hóa, ví dụ 2e-5.</source>
      <translation>The encoder's learning rate, such as 2e-5.</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/research_form.py" />
      <source>Có train, dev và test</source>
      <translation>With train, dev and test</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/research_form.py" />
      <source>Để trống để tải về</source>
      <translation>Leave empty to download</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/research_form.py" />
      <source>Mỗi bộ mã hóa là một thư mục con mang tên của nó, ví dụ xlm-r.</source>
      <translation>Each encoder is a subfolder named after it, such as xlm-r.</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/research_form.py" />
      <source>Tách từ</source>
      <translation>Tokens</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/research_form.py" />
      <source>Số lần</source>
      <translation>Runs</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/research_form.py" />
      <source>Tốc độ học</source>
      <translation>Learning rate</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/research_form.py" />
      <source>Số câu học</source>
      <translation>Sample size</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/research_form.py" />
      <source>Thư mục các bộ mã hóa</source>
      <translation>Encoders folder</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/research_form.py" />
      <source>Thư mục kết quả</source>
      <translation>Results folder</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/research_form.py" />
      <source>Các hệ thống</source>
      <translation>Systems</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/research_form.py" />
      <source>Chọn thư mục ngữ liệu để biết máy này cần bao lâu.</source>
      <translation>Choose a corpus folder to see how long this machine needs.</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/research_form.py" />
      <source>Đang đo tốc độ của máy này…</source>
      <translation>Measuring this computer's speed…</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/research_form.py" />
      <source>Ước tính {runs} lần huấn luyện mất {time}, chưa kể thời gian tải.</source>
      <translation>{runs} training run(s) should take {time}, not counting downloads.</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/results.py" />
      <source>Bảng điểm</source>
      <translation>Scores</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/results.py" />
      <source>F1 theo số mili giây cho một câu; vạch đứt là mức của bài báo</source>
      <translation>F1 against milliseconds per sentence; the dashed line is the paper's level</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/results.py" />
      <source>Độ chính xác và tốc độ</source>
      <translation>Accuracy and speed</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/results.py" />
      <source>Điểm mà CRF cho bước chuyển từ nhãn ở hàng sang nhãn ở cột.</source>
      <translation>The CRF's score for going from the row's label to the column's.</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/results.py" />
      <source>Ma trận chuyển</source>
      <translation>Transition matrix</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/results.py" />
      <source>Lỗi</source>
      <translation>Errors</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/results.py" />
      <source>Mọi kiểu lỗi</source>
      <translation>All error types</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/results.py" />
      <source>Mọi nhãn</source>
      <translation>All labels</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/results.py" />
      <source>{count} lỗi</source>
      <translation>Errors: {count}</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/results.py" />
      <source>Đáp án</source>
      <translation>Gold</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/results.py" />
      <source>Mô hình</source>
      <translation>Model</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/retraining.py" />
      <source>Huấn luyện lại</source>
      <translation>Retrain</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/retraining.py" />
      <source>Thiết lập PhoBERT-CRF…</source>
      <translation>Set up PhoBERT-CRF…</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/retraining.py" />
      <source>Học từ những chỗ đã sửa</source>
      <translation>Learn from corrections</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/retraining.py" />
      <source>Có {count} văn bản đã soát. Việc học chạy trên máy này, không cần mạng, thường mất vài phút. Mô hình đang dùng chỉ thay đổi khi bạn chọn.</source>
      <translation>Reviewed documents: {count}. Training runs on this computer, needs no network and usually takes a few minutes. The current model changes only when you choose.</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/retraining.py" />
      <source>Chưa có văn bản nào được soát. Hãy sửa các cụm từ của một văn bản rồi bấm “Đã soát xong”.</source>
      <translation>No document has been reviewed yet. Correct a document's spans, then mark it “Reviewed”.</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/retraining.py" />
      <source>Việc thiết lập PhoBERT-CRF chưa xong.</source>
      <translation>Setting up PhoBERT-CRF did not finish.</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/retraining.py" />
      <source>Lần huấn luyện trước chưa xong.</source>
      <translation>The last training run did not finish.</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/retraining.py" />
      <source>Bỏ phần đã học của lần huấn luyện chưa xong?</source>
      <translation>Discard what the unfinished training run has learned?</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/retraining.py" />
      <source>Đang huấn luyện mô hình</source>
      <translation>Training the model</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/retraining.py" />
      <source>Đang so sánh mô hình</source>
      <translation>Comparing models</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/reviewing.py" />
      <source>Đã sửa</source>
      <translation>Edits</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/reviewing.py" />
      <source>Chưa chắc</source>
      <translation>Doubts</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/reviewing.py" />
      <source>Chẳng hạn</source>
      <translation>Such as</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/reviewing.py" />
      <source>Mô hình học được nhiều nhất từ văn bản ngắn mà có nhiều chỗ chưa chắc. Bấm đúp vào một dòng để mở, sửa hết các nhãn rồi bấm “Đã soát xong”.</source>
      <translation>The model learns most from short documents with many doubtful spans. Double-click a row to open it, correct every label, then mark it as reviewed.</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/reviewing.py" />
      <source>Chưa có văn bản nào cần soát</source>
      <translation>No document needs reviewing yet</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/reviewing.py" />
      <source>Nên soát tiếp</source>
      <translation>Worth reviewing next</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/reviewing.py" />
      <source>Đã soát: {count} văn bản</source>
      <translation>Reviewed documents: {count}</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/shelf.py" />
      <source>Các mô hình</source>
      <translation>Models</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/shelf.py" />
      <source>Dùng</source>
      <translation>Use</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/shelf.py" />
      <source>So sánh</source>
      <translation>Compare</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/shelf.py" />
      <source>Xuất…</source>
      <translation>Export…</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/shelf.py" />
      <source>Xóa</source>
      <translation>Delete</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/shelf.py" />
      <source>Nhập mô hình…</source>
      <translation>Import a model…</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/shelf.py" />
      <source>Quay lại mô hình trước</source>
      <translation>Go back to the previous model</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/shelf.py" />
      <source>Kèm theo phần mềm</source>
      <translation>Bundled</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/shelf.py" />
      <source>Đang dùng</source>
      <translation>In use</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/shelf.py" />
      <source>Xóa hẳn mô hình “{name}”?</source>
      <translation>Delete the model “{name}” for good?</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/shelf.py" />
      <source>Đây chính là mô hình đang dùng.</source>
      <translation>This is the model in use.</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/shelf.py" />
      <source>Đang nhập mô hình</source>
      <translation>Importing the model</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/shelf.py" />
      <source>Chọn thư mục mô hình</source>
      <translation>Choose the model folder</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/shelf.py" />
      <source>Đang xuất mô hình</source>
      <translation>Exporting the model</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/shelf.py" />
      <source>Chọn nơi đặt bản xuất</source>
      <translation>Choose where to export</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/tables.py" />
      <source>Và {count} câu nữa.</source>
      <translation>And {count} more.</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/tables.py" />
      <source>Không có câu nào.</source>
      <translation>No sentences.</translation>
    </message>
    <message>
      <location filename="../../app/gui/reading/page.py" />
      <source>Đang chờ…</source>
      <translation>Waiting…</translation>
    </message>
    <message>
      <location filename="../../app/gui/reading/page.py" />
      <source>Đang tìm tệp…</source>
      <translation>Looking for files…</translation>
    </message>
    <message>
      <location filename="../../app/gui/reading/page.py" />
      <source>Thư mục không có văn bản nào.</source>
      <translation>The folder has no documents.</translation>
    </message>
    <message>
      <location filename="../../app/gui/reading/page.py" />
      <source>Đang đọc {name}</source>
      <translation>Reading {name}</translation>
    </message>
    <message>
      <location filename="../../app/gui/reading/page.py" />
      <source>Đang đọc trang {done}/{total}…</source>
      <translation>Reading page {done}/{total}…</translation>
    </message>
    <message>
      <location filename="../../app/gui/reading/page.py" />
      <source>Đang nhận diện, {percent}%…</source>
      <translation>Finding entities, {percent}%…</translation>
    </message>
    <message>
      <location filename="../../app/gui/reading/page.py" />
      <source>Đang đọc…</source>
      <translation>Reading…</translation>
    </message>
    <message>
      <location filename="../../app/gui/reading/page.py" />
      <source>Đã dừng trước khi đọc xong.</source>
      <translation>Stopped before reading was finished.</translation>
    </message>
    <message>
      <location filename="../../app/gui/reading/page.py" />
      <source>{count} TỆP</source>
      <translation>FILES: {count}</translation>
    </message>
    <message>
      <location filename="../../app/gui/reading/page.py" />
      <source>Đóng tệp</source>
      <translation>Close file</translation>
    </message>
    <message>
      <location filename="../../app/gui/reading/page.py" />
      <source>Các tệp đang mở</source>
      <translation>Open files</translation>
    </message>
    <message>
      <location filename="../../app/gui/reading/page.py" />
      <source>Mở văn bản để đọc</source>
      <translation>Open documents to read</translation>
    </message>
    <message>
      <location filename="../../app/gui/reading/page.py" />
      <source>Mở thêm tệp</source>
      <translation>Open more files</translation>
    </message>
    <message>
      <location filename="../../app/gui/reading/page.py" />
      <source>Đóng tất cả</source>
      <translation>Close all</translation>
    </message>
    <message>
      <location filename="../../app/gui/reading/page.py" />
      <source>Tệp sau</source>
      <translation>Next file</translation>
    </message>
    <message>
      <location filename="../../app/gui/reading/page.py" />
      <source>Tệp trước</source>
      <translation>Previous file</translation>
    </message>
    <message>
      <location filename="../../app/gui/reading/welcome.py" />
      <source>Kéo thả văn bản vào đây</source>
      <translation>Drop a document here</translation>
    </message>
    <message>
      <location filename="../../app/gui/reading/welcome.py" />
      <source>Văn Thư đánh dấu thông tin chính, đề xuất nơi xử lý và nêu rõ lý do.</source>
      <translation>Văn Thư highlights the key facts, suggests a destination and says why.</translation>
    </message>
    <message>
      <location filename="../../app/gui/reading/welcome.py" />
      <source>PDF, Word, RTF, ODT, HTML, tệp chữ và bản quét. Mở để đọc thì chưa vào sổ.</source>
      <translation>PDF, Word, RTF, ODT, HTML, text files and scans. Opening a file to read does not register it.</translation>
    </message>
    <message>
      <location filename="../../app/gui/reading/welcome.py" />
      <source>Thủ tục ghi tên cơ quan cũ</source>
      <translation>Procedure naming a former agency</translation>
    </message>
    <message>
      <location filename="../../app/gui/reading/welcome.py" />
      <source>Word, có bảng</source>
      <translation>Word, with tables</translation>
    </message>
    <message>
      <location filename="../../app/gui/reading/welcome.py" />
      <source>Công văn khẩn có thời hạn</source>
      <translation>Urgent letter with a deadline</translation>
    </message>
    <message>
      <location filename="../../app/gui/reading/welcome.py" />
      <source>PDF</source>
      <translation>PDF</translation>
    </message>
    <message>
      <location filename="../../app/gui/reading/welcome.py" />
      <source>Ba thủ tục trong một tệp</source>
      <translation>Three procedures in one file</translation>
    </message>
    <message>
      <location filename="../../app/gui/reading/welcome.py" />
      <source>PDF, nhiều trang</source>
      <translation>PDF, several pages</translation>
    </message>
    <message>
      <location filename="../../app/gui/reading/welcome.py" />
      <source>Giấy mời họp</source>
      <translation>Meeting invitation</translation>
    </message>
    <message>
      <location filename="../../app/gui/reading/welcome.py" />
      <source>Tệp chữ</source>
      <translation>Text file</translation>
    </message>
    <message>
      <location filename="../../app/gui/reading/welcome.py" />
      <source>HOẶC THỬ MỘT VĂN BẢN MẪU</source>
      <translation>OR TRY A SAMPLE DOCUMENT</translation>
    </message>
    <message>
      <location filename="../../app/gui/reports/exporting.py" />
      <source>Đang xuất {name}</source>
      <translation>Exporting {name}</translation>
    </message>
    <message>
      <location filename="../../app/gui/reports/exporting.py" />
      <source>Đã xuất {count} dòng vào {name} ↗</source>
      <translation>Exported to {name} (rows: {count}) ↗</translation>
    </message>
    <message>
      <location filename="../../app/gui/reports/history.py" />
      <source>Lúc</source>
      <translation>When</translation>
    </message>
    <message>
      <location filename="../../app/gui/reports/history.py" />
      <source>Người làm</source>
      <translation>Who</translation>
    </message>
    <message>
      <location filename="../../app/gui/reports/history.py" />
      <source>Xem cũ hơn</source>
      <translation>Show older</translation>
    </message>
    <message>
      <location filename="../../app/gui/reports/history.py" />
      <source>Bấm đúp vào một dòng để mở văn bản.</source>
      <translation>Double-click a row to open its document.</translation>
    </message>
    <message>
      <location filename="../../app/gui/reports/history.py" />
      <source>Nhật ký</source>
      <translation>History</translation>
    </message>
    <message>
      <location filename="../../app/gui/reports/matters.py" />
      <source>Tiến độ</source>
      <translation>Progress</translation>
    </message>
    <message>
      <location filename="../../app/gui/reports/matters.py" />
      <source>Xong {day}, trễ {days} ngày</source>
      <translation>Done {day}, {days} d late</translation>
    </message>
    <message>
      <location filename="../../app/gui/reports/matters.py" />
      <source>Xong {day}</source>
      <translation>Done {day}</translation>
    </message>
    <message>
      <location filename="../../app/gui/reports/matters.py" />
      <source>Chưa giao</source>
      <translation>Not assigned</translation>
    </message>
    <message>
      <location filename="../../app/gui/reports/matters.py" />
      <source>Đề nghị giao đơn vị khác</source>
      <translation>Sent back</translation>
    </message>
    <message>
      <location filename="../../app/gui/reports/matters.py" />
      <source>Chưa nhận việc</source>
      <translation>Not yet accepted</translation>
    </message>
    <message>
      <location filename="../../app/gui/reports/overview.py" />
      <source>Xong trong kỳ</source>
      <translation>Closed in the period</translation>
    </message>
    <message>
      <location filename="../../app/gui/reports/overview.py" />
      <source>Xong đúng hạn</source>
      <translation>Closed on time</translation>
    </message>
    <message>
      <location filename="../../app/gui/reports/overview.py" />
      <source>Xong trễ hạn</source>
      <translation>Closed late</translation>
    </message>
    <message>
      <location filename="../../app/gui/reports/overview.py" />
      <source>Đến trong kỳ</source>
      <translation>Arrived in the period</translation>
    </message>
    <message>
      <location filename="../../app/gui/reports/overview.py" />
      <source>Gợi ý bị đổi</source>
      <translation>Suggestions changed</translation>
    </message>
    <message>
      <location filename="../../app/gui/reports/overview.py" />
      <source>Sắp đến hạn</source>
      <translation>Due soon</translation>
    </message>
    <message>
      <location filename="../../app/gui/reports/overview.py" />
      <source>Đúng hạn</source>
      <translation>On time</translation>
    </message>
    <message>
      <location filename="../../app/gui/reports/overview.py" />
      <source>Trễ hạn</source>
      <translation>Late</translation>
    </message>
    <message>
      <location filename="../../app/gui/reports/overview.py" />
      <source>Tỷ lệ đúng hạn</source>
      <translation>On-time rate</translation>
    </message>
    <message>
      <location filename="../../app/gui/reports/overview.py" />
      <source>In giao ban</source>
      <translation>Print for the meeting</translation>
    </message>
    <message>
      <location filename="../../app/gui/reports/overview.py" />
      <source>In báo cáo giao ban</source>
      <translation>Print for the weekly meeting</translation>
    </message>
    <message>
      <location filename="../../app/gui/reports/overview.py" />
      <source>Theo đơn vị</source>
      <translation>By unit</translation>
    </message>
    <message>
      <location filename="../../app/gui/reports/overview.py" />
      <source>Văn bản đến</source>
      <translation>Incoming document</translation>
    </message>
    <message>
      <location filename="../../app/gui/reports/overview.py" />
      <source>Theo trạng thái</source>
      <translation>By status</translation>
    </message>
    <message>
      <location filename="../../app/gui/reports/overview.py" />
      <source>Tổng quan</source>
      <translation>Overview</translation>
    </message>
    <message>
      <location filename="../../app/gui/reports/overview.py" />
      <source>Chưa giao đơn vị nào</source>
      <translation>Not given to any unit</translation>
    </message>
    <message>
      <location filename="../../app/gui/reports/period.py" />
      <source>Khoảng thời gian</source>
      <translation>Period</translation>
    </message>
    <message>
      <location filename="../../app/gui/reports/period.py" />
      <source>Hôm nay</source>
      <translation>Today</translation>
    </message>
    <message>
      <location filename="../../app/gui/reports/period.py" />
      <source>Tuần này</source>
      <translation>This week</translation>
    </message>
    <message>
      <location filename="../../app/gui/reports/period.py" />
      <source>Tháng này</source>
      <translation>This month</translation>
    </message>
    <message>
      <location filename="../../app/gui/reports/period.py" />
      <source>Tháng trước</source>
      <translation>Last month</translation>
    </message>
    <message>
      <location filename="../../app/gui/reports/period.py" />
      <source>Quý này</source>
      <translation>This quarter</translation>
    </message>
    <message>
      <location filename="../../app/gui/reports/period.py" />
      <source>Năm nay</source>
      <translation>This year</translation>
    </message>
    <message>
      <location filename="../../app/gui/reports/period.py" />
      <source>Năm trước</source>
      <translation>Last year</translation>
    </message>
    <message>
      <location filename="../../app/gui/reports/period.py" />
      <source>Tự chọn</source>
      <translation>Custom</translation>
    </message>
    <message>
      <location filename="../../app/gui/reports/period.py" />
      <source>Từ ngày</source>
      <translation>From</translation>
    </message>
    <message>
      <location filename="../../app/gui/reports/period.py" />
      <source>Đến ngày</source>
      <translation>To</translation>
    </message>
    <message>
      <location filename="../../app/gui/reports/period.py" />
      <source>Hãy nhập cả ngày bắt đầu và ngày kết thúc.</source>
      <translation>Enter both a start date and an end date.</translation>
    </message>
    <message>
      <location filename="../../app/gui/reports/register.py" />
      <source>Sổ đăng ký</source>
      <translation>Incoming register</translation>
    </message>
    <message>
      <location filename="../../app/gui/reports/register.py" />
      <source>Sổ theo dõi giải quyết</source>
      <translation>Follow-up register</translation>
    </message>
    <message>
      <location filename="../../app/gui/reports/register.py" />
      <source>Kèm việc chưa xong từ trước</source>
      <translation>With earlier unfinished work</translation>
    </message>
    <message>
      <location filename="../../app/gui/reports/register.py" />
      <source>Xuất PDF…</source>
      <translation>Export PDF…</translation>
    </message>
    <message>
      <location filename="../../app/gui/reports/register.py" />
      <source>Xuất Excel…</source>
      <translation>Export Excel…</translation>
    </message>
    <message>
      <location filename="../../app/gui/reports/register.py" />
      <source>Thực thể (CSV)…</source>
      <translation>Entities (CSV)…</translation>
    </message>
    <message>
      <location filename="../../app/gui/reports/register.py" />
      <source>Quyết định chuyển (CSV)…</source>
      <translation>Routing decisions (CSV)…</translation>
    </message>
    <message>
      <location filename="../../app/gui/reports/register.py" />
      <source>Toàn bộ (JSON Lines)…</source>
      <translation>Everything (JSON Lines)…</translation>
    </message>
    <message>
      <location filename="../../app/gui/reports/register.py" />
      <source>Xuất dữ liệu</source>
      <translation>Export data</translation>
    </message>
    <message>
      <location filename="../../app/gui/reports/register.py" />
      <source>Sổ văn bản đến</source>
      <translation>Register of incoming documents</translation>
    </message>
    <message>
      <location filename="../../app/gui/reports/register.py" />
      <source>{count} việc</source>
      <translation>{count} pieces of work</translation>
    </message>
    <message>
      <location filename="../../app/gui/reports/register.py" />
      <source>Tên loại và trích yếu</source>
      <translation>Type and subject</translation>
    </message>
    <message>
      <location filename="../../app/gui/reports/register.py" />
      <source>Ngày chuyển</source>
      <translation>Dispatched</translation>
    </message>
    <message>
      <location filename="../../app/gui/reports/register.py" />
      <source>Đơn vị hoặc người nhận</source>
      <translation>Unit or person</translation>
    </message>
    <message>
      <location filename="../../app/gui/reports/week.py" />
      <source>Cả cơ quan</source>
      <translation>The whole office</translation>
    </message>
    <message>
      <location filename="../../app/gui/reports/week.py" />
      <source>Tuần trước</source>
      <translation>Previous week</translation>
    </message>
    <message>
      <location filename="../../app/gui/reports/week.py" />
      <source>Tuần sau</source>
      <translation>Next week</translation>
    </message>
    <message>
      <location filename="../../app/gui/reports/week.py" />
      <source>In lịch tuần</source>
      <translation>Print the week</translation>
    </message>
    <message>
      <location filename="../../app/gui/reports/week.py" />
      <source>Xuất lịch (.ics)…</source>
      <translation>Export the calendar (.ics)…</translation>
    </message>
    <message>
      <location filename="../../app/gui/reports/week.py" />
      <source>Mọi thời hạn và cuộc họp còn mở, cho Outlook, Google Lịch hoặc điện thoại</source>
      <translation>All open deadlines and meetings, for Outlook, Google Calendar or a phone</translation>
    </message>
    <message>
      <location filename="../../app/gui/reports/week.py" />
      <source>Lịch tuần</source>
      <translation>The week</translation>
    </message>
    <message>
      <location filename="../../app/gui/reports/week.py" />
      <source>Xem {count} mục nữa</source>
      <translation>Show {count} more</translation>
    </message>
    <message>
      <location filename="../../app/gui/reports/week.py" />
      <source>Họp</source>
      <translation>Meeting</translation>
    </message>
    <message>
      <location filename="../../app/gui/reports/week.py" />
      <source>Địa điểm: {place}</source>
      <translation>Place: {place}</translation>
    </message>
    <message>
      <location filename="../../app/gui/shell/about.py" />
      <source>Phím tắt trên trang này</source>
      <translation>Shortcuts on this page</translation>
    </message>
    <message>
      <location filename="../../app/gui/shell/about.py" />
      <source>Đọc văn bản hành chính, đánh dấu thông tin chính và đề xuất nơi xử lý.</source>
      <translation>Reads administrative documents, highlights the key facts and suggests who should handle them.</translation>
    </message>
    <message>
      <location filename="../../app/gui/shell/about.py" />
      <source>Dùng Qt {version} qua PySide6, theo giấy phép LGPL 3.</source>
      <translation>Uses Qt {version} through PySide6, under the LGPL 3 licence.</translation>
    </message>
    <message>
      <location filename="../../app/gui/shell/about.py" />
      <source>Giới thiệu Văn Thư</source>
      <translation>About Văn Thư</translation>
    </message>
    <message>
      <location filename="../../app/gui/shell/contents.py" />
      <source>Đọc</source>
      <translation>Read</translation>
    </message>
    <message>
      <location filename="../../app/gui/shell/contents.py" />
      <source>Hộp đến</source>
      <translation>Inbox</translation>
    </message>
    <message>
      <location filename="../../app/gui/shell/contents.py" />
      <source>Duyệt</source>
      <translation>Approve</translation>
    </message>
    <message>
      <location filename="../../app/gui/shell/contents.py" />
      <source>Sổ đến</source>
      <translation>Register</translation>
    </message>
    <message>
      <location filename="../../app/gui/shell/contents.py" />
      <source>Lịch</source>
      <translation>Calendar</translation>
    </message>
    <message>
      <location filename="../../app/gui/shell/contents.py" />
      <source>Quản trị</source>
      <translation>Admin</translation>
    </message>
    <message>
      <location filename="../../app/gui/shell/contents.py" />
      <source>Thêm tệp…</source>
      <translation>Add files…</translation>
    </message>
    <message>
      <location filename="../../app/gui/shell/contents.py" />
      <source>Thêm cả thư mục…</source>
      <translation>Add a folder…</translation>
    </message>
    <message>
      <location filename="../../app/gui/shell/contents.py" />
      <source>Thêm văn bản có tệp đính kèm…</source>
      <translation>Add a document with attachments…</translation>
    </message>
    <message>
      <location filename="../../app/gui/shell/contents.py" />
      <source>Vào sổ văn bản không có tệp…</source>
      <translation>Register a document without a file…</translation>
    </message>
    <message>
      <location filename="../../app/gui/shell/contents.py" />
      <source>Cấp số và thư mục theo dõi…</source>
      <translation>Numbering and watched folder…</translation>
    </message>
    <message>
      <location filename="../../app/gui/shell/contents.py" />
      <source>Văn bản nên soát, đã soát…</source>
      <translation>Documents to review, and reviewed…</translation>
    </message>
    <message>
      <location filename="../../app/gui/shell/contents.py" />
      <source>Nơi nhận, quy tắc, người dùng</source>
      <translation>Destinations, rules, users</translation>
    </message>
    <message>
      <location filename="../../app/gui/shell/contents.py" />
      <source>Sao lưu hằng ngày…</source>
      <translation>Daily backups…</translation>
    </message>
    <message>
      <location filename="../../app/gui/shell/contents.py" />
      <source>Huấn luyện lại mô hình</source>
      <translation>Retrain the model</translation>
    </message>
    <message>
      <location filename="../../app/gui/shell/status.py" />
      <source>Kết nối không mã hóa</source>
      <translation>Connection not encrypted</translation>
    </message>
    <message>
      <location filename="../../app/gui/shell/status.py" />
      <source>văn thư</source>
      <translation>clerk</translation>
    </message>
    <message>
      <location filename="../../app/gui/shell/status.py" />
      <source>lãnh đạo</source>
      <translation>leader</translation>
    </message>
    <message>
      <location filename="../../app/gui/shell/status.py" />
      <source>chuyên viên</source>
      <translation>officer</translation>
    </message>
    <message>
      <location filename="../../app/gui/shell/status.py" />
      <source>quản trị viên</source>
      <translation>administrator</translation>
    </message>
    <message>
      <location filename="../../app/gui/shell/status.py" />
      <source>đang nạp…</source>
      <translation>loading…</translation>
    </message>
    <message>
      <location filename="../../app/gui/shell/status.py" />
      <source>Mô hình: {name}</source>
      <translation>Model: {name}</translation>
    </message>
    <message>
      <location filename="../../app/gui/shell/status.py" />
      <source>Chưa nạp được mô hình</source>
      <translation>The model could not be loaded</translation>
    </message>
    <message>
      <location filename="../../app/gui/shell/status.py" />
      <source>và {count} việc nữa</source>
      <translation>and {count} more</translation>
    </message>
    <message>
      <location filename="../../app/gui/shell/window.py" />
      <source>Hiển thị</source>
      <translation>View</translation>
    </message>
    <message>
      <location filename="../../app/gui/shell/window.py" />
      <source>Trợ giúp</source>
      <translation>Help</translation>
    </message>
    <message>
      <location filename="../../app/gui/shell/window.py" />
      <source>Mở để đọc…</source>
      <translation>Open to read…</translation>
    </message>
    <message>
      <location filename="../../app/gui/shell/window.py" />
      <source>Thoát</source>
      <translation>Quit</translation>
    </message>
    <message>
      <location filename="../../app/gui/shell/window.py" />
      <source>Theo hệ thống</source>
      <translation>Follow the system</translation>
    </message>
    <message>
      <location filename="../../app/gui/shell/window.py" />
      <source>Sáng</source>
      <translation>Light</translation>
    </message>
    <message>
      <location filename="../../app/gui/shell/window.py" />
      <source>Tối</source>
      <translation>Dark</translation>
    </message>
    <message>
      <location filename="../../app/gui/shell/window.py" />
      <source>Giao diện</source>
      <translation>Appearance</translation>
    </message>
    <message>
      <location filename="../../app/gui/shell/window.py" />
      <source>Phím tắt</source>
      <translation>Shortcuts</translation>
    </message>
    <message>
      <location filename="../../app/gui/shell/window.py" />
      <source>Ngôn ngữ sẽ đổi ở lần mở sau. Mở lại cửa sổ ngay bây giờ?</source>
      <translation>The language changes the next time you open Văn Thư. Reopen the window now?</translation>
    </message>
    <message>
      <location filename="../../app/gui/widgets/button_bar.py" />
      <source>Việc khác</source>
      <translation>More actions</translation>
    </message>
    <message>
      <location filename="../../app/gui/widgets/days.py" />
      <source>“{text}” không phải là một ngày. Hãy gõ như 15/3, 15/03/2026 hoặc +7.</source>
      <translation>“{text}” is not a date. Type it like 15/3, 15/03/2026 or +7.</translation>
    </message>
    <message>
      <location filename="../../app/gui/widgets/days.py" />
      <source>ngày/tháng</source>
      <translation>day/month</translation>
    </message>
    <message>
      <location filename="../../app/gui/widgets/days.py" />
      <source>Gõ 15/3, 15/03/2026, hoặc +7 cho bảy ngày nữa</source>
      <translation>Type 15/3, 15/03/2026, or +7 for seven days from now</translation>
    </message>
    <message>
      <location filename="../../app/gui/widgets/days.py" />
      <source>Chọn trên lịch</source>
      <translation>Choose from the calendar</translation>
    </message>
    <message>
      <location filename="../../app/gui/widgets/dialogs.py" />
      <source>Chọn…</source>
      <translation>Choose…</translation>
    </message>
    <message>
      <location filename="../../app/gui/widgets/picker.py" />
      <source>Gõ vài chữ của tên, hoặc chọn bằng ↑ ↓</source>
      <translation>Type part of the name, or choose with ↑ ↓</translation>
    </message>
    <message>
      <location filename="../../app/gui/widgets/picker.py" />
      <source>Hãy chọn một tên trong danh sách.</source>
      <translation>Choose a name from the list.</translation>
    </message>
    <message>
      <location filename="../../app/gui/work/bar.py" />
      <source>Ghi chú: {text}</source>
      <translation>Note: {text}</translation>
    </message>
    <message>
      <location filename="../../app/gui/work/bar.py" />
      <source>Việc chính: nhận việc, hoàn thành…</source>
      <translation>Main step: accept, complete…</translation>
    </message>
    <message>
      <location filename="../../app/gui/work/bar.py" />
      <source>Đã chọn {count} việc</source>
      <translation>{count} pieces of work chosen</translation>
    </message>
    <message>
      <location filename="../../app/gui/work/directing.py" />
      <source>Gia hạn…</source>
      <translation>Grant time…</translation>
    </message>
    <message>
      <location filename="../../app/gui/work/directing.py" />
      <source>Không đồng ý…</source>
      <translation>Refuse…</translation>
    </message>
    <message>
      <location filename="../../app/gui/work/directing.py" />
      <source>Giao đơn vị khác…</source>
      <translation>Give to another unit…</translation>
    </message>
    <message>
      <location filename="../../app/gui/work/directing.py" />
      <source>Đổi hạn…</source>
      <translation>Change deadline…</translation>
    </message>
    <message>
      <location filename="../../app/gui/work/directing.py" />
      <source>Giao thêm việc…</source>
      <translation>Give another task…</translation>
    </message>
    <message>
      <location filename="../../app/gui/work/directing.py" />
      <source>Thôi giao việc này…</source>
      <translation>Withdraw this work…</translation>
    </message>
    <message>
      <location filename="../../app/gui/work/directing.py" />
      <source>Hạn mới</source>
      <translation>New deadline</translation>
    </message>
    <message>
      <location filename="../../app/gui/work/directing.py" />
      <source>Không đồng ý</source>
      <translation>Refuse</translation>
    </message>
    <message>
      <location filename="../../app/gui/work/directing.py" />
      <source>đơn vị đề nghị</source>
      <translation>proposed by the unit</translation>
    </message>
    <message>
      <location filename="../../app/gui/work/directing.py" />
      <source>Việc này sẽ không còn là của ai. Đơn vị không còn việc nào sẽ bị thu hồi tệp.</source>
      <translation>Nobody will have this work. A unit that is left with none has its files recalled.</translation>
    </message>
    <message>
      <location filename="../../app/gui/work/directing.py" />
      <source>Thôi giao</source>
      <translation>Withdrawn</translation>
    </message>
    <message>
      <location filename="../../app/gui/work/doing.py" />
      <source>Nhận việc</source>
      <translation>Accept</translation>
    </message>
    <message>
      <location filename="../../app/gui/work/doing.py" />
      <source>Hoàn thành…</source>
      <translation>Complete…</translation>
    </message>
    <message>
      <location filename="../../app/gui/work/doing.py" />
      <source>Ghi chú…</source>
      <translation>Note…</translation>
    </message>
    <message>
      <location filename="../../app/gui/work/doing.py" />
      <source>Chuyển đồng nghiệp…</source>
      <translation>Hand to a colleague…</translation>
    </message>
    <message>
      <location filename="../../app/gui/work/doing.py" />
      <source>Xin gia hạn…</source>
      <translation>Ask for more time…</translation>
    </message>
    <message>
      <location filename="../../app/gui/work/doing.py" />
      <source>Trả lại, không đúng đơn vị…</source>
      <translation>Send back: wrong unit…</translation>
    </message>
    <message>
      <location filename="../../app/gui/work/doing.py" />
      <source>Đóng cả {count} việc khác của đơn vị trong văn bản này</source>
      <translation>Also close the unit's {count} other tasks in this document</translation>
    </message>
    <message>
      <location filename="../../app/gui/work/doing.py" />
      <source>Đây là kỳ cuối, không lặp lại nữa</source>
      <translation>This is the last round</translation>
    </message>
    <message>
      <location filename="../../app/gui/work/doing.py" />
      <source>Ví dụ: đã có dự thảo, chờ ký</source>
      <translation>For example: drafted, awaiting signature</translation>
    </message>
    <message>
      <location filename="../../app/gui/work/doing.py" />
      <source>Đơn vị chưa có ai khác. Quản trị viên xếp người vào đơn vị ở Quản trị → Người dùng.</source>
      <translation>Nobody else is in this unit. An admin places people under Admin → People.</translation>
    </message>
    <message>
      <location filename="../../app/gui/work/doing.py" />
      <source>Người nhận</source>
      <translation>To</translation>
    </message>
    <message>
      <location filename="../../app/gui/work/doing.py" />
      <source>Lời nhắn</source>
      <translation>Message</translation>
    </message>
    <message>
      <location filename="../../app/gui/work/doing.py" />
      <source>Hạn cũ vẫn giữ cho đến khi lãnh đạo hoặc văn thư đồng ý.</source>
      <translation>The old deadline stands until a leader or a clerk agrees.</translation>
    </message>
    <message>
      <location filename="../../app/gui/work/doing.py" />
      <source>Gửi đề nghị</source>
      <translation>Send request</translation>
    </message>
    <message>
      <location filename="../../app/gui/work/doing.py" />
      <source>(chưa rõ)</source>
      <translation>(not known)</translation>
    </message>
    <message>
      <location filename="../../app/gui/work/doing.py" />
      <source>Lãnh đạo hoặc văn thư sẽ giao lại. Phần mềm học từ đây để lần sau gợi ý đúng hơn.</source>
      <translation>A leader or a clerk will give it anew. The program learns from this for next time.</translation>
    </message>
    <message>
      <location filename="../../app/gui/work/doing.py" />
      <source>Nên giao cho</source>
      <translation>Should go to</translation>
    </message>
    <message>
      <location filename="../../app/gui/work/joining.py" />
      <source>Đây là đơn vị của tôi</source>
      <translation>This is my unit</translation>
    </message>
    <message>
      <location filename="../../app/gui/work/joining.py" />
      <source>Bạn làm việc ở đơn vị nào?</source>
      <translation>Which unit do you work in?</translation>
    </message>
    <message>
      <location filename="../../app/gui/work/joining.py" />
      <source>Cơ quan chưa có danh sách đơn vị. Hãy nhờ quản trị viên chọn cơ quan trước.</source>
      <translation>The office has no units yet. Ask an admin to choose the office first.</translation>
    </message>
    <message>
      <location filename="../../app/gui/work/joining.py" />
      <source>Chọn một lần. Từ đó trang này hiện việc của bạn, hạn gần nhất ở trên cùng.</source>
      <translation>Choose once. This page then shows your work, the nearest deadline on top.</translation>
    </message>
    <message>
      <location filename="../../app/gui/work/joining.py" />
      <source>Bạn thuộc {unit}? Sau này chỉ quản trị viên mới đổi được.</source>
      <translation>Do you belong to {unit}? Only an admin can change it later.</translation>
    </message>
    <message>
      <location filename="../../app/gui/work/joining.py" />
      <source>Đúng</source>
      <translation>Yes</translation>
    </message>
    <message>
      <location filename="../../app/gui/work/leader.py" />
      <source>Xem văn bản nào</source>
      <translation>Which documents to show</translation>
    </message>
    <message>
      <location filename="../../app/gui/work/leader.py" />
      <source>Trình tôi</source>
      <translation>Submitted to me</translation>
    </message>
    <message>
      <location filename="../../app/gui/work/leader.py" />
      <source>Trình mọi lãnh đạo</source>
      <translation>Submitted to any leader</translation>
    </message>
    <message>
      <location filename="../../app/gui/work/leader.py" />
      <source>Không còn văn bản nào chờ duyệt.</source>
      <translation>Nothing is waiting for approval.</translation>
    </message>
    <message>
      <location filename="../../app/gui/work/leader.py" />
      <source>Ý kiến chỉ đạo, nếu có (F2)</source>
      <translation>Instruction, if any (F2)</translation>
    </message>
    <message>
      <location filename="../../app/gui/work/leader.py" />
      <source>Giao khác…</source>
      <translation>Assign otherwise…</translation>
    </message>
    <message>
      <location filename="../../app/gui/work/leader.py" />
      <source>Trình lãnh đạo khác…</source>
      <translation>Pass to another leader…</translation>
    </message>
    <message>
      <location filename="../../app/gui/work/leader.py" />
      <source>Ghi ý kiến chỉ đạo</source>
      <translation>Type an instruction</translation>
    </message>
    <message>
      <location filename="../../app/gui/work/leader.py" />
      <source>Duyệt như gợi ý</source>
      <translation>Approve as suggested</translation>
    </message>
    <message>
      <location filename="../../app/gui/work/leader.py" />
      <source>Duyệt, khi đang ở danh sách</source>
      <translation>Approve, while in the list</translation>
    </message>
    <message>
      <location filename="../../app/gui/work/leader.py" />
      <source>Chưa có gợi ý. Hãy chọn đơn vị chủ trì.</source>
      <translation>There is no suggestion. Choose the lead.</translation>
    </message>
    <message>
      <location filename="../../app/gui/work/leader.py" />
      <source>Gợi ý: giao {name} chủ trì</source>
      <translation>Suggested: {name} to lead</translation>
    </message>
    <message>
      <location filename="../../app/gui/work/leader.py" />
      <source>Gợi ý (chưa chắc): giao {name} chủ trì</source>
      <translation>Suggested (not sure): {name} to lead</translation>
    </message>
    <message>
      <location filename="../../app/gui/work/leader.py" />
      <source>phối hợp: {names}</source>
      <translation>supporting: {names}</translation>
    </message>
    <message>
      <location filename="../../app/gui/work/leader.py" />
      <source>Mỗi văn bản được giao đúng như gợi ý của nó.</source>
      <translation>Each document goes out exactly as suggested.</translation>
    </message>
    <message>
      <location filename="../../app/gui/work/leader.py" />
      <source>Văn bản mà văn thư trình sẽ hiện ở đây.</source>
      <translation>What the clerk submits appears here.</translation>
    </message>
    <message>
      <location filename="../../app/gui/work/listing.py" />
      <source>Danh sách việc</source>
      <translation>List of work</translation>
    </message>
    <message>
      <location filename="../../app/gui/work/moves.py" />
      <source>Đã lưu, nhưng phiếu mới chưa đến được đơn vị. Văn thư có thể thử lại ở Hộp đến.</source>
      <translation>Saved, but the new slip has not reached the unit. A clerk can try again in the Inbox.</translation>
    </message>
    <message>
      <location filename="../../app/gui/work/page.py" />
      <source>Việc sau</source>
      <translation>Next piece of work</translation>
    </message>
    <message>
      <location filename="../../app/gui/work/page.py" />
      <source>Việc trước</source>
      <translation>Previous piece of work</translation>
    </message>
    <message>
      <location filename="../../app/gui/work/page.py" />
      <source>Mở lại việc vừa đóng</source>
      <translation>Reopen what was just closed</translation>
    </message>
    <message>
      <location filename="../../app/gui/work/page.py" />
      <source>Không có việc nào.</source>
      <translation>There is no work here.</translation>
    </message>
    <message>
      <location filename="../../app/gui/work/page.py" />
      <source>Hãy chọn một việc trong danh sách.</source>
      <translation>Choose a piece of work from the list.</translation>
    </message>
    <message>
      <location filename="../../app/gui/work/page.py" />
      <source>Đã đóng {count} việc.</source>
      <translation>Closed {count} pieces of work.</translation>
    </message>
    <message>
      <location filename="../../app/gui/work/page.py" />
      <source>{name}: đã đóng việc.</source>
      <translation>{name}: work closed.</translation>
    </message>
    <message>
      <location filename="../../app/gui/work/views.py" />
      <source>Xem việc nào</source>
      <translation>Which work to show</translation>
    </message>
    <message>
      <location filename="../../app/gui/work/views.py" />
      <source>Mọi đơn vị</source>
      <translation>All units</translation>
    </message>
    <message>
      <location filename="../../app/gui/work/views.py" />
      <source>Việc của tôi</source>
      <translation>My work</translation>
    </message>
    <message>
      <location filename="../../app/gui/work/views.py" />
      <source>Việc mới, chưa nhận</source>
      <translation>New, not yet accepted</translation>
    </message>
    <message>
      <location filename="../../app/gui/work/views.py" />
      <source>Việc của cả đơn vị</source>
      <translation>The whole unit's work</translation>
    </message>
    <message>
      <location filename="../../app/gui/work/views.py" />
      <source>Việc đang làm của cơ quan</source>
      <translation>The office's open work</translation>
    </message>
    <message>
      <location filename="../../app/gui/work/views.py" />
      <source>Đề nghị chờ trả lời</source>
      <translation>Requests to answer</translation>
    </message>
    <message>
      <location filename="../../app/gui/work/views.py" />
      <source>Việc đã xong</source>
      <translation>Closed work</translation>
    </message>
    <message>
      <location filename="../../app/gui/work/views.py" />
      <source>{count} đề nghị của đơn vị đang chờ trả lời</source>
      <translation>{count} requests from units are waiting</translation>
    </message>
  </context>
  <context>
    <name>say</name>
    <message>
      <location filename="../../app/cli/desk.py" />
      <source>Tên tệp phải có đuôi {suffix}.</source>
      <translation>The file name must end in {suffix}.</translation>
    </message>
    <message>
      <location filename="../../app/cli/learn.py" />
      <source>Chưa rõ cột nào là “{column}”. Hãy chỉ ra bằng --{option} CỘT. Tệp có các cột: {columns}.</source>
      <translation>It is not clear which column is “{column}”. Name it with --{option} COLUMN. The file has these columns: {columns}.</translation>
    </message>
    <message>
      <location filename="../../app/cli/learn.py" />
      <source>Không hiểu “{option}”. Hãy ghi TÊN=ĐƠN_VỊ, với một trong các đơn vị: {units}.</source>
      <translation>“{option}” is not understood. Write NAME=UNIT, with one of these units: {units}.</translation>
    </message>
    <message>
      <location filename="../../app/cli/route.py" />
      <source>Thư mục không có tệp nào.</source>
      <translation>The folder has no files.</translation>
    </message>
    <message>
      <location filename="../../app/cli/training.py" />
      <source>Các tùy chọn này chỉ đi cùng --phobert.</source>
      <translation>These options only go with --phobert.</translation>
    </message>
    <message>
      <location filename="../../app/cli/training.py" />
      <source>Không có lần huấn luyện nào bị gián đoạn.</source>
      <translation>No training run was interrupted.</translation>
    </message>
    <message>
      <location filename="../../app/cli/training.py" />
      <source>Mô hình mới đã được lưu. Để dùng: vanthu models activate {name}</source>
      <translation>The new model has been saved. To use it: vanthu models activate {name}</translation>
    </message>
    <message>
      <location filename="../../app/cli/training.py" />
      <source>Đã nhập. Để so sánh với mô hình đang dùng: vanthu models compare {name}</source>
      <translation>Imported. To compare it with the current model: vanthu models compare {name}</translation>
    </message>
    <message>
      <location filename="../../app/cli/training.py" />
      <source>đang dùng</source>
      <translation>in use</translation>
    </message>
    <message>
      <location filename="../../app/cli/training.py" />
      <source>Các mô hình</source>
      <translation>Models</translation>
    </message>
    <message>
      <location filename="../../app/cli/training.py" />
      <source>Mã</source>
      <translation>ID</translation>
    </message>
    <message>
      <location filename="../../app/cli/training.py" />
      <source>Tên</source>
      <translation>Name</translation>
    </message>
    <message>
      <location filename="../../app/cli/training.py" />
      <source>Ngày thêm</source>
      <translation>Added</translation>
    </message>
    <message>
      <location filename="../../app/cli/training.py" />
      <source>Đang dùng mô hình {title} ({name}).</source>
      <translation>Using the model {title} ({name}).</translation>
    </message>
    <message>
      <location filename="../../app/cli/training.py" />
      <source>Kém đi, trong {document}:</source>
      <translation>Worse, in {document}:</translation>
    </message>
    <message>
      <location filename="../../app/cli/training.py" />
      <source>Và {count} câu nữa.</source>
      <translation>And {count} more sentences.</translation>
    </message>
    <message>
      <location filename="../../app/cli/training_corpus.py" />
      <source>Không có tệp đã gán nhãn nào.</source>
      <translation>There are no labelled files.</translation>
    </message>
    <message>
      <location filename="../../app/cli/training_corpus.py" />
      <source>Số câu</source>
      <translation>Sentences</translation>
    </message>
    <message>
      <location filename="../../app/cli/training_corpus.py" />
      <source>Các tệp đã gán nhãn</source>
      <translation>Labelled files</translation>
    </message>
    <message>
      <location filename="../../app/cli/training_corpus.py" />
      <source>Cần cả --llm và --llm-model.</source>
      <translation>Both --llm and --llm-model are needed.</translation>
    </message>
    <message>
      <location filename="../../app/cli/training_scores.py" />
      <source>Chỉ đo được thời gian của một mô hình, không đo được của tệp dự đoán.</source>
      <translation>Only a model can be timed, not a file of predictions.</translation>
    </message>
    <message>
      <location filename="../../app/cli/training_scores.py" />
      <source>Số bước BIO sai: {count}</source>
      <translation>Invalid BIO transitions: {count}</translation>
    </message>
    <message>
      <location filename="../../app/cli/training_scores.py" />
      <source>McNemar: {ours} câu chỉ bên này đúng, {theirs} câu chỉ bên kia đúng, p = {p}</source>
      <translation>McNemar: {ours} sentences right only here, {theirs} right only in the other, p = {p}</translation>
    </message>
    <message>
      <location filename="../../app/cli/training_scores.py" />
      <source>Thời gian: {ms} ms/câu (mức cho phép: {most})</source>
      <translation>Time: {ms} ms/sentence (limit: {most})</translation>
    </message>
    <message>
      <location filename="../../app/cli/training_scores.py" />
      <source>Bộ nhớ: {mb} MB (mức cho phép: {most})</source>
      <translation>Memory: {mb} MB (limit: {most})</translation>
    </message>
    <message>
      <location filename="../../app/cli/training_scores.py" />
      <source>Dung lượng: {mb} MB</source>
      <translation>Size: {mb} MB</translation>
    </message>
    <message>
      <location filename="../../app/cli/training_scores.py" />
      <source>{count} câu</source>
      <translation>{count} sentences</translation>
    </message>
    <message>
      <location filename="../../app/cli/upkeep.py" />
      <source>Tệp {path} đã có. Hãy chọn tên khác hoặc một thư mục.</source>
      <translation>The file {path} already exists. Choose another name, or a folder.</translation>
    </message>
    <message>
      <location filename="../../app/cli/upkeep.py" />
      <source>Bản sao lưu thiếu {count} bản gốc đã mất hoặc bị hỏng. Hãy chạy vanthu check.</source>
      <translation>The backup lacks {count} originals that are lost or damaged. Run vanthu check.</translation>
    </message>
    <message>
      <location filename="../../app/cli/upkeep.py" />
      <source>Chưa khôi phục; không có gì thay đổi.</source>
      <translation>Not restored; nothing has changed.</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/corrections/saving.py" />
      <source>Tệp đã thay đổi sau khi mở. Hãy mở lại tệp rồi sửa.</source>
      <translation>The file has changed since it was opened. Open it again, then correct it.</translation>
    </message>
    <message>
      <location filename="../../app/gui/document/findings/facts.py" />
      <source>Nơi nhận</source>
      <translation>Recipients</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/checking.py" />
      <source>Hãy gõ các chữ số vào chỗ dấu “…”, hoặc xóa dấu đó nếu bản gốc để trống.</source>
      <translation>Type the digits in place of “…”, or delete it if the original leaves a blank.</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/actions/checking.py" />
      <source>Hãy gõ theo bản gốc, hoặc gõ dấu trừ (-) nếu bản gốc không ghi.</source>
      <translation>Type what the original says, or a minus (-) if it has none.</translation>
    </message>
    <message>
      <location filename="../../app/gui/inbox/arrivals.py" />
      <source>Các tệp trong thư mục theo dõi đang chờ. {reason}</source>
      <translation>The files in the watched folder are waiting. {reason}</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/research_form.py" />
      <source>Hãy chọn ít nhất một hệ thống.</source>
      <translation>Choose at least one system.</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/research_form.py" />
      <source>Hãy chọn thư mục ngữ liệu và thư mục kết quả.</source>
      <translation>Choose a corpus folder and a results folder.</translation>
    </message>
    <message>
      <location filename="../../app/gui/models/research_form.py" />
      <source>Tốc độ học cần là một số dương, ví dụ 2e-5.</source>
      <translation>The learning rate must be a positive number, such as 2e-5.</translation>
    </message>
    <message>
      <location filename="../../app/office/arrival/dates.py" />
      <source>{reason} Nếu ngày này đúng, hãy chạy: vanthu confirm-date {day}</source>
      <translation>{reason} If the date is right, run: vanthu confirm-date {day}</translation>
    </message>
    <message>
      <location filename="../../app/office/arrival/dates.py" />
      <source>Xác nhận hôm nay là ngày {day}</source>
      <translation>Confirmed that today is {day}</translation>
    </message>
    <message>
      <location filename="../../app/office/arrival/dates.py" />
      <source>Xác nhận ngày đến {day}</source>
      <translation>Confirmed the arrival date {day}</translation>
    </message>
    <message>
      <location filename="../../app/office/arrival/dates.py" />
      <source>Ngày đến phải từ năm 2000 đến hôm nay.</source>
      <translation>The date received must be between the year 2000 and today.</translation>
    </message>
    <message>
      <location filename="../../app/office/arrival/dates.py" />
      <source>Đồng hồ của máy này chỉ ngày {today}, khi chưa có phần mềm Văn Thư. Hãy xem lại ngày giờ của máy.</source>
      <translation>This computer's clock says {today}, before Văn Thư existed. Check the computer's date and time.</translation>
    </message>
    <message>
      <location filename="../../app/office/arrival/dates.py" />
      <source>Đồng hồ của máy này chỉ ngày {today}, nhưng sổ đến đã được dùng ngày {last}. Hãy xem lại ngày giờ của máy.</source>
      <translation>This computer's clock says {today}, but the register was used on {last}. Check the computer's date and time.</translation>
    </message>
    <message>
      <location filename="../../app/office/arrival/dates.py" />
      <source>Đồng hồ của máy này chỉ ngày {today}, tức {count} ngày sau lần cuối dùng sổ đến ({last}). Hãy xem lại ngày giờ của máy.</source>
      <translation>This computer's clock says {today}, which is {count} days after the register was last used ({last}). Check the computer's date and time.</translation>
    </message>
    <message>
      <location filename="../../app/office/arrival/dates.py" />
      <source>Ngày đến {day} sẽ lấy số trong sổ năm {year}, mà sổ đó đã ghi đến ngày {last}.</source>
      <translation>An arrival on {day} would be numbered in the book of {year}, which already runs to {last}.</translation>
    </message>
    <message>
      <location filename="../../app/office/arrival/dates.py" />
      <source>Ngày đến {day} sẽ mở một sổ mới cho năm {year}.</source>
      <translation>An arrival on {day} would open a new book for {year}.</translation>
    </message>
    <message>
      <location filename="../../app/office/arrival/holds.py" />
      <source>Xác nhận chương trình đọc nhầm dấu mật</source>
      <translation>Confirmed that the secrecy stamp was misread</translation>
    </message>
    <message>
      <location filename="../../app/office/arrival/holds.py" />
      <source>Xác nhận đây không phải văn bản trùng</source>
      <translation>Confirmed that this is not a duplicate</translation>
    </message>
    <message>
      <location filename="../../app/office/arrival/holds.py" />
      <source>Xác nhận phần chương trình không xem được không có dấu mật</source>
      <translation>Confirmed that what the program could not look into bears no secrecy stamp</translation>
    </message>
    <message>
      <location filename="../../app/office/arrival/holds.py" />
      <source>Văn bản trước đã bị xóa, nên không đính kèm vào đó được.</source>
      <translation>The earlier document has been deleted, so nothing can be attached to it.</translation>
    </message>
    <message>
      <location filename="../../app/office/arrival/holds.py" />
      <source>Tệp này có cả trang của văn bản khác. Hãy vào sổ rồi tách, hoặc bỏ nó đi.</source>
      <translation>This file has pages of other documents too. Register it and split it, or dismiss it.</translation>
    </message>
    <message>
      <location filename="../../app/office/arrival/holds.py" />
      <source>Tệp này đang được kiểm tra dấu mật. Hãy chờ một lát rồi làm lại.</source>
      <translation>This file is being checked for a secrecy stamp. Wait a moment and try again.</translation>
    </message>
    <message>
      <location filename="../../app/office/arrival/holds.py" />
      <source>Đính kèm {name}</source>
      <translation>Attached {name}</translation>
    </message>
    <message>
      <location filename="../../app/office/arrival/holds.py" />
      <source>Đã dừng đọc theo yêu cầu.</source>
      <translation>Reading was stopped on request.</translation>
    </message>
    <message>
      <location filename="../../app/office/arrival/holds.py" />
      <source>Dừng đọc</source>
      <translation>Stop reading</translation>
    </message>
    <message>
      <location filename="../../app/office/arrival/intake.py" />
      <source>Văn bản cùng tác giả, số và ngày đã vào sổ ngày {day}.</source>
      <translation>A document with the same issuer, number and date was registered on {day}.</translation>
    </message>
    <message>
      <location filename="../../app/office/arrival/intake.py" />
      <source>Hãy nhập ít nhất trích yếu hoặc số, ký hiệu của văn bản.</source>
      <translation>Enter at least the document's subject or reference number.</translation>
    </message>
    <message>
      <location filename="../../app/office/arrival/kept.py" />
      <source>Văn thư cần xem và vào sổ tệp này thì mới sửa được.</source>
      <translation>A clerk must look at this file and register it before it can be corrected.</translation>
    </message>
    <message>
      <location filename="../../app/office/arrival/kept.py" />
      <source>Lưu để sửa, không vào sổ</source>
      <translation>Kept for correcting, not registered</translation>
    </message>
    <message>
      <location filename="../../app/office/arrival/numbering.py" />
      <source>Lấy số đến từ hệ thống khác</source>
      <translation>Take incoming numbers from another system</translation>
    </message>
    <message>
      <location filename="../../app/office/arrival/numbering.py" />
      <source>Tự cấp số đến</source>
      <translation>Assign incoming numbers automatically</translation>
    </message>
    <message>
      <location filename="../../app/office/arrival/numbering.py" />
      <source>Số đến tiếp theo của năm {year} phải từ {least} đến {most}.</source>
      <translation>The next incoming number for {year} must be from {least} to {most}.</translation>
    </message>
    <message>
      <location filename="../../app/office/arrival/numbering.py" />
      <source>Đặt số đến tiếp theo của năm {year} là {number}</source>
      <translation>Set the next incoming number for {year} to {number}</translation>
    </message>
    <message>
      <location filename="../../app/office/arrival/numbering.py" />
      <source>Vào sổ, số đến {number}</source>
      <translation>Registered as incoming no. {number}</translation>
    </message>
    <message>
      <location filename="../../app/office/arrival/numbering.py" />
      <source>Vào sổ, chờ số đến của hệ thống khác</source>
      <translation>Registered, waiting for the other system's incoming number</translation>
    </message>
    <message>
      <location filename="../../app/office/arrival/numbering.py" />
      <source>Chỉ nhập được số đến cho văn bản đã vào sổ mà chương trình không cấp số.</source>
      <translation>An incoming number can only be entered for a registered document that Văn Thư did not number.</translation>
    </message>
    <message>
      <location filename="../../app/office/arrival/numbering.py" />
      <source>Ghi số đến {number}</source>
      <translation>Recorded incoming no. {number}</translation>
    </message>
    <message>
      <location filename="../../app/office/arrival/numbering.py" />
      <source>Xóa số đến</source>
      <translation>Cleared the incoming number</translation>
    </message>
    <message>
      <location filename="../../app/office/arrival/numbering.py" />
      <source>Số đến {number} của năm {year} đã dùng cho văn bản khác.</source>
      <translation>Incoming no. {number} of {year} is already used by another document.</translation>
    </message>
    <message>
      <location filename="../../app/office/arrival/numbering.py" />
      <source>Văn bản đang ở sổ năm {year}, nên ngày đến phải trong năm đó.</source>
      <translation>The document is in the book of {year}, so it must have arrived in that year.</translation>
    </message>
    <message>
      <location filename="../../app/office/arrival/numbering.py" />
      <source>Nơi nhận đang giữ văn bản dưới số đến cũ. Hãy thu hồi, sửa ngày đến, rồi chuyển lại với số mới.</source>
      <translation>Its destinations hold it under the old number. Recall it, mend the date, and dispatch it again under the new number.</translation>
    </message>
    <message>
      <location filename="../../app/office/arrival/numbering.py" />
      <source>Đổi ngày đến từ {old} thành {new}</source>
      <translation>Changed the date received from {old} to {new}</translation>
    </message>
    <message>
      <location filename="../../app/office/arrival/numbering.py" />
      <source>Hủy số đến {old} của năm {old_year}, cấp số đến {new} của năm {new_year}</source>
      <translation>Voided number {old} of {old_year}, and issued number {new} of {new_year}</translation>
    </message>
    <message>
      <location filename="../../app/office/arrival/registering.py" />
      <source>Trùng với văn bản số đến {number}, đến ngày {day}.</source>
      <translation>Duplicates incoming no. {number}, received on {day}.</translation>
    </message>
    <message>
      <location filename="../../app/office/arrival/registering.py" />
      <source>Trùng với văn bản đã đến ngày {day}.</source>
      <translation>Duplicates a document received on {day}.</translation>
    </message>
    <message>
      <location filename="../../app/office/arrival/screening.py" />
      <source>Văn bản trong tệp {name} đã được đánh dấu mật, nên chương trình không nhận và không sao chép.</source>
      <translation>The document in {name} has been marked secret, so the program neither takes it in nor copies it.</translation>
    </message>
    <message>
      <location filename="../../app/office/arrival/screening.py" />
      <source>Chương trình không nhận và không sao chép. Hãy vào sổ đăng ký bí mật nhà nước riêng. Nếu chương trình đọc nhầm dấu, hãy xác nhận để vào sổ như thường.</source>
      <translation>The program neither takes it in nor copies it. Enter it in the separate register of state secrets. If the stamp was misread, confirm that to register it as usual.</translation>
    </message>
    <message>
      <location filename="../../app/office/arrival/screening.py" />
      <source>Tệp {name} có dấu {stamp} ở ô {cell} của trang tính “{sheet}”.</source>
      <translation>The file {name} is marked {stamp} in cell {cell} of the sheet “{sheet}”.</translation>
    </message>
    <message>
      <location filename="../../app/office/arrival/screening.py" />
      <source>Tệp {name} có dấu {stamp} ở ô {cell}.</source>
      <translation>The file {name} is marked {stamp} in cell {cell}.</translation>
    </message>
    <message>
      <location filename="../../app/office/arrival/screening.py" />
      <source>Tệp {name} có dấu {stamp} ở tên trang tính “{sheet}”.</source>
      <translation>The file {name} is marked {stamp} in the name of the sheet “{sheet}”.</translation>
    </message>
    <message>
      <location filename="../../app/office/arrival/screening.py" />
      <source>Tệp {name} có dấu {stamp}.</source>
      <translation>{name} is stamped {stamp}.</translation>
    </message>
    <message>
      <location filename="../../app/office/arrival/screening.py" />
      <source>Tệp {name} có dấu {stamp} ở trang {page}.</source>
      <translation>{name} is stamped {stamp} on page {page}.</translation>
    </message>
    <message>
      <location filename="../../app/office/arrival/screening.py" />
      <source>Và {count} phần khác.</source>
      <translation>And {count} more.</translation>
    </message>
    <message>
      <location filename="../../app/office/arrival/screening.py" />
      <source>Chương trình không xem được hết, nên chưa biết văn bản có dấu mật hay không.</source>
      <translation>The program could not see all of it, so it cannot tell whether the document bears a secrecy stamp.</translation>
    </message>
    <message>
      <location filename="../../app/office/arrival/secrecy.py" />
      <source>{name} chứa cùng tệp này nên cũng đã được đánh dấu mật.</source>
      <translation>{name} held the same file, so it has been marked secret too.</translation>
    </message>
    <message>
      <location filename="../../app/office/arrival/secrecy.py" />
      <source>{name} có chung một tệp. Nếu tệp đó mật, hãy đánh dấu cả văn bản ấy.</source>
      <translation>{name} shares one of its files. If that file is secret, mark that document too.</translation>
    </message>
    <message>
      <location filename="../../app/office/arrival/secrecy.py" />
      <source>Một lần khôi phục đã để lại {place}. Nếu văn bản có ở đó, hãy tự xóa.</source>
      <translation>A restore left {place} behind. If the document is in there, remove it yourself.</translation>
    </message>
    <message>
      <location filename="../../app/office/arrival/secrecy.py" />
      <source>Văn bản đã được soát, nên có thể đã dùng để huấn luyện mô hình. Hãy báo quản trị viên.</source>
      <translation>The document was reviewed, so a model may have been trained on it. Tell the admin.</translation>
    </message>
    <message>
      <location filename="../../app/office/arrival/secrecy.py" />
      <source>Chương trình không xóa được: tệp ở nơi bạn đã lấy vào, bản đã in, đã xuất hay đã chép ra ngoài, và các bản sao lưu làm bằng tay.</source>
      <translation>The program cannot remove: the file where you added it from, anything printed, exported or copied out, and backups made by hand.</translation>
    </message>
    <message>
      <location filename="../../app/office/arrival/secrecy.py" />
      <source>Đánh dấu mật một tệp chưa vào sổ</source>
      <translation>Marked an unregistered file as secret</translation>
    </message>
    <message>
      <location filename="../../app/office/arrival/secrecy.py" />
      <source>(nội dung đã xóa)</source>
      <translation>(content deleted)</translation>
    </message>
    <message>
      <location filename="../../app/office/arrival/secrecy.py" />
      <source>Đã đánh dấu mật và xóa nội dung</source>
      <translation>Marked as secret; content removed</translation>
    </message>
    <message>
      <location filename="../../app/office/arrival/secrecy.py" />
      <source>{name}: phiếu giải quyết đã gửi có thể dẫn trích yếu của văn bản mật.</source>
      <translation>{name}: the slip that went out may quote the secret document's subject.</translation>
    </message>
    <message>
      <location filename="../../app/office/arrival/secrecy.py" />
      <source>Chưa xóa được tệp trong {place}. Chương trình sẽ thử lại khi mở lần sau; hãy báo ngay cho {name}.</source>
      <translation>The files in {place} could not be removed yet. The program will try again at its next start; tell {name} now.</translation>
    </message>
    <message>
      <location filename="../../app/office/arrival/secrecy.py" />
      <source>{name} đã sửa, thêm hoặc chuyển tệp trong {place}. Hãy tự xóa ở đó.</source>
      <translation>{name} has changed, added or moved files in {place}. Remove them yourself.</translation>
    </message>
    <message>
      <location filename="../../app/office/arrival/secrecy.py" />
      <source>Văn bản đã đến {names}. Hãy báo để họ xóa bản đã chép ra và thư điện tử đã nhận.</source>
      <translation>The document reached {names}. Ask them to delete any copies and e-mail.</translation>
    </message>
    <message>
      <location filename="../../app/office/arrival/sources.py" />
      <source>Tệp nén có mật khẩu. Hãy giải nén rồi thêm lại.</source>
      <translation>The archive has a password. Extract it, then add the files.</translation>
    </message>
    <message>
      <location filename="../../app/office/arrival/sources.py" />
      <source>Tệp nén bị hỏng hoặc đã thay đổi. Hãy giải nén rồi thêm lại.</source>
      <translation>The archive is damaged or has changed. Extract it, then add the files.</translation>
    </message>
    <message>
      <location filename="../../app/office/arrival/sources.py" />
      <source>Tệp nén {name} quá lớn hoặc chứa quá nhiều tệp. Hãy giải nén rồi thêm từng phần.</source>
      <translation>The archive {name} is too large or has too many files. Extract it, then add it in parts.</translation>
    </message>
    <message>
      <location filename="../../app/office/arrival/splitting.py" />
      <source>Chương trình chỉ thấy một văn bản trong tệp này.</source>
      <translation>The program sees only one letter in this file.</translation>
    </message>
    <message>
      <location filename="../../app/office/arrival/splitting.py" />
      <source>Tách từ tệp {name}, trang {pages}</source>
      <translation>Split from {name}, pages {pages}</translation>
    </message>
    <message>
      <location filename="../../app/office/arrival/suggesting.py" />
      <source>Gợi ý nơi nhận: {name}</source>
      <translation>Suggested destination: {name}</translation>
    </message>
    <message>
      <location filename="../../app/office/arrival/suggesting.py" />
      <source>Chưa gợi ý được nơi nhận</source>
      <translation>No destination could be suggested</translation>
    </message>
    <message>
      <location filename="../../app/office/arrival/watching.py" />
      <source>Thư mục theo dõi không được chứa hay nằm trong thư mục dữ liệu của Văn Thư.</source>
      <translation>The watched folder cannot contain, or be inside, Văn Thư's data folder.</translation>
    </message>
    <message>
      <location filename="../../app/office/arrival/watching.py" />
      <source>Thư mục theo dõi không được chứa thư mục của nơi nhận {name}.</source>
      <translation>The watched folder cannot contain the folder of the destination {name}.</translation>
    </message>
    <message>
      <location filename="../../app/office/arrival/watching.py" />
      <source>Các tệp trong {folder} chưa được vào sổ, vì {login} không có vai trò văn thư. Khi quản trị viên giao vai trò đó, chúng sẽ tự vào sổ.</source>
      <translation>The files in {folder} are not being registered, because {login} is not a clerk. They will be once an admin gives that role.</translation>
    </message>
    <message>
      <location filename="../../app/office/arrival/worker.py" />
      <source>Chương trình đã dừng đột ngột nhiều lần khi xử lý tệp này.</source>
      <translation>Văn Thư stopped unexpectedly several times while processing this file.</translation>
    </message>
    <message>
      <location filename="../../app/office/arrival/worker.py" />
      <source>Tệp đã được sao chép trước khi chương trình thấy dấu mật. Nếu đúng là văn bản mật, hãy chọn Đánh dấu mật để xóa ngay nội dung.</source>
      <translation>The file was copied before the program saw a secrecy stamp. If it is secret, choose Mark as secret to remove its content at once.</translation>
    </message>
    <message>
      <location filename="../../app/office/dispatch/amending.py" />
      <source>Đặt hạn giải quyết là {day}</source>
      <translation>Set the deadline to {day}</translation>
    </message>
    <message>
      <location filename="../../app/office/dispatch/amending.py" />
      <source>Bỏ hạn giải quyết</source>
      <translation>Removed the deadline</translation>
    </message>
    <message>
      <location filename="../../app/office/dispatch/amending.py" />
      <source>Hạn giải quyết đổi thành {day} theo việc vừa sửa</source>
      <translation>Deadline changed to {day} to follow the corrected task</translation>
    </message>
    <message>
      <location filename="../../app/office/dispatch/amending.py" />
      <source>Thêm đơn vị phối hợp: {name}</source>
      <translation>Added a supporting unit: {name}</translation>
    </message>
    <message>
      <location filename="../../app/office/dispatch/amending.py" />
      <source>Ghi ý kiến chỉ đạo: {text}</source>
      <translation>Recorded instructions: {text}</translation>
    </message>
    <message>
      <location filename="../../app/office/dispatch/amending.py" />
      <source>Hãy chọn một đơn vị chưa được giao, hoặc nhập ý kiến chỉ đạo mới.</source>
      <translation>Choose a unit that does not have it yet, or enter a new instruction.</translation>
    </message>
    <message>
      <location filename="../../app/office/dispatch/checking.py" />
      <source>Số hoặc ngày của văn bản chưa được đối chiếu với bản gốc.</source>
      <translation>The document's number or date has not been checked against the original.</translation>
    </message>
    <message>
      <location filename="../../app/office/dispatch/delivery.py" />
      <source>{name} đã chuyển hoặc xóa tệp khỏi {place}, nên phần mềm không lấy lại được và đã để thông báo thu hồi ở đó. Hãy tự báo cho đơn vị.</source>
      <translation>{name} has moved or deleted files from {place}, so they could not be taken back, and a notice of recall was left there. Tell the unit yourself.</translation>
    </message>
    <message>
      <location filename="../../app/office/dispatch/delivery.py" />
      <source>Sau đó chọn Thu hồi lần nữa.</source>
      <translation>Then choose Recall again.</translation>
    </message>
    <message>
      <location filename="../../app/office/dispatch/delivery.py" />
      <source>Đã chuyển đến {name}, trong thư mục {place}</source>
      <translation>Delivered to {name}, in the folder {place}</translation>
    </message>
    <message>
      <location filename="../../app/office/dispatch/division.py" />
      <source>{text} ({units}, {count} việc)</source>
      <translation>{text} ({units}, {count} tasks)</translation>
    </message>
    <message>
      <location filename="../../app/office/dispatch/division.py" />
      <source>{text} ({units}, việc “{task}”)</source>
      <translation>{text} ({units}, task “{task}”)</translation>
    </message>
    <message>
      <location filename="../../app/office/dispatch/late_work.py" />
      <source>Giao thêm {count} việc theo tệp mới đính kèm ({units})</source>
      <translation>Further tasks given from the newly attached file: {count} ({units})</translation>
    </message>
    <message>
      <location filename="../../app/office/dispatch/late_work.py" />
      <source>Đã xem tệp mới đính kèm, không giao thêm việc</source>
      <translation>Looked at the newly attached file; no further task given</translation>
    </message>
    <message>
      <location filename="../../app/office/dispatch/late_work.py" />
      <source>Đổi hạn theo tệp mới đính kèm</source>
      <translation>Deadline changed by a newly attached file</translation>
    </message>
    <message>
      <location filename="../../app/office/dispatch/late_work.py" />
      <source>Đổi hạn thành {day} theo tệp mới đính kèm</source>
      <translation>Deadline moved to {day} by a newly attached file</translation>
    </message>
    <message>
      <location filename="../../app/office/dispatch/orders.py" />
      <source>Văn bản này chưa có nơi nhận. Hãy chọn đơn vị chủ trì.</source>
      <translation>This document has no destination. Choose a lead unit.</translation>
    </message>
    <message>
      <location filename="../../app/office/dispatch/orders.py" />
      <source>Giao {name} chủ trì</source>
      <translation>Assigned to {name} as lead</translation>
    </message>
    <message>
      <location filename="../../app/office/dispatch/orders.py" />
      <source>Giao {name} chủ trì, thay cho gợi ý {suggested}</source>
      <translation>Assigned to {name} as lead, instead of the suggested {suggested}</translation>
    </message>
    <message>
      <location filename="../../app/office/dispatch/orders.py" />
      <source>Thu hồi: {reason}</source>
      <translation>Recalled: {reason}</translation>
    </message>
    <message>
      <location filename="../../app/office/dispatch/orders.py" />
      <source>Thu hồi</source>
      <translation>Recall</translation>
    </message>
    <message>
      <location filename="../../app/office/dispatch/orders.py" />
      <source>thôi chờ các tệp chưa lấy lại được, và tự báo cho nơi đã nhận</source>
      <translation>gave up on the files that were not taken back, and will tell their recipients in person</translation>
    </message>
    <message>
      <location filename="../../app/office/dispatch/orders.py" />
      <source>Trình {leader}</source>
      <translation>Submitted to {leader}</translation>
    </message>
    <message>
      <location filename="../../app/office/dispatch/orders.py" />
      <source>Trình lãnh đạo</source>
      <translation>Submit to a leader</translation>
    </message>
    <message>
      <location filename="../../app/office/dispatch/orders.py" />
      <source>Hãy nhập ý kiến chỉ đạo.</source>
      <translation>Enter the instructions.</translation>
    </message>
    <message>
      <location filename="../../app/office/dispatch/orders.py" />
      <source>Lưu để biết</source>
      <translation>File for information</translation>
    </message>
    <message>
      <location filename="../../app/office/dispatch/orders.py" />
      <source>Trả lại nơi gửi: {reason}</source>
      <translation>Returned to sender: {reason}</translation>
    </message>
    <message>
      <location filename="../../app/office/dispatch/orders.py" />
      <source>Trả lại nơi gửi</source>
      <translation>Return to sender</translation>
    </message>
    <message>
      <location filename="../../app/office/dispatch/orders.py" />
      <source>Mở lại</source>
      <translation>Reopen</translation>
    </message>
    <message>
      <location filename="../../app/office/dispatch/orders.py" />
      <source>Ghi ký nhận “{name}” và ghi chú “{note}”</source>
      <translation>Recorded receipt by “{name}” and the note “{note}”</translation>
    </message>
    <message>
      <location filename="../../app/office/dispatch/orders.py" />
      <source>Nơi nhận {name} đã ngừng dùng. Hãy chọn nơi khác.</source>
      <translation>The destination {name} is no longer in use. Choose another.</translation>
    </message>
    <message>
      <location filename="../../app/office/dispatch/orders.py" />
      <source>Địa chỉ thư của {name} không hợp lệ. Hãy nhờ quản trị viên sửa.</source>
      <translation>The email address of {name} is not valid. Ask your administrator to correct it.</translation>
    </message>
    <message>
      <location filename="../../app/office/dispatch/shares.py" />
      <source>Thư mục {place} trống trơn, có thể do ổ mạng chưa kết nối. Hãy kiểm tra rồi bấm Thử lại.</source>
      <translation>The folder {place} is quite empty, perhaps because its network drive is not connected. Check it, then press Try again.</translation>
    </message>
    <message>
      <location filename="../../app/office/entries/corrections.py" />
      <source>Độ khẩn chỉ có thể là khẩn, thượng khẩn hoặc hỏa tốc.</source>
      <translation>Urgency can only be urgent (khẩn), very urgent (thượng khẩn) or immediate (hỏa tốc).</translation>
    </message>
    <message>
      <location filename="../../app/office/entries/deletion.py" />
      <source>{name} có chung tệp, nên tệp đó vẫn còn. Hãy xóa cả văn bản ấy nếu cần.</source>
      <translation>{name} shares a file, so that file remains. Delete that document too if need be.</translation>
    </message>
    <message>
      <location filename="../../app/office/entries/deletion.py" />
      <source>Xóa văn bản: {reason}</source>
      <translation>Deleted the document: {reason}</translation>
    </message>
    <message>
      <location filename="../../app/office/entries/deletion.py" />
      <source>Xóa văn bản</source>
      <translation>Delete document</translation>
    </message>
    <message>
      <location filename="../../app/office/entries/deletion.py" />
      <source>Đã bỏ cả bản chưa vào sổ: {name}.</source>
      <translation>An unregistered copy was removed too: {name}.</translation>
    </message>
    <message>
      <location filename="../../app/office/entries/deletion.py" />
      <source>Đã xóa cả tệp {name}, vì có trang của văn bản này. Các văn bản khác vẫn còn trang của mình.</source>
      <translation>The file {name} was removed too, as it had pages of this document. The other documents still have their own pages.</translation>
    </message>
    <message>
      <location filename="../../app/office/entries/deletion.py" />
      <source>Số đến {number} ngày {day}</source>
      <translation>No. {number} of {day}</translation>
    </message>
    <message>
      <location filename="../../app/office/entries/deletion.py" />
      <source>Văn bản {name} đến ngày {day}</source>
      <translation>{name}, received on {day}</translation>
    </message>
    <message>
      <location filename="../../app/office/entries/editing.py" />
      <source>Đoạn đánh dấu phải nằm trong văn bản, có nhãn, và không chồng lên nhau.</source>
      <translation>Spans must lie within the document, have a label and not overlap.</translation>
    </message>
    <message>
      <location filename="../../app/office/entries/editing.py" />
      <source>Sửa thực thể: bỏ {removed}, thêm {added}</source>
      <translation>Corrected entities: {removed} removed, {added} added</translation>
    </message>
    <message>
      <location filename="../../app/office/entries/editing.py" />
      <source>Sửa thông tin văn bản: {values}</source>
      <translation>Corrected document details: {values}</translation>
    </message>
    <message>
      <location filename="../../app/office/entries/editing.py" />
      <source>Bỏ liên kết của “{name}”</source>
      <translation>Unlinked “{name}”</translation>
    </message>
    <message>
      <location filename="../../app/office/entries/editing.py" />
      <source>Không có cơ quan hay nơi nhận nào mang mã {id}.</source>
      <translation>No agency or destination has the ID {id}.</translation>
    </message>
    <message>
      <location filename="../../app/office/entries/editing.py" />
      <source>Liên kết “{name}” với {agency}</source>
      <translation>Linked “{name}” to {agency}</translation>
    </message>
    <message>
      <location filename="../../app/office/entries/editing.py" />
      <source>Văn bản đã được giao. Hãy đổi hạn, đổi đơn vị hoặc giao thêm việc ở trang Việc.</source>
      <translation>The document has been dispatched. Change deadlines and units, or give another task, on the Work page.</translation>
    </message>
    <message>
      <location filename="../../app/office/entries/editing.py" />
      <source>Bỏ việc: {task}</source>
      <translation>Removed a task: {task}</translation>
    </message>
    <message>
      <location filename="../../app/office/entries/editing.py" />
      <source>Hãy ghi việc phải làm.</source>
      <translation>Say what is to be done.</translation>
    </message>
    <message>
      <location filename="../../app/office/entries/editing.py" />
      <source>Sửa việc: {task}</source>
      <translation>Corrected a task: {task}</translation>
    </message>
    <message>
      <location filename="../../app/office/entries/editing.py" />
      <source>Thêm việc: {task}</source>
      <translation>Added a task: {task}</translation>
    </message>
    <message>
      <location filename="../../app/office/entries/editing.py" />
      <source>Hoàn tác một lần sửa</source>
      <translation>Undid a correction</translation>
    </message>
    <message>
      <location filename="../../app/office/entries/editing.py" />
      <source>Làm lại một lần sửa</source>
      <translation>Redid a correction</translation>
    </message>
    <message>
      <location filename="../../app/office/entries/editing.py" />
      <source>Chưa sửa được văn bản này khi nó chưa được nhận và đọc xong.</source>
      <translation>This document cannot be corrected until it has been accepted and read.</translation>
    </message>
    <message>
      <location filename="../../app/office/entries/late_files.py" />
      <source>Tệp mới đính kèm có việc, hạn hoặc điều cần xem lại</source>
      <translation>The newly attached file has tasks, deadlines or something to check</translation>
    </message>
    <message>
      <location filename="../../app/office/entries/review.py" />
      <source>Văn bản này chưa được đọc nên chưa có gì để soát.</source>
      <translation>This document has not been read, so there is nothing to review yet.</translation>
    </message>
    <message>
      <location filename="../../app/office/entries/review.py" />
      <source>Đánh dấu đã soát</source>
      <translation>Marked as reviewed</translation>
    </message>
    <message>
      <location filename="../../app/office/entries/review.py" />
      <source>Bỏ dấu đã soát</source>
      <translation>Unmarked as reviewed</translation>
    </message>
    <message>
      <location filename="../../app/office/entries/task_edits.py" />
      <source>Hạn do người dùng ghi cho việc “{task}”.</source>
      <translation>A person set this deadline for “{task}”.</translation>
    </message>
    <message>
      <location filename="../../app/office/knowledge.py" />
      <source>Nạp nơi nhận và quy tắc có sẵn</source>
      <translation>Loaded the built-in destinations and rules</translation>
    </message>
    <message>
      <location filename="../../app/office/knowledge.py" />
      <source>Đặt tên cơ quan là {name}</source>
      <translation>Set the office to {name}</translation>
    </message>
    <message>
      <location filename="../../app/office/knowledge.py" />
      <source>Bỏ tên cơ quan</source>
      <translation>Cleared the office</translation>
    </message>
    <message>
      <location filename="../../app/office/learning/importing.py" />
      <source>Đọc được {count} dòng của {units} đơn vị.</source>
      <translation>Read {count} rows of {units} units.</translation>
    </message>
    <message>
      <location filename="../../app/office/learning/importing.py" />
      <source>Bỏ qua {count} dòng ghi tên chưa khớp với đơn vị nào.</source>
      <translation>Left out {count} rows whose name matches no unit.</translation>
    </message>
    <message>
      <location filename="../../app/office/learning/importing.py" />
      <source>Bỏ qua {count} dòng không ghi đơn vị.</source>
      <translation>Left out {count} rows that name no unit.</translation>
    </message>
    <message>
      <location filename="../../app/office/learning/importing.py" />
      <source>Bỏ qua {count} dòng ghi độ mật.</source>
      <translation>Left out {count} rows that are marked secret.</translation>
    </message>
    <message>
      <location filename="../../app/office/learning/importing.py" />
      <source>Bỏ qua {count} dòng không ghi trích yếu.</source>
      <translation>Skipped {count} rows with no subject.</translation>
    </message>
    <message>
      <location filename="../../app/office/learning/importing.py" />
      <source>Bỏ qua {count} dòng ở trang tính {names}. Để học cả các dòng ấy, hãy đặt tiêu đề cột trích yếu và cột đơn vị chủ trì giống trang đã đọc.</source>
      <translation>Skipped {count} rows on sheet {names}. To learn them too, give the subject and lead unit columns the same headings as on the sheet that was read.</translation>
    </message>
    <message>
      <location filename="../../app/office/learning/importing.py" />
      <source>Hãy đặt tên cơ quan trước, để chương trình biết cơ quan có những đơn vị nào.</source>
      <translation>Set the office first, so that the program knows its units.</translation>
    </message>
    <message>
      <location filename="../../app/office/learning/importing.py" />
      <source>Trích yếu, đơn vị chủ trì và nơi gửi phải là các cột khác nhau.</source>
      <translation>The subject, the leading unit and the sender must be different columns.</translation>
    </message>
    <message>
      <location filename="../../app/office/learning/importing.py" />
      <source>Thử {tried} dòng, mỗi dòng chỉ học từ các dòng khác: đúng ngay {right}%, đúng trong ba gợi ý đầu {top3}%.</source>
      <translation>Tried {tried} rows, each learning only from the others: {right}% right at once, {top3}% within the first three suggestions.</translation>
    </message>
    <message>
      <location filename="../../app/office/learning/importing.py" />
      <source>Chắc chắn ở {sure} dòng, trong đó đúng {right} dòng.</source>
      <translation>Sure of {sure} rows, and right in {right} of those.</translation>
    </message>
    <message>
      <location filename="../../app/office/learning/importing.py" />
      <source>Chỉ với trích yếu, chưa dòng nào đạt mức chắc chắn.</source>
      <translation>From the subject alone, no row was sure.</translation>
    </message>
    <message>
      <location filename="../../app/office/learning/importing.py" />
      <source>Chương trình không học và không lưu dòng nào, vì các dòng của tệp này ghi độ mật.</source>
      <translation>Nothing was learned or stored, because the rows of this file are marked secret.</translation>
    </message>
    <message>
      <location filename="../../app/office/learning/importing.py" />
      <source>Chưa học được dòng nào, vì không dòng nào có cả trích yếu và một đơn vị của cơ quan.</source>
      <translation>Nothing was learned: no row has both a subject and a unit of this office.</translation>
    </message>
    <message>
      <location filename="../../app/office/learning/importing.py" />
      <source>Mọi dòng của tệp này đều đã được học từ trước.</source>
      <translation>Every row of this file had been learned before.</translation>
    </message>
    <message>
      <location filename="../../app/office/learning/importing.py" />
      <source>Đã học {count} dòng mới từ {name}.</source>
      <translation>Learned {count} new rows from {name}.</translation>
    </message>
    <message>
      <location filename="../../app/office/learning/importing.py" />
      <source>Bỏ qua {count} dòng trùng.</source>
      <translation>Left out {count} repeated rows.</translation>
    </message>
    <message>
      <location filename="../../app/office/learning/importing.py" />
      <source>Thay {count} dòng cũ ghi đơn vị khác.</source>
      <translation>Replaced {count} earlier rows that named another unit.</translation>
    </message>
    <message>
      <location filename="../../app/office/learning/memory.py" />
      <source>Quên {count} tệp đã học</source>
      <translation>Forgot {count} learned files</translation>
    </message>
    <message>
      <location filename="../../app/office/learning/memory.py" />
      <source>Quên {count} lần chuyển đã học</source>
      <translation>Forgot {count} learned dispatches</translation>
    </message>
    <message>
      <location filename="../../app/office/learning/memory.py" />
      <source>Quên mọi điều đã học về cách phân văn bản</source>
      <translation>Forgot all that routing had learned</translation>
    </message>
    <message>
      <location filename="../../app/office/learning/past_sheet.py" />
      <source>Trích yếu</source>
      <translation>Subject</translation>
    </message>
    <message>
      <location filename="../../app/office/learning/past_sheet.py" />
      <source>Đơn vị chủ trì</source>
      <translation>Leading unit</translation>
    </message>
    <message>
      <location filename="../../app/office/learning/past_sheet.py" />
      <source>Nơi gửi</source>
      <translation>Sender</translation>
    </message>
    <message>
      <location filename="../../app/office/learning/past_sheet.py" />
      <source>Tệp chưa có dòng dữ liệu nào.</source>
      <translation>The file has no rows of data.</translation>
    </message>
    <message>
      <location filename="../../app/office/learning/past_sheet.py" />
      <source>Chưa rõ “{name}” là cột nào. Tệp có các cột: {columns}.</source>
      <translation>It is not clear which column “{name}” is. The file has these columns: {columns}.</translation>
    </message>
    <message>
      <location filename="../../app/office/learning/past_sheet.py" />
      <source>Tên tệp ghi “{words}”.</source>
      <translation>The name of the file says “{words}”.</translation>
    </message>
    <message>
      <location filename="../../app/office/learning/secret_parts.py" />
      <source>Đầu trang, chân trang hoặc hộp chữ của tệp ghi “{words}”.</source>
      <translation>A header, footer or text box of the file says “{words}”.</translation>
    </message>
    <message>
      <location filename="../../app/office/learning/secret_parts.py" />
      <source>Tên trang tính ghi “{words}”.</source>
      <translation>The name of a sheet says “{words}”.</translation>
    </message>
    <message>
      <location filename="../../app/office/learning/secret_parts.py" />
      <source>Phía trên bảng ở trang tính “{name}” ghi “{words}”.</source>
      <translation>Above the table, the sheet “{name}” says “{words}”.</translation>
    </message>
    <message>
      <location filename="../../app/office/learning/secret_parts.py" />
      <source>Phía trên bảng ghi “{words}”.</source>
      <translation>Above the table it says “{words}”.</translation>
    </message>
    <message>
      <location filename="../../app/office/models/corpus.py" />
      <source>Đã bỏ {count} câu trùng hoặc gần trùng.</source>
      <translation>Duplicate or near-duplicate sentences removed: {count}.</translation>
    </message>
    <message>
      <location filename="../../app/office/models/corpus.py" />
      <source>Tỷ lệ của phần dev và của phần test phải lớn hơn 0 và nhỏ hơn 0,5.</source>
      <translation>The dev and test shares must each be above 0 and below 0.5.</translation>
    </message>
    <message>
      <location filename="../../app/office/models/corpus.py" />
      <source>{path} đã có sẵn. Hãy chọn một thư mục mới hoặc còn trống.</source>
      <translation>{path} already exists. Choose a new or empty folder.</translation>
    </message>
    <message>
      <location filename="../../app/office/models/corpus.py" />
      <source>{count} câu không ghi thuộc thủ tục nào, nên được chia ngẫu nhiên từng câu.</source>
      <translation>Sentences that name no procedure, and so were split at random one by one: {count}.</translation>
    </message>
    <message>
      <location filename="../../app/office/models/corpus.py" />
      <source>{part}: {count} câu, các nhãn {labels}.</source>
      <translation>{part}: {count} sentences, labels {labels}.</translation>
    </message>
    <message>
      <location filename="../../app/office/models/corpus.py" />
      <source>Không thấy vấn đề gì.</source>
      <translation>No problems found.</translation>
    </message>
    <message>
      <location filename="../../app/office/models/corpus.py" />
      <source>Hệ số kappa của Cohen: {kappa}, trên {count} câu chung.</source>
      <translation>Cohen's kappa: {kappa}, on {count} shared sentences.</translation>
    </message>
    <message>
      <location filename="../../app/office/models/corpus.py" />
      <source>{count} câu chỉ có nhãn theo quy tắc, vì mô hình ngôn ngữ trả lời sai dạng.</source>
      <translation>{count} sentences have only the labels of the rules, because the language model answered in the wrong form.</translation>
    </message>
    <message>
      <location filename="../../app/office/models/corpus.py" />
      <source>Đã ghi {count} câu vào {path}.</source>
      <translation>Wrote {count} sentences to {path}.</translation>
    </message>
    <message>
      <location filename="../../app/office/models/corpus.py" />
      <source>Thông tin cá nhân được che bằng quy tắc nên có thể còn sót. Hãy đọc lại trước khi chia sẻ.</source>
      <translation>Personal data is masked by rules, so some may remain. Read it through before sharing.</translation>
    </message>
    <message>
      <location filename="../../app/office/models/corpus.py" />
      <source>Tệp kết quả phải khác tệp nguồn.</source>
      <translation>The output file must differ from the source file.</translation>
    </message>
    <message>
      <location filename="../../app/office/models/labelled.py" />
      <source>Đã nhập {count} câu từ {name}.</source>
      <translation>Imported {count} sentences from {name}.</translation>
    </message>
    <message>
      <location filename="../../app/office/models/labelled.py" />
      <source>Nhãn của tệp này thay cho nhãn đã nhập trước đó của cùng những câu ấy.</source>
      <translation>This file's labels replace those imported earlier for the same sentences.</translation>
    </message>
    <message>
      <location filename="../../app/office/models/labelled.py" />
      <source>{count} bản ghi không có nhãn nào. Mô hình sẽ học rằng chúng không có thực thể.</source>
      <translation>{count} records have no labels. The model will learn that they have no entities.</translation>
    </message>
    <message>
      <location filename="../../app/office/models/labelled.py" />
      <source>Không có tệp đã gán nhãn nào mang mã {id}.</source>
      <translation>No labelled file has the id {id}.</translation>
    </message>
    <message>
      <location filename="../../app/office/models/labelled.py" />
      <source>{path} chưa có cụm từ nào được gán nhãn.</source>
      <translation>{path} has no labelled spans yet.</translation>
    </message>
    <message>
      <location filename="../../app/office/models/labelled.py" />
      <source>{path} có các nhãn {found}; Văn Thư chỉ dùng {wanted}. Hãy đổi hoặc bỏ các nhãn đó rồi nhập lại.</source>
      <translation>{path} has the labels {found}; Văn Thư uses only {wanted}. Change or remove them and import it again.</translation>
    </message>
    <message>
      <location filename="../../app/office/models/shelf.py" />
      <source>{name} (bị hỏng)</source>
      <translation>{name} (damaged)</translation>
    </message>
    <message>
      <location filename="../../app/office/models/shelf.py" />
      <source>Không có mô hình “{name}”. Xem danh sách bằng lệnh vanthu models.</source>
      <translation>There is no model “{name}”. List them with vanthu models.</translation>
    </message>
    <message>
      <location filename="../../app/office/models/shelf.py" />
      <source>Không có mô hình nào trước mô hình đang dùng.</source>
      <translation>There is no model before the current one.</translation>
    </message>
    <message>
      <location filename="../../app/office/models/shelf.py" />
      <source>Không xóa được mô hình đang dùng hoặc mô hình kèm theo phần mềm.</source>
      <translation>The current model and the bundled model cannot be deleted.</translation>
    </message>
    <message>
      <location filename="../../app/office/models/shelf.py" />
      <source>Mô hình này dùng các nhãn {found}; Văn Thư cần {wanted}.</source>
      <translation>This model uses the labels {found}; Văn Thư needs {wanted}.</translation>
    </message>
    <message>
      <location filename="../../app/office/models/training.py" />
      <source>Đang so sánh với mô hình đang dùng</source>
      <translation>Comparing with the current model</translation>
    </message>
    <message>
      <location filename="../../app/office/models/training.py" />
      <source>Đang có một lần huấn luyện khác. Hãy đợi lần đó xong.</source>
      <translation>Another training run is in progress. Wait for it to finish.</translation>
    </message>
    <message>
      <location filename="../../app/office/models/training.py" />
      <source>Số đến {number}/{year}</source>
      <translation>Incoming no. {number}/{year}</translation>
    </message>
    <message>
      <location filename="../../app/office/models/training.py" />
      <source>Chưa có văn bản nào được soát. Hãy sửa các cụm từ của một văn bản rồi bấm “Đã soát xong”.</source>
      <translation>No document has been reviewed yet. Correct a document's spans, then mark it “Reviewed”.</translation>
    </message>
    <message>
      <location filename="../../app/office/models/verdicts.py" />
      <source>Tốt hơn</source>
      <translation>Better</translation>
    </message>
    <message>
      <location filename="../../app/office/models/verdicts.py" />
      <source>Kém hơn</source>
      <translation>Worse</translation>
    </message>
    <message>
      <location filename="../../app/office/models/verdicts.py" />
      <source>Không hơn rõ rệt</source>
      <translation>Not clearly better</translation>
    </message>
    <message>
      <location filename="../../app/office/models/verdicts.py" />
      <source>Chưa đủ dữ liệu</source>
      <translation>Too little data</translation>
    </message>
    <message>
      <location filename="../../app/office/models/verdicts.py" />
      <source>{day}, so với “{rival}”: {verdict}.</source>
      <translation>{day}, against “{rival}”: {verdict}.</translation>
    </message>
    <message>
      <location filename="../../app/office/models/verdicts.py" />
      <source>Văn bản để riêng</source>
      <translation>Held-out documents</translation>
    </message>
    <message>
      <location filename="../../app/office/models/verdicts.py" />
      <source>Bộ câu kiểm tra</source>
      <translation>Check set</translation>
    </message>
    <message>
      <location filename="../../app/office/models/verdicts.py" />
      <source>{name} ({count} câu): F1 {own} so với {rival}.</source>
      <translation>{name} ({count} sentences): F1 {own} against {rival}.</translation>
    </message>
    <message>
      <location filename="../../app/office/people.py" />
      <source>Hãy nhập tên đăng nhập và chọn vai trò.</source>
      <translation>Enter a login name and choose a role.</translation>
    </message>
    <message>
      <location filename="../../app/office/people.py" />
      <source>Thông tin của {login} vừa thay đổi. Hãy xem bản mới rồi làm lại.</source>
      <translation>The details of {login} have just changed. Look at the new version, then try again.</translation>
    </message>
    <message>
      <location filename="../../app/office/people.py" />
      <source>Phải còn ít nhất một quản trị viên. Hãy giao vai trò này cho người khác trước.</source>
      <translation>At least one administrator must remain. Give that role to someone else first.</translation>
    </message>
    <message>
      <location filename="../../app/office/people.py" />
      <source>Giao vai trò văn thư cho {login}</source>
      <translation>Made {login} a clerk</translation>
    </message>
    <message>
      <location filename="../../app/office/people.py" />
      <source>Giao vai trò lãnh đạo cho {login}</source>
      <translation>Made {login} a leader</translation>
    </message>
    <message>
      <location filename="../../app/office/people.py" />
      <source>Giao vai trò chuyên viên cho {login}</source>
      <translation>Made {login} an officer</translation>
    </message>
    <message>
      <location filename="../../app/office/people.py" />
      <source>Giao vai trò quản trị viên cho {login}</source>
      <translation>Made {login} an administrator</translation>
    </message>
    <message>
      <location filename="../../app/office/people.py" />
      <source>Hãy chọn một tên trong danh sách.</source>
      <translation>Choose a name from the list.</translation>
    </message>
    <message>
      <location filename="../../app/office/people.py" />
      <source>Bạn đã thuộc một đơn vị. Quản trị viên có thể đổi ở Quản trị → Người dùng.</source>
      <translation>You already belong to a unit. An admin can change it under Admin → People.</translation>
    </message>
    <message>
      <location filename="../../app/office/people.py" />
      <source>{login} nhận mình thuộc {unit}</source>
      <translation>{login} joined {unit}</translation>
    </message>
    <message>
      <location filename="../../app/office/people.py" />
      <source>Đã có lãnh đạo tên {name}. Hãy ghi thêm chức vụ để phân biệt.</source>
      <translation>There is already a leader called {name}. Add the title to tell them apart.</translation>
    </message>
    <message>
      <location filename="../../app/office/pipeline.py" />
      <source>Chương trình gặp lỗi khi xử lý tệp này ({kind}). Hãy báo cho quản trị viên.</source>
      <translation>An error occurred while processing this file ({kind}). Tell your administrator.</translation>
    </message>
    <message>
      <location filename="../../app/office/reports/copying.py" />
      <source>Số, ký hiệu</source>
      <translation>Number</translation>
    </message>
    <message>
      <location filename="../../app/office/reports/copying.py" />
      <source>Ngày văn bản</source>
      <translation>Dated</translation>
    </message>
    <message>
      <location filename="../../app/office/reports/copying.py" />
      <source>Cơ quan ban hành</source>
      <translation>Issuer</translation>
    </message>
    <message>
      <location filename="../../app/office/reports/copying.py" />
      <source>Loại văn bản</source>
      <translation>Document type</translation>
    </message>
    <message>
      <location filename="../../app/office/reports/copying.py" />
      <source>Độ khẩn</source>
      <translation>Urgency</translation>
    </message>
    <message>
      <location filename="../../app/office/reports/copying.py" />
      <source>Hạn xử lý</source>
      <translation>Due date</translation>
    </message>
    <message>
      <location filename="../../app/office/reports/register.py" />
      <source>Ngày bắt đầu phải trước hoặc bằng ngày kết thúc.</source>
      <translation>The start date must be on or before the end date.</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/laws/lessons.py" />
      <source>Nội dung</source>
      <translation>Content</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/laws/lessons.py" />
      <source>Hết hiệu lực</source>
      <translation>Ended</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/laws/lessons.py" />
      <source>Bị sửa đổi</source>
      <translation>Amended</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/laws/lessons.py" />
      <source>Từ ngày</source>
      <translation>From</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/laws/lessons.py" />
      <source>Bởi văn bản</source>
      <translation>By</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/laws/lessons.py" />
      <source>Số đến</source>
      <translation>Incoming no.</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/laws/lessons.py" />
      <source>Câu làm căn cứ</source>
      <translation>Evidence</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/laws/lessons.py" />
      <source>Bác bỏ hoặc dùng lại {count} điều học từ văn bản đến</source>
      <translation>Rejected or took up again {count} lessons from the post</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/laws/listed.py" />
      <source>Toàn văn</source>
      <translation>Full text</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/laws/listed.py" />
      <source>Bên thứ ba</source>
      <translation>Third party</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/laws/listed.py" />
      <source>Văn bản đến</source>
      <translation>Incoming document</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/laws/listed.py" />
      <source>Quản trị viên</source>
      <translation>Admin</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/laws/listed.py" />
      <source>Bảng nhập</source>
      <translation>Imported table</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/laws/listed.py" />
      <source>Ngày ban hành</source>
      <translation>Issued</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/laws/listed.py" />
      <source>Hiệu lực từ</source>
      <translation>Effective from</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/laws/listed.py" />
      <source>Hết hiệu lực từ</source>
      <translation>Ended on</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/laws/listed.py" />
      <source>Có ngoại lệ</source>
      <translation>Has exceptions</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/laws/listed.py" />
      <source>Tạm ngưng</source>
      <translation>Suspended</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/laws/listed.py" />
      <source>Thay thế bởi</source>
      <translation>Replaced by</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/laws/listed.py" />
      <source>Sửa đổi bởi</source>
      <translation>Amended by</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/laws/listed.py" />
      <source>Biết từ</source>
      <translation>Known from</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/laws/listed.py" />
      <source>Trùng với dòng {number}.</source>
      <translation>Duplicates row {number}.</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/laws/listed.py" />
      <source>Thêm {added} dòng, sửa {changed} dòng; {same} dòng đã có sẵn như trong tệp.</source>
      <translation>Rows added: {added}; changed: {changed}; already as in the file: {same}.</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/laws/listed.py" />
      <source>{count} dòng trong số đó đã được quản trị viên sửa hoặc nhập trước đây.</source>
      <translation>An admin has corrected or imported {count} of those rows before.</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/laws/listed.py" />
      <source>Bỏ qua {count} dòng không rõ nơi hoặc năm ban hành: dòng {first}</source>
      <translation>Skipped {count} rows whose place or year of issue is unclear: row {first}</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/laws/listed.py" />
      <source>Chỉ xóa được dòng do quản trị viên sửa hoặc nhập. Với dòng khác, hãy sửa chỗ sai.</source>
      <translation>Only rows that an admin corrected or imported can be removed. In any other row, correct what is wrong.</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/laws/listed.py" />
      <source>Dòng nào có sẵn trong bảng tra của chương trình sẽ trở về như ban đầu.</source>
      <translation>A row that the program's own table has goes back to what it was.</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/laws/listed.py" />
      <source>Điều đã học từ văn bản đến mà trái với dòng này sẽ không được dùng nữa.</source>
      <translation>What was learned from the post and goes against this row will no longer be used.</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/laws/listed.py" />
      <source>Hãy ghi cơ quan ban hành kèm tên tỉnh hoặc xã, và ngày ban hành nếu số không có năm.</source>
      <translation>Give the issuer with its province or commune, and the date of issue if the number has no year.</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/laws/listed.py" />
      <source>{number} đã có trong bảng. Hãy sửa dòng đó.</source>
      <translation>{number} is already in the table. Edit that row.</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/laws/listed.py" />
      <source>Dòng “{key}” đã có hoặc vừa được người khác sửa. Hãy tải lại rồi làm lại.</source>
      <translation>The row “{key}” already exists or someone has just changed it. Reload, then try again.</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/laws/listed.py" />
      <source>Sửa {count} dòng của bảng tra văn bản pháp luật</source>
      <translation>Changed {count} rows of the table of laws</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/laws/listed.py" />
      <source>“{text}” không phải số, ký hiệu văn bản. Hãy ghi như 30/2020/NĐ-CP.</source>
      <translation>“{text}” is not a document's number. Write it like 30/2020/NĐ-CP.</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/laws/listed.py" />
      <source>Ngày hết hiệu lực không thể trước ngày ban hành.</source>
      <translation>It cannot end before it was issued.</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/routing_tables.py" />
      <source>Sửa {count} dòng thiết lập phân văn bản</source>
      <translation>Changed routing settings (rows: {count})</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/routing_tables.py" />
      <source>Nhập danh mục gồm {count} thủ tục</source>
      <translation>Imported a catalogue (procedures: {count})</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/tables/catalogue.py" />
      <source>Mã thủ tục</source>
      <translation>Procedure code</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/tables/catalogue.py" />
      <source>Tên thủ tục</source>
      <translation>Procedure name</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/tables/catalogue.py" />
      <source>Cơ quan thực hiện</source>
      <translation>Handling agency</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/tables/catalogue.py" />
      <source>Lĩnh vực</source>
      <translation>Field</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/tables/catalogue.py" />
      <source>Không dòng nào trong tệp ghi cơ quan thực hiện.</source>
      <translation>No row in the file names a handling agency.</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/tables/catalogue.py" />
      <source>Danh mục mới có {count} thủ tục, thay cho {old} hiện có.</source>
      <translation>Procedures in the new catalogue: {count}, replacing the current {old}.</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/tables/catalogue.py" />
      <source>Bỏ qua {count} dòng không ghi cơ quan: dòng {first}</source>
      <translation>Rows skipped because they name no agency ({count}): row {first}</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/tables/columns.py" />
      <source>Chưa điền “{column}”.</source>
      <translation>“{column}” is not filled in.</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/tables/columns.py" />
      <source>“{column}” dài quá {limit} ký tự.</source>
      <translation>“{column}” is longer than {limit} characters.</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/tables/columns.py" />
      <source>“{column}” phải là {allowed}, không phải “{text}”.</source>
      <translation>“{column}” must be {allowed}, not “{text}”.</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/tables/columns.py" />
      <source>“{column}” phải là ngày/tháng/năm, như 25/03/2026, không phải “{text}”.</source>
      <translation>“{column}” must be day/month/year, like 25/03/2026, not “{text}”.</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/tables/columns.py" />
      <source>“{column}” phải là số nguyên từ 0 đến {largest}, không phải “{text}”.</source>
      <translation>“{column}” must be a whole number from 0 to {largest}, not “{text}”.</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/tables/columns.py" />
      <source>Có</source>
      <translation>Yes</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/tables/columns.py" />
      <source>Không</source>
      <translation>No</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/tables/columns.py" />
      <source>Đang dùng</source>
      <translation>In use</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/tables/columns.py" />
      <source>Ví dụ: {words}</source>
      <translation>For example: {words}</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/tables/days.py" />
      <source>Ngày</source>
      <translation>Date</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/tables/days.py" />
      <source>Nghỉ hay làm</source>
      <translation>Off or working</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/tables/days.py" />
      <source>Nghỉ</source>
      <translation>Day off</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/tables/days.py" />
      <source>Đi làm</source>
      <translation>Working day</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/tables/days.py" />
      <source>Lý do</source>
      <translation>Reason</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/tables/days.py" />
      <source>Không xóa được ngày của lịch chung. Hãy sửa ngày đó thành “Đi làm” hoặc “Nghỉ”.</source>
      <translation>A day of the national calendar cannot be deleted. Change it to “Working day” or “Day off”.</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/tables/days.py" />
      <source>Ngày {day} đã có trong bảng. Hãy sửa dòng đó.</source>
      <translation>{day} is already in the table. Edit that row.</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/tables/delegations.py" />
      <source>Giao cho</source>
      <translation>Give to</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/tables/delegations.py" />
      <source>Tên thủ tục có cụm từ</source>
      <translation>Procedure name contains</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/tables/delegations.py" />
      <source>Đến hết ngày</source>
      <translation>Last day</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/tables/delegations.py" />
      <source>Căn cứ</source>
      <translation>Basis</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/tables/delegations.py" />
      <source>Ủy quyền này đã hết hạn, nên không áp dụng cho văn bản mới đến.</source>
      <translation>This delegation has expired, so it does not apply to new documents.</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/tables/delegations.py" />
      <source>Hãy điền mã, tên hoặc lĩnh vực của các thủ tục được ủy quyền.</source>
      <translation>Fill in the code, name or field of the delegated procedures.</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/tables/delegations.py" />
      <source>Ngày kết thúc không được trước ngày bắt đầu.</source>
      <translation>The end date cannot be before the start date.</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/tables/destinations.py" />
      <source>Tên nơi nhận</source>
      <translation>Destination name</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/tables/destinations.py" />
      <source>Đơn vị bên trong</source>
      <translation>Internal unit</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/tables/destinations.py" />
      <source>Thư mục</source>
      <translation>Folder</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/tables/destinations.py" />
      <source>Để trống: dùng thư mục có sẵn</source>
      <translation>Empty: use the default folder</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/tables/destinations.py" />
      <source>Thư điện tử</source>
      <translation>Email</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/tables/destinations.py" />
      <source>Có địa chỉ thì soạn sẵn thư nháp</source>
      <translation>With an address, a draft email is prepared</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/tables/destinations.py" />
      <source>Tên gọi khác</source>
      <translation>Other names</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/tables/destinations.py" />
      <source>Cách nhau bằng dấu ;</source>
      <translation>Separate with ;</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/tables/destinations.py" />
      <source>Lĩnh vực phụ trách</source>
      <translation>Responsible for</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/tables/destinations.py" />
      <source>Cụm từ khác, cách nhau bằng dấu ;</source>
      <translation>Other phrases, separated with ;</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/tables/destinations.py" />
      <source>Chức năng, nhiệm vụ</source>
      <translation>Duties</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/tables/destinations.py" />
      <source>Dán các câu về nhiệm vụ của đơn vị từ quy chế làm việc của cơ quan</source>
      <translation>Paste the sentences on this unit's duties from the office's regulation</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/tables/destinations.py" />
      <source>{name} là nơi nhận có sẵn. Hãy tắt “Đang dùng” thay vì xóa.</source>
      <translation>{name} is a built-in destination. Turn off “In use” instead of deleting it.</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/tables/destinations.py" />
      <source>Còn quy tắc, ủy quyền hoặc tên lạ chỉ đến {name}. Hãy sửa chúng trước.</source>
      <translation>Rules, delegations or unknown names still point to {name}. Change them first.</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/tables/destinations.py" />
      <source>Máy này không thấy thư mục {folder}. Văn bản sẽ nằm chờ đến khi có nó.</source>
      <translation>This computer cannot see the folder {folder}. Documents will wait until it is there.</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/tables/destinations.py" />
      <source>Các quy tắc chỉ đến {name} sẽ không còn tác dụng.</source>
      <translation>Rules that point to {name} will stop applying.</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/tables/destinations.py" />
      <source>Đơn vị bên trong chỉ được gợi ý sau khi đã chọn cơ quan.</source>
      <translation>Internal units are suggested only once an office is chosen.</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/tables/destinations.py" />
      <source>{name} cũng phụ trách {subjects}. Đơn vị có ít lĩnh vực hơn sẽ nhận.</source>
      <translation>{name} is also responsible for {subjects}. The unit with fewer fields gets the document.</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/tables/destinations.py" />
      <source>Đã có nơi nhận “{name}”. Hãy sửa dòng đó.</source>
      <translation>The destination “{name}” already exists. Edit that row.</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/tables/destinations.py" />
      <source>“{name}” đang là cơ quan bên ngoài, nên không có lĩnh vực phụ trách hay chức năng, nhiệm vụ. Nếu đây là đơn vị của cơ quan, hãy đặt “Đơn vị bên trong” là “Có” (tệp chưa có cột này thì thêm vào). Nếu không, hãy để trống hai ô ấy và dùng quy tắc.</source>
      <translation>“{name}” is an outside body, so it has no subjects or duties. If it is one of your units, set “Internal unit” to “Yes” (add that column if the file lacks it). Otherwise leave both empty and use a rule.</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/tables/destinations.py" />
      <source>Thư mục “{folder}” chưa phải một đường dẫn đầy đủ.</source>
      <translation>The folder “{folder}” is not a full path.</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/tables/destinations.py" />
      <source>“{text}” không phải địa chỉ thư điện tử.</source>
      <translation>“{text}” is not an email address.</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/tables/exchange.py" />
      <source>Cùng mã với dòng {number}. Ở dòng mới, hãy để trống cột “Mã”.</source>
      <translation>Same ID as row {number}. In a new row, leave the “Mã” (ID) column empty.</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/tables/exchange.py" />
      <source>Sẽ ghi đè: {rows}.</source>
      <translation>Will overwrite: {rows}.</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/tables/exchange.py" />
      <source>Dòng {number}: {fault}</source>
      <translation>Row {number}: {fault}</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/tables/exchange.py" />
      <source>Chưa nhập dòng nào, vì tệp có {count} dòng cần sửa.</source>
      <translation>Nothing was imported. Rows in the file that need correcting: {count}.</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/tables/exchange.py" />
      <source>Không dùng đến các cột: {names}.</source>
      <translation>Columns not used: {names}.</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/tables/names.py" />
      <source>“{name}” ứng với nhiều nơi nhận: {names}.</source>
      <translation>“{name}” matches several destinations: {names}.</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/tables/names.py" />
      <source>Chưa có nơi nhận “{name}”. Hãy sửa lại tên, hoặc thêm nơi nhận này trước.</source>
      <translation>There is no destination “{name}”. Correct the name, or add this destination first.</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/tables/names.py" />
      <source>{name} không còn. Nhiệm vụ nay thuộc: {heirs}.</source>
      <translation>{name} no longer exists. Its duties now belong to: {heirs}.</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/tables/remembered.py" />
      <source>Cụm từ</source>
      <translation>Words</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/tables/remembered.py" />
      <source>Cách xử lý</source>
      <translation>Treatment</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/tables/remembered.py" />
      <source>Gán nhãn</source>
      <translation>Labelled</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/tables/remembered.py" />
      <source>Bỏ nhãn</source>
      <translation>Removed</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/tables/remembered.py" />
      <source>Nhãn</source>
      <translation>Label</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/tables/remembered.py" />
      <source>Áp dụng</source>
      <translation>Holds</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/tables/remembered.py" />
      <source>Mọi nơi</source>
      <translation>Everywhere</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/tables/remembered.py" />
      <source>Tùy câu</source>
      <translation>In context</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/tables/remembered.py" />
      <source>Trong câu</source>
      <translation>Context</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/tables/remembered.py" />
      <source>Số văn bản</source>
      <translation>Documents</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/tables/remembered.py" />
      <source>Sửa gần nhất ở</source>
      <translation>Last corrected in</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/tables/remembered.py" />
      <source>Văn bản sau sẽ không theo các cụm từ này nữa. Những chỗ đã sửa trong văn bản cũ vẫn giữ nguyên.</source>
      <translation>Later documents will no longer follow these words. The corrections in earlier documents stay.</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/tables/remembered.py" />
      <source>Quên {count} tên đã nhớ</source>
      <translation>Forgot {count} remembered names</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/tables/rules.py" />
      <source>Chủ trì</source>
      <translation>Lead</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/tables/rules.py" />
      <source>Phối hợp</source>
      <translation>Supporting</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/tables/rules.py" />
      <source>Chuyển đến</source>
      <translation>Send to</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/tables/rules.py" />
      <source>Từ khóa</source>
      <translation>Keywords</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/tables/rules.py" />
      <source>Cơ quan được nêu</source>
      <translation>Agency named</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/tables/rules.py" />
      <source>Văn bản được dẫn</source>
      <translation>Cited document</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/tables/rules.py" />
      <source>Vai trò</source>
      <translation>Role</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/tables/rules.py" />
      <source>Ưu tiên</source>
      <translation>Priority</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/tables/rules.py" />
      <source>Số lớn hơn thắng; 0 chỉ là gợi ý</source>
      <translation>The higher number wins; 0 is only a hint</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/tables/rules.py" />
      <source>{name} đã ngừng dùng, nên quy tắc chưa có tác dụng.</source>
      <translation>{name} is no longer in use, so the rule has no effect for now.</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/tables/rules.py" />
      <source>“{phrase}” được tìm như một cụm liền. Nếu ý là “hoặc”, hãy dùng dấu ;</source>
      <translation>“{phrase}” is looked for as one phrase. If you mean “or”, use ;</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/tables/rules.py" />
      <source>Quy tắc cần ít nhất một điều kiện, ví dụ một từ khóa.</source>
      <translation>A rule needs at least one condition, such as a keyword.</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/tables/rules.py" />
      <source>Không có loại văn bản “{kind}”. Hãy ghi như: công văn; giấy mời.</source>
      <translation>There is no document type “{kind}”. Write it in Vietnamese, like: công văn; giấy mời.</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/tables/rules.py" />
      <source>Đã có quy tắc với cùng điều kiện và nơi nhận. Hãy sửa quy tắc đó.</source>
      <translation>A rule with the same conditions and destination already exists. Edit that rule.</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/tables/rules.py" />
      <source>“{phrase}” có văn bản thay thế mà quy tắc chưa dẫn: {numbers}.</source>
      <translation>“{phrase}” has a successor that the rule does not cite: {numbers}.</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/tables/sheets.py" />
      <source>Tệp không lưu bằng Unicode nên chữ có dấu đã hỏng. Hãy lưu lại dạng XLSX hoặc “CSV UTF-8”.</source>
      <translation>The file was not saved as Unicode, so its accented letters are damaged. Save it again as XLSX or “CSV UTF-8”.</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/tables/sheets.py" />
      <source>Tệp bị hỏng, có mật khẩu, hoặc không phải XLSX hay CSV. Hãy mở bằng Excel rồi lưu lại dạng XLSX.</source>
      <translation>The file is damaged, has a password, or is not XLSX or CSV. Open it in Excel and save it as XLSX.</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/tables/sheets.py" />
      <source>Tệp có hơn {limit} dòng, vượt giới hạn một lần nhập.</source>
      <translation>The file has more than {limit} rows, the limit for one import.</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/tables/sheets.py" />
      <source>Excel đã đổi một ô thành ngày giờ ({value}). Hãy đặt ô đó dạng Text rồi gõ lại.</source>
      <translation>Excel has turned a cell into a date or time ({value}). Format that cell as Text and type it again.</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/tables/sheets.py" />
      <source>Có ô báo lỗi {error}.</source>
      <translation>A cell shows the error {error}.</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/tables/sheets.py" />
      <source>Dòng {number}: dấu ngoặc kép mở, đóng không khớp.</source>
      <translation>Row {number}: the quotation marks do not match.</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/tables/sheets.py" />
      <source>Mỗi dòng phải là một đối tượng JSON trọn vẹn, với các giá trị là chữ hoặc danh sách chữ.</source>
      <translation>Each line must be one complete JSON object, whose values are text or lists of text.</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/tables/sheets.py" />
      <source>Nhiều trang tính cùng có bảng này: {names}. Hãy gộp làm một.</source>
      <translation>Several sheets have this table: {names}. Merge them into one.</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/tables/sheets.py" />
      <source>Tệp không có cột “{column}”. Hãy bấm “Xuất ra tệp” để lấy một tệp mẫu.</source>
      <translation>The file has no “{column}” column. Press “Export to file” to get a template.</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/tables/sheets.py" />
      <source>Các cột {names} cùng là “{column}”. Hãy giữ một cột.</source>
      <translation>The columns {names} all mean “{column}”. Keep one.</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/tables/sheets.py" />
      <source>Có ô nằm ngoài các cột của dòng tiêu đề. Các ô của dòng này có thể đã bị lệch.</source>
      <translation>A cell lies outside the header's columns. This row's cells may have shifted.</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/tables/staff.py" />
      <source>Văn thư</source>
      <translation>Clerk</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/tables/staff.py" />
      <source>Lãnh đạo</source>
      <translation>Leader</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/tables/staff.py" />
      <source>Chuyên viên</source>
      <translation>Officer</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/tables/staff.py" />
      <source>Tên đăng nhập</source>
      <translation>Login name</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/tables/staff.py" />
      <source>Tên đăng nhập máy tính; lãnh đạo làm trên giấy thì để trống</source>
      <translation>The computer's login; blank for a leader who works on paper</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/tables/staff.py" />
      <source>Họ và tên</source>
      <translation>Full name</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/tables/staff.py" />
      <source>Đơn vị</source>
      <translation>Unit</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/tables/staff.py" />
      <source>Phụ trách</source>
      <translation>Oversees</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/tables/staff.py" />
      <source>Chỉ lãnh đạo mới có mục “Phụ trách”.</source>
      <translation>Only a leader has “Oversees”.</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/tables/staff.py" />
      <source>Đã có người dùng {login}. Hãy sửa dòng đó.</source>
      <translation>The user {login} already exists. Edit that row.</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/tables/strangers.py" />
      <source>Tên trong văn bản</source>
      <translation>Name in the document</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/tables/strangers.py" />
      <source>Là nơi nhận</source>
      <translation>Means the destination</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/tables/strangers.py" />
      <source>Tên “{name}” đã có trong bảng. Hãy sửa dòng đó.</source>
      <translation>The name “{name}” is already in the table. Edit that row.</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/units.py" />
      <source>Hãy gõ tên cho “{name}”, hoặc bỏ dấu chọn nếu không có đơn vị này.</source>
      <translation>Type a name for “{name}”, or untick it if there is no such unit.</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/units.py" />
      <source>Có hai đơn vị cùng tên “{name}”.</source>
      <translation>Two units are called “{name}”.</translation>
    </message>
    <message>
      <location filename="../../app/office/setup/units.py" />
      <source>Cần ít nhất một đơn vị để nhận văn bản.</source>
      <translation>At least one unit is needed to take documents.</translation>
    </message>
    <message>
      <location filename="../../app/office/upkeep/backup.py" />
      <source>Cơ sở dữ liệu bị hỏng: {fault}</source>
      <translation>The database is damaged: {fault}</translation>
    </message>
    <message>
      <location filename="../../app/office/upkeep/backup.py" />
      <source>Bộ đếm số đến của năm {year} thấp hơn số đã cấp. Hãy đặt lại số đến tiếp theo.</source>
      <translation>The incoming number counter for {year} is below a number already given. Set the next incoming number again.</translation>
    </message>
    <message>
      <location filename="../../app/office/upkeep/backup.py" />
      <source>Tệp {name} đang chờ xử lý nhưng không có trong hàng đợi. Hãy dừng rồi thử lại.</source>
      <translation>The file {name} is waiting but is not in the queue. Stop it and try again.</translation>
    </message>
    <message>
      <location filename="../../app/office/upkeep/backup.py" />
      <source>Nội dung đã lưu của mục {id} bị hỏng. Hãy khôi phục từ bản sao lưu.</source>
      <translation>The stored content of entry {id} is damaged. Restore from a backup.</translation>
    </message>
    <message>
      <location filename="../../app/office/upkeep/daily_backup.py" />
      <source>Bản sao lưu thiếu {count} bản gốc đã mất hoặc bị hỏng. Hãy kiểm tra dữ liệu.</source>
      <translation>The backup lacks {count} originals that are lost or damaged. Check the data.</translation>
    </message>
    <message>
      <location filename="../../app/office/upkeep/merging.py" />
      <source>Ra khỏi sổ; dòng sổ và bản gốc được để riêng</source>
      <translation>Leaves the register; line and originals set aside</translation>
    </message>
    <message>
      <location filename="../../app/office/upkeep/merging.py" />
      <source>Trở về như lúc sao lưu</source>
      <translation>Goes back to the time of the backup</translation>
    </message>
    <message>
      <location filename="../../app/office/upkeep/merging.py" />
      <source>Giữ số đến; đọc lại từ bản gốc</source>
      <translation>Keeps its number; read again from the original</translation>
    </message>
    <message>
      <location filename="../../app/office/upkeep/merging.py" />
      <source>Giữ nguyên như hiện nay</source>
      <translation>Stays as it is now</translation>
    </message>
    <message>
      <location filename="../../app/office/upkeep/merging.py" />
      <source>Đã xóa; không lấy lại nội dung</source>
      <translation>Deleted; its content does not come back</translation>
    </message>
    <message>
      <location filename="../../app/office/upkeep/places.py" />
      <source>Hãy chọn một thư mục nằm ngoài thư mục dữ liệu, tốt nhất ở một ổ đĩa khác.</source>
      <translation>Choose a folder outside the workspace, best on another disk.</translation>
    </message>
    <message>
      <location filename="../../app/office/upkeep/places.py" />
      <source>Sao lưu hằng ngày vào {folder}</source>
      <translation>Daily backups go to {folder}</translation>
    </message>
    <message>
      <location filename="../../app/office/upkeep/recovery.py" />
      <source>Xóa lại nội dung đã bị xóa sau lúc sao lưu</source>
      <translation>Removed again the content that was deleted after the backup</translation>
    </message>
    <message>
      <location filename="../../app/office/upkeep/recovery.py" />
      <source>Lấy lại số đến sau khi mất cơ sở dữ liệu</source>
      <translation>Incoming number recovered after the loss of the database</translation>
    </message>
    <message>
      <location filename="../../app/office/upkeep/restore.py" />
      <source>Đã khôi phục.</source>
      <translation>Restored.</translation>
    </message>
    <message>
      <location filename="../../app/office/upkeep/restore.py" />
      <source>{count} văn bản đến sau lúc sao lưu đã được trả lại số đến cũ. Hãy soát lại chúng trong hộp đến: những gì đã sửa và việc đã chuyển đi đâu thì không còn.</source>
      <translation>{count} documents that arrived after the backup have their old numbers back. Go over them in the inbox: their corrections, and where they were sent, are lost.</translation>
    </message>
    <message>
      <location filename="../../app/office/upkeep/restore.py" />
      <source>Dòng sổ và bản gốc của các văn bản đã ra khỏi sổ nằm ở {path}</source>
      <translation>The lines and originals of the documents that left the register are in {path}</translation>
    </message>
    <message>
      <location filename="../../app/office/upkeep/restore.py" />
      <source>Ở đây không còn dấu vết của các số đến cấp sau lúc sao lưu. Trước khi vào sổ tiếp, hãy đối chiếu với bản giấy và đặt lại số đến tiếp theo.</source>
      <translation>Nothing here tells of numbers issued after the backup. Before you register more, compare with the papers and set the next incoming number.</translation>
    </message>
    <message>
      <location filename="../../app/office/upkeep/restore.py" />
      <source>Dữ liệu ngay trước khi khôi phục được giữ ở {path}</source>
      <translation>The data from just before the restore is kept at {path}</translation>
    </message>
    <message>
      <location filename="../../app/office/upkeep/restore.py" />
      <source>{count} tệp bị mất hoặc bị hỏng cả trong bản sao lưu: {names}. Hãy thêm lại chính các tệp đó, hoặc khôi phục từ một bản sao lưu khác.</source>
      <translation>{count} files are lost or damaged in the backup too: {names}. Add those same files again, or restore from another backup.</translation>
    </message>
    <message>
      <location filename="../../app/office/upkeep/sharing.py" />
      <source>Thư mục dùng chung phải nằm ngoài thư mục dữ liệu hiện tại.</source>
      <translation>The shared folder must be outside the current data folder.</translation>
    </message>
    <message>
      <location filename="../../app/office/upkeep/sharing.py" />
      <source>Cơ sở dữ liệu này không chứa được tiếng Việt. Hãy tạo lại với bảng mã UTF8.</source>
      <translation>This database cannot hold Vietnamese. Create it again with the UTF8 encoding.</translation>
    </message>
    <message>
      <location filename="../../app/office/upkeep/sharing.py" />
      <source>Cơ sở dữ liệu này đã có văn bản. Để dùng nó, hãy chạy lệnh vanthu connect.</source>
      <translation>This database already has documents. To use it, run vanthu connect.</translation>
    </message>
    <message>
      <location filename="../../app/office/upkeep/sharing.py" />
      <source>Chuyển dữ liệu lên {address}</source>
      <translation>Moved the data to {address}</translation>
    </message>
    <message>
      <location filename="../../app/office/upkeep/sharing.py" />
      <source>Đã chuyển xong, nhưng chưa dọn được bản cũ. {cause}</source>
      <translation>The move is complete, but the old copy could not be cleared. {cause}</translation>
    </message>
    <message>
      <location filename="../../app/office/upkeep/sharing.py" />
      <source>Cơ sở dữ liệu này còn trống. Hãy chạy lệnh vanthu move ở máy đang giữ dữ liệu.</source>
      <translation>This database is empty. Run vanthu move on the computer that holds the data.</translation>
    </message>
    <message>
      <location filename="../../app/office/upkeep/sharing.py" />
      <source>{folder} không phải thư mục dùng chung của cơ sở dữ liệu này.</source>
      <translation>{folder} is not this database's shared folder.</translation>
    </message>
    <message>
      <location filename="../../app/office/upkeep/unpacked.py" />
      <source>Khôi phục từ {name}</source>
      <translation>Restored from {name}</translation>
    </message>
    <message>
      <location filename="../../app/office/work/closing.py" />
      <source>Việc này vừa được người khác cập nhật. Hãy xem bản mới rồi làm lại.</source>
      <translation>Someone has just updated this work. Look at it again, then retry.</translation>
    </message>
    <message>
      <location filename="../../app/office/work/closing.py" />
      <source>Xong, không cần văn bản trả lời</source>
      <translation>Done; no answer was needed</translation>
    </message>
    <message>
      <location filename="../../app/office/work/closing.py" />
      <source>Đã trả lời bằng văn bản số {symbol} ngày {day}</source>
      <translation>Answered by No. {symbol} of {day}</translation>
    </message>
    <message>
      <location filename="../../app/office/work/closing.py" />
      <source>Đã giải quyết xong</source>
      <translation>Completed</translation>
    </message>
    <message>
      <location filename="../../app/office/work/closing.py" />
      <source>Hãy nhập số, ký hiệu và ngày của văn bản trả lời.</source>
      <translation>Type the answer's number and date.</translation>
    </message>
    <message>
      <location filename="../../app/office/work/closing.py" />
      <source>Ngày của văn bản trả lời không thể sau hôm nay.</source>
      <translation>The answer's date cannot be after today.</translation>
    </message>
    <message>
      <location filename="../../app/office/work/handling.py" />
      <source>Nhận việc</source>
      <translation>Accept</translation>
    </message>
    <message>
      <location filename="../../app/office/work/handling.py" />
      <source>Chỉ chuyển được việc cho người trong cùng đơn vị.</source>
      <translation>Work can be handed only to someone in the same unit.</translation>
    </message>
    <message>
      <location filename="../../app/office/work/handling.py" />
      <source>Chuyển việc cho {name}</source>
      <translation>Handed to {name}</translation>
    </message>
    <message>
      <location filename="../../app/office/work/handling.py" />
      <source>Hãy nhập nội dung ghi chú.</source>
      <translation>Type the note.</translation>
    </message>
    <message>
      <location filename="../../app/office/work/handling.py" />
      <source>Ghi chú: {text}</source>
      <translation>Note: {text}</translation>
    </message>
    <message>
      <location filename="../../app/office/work/handling.py" />
      <source>Hãy nhập hạn mới: sau hạn hiện tại, và không trước hôm nay.</source>
      <translation>Type the new deadline: after the present one, and not before today.</translation>
    </message>
    <message>
      <location filename="../../app/office/work/handling.py" />
      <source>Xin gia hạn đến {day}</source>
      <translation>Asks for time until {day}</translation>
    </message>
    <message>
      <location filename="../../app/office/work/handling.py" />
      <source>Hãy chọn một đơn vị khác trong danh sách.</source>
      <translation>Choose another unit from the list.</translation>
    </message>
    <message>
      <location filename="../../app/office/work/handling.py" />
      <source>Trả lại, đề nghị giao {name}</source>
      <translation>Sent back, proposing {name}</translation>
    </message>
    <message>
      <location filename="../../app/office/work/handling.py" />
      <source>Trả lại vì không đúng đơn vị</source>
      <translation>Sent back as the wrong unit's</translation>
    </message>
    <message>
      <location filename="../../app/office/work/handling.py" />
      <source>Hãy nhập lý do.</source>
      <translation>Type the reason.</translation>
    </message>
    <message>
      <location filename="../../app/office/work/requests.py" />
      <source>Giao lại cho {name}</source>
      <translation>Given to {name} instead</translation>
    </message>
    <message>
      <location filename="../../app/office/work/requests.py" />
      <source>Giao thêm việc</source>
      <translation>Gave another task</translation>
    </message>
    <message>
      <location filename="../../app/office/work/requests.py" />
      <source>Văn bản phải có đơn vị chủ trì. Hãy giao cho đơn vị khác, hoặc thu hồi cả văn bản.</source>
      <translation>A document needs a lead. Give the work to another unit, or recall the whole document.</translation>
    </message>
    <message>
      <location filename="../../app/office/work/requests.py" />
      <source>Thôi giao</source>
      <translation>Withdrawn</translation>
    </message>
    <message>
      <location filename="../../app/office/work/requests.py" />
      <source>Việc này không có đề nghị nào đang chờ.</source>
      <translation>No request is waiting on this work.</translation>
    </message>
    <message>
      <location filename="../../app/office/work/requests.py" />
      <source>Không giao lại, đơn vị tiếp tục làm</source>
      <translation>Not reassigned; the unit carries on</translation>
    </message>
    <message>
      <location filename="../../app/office/work/requests.py" />
      <source>Không gia hạn</source>
      <translation>No more time</translation>
    </message>
    <message>
      <location filename="../../app/office/workflow.py" />
      <source>Chỉ làm được việc này với văn bản đã vào sổ.</source>
      <translation>This can be done only with a registered document.</translation>
    </message>
    <message>
      <location filename="../../app/office/workflow.py" />
      <source>Văn bản đã vào sổ thì không bỏ được. Quản trị viên có thể xóa nội dung của nó.</source>
      <translation>A registered document cannot be removed. An administrator can delete its content.</translation>
    </message>
    <message>
      <location filename="../../app/office/workflow.py" />
      <source>Đây là việc của {unit}, không phải của đơn vị bạn.</source>
      <translation>This is the work of {unit}, not of your unit.</translation>
    </message>
    <message>
      <location filename="../../app/office/workflow.py" />
      <source>Không làm được thao tác này khi việc đang ở trạng thái hiện tại.</source>
      <translation>This cannot be done in the work's present state.</translation>
    </message>
    <message>
      <location filename="../../app/office/workflow.py" />
      <source>Chỉ quản trị viên mới làm được việc này.</source>
      <translation>Only an administrator can do this.</translation>
    </message>
    <message>
      <location filename="../../app/office/workflow.py" />
      <source>Vai trò của {login} không làm được việc này. Quản trị viên có thể đổi vai trò ở Quản trị → Người dùng.</source>
      <translation>The role of {login} does not allow this. An admin can change roles under Admin → Users.</translation>
    </message>
    <message>
      <location filename="../../app/office/workflow.py" />
      <source>Văn bản đang chuyển dở. Hãy chuyển lại hoặc thu hồi xong trước đã.</source>
      <translation>The document is only partly delivered. Finish the dispatch or the recall first.</translation>
    </message>
    <message>
      <location filename="../../app/office/workflow.py" />
      <source>Chưa làm được việc này khi văn bản chưa được nhận và đọc xong.</source>
      <translation>This must wait until the document has been taken in and read.</translation>
    </message>
    <message>
      <location filename="../../app/office/workflow.py" />
      <source>Không làm được việc này khi văn bản đang ở trạng thái hiện tại.</source>
      <translation>This cannot be done while the document has its current status.</translation>
    </message>
    <message>
      <location filename="../../app/office/workspace.py" />
      <source>Dùng mô hình {name}</source>
      <translation>Switched to the model {name}</translation>
    </message>
    <message>
      <location filename="../../app/store/copies/archive.py" />
      <source>{path} không phải bản sao lưu của Văn Thư, hoặc đã bị hỏng.</source>
      <translation>{path} is not a Văn Thư backup, or is damaged.</translation>
    </message>
    <message>
      <location filename="../../app/store/copies/archive.py" />
      <source>Cơ sở dữ liệu {place} bị hỏng. Hãy khôi phục từ bản sao lưu bằng lệnh vanthu restore.</source>
      <translation>The database {place} is damaged. Restore from a backup with vanthu restore.</translation>
    </message>
    <message>
      <location filename="../../app/store/copies/vault.py" />
      <source>Các bản sao lưu ở {folder} biết những số đến mà dữ liệu hiện tại không có. Hãy khôi phục từ bản mới nhất ở đó.</source>
      <translation>The backups in {folder} know of incoming numbers that the present data lacks. Restore from the newest one there.</translation>
    </message>
    <message>
      <location filename="../../app/store/database.py" />
      <source>Dữ liệu đã chuyển lên máy chủ. Hãy mở lại chương trình, hoặc dùng lệnh vanthu connect.</source>
      <translation>The data has moved to a server. Reopen Văn Thư, or run vanthu connect.</translation>
    </message>
    <message>
      <location filename="../../app/store/database.py" />
      <source>Cơ sở dữ liệu đang bị một chương trình khác khóa. Chưa có gì thay đổi; hãy chờ rồi làm lại.</source>
      <translation>Another program has locked the database. Nothing was changed; wait, then try again.</translation>
    </message>
    <message>
      <location filename="../../app/store/database.py" />
      <source>Không mở hoặc không ghi được {place}. Hãy kiểm tra xem thư mục còn đó, có quyền ghi và ổ đĩa còn chỗ.</source>
      <translation>Cannot open or write to {place}. Check that the folder is still there, that you may write to it and that the drive has space.</translation>
    </message>
    <message>
      <location filename="../../app/store/files.py" />
      <source>Ổ đĩa chứa {place} đã đầy. Hãy giải phóng dung lượng rồi làm lại.</source>
      <translation>The drive that holds {place} is full. Free some space, then try again.</translation>
    </message>
    <message>
      <location filename="../../app/store/files.py" />
      <source>Không có quyền truy cập hoặc ghi vào {place}. Hãy đóng chương trình đang dùng nó, hoặc nhờ quản trị viên cấp quyền, rồi làm lại.</source>
      <translation>No permission to open or write to {place}. Close the program that is using it, or ask your administrator for access, then try again.</translation>
    </message>
    <message>
      <location filename="../../app/store/files.py" />
      <source>Không tìm thấy {place}. Hãy kiểm tra ổ đĩa hoặc kết nối mạng rồi làm lại.</source>
      <translation>Cannot find {place}. Check the drive or the network connection, then try again.</translation>
    </message>
    <message>
      <location filename="../../app/store/files.py" />
      <source>Không dùng được {place}: {cause}.</source>
      <translation>Cannot use {place}: {cause}.</translation>
    </message>
    <message>
      <location filename="../../app/store/ledger.py" />
      <source>Số đến {number} của năm {year} đã được cấp, nhưng cơ sở dữ liệu không còn nhớ: nó đã bị thay bằng một bản cũ hoặc trống. Hãy khôi phục từ bản sao lưu bằng lệnh vanthu restore.</source>
      <translation>Incoming number {number} of {year} has been issued, but the database no longer knows it: it was replaced by an older or empty one. Restore from a backup with vanthu restore.</translation>
    </message>
    <message>
      <location filename="../../app/store/location.py" />
      <source>Tệp {path} bị hỏng. Hãy kết nối lại bằng lệnh vanthu connect.</source>
      <translation>The file {path} is damaged. Connect again with vanthu connect.</translation>
    </message>
    <message>
      <location filename="../../app/store/location.py" />
      <source>Kết nối tới máy chủ không được mã hóa. Quản trị viên hãy bật ssl theo hướng dẫn quản trị.</source>
      <translation>The connection to the server is not encrypted. An admin should turn ssl on, as the admin's guide shows.</translation>
    </message>
    <message>
      <location filename="../../app/store/location.py" />
      <source>Mất tệp {path}. Hãy khôi phục từ bản sao lưu bằng lệnh vanthu restore.</source>
      <translation>The file {path} is missing. Restore from a backup with vanthu restore.</translation>
    </message>
    <message>
      <location filename="../../app/store/originals.py" />
      <source>Bản gốc {path} bị mất hoặc bị sửa. Hãy khôi phục từ bản sao lưu.</source>
      <translation>The original {path} is missing or has been altered. Restore from a backup.</translation>
    </message>
    <message>
      <location filename="../../app/store/postgresql/address.py" />
      <source>Địa chỉ cơ sở dữ liệu phải có dạng postgresql://tên@máy-chủ:5432/tên-cơ-sở-dữ-liệu.</source>
      <translation>The database address must look like postgresql://user@server:5432/database.</translation>
    </message>
    <message>
      <location filename="../../app/store/postgresql/address.py" />
      <source>Đừng ghi mật khẩu trong địa chỉ. Chương trình sẽ hỏi và cất vào tệp mật khẩu riêng.</source>
      <translation>Do not put the password in the address. Văn Thư will ask for it and keep it in a separate password file.</translation>
    </message>
    <message>
      <location filename="../../app/store/postgresql/pinning.py" />
      <source>Máy chủ {server} trước đây mã hóa kết nối, nay thì không, nên chương trình chưa gửi gì tới đó. Quản trị viên hãy bật lại ssl trên máy chủ; nếu cố ý tắt, hãy chạy lại vanthu connect kèm --plain-text.</source>
      <translation>The server {server} used to encrypt the connection and no longer does, so nothing was sent to it. An admin should turn ssl back on at the server or, if it is off on purpose, run vanthu connect again with --plain-text.</translation>
    </message>
    <message>
      <location filename="../../app/store/postgresql/pinning.py" />
      <source>Chứng chỉ của máy chủ {server} đã thay đổi, nên chương trình chưa gửi gì tới đó. Nếu quản trị viên vừa thay chứng chỉ, hãy chạy lại vanthu connect kèm --fingerprint và dấu vân tay đọc trên chính máy chủ. Nếu không, có thể một máy khác đang giả làm máy chủ.</source>
      <translation>The certificate of the server {server} has changed, so nothing was sent to it. If an admin has just renewed it, run vanthu connect again with --fingerprint and the fingerprint read on the server itself. If not, another machine may be posing as the server.</translation>
    </message>
    <message>
      <location filename="../../app/store/postgresql/pinning.py" />
      <source>Máy chủ {server} không đưa ra chứng chỉ có dấu vân tay này, nên chương trình chưa gửi gì tới đó. Hãy kiểm tra địa chỉ, và xem máy chủ đã nạp chứng chỉ đó chưa.</source>
      <translation>The server {server} shows no certificate with this fingerprint, so nothing was sent to it. Check the address, and that the server has loaded that certificate.</translation>
    </message>
    <message>
      <location filename="../../app/store/postgresql/pinning.py" />
      <source>Máy chủ {server} không mã hóa kết nối, nên người khác trong mạng có thể đọc được văn bản. Hãy bật ssl trên máy chủ theo hướng dẫn quản trị, hoặc thêm --plain-text nếu chấp nhận điều đó.</source>
      <translation>The server {server} does not encrypt the connection, so others on the network could read the documents. Turn ssl on at the server as the admin's guide shows, or add --plain-text to accept that.</translation>
    </message>
    <message>
      <location filename="../../app/store/postgresql/pinning.py" />
      <source>Tệp {path} bị hỏng. Hãy xóa nó rồi chạy lại vanthu connect.</source>
      <translation>The file {path} is damaged. Delete it and run vanthu connect again.</translation>
    </message>
    <message>
      <location filename="../../app/store/postgresql/pinning.py" />
      <source>Dấu vân tay phải là mã SHA-256 của chứng chỉ, gồm 32 cặp ký tự như 3F:A0:…</source>
      <translation>The fingerprint must be the certificate's SHA-256, 32 pairs of characters such as 3F:A0:…</translation>
    </message>
    <message>
      <location filename="../../app/store/postgresql/server.py" />
      <source>Không kết nối được với cơ sở dữ liệu {place}. Hãy kiểm tra mạng và máy chủ rồi làm lại.</source>
      <translation>Cannot connect to the database {place}. Check the network and the server, then try again.</translation>
    </message>
    <message>
      <location filename="../../app/store/postgresql/server.py" />
      <source>Máy chủ {place} không nhận tên hoặc mật khẩu. Hãy nhập lại bằng lệnh vanthu connect.</source>
      <translation>The server {place} refused the name or password. Enter them again with vanthu connect.</translation>
    </message>
    <message>
      <location filename="../../app/store/postgresql/server.py" />
      <source>Máy chủ không có cơ sở dữ liệu {place}. Hãy kiểm tra tên ở cuối địa chỉ.</source>
      <translation>The server has no database {place}. Check the name at the end of the address.</translation>
    </message>
    <message>
      <location filename="../../app/store/postgresql/server.py" />
      <source>Máy chủ {place} chưa cho máy này kết nối; đây không phải lỗi mật khẩu. Quản trị viên hãy thêm một dòng cho máy này vào pg_hba.conf rồi nạp lại cấu hình. Máy chủ báo: {words}</source>
      <translation>The server {place} does not let this machine connect; the password is not at fault. An admin should add a line for this machine to pg_hba.conf and reload the settings. The server says: {words}</translation>
    </message>
    <message>
      <location filename="../../app/store/postgresql/server.py" />
      <source>Máy chủ {place} không cho tài khoản này đăng nhập. Máy chủ báo: {words}</source>
      <translation>The server {place} does not let this account log in. The server says: {words}</translation>
    </message>
    <message>
      <location filename="../../app/store/rows/entries.py" />
      <source>Văn bản này không còn trong hộp văn bản đến.</source>
      <translation>This document is no longer in the inbox.</translation>
    </message>
    <message>
      <location filename="../../app/store/rows/entries.py" />
      <source>{name} vừa thay đổi văn bản này. Hãy xem bản mới rồi làm lại.</source>
      <translation>{name} has just changed this document. Look at the new version, then try again.</translation>
    </message>
    <message>
      <location filename="../../app/store/rows/entries.py" />
      <source>Văn bản này vừa được cập nhật. Hãy xem bản mới rồi làm lại.</source>
      <translation>This document has just been updated. Look at the new version and try again.</translation>
    </message>
    <message>
      <location filename="../../app/store/schema.py" />
      <source>Dữ liệu này do một bản Văn Thư mới hơn tạo ra. Hãy cập nhật chương trình; dữ liệu vẫn còn nguyên.</source>
      <translation>This data was made by a newer version of Văn Thư. Update the program; the data is intact.</translation>
    </message>
    <message>
      <location filename="../../training/benchmark/command.py" />
      <source>Hãy cho biết thư mục ngữ liệu, có train, dev và test.</source>
      <translation>Name the corpus folder, which has train, dev and test.</translation>
    </message>
    <message>
      <location filename="../../training/benchmark/command.py" />
      <source>
Báo cáo: {path}</source>
      <translation>
Report: {path}</translation>
    </message>
    <message>
      <location filename="../../training/benchmark/presets.py" />
      <source>“{name}” cần có dạng bộ_mã_hóa+đầu_ra, với đầu ra là {heads}.</source>
      <translation>“{name}” must look like encoder+head, where the head is {heads}.</translation>
    </message>
    <message>
      <location filename="../../training/benchmark/reporting/differences.py" />
      <source>các mảnh từ dùng chung véc-tơ theo âm tiết, độ dài và hình dạng</source>
      <translation>its sub-words share vectors by syllable, length and shape</translation>
    </message>
    <message>
      <location filename="../../training/benchmark/reporting/differences.py" />
      <source>từ vựng được cắt gọn</source>
      <translation>its vocabulary is cut down</translation>
    </message>
    <message>
      <location filename="../../training/benchmark/reporting/differences.py" />
      <source>tách từ lại bằng {segmenter}</source>
      <translation>its text is cut anew by {segmenter}</translation>
    </message>
    <message>
      <location filename="../../training/benchmark/reporting/differences.py" />
      <source>được biết những âm tiết nào ngữ liệu đã ghép</source>
      <translation>it is told which syllables the corpus joined</translation>
    </message>
    <message>
      <location filename="../../training/benchmark/reporting/differences.py" />
      <source>lớp đồ thị có thêm kết nối tắt</source>
      <translation>its graph layer has a skip connection</translation>
    </message>
    <message>
      <location filename="../../training/benchmark/reporting/notes.py" />
      <source>Cột “Bài báo” là số của tác giả trên toàn bộ dữ liệu của họ, nên không so thẳng được với một mẫu nhỏ hơn.</source>
      <translation>“In the paper” is the authors' figure on all of their data, which a smaller sample cannot be held against directly.</translation>
    </message>
    <message>
      <location filename="../../training/benchmark/reporting/notes.py" />
      <source>Cột “Văn bản tự nhiên” là F1 trên chính các câu đó khi không còn cách tách từ của ngữ liệu.</source>
      <translation>“As natural text” is the F1 on the same sentences without the corpus's word segmentation.</translation>
    </message>
    <message>
      <location filename="../../training/benchmark/reporting/notes.py" />
      <source>Dòng {name} chấm các dự đoán có sẵn của một mô hình khác, đi kèm ngữ liệu.</source>
      <translation>The row {name} scores another model's predictions, which came with the corpus.</translation>
    </message>
    <message>
      <location filename="../../training/benchmark/reporting/notes.py" />
      <source>Các mô hình được đo xen kẽ trong cùng một tiến trình: {rounds} vòng, mỗi vòng {sentences} câu, mỗi lần một câu trên một luồng. Số ms là trung vị của thời gian CPU. Máy đo: {processor}, {cores} lõi, mức tải {load}.</source>
      <translation>The models were timed in turn in one process: {rounds} rounds of {sentences} sentences, one at a time on one thread. The figure is the median round's processor time. Machine: {processor}, {cores} cores, at a load average of {load}.</translation>
    </message>
    <message>
      <location filename="../../training/benchmark/reporting/notes.py" />
      <source>“Chưa học” là một mạng cùng kiến trúc và từ vựng, chỉ dựng lên để đo thời gian.</source>
      <translation>“Untrained” is a network of the same shape and vocabulary, built only to be timed.</translation>
    </message>
    <message>
      <location filename="../../training/benchmark/reporting/notes.py" />
      <source>Bài báo đo trên một máy khác: Intel Xeon Gold 6226R, một luồng.</source>
      <translation>The paper timed another machine: one thread of an Intel Xeon Gold 6226R.</translation>
    </message>
    <message>
      <location filename="../../training/benchmark/reporting/notes.py" />
      <source>{name} khác bài báo: {changes}.</source>
      <translation>{name} departs from the paper: {changes}.</translation>
    </message>
    <message>
      <location filename="../../training/benchmark/reporting/notes.py" />
      <source>{name} không được huấn luyện trong phép so sánh này. Trên văn bản tự nhiên, nếu chỉ cần đúng nhãn và chạm đúng chỗ thì F1 là {f1}.</source>
      <translation>{name} was not trained for this comparison. On natural text, counting a span as right when it overlaps one of the same label, its F1 is {f1}.</translation>
    </message>
    <message>
      <location filename="../../training/benchmark/reporting/notes.py" />
      <source>Mô hình dùng trong cơ quan cố ý đánh dấu dài hơn PAP_NER: tên cơ quan kèm địa danh, thời hạn kèm “làm việc”, văn bản kèm ngày ban hành. Nó cũng đánh dấu ngày tháng và nhiều cụm khác mà ngữ liệu bỏ qua. F1 strict coi mỗi chỗ như vậy là sai. Ngoài ra nó cũng bỏ sót thật một số cụm, trên những câu mà phần lớn tên cơ quan đã mất chữ hoa.</source>
      <translation>An office's model marks longer spans than PAP_NER on purpose: an agency with its place, a period with the words for “working”, a citation with its date. It also marks calendar dates and many other spans that the corpus leaves out. Strict F1 counts each of these as an error. It does also miss spans, in sentences where most agencies have lost their capitals.</translation>
    </message>
    <message>
      <location filename="../../training/benchmark/reporting/notes.py" />
      <source>Phần test đã được xem trong lúc phát triển, nên điểm có thể cao hơn thực tế: một lần chạy compact+crf ngoài bảng này đạt 96.65 trên phần đó nhưng chỉ đạt 95.2 trên 800 câu khác.</source>
      <translation>The test part was looked at during development, so its scores may flatter: a run of compact+crf that is not in this table scored 96.65 on it, but 95.2 on 800 other sentences.</translation>
    </message>
    <message>
      <location filename="../../training/benchmark/reporting/notes.py" />
      <source>Mỗi dòng chỉ có một hạt giống, với bộ mã hóa nhỏ chứ không phải PhoBERT-large. Các số này không xác nhận cũng không bác bỏ mức 98.4 của bài báo.</source>
      <translation>Each row is one seed, with a small encoder in the place of PhoBERT-large. These figures neither confirm nor refute the paper's 98.4.</translation>
    </message>
    <message>
      <location filename="../../training/benchmark/reporting/report.py" />
      <source>Thư mục {folder} chưa có kết quả đo nào.</source>
      <translation>The folder {folder} has no results yet.</translation>
    </message>
    <message>
      <location filename="../../training/benchmark/reporting/report.py" />
      <source>So sánh các kiến trúc</source>
      <translation>Comparison of architectures</translation>
    </message>
    <message>
      <location filename="../../training/benchmark/reporting/report.py" />
      <source>Từng hệ thống</source>
      <translation>Each system</translation>
    </message>
    <message>
      <location filename="../../training/benchmark/reporting/report.py" />
      <source>Mức của bài báo</source>
      <translation>The paper's budget</translation>
    </message>
    <message>
      <location filename="../../training/benchmark/reporting/report.py" />
      <source>F1 theo thời gian xử lý một câu</source>
      <translation>F1 against time per sentence</translation>
    </message>
    <message>
      <location filename="../../training/benchmark/reporting/report.py" />
      <source>Theo nhãn</source>
      <translation>By label</translation>
    </message>
    <message>
      <location filename="../../training/benchmark/reporting/report.py" />
      <source>Đáp án</source>
      <translation>Gold</translation>
    </message>
    <message>
      <location filename="../../training/benchmark/reporting/report.py" />
      <source>Mô hình</source>
      <translation>Model</translation>
    </message>
    <message>
      <location filename="../../training/benchmark/reporting/report.py" />
      <source>Và {count} lỗi nữa.</source>
      <translation>And {count} more errors.</translation>
    </message>
    <message>
      <location filename="../../training/benchmark/reporting/report.py" />
      <source>Ma trận chuyển của CRF: từ nhãn ở hàng sang nhãn ở cột</source>
      <translation>CRF transition matrix: from the row's label to the column's</translation>
    </message>
    <message>
      <location filename="../../training/benchmark/reporting/rows.py" />
      <source>Mô hình kèm theo</source>
      <translation>Bundled model</translation>
    </message>
    <message>
      <location filename="../../training/benchmark/reporting/rows.py" />
      <source>{name} (có sửa đổi)</source>
      <translation>{name} (modified)</translation>
    </message>
    <message>
      <location filename="../../training/benchmark/reporting/summary.py" />
      <source>Hệ thống</source>
      <translation>System</translation>
    </message>
    <message>
      <location filename="../../training/benchmark/reporting/summary.py" />
      <source>Số lần</source>
      <translation>Seeds</translation>
    </message>
    <message>
      <location filename="../../training/benchmark/reporting/summary.py" />
      <source>Văn bản tự nhiên</source>
      <translation>As natural text</translation>
    </message>
    <message>
      <location filename="../../training/benchmark/reporting/summary.py" />
      <source>Bài báo</source>
      <translation>In the paper</translation>
    </message>
    <message>
      <location filename="../../training/benchmark/reporting/summary.py" />
      <source>Số câu học</source>
      <translation>Trained on</translation>
    </message>
    <message>
      <location filename="../../training/benchmark/reporting/summary.py" />
      <source>Số câu học của bài báo</source>
      <translation>Paper trained on</translation>
    </message>
    <message>
      <location filename="../../training/benchmark/reporting/summary.py" />
      <source>F1 mất vì int8</source>
      <translation>Lost to int8</translation>
    </message>
    <message>
      <location filename="../../training/benchmark/reporting/summary.py" />
      <source>{corpus}: F1 strict trên {count} câu</source>
      <translation>{corpus}: strict F1 on {count} sentences</translation>
    </message>
    <message>
      <location filename="../../training/benchmark/reporting/summary.py" />
      <source>Trọng số</source>
      <translation>Weights</translation>
    </message>
    <message>
      <location filename="../../training/benchmark/reporting/summary.py" />
      <source>ms/câu</source>
      <translation>ms/sentence</translation>
    </message>
    <message>
      <location filename="../../training/benchmark/reporting/summary.py" />
      <source>Các vòng đo</source>
      <translation>Range of rounds</translation>
    </message>
    <message>
      <location filename="../../training/benchmark/reporting/summary.py" />
      <source>ms của bài báo</source>
      <translation>Paper's ms</translation>
    </message>
    <message>
      <location filename="../../training/benchmark/reporting/summary.py" />
      <source>Bộ nhớ (MB)</source>
      <translation>Memory (MB)</translation>
    </message>
    <message>
      <location filename="../../training/benchmark/reporting/summary.py" />
      <source>Dung lượng (MB)</source>
      <translation>Size (MB)</translation>
    </message>
    <message>
      <location filename="../../training/benchmark/reporting/summary.py" />
      <source>Trong mức 50 ms, 2 GB</source>
      <translation>Within 50 ms, 2 GB</translation>
    </message>
    <message>
      <location filename="../../training/benchmark/reporting/summary.py" />
      <source>chưa học</source>
      <translation>untrained</translation>
    </message>
    <message>
      <location filename="../../training/benchmark/reporting/summary.py" />
      <source>đã học</source>
      <translation>trained</translation>
    </message>
    <message>
      <location filename="../../training/benchmark/reporting/summary.py" />
      <source>có</source>
      <translation>yes</translation>
    </message>
    <message>
      <location filename="../../training/benchmark/reporting/summary.py" />
      <source>không</source>
      <translation>no</translation>
    </message>
    <message>
      <location filename="../../training/benchmark/reporting/summary.py" />
      <source>chưa đo</source>
      <translation>not measured</translation>
    </message>
    <message>
      <location filename="../../training/benchmark/reporting/summary.py" />
      <source>Thời gian và bộ nhớ</source>
      <translation>Time and memory</translation>
    </message>
    <message>
      <location filename="../../training/benchmark/reporting/summary.py" />
      <source>F1 khi không ràng buộc</source>
      <translation>Unconstrained F1</translation>
    </message>
    <message>
      <location filename="../../training/benchmark/reporting/summary.py" />
      <source>Bước BIO sai</source>
      <translation>Invalid BIO transitions</translation>
    </message>
    <message>
      <location filename="../../training/benchmark/reporting/summary.py" />
      <source>Bốn cách chấm</source>
      <translation>Four ways of scoring</translation>
    </message>
    <message>
      <location filename="../../training/benchmark/reporting/summary.py" />
      <source>F1 strict theo nhãn</source>
      <translation>Strict F1 by label</translation>
    </message>
    <message>
      <location filename="../../training/benchmark/reporting/summary.py" />
      <source>Theo cụm</source>
      <translation>By span</translation>
    </message>
    <message>
      <location filename="../../training/benchmark/reporting/summary.py" />
      <source>Theo từ, bỏ nhãn O</source>
      <translation>By word, without O</translation>
    </message>
    <message>
      <location filename="../../training/benchmark/reporting/summary.py" />
      <source>Theo từ, tính cả nhãn O</source>
      <translation>By word, with O</translation>
    </message>
    <message>
      <location filename="../../training/benchmark/reporting/summary.py" />
      <source>Tính theo cụm và tính theo từ</source>
      <translation>By span and by word</translation>
    </message>
    <message>
      <location filename="../../training/benchmark/reporting/summary.py" />
      <source>Số câu chỉ A đúng</source>
      <translation>Only A right</translation>
    </message>
    <message>
      <location filename="../../training/benchmark/reporting/summary.py" />
      <source>Số câu chỉ B đúng</source>
      <translation>Only B right</translation>
    </message>
    <message>
      <location filename="../../training/benchmark/reporting/summary.py" />
      <source>Kiểm định McNemar, hạt giống đầu tiên</source>
      <translation>McNemar's test, first seed</translation>
    </message>
    <message>
      <location filename="../../training/benchmark/results.py" />
      <source>Tệp kết quả {path} bị hỏng. Hãy xóa tệp đó rồi chạy lại.</source>
      <translation>The results file {path} is damaged. Delete it and run again.</translation>
    </message>
    <message>
      <location filename="../../training/benchmark/running.py" />
      <source>Đang chấm mô hình {name}</source>
      <translation>Scoring the model {name}</translation>
    </message>
    <message>
      <location filename="../../training/benchmark/running.py" />
      <source>Đang đo thời gian của {count} mô hình</source>
      <translation>Timing {count} model(s)</translation>
    </message>
    <message>
      <location filename="../../training/benchmark/running.py" />
      <source>Không có bộ mã hóa “{name}”. Các tên hợp lệ: {names}.</source>
      <translation>There is no encoder “{name}”. Valid names: {names}.</translation>
    </message>
    <message>
      <location filename="../../training/benchmark/running.py" />
      <source>Không lấy được trọng số {source}, nên chưa đo.</source>
      <translation>The weights {source} could not be fetched, so it was not measured.</translation>
    </message>
    <message>
      <location filename="../../training/benchmark/scored.py" />
      <source>Mô hình {name} không có nhãn nào của ngữ liệu này ({labels}).</source>
      <translation>The model {name} has none of this corpus's labels ({labels}).</translation>
    </message>
    <message>
      <location filename="../../training/child.py" />
      <source>Tiến trình huấn luyện dừng đột ngột, có thể do thiếu bộ nhớ. Có thể tiếp tục từ điểm lưu gần nhất.</source>
      <translation>Training stopped unexpectedly, perhaps for lack of memory. You can resume from the last checkpoint.</translation>
    </message>
    <message>
      <location filename="../../training/child.py" />
      <source>Ổ đĩa đã đầy. Hãy giải phóng dung lượng rồi tiếp tục.</source>
      <translation>The drive is full. Free some space, then resume.</translation>
    </message>
    <message>
      <location filename="../../training/corpus/checks.py" />
      <source>{later}: {count}/{total} câu trùng hoặc gần trùng với {earlier} (dòng {lines}).</source>
      <translation>{later}: {count}/{total} sentences duplicate or nearly duplicate {earlier} (lines {lines}).</translation>
    </message>
    <message>
      <location filename="../../training/corpus/checks.py" />
      <source>{one} và {other} có chung {count} thủ tục.</source>
      <translation>Procedures shared by {one} and {other}: {count}.</translation>
    </message>
    <message>
      <location filename="../../training/corpus/checks.py" />
      <source>Hai nhãn {one} và {other} có lẽ là một.</source>
      <translation>The labels {one} and {other} may be the same one.</translation>
    </message>
    <message>
      <location filename="../../training/corpus/checks.py" />
      <source>{part} không có nhãn {labels}.</source>
      <translation>{part} lacks the labels {labels}.</translation>
    </message>
    <message>
      <location filename="../../training/corpus/checks.py" />
      <source>Hai tệp không có câu nào chung.</source>
      <translation>The two files have no sentence in common.</translation>
    </message>
    <message>
      <location filename="../../training/corpus/checks.py" />
      <source>{part}: nhãn không theo dạng BIO: {tags} (dòng {lines}).</source>
      <translation>{part}: labels that are not BIO: {tags} (lines {lines}).</translation>
    </message>
    <message>
      <location filename="../../training/corpus/checks.py" />
      <source>{part}: {count} câu có nhãn I- không nối tiếp nhãn nào, sẽ được coi là B- (dòng {lines}).</source>
      <translation>{part}: {count} sentences have an I- label that continues nothing, which will be taken as B- (lines {lines}).</translation>
    </message>
    <message>
      <location filename="../../training/corpus/conll.py" />
      <source>dòng {line} có {found} cột, cần {width} cột</source>
      <translation>line {line} has {found} columns instead of {width}</translation>
    </message>
    <message>
      <location filename="../../training/corpus/files.py" />
      <source>không có câu nào đã gán nhãn</source>
      <translation>there are no labelled sentences</translation>
    </message>
    <message>
      <location filename="../../training/corpus/files.py" />
      <source>câu ở dòng {line} có nhãn “{tag}”, không theo dạng BIO</source>
      <translation>the sentence at line {line} has the label “{tag}”, which is not BIO</translation>
    </message>
    <message>
      <location filename="../../training/corpus/files.py" />
      <source>Không dùng được {path}: {cause}.</source>
      <translation>Cannot use {path}: {cause}.</translation>
    </message>
    <message>
      <location filename="../../training/corpus/files.py" />
      <source>{path} không phải văn bản UTF-8. Hãy lưu lại với bảng mã UTF-8.</source>
      <translation>{path} is not UTF-8 text. Save it again as UTF-8.</translation>
    </message>
    <message>
      <location filename="../../training/corpus/files.py" />
      <source>Không mở được {path}. Hãy kiểm tra đường dẫn.</source>
      <translation>Cannot open {path}. Check the path.</translation>
    </message>
    <message>
      <location filename="../../training/corpus/files.py" />
      <source>Bỏ qua {count} bản ghi chưa được gán nhãn, hoặc đã hủy việc gán nhãn.</source>
      <translation>Skipped {count} records that are unannotated or whose annotation was cancelled.</translation>
    </message>
    <message>
      <location filename="../../training/corpus/files.py" />
      <source>Bỏ qua {count} bản ghi không có văn bản.</source>
      <translation>Skipped {count} records with no text.</translation>
    </message>
    <message>
      <location filename="../../training/corpus/files.py" />
      <source>Thư mục {folder} thiếu phần {split}. Cần đủ ba phần train, dev và test.</source>
      <translation>The folder {folder} lacks the {split} split. It needs train, dev and test.</translation>
    </message>
    <message>
      <location filename="../../training/corpus/files.py" />
      <source>Không rõ nên dùng tệp nào: {files}. Hãy để mỗi bộ một thư mục.</source>
      <translation>It is unclear which file to use: {files}. Keep each set in its own folder.</translation>
    </message>
    <message>
      <location filename="../../training/corpus/files.py" />
      <source>Không ghi được {path}: {cause}.</source>
      <translation>Cannot write {path}: {cause}.</translation>
    </message>
    <message>
      <location filename="../../training/corpus/files.py" />
      <source>Tên tệp cần có đuôi .conll, .jsonl (doccano) hoặc .json (Label Studio).</source>
      <translation>The file name must end in .conll, .jsonl (doccano) or .json (Label Studio).</translation>
    </message>
    <message>
      <location filename="../../training/corpus/files.py" />
      <source>dòng {line} của seq.in và seq.out không có cùng số từ</source>
      <translation>line {line} has a different number of words in seq.in and seq.out</translation>
    </message>
    <message>
      <location filename="../../training/corpus/records.py" />
      <source>bản ghi {line} thiếu trường, hoặc có nhãn chồng lên nhau hay lệch khỏi văn bản</source>
      <translation>record {line} lacks a field, or has labels that overlap or do not fit the text</translation>
    </message>
    <message>
      <location filename="../../training/corpus/records.py" />
      <source>dòng {line} không phải JSON hợp lệ</source>
      <translation>line {line} is not valid JSON</translation>
    </message>
    <message>
      <location filename="../../training/corpus/splitting.py" />
      <source>Cần ít nhất ba thủ tục khác nhau để chia thành train, dev và test.</source>
      <translation>At least three different procedures are needed to split into train, dev and test.</translation>
    </message>
    <message>
      <location filename="../../training/corpus/suggestions.py" />
      <source>Địa chỉ của mô hình ngôn ngữ phải bắt đầu bằng http:// hoặc https://.</source>
      <translation>The language model's address must start with http:// or https://.</translation>
    </message>
    <message>
      <location filename="../../training/corpus/suggestions.py" />
      <source>Mô hình ngôn ngữ ở {address} không trả lời được: {cause}.</source>
      <translation>The language model at {address} could not answer: {cause}.</translation>
    </message>
    <message>
      <location filename="../../training/evaluation.py" />
      <source>{path} không có đúng các câu của tệp đáp án, theo cùng thứ tự.</source>
      <translation>{path} does not have the same sentences as the gold file, in the same order.</translation>
    </message>
    <message>
      <location filename="../../training/evaluation.py" />
      <source>Tệp này không có sẵn cách tách từ.</source>
      <translation>This file has no word segmentation of its own.</translation>
    </message>
    <message>
      <location filename="../../training/events.py" />
      <source>dưới 1 phút</source>
      <translation>under 1 minute</translation>
    </message>
    <message>
      <location filename="../../training/events.py" />
      <source>khoảng {minutes} phút</source>
      <translation>about {minutes} min</translation>
    </message>
    <message>
      <location filename="../../training/events.py" />
      <source>khoảng {hours} giờ</source>
      <translation>about {hours} h</translation>
    </message>
    <message>
      <location filename="../../training/extra.py" />
      <source>Máy này chưa có phần huấn luyện; mọi việc khác vẫn dùng bình thường. Nếu cần huấn luyện, hãy nhờ người phụ trách công nghệ thông tin cài thêm theo tài liệu “Mô hình”.</source>
      <translation>This machine lacks the training part; everything else works as usual. If you need to train, ask whoever looks after your computers to add it, as the guide to the models says.</translation>
    </message>
    <message>
      <location filename="../../training/extra.py" />
      <source>Bản này không có phần huấn luyện. Hãy dùng bản dành cho quản trị viên (vanthu-training).</source>
      <translation>This edition does not include training. Use the administrator's edition (vanthu-training).</translation>
    </message>
    <message>
      <location filename="../../training/extra.py" />
      <source>Máy này chưa cài phần huấn luyện. Trong thư mục của Văn Thư, hãy chạy lệnh {command} rồi mở lại chương trình.</source>
      <translation>Training is not installed on this computer. In Văn Thư's folder, run {command} and then reopen the program.</translation>
    </message>
    <message>
      <location filename="../../training/recipe/sources.py" />
      <source>{folder} không phải thư mục dữ liệu: thiếu procedures/train.jsonl.gz.</source>
      <translation>{folder} is not the data folder: procedures/train.jsonl.gz is missing.</translation>
    </message>
    <message>
      <location filename="../../training/retraining/comparison.py" />
      <source>Loại</source>
      <translation>Kind</translation>
    </message>
    <message>
      <location filename="../../training/retraining/comparison.py" />
      <source>Số cụm</source>
      <translation>Spans</translation>
    </message>
    <message>
      <location filename="../../training/retraining/comparison.py" />
      <source>Mới</source>
      <translation>New</translation>
    </message>
    <message>
      <location filename="../../training/retraining/comparison.py" />
      <source>Chênh lệch</source>
      <translation>Difference</translation>
    </message>
    <message>
      <location filename="../../training/retraining/comparison.py" />
      <source>Tất cả</source>
      <translation>All</translation>
    </message>
    <message>
      <location filename="../../training/retraining/comparison.py" />
      <source>Mô hình mới tốt hơn rõ rệt. Nên dùng mô hình mới.</source>
      <translation>The new model is clearly better. We recommend using it.</translation>
    </message>
    <message>
      <location filename="../../training/retraining/comparison.py" />
      <source>Mô hình mới kém hơn. Nên giữ mô hình đang dùng.</source>
      <translation>The new model is worse. We recommend keeping the current one.</translation>
    </message>
    <message>
      <location filename="../../training/retraining/comparison.py" />
      <source>Mô hình mới không hơn rõ rệt. Nên giữ mô hình đang dùng.</source>
      <translation>The new model is not clearly better. We recommend keeping the current one.</translation>
    </message>
    <message>
      <location filename="../../training/retraining/comparison.py" />
      <source>Chưa đủ dữ liệu để biết mô hình nào tốt hơn: các văn bản để riêng mới có {count} cụm từ, cần ít nhất {enough}. Hãy soát thêm văn bản rồi so sánh lại.</source>
      <translation>There is not enough data to tell which model is better: the held-out documents have {count} of the {enough} spans needed. Review more documents, then compare again.</translation>
    </message>
    <message>
      <location filename="../../training/retraining/comparison.py" />
      <source>{name}: {better} câu tốt lên, {worse} câu kém đi.</source>
      <translation>{name}: sentences better: {better}, worse: {worse}.</translation>
    </message>
    <message>
      <location filename="../../training/retraining/comparison.py" />
      <source>Trong các câu đã học, mô hình mới làm đúng thêm {count} câu.</source>
      <translation>Of the sentences it learned from, the new model gets {count} more right.</translation>
    </message>
    <message>
      <location filename="../../training/retraining/comparison.py" />
      <source>Trong các câu đã học, {count} câu lại kém đi.</source>
      <translation>Of the sentences that it learned from, {count} got worse.</translation>
    </message>
    <message>
      <location filename="../../training/retraining/comparison.py" />
      <source>{name}: điểm F1 trên {count} câu</source>
      <translation>{name}: F1 on {count} sentences</translation>
    </message>
    <message>
      <location filename="../../training/retraining/downloads.py" />
      <source>Đang tải {name}: {sizes} MB</source>
      <translation>Downloading {name}: {sizes} MB</translation>
    </message>
    <message>
      <location filename="../../training/retraining/downloads.py" />
      <source>Không tải được {address} ({cause}). Các tệp đã tải được giữ lại. Hãy thử lại, hoặc chọn thư mục có sẵn.</source>
      <translation>Could not download {address} ({cause}). The files that came are kept. Try again, or choose a folder that you already have.</translation>
    </message>
    <message>
      <location filename="../../training/retraining/downloads.py" />
      <source>mạng trả về một trang web, có thể là trang đăng nhập</source>
      <translation>the network returned a web page, perhaps a login page</translation>
    </message>
    <message>
      <location filename="../../training/retraining/downloads.py" />
      <source>kết nối bị ngắt</source>
      <translation>the connection was lost</translation>
    </message>
    <message>
      <location filename="../../training/retraining/downloads.py" />
      <source>tệp nhận được khác với tệp trên máy chủ</source>
      <translation>the file that came differs from the server's</translation>
    </message>
    <message>
      <location filename="../../training/retraining/jobs.py" />
      <source>Đang nạp mô hình và tìm những chỗ đã sửa</source>
      <translation>Loading the model and finding the corrections</translation>
    </message>
    <message>
      <location filename="../../training/retraining/jobs.py" />
      <source>Mô hình đang dùng đã làm đúng mọi câu được soát, nên không có gì để học thêm.</source>
      <translation>The current model already gets every reviewed sentence right, so there is nothing more to learn.</translation>
    </message>
    <message>
      <location filename="../../training/retraining/jobs.py" />
      <source>Đang lưu mô hình</source>
      <translation>Saving the model</translation>
    </message>
    <message>
      <location filename="../../training/retraining/needs.py" />
      <source>Máy này cần {time} để học {count} câu, chưa kể thời gian tải.</source>
      <translation>This machine needs {time} to learn {count} sentences, not counting downloads.</translation>
    </message>
    <message>
      <location filename="../../training/retraining/needs.py" />
      <source>Cần khoảng {memory} GB bộ nhớ và {disk} GB ổ đĩa.</source>
      <translation>It takes about {memory} GB of memory and {disk} GB of disk.</translation>
    </message>
    <message>
      <location filename="../../training/retraining/needs.py" />
      <source>Máy này chỉ còn trống {size} GB bộ nhớ.</source>
      <translation>This machine has only {size} GB of memory free.</translation>
    </message>
    <message>
      <location filename="../../training/retraining/needs.py" />
      <source>Ổ đĩa chứa {folder} chỉ còn trống {size} GB.</source>
      <translation>The disk of {folder} has only {size} GB free.</translation>
    </message>
    <message>
      <location filename="../../training/retraining/needs.py" />
      <source>PhoBERT chưa từng được tải về và huấn luyện thật trong Văn Thư, nên chưa biết nó chính xác đến đâu. Thời gian, bộ nhớ và ổ đĩa được suy ra từ một lần huấn luyện XLM-R, mô hình có cùng cỡ.</source>
      <translation>The real PhoBERT has never been downloaded and trained in Văn Thư, so its accuracy is unknown. The time, memory and disk are inferred from one training of XLM-R, which has the same shape.</translation>
    </message>
    <message>
      <location filename="../../training/retraining/needs.py" />
      <source>Các con số dựa trên một lần huấn luyện XLM-R với thư mục dữ liệu, bằng CPU. Chưa đo trên GPU.</source>
      <translation>The figures rest on one training of XLM-R with a data folder, on a CPU. Nothing has been measured on a GPU.</translation>
    </message>
    <message>
      <location filename="../../training/retraining/needs.py" />
      <source>XLM-R mới được đo với thư mục dữ liệu, bằng CPU. Chưa biết nó chính xác đến đâu khi chỉ học PAP_NER.</source>
      <translation>XLM-R has been measured only with a data folder, on a CPU. Its accuracy from PAP_NER alone is unknown.</translation>
    </message>
    <message>
      <location filename="../../training/retraining/phobert.py" />
      <source>Đang chuẩn bị các câu của PAP_NER</source>
      <translation>Preparing the PAP_NER sentences</translation>
    </message>
    <message>
      <location filename="../../training/retraining/phobert.py" />
      <source>Đang huấn luyện {model} trên {count} câu</source>
      <translation>Training {model} on {count} sentences</translation>
    </message>
    <message>
      <location filename="../../training/retraining/phobert.py" />
      <source>Không đọc được mô hình gốc trong {folder}. Hãy xóa rồi tải hoặc chép lại.</source>
      <translation>The encoder in {folder} cannot be read. Delete it, then download or copy it again.</translation>
    </message>
    <message>
      <location filename="../../training/retraining/phobert.py" />
      <source>{path} không có câu nào dùng được. Đây có đúng là PAP_NER không?</source>
      <translation>{path} has no usable sentences. Is this really PAP_NER?</translation>
    </message>
    <message>
      <location filename="../../training/retraining/retraining.py" />
      <source>Đang học {count} câu đã sửa. F1 trên biểu đồ tính trên chính các câu này.</source>
      <translation>Learning from corrected sentences ({count}). The chart's F1 is measured on these same sentences.</translation>
    </message>
    <message>
      <location filename="../../training/retraining/sources.py" />
      <source>Thư mục mô hình gốc {folder} thiếu tệp {name}.</source>
      <translation>The encoder's folder {folder} lacks {name}.</translation>
    </message>
    <message>
      <location filename="../../training/scoring/mistakes.py" />
      <source>Bỏ sót</source>
      <translation>Missed</translation>
    </message>
    <message>
      <location filename="../../training/scoring/mistakes.py" />
      <source>Thừa</source>
      <translation>Spurious</translation>
    </message>
    <message>
      <location filename="../../training/scoring/mistakes.py" />
      <source>Lệch ranh giới</source>
      <translation>Wrong boundary</translation>
    </message>
    <message>
      <location filename="../../training/scoring/mistakes.py" />
      <source>Sai nhãn</source>
      <translation>Wrong label</translation>
    </message>
    <message>
      <location filename="../../training/stopping.py" />
      <source>Đã dừng. Có thể tiếp tục từ điểm lưu gần nhất.</source>
      <translation>Stopped. You can resume from the last checkpoint.</translation>
    </message>
    <message>
      <location filename="../../training/terminal.py" />
      <source>  lượt {epoch}, bước {step}/{steps}, sai số {loss}, còn {left}</source>
      <translation>  epoch {epoch}, step {step}/{steps}, loss {loss}, {left} left</translation>
    </message>
    <message>
      <location filename="../../training/web.py" />
      <source>Máy chủ đang bận. Sẽ thử lại sau {seconds} giây.</source>
      <translation>The server is busy. Trying again in {seconds} seconds.</translation>
    </message>
    <message>
      <location filename="../../routing_rules/calendar/counting.py" />
      <source>lúc nhận, {at} ngày {day}</source>
      <translation>receipt, at {at} on {day}</translation>
    </message>
    <message>
      <location filename="../../routing_rules/calendar/counting.py" />
      <source>ngày nhận {day}</source>
      <translation>receipt on {day}</translation>
    </message>
    <message>
      <location filename="../../routing_rules/calendar/counting.py" />
      <source>{period}, tính từ {origin}.</source>
      <translation>{period}, counted from {origin}.</translation>
    </message>
    <message>
      <location filename="../../routing_rules/calendar/counting.py" />
      <source>{counted} Có tính ngày làm bù {days}.</source>
      <translation>{counted} Make-up working days counted: {days}.</translation>
    </message>
    <message>
      <location filename="../../routing_rules/calendar/counting.py" />
      <source>{counted} Không tính ngày nghỉ {days}.</source>
      <translation>{counted} Days off not counted: {days}.</translation>
    </message>
    <message>
      <location filename="../../routing_rules/calendar/counting.py" />
      <source>Thời hạn giải quyết {length} ({channels})</source>
      <translation>Processing time: {length} ({channels})</translation>
    </message>
    <message>
      <location filename="../../routing_rules/calendar/counting.py" />
      <source>Thời hạn giải quyết {length}</source>
      <translation>Processing time: {length}</translation>
    </message>
    <message>
      <location filename="../../routing_rules/decide.py" />
      <source>Văn bản có trang chưa đọc được.</source>
      <translation>Some pages of the document could not be read.</translation>
    </message>
    <message>
      <location filename="../../routing_rules/decide.py" />
      <source>Chưa đọc được hết tệp đính kèm “{name}”. Phần còn lại có việc hay hạn của cơ quan không?</source>
      <translation>The attachment “{name}” was not read in full. Does the rest give this office a task or a deadline?</translation>
    </message>
    <message>
      <location filename="../../routing_rules/decide.py" />
      <source>Không đọc được tệp đính kèm “{name}”. Trong đó có việc hay hạn của cơ quan không?</source>
      <translation>The attachment “{name}” could not be read. Does it give this office a task or a deadline?</translation>
    </message>
    <message>
      <location filename="../../routing_rules/decide.py" />
      <source>Tệp có nhiều văn bản, bắt đầu ở các trang {pages}. Hãy tách ra rồi mới chuyển.</source>
      <translation>The file holds several letters, which start on pages {pages}. Split it before dispatching.</translation>
    </message>
    <message>
      <location filename="../../routing_rules/decide.py" />
      <source>Đây là bản dự thảo.</source>
      <translation>This is a draft.</translation>
    </message>
    <message>
      <location filename="../../routing_rules/inner_unit.py" />
      <source>Thủ tục thuộc thẩm quyền của cơ quan mình.</source>
      <translation>This office is competent for the procedure.</translation>
    </message>
    <message>
      <location filename="../../routing_rules/inner_unit.py" />
      <source>Văn bản giao việc giải quyết cho “{name}”.</source>
      <translation>The document gives the decision to “{name}”.</translation>
    </message>
    <message>
      <location filename="../../routing_rules/laws/wording.py" />
      <source>ngưng hiệu lực</source>
      <translation>suspended</translation>
    </message>
    <message>
      <location filename="../../routing_rules/laws/wording.py" />
      <source>sắp hết hiệu lực</source>
      <translation>ends later</translation>
    </message>
    <message>
      <location filename="../../routing_rules/laws/wording.py" />
      <source>có thể đã hết hiệu lực</source>
      <translation>may have ended</translation>
    </message>
    <message>
      <location filename="../../routing_rules/laws/wording.py" />
      <source>hết hiệu lực, có ngoại lệ</source>
      <translation>ended, with exceptions</translation>
    </message>
    <message>
      <location filename="../../routing_rules/laws/wording.py" />
      <source>hết hiệu lực</source>
      <translation>ended</translation>
    </message>
    <message>
      <location filename="../../routing_rules/laws/wording.py" />
      <source>Chưa ghi nhận ngày hết hiệu lực. Bảng tra bỏ sót khoảng một nửa số văn bản đã bị bãi bỏ.</source>
      <translation>No end is known. The table misses about half of all repeals.</translation>
    </message>
    <message>
      <location filename="../../routing_rules/laws/wording.py" />
      <source>Đang bị tạm ngưng hiệu lực.</source>
      <translation>It is suspended.</translation>
    </message>
    <message>
      <location filename="../../routing_rules/laws/wording.py" />
      <source>Đã hết hiệu lực, chưa rõ từ ngày nào.</source>
      <translation>It has ended; the day is not known.</translation>
    </message>
    <message>
      <location filename="../../routing_rules/laws/wording.py" />
      <source>Sẽ hết hiệu lực từ {day}.</source>
      <translation>It will end on {day}.</translation>
    </message>
    <message>
      <location filename="../../routing_rules/laws/wording.py" />
      <source>Hết hiệu lực từ {day}.</source>
      <translation>It ended on {day}.</translation>
    </message>
    <message>
      <location filename="../../routing_rules/laws/wording.py" />
      <source>Bị thay thế hoặc bãi bỏ bởi {numbers}.</source>
      <translation>Replaced or repealed by {numbers}.</translation>
    </message>
    <message>
      <location filename="../../routing_rules/laws/wording.py" />
      <source>Có ngoại lệ: một số quy định được áp dụng tiếp sau ngày đó.</source>
      <translation>With exceptions: some provisions outlive that day.</translation>
    </message>
    <message>
      <location filename="../../routing_rules/laws/wording.py" />
      <source>Đây là ghi chú của bên thứ ba, chưa đối chiếu với văn bản gốc.</source>
      <translation>This is a third party's note, not checked against the original.</translation>
    </message>
    <message>
      <location filename="../../routing_rules/laws/wording.py" />
      <source>Quản trị viên cập nhật dòng này của bảng tra ngày {day}.</source>
      <translation>An admin updated this row of the table on {day}.</translation>
    </message>
    <message>
      <location filename="../../routing_rules/laws/wording.py" />
      <source>Bảng tra có số liệu đến {day}.</source>
      <translation>The table goes up to {day}.</translation>
    </message>
    <message>
      <location filename="../../routing_rules/letters/asked.py" />
      <source>Văn bản chỉ nêu “{who}”. Cơ quan có thuộc nhóm này không?</source>
      <translation>The document names only “{who}”. Is this office one of them?</translation>
    </message>
    <message>
      <location filename="../../routing_rules/letters/duties.py" />
      <source>“{words}” có phải hạn của cơ quan không?</source>
      <translation>Is “{words}” a deadline for this office?</translation>
    </message>
    <message>
      <location filename="../../routing_rules/letters/duties.py" />
      <source>Văn bản không nói rõ “{words}” là hạn của ai. Cơ quan có phải theo không?</source>
      <translation>The document does not say whose deadline “{words}” is. Does it bind this office?</translation>
    </message>
    <message>
      <location filename="../../routing_rules/letters/duties.py" />
      <source>Không rõ “{words}” là ngày nào. Hãy ghi hạn cho việc này.</source>
      <translation>It is not clear which day “{words}” is. Enter a deadline for this task.</translation>
    </message>
    <message>
      <location filename="../../routing_rules/letters/duties.py" />
      <source>Cơ quan có phải dự họp vào “{words}” không?</source>
      <translation>Is this office to attend a meeting on “{words}”?</translation>
    </message>
    <message>
      <location filename="../../routing_rules/letters/duties.py" />
      <source>Cơ quan được mời dự: “{words}”.</source>
      <translation>The office is invited to attend: “{words}”.</translation>
    </message>
    <message>
      <location filename="../../routing_rules/letters/duties.py" />
      <source>Văn bản ấn định: “{words}”.</source>
      <translation>The document sets the date: “{words}”.</translation>
    </message>
    <message>
      <location filename="../../routing_rules/letters/duties.py" />
      <source>ngày ban hành {day}</source>
      <translation>its issue on {day}</translation>
    </message>
    <message>
      <location filename="../../routing_rules/letters/duties.py" />
      <source>Thời hạn {length}</source>
      <translation>Time limit: {length}</translation>
    </message>
    <message>
      <location filename="../../routing_rules/letters/duties.py" />
      <source>{reason} (Tệp “{name}”.)</source>
      <translation>{reason} (File “{name}”.)</translation>
    </message>
    <message>
      <location filename="../../routing_rules/letters/leading_unit.py" />
      <source>Chưa chọn cơ quan của bạn, nên chưa thể chuyển văn bản đến đúng đơn vị bên trong.</source>
      <translation>Your office is not set, so the document cannot go to the right unit inside it yet.</translation>
    </message>
    <message>
      <location filename="../../routing_rules/letters/leading_unit.py" />
      <source>Văn bản gửi “{who}”.</source>
      <translation>The document is addressed to “{who}”.</translation>
    </message>
    <message>
      <location filename="../../routing_rules/letters/ranker/ranking.py" />
      <source>Cơ quan chưa có đơn vị nào đang dùng. Quản trị viên cần thêm đơn vị.</source>
      <translation>The office has no units in use. An administrator needs to add some.</translation>
    </message>
    <message>
      <location filename="../../routing_rules/letters/ranker/ranking.py" />
      <source>Văn bản không có dấu hiệu nào riêng cho đơn vị này.</source>
      <translation>Nothing in the document points to this unit in particular.</translation>
    </message>
    <message>
      <location filename="../../routing_rules/letters/ranker/ranking.py" />
      <source>Chưa đơn vị nào được giao lĩnh vực của văn bản này.</source>
      <translation>No unit is responsible for this document's field.</translation>
    </message>
    <message>
      <location filename="../../routing_rules/letters/ranker/ranking.py" />
      <source>Chưa đủ căn cứ để chắc việc này thuộc {lead} hay {rival}.</source>
      <translation>There is not enough evidence to tell whether this belongs to {lead} or {rival}.</translation>
    </message>
    <message>
      <location filename="../../routing_rules/letters/ranker/ranking.py" />
      <source>Lần gần nhất, cơ quan giao văn bản như thế này cho {unit}.</source>
      <translation>The office last gave a letter like this one to {unit}.</translation>
    </message>
    <message>
      <location filename="../../routing_rules/letters/ranker/ranking.py" />
      <source>Cơ quan mới giao ít văn bản như thế này cho {lead}.</source>
      <translation>The office has so far given few letters like this one to {lead}.</translation>
    </message>
    <message>
      <location filename="../../routing_rules/letters/ranker/ranking.py" />
      <source>Thủ tục được công bố cần niêm yết và cập nhật tại bộ phận một cửa.</source>
      <translation>Published procedures must be posted and updated at the one-stop desk.</translation>
    </message>
    <message>
      <location filename="../../routing_rules/letters/ranker/reasons.py" />
      <source>Văn bản do {unit} gửi lên, nên văn phòng thẩm tra và trình lãnh đạo.</source>
      <translation>The document was sent up by {unit}, so the general office checks it and submits it to the leaders.</translation>
    </message>
    <message>
      <location filename="../../routing_rules/letters/ranker/reasons.py" />
      <source>Văn bản gửi hoặc giao đích danh “{words}”.</source>
      <translation>The document addresses or tasks “{words}” by name.</translation>
    </message>
    <message>
      <location filename="../../routing_rules/letters/ranker/reasons.py" />
      <source>Nhiệm vụ của đơn vị này có ghi “{duty}”.</source>
      <translation>This unit's duties include “{duty}”.</translation>
    </message>
    <message>
      <location filename="../../routing_rules/letters/ranker/reasons.py" />
      <source>{count} văn bản gần đây của cơ quan gửi đã được giao cho đơn vị này.</source>
      <translation>This unit was given {count} of the sender's recent documents.</translation>
    </message>
    <message>
      <location filename="../../routing_rules/letters/ranker/reasons.py" />
      <source>Văn bản tương tự “{title}” đã được giao cho đơn vị này.</source>
      <translation>A similar document, “{title}”, was assigned to this unit.</translation>
    </message>
    <message>
      <location filename="../../routing_rules/letters/ranker/reasons.py" />
      <source>Trích yếu nói về “{words}”, là việc của {unit}.</source>
      <translation>The subject is about “{words}”, which is the work of {unit}.</translation>
    </message>
    <message>
      <location filename="../../routing_rules/letters/ranker/reasons.py" />
      <source>Việc giao cho cơ quan nói về “{words}”, là việc của {unit}.</source>
      <translation>The office's task speaks of “{words}”, which is the work of {unit}.</translation>
    </message>
    <message>
      <location filename="../../routing_rules/letters/ranker/reasons.py" />
      <source>Nội dung nói về “{words}”, thuộc lĩnh vực {subject}.</source>
      <translation>The text is about “{words}”, in the field of {subject}.</translation>
    </message>
    <message>
      <location filename="../../routing_rules/letters/ranker/reasons.py" />
      <source>Văn bản viện dẫn “{words}”, thuộc lĩnh vực của {unit}.</source>
      <translation>The letter cites “{words}”, which is in the field of {unit}.</translation>
    </message>
    <message>
      <location filename="../../routing_rules/letters/ranker/reasons.py" />
      <source>Trích yếu nêu “{words}”; lĩnh vực này thuộc {unit}.</source>
      <translation>The subject names “{words}”; this field belongs to {unit}.</translation>
    </message>
    <message>
      <location filename="../../routing_rules/letters/ranker/reasons.py" />
      <source>Văn bản của “{words}”, cùng lĩnh vực với {unit}.</source>
      <translation>The document is from “{words}”, in the same field as {unit}.</translation>
    </message>
    <message>
      <location filename="../../routing_rules/letters/ranker/reasons.py" />
      <source>Văn bản do “{words}” đề nghị ban hành; lĩnh vực này thuộc {unit}.</source>
      <translation>The document was proposed by “{words}”; this field belongs to {unit}.</translation>
    </message>
    <message>
      <location filename="../../routing_rules/letters/ranker/reasons.py" />
      <source>Văn bản giao “{words}” làm đầu mối; ở cơ quan, việc này thuộc {unit}.</source>
      <translation>The document makes “{words}” the focal point; in this office, that work belongs to {unit}.</translation>
    </message>
    <message>
      <location filename="../../routing_rules/letters/ranker/reasons.py" />
      <source>Văn bản nhắc đến “{words}”; lĩnh vực này thuộc {unit}.</source>
      <translation>The document mentions “{words}”; this field belongs to {unit}.</translation>
    </message>
    <message>
      <location filename="../../routing_rules/letters/reach.py" />
      <source>Đây là văn bản do chính cơ quan ban hành, có thể không phải văn bản đến.</source>
      <translation>This office issued the document itself, so it may not be an incoming one.</translation>
    </message>
    <message>
      <location filename="../../routing_rules/letters/reach.py" />
      <source>Không đọc được địa danh của nơi ban hành. Hãy xem đây có phải văn bản đi của cơ quan không.</source>
      <translation>The issuer's place name could not be read. Check whether this is one of the office's outgoing documents.</translation>
    </message>
    <message>
      <location filename="../../routing_rules/letters/reach.py" />
      <source>Văn bản giao việc cho “{who}”.</source>
      <translation>The document gives a task to “{who}”.</translation>
    </message>
    <message>
      <location filename="../../routing_rules/letters/reach.py" />
      <source>Cơ quan có trong Kính gửi: “{who}”.</source>
      <translation>The office is among the addressees: “{who}”.</translation>
    </message>
    <message>
      <location filename="../../routing_rules/letters/reach.py" />
      <source>Kính gửi không nêu {office}, nhưng nội dung có giao việc. Có đúng là việc của ta không?</source>
      <translation>{office} is not among the addressees, but the text gives it work. Is that work ours?</translation>
    </message>
    <message>
      <location filename="../../routing_rules/letters/reach.py" />
      <source>Văn bản quy phạm áp dụng chung, không giao việc riêng cho cơ quan.</source>
      <translation>This is a regulation that applies generally and gives the office no task of its own.</translation>
    </message>
    <message>
      <location filename="../../routing_rules/letters/reach.py" />
      <source>Không thấy {office} trong Kính gửi, Nơi nhận hay nội dung.</source>
      <translation>{office} is not among the addressees or recipients, or in the text.</translation>
    </message>
    <message>
      <location filename="../../routing_rules/letters/reach.py" />
      <source>Nơi nhận ghi “Như Điều {n}”, và điều này nêu “{who}”.</source>
      <translation>The list of recipients refers to Article {n}, which names “{who}”.</translation>
    </message>
    <message>
      <location filename="../../routing_rules/letters/reach.py" />
      <source>Cơ quan có trong thành phần được mời: “{who}”.</source>
      <translation>The office is among those invited: “{who}”.</translation>
    </message>
    <message>
      <location filename="../../routing_rules/letters/reach.py" />
      <source>Cơ quan có trong Nơi nhận: “{who}”.</source>
      <translation>The office is in the list of recipients: “{who}”.</translation>
    </message>
    <message>
      <location filename="../../routing_rules/letters/reach.py" />
      <source>Văn bản của {place} và không gửi cho {office}.</source>
      <translation>The document is from {place} and is not addressed to {office}.</translation>
    </message>
    <message>
      <location filename="../../routing_rules/letters/reach.py" />
      <source>Văn bản gửi “{who}”, không gửi {office}. Có thể đã chuyển nhầm.</source>
      <translation>The document is addressed to “{who}”, not to {office}. It may have been sent here by mistake.</translation>
    </message>
    <message>
      <location filename="../../routing_rules/office/conditions.py" />
      <source>Theo quy tắc: văn bản nêu “{words}”.</source>
      <translation>By rule: the document names “{words}”.</translation>
    </message>
    <message>
      <location filename="../../routing_rules/office/conditions.py" />
      <source>Theo quy tắc: văn bản dẫn “{words}”.</source>
      <translation>By rule: the document cites “{words}”.</translation>
    </message>
    <message>
      <location filename="../../routing_rules/office/conditions.py" />
      <source>Theo quy tắc: văn bản thuộc lĩnh vực “{words}”.</source>
      <translation>By rule: the document is in the field “{words}”.</translation>
    </message>
    <message>
      <location filename="../../routing_rules/office/conditions.py" />
      <source>Theo quy tắc: văn bản có từ khóa “{words}”.</source>
      <translation>By rule: the document has the keyword “{words}”.</translation>
    </message>
    <message>
      <location filename="../../routing_rules/office/conditions.py" />
      <source>Theo quy tắc: văn bản của “{words}”.</source>
      <translation>By rule: the document is from “{words}”.</translation>
    </message>
    <message>
      <location filename="../../routing_rules/office/conditions.py" />
      <source>Theo quy tắc: văn bản là {kind}.</source>
      <translation>By rule: the document's type is {kind}.</translation>
    </message>
    <message>
      <location filename="../../routing_rules/office/destinations.py" />
      <source>Văn bản ứng với {name}, nhưng quản trị viên đã ngừng dùng nơi nhận này.</source>
      <translation>The document matches {name}, but an administrator has taken this destination out of use.</translation>
    </message>
    <message>
      <location filename="../../routing_rules/office/rules.py" />
      <source>Các quy tắc cùng mức ưu tiên chỉ đến những nơi khác nhau: {names}.</source>
      <translation>Rules of equal priority point to different destinations: {names}.</translation>
    </message>
    <message>
      <location filename="../../routing_rules/office/units.py" />
      <source>Danh bạ không có cơ quan “{name}”. Hãy ghi đủ tên và địa danh, ví dụ “Sở Y tế tỉnh Lào Cai” hoặc “UBND xã Bảo Thắng, tỉnh Lào Cai”.</source>
      <translation>The directory has no agency “{name}”. Give the full name and place, such as “Sở Y tế tỉnh Lào Cai” or “UBND xã Bảo Thắng, tỉnh Lào Cai”.</translation>
    </message>
    <message>
      <location filename="../../routing_rules/office/units.py" />
      <source>Chưa rõ “{name}” là cơ quan nào. {why}</source>
      <translation>It is unclear which agency “{name}” is. {why}</translation>
    </message>
    <message>
      <location filename="../../routing_rules/office/units.py" />
      <source>“{name}” còn thiếu tên xã, phường và tên tỉnh, thành phố.</source>
      <translation>“{name}” lacks the name of the commune or ward, and of the province or city.</translation>
    </message>
    <message>
      <location filename="../../routing_rules/office/units.py" />
      <source>“{name}” còn thiếu tên tỉnh, thành phố.</source>
      <translation>“{name}” lacks the name of the province or city.</translation>
    </message>
    <message>
      <location filename="../../routing_rules/procedures/by_office/catalogue.py" />
      <source>Danh mục thủ tục hành chính ghi cơ quan này cho mã {code}.</source>
      <translation>The procedure catalogue gives this agency for the code {code}.</translation>
    </message>
    <message>
      <location filename="../../routing_rules/procedures/by_office/catalogue.py" />
      <source>Danh mục thủ tục hành chính ghi cơ quan này cho thủ tục cùng tên.</source>
      <translation>The procedure catalogue gives this agency for a procedure of the same name.</translation>
    </message>
    <message>
      <location filename="../../routing_rules/procedures/by_office/catalogue.py" />
      <source>Văn bản và danh mục thủ tục hành chính ghi hai cơ quan khác nhau. Hãy kiểm tra.</source>
      <translation>The document and the procedure catalogue name different agencies. Please check.</translation>
    </message>
    <message>
      <location filename="../../routing_rules/procedures/by_office/catalogue.py" />
      <source>Danh mục của Cổng Dịch vụ công (tháng {month}) ghi cơ quan này cho thủ tục này.</source>
      <translation>The Public Service Portal's catalogue ({month}) lists this body for the procedure.</translation>
    </message>
    <message>
      <location filename="../../routing_rules/procedures/by_office/catalogue.py" />
      <source>Danh mục chỉ khớp tên thủ tục, còn văn bản chỉ đến nơi khác. Hãy kiểm tra.</source>
      <translation>Only the title matches the catalogue, and the text points elsewhere. Please check.</translation>
    </message>
    <message>
      <location filename="../../routing_rules/procedures/by_office/catalogue.py" />
      <source>Danh mục có nhiều thủ tục cùng tên, do các cơ quan khác nhau thực hiện.</source>
      <translation>The catalogue has several procedures of this name, handled by different agencies.</translation>
    </message>
    <message>
      <location filename="../../routing_rules/procedures/by_office/catalogue.py" />
      <source>Danh mục thủ tục hành chính ghi “{names}”, chưa rõ là nơi nhận nào.</source>
      <translation>The catalogue of procedures gives “{names}”, and it is not clear which destination that is.</translation>
    </message>
    <message>
      <location filename="../../routing_rules/procedures/by_office/delegations.py" />
      <source>Có nhiều ủy quyền cùng hiệu lực cho thủ tục này.</source>
      <translation>Several delegations apply to this procedure.</translation>
    </message>
    <message>
      <location filename="../../routing_rules/procedures/by_office/delegations.py" />
      <source>Thủ tục này đã được ủy quyền hoặc phân cấp theo {basis}.</source>
      <translation>This procedure has been delegated under {basis}.</translation>
    </message>
    <message>
      <location filename="../../routing_rules/procedures/by_office/delegations.py" />
      <source>Thủ tục này đã được ủy quyền hoặc phân cấp.</source>
      <translation>This procedure has been delegated.</translation>
    </message>
    <message>
      <location filename="../../routing_rules/procedures/by_office/precedents.py" />
      <source>Cơ quan từng chuyển thủ tục như thế này đến {name}.</source>
      <translation>The office has sent procedures like this one to {name}.</translation>
    </message>
    <message>
      <location filename="../../routing_rules/procedures/by_office/precedents.py" />
      <source>Cơ quan đã chuyển chính thủ tục này đến nơi này.</source>
      <translation>The office has sent this same procedure here before.</translation>
    </message>
    <message>
      <location filename="../../routing_rules/procedures/by_office/precedents.py" />
      <source>Cơ quan đã chuyển một thủ tục tương tự đến nơi này.</source>
      <translation>The office has sent a similar procedure here before.</translation>
    </message>
    <message>
      <location filename="../../routing_rules/procedures/by_office/precedents.py" />
      <source>Gợi ý này mới dựa trên ít lần chuyển trước đây.</source>
      <translation>This suggestion rests on only a few earlier dispatches.</translation>
    </message>
    <message>
      <location filename="../../routing_rules/procedures/by_text.py" />
      <source>“{name}” không phải một cơ quan cụ thể. Hồ sơ thuộc nơi nào?</source>
      <translation>“{name}” is not a specific agency. Which one does the application belong to?</translation>
    </message>
    <message>
      <location filename="../../routing_rules/procedures/by_text.py" />
      <source>Văn bản không nêu đích danh cơ quan giải quyết. Việc này được giao cho nơi nào?</source>
      <translation>The document does not name the deciding agency. Who has been given this work?</translation>
    </message>
    <message>
      <location filename="../../routing_rules/procedures/by_text.py" />
      <source>Văn bản nêu cơ quan này ở nhiều địa phương. Hồ sơ thuộc nơi nào?</source>
      <translation>The document names this agency in several localities. Which one does the application belong to?</translation>
    </message>
    <message>
      <location filename="../../routing_rules/procedures/by_text.py" />
      <source>Văn bản nêu nhiều cơ quan cùng vai trò. Nơi nào chủ trì?</source>
      <translation>The document names several agencies in the same role. Which one leads?</translation>
    </message>
    <message>
      <location filename="../../routing_rules/procedures/by_text.py" />
      <source>Văn bản không ghi rõ cơ quan thực hiện, và gợi ý chưa đủ chắc chắn.</source>
      <translation>The document does not state the handling agency, and the suggestion is not confident enough.</translation>
    </message>
    <message>
      <location filename="../../routing_rules/procedures/by_text.py" />
      <source>Văn bản theo quy định cũ ghi “{old}”, nhưng thủ tục loại này nay thường do {new} thực hiện. Hãy kiểm tra.</source>
      <translation>The document follows older regulations and names “{old}”, but procedures of this kind are now usually handled by {new}. Please check.</translation>
    </message>
    <message>
      <location filename="../../routing_rules/procedures/by_text.py" />
      <source>Văn bản theo quy định trước năm 2025; thẩm quyền có thể đã được phân cấp lại. Hãy kiểm tra.</source>
      <translation>The document follows regulations from before 2025; the authority may since have been reassigned. Please check.</translation>
    </message>
    <message>
      <location filename="../../routing_rules/procedures/by_text.py" />
      <source>Văn bản chỉ nêu nơi tiếp nhận hồ sơ, chưa nêu nơi giải quyết.</source>
      <translation>The document says only where applications are received, not who decides them.</translation>
    </message>
    <message>
      <location filename="../../routing_rules/procedures/by_text.py" />
      <source>Văn bản không nêu nơi giải quyết; đây chỉ là gợi ý.</source>
      <translation>The document does not say who decides; this is only a suggestion.</translation>
    </message>
    <message>
      <location filename="../../routing_rules/procedures/by_text.py" />
      <source>Văn bản chỉ nhắc đến cơ quan này, không nói đó là nơi giải quyết.</source>
      <translation>The document only mentions this agency, and does not say that it decides.</translation>
    </message>
    <message>
      <location filename="../../routing_rules/procedures/competence.py" />
      <source>Không tìm thấy căn cứ nào để chọn nơi giải quyết.</source>
      <translation>No evidence was found for choosing a destination.</translation>
    </message>
    <message>
      <location filename="../../routing_rules/procedures/competence.py" />
      <source>Đoạn dùng làm căn cứ được nhận dạng chữ chưa chắc chắn.</source>
      <translation>The passage used as evidence was not recognised with certainty.</translation>
    </message>
    <message>
      <location filename="../../routing_rules/procedures/offers.py" />
      <source>Văn bản ghi cơ quan thực hiện là “{name}”.</source>
      <translation>The document gives the handling agency as “{name}”.</translation>
    </message>
    <message>
      <location filename="../../routing_rules/procedures/offers.py" />
      <source>Văn bản kính gửi “{name}”.</source>
      <translation>The document is addressed to “{name}”.</translation>
    </message>
    <message>
      <location filename="../../routing_rules/procedures/offers.py" />
      <source>Hồ sơ được nộp cho “{name}”.</source>
      <translation>Applications are submitted to “{name}”.</translation>
    </message>
    <message>
      <location filename="../../routing_rules/procedures/offers.py" />
      <source>Hồ sơ được nộp tại “{name}”.</source>
      <translation>Applications are submitted at “{name}”.</translation>
    </message>
    <message>
      <location filename="../../routing_rules/procedures/offers.py" />
      <source>“{name}” được hỏi ý kiến hoặc phối hợp.</source>
      <translation>“{name}” is consulted or gives support.</translation>
    </message>
    <message>
      <location filename="../../routing_rules/procedures/offers.py" />
      <source>Văn bản có nhắc đến “{name}”.</source>
      <translation>The document mentions “{name}”.</translation>
    </message>
    <message>
      <location filename="../../routing_rules/procedures/offers.py" />
      <source>Cơ quan đã tự gắn tên này với nơi nhận.</source>
      <translation>The office itself linked this name to the destination.</translation>
    </message>
    <message>
      <location filename="../../routing_rules/procedures/offers.py" />
      <source>Từ 01/07/2025, nhiều thủ tục về “{topic}” của {old} đã phân cấp cho {new}.</source>
      <translation>Since 01/07/2025, many procedures of {old} on “{topic}” have been devolved to {new}.</translation>
    </message>
    <message>
      <location filename="../../routing_rules/procedures/offers.py" />
      <source>Các thủ tục có tên tương tự hiện do {name} thực hiện.</source>
      <translation>Procedures with similar names are now handled by {name}.</translation>
    </message>
    <message>
      <location filename="../../routing_rules/procedures/offers.py" />
      <source>{name} thực hiện khoảng {share}% số thủ tục đã biết trong lĩnh vực này.</source>
      <translation>{name} handles about {share}% of the known procedures in this field.</translation>
    </message>
    <message>
      <location filename="../../routing_rules/procedures/offers.py" />
      <source>Các thủ tục có cùng căn cứ pháp lý hiện do {name} thực hiện.</source>
      <translation>Procedures with the same legal basis are now handled by {name}.</translation>
    </message>
    <message>
      <location filename="../../routing_rules/procedures/offers.py" />
      <source>Gợi ý theo những thủ tục gần giống nhất; căn cứ còn yếu.</source>
      <translation>Suggested from the most similar procedures; the evidence is weak.</translation>
    </message>
    <message>
      <location filename="../../routing_rules/procedures/offers.py" />
      <source>Văn bản được viện dẫn thuộc ngành của {name}.</source>
      <translation>A cited document belongs to the sector of {name}.</translation>
    </message>
    <message>
      <location filename="../../routing_rules/procedures/questions.py" />
      <source>Hồ sơ thuộc trường hợp nào? “{one}”: {lead}. “{other}”: {rival}.</source>
      <translation>Which case does the application fall under? “{one}”: {lead}. “{other}”: {rival}.</translation>
    </message>
    <message>
      <location filename="../../routing_rules/procedures/questions.py" />
      <source>Cả {lead} và {rival} đều làm thủ tục này. Hồ sơ thuộc cấp nào?</source>
      <translation>Both {lead} and {rival} handle this procedure. Which level does the application belong to?</translation>
    </message>
    <message>
      <location filename="../../nlp/directory/directory.py" />
      <source>“{name}” ứng với {count} xã, phường hiện nay ({places}). Hồ sơ thuộc nơi nào?</source>
      <translation>“{name}” matches {count} present-day communes and wards ({places}). Which one does the application belong to?</translation>
    </message>
    <message>
      <location filename="../../nlp/directory/directory.py" />
      <source>Sau sắp xếp năm 2025, {old} nay thuộc {new}.</source>
      <translation>After the 2025 reorganisation, {old} is now part of {new}.</translation>
    </message>
    <message>
      <location filename="../../nlp/directory/directory.py" />
      <source>Danh bạ không có địa danh “{place}”. Hãy kiểm tra lại.</source>
      <translation>The directory has no place called “{place}”. Please check it.</translation>
    </message>
    <message>
      <location filename="../../nlp/directory/directory.py" />
      <source>Danh bạ chưa có “{name}”. Quản trị viên có thể thêm nơi nhận này.</source>
      <translation>The directory does not have “{name}”. An administrator can add this destination.</translation>
    </message>
    <message>
      <location filename="../../nlp/directory/directory.py" />
      <source>Việc về “{topic}” của {old} nay thuộc {new}.</source>
      <translation>The work of {old} on “{topic}” now belongs to {new}.</translation>
    </message>
    <message>
      <location filename="../../nlp/directory/directory.py" />
      <source>Nhiệm vụ của cơ quan này nay thuộc {new}.</source>
      <translation>This agency's duties now belong to {new}.</translation>
    </message>
    <message>
      <location filename="../../nlp/directory/directory.py" />
      <source>Nhiệm vụ của {old} đã chia cho {new}. Văn bản chưa cho biết việc này thuộc nơi nào.</source>
      <translation>The duties of {old} were divided among {new}. The document does not show which one this matter belongs to.</translation>
    </message>
    <message>
      <location filename="../../nlp/directory/directory.py" />
      <source>Không phải tỉnh nào cũng có {department}. Nếu địa phương không có, việc này thuộc {other}.</source>
      <translation>Not every province has a {department}. Where there is none, this matter belongs to {other}.</translation>
    </message>
    <message>
      <location filename="../../nlp/directory/directory.py" />
      <source>{name} không còn từ {day}.</source>
      <translation>{name} ceased to exist on {day}.</translation>
    </message>
    <message>
      <location filename="../../nlp/directory/directory.py" />
      <source>“{name}” có thể là {names}. Hồ sơ thuộc nơi nào?</source>
      <translation>“{name}” could be {names}. Which one does the application belong to?</translation>
    </message>
    <message>
      <location filename="../../nlp/facts/header/doubt.py" />
      <source>Số, ký hiệu được nhận dạng từ ảnh, cần đối chiếu với bản gốc.</source>
      <translation>The reference number was recognised from an image; check it against the original.</translation>
    </message>
    <message>
      <location filename="../../nlp/facts/header/doubt.py" />
      <source>Ngày văn bản được nhận dạng từ ảnh, cần đối chiếu với bản gốc.</source>
      <translation>The document date was recognised from an image; check it against the original.</translation>
    </message>
    <message>
      <location filename="../../nlp/facts/header/doubt.py" />
      <source>Tên cơ quan ban hành đọc không rõ, cần đối chiếu với bản gốc.</source>
      <translation>The issuing agency's name was hard to read; check it against the original.</translation>
    </message>
    <message>
      <location filename="../../nlp/facts/header/doubt.py" />
      <source>Trích yếu đọc không rõ, cần đối chiếu với bản gốc.</source>
      <translation>The subject was hard to read; check it against the original.</translation>
    </message>
    <message>
      <location filename="../../nlp/facts/header/doubt.py" />
      <source>Phần kính gửi đọc không rõ, cần đối chiếu với bản gốc.</source>
      <translation>The addressees were hard to read; check them against the original.</translation>
    </message>
    <message>
      <location filename="../../nlp/inspection/search.py" />
      <source>Trang {page} bị hỏng. Hãy xin nơi gửi một bản khác.</source>
      <translation>Page {page} is damaged. Ask the sender for another copy.</translation>
    </message>
    <message>
      <location filename="../../nlp/reading/child.py" />
      <source>Tệp cần nhiều bộ nhớ hơn giới hạn cho phép. Hãy tách thành các tệp nhỏ hơn.</source>
      <translation>The file needs more memory than the limit allows. Split it into smaller files.</translation>
    </message>
    <message>
      <location filename="../../nlp/reading/child.py" />
      <source>Trình đọc bị dừng đột ngột: tệp có thể bị hỏng hoặc quá lớn. Hãy lưu lại thành PDF rồi thử lại.</source>
      <translation>The reader stopped unexpectedly: the file may be damaged or too large. Save it as PDF and try again.</translation>
    </message>
    <message>
      <location filename="../../nlp/reading/child.py" />
      <source>Đọc tệp quá giới hạn {seconds} giây mà không tiến triển; tệp có thể bị hỏng. Hãy lưu lại thành PDF rồi thử lại.</source>
      <translation>Reading made no progress within the limit of {seconds} seconds; the file may be damaged. Save it as PDF and try again.</translation>
    </message>
    <message>
      <location filename="../../nlp/reading/decoding.py" />
      <source>Không nhận ra bảng mã của tệp. Hãy mở tệp và lưu lại với bảng mã UTF-8.</source>
      <translation>The file's encoding was not recognised. Open it and save it again as UTF-8.</translation>
    </message>
    <message>
      <location filename="../../nlp/reading/failures.py" />
      <source>Tệp bị hỏng hoặc chưa được tải về hết. Hãy tải lại hoặc xin nơi gửi một bản khác.</source>
      <translation>The file is damaged or was not fully downloaded. Download it again or ask the sender for another copy.</translation>
    </message>
    <message>
      <location filename="../../nlp/reading/failures.py" />
      <source>Tệp được bảo vệ bằng mật khẩu. Hãy mở tệp rồi lưu một bản không có mật khẩu.</source>
      <translation>The file is protected by a password. Open it and save a copy without one.</translation>
    </message>
    <message>
      <location filename="../../nlp/reading/failures.py" />
      <source>Đây là bảng tính, không phải văn bản. Hãy lưu thành PDF nếu cần đọc nội dung.</source>
      <translation>This is a spreadsheet, not a document. Save it as PDF if you need it read.</translation>
    </message>
    <message>
      <location filename="../../nlp/reading/failures.py" />
      <source>Đây là bản trình chiếu, không phải văn bản. Hãy lưu thành PDF nếu cần đọc nội dung.</source>
      <translation>This is a presentation, not a document. Save it as PDF if you need it read.</translation>
    </message>
    <message>
      <location filename="../../nlp/reading/failures.py" />
      <source>Đây là tệp nén. Hãy giải nén rồi mở các văn bản bên trong.</source>
      <translation>This is an archive. Extract it and open the documents inside.</translation>
    </message>
    <message>
      <location filename="../../nlp/reading/failures.py" />
      <source>Đây là tệp nén {format}, mà Văn Thư không mở được. Hãy giải nén, hoặc nén lại thành ZIP.</source>
      <translation>This is a {format} archive, which Văn Thư cannot open. Unpack it, or pack it again as ZIP.</translation>
    </message>
    <message>
      <location filename="../../nlp/reading/failures.py" />
      <source>Đây là ảnh {format}, mà Văn Thư không đọc được. Hãy lưu hoặc gửi lại ảnh dưới dạng JPEG.</source>
      <translation>This is a {format} picture, which Văn Thư cannot read. Save or send it again as JPEG.</translation>
    </message>
    <message>
      <location filename="../../nlp/reading/failures.py" />
      <source>Tệp bị hỏng hoặc thuộc định dạng không được hỗ trợ. Văn Thư đọc PDF, DOCX, DOC, RTF, ODT, HTML, văn bản thuần, thư điện tử và ảnh PNG, JPEG, TIFF, WebP, BMP.</source>
      <translation>The file is damaged or its format is not supported. Văn Thư reads PDF, DOCX, DOC, RTF, ODT, HTML, plain text, e-mail, and PNG, JPEG, TIFF, WebP and BMP pictures.</translation>
    </message>
    <message>
      <location filename="../../nlp/reading/flow/pasted.py" />
      <source>Chưa đọc được ảnh lớn thứ {number} trong tệp. {cause}</source>
      <translation>Large image {number} in the file could not be read. {cause}</translation>
    </message>
    <message>
      <location filename="../../nlp/reading/flow/pasted.py" />
      <source>Ảnh nằm ngoài tệp hoặc không phải PNG, JPEG, TIFF. Hãy mở tệp, lưu thành PDF rồi thử lại.</source>
      <translation>The image is stored outside the file, or is not PNG, JPEG or TIFF. Open the file, save it as PDF and try again.</translation>
    </message>
    <message>
      <location filename="../../nlp/reading/limits.py" />
      <source>Tệp lớn hơn giới hạn {limit} MB. Hãy tách thành các tệp nhỏ hơn.</source>
      <translation>The file is larger than the limit of {limit} MB. Split it into smaller files.</translation>
    </message>
    <message>
      <location filename="../../nlp/reading/limits.py" />
      <source>Nội dung tệp sau khi giải nén vượt giới hạn {limit} MB. Hãy tách thành các tệp nhỏ hơn.</source>
      <translation>Unpacked, the file is larger than the limit of {limit} MB. Split it into smaller files.</translation>
    </message>
    <message>
      <location filename="../../nlp/reading/limits.py" />
      <source>Tệp có số thành phần vượt giới hạn {limit}. Hãy tách thành các tệp nhỏ hơn.</source>
      <translation>The file has more parts than the limit of {limit}. Split it into smaller files.</translation>
    </message>
    <message>
      <location filename="../../nlp/reading/limits.py" />
      <source>Tệp chứa quá nhiều tệp hoặc quá nhiều lớp lồng nhau. Hãy giải nén rồi thêm lại.</source>
      <translation>The file holds too many files, or too many layers of them. Unpack it and add it again.</translation>
    </message>
    <message>
      <location filename="../../nlp/reading/limits.py" />
      <source>Văn bản dài hơn giới hạn {limit} triệu ký tự. Hãy tách thành các tệp nhỏ hơn.</source>
      <translation>The text is longer than the limit of {limit} million characters. Split it into smaller files.</translation>
    </message>
    <message>
      <location filename="../../nlp/reading/limits.py" />
      <source>Tệp có {count} trang, vượt giới hạn {limit} trang. Hãy tách thành các tệp nhỏ hơn.</source>
      <translation>The file has {count} pages, more than the limit of {limit}. Split it into smaller files.</translation>
    </message>
    <message>
      <location filename="../../nlp/reading/limits.py" />
      <source>Ảnh lớn hơn giới hạn {limit} triệu điểm ảnh. Hãy quét lại ở độ phân giải 300 dpi.</source>
      <translation>The image is larger than the limit of {limit} million pixels. Scan it again at 300 dpi.</translation>
    </message>
    <message>
      <location filename="../../nlp/reading/parcels/unwrapping.py" />
      <source>Tệp chứa hơn {limit} tệp khác. Hãy lưu các tệp bên trong ra rồi thêm lại.</source>
      <translation>The file holds more than {limit} others. Save the files inside it, then add them.</translation>
    </message>
    <message>
      <location filename="../../nlp/reading/pdf/signatures.py" />
      <source>Tệp không thay đổi sau khi ký.</source>
      <translation>The file has not changed since it was signed.</translation>
    </message>
    <message>
      <location filename="../../nlp/reading/pdf/signatures.py" />
      <source>Nội dung các trang không đổi. Tệp có thêm chữ ký sau đó, có thể kèm số, ngày hoặc dấu.</source>
      <translation>The pages are unchanged. Another signature was added later, possibly with a number, date or seal.</translation>
    </message>
    <message>
      <location filename="../../nlp/reading/pdf/signatures.py" />
      <source>Nội dung các trang không đổi, nhưng tệp được ghi thêm dữ liệu sau chữ ký này.</source>
      <translation>The pages are unchanged, but data was added to the file after this signature.</translation>
    </message>
    <message>
      <location filename="../../nlp/reading/pdf/signatures.py" />
      <source>Sau chữ ký này, tệp có ghi chú, hình dán hoặc ô điền được thêm hay sửa trên trang.</source>
      <translation>After this signature, notes, stamps or form fields were added to or changed on the pages.</translation>
    </message>
    <message>
      <location filename="../../nlp/reading/pdf/signatures.py" />
      <source>Tệp đã bị sửa sau chữ ký này. Hãy đối chiếu với nơi gửi.</source>
      <translation>The file was changed after this signature. Check with the sender.</translation>
    </message>
    <message>
      <location filename="../../nlp/reading/pdf/signatures.py" />
      <source>Chữ ký không khớp với nội dung: phần đã ký bị thay đổi. Hãy đối chiếu với nơi gửi.</source>
      <translation>The signature does not match the content: the signed part has been altered. Check with the sender.</translation>
    </message>
    <message>
      <location filename="../../nlp/reading/pdf/signatures.py" />
      <source>Không kiểm tra được chữ ký này.</source>
      <translation>This signature could not be checked.</translation>
    </message>
    <message>
      <location filename="../../nlp/reading/pdf/signatures.py" />
      <source>Tên người ký và thời gian là do chữ ký tự ghi. Văn Thư không kiểm tra chứng thư số có đáng tin cậy, còn hạn hay đã bị thu hồi.</source>
      <translation>The signer's name and the time are as the signature states them. Văn Thư does not check whether the certificate is trusted, has expired or has been revoked.</translation>
    </message>
    <message>
      <location filename="../../nlp/reading/read.py" />
      <source>Tệp trống, không có chữ nào. Nếu nội dung là ảnh dán vào, hãy lưu thành PDF rồi mở lại.</source>
      <translation>The file has no text. If its content is a pasted image, save it as PDF and open that.</translation>
    </message>
    <message>
      <location filename="../../nlp/reading/read.py" />
      <source>Tệp trống (0 byte). Hãy tải lại hoặc xin nơi gửi một bản khác.</source>
      <translation>The file is empty (0 bytes). Download it again or ask the sender for another copy.</translation>
    </message>
    <message>
      <location filename="../../nlp/reading/read.py" />
      <source>Đây là thư mục, không phải tệp. Hãy chọn các tệp bên trong.</source>
      <translation>This is a folder, not a file. Choose the files inside it.</translation>
    </message>
    <message>
      <location filename="../../nlp/reading/read.py" />
      <source>Không tìm thấy tệp. Hãy kiểm tra xem tệp có bị đổi tên, di chuyển hay xóa không.</source>
      <translation>The file was not found. Check whether it has been renamed, moved or deleted.</translation>
    </message>
    <message>
      <location filename="../../nlp/reading/read.py" />
      <source>Tệp đang bị chương trình khác khóa. Hãy đóng chương trình đó rồi thử lại.</source>
      <translation>Another program has locked the file. Close that program and try again.</translation>
    </message>
    <message>
      <location filename="../../nlp/reading/read.py" />
      <source>Không có quyền đọc tệp. Hãy nhờ người quản trị cấp quyền.</source>
      <translation>You do not have permission to read the file. Ask your administrator for access.</translation>
    </message>
    <message>
      <location filename="../../nlp/reading/read.py" />
      <source>Không đọc được tệp từ ổ đĩa ({cause}). Hãy kiểm tra ổ đĩa hoặc kết nối mạng.</source>
      <translation>The file could not be read from the drive ({cause}). Check the drive or the network connection.</translation>
    </message>
    <message>
      <location filename="../../nlp/reading/scan/pages.py" />
      <source>Chưa đọc được trang {pages}. {cause}</source>
      <translation>Pages that could not be read: {pages}. {cause}</translation>
    </message>
    <message>
      <location filename="../../nlp/reading/scan/pages.py" />
      <source>Trang bị hỏng. Hãy xin nơi gửi một bản khác.</source>
      <translation>The page is damaged. Ask the sender for another copy.</translation>
    </message>
    <message>
      <location filename="../../nlp/reading/scan/recognition.py" />
      <source>Không nhận ra chữ trong ảnh. Hãy xem trang gốc, hoặc quét lại rõ hơn ở 300 dpi.</source>
      <translation>No text was recognised in the image. Look at the original page, or scan it again more clearly at 300 dpi.</translation>
    </message>
    <message>
      <location filename="../../nlp/reading/scan/tesseract.py" />
      <source>Cần Tesseract để đọc bản quét. Trên Windows, hãy chạy bộ cài Tesseract-OCR và chọn thêm tiếng Việt (Vietnamese); trên Ubuntu hoặc Debian, hãy cài gói tesseract-ocr-vie.</source>
      <translation>Tesseract is needed to read scans. On Windows, run the Tesseract-OCR installer and also select Vietnamese; on Ubuntu or Debian, install the tesseract-ocr-vie package.</translation>
    </message>
    <message>
      <location filename="../../nlp/reading/scan/tesseract.py" />
      <source>Tesseract thiếu dữ liệu tiếng Việt. Hãy chép tệp vie.traineddata vào thư mục tessdata của Tesseract; trên Ubuntu hoặc Debian, hãy cài gói tesseract-ocr-vie.</source>
      <translation>Tesseract lacks its Vietnamese data. Copy vie.traineddata into Tesseract's tessdata folder; on Ubuntu or Debian, install the tesseract-ocr-vie package.</translation>
    </message>
    <message>
      <location filename="../../nlp/reading/scan/tesseract.py" />
      <source>Tesseract bị lỗi hoặc chạy quá lâu. Hãy thử lại, hoặc quét lại rõ hơn.</source>
      <translation>Tesseract failed or took too long. Try again, or scan the page more clearly.</translation>
    </message>
    <message>
      <location filename="../../nlp/reading/task_sheets.py" />
      <source>Trang tính “{name}” quá dài nên chưa được đọc hết.</source>
      <translation>The sheet “{name}” is too long, and was not read in full.</translation>
    </message>
    <message>
      <location filename="../../nlp/reading/word/doc.py" />
      <source>Tệp thuộc định dạng Word 95 quá cũ. Hãy mở bằng Word rồi lưu lại thành DOCX.</source>
      <translation>The file is in the Word 95 format, which is too old. Open it in Word and save it as DOCX.</translation>
    </message>
    <message>
      <location filename="../../nlp/reading/word/docx.py" />
      <source>Tệp có một văn bản khác nhúng bên trong. Hãy mở bằng Word, lưu lại rồi thử lại.</source>
      <translation>The file has another document embedded in it. Open it in Word, save it and try again.</translation>
    </message>
    <message>
      <location filename="../../nlp/tagging/card.py" />
      <source>Mô hình {folder} cần phiên bản Văn Thư mới hơn. Hãy cập nhật phần mềm.</source>
      <translation>The model {folder} needs a newer version of Văn Thư. Update the program.</translation>
    </message>
    <message>
      <location filename="../../nlp/tagging/card.py" />
      <source>{folder} không phải thư mục mô hình: không đọc được card.json.</source>
      <translation>{folder} is not a model folder: card.json cannot be read.</translation>
    </message>
    <message>
      <location filename="../../nlp/tagging/card.py" />
      <source>Mô hình {folder} bị thiếu hoặc hỏng tệp {name}. Hãy chép lại cả thư mục.</source>
      <translation>In the model {folder}, the file {name} is missing or damaged. Copy the whole folder again.</translation>
    </message>
    <message>
      <location filename="../../resources/directory/questions.csv" />
      <source>Cơ quan thuế nào đang quản lý trực tiếp người nộp thuế?</source>
      <translation>Which tax office directly manages the taxpayer?</translation>
    </message>
    <message>
      <location filename="../../resources/directory/questions.csv" />
      <source>Dự án hoặc doanh nghiệp có nằm trong khu công nghiệp, khu kinh tế không?</source>
      <translation>Is the project or business in an industrial park or economic zone?</translation>
    </message>
    <message>
      <location filename="../../resources/directory/questions.csv" />
      <source>Người nộp tham gia bảo hiểm xã hội tại cơ quan nào?</source>
      <translation>With which office does the applicant have social insurance?</translation>
    </message>
    <message>
      <location filename="../../resources/directory/questions.csv" />
      <source>Người nộp có cư trú tại Hà Nội không?</source>
      <translation>Does the applicant live in Hà Nội?</translation>
    </message>
    <message>
      <location filename="../../resources/directory/questions.csv" />
      <source>Người nộp đang ở trong nước hay ở nước ngoài?</source>
      <translation>Is the applicant in Vietnam or abroad?</translation>
    </message>
    <message>
      <location filename="../../resources/directory/questions.csv" />
      <source>Người nộp thuộc cơ quan ở trung ương hay ở địa phương?</source>
      <translation>Does the applicant belong to a central or a local agency?</translation>
    </message>
  </context>
</TS>
