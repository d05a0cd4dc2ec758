"""The trainer under torchrun, with two CPU processes on loopback."""

import json
import os
import socket
import subprocess
import sys
from pathlib import Path

import pytest
from safetensors.torch import load_file

from vihate.data.prepare import Preparation, prepare

ROOT = Path(__file__).parent.parent
SCRIPT = """
import sys
from pathlib import Path
from vihate.settings import Compute, Settings
from vihate.training.finetune import Recipe, train

schedule = {"epochs": 2, "batch_size": 32, "rate": 0.01, "accumulation": int(sys.argv[2])}
recipe = Recipe(model={"kind": "compact", "width": 8, "pieces": 300}, schedule=schedule)
train(recipe, Path("prepared"), Path(sys.argv[1]), Path(), Settings(compute=Compute(device="cpu", precision="float32")))
"""


@pytest.mark.skipif(sys.platform != "linux", reason="names Linux's loopback interface")
def test_two_processes_train_like_one_that_accumulates_two_batches(tmp_path):
    values = {"benchmarks": ["sample_hate"], "pools": [], "catalog": ROOT / "catalog.yaml"}
    prepare(Preparation.parse(values, "prepare"), ROOT, tmp_path / "prepared", tmp_path / "pool", tmp_path / "audit")
    (tmp_path / "train.py").write_text(SCRIPT)
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = str(free.getsockname()[1])
    torchrun = ["-m", "torch.distributed.run", "--nproc-per-node=2", "--master-addr=127.0.0.1", "--master-port", port]
    for command in (["train.py", "one", "2"], [*torchrun, "train.py", "two", "1"]):
        subprocess.run(
            [sys.executable, *command], cwd=tmp_path, env=os.environ | {"GLOO_SOCKET_IFNAME": "lo"}, check=True
        )

    one, two = (json.loads((tmp_path / f"training/{name}.json").read_text()) for name in ("one", "two"))
    assert (one["steps"], one["rows"]) == (two["steps"], two["rows"])
    one, two = (load_file(tmp_path / name / "weights.safetensors") for name in ("one", "two"))
    assert all(one[name].allclose(two[name], atol=1e-4) for name in one)
