import { Button, Text, TextInput } from '@mantine/core';
import { useState } from 'react';
import { messages } from '../../../messages/console/plan.ts';
import { foldText } from '../../../text/fold.ts';
import { api } from '../../api/client.ts';
import { addressOf } from '../../api/files.ts';
import { useGet } from '../../api/queries.ts';
import { useAddress } from '../../components/address.ts';
import { DataTable } from '../../components/data-table.tsx';
import { Downloads } from '../../components/downloads.tsx';
import { TextLink } from '../../components/links.tsx';
import { Note } from '../../components/note.tsx';
import { NumberField } from '../../components/number-field.tsx';
import { Page, Panel } from '../../components/page.tsx';
import { ReasonDialog } from '../../components/reason-dialog.tsx';
import { Loaded } from '../../components/states.tsx';
import { ViewTabs } from '../../components/view-tabs.tsx';
import { useText } from '../../language/text.ts';
import { useMay, useProgram, useSession } from '../../session/session.ts';
import { Expectations } from './expectations.tsx';
import { today } from './plan-form.tsx';
import { type Editable, LeftOut, PlanTable } from './plan-table.tsx';
import { Progress } from './progress.tsx';
import type { StoredPlan } from './request.ts';
import { State, useLinkToPlan } from './stored-plans.tsx';

const PLAN = '/v1/programs/{name}/plans/{plan}';
type Action = 'approve' | 'replan' | 'delete' | Editable;

function ActionDialog({ plan, action, onClose }: { plan: StoredPlan; action: Action; onClose: () => void }) {
  const { t, words } = useText(messages);
  const [, change] = useAddress();
  const params = { path: { name: useProgram(), plan: plan.name } };
  const [date, setDate] = useState(today());
  const [samples, setSamples] = useState(typeof action === 'object' ? action.samples : undefined);
  const { revision } = plan;

  if (typeof action === 'object') {
    const { id, segment, random } = action;
    const items = [{ ...(id ? { id } : { segment, random }), samples: samples ?? Number.NaN }];
    const edit = (reason: string) => api.PATCH(PLAN, { params, body: { revision, reason, items } });
    return (
      <ReasonDialog title={id ?? Object.values(segment).join(' · ')} confirm={t.save} change={edit} onClose={onClose}>
        <NumberField
          required
          whole
          label={words.samples}
          description={t.editHint}
          defaultValue={samples}
          onChange={setSamples}
        />
      </ReasonDialog>
    );
  }
  const changes = {
    approve: (reason: string) => api.POST(`${PLAN}/approve`, { params, body: { revision, reason } }),
    replan: (reason: string) => api.POST(`${PLAN}/replan`, { params, body: { revision, reason, date } }),
    async delete(reason: string) {
      await api.DELETE(PLAN, { params: { ...params, query: { reason } } });
      change({ plan: null, revision: null, view: 'stored' });
    },
  };
  const { name, meaning } = t.actions[action];
  return (
    <ReasonDialog
      title={name}
      confirm={name}
      destructive={action === 'delete'}
      change={changes[action]}
      onClose={onClose}
    >
      <Text>{meaning}</Text>
      {action === 'replan' && (
        <TextInput
          type="date"
          label={t.date}
          required
          value={date}
          onChange={({ currentTarget }) => setDate(currentTarget.value)}
        />
      )}
    </ReasonDialog>
  );
}

function Revisions({ plan: { name, revisions } }: { plan: StoredPlan }) {
  const { t, words, format } = useText(messages);
  const linkToPlan = useLinkToPlan();
  const linkTo = (revision: number) => linkToPlan(name, revision === revisions[0]!.revision ? undefined : revision);
  return (
    <Panel title={t.planTabs.revisions}>
      <DataTable
        label={t.planTabs.revisions}
        rows={revisions}
        columns={[
          {
            header: t.planTabs.revisions,
            nowrap: true,
            cell: ({ revision }) => <TextLink to={linkTo(revision)}>{t.revision(revision)}</TextLink>,
          },
          { header: t.state, cell: ({ approvedBy }) => <State approvedBy={approvedBy} /> },
          { header: t.author, cell: ({ author, createdAt }) => `${author} · ${format.day(createdAt.slice(0, 10))}` },
          { header: words.samples, numeric: true, cell: ({ samples }) => format.count(samples) },
          { header: words.reason, cell: ({ reason }) => reason ?? '–' },
        ]}
      />
    </Panel>
  );
}

function Shown({ plan }: { plan: StoredPlan }) {
  const { t, format } = useText(messages);
  const [action, setAction] = useState<Action>();
  const { name, revision, revisions, approvedBy } = plan;
  const path = { name: useProgram() };
  const { caller } = useSession();
  const program = useGet('/v1/programs/{name}', { path }).data;
  const isOwn = foldText(plan.author) === foldText(caller.name);
  const needsSecondExpert = isOwn && program?.settings.requireApproval === true;
  const address = addressOf(PLAN, { path: { ...path, plan: name }, query: { revision } });
  const mayChange = useMay('expert') && revision === revisions[0]!.revision;
  const onEdit = mayChange ? setAction : undefined;
  const offered = {
    approve: approvedBy === null && program !== undefined && !needsSecondExpert,
    replan: true,
    delete: revisions.every(({ state }) => state === 'draft'),
  };
  const actions = (['approve', 'replan', 'delete'] as const).filter((one) => mayChange && offered[one]);
  return (
    <Page
      title={name}
      lead={
        <>
          <State approvedBy={approvedBy} /> {t.revision(revision)} · {plan.author} · {t.objectives[plan.objective]}
        </>
      }
      actions={actions.map((one) => (
        <Button key={one} variant={one === 'approve' ? undefined : 'default'} onClick={() => setAction(one)}>
          {t.actions[one].name}
        </Button>
      ))}
    >
      {mayChange && approvedBy === null && needsSecondExpert && <Note>{t.needsSecondExpert}</Note>}
      <ViewTabs
        labels={t.planTabs}
        kept={['plan', 'revision']}
        views={{
          lines: (
            <>
              <Expectations plan={plan} />
              <Panel
                title={t.planFor(format.day(plan.date), format.day(plan.until))}
                actions={<Downloads size="xs" address={address} />}
              >
                <PlanTable plan={plan} onEdit={onEdit} />
              </Panel>
              <LeftOut plan={plan} onEdit={onEdit} />
            </>
          ),
          progress: <Progress plan={name} />,
          revisions: <Revisions plan={plan} />,
        }}
      />
      {action && <ActionDialog plan={plan} action={action} onClose={() => setAction(undefined)} />}
    </Page>
  );
}

export function OnePlan({ plan, revision }: { plan: string; revision: number | undefined }) {
  const stored = useGet(PLAN, { path: { name: useProgram(), plan }, query: { revision } });
  return <Loaded query={stored}>{(shown) => <Shown plan={shown} />}</Loaded>;
}
