"""The committed lock files describe the committed results."""

from pathlib import Path

import pytest
from dvc.repo import Repo

ROOT = Path(__file__).parent.parent
LOCKS = [ROOT / "dvc.lock", *sorted(ROOT.glob("nbs/studies/*/dvc.lock"))]


@pytest.mark.parametrize("lock", LOCKS, ids=lambda lock: str(lock.relative_to(ROOT)))
def test_a_lock_holds_the_results_that_its_stages_read_and_wrote(lock):
    with Repo(str(ROOT)) as repo:
        stages = repo.stage.load_all(str(lock.with_name("dvc.yaml")))
        entries = [(stage.name, entry) for stage in stages for entry in [*stage.deps, *stage.outs]]
        kept = [(name, entry) for name, entry in entries if entry.def_path.startswith(("results/", "vihate/bundled"))]
        assert kept
        assert [f"{name}: {entry}" for name, entry in kept if entry.exists and entry.changed_checksum()] == []
