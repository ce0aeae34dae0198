import { Button, Group, Input, TextInput } from '@mantine/core';
import { useState } from 'react';
import { messages } from '../../../messages/console/alerts.ts';
import { answerOf, api } from '../../api/client.ts';
import { useGet } from '../../api/queries.ts';
import { NumberField } from '../../components/number-field.tsx';
import { ReasonDialog } from '../../components/reason-dialog.tsx';
import { Failure } from '../../components/states.tsx';
import { useText } from '../../language/text.ts';
import { useProgram } from '../../session/session.ts';
import { RuleFields } from './rule-fields.tsx';
import { type AlertSettings, patchOf } from './rules.ts';

interface SensitivityProps {
  /** With the service's warnings about the rules. */
  onSaved: (warnings: string[]) => void;
  onClose: () => void;
}

function SensitivityDialog({ settings, onSaved, onClose }: SensitivityProps & { settings: AlertSettings }) {
  const { t, words } = useText(messages);
  const path = { name: useProgram() };
  const [accepted, setAccepted] = useState<number | undefined>(settings.falseAlertsPerYear);
  const [before] = useState(() => new Map(settings.rules.map(({ name, rule }) => [name, rule])));
  const [rules, setRules] = useState(before);
  const [typed, setTyped] = useState('');
  const newName = typed.trim();

  async function save(reason: string) {
    const alerts = { falseAlertsPerYear: accepted, rules: patchOf(before, rules) };
    const params = { path, query: { reason } };
    onSaved((await answerOf(api.PUT('/v1/programs/{name}', { params, body: { alerts } }))).warnings);
  }

  function add() {
    setRules(new Map(rules).set(newName, {}));
    setTyped('');
  }

  return (
    <ReasonDialog title={t.sensitivity} confirm={words.save} change={save} onClose={onClose}>
      <NumberField
        label={t.falseAlerts}
        description={t.falseAlertsHint}
        defaultValue={accepted}
        min={0.1}
        max={100}
        onChange={setAccepted}
        required
        data-autofocus
      />
      <Input.Wrapper label={t.resultRules} labelElement="div" description={t.resultRulesHint} />
      {[...rules].map(([name, rule]) => (
        <RuleFields
          key={name}
          name={name}
          rule={rule}
          defaults={settings.rules.find((known) => known.name === name)?.usual}
          onChange={(edited) => setRules(new Map(rules).set(name, edited))}
          onRemove={() => setRules(new Map([...rules].filter(([other]) => other !== name)))}
        />
      ))}
      <Group gap="xs" align="flex-end">
        <TextInput
          size="xs"
          flex={1}
          label={t.newRule}
          value={typed}
          onChange={({ currentTarget }) => setTyped(currentTarget.value)}
        />
        <Button size="xs" variant="default" disabled={!newName || rules.has(newName)} onClick={add}>
          {t.addRule}
        </Button>
      </Group>
    </ReasonDialog>
  );
}

/** Lets an expert say what raises an alert. */
export function Sensitivity(props: SensitivityProps) {
  const { data, error, refetch } = useGet('/v1/programs/{name}/alerts/settings', { path: { name: useProgram() } });
  if (!data) return <Failure error={error} retry={refetch} />;
  return <SensitivityDialog settings={data} {...props} />;
}
