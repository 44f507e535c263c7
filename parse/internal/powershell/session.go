package powershell

import (
	"slices"
	"strings"

	"github.com/shellgate/shellgate/internal/limit"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/parse/internal/engine"
)

// changeSession applies what a cmdlet does to folders, variables and aliases.
func (w *walker) changeSession(c *cmdlet) {
	switch c.canonical {
	case "set-location":
		w.setLocation(c)
	case "push-location":
		if len(w.st.pushed) < limit.Nesting {
			w.st.pushed = append(slices.Clip(w.st.pushed), w.st.dirs)
		}
		if c.call.Has("-Path") {
			w.setLocation(c)
		}
	case "pop-location":
		c.result.Command.MovesShell = true
		if last := len(w.st.pushed) - 1; last >= 0 {
			w.st.dirs, w.st.pushed = w.st.pushed[last], w.st.pushed[:last]
		}
		if c.call.Has("-StackName") {
			w.st.dirs = engine.UniteDirs(w.st.dirs, []string{model.Hole})
		}
	case "set-variable", "new-variable", "clear-variable", "remove-variable":
		for _, name := range c.call.Values("-Name") {
			v := value{}.then(c.objects()).then(c.value("-Value"))
			if c.call.Has("-Scope") || c.call.Has("-Option") || c.canonical == "new-variable" {
				name = model.Concat(model.Literal("script:"), name)
			}
			w.setNamed(c, name, v)
		}
	case "set-psdebug":
		// Level 1 prints the lines as they are written.
		level, given := c.call.Value("-Trace")
		if given || c.call.Has("-Off") {
			w.st.traced = given && level.Text != "0" && level.Text != "1"
		}
	case "tee-object":
		for _, name := range c.call.Values("-Variable") {
			w.setNamed(c, name, c.objects())
		}
	case "set-alias", "new-alias":
		if name, known := c.value("-Name").known(); known {
			w.st.set(aliasPrefix+strings.ToLower(name), c.value("-Value").one())
		}
	case "set-item", "new-item", "set-content", "remove-item", "clear-item":
		for _, path := range c.call.Values("-Path") {
			if drive, name, ok := engine.SessionItem(path.Text); ok && name != "" {
				w.setNamed(c, model.Literal(drive+":"+name), c.value("-Value"))
			}
		}
	}
}

// setLocation keeps the old folder too unless the change is sure to work, since the script goes on after an error.
func (w *walker) setLocation(c *cmdlet) {
	c.result.Command.MovesShell = true
	ctx := w.context(c.at)
	targets := c.call.Values("-Path")
	if len(targets) == 0 {
		targets = model.Literals("~")
	}
	var entered []string
	sure := true
	for _, target := range targets {
		if _, _, inSession := engine.SessionItem(target.Text); inSession || target.Text == "-" || target.Text == "+" {
			c.result.Command.Suspects("the folder that it leads to is not followed")
			target = model.Unknown(nil)
		}
		dirs, exists := w.Enter(ctx, w.ShellPath(ctx, target))
		entered, sure = engine.UniteDirs(entered, dirs), sure && exists
	}
	w.st.last.entered = entered
	action, given := c.call.Value("-ErrorAction")
	stopsOnError := strings.EqualFold(action.Text, "Stop") || w.st.strict && !given
	if sure || stopsOnError {
		w.st.dirs = entered
	} else {
		w.st.dirs = engine.UniteDirs(w.st.dirs, entered)
	}
}
