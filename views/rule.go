package views

import "context"

// A varyingView has starts that the mode's usual rule would misdescribe.
type varyingView interface {
	ruleFor(ctx context.Context, first scene) string
}

// ruleOf explains a game in one line.
func ruleOf(ctx context.Context, p Page) string {
	if view, ok := p.view().(varyingView); ok {
		return view.ruleFor(ctx, sceneOf(p.Game, p.First()))
	}
	return p.view().rule(ctx)
}
