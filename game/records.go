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
	// Occasion is the kind of set that such a copy is of, where that is known.
	Occasion SetKind
	// Casual gives such a copy an ordinary clock, which rests while its player does.
	Casual bool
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
	// Collection is the title of the imported collection that its level is from, if that is still there.
	Collection string
	// EntryName and EntryNumber say whose game it is, where several people have come by its link in one browser.
	EntryName   string
	EntryNumber int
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

// A Link invites people to a room, or to their own games of a set.
type Link struct {
	Token string
	Kind  LinkKind
	// Room and Game are empty for a challenge that has no game behind it.
	Room, Game string
	// Message is that of a gift's first puzzle.
	Message          string
	Mystery, Revoked bool
	Created          time.Time
	// Language is its maker's, as a tag, in which chat apps preview it.
	Language string
	// Set and Door are zero unless it is a challenge.
	Set Set
	Door
}

// IsGift reports whether the link is a challenge that was sent as a gift.
func (l Link) IsGift() bool { return l.Set.Kind == GiftSet || l.Set.Kind == "" && l.Message != "" }

// A Standing is one entrant's result on one puzzle of a challenge.
type Standing struct {
	Summary
	// Game is empty once the entrant's copy has been deleted.
	Game   string
	Name   string
	Joined time.Time
	// Entry is the entrant's id, Link the token by which they came, and Number their turn in coming by it.
	Entry, Link string
	Number      int
	// Slot is the puzzle's number, or zero for an entrant who has begun none. Edition counts that slot's earlier puzzles.
	Slot, Edition int
	Begun         time.Time
	// Message is nil unless the slot's has been changed since.
	Message *string
	// Revealed is set where a gift's recipient asked to be shown the message.
	Revealed bool
	// Reply is that recipient's answer, which is Unread until the sender has seen it.
	Reply  string
	Unread bool
}

// IsOver reports whether the puzzle has given up its message.
func (s Standing) IsOver() bool { return s.Solved || s.Revealed }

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
