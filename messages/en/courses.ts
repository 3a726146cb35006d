import type { CourseModule } from '#contract/catalogue';

export const catalogue = {
  categories: 'Categories',
  description: 'Pick your year to find its courses.',
  courses: 'Courses',
  noCategories: 'No categories have been added yet.',
  noCourses: 'No courses have been added yet.',
  missingCategory: 'This category does not exist.',
  unavailable: 'This course is currently unavailable',
  unavailableBadge: 'Unavailable',
  needsEnrolment: 'Not enrolled',
  courseCount: (count: number) => (count === 1 ? '1 course' : `${count} courses`),
  categoryCount: (count: number) => (count === 1 ? '1 category' : `${count} categories`),
};

export const course = {
  notAvailable: 'Not available',
  noSections: 'Nothing has been added to this course yet.',
  noModules: 'Nothing here yet.',
  noLink: 'This activity has no page to open here.',
  viewed: 'Viewed',
  open: 'Open the course',
  moduleTypes: {
    quiz: 'Quiz',
    resource: 'File',
    url: 'Link',
    forum: 'Forum',
    chat: 'Chat',
    label: 'Note',
    page: 'Page',
    folder: 'Folder',
    subsection: 'Subsection',
    other: 'Activity',
  } satisfies Record<CourseModule['type'], string>,

  fileDetail: (kind: string, size: string) => `${kind} · ${size}`,
  download: (name: string) => `Download ${name}`,
  cancelDownload: (name: string) => `Cancel the download of ${name}`,
  downloading: (name: string) => `Downloading ${name}`,
  send: (name: string) => `Send ${name} to Telegram`,
  sent: (serverWords: string) => serverWords,
  sending: 'Sending the requested file to telegram...',
};

export const enrol = {
  title: 'Not enrolled',
  text: "You're trying to access a course that you're not enrolled into, would you like to enrol yourself?",
  confirm: 'Enrol me',
  key: 'Enrolment key',
  done: (name = 'this course') => `You're now enrolled in ${name}`,
};
