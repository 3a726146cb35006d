import type { UseQueryResult } from '@tanstack/react-query';
import { BookOpen, Layers } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Category, Course } from '#contract/catalogue';
import { CardGrid, CardGridSkeleton } from '../../components/catalogue/catalogue-card';
import { CategoryCard } from '../../components/catalogue/category-card';
import { CourseCard } from '../../components/catalogue/course-card';
import { EmptyState } from '../../components/common/empty-state';
import { messages } from '../../messages';
import { LoadFailure } from './load-failure';

export function CategoryCards({ query }: { query: UseQueryResult<Category[]> }) {
  return (
    <Cards
      query={query}
      empty={<EmptyState icon={Layers} title={messages.catalogue.noCategories} />}
    >
      {[...(query.data ?? [])]
        .sort((a, b) => a.grade - b.grade)
        .map((category) => (
          <CategoryCard key={category._id} category={category} />
        ))}
    </Cards>
  );
}

export function CourseCards({ query }: { query: UseQueryResult<Course[]> }) {
  return (
    <Cards
      query={query}
      empty={<EmptyState icon={BookOpen} title={messages.catalogue.noCourses} />}
    >
      {query.data?.map((course) => (
        <CourseCard key={course._id} course={course} />
      ))}
    </Cards>
  );
}

interface CardsProps {
  query: UseQueryResult<unknown[]>;
  empty: ReactNode;
  children: ReactNode;
}

function Cards({ query: { data, error, refetch }, empty, children }: CardsProps) {
  if (data) return data.length > 0 ? <CardGrid>{children}</CardGrid> : empty;
  return error ? (
    <LoadFailure size="inline" error={error} onRetry={refetch} />
  ) : (
    <CardGridSkeleton />
  );
}
