import { Text } from '@mantine/core';

/** Small, dimmed text. */
export const Note = Text.withProps({ size: 'xs', c: 'dimmed' });
