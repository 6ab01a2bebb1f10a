package solver

var K [32]int

func knob(i, d int) int {
	if K[i] != 0 {
		return K[i]
	}
	return d
}

var Debug = func(*portfolio, *search) {}
