"""Builds the browser client into the wheel."""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class ClientHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return  # a checkout builds its client with make
        # Building in a copy leaves a checkout's own node_modules and client as they are.
        self._scratch = tempfile.TemporaryDirectory(prefix="mudan-client-")
        root, copy = Path(self.root), Path(self._scratch.name)
        shutil.copytree(root / "web", copy / "web", ignore=shutil.ignore_patterns("node_modules"))
        shutil.copytree(root / "src/mudan/locales", copy / "src/mudan/locales")
        for args in ["ci"], ["run", "build"]:
            npm = [sys.executable, str(root / "scripts/npm.py")]
            subprocess.run([*npm, *args], cwd=copy / "web", check=True)
        build_data["force_include"][str(copy / "src/mudan/server/static")] = "mudan/server/static"
