"""A date in words, as Nghị định 30/2020/NĐ-CP writes it: days under 10 and months 1 and 2 take a leading zero."""

from datetime import date


def spelt_out(day: date) -> str:
    """Returns "ngày 05 tháng 01 năm 2027"."""
    return f"ngày {day:%d} {month_and_year(day)}"


def month_and_year(day: date) -> str:
    """Returns "tháng 01 năm 2027", or "tháng 3 năm 2027"."""
    month = f"{day:%m}" if day.month < 3 else day.month
    return f"tháng {month} năm {day.year}"
