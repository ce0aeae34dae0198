import type { Conversions } from '../platform/migrate.ts';
import { convertEntries } from './batches/convert-entries.ts';

export const CONVERSIONS: Conversions = { '0012_batch_blocks.sql': convertEntries };
