-- Tells this database's backups and exports from those of another, which it must not replace.
CREATE TABLE identity (id BLOB NOT NULL) STRICT;

INSERT INTO identity VALUES (randomblob(16));

-- Each file as it arrived, compressed with zstd, under the 128-bit XXH3 hash of its plain bytes.
CREATE TABLE original (
    id INTEGER PRIMARY KEY,
    hash BLOB NOT NULL UNIQUE,
    format TEXT NOT NULL,
    bytes BLOB NOT NULL
) STRICT;

-- One outing, and what the athlete said about it. A deleted one keeps its row, so that it stays deleted.
CREATE TABLE workout (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    is_deleted INTEGER NOT NULL DEFAULT 0,
    is_kept_apart INTEGER NOT NULL DEFAULT 0,
    -- Also true once the athlete has taken a note or a deletion back, so that no older export repeats it.
    was_edited INTEGER NOT NULL DEFAULT 0,
    kind TEXT,
    was_ill INTEGER NOT NULL DEFAULT 0,
    has_bad_heart_rate INTEGER NOT NULL DEFAULT 0,
    manual_tss REAL,
    temperature_c REAL,
    note TEXT NOT NULL DEFAULT ''
) STRICT;

-- One copy of a workout.
CREATE TABLE recording (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    workout_id INTEGER NOT NULL REFERENCES workout (id),
    origin TEXT NOT NULL,
    original_hash BLOB NOT NULL REFERENCES original (hash),
    part INTEGER NOT NULL,
    richness REAL NOT NULL,
    sport TEXT NOT NULL,
    surface TEXT NOT NULL,
    name TEXT NOT NULL,
    device TEXT NOT NULL,
    start_unix_s INTEGER NOT NULL,
    utc_offset_s INTEGER,
    timer_s REAL NOT NULL,
    elapsed_s REAL NOT NULL,
    distance_m REAL,
    ascent_m REAL,
    avg_heart_rate_bpm REAL,
    max_heart_rate_bpm REAL,
    avg_power_w REAL,
    avg_cadence_per_min REAL,
    avg_temperature_c REAL,
    aerobic_effect REAL,
    anaerobic_effect REAL,
    is_multisport_leg INTEGER NOT NULL,
    is_dated_by_saving INTEGER NOT NULL,
    is_whole_race INTEGER NOT NULL,
    -- A cache, worked out again from the original when the program's analysis version differs.
    analysis_version INTEGER NOT NULL,
    figures BLOB NOT NULL,
    UNIQUE (original_hash, part)
) STRICT;

-- With the length, finding what was under way at a given time reads no row that was not.
CREATE INDEX recording_by_start ON recording (start_unix_s, elapsed_s);

CREATE INDEX recording_by_workout ON recording (workout_id);

CREATE INDEX recording_by_version ON recording (analysis_version);

-- Only those that the athlete has ever changed.
CREATE TABLE setting (
    key TEXT PRIMARY KEY,
    value TEXT
) STRICT;

-- Days are local dates, YYYY-MM-DD.
CREATE TABLE threshold (
    kind TEXT NOT NULL,
    from_day TEXT NOT NULL,
    value REAL NOT NULL,
    PRIMARY KEY (kind, from_day)
) STRICT;

-- Seven rows if the athlete wrote a training week, else none. A row without a sport is a rest day.
CREATE TABLE planned_day (
    weekday INTEGER PRIMARY KEY CHECK (weekday BETWEEN 1 AND 7),
    sport TEXT,
    kind TEXT
) STRICT;

CREATE TABLE ceiling (
    sport TEXT NOT NULL,
    kind TEXT NOT NULL,
    minutes INTEGER NOT NULL,
    PRIMARY KEY (sport, kind)
) STRICT;

CREATE TABLE race (
    day TEXT PRIMARY KEY,
    distance_m REAL NOT NULL
) STRICT;

CREATE TABLE ill_day (day TEXT PRIMARY KEY) STRICT;

-- One row for each local date and origin. A night belongs to the date on which it ended.
CREATE TABLE wellness (
    day TEXT NOT NULL,
    origin TEXT NOT NULL,
    training_readiness_level TEXT,
    -- The main sleep: its start in ISO 8601 with offset, and a byte for every five minutes (deep, light, REM, awake).
    bedtime TEXT,
    sleep_stages BLOB,
    sleep_duration_hours REAL,
    deep_sleep_hours REAL,
    rem_sleep_hours REAL,
    sleep_efficiency_pct REAL,
    hrv_ms REAL,
    resting_hr REAL,
    sleep_score REAL,
    rem_percentage REAL,
    deep_percentage REAL,
    stress_level REAL,
    max_stress REAL,
    rest_stress_duration_hours REAL,
    body_battery_start REAL,
    body_battery_end REAL,
    body_battery_charged REAL,
    body_battery_drained REAL,
    training_readiness_score REAL,
    recovery_time_hours REAL,
    hrv_7day_avg REAL,
    PRIMARY KEY (day, origin)
) STRICT, WITHOUT ROWID;

-- How syncing with each service has gone. Keys and tokens are never in this database.
CREATE TABLE sync (
    service TEXT PRIMARY KEY,
    last_success_unix_s INTEGER,
    failure TEXT NOT NULL,
    is_signed_out INTEGER NOT NULL
) STRICT;

-- Days that were fetched when they were old enough not to change any more.
CREATE TABLE synced_range (
    feed TEXT NOT NULL,
    first_day TEXT NOT NULL,
    last_day TEXT NOT NULL,
    PRIMARY KEY (feed, first_day)
) STRICT;

-- The newest day for which each feed had anything.
CREATE TABLE synced_newest (
    feed TEXT PRIMARY KEY,
    day TEXT NOT NULL
) STRICT;

-- Activities under Garmin's ids. A file is owed where Garmin has one but failed to send it.
CREATE TABLE garmin_activity (
    id INTEGER PRIMARY KEY,
    day TEXT NOT NULL,
    name TEXT NOT NULL,
    is_file_owed INTEGER NOT NULL
) STRICT;

-- The heart rates behind the athlete's zones at Garmin, from the day on which each was first seen.
CREATE TABLE garmin_threshold (
    kind TEXT NOT NULL,
    from_day TEXT NOT NULL,
    value REAL NOT NULL,
    PRIMARY KEY (kind, from_day)
) STRICT;

-- The files of the watched folder and of plugged-in watches that have been imported, so that none is read twice.
CREATE TABLE seen_file (
    path TEXT PRIMARY KEY,
    size_bytes INTEGER NOT NULL,
    modified_unix_ms INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

-- A cache of a language model's checked wording, under the hash of all that went into the request.
CREATE TABLE wording (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    request_hash BLOB NOT NULL UNIQUE,
    outcome BLOB NOT NULL
) STRICT;

-- The wording may quote nights, and must not outlive them.
CREATE TRIGGER forget_wording AFTER DELETE ON wellness BEGIN DELETE FROM wording; END;
