"""Sentences for the user that are made outside the window."""


class UserError(Exception):
    """A failure that the user can act on. Its message names the cause and says what to do."""


def say(template: str, /, **values: object) -> str:
    """Fill in a Vietnamese sentence.

    `template` must be a literal: the translation catalogue is collected from these calls, and the English
    interface finds a finished sentence, a stored one too, by its template.
    """
    return template.format(**values)
