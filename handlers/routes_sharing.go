package handlers

func (a *app) sharingRoutes(r router) {
	r.get("/games/{id}/share", a.shareShow)
	r.post("/games/{id}/links", a.linkCreate)
	r.get("/s/{token}", a.invitationShow)
	r.post("/s/{token}", a.invitationAccept)
}
