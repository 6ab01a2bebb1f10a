-- A time of zero came from moves that arrived together, and could never be beaten.
UPDATE records SET elapsed = NULL WHERE elapsed = 0;

-- Consecutive levels, compressed together. They replace the table of levels, which packLevels empties and drops.
CREATE TABLE packs (
    collection TEXT NOT NULL REFERENCES collections ON DELETE CASCADE,
    last       BIGINT NOT NULL, -- the number of its last level,
    playable   BIGINT NOT NULL, -- and of its last valid one, or 0
    cards      BYTEA NOT NULL,  -- what a list shows
    boards     BYTEA NOT NULL,  -- with their solutions
    PRIMARY KEY (collection, last)
);

-- When somebody last opened it or began a game on it, to the day.
ALTER TABLE collections ADD COLUMN used BIGINT NOT NULL DEFAULT 0;

-- The file of a collection that was not Unicode, so that it can be read in another encoding.
CREATE TABLE originals (
    collection TEXT PRIMARY KEY REFERENCES collections ON DELETE CASCADE,
    encoding   TEXT NOT NULL,
    file       BYTEA NOT NULL -- compressed
);

-- A large start is compressed, and its data is then empty.
ALTER TABLE starts ADD COLUMN packed BYTEA;

-- A game keeps its level's collection from expiring. Fields begin {"collection":" and an id has 26 letters.
ALTER TABLE starts ADD COLUMN collection TEXT;
UPDATE starts SET collection = substr(fields, 16, 26) WHERE substr(fields, 16, 26) IN (SELECT id FROM collections);
CREATE INDEX starts_collection ON starts (collection) WHERE collection IS NOT NULL;

-- When the cookie was handed out. NULL once it has come back, as all earlier ones are taken to have.
ALTER TABLE sessions ADD COLUMN unreturned BIGINT;

-- A form's post, from when it begins until a repeat of it is no longer to be expected.
CREATE TABLE intentions (
    token   TEXT PRIMARY KEY, -- a hash of the form and its values
    attempt TEXT NOT NULL,    -- the request that carries it out
    sender  TEXT NOT NULL,    -- a player, or a hash that stands for a browser with no cookie
    player  TEXT NOT NULL DEFAULT '', -- who the sender was afterwards
    reply   TEXT NOT NULL DEFAULT '', -- empty while it is under way
    arrived BOOLEAN NOT NULL DEFAULT FALSE, -- the browser has shown that player's cookie
    expires BIGINT NOT NULL
) /* clustered */;
CREATE INDEX intentions_player ON intentions (player);

-- What became of a player who was merged or deleted, for the requests and moves that still name them.
CREATE TABLE former_players (
    token   TEXT PRIMARY KEY, -- the id that they had
    player  TEXT NOT NULL,    -- empty once deleted
    expires BIGINT NOT NULL
) /* clustered */;
CREATE INDEX former_players_player ON former_players (player);
