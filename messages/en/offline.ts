const several = (one: string, many: string) => (count: number) =>
  count === 1 ? `1 ${one}` : `${count} ${many}`;

export const offline = {
  save: 'Save for offline',
  offer: 'These will open with no network, until you remove them or log out.',
  nothing: 'This course has no files, pages, books or reviewed quizzes to save yet.',
  counts: {
    resource: several('file', 'files'),
    page: several('page', 'pages'),
    book: several('book', 'books'),
    quiz: several('reviewed quiz, to practise', 'reviewed quizzes, to practise'),
  },
  total: 'Download size',
  atLeast: (size: string) => `At least ${size}`,
  reader: 'The PDF reader adds under 1 MB, once.',
  notSaved:
    'Quiz attempts, forums, assignments and recordings inside pages still need the network.',
  confirm: 'Save',

  saving: 'Saving for offline',
  waiting: 'Waiting for the network',
  goesOn: 'Saving goes on by itself',
  saved: 'Saved for offline',
  partly: 'Partly saved',
  progress: (saved: string, total: string) => `${saved} of ${total}`,
  missing: (count: number, size: string) => `${several('item', 'items')(count)} to save · ${size}`,
  pause: 'Pause',
  resume: 'Save the rest',
  remove: 'Remove',
  removeNamed: (course: string) => `Remove ${course} from this device`,
  removeTitle: 'Remove from this device?',
  removeText: (size: string) => `This frees ${size}. The course will need the network again.`,

  done: (course: string) => `${course} is saved for offline.`,
  full: 'This device is full. Free some space, or remove a saved course in your profile.',
  failed: (reason: string) => `Could not save for offline: ${reason}`,

  hint: 'To read a course with no network, open it and choose “Save for offline”.',
};
