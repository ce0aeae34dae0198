import { ActionIcon, Group, NativeSelect, Paper, SimpleGrid, Switch, TagsInput } from '@mantine/core';
import { Trash2 } from 'lucide-react';
import { messages } from '../../../messages/console/alerts.ts';
import { messages as knowledgeMessages } from '../../../messages/console/knowledge.ts';
import { useDimensions } from '../../api/dimensions.ts';
import { NumberField } from '../../components/number-field.tsx';
import { useMessages, wordFor } from '../../language/language.ts';
import { useAttributeName } from '../../language/words.ts';
import type { ResultRule } from './rules.ts';

const FIGURES = ['severity', 'exceedance', 'percentOfArfd', 'gramsToArfd', 'repeatWithinDays'] as const;

interface RuleFieldsProps {
  name: string;
  rule: ResultRule;
  /** Set for a default rule. */
  defaults?: ResultRule | null;
  onChange: (rule: ResultRule) => void;
  onRemove: () => void;
}

/** A default rule shows only its own condition. A program's own rule shows all of them. */
export function RuleFields({ name, rule, defaults, onChange, onRemove }: RuleFieldsProps) {
  const t = useMessages(messages);
  const attributeName = useAttributeName();
  const label = wordFor(t.usualRules, name);
  const isShown = (condition: keyof ResultRule) => !defaults || condition in defaults || condition in rule;
  const knowledge = useMessages(knowledgeMessages);
  const conditions = Object.entries<string[]>(rule.attributes ?? {});
  const unused = (useDimensions().data?.attributes ?? []).filter(({ name }) => !conditions.some(([of]) => of === name));
  const setCondition = (attribute: string, values: string[]) =>
    onChange({ ...rule, attributes: { ...rule.attributes, [attribute]: values } });
  return (
    <Paper withBorder p="xs" role="group" aria-label={label}>
      <Group justify="space-between" mb={6}>
        <Switch
          label={label}
          checked={rule.enabled !== false}
          onChange={({ currentTarget }) => onChange({ ...rule, enabled: currentTarget.checked })}
        />
        {!defaults && (
          <ActionIcon variant="subtle" color="gray" aria-label={t.removeRule} onClick={onRemove}>
            <Trash2 size={15} />
          </ActionIcon>
        )}
      </Group>
      <SimpleGrid cols={defaults ? 1 : 2} spacing="xs" verticalSpacing={4}>
        {FIGURES.filter(isShown).map((figure) => (
          <NumberField
            key={figure}
            size="xs"
            label={t.conditions[figure]}
            placeholder={defaults?.[figure]?.toString()}
            defaultValue={rule[figure]}
            whole={figure === 'repeatWithinDays'}
            onChange={(number) => onChange({ ...rule, [figure]: number })}
          />
        ))}
        {isShown('analytes') && (
          <TagsInput
            size="xs"
            label={t.conditions.analytes}
            // Names such as 2,4-D hold commas.
            splitChars={[]}
            value={rule.analytes ?? []}
            onChange={(names) => onChange({ ...rule, analytes: names.length > 0 ? names : undefined })}
          />
        )}
        {conditions.map(([attribute, values]) => (
          <TagsInput
            key={attribute}
            size="xs"
            label={knowledge.valuesOf(attributeName(attribute))}
            splitChars={[]}
            value={values}
            onChange={(names) => setCondition(attribute, names)}
          />
        ))}
        {isShown('attributes') && (
          <NativeSelect
            size="xs"
            label={knowledge.addCondition}
            value=""
            data={['', ...unused.map(({ name }) => ({ value: name, label: attributeName(name) }))]}
            onChange={({ currentTarget }) => setCondition(currentTarget.value, [])}
          />
        )}
      </SimpleGrid>
    </Paper>
  );
}
