import { FolderPlus } from 'lucide-react';
import { LinkButton } from '../../components/common/button';
import { EmptyState } from '../../components/common/empty-state';
import { adminPaths } from '../../domain/admin/paths';
import { adminWords } from '../../messages/admin/frame';

/** An administrator's next step on a folder that holds no course. */
export default function FirstCourse() {
  const { title, text, action } = adminWords.firstCourse;
  return (
    <EmptyState icon={FolderPlus} title={title} text={text}>
      <LinkButton to={adminPaths.content}>{action}</LinkButton>
    </EmptyState>
  );
}
