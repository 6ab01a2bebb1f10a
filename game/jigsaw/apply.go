package jigsaw

import (
	"strings"

	"pintu/game"
)

// Apply makes a player's move, or repeats a logged one.
func (p *Position) Apply(move game.Move) (game.Step, error) {
	if o, ok := parseOrder(move); ok {
		return p.obey(o)
	}
	if how, ok := parseTidy(move); ok {
		return p.tidy(how)
	}
	if tray, name, ok := parseName(move); ok {
		return p.nameTray(tray, name)
	}
	parts := strings.Split(string(move), ";")
	step, err := p.repeat(game.Move(parts[0]))
	for _, part := range parts[1:] {
		what, shifts, ok := parseRecord(game.Move(part))
		if !ok || what != putAside {
			return game.Step{}, game.NoMove(move)
		}
		if err == nil {
			step, err = withAside(step, shifts)
		}
	}
	return step, err
}

func (p *Position) obey(o order) (step game.Step, err error) {
	if o.turns {
		err = p.checkTurn(o.quarters)
	}
	if err == nil {
		o.pieces, err = p.onePerGroup(o.pieces)
	}
	switch {
	case err != nil:
		return step, err
	case o.verb == stowing:
		return p.stow(o.pieces, o.number)
	case o.verb == returning:
		return p.putBack(o.pieces)
	case o.verb == gathering:
		return p.gather(o)
	case len(o.pieces) > 1:
		return p.carry(o)
	}
	return p.drop(o)
}

func (p *Position) repeat(logged game.Move) (game.Step, error) {
	if l, ok := parseLanding(logged); ok {
		return p.land(l)
	}
	if l, ok := parseLayout(logged); ok {
		// A layout has an older spelling too, which stays as it was stored.
		step, err := p.layOut(l)
		step.Logged = logged
		return step, err
	}
	switch what, numbers, ok := parseRecord(logged); {
	case !ok || what == putAside:
		return game.Step{}, game.NoMove(logged)
	case what == stowed:
		return p.stow(numbers[:len(numbers)-1], numbers[len(numbers)-1])
	case what == spun:
		return p.spin(numbers[0], numbers[1])
	default:
		return p.shift(what, numbers)
	}
}
