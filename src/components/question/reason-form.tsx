import { MAX_REASON_LENGTH } from '#contract/constants';
import { messages } from '../../messages';
import { reasonWords } from '../../messages/report-reason';
import { slotsOf } from '../../theme/classes';
import { Button } from '../common/button';
import { FormField, Textarea } from '../common/form-field';

interface ReasonFormProps {
  value: string;
  busy?: boolean;
  error?: string;
  onChange: (value: string) => void;
  onSend: () => void;
  onCancel: () => void;
}

/** No `<form>`, since in practice the whole card is inside one. */
export function ReasonForm({ value, busy, error, onChange, onSend, onCancel }: ReasonFormProps) {
  const words = reasonWords();
  return (
    <>
      <FormField label={words.label} hint={words.hint} error={error}>
        <Textarea
          autoFocus
          maxLength={MAX_REASON_LENGTH}
          value={value}
          onChange={({ target }) => onChange(target.value)}
        />
      </FormField>
      <div className={slotsOf('interactionBar').reasonActions}>
        <Button variant="ghost" tone="neutral" size="sm" onClick={onCancel}>
          {messages.cancel}
        </Button>
        <Button size="sm" busy={busy} onClick={onSend}>
          {words.send}
        </Button>
      </div>
    </>
  );
}
