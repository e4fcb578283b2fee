"""A changed copy of a record, whether that is a dataclass or a Struct."""

import dataclasses
from typing import TYPE_CHECKING

from msgspec import Struct, structs

__all__ = ["replace"]

if TYPE_CHECKING:
    from dataclasses import replace  # under this name mypy checks the changes against the fields of either kind
else:

    def replace(record, /, **changes):
        return (structs.replace if isinstance(record, Struct) else dataclasses.replace)(record, **changes)
