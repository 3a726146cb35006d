export interface AdministrationTables {
  /** Something that one student is told. `content` is JSON. */
  notices: {
    id: string;
    user_id: string;
    content: string;
    created_at: number;
    read_at: number | null;
  };
  /** With no course, it is for everyone. */
  announcements: {
    id: string;
    course_id: string | null;
    course_name: string | null;
    title: string;
    text: string;
    /** Goes up with each change, so that nobody overwrites one that they have not seen. */
    revision: number;
    posted_at: number;
    edited_at: number | null;
    withdrawn_at: number | null;
  };
  announcement_reads: { user_id: string; announcement_id: string };
  /** The id is the link's secret. `courses` is a JSON list of ids. */
  join_links: {
    id: string;
    courses: string;
    created_at: number;
    joined: number;
    withdrawn_at: number | null;
  };
  /** An administrator's upload. `courses` (JSON) is null until they confirm it. */
  class_lists: {
    id: string;
    user_id: string;
    file_name: string;
    notes: string;
    courses: string | null;
    expires_at: number;
  };
  class_list_rows: {
    list_id: string;
    position: number;
    username: string;
    name: string;
    /** The list's own password until the row has an outcome, and from then on a generated one. */
    sealed_password: string | null;
    outcome: 'added' | 'existing' | null;
  };
}
