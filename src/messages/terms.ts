/** Chinese for the API's names, where a sentence holds one as `{name:term}`. Other names stay as they are. */
export const CHINESE_TERMS = new Map(
  Object.entries({
    viewer: '查看者',
    inspector: '检验员',
    expert: '专家',
    admin: '管理员',
  }),
);
