"""Writes sklearn.json: what scikit-learn and SciPy answer on seeded synthetic input.

usage: python test/reference/learners/generate.py    (needs numpy, scikit-learn and scipy)
"""
import json
from pathlib import Path

import numpy as np
import scipy
import sklearn
from scipy import linalg, stats
from scipy.cluster import hierarchy
from sklearn import metrics
from sklearn.gaussian_process import GaussianProcessRegressor
from sklearn.gaussian_process.kernels import Matern
from sklearn.kernel_approximation import Nystroem
from sklearn.kernel_ridge import KernelRidge
from sklearn.linear_model import LinearRegression, Ridge, lars_path
from sklearn.model_selection import GridSearchCV, PredefinedSplit
from sklearn.svm import SVC
from sklearn.tree import DecisionTreeRegressor

ROWS, UNSEEN, BANDS, CLASSES, FOLDS = 72, 10, 12, 4, 3
random = np.random.default_rng(5)

classes = np.arange(ROWS + UNSEEN) % CLASSES
noise = random.normal(size=(ROWS + UNSEEN, BANDS))
spectra = (0.6 * random.normal(size=(CLASSES, BANDS))[classes] + noise + 0.4 * np.roll(noise, 1, axis=1)).round(3)
x, unseen, classes = spectra[:ROWS], spectra[ROWS:], classes[:ROWS]
amount = (x @ random.normal(size=BANDS) + random.normal(size=ROWS)).round(3)
one_hot = np.eye(CLASSES)[classes]
fold_of = np.arange(ROWS) % FOLDS
centred = x - x.mean(axis=0)


def svm(C, gamma):
    model = SVC(C=C, gamma=gamma, tol=1e-8, decision_function_shape="ovo").fit(x, classes)
    return {"C": C, "gamma": gamma, "decisions": model.decision_function(unseen)}


def grid():
    """Two classes, so that no vote is tied."""
    settings = {"gamma": [0.01, 0.1], "C": [0.1, 1, 10, 100, 1000]}
    search = GridSearchCV(SVC(), settings, cv=PredefinedSplit(fold_of)).fit(x, classes % 2).cv_results_
    return [{**point, "accuracy": score} for point, score in zip(search["params"], search["mean_test_score"])]


def elm(C, gamma):
    """The reduced machine's centres are the first 22 rows."""
    means = one_hot.mean(axis=0)
    full = KernelRidge(alpha=1 / C, kernel="rbf", gamma=gamma).fit(x, one_hot - means).predict(unseen)
    hidden = Nystroem(gamma=gamma, n_components=22, random_state=0).fit(x[:22]).transform
    reduced = Ridge(alpha=1 / C, fit_intercept=False).fit(hidden(x), one_hot - means).predict(hidden(unseen))
    return {"C": C, "gamma": gamma, "full": full + means, "reduced": reduced + means}


def lar(target):
    return lars_path(centred / np.linalg.norm(centred, axis=0), target - target.mean(), method="lar")[1]


def spa():
    """QR with column pivoting is the chain that starts from the longest band."""
    chain = linalg.qr(centred, pivoting=True)[2]

    def squares(bands, test):
        model = LinearRegression().fit(x[~test][:, bands], amount[~test])
        return ((model.predict(x[test][:, bands]) - amount[test]) ** 2).sum()

    errors = [sum(squares(chain[: size + 1], fold_of == fold) for fold in range(FOLDS)) for size in range(BANDS)]
    return {"chain": chain, "errors": errors}


def process():
    points, values, asked = random.random((9, 2)), random.normal(size=9), random.random((5, 2))
    model = GaussianProcessRegressor(Matern(0.4, nu=2.5), alpha=0.01, optimizer=None).fit(points, values)
    means, deviations = model.predict(asked, return_std=True)
    gains = [stats.norm(m, d).expect(lambda score: score - 0.3, lb=0.3) for m, d in zip(means, deviations)]
    likelihood = model.log_marginal_likelihood_value_ + 4.5 * np.log(2 * np.pi)
    return dict(points=points, values=values, asked=asked, means=means, deviations=deviations, gains=gains, likelihood=likelihood)


def labels():
    """Scores of one digit, so that many tie."""
    truth = (random.random((30, 5)) < 0.4).astype(int)
    truth[0], truth[1] = 0, 1
    scores = (0.3 * truth + 0.7 * random.random(truth.shape)).round(1)
    return {
        "truth": truth,
        "scores": scores,
        "hammingLoss": metrics.hamming_loss(truth, scores > 0.5),
        "oneError": 1 - truth[np.arange(30), scores.argmax(axis=1)].mean(),
        "rankingLoss": metrics.label_ranking_loss(truth, scores),
        "macroAuc": metrics.roc_auc_score(truth, scores, average="macro"),
    }


def clusters():
    tree = hierarchy.linkage(centred, "average", "cosine")
    return {"heights": tree[:, 2], "labels": hierarchy.fcluster(tree, 0.8, "distance")}


content = {
    "versions": {"scikit-learn": sklearn.__version__, "scipy": scipy.__version__},
    "x": x,
    "unseen": unseen,
    "classes": classes,
    "amount": amount,
    "svm": [svm(0.01, 0.1), svm(1, 0.05), svm(100, 0.002), svm(1e5, 0.01), svm(10, 1)],
    "grid": grid(),
    "elm": [elm(1, 0.1), elm(1e6, 1e-4)],
    "lar": {"amount": lar(amount), "twoClasses": lar(classes % 2)},
    "spa": spa(),
    "process": process(),
    "labels": labels(),
    "stump": DecisionTreeRegressor(max_depth=1).fit(x[:, :1], one_hot).tree_.threshold[0],
    "clusters": clusters(),
}
text = json.dumps(content, separators=(",", ":"), default=lambda value: value.tolist())
Path(__file__).with_name("sklearn.json").write_text(text + "\n")
