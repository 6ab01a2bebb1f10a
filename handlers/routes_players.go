package handlers

func (a *app) playerRoutes(router) {}
