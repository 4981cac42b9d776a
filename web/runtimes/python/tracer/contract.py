"""The numbers of ../../trace.ts and ../../runtime.ts, which ../tracer.ts writes beside this file."""

import json
from pathlib import Path
from types import SimpleNamespace

_given = json.loads(Path(__file__).with_name("contract.json").read_text())

Event = SimpleNamespace(**_given["Event"], return_=_given["Event"]["return"])
Shape = SimpleNamespace(**_given["Shape"])
End = SimpleNamespace(**_given["End"])
limits = SimpleNamespace(**_given["limits"])

FIRST_NAMED_VALUE: int = _given["firstNamedValue"]
MOST_VALUES: int = _given["mostValues"]
MOST_SIDE: int = _given["mostSide"]

LEAST_INTEGER = -(2**31)
MOST_INTEGER = 2**31 - 1


def clamp(number: int) -> int:
    """The nearest number that a trace can hold."""
    if LEAST_INTEGER <= number <= MOST_INTEGER:
        return number
    return MOST_INTEGER if number > 0 else LEAST_INTEGER


def header(kind: int, count: int) -> int:
    return kind + 256 * count
