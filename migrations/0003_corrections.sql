-- What the athlete said about a workout, as one JSON object with the keys of core/domain/CorrectionFields.cpp.
ALTER TABLE workout ADD COLUMN corrections TEXT NOT NULL DEFAULT '{}';

UPDATE workout SET corrections = json_patch('{}', json_object(
    'kind', kind,
    'was_ill', json(iif(was_ill, 'true', 'null')),
    'has_bad_heart_rate', json(iif(has_bad_heart_rate, 'true', 'null')),
    'manual_tss', manual_tss,
    'temperature_c', temperature_c,
    'note', nullif(note, '')));

ALTER TABLE workout DROP COLUMN kind;
ALTER TABLE workout DROP COLUMN was_ill;
ALTER TABLE workout DROP COLUMN has_bad_heart_rate;
ALTER TABLE workout DROP COLUMN manual_tss;
ALTER TABLE workout DROP COLUMN temperature_c;
ALTER TABLE workout DROP COLUMN note;
