package handlers

func (a *app) levelsRoutes() []route {
	return []route{
		{"POST /games/{id}/back", a.gameTakeBack, moving, member, parsed},
		{"GET /games/{id}/review", a.reviewShow, hinting, member, parsed},
		{"GET /games/{id}/review/frame", a.reviewFrame, reading, member, parsed},
		{"POST /games/{id}/retry", a.gameRetry, creating, member, parsed},
	}
}
