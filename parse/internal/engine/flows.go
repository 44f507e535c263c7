package engine

import (
	"slices"
	"strings"

	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/parse/internal/lang"
)

const (
	anySecret = model.Credential | model.Environment
	untrusted = model.Downloaded | model.Decoded
)

// Show records that a stream reaches the agent.
func (e *Engine) Show(cmd *model.Command, s Stream) {
	flow := s.Text.Flow
	switch {
	case flow.Has(model.Dump):
		cmd.Raise(model.RuleSecretDumped, "")
	case flow.Has(anySecret):
		cmd.Raise(model.RuleSecretPrinted, flow.Label)
	case flow.Has(model.Described):
		cmd.Doubts("the description may have an environment in it")
	}
	e.showFiles(cmd, flow)
}

// showFiles records a read of each file in a flow that was so far taken without being shown.
func (e *Engine) showFiles(cmd *model.Command, flow *model.Flow) {
	flow.EachFile(e.shown, func(node *model.Flow) {
		if view := e.views[node]; view != nil {
			view.Seen = true
			delete(e.views, node)
		}
		if !node.Quiet {
			return
		}
		op := model.Read
		if e.isFolder(*node.File) {
			op = model.Search
		}
		cmd.Effects = append(cmd.Effects, model.Effect{Op: op, Path: *node.File, View: withoutExclusion(node.View)})
	})
}

// withoutExclusion is a view for a later command, which would not take the argument that leaves a file out.
func withoutExclusion(view *model.View) *model.View {
	if view == nil || view.Reach == nil {
		return view
	}
	later, reach := *view, *view.Reach
	reach.Exclusion, later.Reach = "", &reach
	return &later
}

// send records that data leaves the machine. Whether a file in it is a secret is for the policy to say.
func (e *Engine) send(cmd *model.Command, flow *model.Flow, forbidden model.Marks) {
	if flow.Has(forbidden) {
		cmd.Raise(model.RuleSecretSent, flow.Label)
	}
	flow.EachFile(e.sent, func(node *model.Flow) {
		cmd.Effects = append(cmd.Effects, model.Effect{Op: model.Send, Path: *node.File, View: node.View})
	})
}

// sendData follows what a command hands to the network. A token in a header or
// an option is how services are used, so only one sent as the payload counts.
func (r *run) sendData() {
	stdin := r.Spec.Stdin == grammar.Send
	for _, arg := range r.Args {
		file, isFile := arg.Word, arg.Role == grammar.Send
		switch arg.Role {
		case grammar.URL:
			r.cmd.URLs = append(r.cmd.URLs, arg.Word)
			if local, ok := strings.CutPrefix(strings.ToLower(arg.Word.Text), "file://"); ok {
				r.take(model.Read, arg.Word.From(len(arg.Word.Text)-len(local)))
			}
		case grammar.Data:
			if file, isFile = uploadedFile(arg.Word); !isFile && arg.Word.Text == model.Hole {
				r.send(r.cmd, arg.Word.Flow, anySecret)
			}
		default:
		}
		if !isFile {
			continue
		}
		stdin = stdin || isStdin(file) || file.Text == "."
		if !isStdin(file) {
			for _, p := range Paths(r.ctx, file) {
				r.send(r.cmd, r.content(p, true).Text.Flow, anySecret)
			}
		}
	}
	if stdin && r.ctx.Stdin != nil {
		r.send(r.cmd, r.ctx.Stdin.Text.Flow, anySecret)
	}
	local := r.staysOnMachine()
	for _, word := range r.cmd.Args {
		isLogin := grammar.FitsList(r.Catalogue.Lists().LoginHeaders, strings.ToLower(word.Text))
		logsIn := isLogin && (local || isOneSetting(word.Flow))
		if r.Spec.Network && !logsIn {
			r.send(r.cmd, word.Flow, model.Environment)
		}
		if word.Flow.Has(anySecret|model.Described) && r.Spec.Output != grammar.PrintsSummary {
			r.cmd.Doubts("a credential among its arguments could be shown")
		}
	}
}

// isOneSetting reports whether data is one value that was picked from a file by its name, as by `grep ^TOKEN= .env`.
// To log in with that is no more than to source the file and use the variable.
func isOneSetting(flow *model.Flow) bool {
	files, picked := 0, false
	flow.EachFile(map[*model.Flow]bool{}, func(node *model.Flow) {
		files++
		picked = node.View != nil && !node.File.Glob && slices.ContainsFunc(node.View.Filters, picksByName)
	})
	return files == 1 && picked && !flow.Has(model.Environment)
}

func picksByName(filter model.Filter) bool {
	match, ok := filter.(model.Match)
	showsOtherLines := match.Inverted || match.Before+match.After > 0
	if !ok || showsOtherLines || len(match.Choices) != 1 {
		return false
	}
	const shortestName = len("KEY")
	name := strings.Trim(match.Choices[0], "^=")
	return lang.IsName(name) && len(name) >= shortestName
}

// staysOnMachine reports whether the command talks to this machine alone, as when a local server is tried out.
func (r *run) staysOnMachine() bool {
	understood := !r.cmd.IsSuspect() && !r.UnknownFlag
	if len(r.cmd.URLs) == 0 || r.ctx.Remote || !understood {
		return false
	}
	rerouted := r.cmd.HasAny(r.Catalogue.Lists().ReroutingFlags)
	return !rerouted && !slices.ContainsFunc(r.cmd.URLs, namesOtherMachine)
}

// uploadedFile finds the file in "@file", "name=@file", "name@file" or "name=<file".
func uploadedFile(word model.Word) (model.Word, bool) {
	i := strings.IndexAny(word.Text, "=@<")
	if i >= 0 && word.Text[i] == '=' {
		i++
	}
	if i < 0 || i+1 >= len(word.Text) {
		return word, false
	}
	marked := word.Text[i] == '@' || word.Text[i] == '<'
	insideText := strings.ContainsAny(word.Text[:i], `{" `)
	if !marked || insideText {
		return word, false
	}
	file := word.From(i + 1)
	file.Text, _, _ = strings.Cut(file.Text, ";")
	return file, true
}
