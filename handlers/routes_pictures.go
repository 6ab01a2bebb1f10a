package handlers

import "pintu/game/play"

// enlarging is apart from uploading, so that a large copy does not use up the turn of the next photo.
var enlarging = &activity{"large copies", uploading.player, uploading.address, uploading.tooFast}

func (a *app) picturesRoutes() []route {
	return []route{
		{"GET /pictures/{id}/large", a.largeShow, reading, framed, parsed},
		{"POST /pictures/{id}/large", pictureForget, nil, anyone, parsed},
		{"POST /pictures/{id}/enlarge", a.pictureEnlarge, enlarging, owner | maker, streamed},

		{"GET /library", a.libraryShow, reading, reader, parsed},
		{"GET /library/surprise", a.librarySurprise, reading, reader, parsed},
		{"GET /library/{id}", a.libraryPhoto((*play.Service).Image), computing, reader, parsed},
		{"GET /library/{id}/thumb", a.libraryPhoto((*play.Service).Thumb), reading, reader, parsed},
		{"GET /library/{id}/large", a.libraryPhoto((*play.Service).LargeImage), computing, reader, parsed},
	}
}
