import { Check, CircleHelp, type LucideIcon, Minus, OctagonAlert, Triangle, TriangleAlert, X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Level, Verdict } from '../api/types.ts';
import { useWords } from '../language/words.ts';

export type Tone = 'neutral' | 'info' | 'good' | 'caution' | 'warning' | 'bad';

/** A state as a text label. Its colour and icon add no information of their own. */
export function Tag({
  tone = 'neutral',
  icon: Icon,
  children,
}: {
  tone?: Tone;
  icon?: LucideIcon;
  children: ReactNode;
}) {
  return (
    <span className="tag" data-tone={tone}>
      {Icon && <Icon size={12} strokeWidth={2.5} />}
      {children}
    </span>
  );
}

const LEVELS = {
  low: { tone: 'neutral', icon: Minus },
  medium: { tone: 'caution', icon: Triangle },
  high: { tone: 'warning', icon: TriangleAlert },
  critical: { tone: 'bad', icon: OctagonAlert },
} as const;

const VERDICTS = {
  pass: { tone: 'good', icon: Check },
  fail: { tone: 'bad', icon: X },
  unjudged: { tone: 'neutral', icon: CircleHelp },
} as const;

export function LevelBadge({ level }: { level: Level | null }) {
  const { levels } = useWords();
  return level ? <Tag {...LEVELS[level]}>{levels[level]}</Tag> : '–';
}

export function VerdictBadge({ verdict }: { verdict: Verdict }) {
  return <Tag {...VERDICTS[verdict]}>{useWords().verdicts[verdict]}</Tag>;
}
