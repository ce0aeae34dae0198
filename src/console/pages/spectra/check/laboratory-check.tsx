import { Alert, Button, Group, Stack, Text, TextInput } from '@mantine/core';
import { useState } from 'react';
import { messages } from '../../../../messages/console/spectral-field.ts';
import { answerOf, api } from '../../../api/client.ts';
import { addressOf } from '../../../api/files.ts';
import { useChange, useGet } from '../../../api/queries.ts';
import { useAddress } from '../../../components/address.ts';
import { Downloads } from '../../../components/downloads.tsx';
import { Form } from '../../../components/form.tsx';
import { Panel } from '../../../components/page.tsx';
import { Failure, Loaded } from '../../../components/states.tsx';
import { useMessages } from '../../../language/language.ts';
import { useMay } from '../../../session/session.ts';
import { ModelJob } from '../parts.tsx';
import type { ModelCheck } from '../types.ts';
import { ControlCharts } from './control-charts.tsx';

const CHECK = '/v1/programs/{name}/models/{id}/check';
const COLOURS = { 'too-few': 'gray', 'other-unit': 'yellow', 'in-control': 'green', drifted: 'red' };
/** A job brings the check up to date, soon after each change. */
const POLL_MS = 3000;

type Path = { name: string; id: string };

function Naming({ path, check }: { path: Path; check: ModelCheck }) {
  const t = useMessages(messages);
  const [analyte, setAnalyte] = useState(check.analyte);
  const [unit, setUnit] = useState(check.state === 'other-unit' ? '' : (check.unit ?? ''));
  const { mutate, isPending, error } = useChange(() =>
    answerOf(
      api.PUT(CHECK, {
        params: { path },
        body: { analyte: analyte.trim() || undefined, unit: unit.trim() || undefined },
      }),
    ),
  );
  return (
    <Panel title={t.comparedWith} lead={t.comparedLead}>
      <Form onSubmit={() => mutate()}>
        <Group gap="xs" align="flex-end">
          <TextInput
            label={t.analyte}
            value={analyte}
            onChange={({ currentTarget }) => setAnalyte(currentTarget.value)}
          />
          <TextInput label={t.unit} value={unit} onChange={({ currentTarget }) => setUnit(currentTarget.value)} />
          <Button type="submit" variant="default" loading={isPending}>
            {t.save}
          </Button>
        </Group>
      </Form>
      <Failure error={error} />
    </Panel>
  );
}

export function LaboratoryCheck({ program, model }: { program: string; model: string }) {
  const t = useMessages(messages);
  const [params, change] = useAddress();
  const job = params.get('job');
  const isExpert = useMay('expert');
  const path = { name: program, id: model };
  const update = useChange(() =>
    answerOf(api.POST('/v1/programs/{name}/models/{id}/updates', { params: { path }, body: {} })),
  );
  return (
    <Loaded query={useGet(CHECK, { path }, { poll: () => POLL_MS })} height={300}>
      {(check) => (
        <Stack>
          <Alert color={COLOURS[check.state]} title={t.states[check.state]}>
            <Text>{check.summary}</Text>
          </Alert>
          <Group justify="flex-end" gap="xs">
            {check.items.length > 0 && <Downloads address={addressOf(CHECK, { path })} />}
            {isExpert && (check.state === 'drifted' || check.state === 'in-control') && (
              <Button
                variant={check.state === 'drifted' ? 'filled' : 'default'}
                loading={update.isPending}
                onClick={() =>
                  update.mutate(undefined, { onSuccess: (started) => change({ job: started.job }, { replace: true }) })
                }
              >
                {t.update}
              </Button>
            )}
          </Group>
          <Failure error={update.error} />
          {job && <ModelJob job={job} label={t.update} />}
          {check.items.length > 0 && <ControlCharts points={check.items} />}
          {isExpert && <Naming path={path} check={check} />}
        </Stack>
      )}
    </Loaded>
  );
}
