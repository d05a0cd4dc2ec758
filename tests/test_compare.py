"""The compare stage, from several models' saved predictions to its tables, verdicts and failure cases."""

import json
from pathlib import Path

import numpy as np
import pandas as pd
import papermill
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.metrics import confusion_matrix, f1_score, precision_recall_fscore_support, roc_auc_score
from statsmodels.stats.contingency_tables import mcnemar

from vihate.errors import VihateError
from vihate.evaluation.charts import study_charts
from vihate.evaluation.comparison import compare_scores, markdown_table
from vihate.evaluation.errors import span_faults
from vihate.evaluation.findings import Findings
from vihate.evaluation.plots import plot_published
from vihate.evaluation.predictions import write_predictions
from vihate.evaluation.study import Study, compare_models, read_curves
from vihate.tasks import Task, write_tasks

ROOT = Path(__file__).parents[1]
HATE = Task(name="hate", kind="single_label", prefix="", labels=("CLEAN", "OFFENSIVE", "HATE"))
SPANS = Task(name="spans", kind="spans", prefix="")
ROWS = range(0, 600, 2)
TEXTS = ["đồ zzdốt", "do zzdot qua", "đồ zzdốt 😂 một hai ba bốn"] * 100
GOLD = np.random.default_rng(0).integers(3, size=300)
ANSWERS = {
    name: (GOLD + (np.random.default_rng(seed).random(300) < wrong)) % 3
    for seed, (name, wrong) in enumerate({"good": 0.05, "fair": 0.3, "poor": 0.6, "untested": 0.1}.items(), 1)
}


def read_metrics(results):
    return json.loads((results / "metrics.json").read_bytes())


def record(answer):
    scores = {label: 0.8 if at == answer else 0.1 for at, label in enumerate(HATE.labels)}
    spans = [{"start": 3 * (answer == 1), "end": 8}] if answer else []
    return {"hate": HATE.labels[answer], "hate_scores": scores, "spans": spans}


@pytest.fixture(scope="module")
def values(tmp_path_factory):
    folder = tmp_path_factory.mktemp("study")
    write_tasks([HATE, SPANS], folder)
    (folder / "training").mkdir()
    for split in "dev", "test":
        (folder / split).mkdir()
        for task in HATE, SPANS:
            gold = pd.DataFrame({"row": ROWS, "text": TEXTS, task.name: [record(one)[task.name] for one in GOLD]})
            gold.to_parquet(folder / split / f"{task.name}.parquet")
            for name in ANSWERS.keys() - ({"untested"} if split == "test" else set()):
                write_predictions(folder / "predictions" / name, task, split, ROWS, map(record, ANSWERS[name]))
    for name in ANSWERS:
        cost = {"hardware": "a CPU", "precision": "float32", "parameters": 2_000_000, "seconds": 600}
        (folder / "training" / f"{name}.json").write_text(json.dumps(cost))
    (folder / "published.csv").write_text("model,hate,spans,source\nViHateT5,0.7,0.8,x\nOld,0.2,0.2,x\n")
    paths = {"prepared": "", "published": "published.csv", "results": "results", "failures": "failures"}
    return {name: str(folder / path) for name, path in paths.items()} | {
        "models": {name: str(folder / "predictions" / name) for name in ANSWERS},
        "headline": "good",
        "published_as": {"poor": "Old"},
    }


@pytest.fixture(scope="module")
def findings(values):
    executed = Path(values["prepared"], "executed.ipynb")
    papermill.execute_notebook(
        ROOT / "nbs/stages/compare.ipynb", executed, values | {"resamples": 200}, progress_bar=False
    )
    return Findings(Path(values["results"]))


def compare(values, folder, **changes):
    elsewhere = {"results": folder / "results", "failures": folder / "failures"}
    compare_models(Study.parse(values | elsewhere | {"bootstrap": {"resamples": 50, "seed": 0}} | changes, "compare"))
    return Findings(folder / "results")


def test_scores_and_confusion_agree_with_scikit_learn(findings, values):
    expected = f1_score(GOLD, ANSWERS["good"], average="macro")
    assert read_metrics(Path(values["results"]))["test"]["hate"] == {"macro_f1": round(expected, 4)}
    classes = findings.rows("classes", model="fair", task="hate")
    assert classes.f1.tolist() == pytest.approx(f1_score(GOLD, ANSWERS["fair"], average=None), abs=1e-4)
    assert np.array_equal(classes[[f"as_{label}" for label in HATE.labels]], confusion_matrix(GOLD, ANSWERS["fair"]))
    assert findings.classes().fair["hate"].tolist() == [f"{f1:.4f}" for f1 in classes.f1]


def test_mcnemar_agrees_with_statsmodels(findings):
    table = pd.crosstab(ANSWERS["good"] == GOLD, ANSWERS["untested"] == GOLD)
    ours = findings.rows("tests", other="untested", split="dev", task="hate").mcnemar_p.item()
    assert 0.001 < ours == round(mcnemar(table, exact=True).pvalue, 4)


def test_verdicts_follow_the_intervals(findings):
    assert findings.verdicts()["hate (0.7000)"].to_dict() == {"good": "beats", "fair": "matches", "poor": "below"}
    assert "on test, and beats the published ViHateT5 (0.7500)" in findings.answer()
    assert "Training took 10 min (a CPU, float32)" in findings.answer()
    assert findings.stands("poor").startswith("is below") and findings.stands("poor", "Old").startswith("beats")
    assert findings.tests().verdict["poor", "mean"] == "beyond noise"


def test_what_was_not_run_says_so(findings):
    table, scores = findings.beside_published(), findings.scores()
    assert table.index.tolist() == ["ViHateT5", "Old", "good", "fair"]
    assert (table["ours mean"]["ViHateT5"], table["published mean"]["good"]) == ("not run", "none")
    assert scores["mean"]["poor"].startswith(table["ours mean"]["Old"])
    assert scores["mean"]["untested"] == "not run" != findings.scores("dev")["mean"]["untested"]


def test_faults_add_up(findings):
    wrong = ANSWERS["fair"] != GOLD
    # A wrong answer is the next one: harmless becomes harmful, the milder the worse, and the worse harmless.
    alarm, degree, miss = (str((wrong & (gold == GOLD)).sum()) for gold in range(3))
    faults = findings.errors().loc["fair"]
    assert faults.loc["hate", ["false_alarm", "wrong_degree", "miss"]].tolist() == [alarm, degree, miss]
    assert faults.loc["spans", ["spurious", "boundary", "missed"]].tolist() == [alarm, degree, miss]
    assert findings.rows("errors", model="fair", task="hate", by="length").wrong.sum() == wrong.sum()
    assert findings.rows("errors", model="fair", task="hate", group="no diacritics").wrong.item() == wrong[1::3].sum()


def test_comments_go_to_the_failure_cases_alone(findings, values):
    cases = pd.read_json(Path(values["failures"], "hate.test.jsonl"), lines=True).query("model == 'good'")
    assert sorted(cases.row) == np.array(ROWS)[ANSWERS["good"] != GOLD].tolist()
    assert cases.text.tolist() == [TEXTS[row // 2] for row in cases.row]
    written = [*Path(values["results"]).rglob("*.*"), Path(values["prepared"], "executed.ipynb")]
    assert {"table.md", "models.png", "ranking.png", "confusion.png", "errors.png"} < {file.name for file in written}
    assert not [file for file in written if file.suffix != ".png" and "zzdot q" in file.read_text(encoding="utf-8")]


def test_one_model_on_dev_gets_no_verdict(values, tmp_path):
    findings = compare(values, tmp_path, models={"good": values["models"]["good"]}, published_as={}, splits=["dev"])
    assert list(read_metrics(tmp_path / "results")) == ["format", "dev"]
    assert "has no score on test" in findings.answer()
    assert not any(word in findings.markdown() for word in ("beats", "matches", "below", "lead"))


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"published_as": {"poor": "Olde"}}, "has no model Olde"),
        ({"published_as": {"pour": "Old"}}, "pour is not among the models"),
        ({"splits": ["test"]}, "untested holds no predictions for test"),
        ({"prepared": "nowhere"}, "nowhere holds no prepared data"),
    ],
)
def test_a_wrong_parameter_is_named_before_anything_is_written(values, tmp_path, change, message):
    with pytest.raises(VihateError, match=message):
        compare(values, tmp_path, **change)
    assert not list(tmp_path.iterdir())


FAULTS = Task(name="faults", kind="multi_label", prefix="", labels=("rude", "threat", "never"), language="en")
FLAGS = np.random.default_rng(0).random((300, 3)) < [0.3, 0.1, 0]
ENGLISH = ["I am a gay woman", "a fine film", "Muslims wrote it"] * 100
ODDS = {
    name: (1 / (1 + np.exp(-np.random.default_rng(1).normal(gap * (FLAGS - 0.5))))).astype(np.float32)
    for name, gap in {"sharp": 3, "blunt": 1}.items()
}


@pytest.fixture(scope="module")
def mixed(tmp_path_factory):
    "A multi-label task and a single-label one, with a model for each task in a folder of its own."
    folder = tmp_path_factory.mktemp("mixed")
    write_tasks([FAULTS, HATE], folder)

    def named(flags):
        return np.array(FAULTS.labels)[flags].tolist()

    for split in "dev", "test":
        (folder / split).mkdir()
        gold = {"row": ROWS, "text": ENGLISH, "faults": list(map(named, FLAGS)), "hate": np.array(HATE.labels)[GOLD]}
        for task in FAULTS, HATE:
            pd.DataFrame(gold)[["row", "text", task.name]].to_parquet(folder / split / f"{task.name}.parquet")
        write_predictions(folder / "predictions/good", HATE, split, ROWS, map(record, ANSWERS["good"]))
        for name, odds in ODDS.items():
            records = [
                {"faults": named(row > 0.7), "faults_scores": dict(zip(FAULTS.labels, row, strict=True))}
                for row in odds
            ]
            write_predictions(folder / "predictions" / name, FAULTS, split, ROWS, records)
    (folder / "training").mkdir()
    (folder / "training/sharp.csv").write_text("epoch,loss,dev\n0.5,2.0,\n1.0,1.0,0.9\n")
    for name in "good", *ODDS:
        cost = {"hardware": "a CPU", "precision": "float32", "parameters": 1_000_000, "seconds": 100}
        (folder / "training" / f"{name}.json").write_text(json.dumps(cost))
    (folder / "published.csv").write_text("model,hate,other,source\nA,0.5,0.9,x\nB,0.99,,x\n")
    return folder


def study(mixed, **models):
    folders = {name: [mixed / "predictions" / part for part in parts] for name, parts in models.items()}
    return {"prepared": mixed, "models": folders, "headline": next(iter(models)), "published": None}


@pytest.fixture(scope="module")
def flagging(mixed):
    values = study(mixed, sharp=["sharp"], blunt=["blunt"])
    return compare(values, mixed, terms="en", precisions=[0.9], bootstrap={"resamples": 2000, "seed": 0})


def test_a_multi_label_study_agrees_with_scikit_learn(flagging, mixed):
    aucs = roc_auc_score(FLAGS[:, :2], ODDS["sharp"][:, :2], average=None)
    assert flagging.answer().startswith(f"**sharp has a mean ROC-AUC of {aucs.mean():.4f} on test.**")
    assert read_metrics(mixed / "results")["test"]["faults"]["auc"] == pytest.approx(aucs.mean(), abs=1e-4)
    labels = flagging.rows("classes", model="sharp")
    assert labels.auc.tolist() == pytest.approx([*aucs, np.nan], abs=1e-4, nan_ok=True)
    expected = precision_recall_fscore_support(FLAGS, ODDS["sharp"] > 0.7, average=None, zero_division=0)
    assert np.allclose(labels[["precision", "recall", "f1", "support"]].T, expected, atol=1e-4)
    lead = flagging.rows("tests", task="faults").iloc[0]
    assert lead.difference == pytest.approx(aucs.mean() - roc_auc_score(FLAGS[:, :2], ODDS["blunt"][:, :2]), abs=1e-4)
    assert lead.verdict == "beyond noise"
    assert "published" not in flagging.markdown()


def test_the_interval_of_roc_auc_agrees_with_hanley_and_mcneil(flagging):
    rude = flagging.rows("classes", model="blunt", label="rude").iloc[0]
    auc, having, without = rude.auc, rude.support, 300 - rude.support
    spread = (having - 1) * (auc / (2 - auc) - auc**2) + (without - 1) * (2 * auc**2 / (1 + auc) - auc**2)
    error = np.sqrt((auc * (1 - auc) + spread) / (having * without))
    assert rude.auc_high - rude.auc_low == pytest.approx(2 * 1.96 * error, rel=0.2)


def test_false_alarms_by_term_and_at_a_wanted_precision(flagging):
    alarms = ((ODDS["blunt"] > 0.7).any(axis=1) & ~FLAGS.any(axis=1)).reshape(-1, 3).sum(axis=0)
    terms = flagging.rows("terms", model="blunt").set_index("term").flagged
    assert terms[["gay", "muslim", "all comments", "man"]].tolist() == [alarms[0], alarms[2], alarms.sum(), 0]
    assert flagging.rows("errors", model="blunt", by="all").false_alarm.item() == alarms.sum()
    assert "no diacritics" not in set(flagging.tables["errors"].group)
    cut = flagging.rows("precise", model="sharp").iloc[0]
    found = FLAGS.any(axis=1)[ODDS["sharp"].max(axis=1) >= cut.threshold]
    assert 0.9 <= cut.precision == round(found.mean(), 4)
    assert all(part in flagging.markdown() for part in ("muslim", "recall on test", "ROC-AUC"))


def test_models_in_parts_against_figures_for_some_tasks(mixed, tmp_path):
    values = study(mixed, both=["sharp", "good"], half=["good"]) | {"published": mixed / "published.csv"}
    findings = compare(values, tmp_path, best_of={"top": "all"}, rival="top")
    both = findings.rows("scores", model="both").set_index("task").score
    assert both["mean"] == pytest.approx((both["faults"] + both["hate"]) / 2, abs=1e-4)
    assert findings.scores().loc["half", ["faults", "mean"]].tolist() == ["not run", "not run"]
    assert findings.scores().parameters.tolist() == ["2.0M", "1.0M"]
    assert findings.tests().index.tolist() == [("half", "hate")]
    assert findings.verdicts().to_dict() == {"hate (0.9900)": {"both": "below", "half": "below"}}
    assert "on some tasks alone" in findings.markdown()
    curves = read_curves(Study.parse(values | {"results": "a", "failures": "b"}, "compare"))
    assert list(curves) == ["sharp"] and "curves" in study_charts(findings, curves)
    comparison = compare_scores(findings.report, values["published"])
    assert "none" in markdown_table(comparison) and len(plot_published(comparison).axes) == 3


@pytest.mark.parametrize(
    ("models", "message"),
    [
        ({"two": ["sharp", "blunt"]}, "both answer faults"),
        ({"two": ["sharp", "god"]}, "god holds no predictions"),
        ({"sharp": ["sharp"], "good": ["good"]}, "good answers none of the tasks of sharp"),
    ],
)
def test_folders_that_make_no_model_are_named(mixed, tmp_path, models, message):
    with pytest.raises(VihateError, match=message):
        compare(study(mixed, **models), tmp_path)


spans = st.lists(st.tuples(st.integers(0, 8), st.integers(0, 8)).map(sorted), max_size=3)


@given(spans, spans)
def test_spans_have_a_fault_exactly_when_their_characters_differ(gold, predicted):
    right, given = ({at for start, end in side for at in range(start, end)} for side in (gold, predicted))
    assert bool(span_faults(gold, predicted)) == (right != given)
