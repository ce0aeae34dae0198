import { Modal, type ModalProps } from '@mantine/core';
import { useEffect, useState } from 'react';
import { useWords } from '../language/words.ts';

/** Open for as long as it is rendered. On closing, it returns the focus to the control that opened it. */
export function Dialog(props: Pick<ModalProps, 'title' | 'size' | 'onClose' | 'children'>) {
  const [opener] = useState(document.activeElement as HTMLElement | null);
  useEffect(() => () => opener?.focus({ preventScroll: true }), [opener]);
  return <Modal opened returnFocus={false} closeButtonProps={{ 'aria-label': useWords().close }} {...props} />;
}
