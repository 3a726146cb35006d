import { GraduationCap, Layers } from 'lucide-react';
import type { Category } from '#contract/catalogue';
import { paths } from '../../domain/paths';
import { messages } from '../../messages';
import { classOf } from '../../theme/classes';
import { CatalogueCard } from './catalogue-card';

export function CategoryCard({ category }: { category: Category }) {
  const { children, courses } = category;
  const counts = [
    children.length > 0 && messages.catalogue.categoryCount(children.length),
    courses.length > 0 && messages.catalogue.courseCount(courses.length),
  ].filter((count) => count !== false);
  return (
    <CatalogueCard
      icon={category.parent === null ? GraduationCap : Layers}
      title={category.displayName}
      descriptionHtml={category.displayDescription}
      to={paths.category(category._id)}
      footer={
        counts.length > 0 &&
        counts.map((count) => (
          <span key={count} className={classOf('badge')}>
            {count}
          </span>
        ))
      }
    />
  );
}
