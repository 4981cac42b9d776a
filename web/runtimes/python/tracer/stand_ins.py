"""Do-nothing stand-ins for the libraries that only draw, colour, beep or wait for a key."""

from types import ModuleType
from typing import Any, NoReturn

from .contract import End
from .recorder import Recorder
from .surroundings import do_nothing

STAND_INS = {"turtle", "matplotlib", "pylab", "colorama", "msvcrt", "winsound"}
USES_OF_A_VALUE = "lt le gt ge add radd sub rsub mul rmul truediv floordiv mod neg abs round int float index".split()


class NoColours:
    def __getattr__(self, name: str) -> str:
        return ""


def stand_in(name: str, recorder: Recorder) -> ModuleType:
    library = name.partition(".")[0]
    module = ModuleType(name)
    module.__getattr__ = _nothing(library, recorder).__getattr__
    if library == "colorama":
        module.Fore = module.Back = module.Style = NoColours()
    elif library == "msvcrt":
        module.getch = module.getche = lambda: b"\r"
        module.getwch = module.getwche = lambda: "\r"
        module.kbhit = lambda: True
    return module


def _nothing(library: str, recorder: Recorder) -> Any:
    def refuse(*arguments: Any) -> NoReturn:
        """A program that steers by where its turtle is cannot be run without one."""
        recorder.stop(End.unsupported, library)

    class Nothing:
        __setitem__ = do_nothing
        __hash__ = refuse

        def __init__(self, *arguments: Any, **options: Any) -> None:
            pass

        def __getattr__(self, name: str) -> Any:
            if name.startswith("__"):
                raise AttributeError(name)
            return Nothing()

        def __call__(self, *arguments: Any, **options: Any) -> Any:
            return Nothing()

        __getitem__ = __call__

        def __iter__(self) -> Any:
            return iter((Nothing(), Nothing()))  # As in `figure, axes = subplots()`.

        def __eq__(self, other: object) -> bool:
            return False if other is None else refuse()

        def __repr__(self) -> str:
            return library

        def __mro_entries__(self, bases: tuple) -> tuple[type]:
            return (Nothing,)

    for use in USES_OF_A_VALUE:
        setattr(Nothing, f"__{use}__", refuse)
    return Nothing()
