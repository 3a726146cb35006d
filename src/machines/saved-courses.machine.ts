import { enqueueActions, setup } from 'xstate';
import { promiseEffect } from './effects';
import { savedCourseMachine, type Check, type SavedCourseActor } from './saved-course.machine';

export const savedCoursesMachine = setup({
  types: {
    context: {} as { courses: Partial<Record<string, SavedCourseActor>> },
    events: {} as ({ type: 'course.shown' } & Check) | { type: 'list.shown' },
  },
  actors: { savedCourse: savedCourseMachine, listSaved: promiseEffect<Check[]>() },
  actions: {
    follow: enqueueActions(({ context, enqueue }, checks: Check[]) => {
      for (const { id, since } of checks) {
        const running = context.courses[id];
        if (running) enqueue.sendTo(running, { type: 'shown', since });
        else {
          enqueue.assign(({ context: { courses }, spawn }) => ({
            courses: {
              ...courses,
              [id]: spawn('savedCourse', { id: `course-${id}`, input: { id, since } }),
            },
          }));
        }
      }
    }),
  },
}).createMachine({
  id: 'savedCourses',
  description:
    'Runs an actor for each course that is saved or shown, so that saving outlives a page.',
  context: { courses: {} },
  on: { 'course.shown': { actions: { type: 'follow', params: ({ event }) => [event] } } },
  initial: 'listing',
  states: {
    listing: {
      description: 'Finds the courses that are on the device.',
      invoke: {
        src: 'listSaved',
        onDone: {
          target: 'ready',
          actions: { type: 'follow', params: ({ event }) => event.output },
        },
      },
    },
    ready: { description: 'Each saved course has its actor.', on: { 'list.shown': 'listing' } },
  },
});
