import { messages as alerts } from './console/alerts.ts';
import { words } from './console/words.ts';

/** Chinese for the API's names, where a sentence holds one as `{name:term}`. Other names stay as they are. */
export const CHINESE_TERMS = new Map(
  Object.entries({
    ...words.zh.roles,
    ...words.zh.attributes,
    ...alerts.zh.states,
    queued: '排队中',
    running: '运行中',
    failed: '失败',
    cancelled: '已取消',
    variety: '品种鉴别',
    disease: '病害识别',
    freshness: '新鲜度',
    quantity: '定量',
  }),
);
