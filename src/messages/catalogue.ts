import { http } from './service/http.ts';
import { limits } from './service/limits.ts';

/** Every sentence that the service gives. Messages are stored, so a code keeps its meaning and its parameters. */
export const CATALOGUE = {
  ...http,
  ...limits,
};

export type Code = keyof typeof CATALOGUE;
