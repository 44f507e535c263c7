package grammar

import (
	"cmp"
	"slices"
	"strings"

	"github.com/shellgate/shellgate/internal/model"
)

// Reading is what a command's arguments mean to its program.
type Reading struct {
	// Spec is the entry of the innermost subcommand, with what it inherits and
	// what its forms change.
	Spec *Program
	Root *Program
	Args []Arg
	// Unmatched says that the program has subcommands and the first operand is none of them.
	Unmatched bool
	// UnknownFlag says that a flag is in no list, so the operands may be misread.
	UnknownFlag bool
	// FlagSafe says that no flag at all could make the command do more.
	FlagSafe bool
	// Changes says that the words are those of a change to the program's target.
	Changes bool
	// Caveats are those whose args may hold. What they say of files is for the caller to look up.
	Caveats []*Caveat
}

// With lists the arguments that have one of the roles.
func (r Reading) With(roles ...Role) []Arg {
	var args []Arg
	for _, arg := range r.Args {
		if slices.Contains(roles, arg.Role) {
			args = append(args, arg)
		}
	}
	return args
}

// reader is the state of one pass over a command's arguments.
type reader struct {
	catalogue *Catalogue
	cmd       *model.Command
	isPath    func(model.Word) bool

	words   []model.Word // not yet read
	levels  []*Program
	spec    Program // the innermost level, with what it inherits
	set     flagSet
	globals flagSet
	flags   []given
	rest    *Arg         // a flag's value that takes the remaining words
	extra   []model.Word // operands that have no role
	dash    int          // operands before "--", or -1
	loose   bool         // an unresolved word stands where a flag could

	hasLateFlags bool         // a flag follows an operand
	earlyFlags   []model.Flag // those before it
}

// Read fills in cmd's subcommand, flags, operands, concerns and doubt from args.
// A nil program reads them as most programs would. isPath says whether a word
// names a file.
func (c *Catalogue) Read(p *Program, cmd *model.Command, args []model.Word, isPath func(model.Word) bool) Reading {
	if p == nil {
		p = &Program{}
	}
	r := reader{catalogue: cmp.Or(p.folder, c), cmd: cmd, isPath: isPath, words: args, dash: -1}
	r.enter(p)
	r.scan()
	cmd.IndexFlags()
	reading := Reading{Spec: &r.spec, Root: p}
	// The words that an alias puts first, such as gunzip's -d, were not typed.
	if first := max(len(cmd.Sub), len(args)-len(cmd.Args)); len(args) > first && r.onlyInfo(args[first:]) {
		cmd.Info = true
		reading.Spec, reading.Caveats = &Program{Kind: ReadOnly}, r.caveats()
		return reading
	}
	r.discountLateFlags()
	r.applyForms()
	r.applyRules()
	reading.Caveats = r.caveats()
	reading.Args = append(r.flagArgs(), r.operandArgs()...)
	reading.Unmatched = len(cmd.Operands) > 0 && r.hasSubs()
	reading.Changes = r.aim()
	r.classify(reading.Unmatched)
	reading.UnknownFlag = slices.ContainsFunc(r.flags, func(f given) bool { return f.unknown })
	reading.FlagSafe = r.isFlagSafe()
	r.doubt(reading.FlagSafe)
	if slices.ContainsFunc(args, model.Word.MaySplit) && showsOperands(slotsOf(r.spec.Operands)) {
		cmd.Doubts("an unquoted word could split into the name of a secret")
	}
	return reading
}

func (r *reader) isFlagSafe() bool {
	hasConditions := slices.ContainsFunc(r.spec.Forms, Form.changesAction) || len(r.spec.Rules) > 0
	return r.spec.AnyFlag && !hasConditions && r.set.allHarmless()
}

func (r *reader) current() *Program { return r.levels[len(r.levels)-1] }

func (r *reader) hasSubs() bool {
	return len(r.current().Subs) > 0 || r.catalogue.hasFolder(r.current())
}

func (r *reader) enter(p *Program) {
	// An unknown flag before a subcommand may have taken it as its value.
	for _, flag := range r.flags {
		if flag.unknown && len(flag.values) == 0 {
			r.cmd.Doubts("the flag " + model.Show(flag.typed) + " is unknown")
		}
	}
	if r.loose {
		r.cmd.Doubts("an unresolved word could be a flag")
	}
	outer := r.spec
	r.levels, r.spec = append(r.levels, p), *p
	r.spec.Style = cmp.Or(p.Style, outer.Style)
	r.spec.Info = cmp.Or(p.Info, outer.Info)
	r.spec.Language = cmp.Or(p.Language, outer.Language)
	r.spec.Class = cmp.Or(p.Class, outer.Class)
	r.spec.Summary = cmp.Or(p.Summary, outer.Summary)
	r.spec.Tasks.inherit(outer.Tasks)
	r.spec.Target.inherit(outer.Target)
	r.spec.Groups = cmp.Or(p.Groups, outer.Groups)
	r.spec.Env = joinLists(outer.Env, p.Env)
	r.spec.Choices = joinLists(outer.Choices, p.Choices)
	r.spec.Network = p.Network || outer.Network
	r.spec.RemotePaths = p.RemotePaths || outer.RemotePaths
	if p.Global != "" {
		r.globals = append(flagSet{{p.Global, model.AnyLevel}}, r.globals...)
	}
	r.set = append(flagSet{{p.Flags, len(r.levels) - 1}}, r.globals...)
}

// joinLists copies nothing if one is empty, as it mostly is.
func joinLists(a, b string) string {
	if a == "" || b == "" {
		return a + b
	}
	return a + " " + b
}

func (r *reader) onlyInfo(args []model.Word) bool {
	for _, arg := range args {
		if !inList(r.spec.Info, arg.Text) {
			return false
		}
	}
	return true
}

func (r *reader) holds(c Condition, level int) Truth {
	return c.Holds(r.subject(level))
}

func (r *reader) subject(level int) Subject {
	return Subject{Command: r.cmd, Level: level, IsPath: r.isPath, Catalogue: r.catalogue}
}

func (r *reader) applyForms() {
	for _, form := range r.spec.Forms {
		switch r.holds(form.Args, len(r.levels)-1) {
		case Maybe:
			if form.changesAction() {
				r.cmd.Doubts("an unresolved word could change what it does")
			}
		case Yes:
			form.apply(&r.spec)
			for i, flag := range r.flags {
				name, _, _ := strings.Cut(flag.names, "|")
				if spec, ok := (flagSet{{text: form.Flags}}).exact(name); ok {
					r.flags[i].roles, r.flags[i].unsafe = spec.roles, spec.unsafe
				}
			}
		case No:
		}
	}
}

func (r *reader) applyRules() {
	spec := &r.spec
	r.cmd.Handling = model.Handling{
		Loses: spec.Loses, Shelves: spec.Shelves, Settled: spec.Settled, Starts: spec.Starts, Appends: spec.Appends,
	}
	for level, p := range r.levels {
		for _, rule := range p.Rules {
			// A needless deny leaves no way on, so only an ask is raised in doubt of an exemption.
			subject := r.subject(level)
			subject.Wary = rule.Verdict == model.Ask
			switch rule.Args.Holds(subject) {
			case Maybe:
				r.cmd.Doubts("an unresolved word could change what it does")
			case Yes:
				r.cmd.Concerns = append(r.cmd.Concerns, model.Concern{
					Rule: rule.ID, Verdict: rule.Verdict, Reason: rule.Reason, Loses: rule.Loses, Branch: rule.Branch,
					Layer: r.catalogue.layer(),
				})
			case No:
			}
		}
	}
}

func (r *reader) flagArgs() []Arg {
	var args []Arg
	for _, flag := range r.flags {
		for i, role := range flag.roles[:min(len(flag.roles), len(flag.values))] {
			if !role.isCommandLine() {
				args = append(args, Arg{Role: role, Word: flag.values[i], Unsafe: flag.unsafe})
			}
		}
	}
	if r.rest != nil {
		args = append(args, *r.rest)
	}
	return args
}

func (r *reader) operandArgs() []Arg {
	operands, slots := r.cmd.Operands, slotsOf(r.spec.Operands)
	r.cmd.Own = len(operands)
	if r.spec.Pairs != "" {
		return r.pairArgs()
	}
	var rest []Arg
	if takesRest(slots) {
		start, role := restStart(slots, operands, r.dash), slots[len(slots)-1].role
		if start < len(operands) {
			rest = []Arg{{Role: role, Word: operands[start], Rest: operands[start+1:], Operand: true}}
		}
		if role != Script {
			r.cmd.Own = start
		}
		operands, slots = operands[:start], slots[:len(slots)-1]
	}
	args, extra := assignRoles(slots, operands)
	if r.extra = extra; len(extra) > 0 && r.spec.Kind == ReadOnly {
		r.cmd.Doubts("the operand " + extra[0].String() + " is not understood")
	}
	return append(args, rest...)
}

// pairArgs reads operands such as dd's "of=FILE".
func (r *reader) pairArgs() []Arg {
	var args []Arg
	for _, operand := range r.cmd.Operands {
		key, _, paired := strings.Cut(operand.Text, "=")
		spec, ok := flagSet{{text: r.spec.Pairs}}.exact(key)
		if !paired || !ok || len(spec.roles) == 0 {
			r.cmd.Doubts("the operand " + operand.String() + " is not understood")
			continue
		}
		args = append(args, Arg{Role: spec.roles[0], Word: operand.From(len(key) + 1), Operand: true})
	}
	return args
}

func (r *reader) doubt(flagSafe bool) {
	switch {
	case !r.cmd.Known && r.cmd.Local:
		return // It may be a script, whose text says what its words mean.
	case !r.cmd.Known:
		r.cmd.Doubts("the program is unknown")
	case r.spec.Kind != ReadOnly:
		r.cmd.Works("ordinary work")
		r.doubtWork()
	}
	if r.loose && !flagSafe {
		r.cmd.Doubts("an unresolved word could be a flag")
	}
	for _, flag := range r.flags {
		switch {
		case flag.unsafe:
			r.cmd.Doubts("the flag " + flag.typed + " can write or run something")
		case flagSafe:
		case flag.abbreviated:
			r.cmd.Doubts("the flag " + flag.typed + " is abbreviated")
		case flag.unknown && (!r.spec.AnyFlag || strings.Contains(flag.typed, model.Hole)):
			r.cmd.Doubts("the flag " + model.Show(flag.typed) + " is unknown")
		}
	}
}
