package handlers

func (a *app) levelsRoutes() []route {
	return []route{
		{"POST /games/{id}/back", a.gameTakeBack, moving, member | framed, parsed},
		{"GET /games/{id}/review", a.reviewShow, hinting, member, parsed},
		{"GET /games/{id}/review/frame", a.reviewFrame, reading, member, parsed},
		{"POST /games/{id}/retry", a.gameRetry, creating, member | maker, parsed},
		{"GET /games/{id}/thumb", a.gameThumb, reading, member, parsed},

		{"GET /editor", a.editorShow, computing, maker, parsed},
		{"POST /editor", a.editorAct, creating, maker, parsed},
		{"POST /editor/check", a.editorCheck, hinting, maker, parsed},
		{"GET /collections/{id}/export.sok", a.collectionExport, computing, anyone, parsed},
		{"GET /collections/{id}/edit", a.collectionArrange, computing, anyone, parsed},
		{"POST /collections/{id}/title", a.collectionRename, changing, owner, parsed},
		{"POST /collections/{id}/first", a.collectionRaise, changing, owner, parsed},
		{"POST /collections/{id}/levels/{n}/move", a.levelMove, changing, owner, parsed},
		{"GET /collections/{id}/levels/{n}/delete", a.levelAskDelete, reading, owner, parsed},
		{"POST /collections/{id}/levels/{n}/delete", a.levelDelete, changing, owner, parsed},

		{"GET /speed", a.speedShow, computing, maker, parsed},
		{"GET /speed/times.csv", a.speedDownload, computing, anyone, parsed},
		{"GET /speed/delete", a.timingsAskDelete, computing, anyone, parsed},
		{"POST /speed/delete", a.timingsDelete, changing, anyone, parsed},
		{"GET /games/{id}/time/delete", a.timingAskDelete, computing, host, parsed},
		{"POST /games/{id}/time/delete", a.timingDelete, changing, host, parsed},
		{"GET /records/delete", a.recordAskDelete, reading, anyone, parsed},
		{"POST /records/delete", a.recordDelete, changing, anyone, parsed},
	}
}
