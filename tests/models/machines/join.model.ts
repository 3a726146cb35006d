import { done, ended, failed, refused, rests, runs, type Model } from '../support/model';

export default {
  events: [
    { type: 'submitted', credentials: { username: 'nour', password: 'secret' }, remember: false },
    done('join', null),
    failed('join', refused('username_taken')),
    failed('join', refused('join_link_closed')),
  ],
  states: { ready: rests, joining: runs('join'), closed: ended },
} satisfies Model;
