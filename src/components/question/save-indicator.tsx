import { CloudAlert, CloudCheck, CloudOff, CloudUpload, Split } from 'lucide-react';
import type { SaveState } from '../../domain/outbox';
import { messages } from '../../messages';
import { slotsOf } from '../../theme/classes';

const icons = {
  saved: CloudCheck,
  saving: CloudUpload,
  deviceOnly: CloudOff,
  conflict: Split,
  refused: CloudAlert,
};

const classes = slotsOf('saveIndicator');

/** Where an answer is: with the platform, on its way, or only here. */
export function SaveIndicator({ state, label }: { state: SaveState; label?: string }) {
  const Icon = icons[state];
  return (
    <span className={classes.root} data-save={state}>
      <Icon size={16} aria-hidden />
      {label ?? messages.attempt.saveStates[state]}
    </span>
  );
}
