import { useState, type ReactNode } from 'react';
import type { CourseModule, Resource, Section } from '#contract/catalogue';
import { addViewed, readViewed } from '../../storage/page-state';
import { useStudent } from '../../hooks/use-runtime';
import { CourseSection } from '../../components/catalogue/course-section';
import { ModuleRow } from '../../components/catalogue/module-row';
import { useBatches } from '../../components/common/use-batches';
import { RichText } from '../../components/rich-text/rich-text';
import { paths } from '../../domain/paths';
import { messages } from '../../messages';
import { slotsOf } from '../../theme/classes';
import { PageModule } from './page-module';
import { ResourceModule } from './resource-module';

const ROWS_A_SCREEN = 11;

function sectionsToFillScreen(sections: Section[]): number {
  let rows = 0;
  const last = sections.findIndex(({ modules }) => (rows += 1 + modules.length) >= ROWS_A_SCREEN);
  return last < 0 ? sections.length : last + 1;
}

export function CourseContent({ sections }: { sections: Section[] }) {
  const userId = useStudent().user._id;
  const [viewed, setViewed] = useState(() => readViewed(userId));
  const outermost = sections.filter(({ parent }) => parent === null);
  const drawn = useBatches(outermost, { first: sectionsToFillScreen(outermost), next: 3 });
  const viewing = (id: string) => ({
    viewed: viewed.includes(id),
    onOpen() {
      addViewed(userId, id);
      setViewed([...viewed, id]);
    },
  });

  const renderSection = (section: Section) => (
    <CourseSection key={section._id} section={section} renderModule={renderModule} />
  );
  const renderFile = (resource: Resource) => (
    <ResourceModule
      key={resource._id}
      resource={resource}
      name={resource.file.name}
      {...viewing(resource._id)}
    />
  );

  function renderModule(module: CourseModule): ReactNode {
    const {
      _id,
      type,
      displayName: name,
      displayText: descriptionHtml,
      activity,
      link,
      resources,
    } = module;
    const row = { type, name, descriptionHtml };
    if (!module.available) return <ModuleRow {...row} available={false} />;

    const [resource] = resources;
    const subsection =
      type === 'subsection' && sections.find((section) => section._id === activity);
    if (subsection) return renderSection(subsection);
    if (type === 'label') {
      return (
        <div className={slotsOf('moduleRow').label}>
          <RichText html={descriptionHtml} />
        </div>
      );
    }
    if (type === 'quiz') return <ModuleRow {...row} to={paths.quiz(activity)} {...viewing(_id)} />;
    if (type === 'page') return <PageModule {...row} pageId={activity} {...viewing(_id)} />;
    if (type === 'folder') return <ModuleRow {...row}>{resources.map(renderFile)}</ModuleRow>;
    if (resource) return <ResourceModule {...row} resource={resource} {...viewing(_id)} />;
    if (link) return <ModuleRow {...row} href={link} {...viewing(_id)} />;
    return (
      <ModuleRow
        {...row}
        detail={`${messages.course.moduleTypes[type]} · ${messages.course.noLink}`}
      />
    );
  }

  return drawn.map(renderSection);
}
