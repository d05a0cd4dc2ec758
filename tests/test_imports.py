"Imports run one way, and never in a circle."

import ast
from graphlib import TopologicalSorter
from importlib.util import resolve_name
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent

# From the bottom up. A module may import its own layer and those below. The longest name that fits gives its layer.
LAYERS = [
    ["errors", "settings", "tasks", "hardware", "hub"],
    ["text"],
    ["files"],  # reading and writing tables
    ["data"],
    ["models"],
    ["files.fields", "files.labelling", "files.folders"],  # labelling them
    ["evaluation"],
    ["training"],
    ["active"],
    ["apps"],
    ["speed"],
]
HEIGHTS = {f"vihate.{name}": height for height, names in enumerate(LAYERS) for name in names}


def height(module):
    fitting = [name for name in HEIGHTS if f"{module}.".startswith(f"{name}.")]
    assert fitting, f"Give {module} a place in LAYERS."
    return HEIGHTS[max(fitting, key=len)]


def imported(module, file):
    "Every name that `file` imports, also inside a function."
    for node in ast.walk(ast.parse(file.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            source = resolve_name("." * node.level + (node.module or ""), module.rpartition(".")[0])
            yield from (source, *(f"{source}.{alias.name}" for alias in node.names))


@pytest.fixture(scope="module")
def imports():
    files = {".".join(file.relative_to(ROOT).with_suffix("").parts): file for file in ROOT.glob("vihate/**/[!_]*.py")}
    graph = {module: set(imported(module, file)) & files.keys() for module, file in files.items()}
    assert "vihate.tasks" in graph["vihate.models.card"]
    return graph


def test_no_module_imports_a_higher_layer(imports):
    assert [f"{one} imports {other}" for one in imports for other in imports[one] if height(other) > height(one)] == []


def test_no_modules_import_each_other(imports):
    assert set(TopologicalSorter(imports).static_order()) == imports.keys()
