export const NOTIFICATION_MS = 5000;
export const NOTIFICATION_TICK_MS = 250;
export const NOTIFICATION_FADE_MS = 300;
export const LOGIN_TOAST_MS = 5000;
export const REVIEW_TOAST_MS = 2000;

export const SESSION_SYNC_MS = 100_000;
export const CACHE_RETENTION_MS = 60_000;
export const MAINTENANCE_POLL_MS = 15_000;
/** A request that stays silent this long has failed, whatever the browser says of the network. */
export const REQUEST_TIMEOUT_MS = 30_000;
/** Before it shows a mock, the server asks the platform about each of its quizzes in turn. */
export const MOCK_TIMEOUT_MS = 120_000;

export const TYPING_PAUSE_MS = 600;
export const FIRST_RETRY_MS = 1000;
export const LONGEST_RETRY_MS = 30_000;
export const SUBMIT_RETRY_MS = 3000;
export const SUBMIT_RECHECK_MS = 5000;
export const DOUBLE_TAP_MS = 500;
/** The time left at which a student is warned, longest first. */
export const TIME_WARNINGS_MS = [300_000, 60_000] as const;

export const AVATAR_IMAGE_SIZE = 1;
export const MAX_LETTERED_CHOICES = 26;
export const NAVIGATOR_COLUMNS = 5;
export const MAX_DROPDOWN_MATCHES = 5;

export const SCROLL_TO_TOP_PX = 500;
export const PAGE_END_MARGIN_PX = 50;
export const SCROLL_SAVE_MS = 150;
export const SCROLL_RESTORE_MS = 10;

export const SKELETONS = { items: 5, attemptRows: 3, sections: 3 } as const;

/** A window of exactly this width still counts as the smaller size. */
export const BREAKPOINTS = { Small: 640, Medium: 768, Large: 1024, XLarge: 1280, XXLarge: 1536 };

/** Bubbles from a card that the app has just scrolled to. */
export const PLACED_EVENT = 'rounds:placed';
/** Sent to the window as a smooth scroll begins. */
export const GLIDING_EVENT = 'rounds:gliding';
