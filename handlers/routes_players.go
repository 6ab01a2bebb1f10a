package handlers

func (a *app) playerRoutes(r router) {
	r.get("/games", a.gamesShow)
	r.get("/games/{id}/delete", a.gameDeleteAsk)
	r.post("/games/{id}/delete", a.gameDelete)
	r.get("/records", a.recordsShow)

	r.get("/devices", a.devicesShow)
	r.post("/devices", a.transferCreate)
	r.get("/devices/{token}", a.transferShow)
	r.post("/devices/{token}", a.transferAccept)

	r.get("/everything/delete", a.playerDeleteAsk)
	r.post("/everything/delete", a.playerDelete)
}
