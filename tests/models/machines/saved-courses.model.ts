import { done, type Model } from '../support/model';

const anatomy = { id: 'anatomy', since: 0 };

export default {
  events: [
    { type: 'course.shown', ...anatomy },
    { type: 'list.shown' },
    done('listSaved', [anatomy]),
  ],
  distinguish: ({ courses }) => Object.keys(courses),
  states: {
    listing: ({ running }) => running.includes('listSaved'),
    ready: ({ context }) => Object.keys(context.courses).join() === 'anatomy',
  },
} satisfies Model;
