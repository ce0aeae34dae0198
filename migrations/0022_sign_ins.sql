-- A sign-in is a short-lived key that a browser holds as a cookie. This is the person's id at the identity provider.
alter table keys add column subject text;
