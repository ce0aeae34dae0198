import { Button, Group } from '@mantine/core';
import { X } from 'lucide-react';
import { messages } from '../../../messages/console/samples.ts';
import { useAddress } from '../../components/address.ts';
import { useText } from '../../language/text.ts';
import { useValueName } from '../../language/value-names.ts';
import { useAttributeName } from '../../language/words.ts';
import { ATTRIBUTE_PREFIX, filterEntries } from './filters.ts';

/** The filters that have no control of their own, each as a button that removes it. */
export function ActiveFilters() {
  const { t, words } = useText(messages);
  const attributeName = useAttributeName();
  const valueName = useValueName();
  const [params, change] = useAddress();
  const filters = filterEntries(params);
  if (filters.length === 0) return null;

  function labelOf(name: string, value: string) {
    if (name === 'alert') return t.ofAlert;
    if (name === 'analyte') return `${words.analyte}: ${value}`;
    if (name === 'rated') return value === 'true' ? t.rated : t.notRated;
    if (name === 'review' && value === 'false') return t.noReview;
    if (!name.startsWith(ATTRIBUTE_PREFIX)) return undefined;
    const attribute = name.slice(ATTRIBUTE_PREFIX.length);
    return `${attributeName(attribute)}: ${valueName(attribute, value) || words.notGiven}`;
  }

  return (
    <Group gap={6}>
      {filters.map(([name, value]) => {
        const label = labelOf(name, value);
        const remove = () => change({ [name]: params.getAll(name).filter((other) => other !== value) });
        return (
          label && (
            <Button
              key={`${name}=${value}`}
              variant="light"
              size="compact-xs"
              maw={360}
              rightSection={<X size={12} />}
              aria-label={t.remove(label)}
              onClick={remove}
            >
              {label}
            </Button>
          )
        );
      })}
      <Button
        variant="subtle"
        size="compact-xs"
        onClick={() => change(Object.fromEntries(filters.map(([name]) => [name, null])))}
      >
        {t.clear}
      </Button>
    </Group>
  );
}
