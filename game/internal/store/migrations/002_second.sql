-- A time of zero came from moves that arrived together, and could never be beaten.
UPDATE records SET elapsed = NULL WHERE elapsed = 0;
