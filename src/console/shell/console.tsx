import { Button, Container } from '@mantine/core';
import { useEffect, useState } from 'react';
import { useLocation, useSearchParams } from 'react-router';
import { messages } from '../../messages/console/shell.ts';
import { ApiError } from '../api/client.ts';
import { useGet } from '../api/queries.ts';
import { changed } from '../components/address.ts';
import { Failure, Loading } from '../components/states.tsx';
import { useMessages } from '../language/language.ts';
import { useKey } from '../session/key.ts';
import { signOut, useSignInState } from '../session/provider.ts';
import { type Session, SessionContext } from '../session/session.ts';
import { SignIn } from '../session/sign-in.tsx';
import { Frame } from './frame.tsx';
import { PageRoutes } from './page-routes.tsx';

const LAST_PROGRAM = 'tierwatch.program';

export function Console() {
  const key = useKey();
  const state = useSignInState(key === null);
  if (key !== null || state.data?.isSignedIn) return <SignedIn key={key} />;
  return state.isPending ? <Loading height="100dvh" /> : <SignIn refused={false} />;
}

function SignedIn() {
  const t = useMessages(messages);
  const caller = useGet('/v1/me', {}, { poll: true });
  const programs = useGet('/v1/programs', {}, { enabled: caller.isSuccess, poll: true });
  if (caller.error instanceof ApiError && caller.error.status === 401) return <SignIn refused />;
  if (caller.data && programs.data) return <InProgram caller={caller.data} programs={programs.data.items} />;
  const failed = [caller, programs].find(({ error }) => error);
  if (!failed) return <Loading height="100dvh" />;
  return (
    <Container component="main" size="xs" py="xl">
      <Failure error={failed.error} retry={failed.refetch} />
      <Button variant="subtle" mt="xs" onClick={signOut}>
        {t.signOut}
      </Button>
    </Container>
  );
}

/** The address names the program, so that a copied link shows the same thing. Without one, the last is used. */
function InProgram({ caller, programs }: Omit<Session, 'program'>) {
  const [params, setParams] = useSearchParams();
  const { state } = useLocation();
  const [last, setLast] = useState(localStorage.getItem(LAST_PROGRAM));
  const reached = (name: string | null) => programs.find((program) => program.name === name)?.name;
  const asked = params.get('program');
  const program = asked === null ? (reached(last) ?? programs[0]?.name) : reached(asked);

  useEffect(() => {
    if (program === undefined) return;
    setLast(program);
    localStorage.setItem(LAST_PROGRAM, program);
    if (asked === null) setParams((current) => changed(current, { program }), { replace: true, state });
  }, [asked, program, setParams, state]);

  return (
    <SessionContext value={{ caller, programs, program }}>
      <Frame>
        <PageRoutes key={program} />
      </Frame>
    </SessionContext>
  );
}
