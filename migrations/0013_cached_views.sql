-- A table whose name starts with cached_ holds only what can be worked out again. It is safe to empty, and backups
-- leave it out.
create table cached_views (
  id uuid primary key default gen_random_uuid(),
  program_id integer not null references programs,
  -- A fingerprint of the code that built it. No other code reads it.
  code text not null,
  version integer not null,
  rules_version integer not null,
  generation integer,
  batches_key text not null,
  -- False until all its parts are written.
  complete boolean not null default false,
  created_at timestamptz not null default now()
);
create index on cached_views (program_id);

create table cached_view_parts (
  view uuid not null references cached_views on delete cascade,
  part integer not null,
  bytes bytea not null,
  primary key (view, part)
);
-- The parts are compressed already.
alter table cached_view_parts alter column bytes set storage external;

-- A generation that nobody can need again keeps only its report.
alter table generations
  alter column importance drop not null,
  alter column scheme drop not null,
  alter column model drop not null,
  alter column onnx drop not null;
