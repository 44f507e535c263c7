package engine

import (
	"cmp"
	"path"
	"strings"

	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/internal/redact"
)

// Assign judges a variable that a shell sets for the rest of the line. One that
// is exported, or that the shell or its programs obey, can change what any later
// command does.
func (e *Engine) Assign(ctx Context, source string, binding Binding, exported bool) {
	e.noteAssignment(ctx, binding)
	if ctx.Traced {
		e.TraceAssignment(ctx, source, binding.Value)
	}
	known := e.Catalogue.Environment()
	reachesPrograms := exported || e.Machine.Getenv(binding.Name) != ""
	if !reachesPrograms && !grammar.FitsList(known.SensitiveSettings, binding.Name) {
		return
	}
	if !harmless(known.HarmlessSettings, binding) {
		r := &run{Engine: e, ctx: ctx, cmd: e.Note(ctx, source), Reading: grammar.Reading{Spec: &grammar.Program{}}}
		r.export(binding)
	}
}

// CredentialIn marks the value that a file gives a variable, if it is a credential, so that it is followed from there.
func CredentialIn(origin model.Origin, binding Binding) (marked model.Word, ok bool) {
	if origin.Kind != model.InFile || !binding.Value.Known() {
		return marked, false
	}
	scrutiny := redact.Ordinary
	if strings.Contains(path.Base(origin.Name), "env") {
		scrutiny = redact.Private
	}
	marked = binding.Value
	marked.Flow = model.Join(marked.Flow, &model.Flow{Marks: model.Credential, Label: "$" + binding.Name})
	return marked, redact.Examine(binding.Name+"="+marked.Text+"\n", scrutiny).HoldsCredential()
}

// export judges a variable that is handed to the command.
func (r *run) export(binding Binding) {
	r.noteAssignment(r.ctx, binding)
	known := r.Catalogue.Environment()
	if harmless(known.HarmlessSettings, binding) || harmless(r.Spec.Env, binding) {
		return
	}
	r.cmd.Suspects("the variable " + model.Show(binding.Name) + " could change what runs")
	if grammar.FitsList(known.CommandSettings, binding.Name) {
		r.runSetting(binding.Value)
	}
}

// bindingOf splits NAME=value.
func bindingOf(word model.Word) Binding {
	name, _, _ := strings.Cut(word.Text, "=")
	return Binding{name, word.From(min(len(name)+1, len(word.Text)))}
}

// setting judges a program's own NAME=value, such as git's -c.
func (r *run) setting(word model.Word) {
	binding := bindingOf(word)
	name := binding.Name
	binding.Name = strings.ToLower(name)
	if harmless(r.Root.HarmlessSettings, binding) {
		return
	}
	r.cmd.Suspects("the setting " + model.Show(name) + " could change what runs")
	if grammar.FitsList(r.Root.CommandSettings, binding.Name) {
		r.runSetting(binding.Value)
	}
}

// runSetting looks at a value that the program may run. It may also never do
// so, so only what is certain about the text counts, as in a project's file.
func (r *run) runSetting(value model.Word) {
	ctx := r.child()
	ctx.Origin, ctx.Env = model.Origin{Kind: model.InSetting}, model.Env{}
	r.interpret(ctx, shellText{shell: model.Bash, text: strings.TrimPrefix(value.Text, "!")})
}

// harmless matches patterns of the form NAME, for any value, or NAME=value.
func harmless(patterns string, binding Binding) bool {
	if strings.Contains(binding.Name, model.Hole) {
		return false
	}
	for pattern := range strings.FieldsSeq(patterns) {
		name, value, fixed := strings.Cut(pattern, "=")
		sameValue := binding.Value.Known() && value == binding.Value.Text
		if grammar.Fits(name, binding.Name) && (!fixed || sameValue) {
			return true
		}
	}
	return false
}

// Inherited is the value of a variable that the line does not set. Only those
// that name a folder are taken from our own environment: the agent's shell may
// have other values for the rest.
func (e *Engine) Inherited(ctx Context, name string) model.Word {
	if value, ok := ctx.Env.Get(name); ok {
		return value
	}
	value := ""
	switch {
	case name == "HOME" || name == "USERPROFILE":
		return model.Literal(e.Home(ctx))
	case redact.SecretName(name):
		return model.Unknown(&model.Flow{Marks: model.Credential, Label: "$" + name})
	case ctx.Remote:
	case name == "TMPDIR" && e.Machine.Getenv(name) == "":
		return model.Unknown(&model.Flow{Marks: model.TempFolder})
	case ReadsOwnEnvironment(name):
		value = model.CleanPath(e.Machine.Getenv(name))
	case name == "USER" || name == "LOGNAME":
		value = e.Machine.Getenv(name)
	}
	if value == "" {
		return model.Unknown(nil)
	}
	return model.Literal(value)
}

// belowTemp reads $TMPDIR/name as a scratch path. With the variable empty it is /name, so that must not exist.
func (e *Engine) belowTemp(word model.Word) model.Word {
	rest, ok := strings.CutPrefix(word.Text, model.Hole+"/")
	if !ok || !word.Flow.Has(model.TempFolder) {
		return word
	}
	top, _, _ := strings.Cut(rest, "/")
	mayLeave := strings.Contains(rest, model.Hole) || strings.Contains(rest, "..")
	if mayLeave || strings.ContainsAny(top, "*?[") || e.Machine.Kind("/"+top) != model.Missing {
		return word
	}
	below := model.Word{Text: "/" + rest, Pattern: strings.TrimPrefix(word.Pattern, model.Hole)}
	return model.Concat(model.Literal("/tmp"), below)
}

// ReadsOwnEnvironment reports whether a variable names a folder that is the same for us as for the agent's shell.
func ReadsOwnEnvironment(name string) bool {
	isBaseFolder := strings.HasPrefix(name, "XDG_") && strings.HasSuffix(name, "_HOME")
	return isBaseFolder || name == "TMPDIR" || name == "CLAUDE_PROJECT_DIR"
}

// WindowsVariable is [Engine.Inherited] for a shell that ignores the case of
// names. The folders that Windows always defines are known on any host.
func (e *Engine) WindowsVariable(ctx Context, name string) model.Word {
	if value, ok := ctx.Env.GetAnyCase(name); ok {
		return value
	}
	name = strings.ToUpper(name)
	home := e.Home(ctx)
	if name == "HOMEDRIVE" || name == "HOMEPATH" {
		drive := ""
		if model.HasDrive(home) {
			drive = home[:len("C:")]
		}
		if name == "HOMEDRIVE" {
			return model.Literal(drive)
		}
		return model.Literal(home[len(drive):])
	}
	folder := usualFolder(name, home)
	if folder == "" {
		if name == "USERNAME" && !ctx.Remote {
			return model.Literal(cmp.Or(e.Machine.Getenv(name), path.Base(home)))
		}
		return e.Inherited(ctx, name)
	}
	if own := model.CleanPath(e.Machine.Getenv(name)); model.IsAbs(own) && !ctx.Remote {
		folder = own
	}
	return model.Literal(folder)
}

func usualFolder(name, home string) string {
	switch name {
	case "TEMP", "TMP":
		if model.HasDrive(home) {
			return home + "/AppData/Local/Temp"
		}
		return "/tmp"
	case "APPDATA":
		return home + "/AppData/Roaming"
	case "LOCALAPPDATA":
		return home + "/AppData/Local"
	case "ONEDRIVE":
		return home + "/OneDrive"
	case "SYSTEMDRIVE":
		return "C:"
	case "SYSTEMROOT", "WINDIR":
		return "C:/Windows"
	case "COMSPEC":
		return "C:/Windows/System32/cmd.exe"
	case "PROGRAMFILES", "PROGRAMW6432":
		return "C:/Program Files"
	case "PROGRAMFILES(X86)":
		return "C:/Program Files (x86)"
	case "PROGRAMDATA", "ALLUSERSPROFILE":
		return "C:/ProgramData"
	case "PUBLIC":
		return "C:/Users/Public"
	}
	return ""
}
