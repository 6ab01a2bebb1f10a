package game

import "errors"

// A Kind sorts refusals by what the caller should do about them.
type Kind int

// The kinds of refusal. Any other error is a [Fault] of ours.
const (
	Fault       Kind = iota
	Malformed        // text that is no move
	Illegal          // a well-formed move that the rules forbid
	Invalid          // any other bad input
	TooLarge         // input past a stated limit
	Denied           // the player may see this, but not do that
	NotFound         // no such thing, or no right to know of it
	Gone             // a link that once worked
	Conflict         // not in the game's present state
	Busy             // too often, or too many at once: try again
	Unavailable      // the database cannot be reached or written: try again
)

// An Error is a refusal with a message for the player.
type Error struct {
	Kind Kind
	Text Text
}

func (e *Error) Error() string { return e.Text.String() }

// Refuse makes an [Error]. The format must be a literal, as for [Say].
func Refuse(kind Kind, format string, args ...any) error {
	return &Error{Kind: kind, Text: Text{Format: format, Args: args}}
}

// NoMove refuses text that is not in the mode's notation.
func NoMove(text Move) error {
	return Refuse(Malformed, "“%s” is not a move in this game.", Excerpt(string(text)))
}

// TooManySteps refuses moves past [MaxRequestSteps].
func TooManySteps() error {
	return Refuse(TooLarge, "That is more than %d steps at once. Send them in parts.", MaxRequestSteps)
}

// KindOf finds the kind of an error.
func KindOf(err error) Kind {
	if refusal, ok := errors.AsType[*Error](err); ok {
		return refusal.Kind
	}
	return Fault
}

// TextOf finds the message of a refusal. It is zero for a [Fault].
func TextOf(err error) Text {
	if refusal, ok := errors.AsType[*Error](err); ok {
		return refusal.Text
	}
	return Text{}
}
