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

-- How many of its levels cannot be played.
ALTER TABLE collections ADD COLUMN faulty INTEGER NOT NULL DEFAULT 0;
-- Its levels' numbers in their order, as JSON, once it has been edited. Numbers never change, since games and records hold them.
ALTER TABLE collections ADD COLUMN sequence TEXT NOT NULL DEFAULT '';
-- When its owner last put it first in their list.
ALTER TABLE collections ADD COLUMN raised BIGINT NOT NULL DEFAULT 0;

-- The file of a collection that was not Unicode, so that it can be read in another encoding.
CREATE TABLE originals (
    collection TEXT PRIMARY KEY REFERENCES collections ON DELETE CASCADE,
    encoding   TEXT NOT NULL,
    file       BYTEA NOT NULL -- compressed
);

-- When the cookie was handed out. NULL once it has come back, as all earlier ones are taken to have.
ALTER TABLE sessions ADD COLUMN unreturned BIGINT;

-- A used link to another device stays until it expires, so that the device which made it can be told.
ALTER TABLE transfers ADD COLUMN used BOOLEAN NOT NULL DEFAULT FALSE;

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

-- A puzzle is stored once, however many games and sets have it, and goes with the last of them.
CREATE TABLE puzzles (
    id         TEXT PRIMARY KEY, -- a hash of what it is, or from format 1 the id of its first game
    mode       TEXT NOT NULL,
    picture    TEXT NOT NULL,
    upload     TEXT REFERENCES pictures ON DELETE CASCADE, -- the picture again, unless it is of the gallery
    collection TEXT,                                       -- which it keeps from expiring
    size       BIGINT NOT NULL,
    par        INTEGER, -- NULL until it is searched for, and 0 if the search gave up
    optimal    BOOLEAN NOT NULL DEFAULT FALSE,
    height     INTEGER NOT NULL,
    width      INTEGER NOT NULL,
    title      TEXT NOT NULL,
    typed      BOOLEAN NOT NULL,
    fields     TEXT NOT NULL,
    data       TEXT NOT NULL,
    packed     BYTEA -- a large start is compressed, and its data is then empty
);

-- An entrant's copy shares the puzzle of its challenge, if that is still there. Fields begin {"collection":" and an id has 26 letters.
INSERT INTO puzzles (id, mode, picture, upload, collection, size, height, width, title, typed, fields, data)
SELECT g.id, r.mode, r.picture, r.upload, (SELECT id FROM collections WHERE id = substr(s.fields, 16, 26)),
    octet_length(s.fields) + octet_length(s.data), s.height, s.width, s.title, s.typed, s.fields, s.data
FROM games g JOIN rooms r ON r.id = g.room JOIN starts s ON s.game = g.id
WHERE NOT EXISTS (SELECT 1 FROM links WHERE token = r.challenge);
CREATE INDEX puzzles_upload ON puzzles (upload) WHERE upload IS NOT NULL;
CREATE INDEX puzzles_collection ON puzzles (collection) WHERE collection IS NOT NULL;

ALTER TABLE games ADD COLUMN puzzle TEXT REFERENCES puzzles ON DELETE CASCADE; -- never NULL
UPDATE games SET size = 1000, puzzle = coalesce((SELECT l.game FROM rooms r JOIN links l ON l.token = r.challenge WHERE r.id = games.room), id);
CREATE INDEX games_puzzle ON games (puzzle, id);
UPDATE puzzles SET (par, optimal) = (SELECT par, optimal FROM games WHERE puzzle = puzzles.id AND par IS NOT NULL ORDER BY par, id LIMIT 1)
WHERE id IN (SELECT puzzle FROM games WHERE par IS NOT NULL);
DROP TABLE starts;
ALTER TABLE games DROP COLUMN par;
ALTER TABLE games DROP COLUMN optimal;
ALTER TABLE rooms DROP COLUMN mode;
ALTER TABLE rooms DROP COLUMN picture;
DROP INDEX rooms_challenge;

-- A game's own start data, compressed, where its puzzle was laid out anew for its screen.
CREATE TABLE layouts (
    game TEXT PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    data BYTEA NOT NULL
);

-- On an entrant's copy, the kind of its set, and whether its clock is an ordinary one.
ALTER TABLE rooms ADD COLUMN occasion TEXT NOT NULL DEFAULT '';
ALTER TABLE rooms ADD COLUMN casual BOOLEAN NOT NULL DEFAULT FALSE;

-- A gift, a race, a lesson or a day's puzzles. One from format 1 has the token of its link for an id.
CREATE TABLE sets (
    id        TEXT PRIMARY KEY,
    owner     TEXT NOT NULL, -- empty for the site
    kind      TEXT NOT NULL,
    title     TEXT NOT NULL DEFAULT '',
    sender    TEXT NOT NULL,
    recipient TEXT NOT NULL DEFAULT '',
    hints     BOOLEAN NOT NULL DEFAULT TRUE,
    ranking   BOOLEAN NOT NULL,
    secret    TEXT UNIQUE,                              -- of the owner's link
    origin    TEXT REFERENCES games ON DELETE SET NULL, -- the game that it was made from
    created   BIGINT NOT NULL,
    touched   BIGINT NOT NULL                           -- when an owner last changed or opened it
);
INSERT INTO sets (id, owner, kind, sender, ranking, origin, created, touched)
SELECT l.token, coalesce(m.player, ''), CASE WHEN l.message = '' THEN 'race' ELSE 'gift' END, m.name, l.message = '', l.game, l.created, l.created
FROM links l JOIN members m ON m.room = l.room AND m.seat = 0 WHERE l.kind = 'challenge';
CREATE INDEX sets_owner ON sets (owner);
CREATE INDEX sets_origin ON sets (origin);

-- Those who have opened a set by its owner's link.
CREATE TABLE keepers (
    set_id TEXT NOT NULL REFERENCES sets ON DELETE CASCADE,
    player TEXT NOT NULL,
    PRIMARY KEY (set_id, player)
);
CREATE INDEX keepers_player ON keepers (player);

CREATE TABLE set_puzzles (
    set_id  TEXT NOT NULL REFERENCES sets ON DELETE CASCADE,
    slot    INTEGER NOT NULL, -- never changes, since results name it
    place   INTEGER NOT NULL, -- from 1
    puzzle  TEXT REFERENCES puzzles ON DELETE SET NULL,
    edition INTEGER NOT NULL DEFAULT 0, -- counts the changes of puzzle, and results are ranked within one
    message TEXT NOT NULL,
    mystery BOOLEAN NOT NULL,
    removed BOOLEAN NOT NULL DEFAULT FALSE, -- it stays for those who had begun it
    PRIMARY KEY (set_id, slot)
);
INSERT INTO set_puzzles (set_id, slot, place, puzzle, message, mystery)
SELECT l.token, 1, 1, g.puzzle, l.message, l.mystery FROM links l JOIN games g ON g.id = l.game WHERE l.kind = 'challenge';
CREATE INDEX set_puzzles_puzzle ON set_puzzles (puzzle, set_id);

-- A link leads either to a room, with the game that it was made from, or to a set.
CREATE TABLE links_before AS SELECT * FROM links;
DROP TABLE links;
CREATE TABLE links (
    token     TEXT PRIMARY KEY,
    kind      TEXT NOT NULL,
    room      TEXT REFERENCES rooms ON DELETE CASCADE,
    game      TEXT REFERENCES games ON DELETE CASCADE,
    set_id    TEXT REFERENCES sets ON DELETE CASCADE,
    revoked   BOOLEAN NOT NULL DEFAULT FALSE,
    created   BIGINT NOT NULL,
    language  TEXT NOT NULL DEFAULT '',
    label     TEXT NOT NULL DEFAULT '',
    waiting   BOOLEAN NOT NULL DEFAULT FALSE, -- in a lobby,
    started   BIGINT NOT NULL DEFAULT 0,      -- which ended then
    closed    BOOLEAN NOT NULL DEFAULT FALSE,
    trial     BOOLEAN NOT NULL DEFAULT FALSE,
    code      TEXT,
    code_ends BIGINT NOT NULL DEFAULT 0,
    revision  BIGINT NOT NULL DEFAULT 0       -- counts its entries' arrivals, finishes, renamings and removals
);
INSERT INTO links (token, kind, room, game, revoked, created) SELECT token, kind, room, game, revoked, created FROM links_before WHERE kind <> 'challenge';
INSERT INTO links (token, kind, set_id, revoked, created) SELECT token, kind, token, revoked, created FROM links_before WHERE kind = 'challenge';
DROP TABLE links_before;
CREATE INDEX links_room ON links (room);
CREATE INDEX links_game ON links (game);
CREATE INDEX links_set ON links (set_id);
CREATE UNIQUE INDEX links_code ON links (code) WHERE code IS NOT NULL;

-- One person's go through one link. One from format 1 has the id of its game.
CREATE TABLE entries (
    id       TEXT PRIMARY KEY,
    link     TEXT NOT NULL REFERENCES links ON DELETE CASCADE,
    number   INTEGER NOT NULL,
    player   TEXT, -- NULL once they have deleted everything
    name     TEXT NOT NULL,
    named    BOOLEAN NOT NULL DEFAULT FALSE, -- by an owner of the set, whose word is the last
    removed  BOOLEAN NOT NULL DEFAULT FALSE,
    joined   BIGINT NOT NULL,
    reply    TEXT NOT NULL DEFAULT '',
    unread   BOOLEAN NOT NULL DEFAULT FALSE,
    revision BIGINT NOT NULL DEFAULT 0, -- its link's, when it last counted one
    UNIQUE (link, number)
);
-- Format 1 numbered the entrants of all a game's challenges together, and left out those who were removed.
INSERT INTO entries (id, link, number, player, name, removed, joined)
SELECT g.id, s.id, row_number() OVER (PARTITION BY s.origin ORDER BY m.role = 'removed', g.created, g.id), m.player, m.name, m.role = 'removed', g.created
FROM rooms r JOIN sets s ON s.id = r.challenge JOIN games g ON g.id = r.game JOIN members m ON m.room = r.id AND m.seat = 0;
CREATE INDEX entries_player ON entries (player, link);
CREATE INDEX entries_revision ON entries (link, revision);

-- An entry's summary of its game on one of the set's puzzles. It follows the game until that is solved, and outlives it.
CREATE TABLE results (
    entry    TEXT NOT NULL REFERENCES entries ON DELETE CASCADE,
    slot     INTEGER NOT NULL,
    edition  INTEGER NOT NULL DEFAULT 0,
    game     TEXT REFERENCES games ON DELETE SET NULL,
    message  TEXT, -- the slot's as it was, if a lesson's has been changed since
    begun    BIGINT NOT NULL,
    revealed BOOLEAN NOT NULL DEFAULT FALSE, -- the message was asked for
    timely   BOOLEAN NOT NULL DEFAULT FALSE, -- a day's puzzle was begun on that day
    length   INTEGER NOT NULL DEFAULT 0,
    updated  BIGINT NOT NULL DEFAULT 0,
    done     INTEGER NOT NULL DEFAULT 0,
    total    INTEGER NOT NULL DEFAULT 0,
    count    INTEGER NOT NULL DEFAULT 0,
    hints    INTEGER NOT NULL DEFAULT 0,
    elapsed  BIGINT NOT NULL DEFAULT 0,
    solved   BOOLEAN NOT NULL DEFAULT FALSE,
    pasted   BOOLEAN NOT NULL DEFAULT FALSE,
    helped   BOOLEAN NOT NULL DEFAULT FALSE,
    PRIMARY KEY (entry, slot)
) /* clustered */;
INSERT INTO results (entry, slot, game, begun, length, updated, done, total, count, hints, elapsed, solved, pasted, helped)
SELECT e.id, 1, g.id, g.created, g.length, g.updated, g.done, g.total, g.count, g.hints, g.elapsed, g.solved, g.pasted, g.helped
FROM entries e JOIN games g ON g.id = e.id;
CREATE INDEX results_game ON results (game);

-- The links by which a seat was let in. Its role is the best that they give.
CREATE TABLE admissions (
    link TEXT NOT NULL REFERENCES links ON DELETE CASCADE,
    seat BIGINT NOT NULL,
    PRIMARY KEY (link, seat)
);
INSERT INTO admissions (link, seat) SELECT l.token, m.seat FROM members m JOIN links l ON l.token = m.link AND l.room = m.room WHERE m.role <> 'removed';

-- A finished game that a guest has taken off their list, while staying in its room.
CREATE TABLE dismissals (
    game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    seat BIGINT NOT NULL,
    PRIMARY KEY (game, seat)
);

-- Why a player can no longer open a game.
CREATE TABLE farewells (
    token   TEXT PRIMARY KEY, -- the game's id, and then the player's
    player  TEXT NOT NULL,
    room    TEXT NOT NULL,
    reason  TEXT NOT NULL,
    expires BIGINT NOT NULL
) /* clustered */;
INSERT INTO farewells (token, player, room, reason, expires)
SELECT g.id || m.player, m.player, r.id, CASE WHEN l.revoked AND m.barred < l.created THEN 'revoked' ELSE 'removed' END, g.updated + 34560000000
FROM members m JOIN rooms r ON r.id = m.room JOIN games g ON g.id = r.game LEFT JOIN links l ON l.token = m.link AND l.room = m.room
WHERE m.role = 'removed' AND m.player IS NOT NULL;
CREATE INDEX farewells_player ON farewells (player);
ALTER TABLE members DROP COLUMN link;

-- Random keys that all of a site's servers share.
CREATE TABLE secrets (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL
);

-- A picture at up to 4,096 px. Its bytes count in the size of its picture.
CREATE TABLE large_pictures (
    picture TEXT PRIMARY KEY REFERENCES pictures (id) ON DELETE CASCADE,
    pixels  INTEGER NOT NULL,
    size    BIGINT NOT NULL,
    type    TEXT NOT NULL,
    data    BYTEA NOT NULL
);
