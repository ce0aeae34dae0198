import { Group } from '@mantine/core';
import { Check, Clock, FolderOpen, RotateCcw } from 'lucide-react';
import { messages } from '../../../messages/console/cases.ts';
import { Tag } from '../../components/badges.tsx';
import { useMessages } from '../../language/language.ts';
import type { Case } from './case.ts';

export function CaseTags({ found: { state, overdue, reopenedAt } }: { found: Case }) {
  const t = useMessages(messages);
  const tags = {
    open: { tone: 'info', icon: FolderOpen },
    reopened: { tone: 'warning', icon: RotateCcw },
    closed: { tone: 'good', icon: Check },
  } as const;
  const shown = state === 'open' && reopenedAt ? 'reopened' : state;
  return (
    <Group gap={4}>
      <Tag {...tags[shown]}>{t.states[shown]}</Tag>
      {overdue && (
        <Tag tone="bad" icon={Clock}>
          {t.overdue}
        </Tag>
      )}
    </Group>
  );
}
