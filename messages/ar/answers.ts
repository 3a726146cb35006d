import type * as english from '../en/answers';

export const answers: typeof english.answers = {
  number: 'العدد',
  unit: 'الوحدة',

  items: 'العناصر المطلوب وضعها',
  places: 'المواضع على الصورة',
  place: (number) => `الموضع ${number}`,
  holds: (place, item) => `${place}: ${item}`,
  empty: 'فارغ',
  left: (item, count) => `${item}، المتبقي ${count}`,
  hints: {
    idle: 'اضغط على عنصر ثم على موضعه، أو اسحبه.',
    holding: 'اختر الآن موضعه.',
    moving: 'اختر له موضعًا جديدًا.',
    aiming: 'اختر الآن عنصرًا لهذا الموضع.',
    markers: 'اضغط على علامة ثم على مكانها، أو اسحبها.',
    marking: 'اضغط الآن على مكانها في الصورة.',
    nudging: 'اضغط على مكان جديد، أو استخدم مفاتيح الأسهم.',
    ordering: 'رتّب العناصر بالأسهم أو بسحبها.',
  },
  remove: 'إزالة',
  pickedUp: (item) => `تم اختيار ${item}. اختر الموضع، أو اضغط Escape.`,
  aimed: 'تم اختيار الموضع. اختر له عنصرًا، أو اضغط Escape.',
  put: (item, place) => `${item} الآن عند ${place}.`,
  removed: (item) => `تمت إزالة ${item}.`,
  cancelled: 'لم يُنقل شيء.',

  putOnPicture: (marker) => `ضع ${marker} على الصورة`,
  spot: (across, down) => `${across}% من اليسار، ${down}% من الأعلى`,
  markerKeys: 'تحرّكها مفاتيح الأسهم، وبخطوات أصغر مع Shift. ويزيلها مفتاح Delete.',
  notPlaced: 'لم توضع',
  zoneOf: (marker) => `المكان الصحيح لعلامة ${marker}`,

  position: (place, count) => `الترتيب ${place} من ${count}`,
  moveUp: (item) => `نقل لأعلى: ${item}`,
  moveDown: (item) => `نقل لأسفل: ${item}`,
  keepOrder: 'اعتمد هذا الترتيب إجابةً لي',
  orderKept: 'أصبح هذا الترتيب إجابتك.',
  belongsAt: (place) => `ترتيبه الصحيح ${place}`,
};
