package main

import (
	"os"
	"runtime"
)

// spaceCollections lets a fixed amount more garbage gather between collections, until release is called.
// A quiet site's heap is so small that moves would start one every few milliseconds, while a higher
// GOGC would multiply what decoding a picture needs. The ballast is never touched, so it takes no real memory.
func spaceCollections() (release func()) {
	var ballast []byte
	if os.Getenv("GOGC") == "" && os.Getenv("GOMEMLIMIT") == "" {
		ballast = make([]byte, 16<<20)
	}
	return func() { runtime.KeepAlive(ballast) }
}
