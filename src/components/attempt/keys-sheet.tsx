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
  navigator: 'N / Alt + N',
  flag: 'F',
  highlight: 'H',
  help: '?',
};

interface KeysSheetProps {
  open: boolean;
  /** Single keys get in the way of speech input and some screen readers, so they can be switched off. */
  enabled: boolean;
  hasNavigator?: boolean;
  onEnable: (enabled: boolean) => void;
  onClose: () => void;
}

export function KeysSheet({ open, enabled, hasNavigator, onEnable, onClose }: KeysSheetProps) {
  const words = messages.keys;
  const actions = (Object.keys(KEYS) as (keyof typeof KEYS)[]).filter(
    (action) => hasNavigator || action !== 'navigator',
  );
  return (
    <AppDialog open={open} title={words.title} cancelLabel={messages.close} onCancel={onClose}>
      <dl className={classes.list}>
        {actions.map((action) => (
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
