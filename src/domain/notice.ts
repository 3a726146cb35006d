export type NoticeType = 'success' | 'warning' | 'error' | 'base';

export interface Notice {
  text: string;
  type?: NoticeType;
  /** Milliseconds. */
  duration?: number;
  /** It replaces any notice on the same topic. Without one, its text is its topic. */
  topic?: string;
}

/** The welcome outdates the request for a profile. */
export const ARRIVAL_TOPIC = 'arrival';
