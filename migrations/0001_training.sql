-- Each file as it arrived, compressed with zstd, under the BLAKE2b-256 hash of its plain bytes.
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
    kind TEXT,
    was_ill INTEGER NOT NULL DEFAULT 0,
    has_bad_heart_rate INTEGER NOT NULL DEFAULT 0,
    manual_tss REAL,
    temperature_c REAL,
    note TEXT NOT NULL DEFAULT ''
) STRICT;

-- One copy of a workout. It may lack an original or an offset.
CREATE TABLE recording (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    workout_id INTEGER NOT NULL REFERENCES workout (id),
    origin TEXT NOT NULL,
    original_hash BLOB REFERENCES original (hash),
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
    -- A cache, worked out again from the original when the program's analysis version differs.
    analysis_version INTEGER NOT NULL,
    figures BLOB NOT NULL,
    UNIQUE (original_hash, part)
) STRICT;

CREATE INDEX recording_by_start ON recording (start_unix_s);

CREATE INDEX recording_by_workout ON recording (workout_id);

CREATE INDEX recording_by_version ON recording (analysis_version);

CREATE TABLE setting (
    key TEXT PRIMARY KEY,
    value TEXT NOT NULL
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
