-- How many of its levels cannot be played.
ALTER TABLE collections ADD COLUMN faulty INTEGER NOT NULL DEFAULT 0;
-- Its levels' numbers in their order, as JSON, once it has been edited. Numbers never change, since games and records hold them.
ALTER TABLE collections ADD COLUMN sequence TEXT NOT NULL DEFAULT '';
-- When its owner last put it first in their list.
ALTER TABLE collections ADD COLUMN raised BIGINT NOT NULL DEFAULT 0;
