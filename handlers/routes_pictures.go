package handlers

func (a *app) picturesRoutes() []route {
	return []route{}
}
