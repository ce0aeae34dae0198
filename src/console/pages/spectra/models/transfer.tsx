import { Button, Group, NativeSelect, SimpleGrid, Stack, TextInput } from '@mantine/core';
import { useState } from 'react';
import { messages as shared } from '../../../../messages/console/spectra.ts';
import { messages } from '../../../../messages/console/spectral-field.ts';
import { messages as modelMessages } from '../../../../messages/console/spectral-models.ts';
import { answerOf, api } from '../../../api/client.ts';
import { addressOf } from '../../../api/files.ts';
import { useChange, useGet } from '../../../api/queries.ts';
import { useAddress } from '../../../components/address.ts';
import { DataTable } from '../../../components/data-table.tsx';
import { Downloads } from '../../../components/downloads.tsx';
import { Form } from '../../../components/form.tsx';
import { Panel } from '../../../components/page.tsx';
import { Failure, Loaded } from '../../../components/states.tsx';
import { useMessages } from '../../../language/language.ts';
import { useText } from '../../../language/text.ts';
import { useMay } from '../../../session/session.ts';
import { UploadDataset } from '../datasets/upload-dataset.tsx';
import { ModelJob } from '../parts.tsx';
import type { Model, Report } from '../types.ts';

const STANDARDS = '/v1/spectral/models/{id}/standards';
const COUNTS = ['5', '10', '15', '20', '30'];

function Standards({ id }: { id: string }) {
  const { t, words } = useText(messages);
  const [count, setCount] = useState(10);
  const params = { path: { id }, query: { count } };
  return (
    <Panel title={t.standards} lead={t.standardsLead}>
      <Group justify="space-between" align="flex-end">
        <NativeSelect
          label={t.count}
          data={COUNTS}
          value={count}
          onChange={({ currentTarget }) => setCount(Number(currentTarget.value))}
        />
        <Downloads size="xs" address={addressOf(STANDARDS, params)} />
      </Group>
      <Loaded query={useGet(STANDARDS, params)}>
        {({ items }) => (
          <DataTable
            label={t.standards}
            rows={items}
            columns={[
              { header: t.order, numeric: true, width: 1, nowrap: true, cell: ({ pick }) => pick },
              { header: words.sample, cell: (standard) => standard.id },
            ]}
          />
        )}
      </Loaded>
    </Panel>
  );
}

function TransferForm({ model }: { model: Model }) {
  const t = { ...useMessages(shared), ...useMessages(messages) };
  const [params, change] = useAddress();
  const job = params.get('job');
  const [dataset, setDataset] = useState('');
  const [name, setName] = useState('');
  const datasets = useGet('/v1/spectral/datasets', { query: { limit: 100 } }).data?.items ?? [];
  const offered = datasets
    .filter(({ id }) => id !== model.dataset)
    .map((one) => ({ value: one.id, label: one.name ?? t.unnamed }));
  const { mutate, isPending, error } = useChange(() =>
    answerOf(
      api.POST('/v1/spectral/models/{id}/transfers', {
        params: { path: { id: model.id } },
        body: { dataset, name: name.trim() || undefined },
      }),
    ),
  );
  return (
    <Panel title={t.makeTransfer} lead={t.transferLead} actions={<UploadDataset onStored={setDataset} />}>
      <Form
        onSubmit={() => mutate(undefined, { onSuccess: (started) => change({ job: started.job }, { replace: true }) })}
      >
        <Stack gap="xs">
          <NativeSelect
            label={t.scans}
            data={[{ value: '', label: t.choose }, ...offered]}
            value={dataset}
            onChange={({ currentTarget }) => setDataset(currentTarget.value)}
          />
          <TextInput
            label={t.newName}
            maxLength={200}
            value={name}
            onChange={({ currentTarget }) => setName(currentTarget.value)}
          />
          <Failure error={error} />
          <Button type="submit" ml="auto" loading={isPending} disabled={!dataset}>
            {t.start}
          </Button>
        </Stack>
      </Form>
      {job && <ModelJob job={job} label={t.kinds['spectral-transfer']} />}
    </Panel>
  );
}

export function Transfer({ model }: { model: Model }) {
  return (
    <SimpleGrid cols={{ base: 1, md: 2 }}>
      <Standards id={model.id} />
      {useMay('expert') && <TransferForm model={model} />}
    </SimpleGrid>
  );
}

export function TransferMethods({
  transfer,
  isNumber,
}: {
  transfer: NonNullable<Report['transfer']>;
  isNumber: boolean;
}) {
  const { t, format } = useText(messages);
  const { shareWrong, share } = useMessages(modelMessages);
  return (
    <Panel title={t.methods} lead={t.methodsLead(transfer.standards, transfer.paired)}>
      <DataTable
        label={t.methods}
        rows={transfer.methods}
        columns={[
          { header: t.method, cell: ({ method }) => t.methodNames[method] },
          {
            header: isNumber ? 'RMSE' : shareWrong,
            numeric: true,
            cell: ({ error }) => (isNumber ? format.figure : format.percent)(error),
          },
          { header: share, numeric: true, cell: ({ weight }) => format.roundPercent(weight || null) },
        ]}
      />
    </Panel>
  );
}
