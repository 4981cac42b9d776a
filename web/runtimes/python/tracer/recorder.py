"""The trace as it grows, its limits, and how it ends."""

from array import array
from typing import Callable, NamedTuple, NoReturn

from .contract import End, Event, clamp, header, limits

# A whole `line` event, which the rewritten program holds as a constant.
type Line = tuple[int, int, int]
# Is told the count of lines at each one, and says whether the time is up.
type Watcher = Callable[[int], bool]

# Room is left for one more event and the end.
MOST_NUMBERS = limits.numbers - 64


class Stop(BaseException):
    """Unwinds a program that may not go on. Catching it does not help, since every line raises it again."""


class Ending(NamedTuple):
    """An `end` event, and how much had been recorded when its cause arose."""

    reason: int
    name: str
    index: int
    length: int
    numbers: int
    writes: int


class Recorder:
    def __init__(self, most_lines: int, watcher: Watcher | None) -> None:
        self.events = array("i")
        self.names = {"": 0}
        self.lines = 0
        self.place: Line | None = None
        self.stopped: Ending | None = None
        self._most_lines = most_lines
        self._watcher = watcher
        self._most_numbers = MOST_NUMBERS
        self._extend = self.events.fromlist
        self._writes: list[str] = []
        self._output_length = 0
        self._output_lines = 0
        self._error: BaseException | None = None
        self._error_ending: Ending | None = None

    def name(self, text: str) -> int:
        return self.names.setdefault(text, len(self.names))

    def tell(self, kind: int, *numbers: int) -> None:
        if len(self.events) > self._most_numbers:
            self.stop(End.steps)
        self._extend([kind + 256 * len(numbers), *numbers])

    def line(self, place: Line) -> None:
        if self.lines >= self._most_lines or len(self.events) > self._most_numbers:
            self.stop(End.steps)
        self.lines += 1
        self.place = place
        self._extend([*place])
        if self._watcher is not None and self._watcher(self.lines):
            self.stop(End.time)

    def write(self, text: str) -> None:
        if not text:
            return
        room = limits.outputLength - self._output_length
        encoded = text[: room + 1].encode("utf-16-le", "replace")
        kept = encoded[: 2 * room].decode("utf-16-le", "ignore")
        self._output_length += len(kept.encode("utf-16-le")) // 2
        self._output_lines += kept.count("\n")
        self.tell(Event.output, self._output_length, self._output_lines)
        self._writes.append(kept)
        if len(encoded) > 2 * room:
            self.stop(End.output)

    def here(self, reason: int, name: str = "", index: int = 0, length: int = 0) -> Ending:
        return Ending(reason, name, clamp(index), length, len(self.events), len(self._writes))

    def stop(self, reason: int, name: str = "", index: int = 0, length: int = 0) -> NoReturn:
        self.stopped = self.stopped or self.here(reason, name, index, length)
        self._most_numbers = -1
        raise Stop

    def blame(self, error: BaseException, reason: int, name: str = "", index: int = 0, length: int = 0) -> None:
        """Notes how the run ends if nothing catches this error. The first word on an error stands."""
        if error is not self._error:
            self._error = error
            self._error_ending = self.here(reason, name, index, length)

    def ending_of(self, error: BaseException) -> Ending:
        """Where the error arose, and not where it had got to after the calls were unwound."""
        self.blame(error, End.error)
        assert self._error_ending
        return self._error_ending

    def finish(self, ending: Ending) -> tuple[array, list[str], str]:
        self._most_numbers = -1
        del self.events[ending.numbers :]
        self._extend([header(Event.end, 4), ending.reason, self.name(ending.name), ending.index, ending.length])
        return self.events, list(self.names), "".join(self._writes[: ending.writes])
