"""The sample profile through real DVC and real kernels, and the models that it leaves."""

import json
import re
import signal
import subprocess
import time
import unicodedata

import pandas as pd
import psutil
import pytest
from hypothesis import given
from hypothesis import strategies as st
from transformers import AutoModelForSeq2SeqLM, AutoTokenizer

import vihate
from vihate.text.normalise import normalise

RUDE = "Mày câm mồm đi, nói nhảm nhí vừa thôi"


def stages_run(output):
    return re.findall(r"Running stage '(\w+)", output)


@pytest.fixture(scope="module")
def project(new_project):
    project = new_project()
    project.run("git", "init", "--quiet")
    project.run("git", "config", "user.name", "Test")
    project.run("git", "config", "user.email", "test@example.com")
    project.run("dvc", "config", "core.no_scm", "false")
    (project.folder / ".gitignore").write_text("/work\n/data\n/downloads\n/.dvc/cache\n/.dvc/tmp\n__pycache__\n")
    project.first_run = project.run("dvc", "repro")
    project.run("git", "add", "--all")
    project.run("git", "commit", "--quiet", "--message", "Run the sample")
    return project


@pytest.fixture(scope="module", params=["labeller", "t5"])
def detector(project, request):
    return vihate.load(project.folder / "work/sample" / request.param)


def test_every_stage_runs_once(project):
    assert stages_run(project.first_run) == [
        "fetch",
        "prepare",
        "labeller",
        "label",
        "pretrain",
        "finetune",
        "evaluate",
    ]
    assert re.search(r"t5: +\d+%.*<\d\d:\d\d", project.first_run), "no progress with the time left"
    assert stages_run(project.run("dvc", "repro")) == []
    assert not list((project.folder / "work/checkpoints").glob("*"))


def test_dvc_shows_metrics_and_plots(project, tmp_path):
    assert "test.mean" in project.run("dvc", "metrics", "show")
    project.run("dvc", "plots", "show", "--out", tmp_path)
    page = (tmp_path / "index.html").read_text()
    assert "fine-tuning loss" in page
    assert "confusion.png" in page


def test_a_fine_tuning_experiment_reruns_only_that_and_evaluation(project):
    output = project.run("dvc", "exp", "run", "--temp", "-n", "short", "-S", "run.finetune.schedule.epochs=1")
    assert stages_run(output) == ["finetune", "evaluate"]
    commit = project.run("git", "for-each-ref", "--format=%(objectname)", "refs/exps/*/*/short").strip()
    assert json.loads(project.run("git", "show", f"{commit}:results/sample/training/t5.json"))["best_epoch"] == 1


def test_a_misspelt_fine_tuning_parameter_stops_the_run_before_any_training(new_project):
    project = new_project()
    project.select("sample", {"finetune.schedule.epohcs": 1})
    output = project.run("dvc", "repro", fails=True)
    assert "run.finetune.schedule.epohcs: no such setting" in output
    assert "Traceback" not in output
    assert not (project.folder / "work/sample/labeller").exists()


def test_a_killed_stage_resumes_and_ends_with_the_same_weights(project):
    weights = project.folder / "work/sample/t5/model.safetensors"
    whole, command = weights.read_bytes(), ["dvc", "repro", "--force", "--single-item", "finetune"]
    with subprocess.Popen(command, cwd=project.folder, env=project.env | {"VIHATE_CACHE_EVERY": "0"}) as dvc:
        while dvc.poll() is None and not list((project.folder / "work/checkpoints").glob("*.pt")):
            time.sleep(0.05)
        for process in [psutil.Process(dvc.pid), *psutil.Process(dvc.pid).children(recursive=True)]:
            process.send_signal(signal.SIGKILL)
    assert not weights.exists()
    assert "Resuming at step" in project.run(*command)
    assert weights.read_bytes() == whole


def test_the_models_learnt_the_sample(detector):
    rude, kind = detector.predict([RUDE, "Cảm ơn bạn, video hay quá"])
    assert rude["hate_scores"]["CLEAN"] < kind["hate_scores"]["CLEAN"]
    assert list(rude) == ["hate", "hate_scores", "toxic", "toxic_scores", "spans"]


def test_saved_predictions_and_the_command_give_the_records_of_python(project):
    folder = project.folder / "work/sample/t5"
    texts = pd.read_parquet(project.folder / "work/sample/prepared/test/hate.parquet").text.tolist()
    records = vihate.load(folder).predict(texts)
    saved = pd.read_parquet(project.folder / "results/sample/predictions/t5/hate.test.parquet")
    assert saved.hate.tolist() == [record["hate"] for record in records]
    printed = project.run("vihate", "predict", "--model", folder, "--json", *texts)
    assert [json.loads(line) for line in printed.splitlines()] == records


def test_plain_transformers_reads_the_t5_and_gives_the_same_scores(project):
    folder = project.folder / "work/sample/t5"
    tokenizer, scores = AutoTokenizer.from_pretrained(folder), vihate.load(folder).predict(RUDE)["hate_scores"]
    inputs = tokenizer(f"hate-speech-detection: {RUDE}", return_tensors="pt")
    model = AutoModelForSeq2SeqLM.from_pretrained(folder)
    (logits,) = model.generate(**inputs, max_new_tokens=1, output_logits=True, return_dict_in_generate=True).logits
    labels = tokenizer.convert_tokens_to_ids(list(scores))
    assert logits[0, labels].softmax(dim=0).tolist() == pytest.approx(list(scores.values()), abs=1e-3)


def test_the_pretrained_checkpoint_refuses_to_predict(project):
    output = project.run("vihate", "predict", "--model", "work/sample/pretrained", RUDE, fails=True)
    assert "never fine-tuned" in output
    assert len(output.splitlines()) == 1


def assert_same_answers(one, other):
    for task in ("hate", "toxic"):
        assert one[task] == other[task]
        assert one[f"{task}_scores"] == pytest.approx(other[f"{task}_scores"], abs=1e-3)
    assert [normalise(span["text"]).text for span in one["spans"]] == [
        normalise(span["text"]).text for span in other["spans"]
    ]


@pytest.mark.parametrize(
    "respell",
    [
        lambda text: unicodedata.normalize("NFD", text),
        lambda text: text.replace("hòa", "hoà"),
        lambda text: text.replace("Đ", "Ð"),
        "\u200b".join,
        lambda text: "".join(chr(ord(letter) + 0xFEE0) if "!" <= letter <= "~" else letter for letter in text),
    ],
    ids=["decomposed", "tone", "eth", "zero-width", "full-width"],
)
def test_text_that_looks_the_same_gets_the_same_answers(detector, respell):
    text = "Đá hòa thì câm mồm đi, lũ súc vật"
    plain, respelt = detector.predict([text, respell(text)])
    assert plain["spans"]
    assert_same_answers(plain, respelt)


def test_a_comment_scores_the_same_alone_and_in_any_batch(detector):
    others = ["hay", RUDE * 3, "", "Trận này xem đã mắt thật đấy các bạn ạ, hẹn mùa sau"]
    assert_same_answers(detector.predict(RUDE), detector.predict([*others, RUDE])[-1])


@pytest.mark.parametrize("text", ["", "   ", "😂😂", "https://example.com/ngu"])
def test_a_comment_without_words_is_clean(detector, text):
    record = detector.predict(text)
    assert (record["hate"], record["toxic"], record["spans"]) == ("CLEAN", "NONE", [])


def test_the_end_of_a_long_text_is_read(detector):
    harmless = "Cảm ơn bạn, video hay quá. " * 500
    kind, rude = detector.score([harmless + "Cảm ơn bạn", harmless + "Câm mồm đi"])
    assert rude.text[slice(*rude.words[-1])] == "đi"
    assert rude.tasks["spans"][:3000] == pytest.approx(kind.tasks["spans"][:3000], abs=1e-3)
    assert rude.tasks["spans"][-3:] != pytest.approx(kind.tasks["spans"][-3:], abs=1e-3)


@pytest.mark.parametrize("text", ["[HATE] a [HATE]", "a </s> b", "<extra_id_0> a", "hate-speech-detection: a", "HATE"])
def test_control_words_in_a_comment_are_plain_text(detector, text):
    vocabulary = detector.model.vocabulary
    (tokens,) = vocabulary.encode([normalise(text)])
    assert set(tokens.ids) & set(vocabulary.controls.values()) <= {vocabulary.unknown}
    assert detector.predict(text)["hate_scores"] == detector.predict(text.swapcase())["hate_scores"]


@given(
    st.lists(
        st.sampled_from(["câm mồm", "súc vật", " ", "😂", "漢字", "\u200b", "\u0301", "\ud83d"]) | st.text(max_size=4)
    )
)
def test_spans_are_the_callers_characters_in_order(detector, parts):
    text, end = "".join(parts), 0
    for span in detector.predict(text)["spans"]:
        assert end <= span["start"] < span["end"]
        assert text[span["start"] : span["end"]] == span["text"]
        end = span["end"]
