import { messages as auditMessages } from '../../../messages/console/audit.ts';
import { messages } from '../../../messages/console/cases.ts';
import { DataTable } from '../../components/data-table.tsx';
import { Note } from '../../components/note.tsx';
import { Panel } from '../../components/page.tsx';
import { useMessages, wordFor } from '../../language/language.ts';
import { useModelWords } from '../../language/model-words.ts';
import { useText } from '../../language/text.ts';
import type { PartProps } from './case.ts';

interface Details {
  to?: Record<string, string | null>;
  alerts?: string[];
  samples?: string[];
  code?: string;
  outcome?: string;
}

export function useCaseDetails() {
  const { t, format } = useText(messages);
  return ({ to = {}, alerts, samples, code, outcome }: Details) =>
    [
      ...Object.entries(to).map(([name, value]) =>
        t.setTo(wordFor(t.fields, name), (name === 'due' ? format.day(value) : value) ?? '–'),
      ),
      alerts && t.alertCount(alerts.length),
      samples?.join(', '),
      code && wordFor(t.actionCodes, code),
      outcome && wordFor(t.outcomes, outcome),
    ]
      .filter(Boolean)
      .join(' · ');
}

export function History({ found: { history } }: PartProps) {
  const { t, format } = useText(messages);
  const { actions } = useMessages(auditMessages);
  const { when, who } = useModelWords();
  const describe = useCaseDetails();
  return (
    <Panel title={t.history}>
      <DataTable
        label={t.history}
        rows={history}
        columns={[
          { header: when, cell: ({ at }) => format.moment(at) },
          { header: who, cell: ({ actor }) => actor },
          {
            header: t.what,
            cell: ({ action, details, reason }) => (
              <>
                {wordFor(actions, action)}
                <Note>{describe(details)}</Note>
                <Note className="lines">{reason}</Note>
              </>
            ),
          },
        ]}
      />
    </Panel>
  );
}
