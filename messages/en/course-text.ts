import type { Loss, Outside } from '#contract/course-text';

/** What Rounds itself says inside course text. */
export const courseText = {
  wholePictureLoading: 'Loading the full picture…',
  wholePictureFailed: 'The full picture could not be loaded. This is a smaller copy.',
  notes: {
    'lost-picture': 'A picture belongs here, but cannot be shown.',
    'lost-drawing': 'A drawing belongs here, but cannot be shown.',
    'lost-formula': 'A formula belongs here, but cannot be shown.',
    'lost-audio': 'Audio belongs here, but cannot be played.',
    'lost-video': 'A video belongs here, but cannot be played.',
    'lost-subtitles': 'Its subtitles cannot be shown.',
    'lost-file': 'An attached file belongs here, but cannot be opened.',
    'lost-embed': 'Embedded content belongs here, but cannot be shown.',
    'raw-formula': 'This formula could not be typeset, so it is shown as it was typed.',
    'merged-colours': 'Some colours that differ in the original look alike here.',
    'changed-labels': 'This list is labelled differently in the original.',
    'outside-picture': 'Open the picture on another site',
    'outside-audio': 'Listen on another site',
    'outside-video': 'Watch the video on another site',
    'outside-embed': 'Open the embedded content on another site',
    file: 'Open the file',
  } satisfies Record<Loss | Outside | 'file', string>,
  audio: 'Audio',
  video: 'Video',
  playFailed: 'This recording could not be played.',
  fileFailed: 'The file could not be opened. Tap the link to try again.',
};
