package game

// Play folds one entry into the match. On an error the match is returned as it was.
func (m Match) Play(entry Entry) (Match, Outcome, error) {
	next := m
	next.Length++
	next.Steps++
	out := Outcome{Entry: entry}
	if entry.Move == Skipped {
		return next, out, nil
	}
	if m.Solved() {
		return m, out, Refuse(Illegal, "This puzzle is solved already.")
	}
	next.Version++

	var err error
	switch entry.Move {
	case Pause, Away, Resume:
		err = next.setClock(entry)
	case Hinted:
		next.countHint(entry)
	case Pasted:
		next.Pasted = true
	default:
		err = next.changeBoard(&out)
	}
	if err != nil {
		return m, out, err
	}
	return next, out, nil
}

// errNoChange refuses a command that would change nothing, which deserves no notice.
var errNoChange = &Error{Kind: Illegal}

func (m *Match) setClock(entry Entry) error {
	switch {
	case m.clock.race:
		return errNoChange
	case entry.Move == Pause && !m.Paused:
		m.Paused = true
		m.clock = m.clock.set(entry.At, false)
	case entry.Move == Away && m.clock.running:
		m.clock = m.clock.set(entry.At, false)
	case entry.Move == Resume && (m.Paused || m.begun() && !m.clock.running):
		m.Paused = false
		m.clock = m.clock.set(entry.At, m.begun())
	default:
		return errNoChange
	}
	return nil
}

// begun reports whether a move has been made since the start or the last restart.
func (m *Match) begun() bool { return m.Last.Move != "" && m.Last.Move != Restart }

func (m *Match) changeBoard(out *Outcome) error {
	before := m.Position()
	m.clock = m.clock.set(out.Entry.At, true)

	var err error
	switch out.Entry.Move {
	case Undo:
		err = m.undo(out)
	case Redo:
		err = m.redo(out)
	case Unrestart:
		err = m.unrestart(out)
	default:
		m.undone = nil
		if m.mayLeapBack(out.Entry.Seat) {
			m.leftBehind = nil
		}
		out.Entry.Move, err = m.push(out.Entry.Move, out)
	}
	if err != nil {
		return err
	}
	m.Last, m.Before = out.Entry, before
	m.Paused, m.HintsHere = false, 0
	m.Helped = m.Helped || out.Entry.Seat != 0
	m.clock.running = !m.Solved() && (m.begun() || m.clock.race)
	return nil
}

func (m *Match) push(move Move, out *Outcome) (logged Move, err error) {
	if move == Restart {
		return Restart, m.restart(out)
	}
	step, err := m.Position().Apply(move)
	if err != nil {
		return move, err
	}
	m.top = &frame{
		below: m.top, move: step.Logged, seat: out.Entry.Seat,
		depth: m.top.depth + 1, count: m.top.count + step.Count, clockZero: m.top.clockZero,
		restart: m.top.restart, restarterMoved: m.top.restarterMoved || m.top.restartedBy(out.Entry.Seat),
	}
	m.top.done, _ = step.Next.Progress()
	if m.top.depth%checkpointEvery == 0 {
		m.top.checkpoint = step.Next
	}
	m.recent = m.recent.push(step.Next)
	m.Steps += max(step.Count-1, 0)
	out.Touched, out.Yields, out.Notice = step.Touched, step.Yields, step.Notice
	return step.Logged, nil
}

var errNoUndo = Refuse(Illegal, "There is no undo in hard mode.")

func (m *Match) undo(out *Outcome) error {
	top := m.top
	switch {
	case !m.CanUndo():
		return errNoUndo
	case top.below == nil:
		return Refuse(Illegal, "There is nothing to undo.")
	case top.seat != out.Entry.Seat && top.restartedBy(out.Entry.Seat) && !top.restarterMoved:
		return m.unrestart(out)
	case top.seat != out.Entry.Seat:
		if _, sideBySide := m.first.(Grouper); sideBySide {
			return m.undoBeneath(out)
		}
		return Refuse(Illegal, "The last move was someone else’s, so only they can undo it.")
	}
	if err := m.pop(); err != nil {
		return err
	}
	m.undone = m.undone.push(top)
	if top.move == Restart {
		out.TouchedAll = true
		return nil
	}
	// Applying the move again is cheaper than keeping every move's cells.
	step, err := m.Position().Apply(top.move)
	out.Touched, out.Yields = step.Touched, step.Yields
	return err
}

func (m *Match) pop() (err error) {
	m.top, m.recent = m.top.below, m.recent.older
	if m.recent == nil {
		m.recent, err = retrace(m.top)
	}
	return err
}

func (m *Match) redo(out *Outcome) error {
	if m.undone == nil || m.undone.frame.seat != out.Entry.Seat {
		return m.leapBack(out)
	}
	move := m.undone.frame.move
	m.undone = m.undone.next
	_, err := m.push(move, out)
	return err
}
