create table subscriptions (
  id uuid primary key default gen_random_uuid(),
  program_id integer not null references programs,
  email text not null,
  language text not null check (language in ('en', 'zh')),
  frequency text not null check (frequency in ('immediate', 'daily')),
  hour integer not null,
  time_zone text not null,
  -- Each mail's link holds it, so it cannot be stored as a hash. It can only end the subscription.
  token text not null unique,
  created_by text not null,
  created_at timestamptz not null default now()
);
create unique index on subscriptions (program_id, lower(email));

alter table webhooks add paused_until timestamptz;

alter table deliveries
  alter webhook_id drop not null,
  add subscription_id uuid references subscriptions on delete cascade,
  add check (num_nonnulls(webhook_id, subscription_id) = 1);
alter table deliveries add receiver_id uuid not null generated always as (coalesce(webhook_id, subscription_id)) stored;
create index on deliveries (receiver_id, number);
create index on deliveries (subscription_id);
