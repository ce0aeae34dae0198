import type { Sentences } from '../template.ts';

export const risk = {
  'weight-of-value': ['{attribute:term}: {value}', '{attribute:term}：{value}'],
  'weight-of-severity': ['{name}: severity', '{name}：严重度'],
  'weight-of-tier': ['{name}: tier {tier}', '{name}：{tier} 档'],
} as const satisfies Sentences;
