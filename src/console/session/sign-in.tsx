import {
  Alert,
  Button,
  Center,
  Checkbox,
  Divider,
  Group,
  Paper,
  PasswordInput,
  Stack,
  Text,
  Title,
} from '@mantine/core';
import { useState } from 'react';
import { useSearchParams } from 'react-router';
import { messages } from '../../messages/console/session.ts';
import { useAction } from '../api/action.ts';
import { ApiError, answerOf, api } from '../api/client.ts';
import { Form } from '../components/form.tsx';
import { Failure } from '../components/states.tsx';
import { useMessages } from '../language/language.ts';
import { LanguageSwitch } from '../language/language-switch.tsx';
import mark from '../shell/mark.svg';
import { storedKey, storeKey } from './key.ts';
import { signInAddress, useSignInState } from './provider.ts';

export function SignIn({ refused }: { refused: boolean }) {
  const t = useMessages(messages);
  const [typed, setTyped] = useState('');
  const [remember, setRemember] = useState(false);
  const signIn = useAction(async (key: string) => {
    // An HTTP header can't carry other characters, so no valid key has them.
    if (!/^[ -\xff]+$/.test(key)) throw new ApiError({ status: 401 });
    await answerOf(api.GET('/v1/me', { headers: { authorization: `Bearer ${key}` } }));
    storeKey(key, remember);
  });
  const hasProvider = useSignInState().data?.hasProvider;
  const [params] = useSearchParams();
  const hadKey = storedKey() !== null;
  const cause = refused && !hadKey ? 'ended' : params.get('signIn');
  const failure = Object.entries(t.failures).find(([name]) => name === cause)?.[1];
  const isRefused = signIn.isIdle ? refused && hadKey : signIn.error instanceof ApiError && signIn.error.status === 401;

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
            {hasProvider && (
              <>
                {failure && <Alert color="red">{failure}</Alert>}
                <Button component="a" href={signInAddress()} onClick={() => storeKey(null)}>
                  {t.withProvider}
                </Button>
                <Divider label={t.orKey} />
              </>
            )}
            <PasswordInput
              label={t.key}
              description={t.keyHint}
              value={typed}
              onChange={(event) => setTyped(event.currentTarget.value)}
              autoComplete="current-password"
              required
              withAsterisk={false}
              autoFocus={!hasProvider}
            />
            <Checkbox label={t.remember} checked={remember} onChange={() => setRemember(!remember)} />
            {isRefused ? <Alert color="red">{t.refused}</Alert> : <Failure error={signIn.error} />}
            <Button type="submit" variant={hasProvider ? 'default' : undefined} loading={signIn.isPending}>
              {t.signIn}
            </Button>
          </Stack>
        </Form>
      </Paper>
    </Center>
  );
}
