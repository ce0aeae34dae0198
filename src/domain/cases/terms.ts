/** SSD2's catalogue ACTION, from sampling to penalties. */
export const ACTION_CODES = [
  'I',
  'F',
  'B',
  'M',
  'V',
  'S',
  'U',
  'E',
  'R',
  'W',
  'A',
  'D',
  'Y',
  'Z',
  'C',
  'G',
  'P',
  'O',
  'N',
] as const;
export type ActionCode = (typeof ACTION_CODES)[number];

export const OUTCOMES = ['resolved', 'unfounded', 'referred', 'duplicate'] as const;

/** Why a sample belongs to a case. The first that holds is given. */
export const RELATIONS = ['follow-up', 'added', 'alert', 'lot', 'hazard'] as const;
export type Relation = (typeof RELATIONS)[number];

/** What an alert may share with a case, most telling first. */
export const LIKENESSES = ['sample', 'lot', 'firm', 'hazard'] as const;
export type Likeness = (typeof LIKENESSES)[number];
