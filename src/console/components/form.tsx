import type { ReactNode } from 'react';

/** A form that calls `onSubmit` with its fields instead of loading a page. */
export function Form({ onSubmit, children }: { onSubmit: (fields: FormData) => void; children: ReactNode }) {
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit(new FormData(event.currentTarget));
      }}
    >
      {children}
    </form>
  );
}
