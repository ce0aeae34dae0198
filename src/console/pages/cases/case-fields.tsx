import { SimpleGrid, TextInput } from '@mantine/core';
import { messages } from '../../../messages/console/cases.ts';
import { typedIn } from '../../components/form-dialog.tsx';
import { useMessages } from '../../language/language.ts';
import { useSession } from '../../session/session.ts';
import type { Case } from './case.ts';

const FIRST = ['owner', 'due'] as const;
const LATER = ['firm', 'lot', 'reference'] as const;

/** A new case takes its firm and lot from its samples, so only a stored one has those fields. */
export function CaseFields({ found, title }: { found?: Case; title?: string }) {
  const t = useMessages(messages);
  const { caller } = useSession();
  const values: Partial<Case> = found ?? { title: title?.slice(0, 200), owner: caller.name };
  return (
    <>
      <TextInput
        name="title"
        label={t.fields.title}
        defaultValue={values.title}
        maxLength={200}
        required
        data-autofocus
      />
      <SimpleGrid cols={{ base: 1, xs: 2 }}>
        {[...FIRST, ...(found ? LATER : [])].map((name) => (
          <TextInput
            key={name}
            name={name}
            type={name === 'due' ? 'date' : 'text'}
            label={t.fields[name]}
            defaultValue={values[name] ?? ''}
            maxLength={200}
          />
        ))}
      </SimpleGrid>
    </>
  );
}

/** A field that was left empty is null. */
export function detailsIn(form: FormData) {
  const shown = [...FIRST, ...LATER].filter((name) => form.has(name));
  return {
    ...Object.fromEntries(shown.map((name) => [name, typedIn(form, name) ?? null])),
    title: typedIn(form, 'title') ?? '',
  };
}
