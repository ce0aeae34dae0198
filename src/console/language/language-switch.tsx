import { Button } from '@mantine/core';
import { Languages } from 'lucide-react';
import { LOCALES, setLanguage, useLanguage } from './language.ts';

const OWN_NAMES = { en: 'English', zh: '中文' };

export function LanguageSwitch() {
  const other = useLanguage() === 'en' ? 'zh' : 'en';
  return (
    <Button
      variant="subtle"
      px="xs"
      leftSection={<Languages size={16} />}
      lang={LOCALES[other]}
      onClick={() => setLanguage(other)}
    >
      {OWN_NAMES[other]}
    </Button>
  );
}
