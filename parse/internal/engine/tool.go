package engine

import (
	"slices"
	"strings"

	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/model"
)

// AnalyseTool works out what a call of a tool other than a shell does. The call is a command with no program,
// which has the effects of its paths and starts the commands in its text.
func (e *Engine) AnalyseTool(ctx Context, call grammar.ToolCall) *model.Script {
	code := strings.Join(call.Texts(grammar.FieldRole.IsCode), "\n")
	return e.analyse(ctx, code, func() Result {
		cmd := e.Note(ctx, sourceOf(call))
		if !call.Understood {
			cmd.Doubts("it is not a shell command")
		}
		r := &run{Engine: e, ctx: ctx, cmd: cmd}
		r.readFields(call)
		r.prepare()
		r.touchFiles()
		r.sendData()
		if len(r.With(grammar.Read, grammar.Search, grammar.URL)) > 0 {
			r.Show(cmd, r.taken)
		}
		for _, field := range call.Fields {
			r.runField(field)
		}
		for _, words := range call.Likes {
			r.start(r.guessing(), model.Literals(words...))
		}
		if call.Destroys {
			cmd.Raise(model.RuleToolDestroys, "")
		}
		r.writeFields(call)
		// A tool's success says nothing of the commands that it was given.
		return Result{Succeeded: ctx.After.Then(cmd, true), Failed: ctx.After.Then(cmd, false)}
	})
}

// sourceOf names the tool, and the first path or statement that it is given.
func sourceOf(call grammar.ToolCall) string {
	unshown := []grammar.FieldRole{grammar.ContentField, grammar.TextField, grammar.ChdirField}
	shown := call.Texts(func(role grammar.FieldRole) bool { return !slices.Contains(unshown, role) })
	if len(shown) == 0 {
		return call.Name
	}
	return call.Name + " " + shown[0]
}

// readFields gives the paths and addresses the roles that a command's operands would have.
func (r *run) readFields(call grammar.ToolCall) {
	spec := &grammar.Program{Kind: grammar.ReadOnly}
	r.Reading = grammar.Reading{Spec: spec, Root: spec}
	for _, field := range call.Fields {
		if field.Role.IsCode() || field.Role == grammar.ContentField {
			continue
		}
		for _, text := range field.Texts {
			if text == "~" {
				text += "/"
			}
			arg := grammar.Arg{Role: grammar.Role(field.Role), Word: model.Literal(model.ExpandHome(r.Machine, text))}
			if field.Role == grammar.DeleteField && slices.ContainsFunc(r.locate(arg.Word), r.mayBeFolder) {
				arg.Role = grammar.DeleteTree
			}
			r.Args = append(r.Args, arg)
		}
	}
	if len(r.With(grammar.URL, grammar.Send)) > 0 {
		r.cmd.Doubts("it talks to another machine")
	}
}

func (r *run) mayBeFolder(p model.Path) bool { return r.Machine.Kind(p.Name) != model.RegularFile }

func (r *run) runField(field grammar.Field) {
	if field.Role == grammar.CommandField && len(field.Texts) > 1 {
		r.start(r.child(), model.Literals(field.Texts...))
		return
	}
	shell := model.Bash
	if slices.ContainsFunc(r.ctx.Dirs, model.HasDrive) {
		shell = model.PowerShell // Terminal servers start it on Windows.
	}
	for _, text := range field.Texts {
		switch field.Role {
		case grammar.SQLField:
			r.runEmbedded(model.Literal(text), grammar.SQL)
		case grammar.ShellField, grammar.CommandField:
			r.interpret(r.child(), shellText{shell: shell, text: text})
		case grammar.TypedField:
			r.cmd.Doubts("there is no telling what reads its input")
			r.interpret(r.guessing(), shellText{shell: shell, text: text})
		default:
		}
	}
}

// guessing is the context of a command that the tool may only be said to run.
func (r *run) guessing() Context {
	ctx := r.child()
	ctx.Origin = model.Origin{Kind: model.InTool}
	return ctx
}

func (r *run) writeFields(call grammar.ToolCall) {
	content := Opaque(nil)
	if call.Has(grammar.ContentField) {
		texts := call.Texts(func(role grammar.FieldRole) bool { return role == grammar.ContentField })
		content = Stream{Text: model.Literal(strings.Join(texts, "\n"))}
	}
	for _, arg := range r.Args {
		switch arg.Role {
		case grammar.Write, grammar.Edit:
			r.store(model.Op(arg.Role), arg.Word, content)
		case grammar.Folder:
			r.makeFolder(arg.Word)
		case grammar.Into:
			r.copyInto(arg)
		default:
		}
	}
}
