"""Find hate speech in Vietnamese comments: a label, toxicity, and the harmful words."""

__version__ = "0.1.0"

from pathlib import Path
from typing import TYPE_CHECKING

from .errors import VihateError

if TYPE_CHECKING:
    from .models.detector import Detector

__all__ = ["VihateError", "load"]


def load(model: str | Path | None = None) -> "Detector":
    """The detector in a model folder or a Hugging Face repository."""
    if not model:
        raise VihateError(
            "Name a model: --model FOLDER, or vihate.load(FOLDER). To train one, run `dvc repro` in the checkout "
            "(it writes work/laptop/t5), or `make run` for a toy one (build/sample/work/sample/t5)."
        )
    try:
        from .models.loading import load_detector
    except ModuleNotFoundError as error:
        raise VihateError(f'This model needs {error.name}. In the checkout, run: pip install ".[torch]"') from None
    return load_detector(model)
