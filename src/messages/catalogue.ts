import { alerts } from './service/alerts.ts';
import { forecast } from './service/forecast.ts';
import { http } from './service/http.ts';
import { limits } from './service/limits.ts';
import { risk } from './service/risk.ts';
import { spectral } from './service/spectral.ts';

/** Every sentence that the service gives. Messages are stored, so a code keeps its meaning and its parameters. */
export const CATALOGUE = {
  ...http,
  ...limits,
  ...alerts,
  ...risk,
  ...forecast,
  ...spectral,
};

export type Code = keyof typeof CATALOGUE;
