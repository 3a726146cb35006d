import type { ComponentProps } from 'react';

type FileInputProps = ComponentProps<'input'> & { onChoose: (files: File[]) => void };

/** Unseen. A button opens it with `click()`. */
export function FileInput({ onChoose, ...input }: FileInputProps) {
  function take(target: HTMLInputElement) {
    onChoose([...(target.files ?? [])]);
    // Or the same file, once mended, could not be chosen again.
    target.value = '';
  }
  return <input hidden type="file" onChange={({ target }) => take(target)} {...input} />;
}
