export interface CampusTables {}
