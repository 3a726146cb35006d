import type { Distance } from '../../src/domain/days';

const span = ({ unit, count }: Distance) => `${count} ${unit}${count === 1 ? '' : 's'}`;
const isOneDay = ({ unit, count }: Distance) => unit === 'day' && count === 1;

export const when = {
  ahead(distance: Distance): string {
    if (distance.unit === 'moment') return 'in under a minute';
    return isOneDay(distance) ? 'tomorrow' : `in ${span(distance)}`;
  },
  ago(distance: Distance): string {
    if (distance.unit === 'moment') return 'just now';
    return isOneDay(distance) ? 'yesterday' : `${span(distance)} ago`;
  },
  /** Each goes before one of the phrases above. */
  verbs: {
    opens: { ahead: 'Opens', ago: 'Opened' },
    due: { ahead: 'Due', ago: 'Was due' },
    closes: { ahead: 'Closes', ago: 'Closed' },
    event: { ahead: 'Starts', ago: 'Started' },
  },
};
