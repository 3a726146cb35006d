/** A course and a paper, as their administrator sees them. */

import type {
  ContentOutline,
  CourseContent,
  Draft,
  DraftItem,
  QuestionFields,
} from '#contract/content';

export const folder = { location: '/var/lib/rounds/courses', isWritable: true };

export const nerveFields: QuestionFields = {
  type: 'multichoice',
  stem: 'Which nerve supplies the <b>deltoid</b>?',
  choices: ['Axillary', 'Radial', 'Ulnar'].map((text, at) => ({
    text,
    credit: Number(at === 0),
    feedback: '',
  })),
  feedback: 'It winds round the surgical neck of the humerus.',
};

export const soundItem: DraftItem = {
  _id: 'nerve',
  revision: '',
  isRemoved: false,
  isMended: false,
  isBroken: false,
  problems: [],
  edit: { fields: nerveFields },
};

export const keylessItem: DraftItem = {
  ...soundItem,
  _id: 'bone',
  isBroken: true,
  problems: [{ code: 'unclear_key', line: null, message: 'More than one of its choices is bold.' }],
  edit: {
    fields: {
      type: 'multichoice',
      stem: 'Which carpal bone is broken most often?',
      choices: ['Lunate', 'Scaphoid'].map((text) => ({ text, credit: 0, feedback: '' })),
      feedback: '',
    },
  },
};

export const giftItem: DraftItem = {
  ...keylessItem,
  _id: 'roots',
  problems: [{ code: 'unreadable', line: 12, message: 'Question left out. Its { is not closed.' }],
  edit: { source: 'Which root supplies the thumb? {=C6 ~C8' },
};

export const draft: Draft = {
  _id: 'paper',
  version: '1',
  folder,
  course: { _id: 'anatomy', name: 'Anatomy' },
  isPublished: false,
  rules: { name: 'Upper limb final', timeLimitMinutes: '45' },
  items: [soundItem, keylessItem, giftItem],
  problems: [],
  notes: [],
  lostMends: 0,
};

export const keyedFile = {
  _id: 'final',
  name: 'Final.docx',
  size: 48_000,
  version: '1',
  looksLikePaper: true,
};

export const courseContent: CourseContent = {
  _id: 'anatomy',
  folder,
  settings: {
    name: 'Anatomy',
    summary: '',
    enrolment: 'self',
    enrolmentKey: 'scaphoid',
    available: true,
  },
  version: '1',
  hasOwnFolder: true,
  sections: [
    {
      _id: 'arm',
      name: 'Upper limb',
      quizzes: [
        {
          _id: 'quiz',
          name: 'Nerve injuries',
          available: true,
          questions: 40,
          problems: 2,
          draft: 'quiz',
          hasUnpublishedChanges: true,
        },
      ],
      files: [
        { ...keyedFile, _id: 'lecture', name: 'Brachial plexus.pdf', looksLikePaper: false },
        keyedFile,
      ],
    },
  ],
  drafts: [{ _id: draft._id, name: 'Upper limb final', changedAt: Date.UTC(2027, 1, 20) }],
  problems: [
    {
      file: 'Anatomy/Thorax.yaml',
      line: 2,
      message: 'attemptLimit must be a whole number above 0.',
    },
  ],
};

export const outline: ContentOutline = {
  folder,
  categories: [{ _id: 'first', names: ['Year 1'] }],
  courses: [
    {
      _id: 'anatomy',
      name: 'Anatomy',
      category: 'first',
      available: true,
      quizzes: 1,
      files: 2,
      drafts: 1,
      problems: 3,
      likelyPapers: 1,
    },
  ],
};
