"""Trains the paper's other models on the arrays that run.mjs wrote to a folder. usage: peers.py FOLDER JOB_JSON"""
import json
import sys
import time
from pathlib import Path

import numpy as np
from lightgbm import LGBMRegressor
from scipy.sparse import csr_matrix
from sklearn.base import BaseEstimator, TransformerMixin
from sklearn.cluster import KMeans
from sklearn.ensemble import GradientBoostingRegressor, RandomForestRegressor
from sklearn.linear_model import Ridge
from sklearn.neural_network import MLPRegressor
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import FunctionTransformer
from xgboost import XGBRegressor

SEED = 1


class GaussianUnits(TransformerMixin, BaseEstimator):
    """An RBF network's hidden layer: k-means centres, as wide as the mean distance from a sample to a centre."""

    def __init__(self, centres):
        self.centres = centres

    def fit(self, features, _target=None):
        self.clusters_ = KMeans(self.centres, n_init=1, random_state=SEED).fit(features)
        self.width_ = self.clusters_.transform(features).mean()
        return self

    def transform(self, features):
        return np.exp(-((self.clusters_.transform(features).astype(np.float64) / self.width_) ** 2) / 2)


def lightgbm(trees, learningRate, leaves, maxDepth, maxBins):
    return LGBMRegressor(n_estimators=trees, learning_rate=learningRate, num_leaves=leaves, max_depth=maxDepth,
                         max_bin=maxBins, n_jobs=1, verbose=-1)


def xgboost(trees, learningRate, leaves, maxDepth, maxBins):
    return XGBRegressor(n_estimators=trees, learning_rate=learningRate, max_leaves=leaves, max_depth=maxDepth,
                        max_bin=maxBins, grow_policy="lossguide", n_jobs=1)


def plain_gbdt(trees, learningRate, leaves, maxDepth):
    model = GradientBoostingRegressor(n_estimators=trees, learning_rate=learningRate, max_leaf_nodes=leaves,
                                      max_depth=maxDepth, random_state=SEED)
    return make_pipeline(FunctionTransformer(csr_matrix), model)


def random_forest(trees, columnFraction):
    return RandomForestRegressor(trees, max_features=columnFraction, random_state=SEED)


def network(*layers):
    """A few columns have long tails, which asinh draws in. Standardising would blow up the rare one-hot ones."""
    return make_pipeline(FunctionTransformer(np.arcsinh), *layers)


def bp_network(layers, units):
    return network(MLPRegressor(hidden_layer_sizes=(units,) * layers, early_stopping=True, random_state=SEED))


def rbf_network(centres):
    return network(GaussianUnits(centres), Ridge(alpha=1e-6))


folder, job = Path(sys.argv[1]), json.loads(sys.argv[2])
training, validation, test = (np.fromfile(folder / name, np.float32).reshape(-1, job["columns"])
                              for name in ("training", "validation", "test"))
target = np.fromfile(folder / "target", np.float64)
unbinned = [{name: value for name, value in settings.items() if name != "maxBins"} for settings in job["boosting"]]

MODELS = [
    ("LightGBM", lightgbm, job["boosting"]),
    ("XGBoost", xgboost, job["boosting"]),
    ("Plain GBDT", plain_gbdt, unbinned),
    ("Random forest", random_forest, [{"trees": 100, "columnFraction": share} for share in (0.3, 1.0)]),
    ("BP network", bp_network, [{"layers": layers, "units": 64} for layers in (1, 2)]),
    ("RBF network", rbf_network, [{"centres": centres} for centres in (300, 1000)]),
]


def trial(build, settings):
    start = time.perf_counter()
    model = build(**settings).fit(training, target)
    seconds = time.perf_counter() - start
    return {"settings": settings, "seconds": seconds,
            "validation": model.predict(validation).tolist(), "test": model.predict(test).tolist()}


print(json.dumps([{"name": name, "trials": [trial(build, settings) for settings in candidates]}
                  for name, build, candidates in MODELS]))
