package handlers

func (a *app) pictureRoutes(r router) {
	r.upload("/pictures", a.pictureUpload)
	r.get("/pictures/{id}", a.pictureShow)
	r.get("/pictures/{id}/thumb", a.thumbShow)
	r.get("/new", a.setupShow)
}
