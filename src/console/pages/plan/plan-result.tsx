import { Alert, Button, Text, TextInput } from '@mantine/core';
import { TriangleAlert } from 'lucide-react';
import { useState } from 'react';
import { useNavigate } from 'react-router';
import { messages } from '../../../messages/console/plan.ts';
import { terms } from '../../../messages/console/terms.ts';
import { send } from '../../api/client.ts';
import { DownloadButton } from '../../components/download-button.tsx';
import { FormDialog, typedIn } from '../../components/form-dialog.tsx';
import { Panel } from '../../components/page.tsx';
import { Loaded } from '../../components/states.tsx';
import { useMessages } from '../../language/language.ts';
import { useText } from '../../language/text.ts';
import { useMay } from '../../session/session.ts';
import { Expectations } from './expectations.tsx';
import { LeftOut, PlanTable } from './plan-table.tsx';
import { type Plan, type PlanInput, requestOf, usePlan } from './request.ts';
import { useLinkToPlan } from './stored-plans.tsx';

const MEDIA_TYPES = { csv: 'text/csv', xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet' };

export function PlanResult({ input, generation }: { input: PlanInput; generation: number }) {
  const { t, format } = useText(messages);
  const { probability } = useMessages(terms);
  const [isNaming, setNaming] = useState(false);
  const [mayStore, navigate, linkToPlan] = [useMay('expert'), useNavigate(), useLinkToPlan()];

  // With its date, seed and basis, a request gives the plan on show or is refused.
  const again = ({ date, seed, basis }: Plan, accept: string, name?: string) =>
    requestOf({ ...input, options: { ...input.options, date, seed, basis, name } }, accept);

  async function store(plan: Plan, name: string) {
    const { address, init } = again(plan, 'application/json', name);
    await send(new Request(address, init));
    navigate(linkToPlan(name));
  }

  const actions = (plan: Plan) => (
    <>
      {(['xlsx', 'csv'] as const).map((kind) => (
        <DownloadButton
          key={kind}
          size="xs"
          filename={`plan-${input.program}-${plan.date}.${kind}`}
          {...again(plan, MEDIA_TYPES[kind])}
        >
          {t.downloads[kind]}
        </DownloadButton>
      ))}
      {mayStore && (
        <Button size="xs" onClick={() => setNaming(true)}>
          {t.store}
        </Button>
      )}
    </>
  );

  return (
    <Loaded query={usePlan(input, generation)} height={300}>
      {(plan) => (
        <>
          <Expectations plan={plan} />
          {plan.warnings.length > 0 && (
            <Alert color="yellow" icon={<TriangleAlert />} title={t.aboutFile}>
              {[...new Set(plan.warnings.map(({ message }) => message))].map((message) => (
                <Text key={message}>{message}</Text>
              ))}
            </Alert>
          )}
          <Panel
            title={t.planFor(format.day(plan.date), format.day(plan.until))}
            lead={t.planLead(probability.name, probability.meaning)}
            actions={actions(plan)}
          >
            <PlanTable plan={plan} />
          </Panel>
          <LeftOut plan={plan} />
          {isNaming && (
            <FormDialog
              title={t.store}
              confirm={t.save}
              change={(form) => store(plan, typedIn(form, 'name') ?? '')}
              onClose={() => setNaming(false)}
            >
              <TextInput name="name" label={t.name} description={t.nameHint} maxLength={64} required data-autofocus />
            </FormDialog>
          )}
        </>
      )}
    </Loaded>
  );
}
