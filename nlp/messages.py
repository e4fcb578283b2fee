"""Sentences for the user that are made outside the window."""

from collections.abc import Iterable, Mapping
from typing import Self

from msgspec import Struct


class Message(str):
    """A template and its values. As a string it reads in Vietnamese; the window words it in its own language.

    A value is either a Message too, or text that stays as it is in every language. Slicing or adding to a Message
    gives plain text, so build longer ones with `say` and `joined`.
    """

    template: str
    values: Mapping[str, str]

    def __new__(cls, template: str, values: Mapping[str, str]) -> Self:
        message = super().__new__(cls, template.format_map(values))
        message.template, message.values = template, values
        return message

    def __str__(self) -> str:
        """Returns itself, so that `str(error)` keeps the template of the error's message."""
        return self

    def __reduce__(self) -> tuple[type[Self], tuple[str, Mapping[str, str]]]:
        return type(self), (self.template, self.values)


class Reason(Struct, frozen=True):
    """A message, and the stretch of the text that it rests on."""

    text: Message
    start: int | None = None
    end: int | None = None


class UserError(Exception):
    """A failure that the user can act on. Its message names the cause and says what to do."""


def say(template: str, /, **values: object) -> Message:
    """Makes a message. `template` must be a Vietnamese literal, as the translations are collected from these calls."""
    return Message(template, {name: str(value) for name, value in values.items()})


def joined(separator: str, parts: Iterable[object]) -> Message:
    """Joins messages, errors and plain text as `str.join` does, while each message keeps its template."""
    values = {f"part{place}": str(part) for place, part in enumerate(parts)}
    return Message(separator.join(f"{{{name}}}" for name in values), values)


def as_message(text: str) -> Message:
    """Returns a message as it is, and wraps plain text in one that never rewords it."""
    return text if isinstance(text, Message) else joined("", [text])
