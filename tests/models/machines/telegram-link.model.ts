import { all, done, failed, refused, rests, runs, type Model } from '../support/model';

export default {
  events: [
    { type: 'password.submitted', password: 'sesame' },
    { type: 'password.submitted', password: ' ' },
    { type: 'change.requested' },
    done('linkTelegram', { _id: 'chat1' }),
    failed('linkTelegram', refused('telegram_code_invalid')),
  ],
  distinguish: ({ profile }) => profile,
  states: {
    idle: all(rests, ({ context }) => context.profile === null),
    connecting: runs('linkTelegram'),
    connected: ({ context }) => context.profile._id === 'chat1',
  },
} satisfies Model;
