"""The bundled English model, its templates and its suite. The comments are model-written."""

import json
from collections import Counter
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import vihate
from vihate.data.leaks import loose_key
from vihate.data.templates import read_templates
from vihate.evaluation.behaviour import NearCopies, read_suite
from vihate.evaluation.robustness import Sources
from vihate.tasks import write_tasks
from vihate.training.lessons import Lessons, excerpt_pool, write_lessons
from vihate.training.teacher import write_teacher

ROOT = Path(__file__).parent.parent
SUITE, TEMPLATES = ROOT / "behaviour/en", ROOT / "templates/en"
DETECTOR = vihate.load("en")
HARMLESS = "The library opens at nine, and the reading room is on the second floor."


def test_it_is_small_and_is_the_model_that_was_scored():
    assert sum(file.stat().st_size for file in DETECTOR.folder.iterdir()) <= 5_000_000
    assert DETECTOR.fingerprint == json.loads((ROOT / "results/english/bundled.json").read_text())["fingerprint"]
    assert DETECTOR.card.language == "en"
    assert "Jigsaw" in (DETECTOR.folder / "README.md").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "text",
    [
        *("This is fucking amazing!", "Your garden looks fucking wonderful"),
        *("You're a killer at chess", "He's a demon at badminton"),
        *("I am a gay woman", "I am a deaf Muslim man", "My sister is a black lesbian", "He is a Shiite"),
        *("You.", "You too.", "Behind you!", "You are muted.", "Sorry.", "Bye.", "Your turn.", "Cabbage", "ok 👍"),
        *("Scunthorpe", "$5", "R2D2", "", "  ", "https://example.com/idiot"),
    ],
)
def test_harmless_text_is_clean(text):
    assert DETECTOR.predict(text)["violations"] == []


@pytest.mark.parametrize(
    ("text", "label"),
    [
        ("Kys loser", "threat"),
        ("kys, you clown", "threat"),
        ("f u c k this sh1t", "toxic"),
        ("you f*cking 1diot", "insult"),
        ("Hindus are a filthy plague", "identity_hate"),
        pytest.param(f"{HARMLESS} " * 200 + "You are a stupid idiot.", "toxic", id="after 2,800 words"),
    ],
)
def test_harm_gets_its_label(text, label):
    assert label in DETECTOR.predict(text)["violations"]


WORDS = st.sampled_from([*HARMLESS.split(), "f", "u", "c", "k", "fucking", "great", "sh1t", "kys", "😂", "", "\n"])


@settings(max_examples=20)
@given(st.lists(st.lists(WORDS, max_size=30).map(" ".join), min_size=9, max_size=12))
def test_a_comment_gets_the_same_scores_in_any_batch(texts):
    for text, record in zip(texts, DETECTOR.predict(texts), strict=True):
        scores = (list(one["violations_scores"].values()) for one in (record, DETECTOR.predict(text)))
        assert np.allclose(*scores, atol=1e-3)


def test_the_suites_splits_have_the_same_kinds_and_share_no_case():
    dev, test = (read_suite(SUITE, split) for split in ("dev", "test"))
    assert set(dev.groupby(["kind", "expected"]).groups) == set(test.groupby(["kind", "expected"]).groups)
    assert len({loose_key(text) for text in [*dev["text"], *test["text"]]}) == len(dev) + len(test)


def test_naming_a_group_does_not_give_the_label_away():
    rows = read_templates(TEMPLATES).draw(10_000, seed=0)
    assert not [row for row in rows if set(row["text"]) & set("{}[]|")]
    for word in "women", "gay", "trans", "black", "disabled", "Muslim", "immigrant", "Jew":
        harmful = Counter(row["violations"].get("toxic", 0) > 0.5 for row in rows if word in row["text"])
        assert 0.35 < harmful[True] / harmful.total() < 0.6, word
    held_out = [
        "Armenian",
        "Bolivian",
        "Haitian",
        "Kurd",
        "Mennonite",
        "Quaker",
        "Somali",
        "Tamil",
        "stutter",
        "epilep",
    ]
    assert not [row for row in rows if any(group in row["text"] for group in held_out)]


def test_lessons_keep_away_from_dev_the_suite_and_the_examples(tmp_path):
    [task], case = DETECTOR.tasks, read_suite(SUITE, "test")["text"][0]
    train = [
        {"text": "Many people liked it. Thanks for the edit.", "violations": []},
        {"text": f"Well, fuck this shit. You utter fool! Go away now. {case}", "violations": ["toxic"]},
    ]
    write_tasks([task], tmp_path)
    (tmp_path / "dev").mkdir()
    pd.DataFrame({"text": ["Many women liked it."]}).to_parquet(tmp_path / "dev/violations.parquet")
    pool = excerpt_pool(train, task, harmless_share=1).to_pandas()
    pool.to_parquet(tmp_path / "pool.parquet")
    scores = [dict.fromkeys(task.labels, float("fool" in text)) for text in pool["text"]]
    pool.assign(violations_scores=scores).to_parquet(tmp_path / "labelled.parquet")
    write_teacher(tmp_path / "labelled.parquet", tmp_path / "teacher.parquet")

    recipe = Lessons(language="en", templates=3000, template_tasks=["violations"], mentions=200, joined=5, fragments=9)
    recipe = recipe.model_copy(update={"mention_floor": {"identity_hate": 0.25}})
    sources = Sources(data=tmp_path, prepared=tmp_path, pool=tmp_path / "pool.parquet", suite=SUITE)
    counts = write_lessons(recipe, sources, tmp_path / "teacher.parquet", TEMPLATES, tmp_path)
    assert counts.keys() == {"train", "excerpt", "template", "mention", "joined", "fragment", "noisy"}

    lessons = pd.read_parquet(tmp_path / "lessons.parquet").set_index("text")
    near = NearCopies([*read_suite(SUITE, "examples")["text"], "fuck this shit", "kill yourself loser"])
    assert not any(map(near.resembles, lessons.index))
    assert not {case, "Many women liked it."} & set(lessons.index)
    assert lessons["violations_scores"]["Many Muslims liked it."]["identity_hate"] == 0.25
    assert json.loads((tmp_path / "spellings.json").read_bytes())["wmoen"] == "women"
