package model

// Origin is where a command's text was found. The zero value is the line itself.
type Origin struct {
	Kind OriginKind
	Name string // of the file or the alias
}

// OriginKind is a kind of place that holds commands.
type OriginKind uint8

// The places.
const (
	InLine       OriginKind = iota
	InFile                  // a script, a Makefile or package.json
	InSetting               // a variable or an option whose value is run
	InAlias                 // a git alias
	InCode                  // inline Python and its kin
	InOtherShell            // text that was labelled Bash, read again as PowerShell
	InEntry                 // a command, read again with another entry of the catalogue
	InTool                  // what a call of a tool may amount to
)

// OnlyTightens reports whether the command may not run as it was read, so that it can stop a call but not approve one.
func (o Origin) OnlyTightens() bool { return o.Kind != InLine }

// String names the place for a person. It is empty for the line itself.
func (o Origin) String() string {
	return [...]string{
		InSetting: "a setting", InAlias: "the git alias ", InCode: "inline code",
		InOtherShell: "its reading as PowerShell",
		InEntry:      "its reading by ", InTool: "the tool's call",
	}[o.Kind] + o.Name
}
