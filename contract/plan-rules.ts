export const USUAL_DAILY_LIMIT = 50;
export const MAX_DAILY_LIMIT = 500;
export const MAX_PLANS = 20;
export const MAX_PLAN_DAYS = 365;
export const MAX_PLAN_NAME_LENGTH = 100;

/** Fewer would drag a short quiz out over weeks, and leave no time to meet it again. */
const LEAST_SHARE = 10;

/** How many new questions a plan's day brings, when `perDay` would just be in time. */
export const dailyShare = (perDay: number, dailyLimit: number) =>
  Math.min(Math.max(perDay, LEAST_SHARE), dailyLimit);
