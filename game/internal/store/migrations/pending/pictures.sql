-- A picture at up to 4,096 px. Its bytes count in the size of its picture.
CREATE TABLE large_pictures (
    picture TEXT PRIMARY KEY REFERENCES pictures (id) ON DELETE CASCADE,
    pixels  INTEGER NOT NULL,
    size    BIGINT NOT NULL,
    type    TEXT NOT NULL,
    data    BYTEA NOT NULL
);
