-- The files that sleep and wellness were read from. Nothing that a sync fetched is among them, so deleting a service's
-- data leaves no copy here.
CREATE TABLE wellness_original (
    original_hash BLOB PRIMARY KEY REFERENCES original (hash),
    last_day TEXT NOT NULL,
    -- What the athlete said of dates such as 3/4/2026, or nothing.
    date_order TEXT NOT NULL
) STRICT, WITHOUT ROWID;

ALTER TABLE recording ADD COLUMN is_incomplete INTEGER NOT NULL DEFAULT 0;

-- The workouts move to a new table, as dropping a column reads the whole schema several times over. The highest id
-- ever given moves with them.
PRAGMA defer_foreign_keys = ON;
CREATE TABLE earlier_workout AS SELECT * FROM workout;
UPDATE sqlite_sequence SET name = 'earlier_workout' WHERE name = 'workout';
DROP TABLE workout;

-- One outing, and what the athlete said about it. A deleted one keeps its row, so that it stays deleted.
CREATE TABLE workout (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    is_deleted INTEGER NOT NULL DEFAULT 0,
    is_kept_apart INTEGER NOT NULL DEFAULT 0,
    -- Also true once the athlete has taken a note or a deletion back, so that no older export repeats it.
    was_edited INTEGER NOT NULL DEFAULT 0,
    -- One JSON object with the keys of core/domain/CorrectionFields.cpp.
    corrections TEXT NOT NULL DEFAULT '{}',
    -- As they were before the last change, for `edit --undo`.
    earlier_corrections TEXT
) STRICT;

UPDATE sqlite_sequence SET name = 'workout' WHERE name = 'earlier_workout';

INSERT INTO workout (id, is_deleted, is_kept_apart, was_edited, corrections)
SELECT id, is_deleted, is_kept_apart, was_edited, json_patch('{}', json_object(
    'kind', kind,
    'was_ill', json(iif(was_ill, 'true', 'null')),
    'has_bad_heart_rate', json(iif(has_bad_heart_rate, 'true', 'null')),
    'manual_tss', manual_tss,
    'temperature_c', temperature_c,
    'note', nullif(note, '')))
FROM earlier_workout;

DROP TABLE earlier_workout;

-- A cache: the totals and figures of a workout whose crop, distance or sport was corrected.
CREATE TABLE corrected_measurement (
    workout_id INTEGER PRIMARY KEY REFERENCES workout (id) ON DELETE CASCADE,
    signature BLOB NOT NULL,
    measurement BLOB NOT NULL
) STRICT;

-- What the athlete said of a pair. Workouts name theirs in their corrections.
CREATE TABLE shoe_pair (
    name TEXT PRIMARY KEY,
    earlier_m REAL NOT NULL,
    limit_m REAL NOT NULL,
    is_retired INTEGER NOT NULL
) STRICT;

-- From each day on, the pair of a run that names none; NULL for no pair.
CREATE TABLE default_shoe (
    from_day TEXT PRIMARY KEY,
    name TEXT
) STRICT;

ALTER TABLE race ADD COLUMN name TEXT NOT NULL DEFAULT '';
ALTER TABLE race ADD COLUMN goal_s REAL;
ALTER TABLE race ADD COLUMN priority TEXT NOT NULL DEFAULT 'a';

CREATE TABLE check_in (
    day TEXT PRIMARY KEY,
    feel INTEGER,
    pain INTEGER,
    pain_place TEXT NOT NULL
) STRICT;

-- A day of the plan that the athlete moved, skipped or blocked. A move names its other day, and the session that came
-- from there unless that was a rest day.
CREATE TABLE day_change (
    day TEXT PRIMARY KEY,
    change TEXT NOT NULL,
    swapped_with TEXT,
    sport TEXT,
    kind TEXT,
    shape TEXT,
    minutes INTEGER
) STRICT;

-- Activities under intervals.icu's ids, each with the original that came of it. A file is owed where the service
-- failed to send it.
CREATE TABLE intervals_activity (
    id TEXT PRIMARY KEY,
    day TEXT NOT NULL,
    original_hash BLOB,
    is_file_owed INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

-- Whether any sync found Oura linked to the account at intervals.icu.
CREATE TABLE intervals_account (
    id INTEGER PRIMARY KEY CHECK (id = 0),
    has_had_oura INTEGER NOT NULL
) STRICT;

-- What the athlete wrote at another service, as read from the row of its list that is this original.
CREATE TABLE service_remarks (
    original_hash BLOB PRIMARY KEY REFERENCES original (hash) ON DELETE CASCADE,
    entry_key TEXT NOT NULL,
    title TEXT NOT NULL,
    note TEXT NOT NULL,
    shoe TEXT NOT NULL,
    is_race INTEGER NOT NULL
) STRICT;

CREATE INDEX service_remarks_by_entry ON service_remarks (entry_key);

-- One UTC day of a weather model, at a position rounded to a tenth of a degree. core/store/WeatherDays.cpp lays out
-- `hours`.
CREATE TABLE weather_day (
    latitude_tenths INTEGER NOT NULL,
    longitude_tenths INTEGER NOT NULL,
    day TEXT NOT NULL,
    source TEXT NOT NULL,
    fetched_unix_s INTEGER NOT NULL,
    hours BLOB NOT NULL,
    PRIMARY KEY (latitude_tenths, longitude_tenths, day)
) STRICT, WITHOUT ROWID;

-- What the athlete was told to do on a day, before its workout was known.
CREATE TABLE advised_day (
    day TEXT PRIMARY KEY,
    -- A JSON list, as core/domain/AdvisedDay.cpp writes it. Empty for a rest day.
    sessions TEXT NOT NULL,
    -- Without the nights from Oura's API it would have been otherwise, so only those who may see them get it.
    rests_on_oura_api INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
