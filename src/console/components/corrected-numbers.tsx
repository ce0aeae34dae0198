import { useFormats } from '../language/formats.ts';
import { useModelWords } from '../language/model-words.ts';
import { useValueName } from '../language/value-names.ts';
import { useAttributeName, useWords } from '../language/words.ts';
import { Tag } from './badges.tsx';

/** One number that a correction sets, as the API shows it. */
export interface ShownChange {
  attribute?: string;
  value?: string | number;
  analyte?: string;
  tier?: number;
  sample?: string;
  weight?: number;
  severity?: number;
  risk?: number;
  previous?: number;
  applied?: boolean;
}

export function useSubjectName(): (change: ShownChange) => string {
  const words = useWords();
  const model = useModelWords();
  const attributeName = useAttributeName();
  const valueName = useValueName();
  return ({ attribute, value, analyte, tier, sample }) => {
    if (attribute !== undefined) return `${attributeName(attribute)}: ${valueName(attribute, value)}`;
    if (sample !== undefined) return `${words.sample}: ${sample}`;
    return `${analyte}: ${tier ? model.tier(tier) : model.severity}`;
  };
}

interface CorrectedNumbersProps {
  changes: ShownChange[];
  isOverridden?: (change: ShownChange) => boolean;
}

export function CorrectedNumbers({ changes, isOverridden }: CorrectedNumbersProps) {
  const { decimal, score } = useFormats();
  const { notApplied, overridden } = useModelWords();
  const nameOf = useSubjectName();
  return changes.map((change) => {
    const format = change.risk === undefined ? decimal : score;
    return (
      <div key={nameOf(change)}>
        {nameOf(change)}{' '}
        <span className="term">
          {change.previous !== undefined && format(change.previous)} →{' '}
          <b>{format(change.weight ?? change.severity ?? change.risk)}</b>
        </span>{' '}
        {change.applied === false && <Tag tone="caution">{notApplied}</Tag>}
        {isOverridden?.(change) && <Tag tone="caution">{overridden}</Tag>}
      </div>
    );
  });
}
