"""Times LightGBM on the arrays that run.mjs wrote to a folder, as ours.mjs times our trainer. usage: peer.py FOLDER JOB_JSON"""
import json
import re
import sys
import time
from pathlib import Path

import lightgbm
import numpy as np
from scipy.sparse import csr_matrix

NAMES = {"objective": "objective", "trees": "num_iterations", "learningRate": "learning_rate", "leaves": "num_leaves",
         "maxDepth": "max_depth", "maxBins": "max_bin", "monotone": "monotone_constraints", "threads": "num_threads",
         "columnFraction": "feature_fraction"}

folder, job = Path(sys.argv[1]), json.loads(sys.argv[2])
features, held_out = (np.fromfile(folder / name, np.float32).reshape(-1, job["columns"]) for name in ("train", "test"))
target = np.fromfile(folder / "target", np.float64)
settings = {"verbose": -1, **{NAMES[name]: value for name, value in job["options"].items()}}
if job.get("compressed"):
    features, held_out = csr_matrix(features), csr_matrix(held_out)


def repeat(work):
    seconds = []
    while len(seconds) < job["repeats"] and sum(seconds) < job["enoughSeconds"]:
        start = time.perf_counter()
        result = work()
        seconds.append(time.perf_counter() - start)
    return seconds, result


def peak_bytes():
    status = Path("/proc/self/status")
    return 1024 * int(re.search(r"VmHWM:\s*(\d+)", status.read_text())[1]) if status.exists() else None


train_seconds, model = repeat(lambda: lightgbm.train(settings, lightgbm.Dataset(features, target)))
peak = peak_bytes()
predict_seconds, predictions = repeat(lambda: model.predict(held_out, num_threads=1))
print(json.dumps({"train": train_seconds, "predict": predict_seconds, "peak": peak, "predictions": predictions.tolist()}))
