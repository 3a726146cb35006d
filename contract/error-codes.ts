/**
 * Every error code with its HTTP status. A 401 has several meanings, so clients branch on the code.
 */
export const errorStatus = {
  invalid_request: 400,
  not_found: 404,
  request_too_large: 413,
  too_many_requests: 429,
  internal_error: 500,
  maintenance: 503,
  not_ready: 503,

  invalid_credentials: 401,
  session_ended: 401,
  profile_missing: 404,
  admins_only: 403,

  not_enrolled: 401,
  course_unavailable: 403,
  activity_unavailable: 403,
  enrolment_closed: 403,
  enrolment_key_needed: 403,
  enrolment_key_wrong: 403,

  attempt_refused: 401,
  attempt_closed: 401,
  attempt_overdue: 409,
  attempt_busy: 503,
  start_refused: 403,
  carry_over_failed: 502,
  quiz_password_needed: 403,
  quiz_password_wrong: 403,
  quiz_rule_unsupported: 409,
  invalid_answer: 400,
  stale_answer: 409,
  slot_closed: 409,
  slot_changed: 409,
  file_needed: 409,

  platform_unreachable: 502,
  platform_timeout: 504,
  platform_error: 502,
  platform_service_off: 502,
  password_change_required: 403,
  policy_not_accepted: 403,

  folder_needed: 404,
  folder_read_only: 409,
  folder_full: 507,
  folder_busy: 409,
  edit_conflict: 409,
  name_refused: 400,
  settings_unreadable: 409,
  invalid_key: 400,
  preview_stale: 409,

  telegram_off: 404,
  telegram_code_invalid: 400,
  telegram_not_linked: 400,
  telegram_blocked: 409,
  telegram_rate_limited: 429,
  telegram_file_too_large: 413,
  telegram_unreachable: 502,

  explainer_off: 501,
  explainer_failed: 502,
  explanation_not_allowed: 403,
  explanation_limit: 429,

  question_hidden: 404,
  nothing_to_export: 404,
  too_many_plans: 409,
  username_mismatch: 400,
} as const;

export type ErrorCode = keyof typeof errorStatus;
