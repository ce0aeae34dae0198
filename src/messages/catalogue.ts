import { alerts } from './service/alerts.ts';
import { analysis } from './service/analysis.ts';
import { cases } from './service/cases.ts';
import { files } from './service/files.ts';
import { forecast } from './service/forecast.ts';
import { generations } from './service/generations.ts';
import { http } from './service/http.ts';
import { limits } from './service/limits.ts';
import { mail } from './service/mail.ts';
import { members } from './service/members.ts';
import { plans } from './service/plans.ts';
import { programs } from './service/programs.ts';
import { records } from './service/records.ts';
import { reference } from './service/reference.ts';
import { report } from './service/report.ts';
import { results } from './service/results.ts';
import { risk } from './service/risk.ts';
import { screenings } from './service/screenings.ts';
import { spectral } from './service/spectral.ts';
import { spectralField } from './service/spectral-field.ts';
import { spectralFiles } from './service/spectral-files.ts';
import { spectralWork } from './service/spectral-work.ts';
import { validation } from './service/validation.ts';
import { webhooks } from './service/webhooks.ts';

/** Every sentence that the service gives. Messages are stored, so a code keeps its meaning and its parameters. */
export const CATALOGUE = {
  ...http,
  ...spectralField,
  ...spectralFiles,
  ...files,
  ...limits,
  ...records,
  ...reference,
  ...results,
  ...screenings,
  ...spectralWork,
  ...webhooks,
  ...mail,
  ...cases,
  ...plans,
  ...generations,
  ...programs,
  ...validation,
  ...members,
  ...alerts,
  ...risk,
  ...analysis,
  ...report,
  ...forecast,
  ...spectral,
};

export type Code = keyof typeof CATALOGUE;
