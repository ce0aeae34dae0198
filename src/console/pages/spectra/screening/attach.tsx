import { Alert, Button, Group, MultiSelect, NativeSelect, Text, TextInput } from '@mantine/core';
import { Check, TriangleAlert } from 'lucide-react';
import { useState } from 'react';
import { messages } from '../../../../messages/console/screening.ts';
import { answerOf, api } from '../../../api/client.ts';
import { upload } from '../../../api/files.ts';
import { useChange } from '../../../api/queries.ts';
import type { Answer } from '../../../api/types.ts';
import { Form } from '../../../components/form.tsx';
import { TextLink, useLinkTo } from '../../../components/links.tsx';
import { NumberField } from '../../../components/number-field.tsx';
import { Panel } from '../../../components/page.tsx';
import { Failure } from '../../../components/states.tsx';
import { useMessages } from '../../../language/language.ts';
import { useText } from '../../../language/text.ts';
import { Warnings } from '../parts.tsx';
import type { Criterion, Model } from '../types.ts';

interface CriterionProps {
  model: Model;
  criterion: Criterion;
  onChange: (criterion: Criterion) => void;
}

function CriterionFields({ model: { task, classes }, criterion, onChange }: CriterionProps) {
  const t = useMessages(messages);
  if (task.kind === 'authenticity') return null;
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
      <NumberField
        key={side}
        w={150}
        min={-Infinity}
        label={t[side]}
        onChange={(number) => onChange({ ...criterion, [side]: number })}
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

function Attached({
  program,
  attached,
}: {
  program: string;
  attached: Answer<'/v1/programs/{name}/screenings', 'post'>;
}) {
  const { t, format } = useText(messages);
  const linkTo = useLinkTo();
  const params = { path: { name: program, id: attached.upload } };
  const undo = useChange(() => answerOf(api.DELETE('/v1/programs/{name}/screenings/{id}', { params })));
  if (undo.isSuccess) return <Alert color="gray">{t.undone}</Alert>;
  const isPlain = attached.unmatched + attached.cleared === 0;
  return (
    <>
      <Alert color={isPlain ? 'green' : 'yellow'} icon={isPlain ? <Check /> : <TriangleAlert />}>
        <Group justify="space-between" gap="xs">
          <Text>
            {t.attached(format.count(attached.screened), format.count(attached.suspect))}{' '}
            <TextLink to={linkTo('/spectra')}>{t.seeSuspects}</TextLink>
          </Text>
          <Button variant="default" size="xs" loading={undo.isPending} onClick={() => undo.mutate()}>
            {t.undo}
          </Button>
        </Group>
      </Alert>
      {!isPlain && <Warnings warnings={attached.warnings} />}
      <Failure error={undo.error} />
    </>
  );
}

export function Attach({ program, model, form }: { program: string; model: Model; form: FormData }) {
  const t = useMessages(messages);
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
            disabled={model.task.kind !== 'authenticity' && Object.values(criterion).every((one) => one === undefined)}
          >
            {t.attach}
          </Button>
        </Group>
      </Form>
      <Failure error={error} />
      {data && <Attached key={data.upload} program={program} attached={data} />}
    </Panel>
  );
}
