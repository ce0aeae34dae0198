import { Button, Group, Text } from '@mantine/core';
import { Pencil } from 'lucide-react';
import { useState } from 'react';
import { messages } from '../../../messages/console/weights.ts';
import { Tag } from '../../components/badges.tsx';
import { useSubjectName } from '../../components/corrected-numbers.tsx';
import { NumberField } from '../../components/number-field.tsx';
import { useFormats } from '../../language/formats.ts';
import { useMessages } from '../../language/language.ts';
import { useMay } from '../../session/session.ts';
import { type Subject, useDraft } from './draft.tsx';

interface WeightFieldProps {
  subject: Subject;
  number: number;
  /** What it would be without corrections. */
  learned?: number;
}

/** A weight or severity, which an expert can change into part of the draft. */
export function WeightField({ subject, number, learned = number }: WeightFieldProps) {
  const t = useMessages(messages);
  const { decimal } = useFormats();
  const name = useSubjectName()(subject);
  const isExpert = useMay('expert');
  const draft = useDraft();
  const edit = draft.find(subject);
  // Open while it has the focus, even if it holds no number yet.
  const [isOpen, setOpen] = useState(false);

  function type(typed: number | undefined) {
    setOpen(true);
    if (typed === undefined) draft.drop(subject);
    else draft.set({ subject, number: typed, expected: edit?.expected ?? number });
  }

  const shown = !isExpert ? (
    <b>{decimal(number)}</b>
  ) : edit || isOpen ? (
    <Group gap={6} justify="flex-end" wrap="nowrap">
      <Text span inherit c="dimmed">
        {decimal(edit?.expected ?? number)} →
      </Text>
      <NumberField
        aria-label={t.newNumber(name)}
        size="xs"
        w={80}
        defaultValue={edit?.number}
        onChange={type}
        onBlur={() => setOpen(false)}
        autoFocus={!edit}
      />
    </Group>
  ) : (
    <Button
      variant="subtle"
      size="compact-sm"
      mr={-8}
      leftSection={<Pencil size={12} />}
      aria-label={t.correct(name, decimal(number))}
      onClick={() => setOpen(true)}
    >
      {decimal(number)}
    </Button>
  );

  return (
    <>
      <div>{shown}</div>
      {learned !== number && <Tag tone="info">{t.corrected(decimal(learned))}</Tag>}
    </>
  );
}
