import os
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import settings
from ruamel.yaml import YAML

ROOT = Path(__file__).parent.parent

settings.register_profile("quick", derandomize=True, deadline=None, database=None)
settings.load_profile("quick")


class Project:
    """A copy of the pipeline, with the sample profile selected."""

    def __init__(self, folder):
        self.folder = folder
        path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
        self.env = {name: value for name, value in os.environ.items() if name != "VIHATE_DATA_MIRROR"} | {"PATH": path}
        subprocess.run([ROOT / "scripts/sample-project", folder], env=self.env, check=True)

    def run(self, *command, fails=False):
        done = subprocess.run(command, cwd=self.folder, env=self.env, capture_output=True, text=True)
        assert bool(done.returncode) == fails, done.stdout + done.stderr
        return done.stdout + done.stderr

    def select(self, profile, changes):
        params = YAML(typ="safe").load(self.folder / "params.yaml")
        params["run"] = params["profiles"][profile]
        for path, value in changes.items():
            *parents, key = path.split(".")
            section = params["run"]
            for parent in parents:
                section = section[parent]
            section[key] = value
        YAML(typ="safe").dump(params, self.folder / "params.yaml")


@pytest.fixture(scope="session")
def new_project(tmp_path_factory):
    return lambda: Project(tmp_path_factory.mktemp("project"))


@pytest.fixture(scope="session")
def hub():
    """Gives back the name of a Hub model, and skips the test where the Hub can't be reached."""
    from vihate import VihateError
    from vihate.hub import locate

    def reachable(name):
        try:
            locate(name)
        except VihateError as error:
            pytest.skip(str(error))
        return name

    return reachable
