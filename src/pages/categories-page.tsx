import { useQuery } from '@tanstack/react-query';
import { useRuntime } from '../hooks/use-runtime';
import { Page } from '../components/common/page';
import { PageTitle } from '../components/common/page-title';
import { messages } from '../messages';
import { CategoryCards } from './shared/card-lists';

export default function CategoriesPage() {
  const categories = useQuery(useRuntime().api.categoriesQuery());
  return (
    <Page>
      <PageTitle
        title={messages.catalogue.categories}
        description={messages.catalogue.description}
      />
      <CategoryCards query={categories} />
    </Page>
  );
}
