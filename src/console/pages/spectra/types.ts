import type { Answer } from '../../api/types.ts';

export type Dataset = Answer<'/v1/spectral/datasets'>['items'][number];
export type Model = Answer<'/v1/spectral/models'>['items'][number];
export type Report = Answer<'/v1/spectral/models/{id}'>['report'];
export type Prediction = Answer<'/v1/spectral/models/{id}/predict', 'post'>['predictions'][number];
export type Selection = Answer<'/v1/spectral/selections/{job}'>;
export type ModelCheck = Answer<'/v1/programs/{name}/models/{id}/check'>;
export type Criterion = Answer<'/v1/programs/{name}/screenings'>['items'][number]['criterion'];
