package handlers

import (
	"math"
	"time"

	"pintu/game"
)

// An allowance is a burst of requests, and the rate at which it comes back.
type allowance struct {
	burst, perMinute int
	// atOnce limits the requests under way. Zero is no limit.
	atOnce int
}

func (a allowance) half() allowance { return allowance{a.burst / 2, a.perMinute / 2, a.atOnce / 2} }

func (a allowance) timeToEarn(requests float64) time.Duration {
	return time.Duration(math.Ceil(requests * float64(time.Minute) / float64(a.perMinute)))
}

// An activity is a kind of request with limits of its own. docs/limits.md lists them.
type activity struct {
	name string
	// address is sized for a class of 40 behind one router.
	player, address allowance
	tooFast         game.Text
}

var (
	moving = &activity{
		"moves", allowance{600, 3600, 0}, allowance{12000, 144000, 0},
		game.Say("Moves are coming very fast. Give them a moment to catch up."),
	}
	holding = &activity{
		"holds", allowance{100, 1200, 0}, allowance{4000, 48000, 0},
		game.Say("Pieces are being picked up very fast. Wait a moment."),
	}
	hinting = &activity{
		"hints", allowance{500, 300, 3}, allowance{4000, 7200, 120},
		game.Say("That is a lot of hints. Wait a moment, and ask again."),
	}
	creating = &activity{
		"creations", allowance{120, 30, 0}, allowance{600, 600, 0},
		game.Say("That is a lot of new games and links. Wait a few seconds, and try again."),
	}
	uploading = &activity{
		"uploads", allowance{120, 10, 4}, allowance{360, 120, 120},
		game.Say("That is a lot of uploads. Wait a few seconds, and send it again."),
	}
	// enlarging is apart from uploading, so that a large copy does not use up the turn of the next photo.
	enlarging = &activity{"large copies", uploading.player, uploading.address, uploading.tooFast}
	streaming = &activity{
		"streams", allowance{60, 120, 20}, allowance{1200, 2400, 400},
		game.Say("Too many shared games are open at once. Close a tab, or wait a moment."),
	}
	computing = &activity{
		"costly", allowance{100, 300, 8}, allowance{2000, 6000, 240}, tooManyRequests,
	}
	changing = &activity{
		"posts", allowance{100, 240, 0}, allowance{2000, 4800, 0}, tooManyRequests,
	}
	reading = &activity{
		"pages", allowance{600, 3000, 0}, allowance{12000, 60000, 0}, tooManyRequests,
	}
	// These count only wrong guesses, and by address alone.
	typingCodes = &activity{
		"codes", allowance{}, allowance{200, 20, 0},
		game.Say("Many wrong codes have come from this network. Wait a few seconds, and try again."),
	}
	unlocking = &activity{
		"passwords", allowance{}, allowance{10, 2, 0},
		game.Say("That is a lot of wrong passwords. Wait a minute, and try again."),
	}

	tooManyRequests = game.Say("That is a lot of requests. Wait a moment, and try again.")
)

// movesPerRequest is how many moves cost as much as one more request.
const movesPerRequest = 100

// crowdedWait is the advice to someone with too many requests under way.
const crowdedWait = 2 * time.Second
