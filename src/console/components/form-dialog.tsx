import { Button, Group, Modal, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { useChange } from '../api/queries.ts';
import { useWords } from '../language/words.ts';
import { Failure } from './states.tsx';

interface FormDialogProps {
  title: string;
  /** The button's words. */
  confirm: string;
  /** Is given the values of the fields, by their `name`s. */
  change: (form: FormData) => Promise<unknown>;
  onClose: () => void;
  children: ReactNode;
}

/** A field's text, or undefined if it is blank. */
export const typedIn = (form: FormData, name: string) => String(form.get(name) ?? '').trim() || undefined;

/** Takes some fields, makes the change, and closes. It is open for as long as it is rendered. */
export function FormDialog({ title, confirm, change, onClose, children }: FormDialogProps) {
  const words = useWords();
  const { mutate, isPending, error } = useChange(change);
  return (
    <Modal opened onClose={onClose} title={title} closeButtonProps={{ 'aria-label': words.close }}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          mutate(new FormData(event.currentTarget), { onSuccess: onClose });
        }}
      >
        <Stack>
          {children}
          <Failure error={error} />
          <Group justify="flex-end" gap="xs">
            <Button variant="default" onClick={onClose}>
              {words.cancel}
            </Button>
            <Button type="submit" loading={isPending}>
              {confirm}
            </Button>
          </Group>
        </Stack>
      </form>
    </Modal>
  );
}
