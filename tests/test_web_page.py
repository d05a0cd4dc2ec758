"The web page in headless Chromium, against a real server."

import json
import shutil
import subprocess
import unicodedata

import pytest
from playwright.sync_api import expect, sync_playwright
from web_server import COMMENTS, TOKEN, VIHATE, Server, other_models

import vihate
from vihate.apps.web.results import CHECKOUT

MARKUP = "<img src=x onerror=alert(1)>"
expect.set_options(timeout=60_000)


@pytest.fixture(scope="module")
def browser():
    found = filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"]))
    if not (program := next(found, None)):
        pytest.skip("There is no Chromium or Chrome on PATH.")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture(scope="module")
def server(browser, tmp_path_factory):
    folder = tmp_path_factory.mktemp("server")
    with Server(folder, f"--model={other_models(folder)['several']}") as server:
        yield server


@pytest.fixture(scope="module")
def context(browser):
    context = browser.new_context(locale="en-GB", color_scheme="light")
    context.set_default_timeout(60_000)
    return context


@pytest.fixture
def page(context, server):
    "The page, which must raise no error, open no alert, and ask no other host for anything."
    page, faults = context.new_page(), []
    page.on("pageerror", faults.append)
    page.on("dialog", lambda dialog: (faults.append(dialog.message), dialog.dismiss()))
    page.on("console", lambda line: faults.append(line.text) if "Content Security Policy" in line.text else None)
    own = ("http://127.0.0.1:", "http://localhost:", "blob:", "data:")
    page.on("request", lambda request: None if request.url.startswith(own) else faults.append(request.url))
    page.goto(server.address)
    yield page
    page.close()
    assert faults == []


def write(page, text):
    page.get_by_label("Comment", exact=True).fill(text)
    page.wait_for_function("text => document.querySelector('#answers .comment')?.textContent === text", arg=text)


def test_marks_sit_on_the_right_letters(page):
    decomposed = unicodedata.normalize("NFD", "Bạn ấy ngu quá, đồ súc vật")
    for text in ["😂😂 đồ ngu", "👨‍👩‍👧 🇻🇳 anh nguyễn bảo nó ngu 😂 súc vật", decomposed, "𠀀漢字\n\n  thằng ngu"]:
        write(page, text)
        spans = vihate.load().predict(text)["spans"]
        marks = page.locator("#answers mark")
        assert spans and marks.all_text_contents() == [span["text"] for span in spans]
        before = """mark => {
            const range = new Range();
            range.setStart(mark.parentNode, 0);
            range.setEndBefore(mark);
            return range.toString();
        }"""
        assert [mark.evaluate(before) for mark in marks.all()] == [text[: span["start"]] for span in spans]


def test_labels_and_scores_are_the_models_and_markup_stays_text(page):
    write(page, text := f"{MARKUP} đồ ngu </mark><b>")
    record, answers = vihate.load().predict(text), page.locator("#answers")
    expect(answers.locator("img, b")).to_have_count(0)
    expect(answers.locator("section").first.locator(".badge")).to_contain_text(record["hate"].capitalize())
    shown = [int(figure.rstrip("%")) / 100 for figure in answers.locator(".figure").all_text_contents()]
    assert shown == pytest.approx([*record["hate_scores"].values(), *record["toxic_scores"].values()], abs=0.0051)


def test_a_slow_answer_never_replaces_a_newer_one(page, server):
    held = []
    page.route("**/predict", lambda route: held.append(route), times=1)
    page.evaluate("XMLHttpRequest.prototype.abort = () => {}")  # as if the answer were already on its way
    with page.expect_request("**/predict"):
        page.get_by_label("Comment", exact=True).fill("đồ ngu")
    write(page, "Cảm ơn bạn nhiều")
    with page.expect_request_finished():
        held[0].fulfill(json=server.predict(text="đồ ngu"))
    page.wait_for_timeout(200)
    expect(page.locator("#answers .comment")).to_have_text("Cảm ơn bạn nhiều")
    expect(page.locator("#answers .badge").first).to_contain_text("Not flagged")
    expect(page.locator("#answers mark")).to_have_count(0)


def test_models_and_tasks_are_switched_and_compared_by_keyboard(page, server):
    page.get_by_label("Comment", exact=True).focus()
    for key in ("Tab", "Tab", "Enter"):  # the second example
        page.keyboard.press(key)
    expect(page.locator("#answers mark").first).to_contain_text("ngu")

    page.get_by_role("radio", name="several").press("Space")
    expect(page.locator("#answers tr th")).to_have_text(["polite", "rude", "hateful"])
    expect(page.locator("#answers mark")).to_have_count(0)

    page.get_by_label("side by side").press("Space")
    expect(page.locator("#answers .comment")).to_have_count(len(server.client.get("/models").json()))
    page.get_by_label("Task").select_option("toxic")
    expect(page.get_by_role("article", name="vi", exact=True).locator("h3")).to_have_text(["Toxicity"])
    expect(page.get_by_role("article", name="several")).to_contain_text("does not answer that task")


def test_a_dropped_file_comes_back_equal_to_the_commands(page, server, tmp_path):
    comments = [*COMMENTS, f"{MARKUP} đồ ngu"] * 9
    content = f"reply,{MARKUP},comment\n" + "".join(
        f'cảm ơn bạn đã góp ý {at},x,"{text}"\n' for at, text in enumerate(comments)
    )
    (source := tmp_path / "in.csv").write_text(content, encoding="utf-8")
    subprocess.run([VIHATE, "label", source, "-o", tmp_path / "out.csv", "--column", "comment"], check=True)
    records = vihate.load().predict(comments)

    expect(page.locator("#comment")).to_be_visible()
    carrying = "([text, name]) => { const d = new DataTransfer(); d.items.add(new File([text], name)); return d; }"
    page.dispatch_event("main", "drop", {"dataTransfer": page.evaluate_handle(carrying, [content, f"{MARKUP}.csv"])})
    expect(page.locator("#job-name")).to_have_text(f"{MARKUP}.csv")
    expect(page.locator(".choices strong")).to_have_text(["reply", MARKUP, "comment"])
    page.locator(".choices button").last.click()

    flagged = sum(record["hate"] != "CLEAN" for record in records)
    expect(page.locator("#job-state")).to_have_text(f"Flagged {flagged} of 63 in the column “comment”.")
    worst = min(zip(comments, records, strict=True), key=lambda pair: pair[1]["hate_scores"]["CLEAN"])[0]
    expect(page.locator("#rows .comment").first).to_have_text(worst)
    page.get_by_role("button", name="Show more").click()
    expect(page.locator("#rows li")).to_have_count(63)
    expect(page.locator("main img")).to_have_count(0)

    page.reload()  # the job is still there
    page.get_by_label("Show").select_option("hate:CLEAN")
    expect(page.locator("#rows li")).to_have_count(63 - flagged)
    with page.expect_download() as download:
        page.get_by_role("button", name="Download").click()
    assert download.value.path().read_bytes() == (tmp_path / "out.csv").read_bytes()

    with page.expect_response(lambda response: response.request.method == "DELETE"):
        page.get_by_role("button", name="Delete", exact=True).click()
    assert server.files() == []

    page.set_input_files("#file", {"name": "a.pdf", "mimeType": "application/pdf", "buffer": b"%PDF"})
    expect(page.locator("#job .error")).to_contain_text("must end in one of .csv")


def test_a_job_outlasts_polls_that_fail_but_not_one_that_is_refused(page):
    table = {"name": "a.csv", "mimeType": "text/csv", "buffer": "text\nIm đi đồ ngu\n".encode()}
    page.get_by_role("link", name="A file").click()
    page.route("**/jobs/*", lambda route: route.fulfill(status=502), times=1)
    page.route("**/jobs/*", lambda route: route.abort(), times=1)
    page.set_input_files("#file", table)
    expect(page.locator("#job .error")).to_contain_text("Asking again")
    expect(page.locator("#job-state")).to_contain_text("Flagged 1 of 1")
    expect(page.locator("#job .error")).to_have_count(0)

    page.get_by_role("button", name="Delete", exact=True).click()
    page.route("**/jobs/*", lambda route: route.fulfill(status=404, json={"detail": "There is no such job."}))
    page.set_input_files("#file", table)
    expect(page.locator("#job-state")).to_have_text("It could not be labelled.")


def test_results_show_the_projects_figures_and_the_cards(page):
    page.get_by_role("link", name="Results").click()
    scores = json.loads((CHECKOUT / "distil/metrics.json").read_bytes())["test"]
    bundled = page.locator(".chart").first.locator("tr", has_text="Bundled model")
    expect(bundled).to_contain_text(f"{scores['mean']:.4f}")
    page.get_by_role("radio", name="ViHOS").check()
    expect(bundled).to_contain_text(f"{scores['spans']['macro_f1']:.4f}")

    mixes = json.loads((CHECKOUT / "ablations/metrics.json").read_bytes())["pre-training mix"]
    for score in mixes.values():
        expect(page.locator("#pretraining .chart").first).to_contain_text(f"{score:.4f}")
    expect(page.locator("#cards").get_by_role("heading", name="limits").first).to_be_visible()
    expect(page.locator("#cards")).to_contain_text(MARKUP)
    expect(page.locator("main img")).to_have_count(0)


def test_language_and_theme_are_kept_and_a_phone_needs_no_sideways_scrolling(page):
    def lightness():
        return page.evaluate("Number(getComputedStyle(document.body).backgroundColor.match(/\\d+/)[0])")

    page.set_viewport_size({"width": 320, "height": 640})
    assert lightness() > 200
    page.get_by_role("button", name="Dark").click()
    page.get_by_role("button", name="Tiếng Việt").click()
    page.reload()
    page.get_by_label("Bình luận", exact=True).fill("ngu" * 200)
    page.evaluate("localStorage.clear()")
    assert lightness() < 50
    for tab, last in {"Dùng thử": "#answers .comment", "Tệp": "#drop", "Kết quả": "#cards"}.items():
        page.get_by_role("link", name=tab).click()
        expect(page.locator(last)).to_be_visible()
        assert page.evaluate("document.documentElement.scrollWidth") <= 320

    pairs = """async () => {
        const { PHRASES, NAMES } = await import("./static/wording.js");
        return [PHRASES, ...Object.values(NAMES)].flatMap(Object.values).map(
            (pair) => pair.map((text) => (text.match(/{\\w+}/g) ?? []).sort()));
    }"""
    assert all(english == vietnamese for english, vietnamese in page.evaluate(pairs))


def test_the_docs_work_without_another_host(page):
    page.get_by_role("link", name="API").click()
    page.get_by_role("button", name="/predict").first.click()
    page.get_by_role("button", name="Try it out").click()
    page.get_by_role("button", name="Execute").click()
    expect(page.locator(".live-responses-table")).to_contain_text('"text": "ngu"')


def test_the_page_asks_for_the_token_and_another_origin_is_refused(page, server, tmp_path):
    page.goto(f"http://localhost:{server.socket[1]}/health")  # the same server, as another site
    with page.expect_response(f"{server.address}/models") as answer:
        page.evaluate("address => { location = address }", f"{server.address}/models")
    assert answer.value.status == 403

    with Server(tmp_path, token=TOKEN) as guarded:
        page.goto(guarded.address)
        for token in ("not-the-token", TOKEN):
            page.get_by_label("Token", exact=True).fill(token)
            page.keyboard.press("Enter")
            expect(page.get_by_text("That token is wrong.")).to_be_visible(visible=token != TOKEN)
        write(page, "đồ ngu")
    page.get_by_label("Comment", exact=True).fill("xin chào")
    expect(page.locator("#answers .error")).to_contain_text("The server does not answer")
