import type { Resource } from '#contract/catalogue';
import { paths } from './paths';

/** The share received, or null while the size is unknown. */
export type Progress = number | null;

/** A file that has arrived, or an address from which the browser will fetch it by itself. */
export type Obtained = File | { address: string };

export const isPdf = ({ name, mimeType }: Pick<Resource['file'], 'name' | 'mimeType'>) =>
  mimeType === 'application/pdf' || /\.pdf$/i.test(name);

/** The course gives the reader its title and its way back. */
export function lecturePath(resource: string, course?: string): string {
  return paths.lecture(resource) + (course ? `?${new URLSearchParams({ course })}` : '');
}
