const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? '' : 's'}`;

export default {
  about: 'Everyone who has an account here.',
  search: 'Search by name or username',
  filter: 'Show',
  filters: { all: 'All', newcomers: 'Not set up', admins: 'Admins', disabled: 'Disabled' },
  count: (count: number) => counted(count, 'account'),
  none: 'No account matches.',
  more: 'Show more',
  you: 'You',
  admin: 'Administrator',
  disabled: 'Disabled',
  newcomer: 'Not set up yet',
  actions: {
    reset: 'Reset password',
    disable: 'Disable account',
    enable: 'Enable account',
    promote: 'Make administrator',
    demote: 'Remove as administrator',
  },
  warnings: {
    reset: 'They get a new password, and are signed out on every device. Their work is kept.',
    disable:
      'They are signed out on every device, and cannot sign in until you enable the account. Their work is kept.',
    enable: 'They can sign in again with the password that they had.',
    promote:
      'They will see every answer key and grade, and can change the content and every account, yours too.',
    demote: 'They keep their account as a student.',
  },
  newPassword: 'New password',
  shownOnce: 'Give it to them now. It is not shown again.',

  courses: 'Enrol them in',
  coursesHint: 'No enrolment key is asked for. A course that is open to everyone needs no tick.',
  noCourses: 'There are no courses yet.',

  classList: {
    title: 'Add a class list',
    about: 'Make an account for every student in a spreadsheet.',
    choose: 'Choose a file',
    formats:
      'Excel (.xlsx) or CSV, up to 5 MB. It needs a column headed Username, Student number, Email or the like, in English or Arabic. Name and Password are optional.',
    reading: 'Reading the file…',
    tooLarge: 'That file is larger than 5 MB. Split it.',
    changed: 'The file has changed since you chose it.',
    refused: (file: string) => `Nobody was added. Mend ${file}, then choose it again.`,
    column: 'Heading of the usernames',
    columnHint: 'Wrong column, or none found?',
    readAgain: 'Read again',
    preview: (fresh: number, known: number) =>
      counted(fresh, 'new account') + (known > 0 ? `, and ${known} already here` : ''),
    previewHint: 'Nothing has changed yet. Those who are already here keep their passwords.',
    confirm: (count: number) => `Add ${counted(count, 'student')}`,
    another: 'Choose another file',
    columns: { username: 'Username', name: 'Name', password: 'Password', account: 'Account' },
    isNew: 'New',
    isKnown: 'Already here',
    ownPassword: 'As in the file',
    adding: 'Adding students',
    progress: (handled: number, total: number) => `${handled} of ${total}`,
    addingHint: 'You can leave this page. The work goes on, and the passwords will wait here.',
    outOfTouch: 'The server cannot be reached just now. This page keeps trying.',
    stop: 'Stop',
    done: (fresh: number, known: number) =>
      `${counted(fresh, 'account')} added` + (known > 0 ? `, and ${known} already here` : ''),
    passwords: 'Passwords',
    handOut: (date: string) =>
      `Give each student their own password, and nobody else's. They stay here until you finish, or until ${date}.`,
    download: 'Download passwords',
    finish: 'Finish',
    finishWarning:
      'The passwords will not be shown again. One that is lost can be reset from the list of people.',
    isOpen: 'It is waiting where you left it.',
    resume: 'Continue your class list',
  },

  links: {
    title: 'Join links',
    about: 'Anyone who has a link can make their own account with it, until you withdraw it.',
    create: 'Make a link',
    newLink: 'New link',
    short: 'Let students make their own accounts.',
    ready: 'The link is ready, below.',
    noCourses: 'No particular course',
    made: (date: string, joined: number) => `Made on ${date} · ${joined} joined`,
    local:
      'This address works only on this computer. Open Rounds at the address that students use, and copy the link there.',
    withdraw: 'Withdraw',
    withdrawTitle: 'Withdraw this link',
    withdrawWarning: 'Nobody else can join with it. Those who have joined keep their accounts.',
  },
};
