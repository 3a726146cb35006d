import { ended, rests, type Model } from '../support/model';

const hasTimeLeft = ({ context }) => context.remaining > 0;

export default {
  starts: [{ input: { id: 1, text: 'Saved', duration: 750 } }],
  events: [{ type: 'pointer.entered' }, { type: 'pointer.left' }, { type: 'dismissed' }],
  distinguish: ({ remaining }) => remaining,
  states: { running: hasTimeLeft, paused: hasTimeLeft, leaving: rests, gone: ended },
} satisfies Model;
