"""`vihate publish`, and loading what it published, with the real Hub client against a stand-in on loopback.

Whatever may touch a Hub runs in the confined `client` process. Its functions import there what they need.
"""

import json
import os
import re
import shutil
import socket
import sys
from concurrent.futures import ProcessPoolExecutor
from io import BytesIO
from multiprocessing import get_context
from pathlib import Path
from threading import Thread
from unittest.mock import patch

import pytest
import yaml
from hub_server import READER, WRITER, Hub, Repository, confine

ROOT = Path(__file__).parent.parent
BUNDLED = ROOT / "vihate/bundled"
COMMENTS = ["Cảm ơn bạn nhiều", "Mày câm mồm đi, nói nhảm nhí vừa thôi", "Bọn súc vật đó cút hết đi"]


@pytest.fixture(scope="module")
def server():
    with Hub() as hub:
        Thread(target=hub.serve_forever, daemon=True).start()
        yield hub
        hub.shutdown()


@pytest.fixture(scope="module")
def client(server, tmp_path_factory):
    "Calls a function in a process that can reach the stand-in alone."
    home = str(tmp_path_factory.mktemp("home"))
    with ProcessPoolExecutor(1, get_context("spawn"), confine, (server.server_port, home)) as process:
        yield lambda function, *arguments, token=WRITER: process.submit(
            with_token, token, function, *arguments
        ).result()


def with_token(token, function, *arguments):
    os.environ["HF_TOKEN"] = token
    return function(*arguments)


def publish(*arguments):
    "All that the command prints, or its error."
    from typer.testing import CliRunner

    from vihate import VihateError
    from vihate.apps.cli import app

    done = CliRunner().invoke(app, ["publish", *map(str, arguments)])
    if done.exception and not isinstance(done.exception, VihateError):
        raise done.exception
    return f"Error: {done.exception}" if done.exception else done.output


def answers(model):
    import vihate

    try:
        detector = vihate.load(model)
    except vihate.VihateError as error:
        return str(error)
    return detector.predict(COMMENTS), detector.fingerprint


def files_of(folder):
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in folder.rglob("*") if file.is_file()}


def sent(server, name):
    "The files of a repository, and its card."
    files = dict(server.repositories[name].files)
    del files[".gitattributes"]
    return files, files.pop("README.md").decode()


@pytest.fixture
def model(tmp_path):
    return shutil.copytree(BUNDLED / "vi", tmp_path / "model", ignore=shutil.ignore_patterns("README.md"))


def make_models(folder):
    "A small model of each kind, with random weights."
    import numpy as np
    import torch
    from transformers import BertConfig, BertModel

    import vihate
    from vihate.models.card import Card
    from vihate.models.compact import Compact, CompactShape
    from vihate.models.detector import Detector
    from vihate.models.encoder import Encoder
    from vihate.models.ensemble import Blend, Ensemble
    from vihate.models.linear import Linear, Ngrams, vectorisers
    from vihate.models.t5 import T5, T5Shape

    torch.manual_seed(0)
    exported, texts = vihate.load(), COMMENTS * 2
    tasks, thresholds = exported.card.tasks, exported.card.thresholds
    t5 = T5.new(T5Shape(pieces=80, width=16, hidden=16, encoder_layers=1, decoder_layers=1), tasks, texts)
    words, fitted = t5.vocabulary, [one.fit(texts) for one in vectorisers(Ngrams())]
    weights = np.random.default_rng(0).random((sum(len(one.idf_) for one in fitted) + 1, 3), dtype=np.float32)
    shape = {"hidden_size": 8, "num_hidden_layers": 1, "num_attention_heads": 2, "intermediate_size": 8}
    models = {
        "t5": t5,
        "compact": Compact(CompactShape(width=8), words, tasks),
        "encoder": Encoder(BertModel(BertConfig(vocab_size=words.size, **shape)), words, tasks),
    }
    made = {
        kind: Detector(model, Card(kind=kind, tasks=tasks, window=64, thresholds=thresholds))
        for kind, model in models.items()
    }
    made["linear"] = Detector(Linear(words, fitted, {"hate": weights}), Card(kind="linear", tasks=tasks[:1], window=64))
    made["exported"] = exported
    blend = Blend(weights={"hate": dict.fromkeys(made, 1)})
    made["ensemble"] = Ensemble(dict(made), blend, Card(kind="ensemble", tasks=tasks[:1], window=64))
    made["english"], made["pretrained"] = vihate.load("en"), Detector(t5, Card(kind="t5", tasks=(), window=64))
    for kind, detector in made.items():
        detector.save(folder / kind)


@pytest.fixture(scope="module")
def models(client, tmp_path_factory):
    client(make_models, folder := tmp_path_factory.mktemp("models"))
    return folder


def test_the_client_reaches_no_other_address(client):
    with socket.create_server(("127.0.0.1", 0)) as other, pytest.raises(PermissionError, match="not the stand-in"):
        client(socket.create_connection, other.getsockname())


@pytest.mark.parametrize("kind", ["t5", "encoder", "compact", "linear", "exported", "english", "ensemble"])
def test_each_kind_goes_up_whole_and_private_and_answers_the_same_from_the_hub(client, server, models, kind):
    name = f"team/{kind}"
    assert f"Published {server.address}/{name}" in client(publish, models / kind, name)
    files, card = sent(server, name)
    assert server.repositories[name].private and files == files_of(models / kind)
    assert f"vihate.load('{name}')" in card and "| multi-label | toxic," * (kind == "english") in card
    records, fingerprint = client(answers, name, token=READER)
    assert (records, fingerprint) == client(answers, models / kind)


def follow_card(card):
    "What the card's code for transformers answers."
    exec(next(code for code in re.findall(r"(?s)```python\n(.*?)```", card) if "transformers" in code), names := {})
    labels = [{task: names["label"](text, task) for task in names.get("TASKS", ())} for text in COMMENTS]
    return labels, names["generate"]("hate-speech-detection: ", COMMENTS[0]) if "generate" in names else None


def test_the_cards_code_gives_the_same_labels_with_transformers_alone(client, server, models):
    client(publish, models / "t5", "team/plain")
    labels, generated = client(follow_card, sent(server, "team/plain")[1])
    for theirs, record in zip(labels, client(answers, models / "t5")[0], strict=True):
        assert list(theirs) == ["hate", "toxic"] and isinstance(generated, str)
        for task, (label, scores) in theirs.items():
            assert label == record[task]
            assert scores == pytest.approx(list(record[f"{task}_scores"].values()), abs=1e-3)


def test_a_t5_that_is_only_pretrained_is_published_as_a_start(client, server, models):
    client(publish, models / "pretrained", "team/start")
    assert "answers no task yet" in (card := sent(server, "team/start")[1])
    assert client(follow_card, card) == ([{}] * len(COMMENTS), None)
    assert "never fine-tuned" in client(answers, "team/start")


def make_foreign_t5(folder):
    "Laid out like ViHateT5: a BPE SentencePiece model, pickled weights, lower-case answers and no vihate.json."
    import sentencepiece
    import torch
    from transformers import T5Config, T5ForConditionalGeneration

    text = COMMENTS[1].lower()
    lessons = {
        "hate-speech-detection: ": "offensive",
        "toxic-speech-detection: ": "toxic",
        "hate-spans-detection: ": text.replace("câm mồm", "[hate]câm mồm[hate]"),
    }
    corpus = [*COMMENTS, *lessons, *lessons.values(), "hôm nay trời đẹp quá clean hate none CLEAN OFFENSIVE HATE TOXIC"]
    layout = {"pad_id": 0, "eos_id": 1, "unk_id": 2, "bos_id": -1, "model_type": "bpe", "character_coverage": 1.0}
    sentencepiece.SentencePieceTrainer.train(
        sentence_iterator=iter(corpus), model_writer=(proto := BytesIO()), vocab_size=180, minloglevel=2, **layout
    )
    pieces = sentencepiece.SentencePieceProcessor(model_proto=proto.getvalue())
    torch.manual_seed(0)
    shape = {"d_model": 32, "d_kv": 8, "d_ff": 32, "num_heads": 4, "num_layers": 1, "dropout_rate": 0.0}
    network = T5ForConditionalGeneration(T5Config(vocab_size=280, decoder_start_token_id=0, **shape))
    optimizer = torch.optim.Adam(network.parameters(), 0.01)
    for asked in [COMMENTS[1], "hôm nay trời đẹp quá"] * 35:
        for prefix, answer in lessons.items():
            source, target = pieces.encode([prefix + asked, answer.replace("mày", "Mày")], add_eos=True)
            network(torch.tensor([source]), labels=torch.tensor([target])).loss.backward()
        optimizer.step()
        optimizer.zero_grad()
    network.config.save_pretrained(folder)
    torch.save(network.state_dict(), folder / "pytorch_model.bin")
    (folder / "spiece.model").write_bytes(proto.getvalue())


def test_a_vihatet5_that_was_trained_elsewhere_loads_by_its_id(client, server, tmp_path):
    client(make_foreign_t5, tmp_path)
    server.repositories["other/ViHateT5"] = Repository(False, files_of(tmp_path) | {"optimizer.pt": b"unused"})
    record = client(answers, "other/ViHateT5", token="")[0][1]
    assert (record["hate"], record["toxic"]) == ("OFFENSIVE", "TOXIC")
    assert record["spans"] == [{"start": 4, "end": 11, "text": "câm mồm"}]
    assert not any(path.endswith("optimizer.pt") for _, path in server.requests)
    assert "has no vihate.json" in client(publish, tmp_path, "team/not-ours")


def test_a_private_model_asks_for_a_login(client, server, model):
    client(publish, model, "team/closed")
    assert "hf auth login" in client(answers, "team/closed", token="")


def test_a_dry_run_lists_what_then_goes_and_stray_files_stay(client, server, model, tmp_path):
    belonging, secret = files_of(model) | {"LICENSE": b"Ours"}, tmp_path / "secret"
    strays = [
        ".env",
        ".git/config",
        "key.json",
        "comments.csv",
        "checkpoint-5/model.safetensors",
        "members/a/config.json",
    ]
    for file in secret, *(model / name for name in strays):
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text("SECRET")
    for name in "README.md", "LICENSE.txt", "notes.txt":
        (model / name).symlink_to(secret)
    (model / "LICENSE").write_bytes(b"Ours")

    server.requests.clear()
    said = client(publish, model, "team/tidy", "--dry-run", token="")
    assert not server.requests and "private model repository" in said and "Nothing was sent" in said
    assert set(re.findall(r"bytes  (\S+)", said)) == {*belonging, "README.md"}
    left = ".env, .git, LICENSE.txt, README.md, checkpoint-5, comments.csv, key.json, members, notes.txt"
    assert f"Left out: {left}\n" in said

    client(publish, model, "team/tidy")
    files, card = sent(server, "team/tidy")
    assert files == belonging and card in said and "SECRET" not in card


def test_a_linked_or_damaged_model_is_refused(client, server, model, tmp_path):
    server.requests.clear()
    (model / "spellings.json").rename(tmp_path / "outside.json")
    (model / "spellings.json").symlink_to(tmp_path / "outside.json")
    assert "spellings.json is a link" in client(publish, model, "team/broken")
    (model / "vihate.onnx").write_bytes(b"cut short")
    assert "missing or damaged" in client(publish, model, "team/broken")
    (model / "vihate.json").write_bytes(b"{")
    assert "vihate.json is damaged" in client(publish, model, "team/broken")
    assert "There is no folder or file" in client(publish, tmp_path / "none", "team/broken")
    assert not server.requests


def test_nothing_becomes_public_unless_asked(client, server, model):
    server.repositories |= {"team/open": Repository(private=False), "team/shut": Repository()}
    server.requests.clear()
    assert "team/open is public, so nothing was sent" in client(publish, model, "team/open", "--overwrite")
    assert "team/shut is private, so nothing was sent" in client(publish, model, "team/shut", "--public")
    assert {path for _, path in server.requests} == {
        "/api/repos/create",
        *(f"/api/models/team/{n}" for n in ("open", "shut")),
    }
    for name in "team/open", "team/new":
        assert "PUBLIC model repository" in client(publish, model, name, "--public")
        assert not server.repositories[name].private and sent(server, name)[0] == files_of(model)


def test_a_second_release_needs_overwrite_and_leaves_nothing_of_the_first(client, server, model):
    client(publish, BUNDLED / "en", "team/twice")
    server.repositories["team/twice"].files["plot.png"] = b"added by hand"
    assert "pass --overwrite" in client(publish, model, "team/twice")
    assert "cleaning.json" in sent(server, "team/twice")[0]
    client(publish, model, "team/twice", "--overwrite")
    assert sent(server, "team/twice")[0] == files_of(model) | {"plot.png": b"added by hand"}


@pytest.mark.parametrize(
    ("name", "token", "message"),
    [
        ("team/refused", "", "needs a Hugging Face token"),
        ("team/refused", "hf_expired", "does not accept your token"),
        ("team/refused", READER, "may not write to team/refused"),
        ("other/refused", WRITER, "may not write to other/refused"),
        ("team/re fused", WRITER, "Write OWNER/NAME"),
        ("refused", WRITER, "Write OWNER/NAME"),
    ],
)
def test_refusals_name_their_cause(client, server, model, name, token, message):
    assert message in client(publish, model, name, token=token)
    assert name not in server.repositories


def test_a_failed_upload_commits_nothing_and_can_be_run_again(client, server, model):
    with patch.object(server, "full", True):
        assert "failed: Error while uploading 'vihate.onnx'" in client(publish, model, "team/again")
    assert list(server.repositories["team/again"].files) == [".gitattributes"]
    assert "Published" in client(publish, model, "team/again")


def publish_without_the_extra(*arguments):
    with patch.dict(sys.modules, huggingface_hub=None):
        sys.modules.pop("vihate.apps.publish.uploading", None)
        return publish(*arguments)


def test_a_missing_extra_is_named(client, model):
    assert 'huggingface_hub. In the checkout, run: pip install ".[' in client(
        publish_without_the_extra, model, "team/a"
    )


def test_the_folders_own_readme_is_kept_and_publishing_a_copy_repeats_nothing(client, server, model):
    own = "# Bộ lọc\n\nOurs.\n\n---\n\nMore."
    (model / "README.md").write_text(f"---\nlicense: cc-by-4.0\n---\n{own}", encoding="utf-8-sig", newline="\r\n")
    client(publish, model, "team/own")
    card = sent(server, "team/own")[1]
    assert own in card and "not recorded" not in card
    assert yaml.safe_load(card.split("---")[1]).items() >= {"license": "cc-by-4.0", "language": ["vi"]}.items()
    (model / "README.md").write_text(card, encoding="utf-8")
    client(publish, model, "team/own", "--overwrite")
    assert sent(server, "team/own")[1] == card
    (model / "README.md").write_text("---\nlicense: [\n---\n")
    assert "Mend the YAML" in client(publish, model, "team/own", "--dry-run")


def test_terms_and_figures_are_never_made_up(client, model):
    said = client(publish, model, "team/bare", "--dry-run")
    assert "State them with --terms" in said and "were not recorded" in said and "## Scores" not in said
    (model / "results").mkdir()
    report = json.loads(shutil.copy(ROOT / "results/laptop/report.json", model / "results/report.json").read_bytes())
    said = client(publish, model, "team/bare", "--dry-run", "--terms", "Staff <only>")
    assert r"Staff \<only\>" in said and "not recorded" not in said and "Left out: results" in said
    assert f"| macro_f1 | {report['splits']['test']['tasks']['hate']['macro_f1']:.4f} |" in said


def label(source, target):
    from vihate.files.labelling import label_file

    label_file(source, target)


@pytest.mark.parametrize("suffix", [".csv", ".tsv", ".xlsx", ".json", ".jsonl", ".parquet"])
def test_what_label_wrote_is_published_as_a_data_set(client, server, tmp_path, suffix):
    rows = "".join(f'{at},"{text}"\n' for at, text in enumerate(COMMENTS))
    (source := tmp_path / "raw.csv").write_text(f"<b>user,comment\n{rows}", encoding="utf-8")
    client(label, source, target := tmp_path / f"labelled{suffix}")
    for stray in "README.md", ".env", "next.csv.vihate-partial/journal":
        (tmp_path / stray).parent.mkdir(exist_ok=True)
        (tmp_path / stray).write_text("Not for one table")
    (tmp_path / "key.json").write_text('{"key": "SECRET"}')
    (tmp_path / f"link{suffix}").symlink_to(target)

    for path, name in (target, f"team/table{suffix}"), (tmp_path, f"team/folder{suffix}"):
        assert "Every column goes: <b>user, comment, hate," in client(publish, path, name)
        files, card = sent(server, f"datasets/{name}")
        assert files == {target.name: target.read_bytes()} and server.repositories[f"datasets/{name}"].private
        assert rf"| {target.name} | 3 | \<b\>user, comment," in card and "model-labelled" in card
        assert "| hate | CLEAN, OFFENSIVE, HATE |" in card and ("Not for one table" in card) == path.is_dir()
        assert ("load_dataset" in card) == (suffix != ".xlsx")


def test_a_folder_without_labels_or_with_models_in_it_is_refused(client, model, tmp_path):
    assert "Name one model, or one table" in client(publish, tmp_path, "team/all")
    shutil.rmtree(model)
    (tmp_path / "raw.csv").write_text("id,text\n1,chào\n", encoding="utf-8")
    assert "no table with labels" in client(publish, tmp_path, "team/all")
    (tmp_path / "raw.csv").write_text("text,label\n")
    assert "has no rows" in client(publish, tmp_path / "raw.csv", "team/all")


def test_nothing_else_uploads():
    sending = re.compile(r"\bHfApi\b|push_to_hub|upload_(file|folder|large)|create_(commit|repo)\b")
    senders = [file.name for file in (ROOT / "vihate").rglob("*.py") if sending.search(file.read_text("utf-8"))]
    assert senders == ["uploading.py"]
