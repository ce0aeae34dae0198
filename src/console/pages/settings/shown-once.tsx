import { Alert, Button, CopyButton, Group, TextInput } from '@mantine/core';
import { KeyRound } from 'lucide-react';
import { messages } from '../../../messages/console/access.ts';
import { useMessages } from '../../language/language.ts';

/** A new key or secret, which the service will not give again. */
export function ShownOnce({ title, secret, onStored }: { title: string; secret: string; onStored: () => void }) {
  const t = useMessages(messages);
  return (
    <Alert color="yellow" icon={<KeyRound />} title={title}>
      <Group gap="xs">
        <TextInput
          aria-label={title}
          flex="1 1 360px"
          styles={{ input: { fontFamily: 'monospace' } }}
          value={secret}
          readOnly
          onFocus={(event) => event.currentTarget.select()}
        />
        {/* Browsers give no clipboard to a page served over plain HTTP. */}
        {isSecureContext && (
          <CopyButton value={secret}>
            {({ copied, copy }) => <Button onClick={copy}>{copied ? t.copied : t.copy}</Button>}
          </CopyButton>
        )}
        <Button variant="default" onClick={onStored}>
          {t.stored}
        </Button>
      </Group>
    </Alert>
  );
}
