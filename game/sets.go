package game

import "time"

// A SetKind is what a set is for.
type SetKind string

// The kinds of set, which are stored.
const (
	GiftSet   SetKind = "gift"
	RaceSet   SetKind = "race"
	LessonSet SetKind = "lesson"
	// DaySet holds a day's puzzles, and belongs to the site.
	DaySet SetKind = "day"
)

// A Set is puzzles in order, with the rules by which they are played. It stands apart from any game.
type Set struct {
	ID              string
	Kind            SetKind
	Title, From, To string
	Hints, Ranking  bool
	Created         time.Time
}

// A Slot holds one puzzle of a set.
type Slot struct {
	// Number never changes. Place is its turn, from 1.
	Number, Place int
	// Puzzle has a mode, a picture, and a start without its data. It is zero once its picture has been deleted.
	Puzzle Game
	// Message is what solving it reveals.
	Message string
	Mystery bool
	// Removed is set where it stays only for the sake of those who had begun it.
	Removed bool
}

// A Door is how a link to a set lets people in.
type Door struct {
	Label string
	// Waiting keeps entrants in a lobby, until the time Started.
	Waiting bool
	Started time.Time
	// Closed turns newcomers away.
	Closed bool
	// Trial is set on the hidden link by which owners try their set.
	Trial bool
	// Code leads to the link until CodeEnds.
	Code     string
	CodeEnds time.Time
	// Revision counts the changes to who has joined, and who has finished what.
	Revision int
}

// A SetListing is a set as its owner's lists show it.
type SetListing struct {
	Set
	// First is zero in a set without puzzles.
	First   Slot
	Puzzles int
	// Finishers is not counted for a lesson.
	Entrants, Finishers int
	// Reply is the latest, or one that is Unread.
	Reply  string
	Unread bool
	// Ended is set once all of its links have been revoked.
	Ended bool
	// Touched is its last use.
	Touched time.Time
}
