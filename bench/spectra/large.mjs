import { trainModel } from '../../dist/domain/spectral/index.js';
import { seededRandom } from '../../dist/numeric/random.js';
import { timed } from '../harness/measure.mjs';
import { inMegabytes, inSeconds, paragraph, table, whole } from '../harness/report.mjs';

const [ROWS, BANDS, PEAKS] = [5000, 2000, 12];

function syntheticSpectra() {
  const random = seededRandom(1);
  const axis = Array.from({ length: BANDS }, (_, band) => band);
  const shapes = Array.from({ length: PEAKS }, () => BANDS * random()).map((centre) =>
    axis.map((band) => Math.exp(-(((band - centre) / 90) ** 2))),
  );
  const amounts = Array.from({ length: ROWS }, () => shapes.map(random));
  const values = amounts.map(([first, second, third]) => 10 * first + 5 * second * third + random());
  return {
    axis,
    spectra: amounts.map((own) =>
      Float64Array.from(axis, (band) =>
        own.reduce((sum, amount, peak) => sum + amount * shapes[peak][band], random() / 20),
      ),
    ),
    ids: amounts.map((_, row) => String(row)),
    targets: [
      { name: 'value', values },
      { name: 'class', values: values.map((value) => Math.min(3, Math.floor(value / 3))) },
    ],
  };
}

export async function large() {
  paragraph(
    `${whole(ROWS)} synthetic spectra of ${whole(BANDS)} bands, trained by \`auto\` in this process. None is marked test,`,
    'so each time includes a second training to judge by.',
  );
  const data = syntheticSpectra();
  const rows = [];
  for (const target of ['value', 'class']) {
    const { seconds, result } = await timed(() => trainModel({ ...data, target }));
    rows.push([result.model.task.kind, inSeconds(seconds), inMegabytes(JSON.stringify(result.model).length)]);
  }
  table(['Task', 'Training, s', 'Model, MB'], rows);
}
