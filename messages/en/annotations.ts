export const annotations = {
  note: 'Your note',
  save: 'Save note',
  states: {
    unchanged: 'Only you can see it.',
    saving: 'Saving...',
    saved: 'Note saved',
    deviceOnly: 'On this device only. It will be sent when the connection returns.',
    refused: 'Not saved. It stays on this device.',
  },
  conflict: 'This note was also changed on another device.',
  conflictFound: 'A note was also changed on another device. Choose which to keep in Study.',
  conflictWaiting: 'A note of yours was changed on two devices.',
  choose: 'Choose which to keep',
  theirs: 'The other device has',
  removed: 'It was removed there.',
  keep: { mine: 'Keep mine', theirs: 'Use the other', both: 'Keep both' },
  refused: {
    note: (reason: string) => `Could not save your note: ${reason}`,
    highlights: (reason: string) => `Could not save your highlights: ${reason}`,
  },
  storageFull:
    "This device can't store notes or highlights. Keep this page open until they are saved.",

  highlighting: {
    title: 'Highlighting',
    how: 'Tap a word, or drag across several. Tap again to remove.',
    keys: 'Arrow keys move, Space highlights, and Shift with an arrow extends.',
    clear: 'Clear',
    done: 'Done',
  },
};
