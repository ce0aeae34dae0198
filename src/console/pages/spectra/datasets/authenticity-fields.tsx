import { NativeSelect } from '@mantine/core';
import { messages } from '../../../../messages/console/spectral-datasets.ts';
import { useText } from '../../../language/text.ts';
import type { Dataset } from '../types.ts';

export interface AuthenticitySettings {
  target?: string;
  genuine?: string;
  falseAlarms?: number;
}

interface Props {
  targets: Dataset['targets'];
  settings: AuthenticitySettings;
  onChange: (settings: AuthenticitySettings) => void;
}

const SHARES = [0.01, 0.05, 0.1];

export function AuthenticityFields({ targets, settings: { falseAlarms = 0.05, ...genuine }, onChange }: Props) {
  const { t, format } = useText(messages);
  const classes = targets.flatMap(({ name, classes = [] }) =>
    classes.map(({ label }) => ({ target: name, genuine: label })),
  );
  return (
    <>
      {classes.length > 0 && (
        <NativeSelect
          label={t.genuine}
          data={[
            { value: '-1', label: t.allRows },
            ...classes.map((one, place) => ({ value: `${place}`, label: `${one.target}: ${one.genuine}` })),
          ]}
          value={classes.findIndex((one) => one.target === genuine.target && one.genuine === genuine.genuine)}
          onChange={({ currentTarget }) => onChange({ falseAlarms, ...classes[Number(currentTarget.value)] })}
        />
      )}
      <NativeSelect
        label={t.falseAlarms}
        data={SHARES.map((share) => ({ value: `${share}`, label: format.roundPercent(share) }))}
        value={falseAlarms}
        onChange={({ currentTarget }) => onChange({ ...genuine, falseAlarms: Number(currentTarget.value) })}
      />
    </>
  );
}
