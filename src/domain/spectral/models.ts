import { rbfKernel, squaredDistances } from '../../numeric/chemometrics/algebra/products.ts';
import type { Examples, Learner } from '../../numeric/chemometrics/contracts.ts';
import { kernelElm, kernelElmFamily } from '../../numeric/chemometrics/elm/kernel-elm.ts';
import { deepForest } from '../../numeric/chemometrics/forest/deep-forest.ts';
import type { Matrix } from '../../numeric/chemometrics/matrix.ts';
import {
  kernelRidge,
  kernelRidgeFamily,
  ridgeScores,
  ridgeWeights,
} from '../../numeric/chemometrics/models/kernel-ridge.ts';
import { type LdaSettings, lda, ldaPath } from '../../numeric/chemometrics/models/lda.ts';
import { predictLinear } from '../../numeric/chemometrics/models/linear.ts';
import { MAX_COMPONENTS, pls, plsPath } from '../../numeric/chemometrics/models/pls.ts';
import { plsFactors } from '../../numeric/chemometrics/models/pls-factors.ts';
import type { RbfFamily, RbfSettings } from '../../numeric/chemometrics/search/rbf.ts';
import { svm, svmFamily } from '../../numeric/chemometrics/svm/svm.ts';
import type { ModelRecipe, TaskKind } from './recipe.ts';

export interface ModelMethod {
  tasks: TaskKind[];
  /** Grades are learnt as labels, or as the indicators' numbers and then cut. `probabilities` need no calibration. */
  learns: 'numbers' | 'labels' | 'probabilities';
  learner: Learner<object, object>;
  /** Precomputes what all settings share, and returns a function that scores one fold's test rows under any of them. */
  sweep?(examples: Examples, test: Matrix): (settings: never) => Matrix;
  /** For a model with C and gamma. */
  family?(hiddenRatio?: number): RbfFamily;
}

function sweepPls({ x, y }: Examples, test: Matrix) {
  let path: Matrix[] = [];
  return ({ components }: { components: number }) => {
    const most = Math.max(components, MAX_COMPONENTS);
    if (path.length < most) path = plsPath(plsFactors(x, y, most), test, most);
    return path[components - 1]!;
  };
}

function sweepLda({ x, y }: Examples, test: Matrix) {
  const path = ldaPath(x, y);
  return ({ shrinkage }: LdaSettings) => predictLinear(path(shrinkage), test);
}

function sweepKernelRidge({ x, y }: Examples, test: Matrix) {
  const [within, across] = [squaredDistances(x), squaredDistances(test, x)];
  return ({ C, gamma }: RbfSettings) =>
    ridgeScores(ridgeWeights(rbfKernel(within, gamma), y, C), rbfKernel(across, gamma));
}

export const MODELS: Record<ModelRecipe['name'], ModelMethod> = {
  plsr: { tasks: ['number', 'grades'], learns: 'numbers', learner: pls, sweep: sweepPls },
  'pls-da': { tasks: ['class', 'grades'], learns: 'labels', learner: pls, sweep: sweepPls },
  lda: { tasks: ['class'], learns: 'labels', learner: lda, sweep: sweepLda },
  'kernel-ridge': {
    tasks: ['class', 'number', 'grades'],
    learns: 'numbers',
    learner: kernelRidge,
    sweep: sweepKernelRidge,
    family: () => kernelRidgeFamily,
  },
  svm: { tasks: ['class'], learns: 'probabilities', learner: svm, family: () => svmFamily },
  'kernel-elm': { tasks: ['class', 'number', 'grades'], learns: 'labels', learner: kernelElm, family: kernelElmFamily },
  'deep-forest': { tasks: ['class', 'grades'], learns: 'labels', learner: deepForest },
};

export const hasKernel = (name: ModelRecipe['name']) => MODELS[name].family !== undefined;
