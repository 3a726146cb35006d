const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? '' : 's'}`;

export const essays = {
  formatting: 'Formatting',
  formats: {
    bold: 'Bold',
    italic: 'Italic',
    subscript: 'Subscript',
    superscript: 'Superscript',
    bullets: 'Bulleted list',
    numbers: 'Numbered list',
  },
  noText: 'No text was given.',
  words: (count: number) => counted(count, 'word'),
  between: (min: number, max: number) => `${min} to ${max} words`,
  atLeast: (min: number) => `At least ${counted(min, 'word')}`,
  atMost: (max: number) => `At most ${counted(max, 'word')}`,
  tooFew: (count: number) => `${count} too few`,
  tooMany: (count: number) => `${count} too many`,
  tooLong: 'This is more text than Rounds can save, so your last change was undone.',

  files: 'Files',
  noFiles: 'No file was attached.',
  limits: (max: number, size: string) =>
    max === 1 ? `One file, of up to ${size}.` : `Up to ${max} files, of ${size} each.`,
  required: (min: number) => `${min} ${min === 1 ? 'is' : 'are'} required.`,
  types: 'Accepted types:',
  choose: 'Choose a file',
  takePhoto: 'Take a photo',
  full: 'Remove a file to add another.',
  open: (name: string) => `Open ${name}`,
  remove: (name: string) => `Remove ${name}`,
  problems: {
    tooMany: (name: string) => `${name} was not added: this question takes no more files.`,
    wrongType: (name: string) => `${name} was not added: it is not of an accepted type.`,
    tooLarge: (name: string, size: string) => `${name} was not added: it is larger than ${size}.`,
    empty: (name: string) => `${name} was not added: it is empty.`,
    notKept: (name: string) =>
      `${name} was not added: this device could not read or store it. Free some space and try again.`,
    notOpened: (name: string) => `${name} could not be opened. Check your connection.`,
  },
};
