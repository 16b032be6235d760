import re
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient

FOLDER = Path(__file__).parents[2] / "notebooks"
NOTEBOOKS = sorted(path for path in FOLDER.rglob("*.ipynb") if ".ipynb_checkpoints" not in path.parts)

SOLUTIONS = [
    path for path in NOTEBOOKS if path.parent.name in ("solutions", "loesninger")
]  # see test_lessons

each_notebook = pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: str(path.relative_to(FOLDER)))


@each_notebook
def test_it_is_clean_and_its_links_lead_somewhere(path):
    notebook = nbformat.read(path, as_version=4)
    nbformat.validate(notebook)
    assert "widgets" not in notebook.metadata
    assert not any(cell.get("outputs") for cell in notebook.cells)
    prose = "\n".join(cell.source for cell in notebook.cells if cell.cell_type == "markdown")
    for link in re.findall(r"\]\(([^):#]+)[)#]", prose):
        assert (path.parent / link).exists(), link


def test_the_front_page_leads_to_every_notebook_for_newcomers():
    linked = re.findall(
        r"\]\(([^)]+)\)", nbformat.read(FOLDER / "00-start.ipynb", as_version=4).cells[0].source
    )
    unlinked = {path.relative_to(FOLDER).as_posix() for path in NOTEBOOKS if path not in SOLUTIONS} - set(
        linked
    )
    assert unlinked == {"00-start.ipynb", "11-dansk.ipynb"}


@pytest.mark.parametrize(
    "path", [path for path in NOTEBOOKS if path not in SOLUTIONS][1:], ids=lambda path: path.stem
)
def test_it_runs_and_shows_something_without_widgets(path, tmp_path):
    notebook = nbformat.read(path, as_version=4)
    if notebook.metadata.get("weaver", {}).get("language") == "en":  # its Danish twin has Danish words
        for cell in notebook.cells:
            cell.source = cell.source.replace('WORDS = "da"', 'WORDS = "en"')
    NotebookClient(notebook, timeout=300, store_widget_state=False).execute(cwd=tmp_path)
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    assert not [output.text for output in outputs if output.get("name") == "stderr"]
    assert any("text/html" in output.get("data", {}) for output in outputs)
