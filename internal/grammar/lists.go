package grammar

import (
	"strings"

	"github.com/shellgate/shellgate/internal/model"
)

// Lists is what is known of names and flags, whatever the program. Each holds patterns, separated by white space.
// The catalogue's _lists.toml fills them, and says what each is for.
type Lists struct {
	PlainVariables string `toml:"plain_variables"`
	DumpSections   string `toml:"dump_sections"`
	PlainFields    string `toml:"plain_fields"`
	SettingsFields string `toml:"settings_fields"`
	LayoutFlags    string `toml:"layout_flags"`
	PatchFlags     string `toml:"patch_flags"`
	ComposeFiles   string `toml:"compose_files"`
	FileEndpoints  string `toml:"file_endpoints"`
	BlobEndpoints  string `toml:"blob_endpoints"`

	CommonProcesses string `toml:"common_processes"`
	Capitalised     string `toml:"capitalised"`
	CommonWords     string `toml:"common_words"`
	ReroutingFlags  string `toml:"rerouting_flags"`
	HostFlags       string `toml:"host_flags"`
	TitleFlags      string `toml:"title_flags"`
	BodyFlags       string `toml:"body_flags"`
	BodyFileFlags   string `toml:"body_file_flags"`
	SetupWords      string `toml:"setup_words"`
	CloudVerbs      string `toml:"cloud_verbs"`
	UnixAliases     string `toml:"unix_aliases"`
	CmdAliases      string `toml:"cmd_aliases"`
	CloudClients    string `toml:"cloud_clients"`
	OutwardWords    string `toml:"outward_words"`
	Repeaters       string `toml:"repeaters"`
	NeverProposed   string `toml:"never_proposed"`
	Calculators     string `toml:"calculators"`

	RoutineCommands string `toml:"routine_commands"`
	ReadingVerbs    string `toml:"reading_verbs"`
	ChangingWords   string `toml:"changing_words"`

	CmdletVerbs        string   `toml:"cmdlet_verbs"`
	RemotingParameters string   `toml:"remoting_parameters"`
	BatchFiles         string   `toml:"batch_files"`
	Shells             string   `toml:"shells"`
	ProgramGlobs       string   `toml:"program_globs"`
	LoginHeaders       string   `toml:"login_headers"`
	SystemFolders      []string `toml:"system_folders"` // whole names, as some have spaces

	ControlPorts      string `toml:"control_ports"`
	RequestSettings   string `toml:"request_settings"`
	ReroutingSettings string `toml:"rerouting_settings"`
	TaskFiles         string `toml:"task_files"`
	PassedFlags       string `toml:"passed_flags"`

	ProductionWords    string `toml:"production_words"`
	LocalHosts         string `toml:"local_hosts"`
	VirtualHosts       string `toml:"virtual_hosts"`
	RequestFlags       string `toml:"request_flags"`
	DestroyingVerbs    string `toml:"destroying_verbs"`
	DestroyingCmdlets  string `toml:"destroying_cmdlets"`
	EmptyingVerbs      string `toml:"emptying_verbs"`
	DataWords          string `toml:"data_words"`
	CloudDeletingCalls string `toml:"cloud_deleting_calls"`
	DeployingVerbs     string `toml:"deploying_verbs"`
	UnknownTargets     string `toml:"unknown_targets"`
	RehearsalWords     string `toml:"rehearsal_words"`
	HarmlessVerbs      string `toml:"harmless_verbs"`
	RehearsalFlags     string `toml:"rehearsal_flags"`
	WipingCalls        string `toml:"wiping_calls"`
	QueryCalls         string `toml:"query_calls"`
	QueryMethods       string `toml:"query_methods"`
	ScratchDatabases   string `toml:"scratch_databases"`
	DeletingCalls      string `toml:"deleting_calls"`
	PostingCalls       string `toml:"posting_calls"`

	TestTasks      string `toml:"test_tasks"`
	BuildTasks     string `toml:"build_tasks"`
	InstalledTools string `toml:"installed_tools"`
	TestRunners    string `toml:"test_runners"`
	IdleWords      string `toml:"idle_words"`
	HelpFlags      string `toml:"help_flags"`
	NameFilters    string `toml:"name_filters"`
	SkipFilters    string `toml:"skip_filters"`
	FailureMarks   string `toml:"failure_marks"`
	SkipMarks      string `toml:"skip_marks"`
	Silent         string `toml:"silent"`
	Services       string `toml:"services"`      // one to a line
	SyntaxChecks   string `toml:"syntax_checks"` // likewise
	TaskTrailer    string `toml:"task_trailer"`  // a regular expression
	TaskFailure    string `toml:"task_failure"`  // likewise
}

// Lists gives what is known of names and flags, whatever the program.
func (c *Catalogue) Lists() *Lists { return c.Entry("_lists").Lists }

// ValuesOf lists all that a command's flags of those spellings were given.
func ValuesOf(cmd *model.Command, spellings string) (values []model.Word) {
	for spelling := range strings.FieldsSeq(spellings) {
		values = append(values, cmd.Values(spelling)...)
	}
	return values
}

// NamesCommonProcess reports whether a process's name, or a glob of names, is one that many unrelated processes have.
func (l *Lists) NamesCommonProcess(name string) bool {
	name = strings.TrimSuffix(strings.ToLower(name), ".exe")
	for common := range strings.FieldsSeq(l.CommonProcesses) {
		if Fits(common, name) || Fits(name, common) {
			return true
		}
	}
	return false
}

// MatchesCommonProcess reports whether a pattern that is searched for, such as "[n]ode|vite", picks many unrelated
// processes.
func (l *Lists) MatchesCommonProcess(pattern string) bool {
	plain := strings.NewReplacer("[", "", "]", "", `\b`, "", `\`, "", ".*", "*").Replace(strings.ToLower(pattern))
	for choice := range strings.SplitSeq(plain, "|") {
		choice = strings.Trim(choice, "^$()")
		if l.NamesCommonProcess(choice) || FitsList(l.CommonWords, strings.Trim(choice, "*")) {
			return true
		}
	}
	return false
}
