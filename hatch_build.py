"""Compiles the lexicon index at build time, so that a first run is quick even where nothing can be written."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class IndexHook(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        sys.path.insert(0, self.root)
        from timewords.lexicon import compiler, store

        self._scratch = TemporaryDirectory()
        # An editable install reads the checkout's lexicons, so its index belongs beside them.
        folder = store.BUNDLED if version == "editable" else Path(self._scratch.name)
        for old in folder.glob("*.index"):
            old.unlink()
        path = folder / store.file_name([store.BUNDLED])
        store.write(compiler.compile_folders([store.BUNDLED]), path)
        if version != "editable":
            build_data["force_include"][str(path)] = f"timewords/_lexicons/{path.name}"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._scratch.cleanup()
