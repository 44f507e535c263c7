package target

import (
	"slices"
	"strings"

	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/parse/internal/lang"
)

// variable looks in the line, the env files that it names, the environment, and the program's own env files.
func (s *search) variable(name string) (value, bool) {
	if word, ok := s.assigned(name); ok {
		return s.throughVariable(value{text: word.Text, source: name}, name), word.Text != ""
	}
	return s.inherited(name)
}

// assigned also takes NAME=value as an argument, as rake does, or as `docker exec -e` hands it on.
func (s *search) assigned(name string) (model.Word, bool) {
	assignment := func(words []model.Word) (model.Word, bool) {
		for _, word := range slices.Backward(words) {
			if strings.HasPrefix(word.Text, name+"=") {
				return word.From(len(name) + 1), true
			}
		}
		return model.Word{}, false
	}
	if word, ok := assignment(s.cmd.Operands[:s.cmd.Own]); ok && s.cmd.Aim.Dotenv != "" {
		return word, true
	}
	get := s.cmd.Env.Get
	if s.cmd.Shell != model.Bash {
		get = s.cmd.Env.GetAnyCase
	}
	word, ok := get(name)
	for cmd := s.cmd; !ok && cmd.Remote && cmd.Parent != nil; cmd = cmd.Parent {
		word, ok = assignment(cmd.Parent.Args)
	}
	return word, ok
}

func (s *search) inherited(name string) (value, bool) {
	if s.SpelledOnly {
		return value{}, false
	}
	for _, file := range s.loadedFiles() {
		if text := keyed(s.text(file.name), name); text != "" {
			// The environment may win over the file, and a sourced variable may not be exported.
			doubtful := file.sourced || s.Machine.Getenv(name) != "" || s.history().wrote(file.name, s.cmd)
			return value{text: text, source: name + " in " + s.shown(file.name), doubtful: doubtful}, true
		}
	}
	if text := s.Machine.Getenv(name); text != "" && !s.cmd.Remote {
		// A line that mentions the variable may unset it, or set it without an export.
		doubtful := s.history().isUnsettled(s.cmd) || strings.Contains(s.Script.Line, name)
		return value{text: text, source: name + " in the environment", doubtful: doubtful}, true
	}
	for _, file := range s.ownEnvFiles() {
		if text := keyed(s.text(file), name); text != "" {
			doubtful := len(s.dirs()) > 1 || s.history().wrote(file, s.cmd)
			return value{text: text, source: name + " in " + s.shown(file), doubtful: doubtful, unasked: true}, true
		}
	}
	return value{}, false
}

type envFile struct {
	name    string
	sourced bool
}

// loadedFiles lists the env files that the line names for the command, the nearest first.
func (s *search) loadedFiles() (files []envFile) {
	for cmd := s.cmd; cmd != nil; cmd = cmd.Parent {
		if cmd.Aim == nil || cmd.Remote {
			continue
		}
		for _, word := range cmd.Aim.Loads[:min(len(cmd.Aim.Loads), maxCandidates)] {
			files = append(files, envFile{name: model.Resolve(cmd.Dirs[0], word).Name})
		}
	}
	if s.SpelledOnly || s.cmd.Remote {
		return files
	}
	earlier := before(s.history(), s.history().sourced, s.cmd, func(f sourced) *model.Command { return f.cmd })
	for _, file := range slices.Backward(earlier[max(0, len(earlier)-maxCandidates):]) {
		files = append(files, envFile{name: file.file, sourced: true})
	}
	return files
}

// ownEnvFiles lists those that the program reads unasked. Of names that are joined by |, it reads the first there is.
func (s *search) ownEnvFiles() []string {
	if s.envFiles != nil {
		return s.envFiles
	}
	s.envFiles = []string{}
	for _, dir := range s.dirs() {
		for choices := range strings.FieldsSeq(s.cmd.Aim.Dotenv) {
			for name := range strings.SplitSeq(choices, "|") {
				if file := dir + "/" + s.filled(name); s.isFile(file) {
					s.envFiles = append(s.envFiles, file)
					break
				}
			}
		}
	}
	return s.envFiles
}

func (r *Resolver) isFile(name string) bool {
	isFile, known := r.files[name]
	if !known {
		isFile = !strings.Contains(name, model.Hole) && r.Machine.Kind(name) == model.RegularFile
		if r.files == nil {
			r.files = map[string]bool{}
		}
		r.files[name] = isFile
	}
	return isFile
}

// filled puts the name that was found for a kind in the place of {kind}.
func (s *search) filled(place string) string {
	start, rest, _ := strings.Cut(place, "{")
	kind, end, closed := strings.Cut(rest, "}")
	if name := s.nameOf(kind); closed && name != "" {
		return start + name + end
	}
	return place
}

// dirs are the folders of this machine whose files the command sees as its own.
func (s *search) dirs() []string {
	cmd := s.cmd
	for cmd.Remote && cmd.Parent != nil {
		cmd = cmd.Parent
	}
	sharesFiles := !cmd.Remote && cmd.Aim != nil && cmd.Aim.SharesFiles
	if s.cmd.Remote && !sharesFiles {
		return nil
	}
	return cmd.Dirs
}

// seesProject reports whether a command in a container works on the project, with the env files that lie here.
func (s *search) seesProject() bool { return s.cmd.Aim.Dotenv != "" && len(s.dirs()) > 0 }

// throughVariable guesses at a value that is one variable, as in psql "$DATABASE_URL".
// The key is the flag or the variable that it is given to, or "" for an operand.
func (s *search) throughVariable(v value, key string) value {
	if v.text != model.Hole {
		return v
	}
	for cmd := s.cmd; cmd != nil && v.variable == ""; cmd = cmd.Parent {
		v.variable = s.variableAfter(key, cmd.Source)
	}
	if v.variable == "" {
		return v
	}
	if found, ok := s.inherited(v.variable); ok {
		found.doubtful = true
		return found
	}
	return v
}

func (s *search) variableAfter(key, source string) string {
	const maxSource = 4096
	isBreak := func(c rune) bool { return strings.ContainsRune(" \t\n\"'{}", c) }
	source = strings.ReplaceAll(source[:min(len(source), maxSource)], "${", "$")
	previous := ""
	for field := range strings.FieldsFuncSeq(source, isBreak) {
		start, name, isVariable := strings.Cut(field, "$")
		if start != "" {
			previous = start
		}
		name = strings.TrimPrefix(name, "env:")
		if isVariable && lang.IsName(name) && s.takes(key, previous) {
			return name
		}
		previous = field
	}
	return ""
}

// takes reports whether the word after previous goes to the key.
func (s *search) takes(key, previous string) bool {
	spelling, assigns := strings.CutSuffix(previous, "=")
	flag, _ := s.cmd.Flag(spelling)
	if key == "" {
		return !assigns && len(flag.Values) == 0 && !grammar.FitsList("*> *<", previous)
	}
	return spelling == key || flag.Is(key)
}
