import type { Loss, Outside } from '#contract/course-text';
import { language } from './language';

const en = {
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

/** Model-written, and not yet read by a native speaker. */
const ar: typeof en = {
  notes: {
    'lost-picture': 'توجد هنا صورة يتعذّر عرضها.',
    'lost-drawing': 'يوجد هنا رسم يتعذّر عرضه.',
    'lost-formula': 'توجد هنا معادلة يتعذّر عرضها.',
    'lost-audio': 'يوجد هنا مقطع صوتي يتعذّر تشغيله.',
    'lost-video': 'يوجد هنا فيديو يتعذّر تشغيله.',
    'lost-subtitles': 'يتعذّر عرض الترجمة المصاحبة له.',
    'lost-file': 'يوجد هنا ملف مرفق يتعذّر فتحه.',
    'lost-embed': 'يوجد هنا محتوى مضمَّن يتعذّر عرضه.',
    'raw-formula': 'تعذّر تنسيق هذه المعادلة، فعُرضت كما كُتبت.',
    'merged-colours': 'بعض الألوان المختلفة في الأصل تبدو هنا متشابهة.',
    'changed-labels': 'ترقيم هذه القائمة مختلف في الأصل.',
    'outside-picture': 'افتح الصورة في موقع آخر',
    'outside-audio': 'استمع في موقع آخر',
    'outside-video': 'شاهد الفيديو في موقع آخر',
    'outside-embed': 'افتح المحتوى المضمَّن في موقع آخر',
    file: 'افتح الملف',
  },
  audio: 'مقطع صوتي',
  video: 'فيديو',
  playFailed: 'تعذّر تشغيل هذا التسجيل.',
  fileFailed: 'تعذّر فتح الملف. اضغط الرابط للمحاولة مرة أخرى.',
};

/** What Rounds itself says inside course text. Apart from `messages`, which login has to load. */
export const courseTextWords = () => ({ en, ar })[language];
