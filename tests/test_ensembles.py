"""Ensembles of real, small models: what is worked out from saved predictions is what the folder predicts."""

import json
from pathlib import Path

import numpy as np
import pytest

import vihate
from vihate.evaluation.predictions import read_predictions, read_probabilities
from vihate.settings import Cache, Settings
from vihate.tasks import read_tasks
from vihate.training.blending import Blending, blend
from vihate.training.finetune import Recipe, train
from vihate.training.fitting import LinearRecipe, train_linear
from vihate.training.records import read_rows

MEMBERS = ["tfidf", "compact", "binary"]
MAPPING = {"binary": {"hate": {"CLEAN": ["CLEAN"], "HATE": ["OFFENSIVE", "HATE"]}}}


@pytest.fixture(scope="module")
def work(new_project):
    project = new_project()
    project.run("dvc", "repro", "prepare")
    work = project.folder / "work/sample"
    train_linear(LinearRecipe(pieces=400, splits=("dev", "test")), work / "prepared", work / "tfidf", work)
    values = {
        "model": {"kind": "compact", "pieces": 300, "width": 16},
        "schedule": {"epochs": 4, "batch_size": 32, "rate": 0.02},
        "splits": ["dev", "test"],
    }
    for name, tasks in ("compact", None), ("binary", {"hate": {"OFFENSIVE": "HATE"}}):
        recipe = Recipe.parse(values | {"tasks": tasks}, name)
        train(recipe, work / "prepared", work / name, work, Settings(cache=Cache(checkpoints=work / "checkpoints")))
    return work


def blended(work, name, **values):
    members = {one: {"model": work / one, "predictions": work / "predictions" / one} for one in MEMBERS}
    recipe = Blending.parse({"members": members, "mappings": MAPPING, "splits": ["dev", "test"]} | values, name)
    return blend(recipe, work / "prepared", work / name, work)


def saved(work, name, task, read=read_probabilities):
    rows = [row["row"] for row in read_rows(work / f"prepared/test/{task.name}.parquet")]
    return read(work / "predictions" / name, task, "test", rows)


@pytest.mark.parametrize(
    "values",
    [{}, {"method": "vote"}, {"weights": {"tfidf": 3, "compact": 1, "binary": 0}}, {"search": {"draws": 8, "keep": 2}}],
    ids=["mean", "vote", "given", "searched"],
)
def test_the_folder_predicts_what_was_saved_wherever_it_is_moved(work, values, tmp_path):
    blended(work, "ensemble", **values)
    detector = vihate.load((work / "ensemble").rename(tmp_path / "moved"))
    for task in read_tasks(work / "prepared"):
        texts = [row["text"] for row in read_rows(work / f"prepared/test/{task.name}.parquet")]
        live = np.concatenate([scores.tasks[task.name] for scores in detector.score(texts)])
        # Word scores are saved in float16, so a vote right at a member's threshold may fall the other way.
        assert np.isclose(live, np.concatenate(saved(work, "ensemble", task)), atol=2e-3).mean() > 0.99
        if task.labels:
            labels = [record[task.name] for record in saved(work, "ensemble", task, read_predictions)]
            assert [record[task.name] for record in detector.predict(texts)] == labels


def test_given_weights_weigh_the_probabilities_and_add_up_the_cost(work):
    summary = blended(work, "given", weights={"tfidf": 3, "compact": 1, "binary": 0})
    for task in read_tasks(work / "prepared"):
        ours, tfidf, compact = (np.concatenate(saved(work, name, task)) for name in ("given", "tfidf", "compact"))
        assert np.allclose(ours, 0.75 * tfidf + 0.25 * compact, atol=1e-3)
    costs = [json.loads(Path(work, f"training/{name}.json").read_text()) for name in ("tfidf", "compact")]
    assert summary["parameters"] == sum(cost["parameters"] for cost in costs)


def test_predictions_alone_give_the_same_predictions_and_no_folder(work):
    values = {"search": {"draws": 8, "keep": 2}, "mappings": {}}
    alone = {name: {"predictions": work / "predictions" / name} for name in MEMBERS[:2]}
    whole = {name: member | {"model": work / name} for name, member in alone.items()}

    assert blended(work, "alone", members=alone, **values) == blended(work, "whole", members=whole, **values)
    for task in read_tasks(work / "prepared"):
        assert saved(work, "alone", task, read_predictions) == saved(work, "whole", task, read_predictions)
    assert not (work / "alone").exists()
    with pytest.raises(vihate.VihateError, match="holds no dev predictions"):
        blended(work, "typo", members=alone | {"typo": {"predictions": work / "nowhere"}}, **values)


def test_a_vote_follows_members_that_agree(work):
    blended(work, "vote", method="vote")
    toxic = read_tasks(work / "prepared")[1]
    labels = [[one["toxic"] for one in saved(work, name, toxic, read_predictions)] for name in ("vote", *MEMBERS[:2])]
    agreed = [(vote, tfidf) for vote, tfidf, compact in zip(*labels, strict=True) if tfidf == compact]
    assert agreed
    assert all(vote == member for vote, member in agreed)


def test_searched_weights_come_from_dev_alone(work):
    search = {"draws": 8, "keep": 2}
    weights = blended(work, "searched", search=search)["weights"]
    hidden = (work / "prepared/test").rename(work / "hidden")
    try:
        assert blended(work, "blind", search=search, splits=["dev"])["weights"] == weights
    finally:
        hidden.rename(work / "prepared/test")
    assert list(weights["hate"]) == MEMBERS
    assert list(weights["spans"]) == MEMBERS[:2]


def test_a_two_class_member_needs_a_mapping(work):
    with pytest.raises(vihate.VihateError, match=r"binary answers hate with CLEAN, HATE.*mappings\.binary\.hate"):
        blended(work, "unmapped", mappings={})
    assert not (work / "unmapped").exists()
