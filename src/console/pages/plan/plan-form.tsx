import { Button, Group, MultiSelect, NumberInput, Paper, SimpleGrid, Stack, Text, TextInput } from '@mantine/core';
import { useState } from 'react';
import { useNavigationType } from 'react-router';
import { messages } from '../../../messages/console/plan.ts';
import { type Dimensions, leadingAttributes } from '../../api/dimensions.ts';
import { FileDrop } from '../../components/file-drop.tsx';
import { useMessages } from '../../language/language.ts';
import { useAttributeName } from '../../language/words.ts';
import type { Options } from './order.ts';

const USUAL = { budget: 200, randomShare: 0.1 };
const MOST_ATTRIBUTES = 4;

/** Where the reader is. Swedish writes dates as ISO 8601 does. */
const today = () => new Date().toLocaleDateString('sv');

interface PlanFormProps {
  dimensions: Dimensions;
  asked: Options | undefined;
  candidates: File | undefined;
  onAsk: (options: Options, candidates: File | undefined) => void;
}

export function PlanForm({ dimensions, asked, candidates, onAsk }: PlanFormProps) {
  const t = useMessages(messages);
  const attributeName = useAttributeName();
  // An inspector can't be sent to look for what the service works out afterwards.
  const attributes = dimensions.attributes.filter(({ derived }) => !derived);
  const usualBy = leadingAttributes({ ...dimensions, attributes });
  const [options, setOptions] = useState<Options>({ ...USUAL, by: usualBy, ...asked });
  const [file, setFile] = useState(candidates);
  const { by, budget, randomShare = USUAL.randomShare, date = today() } = options;
  const set = (changes: Partial<Options>) => setOptions({ ...options, ...changes });
  // The form starts afresh from each new address, which must not lose the keyboard's place.
  const wasSubmitted = useNavigationType() === 'PUSH' && asked !== undefined;
  const hasSegments = by.length > 0;

  function choose(chosen: File | undefined) {
    setFile(chosen);
    // The file need not have the program's attributes, and a plan without one must have some.
    if (chosen && options.minimum === undefined && options.cap === undefined) set({ by: [] });
    if (!chosen && !hasSegments) set({ by: usualBy });
  }

  const whole = { allowNegative: false, allowDecimal: false, hideControls: true };
  return (
    <Paper
      component="form"
      aria-label={t.make}
      withBorder
      p="md"
      onSubmit={(event) => {
        event.preventDefault();
        const [minimum, cap] = hasSegments ? [options.minimum, options.cap] : [];
        onAsk({ budget, by, minimum, cap, randomShare, date }, file);
      }}
    >
      <SimpleGrid cols={{ base: 1, lg: 2 }} spacing="lg">
        <Stack gap="xs">
          <MultiSelect
            label={t.by}
            description={t.byHint}
            data={attributes.map(({ name }) => ({ value: name, label: attributeName(name) }))}
            maxValues={MOST_ATTRIBUTES}
            value={by}
            onChange={(names) => set({ by: names })}
            error={!hasSegments && !file && t.byMissing}
          />
          <SimpleGrid cols={3} spacing="xs">
            <NumberInput
              {...whole}
              required
              label={t.budget}
              defaultValue={budget}
              onValueChange={({ floatValue }) => set({ budget: floatValue })}
            />
            {(['minimum', 'cap'] as const).map((bound) => (
              <NumberInput
                {...whole}
                key={bound}
                label={t[bound]}
                disabled={!hasSegments}
                defaultValue={options[bound]}
                onValueChange={({ floatValue }) => set({ [bound]: floatValue })}
              />
            ))}
            <NumberInput
              {...whole}
              required
              max={100}
              clampBehavior="strict"
              label={t.randomShare}
              defaultValue={Math.round(100 * randomShare)}
              onValueChange={({ floatValue = 0 }) => set({ randomShare: floatValue / 100 })}
            />
            <TextInput
              type="date"
              max="9999-12-31"
              label={t.date}
              value={date}
              onChange={({ currentTarget }) => set({ date: currentTarget.value })}
              required
            />
            <Button type="submit" autoFocus={wasSubmitted} mt="auto" px="xs" disabled={!hasSegments && !file}>
              {t.make}
            </Button>
          </SimpleGrid>
        </Stack>
        <Stack gap="xs" justify="center">
          <FileDrop label={t.candidates} hint={t.candidatesHint} onFiles={([chosen]) => chosen && choose(chosen)} />
          {file && (
            <Group justify="space-between" wrap="nowrap">
              <Text role="status" truncate>
                {t.choosingFrom(file.name)}
              </Text>
              <Button variant="subtle" size="compact-sm" flex="none" onClick={() => choose(undefined)}>
                {t.removeFile}
              </Button>
            </Group>
          )}
        </Stack>
      </SimpleGrid>
    </Paper>
  );
}
