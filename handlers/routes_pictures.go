package handlers

// enlarging is apart from uploading, so that a large copy does not use up the turn of the next photo.
var enlarging = &activity{"large copies", uploading.player, uploading.address, uploading.tooFast}

func (a *app) picturesRoutes() []route {
	return []route{
		{"GET /pictures/{id}/large", a.largeShow, reading, anyone, parsed},
		{"POST /pictures/{id}/large", pictureForget, nil, anyone, parsed},
		{"POST /pictures/{id}/enlarge", a.pictureEnlarge, enlarging, owner, streamed},
	}
}
