import type { ComponentProps } from 'react';
import { FormField, Input, type FormFieldProps } from './form-field';

type TextFieldProps = Omit<FormFieldProps, 'children'> &
  Omit<ComponentProps<'input'>, 'onChange'> & { onChange: (value: string) => void };

export function TextField({ label, required, hint, error, onChange, ...input }: TextFieldProps) {
  return (
    <FormField label={label} required={required} hint={hint} error={error}>
      <Input {...input} onChange={({ target }) => onChange(target.value)} />
    </FormField>
  );
}
