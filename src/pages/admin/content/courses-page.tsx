import { Flex } from '@chakra-ui/react';
import { useQuery } from '@tanstack/react-query';
import { FolderOpen, Plus } from 'lucide-react';
import { CourseRow, Rows } from '../../../components/admin/content/content-rows';
import { ReadOnlyNotice } from '../../../components/admin/content/read-only-notice';
import { LinkButton } from '../../../components/common/button';
import { EmptyState } from '../../../components/common/empty-state';
import { PageSection } from '../../../components/common/page';
import { PageTitle } from '../../../components/common/page-title';
import { contentPaths } from '../../../domain/admin/content/paths';
import { contentWords } from '../../../messages/admin/content';
import { NotLoaded } from './not-loaded';
import { useContent } from './use-content';

export function CoursesPage() {
  const words = contentWords.courses;
  const query = useQuery(useContent().content.outlineQuery());
  if (!query.data) return <NotLoaded query={query} />;
  const { folder, categories, courses } = query.data;

  return (
    <>
      <Flex wrap="wrap" align="end" justify="space-between" gap="4">
        <PageTitle title={contentWords.title} description={contentWords.about} />
        {folder.isWritable && (
          <LinkButton to={contentPaths.newCourse}>
            <Plus aria-hidden />
            {words.add}
          </LinkButton>
        )}
      </Flex>
      <ReadOnlyNotice folder={folder} />
      {courses.length === 0 && (
        <EmptyState icon={FolderOpen} title={words.none} text={words.noneText} />
      )}
      {categories.map(({ _id, names }) => {
        const held = courses.filter(({ category }) => category === _id);
        return (
          held.length > 0 && (
            <PageSection key={_id} title={names.join(' / ')}>
              <Rows>
                {held.map((course) => (
                  <CourseRow key={course._id} course={course} />
                ))}
              </Rows>
            </PageSection>
          )
        );
      })}
    </>
  );
}
