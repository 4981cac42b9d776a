"""The methods of lists, deques, sets, dicts and queues, and the functions of heapq."""

import heapq
from collections import deque
from functools import partial
from queue import Empty, LifoQueue, Queue
from types import BuiltinMethodType, MethodType
from typing import Any, Callable

from .contract import End
from .holders import name_of
from .integers import pair_in
from .recorder import Recorder
from .sequences import Sequences
from .subscripts import Subscripts

type Method = Callable[..., Any]

LIST_METHODS = {"append", "appendleft", "extend", "extendleft", "insert", "pop", "popleft", "remove", "clear"}
ORDER_METHODS = {"sort", "reverse", "rotate"}
KEY_METHODS = {"add", "discard", "remove", "pop", "get", "setdefault", "update"}
QUEUE_METHODS = {"put", "put_nowait", "get", "get_nowait"}
WATCHED_METHODS = LIST_METHODS | ORDER_METHODS | KEY_METHODS | QUEUE_METHODS


class Methods:
    def __init__(self, recorder: Recorder, sequences: Sequences, subscripts: Subscripts) -> None:
        self.recorder = recorder
        self.sequences = sequences
        self.subscripts = subscripts
        self.grids = subscripts.grids

    def method(self, method: Any, name: str) -> Any:
        """What the program gets for `name.method`. It may keep that and call it later."""
        if type(method) is BuiltinMethodType:
            owner, action = method.__self__, method.__name__
            if isinstance(owner, (list, deque)):
                handler = self._push if action == "append" else self._pop if "pop" in action else self._change
                return partial(handler, method, owner, name, "")
            if isinstance(owner, (set, dict)):
                return partial(self._use_key, method, owner, name)
        elif type(method) is MethodType and isinstance(method.__self__, Queue):
            if method.__func__ is vars(Queue).get(method.__name__):
                return partial(self._put if "put" in method.__name__ else self._get, method, method.__self__, name)
        return method

    def heap_functions(self) -> dict[str, Method]:
        def watched(function: Method, handler: Method) -> Method:
            return lambda heap, *rest: handler(partial(function, heap), heap, "", "heapq", *rest)

        handlers = {"heappush": self._push, "heappop": self._pop}
        names = ("heappush", "heappop", "heapify", "heapreplace", "heappushpop")
        return {name: watched(getattr(heapq, name), handlers.get(name, self._change)) for name in names}

    def _push(self, method: Method, items: Any, name: str, kind: str, /, *arguments: Any) -> None:
        sequence = self.sequences.find(items, name, kind)
        method(*arguments)
        self.grids.changed(items)
        if sequence:
            sequence.push(arguments[0])

    def _pop(self, method: Method, items: Any, name: str, kind: str, /, *arguments: Any) -> Any:
        sequence = self.sequences.find(items, name, kind)
        try:
            entry = method(*arguments)
        except IndexError as error:
            reason, index = (End.index, *arguments) if len(items) and arguments else (End.empty, 0)
            self.recorder.blame(error, reason, name or name_of(items), index, len(items))
            raise
        self.grids.changed(items)
        if sequence:
            from_front = bool(kind) or method.__name__ == "popleft"
            sequence.take_entry(entry, int(arguments[0]) if arguments else 0 if from_front else -1)
        return entry

    def _change(self, method: Method, items: Any, name: str, kind: str, /, *arguments: Any, **options: Any) -> Any:
        only_reorders = not kind and method.__name__ in ORDER_METHODS
        is_known = id(items) in self.sequences.by_source
        sequence = self.sequences.find(items, name, kind) if is_known or not only_reorders else None
        result = method(*arguments, **options)
        self.grids.changed(items)
        if sequence:
            sequence.catch_up()
        return result

    def _use_key(self, method: Method, items: Any, name: str, /, *arguments: Any, **options: Any) -> Any:
        action = method.__name__
        grid = self.subscripts.keyed(items, arguments[0], name) if arguments and action != "update" else None
        length = len(items)
        result = method(*arguments, **options)
        if grid is None:
            if action != "get":
                self.grids.changed(items)
        elif action == "add":
            grid.wrote(pair_in(arguments[0]), 1)
        elif len(items) == length:
            grid.read(pair_in(arguments[0]))
        else:
            grid.wrote(pair_in(arguments[0]), grid.encode(result) if len(items) > length else 0)
        return result

    def _put(self, method: Method, queue: Queue, name: str, item: Any, block: bool = True, timeout: Any = None) -> None:
        if queue.full() and method.__name__ == "put" and block and timeout is None:
            self.recorder.stop(End.index, name, queue.maxsize, queue.maxsize)  # It would wait for ever.
        self._push(partial(Queue.put, queue, block=False), queue.queue, name, type(queue).__name__, item)

    def _get(self, method: Method, queue: Queue, name: str, block: bool = True, timeout: Any = None) -> Any:
        if queue.empty():
            if method.__name__ == "get" and block and timeout is None:
                self.recorder.stop(End.empty, name)  # It would wait for ever.
            self.recorder.blame(error := Empty(), End.empty, name)
            raise error
        sequence = self.sequences.find(queue.queue, name, type(queue).__name__)
        entry = Queue.get(queue, block=False)
        if sequence:
            sequence.take_entry(entry, -1 if isinstance(queue, LifoQueue) else 0)
        return entry
