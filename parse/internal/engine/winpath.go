package engine

import (
	"strings"

	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/model"
)

// ShellPath spells a word that names a file as the rest of the analysis expects.
// Bash has done so already. PowerShell and cmd leave backslashes, wildcards and
// the tilde to each command.
func (e *Engine) ShellPath(ctx Context, w model.Word) model.Word {
	if ctx.Shell == model.Bash {
		return w
	}
	if w.Pattern != "" {
		w.Text = strings.ReplaceAll(w.Text, `\`, "/")
		w.Pattern = strings.NewReplacer(`\\`, "/", `\*`, "*", `\?`, "?").Replace(w.Pattern)
		wildcard := max(0, strings.IndexAny(w.Text, "*?[{"))
		start := w.Text[:strings.LastIndexByte(w.Text[:wildcard], '/')+1]
		if rest, ok := strings.CutPrefix(w.Pattern, start); ok && start != "" {
			root := e.windowsRoot(ctx, start)
			w.Text, w.Pattern = root+w.Text[len(start):], model.EscapeGlob(root)+rest
		}
		return w
	}
	w.Text = trimNames(e.windowsRoot(ctx, strings.ReplaceAll(w.Text, `\`, "/")))
	if strings.ContainsAny(w.Text, "*?") {
		if strings.HasSuffix(w.Text, "*.*") {
			w.Text = strings.TrimSuffix(w.Text, ".*")
		}
		w.Pattern = strings.NewReplacer(`\*`, "*", `\?`, "?").Replace(model.EscapeGlob(w.Text))
	}
	return w
}

// windowsRoot rewrites the ways in which a Windows path can start.
func (e *Engine) windowsRoot(ctx Context, name string) string {
	if _, rest, qualified := strings.Cut(name, "::"); qualified && !strings.HasPrefix(rest, "$") {
		if name = rest; strings.HasPrefix(strings.ToUpper(name), "HK") {
			return model.RegistryPath(name)
		}
	}
	drive, rest, hasDrive := strings.Cut(name, ":")
	switch {
	case name == "~" || strings.HasPrefix(name, "~/"):
		return e.Home(ctx) + name[1:]
	case strings.EqualFold(drive, "nul") && rest == "":
		return "/dev/null"
	case strings.HasPrefix(name, "//") && len(name) > 2:
		return model.SharePath(name[2:])
	case strings.HasPrefix(name, model.Shares) || strings.HasPrefix(name, model.Registry):
		return name
	case strings.HasPrefix(name, "/") && model.HasDrive(ctx.Dirs[0]) && !model.HasDrive(model.AsDrive(name)):
		return ctx.Dirs[0][:2] + name
	case strings.HasPrefix(name, "/") && ctx.Shell == model.Cmd && isOnMountedDrive(ctx.Dirs[0], name):
		return model.AsDrive(ctx.Dirs[0])[:2] + name
	case !hasDrive || strings.ContainsAny(drive, "/."+model.Hole) || model.HasDrive(name):
		return name
	case len(drive) == 1:
		// C:name is relative to a working folder that each drive keeps for itself.
		if strings.HasPrefix(ctx.Dirs[0], strings.ToUpper(drive)+":") {
			return rest
		}
		return drive + ":/" + rest
	case strings.EqualFold(drive, "temp"):
		return model.CleanPath(e.WindowsVariable(ctx, "TEMP").Text) + "/" + rest
	case strings.HasPrefix(strings.ToUpper(drive), "HK") || strings.EqualFold(drive, "cert"):
		return model.RegistryPath(drive + "/" + rest)
	}
	return name
}

// isOnMountedDrive reports whether a Windows program that WSL starts in dir takes name for a path on dir's drive.
func isOnMountedDrive(dir, name string) bool {
	return model.IgnoresCase(dir) && !model.HasDrive(model.AsDrive(name))
}

// trimNames drops what Windows ignores in a name: dots and spaces at its end, and its main stream.
func trimNames(name string) string {
	if i := strings.Index(name, "::$"); i > 0 {
		name = name[:i]
	}
	names := strings.Split(name, "/")
	for i, part := range names {
		if trimmed := strings.TrimRight(part, ". "); trimmed != "" {
			names[i] = trimmed
		}
	}
	return strings.Join(names, "/")
}

// SessionItem splits a path on one of PowerShell's drives that hold no files, such as Env:PATH.
func SessionItem(text string) (drive, name string, ok bool) {
	text = text[strings.LastIndexAny(text[:max(0, strings.Index(text, "::"))], `\/`)+1:]
	drive, name, ok = strings.Cut(text, ":")
	if drive = strings.ToLower(drive); drive == "environment" {
		drive = "env"
	}
	return drive, strings.TrimLeft(name, `:/\`), ok && grammar.FitsList("env variable function alias", drive)
}

func namesPath(role grammar.Role) bool {
	const roles = "name read search write edit folder modify* delete* copy move into* mirror chdir send script pathspec"
	return grammar.FitsList(roles, string(role))
}

// spellPaths applies ShellPath to the arguments that are paths, and to no others.
func (r *run) spellPaths() {
	if r.ctx.Shell == model.Bash && r.Spec.Style != grammar.Windows {
		return
	}
	ctx := r.ctx
	ctx.Shell = model.Cmd
	by := r.selection()
	var args []grammar.Arg
	for _, arg := range r.Args {
		if !namesPath(arg.Role) {
			args = append(args, arg)
			continue
		}
		if drive, name, ok := SessionItem(arg.Word.Text); ok && r.Spec.Style == grammar.Cmdlet {
			args = append(args, r.sessionItem(arg, drive, name)...)
			continue
		}
		arg.Word = r.ShellPath(ctx, arg.Word)
		if strings.HasPrefix(arg.Word.Text, model.Shares) {
			r.cmd.Doubts("it logs in to another machine's share")
		}
		if arg.Word.Text == model.Hole && r.Spec.Style == grammar.Cmdlet && r.Spec.Output == grammar.PrintsNames {
			r.cmd.Doubts("a path that is not resolved could be Env:")
		}
		if arg.Role != grammar.Name && hasShortName(arg.Word.Text) {
			r.cmd.Doubts("a short name could stand for any file")
		}
		for _, arg.Word = range r.selected(arg, by) {
			args = append(args, arg)
		}
	}
	r.Args = args
}

// hasShortName reports whether a path holds an 8.3 name, such as PROGRA~1.
func hasShortName(name string) bool {
	tilde := strings.LastIndexByte(name, '~')
	return tilde > 0 && strings.IndexAny(name[tilde:], "123456789") == 1
}

// sessionItem reads a path that names a variable, function or alias.
func (r *run) sessionItem(arg grammar.Arg, drive, name string) []grammar.Arg {
	shows := arg.Role == grammar.Read || arg.Role == grammar.Name && r.Spec.Output == grammar.PrintsNames
	switch {
	case shows && drive == "env":
		r.Spec.Output, r.Spec.Handler = grammar.PrintsEnvironment, ""
		word := model.Literal(strings.ToUpper(strings.Trim(name, "*")))
		if word.Text == "" || strings.Contains(name, "*") && !r.namesPlainVariable(word.Text) {
			return nil // It stands for the whole environment.
		}
		if strings.ContainsAny(name, "*?[") {
			word.Text, word.Pattern = "API_"+word.Text, name
		}
		return []grammar.Arg{{Role: grammar.Variable, Word: word}}
	case arg.Role != grammar.Name || shows && drive == "variable":
		r.cmd.Doubts("it works on the session's " + drive + ": drive")
	}
	return []grammar.Arg{{Role: grammar.Text, Word: arg.Word}}
}
