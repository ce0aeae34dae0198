"""Writes statsmodels.json: what statsmodels and SciPy answer on seeded synthetic counts.

usage: python test/reference/analysis/generate.py    (needs numpy, scipy and statsmodels)
"""
import json
from pathlib import Path

import numpy as np
import statsmodels
import statsmodels.api as sm
from scipy import optimize, stats
from statsmodels.stats.multitest import multipletests
from statsmodels.stats.proportion import confint_proportions_2indep, proportion_confint

random = np.random.default_rng(18)


def comparison(foods, most, ratio):
    """Counts are by food, and then the period before the one that it is compared against."""
    samples = random.integers(5, most, size=(foods, 2))
    failures = random.binomial(samples, random.uniform(0.03, 0.3, size=(foods, 1)) * [ratio, 1])
    table = sm.stats.StratifiedTable([np.c_[f, n - f] for f, n in zip(failures, samples)])
    (f, g), (n, m) = failures.sum(0), samples.sum(0)
    # With a term for each food, the least-squares difference is Mantel and Haenszel's.
    design = np.c_[np.tile([1, 0], foods), np.repeat(np.eye(foods), 2, axis=0)]
    return {
        "samples": samples.tolist(),
        "failures": failures.tolist(),
        "interval": proportion_confint(f, n, method="wilson"),
        "changeInterval": confint_proportions_2indep(f, n, g, m, method="newcomb"),
        "standardisedChange": sm.WLS((failures / samples).ravel(), design, samples.ravel()).fit().params[0],
        "chiSquared": table.test_null_odds(correction=True).statistic,
        "exactPValue": exact_p_value(failures, samples),
    }


def exact_p_value(failures, samples):
    chances = np.ones(1)
    for f, n in zip(failures, samples):
        chances = np.convolve(chances, stats.hypergeom.pmf(np.arange(f.sum() + 1), n.sum(), f.sum(), n[0]))
    seen = failures[:, 0].sum()
    return min(1, 2 * chances[seen:].sum(), 2 * chances[: seen + 1].sum())


def trend(foods):
    days = np.array([0, 200, 365, 900])
    samples = random.integers(5, 80, size=(foods, len(days)))
    failures = random.binomial(samples, random.uniform(0.05, 0.3, size=(foods, 1)) * (1 + days / 1500))
    tests = [sm.stats.Table(np.array([n - f, f]), shift_zeros=False).test_ordinal_association(np.arange(2), days) for f, n in zip(failures, samples)]
    z = sum(t.statistic - t.null_mean for t in tests) / np.sqrt(sum(t.null_sd**2 for t in tests))
    return {"days": days.tolist(), "samples": samples.tolist(), "failures": failures.tolist(), "z": z}


def ratios():
    expected = random.uniform(0.2, 15, 60).round(2)
    observed = random.poisson(expected * random.gamma(3, 1 / 3, 60))
    loss = lambda a: -stats.nbinom.logpmf(observed, a, a / (a + expected)).sum()
    strength = optimize.minimize_scalar(loss, bounds=(1, 64), method="bounded").x
    intervals = stats.gamma.interval(0.95, strength + observed, scale=1 / (strength + expected))
    return {"observed": observed.tolist(), "expected": expected.tolist(), "strength": strength, "intervals": np.transpose(intervals).tolist()}


p_values = (random.random(30) ** 3).round(5)
content = {
    "version": statsmodels.__version__,
    "comparisons": [comparison(*shape) for shape in [(1, 200, 1.8), (4, 60, 1.3), (8, 300, 1.5), (20, 15, 0.4)]],
    "trends": [trend(1), trend(6)],
    "ratios": ratios(),
    "pValues": p_values.tolist(),
    "adjusted": multipletests(p_values, method="fdr_bh")[1].tolist(),
    "normal": [[z, stats.norm.sf(z)] for z in (-3, 0, 0.5, 1.96, 8)],
    "poisson": [[k, m, stats.poisson.cdf(k, m), stats.poisson.sf(k - 1, m)] for k, m in [(0, 0.3), (7, 0.3), (3, 3), (4, 30), (2100, 2000)]],
}
Path(__file__).with_name("statsmodels.json").write_text(json.dumps(content, separators=(",", ":")) + "\n")
