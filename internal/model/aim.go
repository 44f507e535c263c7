package model

// Aim is what a command's catalogue entry says about its target: the cluster, account, host or database that it
// acts on. Package target works out which one that is, when somebody needs to know.
type Aim struct {
	From        []string // each is a kind of target, then where this program is told which
	Dotenv      string   // the env files that it reads unasked
	Loads       []Word   // the env files that it is given
	SharesFiles bool     // what it starts elsewhere sees the project's files
	Switches    []Switch
	Guessed     bool // no entry says so, only the command's own words
}

// Switch is a lasting change of a tool's current target.
type Switch struct {
	Kind string // or AnyKind
	To   string // where the command is told the new one
}

// AnyKind is the kind of a switch that may change every tool's settings, as another user's account does.
const AnyKind = "*"
