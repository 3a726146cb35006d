import { CloudAlert, CloudCheck, CloudOff, CloudUpload, Split } from 'lucide-react';
import type { SaveState } from '../../domain/outbox';
import { messages } from '../../messages';
import { classesOf } from '../../theme/system';

const icons = {
  saved: CloudCheck,
  saving: CloudUpload,
  deviceOnly: CloudOff,
  conflict: Split,
  refused: CloudAlert,
};

const classes = classesOf({
  root: {
    display: 'inline-flex',
    alignItems: 'center',
    gap: '1.5',
    fontSize: 'sm',
    '& > svg': { flexShrink: 0 },
    // Stands out without a colour, since those are kept for grading.
    '&:not([data-save=saved], [data-save=saving])': {
      paddingInline: '2',
      borderRadius: 'full',
      bg: 'neutral.solid',
      color: 'neutral.contrast',
    },
  },
});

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
