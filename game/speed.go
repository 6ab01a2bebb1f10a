package game

// IsSpeed reports whether these are the fields of a game against the stopwatch, which has no picture.
func (f Fields) IsSpeed() bool { return f["speed"] == "on" }

// IsSpeed is as for its [Fields].
func (s Start) IsSpeed() bool { return s.Fields.IsSpeed() }
