"""Writes lightgbm.json and scipy.json: what those libraries answer on seeded synthetic input.

usage: python test/reference/explanation/generate.py    (needs lightgbm, numpy and scipy)
"""
import json
from pathlib import Path

import lightgbm
import numpy as np
import scipy
from scipy import stats

TRAIN_ROWS, EXPLAINED_ROWS, COLUMNS = 600, 25, 6
random = np.random.default_rng(11)


def plain(array):
    return [None if np.isnan(value) else value for value in array.tolist()]


def write(name, content):
    Path(__file__).with_name(name).write_text(json.dumps(content, separators=(",", ":")) + "\n")


def convert(root):
    """One of LightGBM's nested trees as our parallel arrays."""
    tree = {name: [] for name in "column threshold missingLeft left right gain cover leafValue leafCover".split()}

    def add(node):
        if "leaf_value" in node:
            tree["leafValue"].append(node["leaf_value"])
            tree["leafCover"].append(node["leaf_count"])
            return ~(len(tree["leafValue"]) - 1)
        assert node["missing_type"] == "NaN"
        at = len(tree["column"])
        # Inputs are multiples of 1/8 and thresholds lie between them, so rounding to float32 sends no row another way.
        threshold = float(np.float32(min(node["threshold"], 1e30)))
        for name, value in [("column", node["split_feature"]), ("threshold", threshold), ("left", 0), ("right", 0),
                            ("missingLeft", node["default_left"]), ("gain", round(node["split_gain"], 2)),
                            ("cover", node["internal_count"])]:
            tree[name].append(value)
        tree["left"][at] = add(node["left_child"])
        tree["right"][at] = add(node["right_child"])
        return at

    add(root)
    return tree


features = (random.normal(size=(TRAIN_ROWS, COLUMNS)) * 8).round().clip(-12, 12) / 8
features[:, -1] = 1
features[random.random(features.shape) < 0.15] = np.nan
x = np.nan_to_num(features, nan=0.7)
target = 2 * x[:, 0] - x[:, 1] + np.sin(3 * x[:, 2]) + 2 * x[:, 3] * x[:, 4] + random.normal(0, 0.3, TRAIN_ROWS)
settings = {"num_iterations": 8, "learning_rate": 0.4, "num_leaves": 20, "min_data_in_leaf": 5, "min_data_in_bin": 1,
            "num_threads": 1, "verbose": -1}
model = lightgbm.train(settings, lightgbm.Dataset(features, target))
rows = np.vstack([features[:EXPLAINED_ROWS], np.full(COLUMNS, np.nan)])
write("lightgbm.json", {
    "lightgbm": lightgbm.__version__,
    "model": {"format": 1, "objective": "l2", "columns": COLUMNS, "baseline": 0,
              "trees": [convert(tree["tree_structure"]) for tree in model.dump_model()["tree_info"]]},
    "rows": [{"values": plain(row), "contributions": parts[:-1].round(12).tolist(), "expected": parts[-1]}
             for row, parts in zip(rows, model.predict(rows, pred_contrib=True))],
})


def paired(slope):
    x = random.normal(size=30).round(2)
    y = (slope * x + random.normal(size=30)).round(2)
    x[random.random(30) < 0.2] = np.nan
    present = ~np.isnan(x)
    return {"x": plain(x), "y": plain(y), "r": stats.pearsonr(x[present], y[present]).statistic}


def counted(successes, trials):
    observed, rate = np.array([successes, trials - successes]), 0.1
    deviance = stats.power_divergence(observed, [trials * rate, trials * (1 - rate)], lambda_="log-likelihood").statistic
    return {"successes": successes, "trials": trials, "rate": rate, "deviance": deviance,
            "wilson": list(stats.binomtest(successes, trials).proportion_ci(method="wilson"))}


skewed = random.exponential(size=30).round(2)
write("scipy.json", {
    "scipy": scipy.__version__,
    "counts": [counted(*case) for case in [(0, 1), (0, 50), (1, 2), (3, 3), (7, 40), (300, 1000), (1, 100_000)]],
    "pairs": [paired(slope) for slope in (-2, 0, 0.5)],
    "moments": {"values": plain(skewed), "mean": skewed.mean(), "deviation": skewed.std(), "skewness": stats.skew(skewed)},
})
