-- The files that sleep and wellness were read from. Nothing that a sync fetched is among them, so deleting a service's
-- data leaves no copy here.
CREATE TABLE wellness_original (
    original_hash BLOB PRIMARY KEY REFERENCES original (hash),
    last_day TEXT NOT NULL,
    -- What the athlete said of dates such as 3/4/2026, or nothing.
    date_order TEXT NOT NULL
) STRICT, WITHOUT ROWID;

ALTER TABLE recording ADD COLUMN is_incomplete INTEGER NOT NULL DEFAULT 0;
