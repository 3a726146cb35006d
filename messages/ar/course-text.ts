import type { courseText as english } from '../en/course-text';

/** Model-written, and not yet read by a native speaker. */
export const courseText: typeof english = {
  wholePictureLoading: 'جارٍ تحميل الصورة الكاملة…',
  wholePictureFailed: 'تعذّر تحميل الصورة الكاملة. هذه نسخة أصغر.',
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
