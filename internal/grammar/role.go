package grammar

import (
	"slices"
	"strings"

	"github.com/shellgate/shellgate/internal/model"
)

// Role is what an operand or a flag's value means to its program.
type Role string

// The roles.
const (
	Text           Role = "text"
	Password       Role = "password"
	Login          Role = "login" // NAME:PASSWORD or NAME=PASSWORD
	Name           Role = "name"
	Read           Role = "read"
	Search         Role = "search"
	Filter         Role = "filter"
	Write          Role = "write"
	Edit           Role = "edit"
	Folder         Role = "folder"
	Modify         Role = "modify"
	ModifyTree     Role = "modify-tree"
	Delete         Role = "delete"
	DeleteTree     Role = "delete-tree"
	Copy           Role = "copy"
	Move           Role = "move"
	Into           Role = "into"
	IntoDir        Role = "into-dir"
	Mirror         Role = "mirror"
	Chdir          Role = "chdir"
	URL            Role = "url"
	Endpoint       Role = "endpoint"
	Send           Role = "send"
	Data           Role = "data"
	Command        Role = "command"
	Shell          Role = "shell"
	ShellWords     Role = "shell-words"
	Code           Role = "code"
	Script         Role = "script"
	Assign         Role = "assign"
	Setting        Role = "setting"
	Variable       Role = "variable"
	Revision       Role = "revision"
	Pathspec       Role = "pathspec"
	Refspec        Role = "refspec"
	Branch         Role = "branch"
	PackageScript  Role = "package-script"
	PackageCommand Role = "package-command"
	MakeTarget     Role = "make-target"
	Task           Role = "task"
	Workspace      Role = "workspace"
)

// Arg is a word with its meaning.
type Arg struct {
	Role    Role
	Word    model.Word
	Rest    []model.Word // the words that a command, script or shell-words takes with it
	Operand bool         // false for a flag's value
	Single  bool         // an operand whose role is for one word only
	Unsafe  bool         // the value of a flag that is never approved
}

// slot is one entry of a program's `operands`.
type slot struct {
	role              Role
	repeats, optional bool
}

func slotsOf(operands string) []slot {
	var slots []slot
	for field := range strings.FieldsSeq(operands) {
		role := strings.TrimRight(field, "*?")
		slots = append(slots, slot{Role(role), strings.HasSuffix(field, "*"), role != field})
	}
	return slots
}

// Takes reports whether the entry's operands have a role, whether or not a command gives any.
func (p *Program) Takes(role Role) bool {
	for field := range strings.FieldsSeq(p.Operands) {
		if Role(strings.TrimRight(field, "*?")) == role {
			return true
		}
	}
	return false
}

// takesRest reports whether the last slot swallows every word after its own.
func takesRest(slots []slot) bool {
	if len(slots) == 0 {
		return false
	}
	last := slots[len(slots)-1]
	isOneScript := last.role == Script && !last.repeats
	return last.role.isCommandLine() || last.role == PackageCommand || isOneScript
}

// isCommandLine reports whether a word in this role makes a command together with all the words after it.
func (r Role) isCommandLine() bool { return r == Command || r == ShellWords }

// refuses reports whether the word is not of the shape that the slot takes.
func (s slot) refuses(word model.Word) bool { return s.role == Assign && !isAssignment(word) }

// acts reports whether a word in this role is more than text or the name of a path.
func (r Role) acts() bool {
	return !slices.Contains([]Role{Text, Name, Workspace, Password, Login}, r)
}

// showsOperands reports whether one more operand could have its content shown.
func showsOperands(slots []slot) bool {
	return slices.ContainsFunc(slots, func(s slot) bool { return s.role == Read || s.role == Search })
}

// restStart is the index of the operand at which the last slot begins, or
// len(operands) if it has not begun. dash is how many operands came before "--".
func restStart(slots []slot, operands []model.Word, dash int) int {
	i := 0
	for _, s := range slots[:len(slots)-1] {
		for taken := 0; i < len(operands) && (taken == 0 || s.repeats); taken++ {
			pastDash := dash >= 0 && i >= dash
			endedByDash := pastDash && s.optional && s.role != Assign
			if s.refuses(operands[i]) || endedByDash {
				break
			}
			i++
		}
	}
	return i
}

// assignRoles gives each operand its role. It also returns those left with none.
func assignRoles(slots []slot, operands []model.Word) (args []Arg, extra []model.Word) {
	spare := len(operands)
	for _, s := range slots {
		if !s.optional {
			spare--
		}
	}
	for _, s := range slots {
		for taken := 0; len(operands) > 0 && (taken == 0 || s.repeats); taken++ {
			neededLater := s.optional && spare <= 0
			if neededLater || s.refuses(operands[0]) {
				break
			}
			if s.optional {
				spare--
			}
			args = append(args, Arg{Role: s.role, Word: operands[0], Operand: true, Single: !s.repeats})
			operands = operands[1:]
		}
	}
	return args, operands
}

func isAssignment(w model.Word) bool {
	name, _, ok := strings.Cut(w.Text, "=")
	return ok && name != "" && !strings.ContainsAny(name, model.Hole+"/ ")
}
