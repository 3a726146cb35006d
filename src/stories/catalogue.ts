/** A model-written sample of a faculty's courses. */

import type { Category, Course, CourseModule, Section } from '#contract/catalogue';

export const sampleCategory: Category = {
  _id: 'year-1',
  displayName: 'First Year',
  displayDescription: 'How the healthy body is built, and how it works.',
  parent: null,
  children: ['semester-1', 'semester-2'],
  courses: ['physiology'],
  grade: 1,
  trail: [],
};

export const sampleCourse: Course = {
  _id: 'physiology',
  name: 'Physiology',
  summary: 'The heart, lungs and kidneys, and how they keep one another in balance.',
  category: 'year-1',
  enrollable: true,
  enrolled: true,
  sections: [],
  trail: [],
};

const moduleOf = (type: CourseModule['type'], displayName: string): CourseModule => ({
  _id: type,
  type,
  displayName,
  activity: type,
  available: true,
  displayText: '',
  link: null,
  resources: [],
});

export const moduleOfEachType = [
  moduleOf('quiz', 'The cardiac cycle'),
  moduleOf('resource', 'Lecture notes'),
  moduleOf('url', 'A library of heart sounds'),
  moduleOf('forum', 'Questions for the lecturer'),
  moduleOf('chat', 'Revision hour'),
  moduleOf('page', 'How to read an ECG'),
  moduleOf('folder', 'Past papers'),
  moduleOf('label', 'Bring a stethoscope'),
  moduleOf('subsection', 'Practicals'),
  moduleOf('other', 'Laboratory report'),
];

export const sampleSection: Section = {
  _id: 'circulation',
  course: 'physiology',
  parent: null,
  displayName: 'Circulation',
  displaySummary: 'From one heartbeat to the control of blood pressure.',
  available: true,
  modules: moduleOfEachType.slice(0, 4),
};
