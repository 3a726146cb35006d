import { done, failed, refused, rests, runs, type Model } from '../support/model';

export default {
  starts: [{ input: null }, { input: { _id: 'chat1' } }],
  events: [
    { type: 'password.submitted', password: 'sesame' },
    { type: 'password.submitted', password: ' ' },
    { type: 'change.requested' },
    done('linkTelegram', { _id: 'chat1' }),
    failed('linkTelegram', refused('telegram_code_invalid')),
  ],
  distinguish: ({ profile }) => profile,
  states: {
    idle: rests,
    connecting: runs('linkTelegram'),
    connected: ({ context }) => context.profile._id === 'chat1',
  },
} satisfies Model;
