import type { ColumnType } from 'kysely';

/** Written as JSON text and read back parsed. Each feature knows the shape of its own. */
export type Json = ColumnType<unknown, string, string>;
export type OptionalJson = ColumnType<unknown, string | null | undefined, string | null>;
