export interface ExplanationTables {}
