-- One text serves SQLite and PostgreSQL. Times are Unix milliseconds.
-- A table marked "clustered" is WITHOUT ROWID in SQLite: one tree to search and to write, not two.

CREATE TABLE sessions (
    token   TEXT PRIMARY KEY, -- a hash of the cookie
    player  TEXT NOT NULL,
    expires BIGINT NOT NULL
) /* clustered */;
CREATE INDEX sessions_player ON sessions (player);

CREATE TABLE transfers (
    token   TEXT PRIMARY KEY,
    player  TEXT NOT NULL,
    expires BIGINT NOT NULL
);

CREATE TABLE pictures (
    id      TEXT PRIMARY KEY,
    owner   TEXT NOT NULL,
    width   INTEGER NOT NULL,
    height  INTEGER NOT NULL,
    size    BIGINT NOT NULL,
    created BIGINT NOT NULL,
    wanted  BIGINT NOT NULL, -- when its grace began: at the upload, or when a player last deleted a game on it
    type    TEXT NOT NULL,
    thumb   BYTEA NOT NULL,
    data    BYTEA NOT NULL -- last, so that SQLite reads the rest without passing through it
);
CREATE INDEX pictures_owner ON pictures (owner, size);

CREATE TABLE collections (
    id      TEXT PRIMARY KEY,
    owner   TEXT NOT NULL,
    title   TEXT NOT NULL,
    author  TEXT NOT NULL,
    size    BIGINT NOT NULL,
    created BIGINT NOT NULL
);
CREATE INDEX collections_owner ON collections (owner);

CREATE TABLE levels (
    collection TEXT NOT NULL REFERENCES collections ON DELETE CASCADE,
    number     BIGINT NOT NULL,
    line       INTEGER NOT NULL,
    fault      TEXT NOT NULL, -- a message as JSON, or empty
    title      TEXT NOT NULL,
    author     TEXT NOT NULL,
    board      TEXT NOT NULL,
    solution   TEXT NOT NULL,
    PRIMARY KEY (collection, number)
);

CREATE TABLE rooms (
    id        TEXT PRIMARY KEY,
    mode      TEXT NOT NULL,
    picture   TEXT NOT NULL,
    upload    TEXT REFERENCES pictures ON DELETE CASCADE, -- the picture again, unless it is of the gallery
    game      TEXT NOT NULL,                              -- the current one
    shared    BOOLEAN NOT NULL DEFAULT FALSE,             -- has a live link to play together or watch
    challenge TEXT,                                       -- on an entrant's copy, the link that gave it,
    gift      BOOLEAN NOT NULL DEFAULT FALSE,             -- and what that link was, since the copy may outlive it
    mystery   BOOLEAN NOT NULL DEFAULT FALSE
);
CREATE INDEX rooms_upload ON rooms (upload);
CREATE INDEX rooms_challenge ON rooms (challenge);

CREATE TABLE members (
    room   TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    seat   BIGINT NOT NULL,
    player TEXT, -- NULL once the player has left: the log still names the seat
    role   TEXT NOT NULL,
    name   TEXT NOT NULL,
    link   TEXT NOT NULL,
    barred BIGINT NOT NULL DEFAULT 0, -- after a removal, the links made up to this time do not admit the player
    PRIMARY KEY (room, seat),
    UNIQUE (player, room)
) /* clustered */;

CREATE TABLE games (
    id      TEXT PRIMARY KEY,
    room    TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    created BIGINT NOT NULL,
    touched BIGINT NOT NULL, -- the last touch that the sweep knows of, so that no move has to update an index
    size    BIGINT NOT NULL, -- in bytes, without the log
    next    TEXT NOT NULL DEFAULT '',
    par     INTEGER,
    optimal BOOLEAN NOT NULL DEFAULT FALSE,
    -- The log's summary. An append is conditional on length.
    length  INTEGER NOT NULL DEFAULT 0,
    updated BIGINT NOT NULL,
    done    INTEGER NOT NULL,
    total   INTEGER NOT NULL,
    count   INTEGER NOT NULL DEFAULT 0,
    hints   INTEGER NOT NULL DEFAULT 0,
    elapsed BIGINT NOT NULL DEFAULT 0,
    solved  BOOLEAN NOT NULL DEFAULT FALSE,
    pasted  BOOLEAN NOT NULL DEFAULT FALSE,
    helped  BOOLEAN NOT NULL DEFAULT FALSE,
    logged  BIGINT NOT NULL DEFAULT 0 -- in bytes
) /* clustered */;
CREATE INDEX games_room ON games (room);
CREATE INDEX games_touched ON games (touched);

-- Apart from games, so that a move does not rewrite a large row.
CREATE TABLE starts (
    game   TEXT PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    height INTEGER NOT NULL,
    width  INTEGER NOT NULL,
    title  TEXT NOT NULL,
    typed  BOOLEAN NOT NULL,
    fields TEXT NOT NULL,
    data   TEXT NOT NULL
);

CREATE TABLE moves (
    game   TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    number INTEGER NOT NULL, -- from 1
    move   TEXT NOT NULL,
    seat   INTEGER NOT NULL,
    at     BIGINT NOT NULL,
    client BIGINT NOT NULL,
    seq    BIGINT NOT NULL,
    note   TEXT NOT NULL,
    PRIMARY KEY (game, number)
) /* clustered */;

CREATE TABLE links (
    token   TEXT PRIMARY KEY,
    room    TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    game    TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    kind    TEXT NOT NULL,
    message TEXT NOT NULL,
    mystery BOOLEAN NOT NULL,
    revoked BOOLEAN NOT NULL DEFAULT FALSE,
    created BIGINT NOT NULL
);
CREATE INDEX links_room ON links (room);
CREATE INDEX links_game ON links (game);

-- Apart from games, so that a player's bests outlive them.
CREATE TABLE records (
    player  TEXT NOT NULL,
    mode    TEXT NOT NULL,
    fields  TEXT NOT NULL,
    height  INTEGER NOT NULL,
    width   INTEGER NOT NULL,
    title   TEXT NOT NULL,
    elapsed BIGINT, -- both NULL while every solve was marked
    count   INTEGER,
    PRIMARY KEY (player, mode, fields)
);
