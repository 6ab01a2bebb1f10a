package game

import "time"

// A Game is the part of a stored game that never changes.
type Game struct {
	ID   string
	Room string
	Mode string
	// Picture is an id, or empty in a mode that is played on levels.
	Picture string
	// Aspect is the picture's width over its height. Lists leave it zero.
	Aspect  float64
	Start   Start
	Created time.Time
	// Race is set on an entrant's copy of a challenge. Gift and Mystery come from its link.
	Race, Gift, Mystery bool
}

// A Summary is stored beside a game's log, so that lists need not replay it.
type Summary struct {
	Length       int
	Done, Total  int
	Count, Hints int
	Elapsed      time.Duration
	Updated      time.Time

	Solved, Pasted, Helped bool
}

// SetsRecord reports whether a game with this start was played unaided.
func (s Summary) SetsRecord(start Start) bool {
	return s.Solved && s.Hints == 0 && !s.Pasted && !s.Helped && !start.Typed
}

// A Listing is a game as one player's lists show it. Its start has no data.
type Listing struct {
	Game
	Summary
	Role Role
	// Sent counts the gifts and races that its host has made from it.
	Sent int
}

// A Role is what a player is to a room.
type Role string

// The roles. A stranger has none.
const (
	Host      Role = "host"
	Guest     Role = "guest"
	Spectator Role = "spectator"
	Entrant   Role = "entrant"
	Removed   Role = "removed"
	// Withdrawn is an entrant who has left their race.
	Withdrawn Role = "withdrawn"
)

// Plays reports whether the role may move and ask for hints.
func (r Role) Plays() bool { return r == Host || r == Guest || r == Entrant }

// Restarts reports whether the role may go back to the start.
func (r Role) Restarts() bool { return r == Host || r == Entrant }

// A Member is a player in a room. The log names members by seat, and the first is seat 0.
type Member struct {
	Seat int
	Role Role
	// Name is empty unless the player gave one.
	Name string
}

// A LinkKind says what opening a link offers.
type LinkKind string

// The kinds of link.
const (
	Together  LinkKind = "together"
	Watch     LinkKind = "watch"
	Challenge LinkKind = "challenge"
)

// A Link invites people to a room, or to their own copy of the game that it was made from.
type Link struct {
	Token string
	Kind  LinkKind
	// Room and Game are empty for a challenge that has outlived the game that it was made from.
	Room, Game string
	// Set is what a challenge leads to, and From is the name that it was sent with.
	Set, From string
	// Message makes a challenge a gift.
	Message          string
	Mystery, Revoked bool
	Created          time.Time
}

// IsGift reports whether the link is a challenge with a message.
func (l Link) IsGift() bool { return l.Message != "" }

// A Set is a gift or a race, which stands apart from any game.
type Set struct {
	Link Link
	// Puzzle has a mode, a picture, and a start without its data.
	Puzzle Game
	// Touched is the use from which it expires.
	Touched             time.Time
	Entrants, Finishers int
}

// A Standing is one entrant's row in a challenge's table.
type Standing struct {
	Summary
	// Game is empty once the entrant's copy has been deleted.
	Game   string
	Name   string
	Joined time.Time
	// Entry is the row's own id, Link the token by which they came, and Number their turn in coming by it.
	Entry, Link string
	Number      int
}

// A Record is a player's best for one kind of game.
type Record struct {
	Mode string
	// Start describes the kind, and has no data.
	Start Start
	// Unaided is false while every solve was marked, and then there are no figures.
	Unaided bool
	// Time is zero where no solve was timed, as when all of a game's moves came at once.
	Time  time.Duration
	Moves int
}

// A StoredPicture describes an upload or a picture of the gallery.
type StoredPicture struct {
	ID string
	// Owner is empty in the gallery.
	Owner         string
	Width, Height int
}

// Aspect is the width over the height.
func (p StoredPicture) Aspect() float64 { return float64(p.Width) / float64(max(p.Height, 1)) }

// An Image is encoded pixels with their media type.
type Image struct {
	Type string
	Data []byte
}
