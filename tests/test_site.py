"""The site's sources. `make docs` checks the built pages."""

import ast
import re
from pathlib import Path

import pytest
import yaml
from fastcore.nbio import read_nb
from nbdev.processors import FilterDefaults
from nbdev.test import nb_test_cells

import vihate

ROOT = Path(__file__).parent.parent
NBS = ROOT / "nbs"
PAGES = sorted(page for page in NBS.rglob("*.ipynb") if ".ipynb_checkpoints" not in page.parts)


def markdown(notebook):
    return "\n".join(cell.source for cell in notebook.cells if cell.cell_type == "markdown")


def test_the_sidebar_holds_every_page_and_names_none_that_is_gone():
    sidebar = yaml.safe_load((NBS / "_quarto.yml").read_bytes())["website"]["sidebar"]
    entries = {entry: set(NBS.glob(entry)) for entry in re.findall(r"[\w/*-]+\.ipynb", str(sidebar))}

    assert [entry for entry, pages in entries.items() if not pages] == []
    assert set().union(*entries.values()) == set(PAGES)


@pytest.mark.parametrize("guide", sorted(NBS.glob("guides/*.ipynb")), ids=lambda guide: guide.stem)
def test_a_guide_runs_code_that_asserts(guide):
    nodes = [node for cell in nb_test_cells(guide) for node in ast.walk(ast.parse(cell.source))]
    assert any(isinstance(node, ast.Assert) for node in nodes)


def test_no_page_has_a_saved_output_that_could_go_stale():
    assert [page for page in PAGES if any(cell.get("outputs") for cell in read_nb(page).cells)] == []


def test_every_link_to_a_file_leads_to_one():
    texts = {page: markdown(read_nb(page)) for page in PAGES}
    texts |= {page: page.read_text(encoding="utf-8") for page in ROOT.glob("*.md")}
    links = [(page, to) for page, text in texts.items() for to in re.findall(r"\]\(([\w./-]+\.\w+)[#)]", text)]

    assert links and [(page, to) for page, to in links if not (page.parent / to).exists()] == []


def test_the_reference_shows_a_class_with_its_methods():
    FilterDefaults()(page := read_nb(NBS / "api/models/detector.ipynb"))
    shown = markdown(page).split("### `BaseDetector`")[1].split("<details")[0]

    assert "def predict(" in shown and "return " not in shown


def test_text_in_the_cell_of_the_title_reaches_the_page():
    page = read_nb(NBS / "stages/train.ipynb")
    last = page.cells[0].source.splitlines()[-1]
    FilterDefaults()(page)

    assert not last.startswith(">") and last in markdown(page)


def test_the_citation_names_this_version():
    assert yaml.safe_load((ROOT / "CITATION.cff").read_bytes())["version"] == vihate.__version__
