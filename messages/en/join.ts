export const join = {
  title: 'Join your class',
  courses: (names: string) => `You will be enrolled in ${names}.`,
  about: 'Choose a username and a password. If you already have an account here, give those.',
  signedIn: 'Give your password to join with this account.',
  usernameHint: 'Your student number, unless you were told otherwise.',
  passwordHint: (length: number) => `At least ${length} characters.`,
  showPassword: 'Show the password',
  wrongPassword: 'That is not your password.',
  submit: 'Join',
  joined: 'You have joined.',
  signIn: 'Sign in instead',
};
