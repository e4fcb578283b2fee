"""The words by which a body, a group, a firm or a person is known without the help of a span."""

import re

from nlp.directory.titles import TITLE
from nlp.text.patterns import lowered, spelt

ADDRESSED = (  # Quý cơ quan
    r"quý (?:cơ quan|đơn vị|sở|ủy ban|ubnd|ban|địa phương|bộ|cục|vụ|trường|công ty|doanh nghiệp|đại biểu|lãnh đạo|vị"
    r"|ngân hàng|hội|viện|trung tâm|ông|bà)"
)
HOLDER = (
    rf"(?:{TITLE}|người đứng đầu|lãnh đạo(?!,| và)|thường trực|thành viên|đồng chí|đại diện|(?:phó )?chánh"
    r"|trưởng(?= các| đoàn| thôn| ấp| khu phố| \d))"
)
_PUBLIC_KIND = (
    r"(?:sở|bộ(?! chỉ số| tiêu chí| dữ liệu| thủ tục)|ban(?! hành)|ngành|cơ quan|đơn vị(?! hành chính| tính)"
    r"|địa phương|xã|phường"
    r"|tỉnh|thành phố|huyện|quận|cấp ủy|cấp(?=,)|phòng|cục|vụ(?! việc| án)|chi cục|ủy ban|ubnd|hội(?! nghị| thảo| thi)"
    r"|hiệp hội|đoàn thể|đảng ủy|tỉnh ủy|trường(?! hợp)|bệnh viện|trung tâm|viện|đại học|lực lượng|thôn|ngân hàng"
    r"|tổ chức (?:chính trị|đoàn thể|đảng|tín dụng)|cơ sở(?! dữ liệu| hạ tầng| vật chất| pháp lý)|chủ đầu tư|tập đoàn"
    r"|cảng vụ|khu (?:quản lý|qlđb)|đội(?! ngũ)|chi(?: bộ| nhánh| đoàn| hội|, đảng bộ)|đảng bộ|(?:liên|công) đoàn"
    r"|cấp (?:công đoàn|hội|bộ đoàn|chính quyền)"
    r"|tòa án|kho bạc|học viện|nhà xuất bản|đài|thuế cơ sở|tổng cục|đặc khu|thị xã|xóm|ấp|khu phố|vườn quốc gia|ông, bà"
    rf"|tổng công ty|trạm (?:y tế|chăn nuôi|kiểm)|hạt kiểm lâm|đồn biên phòng|đại biểu|tổ(?! chức)|{HOLDER})"
)
_PRIVATE_KIND = (
    r"(?:doanh nghiệp|công ty|tổ chức(?=,| và cá| cá nhân| có liên)|cá nhân|công dân|nhà (?:đầu tư|thầu|trường)"
    r"|hợp tác xã|htx|hãng (?:tàu|hàng không|xe|taxi|lữ hành)|liên danh|siêu thị|cửa hàng|nhà (?:máy|mạng|thuốc)"
    r"|tư vấn (?:giám sát|thiết kế)"
    r"|hộ (?:gia đình|kinh doanh|dân|chăn nuôi|nuôi|sản xuất)|(?<=các )gia đình"
    r"|chủ (?:rừng|cơ sở|tàu|sở hữu|dự án|công trình|hồ|phương tiện)|(?<=các )chủ(?! trương| đề| thể)"
    r"|chủ các|người|thí sinh|cán bộ|công chức|giáo viên|nhân viên|đảng viên"
    r"|đối tượng(?: thực hiện)?|cha mẹ|phụ huynh|học sinh|sinh viên|ông|bà|thương nhân)"
)
PUBLIC = spelt(
    rf"(?:(?:các|từng|mỗi|tất cả các|\d+) {_PUBLIC_KIND}|{ADDRESSED}|{HOLDER}|ubnd|hđnd|ủy ban|chính quyền"
    r"|cấp (?:xã|tỉnh|huyện|thành phố)"
    r"|cấp ủy|đảng ủy|tỉnh ủy|thành ủy|tỉnh đoàn|thành đoàn|văn phòng|công an|hội đồng|mặt trận|thông tấn xã"
    r"|cơ quan thường trực|(?:bưu điện|điện lực) (?:tỉnh|thành phố|xã|khu vực)|tổ (?:trưởng|công nghệ số)|ban tự quản"
    r"|thanh tra (?:tỉnh|thành phố|chính phủ|sở|bộ)|(?:thuế|thống kê) (?:tỉnh|thành phố|cơ sở)"
    r"|(?:thi hành án dân sự|bảo tàng|thư viện|tòa án nhân dân) (?:tỉnh|thành phố|khu vực)"
    r"|bảo hiểm xã hội(?= việt| tỉnh| thành| khu)|ubmttq\w*|bql|bch|bcđ"
    r"|evn|pvn|tkv|acv|vec|scic|vcci|viettel|vnpt|mobifone|công ty (?:cổ phần|cp|tnhh)"
    r"|ngành (?:y tế|giáo dục|công an|tư pháp|tài chính|thuế|ngân hàng|điện(?! ảnh| tử))"
    r"|ban cán sự đảng|đảng đoàn|báo,? (?:và )?(?:đài )?phát thanh|đài (?:phát thanh|truyền)"
    r"|cổng thông tin điện tử(?= tỉnh| thành phố| chính phủ)"
    r"|ban (?:quản lý|chỉ đạo|chỉ huy|tổ chức|thường vụ|giám hiệu)|bộ chỉ huy|tổ công tác|đoàn (?:kiểm|thanh) tra"
    r"|(?:sở|bộ),? (?:ban|ngành|cơ quan)|chủ đầu tư"
    r"|(?:bộ|sở|cục|ban)(?= sẽ| đã| cam kết| đề nghị| yêu cầu| kính| xin| trân))\b"
)
_WHOEVER_READS = spelt(  # Thủ trưởng các cơ quan, đơn vị có liên quan
    rf"(?:(?:thủ trưởng|lãnh đạo|người đứng đầu|giám đốc|đại diện) )*(?:{ADDRESSED}|(?:các |mỗi |từng )?"
    r"(?:cơ quan|đơn vị|địa phương|đồng chí|đại biểu|thành viên|thành phần|cấp, (?:các )?ngành|ngành, (?:các )?cấp))"
    r"(?:(?:,| và)? (?:các )?(?:cơ quan|công sở|đơn vị(?: sự nghiệp)?|địa phương|tổ chức|cá nhân|doanh nghiệp))*"
    r"(?: (?:có )?liên quan| nêu trên| có tên.*| được (?!cấp ).*| dự họp| trên địa bàn.*| trong tỉnh| theo .*)?"
    r"(?: \(.*)?$"
)
PRIVATE = spelt(rf"(?:(?:các )?{_PRIVATE_KIND}|các tổ chức|cơ quan|đơn vị(?! tính)|địa phương|cơ sở(?! dữ liệu))\b")
NAME = spelt(  # and then a capital letter
    r"(?!ban hành|báo cáo|tổ chức|trường hợp|hội (?:nghị|thảo|nhập)|bộ luật|phòng (?:chống|cháy|ngừa)|đội ngũ|sở hữu"
    r"|quỹ đất)"
    r"(?:bộ|sở|(?:chi |tổng )?cục|vụ|phòng|ban|trường|(?:hiệp )?hội|đoàn|đài|báo(?: và)?|quỹ|viện|đội|hạt|trạm|tổ"
    r"|trung tâm|bệnh viện|ngân hàng|kho bạc|liên (?:minh|đoàn|hiệp)|tập đoàn|(?:tổng )?công ty|ngành"
    r"|đại học|học viện|chi nhánh|điện lực|bưu điện|thông tấn xã|viễn thông|trưởng)\.? (?=\w)"
)
NAME_ANYHOW = spelt(  # with a capital letter of its own, whatever follows
    r"(?:bệnh viện|hiệp hội|chi cục|vườn quốc gia|tổ dân phố|trạm y tế|đội (?:quản lý|quy tắc)"
    r"|trung tâm(?! dữ liệu| thương mại| logistics| của))\b"
)
_NAMED_PLACES = re.compile(r"địa phương \([A-ZĐ]")  # các địa phương (Lào Cai, Phú Thọ)
_SEVERAL = spelt(r"(?<!quản lý )\bcác |^(?:mỗi|từng) (?=sở|ban|ngành|xã)")  # Ban Quản lý các Khu công nghiệp is one
_PLACE = spelt(r"(?:xã|phường|đặc khu|tỉnh|thành phố) (?=\w)")  # for its committee, before a capital letter


def is_open_group(name: str) -> bool:
    """Whether the words take in whoever gets the letter: "các cơ quan, đơn vị có liên quan"."""
    return _WHOEVER_READS.match(lowered(name)) is not None and not _NAMED_PLACES.search(name)


def is_a_group(name: str) -> bool:
    return _SEVERAL.search(lowered(name)) is not None


def is_the_firm(name: str) -> bool:
    """Whether the words mean the firm to which a letter is addressed: "Quý Công ty"."""
    return lowered(name).removeprefix("quý ") == "công ty"


def is_a_place(name: str) -> bool:
    """Whether the words open with a place's name, which may stand for its committee: "xã Bảo Thắng"."""
    place = _PLACE.match(lowered(name))
    return place is not None and name[place.end()].isupper()
