"""Every text that reaches a vocabulary or a loss is recorded on its way, and compared with dev and test."""

import os
from collections import defaultdict
from pathlib import Path

import pandas as pd
import pytest

import vihate
from vihate.data.leaks import text_key
from vihate.data.prepare import Preparation, prepare
from vihate.settings import Cache, Settings
from vihate.text import pieces, vocabulary
from vihate.text.normalise import normalise
from vihate.training import examples
from vihate.training import pretrain as pretraining
from vihate.training.finetune import Recipe, make_objective, train
from vihate.training.labelling import label_pool

ROOT = Path(__file__).parent.parent
MIRROR = os.environ.get("VIHATE_DATA_MIRROR")
SAMPLE = {"benchmarks": ["sample_hate", "sample_toxic", "sample_spans"], "pools": ["sample_pool"]}
STEP = {"epochs": 1, "batch_size": 8, "rate": 0.001, "max_steps": 1}


def leaks(folder, monkeypatch, data, choice):
    """How many dev and test comments each part of the pipeline read."""
    prepared, pool, labelled, results = (folder / name for name in ("prepared", "pool", "labelled", "results"))
    choice = choice | {"catalog": ROOT / "catalog.yaml", "pool_includes_train": True}
    prepare(Preparation.parse(choice, "prepare"), data, prepared, pool, folder / "audit.json")

    seen, settings = defaultdict(set), Settings(cache=Cache(checkpoints=folder))

    def record(module, part):
        monkeypatch.setattr(module, "normalise", lambda text: seen[part].add(text) or normalise(text))

    record(pieces, "vocabulary")
    record(vocabulary, "labeller")
    record(examples, "labeller")
    recipe = Recipe(model={"kind": "compact", "width": 8, "pieces": 1000}, context={"weight": 1}, schedule=STEP)
    train(recipe, prepared, folder / "labeller", results, settings, pool)
    label_pool(vihate.load(folder / "labeller"), "hate", pool, prepared, labelled, folder / "labelling.json", folder)
    seen["pool"] = set(pd.read_parquet(labelled).text)
    record(vocabulary, "pretrain")
    shape = {"pieces": 1000, "width": 8, "hidden": 8, "heads": 1, "encoder_layers": 1, "decoder_layers": 1}
    recipe = pretraining.Pretraining(shape=shape, context={"weight": 1}, schedule=STEP)
    pretraining.pretrain(recipe, prepared, labelled, folder / "pretrained", results, settings)
    record(examples, "finetune")
    recipe = Recipe(model={"kind": "t5"}, schedule=STEP, teaching={"taught": 100})
    make_objective(recipe, prepared, labelled, folder / "pretrained")

    held_out = {text_key(text) for file in prepared.glob("*/*.parquet") for text in pd.read_parquet(file).text}
    assert all(len(texts) > 100 for texts in seen.values())
    return {part: len(held_out & set(map(text_key, texts))) for part, texts in seen.items()}


NONE = {"vocabulary": 0, "labeller": 0, "pool": 0, "pretrain": 0, "finetune": 0}


def test_nothing_held_out_of_the_sample_is_trained_on(tmp_path, monkeypatch):
    assert leaks(tmp_path, monkeypatch, ROOT, SAMPLE | {"protocol": "leak_free"}) == NONE


def test_the_same_check_sees_the_leak_of_the_official_protocol(tmp_path, monkeypatch):
    found = leaks(tmp_path, monkeypatch, ROOT, SAMPLE | {"protocol": "official"})
    assert all(found[part] for part in NONE)


@pytest.mark.skipif(not MIRROR, reason="needs VIHATE_DATA_MIRROR")
def test_nothing_held_out_of_the_three_benchmarks_is_trained_on(tmp_path, monkeypatch):
    choice = {"benchmarks": ["vihsd", "victsd", "vihos"], "pools": ["vlsp2019", "youtube", "safesense", "vilexnorm"]}
    assert leaks(tmp_path, monkeypatch, Path(MIRROR), choice | {"protocol": "leak_free"}) == NONE
