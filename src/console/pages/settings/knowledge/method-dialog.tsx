import { Checkbox, Group, NativeSelect, TagsInput, TextInput } from '@mantine/core';
import { useState } from 'react';
import { messages } from '../../../../messages/console/knowledge.ts';
import { messages as settingsMessages } from '../../../../messages/console/settings.ts';
import { useDimensions } from '../../../api/dimensions.ts';
import { useGet } from '../../../api/queries.ts';
import type { Answer } from '../../../api/types.ts';
import { FormDialog, typedIn } from '../../../components/form-dialog.tsx';
import { useMessages } from '../../../language/language.ts';
import { useText } from '../../../language/text.ts';
import { useValueName } from '../../../language/value-names.ts';
import { useAttributeName } from '../../../language/words.ts';
import { useProgram } from '../../../session/session.ts';
import { useSaving } from '../program-settings.ts';

export type Method = Answer<'/v1/programs/{name}/scope'>['items'][number];

export const EVERY_ANALYTE = '*';

interface NamesProps {
  /** An attribute, or `analyte`. */
  of: string;
  label: string;
  names: string[];
  onChange: (names: string[]) => void;
}

/** Offers the program's commonest names, and takes any. A comma does not end one, since "2,4-D" has one. */
function Names({ of, label, names, onChange }: NamesProps) {
  const t = useMessages(messages);
  const valueName = useValueName();
  const query = { by: [of], sort: '-samples' as const };
  const { data } = useGet('/v1/programs/{name}/risk', { path: { name: useProgram() }, query });
  const offered = (data?.items ?? []).flatMap(({ segment }) => Object.values(segment).filter((one) => one !== null));
  const byLabel = new Map([...offered, ...names].map((value) => [valueName(of, value), String(value)]));
  return (
    <TagsInput
      label={label}
      description={t.namesHint}
      data={[...byLabel.keys()]}
      limit={50}
      splitChars={['\n', '\t']}
      value={names.map((name) => valueName(of, name))}
      onChange={(shown) => onChange(shown.map((name) => byLabel.get(name) ?? name))}
    />
  );
}

export function MethodDialog({ method, taken, onClose }: { method?: Method; taken: string[]; onClose: () => void }) {
  const { t, words } = useText(messages);
  const { optionalReason } = useMessages(settingsMessages);
  const attributeName = useAttributeName();
  const { save } = useSaving();
  const [name, setName] = useState(method?.name ?? '');
  const [analytes, setAnalytes] = useState(method?.analytes ?? []);
  const [conditions, setConditions] = useState(new Map(Object.entries<string[]>(method?.attributes ?? {})));
  const unused = (useDimensions().data?.attributes ?? []).filter((one) => !conditions.has(one.name));
  const setCondition = (attribute: string, values: string[]) =>
    setConditions(new Map(conditions).set(attribute, values));
  const testsAll = analytes.includes(EVERY_ANALYTE);
  const isTaken = !method && taken.includes(name.trim());

  function saveMethod(form: FormData) {
    const attributes = Object.fromEntries(
      [...conditions].map(([of, values]) => [of, values.length > 0 ? values : null]),
    );
    const [from, to] = ['from', 'to'].map((field) => typedIn(form, field) ?? null);
    return save(
      { scope: { [method?.name ?? name.trim()]: { analytes, attributes, from, to } } },
      typedIn(form, 'reason'),
    );
  }

  return (
    <FormDialog
      title={method?.name ?? t.addMethod}
      confirm={words.save}
      incomplete={!name.trim() || isTaken || analytes.length === 0}
      change={saveMethod}
      onClose={onClose}
    >
      {!method && (
        <TextInput
          label={t.method}
          value={name}
          error={isTaken && t.nameTaken}
          onChange={(event) => setName(event.currentTarget.value)}
          maxLength={200}
          required
          data-autofocus
        />
      )}
      <Checkbox
        label={t.everyAnalyte}
        checked={testsAll}
        onChange={({ currentTarget: { checked } }) =>
          setAnalytes(checked ? [EVERY_ANALYTE, ...analytes] : analytes.filter((one) => one !== EVERY_ANALYTE))
        }
      />
      {!testsAll && <Names of="analyte" label={t.analytes} names={analytes} onChange={setAnalytes} />}
      {[...conditions].map(([of, values]) => (
        <Names
          key={of}
          of={of}
          label={t.valuesOf(attributeName(of))}
          names={values}
          onChange={(names) => setCondition(of, names)}
        />
      ))}
      <NativeSelect
        label={t.addCondition}
        value=""
        data={['', ...unused.map((one) => ({ value: one.name, label: attributeName(one.name) }))]}
        onChange={(event) => setCondition(event.currentTarget.value, [])}
      />
      <Group grow>
        <TextInput type="date" name="from" label={t.from} defaultValue={method?.from ?? ''} />
        <TextInput type="date" name="to" label={t.to} defaultValue={method?.to ?? ''} />
      </Group>
      <TextInput name="reason" label={optionalReason} maxLength={2000} />
    </FormDialog>
  );
}
