package jigsaw

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"pintu/game"
)

// The number of trays, and the characters in the name of one.
const (
	MaxTrays    = 12
	MaxTrayName = 24
)

// Tray gives the tray that a piece is in, from 1, or zero.
func (p *Position) Tray(piece int) int { return int(p.stateOf(piece).tray) }

// TrayNames gives the trays' names in order. A tray that has none may still hold pieces.
func (p *Position) TrayNames() [MaxTrays]string { return *p.names }

func checkTray(tray int) error {
	if tray < 1 || tray > MaxTrays {
		return game.Refuse(game.Illegal, "The trays are numbered from 1 to %d.", MaxTrays)
	}
	return nil
}

// stow puts groups in a tray. They keep their places, to which an undo brings them back.
func (p *Position) stow(pieces []int, tray int) (game.Step, error) {
	pieces, err := p.onePerGroup(pieces)
	if err == nil {
		err = checkTray(tray)
	}
	if err != nil {
		return game.Step{}, err
	}
	pieces = slices.DeleteFunc(pieces, func(piece int) bool { return p.Tray(piece) == tray })
	if len(pieces) == 0 {
		return game.Step{}, game.Refuse(game.Illegal, "Those pieces are in that tray already.")
	}
	next, members := p.draft(), p.members()
	next.drops++
	var touched []int
	for _, piece := range pieces {
		s := p.stateOf(piece)
		s.tray, s.stamp = uint8(tray), int32(next.drops)
		next.states.set(p.states, p.GroupOf(piece), s)
		touched = members.appendTo(touched, p.GroupOf(piece))
	}
	slices.Sort(touched)
	return game.Step{Next: next, Logged: record(stowed, append(pieces, tray)), Count: 1, Touched: touched}, nil
}

// putBack lets single pieces wait in free slots again. Joined ones go back to where they lay.
func (p *Position) putBack(pieces []int) (game.Step, error) {
	var singles, shifts []int
	for _, piece := range pieces {
		if at := p.At(piece); p.stateOf(piece).size > 1 {
			shifts = append(shifts, piece, at.X, at.Y)
		} else {
			singles = append(singles, piece)
		}
	}
	l := p.freeSlots(singles, 0)
	for i, slot := range l.slots {
		shifts = append(shifts, singles[i], l.lattice.corner(slot).X, l.lattice.corner(slot).Y)
	}
	return p.shift(putBack, shifts)
}

func (p *Position) nameTray(tray int, name string) (game.Step, error) {
	if err := checkTray(tray); err != nil {
		return game.Step{}, err
	}
	name = strings.Join(strings.Fields(name), " ")
	switch {
	case !utf8.ValidString(name) || strings.ContainsFunc(name, unicode.IsControl):
		return game.Step{}, game.Refuse(game.Illegal, "A tray’s name must be plain text.")
	case utf8.RuneCountInString(name) > MaxTrayName:
		return game.Step{}, game.Refuse(game.Illegal, "A tray’s name can have up to %d characters.", MaxTrayName)
	case name == p.names[tray-1]:
		return game.Step{}, &game.Error{Kind: game.Illegal}
	}
	next := *p
	next.names = new(*p.names)
	next.names[tray-1] = name
	return game.Step{Next: &next, Logged: NameTray(tray, name), Yields: true}, nil
}
