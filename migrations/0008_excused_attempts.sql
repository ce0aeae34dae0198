-- Attempts that a stop, a restore or a full disk ended. They do not count towards giving a job up.
alter table jobs add column excused_attempts integer not null default 0;
