export interface Profile {
  id: string;
  name: string;
}

/** The reply of `GET /api/profile`. */
export interface ProfileSession {
  profile: Profile | null;
}
