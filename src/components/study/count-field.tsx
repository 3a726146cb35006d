import { readCount } from '../../domain/study/count';
import { studyWords } from '../../messages/study';
import { TextField } from '../common/text-field';

interface CountFieldProps {
  label: string;
  /** As typed. `readCount` gives the number. */
  value: string;
  most: number;
  onChange: (value: string) => void;
}

/** Text with a number pad, since a number input refuses Arabic digits. */
export function CountField({ label, value, most, onChange }: CountFieldProps) {
  const error = readCount(value, most) ? undefined : studyWords.countRule(most);
  return (
    <TextField
      label={label}
      error={error}
      inputMode="numeric"
      autoComplete="off"
      value={value}
      onFocus={({ target }) => target.select()}
      onChange={onChange}
    />
  );
}
