import type { Sentences } from '../template.ts';

export const validation = {
  member: ['[["{path}"|{name}]]', '[[“{path}”|{name}]]'],
  'request-part': ['The [[{part}|request]]', '请求[[（{part}）]]'],
  'value-at-least': ['{subject} must be [[>=|at least]] {limit}.', '{subject}不能小于 {limit}。'],
  'value-at-most': ['{subject} must be [[<=|at most]] {limit}.', '{subject}不能大于 {limit}。'],
  'value-above': ['{subject} must be [[>|above]] {limit}.', '{subject}必须大于 {limit}。'],
  'value-below': ['{subject} must be [[<|below]] {limit}.', '{subject}必须小于 {limit}。'],
  'value-too-short': ['{subject} must have at least {limit} character{limit:s}.', '{subject}至少需要 {limit} 个字符。'],
  'value-too-long': ['{subject} may have at most {limit} characters.', '{subject}不能超过 {limit} 个字符。'],
  'value-too-few-items': ['{subject} must have at least {limit} item{limit:s}.', '{subject}至少需要 {limit} 项。'],
  'value-too-many-items': ['{subject} may have at most {limit} items.', '{subject}不能超过 {limit} 项。'],
  'value-too-few-members': [
    '{subject} must have at least {limit} member{limit:s}.',
    '{subject}至少需要 {limit} 个条目。',
  ],
  'value-too-many-members': ['{subject} may have at most {limit} members.', '{subject}不能超过 {limit} 个条目。'],
  'value-wrong-type': [
    '{subject} [[must be {wanted}|is not of the right kind]].',
    '{subject}的类型不对[[，应为 {wanted}]]。',
  ],
  'value-wrong-format': [
    '{subject} [[must match format "{wanted}"|is not written correctly]].',
    '{subject}的格式不对[[，应为 {wanted}]]。',
  ],
  'value-infinite': ['{subject} must be finite.', '{subject}必须是有限的数。'],
  'value-not-a-choice': [
    '{subject} [[must be one of {choices}|is not one of the choices]].',
    '{subject}不在可选范围内[[。可选：{choices}]]。',
  ],
  'value-in-no-form': [
    '{subject} has none of the allowed forms.[[{help}]]',
    '{subject}不符合任何一种允许的形式。[[{help}]]',
  ],
  'value-blank': ['{subject} may not be blank.', '{subject}不能为空。'],
  'value-invalid': ['{subject} is not valid.[[{help}]]', '{subject}无效。[[{help}]]'],
  'bad-program-name': [
    '{subject} is not valid. Up to 64 letters, digits, spaces, dots, hyphens and underscores.',
    '{subject}无效。最多 64 个字符，可用汉字、字母、数字、空格、点、连字符和下划线。',
  ],
  'member-missing': [
    "[[{subject} must have required property '{member}'|{name} is missing]].",
    '[[{subject}缺少“{member}”|缺少{name}]]。',
  ],
  'member-unknown': [
    '{subject} has [[no {member:quote}|a part that is not known]].',
    '{subject}中有无法识别的内容[[：{member:quote}]]。',
  ],
  'nearest-member': ['[[The nearest name is "{nearest}".]]', '[[最接近的名称是“{nearest}”。]]'],
} as const satisfies Sentences;
