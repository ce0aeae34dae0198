import { Alert, Button, Group, MultiSelect, NativeSelect, NumberInput, Text, TextInput } from '@mantine/core';
import { Check } from 'lucide-react';
import { useState } from 'react';
import { messages } from '../../../../messages/console/screening.ts';
import { upload } from '../../../api/files.ts';
import { useChange } from '../../../api/queries.ts';
import { Form } from '../../../components/form.tsx';
import { TextLink, useLinkTo } from '../../../components/links.tsx';
import { Panel } from '../../../components/page.tsx';
import { Failure } from '../../../components/states.tsx';
import { useMessages } from '../../../language/language.ts';
import { useText } from '../../../language/text.ts';
import type { Model } from '../types.ts';

interface Criterion {
  suspectClass?: string[];
  above?: number;
  below?: number;
  leastGrade?: number;
}

interface CriterionProps {
  model: Model;
  criterion: Criterion;
  onChange: (criterion: Criterion) => void;
}

function CriterionFields({ model: { task, classes }, criterion, onChange }: CriterionProps) {
  const t = useMessages(messages);
  if (task.kind === 'class') {
    return (
      <MultiSelect
        miw={240}
        label={t.suspectClasses}
        data={classes ?? []}
        value={criterion.suspectClass ?? []}
        onChange={(labels) => onChange({ suspectClass: labels.length > 0 ? labels : undefined })}
      />
    );
  }
  if (task.kind === 'number') {
    return (['above', 'below'] as const).map((side) => (
      <NumberInput
        key={side}
        w={150}
        hideControls
        label={t[side]}
        onValueChange={({ floatValue }) => onChange({ ...criterion, [side]: floatValue })}
      />
    ));
  }
  const worst = Math.max(...(task.indicators ?? []).map(({ cuts }) => cuts.length));
  return (
    <NativeSelect
      label={t.suspectGrades}
      data={Array.from({ length: worst }, (_, place) => ({ value: `${place + 1}`, label: t.orWorse(place + 1) }))}
      value={criterion.leastGrade}
      onChange={({ currentTarget }) => onChange({ leastGrade: Number(currentTarget.value) })}
    />
  );
}

export function Attach({ program, model, form }: { program: string; model: Model; form: FormData }) {
  const { t, format } = useText(messages);
  const linkTo = useLinkTo();
  const [criterion, setCriterion] = useState<Criterion>(model.task.kind === 'grades' ? { leastGrade: 1 } : {});
  const [sample, setSample] = useState('');
  const { mutate, data, isPending, error } = useChange(() => {
    const query = { model: model.id, sample: sample.trim() || undefined, ...criterion };
    return upload('/v1/programs/{name}/screenings', { path: { name: program }, query }, form);
  });
  return (
    <Panel title={t.attachTo(program)} lead={t.attachLead}>
      <Form onSubmit={() => mutate()}>
        <Group gap="xs" align="flex-end">
          <CriterionFields model={model} criterion={criterion} onChange={setCriterion} />
          <TextInput
            w={220}
            label={t.oneSample}
            placeholder={t.ownIds}
            value={sample}
            onChange={({ currentTarget }) => setSample(currentTarget.value)}
          />
          <Button
            type="submit"
            loading={isPending}
            disabled={Object.values(criterion).every((one) => one === undefined)}
          >
            {t.attach}
          </Button>
        </Group>
      </Form>
      <Failure error={error} />
      {data && (
        <Alert color="green" icon={<Check />}>
          <Text>
            {t.attached(format.count(data.screened), format.count(data.suspect))}{' '}
            <TextLink to={linkTo('/spectra')}>{t.seeSuspects}</TextLink>
          </Text>
        </Alert>
      )}
    </Panel>
  );
}
