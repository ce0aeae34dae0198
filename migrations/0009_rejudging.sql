-- Programs whose samples release 0.2.0 or earlier judged, each as it then stood. The next start audits the verdicts
-- that today's rules change, and deletes the row.
create table rejudgings (
  program_id integer primary key references programs,
  version integer not null
);
insert into rejudgings select id, version from programs;
