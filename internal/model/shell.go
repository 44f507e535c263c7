package model

// Shell is a language that a command line is written in.
type Shell string

// The shells that are parsed. sh, zsh and their kin are read as Bash.
const (
	Bash       Shell = "bash"
	PowerShell Shell = "powershell"
	Cmd        Shell = "cmd"
)
