"""What a long run tells whoever waits for it."""

from collections.abc import Callable

from nlp.messages import say
from training.settings import Step

Event = str | Step  # the name of the stage that begins, or progress in training
Report = Callable[[Event], None]


def duration(seconds: float) -> str:
    minutes = round(seconds / 60)
    if minutes < 1:
        return say("dưới 1 phút")
    if minutes < 90:
        return say("khoảng {minutes} phút", minutes=minutes)
    return say("khoảng {hours} giờ", hours=round(minutes / 60))
