import { done, ended, failed, refused, rests, runs, type Model } from '../support/model';

const typed = (repeatedPassword) => ({
  username: 'salma',
  secret: 'old',
  password: 'long enough',
  repeatedPassword,
});

export default {
  events: [
    { type: 'submitted', credentials: typed('long enough') },
    { type: 'submitted', credentials: typed('mistyped') },
    done('save'),
    failed('save', refused('password_wrong')),
  ],
  states: { editing: rests, saving: runs('save'), saved: ended },
} satisfies Model;
