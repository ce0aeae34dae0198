"""Writes scikit-learn.json: what that library answers on seeded synthetic input.

usage: python test/reference/forecast/generate.py    (needs numpy and scikit-learn)
"""
import json
from pathlib import Path

import numpy as np
import sklearn
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

ROWS = 200
random = np.random.default_rng(5)
a, b, c = random.normal(size=(3, ROWS))
# Columns that are nearly equal, of very different scales, and constant.
x = np.c_[a, a + 0.1 * b, 1000 * c + 5000, np.full(ROWS, 3)].round(2).astype(np.float32)
y = (random.random(ROWS) < 1 / (1 + np.exp(2 - 1.5 * a + c))).astype(int)


def regression(l2):
    model = make_pipeline(StandardScaler(), LogisticRegression(C=1 / l2, tol=1e-12, max_iter=10_000))
    return {"l2": l2, "probabilities": model.fit(x.astype(float), y).predict_proba(x.astype(float))[:, 1].round(7).tolist()}


content = {
    "version": sklearn.__version__,
    "x": x.astype(float).round(2).tolist(),
    "y": y.tolist(),
    "regressions": [regression(l2) for l2 in (1, 50)],
    "areas": [{"scores": s.tolist(), "auc": roc_auc_score(y, s)} for s in (a.round(3), a.round(0), np.zeros(ROWS))],
}
Path(__file__).with_name("scikit-learn.json").write_text(json.dumps(content, separators=(",", ":")) + "\n")
