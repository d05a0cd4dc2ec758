"`vihate serve` as a program sees it: a real server on loopback."

import json
import os
import signal
import socket
import subprocess
import sys
import time
import unicodedata
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import pyarrow as pa
import pyarrow.parquet as pq
import pytest
import xlsxwriter
from hypothesis import given, settings
from hypothesis import strategies as st
from web_server import COMMENTS, TOKEN, VIHATE, Server, other_models

import vihate
from vihate.apps.web import results
from vihate.files.labelling import label_file
from vihate.models.loading import BUNDLED

JSON = {"content-type": "application/json"}
TABLE = "id,text\n" + "".join(f'{at:03},"{text}"\n' for at, text in enumerate(COMMENTS))


@pytest.fixture(scope="module")
def models(tmp_path_factory):
    return other_models(tmp_path_factory.mktemp("models"))


@pytest.fixture(scope="module")
def server(tmp_path_factory, models):
    with Server(tmp_path_factory.mktemp("server"), *(f"--model={folder}" for folder in models.values())) as server:
        yield server


@pytest.fixture(scope="module")
def strict(tmp_path_factory):
    "A server with a token and small limits."
    limits = ["body=2KB", "batch=3", "upload=50KB", "unpacked=1MB", "rows=20", "jobs=2", "results=2", "requests=2"]
    with Server(tmp_path_factory.mktemp("strict"), *(f"--limit={limit}" for limit in limits), token=TOKEN) as server:
        yield server


def refusal(answer):
    return f"{answer.status_code} {answer.json()['detail']}"


def test_it_starts_with_every_bundled_model_and_the_added_ones(server, models):
    listed = {model["name"]: model for model in server.client.get("/models").json()}
    assert listed.keys() == {folder.name for folder in BUNDLED.iterdir()} | models.keys()
    assert [name for name in listed if listed[name]["default"]] == ["vi"]
    assert [task["kind"] for task in listed["several"]["tasks"]] == ["multi_label"]
    assert listed["pair"]["kind"] == "ensemble"
    assert server.client.get("/health").json() == {"status": "ok", "version": vihate.__version__}


def test_http_and_python_give_the_same_records(server, models):
    texts = [*COMMENTS, "", " ", "\x00", unicodedata.normalize("NFD", "Bạn ấy ngu quá"), "xin chào " * 1500 + "đồ ngu"]
    for model in server.client.get("/models").json():
        name = model["name"]
        detector = vihate.load(models.get(name, name))
        assert server.predict(texts=texts, model=name) == detector.predict(texts)
        assert [server.predict(text=text, model=name) for text in texts] == list(map(detector.predict, texts))
    assert server.predict(texts=[]) == []


def test_any_text_gets_pythons_record(server):
    detector = vihate.load()

    @settings(max_examples=40)
    @given(st.lists(st.text() | st.sampled_from(COMMENTS), max_size=4).map(" ".join))
    def check(text):
        assert server.predict(text=text) == detector.predict(text)

    check()


def test_clients_at_the_same_time_each_get_their_own_answer(server):
    batches = [[f"{COMMENTS[at % len(COMMENTS)]} {at}"] * (1 + at % 4 * 20) for at in range(48)]
    with ThreadPoolExecutor(16) as pool:
        answers = list(pool.map(lambda texts: server.predict(texts=texts), batches))
    assert answers == list(map(vihate.load().predict, batches))


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (b"", "400 The body is not JSON"),
        (b'{"text": "a",}', "400 The body is not JSON in UTF-8: trailing comma"),
        ('{"text": "đồ"}'.encode("utf-16"), "400 The body is not JSON in UTF-8"),
        (b'{"text": "\xff"}', "400 The body is not JSON in UTF-8"),
        (b'{"text": "\\ud83d"}', "400 The body is not JSON in UTF-8"),
        (b'{"text": ' + b"[" * 50_000, "400 The body is not JSON in UTF-8: recursion limit"),
        (b'["a"]', '422 The body must be an object with either "text" or "texts"'),
        (b'{"comment": "a"}', '422 The body must be an object with either "text" or "texts"'),
        (b'{"text": null}', "422 text: Input should be a valid string"),
        (b'{"text": ["a"]}', "422 text: Input should be a valid string"),
        (b'{"texts": "a"}', "422 texts: Input should be a valid list"),
        (b'{"texts": ["a", 1e999]}', "422 texts.1: Input should be a valid string"),
        (b'{"text": "' + b"a" * 1_000_001 + b'"}', "422 text: String should have at most 1000000 characters"),
        (json.dumps({"text": "a", "model": str(BUNDLED / "vi")}).encode(), "422 model: Input should be 'vi'"),
    ],
    ids=lambda value: value[:24] if isinstance(value, bytes) else "",
)
def test_a_bad_body_is_refused_with_its_cause(server, body, cause):
    assert refusal(server.client.post("/predict", content=body, headers=JSON)).startswith(cause)


def test_a_body_must_be_declared_as_json(server):
    assert refusal(server.client.post("/predict", data={"text": "a"})).startswith("415 Send JSON")
    declared = {"content-type": "Application/JSON; charset=utf-8"}
    assert server.client.post("/predict", content=b'\xef\xbb\xbf{"text": "a"}', headers=declared).status_code == 200


# No schema can say that a file's name must end in .csv, or that a filter depends on the job's model.
SCHEMATHESIS = """
checks.negative_data_rejection.expected-statuses = ["4xx"]

[[operations]]
include-name = "POST /jobs"
checks.positive_data_acceptance.expected-statuses = ["202", "415", "429"]

[[operations]]
include-method = "DELETE"
parameters.id = "another"

[[operations]]
include-name-regex = "^GET /jobs/"
parameters.id = "{id}"
checks.positive_data_acceptance.expected-statuses = ["200", "422"]
"""


def test_schemathesis_finds_no_fault(tmp_path, models):
    with Server(tmp_path, f"--model={models['several']}", "--limit=batch=20", token=TOKEN) as server:
        (tmp_path / "schemathesis.toml").write_text(SCHEMATHESIS.format(**server.label("a.csv", TABLE)))
        command = [VIHATE.with_name("schemathesis"), "run", f"{server.address}/openapi.json", "--checks=all"]
        command += ["--max-examples=20", "--seed=0", "--generation-database=none", "--suppress-health-check=all"]
        command += ["--phases=examples,coverage,fuzzing", f"--header=Authorization: Bearer {TOKEN}"]
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8")
        assert done.returncode == 0, done.stdout + done.stderr
        assert "failed" not in server.log


# Who may ask


@pytest.mark.parametrize(
    "headers",
    [
        {"origin": "https://site.example"},
        {"origin": "null"},
        {"origin": "http://127.0.0.1:1"},
        {"sec-fetch-site": "cross-site", "sec-fetch-mode": "navigate"},
        {"sec-fetch-site": "same-site"},
        {"host": "site.example", "origin": "http://site.example", "sec-fetch-site": "same-origin"},
    ],
)
def test_another_site_gets_nothing(server, headers):
    for method, path in [("POST", "/predict"), ("OPTIONS", "/predict"), ("POST", "/jobs"), ("GET", "/models")]:
        answer = server.client.request(method, path, json={"text": "a"}, headers=headers)
        assert answer.status_code == 403 and "access-control-allow-origin" not in answer.headers


def test_a_link_on_another_site_opens_the_page_but_not_in_a_frame(server):
    page = server.client.get("/", headers={"sec-fetch-site": "cross-site", "sec-fetch-mode": "navigate"})
    assert page.status_code == 200 and "frame-ancestors 'none'" in page.headers["content-security-policy"]


def test_a_token_guards_all_but_the_pages_files(strict):
    for given_token in ("", "Bearer", f"Bearer {TOKEN}x", f"Basic {TOKEN}", "Bearer đ".encode()):
        for method, path in [("POST", "/predict"), ("POST", "/jobs"), ("GET", "/models"), ("GET", "/page/results")]:
            assert strict.client.request(method, path, headers={"authorization": given_token}).status_code == 401
    for path in ("/", "/static/main.js", "/health", "/docs"):
        assert strict.client.get(path, headers={"authorization": ""}).status_code == 200
    assert strict.client.get("/static/%2e%2e/results.json", headers={"authorization": ""}).status_code == 404
    assert strict.client.get("/models", headers={"host": "moderation.example"}).status_code == 200


def test_it_does_not_start_off_loopback_without_a_token():
    env = {name: value for name, value in os.environ.items() if name != "VIHATE_TOKEN"}
    done = subprocess.run([VIHATE, "serve", "--host", "0.0.0.0"], env=env, capture_output=True, text=True, timeout=120)
    assert done.returncode == 1 and done.stderr.startswith("Other machines can reach 0.0.0.0, so it needs a token")


def test_the_command_line_does_not_import_the_server():
    code = "import sys, vihate.apps.cli; sys.exit('fastapi' in sys.modules or 'uvicorn' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


# Limits


def test_too_much_is_refused_with_the_limit(strict):
    post = strict.client.post
    assert refusal(post("/predict", json={"texts": ["a"] * 4})).startswith("422 texts: List should have at most 3")
    assert refusal(post("/predict", json={"text": "a" * 2000})).startswith("413 The request is larger than 2 KB")
    assert refusal(post("/predict", content=iter([b" " * 900] * 3), headers=JSON)).startswith("413")  # no length
    assert refusal(post("/jobs", files={"file": ("a.csv", "a" * 50_000)})).startswith(
        "413 The request is larger than 50"
    )
    assert strict.files() == []


def test_a_client_that_closes_its_connections_still_hears_why(strict):
    with closing(HTTPConnection(*strict.socket)) as connection:
        headers = JSON | {"connection": "close", "authorization": f"Bearer {TOKEN}"}
        connection.request("POST", "/predict", bytes(30_000_000), headers)
        assert b"larger than 2 KB" in connection.getresponse().read()


@pytest.mark.parametrize(
    ("path", "kind"), [("/predict", "application/json"), ("/jobs", "multipart/form-data; boundary=x")]
)
def test_unfinished_requests_fill_the_places_and_free_them_when_they_go(strict, path, kind):
    def becomes(code):
        while strict.client.post(path, content=b"--x--", headers={"content-type": kind}).status_code not in code:
            time.sleep(0.02)

    head = f"POST {path} HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer {TOKEN}\r\nContent-Type: {kind}\r\n"
    with socket.create_connection(strict.socket) as one, socket.create_connection(strict.socket) as two:
        for connection in (one, two):
            connection.sendall(f"{head}Content-Length: 100\r\nExpect: 100-continue\r\n\r\n".encode())
            assert connection.recv(100).startswith(b"HTTP/1.1 100")
        full = strict.client.post(path, content=b"--x--", headers={"content-type": kind})
        assert full.status_code == 429 and "limit" in full.json()["detail"] and full.headers["retry-after"]
    becomes((400, 422))


def test_a_file_that_is_too_much_once_unpacked_fails_and_only_the_newest_jobs_are_kept(strict):
    with ZipFile(workbook := BytesIO(), "w", ZIP_DEFLATED) as archive:
        archive.writestr("xl/worksheets/sheet1.xml", " " * 2_000_000)
    pq.write_table(pa.table({"text": ["ngu " * 50_000] * 10}), repeats := BytesIO(), write_statistics=False)
    jobs = [
        strict.label("a.xlsx", workbook.getvalue()),
        strict.label("a.parquet", repeats.getvalue()),
        strict.label("a.csv", "text\n" + "xin chào\n" * 21),
    ]
    assert [job["error"].split(",")[0] for job in jobs] == ["It unpacks to over 1 MB"] * 2 + ["It has 21 rows"]
    assert [strict.client.get(f"/jobs/{job['id']}").status_code for job in jobs] == [404, 200, 200]
    assert strict.files() == []


# Files


def test_a_huge_value_that_repeats_is_refused_without_being_unpacked(tmp_path):
    huge = pa.DictionaryArray.from_arrays([0] * 1000, ["ngu " * 10**6])
    pq.write_table(pa.table({"text": huge}), file := tmp_path / "a.parquet", compression="zstd", store_schema=False)
    code = """
import pathlib, pyarrow, sys, vihate
from vihate.apps.web.unpacking import Limits, check_unpacked
try:
    check_unpacked(pathlib.Path(sys.argv[1]), Limits(unpacked="100MB"))
except vihate.VihateError as error:
    print(error, pyarrow.default_memory_pool().max_memory())
"""
    said = subprocess.run([sys.executable, "-c", code, file], capture_output=True, text=True, check=True).stdout
    assert said.startswith("It unpacks to over 100 MB") and int(said.split()[-1]) < 3 * 10**8


@pytest.mark.parametrize(("model", "extension"), [("vi", "xlsx"), ("several", "parquet"), ("pair", "csv")])
def test_a_file_comes_back_as_the_labeller_writes_it(server, models, tmp_path, model, extension):
    (source := tmp_path / "in.csv").write_text("Báo cáo tháng hai\n\n" + TABLE, encoding="utf-16")
    detector = vihate.load(models.get(model, model))
    status = label_file(source, target := tmp_path / f"out.{extension}", detector)

    job = server.label("../Bình luận.CSV", source.read_bytes(), model=model, format=extension, sheet="")
    assert (job["state"], job["column"], job["total"], job["notes"]) == ("done", "text", len(COMMENTS), status.notes)
    assert job["counts"] == status.counts
    assert server.client.get(f"/jobs/{job['id']}/result").content == target.read_bytes()
    assert server.files() == [f"result.{extension}", "rows.arrow"]

    def rows(**query):
        return server.client.get(f"/jobs/{job['id']}/rows", params=query).json()["rows"]

    everything, records = rows(), detector.predict(COMMENTS)
    order = [(row["flagged"], row["harm"]) for row in everything]
    assert order == sorted(order, reverse=True) and rows(offset=1, limit=2) == everything[1:3]
    assert [(row["text"], row["record"]) for row in sorted(everything, key=lambda row: row["row"])] == list(
        zip(COMMENTS, records, strict=True)
    )
    assert rows(only="flagged") == everything[: job["flagged"]]
    for label, count in job["counts"]["hate"].items():
        found = rows(only=f"hate:{label}")
        assert len(found) == count and all(label in row["record"]["hate"] for row in found)
    assert refusal(server.client.get(f"/jobs/{job['id']}/rows?only=text")).startswith("422 only: it must be one of")

    assert server.client.delete(f"/jobs/{job['id']}").status_code == 204
    assert server.files() == [] and server.client.get(f"/jobs/{job['id']}/result").status_code == 404


def test_an_unclear_workbook_offers_its_sheets(server):
    with xlsxwriter.Workbook(content := BytesIO()) as book:
        for name in ("Tháng 1", "Tháng 2"):
            book.add_worksheet(name).write_column(0, 0, ["Bình luận", *COMMENTS[:2]])
    job = server.label("a.xlsx", content.getvalue())
    assert job["choice"] == {"option": "sheet", "values": {"Tháng 1": [], "Tháng 2": []}}
    assert job["error"] == "The comments could be in the sheets 'Tháng 1', 'Tháng 2'. Name one with “sheet”."
    assert refusal(server.client.get(f"/jobs/{job['id']}/result")) == f"409 {job['error']}"
    assert server.files() == []


def test_a_bad_upload_is_refused_with_its_cause(server):
    post, table = server.client.post, {"file": ("a.csv", TABLE)}
    assert refusal(post("/jobs", content=TABLE)).startswith("415 Send the file in a multipart form")
    assert refusal(post("/jobs", files={"file": ("a.pdf", TABLE)})).startswith("415 The file's name must end in")
    assert refusal(post("/jobs", files={"table": ("a.csv", TABLE)})).startswith("422 file: ")
    assert refusal(post("/jobs", files=table, data={"model": "/tmp"})).startswith("422 model: Input should be 'vi'")
    assert refusal(post("/jobs", files=table, data={"colum": "a"})) == "422 colum: there is no such field."
    assert post("/jobs", content=TABLE, headers={"content-type": "multipart/form-data; boundary=x"}).status_code == 400
    damaged = server.label("a.parquet", b"PAR1 and no more")
    assert damaged["error"].startswith("It is not a Parquet file") and str(server.folder) not in damaged["error"]


def test_comments_are_answered_during_a_job_which_can_be_stopped_and_nothing_is_logged_or_left(tmp_path):
    secret = "zebraword"
    with Server(tmp_path, "--limit=keep=0.5") as server:
        long = server.client.post("/jobs", files={"file": (f"{secret}.csv", "text\n" + f"đồ {secret}\n" * 10**6)})
        assert server.predict(text=secret) == vihate.load().predict(secret)
        server.client.get(f"/predict?text={secret}")
        server.client.post("/predict", content=f'{{"text": {secret}', headers=JSON)
        assert server.client.get(long.headers["location"]).json()["state"] == "running"
        assert server.client.delete(long.headers["location"]).status_code == 204
        assert server.files() == []

        short = server.client.post("/jobs", files={"file": ("a.csv", f"text\n{secret}\n")})
        while server.client.get(short.headers["location"]).status_code != 404:  # until it has expired
            time.sleep(0.05)
        assert server.files() == []
        server.client.post("/jobs", files={"file": ("a.csv", TABLE)})
    assert list(server.temporary.iterdir()) == []
    assert len(server.log.splitlines()) == 2 and secret not in server.log


@pytest.mark.skipif(signal.getsignal(signal.SIGHUP) == signal.SIG_IGN, reason="Under nohup the server stays.")
def test_closing_the_terminal_leaves_no_file(tmp_path):
    with Server(tmp_path) as server:
        server.client.post("/jobs", files={"file": ("a.csv", TABLE)})
        assert server.files()
        server.stop(signal.SIGHUP)
        assert list(server.temporary.iterdir()) == []


def test_rules_apply_to_comments_and_files_of_each_model_that_has_their_labels(tmp_path, models):
    (rules := tmp_path / "rules.txt").write_text("[block HATE]\nđang ngủ\n", encoding="utf-8")
    expected = vihate.load(rules=rules).predict(COMMENTS)
    assert any(record["rule"] for record in expected)
    with Server(tmp_path, f"--rules={rules}", f"--model={models['several']}", "--default=several") as server:
        assert "several answers without the rules" in server.log
        assert server.predict(texts=COMMENTS) == vihate.load(models["several"]).predict(COMMENTS)
        assert server.predict(texts=COMMENTS, model="vi") == expected
        job = server.label("a.csv", TABLE, model="vi", format="json")
        rows = server.client.get(f"/jobs/{job['id']}/result").json()
        assert [row["rule"] for row in rows] == [record["rule"] for record in expected]


# Results


def test_the_package_carries_the_figures_that_are_in_results():
    packed = json.loads(results.PACKED.read_bytes())
    assert packed == results.gather(results.CHECKOUT), "Run: python -m vihate.apps.web.results"


def test_without_a_checkout_the_packed_figures_are_shown(monkeypatch, tmp_path):
    monkeypatch.setattr(results, "CHECKOUT", tmp_path / "results")
    assert results.read_results()["benchmarks"][0]["charts"][0]["rows"]
