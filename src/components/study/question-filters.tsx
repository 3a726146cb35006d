import { Box, Flex } from '@chakra-ui/react';
import { Search } from 'lucide-react';
import { MAX_SEARCH_LENGTH } from '#contract/constants';
import type { StudyFilter } from '#contract/study';
import { studyWords } from '../../messages/study';
import { Input } from '../common/form-field';
import { Segmented } from '../common/segmented';
import { VERBATIM } from '../common/verbatim';
import { Select } from './select';

interface QuestionFiltersProps {
  filter: StudyFilter;
  courses: { course: string; courseName: string }[];
  hasSearch?: boolean;
  onChange: (filter: StudyFilter) => void;
}

export function QuestionFilters(props: QuestionFiltersProps) {
  const { filter, courses, hasSearch = true, onChange } = props;
  const words = studyWords.list;
  return (
    <Flex wrap="wrap" gap="2.5" css={{ '& > [role=group]': { flex: '1 1 17rem' } }}>
      {hasSearch && (
        <Box position="relative" width="full" css={{ '& > input': { paddingInlineStart: '10' } }}>
          <Box asChild position="absolute" top="3" insetInlineStart="3" color="fg.muted">
            <Search size={20} aria-hidden />
          </Box>
          <Input
            {...VERBATIM}
            type="search"
            aria-label={words.search}
            placeholder={words.search}
            maxLength={MAX_SEARCH_LENGTH}
            value={filter.search ?? ''}
            onChange={({ target }) => onChange({ ...filter, search: target.value || undefined })}
          />
        </Box>
      )}
      <Select
        flex="1 1 12rem"
        label={words.course}
        options={[
          ['', words.allCourses],
          ...courses.map(({ course, courseName }) => [course, courseName] as const),
        ]}
        value={filter.course ?? ''}
        onChange={(course) => onChange({ ...filter, course: course || undefined })}
      />
      <Segmented
        label={words.show}
        options={words.kinds}
        value={filter.only ?? 'all'}
        onChange={(only) => onChange({ ...filter, only: only === 'all' ? undefined : only })}
      />
    </Flex>
  );
}
