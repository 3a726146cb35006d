import { messages } from '../../messages';
import { slotsOf } from '../../theme/classes';
import { AppDialog } from '../common/app-dialog';
import { CheckField } from '../common/check-field';

const classes = slotsOf('keysSheet');

const KEYS = {
  choose: '1 – 9',
  strike: 'Shift + 1 – 9',
  next: 'J',
  previous: 'K',
  flag: 'F',
  help: '?',
};

interface KeysSheetProps {
  open: boolean;
  /** Single keys get in the way of speech input and some screen readers, so they can be switched off. */
  enabled: boolean;
  onEnable: (enabled: boolean) => void;
  onClose: () => void;
}

export function KeysSheet({ open, enabled, onEnable, onClose }: KeysSheetProps) {
  const words = messages.keys;
  return (
    <AppDialog open={open} title={words.title} cancelLabel={messages.close} onCancel={onClose}>
      <dl className={classes.list}>
        {(Object.keys(KEYS) as (keyof typeof KEYS)[]).map((action) => (
          <div key={action} className={classes.row}>
            <dt>{words[action]}</dt>
            <dd>
              <kbd className={classes.key} dir="ltr">
                {KEYS[action]}
              </kbd>
            </dd>
          </div>
        ))}
      </dl>
      <CheckField label={words.enabled} checked={enabled} onChange={onEnable} />
    </AppDialog>
  );
}
