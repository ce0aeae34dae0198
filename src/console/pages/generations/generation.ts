import type { Answer } from '../../api/types.ts';

export type Generation = Answer<'/v1/programs/{name}/generations/{generation}'>;
export type ListedGeneration = Answer<'/v1/programs/{name}/generations'>['items'][number];
export type Backtest = NonNullable<NonNullable<Generation['forecast']>['backtest']>;
