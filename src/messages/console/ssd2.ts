import { defineMessages } from './define.ts';

export const messages = defineMessages({
  en: {
    title: 'Export as SSD2',
    complete: (complete: string, all: string) => `Rows that lack nothing: ${complete} of ${all}.`,
    gaps: 'What is missing',
    element: 'Missing element',
    value: 'The record says',
    rows: 'Rows',
    advice: 'Codes come from the catalogues under Settings. An alias can lead a name to its code. The whole list:',
    notValidated: 'This export has not been through EFSA’s own validation.',
    download: 'Download the SSD2 file',
  },
  zh: {
    title: '导出为 SSD2',
    complete: (complete, all) => `共 ${all} 行，其中 ${complete} 行没有缺项。`,
    gaps: '缺项',
    element: '缺少的数据元',
    value: '记录中的内容',
    rows: '行数',
    advice: '代码来自设置中载入的目录，也可用别名把名称对应到代码。完整清单：',
    notValidated: '此导出未经欧洲食品安全局的官方校验。',
    download: '下载 SSD2 文件',
  },
});
