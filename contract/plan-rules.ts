export const USUAL_DAILY_LIMIT = 50;
export const MAX_DAILY_LIMIT = 500;
export const MAX_PLANS = 20;
export const MAX_PLAN_DAYS = 365;
export const MAX_PLAN_NAME_LENGTH = 100;
