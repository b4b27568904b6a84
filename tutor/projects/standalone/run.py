"""Trains the program in model.py and scores it on validation: python run.py [DATA_FOLDER]"""

import hashlib
import json
import os
import subprocess
import sys
from importlib import import_module
from pathlib import Path
from urllib.request import urlopen

HERE = Path(__file__).resolve().parent
# As in the tutor. The order of a set, or work shared between cores, would change the score.
REPEATABLE = {
    "PYTHONHASHSEED": "0",
    "OMP_NUM_THREADS": "1",
    "OPENBLAS_NUM_THREADS": "1",
    "MKL_NUM_THREADS": "1",
    "VECLIB_MAXIMUM_THREADS": "1",
    "JOBLIB_MULTIPROCESSING": "0",
    "CUDA_VISIBLE_DEVICES": "",
}


def find_data() -> Path:
    """The first folder that holds the corpus, which is downloaded from its makers if none does."""
    own = Path(sys.argv[1]) if sys.argv[1:] else HERE / "data"
    if not (HERE / "corpus.json").exists():
        return own
    corpus = json.loads((HERE / "corpus.json").read_text(encoding="utf-8"))
    for folder in (own, Path(corpus["installed"]).expanduser()):
        if all(os.access(folder / file["name"], os.R_OK) for file in corpus["files"]):
            return folder
    own.mkdir(parents=True, exist_ok=True)
    for file in corpus["files"]:
        if not (own / file["name"]).exists():
            download(file["address"], file["sha256"], own / file["name"])
    return own


def download(address: str, sha256: str, path: Path) -> None:
    try:
        with urlopen(address, timeout=60) as response:
            content = response.read()
    except OSError as error:
        sys.exit(f"Cannot download {address} to {path}: {error}")
    if hashlib.sha256(content).hexdigest() != sha256:
        sys.exit(f"{address} is not the file that was expected.")
    path.write_bytes(content)


def main() -> None:
    loading, scoring = import_module("loading"), import_module("scoring")
    try:
        inputs, answers = loading.load(find_data())
    except OSError as error:
        sys.exit(f"Cannot read the data: {error}")
    probe = import_module("probe")  # before the model, since it sets the seeds
    score = None
    for epoch, predictions in enumerate(probe.predictions(import_module("model"), *inputs), 1):
        tallies = scoring.tally(probe.as_lists(predictions), answers)
        score = float(scoring.score(tallies.sum(axis=0)))
        print(f"epoch {epoch}: {score:.3f}")
    print(f"score: {score}")


if __name__ == "__main__":
    if any(os.environ.get(name) != value for name, value in REPEATABLE.items()):
        again = [sys.executable, *sys.orig_argv[1:]]
        sys.exit(subprocess.call(again, env=os.environ | REPEATABLE))
    main()
