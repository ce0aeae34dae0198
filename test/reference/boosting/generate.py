"""Writes lightgbm.json: seeded synthetic tables, and what LightGBM predicts for their held-out rows.

usage: python test/reference/boosting/generate.py    (needs lightgbm and numpy)
"""
import json
from pathlib import Path

import lightgbm
import numpy as np

TRAIN_ROWS, TEST_ROWS = 1000, 500
ROWS = TRAIN_ROWS + TEST_ROWS
NAMES = {"objective": "objective", "trees": "num_iterations", "learningRate": "learning_rate", "leaves": "num_leaves",
         "maxDepth": "max_depth", "maxBins": "max_bin", "minLeafRows": "min_data_in_leaf", "l2": "lambda_l2",
         "minLeafHessian": "min_sum_hessian_in_leaf", "minBinRows": "min_data_in_bin", "monotone": "monotone_constraints"}
CASES = [
    ("defaults", "dense", {}),
    ("the paper's settings", "dense", {"trees": 900, "learningRate": 0.01, "leaves": 21, "maxDepth": 12, "maxBins": 200}),
    ("regularised", "dense", {"l2": 10, "maxDepth": 4, "maxBins": 32, "minBinRows": 10, "minLeafHessian": 30}),
    ("monotone", "dense", {"monotone": [1, -1, 0, 0, 1], "trees": 50}),
    ("weighted", "dense", {"weighted": True, "minLeafRows": 1, "minLeafHessian": 40, "trees": 50}),
    ("binary", "dense", {"objective": "binary", "trees": 30}),
    ("missing values", "gappy", {"trees": 50}),
    ("binary, weighted, with missing values", "gappy",
     {"objective": "binary", "weighted": True, "trees": 30, "minLeafRows": 1, "minLeafHessian": 8}),
    ("sparse and one-hot", "sparse", {}),
    ("binary, sparse and one-hot", "sparse", {"objective": "binary", "trees": 30}),
]

random = np.random.default_rng(7)


def table(features):
    features = features.round(2)
    x = np.nan_to_num(features, nan=0.7)
    signal = 2 * x[:, 0] - x[:, 1] + np.sin(3 * x[:, 2]) + x[:, 3] * x[:, 4] + x[:, 5:] @ random.normal(size=x.shape[1] - 5)
    return {"features": features, "target": (signal + random.normal(0, 0.5, ROWS)).round(3),
            "labels": (random.random(ROWS) < 1 / (1 + np.exp(-signal))).astype(int), "weights": random.integers(1, 5, ROWS)}


tables = {
    "dense": table(random.normal(size=(ROWS, 5))),
    "gappy": table(np.where(random.random((ROWS, 5)) < 0.2, np.nan, random.normal(size=(ROWS, 5)))),
    "sparse": table(np.hstack([random.exponential(size=(ROWS, 6)) * (random.random((ROWS, 6)) < 0.12),
                               np.eye(10)[random.integers(0, 10, ROWS)]])),
}


def run(name, table_name, options):
    data, options = tables[table_name], dict(options)
    weighted = options.pop("weighted", False)
    features = data["features"].astype(np.float32)
    target = data["labels" if options.get("objective") == "binary" else "target"]
    training = lightgbm.Dataset(features[:TRAIN_ROWS], target[:TRAIN_ROWS], weight=data["weights"][:TRAIN_ROWS] if weighted else None)
    model = lightgbm.train({"verbose": -1, "num_threads": 1, **{NAMES[k]: v for k, v in options.items()}}, training)
    return {"name": name, "table": table_name, "options": options, "weighted": weighted,
            "predictions": model.predict(features[TRAIN_ROWS:]).round(5).tolist()}


def plain(array):
    return [None if np.isnan(v) else int(v) if v == int(v) else v for v in array.ravel().tolist()]


output = {"lightgbm": lightgbm.__version__, "trainRows": TRAIN_ROWS, "cases": [run(*case) for case in CASES],
          "tables": {name: {part: plain(array) for part, array in data.items()} for name, data in tables.items()}}
Path(__file__).with_name("lightgbm.json").write_text(json.dumps(output, separators=(",", ":")) + "\n")
