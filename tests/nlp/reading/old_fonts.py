"""Types Unicode text as it was typed for the TCVN3 and VNI fonts."""

import unicodedata

_ROWS = {
    "aàảãáạ": "aµ¶·¸¹",
    "ăằẳẵắặ": "¨»¼½¾Æ",
    "âầẩẫấậ": "©ÇÈÉÊË",
    "eèẻẽéẹ": "eÌÎÏÐÑ",
    "êềểễếệ": "ªÒÓÔÕÖ",
    "iìỉĩíị": "i×ØÜÝÞ",
    "oòỏõóọ": "oßáâãä",
    "ôồổỗốộ": "«åæçèé",
    "ơờởỡớợ": "¬êëìíî",
    "uùủũúụ": "uïñòóô",
    "ưừửữứự": "\xadõö÷øù",
    "yỳỷỹýỵ": "yúûüýþ",
    "đĂÂÊÔƠƯĐ": "®¡¢£¤¥¦§",
}
_TCVN3 = dict(zip("".join(_ROWS), "".join(_ROWS.values()), strict=True))
_VNI_LETTERS = dict(zip("đơưìíỉĩịỵ", "ñôöìíæóòî", strict=True))
_VNI_SIGNS = dict(zip("áàảãạâấầẩẫậăắằẳẵặ", "ùøûõïâáàåãäêéèúüë", strict=True))


def tcvn3(text):
    return "".join(
        letter if letter.isascii() else _TCVN3.get(letter) or _TCVN3.get(letter.lower(), letter) for letter in text
    )


def vni(text):
    return "".join(_vni_letter(letter.lower()).upper() if letter.isupper() else _vni_letter(letter) for letter in text)


def _vni_letter(letter):
    if letter in _VNI_LETTERS or letter.isascii():
        return _VNI_LETTERS.get(letter, letter)
    base, *marks = unicodedata.normalize("NFD", letter)
    if "\u031b" in marks:
        marks.remove("\u031b")
        base = {"o": "ô", "u": "ö"}[base]
    return base + _VNI_SIGNS.get(unicodedata.normalize("NFC", "a" + "".join(marks)), "")
