import { Alert, Button, Center, Checkbox, Group, Paper, PasswordInput, Stack, Text, Title } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { messages } from '../../messages/console/session.ts';
import { ApiError, answerOf, api } from '../api/client.ts';
import { Form } from '../components/form.tsx';
import { Failure } from '../components/states.tsx';
import { useMessages } from '../language/language.ts';
import { LanguageSwitch } from '../language/language-switch.tsx';
import mark from '../shell/mark.svg';
import { storeKey } from './key.ts';

export function SignIn({ refused }: { refused: boolean }) {
  const t = useMessages(messages);
  const [typed, setTyped] = useState('');
  const [remember, setRemember] = useState(false);
  const signIn = useMutation({
    mutationFn: async (key: string) => {
      // An HTTP header can't carry other characters, so no valid key has them.
      if (!/^[ -\xff]+$/.test(key)) throw new ApiError({ status: 401 });
      await answerOf(api.GET('/v1/me', { headers: { authorization: `Bearer ${key}` } }));
      storeKey(key, remember);
    },
  });
  const isRefused = signIn.isIdle ? refused : signIn.error instanceof ApiError && signIn.error.status === 401;

  return (
    <Center component="main" mih="100dvh" p="md">
      <Paper withBorder p="xl" w={420}>
        <Form onSubmit={() => signIn.mutate(typed.trim())}>
          <Stack>
            <Group justify="space-between">
              <Group gap="xs">
                <img src={mark} alt="" width={32} height={32} />
                <Title order={1}>Tierwatch</Title>
              </Group>
              <LanguageSwitch />
            </Group>
            <Text c="dimmed">{t.tagline}</Text>
            <PasswordInput
              label={t.key}
              description={t.keyHint}
              value={typed}
              onChange={(event) => setTyped(event.currentTarget.value)}
              autoComplete="current-password"
              required
              withAsterisk={false}
              autoFocus
            />
            <Checkbox label={t.remember} checked={remember} onChange={() => setRemember(!remember)} />
            {isRefused ? <Alert color="red">{t.refused}</Alert> : <Failure error={signIn.error} />}
            <Button type="submit" loading={signIn.isPending}>
              {t.signIn}
            </Button>
          </Stack>
        </Form>
      </Paper>
    </Center>
  );
}
