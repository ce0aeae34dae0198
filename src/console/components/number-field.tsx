import { TextInput, type TextInputProps } from '@mantine/core';
import { useEffect, useRef, useState } from 'react';
import { messages } from '../../messages/console/components.ts';
import { readShownNumber } from '../../text/numbers.ts';
import { useMessages } from '../language/language.ts';

interface NumberFieldProps extends Omit<TextInputProps, 'value' | 'defaultValue' | 'onChange' | 'min' | 'max'> {
  defaultValue?: number;
  /** Undefined while the field is empty, or holds what it refuses. */
  onChange: (number: number | undefined) => void;
  min?: number;
  max?: number;
  whole?: boolean;
}

/** Reads a number as the console writes it. Anything else is marked, and stops the form from being sent. */
export function NumberField({ defaultValue, onChange, min = 0, max = Infinity, whole, ...input }: NumberFieldProps) {
  const t = useMessages(messages).numbers;
  const [text, setText] = useState(defaultValue?.toLocaleString('en', { maximumFractionDigits: 20 }) ?? '');

  function faultOf(typed: string): string {
    if (typed.trim() === '') return '';
    const number = readShownNumber(typed);
    if (number === null) return t.unreadable;
    if (whole && !Number.isInteger(number)) return t.notWhole;
    return number < min ? t.atLeast(min) : number > max ? t.atMost(max) : '';
  }

  const fault = faultOf(text);
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => field.current?.setCustomValidity(fault), [fault]);

  return (
    <TextInput
      {...input}
      ref={field}
      inputMode={min < 0 ? 'text' : whole ? 'numeric' : 'decimal'}
      autoComplete="off"
      value={text}
      error={fault || input.error}
      onChange={({ currentTarget: { value } }) => {
        setText(value);
        onChange(faultOf(value) ? undefined : (readShownNumber(value) ?? undefined));
      }}
    />
  );
}
