package handlers

import "pintu/game/play"

// enlarging is apart from uploading, so that a large copy does not use up the turn of the next photo.
var enlarging = &activity{"large copies", uploading.player, uploading.address, uploading.tooFast}

func (a *app) picturesRoutes() []route {
	return []route{
		{"GET /pictures/{id}/large", a.largeShow, reading, anyone, parsed},
		{"POST /pictures/{id}/large", pictureForget, nil, anyone, parsed},
		{"POST /pictures/{id}/enlarge", a.pictureEnlarge, enlarging, owner, streamed},

		{"GET /library", a.libraryShow, reading, anyone, parsed},
		{"GET /library/surprise", a.librarySurprise, reading, anyone, parsed},
		{"GET /library/{id}", a.libraryPhoto((*play.Service).Image), computing, anyone, parsed},
		{"GET /library/{id}/thumb", a.libraryPhoto((*play.Service).Thumb), reading, anyone, parsed},
		{"GET /library/{id}/large", a.libraryPhoto((*play.Service).LargeImage), computing, anyone, parsed},
	}
}
