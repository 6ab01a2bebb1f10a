package solver

var K [32]int

func knob(i, d int) int {
	if K[i] != 0 {
		return K[i]
	}
	return d
}

var Debug = func(*portfolio, *search) {}

var strategies = []strategy{{push, true, false, 6}, {pull, true, false, 2}, {push, false, false, 1}, {pull, false, false, 1}}
