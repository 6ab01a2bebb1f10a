package game

import "time"

// The commands that every mode takes beside its own moves.
const (
	Undo    Move = "undo"
	Redo    Move = "redo"
	Restart Move = "restart"
	Pause   Move = "pause"
	Away    Move = "away"
	Resume  Move = "resume"
	// Unrestart goes back to the board before the last restart, whatever has been played since.
	Unrestart Move = "unrestart"
)

// Entries that only the server writes.
const (
	// Hinted counts a hint. Its note is a new plan, if a search made one.
	Hinted Move = "hint"
	// Pasted marks the game: the move that follows was not played by hand.
	Pasted Move = "paste"
	// Skipped records the number of a refused move, so that a resent request
	// cannot apply it later. It alone leaves the version as it is.
	// Its note tells of the moves that were dropped because another page got there first.
	Skipped Move = "skip"
)

// MaxGameSteps limits a game's log, with counts expanded.
const MaxGameSteps = 200_000

// IsCommand reports whether a player's text is a command rather than a mode's move.
func (m Move) IsCommand() bool {
	switch m {
	case Undo, Redo, Restart, Pause, Away, Resume, Unrestart:
		return true
	}
	return false
}

// An Entry is one line of a game's append-only log.
type Entry struct {
	Move Move
	// Seat names the player within the room.
	Seat int
	At   time.Time
	// Client and Seq name the page that sent the move and its number there. Both may be zero.
	Client int64
	Seq    int64
	Note   string
}
