import { Button, Input, NativeSelect, SimpleGrid, Stack, TextInput } from '@mantine/core';
import { useState } from 'react';
import { messages } from '../../../../messages/console/spectral-datasets.ts';
import { messages as modelMessages } from '../../../../messages/console/spectral-models.ts';
import { answerOf, api } from '../../../api/client.ts';
import { useChange } from '../../../api/queries.ts';
import { useAddress } from '../../../components/address.ts';
import { Form } from '../../../components/form.tsx';
import { Panel } from '../../../components/page.tsx';
import { Failure } from '../../../components/states.tsx';
import { useFormats } from '../../../language/formats.ts';
import { useMessages } from '../../../language/language.ts';
import { ModelJob } from '../parts.tsx';
import type { Dataset, Model } from '../types.ts';
import { AuthenticityFields, type AuthenticitySettings } from './authenticity-fields.tsx';
import { readCuts } from './cuts.ts';

type Preset = NonNullable<Model['preset']>;

const PRESETS: Record<Model['task']['kind'], Preset[]> = {
  class: ['auto', 'variety', 'disease'],
  number: ['auto', 'quantity'],
  grades: ['auto', 'freshness'],
  authenticity: ['auto'],
};
const [GRADES, AUTHENTICITY] = ['grades', 'authenticity'] as const;

/** Whole numbers may also be the codes of classes, such as varieties 1 to 6. */
function choicesOf(targets: Dataset['targets']): Pick<Dataset['targets'][number], 'name' | 'kind'>[] {
  const coded = targets.filter(({ least, greatest }) => Number.isInteger(least) && Number.isInteger(greatest));
  return [...targets, ...coded.map(({ name }) => ({ name, kind: 'class' as const }))];
}

export function TrainForm({ dataset: { id: dataset, targets } }: { dataset: Dataset }) {
  const t = useMessages(messages);
  const { presets } = useMessages(modelMessages);
  const { amount } = useFormats();
  const [params, change] = useAddress();
  const job = params.get('training');
  const [choice, setChoice] = useState(targets.length > 0 ? '0' : AUTHENTICITY);
  const [authenticity, setAuthenticity] = useState<AuthenticitySettings>({});
  const [wanted, setWanted] = useState<Preset>('auto');
  const [typedCuts, setTypedCuts] = useState(new Map<string, string>());
  const [name, setName] = useState('');
  const [isChecked, setChecked] = useState(false);

  const choices = choicesOf(targets);
  const target = choices[Number(choice)];
  const kind = target?.kind ?? (choice === GRADES ? GRADES : AUTHENTICITY);
  const offered = PRESETS[kind];
  const preset = offered.includes(wanted) ? wanted : 'auto';
  const numeric = targets.filter(({ kind }) => kind === 'number');
  const given = [...typedCuts].filter(([, typed]) => typed.trim());
  const indicators = given.flatMap(([column, typed]) => {
    const cuts = readCuts(typed);
    return cuts ? [{ column, cuts }] : [];
  });
  const isFaulty = (column: string) => isChecked && given.some(([one, typed]) => one === column && !readCuts(typed));

  const { mutate, isPending, error } = useChange(() => {
    const goal = target
      ? { target: target.name, task: target.kind }
      : kind === GRADES
        ? { indicators }
        : { task: kind, ...authenticity };
    const body = { dataset, preset, name: name.trim() || undefined, ...goal };
    return answerOf(api.POST('/v1/spectral/models', { body }));
  });

  return (
    <Panel title={t.trainModel} lead={t.trainLead}>
      <Form
        onSubmit={() => {
          setChecked(true);
          if (kind === GRADES && indicators.length < given.length) return;
          mutate(undefined, { onSuccess: ({ job }) => change({ training: job }, { replace: true }) });
        }}
      >
        <Stack gap="xs">
          <NativeSelect
            label={t.toPredict}
            data={[
              ...choices.map(({ name, kind }, place) => ({ value: `${place}`, label: `${name} · ${t.kinds[kind]}` })),
              ...(numeric.length > 0 ? [{ value: GRADES, label: t.gradesChoice }] : []),
              { value: AUTHENTICITY, label: t.authenticityChoice },
            ]}
            value={choice}
            onChange={({ currentTarget }) => setChoice(currentTarget.value)}
          />
          {kind === AUTHENTICITY && (
            <AuthenticityFields targets={targets} settings={authenticity} onChange={setAuthenticity} />
          )}
          {kind === GRADES && (
            <>
              <Input.Description>{t.cutsHint}</Input.Description>
              <SimpleGrid cols={2} spacing="xs">
                {numeric.map(({ name: column, least, greatest }) => (
                  <TextInput
                    key={column}
                    label={t.cutsOf(column)}
                    description={`${amount(least)} – ${amount(greatest)}`}
                    value={typedCuts.get(column) ?? ''}
                    error={isFaulty(column) && t.badCuts}
                    onChange={({ currentTarget }) => setTypedCuts(new Map(typedCuts).set(column, currentTarget.value))}
                  />
                ))}
              </SimpleGrid>
            </>
          )}
          {kind !== AUTHENTICITY && (
            <NativeSelect
              label={t.preset}
              description={presets[preset].purpose}
              data={offered.map((value) => ({ value, label: presets[value].name }))}
              value={preset}
              onChange={({ currentTarget }) => setWanted(currentTarget.value as Preset)}
            />
          )}
          <TextInput
            label={t.modelName}
            maxLength={200}
            value={name}
            onChange={({ currentTarget }) => setName(currentTarget.value)}
          />
          <Failure error={error} />
          <Button type="submit" ml="auto" loading={isPending} disabled={kind === GRADES && given.length === 0}>
            {t.train}
          </Button>
        </Stack>
      </Form>
      {job && <ModelJob job={job} label={t.training} />}
    </Panel>
  );
}
