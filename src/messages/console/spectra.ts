import { defineMessages } from './define.ts';

export const messages = defineMessages({
  en: {
    lead: 'Screen samples from their spectra. A screening moves a sample up the laboratory’s queue, and is never a verdict.',
    back: 'All models and datasets',
    warnings: 'Please note',
    delete: 'Delete',
    deleteNamed: (name: string) => `Delete ${name}`,
    name: 'Name',
    unnamed: 'Unnamed',
    added: 'Added',
    spectrum: 'Spectrum',
    position: (unit?: string | null) => (unit ? `Position (${unit})` : 'Position on the axis'),
    signal: 'Signal',
    grade: (grade: number | string) => `Grade ${grade}`,
    formats:
      'A table with a row for each spectrum and numbers as headers, or instrument files such as JCAMP-DX, SPC, OPUS and ENVI. Drop a cube’s references with it, named “white” and “dark”.',
    region: 'Region of the cube',
    regionHint: 'x, y, width and height, in pixels from 0. If empty, the whole cube is averaged.',
  },
  zh: {
    lead: '利用光谱快速筛查样品。筛查结果仅用于安排优先送检，不作为判定。',
    back: '全部模型和数据集',
    warnings: '请注意',
    delete: '删除',
    deleteNamed: (name) => `删除“${name}”`,
    name: '名称',
    unnamed: '未命名',
    added: '创建时间',
    spectrum: '光谱',
    position: (unit) => (unit ? `谱轴位置（${unit}）` : '谱轴位置'),
    signal: '信号值',
    grade: (grade) => `${grade} 级`,
    formats:
      '每行一条光谱、表头为波长或波数的表格，或 JCAMP-DX、SPC、OPUS、ENVI 等仪器文件。高光谱图像的白板和暗场参考请命名为 white 和 dark，一并上传。',
    region: '图像区域',
    regionHint: '依次为 x、y、宽、高，以像素计，从 0 开始。留空则取整幅图像的平均光谱。',
  },
});
