import { Checkbox, Group, Input } from '@mantine/core';
import { messages } from '../../../messages/console/access.ts';
import { useMessages } from '../../language/language.ts';
import { useSession } from '../../session/session.ts';

/** Undefined for all programs. */
export const programsIn = (form: FormData) => (form.has('programs') ? form.getAll('programs').map(String) : undefined);

/** The field that limits a key or a webhook to some programs. */
export function ProgramChoice() {
  const t = useMessages(messages);
  const { programs } = useSession();
  if (programs.length === 0) return null;
  return (
    <Input.Wrapper
      role="group"
      aria-label={t.programs}
      labelElement="div"
      label={t.programs}
      description={t.programsHint}
    >
      <Group gap="8px 16px" mt={8}>
        {programs.map(({ name }) => (
          <Checkbox key={name} name="programs" value={name} label={name} />
        ))}
      </Group>
    </Input.Wrapper>
  );
}
