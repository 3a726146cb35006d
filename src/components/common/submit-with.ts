import type { SyntheticEvent } from 'react';

/** A form's `onSubmit`, which runs `submit` and keeps the browser from loading a page. */
export const submitWith = (submit: () => void) => (event: SyntheticEvent) => {
  event.preventDefault();
  submit();
};
