"""What the training commands share."""

import sys
from argparse import ArgumentTypeError
from collections.abc import Callable

from nlp.messages import say
from training.events import Event, duration


def print_event(event: Event) -> None:
    """To standard error, so that a command's result can be piped. A log gets one line for each epoch."""
    if isinstance(event, str):
        print(event, file=sys.stderr, flush=True)
        return
    line = say(
        "  lượt {epoch}, bước {step}/{steps}, sai số {loss}, còn {left}",
        epoch=event.epoch, step=event.step, steps=event.steps, loss=f"{event.loss:.4f}",
        left=duration(event.seconds_left),
    )  # fmt: skip
    if event.f1 is not None or event.step == event.steps:
        print(line + ("" if event.f1 is None else f", F1 {event.f1:.2f}"), file=sys.stderr, flush=True)
    elif sys.stderr.isatty():
        print(line.ljust(79), end="\r", file=sys.stderr, flush=True)


def positive(kind: Callable[[str], float]) -> Callable[[str], float]:
    def number(text: str) -> float:
        if not (value := kind(text)) > 0:
            raise ArgumentTypeError("cần một số dương")
        return value

    return number
