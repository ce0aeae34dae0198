import type { Api } from '../../http/api.ts';
import type { Services } from '../services.ts';

export function spectralRoutes(_api: Api, _services: Services): void {}
