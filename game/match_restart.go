package game

func (m *Match) restart(out *Outcome) error {
	if m.top.depth == 0 {
		return Refuse(Illegal, "This is the start already.")
	}
	m.top = &frame{below: m.top, move: Restart, seat: out.Entry.Seat, checkpoint: m.first}
	m.top.restart = m.top
	m.top.done, _ = m.first.Progress()
	if !m.clock.race {
		m.top.clockZero = m.clock.total
	}
	m.recent = m.recent.push(m.first)
	out.TouchedAll = true
	if m.CanUndo() {
		out.Notice = Say("Back at the start. Undo brings the board back.")
	}
	return nil
}

// CanUnrestart reports whether there is a restart to take back.
func (m Match) CanUnrestart() bool { return m.top.restart != nil && m.CanUndo() }

func (f *frame) restartedBy(seat int) bool { return f.restart != nil && f.restart.seat == seat }

func (m *Match) unrestart(out *Outcome) error {
	switch {
	case !m.CanUndo():
		return errNoUndo
	case !m.top.restartedBy(out.Entry.Seat):
		return Refuse(Illegal, "There is no restart to undo.")
	}
	m.leftBehind = m.top
	out.Notice = Say("The restart is undone. Redo brings back what was played since.")
	return m.leap(m.top.restart.below, out)
}

func (m *Match) mayLeapBack(seat int) bool {
	return m.leftBehind != nil && m.leftBehind.restartedBy(seat)
}

// leapBack is the redo of [Unrestart].
func (m *Match) leapBack(out *Outcome) error {
	if !m.mayLeapBack(out.Entry.Seat) {
		return Refuse(Illegal, "There is nothing to redo.")
	}
	to := m.leftBehind
	m.leftBehind = nil
	return m.leap(to, out)
}

func (m *Match) leap(to *frame, out *Outcome) (err error) {
	m.top, m.undone, out.TouchedAll = to, nil, true
	m.recent, err = retrace(to)
	return err
}
