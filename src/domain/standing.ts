import type { Section } from '#contract/catalogue';
import type { CourseStanding, ModuleStanding, WorkDates, WorkStatus } from '#contract/standing';

export type Work = WorkDates & { status: WorkStatus | null };

/** The status now, which for the device's copy may be long after the server gave it. */
export function statusAt({ status, dueAt, closesAt }: Work, now: number): WorkStatus | null {
  if (status === null || status === 'done') return status;
  if (now >= (closesAt ?? Infinity)) return 'missed';
  return status !== 'missed' && now > (dueAt ?? Infinity) ? 'overdue' : status;
}

export interface Deadline {
  kind: 'opens' | 'due' | 'closes';
  at: number;
}

/** The one date that matters now. Work that is done has none. */
export function deadlineAt(work: Work, now: number): Deadline | null {
  const { opensAt, dueAt, closesAt, status } = work;
  if (status === 'done') return null;
  if (opensAt !== null && opensAt > now) return { kind: 'opens', at: opensAt };
  const closing: Deadline | null = closesAt === null ? null : { kind: 'closes', at: closesAt };
  const isDueFirst = dueAt !== null && dueAt <= (closesAt ?? Infinity);
  return isDueFirst && now < (closesAt ?? Infinity) ? { kind: 'due', at: dueAt } : closing;
}

export interface Tick {
  course: string;
  module: string;
  /** The module's name, for a message that may come after its page has gone. */
  name: string;
  isDone: boolean;
}

export function withTick(standing: CourseStanding, { module, isDone }: Tick): CourseStanding {
  const modules = standing.modules.map((one) =>
    one._id === module && one.completion
      ? { ...one, completion: { ...one.completion, isDone } }
      : one,
  );
  return { ...standing, modules };
}

export type Standings = Map<string, ModuleStanding>;

export interface SectionTally {
  done: number;
  tracked: number;
  changed: number;
}

/** Counts a section's rows, its subsections' included. */
export function tallyOf(section: Section, all: Section[], standings: Standings): SectionTally {
  const rows = all
    .filter(({ _id, parent }) => _id === section._id || parent === section._id)
    .flatMap(({ modules }) => modules)
    .flatMap(({ _id }) => standings.get(_id) ?? []);
  return {
    done: rows.filter(({ completion }) => completion?.isDone).length,
    tracked: rows.filter(({ completion }) => completion).length,
    changed: rows.filter(({ change }) => change).length,
  };
}

/** The element id of a section on its course's page. */
export const sectionAnchor = (sectionId: string) => `section-${encodeURIComponent(sectionId)}`;
