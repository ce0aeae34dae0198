import { defineMessages } from './define.ts';

export const messages = defineMessages({
  en: {
    title: 'Pick samples for the laboratory',
    lead: 'Reference analyses are costly. This finds the spectra that would teach a model most.',
    count: 'How many',
    target: 'Reference value',
    method: 'Method',
    methods: {
      'hac-llr': { name: 'HAC-LLR', meaning: 'Clusters the spectra, and picks those that best stand for the others.' },
      'kennard-stone': { name: 'Kennard–Stone', meaning: 'Picks the spectra that lie farthest apart.' },
      spxy: {
        name: 'SPXY',
        meaning: 'Picks those farthest apart in both spectrum and reference value, which it must know.',
      },
      random: { name: 'Random', meaning: 'Draws lots, as a yardstick for the others.' },
    },
    compare: 'Compare the methods in a learning curve',
    pick: 'Pick',
    picking: 'Picking',
    picks: 'Samples to analyse',
    order: 'Order',
    download: 'Download the list',
    curve: 'Learning curve',
    curveLead: (target: string, repeats: number) =>
      `The error in ${target} on held-out spectra, for a model that learns from each method’s picks. Lower is better. Repeats: ${repeats}.`,
    analysed: 'Samples analysed',
  },
  zh: {
    title: '挑选送检样品',
    lead: '参考分析成本较高。此功能找出对建模最有价值的光谱。',
    count: '挑选数量',
    target: '参考值',
    method: '方法',
    methods: {
      'hac-llr': { name: 'HAC-LLR', meaning: '先对光谱聚类，再挑选最能代表其他光谱的样品。' },
      'kennard-stone': { name: 'Kennard–Stone', meaning: '挑选彼此差异最大的光谱。' },
      spxy: { name: 'SPXY', meaning: '挑选光谱和参考值差异都最大的样品，需已知参考值。' },
      random: { name: '随机', meaning: '随机抽取，作为其他方法的对照。' },
    },
    compare: '用学习曲线比较各方法',
    pick: '开始挑选',
    picking: '挑选',
    picks: '建议送检的样品',
    order: '顺序',
    download: '下载清单',
    curve: '学习曲线',
    curveLead: (target, repeats) =>
      `用各方法所选样品建模后，${target} 在留出光谱上的误差，越低越好。重复 ${repeats} 次。`,
    analysed: '送检样品数',
  },
});
