-- What a plan was asked with, and each revision's lines, are blobs under its id.
create table plans (
  id uuid primary key,
  number integer generated always as identity unique,
  program_id integer not null references programs,
  name text not null,
  unique (program_id, name)
);

-- A revision never changes, except that it may be approved once.
create table plan_revisions (
  plan uuid not null references plans on delete cascade,
  revision integer not null,
  summary json not null,
  author text not null,
  author_key uuid,
  reason text,
  created_at timestamptz not null default now(),
  approved_by text,
  approver_key uuid,
  approved_at timestamptz,
  primary key (plan, revision)
);

-- A batch belongs to one plan at most.
create table plan_batches (
  batch uuid primary key references batches (id),
  plan uuid not null references plans on delete cascade
);
create index on plan_batches (plan);
