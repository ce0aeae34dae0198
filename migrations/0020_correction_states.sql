-- Going back to a generation sets aside the corrections that it lacks.
alter table corrections drop constraint corrections_ended_as_check;
alter table corrections add check (ended_as in ('revoked', 'expired', 'set-aside'));

-- A proposed correction is not in force. On approval its `version` moves on, and `proposed_version` keeps the first.
alter table corrections
  add column proposed boolean not null default false,
  add column proposed_version integer,
  add column approved_by text,
  add column approved_at timestamptz;
