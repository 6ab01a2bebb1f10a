package handlers

func (a *app) levelRoutes(r router) {
	r.get("/collections", a.collectionList)
	r.upload("/collections", a.collectionImport)
	r.get("/collections/{id}", a.collectionShow)
	r.post("/collections/{id}/encoding", a.collectionReread)
	r.get("/collections/{id}/delete", a.collectionAskDelete)
	r.post("/collections/{id}/delete", a.collectionDelete)
	r.get("/collections/{id}/levels/{n}/thumb", a.levelThumb)
	r.get("/games/{id}/about/{name}", a.gameAside)
}
