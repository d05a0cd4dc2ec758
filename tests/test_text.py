"""Offsets and Unicode forms, with a model that objects to one word, so that the right answer is known."""

import unicodedata

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from vihate.models.card import Card
from vihate.models.detector import Detector, window_starts
from vihate.models.tagging import Draft, Tags
from vihate.tasks import Task
from vihate.text.normalise import normalise
from vihate.text.pieces import train_vocabulary
from vihate.training.corruption import Corruption, corrupt
from vihate.training.targets import span_target


class OneWord:
    device = "cpu"
    vocabulary = train_vocabulary(["bạn ấy ngu quá", "anh nguyễn bảo nó ngu", "đồ hay"] * 9, 200)

    def score(self, rows, tasks):
        hits = np.zeros((len(rows), max(map(len, rows))), dtype=np.float32)
        for hit, row in zip(hits, rows, strict=True):
            hit[: len(row)] = row == self.vocabulary.marker("ngu")[0]
        return {"spans": hits}


DETECTOR = Detector(OneWord(), Card(kind="compact", tasks=[Task(name="spans", kind="spans", prefix="")], window=16))


@pytest.mark.parametrize(
    ("text", "start", "end"),
    [
        ("Bạn ấy ngu quá", 7, 10),
        (unicodedata.normalize("NFD", "Bạn ấy ngu quá"), 10, 13),
        ("😂😂 đồ ngu", 6, 9),
        ("anh nguyễn bảo nó ngu", 18, 21),
        ("漢字 ngu", 3, 6),
        ("ﬁ… n\u200bgu", 3, 7),
        ("İ ＮＧＵ", 2, 5),
        ("http://a.example/ngu ngu", 21, 24),
        ("hay " * 3000 + "ngu", 12000, 12003),
    ],
    ids=lambda value: str(value)[:20],
)
def test_offsets_count_the_callers_code_points(text, start, end):
    assert DETECTOR.predict(text)["spans"] == [{"start": start, "end": end, "text": text[start:end]}]


@given(st.lists(st.booleans(), max_size=80))
def test_windows_find_each_word_once_wherever_it_is(rude):
    text = " ".join("ngu" if flag else "hay" for flag in rude)
    marked = {at for span in DETECTOR.predict(text)["spans"] for at in range(span["start"], span["end"], 4)}
    assert marked == {4 * word for word, flag in enumerate(rude) if flag}


@given(st.integers(1, 500), st.integers(8, 64))
def test_windows_cover_the_text(length, window):
    covered = {at for start in window_starts(length, window) for at in range(start, min(start + window, length))}
    assert covered == set(range(length))


@given(st.text(st.characters(max_codepoint=0x24F) | st.characters(min_codepoint=0x1EA0, max_codepoint=0x1EF9)))
def test_composed_and_decomposed_text_normalise_alike(text):
    assert normalise(unicodedata.normalize("NFD", text)).text == normalise(unicodedata.normalize("NFC", text)).text


@given(st.text())
def test_every_word_has_a_place_in_the_callers_text(text):
    comment = normalise(text)
    assert len(comment.origins) == len(comment.words)
    assert all(0 <= start < end <= len(text) for start, end in comment.origins)


@given(st.lists(st.booleans(), min_size=1, max_size=20), st.integers(1, 3))
def test_a_decoder_that_follows_the_target_gives_back_the_spans(inside, tag_length):
    ids, tag = np.arange(10, 10 + len(inside)), [2, 3, 4][:tag_length]
    wanted = span_target(ids, np.float32(inside), tag, 1, np.random.default_rng(0)).tokens
    draft, passes = Draft(ids, Tags(tag, tag, lambda token: [token])), 1
    while draft.revise(np.float32(wanted[: len(draft.tokens)] == tag[0])):
        passes += 1
    assert draft.scores.tolist() == inside
    assert passes <= 1 + (wanted == tag[0]).sum()


@given(st.integers(1, 300), st.floats(0.01, 0.5), st.floats(1, 8), st.integers(0, 99))
def test_corruption_loses_no_token_and_never_joins_two_spans(length, noise, mean_span, seed):
    row, corruption = np.arange(2, 2 + length), Corruption(noise=noise, mean_span=mean_span)
    source, target = corrupt(row, corruption, range(-1, -200, -1), 1, np.random.default_rng(seed))
    assert sorted([*source[source > 1], *target[target > 1]]) == row.tolist()
    assert source[source < 0].tolist() == target[target < 0].tolist()
    assert (target > 1).sum() == max(round(length * noise), 1)
    assert not any(((tokens[1:] < 0) & (tokens[:-1] < 0)).any() for tokens in (source, target))
