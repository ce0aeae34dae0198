import { Button } from '@mantine/core';
import { FolderOpen } from 'lucide-react';
import { Link } from 'react-router';
import { messages } from '../../../messages/console/cases.ts';
import { useGet } from '../../api/queries.ts';
import { useLinkTo } from '../../components/links.tsx';
import { useMessages } from '../../language/language.ts';
import { useMay, useProgram } from '../../session/session.ts';
import { AddToCase } from './add-to-case.tsx';
import { CASES } from './case.ts';

/** For an alert's page: the cases that hold it, and a way to start or join one. */
export function AlertCases({ id, title }: { id: string; title: string }) {
  const t = useMessages(messages);
  const linkTo = useLinkTo();
  const cases = useGet(CASES, { path: { name: useProgram() }, query: { alert: id } });
  return (
    <>
      {cases.data?.items.map((found) => (
        <Button
          key={found.id}
          component={Link}
          to={linkTo('/cases', { id: found.id })}
          title={found.title}
          variant="light"
          leftSection={<FolderOpen size={15} />}
        >
          {t.numbered(found.number)}
        </Button>
      ))}
      {useMay('inspector') && <AddToCase alerts={[id]} title={title} />}
    </>
  );
}
