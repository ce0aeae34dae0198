import { Archive, BellRing, Check, Eye, OctagonAlert, Scale, TrendingUp, Undo2, Waves } from 'lucide-react';
import { messages } from '../../../messages/console/alerts.ts';
import { Tag } from '../../components/badges.tsx';
import { useMessages } from '../../language/language.ts';
import { useText } from '../../language/text.ts';
import type { Alert } from './wording.ts';

const KINDS = {
  result: { tone: 'bad', icon: OctagonAlert },
  failures: { tone: 'warning', icon: TrendingUp },
  levels: { tone: 'caution', icon: TrendingUp },
  limit: { tone: 'caution', icon: Scale },
  drift: { tone: 'caution', icon: Waves },
} as const;

const STATES = {
  open: { tone: 'info', icon: BellRing },
  acknowledged: { tone: 'neutral', icon: Eye },
  closed: { tone: 'good', icon: Check },
  historic: { tone: 'neutral', icon: Archive },
  retracted: { tone: 'neutral', icon: Undo2 },
} as const;

export function KindTag({ kind, harm }: Pick<Alert, 'kind' | 'harm'>) {
  const { t, words } = useText(messages);
  return <Tag {...KINDS[kind]}>{harm?.sampleFails === false ? t.harmfulResult : words.alertKinds[kind]}</Tag>;
}

export function StateTag({ state }: Pick<Alert, 'state'>) {
  return <Tag {...STATES[state]}>{useMessages(messages).states[state]}</Tag>;
}
