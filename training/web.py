"""Requests to other machines: in our own name, with the system's certificates, and patient with a busy server."""

import ssl
import time
from contextlib import suppress
from email.utils import parsedate_to_datetime
from functools import cache
from http import HTTPStatus
from http.client import HTTPResponse
from importlib.metadata import version
from urllib.error import HTTPError
from urllib.request import Request, urlopen

import truststore

from nlp.messages import say
from training.events import Report

_BUSY = (HTTPStatus.TOO_MANY_REQUESTS, HTTPStatus.SERVICE_UNAVAILABLE)
_MOST_WAITS = 5
_FIRST_WAIT_SECONDS = 2  # where the server names none; it doubles each time
_LONGEST_WAIT_SECONDS = 600


def user_agent() -> str:
    return f"vanthu/{version('vanthu')}"


def send(request: Request, timeout: float) -> HTTPResponse:
    request.add_header("User-Agent", user_agent())
    response: HTTPResponse = urlopen(request, timeout=timeout, context=_certificates())
    return response


def send_patiently(
    request: Request, timeout: float, report: Report, longest_wait: float = _LONGEST_WAIT_SECONDS
) -> HTTPResponse:
    """Asks a busy server again after the time that it names. Raises its refusal if it stays busy for long."""
    waits = 0
    while True:
        try:
            return send(request, timeout)
        except HTTPError as error:
            seconds = _asked_wait(error, _FIRST_WAIT_SECONDS * 2**waits)
            if error.code not in _BUSY or waits == _MOST_WAITS or seconds > longest_wait:
                raise
            error.close()
        report(say("Máy chủ đang bận. Sẽ thử lại sau {seconds} giây.", seconds=round(seconds)))
        time.sleep(seconds)
        waits += 1


@cache
def _certificates() -> ssl.SSLContext:
    """An office's proxy signs with a root that only the system knows."""
    return truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)


def _asked_wait(error: HTTPError, otherwise: float) -> float:
    """Retry-After is either seconds or a date."""
    asked = error.headers.get("Retry-After", "").strip()
    if asked.isdecimal():
        return int(asked)
    with suppress(ValueError):
        return max(0, parsedate_to_datetime(asked).timestamp() - time.time())
    return otherwise
