export type SpectralTables = Record<never, never>;
