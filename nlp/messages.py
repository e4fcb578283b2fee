"""Sentences for the user that are made outside the window."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Reason:
    """A plain Vietnamese sentence, and the stretch of the text that it rests on."""

    text: str
    start: int | None = None
    end: int | None = None


class UserError(Exception):
    """A failure that the user can act on. Its message names the cause and says what to do."""


def say(template: str, /, **values: object) -> str:
    """Fill in a Vietnamese sentence.

    `template` must be a literal: the translation catalogue is collected from these calls, and the English
    interface finds a finished sentence, a stored one too, by its template.
    """
    return template.format(**values)
