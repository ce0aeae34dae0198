import { defineMessages } from './define.ts';

const term = (name: string, meaning: string) => ({ name, meaning });

export const terms = defineMessages({
  en: {
    risk: term(
      'Risk',
      'A score from 0 to 1 for a sample that has been tested. Failing samples score 0.8 or more; others rank by how near their results are to the limits, and by their background. It is not a probability.',
    ),
    prior: term(
      'Formula score',
      'The score that the weights give directly. The model learns it, and its answer is the risk.',
    ),
    probability: term(
      'Probability',
      'The chance that a sample not yet tested will fail, judged from its background alone: food, origin, season and so on.',
    ),
    weight: term(
      'Weight',
      'How often such samples fail, against the usual rate: 1 is usual and 2 is twice as often. Few samples keep a weight near 1. Experts may correct it.',
    ),
    level: term(
      'Level',
      'Critical: the sample fails. High: riskier than 95% of passing samples. Medium: riskier than 75%, or in need of review. Low: the rest.',
    ),
    harm: term(
      'Harm',
      'How near the worst finding comes to its acute reference dose (ARfD), whatever its legal verdict. It is a screening for a toxicologist.',
    ),
    tier: term('Tier', 'How near a result is to its limit: from 1, none or a trace, to 4, at or past the limit.'),
    generation: term(
      'Generation',
      'One trained model with the weights it was trained on. One generation is active, and scores every sample.',
    ),
    failureRate: term(
      'Failure rate',
      'Failing samples as a share of judged ones, leaving out lists that publish only failures. The range is a 95% interval.',
    ),
  },
  zh: {
    risk: term(
      '风险值',
      '已检样品的评分，范围为 0 到 1。不合格样品不低于 0.8；其余样品按结果接近限量的程度及其背景排序。风险值不是概率。',
    ),
    prior: term('公式评分', '由权重直接算出的评分。模型学习该评分，其输出即为风险值。'),
    probability: term('概率', '尚未检验的样品不合格的可能性，仅依据食品、产地、季节等背景信息估计。'),
    weight: term(
      '权重',
      '此类样品的不合格率与总体水平之比：1 为一般水平，2 为两倍。样品较少时权重接近 1。专家可以修正。',
    ),
    level: term(
      '风险等级',
      '严重：样品不合格。高：风险值高于 95% 的合格样品。中：高于 75%，或需要复核。低：其余样品。',
    ),
    harm: term('健康风险', '最严重的一项检出与其急性参考剂量（ARfD）的接近程度，与是否合格无关。仅供毒理学专家初筛。'),
    tier: term('档位', '结果接近限量的程度：1 档为未检出或痕量，4 档为达到或超过限量。'),
    generation: term('模型版本', '一次训练得到的模型及其所用权重。同一时间只有一个版本启用，并为所有样品评分。'),
    failureRate: term('不合格率', '不合格样品占已判定样品的比例，不含仅公布不合格的名单。所示范围为 95% 置信区间。'),
  },
});
