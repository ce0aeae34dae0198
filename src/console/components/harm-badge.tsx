import { Ban, TriangleAlert } from 'lucide-react';
import { messages } from '../../messages/console/harm.ts';
import type { Sample } from '../api/types.ts';
import { useText } from '../language/text.ts';
import { Tag } from './badges.tsx';

export type Harm = Sample['harm'];
type Figures = Pick<Harm, 'status' | 'gramsToArfd' | 'percentOfArfd' | 'reachesArfd'>;

export function HarmBadge({ harm }: { harm: Figures }) {
  const { t, format } = useText(messages);
  const { status, gramsToArfd, percentOfArfd, reachesArfd } = harm;
  if (status === 'no-safe-dose') {
    return (
      <Tag tone="warning" icon={Ban}>
        {t.filters[status]}
      </Tag>
    );
  }
  if (gramsToArfd === null) return <Tag>{t.filters[status]}</Tag>;
  const figure = percentOfArfd === null ? t.toArfd(format.figure(gramsToArfd)) : t.ofArfd(format.amount(percentOfArfd));
  return <Tag {...(reachesArfd && { tone: 'bad', icon: TriangleAlert })}>{figure}</Tag>;
}
