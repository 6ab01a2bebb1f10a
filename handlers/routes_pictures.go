package handlers

func (a *app) pictureRoutes(r router) {
	r.get("/pictures", a.pictureList)
	r.upload("/pictures", a.pictureUpload)
	r.get("/pictures/{id}", a.pictureShow)
	r.get("/pictures/{id}/thumb", a.thumbShow)
	r.post("/pictures/{id}/frame", a.pictureFrame)
	r.get("/pictures/{id}/delete", a.pictureAskDelete)
	r.post("/pictures/{id}/delete", a.pictureDelete)
	r.get("/new", a.setupShow)
}
