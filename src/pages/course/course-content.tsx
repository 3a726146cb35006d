import { BookOpen } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { CourseModule, Resource, Section } from '#contract/catalogue';
import { addViewed, readViewed } from '../../storage/page-state';
import { reportLinkFollowed } from '../../effects/views';
import { useConfig, useRuntime, useStudent } from '../../hooks/use-runtime';
import { CourseSection, isEmptySection } from '../../components/catalogue/course-section';
import { ModuleRow } from '../../components/catalogue/module-row';
import { EmptyState } from '../../components/common/empty-state';
import { useBatches } from '../../components/common/use-batches';
import { EmptySections } from '../../components/course/empty-sections';
import { CompletionMark, RowFacts } from '../../components/course/row-standing';
import { RichText } from '../../components/rich-text/rich-text';
import { paths } from '../../domain/paths';
import type { Standings } from '../../domain/standing';
import { messages } from '../../messages';
import { standingWords } from '../../messages/standing';
import { slotsOf } from '../../theme/classes';
import { PageModule } from './page-module';
import { ResourceModule } from './resource-module';
import type { OnTick } from './use-standing';

const ROWS_A_SCREEN = 11;

function sectionsToFillScreen(sections: Section[]): number {
  let rows = 0;
  const last = sections.findIndex(({ modules }) => (rows += 1 + modules.length) >= ROWS_A_SCREEN);
  return last < 0 ? sections.length : last + 1;
}

/** The sections that get a panel of their own. */
export const listedSections = (sections: Section[]) =>
  sections.filter((section) => section.parent === null && !isEmptySection(section));

interface CourseContentProps {
  sections: Section[];
  /** Empty until the course's standing has come. */
  standings: Standings;
  now: number;
  onTick: OnTick;
}

export function CourseContent({ sections, standings, now, onTick }: CourseContentProps) {
  const runtime = useRuntime();
  const isMoodle = useConfig()?.platform === 'moodle';
  const userId = useStudent().user._id;
  const [viewed, setViewed] = useState(() => readViewed(userId));
  const listed = listedSections(sections);
  const empty = sections.filter((section) => section.parent === null && isEmptySection(section));
  const drawn = useBatches(listed, { first: sectionsToFillScreen(listed), next: 3 });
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

  function standingOf({ _id, displayName: name, opensAs }: CourseModule) {
    const standing = standings.get(_id);
    if (!standing) return undefined;
    const { completion } = standing;
    const tick = (isDone: boolean) => onTick({ module: _id, name, isDone });
    return {
      facts: <RowFacts standing={standing} now={now} isAssignment={opensAs === 'assignment'} />,
      mark: completion && <CompletionMark name={name} completion={completion} onTick={tick} />,
    };
  }

  function followLink({ _id, type, activity }: CourseModule) {
    viewing(_id).onOpen();
    const awaited = standings.get(_id)?.completion?.conditions.some(({ isMet }) => !isMet);
    if (type === 'url' && awaited) reportLinkFollowed(runtime, activity);
  }

  function renderModule(module: CourseModule): ReactNode {
    const {
      _id,
      type,
      displayName: name,
      displayText: descriptionHtml,
      activity,
      opensAs,
      link,
      resources,
    } = module;
    const about = { type: opensAs ?? type, name, descriptionHtml };
    if (!module.available) return <ModuleRow {...about} available={false} />;

    const row = { ...about, standing: standingOf(module) };
    const [resource] = resources;
    const subsection =
      type === 'subsection' && sections.find((section) => section._id === activity);
    if (subsection) return renderSection(subsection);
    if (type === 'label') {
      return (
        <div className={slotsOf('moduleRow').label}>
          <RichText html={descriptionHtml} />
          {row.standing?.mark}
        </div>
      );
    }
    if (type === 'quiz') return <ModuleRow {...row} to={paths.quiz(activity)} {...viewing(_id)} />;
    if (opensAs) return <ModuleRow {...row} to={paths[opensAs](activity)} {...viewing(_id)} />;
    if (type === 'page') return <PageModule {...row} pageId={activity} {...viewing(_id)} />;
    if (type === 'folder') return <ModuleRow {...row}>{resources.map(renderFile)}</ModuleRow>;
    if (resource) return <ResourceModule {...row} resource={resource} {...viewing(_id)} />;
    if (!link) return <ModuleRow {...row} note={messages.course.noLink} />;
    return (
      <ModuleRow
        {...row}
        {...viewing(_id)}
        href={link}
        note={isMoodle && type !== 'url' ? standingWords().onMoodle : undefined}
        onOpen={() => followLink(module)}
      />
    );
  }

  return (
    <>
      {listed.length === 0 && <EmptyState icon={BookOpen} title={messages.course.noSections} />}
      {drawn.map(renderSection)}
      {empty.length > 0 && drawn.length === listed.length && <EmptySections sections={empty} />}
    </>
  );
}
