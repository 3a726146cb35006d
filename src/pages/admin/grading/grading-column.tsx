import { Stack } from '@chakra-ui/react';
import { use, useMemo, type ReactNode } from 'react';
import { Placeholder } from '../../../components/common/placeholder';
import { CourseFilesContext } from '../../../components/rich-text/course-files';
import { useGrading } from './use-grading';

/** A page's column. Its pictures open although the administrator has never sat their quiz. */
export function GradingColumn({ children }: { children: ReactNode }) {
  const { grading, queryClient } = useGrading();
  const usual = use(CourseFilesContext);
  const files = useMemo(
    () => ({
      ...usual,
      loadPicture: (ref: string) => queryClient.query(grading.pictureQuery(ref)),
    }),
    [usual, grading, queryClient],
  );
  return (
    <CourseFilesContext value={files}>
      <Stack gap="5" maxWidth="reading">
        {children}
      </Stack>
    </CourseFilesContext>
  );
}

export function CardsSkeleton() {
  return <Placeholder count={3} block height="7rem" />;
}
