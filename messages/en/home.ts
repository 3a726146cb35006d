const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? '' : 's'}`;

export const home = {
  greeting(hour: number, name: string): string {
    if (hour >= 4 && hour < 12) return `Good morning, ${name}`;
    return hour >= 12 && hour < 17 ? `Good afternoon, ${name}` : `Good evening, ${name}`;
  },
  summary(thisWeek: number, overdue: number): string {
    if (thisWeek === 0 && overdue === 0) return 'Nothing is due in the next 7 days';
    const ahead = thisWeek > 0 && `${counted(thisWeek, 'deadline')} in the next 7 days`;
    return [ahead, overdue > 0 && `${overdue} overdue`].filter(Boolean).join(' · ');
  },
  week: 'The next 7 days',
  day: (date: string, count: number) => `${date}: ${counted(count, 'item')}`,
  showMore: (count: number) => `Show ${count} more`,
  showFewer: 'Show fewer',
  notLoaded: 'Your week could not be loaded.',
  partNotLoaded: 'This part could not be loaded.',
  notUpdated: 'This could not be updated, and may be out of date.',

  attempts: {
    title: 'In progress',
    resume: 'Continue',
    ends: (when: string) => `Ends ${when}`,
    started: (when: string) => `Started ${when}`,
    timeUp: 'Time is up',
    notLoaded: 'Your open attempts could not be checked.',
  },
  deadlines: { title: 'Up next', all: 'Full agenda', none: 'Nothing is due in the next 30 days.' },
  news: {
    title: 'New announcements',
    all: 'All announcements',
    seeAll: 'See all',
    latest: (title: string) => `New announcement: ${title}`,
    ofCourses: 'From your courses',
    isNew: 'New',
    noneNew: 'No new announcements.',
    description: 'Newest first.',
    none: 'Your courses have no announcements yet.',
  },
  study: {
    title: 'Study today',
    some: (count: number) => `${counted(count, 'question')} due`,
    none: 'Nothing to go over',
    unknown: 'Practise your mistakes',
  },
  grades: { title: 'Grades', text: 'Totals and feedback' },
  courses: {
    title: 'My courses',
    progress: (name: string) => `Progress in ${name}`,
    due: (count: number) => `${count} to do`,
    showPast: (count: number) => `Show ${counted(count, 'past course')}`,
    hidePast: 'Hide past courses',
  },
  search: {
    label: 'Search courses',
    clear: 'Clear the search',
    others: 'Other courses',
    none: 'No course matches that.',
    noOthers: 'No other course matches that.',
    more: 'Show more',
  },
  agenda: {
    overdue: 'Overdue',
    days: { [-1]: 'Yesterday', 0: 'Today', 1: 'Tomorrow' } as Partial<Record<number, string>>,
    periods: 'Other weeks',
    earlier: 'Earlier',
    later: 'Later',
    today: 'Today',
    calendar: 'Go to a day',
    freeDay: 'Nothing is due today.',
    none: 'Nothing opens, closes or is due in these four weeks.',
    kinds: { opens: 'Opens', due: 'Due', closes: 'Closes', event: 'Event' },
    standings: { started: 'Started', done: 'Done', overdue: 'Overdue', missed: 'Missed' },
    extended: 'Extended for you',
    until: (end: string) => `until ${end}`,
    onMoodle: 'Opens on Moodle',
  },
};
