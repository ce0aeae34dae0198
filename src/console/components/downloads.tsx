import { Button, type ButtonProps } from '@mantine/core';
import { useWords } from '../language/words.ts';
import { DownloadButton } from './download-button.tsx';

/** A list or an analysis, whole, as Excel or CSV. `address` has its filters, and no `limit` or `cursor`. */
export function Downloads({ address, size }: { address: string; size?: ButtonProps['size'] }) {
  const inFormat = (format: string) => `${address}${address.includes('?') ? '&' : '?'}format=${format}`;
  return (
    <Button.Group aria-label={useWords().download}>
      <DownloadButton size={size} address={inFormat('xlsx')}>
        Excel
      </DownloadButton>
      <DownloadButton size={size} address={inFormat('csv')} leftSection={null}>
        CSV
      </DownloadButton>
    </Button.Group>
  );
}
