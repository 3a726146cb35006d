const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? '' : 's'}`;

export const standing = {
  types: { book: 'Book', assignment: 'Assignment' },
  onMoodle: 'Opens on Moodle, which asks you to sign in',
  states: { started: 'Started', done: 'Done', overdue: 'Overdue', missed: 'Missed' },
  assignmentStates: { started: 'Draft', done: 'Handed in' },
  changes: { new: 'New', updated: 'Updated' },
  grade: 'Grade',

  tick: (name: string) => `Mark ${name} as done`,
  tickFailed: (name: string, reason: string) => `Could not update ${name}: ${reason}`,
  complete: 'Complete',
  incomplete: 'Not complete yet',
  toComplete: (conditions: string) => `To complete: ${conditions}`,

  summary: 'Where you stand',
  progress: 'Your progress',
  workload(toDo: number, overdue: number): string {
    const parts = [overdue > 0 && `${overdue} overdue`, toDo > 0 && `${toDo} to do`];
    return parts.filter(Boolean).join(' · ') || 'Nothing is due';
  },
  notLoaded: 'Dates, grades and ticks could not be loaded.',
  changed: (count: number) => `${counted(count, 'change')} since your last visit`,
  grades: 'Grades',
  guest: "You're here as a guest, so there are no grades or ticks.",
  index: 'Sections',
  doneOf: (done: number, total: number) => `${done} of ${total} done`,
  emptySections: (count: number) => counted(count, 'empty section'),
  showMore: 'Show more',
  showLess: 'Show less',
};
