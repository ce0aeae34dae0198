import { Button } from '@mantine/core';
import { Link } from 'react-router';
import { messages } from '../../messages/console/components.ts';
import { useMessages } from '../language/language.ts';
import { useWords } from '../language/words.ts';
import { useMay } from '../session/session.ts';
import { useLinkTo } from './links.tsx';
import { Empty } from './states.tsx';

export function NoSamples() {
  const t = useMessages(messages);
  const action = (
    <Button component={Link} to={useLinkTo()('/import')}>
      {useWords().importRecords}
    </Button>
  );
  return (
    <Empty title={t.noSamples} action={useMay('inspector') && action}>
      {t.importFirst}
    </Empty>
  );
}
