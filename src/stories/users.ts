import type { User } from '#contract/users';

export const userNamed = (name: string): User => ({
  _id: name,
  token: '',
  username: name.toLowerCase(),
  name: { en: [name, 'Ahmed', 'Mahmoud', 'Hassan'] },
  role: { privilege: 0 },
});
