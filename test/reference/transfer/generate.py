"""Writes sklearn.json: PDS and SIMCA's distances, from scikit-learn's parts, on seeded synthetic spectra.

Neither is in scikit-learn whole, so each is written again here with its PLS, PCA and nearest neighbours.

usage: python test/reference/transfer/generate.py    (needs numpy and scikit-learn)
"""
import json
from pathlib import Path

import numpy as np
from sklearn.cross_decomposition import PLSRegression
from sklearn.decomposition import PCA
from sklearn.metrics.pairwise import euclidean_distances
from sklearn.neighbors import NearestNeighbors

GENUINE, UNSEEN, STANDARDS, BANDS, FOLDS, FALSE_ALARMS = 40, 4, 8, 20, 5, 0.1
random = np.random.default_rng(11)

peaks = np.exp(-(((np.arange(BANDS) - np.array([[3], [9], [15]])) / 3) ** 2))
spectra = random.uniform(0.2, 1, (GENUINE + UNSEEN, 3)) @ peaks + random.normal(1, 0.01, (GENUINE + UNSEEN, BANDS))
spectra[-1, 12] += 0.1
x, unseen = np.split(spectra.round(4), [GENUINE])
shifted = np.array([np.interp(np.arange(BANDS) + 0.6, np.arange(BANDS), row) for row in x[:STANDARDS]])
other = (1.1 * shifted + random.normal(0, 0.005, shifted.shape)).round(4)


def pds(band):
    window = slice(max(0, band - 3), band + 4)
    return PLSRegression(1, scale=False).fit(other[:, window], x[:STANDARDS, band]).predict(unseen[:, window])


def distances(genuine, spectra, main=round(GENUINE**0.5)):
    """Each spectrum's local outlier factor, and its residual from the main components."""
    pca = PCA(svd_solver="full").fit(genuine)
    deviations = np.sqrt(pca.explained_variance_)
    own, placed = (pca.transform(rows) / np.maximum(1, deviations / deviations[main - 1]) for rows in (genuine, spectra))
    spacing = (NearestNeighbors(n_neighbors=3).fit(own).kneighbors()[0] ** 2).mean(axis=1)
    apart = euclidean_distances(placed, own, squared=True)
    residual = (pca.transform(spectra)[:, main:] ** 2).sum(axis=1)
    return np.column_stack([apart.min(axis=1) / spacing[apart.argmin(axis=1)], residual])


held_out = np.empty((GENUINE, 2))
for fold in range(FOLDS):
    test = np.arange(GENUINE) % FOLDS == fold
    held_out[test] = distances(x[~test], x[test])
low, median, high = np.quantile(held_out, [0.25, 0.5, 0.75], axis=0, method="inverted_cdf")
weights = np.clip(2 / (np.log(high / low) / 1.349) ** 2 + 1, 1, 250) / median
limit = np.sort(held_out @ weights)[int(np.ceil((1 - FALSE_ALARMS) * (GENUINE + 1))) - 1]

content = {
    "x": x,
    "unseen": unseen,
    "pds": {"other": other, "expected": np.column_stack([pds(band) for band in range(BANDS)])},
    "simca": {
        "folds": FOLDS,
        "falseAlarms": FALSE_ALARMS,
        "heldOut": held_out * weights / limit,
        "expected": distances(x, unseen) * weights / limit,
    },
}
text = json.dumps(content, separators=(",", ":"), default=lambda array: array.tolist())
Path(__file__).with_name("sklearn.json").write_text(text + "\n")
