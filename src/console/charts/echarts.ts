import { BarChart, HeatmapChart, LineChart, ScatterChart } from 'echarts/charts';
import {
  GridComponent,
  LegendComponent,
  MarkAreaComponent,
  MarkLineComponent,
  TooltipComponent,
  VisualMapContinuousComponent,
} from 'echarts/components';
import { use as include, registerTheme } from 'echarts/core';
import { CanvasRenderer } from 'echarts/renderers';
import LRU from 'zrender/lib/core/LRU.js';
import { FONTS } from '../shell/theme.ts';
import { COLOURS, SERIES_COLOURS } from './colours.ts';

export { init } from 'echarts/core';

// The SVG renderer writes style attributes, which the content security policy forbids.
include([CanvasRenderer, BarChart, HeatmapChart, LineChart, ScatterChart]);
include([
  GridComponent,
  LegendComponent,
  MarkAreaComponent,
  MarkLineComponent,
  TooltipComponent,
  VisualMapContinuousComponent,
]);

// The widths of labels are cached in a plain object, where a food named `__proto__` would alter every object.
const { get, put } = LRU.prototype;
LRU.prototype.get = function (key) {
  return get.call(this, `:${key}`);
};
LRU.prototype.put = function (key, value) {
  return put.call(this, `:${key}`, value);
};

const axis = {
  axisLine: { lineStyle: { color: '#c3cad3' } },
  axisTick: { show: false },
  axisLabel: { color: COLOURS.muted, hideOverlap: true },
  nameTextStyle: { color: COLOURS.muted },
  splitLine: { lineStyle: { color: COLOURS.grid } },
};

registerTheme('tierwatch', {
  color: SERIES_COLOURS,
  textStyle: { fontFamily: FONTS, color: COLOURS.text },
  grid: { left: 8, right: 16, top: 32, bottom: 8, outerBoundsMode: 'same', outerBoundsContain: 'all' },
  legend: { top: 0, bottom: 'auto', textStyle: { color: COLOURS.muted } },
  categoryAxis: axis,
  valueAxis: axis,
});
