import { Textarea } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { messages } from '../../messages/console/components.ts';
import { useMessages } from '../language/language.ts';
import { useWords } from '../language/words.ts';
import { FormDialog } from './form-dialog.tsx';

export function ReasonField({ value, onChange }: { value: string; onChange: (reason: string) => void }) {
  return (
    <Textarea
      label={useWords().reason}
      description={useMessages(messages).reasonHint}
      value={value}
      onChange={(event) => onChange(event.currentTarget.value)}
      maxLength={2000}
      data-autofocus
    />
  );
}

interface ReasonDialogProps {
  title: string;
  /** The submit button's label. */
  confirm: string;
  destructive?: boolean;
  /** What will happen is not known yet. */
  waiting?: boolean;
  change: (reason: string) => Promise<unknown>;
  onClose: () => void;
  /** What will happen. */
  children?: ReactNode;
}

/** Asks why, makes the change, and closes. */
export function ReasonDialog({ change, waiting, children, ...dialog }: ReasonDialogProps) {
  const [reason, setReason] = useState('');
  return (
    <FormDialog {...dialog} incomplete={waiting || !reason.trim()} change={() => change(reason.trim())}>
      {children}
      <ReasonField value={reason} onChange={setReason} />
    </FormDialog>
  );
}
