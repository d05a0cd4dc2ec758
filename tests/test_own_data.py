"""From a user's table and a short YAML file to a model that predicts. The comments are model-written."""

import csv
import json
from itertools import product

import pytest
from filelock import FileLock
from typer.testing import CliRunner

import vihate
from vihate.apps import cli, own_data
from vihate.apps.own_data import train_from
from vihate.errors import VihateError
from vihate.training.trainer import Trainer

OPENINGS = ["này", "ơ kìa", "ủa", "nè bạn", "trời", "à thì", "sáng nay", "thật ra"]
ENDINGS = ["nhé", "đó", "luôn", "mà", "vậy"]
MIDDLES = {
    "bài hay": [],
    "ảnh đẹp": [],
    "mua ngay": ["spam"],
    "đồ ngốc": ["rude"],
    "mua ngay đồ ngốc": ["spam", "rude"],
}
COMMENTS = [(" ".join(parts), MIDDLES[parts[1]]) for parts in product(OPENINGS, MIDDLES, ENDINGS)]
QUICK = "schedule: {epochs: 4, batch_size: 16, rate: 1.0e-2}"
MODELS = {
    "linear": "",
    "compact": f"model: {{kind: compact, width: 16, dropout: 0}}\n{QUICK}",
    "t5": f"model: {{kind: t5, shape: {{width: 32, hidden: 32, encoder_layers: 1, decoder_layers: 1}}}}\n{QUICK}",
}


def write(file, header, rows):
    with file.open("w", encoding="utf-8", newline="") as stream:
        csv.writer(stream).writerows([header, *rows])


def marks(text):
    return [[at, at + 4]] if (at := text.find("ngốc")) >= 0 else []


@pytest.fixture
def folder(tmp_path):
    rude = [(text, "rude" if "rude" in labels else "ok") for text, labels in COMMENTS]
    write(tmp_path / "single_label.csv", ["comment", "label"], rude)
    flags = [(text, int("spam" in labels), int("rude" in labels)) for text, labels in COMMENTS]
    write(tmp_path / "multi_label.csv", ["comment", "spam", "rude"], flags)
    write(tmp_path / "spans.csv", ["comment", "marks"], [(text, marks(text)) for text, _ in COMMENTS])
    return tmp_path


def run(folder, entry, out="model", **options):
    (folder / "mine.yaml").write_text(entry, encoding="utf-8")
    said = []
    train_from(folder / "mine.yaml", folder / out, say=said.append, **options)
    return "\n".join(said)


def predict(model, *texts):
    done = CliRunner().invoke(cli.app, ["predict", "--json", "--model", str(model), *texts], catch_exceptions=False)
    return [json.loads(line) for line in done.stdout.splitlines()]


@pytest.mark.parametrize("model", MODELS)
@pytest.mark.parametrize(
    ("kind", "key", "expected"),
    [
        ("single_label", "mine", ["ok", "rude"]),
        ("multi_label", "mine", [[], ["spam", "rude"]]),
        ("spans", "spans", [[], [{"start": 15, "end": 19, "text": "ngốc"}]]),
    ],
)
def test_each_kind_of_task_is_learnt_from_a_path(folder, model, kind, key, expected):
    said = run(folder, f"data: {kind}.csv\n{MODELS[model]}")
    assert [record[key] for record in predict(folder / "model", "ủa bài hay", "ủa mua ngay đồ ngốc")] == expected
    assert f"of the kind {kind}" in said and "dev macro-F1" in said and "test macro-F1" in said
    assert vihate.load(folder / "model").card.kind == model


def test_a_trained_model_is_the_start_of_the_next(folder):
    run(folder, f"data: single_label.csv\nmodel: {{start: vi}}\n{QUICK}", out="first")
    run(folder, f"data: multi_label.csv\nmodel: {{start: first}}\n{QUICK}")
    readme = (folder / "model/README.md").read_text(encoding="utf-8")
    assert readme.startswith("Trained further from `first`.") and "For research only" in readme
    assert predict(folder / "first", "đồ ngốc")[0]["mine"] == "rude"
    assert predict(folder / "model", "ủa mua ngay nhé")[0]["mine"] == ["spam"]
    assert vihate.load(folder / "model").model.vocabulary.size == vihate.load().model.vocabulary.size


def test_precision_first_says_what_recall_is_left_and_cleaning_is_saved(folder):
    said = run(folder, "data: single_label.csv\nname: tone\nprecision: 0.9\ncleaning: [numbers]\nlanguage: vi")
    assert "dev, for rude: precision 1.000 leaves a recall of 1.000" in said
    [task] = vihate.load(folder / "model").tasks
    assert (task.name, task.cleaning, task.language) == ("tone", ("numbers",), "vi")
    with pytest.raises(VihateError, match="`precision` is for a task with labels"):
        run(folder, "data: spans.csv\nprecision: 0.9", overwrite=True)


@pytest.mark.parametrize(
    ("entry", "last_row", "message"),
    [
        ("text: body", None, "no column 'body'. Name one of: 'comment', 'label'"),
        ("target: verdict", None, "no column 'verdict'"),
        ("labels: [ok, rude]", "một câu,rdue", "Row 201 of the data, 'một câu': The label 'rdue' is none of"),
        ("", "một câu,threat", r"one row alone has the label 'threat' \(the first is row 201"),
        ("labels: [ok, rude, threat]", "một câu,threat", "The label 'threat' has 1 of the 3 different comments"),
        ("harmless: fine", None, "'fine', which is none of the labels 'ok', 'rude'"),
        ("label: rude", None, "no setting `label`. Did you mean `labels`"),
        ("model: bert", None, "no kind of model 'bert'"),
        ("model: compact\nschedule: {epoch: 1}", None, "schedule.epoch: no such setting"),
        ("model: compact\ncleaning: [emojis]", None, "emojis"),
        ("name: My Task", None, "task.name"),
        ("name: rule", None, "rename the task rule"),
        ("name: one\nname: other", None, "`name` is given a second time on line 3"),
        (r'spellings: "lists\01.txt"', None, "Line 2 holds .* single quotes"),
        ("subset: vi", None, "`subset` is for a folder or a Hub data set"),
    ],
)
def test_a_fault_is_named_before_any_training_and_leaves_nothing(folder, monkeypatch, entry, last_row, message):
    monkeypatch.setattr(own_data, "train_linear", lambda *_: pytest.fail("trained"))
    monkeypatch.setattr(Trainer, "fit", lambda *_: pytest.fail("trained"))
    with (folder / "single_label.csv").open("a", encoding="utf-8") as stream:
        stream.write(last_row or "")
    with pytest.raises(VihateError, match=message):
        run(folder, f"data: single_label.csv\n{entry}")
    assert not list(folder.glob("model*"))


@pytest.mark.parametrize(
    ("split", "label", "message"),
    [("test", "rude", "Every training comment with 'rude' is in dev or test too"), ("dev", "ok", "Dev has no harmful")],
)
def test_a_given_split_must_leave_something_to_learn_and_to_judge_by(folder, split, label, message):
    rows = [(text, label) for text, labels in COMMENTS if ("rude" in labels) == (label == "rude")]
    write(folder / "given.csv", ["comment", "label"], rows if label == "rude" else rows[:9])
    with pytest.raises(VihateError, match=message):
        run(folder, f"splits: {{train: single_label.csv, {split}: given.csv}}\nmodel: compact")


def test_only_a_model_is_replaced_and_only_by_a_whole_one(folder):
    (folder / "notes").mkdir()
    (folder / "notes/mine.txt").write_text("keep")
    for out, message in [("notes", "is not a model"), ("spans.csv", "is not a model"), (".", "holds the input")]:
        with pytest.raises(VihateError, match=message):
            run(folder, "single_label.csv", out=out, overwrite=True)

    run(folder, "single_label.csv")
    with pytest.raises(VihateError, match="pass --overwrite"):
        run(folder, "spans.csv")
    with pytest.raises(VihateError, match=r"There is no .*absent\.csv"):
        run(folder, "absent.csv", overwrite=True)
    with FileLock(folder / "model.vihate-partial/lock"), pytest.raises(VihateError, match="Another job"):
        run(folder, "spans.csv", overwrite=True)
    with pytest.raises(VihateError, match="single quotes"):
        run(folder, r'data: "exports\01.csv"', overwrite=True)
    assert vihate.load(folder / "model").tasks[0].kind == "single_label"

    run(folder, "spans.csv", overwrite=True)
    assert vihate.load(folder / "model").tasks[0].kind == "spans"
    assert list(folder.glob("model*")) == [folder / "model"] and (folder / "notes/mine.txt").read_text() == "keep"


def test_an_interrupted_run_keeps_only_its_checkpoint_and_resumes(folder, monkeypatch):
    monkeypatch.setenv("VIHATE_CACHE_EVERY", "0")
    entry, found, fit = f"data: single_label.csv\n{MODELS['compact']}", [], Trainer.fit

    def interrupted(trainer, checkpoint, *rest):
        found.append(checkpoint.exists())
        model = fit(trainer, checkpoint, *rest)
        if len(found) == 1:
            raise KeyboardInterrupt
        return model

    monkeypatch.setattr(Trainer, "fit", interrupted)
    with pytest.raises(KeyboardInterrupt):
        run(folder, entry)
    assert {file.suffix for file in folder.glob("model*/**/*.*")} == {".pt"}
    run(folder, entry)
    assert found == [False, True] and list(folder.glob("model*")) == [folder / "model"]


def test_the_command_takes_the_table_itself(folder, monkeypatch):
    monkeypatch.chdir(folder)
    (folder / "single_label.csv").rename(folder / "Thô lỗ.csv")
    output = CliRunner().invoke(cli.app, ["train", "Thô lỗ.csv"], catch_exceptions=False).stdout
    assert "'ok' is harmless" in output and "vihate predict --model 'Thô lỗ-model'" in output
    assert predict("Thô lỗ-model", "đồ ngốc")[0]["tho_lo"] == "rude"
    assert json.loads((folder / "Thô lỗ-model/results/metrics.json").read_bytes())["test"]["mean"] == 1

    write(folder / "moods.csv", ["comment", "label"], [(text, len(labels)) for text, labels in COMMENTS])
    with pytest.raises(VihateError, match=r"`harmless`.*in a YAML file, under `data: moods\.csv`"):
        CliRunner().invoke(cli.app, ["train", "moods.csv"], catch_exceptions=False)


def test_a_word_for_no_answer_is_a_label_only_when_the_user_says_so(folder):
    rows = [(text, "N/A" if labels == ["spam"] else "rude" if labels else "ok") for text, labels in COMMENTS]
    write(folder / "gaps.csv", ["comment", "label"], rows)
    with pytest.raises(VihateError, match=r"'N/A' may be a label or a missing one.*`unscored`"):
        run(folder, "gaps.csv")
    for entry, labels in [("unscored: N/A", {"ok", "rude"}), ("labels: [ok, rude, N/A]", {"ok", "rude", "N/A"})]:
        run(folder, f"data: gaps.csv\n{entry}", overwrite=True)
        assert set(vihate.load(folder / "model").tasks[0].labels) == labels
