package target

import (
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/model"
)

// Resolver finds the targets of one line's commands, each when it is first asked for.
type Resolver struct {
	Machine   model.Machine
	Catalogue *grammar.Catalogue
	Script    *model.Script
	Names     Names
	// SpelledOnly keeps to flags and the line's own variables.
	SpelledOnly bool

	line    *line
	files   map[string]bool
	texts   map[string]string
	details map[[2]string][]detail // by file and name
	found   map[*model.Command][]Target
}

// Of lists a command's own targets, and then those of the commands that start it.
func (r *Resolver) Of(cmd *model.Command) []Target {
	hasNone := cmd == nil || cmd.Aim == nil && cmd.Parent == nil
	if targets, done := r.found[cmd]; done || hasNone {
		return targets
	}
	var targets []Target
	if cmd.Aim != nil {
		targets = (&search{Resolver: r, cmd: cmd}).targets()
	}
	if cmd.Origin.Kind != model.InSetting {
		targets = append(targets, r.Of(cmd.Parent)...)
	}
	if r.found == nil {
		r.found = map[*model.Command][]Target{}
	}
	r.found[cmd] = targets
	return targets
}

// AtHand is [Resolver.Of] at no cost: what was already worked out, or else what the line spells out.
func (r *Resolver) AtHand(cmd *model.Command) []Target {
	if targets, done := r.found[cmd]; done || cmd.Aim == nil {
		return targets
	}
	spelled := Resolver{Machine: r.Machine, Catalogue: r.Catalogue, Script: r.Script, Names: r.Names}
	spelled.SpelledOnly = true
	return spelled.Of(cmd)
}

// search is the work on one command.
type search struct {
	*Resolver
	cmd   *model.Command
	found []Target

	included int      // files that ssh's settings have led to
	envFiles []string // see ownEnvFiles; their names may depend on what was found
}

// value is what one source holds.
type value struct {
	text     string
	source   string
	variable string // see Target
	doubtful bool
	unasked  bool // it is from a file that the program reads by itself
}

func (s *search) targets() []Target {
	for _, from := range s.cmd.Aim.From {
		name, own, _ := strings.Cut(from, " ")
		s.resolve(s.Catalogue.TargetKind(name), own)
	}
	if len(s.cmd.Aim.From) > 0 {
		for _, file := range s.loadedFiles() {
			s.add(s.Catalogue.TargetKind("env-file"), value{text: file.name, source: "the line"})
		}
	}
	for _, switched := range s.cmd.Aim.Switches {
		if len(s.cmd.Aim.From) == 0 && switched.Kind != model.AnyKind {
			kind := s.Catalogue.TargetKind(switched.Kind)
			s.add(kind, s.first(kind, switched.To)...)
		}
	}
	// A namespace called prod is no more than a name on a laptop's cluster.
	isLocalCluster := func(t Target) bool { return t.Standing == Local && t.Kind.Format == grammar.Kubeconfig }
	isOtherTarget := func(t Target) bool { return !t.Kind.Detail && t.Standing != Local }
	if slices.ContainsFunc(s.found, isLocalCluster) && !slices.ContainsFunc(s.found, isOtherTarget) {
		return slices.DeleteFunc(s.found, func(t Target) bool { return t.Kind.Detail })
	}
	return s.found
}

func (s *search) resolve(kind *grammar.TargetKind, own string) {
	s.envFiles = nil
	values := s.first(kind, own+" "+kind.From)
	if len(values) == 0 && !s.SpelledOnly {
		values = s.current(kind)
	}
	if !kind.Detail && slices.ContainsFunc(s.cmd.Args, model.Word.MaySplit) {
		// The word could hold a flag that names another.
		for i := range values {
			values[i].doubtful = true
		}
	}
	s.add(kind, values...)
}

func (s *search) add(kind *grammar.TargetKind, values ...value) {
	for _, v := range values {
		t := Target{Kind: kind, Name: nameIn(kind.Form, v.text), Source: v.source, variable: v.variable}
		isRepeated := slices.ContainsFunc(s.found, func(other Target) bool {
			return other.Kind.Name == kind.Name && other.Name == t.Name && other.variable == t.variable
		})
		if t.Name == "" || isRepeated && !v.doubtful {
			continue
		}
		details := s.detailsOf(kind, t.Name)
		isElsewhere := slices.ContainsFunc(details, func(d detail) bool { return s.isElsewhere(kind, d) })
		mayOnlyTighten := s.cmd.Origin.Kind == model.InEntry
		isOutOfSight := s.cmd.Remote && !s.seesProject()
		t.Doubtful = v.doubtful || mayOnlyTighten || isOutOfSight
		t.Standing = s.standingOf(t)
		onlySoundsLocal := isElsewhere && !slices.ContainsFunc(s.Names.Local, t.Fits)
		if t.Standing == Local && (onlySoundsLocal || !s.hasOwnSettings(t, v)) {
			t.Standing = Ordinary
		}
		s.found = append(s.found, t)
		for _, d := range details {
			if s.nameOf(d.kind) == "" {
				s.add(s.Catalogue.TargetKind(d.kind), d.value)
			}
		}
	}
}

// isElsewhere reports whether a tool's settings lead a name away from this machine.
func (s *search) isElsewhere(kind *grammar.TargetKind, d detail) bool {
	lists := s.Catalogue.Lists()
	host := strings.ToLower(nameIn(grammar.HostName, d.text))
	isVirtualMachine := kind.Format == grammar.Kubeconfig && grammar.FitsList(lists.VirtualHosts, host)
	return d.kind == serverKind && !grammar.FitsList(lists.LocalHosts, host) && !isVirtualMachine
}

// hasOwnSettings is false for an environment that falls back on the real one's settings.
func (s *search) hasOwnSettings(t Target, v value) bool {
	if t.Kind.Found == "" {
		return true
	}
	for _, dir := range s.dirs() {
		own := path.Join(dir, strings.ReplaceAll(t.Kind.Found, "{}", t.Name))
		isOverridden := t.Kind.Missing != "" && s.Machine.Kind(path.Join(dir, t.Kind.Missing)) != model.Missing
		if s.Machine.Kind(own) != model.RegularFile || isOverridden || s.history().wrote(own, s.cmd) {
			return false
		}
	}
	return !v.unasked && len(s.dirs()) > 0
}

// nameOf is the name that was found for a kind, or "".
func (s *search) nameOf(kind string) string {
	if i := slices.IndexFunc(s.found, func(t Target) bool { return t.Kind.Name == kind }); i >= 0 {
		return s.found[i].Name
	}
	return ""
}

// first tries sources in turn. Those that are joined by | all count.
func (s *search) first(kind *grammar.TargetKind, sources string) (values []value) {
	for step := range strings.FieldsSeq(sources) {
		for source := range strings.SplitSeq(step, "|") {
			source, onlyAddress := strings.CutSuffix(source, "://")
			for _, v := range s.read(source) {
				fitsSource := !onlyAddress || isAddress(v.text) || v.text == model.Hole
				if fitsSource && nameIn(kind.Form, v.text) != "" {
					values = append(values, v)
				}
			}
		}
		if len(values) > 0 {
			break
		}
	}
	return values
}

// read gives what one source holds. docs/targets.md lists their spellings.
func (s *search) read(source string) []value {
	operands := s.cmd.Operands[:s.cmd.Own]
	switch {
	case source == "":
		return nil
	case source == "?":
		return []value{{text: model.Hole, source: "the line"}}
	case strings.HasPrefix(source, "=-"):
		return s.flagName(source[1:])
	case source[0] == '=':
		return []value{{text: source[1:], source: "the line"}}
	case source[0] == '-':
		given := grammar.GivenTo(s.cmd, source)
		return s.spelled(given[max(0, len(given)-1):], source)
	case source == "@folder":
		return s.spelled(model.Literals(s.cmd.Dirs...), "")
	case source == "@remote":
		return s.spelled(lastRemote(operands), "")
	case source == "$*":
		return s.spelled(operands[:min(len(operands), maxCandidates)], "")
	case source == "$last":
		return s.spelled(operands[max(0, len(operands)-1):], "")
	case source[0] == '$':
		n, _ := strconv.Atoi(source[1:]) // With no number it names no operand.
		return s.spelled(operands[min(max(n-1, 0), len(operands)):min(max(n, 0), len(operands))], "")
	}
	if v, ok := s.variable(source); ok {
		return []value{v}
	}
	return nil
}

// flagName is for a flag such as --prod, which names the target by itself.
func (s *search) flagName(flag string) []value {
	isFlag := func(arg model.Word) bool { return strings.TrimSuffix(arg.Text, "=true") == flag }
	if !slices.ContainsFunc(s.cmd.Args, isFlag) {
		return nil
	}
	return []value{{text: strings.TrimLeft(flag, "-"), source: flag}}
}

// spelled describes the values of a flag, or with no flag operands.
func (s *search) spelled(words []model.Word, flag string) (values []value) {
	for _, word := range words {
		v := value{text: word.Text, source: "the line", doubtful: word.Pattern != ""}
		if flag != "" {
			v.source = flag
		}
		values = append(values, s.throughVariable(v, flag))
	}
	return values
}

// lastRemote finds host:path among operands. The last is the destination, if that is remote.
func lastRemote(operands []model.Word) []model.Word {
	for _, operand := range slices.Backward(operands) {
		host, rest, isRemote := model.CutHost(operand.Text)
		switch {
		case !isRemote:
		case strings.HasPrefix(rest, "//"):
			authority, _, _ := strings.Cut(rest[2:], "/")
			return model.Literals(authority)
		default:
			return model.Literals(host)
		}
	}
	return nil
}
