package sokoban

import (
	"slices"

	"pintu/game"
)

// Apply plays LURD steps, a walk to a cell ("19") or a push of a box to a cell
// ("19-22"). It plays all of the steps or none, and drops any after the win.
func (p *Position) Apply(move game.Move) (game.Step, error) {
	letters, err := p.spell(move)
	if err != nil {
		return game.Step{}, err
	}
	if p.Solved() {
		return game.Step{}, game.Refuse(game.Illegal, "This level is already solved.")
	}
	touched := []int{p.keeper}
	next, played, obstacle := p.play(letters, func(from, to int) { touched = append(touched, from, to) })
	switch {
	case obstacle.IsZero():
	case len(letters) == 1:
		return game.Step{}, &game.Error{Kind: game.Illegal, Text: obstacle}
	default:
		return game.Step{}, game.Refuse(game.Illegal, "Step %d (“%s”) is blocked, so none were played. %s",
			played+1, string(letters[played]), obstacle)
	}
	touched = append(touched, next.keeper)
	slices.Sort(touched)
	return game.Step{Next: next, Logged: game.Move(letters[:played]), Count: played, Touched: slices.Compact(touched)}, nil
}

// spell turns any move into one letter for each step.
func (p *Position) spell(move game.Move) ([]byte, error) {
	t, ok := parseTap(move)
	switch {
	case !ok:
		return parseSteps(move)
	case !p.onGrid(t.target):
		return nil, game.Refuse(game.Illegal, "That place is not on the board.")
	case t.box == nowhere:
		return p.walkTo(t.target)
	}
	return p.pushTo(t.box, t.target)
}

// play takes steps until they run out, the level is won or an obstacle is met.
// It puts the letters that it plays in their canonical case.
func (p *Position) play(letters []byte, onPush func(from, to int)) (next *Position, played int, obstacle game.Text) {
	next = new(*p)
	l := p.level
	for ; played < len(letters) && !next.Solved(); played++ {
		d := directionOf(letters[played])
		ahead := l.next(next.keeper, d)
		if next.free(ahead) {
			letters[played] = walkLetters[d]
		} else {
			beyond := l.next(ahead, d)
			if !next.free(beyond) {
				return next, played, next.obstacle(d)
			}
			letters[played] = pushLetters[d]
			next.boxes = next.boxes.moved(ahead, beyond, p.boxes)
			next.pushes++
			if l.Goal(ahead) {
				next.placed--
			}
			if l.Goal(beyond) {
				next.placed++
			}
			onPush(ahead, beyond)
		}
		next.keeper, next.facing = ahead, d
	}
	return next, played, game.Text{}
}

// obstacle says why the keeper cannot step in a direction.
func (p *Position) obstacle(d Direction) game.Text {
	ahead := p.level.next(p.keeper, d)
	switch {
	case p.level.atEdge(p.keeper, d):
		return game.Say("The board ends there.")
	case ahead == nowhere:
		return game.Say("A wall is in the way.")
	case p.level.atEdge(ahead, d):
		return game.Say("That box is at the edge of the board.")
	case p.level.next(ahead, d) == nowhere:
		return game.Say("That box is against a wall.")
	}
	return game.Say("The keeper cannot push two boxes at once.")
}

// winning gives the canonical form of moves up to their win, or nothing if they do not win.
func (p *Position) winning(moves game.Move) game.Move {
	letters, err := parseSteps(moves)
	if err != nil {
		return ""
	}
	end, played, _ := p.play(letters, func(int, int) {})
	if !end.Solved() {
		return ""
	}
	return game.Move(letters[:played])
}
