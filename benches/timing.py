"""What the scripts beside this file share: the two builds, and a call of `brain-sim bench`."""

import json
import os
import subprocess
from pathlib import Path
from typing import Any

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
TARGET = ROOT / os.environ.get("CARGO_TARGET_DIR", "target")
GAME: dict[str, Any] = json.loads((HERE / "game.json").read_text())
# Every scene settles for so long before it is timed.
SETTLING = 600


def build(folder: Path, target: Path) -> Path:
    command = ["cargo", "build", "--quiet", "--release", "--locked", "--package", "brain-sim", "--target-dir", target]
    subprocess.run(command, cwd=folder, check=True)
    return target / "release" / "brain-sim"


def present() -> Path:
    """The program of this checkout, or the one that BRAIN_SIM names."""
    return Path(os.environ["BRAIN_SIM"]) if "BRAIN_SIM" in os.environ else build(ROOT, TARGET)


def baseline() -> Path:
    """The program of the commit that was timed beside the game."""
    folder = TARGET / f"release-{GAME['baseline']}"
    if not (folder / "Cargo.toml").exists():
        sources = subprocess.run(["git", "archive", GAME["baseline"]], cwd=ROOT, stdout=subprocess.PIPE, check=True)
        folder.mkdir(parents=True, exist_ok=True)
        subprocess.run(["tar", "-x", "-C", folder], input=sources.stdout, check=True)
    return build(folder, folder / "target")


def bench(program: Path, scene: Path, warm_up: int = SETTLING) -> dict[str, Any]:
    command = [program, "bench", scene, "--warm-up", str(warm_up), "--json"]
    return json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)
