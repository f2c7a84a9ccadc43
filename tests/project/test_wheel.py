"""The wheel, as a user without Node or the checkout would have it."""

import os
import re
import subprocess
import sys
import zipfile
from pathlib import Path

import httpx
import pytest

ROOT = Path(__file__).parents[2]


@pytest.mark.slow
def test_the_wheel_serves_the_room_without_node_or_the_checkout(tmp_path):
    # By way of the source archive, which therefore must hold all that a build needs.
    build = [sys.executable, "-m", "build", "--no-isolation", "--outdir", tmp_path, ROOT]
    subprocess.run(build, check=True, env=os.environ | {"npm_config_prefer_offline": "true"})
    installed = tmp_path / "installed"
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(installed)
    checkout = {file.relative_to(ROOT / "src") for file in (ROOT / "src").rglob("*.*")}
    wanted = {file for file in checkout if not {"__pycache__", "static"} & set(file.parts)}
    assert [file for file in wanted if not (installed / file).exists()] == []

    serve = [sys.executable, "-m", "mudan", "serve", "--port", "0", "--data", tmp_path / "data"]
    env = {"PYTHONPATH": str(installed), "PATH": "", "HOME": str(tmp_path)}
    with subprocess.Popen(serve, cwd=tmp_path, env=env, stdout=subprocess.PIPE, text=True) as room:
        try:
            address = next(m[0] for line in room.stdout if (m := re.search(r"http://\S+", line)))
            with httpx.Client(base_url=address, timeout=60, trust_env=False) as http:
                assert http.get("/healthz").status_code == 200
                script = re.search(r'src="(/assets/[^"]+\.js)"', http.get("/play/holdem").text)[1]
                packed = installed / "mudan/server/static" / script[1:]
                assert http.get(script).content == packed.read_bytes()
        finally:
            room.terminate()
