import type { Sentences } from '../template.ts';

export const report = {
  'report-share': ['{count:count} ({percent}%)', '{count:count} 个（{percent}%）'],
  'report-totals': [
    'Samples taken: {samples:count}. Nothing was found in {nothing}, findings were within limits in {within}, and a limit was exceeded in {above}.',
    '本期共抽检样品 {samples:count} 个：未检出 {nothing}，检出但未超限量 {within}，超过限量 {above}。',
  ],
  'report-totals-of-verdicts': [
    'Samples taken: {samples:count}, of which {within} passed and {above} did not. The records do not say what was found in those that passed, so they all count as within limits.',
    '本期共抽检样品 {samples:count} 个：合格 {within}，不合格 {above}。记录未给出合格样品的检出情况，因此均计为未超限量。',
  ],
  'report-unjudged': ['Another {unjudged} could not be judged.', '另有 {unjudged}未能判定。'],
  'report-after-uncertainty': [
    'After allowing {uncertainty} for measurement uncertainty, {nonCompliant} did not comply.',
    '计入 {uncertainty} 的测量不确定度后，不合格 {nonCompliant}。',
  ],
  'report-non-compliant': [
    'Allowing only for any uncertainty that the records give, {nonCompliant} did not comply.',
    '仅计入记录自带的测量不确定度时，不合格 {nonCompliant}。',
  ],
  'report-several': ['Several residues were found in {several}.', '检出多种残留的样品有 {several}。'],
  'report-part-covered': [
    'The samples cover only part of the period: {from:day} to {to:day}.',
    '样品只覆盖本期的一部分：{from:day} 至 {to:day}。',
  ],
  'report-published-alone': [
    'The rates may be too high. On some days only failures seem to have been published: {failures:count} in this period, and {againstFailures:count} in the one that it is compared with. They count as routine unless they are given the strategy "failures-only".',
    '比率可能偏高：有些日期似乎只公布了不合格样品，本期 {failures:count} 个，对比期 {againstFailures:count} 个。除非将其抽样方式设为“仅公布不合格”，否则它们按常规抽检计入。',
  ],
  'report-rate': ['{rate}% (95% interval {low}–{high}%)', '{rate}%（95% 置信区间 {low}%–{high}%）'],
  'report-prevalence': [
    'Prevalence rests on routine samples alone, of which {samples:count} could be assessed: {above} were above a limit, and {nonCompliant} did not comply.',
    '比率仅依据可评价的 {samples:count} 个常规抽检样品计算：超限量率为 {above}，不合格率为 {nonCompliant}。',
  ],
  'report-no-routine': [
    'No routine sample was judged, so prevalence can’t be estimated.',
    '本期没有已判定的常规抽检样品，无法估计比率。',
  ],
  'report-food': [
    '{name} ({aboveLimit:count} of {samples:count})',
    '{name}（{samples:count} 个中 {aboveLimit:count} 个）',
  ],
  'report-foods': ['The foods with the most samples above a limit: {foods}.', '超限量样品最多的食品：{foods}。'],
  'report-analyte': ['{analyte} ({aboveLimit:count})', '{analyte}（{aboveLimit:count} 个）'],
  'report-analytes': ['The analytes most often above their limit: {analytes}.', '超限量最多的检验项目：{analytes}。'],
  'report-harm': [
    'A screening for harm, of {assessed:count} finding{assessed:s}, puts {above:count} sample{above:s} at or above the acute reference dose.',
    '健康风险筛查评估了 {assessed:count} 项检出，{above:count} 个样品达到急性参考剂量。',
  ],
  'report-harm-lawful': ['Of those, {lawful:count} did not fail.', '其中 {lawful:count} 个未被判为不合格。'],
  'report-harm-all-fail': ['Every such sample also fails.', '这些样品均已判为不合格。'],
  'report-no-safe-dose': [
    'A substance for which no safe dose is set was found in {unsafe:count} sample{unsafe:s}.',
    '{unsafe:count} 个样品检出未制定安全剂量的物质。',
  ],
  'report-harm-unknown': [
    'The harm of {unknown:count} finding{unknown:s} is unknown, for lack of a dose or an amount.',
    '有 {unknown:count} 项检出因缺少参考剂量或含量，风险未知。',
  ],
  'report-harm-without-portion': [
    'For {count:count} of the samples that reach the dose, the food has no portion, so a small child is taken to eat {grams} g. That overstates the harm of spices, herbs and tea.',
    '达到该剂量的样品中，有 {count:count} 个的食品没有大份餐数据，按幼儿食用 {grams} g 计；对香辛料、香草和茶叶，这会高估风险。',
  ],
  'report-no-doses': [
    'Harm was not assessed, since no table of doses is loaded.',
    '未载入参考剂量表，因此未评估健康风险。',
  ],
  'report-against': [
    'The period is compared with {from:day} to {to:day}, by the verdicts that the program holds and among the samples that have one.',
    '对比期为 {from:day} 至 {to:day}。以下比较以监测项目现有的判定为准，不另计不确定度，且只含已判定的样品。',
  ],
  'report-nothing-before': [
    'There are no samples from {from:day} to {to:day} to compare the period with.',
    '对比期（{from:day} 至 {to:day}）没有样品，无法比较。',
  ],
  'report-empty': ['No samples were taken in this period.', '本期没有样品。'],
  'report-uncertainty': [
    '{text:quote} is not an uncertainty. Give a percentage below 100, such as 50%.',
    '{text:quote}不是有效的测量不确定度。请填写小于 100 的百分数，例如 50%。',
  ],
  'report-half-a-period': [
    'Give both ends of the period to compare against, or neither.',
    '对比期的起止日期须同时给出，或都不给出。',
  ],
  'report-year': ['A report covers dates from the year 1900 to 2999.', '报告的日期须在 1900 年至 2999 年之间。'],
  'no-report': ['There is no issued report {id:quote}.', '没有已发布的报告{id:quote}。'],

  'evidence-fails': ['This sample fails on {analytes}.', '该样品不合格，不合格项目为{analytes}。'],
  'evidence-fails-as-stated': [
    'This sample fails by the verdict in its record, which names no failing result.',
    '该样品按记录中的判定为不合格，但记录未列出不合格项目。',
  ],
  'evidence-found': ['Found in this sample: {analytes}. No result fails.', '该样品检出{analytes}，没有不合格的结果。'],
  'evidence-harm': [
    'It may be harmful: a portion could reach the acute reference dose of {analytes:and}.',
    '该样品可能危害健康：食用一份即可能达到{analytes:and}的急性参考剂量。',
  ],
  'evidence-nothing': ['Nothing was detected in this sample.', '该样品未检出任何项目。'],
  'evidence-not-judged': [
    'This sample has no verdict, and its record shows no finding.',
    '该样品未判定，记录中也没有检出项目。',
  ],
  'evidence-by-expert': [
    'Its level, {level}, follows from a risk that an expert set.',
    '其风险等级为{level}，来自专家设定的风险值。',
  ],
  'evidence-only-alike': [
    'Its level is {level} only because of samples like it: {values}.',
    '其风险等级为{level}，完全来自同类样品：{values}。',
  ],
  'evidence-mostly-alike': [
    'Its level is {level} mostly because of samples like it: {values}.',
    '其风险等级为{level}，主要来自同类样品：{values}。',
  ],
  'evidence-mostly-own': [
    'Its level is {level} mostly because of what was found in it.',
    '其风险等级为{level}，主要来自样品自身的检出情况。',
  ],
  'evidence-by-rank': [
    'Its level is {level} by its rank among the samples that pass, and no one value stands out.',
    '其风险等级为{level}，取决于它在合格样品中的排位，没有哪个属性值特别突出。',
  ],
  'evidence-for-review': [
    'Its level is {level} because a person should review it.',
    '其风险等级为{level}，因为该样品需要人工复核。',
  ],
  'evidence-value': [
    '{name:attribute} {value:value} ({failures:count} of {samples:count} failed)',
    '{name:attribute}{value:value}（{samples:count} 个中 {failures:count} 个不合格）',
  ],
  'evidence-corrected-value': [
    '{name:attribute} {value:value} (weighted by an expert)',
    '{name:attribute}{value:value}（权重由专家设定）',
  ],
  'evidence-medium': ['medium', '中'],
  'evidence-high': ['high', '高'],
  'no-sample-then': ['There was no sample {id:quote} at that time.', '当时还没有样品{id:quote}。'],
  'not-a-moment': [
    '{text:quote} is neither a date such as 2024-03-14 nor a time such as 2024-03-14T09:30:00Z.',
    '{text:quote}既不是 2024-03-14 这样的日期，也不是 2024-03-14T09:30:00Z 这样的时间。',
  ],
} as const satisfies Sentences;
