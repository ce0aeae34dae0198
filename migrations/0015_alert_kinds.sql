-- Kinds are listed in the code alone.
alter table alerts drop constraint alerts_kind_check;
alter table alerts
  -- What it is about, for a kind whose alerts are not told apart by their evidence.
  add column subject text,
  -- Its evidence when it was last closed, and the evidence that is no longer in the program.
  add column covered json,
  add column withdrawn json not null default '[]';
update alerts set covered = evidence where state = 'closed';
update alerts set withdrawn = evidence where kind = 'result' and retraction = 'withdrawn';
create index on audit (subject) where action like 'alert.%';

-- The `history` of each batch that was posted with one, by the version that published the batch.
create table history_overrides (
  program_id integer not null references programs,
  version integer not null,
  is_history boolean not null,
  primary key (program_id, version)
);

-- What a scan keeps so that the next need not start from the first sample. It is safe to delete.
create table cached_scans (
  program_id integer not null references programs,
  kind text not null,
  bytes bytea not null,
  primary key (program_id, kind)
);
