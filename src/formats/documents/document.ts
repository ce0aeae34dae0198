/** A document of headed sections, which can be written for a word processor or as a workbook. */
export interface Document {
  title: string;
  subtitle: string[];
  footer: string;
  language: 'en' | 'zh';
  sections: Section[];
}

export interface Section {
  title: string;
  paragraphs: string[];
  chart?: Chart;
  table?: Table;
}

export interface Table {
  columns: Column[];
  rows: Value[][];
  /** On paper, only so many rows are shown, and then `note`. */
  excerpt?: { rows: number; note: string };
}

/** A share runs from 0 to 1, and a range is two shares. */
export type Value = string | number | readonly number[] | null;

export type Column = {
  header: string;
  /** Paper has no room for it. */
  workbookOnly?: boolean;
  /** How much of the room for text it takes. The default is 1. */
  weight?: number;
} & ({ kind: 'text' | 'count' | 'figure' | 'share' } | { kind: 'range'; ends: [low: string, high: string] });

export interface Chart {
  /** Bars lie, and columns stand. The series are stacked. */
  kind: 'bar' | 'column';
  title: string;
  categories: string[];
  series: { name: string; colour: string; values: number[] }[];
}

export const HEADER_COLOUR = '1F3A5F';

/** XML can't hold control characters or half of a surrogate pair. */
export const xmlSafe = (text: string) => text.replace(/(?!\n)[\p{Cc}\p{Surrogate}\uFFFE\uFFFF]/gu, ' ');
