import { defineMessages, useMessages, wordFor } from './language.ts';

/** The words of corrections and generations, which several pages use. */
const modelWords = defineMessages({
  en: {
    tier: (tier: number) => `Tier ${tier}`,
    severity: 'Severity',
    before: 'Before',
    after: 'After',
    overridden: 'Overridden by a later one',
    notApplied: 'Not applied: no longer in the data',
    levelChanges: (changed: string, all: string) => `Samples that change level: ${changed} of ${all}`,
    transitions: 'Changes of level',
    movers: 'Samples that move most',
    training: 'Training the next generation',
    trained: (generation: number) => `Generation ${generation} is now active.`,
    stored: (generation: number) => `Generation ${generation} is stored, but an earlier one stays active.`,
    compare: 'See what changed',
    pinned: (generation: number) =>
      `Someone went back to generation ${generation}. Nothing trains by itself until an expert trains, corrects, or activates the newest.`,
    noGeneration: 'No generation yet',
    trainFirst: 'The first one can be trained once the program has 20 samples. Weights and scores come with it.',
    train: 'Train a generation',
    when: 'When',
    who: 'Who',
    reasons: {} as Record<string, string>,
  },
  zh: {
    tier: (tier) => `${tier} 档`,
    severity: '严重度',
    before: '之前',
    after: '之后',
    overridden: '已被之后的修正覆盖',
    notApplied: '未应用：数据中已无此项',
    levelChanges: (changed, all) => `风险等级变化的样品：${changed} 个，共 ${all} 个`,
    transitions: '等级变化',
    movers: '变化最大的样品',
    training: '正在训练下一代模型',
    trained: (generation) => `第 ${generation} 代模型已启用。`,
    stored: (generation) => `第 ${generation} 代模型已保存，当前仍启用较早的版本。`,
    compare: '查看变化',
    pinned: (generation) => `已回退到第 ${generation} 代模型。在专家训练、修正或启用最新版本之前，不会自动训练。`,
    noGeneration: '暂无模型版本',
    trainFirst: '监测项目有 20 个样品后即可训练第一代模型，届时将生成权重和评分。',
    train: '训练新版本',
    when: '时间',
    who: '操作人',
    reasons: {
      'It was asked for.': '手动发起训练。',
      'The corrections changed.': '修正有变动。',
      'There is enough data for a first generation.': '数据已足够训练第一代模型。',
      'A batch was withdrawn.': '有批次被撤回。',
      'The settings or limits changed.': '设置或限量有变动。',
      'The data grew by a tenth.': '数据增加了一成。',
      'The data changed, and a week has passed.': '数据有变动，且已过一周。',
    },
  },
});

export const useModelWords = () => useMessages(modelWords);

/** Gives the service's own reasons for training in the reader's language, and people's as they wrote them. */
export function useReasonText(): (reason: string | null) => string {
  const { reasons } = useModelWords();
  return (reason) => wordFor(reasons, reason ?? '–');
}
