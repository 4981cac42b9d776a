"""Lets a long chain of entries be freed a piece at a time.

Where each entry holds its parent, freeing the last one frees them all by recursion in C. Within a few thousand, that
overflows JavaScript's stack and kills Pyodide. So an entry here and there is held until the run's objects are gone.
"""

from collections import deque
from sys import getrefcount
from typing import Any

PUSHES_BETWEEN_ANCHORS = 200

anchors: deque[Any] = deque()


def release_anchors() -> None:
    while anchors:
        # A linked queue's nodes hold the newer ones, so that chain is freed from its old end.
        if getrefcount(anchors[0]) < getrefcount(anchors[-1]):
            anchors.popleft()
        else:
            anchors.pop()
