ALTER TABLE recording ADD COLUMN is_whole_race INTEGER NOT NULL DEFAULT 0;

ALTER TABLE recording ADD COLUMN is_dated_by_saving INTEGER NOT NULL DEFAULT 0;

UPDATE recording SET is_whole_race = richness < 0, richness = abs(richness);

-- With the length, finding what was under way at a given time reads no row that was not.
DROP INDEX recording_by_start;

CREATE INDEX recording_by_start ON recording (start_unix_s, elapsed_s);
