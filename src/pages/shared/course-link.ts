import type { BackLink } from '../../components/common/page-title';
import { paths } from '../../domain/paths';

export function courseLink(of: { course: string; courseName: string }): BackLink {
  return { label: of.courseName, to: paths.course(of.course) };
}
