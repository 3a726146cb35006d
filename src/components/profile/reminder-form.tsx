import { useId, type ReactNode } from 'react';
import type { ReminderChoices } from '#contract/reminders';
import { reminderWords } from '../../messages/reminders';
import { slotsOf } from '../../theme/classes';
import { Button } from '../common/button';
import { Callout } from '../common/callout';
import { CheckField } from '../common/check-field';
import { TextField } from '../common/text-field';

const classes = slotsOf('reminderForm');

interface ReminderFormProps {
  choices: ReminderChoices;
  /** Telegram refused the last reminder. */
  isBlocked?: boolean;
  onChange: (choices: ReminderChoices) => void;
}

export function ReminderForm({ choices, isBlocked = false, onChange }: ReminderFormProps) {
  const words = reminderWords();
  const id = useId();
  const isOn = choices.deadlines || choices.announcements || choices.study;

  const time = (name: 'studyAt' | 'quietFrom' | 'quietUntil') => (
    <TextField
      label={words[name]}
      type="time"
      value={choices[name]}
      // It is empty while a part of it is being typed.
      onChange={(value) => value && onChange({ ...choices, [name]: value })}
    />
  );
  const option = (name: 'deadlines' | 'announcements' | 'study' | 'quiet', times?: ReactNode) => (
    <div>
      <CheckField
        label={words[name]}
        describedBy={id + name}
        checked={choices[name]}
        onChange={(checked) => onChange({ ...choices, [name]: checked })}
      />
      <p id={id + name} className={classes.hint}>
        {words[`${name}Hint`]}
      </p>
      {times && choices[name] && <div className={classes.times}>{times}</div>}
    </div>
  );

  return (
    <div className={classes.options}>
      {isBlocked && (
        <Callout kind="alert">
          <p>{words.blocked}</p>
          <Button size="sm" variant="subtle" onClick={() => onChange(choices)}>
            {words.resume}
          </Button>
        </Callout>
      )}
      {option('deadlines')}
      {option('announcements')}
      {option('study', time('studyAt'))}
      {isOn &&
        option(
          'quiet',
          <>
            {time('quietFrom')}
            {time('quietUntil')}
          </>,
        )}
    </div>
  );
}
