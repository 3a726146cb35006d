export const PRACTICE_COUNTS = [5, 10, 20, 50, 100];
export const USUAL_PRACTICE_COUNT = 10;
