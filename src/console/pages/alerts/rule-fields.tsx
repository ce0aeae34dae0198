import { ActionIcon, Group, NumberInput, Paper, SimpleGrid, Switch, TagsInput, Text } from '@mantine/core';
import { Trash2 } from 'lucide-react';
import { messages } from '../../../messages/console/alerts.ts';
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
          <NumberInput
            key={figure}
            size="xs"
            hideControls
            allowNegative={false}
            label={t.conditions[figure]}
            placeholder={defaults?.[figure]?.toString()}
            defaultValue={rule[figure]}
            onValueChange={({ floatValue }) =>
              floatValue !== rule[figure] && onChange({ ...rule, [figure]: floatValue })
            }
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
      </SimpleGrid>
      {Object.entries(rule.attributes ?? {}).map(([attribute, values]) => (
        <Text key={attribute} size="xs" c="dimmed" mt={4}>
          {t.named(attributeName(attribute), values.join(' / '))}
        </Text>
      ))}
    </Paper>
  );
}
