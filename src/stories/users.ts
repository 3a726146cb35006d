import type { User } from '#contract/users';

export const userNamed = (name: string): User => ({
  _id: name,
  token: '',
  username: name.toLowerCase(),
  name: { en: [name, 'Ahmed', 'Mahmoud', 'Hassan'] },
  role: { privilege: 0 },
});

export const devices = [
  { _id: 'phone', name: 'Chrome, Android', lastUsedAt: Date.UTC(2026, 9, 12, 9), isCurrent: true },
  {
    _id: 'laptop',
    name: 'Firefox, Windows',
    lastUsedAt: Date.UTC(2026, 9, 9, 18),
    isCurrent: false,
  },
  { _id: 'older', name: '', lastUsedAt: Date.UTC(2026, 8, 28, 7), isCurrent: false },
];
