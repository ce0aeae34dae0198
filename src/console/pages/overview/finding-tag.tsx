import { TrendingDown, TrendingUp } from 'lucide-react';
import { Tag } from '../../components/badges.tsx';

const LOOKS = {
  worse: { tone: 'bad', icon: TrendingUp },
  better: { tone: 'good', icon: TrendingDown },
  unclear: {},
} as const;

type Finding = keyof typeof LOOKS;

export function FindingTag({ finding, names }: { finding: Finding; names: Record<Finding, string> }) {
  return <Tag {...LOOKS[finding]}>{names[finding]}</Tag>;
}
