import type { ApiToken, PreferencesPatch, Profile } from '@slipway/shared-types';
import { defineStore } from '../database/database';

export interface SecondFactor {
  /** Sealed. */
  secret: string;
  /** The time step of the last code taken, so that none is taken twice. */
  last_step: number;
  recovery_digests: string[];
}

export interface User extends Profile {
  _id: string;
  email: string;
  /** Empty while the account has no password. */
  password_hash: string;
  is_instance_admin: boolean;
  is_email_verified?: boolean;
  /** Only what its owner has set. */
  preferences?: PreferencesPatch;
  second_factor?: SecondFactor;
  /** Unique, so that of two people who sign up at once on a new instance only one is first. */
  is_founder?: true;
  /** Written only to make transactions that change who is an admin take turns. */
  admin_checks?: number;
  created_at: Date;
}

export const userStore = defineStore<User>(
  'users',
  {
    _id: String,
    email: { type: String, required: true },
    password_hash: { type: String, default: '' },
    display_name: { type: String, required: true },
    first_name: { type: String, default: '' },
    last_name: { type: String, default: '' },
    is_fictional: { type: Boolean, default: false },
    is_instance_admin: { type: Boolean, default: false },
    is_founder: Boolean,
    is_email_verified: Boolean,
    is_deactivated: Boolean,
    avatar_url: String,
    cover_image_url: String,
    user_timezone: String,
    preferences: Object,
    second_factor: Object,
    created_at: { type: Date, default: Date.now },
  },
  [{ email: 1 }, { unique: true }],
  [{ is_founder: 1 }, { unique: true, sparse: true }],
);

/** Secrets are stored as digests, so a copy of the database lets nobody in. */
export interface SignIn {
  /** The digest of the cookie's value. */
  _id: string;
  user_id: string;
  expires_at: Date;
  created_at?: Date;
  user_agent?: string;
  ip?: string;
}

export const signInStore = defineStore<SignIn>(
  'sign_ins',
  {
    _id: String,
    user_id: { type: String, required: true },
    expires_at: { type: Date, required: true },
    created_at: Date,
    user_agent: String,
    ip: String,
  },
  [{ user_id: 1 }],
  [{ expires_at: 1 }, { expireAfterSeconds: 0 }],
);

export interface StoredToken extends ApiToken {
  /** The digest of the token. */
  _id: string;
  workspace_id: string;
}

export const tokenStore = defineStore<StoredToken>(
  'api_tokens',
  {
    _id: String,
    id: { type: String, required: true },
    workspace_id: { type: String, required: true },
    user_id: { type: String, required: true },
    label: { type: String, required: true },
    description: { type: String, default: '' },
    created_at: { type: String, required: true },
    expired_at: { type: String, default: null },
    last_used: { type: String, default: null },
    is_read_only: Boolean,
    is_service: Boolean,
  },
  [{ workspace_id: 1, user_id: 1 }],
);
