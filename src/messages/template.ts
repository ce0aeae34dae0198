import type { Sentence } from './wording.ts';

/**
 * Sentences by code, as `[English, Chinese]`. `{name}` or `{name:format}` is a parameter. `[[text]]` is shown to API
 * callers only, and `[[text|other]]` shows the console's users the other.
 */
export type Sentences = Record<string, readonly [english: string, chinese: string]>;

export const PARAMETER = /\{(\w+)(?::(\w+))?\}/g;
export const ADVICE = /\[\[(.*?)(?:\|(.*?))?\]\](?!\])/g;

type Value = Sentence | number;

/** What each format takes. A list is joined with commas, unless the format says otherwise. */
export interface FormatInputs {
  plain: Value | readonly Value[];
  /** A user's text, in quotation marks and cut short. */
  quote: string | readonly string[];
  /** A name of the API's, such as a role or a state, which Chinese has a word for. */
  term: Sentence | readonly Sentence[];
  /** An attribute's name, which Chinese has a word for if it is a usual one. */
  attribute: string | readonly string[];
  /** A value of the attribute in the parameter `name`, quoted. Chinese has words for the food groups. */
  value: string;
  /** With thousands separators. */
  count: number;
  /** A share from 0 to 1. */
  percent: number;
  /** The "s" of an English plural, for a number or a list. */
  s: number | readonly Value[];
  and: readonly Value[];
  or: readonly Value[];
  /** Terms, with arrows between them. */
  steps: readonly Sentence[];
  /** A date such as 2024-03-14, which the console writes out. */
  day: string;
  sentences: readonly Sentence[];
}

/** Braces that hold a space, a quotation mark or nothing are an example of JSON. */
type Parameter<Inner> = Inner extends '' | `${string}${' ' | '"'}${string}`
  ? unknown
  : Inner extends `${infer Name}:${infer Format}`
    ? Record<Name, Format extends keyof FormatInputs ? FormatInputs[Format] : never>
    : Record<Inner & string, FormatInputs['plain']>;

export type ParamsOf<Template> = Template extends `${string}{${infer Inner}}${infer Rest}`
  ? Parameter<Inner> & ParamsOf<Rest>
  : unknown;
