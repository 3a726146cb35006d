import { Field } from '@ark-ui/react/field';
import type { ComponentProps, ReactNode } from 'react';
import { classOf, slotsOf } from '../../theme/classes';

const classes = slotsOf('field');

export interface FormFieldProps {
  label: string;
  required?: boolean;
  hint?: string;
  error?: string;
  /** An `Input` or a `Dropdown`, which takes its id, description and state from here. */
  children: ReactNode;
}

export function FormField({ label, required, hint, error, children }: FormFieldProps) {
  return (
    <Field.Root className={classes.root} required={required} invalid={Boolean(error)}>
      <Field.Label className={classes.label}>
        {label}
        <Field.RequiredIndicator className={classes.required} />
      </Field.Label>
      {children}
      {hint && <Field.HelperText className={slotsOf('text').note}>{hint}</Field.HelperText>}
      <Field.ErrorText className={classes.error}>{error}</Field.ErrorText>
    </Field.Root>
  );
}

export function Input({ className = '', ...props }: ComponentProps<'input'>) {
  return <Field.Input className={`${classOf('input')} ${className}`} {...props} />;
}

export function Textarea(props: ComponentProps<'textarea'>) {
  return <Field.Textarea className={classOf('input')} dir="auto" rows={3} {...props} />;
}
