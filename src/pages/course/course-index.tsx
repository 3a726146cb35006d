import { useEffect, useRef, useState } from 'react';
import type { Section } from '#contract/catalogue';
import { listen } from '../../effects/listen';
import { SectionIndex } from '../../components/course/section-index';
import { sectionAnchor, tallyOf, type Standings } from '../../domain/standing';
import { listedSections } from './course-content';

/** A section is the current one once its top is this near the screen's. */
const READING_LINE = 120;

const panelOf = (id: string) => document.getElementById(sectionAnchor(id));

/** The section index, which follows the scroll. */
export function CourseIndex({
  sections,
  standings,
}: {
  sections: Section[];
  standings: Standings;
}) {
  const listed = listedSections(sections);
  const [current, setCurrent] = useState<string>();
  // The last sections can't reach the top, so a jump's own scroll must not pick another.
  const jumpedTo = useRef<number>(null);

  useEffect(() => {
    const ids = listedSections(sections).map(({ _id }) => _id);
    const isPassed = (id: string) =>
      (panelOf(id)?.getBoundingClientRect().top ?? Infinity) < READING_LINE;
    return listen('scroll', () => {
      if (scrollY !== jumpedTo.current) setCurrent(ids.findLast(isPassed));
    });
  }, [sections]);

  function jump(id: string) {
    panelOf(id)?.scrollIntoView();
    panelOf(id)?.focus({ preventScroll: true });
    jumpedTo.current = scrollY;
    setCurrent(id);
  }

  if (listed.length < 2) return null;
  return (
    <SectionIndex
      sections={listed.map((section) => ({
        _id: section._id,
        name: section.displayName,
        ...tallyOf(section, sections, standings),
      }))}
      current={current ?? listed[0]?._id}
      onJump={jump}
    />
  );
}
