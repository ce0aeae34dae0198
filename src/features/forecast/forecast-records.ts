import { type RecordsInput, readUnstored } from '../../core/records/unstored-records.ts';
import type { TaskContext } from '../../platform/threads.ts';
import type { CurrentHistory } from './current-history.ts';
import { openForecaster } from './forecaster.ts';
import type { SampleForecast } from './schemas.ts';

export default async function forecastRecords({ db }: TaskContext, input: RecordsInput & CurrentHistory) {
  const { generation, rules, scheme, forecast } = await openForecaster(db, input);
  const { entries, warnings } = readUnstored(input, { rules, attributes: scheme.attributes }, { ignoresResults: true });
  const forecasts = (await forecast(entries, input.query)).map(
    ({ probability, analytes, reasons, features }, at): SampleForecast => ({
      id: entries[at]!.id,
      probability,
      analytes,
      reasons,
      features,
    }),
  );
  return { generation, forecasts, warnings };
}
