import type { DefaultLabelFormatterCallbackParams, EChartsOption, EChartsType } from 'echarts';
import { useEffect, useEffectEvent, useRef } from 'react';
import { useNavigate } from 'react-router';
import { init } from './echarts.ts';

/** The point, bar or cell under the pointer. `dataIndex` and `seriesIndex` identify it. */
export type Mark = DefaultLabelFormatterCallbackParams;

export interface PlotProps {
  /** Says what the chart shows, for screen readers. */
  label: string;
  /** `tooltip` is left out, because ECharts would render its text as HTML. */
  option: Omit<EChartsOption, 'tooltip'>;
  height?: number;
  /** Lines of plain text, the first of them a heading. */
  tooltip?: (mark: Mark) => string[];
  /** `axis` gives the tooltip, and the link, of the nearest category wherever the pointer is. */
  trigger?: 'item' | 'axis';
  /** Where a click on a mark leads. */
  linkOf?: (mark: Mark) => string | undefined;
}

/** Builds DOM elements, so that uploaded text is never parsed as markup. */
function tooltipOf(lines: string[]): HTMLElement {
  const box = Object.assign(document.createElement('div'), { className: 'chart-tooltip' });
  box.append(...lines.map((line) => Object.assign(document.createElement('div'), { textContent: line })));
  return box;
}

export function Plot({ label, option, height = 280, tooltip, trigger = 'item', linkOf }: PlotProps) {
  const element = useRef<HTMLDivElement>(null);
  const chart = useRef<EChartsType>(null);
  const pointedAt = useRef<Mark>(null);
  const navigate = useNavigate();

  const describe = useEffectEvent((marks: Mark | Mark[]) => {
    pointedAt.current = [marks].flat()[0]!;
    return tooltipOf(tooltip!(pointedAt.current));
  });
  const follow = useEffectEvent((mark: Mark | null) => {
    const link = mark && linkOf?.(mark);
    if (link) navigate(link);
  });

  useEffect(() => {
    const made = init(element.current, 'tierwatch');
    chart.current = made as unknown as EChartsType;
    if (trigger === 'item') made.on('click', follow);
    else
      made
        .getZr()
        .on('click', (at) => made.containPixel('grid', [at.offsetX, at.offsetY]) && follow(pointedAt.current));
    const observer = new ResizeObserver(() => made.resize());
    observer.observe(element.current!);
    return () => {
      observer.disconnect();
      made.dispose();
    };
  }, [trigger]);

  const show = tooltip !== undefined;
  useEffect(() => {
    const tip = { show, trigger, confine: true, transitionDuration: 0, borderColor: '#c3cad3', formatter: describe };
    chart.current!.setOption({ animation: false, ...option, tooltip: tip }, { notMerge: true });
  }, [option, show, trigger]);

  return <div ref={element} role="img" aria-label={label} className="plot" style={{ height }} />;
}
