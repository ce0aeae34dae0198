import { Button, type ButtonProps } from '@mantine/core';
import { Download } from 'lucide-react';
import { useAction } from '../api/action.ts';
import { download } from '../api/files.ts';
import { useWords } from '../language/words.ts';
import { Dialog } from './dialog.tsx';
import { Failure } from './states.tsx';

interface DownloadProps extends ButtonProps {
  address: string;
  filename?: string;
  /** For an `Accept` header, or a POST. */
  init?: RequestInit;
}

export function DownloadButton({ address, filename, init, ...button }: DownloadProps) {
  const words = useWords();
  const { mutate, isPending, error, reset } = useAction(() => download(address, filename, init));
  return (
    <>
      <Button
        variant="default"
        leftSection={<Download size={15} />}
        loading={isPending}
        onClick={() => mutate()}
        {...button}
      />
      {error && (
        <Dialog title={words.download} onClose={reset}>
          <Failure error={error} />
        </Dialog>
      )}
    </>
  );
}
