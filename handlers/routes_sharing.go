package handlers

func (a *app) sharingRoutes(r router) {
	r.get("/games/{id}/share", a.shareShow)
	r.post("/games/{id}/links", a.linkCreate)
	r.get("/games/{id}/people", a.peopleShow)
	r.get("/games/{id}/people/{seat}/remove", a.personRemoveAsk)
	r.post("/games/{id}/people/{seat}/remove", a.personRemove)
	r.get("/games/{id}/name", a.nameShow)
	r.post("/games/{id}/name", a.nameChange)

	r.get("/s/{token}", a.invitationShow)
	r.post("/s/{token}", a.invitationAccept)
	r.get("/s/{token}/preview", a.previewShow)
	r.get("/s/{token}/revoke", a.linkRevokeAsk)
	r.post("/s/{token}/revoke", a.linkRevoke)

	r.get("/games/{id}/results", a.resultsShow)
	r.get("/games/{id}/results.csv", a.resultsDownload)
	r.get("/games/{id}/results/{entrant}/remove", a.entrantRemoveAsk)
	r.post("/games/{id}/results/{entrant}/remove", a.entrantRemove)
	r.get("/games/{id}/leaderboard", a.leaderboardShow)

	r.get("/games/{id}/replay", a.replayShow)
	r.get("/collections/{id}/levels/{n}/solution", a.solutionShow)
}
