package inline

import (
	"strings"

	"github.com/shellgate/shellgate/parse/internal/lang"
)

// saysNothing reports whether no part of the text is known.
func saysNothing(text string) bool {
	return text == "" || text[0] != '/' && strings.Trim(text, lang.Unknown+"/") == ""
}

// file records an action on each path that v may be. A path that is wholly computed tells nothing.
func (r *reader) file(verb lang.Verb, v value) {
	for _, target := range v.spread() {
		if text := target.String(); target.key == "" && r.affords(target) && !saysNothing(text) {
			r.report.Add(verb, text)
		}
	}
}

func (r *reader) fileCall(op operation, args arguments) value {
	first := args.at(0, " path file src ")
	switch op {
	case deletes:
		r.file(lang.Delete, first)
	case deletesTree:
		r.file(lang.DeleteTree, first)
	case deletesEach, deletesTrees:
		verb := lang.Delete
		if op == deletesTrees {
			verb = lang.DeleteTree
		}
		for _, arg := range args.positional() {
			r.file(verb, arg)
		}
	case deletesByOption:
		verb := lang.Delete
		option := args.option(" recursive ")
		if option.key != "" && option.text != "false" || args.at(1, "").shape == reference {
			verb = lang.DeleteTree
		}
		r.file(verb, first)
	case opens:
		return r.open(first, args.at(1, " mode ").String())
	case opensPerl:
		r.perlOpen(args)
	case readsFile:
		return r.open(first, "r")
	case writesFile:
		r.open(first, "w"+args.option(" mode flag flags ").text)
	case appendsFile:
		r.file(lang.Append, first)
	case copies:
		r.start(stringOf("cp"), stringOf("--"), first, args.at(1, " dst "))
	case moves:
		r.start(stringOf("mv"), stringOf("--"), first, args.at(1, " dst "))
	default:
	}
	return value{}
}

func (r *reader) open(file value, mode string) value {
	mode, _, _ = strings.Cut(mode[:min(len(mode), 8)], ":") // Ruby's encoding follows the colon
	switch text := file.String(); {
	case strings.HasPrefix(text, "http://") || strings.HasPrefix(text, "https://"):
		r.report.Downloads = true
	case r.language == ruby && strings.HasPrefix(text, "|"):
		r.shell(stringOf(text[1:]))
	case strings.Contains(mode, "a") || strings.Contains(mode, "+") && strings.Contains(mode, "r"):
		r.file(lang.Append, file)
	case strings.ContainsAny(mode, "wx"):
		r.file(lang.Write, file)
	default:
		r.file(lang.Read, file)
	}
	return value{marks: foreign}
}

// perlOpen reads both open(F, ">", "file") and open(F, ">file").
func (r *reader) perlOpen(args arguments) {
	spec := args.at(1, "").String()
	if !r.spend(len(spec)) {
		return
	}
	spec = strings.TrimSpace(spec)
	target := strings.TrimSpace(strings.TrimLeft(spec, "+<>"))
	file := stringOf(target)
	if len(args) > 2 {
		file = args[2]
	}
	switch {
	case len(args) > 2 && strings.Contains(spec, "|"):
		r.processCall(runsCommand, args[2:])
	case strings.HasPrefix(spec, "|") || strings.HasSuffix(spec, "|"):
		r.shell(stringOf(strings.Trim(spec, "| ")))
	case strings.HasPrefix(target, "&"): // a copy of another handle
	case strings.HasPrefix(spec, ">>") || strings.HasPrefix(spec, "+<"):
		r.file(lang.Append, file)
	case strings.HasPrefix(spec, ">") || strings.HasPrefix(spec, "+>"):
		r.file(lang.Write, file)
	default:
		r.file(lang.Read, file)
	}
}

func (r *reader) processCall(op operation, args arguments) {
	first := args.at(0, " args cmd command ")
	switch op {
	case runsShell:
		r.shell(first)
	case runsSubprocess:
		if args.option(" shell ").isTrue() {
			r.shell(arguments(first.spread()).at(0, ""))
		} else {
			r.startEach(first)
		}
	case runsProgram:
		words := flatten(arguments{first})
		if rest := args.at(1, ""); rest.shape == list {
			words = append(words, flatten(arguments{rest})...)
			words = append(words, args.option(" args ").items...)
		}
		if option := args.option(" shell "); option.isTrue() || option.isText() {
			r.shell(r.concat(" ", words...))
		} else {
			r.start(words...)
		}
	case runsArgv:
		if words := flatten(args); len(words) > 1 {
			r.start(append(arguments{first}, words[2:]...)...)
		}
	default:
		if words := flatten(args); len(words) == 1 {
			r.shell(words[0])
		} else {
			r.start(words...)
		}
	}
}

// flatten lists the words of a command, without options and tables of variables.
func flatten(args arguments) arguments {
	var words arguments
	for _, arg := range args {
		switch {
		case arg.shape == list:
			words = append(words, arguments(arg.items).positional()...)
		case arg.key == "":
			words = append(words, arg)
		}
	}
	return words
}

func (r *reader) shell(command value) {
	r.report.Evaluates = r.report.Evaluates || command.marks&foreign != 0 && startsUnknown(command)
	for _, option := range command.spread() {
		if text := option.String(); r.affords(option) && !saysNothing(text) {
			r.report.Add(lang.Shell, text)
		}
	}
}

func startsUnknown(v value) bool { return strings.HasPrefix(v.String(), lang.Unknown) }

// startEach starts a list of words, or each of a loop's lists.
func (r *reader) startEach(command value) {
	if command.shape != choice {
		r.start(command.spread()...)
		return
	}
	for _, option := range command.items {
		r.start(option.spread()...)
	}
}

func (r *reader) start(words ...value) {
	if len(words) == 0 || startsUnknown(words[0]) {
		return
	}
	args := make([]string, len(words))
	for i, word := range words {
		if !r.affords(word) {
			return
		}
		args[i] = word.String()
		isShellCode := i > 0 && args[i-1] == "-c" && strings.HasSuffix(args[0], "sh")
		if isShellCode && word.marks&foreign != 0 && startsUnknown(word) {
			r.report.Evaluates = true
		}
	}
	r.report.Actions = append(r.report.Actions, lang.Action{Verb: lang.Exec, Args: args})
}
