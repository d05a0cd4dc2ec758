"""The evaluate stage, from saved predictions to its files."""

import json
import subprocess
import sys
from pathlib import Path

import numpy as np
import pandas as pd
import papermill
import pyarrow.parquet as pq
import pytest
from sklearn.metrics import f1_score

from vihate.errors import VihateError
from vihate.evaluation.intervals import Bootstrap
from vihate.evaluation.predictions import FORMAT, write_predictions
from vihate.evaluation.report import build_report
from vihate.tasks import Task, write_tasks

ROOT = Path(__file__).parents[1]
TASKS = [
    Task(name="hate", kind="single_label", prefix="hate: ", labels=("CLEAN", "OFFENSIVE", "HATE")),
    Task(name="toxic", kind="single_label", prefix="toxic: ", labels=("NONE", "TOXIC")),
    Task(name="spans", kind="spans", prefix="spans: "),
]
OUTPUTS = ["metrics.json", "report.json", "table.md", "plots/loss.png", "plots/confusion.png", "plots/published.png"]


def record(task, answer):
    if task.kind == "spans":
        return {task.name: [{"start": 3, "end": 6}] * answer}
    scores = {label: float(label == task.labels[answer]) for label in task.labels}
    return {task.name: task.labels[answer], f"{task.name}_scores": scores}


@pytest.fixture
def run(tmp_path):
    "A folder of prepared data, with the results of a model that is mostly right."
    random, rows = np.random.default_rng(0), range(0, 400, 2)
    write_tasks(TASKS, tmp_path)
    for split in "dev", "test":
        (tmp_path / split).mkdir()
        for task in TASKS:
            gold, noise = random.choice(len(task.labels) or 2, size=(2, len(rows)))
            column = [record(task, answer)[task.name] for answer in gold]
            frame = pd.DataFrame({"row": rows, "text": "đồ ngu", task.name: column})
            frame.to_parquet(tmp_path / split / f"{task.name}.parquet")
            records = [record(task, answer) for answer in np.where(random.random(len(rows)) < 0.5, gold, noise)]
            write_predictions(tmp_path / "predictions/t5", task, split, rows[::-1], records[::-1])
    (tmp_path / "training").mkdir()
    (tmp_path / "training/pretrain.csv").write_text("step,epoch,loss\n2,1.0,7.5\n")
    (tmp_path / "training/t5.csv").write_text("step,epoch,loss,loss_spans,dev\n1,0.5,3.0,,\n2,1.0,2.0,1.5,0.4\n")
    return tmp_path


def evaluate(run, **parameters):
    parameters |= {"prepared": str(run), "results": str(run), "published": str(ROOT / "results/published.csv")}
    papermill.execute_notebook(ROOT / "nbs/stages/evaluate.ipynb", run / "out.ipynb", parameters, progress_bar=False)
    return {name: (run / name).read_bytes() for name in OUTPUTS}


def score(run, seed=0):
    return build_report(run, run, "t5", "leak_free", Bootstrap(resamples=200, seed=seed))["splits"]


def test_the_stage_scores_saved_predictions_the_same_each_time(run):
    files = evaluate(run)
    assert evaluate(run) == files
    gold = pd.read_parquet(run / "test/hate.parquet")
    predicted = pd.read_parquet(run / "predictions/t5/hate.test.parquet").sort_values("row")
    test = json.loads(files["metrics.json"])["test"]
    assert test["hate"] == {"macro_f1": round(f1_score(gold["hate"], predicted["hate"], average="macro"), 4)}
    assert test["mean"] == pytest.approx(np.mean([test[task.name]["macro_f1"] for task in TASKS]), abs=1e-4)
    low, high = json.loads(files["report.json"])["splits"]["test"]["mean"]["intervals"]["macro_f1"]
    assert low < test["mean"] < high
    ours = f"**{test['mean']:.4f}**", f"spans is {test['spans']['span_f1']:.4f}", "(ours, test)"
    for part in *ours, "ViHateT5", "0.7556", "protocols differ":
        assert part in files["table.md"].decode()


def test_the_stage_on_dev_alone_without_the_published_figures(run):
    for file in run.glob("predictions/t5/*.test.parquet"):
        file.unlink()
    table = evaluate(run, compare=False)["table.md"].decode()
    assert list(json.loads((run / "metrics.json").read_bytes())) == ["format", "dev"]
    assert "(ours, dev)" in table
    assert "ViHateT5" not in table


def test_the_seed_moves_intervals_and_not_scores(run):
    first, second = (score(run, seed)["test"]["mean"] for seed in (0, 1))
    assert first["macro_f1"] == second["macro_f1"]
    assert first["intervals"] != second["intervals"]


def test_a_split_predicted_for_some_tasks_is_refused(run):
    (run / "predictions/t5/toxic.test.parquet").unlink()
    with pytest.raises(VihateError, match=r"toxic\.test\.parquet is missing"):
        score(run)


@pytest.mark.parametrize("rows", [range(200), range(0, 398, 2), [0, *range(0, 400, 2)], []])
def test_predictions_for_other_rows_are_refused(run, rows):
    write_predictions(run / "predictions/t5", TASKS[0], "dev", rows, [record(TASKS[0], 0)] * len(rows))
    with pytest.raises(VihateError, match="are not the 200 of the dev split"):
        score(run)


def test_newer_formats_are_refused(run):
    file = run / "predictions/t5/hate.dev.parquet"
    pq.write_table(pq.read_table(file).replace_schema_metadata({"vihate.format": str(FORMAT + 1)}), file)
    with pytest.raises(VihateError, match="Upgrade vihate"):
        score(run)


def test_what_training_imports_is_light():
    modules = ", ".join(f"vihate.evaluation.{name}" for name in ("metrics", "thresholds", "predictions"))
    code = f"import sys, {modules}; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert not {"torch", "seaborn", "matplotlib", "sklearn", "pandas"} & set(loaded)
