import { paths } from '../paths';

/** Where each section of the administration begins. The first two addresses are older than it. */
export const adminPaths = {
  announcements: paths.announcements,
  reports: paths.reports,
  content: `${paths.admin}/content`,
  results: `${paths.admin}/results`,
  essays: `${paths.admin}/essays`,
  people: `${paths.admin}/people`,
  status: `${paths.admin}/status`,
};

export type SectionName = keyof typeof adminPaths;

export const peoplePaths = {
  classList: `${adminPaths.people}/class-list`,
  links: `${adminPaths.people}/links`,
};
