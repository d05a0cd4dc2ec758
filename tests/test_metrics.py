"""Metrics, intervals and thresholds, checked against scikit-learn."""

import json

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sklearn.metrics import accuracy_score, confusion_matrix, f1_score, precision_recall_fscore_support, roc_auc_score

from vihate.evaluation.intervals import interval, resample_labels, resample_spans
from vihate.evaluation.metrics import (
    character_confusion,
    comment_scores,
    confusion,
    flag_scores,
    label_aucs,
    label_metrics,
    mean_auc,
    span_metrics,
)
from vihate.evaluation.thresholds import pick_label_thresholds
from vihate.settings import read_settings

MIRROR = read_settings().data.mirror
quick = settings(derandomize=True, deadline=None, max_examples=50, database=None)


@st.composite
def labelled(draw):
    classes = draw(st.integers(2, 5))
    label = st.integers(0, classes - 1)
    gold, predicted = zip(*draw(st.lists(st.tuples(label, label), min_size=1, max_size=30)), strict=True)
    return gold, predicted, classes


@st.composite
def comment(draw):
    length = draw(st.integers(1, 20))
    offset = st.integers(0, length)
    spans = st.lists(st.tuples(offset, offset).map(sorted), max_size=3)
    return draw(spans), draw(spans), length


def marks(spans, length):
    return [int(any(start <= i < end for start, end in spans)) for i in range(length)]


@quick
@given(labelled())
def test_label_metrics_agree_with_scikit_learn(case):
    gold, predicted, classes = case
    positions = list(range(classes))
    ours = label_metrics(gold, predicted, "ABCDE"[:classes])

    def f1(average):
        return pytest.approx(f1_score(gold, predicted, labels=positions, average=average, zero_division=0))

    assert ours["accuracy"] == pytest.approx(accuracy_score(gold, predicted))
    assert ours["weighted_f1"] == f1("weighted")
    assert ours["macro_f1"] == f1("macro")
    assert list(ours["f1"].values()) == f1(None)
    assert np.array_equal(confusion(gold, predicted, classes), confusion_matrix(gold, predicted, labels=positions))


@settings(quick, max_examples=25)
@given(st.integers(1, 40), st.integers(2, 4), st.sampled_from([2, 5, 10**6]), st.integers(0, 1000))
def test_multi_label_metrics_agree_with_scikit_learn_on_any_resample(rows, labels, levels, seed):
    random = np.random.default_rng(seed)
    gold, predicted = random.random((2, rows, labels)) < random.random(labels)
    scores, drawn = random.integers(levels, size=(rows, labels)) / levels, random.integers(rows, size=rows)
    weights = np.bincount(drawn, minlength=rows)
    columns = zip(gold[drawn].T, scores[drawn].T, strict=True)
    aucs = np.array([roc_auc_score(has, score) if len(set(has)) == 2 else np.nan for has, score in columns])
    assert label_aucs(gold, scores, weights[None])[0] == pytest.approx(aucs, nan_ok=True)
    assert mean_auc(gold[drawn], scores[drawn]) == pytest.approx(0.5 if np.isnan(aucs).all() else np.nanmean(aucs))
    expected = precision_recall_fscore_support(gold[drawn], predicted[drawn], average=None, zero_division=0)[:3]
    assert np.allclose(list(flag_scores(gold, predicted, weights).values()), expected)


def test_weighted_f1_is_weighted_by_gold():
    first, second = [0, 0, 0, 1], [0, 0, 1, 1]
    assert label_metrics(first, second, "AB")["weighted_f1"] == pytest.approx(3 / 4 * 4 / 5 + 1 / 4 * 2 / 3)
    assert label_metrics(second, first, "AB")["weighted_f1"] == pytest.approx(1 / 2 * 4 / 5 + 1 / 2 * 2 / 3)


def test_macro_f1_counts_a_label_missing_from_gold_and_predictions():
    assert label_metrics([0, 1], [0, 1], "ABC")["macro_f1"] == pytest.approx(2 / 3)


@quick
@given(st.lists(comment(), min_size=1, max_size=4))
def test_span_metrics_agree_with_scikit_learn(comments):
    characters = [(marks(gold, length), marks(predicted, length)) for gold, predicted, length in comments]
    assert span_metrics(*zip(*comments, strict=True)) == pytest.approx(
        {
            "macro_f1": np.mean([f1_score(gold, predicted, average="macro") for gold, predicted in characters]),
            "span_f1": np.mean([f1_score(gold, predicted, zero_division=1) for gold, predicted in characters]),
        }
    )


@pytest.mark.skipif(not MIRROR, reason="needs the real data: set VIHATE_DATA_MIRROR")
def test_no_spans_on_vihos_test():
    vihos = pd.read_csv(MIRROR / "vihos/test.csv", keep_default_na=False)
    gold = [[(i, i + 1) for i in json.loads(indices)] for indices in vihos["index_spans"]]
    scores = span_metrics(gold, [[]] * len(vihos), vihos["content"].map(len))
    assert round(scores["macro_f1"], 4) == 0.7032
    assert round(scores["span_f1"], 3) == 0.520


def test_label_intervals_agree_with_drawing_comments():
    random = np.random.default_rng(0)
    gold = random.choice(3, size=500, p=[0.8, 0.1, 0.1])
    predicted = np.where(random.random(500) < 0.7, gold, random.choice(3, size=500))
    drawn = pd.DataFrame(label_metrics(gold[i], predicted[i], "ABC") for i in random.choice(500, size=(2000, 500)))
    for name, scores in resample_labels(confusion(gold, predicted, 3), 2000, random).items():
        assert interval(scores) == pytest.approx(interval(drawn[name]), abs=0.006)


def test_span_intervals_agree_with_drawing_comments():
    random = np.random.default_rng(0)
    gold, predicted = np.sort(random.integers(0, 11, size=(2, 500, 1, 2)))
    counts, draws = character_confusion(gold, predicted, [10] * 500), random.choice(500, size=(2000, 500))
    for name, scores in resample_spans(counts, 2000, random).items():
        assert interval(scores) == pytest.approx(interval(comment_scores(counts)[name][draws].mean(1)), abs=0.004)


@quick
@given(st.integers(2, 7), st.integers(1, 200), st.sampled_from([0.01, 1, 50]), st.integers(0, 1000))
def test_thresholds_are_valid_and_never_lower_the_dev_score(classes, rows, sharpness, seed):
    random = np.random.default_rng(seed)
    gold = random.choice(classes, size=rows)
    odds = np.exp(sharpness * (np.eye(classes)[gold] + random.normal(size=(rows, classes))))
    probabilities = (odds / odds.sum(1, keepdims=True)).astype(np.float32)
    thresholds = pick_label_thresholds(gold, probabilities)

    def score(divisors):
        return label_metrics(gold, (probabilities / np.array(divisors)).argmax(1), "ABCDEFG"[:classes])["macro_f1"]

    assert thresholds == pick_label_thresholds(gold, probabilities)
    assert min(thresholds) > 0
    assert sum(thresholds) == pytest.approx(1)
    assert len(set(thresholds)) == 1 or score(thresholds) > score([1.0] * classes)
