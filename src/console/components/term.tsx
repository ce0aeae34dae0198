import { Tooltip, UnstyledButton } from '@mantine/core';
import { Info } from 'lucide-react';
import type { ReactNode } from 'react';
import { messages } from '../../messages/console/components.ts';
import { terms } from '../../messages/console/terms.ts';
import { useMessages } from '../language/language.ts';

/** An icon that shows a definition on hover, focus or touch. */
function Explanation({ name, meaning }: { name: string; meaning: string }) {
  return (
    <Tooltip label={meaning} multiline w={300} withArrow events={{ hover: true, focus: true, touch: true }}>
      <UnstyledButton className="explanation" aria-label={useMessages(messages).explain(name)}>
        <Info size={13} />
      </UnstyledButton>
    </Tooltip>
  );
}

/** A label followed by its `Explanation`. */
export const Explained = (term: { name: string; meaning: string }) => (
  <>
    {term.name}
    <Explanation {...term} />
  </>
);

/** A term with its definition. `children` replaces the term's name. */
export function Term({ name, children }: { name: keyof typeof terms.en; children?: ReactNode }) {
  const term = useMessages(terms)[name];
  return (
    <span className="term">
      {children ?? term.name}
      <Explanation {...term} />
    </span>
  );
}
