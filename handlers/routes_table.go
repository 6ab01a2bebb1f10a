package handlers

func (a *app) tableRoutes() []route {
	return []route{}
}
