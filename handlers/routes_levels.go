package handlers

func (a *app) levelRoutes(router) {}
