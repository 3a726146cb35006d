import { ended, rests, type Model } from '../support/model';

const hasTimeLeft = ({ context }) => context.remaining > 0;

export default {
  starts: [{ input: { id: 1, text: 'Saved', duration: 750 } }],
  events: [{ type: 'pointer.entered' }, { type: 'pointer.left' }, { type: 'dismissed' }],
  distinguish: ({ remaining }) => remaining,
  states: { running: hasTimeLeft, paused: hasTimeLeft, leaving: rests, gone: ended },
  transitions: {
    'running: after tick [isLastTick]': 'leaving',
    'running: after tick [else]': 'running',
    'running: pointer.entered': 'paused',
    'running: dismissed': 'leaving',
    'paused: pointer.left': 'running',
    'paused: dismissed': 'leaving',
    'leaving: after fade': 'gone / send toast.gone',
  },
} satisfies Model;
