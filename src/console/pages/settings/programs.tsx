import { Button, Switch, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { Plus } from 'lucide-react';
import { messages } from '../../../messages/console/settings.ts';
import { useChange, useGet } from '../../api/queries.ts';
import { Tag } from '../../components/badges.tsx';
import { DataTable } from '../../components/data-table.tsx';
import { Dialog } from '../../components/dialog.tsx';
import { TextLink, useLinkTo } from '../../components/links.tsx';
import { Panel } from '../../components/page.tsx';
import { Empty, Failure, Loaded } from '../../components/states.tsx';
import { Term } from '../../components/term.tsx';
import { useMessages } from '../../language/language.ts';
import { useText } from '../../language/text.ts';
import { useMay, useProgram, useSession } from '../../session/session.ts';
import { NewProgram } from '../../shell/new-program.tsx';
import { Aliases } from './aliases.tsx';
import { ApprovalSetting } from './approval.tsx';
import { Attributes } from './attributes.tsx';
import { type Settings, useAttributes, useSaving } from './program-settings.ts';

function ProgramSettings({ settings }: { settings: Settings }) {
  const t = useMessages(messages);
  const attributes = useAttributes(settings);
  const { save } = useSaving();
  const training = useChange((autoTrain: boolean) => save({ autoTrain }));
  return (
    <>
      <Panel title={t.training(useProgram())} lead={t.autoTrainHint}>
        {useMay('expert') ? (
          <Switch
            label={t.autoTrain}
            checked={settings.autoTrain}
            onChange={(event) => training.mutate(event.currentTarget.checked)}
          />
        ) : (
          <Text>{`${t.autoTrain}: ${settings.autoTrain ? t.on : t.off}`}</Text>
        )}
        <Failure error={training.error} />
      </Panel>
      <ApprovalSetting required={settings.requireApproval} />
      <Attributes attributes={attributes} />
      <Aliases settings={settings} attributes={attributes} />
    </>
  );
}

function ShownProgram() {
  return (
    <Loaded query={useGet('/v1/programs/{name}', { path: { name: useProgram() } })}>
      {({ settings }) => <ProgramSettings settings={settings as unknown as Settings} />}
    </Loaded>
  );
}

export function Programs() {
  const { t, words, format } = useText(messages);
  const linkTo = useLinkTo();
  const { programs, program, caller } = useSession();
  const [opened, dialog] = useDisclosure();
  const mayCreate = useMay('expert') && (caller.programs?.length ?? Infinity) > programs.length;
  const create = mayCreate && (
    <Button leftSection={<Plus size={15} />} onClick={dialog.open}>
      {t.newProgram}
    </Button>
  );
  return (
    <>
      <Panel title={t.views.programs} lead={t.programsLead} actions={create}>
        {programs.length === 0 ? (
          <Empty title={t.noPrograms}>{t.noProgramsHint}</Empty>
        ) : (
          <DataTable
            label={t.views.programs}
            rows={programs}
            maxHeight={240}
            columns={[
              {
                header: words.program,
                cell: ({ name }) =>
                  name === program ? (
                    <b aria-current>{name}</b>
                  ) : (
                    <TextLink to={linkTo('/settings', { program: name })}>{name}</TextLink>
                  ),
              },
              {
                header: <Term name="generation" />,
                cell: ({ generation, pinned }) => (
                  <>
                    {generation ?? '–'} {pinned && <Tag tone="caution">{t.pinned}</Tag>}
                  </>
                ),
              },
              { header: t.created, cell: ({ createdAt }) => format.moment(createdAt) },
            ]}
          />
        )}
      </Panel>
      {program !== undefined && <ShownProgram />}
      {opened && (
        <Dialog title={t.newProgram} onClose={dialog.close}>
          <NewProgram />
        </Dialog>
      )}
    </>
  );
}
