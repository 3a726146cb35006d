import type { Distance } from '../../src/domain/days';
import type { when as english } from '../en/when';
import { counted } from './plural';

const forms = (one: string, two: string, few: string, many = one) => ({
  one,
  two,
  few,
  many,
  other: one,
});

const UNITS = {
  moment: forms('لحظة', 'لحظتين', 'لحظات'),
  minute: forms('دقيقة', 'دقيقتين', 'دقائق'),
  hour: forms('ساعة', 'ساعتين', 'ساعات'),
  day: forms('يوم', 'يومين', 'أيام', 'يومًا'),
  week: forms('أسبوع', 'أسبوعين', 'أسابيع', 'أسبوعًا'),
  month: forms('شهر', 'شهرين', 'أشهر', 'شهرًا'),
  year: forms('سنة', 'سنتين', 'سنوات'),
};

const span = ({ unit, count }: Distance) =>
  unit === 'moment' ? UNITS.moment.few : counted(count, UNITS[unit]);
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
