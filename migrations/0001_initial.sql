-- Names this database's queue and ETags, so that two installations can share one Redis.
create table installation (id uuid primary key default gen_random_uuid());
insert into installation default values;

create table keys (
  id uuid primary key default gen_random_uuid(),
  name text not null,
  role text not null check (role in ('viewer', 'inspector', 'expert', 'admin')),
  programs text[],
  hash text not null unique,
  created_at timestamptz not null default now(),
  expires_at timestamptz,
  revoked_at timestamptz
);

-- Every visible change locks this row and raises its version. Other tables say at which version a row
-- began and ended, so a program can be read as of one version without holding a transaction open.
create table programs (
  id integer generated always as identity primary key,
  name text not null unique,
  version integer not null default 0,
  -- The last change to what training learns from, and the last to how stored text is judged.
  data_version integer not null default 0,
  rules_version integer not null default 0,
  -- The data that training last tried, so that a failed automatic training is not repeated on it.
  attempted_version integer not null default 0,
  generation integer,
  -- Set while a person has gone back to that generation.
  pinned_version integer,
  created_at timestamptz not null default now()
);

create table settings (
  program_id integer not null references programs,
  version integer not null,
  settings json not null,
  primary key (program_id, version)
);

create table limit_tables (
  program_id integer not null references programs,
  version integer not null,
  limits json not null,
  primary key (program_id, version)
);

-- A batch is staged until it has a published version, and live from then until it has a withdrawn one.
create table batches (
  number integer generated always as identity primary key,
  id uuid not null unique default gen_random_uuid(),
  program_id integer not null references programs,
  published_version integer,
  withdrawn_version integer,
  mode text not null check (mode in ('merge', 'replace')),
  content_hash text not null,
  filename text,
  samples integer not null,
  results integer not null,
  added integer not null default 0,
  revised integer not null default 0,
  attribute_types json not null,
  created_by text not null,
  created_at timestamptz not null default now(),
  touched_at timestamptz not null default now(),
  withdrawn_at timestamptz
);
create index on batches (program_id, published_version);
create index on batches (program_id, content_hash);

-- What one batch said of one sample. Never updated. A foreign key would cost a lookup for each row.
create table sample_entries (
  batch integer not null,
  position integer not null,
  program_id integer not null,
  sample_id text collate "C" not null,
  entry text not null,
  primary key (batch, position)
);
create index on sample_entries (program_id, sample_id);

create table idempotency_keys (
  program_id integer not null references programs,
  key text not null,
  content_hash text not null,
  answer json not null,
  primary key (program_id, key)
);

-- Uploads that wait for a job, and rejected rows that wait to be fetched. Kept for a limited time.
create table held_files (
  id uuid not null,
  part integer not null,
  program_id integer not null references programs,
  media_type text not null,
  bytes bytea not null,
  created_at timestamptz not null default now(),
  primary key (id, part)
);

create table corrections (
  id uuid primary key default gen_random_uuid(),
  program_id integer not null references programs,
  version integer not null,
  ended_version integer,
  ended_as text check (ended_as in ('revoked', 'expired')),
  changes json not null,
  reason text not null,
  author text not null,
  key_id uuid,
  created_at timestamptz not null default now(),
  expires_at timestamptz,
  ended_at timestamptz
);
create index on corrections (program_id, version);

create table generations (
  program_id integer not null references programs,
  number integer not null,
  format integer not null,
  -- The version of the program that it learned from.
  version integer not null,
  report json not null,
  importance json not null,
  scheme json not null,
  model json not null,
  onnx bytea not null,
  created_by text not null,
  created_at timestamptz not null default now(),
  primary key (program_id, number)
);

create table jobs (
  id uuid primary key default gen_random_uuid(),
  number integer generated always as identity unique,
  program_id integer not null references programs,
  kind text not null,
  automatic boolean not null default false,
  state text not null default 'queued' check (state in ('queued', 'running', 'done', 'failed', 'cancelled')),
  input json not null,
  progress double precision not null default 0,
  result json,
  error json,
  attempts integer not null default 0,
  created_by text not null,
  created_at timestamptz not null default now(),
  run_after timestamptz not null default now(),
  started_at timestamptz,
  heartbeat_at timestamptz,
  finished_at timestamptz
);
create index on jobs (program_id, kind, number) where state in ('queued', 'running');
create unique index one_running_job on jobs (program_id, kind) where state = 'running';

create table audit (
  number integer generated always as identity primary key,
  program_id integer references programs,
  at timestamptz not null default now(),
  actor text not null,
  key_id uuid,
  action text not null,
  subject text not null,
  reason text,
  details json not null
);
create index on audit (program_id, number);

create function refuse_change() returns trigger language plpgsql as $$
begin
  raise exception 'The % table is append-only', tg_table_name;
end
$$;
create trigger append_only before update or delete or truncate on audit
  for each statement execute function refuse_change();
