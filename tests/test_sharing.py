"""The project's dvc.yaml and data.dvc through real DVC: a folder as the remote, and what a card reads from the lock.

No stage is run. Each output is a stand-in that `dvc commit` records.
"""

import json
import shutil
from contextlib import chdir
from copy import copy
from pathlib import Path

import pytest
import yaml
from dvc.cli import main

from vihate.apps.publish.contents import read_contents
from vihate.apps.publish.origins import Origins, find_origins

ROOT = Path(__file__).parent.parent
MODEL, RESULTS = "work/laptop/t5", "results/laptop"
pytestmark = pytest.mark.filterwarnings("ignore::DeprecationWarning:dvc.*")


def dvc(project, *arguments):
    "In this process, because starting DVC takes longer than these commands do."
    with chdir(project.folder), pytest.MonkeyPatch.context() as patch:
        patch.setenv("DVC_SITE_CACHE_DIR", f"{project.folder}-site")
        assert main([str(argument) for argument in arguments]) == 0


@pytest.fixture(scope="module")
def project(new_project):
    project = new_project()
    project.env = {name: value for name, value in project.env.items() if not name.startswith("GIT_")}
    folder = project.folder
    for name in "params.yaml", ".gitignore", ".dvc/.gitignore", ".dvc/config":
        shutil.copy(ROOT / name, folder / name)
    for stage in yaml.safe_load((folder / "dvc.yaml").read_bytes())["stages"].values():
        for side in "outs", "metrics", "plots":
            for entry in stage.get("do", stage).get(side, []):
                name = (entry if isinstance(entry, str) else min(entry)).replace("${item}", "laptop")
                file = folder / name if Path(name).suffix else folder / name / "tasks.json"
                file.parent.mkdir(parents=True, exist_ok=True)
                file.write_text(name)
    (folder / "work/laptop/prepared/dev").touch()
    (folder / "work/laptop/prepared/train.parquet").touch()
    (folder / "work/laptop/labelled.parquet").unlink()
    shutil.copy(ROOT / RESULTS / "predictions/t5/hate.dev.parquet", folder / "work/laptop/labelled.parquet")
    shutil.rmtree(folder / MODEL)
    shutil.copytree(ROOT / "vihate/bundled/vi", folder / MODEL, ignore=shutil.ignore_patterns("README.md"))
    shutil.copy(ROOT / RESULTS / "report.json", folder / RESULTS)

    project.run("git", "init", "--quiet")
    dvc(project, "repro", "--single-item", "data.dvc")
    dvc(project, "commit", "--force")
    project.run("git", "add", "--all")
    identity = ["-c", "user.name=Test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"]
    project.run("git", *identity, "commit", "--quiet", "--message", "Run")
    return project


def clone(project, folder, remote):
    other = copy(project)
    other.folder = folder
    project.run("git", "clone", "--quiet", ".", folder)
    for one in project, other:
        dvc(one, "remote", "add", "--local", "--default", "team", remote)
    return other


def test_a_clone_pulls_one_model_without_the_comments_and_then_everything(project, tmp_path):
    other = clone(project, tmp_path / "clone", remote := tmp_path / "remote")
    dvc(project, "push", MODEL)
    dvc(other, "pull", MODEL)
    assert read_contents(other.folder / MODEL).files.keys() == read_contents(project.folder / MODEL).files.keys()
    assert not any(file.read_bytes() == b"downloads" for file in remote.rglob("*") if file.is_file())

    dvc(project, "push")
    dvc(other, "pull", "--allow-missing")
    assert (other.folder / "data/tasks.json").read_text() == "downloads"
    dvc(other, "status", "--quiet")  # fails unless every stage is up to date
    assert other.run("git", "status", "--short") == ""


def test_a_model_and_a_copy_of_it_get_the_terms_and_figures_of_their_run(project, tmp_path, monkeypatch):
    origins = find_origins(read_contents(project.folder / MODEL))
    terms = {name: terms for name, _, terms in origins.data}
    assert terms.items() >= {"vihsd": "research only; cite", "vilexnorm": "CC BY-NC-SA 4.0"}.items()
    assert "jigsaw" not in terms
    scores = json.loads((ROOT / RESULTS / "report.json").read_bytes())["splits"]["test"]["tasks"]["hate"]
    assert ("hate", "test", "6,680", "macro_f1", f"{scores['macro_f1']:.4f}") in [row[:5] for row in origins.figures]

    monkeypatch.chdir(project.folder)
    copied = shutil.copytree(MODEL, tmp_path / "copy")
    (copied / "README.md").write_text("Ours")
    assert find_origins(read_contents(copied)) == origins
    (copied / "spellings.json").write_text("{}")
    assert find_origins(read_contents(copied)) == Origins()


def test_the_labelled_pool_gets_the_terms_of_its_comments(project):
    origins = find_origins(read_contents(project.folder / "work/laptop/labelled.parquet"))
    assert {"vihsd", "safesense"} <= {name for name, *_ in origins.data} and not origins.figures


@pytest.mark.parametrize("changed", ["report.json", "predictions/t5/tasks.json"])
def test_figures_that_the_lock_does_not_vouch_for_are_left_out(project, changed):
    file = project.folder / RESULTS / changed
    before = file.read_bytes()
    file.write_bytes(before + b" ")
    origins = find_origins(read_contents(project.folder / MODEL))
    file.write_bytes(before)
    assert origins.data and not origins.figures
