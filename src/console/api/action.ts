import { type MutateOptions, type UseMutationOptions, useMutation } from '@tanstack/react-query';
import { useRef } from 'react';

let isRepeatedClick = false;

// Set for as long as the click is being handled, which includes the submission of its form.
addEventListener(
  'click',
  ({ detail }) => {
    isRepeatedClick = detail > 1;
    if (isRepeatedClick) setTimeout(() => (isRepeatedClick = false));
  },
  { capture: true },
);

/**
 * Something that the user asks the service to do, and that is sent only once. `mutate` ignores the second click of a
 * double click, however fast the first was answered, and any call whose input is still on its way.
 */
export function useAction<Data, Input = void>(
  act: (input: Input) => Promise<Data>,
  { onSuccess }: Pick<UseMutationOptions<Data, Error, Input>, 'onSuccess'> = {},
) {
  // Not `isPending`, which changes only with the next render.
  const underWay = useRef(new Set<string>());
  const { mutateAsync: _, ...mutation } = useMutation({
    mutationFn: act,
    onSuccess,
    onSettled: (_data, _error, input) => void underWay.current.delete(JSON.stringify(input)),
  });
  const mutate = (input: Input, options?: MutateOptions<Data, Error, Input>) => {
    if (isRepeatedClick || underWay.current.has(JSON.stringify(input))) return;
    underWay.current.add(JSON.stringify(input));
    mutation.mutate(input, options);
  };
  return { ...mutation, mutate };
}
