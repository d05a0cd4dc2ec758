"""Augmentation, on any text and through the prepare stage."""

from pathlib import Path

import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from vihate.data.leaks import text_key
from vihate.data.prepare import Preparation, prepare
from vihate.text import augment

ROOT = Path(__file__).parent.parent
LEXICON = augment.Lexicon([["dở", "tồi"], ["phim", "bộ phim"]])
METHODS = [
    *(augment.swap, augment.delete, augment.no_diacritics, augment.stretch, augment.split),
    *(LEXICON.substitute, LEXICON.insert),
]
SAMPLE = {"benchmarks": ["sample_hate", "sample_toxic", "sample_spans"], "pools": [], "catalog": ROOT / "catalog.yaml"}


def augmented(method, text, spans, seed):
    return augment.apply(text, spans, method(text, spans, augment.Dice(seed)))


@given(st.sampled_from(METHODS), st.text(max_size=20) | st.sampled_from(["dở", "xa", ""]), st.integers(0, 99))
def test_any_comment_gives_the_same_copy_under_the_same_seed(method, text, seed):
    spans = [(0, len(text))]
    assert augmented(method, text, spans, seed) == augmented(method, text, spans, seed)


@given(st.sampled_from(METHODS), st.lists(st.sampled_from(["dở", "phim", "này", "😂"]), min_size=1), st.integers(0, 99))
def test_spans_move_with_their_words(method, words, seed):
    text = " ".join(words)
    spans = [(at, at + 2) for at in range(len(text)) if text.startswith("dở", at)]
    copy, moved = augmented(method, text, spans, seed)
    inside = {at for start, end in moved for at in range(start, end)}
    marked, rest = ({letter for at, letter in enumerate(copy) if (at in inside) == side} for side in (True, False))
    assert not rest & set("dởtồ")
    assert not marked & set("phmny😂")
    assert bool(moved) == bool(spans)


@pytest.mark.parametrize("methods", [["synonyms", "insert"], ["swap", "delete", "no_diacritics", "stretch", "split"]])
def test_only_harmful_training_rows_are_added_and_none_is_held_out(tmp_path, methods):
    def prepared(name, **more):
        folder = tmp_path / name
        prepare(Preparation.parse(SAMPLE | more, "prepare"), ROOT, folder, folder / "pool", folder / "audit")
        return pd.read_parquet(folder / "train.parquet"), {
            f.relative_to(folder): f.read_bytes() for f in folder.glob("*/*")
        }

    (plain, held_out), (more, same) = (
        prepared("a"),
        prepared("b", lexicons=["synonyms"], augment={"methods": methods, "copies": 3}),
    )
    assert held_out == same
    assert more.text[: len(plain)].equals(plain.text)
    copies = more[len(plain) :]
    assert len(copies) > 50
    assert (copies.hate.isin(["OFFENSIVE", "HATE"]) | (copies.toxic == "TOXIC") | (copies.spans.str.len() > 0)).all()
    keys = {text_key(text) for file in held_out for text in pd.read_parquet(tmp_path / "b" / file).text}
    assert not keys & set(map(text_key, copies.text))
