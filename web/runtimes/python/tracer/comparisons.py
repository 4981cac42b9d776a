"""Tells of `==` and `!=` between integers, and between pairs of them."""

from typing import Any

from .contract import Event, clamp
from .integers import pair_in
from .recorder import Recorder


class Comparisons:
    def __init__(self, recorder: Recorder) -> None:
        self.recorder = recorder

    def equal(self, left: Any, right: Any, site: int) -> Any:
        self._tell(left, right, site)
        return left == right

    def unequal(self, left: Any, right: Any, site: int) -> Any:
        self._tell(left, right, site)
        return left != right

    def _tell(self, left: Any, right: Any, site: int) -> None:
        if type(left) is int:
            if type(right) is int:
                self.recorder.tell(Event.test, site, clamp(left), clamp(right))
        elif (first := pair_in(left)) and (second := pair_in(right)):
            self.recorder.tell(Event.test, site, *first, *second)
