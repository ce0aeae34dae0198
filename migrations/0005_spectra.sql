-- A dataset or a model with no program is only for keys that are held to none.
create table spectral_datasets (
  id uuid primary key,
  number integer generated always as identity unique,
  program_id integer references programs,
  format integer not null,
  name text,
  summary json not null,
  created_by text not null,
  created_at timestamptz not null default now()
);

-- A model outlives its dataset, so no key ties the two.
create table spectral_models (
  id uuid primary key,
  number integer generated always as identity unique,
  program_id integer references programs,
  format integer not null,
  name text,
  summary json not null,
  created_by text not null,
  created_at timestamptz not null default now()
);

-- The bulk of a dataset or a model, in parts. They are written before their owner's row, which publishes them.
create table spectral_parts (
  owner uuid not null,
  content text not null,
  part integer not null,
  bytes bytea not null,
  created_at timestamptz not null default now(),
  primary key (owner, content, part)
);

-- What a model said of one spectrum of a sample. It outlives the model, and the sample may not be posted yet.
create table screenings (
  id uuid primary key default gen_random_uuid(),
  number integer generated always as identity unique,
  program_id integer not null references programs,
  upload uuid not null,
  sample_id text collate "C" not null,
  model uuid not null,
  spectrum_hash text not null,
  suspect boolean not null,
  format integer not null,
  finding json not null,
  created_by text not null,
  created_at timestamptz not null default now(),
  unique (program_id, sample_id, model, spectrum_hash)
);
