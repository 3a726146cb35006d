import type { ErrorCode } from '#contract/error-codes';

/** The server's errors, by code. It sends these as `userMessage`, so the app does not load them. */
export const byCode: Record<ErrorCode, string> = {
  invalid_request: 'The request was not understood.',
  not_found: 'This does not exist, or it is hidden from you.',
  request_too_large: 'The request is too large.',
  too_many_requests: 'Too many tries. Wait a few minutes, then try again.',
  internal_error: 'Something went wrong on the server.',
  maintenance: 'The website has been shutdown temporarily.',
  not_ready: 'The server cannot reach its database.',

  invalid_credentials: 'Wrong username or password.',
  session_ended: 'Your session has ended. Please sign in again.',
  profile_missing: "You don't have a profile yet. Set one up to continue.",
  admins_only: 'Only system administrators can access this.',

  not_enrolled: "You're not enrolled in this course.",
  course_unavailable: 'This course is currently unavailable.',
  activity_unavailable: 'This activity is not available to you.',
  enrolment_closed: "You can't enrol yourself in this course. Ask your teacher to add you.",
  enrolment_key_needed: 'This course needs an enrolment key. Your teacher has it.',
  enrolment_key_wrong: 'That enrolment key is not right.',

  attempt_refused: "This attempt doesn't exist, or it isn't yours.",
  attempt_closed: 'This attempt has already ended.',
  attempt_overdue: 'Time is up, so answers can no longer change. Submit the attempt now.',
  attempt_busy: 'This attempt is still saving another change. Try again in a moment.',
  start_refused: "You can't start an attempt at this quiz now.",
  carry_over_failed: 'Your new attempt has started, but your right answers could not be filled in.',
  quiz_password_needed: 'This quiz needs a password. Your teacher has it.',
  quiz_password_wrong: 'That quiz password is not right.',
  quiz_rule_unsupported: "This quiz has a rule that only Moodle's own pages can follow.",
  invalid_answer: "That answer doesn't fit this question.",
  stale_answer: 'This question was answered differently on another tab or device.',
  slot_closed: 'That question has been checked, replaced or left behind, so it takes no answer.',
  slot_changed: 'This question has changed since you last saw it. Look at it again first.',
  file_needed: 'A file of this essay has not arrived yet.',

  platform_unreachable: 'Moodle could not be reached. Try again in a few minutes.',
  platform_timeout: 'Moodle took too long to answer. Try again in a few minutes.',
  platform_error: 'Moodle answered with an error. Try again in a few minutes.',
  platform_service_off: "Moodle's mobile service is off. Ask its administrator to switch it on.",
  password_change_required: 'Moodle wants you to change your password. Do that there first.',
  policy_not_accepted: 'Moodle wants you to accept its site policy. Do that there first.',

  folder_needed: 'This site gets its courses from Moodle, so do this there.',
  folder_read_only: 'Rounds may not write to the content folder, so nothing was changed.',
  folder_full: "The server's disk is full, so nothing was changed.",
  folder_busy: 'The content folder is being changed. Try again in a minute.',
  edit_conflict: 'Someone else has changed this since you opened it, so it was not overwritten.',
  name_refused: 'That name cannot be used in the content folder.',
  settings_unreadable: 'Its settings file has a fault that must first be mended in the folder.',

  telegram_off: 'This site has no Telegram bot.',
  telegram_code_invalid: 'That code is wrong, used or expired. Send /start to the bot for another.',
  telegram_not_linked: 'You have to connect your telegram account first.',
  telegram_blocked: 'The bot cannot write to you. Unblock it in Telegram, send /start, then retry.',
  telegram_rate_limited: 'Telegram is limiting messages. Try again in a minute.',
  telegram_file_too_large: 'Telegram takes files of up to 50 MB. Download this one instead.',
  telegram_unreachable: 'Telegram could not be reached. Try again later, or download the file.',

  explainer_off: 'No AI service is set up on this site.',
  explainer_failed: 'The AI service did not answer.',
  explanation_not_allowed: 'An explanation is given only once you have been shown the answer.',
  explanation_limit: "You've used all of today's explanations. Try again tomorrow.",

  question_hidden:
    'This question shows only while its quiz lets you review it, with no attempt open.',
  nothing_to_export: 'None of these questions has an answer that stays open to you for good.',
  too_many_plans: 'You have as many exam plans as Rounds keeps. Delete an old one first.',
  username_mismatch: 'That is not your username.',
};
