export type NoticeType = 'success' | 'warning' | 'error' | 'base';

export interface Notice {
  text: string;
  type?: NoticeType;
  /** Milliseconds. */
  duration?: number;
}
