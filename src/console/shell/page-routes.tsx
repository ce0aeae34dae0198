import { Button } from '@mantine/core';
import { Component, type ReactNode, Suspense } from 'react';
import { Route, Routes } from 'react-router';
import { messages } from '../../messages/console/shell.ts';
import { Page } from '../components/page.tsx';
import { Empty, Loading } from '../components/states.tsx';
import { useMessages } from '../language/language.ts';
import { useSession } from '../session/session.ts';
import { NoProgram } from './no-program.tsx';
import { PAGES, WITHOUT_PROGRAM } from './pages.ts';

/** Keeps the menu working when a page throws, or its script has gone with an upgrade. */
class ErrorBoundary extends Component<{ fallback: ReactNode; children: ReactNode }> {
  override state = { crashed: false };
  static getDerivedStateFromError = () => ({ crashed: true });
  override render() {
    return this.state.crashed ? this.props.fallback : this.props.children;
  }
}

export function PageRoutes() {
  const t = useMessages(messages);
  const { program } = useSession();
  const crashed = (
    <Empty title={t.crashed} action={<Button onClick={() => location.reload()}>{t.reload}</Button>}>
      {t.crashedHint}
    </Empty>
  );
  return (
    <Routes>
      {PAGES.map(({ name, path, View }) => (
        <Route
          key={name}
          path={path === '/' ? path : `${path}/*`}
          element={
            <ErrorBoundary key={name} fallback={crashed}>
              <Suspense fallback={<Loading />}>
                {program !== undefined || WITHOUT_PROGRAM.includes(name) ? <View /> : <NoProgram />}
              </Suspense>
            </ErrorBoundary>
          }
        />
      ))}
      <Route path="*" element={<Page title={t.noPage} lead={t.choosePage} />} />
    </Routes>
  );
}
