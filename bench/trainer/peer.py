"""Times LightGBM on the arrays that run.mjs wrote to a folder. usage: peer.py FOLDER JOB_JSON"""
import json
import sys
import time
from pathlib import Path

import lightgbm
import numpy as np

NAMES = {"objective": "objective", "trees": "num_iterations", "learningRate": "learning_rate", "leaves": "num_leaves",
         "maxDepth": "max_depth", "maxBins": "max_bin", "monotone": "monotone_constraints", "threads": "num_threads"}

folder, job = Path(sys.argv[1]), json.loads(sys.argv[2])
features, held_out = (np.fromfile(folder / name, np.float32).reshape(-1, job["columns"]) for name in ("train", "test"))
target = np.fromfile(folder / "target", np.float64)
settings = {"verbose": -1, **{NAMES[name]: value for name, value in job["options"].items()}}


def fastest(work):
    seconds = []
    for _ in range(job["repeats"]):
        start = time.perf_counter()
        result = work()
        seconds.append(time.perf_counter() - start)
    return min(seconds), result


train_seconds, model = fastest(lambda: lightgbm.train(settings, lightgbm.Dataset(features, target)))
predict_seconds, predictions = fastest(lambda: model.predict(held_out, num_threads=1))
print(json.dumps({"train": train_seconds, "predict": predict_seconds, "predictions": predictions.tolist()}))
