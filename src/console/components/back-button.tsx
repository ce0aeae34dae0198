import { Button, type ButtonProps } from '@mantine/core';
import { ArrowLeft } from 'lucide-react';
import { Link } from 'react-router';

export function BackButton(props: ButtonProps & { to: string }) {
  return <Button component={Link} variant="subtle" leftSection={<ArrowLeft size={15} />} {...props} />;
}
