"""Training stages in several CPU processes on loopback, started by real DVC."""

import json
import os
import shlex
import shutil
import socket
import subprocess
import sys
import time

import pandas as pd
import psutil
import pytest
from safetensors.torch import load_file

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="names Linux's loopback interface")


@pytest.fixture(scope="module")
def project(new_project):
    """After one process has run every training stage. What it wrote is kept in `one`."""
    project = new_project()
    project.env["VIHATE_COMPUTE_PRECISION"] = "float32"
    short = {"labeller.schedule.epochs": 4, "labeller.schedule.accumulation": 2, "finetune.schedule.epochs": 3}
    project.select("sample", short | {"finetune.splits": ["dev"]})
    project.run("dvc", "repro", "finetune")
    for folder in ("work", "results"):
        shutil.copytree(project.folder / folder / "sample", project.folder / "one" / folder)
    return project


def again(*stages):
    return ["dvc", "repro", "--force", "--single-item", *stages]


def files(folder):
    return {file.relative_to(folder) for file in folder.rglob("*")}


def second_kernel(dvc):
    children = psutil.Process(dvc.pid).children(recursive=True)
    return next(
        child for child in children if "ipykernel_launcher" in child.cmdline() and child.environ()["RANK"] == "1"
    )


def test_two_processes_reach_the_loss_of_one_even_if_one_of_them_is_killed(project, monkeypatch):
    monkeypatch.setitem(project.env, "VIHATE_COMPUTE_PROCESSES", "2")
    saving = project.env | {"VIHATE_CACHE_EVERY": "0"}
    with subprocess.Popen(again("pretrain", "finetune"), cwd=project.folder, env=saving) as dvc:
        while dvc.poll() is None and not list((project.folder / "work/checkpoints").glob("*.pt")):
            time.sleep(0.01)
        second_kernel(dvc).kill()
    assert dvc.returncode
    assert project.run(*again("pretrain", "finetune")).count("Resuming at step") == 1

    one, two = project.folder / "one/results/training", project.folder / "results/sample/training"
    for name in ("pretrain", "t5"):
        alone, shared = (json.loads((folder / f"{name}.json").read_text()) for folder in (one, two))
        assert shared["hardware"].startswith("2 × ")
        assert (shared["steps"], shared["rows"]) == (alone["steps"], alone["rows"])
        alone, shared = (pd.read_csv(folder / f"{name}.csv").loss.tail(10).mean() for folder in (one, two))
        assert shared == pytest.approx(alone, rel=0.05)
    for folder in ("work", "results"):
        assert files(project.folder / folder / "sample") == files(project.folder / "one" / folder)
    assert not files(project.folder / "work/checkpoints")


def test_two_machines_that_take_whole_batches_end_with_the_weights_of_one_process(project, monkeypatch, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    torchrun = f"{shlex.quote(sys.executable)} -m torch.distributed.run --nnodes 2"
    torchrun += f" --master-addr 127.0.0.1 --master-port {port}"
    cluster = tmp_path / "cluster.sh"  # as `srun torchrun` would, but on this machine twice
    cluster.write_text(f'{torchrun} --node-rank 1 "$@" &\n{torchrun} --node-rank 0 "$@" && wait $!\n')
    monkeypatch.setitem(project.env, "VIHATE_COMPUTE_LAUNCHER", shlex.join(["sh", os.fspath(cluster)]))
    monkeypatch.setitem(project.env, "GLOO_SOCKET_IFNAME", "lo")
    project.run(*again("labeller"))

    assert json.loads((project.folder / "results/sample/training/labeller.json").read_text())["hardware"][0] == "2"
    one, two = (
        load_file(project.folder / work / "labeller/weights.safetensors") for work in ("one/work", "work/sample")
    )
    assert all(one[name].allclose(two[name], atol=1e-4) for name in one)
