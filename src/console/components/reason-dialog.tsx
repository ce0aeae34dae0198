import { Button, Group, Modal, Stack, Textarea } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { useChange } from '../api/queries.ts';
import { useMessages } from '../language/language.ts';
import { useWords } from '../language/words.ts';
import { messages } from './messages.ts';
import { Failure } from './states.tsx';

interface ReasonDialogProps {
  title: string;
  /** The button's words. */
  confirm: string;
  destructive?: boolean;
  change: (reason: string) => Promise<unknown>;
  onClose: () => void;
  /** What will happen. */
  children?: ReactNode;
}

/** Asks why, makes the change, and closes. It is open for as long as it is rendered. */
export function ReasonDialog({ title, confirm, destructive, change, onClose, children }: ReasonDialogProps) {
  const words = useWords();
  const [reason, setReason] = useState('');
  const { mutate, isPending, error } = useChange(change);
  return (
    <Modal opened onClose={onClose} title={title} closeButtonProps={{ 'aria-label': words.close }}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          mutate(reason.trim(), { onSuccess: onClose });
        }}
      >
        <Stack>
          {children}
          <Textarea
            label={words.reason}
            description={useMessages(messages).reasonHint}
            value={reason}
            onChange={(event) => setReason(event.currentTarget.value)}
            maxLength={2000}
            data-autofocus
          />
          <Failure error={error} />
          <Group justify="flex-end" gap="xs">
            <Button variant="default" onClick={onClose}>
              {words.cancel}
            </Button>
            <Button
              type="submit"
              color={destructive ? 'red.9' : undefined}
              loading={isPending}
              disabled={!reason.trim()}
            >
              {confirm}
            </Button>
          </Group>
        </Stack>
      </form>
    </Modal>
  );
}
