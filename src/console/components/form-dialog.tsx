import { Button, Group, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { useChange } from '../api/queries.ts';
import { useWords } from '../language/words.ts';
import { Dialog } from './dialog.tsx';
import { Form } from './form.tsx';
import { Failure } from './states.tsx';

interface FormDialogProps {
  title: string;
  size?: 'xl';
  /** The submit button's label. */
  confirm: string;
  destructive?: boolean;
  /** The fields are not filled in yet. */
  incomplete?: boolean;
  /** Makes the change, from the fields' values by their `name`s. */
  change: (form: FormData) => Promise<unknown>;
  onClose: () => void;
  children: ReactNode;
}

/** A field's text, or undefined if it is blank. */
export const typedIn = (form: FormData, name: string) => String(form.get(name) ?? '').trim() || undefined;

/** A dialog with a form. It closes once the change has succeeded. */
export function FormDialog({
  title,
  size,
  confirm,
  destructive,
  incomplete,
  change,
  onClose,
  children,
}: FormDialogProps) {
  const words = useWords();
  const { mutate, isPending, error } = useChange(change);
  return (
    <Dialog title={title} size={size} onClose={onClose}>
      <Form onSubmit={(form) => mutate(form, { onSuccess: onClose })}>
        <Stack>
          {children}
          <Failure error={error} />
          <Group justify="flex-end" gap="xs">
            <Button variant="default" onClick={onClose}>
              {words.cancel}
            </Button>
            <Button type="submit" color={destructive ? 'red.9' : undefined} loading={isPending} disabled={incomplete}>
              {confirm}
            </Button>
          </Group>
        </Stack>
      </Form>
    </Dialog>
  );
}
