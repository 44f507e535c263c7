package grammar

import (
	"slices"
	"strings"

	"github.com/shellgate/shellgate/internal/model"
)

// Trait is one fact about what a command shows: which files it opens, and which of their lines it prints.
type Trait string

// What kind of filter the command is.
const (
	Matches    Trait = "matches"     // prints the lines that its pattern finds
	FirstLines Trait = "first-lines" // prints the first Count lines
	Cuts       Trait = "columns"     // prints the Fields between each Delimiter
	SameLines  Trait = "same-lines"  // prints some of the lines, unchanged, in any order
	Scripted   Trait = "scripted"    // prints what its code says
	PrintsMore Trait = "prints-more" // is not that filter after all
	Reshapes   Trait = "reshapes"    // prints those lines in another form
)

// How it reads and applies a pattern.
const (
	BasicSyntax    Trait = "basic"
	ExtendedSyntax Trait = "extended"
	PerlSyntax     Trait = "perl"
	FixedSyntax    Trait = "fixed"
	IgnoresCase    Trait = "ignore-case"
	SmartCase      Trait = "smart-case"
	Inverts        Trait = "inverted"
	WholeWord      Trait = "word"
	WholeLine      Trait = "line"
	OnlyMatch      Trait = "only-match"
	Numbers        Trait = "numbered"
	NamesFiles     Trait = "named"
	Quiet          Trait = "quiet" // prints a line only when its code says so
	OtherPattern   Trait = "other-pattern"
)

// What a flag's value is.
const (
	Pattern     Trait = "pattern"
	LinesBefore Trait = "before"
	LinesAfter  Trait = "after"
	Count       Trait = "count"
	Delimiter   Trait = "delimiter"
	Fields      Trait = "fields"
	Template    Trait = "template" // it picks fields from a dump or a description

	IncludesFiles   Trait = "include"
	ExcludesFiles   Trait = "exclude"
	ExcludesFolders Trait = "exclude-dir"
	ExcludesEither  Trait = "exclude-any"
	GitGlob         Trait = "glob" // includes, or with a ! excludes, whatever is hidden or ignored
)

// Which files it opens or lists.
const (
	SkipsHidden     Trait = "skip-hidden"
	SkipsIgnored    Trait = "skip-ignored"
	OnlyTracked     Trait = "tracked"
	Shallow         Trait = "shallow"
	ListsHere       Trait = "lists-here" // with no operand it prints the names in its folder, among other lines
	FollowsLinks    Trait = "links"
	Unsure          Trait = "unsure"          // it may leave out more
	FiltersOperands Trait = "filter-operands" // its globs apply to files that it is given by name too
	Compares        Trait = "compares"        // it shows what differs between two folders
	ShowsLone       Trait = "lone-files"      // and a file that only one of them has
	ExcludesNames   Trait = "exclude-names"   // its `name` operands are globs to leave out
)

// What else it does with secrets.
const (
	Traces        Trait = "traces"         // prints its own arguments, or those of the commands that it runs
	StdinPassword Trait = "stdin-password" // its input is a password

	Stages          Trait = "stages"           // puts the changes in its operands into git's index
	StagesAll       Trait = "stages-all"       // or, with no operands, those of the whole checkout
	StagesUntracked Trait = "stages-untracked" // new files too
	StagesIgnored   Trait = "stages-ignored"
	Commits         Trait = "commits"
	NamesCommit     Trait = "names-commit" // its operands alone say which commit it prints the id of
)

const knownTraits = `matches first-lines columns same-lines scripted prints-more reshapes basic extended perl
	fixed ignore-case smart-case inverted word line only-match numbered named quiet other-pattern pattern before
	after count delimiter fields template include exclude exclude-dir exclude-any glob skip-hidden skip-ignored
	tracked shallow links unsure compares lone-files filter-operands exclude-names traces stdin-password stages
	stages-all stages-untracked stages-ignored commits names-commit lists-here`

// Traits are those of one call: the program's own, then those of its flags in the order typed.
type Traits struct {
	Given []GivenTrait
	// latest holds only the last mention of each, so that a look-up costs the same however many flags there are.
	latest []GivenTrait
}

// GivenTrait is a trait with the flag's value that it came with.
type GivenTrait struct {
	Trait Trait
	Off   bool
	Value model.Word
}

// TraitsOf reads the entry's `traits` for a call. Each entry is TRAIT or FLAG=TRAIT. A ! takes a trait back,
// + joins several, and a comma sets apart what the flag does when it is given again.
func (p *Program) TraitsOf(call model.Call) (traits Traits) {
	if p.Traits == "" {
		return traits
	}
	entries := strings.Fields(p.Traits)
	for _, entry := range entries {
		if !strings.Contains(entry, "=") {
			traits.add(entry, nil)
		}
	}
	uses := map[string]int{}
	for _, flag := range call.Flags {
		if flag.Level == 0 && len(call.Sub) > 0 {
			continue // It is the program's own, as git's -C is not that of git grep.
		}
		for _, entry := range entries {
			if spelling, meanings, ok := strings.Cut(entry, "="); ok && flag.Is(spelling) {
				each := strings.Split(meanings, ",")
				traits.add(each[min(uses[entry], len(each)-1)], flag.Values)
				uses[entry]++
			}
		}
	}
	return traits
}

func (t *Traits) add(names string, values []model.Word) {
	for name := range strings.SplitSeq(names, "+") {
		name, off := strings.CutPrefix(name, "!")
		if len(values) == 0 {
			t.Given = append(t.Given, GivenTrait{Trait: Trait(name), Off: off})
		}
		for _, value := range values {
			t.Given = append(t.Given, GivenTrait{Trait(name), off, value})
		}
		last := t.Given[len(t.Given)-1]
		t.latest = slices.DeleteFunc(t.latest, func(earlier GivenTrait) bool { return earlier.Trait == last.Trait })
		t.latest = append(t.latest, last)
	}
}

// Find gives the last mention of any of the traits.
func (t Traits) Find(traits ...Trait) (GivenTrait, bool) {
	for _, given := range slices.Backward(t.latest) {
		if slices.Contains(traits, given.Trait) {
			return given, true
		}
	}
	return GivenTrait{}, false
}

// Has reports whether the trait is given, and not taken back.
func (t Traits) Has(trait Trait) bool {
	given, ok := t.Find(trait)
	return ok && !given.Off
}

// Values lists the values that came with a trait.
func (t Traits) Values(trait Trait) (values []model.Word) {
	for _, given := range t.Given {
		if given.Trait == trait {
			values = append(values, given.Value)
		}
	}
	return values
}

// traits checks that each is known, and that each flag is listed.
func (c *checker) traits(text string, flags flagSet) {
	for entry := range strings.FieldsSeq(text) {
		flag, names, hasFlag := strings.Cut(entry, "=")
		if hasFlag {
			c.flag(flag, flags)
		} else {
			names = entry
		}
		for name := range strings.FieldsFuncSeq(names, func(c rune) bool { return c == '+' || c == ',' }) {
			c.oneOf("trait", knownTraits, strings.TrimPrefix(name, "!"))
		}
	}
}
