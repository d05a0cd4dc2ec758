"""Short entries: what is found in tables as people save them, and the made splits. All rows are model-written."""

import csv
import io
import json
import os
from collections import Counter
from pathlib import Path
from zipfile import ZipFile

import pandas as pd
import pyarrow.parquet as pq
import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from vihate.data.catalog import read_catalog
from vihate.data.leaks import text_key
from vihate.data.prepare import Preparation, prepare
from vihate.data.reading import read_benchmark
from vihate.data.sources import fetch
from vihate.data.splitting import draw
from vihate.data.targets import parse_spans
from vihate.errors import VihateError
from vihate.tasks import read_tasks

CATALOG = Path(__file__).parents[1] / "catalog.yaml"
MIRROR = os.environ.get("VIHATE_DATA_MIRROR")
TEXTS = [f"đây là câu, số {number}" for number in range(24)]
VIOLATIONS = list(read_catalog(CATALOG).tasks["violations"].labels)


def table(texts=TEXTS, **columns):
    """Each column's values repeat down the table."""
    cycled = {name: [values[at % len(values)] for at in range(len(texts))] for name, values in columns.items()}
    return pd.DataFrame({"comment": texts, **cycled})


def prepared(root, names, catalog, mirror=None):
    """The tasks, and the rows of the first task's splits."""
    preparation = Preparation(benchmarks=names, pools=(), catalog=catalog)
    fetch(preparation, root / "data", mirror)
    prepare(preparation, root / "data", root / "out", root / "pool.parquet", root / "audit.json")
    tasks = read_tasks(root / "out")
    files = {"train": "train"} | {split: f"{split}/{tasks[0].name}" for split in ("dev", "test")}
    return tasks, {split: pq.read_table(root / f"out/{file}.parquet").to_pylist() for split, file in files.items()}


def read(root, entry, mirror=None):
    (root / "catalog.yaml").write_text(f"benchmarks:\n  mine: {entry}\n", encoding="utf-8")
    [task], splits = prepared(root, ["mine"], root / "catalog.yaml", mirror)
    return task, splits


def first_targets(task, splits, count):
    targets = {row["text"]: row[task.name] for rows in splits.values() for row in rows}
    return [targets.get(text) for text in TEXTS[:count]]


SAVERS = {
    "bom.csv": lambda frame, file: frame.to_csv(file, sep=";", encoding="utf-8-sig", lineterminator="\r\n"),
    "excel.txt": lambda frame, file: frame.to_csv(file, sep="\t", encoding="utf-16", index=False),
    "title.csv": lambda frame, file: file.write_text("Báo cáo tháng hai\n\n" + frame.to_csv(index=False), "utf-8"),
    "sheet.xlsx": lambda frame, file: frame.to_excel(file, startrow=2, startcol=1, index=False, engine="xlsxwriter"),
    "rows.json": lambda frame, file: frame.to_json(file, orient="records"),
    "rows.jsonl.gz": lambda frame, file: frame.to_json(file, orient="records", lines=True),
    "rows.parquet": lambda frame, file: frame.to_parquet(file),
}


@pytest.mark.parametrize("name", SAVERS)
def test_a_table_gives_the_same_task_however_it_is_saved_and_wherever_it_lies(tmp_path, name):
    frame = table([*TEXTS, "NA", "007", "hai\ndòng"], label=[0, 0, 1])
    frame.to_csv(tmp_path / "clean.csv", index=False)
    (tmp_path / "project").mkdir()
    SAVERS[name](
        frame.rename(columns={"comment": "BÌNH LUẬN ", "label": "Nhãn"}).astype({"Nhãn": float}), tmp_path / name
    )
    assert read(tmp_path / "project", tmp_path / name) == read(tmp_path / "project", "../clean.csv")


SPAN = [{"start": 4, "end": 6}]


@pytest.mark.parametrize(
    ("columns", "more", "labels", "targets"),
    [
        ({"label": ["Spam", "ham", "spam ", "Spam"]}, "", ("ham", "Spam"), ["Spam", "ham", "Spam"]),
        ({"toxic": ["yes", "no", None]}, "", ("no", "yes"), ["yes", "no", None]),
        ({"ok": [True, False]}, "harmless: true", ("True", "False"), ["True", "False"]),
        ({"ok": ["yes", "no"]}, "labels: [yes, no]", ("yes", "no"), ["yes", "no"]),
        ({"y": [0, 1, 2]}, "labels: {2: fine, 0: bad, 1: bad}", ("fine", "bad"), ["bad", "bad", "fine"]),
        ({"y": ["ok", "hate", "?"]}, "unscored: '?'", ("ok", "hate"), ["ok", "hate", None]),
        ({"hate": [1, 0], "clean": [0, 1]}, "", ("clean", "hate"), ["hate", "clean"]),
        ({"spam": ["x", "", "x"], "rude": ["", "", "x"]}, "", ("spam", "rude"), [["spam"], [], ["spam", "rude"]]),
        ({"ads": ["x", ""]}, "target: ads", ("ads",), [["ads"], []]),
        ({"joy": [1, 0, 0], "fear": [0, 1, 0], "ok": [0, 0, 1]}, "", ("ok", "joy", "fear"), ["joy", "fear", "ok"]),
        ({"spam": ["x", ""]}, "", ("spam",), [["spam"], []]),
        ({"a": [1, 0], "b": [1, 0], "reply": [0, 1]}, "labels: [b, a]", ("b", "a"), [["b", "a"], []]),
        ({"tags": ["spam;rude", "", "spam"]}, "", ("rude", "spam"), [["rude", "spam"], [], ["spam"]]),
        ({"tags": [["other", "spam"], ["none"], None]}, "", ("other", "spam"), [["other", "spam"], [], None]),
        ({"marks": [[4, 5], []]}, "kind: spans", (), [SPAN, []]),
        ({"marks": [[(4, 6)], None]}, "", (), [SPAN, []]),
        ({"marks": [[{"start": 4, "end": 6, "text": "là"}], []]}, "", (), [SPAN, []]),
    ],
)
def test_the_kind_and_the_labels_are_found(tmp_path, columns, more, labels, targets):
    table(**columns, id=range(24)).to_csv(tmp_path / "mine.csv", index=False)
    task, splits = read(tmp_path, f"{{data: mine.csv, {more}}}")
    assert task.labels == labels and first_targets(task, splits, len(targets)) == targets


@pytest.mark.parametrize(
    ("columns", "more", "message"),
    [
        ({"label": [0, 1, 2]}, "", "Which of '0', '1', '2' is the harmless label"),
        ({"approved": [0, 1]}, "", "Which of '0', '1' is the harmless"),
        ({"label": ["không phù hợp", "phù hợp"]}, "", "is the harmless"),
        ({"label": ["hâm", "khen"]}, "", "is the harmless"),
        ({"label": ["hate", "clean"]}, "labels: [hate, clean]", "is the harmless"),
        ({"tags": ["spam|rude", "spam", "fine"]}, "", "every comment would be flagged"),
        ({"label": ["spam", ""]}, "", "too few labels.*`kind: multi_label`"),
        ({"label": ["ok", "spam"], "reply": TEXTS}, "", "could be in 'comment', 'reply'. Name one with `text`"),
        (
            {"tone": ["ok", "rude"], "topic": ["cars", "food"]},
            "",
            "could be in 'tone', 'topic'. Name one with `target`",
        ),
        ({"toxic": [1, 0], "verified": [1, 1, 0]}, "", "under 'verified' may be labels.*With `target`"),
        ({"toxic": [1, 0], "toxic_predicted": [1, 1, 0]}, "", "under 'toxic_predicted' may be labels"),
        ({"label_1": [1, 0], "label_2": [1, 1, 0]}, "", "under 'label_1', 'label_2' may be labels"),
        ({"pinned": ["x", ""]}, "", "under 'pinned' may be labels"),
        ({"id": range(24)}, "", "No column looks like labels"),
        ({"id": range(24), "label": [0, 1]}, "text: id", "'id' has no words"),
        ({"spam": [1, 0], "rude": [0] * 23 + [2]}, "", "Row 24 .* The flag '2' under 'rude'"),
        ({"spam": [1, 0], "rude": [0]}, "", "The label 'rude' has 0 of the 3"),
        ({"spam": [1, 0], "rude": [1, 0]}, "kind: single_label, harmless: spam", "Row 1 .* has 2 labels"),
        ({"marks": [[4, 5], []]}, "", "could list positions or classes"),
        ({"spans": [[[4, 5]], []]}, "", "Most spans cut a word in two, as 'l'"),
        ({"spans": [[[4, 99]], []]}, "", r"Row 1 .*\[4, 99\] must be"),
        ({"spans": [[[4, 6]], "[" * 10_000]}, "kind: spans", "Row 2 .* must be a list"),
        ({"label": [0, 1], "split": ["train", "tset"]}, "", "Row 2 of the data has the split 'tset'"),
        ({"label": [0, 1]}, "hub: owner/name", "one of `data`, `splits` and `hub`"),
        ({"label": [0, 1]}, "name: text", "rename the task text"),
    ],
)
def test_what_is_wrong_or_ambiguous_is_named(tmp_path, columns, more, message):
    table(**columns).to_csv(tmp_path / "mine.csv", index=False)
    with pytest.raises(VihateError, match=message):
        read(tmp_path, f"{{data: mine.csv, {more}}}")
    assert not (tmp_path / "out").exists()


def test_a_column_of_splits_is_kept_and_rows_count_in_the_table(tmp_path):
    table(label=[0, 1], split=["train", "train", "Test"]).to_csv(tmp_path / "mine.csv", index=False)
    _, splits = read(tmp_path, "mine.csv")
    assert [row["row"] for row in splits["test"]] == list(range(2, 24, 3))
    assert len(splits["dev"]) == 2 and all(TEXTS[row["row"]] == row["text"] for row in splits["dev"])


def test_two_benchmarks_need_two_tasks_and_a_folder_is_not_copied_into_itself(tmp_path):
    table(label=[0, 1]).to_csv(tmp_path / "mine.csv", index=False)
    (tmp_path / "two.yaml").write_text("benchmarks: {a: mine.csv, b: {data: mine.csv, name: a}}")
    with pytest.raises(VihateError, match="a and b both have the task a"):
        prepared(tmp_path, ["a", "b"], tmp_path / "two.yaml")
    with pytest.raises(VihateError, match="copied into itself"):
        read(tmp_path, ".")


@pytest.fixture
def hub_copy(tmp_path):
    """A mirror of a Hub data set with two configurations, class names in its card, and hidden test labels."""
    folder, names = tmp_path / "mirror/hub/owner/name", {"class_label": {"names": ["hate", "neither"]}}
    features = {"one": {"dtype": names}, "many": {"list": names}}
    card = {"configs": [], "dataset_info": []}
    for subset, (shown, hidden) in {"one": ([0, 1], [-1]), "many": ([[0], [1]], [None])}.items():
        (folder / subset).mkdir(parents=True)
        parts = {"train": (TEXTS[:16], shown), "validation": (TEXTS[16:20], shown), "test": (TEXTS[20:], hidden)}
        for split, (texts, labels) in parts.items():
            table(texts, label=labels).to_parquet(folder / f"{subset}/{split}-0.parquet")
        files = [{"split": split, "path": f"{subset}/{split}-*"} for split in parts]
        card["configs"].append({"config_name": subset, "data_files": files})
        columns = [{"name": "comment", "dtype": "string"}, {"name": "label", **features[subset]}]
        card["dataset_info"].append({"config_name": subset, "features": columns})
    (folder / "README.md").write_text(f"---\n{yaml.safe_dump(card)}---\n")
    return tmp_path / "mirror"


def test_a_hub_data_set_brings_its_splits_and_class_names(tmp_path, hub_copy):
    task, splits = read(tmp_path, "{hub: owner/name, subset: one}", hub_copy)
    assert task.labels == ("neither", "hate") and first_targets(task, splits, 2) == ["hate", "neither"]
    assert [row["text"] for row in splits["dev"]] == TEXTS[16:20]
    assert len(splits["test"]) == 2 and all(row["text"] in TEXTS[:16] for row in splits["test"])

    task, splits = read(tmp_path, "{hub: owner/name, subset: many}", hub_copy)
    assert task.kind == "multi_label" and first_targets(task, splits, 2) == [["hate"], []]
    task, splits = read(tmp_path, "{hub: owner/name, subset: one, labels: {1: FINE, 0: BAD}}", hub_copy)
    assert first_targets(task, splits, 2) == ["BAD", "FINE"]
    with pytest.raises(VihateError, match=r"(?s)`subset`.*many"):
        read(tmp_path, "{hub: owner/name}", hub_copy)


def test_the_german_superset_is_read_as_its_card_describes_it(tmp_path):
    (folder := tmp_path / "mirror/german-hate-speech-superset").mkdir(parents=True)
    frame = table(labels=[0.0, 1.0], source=["Twitter"], nb_annotators=[2, 3]).rename(columns={"comment": "text"})
    frame.to_csv(folder / "de_hf.csv", index=False)
    [task], splits = prepared(tmp_path, ["german_superset"], CATALOG, folder.parent)
    assert first_targets(task, splits, 2) == ["OTHER", "OFFENSE"] and all(splits.values())


def zipped(files):
    with ZipFile(stream := io.BytesIO(), "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return stream.getvalue()


@pytest.mark.parametrize("depth", [0, 1, 2])
def test_kaggles_files_are_taken_as_they_come(tmp_path, depth):
    def csv_of(frame):
        return frame.rename(columns={"comment": "comment_text"}).to_csv(index=False, quoting=csv.QUOTE_ALL).encode()

    answers = pd.DataFrame({"id": ["0e1", "007", "a"], **dict.fromkeys(VIOLATIONS, (0, -1, 0)), "threat": [1, -1, 0]})
    files = {
        "train.csv": csv_of(table(id=range(24), **dict.fromkeys(VIOLATIONS, (1, 0)))),
        "test.csv": csv_of(table(["unscored", "fine", "or else"], id=["007", "a", "0e1"])),
        "test_labels.csv": csv_of(answers),
    }
    if depth:
        files = {f"{name}.zip": zipped({name: content}) for name, content in files.items()}
    (folder := tmp_path / "mirror/jigsaw-kaggle").mkdir(parents=True)
    for name, content in ({"challenge.zip": zipped(files)} if depth == 2 else files).items():
        (folder / name).write_bytes(content)
    _, splits = prepared(tmp_path, ["jigsaw_kaggle"], CATALOG, folder.parent)
    assert [tuple(row.values()) for row in splits["test"]] == [(1, "fine", []), (2, "or else", ["threat"])]


def test_a_file_without_a_url_says_what_to_bring(tmp_path):
    with pytest.raises(VihateError, match=r"train\.csv can't be downloaded.*kaggle\.com.*VIHATE_DATA_MIRROR"):
        prepared(tmp_path, ["jigsaw_kaggle"], CATALOG)
    (tmp_path / "jigsaw-subset").mkdir()
    (tmp_path / "jigsaw-subset/train.csv").write_text("other")
    with pytest.raises(VihateError, match=r"wrong checksum.*jigsaw_kaggle"):
        prepared(tmp_path, ["jigsaw"], CATALOG, tmp_path)
    assert not list((tmp_path / "data").rglob("*.csv"))


@given(st.lists(st.tuples(st.integers(0, 60), st.sampled_from("abc"), st.sampled_from(["", "!"])), max_size=120))
def test_made_splits_share_no_comment_and_each_has_every_label_that_can_be_shared(rows):
    texts, labels = [f"{label} {number}{end}" for number, label, end in rows], [label for _, label, _ in rows]
    drawn = set(zip(map(text_key, texts), labels, draw(texts, labels, ["test", "dev"], 0.1), strict=True))
    assert len(drawn) == len(set(map(text_key, texts)))
    counts = Counter((label, split) for _, label, split in drawn)
    for label, total in Counter(label for _, label, _ in drawn).items():
        assert counts[label, "train"] >= 1
        assert counts[label, "dev"] == counts[label, "test"] == (max(round(total / 10), 1) if total >= 3 else 0)


@given(st.lists(st.tuples(st.integers(0, 14), st.integers(1, 5))))
def test_pairs_and_positions_give_the_same_spans(spans):
    pairs = [[start, start + length] for start, length in spans]
    positions = [at for pair in pairs for at in range(*pair)]
    assert parse_spans(json.dumps(pairs), "x" * 20) == parse_spans(json.dumps(positions), "x" * 20)


@pytest.mark.skipif(not MIRROR, reason="needs the real data in VIHATE_DATA_MIRROR")
@pytest.mark.parametrize(
    ("name", "counts"),
    [
        ("vsmec", [5_548, 686, 693]),
        ("victsd_constructive", [7_000, 2_000, 1_000]),
        ("viocd", [4_387, 548, 549]),
        ("germeval", [4_508, 501, 3_532]),
        ("jigsaw", [22_077, 2_451, 8_000]),
    ],
)
def test_the_real_benchmarks_are_read_whole(name, counts):
    catalog = read_catalog(CATALOG)
    entry = catalog.benchmarks[name]
    splits = read_benchmark(name, entry, catalog.tasks[entry.task], Path(MIRROR), [])
    assert [len(split.comments) for split in splits] == counts
