import { Checkbox, NativeSelect, TextInput } from '@mantine/core';
import { useState } from 'react';
import { messages } from '../../../../messages/console/knowledge.ts';
import { messages as settingsMessages } from '../../../../messages/console/settings.ts';
import { CHINESE_FOOD_GROUPS, CHINESE_FOOD_STATES } from '../../../../messages/food-groups.ts';
import { addressOf } from '../../../api/files.ts';
import { useGet } from '../../../api/queries.ts';
import type { Answer } from '../../../api/types.ts';
import { useAddress, usePaging } from '../../../components/address.ts';
import { Tag } from '../../../components/badges.tsx';
import { type Column, DataTable, RowButton } from '../../../components/data-table.tsx';
import { Downloads } from '../../../components/downloads.tsx';
import { FormDialog, typedIn } from '../../../components/form-dialog.tsx';
import { Panel } from '../../../components/page.tsx';
import { PAGE_SIZE, SearchResults } from '../../../components/searched-table.tsx';
import { Loaded } from '../../../components/states.tsx';
import { useMessages } from '../../../language/language.ts';
import { useText } from '../../../language/text.ts';
import { useValueName } from '../../../language/value-names.ts';
import { useMay, useProgram } from '../../../session/session.ts';
import { type Settings, useSaving } from '../program-settings.ts';

const FOODS = '/v1/programs/{name}/foods';
type Food = Answer<typeof FOODS>['items'][number];
type Named = Pick<Food, 'food' | 'correctedAs'>;

function FoodDialog({ food, settings, onClose }: { food: Named; settings: Settings; onClose: () => void }) {
  const { t, words } = useText(messages);
  const { optionalReason } = useMessages(settingsMessages);
  const valueName = useValueName();
  const { save } = useSaving();
  const name = food.correctedAs ?? food.food;

  function correct(form: FormData) {
    const [group, state] = ['group', 'state'].map((field) => typedIn(form, field) ?? null);
    return save({ foods: { [name]: group || state ? { group, state } : null } }, typedIn(form, 'reason'));
  }

  const choice = (field: 'group' | 'state', values: object) => (
    <NativeSelect
      name={field}
      label={words.attributes[`food_${field}`]}
      defaultValue={settings.foods?.[name]?.[field] ?? ''}
      data={[
        { value: '', label: t.fromName },
        ...Object.keys(values).map((value) => ({ value, label: valueName(`food_${field}`, value) })),
      ]}
    />
  );

  return (
    <FormDialog title={food.food} confirm={words.save} change={correct} onClose={onClose}>
      {choice('group', CHINESE_FOOD_GROUPS)}
      {choice('state', CHINESE_FOOD_STATES)}
      <TextInput name="reason" label={optionalReason} maxLength={2000} />
    </FormDialog>
  );
}

export function Foods({ settings }: { settings: Settings }) {
  const { t, words, format } = useText(messages);
  const { actions } = useMessages(settingsMessages);
  const valueName = useValueName();
  const isExpert = useMay('expert');
  const [params, change] = useAddress();
  const { cursor } = usePaging();
  const [editing, setEditing] = useState<Named>();
  const ungrouped = params.has('ungrouped');
  const path = { name: useProgram() };
  const filters = { search: params.get('search') ?? undefined, ungrouped };
  const foods = useGet(FOODS, { path, query: { ...filters, cursor, limit: PAGE_SIZE } }, { keep: true });

  // The list of foods has only those that samples have.
  const corrected = Object.entries(settings.foods ?? {}).map(([food, given]) => ({
    food,
    correctedAs: food,
    ...given,
  }));
  const columns = <Row extends Named & { group?: string | null; state?: string | null }>(
    ...others: Column<Row>[]
  ): (Column<Row> | false)[] => [
    {
      header: words.attributes.food,
      cell: ({ food, correctedAs }) => (
        <>
          {food} {correctedAs !== null && <Tag tone="info">{t.corrected}</Tag>}
        </>
      ),
    },
    { header: words.attributes.food_group, cell: ({ group }) => valueName('food_group', group ?? '–') },
    { header: words.attributes.food_state, cell: ({ state }) => valueName('food_state', state ?? '–') },
    ...others,
    isExpert && {
      header: actions,
      numeric: true,
      cell: (food) => <RowButton onClick={() => setEditing(food)}>{t.correct}</RowButton>,
    },
  ];

  const filter = (
    <Checkbox
      label={t.ungrouped}
      checked={ungrouped}
      onChange={({ currentTarget }) => change({ ungrouped: currentTarget.checked ? 'true' : null })}
    />
  );

  return (
    <Panel
      title={t.foods}
      lead={t.foodsLead}
      actions={<Downloads address={addressOf(FOODS, { path, query: filters })} />}
    >
      <Loaded query={foods}>
        {({ items, total }) => (
          <SearchResults
            label={t.foods}
            rows={items}
            total={total}
            start={Number(cursor ?? 0)}
            filters={filter}
            columns={columns<Food>({
              header: words.samples,
              numeric: true,
              cell: ({ samples }) => format.count(samples),
            })}
          />
        )}
      </Loaded>
      {corrected.length > 0 && (
        <details>
          <summary>{t.allCorrections(corrected.length)}</summary>
          <DataTable label={t.allCorrections(corrected.length)} rows={corrected} maxHeight={320} columns={columns()} />
        </details>
      )}
      {editing && <FoodDialog food={editing} settings={settings} onClose={() => setEditing(undefined)} />}
    </Panel>
  );
}
