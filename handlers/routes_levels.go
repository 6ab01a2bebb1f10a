package handlers

func (a *app) levelsRoutes() []route {
	return []route{}
}
