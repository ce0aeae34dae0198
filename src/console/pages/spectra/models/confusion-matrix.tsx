import { messages } from '../../../../messages/console/spectral-models.ts';
import { COLOURS } from '../../../charts/colours.ts';
import { Panel } from '../../../components/page.tsx';
import { useText } from '../../../language/text.ts';
import type { Report } from '../types.ts';
import classes from './confusion-matrix.module.css';

interface ConfusionProps {
  confusion: NonNullable<Report['confusion']>;
  nameOf: (label: string) => string;
}

/** A cell's shade follows its share of the row, and stays pale enough for dark text. */
function shade(share: number, isRight: boolean) {
  const strength = share > 0 ? 10 + 32 * share : 3;
  const colour = isRight || share === 0 ? COLOURS.main : COLOURS.bad;
  return { background: `color-mix(in srgb, ${colour} ${strength}%, white)`, fontWeight: isRight ? 700 : undefined };
}

export function ConfusionMatrix({ confusion: { labels, counts }, nameOf }: ConfusionProps) {
  const { t, format } = useText(messages);
  return (
    <Panel title={t.confusion} lead={t.confusionLead}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div className="table-scroll" tabIndex={0}>
        <table aria-label={t.confusion} className={classes.matrix}>
          <thead>
            <tr>
              <th rowSpan={2} scope="col">
                {t.measured}
              </th>
              <th colSpan={labels.length} scope="colgroup">
                {t.predicted}
              </th>
              <th rowSpan={2} scope="col">
                {t.right}
              </th>
            </tr>
            <tr>
              {labels.map((label) => (
                <th key={label} scope="col">
                  {nameOf(label)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {labels.map((measured, row) => {
              const cells = counts[row]!;
              const total = cells.reduce((sum, count) => sum + count, 0);
              return (
                <tr key={measured}>
                  <th scope="row">{nameOf(measured)}</th>
                  {labels.map((predicted, column) => (
                    <td key={predicted} style={shade(cells[column]! / (total || 1), row === column)}>
                      {format.count(cells[column])}
                    </td>
                  ))}
                  <td>{format.percent(total > 0 ? cells[row]! / total : null)}</td>
                </tr>
              );
            })}
          </tbody>
        </table>
      </div>
    </Panel>
  );
}
