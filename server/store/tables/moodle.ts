export interface MoodleTables {}
