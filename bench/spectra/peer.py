"""Tunes scikit-learn on a set's training rows, and prints its test score and the seconds of the search and fit.

usage: peer.py FILE MODEL JOB    (MODEL: svc, pls-da, plsr or forest; JOB: JSON with a target or indicators, and a grid)
"""
import json
import sys
import time
import warnings

import numpy as np
import pandas as pd
from sklearn.cross_decomposition import PLSRegression
from sklearn.ensemble import RandomForestClassifier
from sklearn.metrics import root_mean_squared_error
from sklearn.model_selection import GridSearchCV, GroupKFold, KFold, StratifiedKFold
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC

warnings.simplefilter("ignore")
table, name, job = pd.read_csv(sys.argv[1]), sys.argv[2], json.loads(sys.argv[3])
x = table[[column for column in table if column[0].isdigit()]].to_numpy(float)
train = (table["split"] != "test").to_numpy()
groups = table["group"][train] if "group" in table and table["group"][train].nunique() >= 5 else None


def folds(y):
    kind = GroupKFold if groups is not None else KFold if name == "plsr" else StratifiedKFold
    return list(kind(5, shuffle=True, random_state=0).split(x[train], y[train], groups))


def tuned_pls(y, strata, score):
    counts = {"n_components": range(1, min(40, x.shape[1], int(0.7 * train.sum())) + 1)}
    return GridSearchCV(PLSRegression(scale=False), counts, scoring=score, cv=folds(strata)).fit(x[train], y[train])


def svc():
    y = table[job["target"]].to_numpy()
    grid = {f"svc__{key}": np.geomspace(ends["low"], ends["high"], ends["steps"]) for key, ends in job["grid"].items()}
    search = GridSearchCV(make_pipeline(StandardScaler(), SVC()), grid, cv=folds(y)).fit(x[train], y[train])
    return search.score(x[~train], y[~train])


def pls_da():
    y = pd.get_dummies(table[job["target"]]).to_numpy(float)
    accuracy = lambda model, x, y: np.mean(model.predict(x).argmax(axis=1) == y.argmax(axis=1))
    return tuned_pls(y, y.argmax(axis=1), accuracy).score(x[~train], y[~train])


def plsr():
    y = table[job["target"]].to_numpy(float)
    return root_mean_squared_error(y[~train], tuned_pls(y, y, "neg_mean_squared_error").predict(x[~train]))


def forest():
    y = np.column_stack([np.searchsorted(each["cuts"], table[each["column"]]) for each in job["indicators"]])
    model = RandomForestClassifier(300, min_samples_leaf=3, random_state=0).fit(x[train], y[train])
    return np.mean(model.predict(x[~train]) != y[~train])


start = time.perf_counter()
score = {"svc": svc, "pls-da": pls_da, "plsr": plsr, "forest": forest}[name]()
print(json.dumps({"score": score, "seconds": time.perf_counter() - start}))
