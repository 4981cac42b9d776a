"""The program's `import`: its own files first, then the stand-ins, then the standard library."""

import builtins
import sys
from types import ModuleType
from typing import Any

from .program import Module, Program
from .recorder import Recorder
from .stand_ins import STAND_INS, stand_in
from .surroundings import Surroundings


class Imports:
    def __init__(self, program: Program, recorder: Recorder, surroundings: Surroundings, hooks: dict[str, Any]) -> None:
        self.program = program
        self.recorder = recorder
        self.surroundings = surroundings
        # The program has built-in names of its own, so that it cannot change the tracer's.
        self.builtins = ModuleType("builtins")
        vars(self.builtins).update(vars(builtins), **hooks, __import__=self.import_)
        self._loaded: dict[str, ModuleType] = {"builtins": self.builtins}

    def execute(self, name: str, source: Module) -> ModuleType:
        module = self._loaded[name] = ModuleType(name)
        vars(module).update(__builtins__=vars(self.builtins), __file__=str(source.path))
        self.surroundings.add_module(name, module)
        exec(source.code, vars(module))
        return module

    def unload(self) -> None:
        """Whatever still holds one of the program's objects then no longer holds all the rest through its class."""
        for module in self._loaded.values():
            vars(module).clear()

    def import_(self, name: str, globals: Any = None, locals: Any = None, fromlist: Any = (), level: int = 0) -> Any:
        parts = name.split(".")
        if level or self._is_own(parts[0]):
            return self._import_own(parts, fromlist or ())
        if parts[0] in STAND_INS:
            module = stand_in(name, self.recorder)
            # `from turtle import *` gives each name that the program uses and does not have yet.
            module.__all__ = sorted(self.program.names - vars(self.builtins).keys() - (globals or {}).keys())
            return module
        if parts[0] not in sys.stdlib_module_names:
            raise ModuleNotFoundError(f"No module named {parts[0]!r}", name=parts[0])
        module = builtins.__import__(name, None, None, fromlist)
        self.surroundings.keep(module)
        return module

    def _is_own(self, name: str) -> bool:
        return name in self._loaded or any(name in (own.path.stem, *own.path.parts[:-1]) for own in self.program.others)

    def _import_own(self, parts: list[str], fromlist: tuple[str, ...]) -> ModuleType:
        """Files may have been given without their folders, so each is known by its own name alone."""
        modules = [self._load(part) for part in parts]
        for package, part, module in zip(modules, parts[1:], modules[1:]):
            setattr(package, part, module)
        for name in fromlist:
            if not hasattr(modules[-1], name) and name != parts[-1] and self._is_own(name):
                setattr(modules[-1], name, self._load(name))
        return modules[-1] if fromlist else modules[0]

    def _load(self, name: str) -> ModuleType:
        if name in self._loaded:
            return self._loaded[name]
        for source in self.program.others:
            if name == (source.path.parent.name if source.path.stem == "__init__" else source.path.stem):
                place = self.recorder.place
                module = self.execute(name, source)
                self.recorder.line(place)
                return module
        if name and not self._is_own(name):
            raise ModuleNotFoundError(f"No module named {name!r}", name=name)
        return self._loaded.setdefault(name, ModuleType(name))
