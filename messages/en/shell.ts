import type { User } from '#contract/users';

export const shell = {
  product: 'Rounds',
  nameOf: (user: User) => user.name.en,
  pageTitle: (title: string) => `${title} · Rounds`,
  home: 'Home',
  loading: 'Loading...',
  ok: 'Ok',
  cancel: 'Cancel',
  close: 'Close',
  tryAgain: 'Try again',
  goHome: 'Go to Home',
  breadcrumb: 'Breadcrumb',
  notifications: 'Notifications',
  scrollToTop: 'Scroll to top',
  skipToContent: 'Skip to content',
  newTab: '(opens in a new tab)',
  pictureFailed: 'This picture could not be loaded. Tap to try again.',
  picture: 'Picture',
  enlarge: (description: string) => `Enlarge: ${description}`,
  zoomIn: 'Zoom in',
  zoomOut: 'Zoom out',
  languageFailed: 'The other language could not be loaded. Check your internet connection.',
  /** Who wrote this language's words, where a reader should know. */
  translationNote: '',
  noOptions: 'Nothing matches',
  showOptions: (label: string) => `Show options for ${label}`,
  remove: (label: string) => `Remove ${label}`,

  nav: {
    label: 'Main',
    agenda: 'Agenda',
    study: 'Study',
    profile: 'Profile',
    announcements: 'Announcements',
    toDark: 'Switch to dark theme',
    toLight: 'Switch to light theme',
    logOut: 'Log out',
    hide: 'Hide navigation bar',
    show: 'Show navigation bar',
  },
  logOut: {
    title: 'Log out',
    text: "You're about to log out, are you sure you want to continue?",
    confirm: 'Log out',
    unsent: (count: number) =>
      `Answers not sent yet: ${count}. They stay on this device, and go when you next sign in here.`,
  },

  missingPage: 'This page does not exist...',
  offline: "You're offline. Saved pages still work.",
  loadFailed: 'This could not be loaded',
  crash: {
    title: 'Something went wrong',
    text: 'Check your connection, then reload. Any answers you gave are kept.',
    reload: 'Reload',
  },
  maintenance: {
    title: "We're currently experiencing issues",
    text: 'The website has been shutdown temporarily.',
    recovers: 'This page takes you back by itself once it is up again.',
  },
  announcements: {
    title: 'Announcements',
    adminsOnly: 'Only system administrators can access this.',
  },
};
