import { Stack } from '@chakra-ui/react';
import type { UseQueryResult } from '@tanstack/react-query';
import type { Coverage, OutlineCourse } from '#contract/scope';
import { LoadingRegion, Skeleton } from '../../components/common/loading-region';
import { ScopePicker } from '../../components/study/scope-picker';
import { LoadFailure } from '../shared/load-failure';

interface OutlinePickerProps {
  outline: UseQueryResult<OutlineCourse[]>;
  coverage: Coverage;
  onChange: (coverage: Coverage) => void;
}

/** The scope picker, once the student's courses have loaded. */
export function OutlinePicker({
  outline: { data, error, refetch },
  ...picker
}: OutlinePickerProps) {
  if (data) return <ScopePicker outline={data} {...picker} />;
  if (error) return <LoadFailure size="inline" error={error} onRetry={refetch} />;
  return (
    <LoadingRegion>
      <Stack gap="4">
        <Skeleton height="1.5rem" width="70%" />
        <Skeleton height="1.5rem" width="50%" />
        <Skeleton height="1.5rem" width="60%" />
      </Stack>
    </LoadingRegion>
  );
}
