import { Button, Group, MultiSelect, Paper, SegmentedControl, SimpleGrid, Stack, Text, TextInput } from '@mantine/core';
import { useState } from 'react';
import { useNavigationType } from 'react-router';
import { messages } from '../../../messages/console/plan.ts';
import { type Dimensions, leadingAttributes } from '../../api/dimensions.ts';
import { FileDrop } from '../../components/file-drop.tsx';
import { NumberField } from '../../components/number-field.tsx';
import { useMessages } from '../../language/language.ts';
import { useAttributeName } from '../../language/words.ts';
import { OBJECTIVES, type Options } from './request.ts';

const DEFAULTS = { budget: 200, randomShare: 0.1, detect: 0.01 };
const MAX_ATTRIBUTES = 4;

/** Today in the reader's time zone. The Swedish locale writes dates in ISO 8601. */
export const today = () => new Date().toLocaleDateString('sv');

const inPercent = (share: number | undefined) => share && Number((100 * share).toPrecision(6));

interface PlanFormProps {
  dimensions: Dimensions;
  asked: Options | undefined;
  candidates: File | undefined;
  onAsk: (options: Options, candidates: File | undefined) => void;
}

export function PlanForm({ dimensions, asked, candidates, onAsk }: PlanFormProps) {
  const t = useMessages(messages);
  const attributeName = useAttributeName();
  // Derived attributes are left out: an inspector can't choose samples by them.
  const attributes = dimensions.attributes.filter(({ derived }) => !derived);
  const defaultBy = leadingAttributes({ ...dimensions, attributes });
  const [options, setOptions] = useState<Options>({ budget: DEFAULTS.budget, by: defaultBy, ...asked });
  const [file, setFile] = useState(candidates);
  const { by, budget, money, cost, margin, until, objective = 'failures', date = today() } = options;
  const { randomShare = DEFAULTS.randomShare, detect = DEFAULTS.detect } = options;
  const isSurvey = objective === 'prevalence';
  const set = (changes: Partial<Options>) => setOptions({ ...options, ...changes });
  // The form is remounted for each new URL, so the submit button takes the focus back.
  const wasSubmitted = useNavigationType() === 'PUSH' && asked !== undefined;
  const hasSegments = by.length > 0;
  const lacksSegments = !hasSegments && !file && !isSurvey;

  function choose(chosen: File | undefined) {
    setFile(chosen);
    // A file of candidates may lack the program's attributes. A plan without a file needs at least one.
    if (chosen && options.minimum === undefined && options.cap === undefined) set({ by: [] });
    if (!chosen && !hasSegments) set({ by: defaultBy });
  }

  return (
    <Paper
      component="form"
      aria-label={t.make}
      withBorder
      p="md"
      onSubmit={(event) => {
        event.preventDefault();
        const [minimum, cap] = hasSegments ? [options.minimum, options.cap] : [];
        const unused = { randomShare: undefined, detect: undefined, margin: undefined };
        const own = isSurvey ? { detect, margin } : { randomShare };
        onAsk({ objective, budget, money, cost, by, minimum, cap, date, until, ...unused, ...own }, file);
      }}
    >
      <SimpleGrid cols={{ base: 1, lg: 2 }} spacing="lg">
        <Stack gap="xs">
          <SegmentedControl
            aria-label={t.objective}
            data={OBJECTIVES.map((value) => ({ value, label: t.objectives[value] }))}
            value={objective}
            onChange={(value) => set({ objective: value as Options['objective'] })}
            size="xs"
          />
          <MultiSelect
            label={t.by}
            description={t.byHint}
            data={attributes.map(({ name }) => ({ value: name, label: attributeName(name) }))}
            maxValues={MAX_ATTRIBUTES}
            value={by}
            onChange={(names) => set({ by: names })}
            error={lacksSegments && t.byMissing}
          />
          <SimpleGrid cols={{ base: 2, sm: 3 }} spacing="xs">
            <NumberField
              whole
              required={!isSurvey && money === undefined}
              label={t.budget}
              defaultValue={budget}
              onChange={(number) => set({ budget: number })}
            />
            {(['money', 'cost'] as const).map((amount) => (
              <NumberField
                key={amount}
                label={t[amount]}
                defaultValue={options[amount]}
                onChange={(number) => set({ [amount]: number })}
              />
            ))}
            {(['minimum', 'cap'] as const).map((bound) => (
              <NumberField
                whole
                key={bound}
                label={t[bound]}
                disabled={!hasSegments}
                defaultValue={options[bound]}
                onChange={(number) => set({ [bound]: number })}
              />
            ))}
            {(isSurvey ? (['detect', 'margin'] as const) : (['randomShare'] as const)).map((share) => (
              <NumberField
                key={share}
                max={100}
                label={t[share]}
                defaultValue={inPercent({ detect, margin, randomShare }[share])}
                onChange={(number) => set({ [share]: number && number / 100 })}
              />
            ))}
            <TextInput
              type="date"
              max="9999-12-31"
              label={t.date}
              value={date}
              onChange={({ currentTarget }) => set({ date: currentTarget.value })}
              required
            />
            <TextInput
              type="date"
              max="9999-12-31"
              label={t.until}
              value={until ?? ''}
              onChange={({ currentTarget }) => set({ until: currentTarget.value || undefined })}
            />
            <Button type="submit" autoFocus={wasSubmitted} mt="auto" px="xs" disabled={lacksSegments}>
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
