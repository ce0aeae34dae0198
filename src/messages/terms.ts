import { messages as alerts } from './console/alerts.ts';
import { words } from './console/words.ts';

/** What has a limit on its size, and what that limit counts. */
const BOUNDED = {
  'The file': '文件',
  'The JSON': 'JSON 内容',
  'An object': '单个对象',
  'The upload': '上传的内容',
  'Unpacked, the upload': '上传的内容解压后',
  'The text': '文本',
  'A line': '单行',
  'A row': '单行',
  'A cell': '单元格',
  'The table': '表格',
  'The sheet': '工作表',
  'The workbook': '工作簿',
  'Unzipped, the workbook': '工作簿解压后',
  'A spectrum': '单条光谱',
  'The cube': '高光谱图像',
  'A line of a reference': '参考图像的单行',
};
const COUNTED = {
  MB: 'MB ',
  files: '个文件',
  parts: '个组成部分',
  lines: '行',
  rows: '行',
  results: '条结果',
  'different results': '条各不相同的结果',
  'rows to leave out': '个需剔除的行',
  columns: '列',
  cells: '个单元格',
  characters: '个字符',
  items: '项',
  values: '个值',
  members: '个成员',
  'levels of nesting': '层嵌套',
  'objects and lists': '个对象和列表',
  'different attributes': '个不同的属性',
  spectra: '条光谱',
  points: '个数据点',
  bands: '个波段',
  'spectral values': '个光谱值',
  cubes: '幅高光谱图像',
  'tables of targets': '张参考值表',
  'rows that are not bands': '个非波段行',
  'columns that are not bands': '个非波段列',
};
export type Bounded = keyof typeof BOUNDED;
export type Counted = keyof typeof COUNTED;

/** The usual attributes. Users' own keep their names. */
export const CHINESE_ATTRIBUTES = new Map(Object.entries(words.zh.attributes));

/** The same in English, as they stand within a sentence. */
export const ENGLISH_ATTRIBUTES = new Map(
  Object.entries(words.en.attributes).map(([name, label]) => [name, label.toLowerCase()]),
);

/** Chinese for the API's names, where a sentence holds one as `{name:term}`. Other names stay as they are. */
export const CHINESE_TERMS = new Map(
  Object.entries({
    ...BOUNDED,
    ...COUNTED,
    ...words.zh.roles,
    ...alerts.zh.states,
    queued: '排队中',
    running: '运行中',
    failed: '失败',
    cancelled: '已取消',
    random: '随机挑选',
    standardise: '标准化',
    wavelet: '小波去噪',
    'column-norm': '列归一化',
    'kernel-ridge': '核岭回归',
    'kernel-elm': '核极限学习机',
    'deep-forest': '深度森林',
    variety: '品种鉴别',
    disease: '病害识别',
    freshness: '新鲜度',
    quantity: '定量',
  }),
);
