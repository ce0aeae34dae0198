import { Checkbox, Group, NativeSelect, TextInput, type TextInputProps } from '@mantine/core';
import { messages } from '../../../messages/console/import.ts';
import { meanings } from '../../../messages/console/meanings.ts';
import { Panel } from '../../components/page.tsx';
import { useMessages } from '../../language/language.ts';
import { useText } from '../../language/text.ts';
import { charsets, choicesOf } from './conventions.tsx';
import type { FileOptions, Reading } from './reading.ts';

interface OptionsProps {
  options: FileOptions;
  reading: Reading | undefined;
  onApply: (options: FileOptions) => void;
}

/** What holds for this upload alone. A choice takes effect at once, and typed text when its field is left. */
export function Options({ options, reading, onApply }: OptionsProps) {
  const { t, words } = useText(messages);
  const { names } = useMessages(meanings);
  const detected = reading?.charset;
  const needsStrategy = reading?.errors.some(({ code }) => code === 'needs-strategy');
  type TextOption = Exclude<keyof FileOptions, 'history'>;
  const set = (name: TextOption, value: string) => onApply({ ...options, [name]: value.trim() || undefined });
  const chosen = (name: TextOption) => ({
    size: 'xs',
    value: options[name] ?? '',
    onChange: (event: { currentTarget: { value: string } }) => set(name, event.currentTarget.value),
  });
  const typed = (name: TextOption): TextInputProps => ({
    size: 'xs',
    w: 130,
    onBlur: ({ currentTarget }) => set(name, currentTarget.value),
    onKeyDown: ({ key, currentTarget }) => key === 'Enter' && set(name, currentTarget.value),
  });

  return (
    <Panel title={t.options} lead={t.optionsLead}>
      <Group gap="xs" align="flex-start">
        <TextInput label={names.sampled_on} type="date" max="9999-12-31" {...typed('defaults.sampled_on')} />
        <TextInput label={words.attributes.food} {...typed('defaults.food')} />
        <TextInput label={names.analyte} {...typed('defaults.analyte')} />
        <TextInput label={names.unit} {...typed('defaults.unit')} />
        <NativeSelect
          label={names.strategy}
          error={needsStrategy && t.needed}
          data={choicesOf(t.fromFile, words.strategies)}
          {...chosen('defaults.strategy')}
        />
        <NativeSelect
          label={names.sample_verdict}
          data={choicesOf(t.fromFile, words.verdicts)}
          {...chosen('defaults.sample_verdict')}
        />
        <NativeSelect
          label={t.charset}
          data={choicesOf(detected && !options.charset ? t.detected(detected) : t.fromFile, charsets)}
          {...chosen('charset')}
        />
        <NativeSelect
          size="xs"
          label={t.alerts}
          data={choicesOf(t.usualHistory, t.history)}
          value={String(options.history ?? '')}
          onChange={({ currentTarget: { value } }) =>
            onApply({ ...options, history: value ? value === 'true' : undefined })
          }
        />
      </Group>
      <Checkbox
        size="xs"
        label={t.replace}
        checked={options.mode === 'replace'}
        onChange={({ currentTarget }) => set('mode', currentTarget.checked ? 'replace' : '')}
      />
    </Panel>
  );
}
