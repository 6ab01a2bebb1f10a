package handlers

func (a *app) tableRoutes() []route {
	return []route{
		{"POST /games/{id}/trays", a.trayName, moving, member | framed, parsed},
	}
}
