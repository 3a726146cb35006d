import type { Distance } from '../../src/domain/days';
import type { when as english } from '../en/when';
import { noun } from './plural';

/** As it stands after a preposition, where the singular alone means one. */
const period = (singular: string, two: string, plural: string) =>
  noun(singular, plural, { one: singular, two });

const UNITS = {
  moment: () => 'لحظات',
  minute: period('دقيقة', 'دقيقتين', 'دقائق'),
  hour: period('ساعة', 'ساعتين', 'ساعات'),
  day: period('يوم', 'يومين', 'أيام'),
  week: period('أسبوع', 'أسبوعين', 'أسابيع'),
  month: period('شهر', 'شهرين', 'أشهر'),
  year: period('سنة', 'سنتين', 'سنوات'),
};

const span = ({ unit, count }: Distance) => UNITS[unit](count);
const isOneDay = ({ unit, count }: Distance) => unit === 'day' && count === 1;

export const when: typeof english = {
  ahead: (distance) => (isOneDay(distance) ? 'غدًا' : `بعد ${span(distance)}`),
  ago: (distance) => (isOneDay(distance) ? 'أمس' : `منذ ${span(distance)}`),
  verbs: {
    opens: { ahead: 'يُفتح', ago: 'فُتح' },
    due: { ahead: 'موعده', ago: 'كان موعده' },
    closes: { ahead: 'يُغلق', ago: 'أُغلق' },
    event: { ahead: 'يبدأ', ago: 'بدأ' },
  },
};
