"""Writes python.json: what scikit-learn, SciPy and PyWavelets answer on seeded synthetic spectra.

usage: python test/reference/chemometrics/generate.py    (needs numpy, scipy, scikit-learn and pywavelets)
"""
import json
from pathlib import Path

import numpy as np
import pywt
from scipy import signal, stats
from sklearn import metrics, preprocessing
from sklearn.cross_decomposition import PLSRegression
from sklearn.decomposition import PCA
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.kernel_ridge import KernelRidge

ROWS, UNSEEN, BANDS, NARROW = 48, 3, 61, 12
random = np.random.default_rng(5)

amounts = random.uniform(0.2, 1, (ROWS + UNSEEN, 4))
peaks = np.exp(-(((np.arange(BANDS) - np.array([[10], [24], [33], [50]])) / 5) ** 2))
spectra = amounts @ peaks * random.uniform(0.8, 1.2, (ROWS + UNSEEN, 1)) + random.normal(1, 0.02, (ROWS + UNSEEN, BANDS))
x, unseen = np.split(spectra.round(4), [ROWS])
numbers = amounts[:ROWS, :2].round(3)
classes = amounts[:ROWS, :3].argmax(axis=1)


def denoise(spectrum, wavelet, level):
    approximation, *details = pywt.wavedec(spectrum, wavelet, "symmetric", level)
    threshold = np.median(abs(details[-1])) / stats.norm.ppf(0.75) * np.sqrt(2 * np.log(BANDS))
    return pywt.waverec([approximation, *(pywt.threshold(d, threshold, "soft") for d in details)], wavelet)[:BANDS]


def msc(spectrum):
    slope, offset = np.polyfit(x.mean(axis=0), spectrum, 1)
    return (spectrum - offset) / slope


def pls(y, components):
    return PLSRegression(components, scale=False, tol=1e-20, max_iter=5000).fit(x, y).predict(unseen)


def pca(bands, whiten):
    return PCA(5, whiten=whiten, svd_solver="full").fit(x[:, :bands]).transform(unseen[:, :bands])


def lda(bands):
    model = LinearDiscriminantAnalysis("lsqr", shrinkage=0.2).fit(x[:, :bands], classes)
    return model.predict_proba(unseen[:, :bands])


guessed = np.where(random.random(ROWS) < 0.3, random.integers(0, 3, ROWS), classes)
content = {
    "x": x,
    "unseen": unseen,
    "numbers": numbers,
    "classes": classes,
    "narrow": NARROW,
    "savitzkyGolay": [
        {"window": w, "order": o, "derivative": d, "expected": signal.savgol_filter(unseen, w, o, d, mode="interp")}
        for w, o, d in [(5, 2, 0), (11, 2, 1), (15, 3, 2), (61, 6, 1)]
    ],
    "wavelet": [
        {"wavelet": name, "level": level, "expected": [denoise(row, name, level) for row in unseen]}
        for name, level in [("haar", 4), ("db4", 3), ("db8", 2)]
    ],
    "snv": stats.zscore(unseen, axis=1, ddof=1),
    "msc": [msc(row) for row in unseen],
    "columnNorm": unseen / preprocessing.normalize(x, axis=0, return_norm=True)[1],
    "standardise": preprocessing.StandardScaler().fit(x).transform(unseen),
    "pca": [{"bands": b, "whiten": w, "expected": pca(b, w)} for b, w in [(BANDS, False), (NARROW, True)]],
    "plsr": pls(numbers[:, :1], 6),
    "plsDa": pls(np.eye(3)[classes], 4),
    "lda": [{"bands": bands, "expected": lda(bands)} for bands in [BANDS, NARROW]],
    "kernelRidge": KernelRidge(alpha=1e-3, kernel="rbf", gamma=0.05).fit(x, numbers - numbers.mean(0)).predict(unseen)
    + numbers.mean(0),
    "classScores": {
        "guessed": guessed,
        "counts": metrics.confusion_matrix(classes, guessed),
        "accuracy": metrics.accuracy_score(classes, guessed),
        "f1": metrics.f1_score(classes, guessed, average="macro"),
        "sensitivity": metrics.recall_score(classes, guessed, average=None),
        "precision": metrics.precision_score(classes, guessed, average=None),
    },
    "numberScores": {
        "rmse": metrics.root_mean_squared_error(*numbers.T),
        "rp": stats.pearsonr(*numbers.T).statistic,
        "rpd": numbers[:, 0].std(ddof=1) / metrics.root_mean_squared_error(*numbers.T),
    },
}
text = json.dumps(content, separators=(",", ":"), default=lambda array: array.tolist())
Path(__file__).with_name("python.json").write_text(text + "\n")
