// Code generated from the TOML files by go generate. DO NOT EDIT.

package decoded

import (
	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/model"
)

// commonEntry is a file of the catalogue that common.txt names.
func commonEntry(key string) (none *grammar.Program) {
	switch key {
	case "_environment":
		return &grammar.Program{
			About:             "What is known of variables, whatever the program",
			HarmlessSettings:  "  LANG LANGUAGE LC_* TZ TERM COLUMNS LINES NO_COLOR FORCE_COLOR CLICOLOR CLICOLOR_FORCE COLORTERM CI DEBUG VERBOSE\n  PAGER=cat PAGER= GIT_PAGER=cat GIT_PAGER= GH_PAGER=cat GH_PAGER= MANPAGER=cat AWS_PAGER= SYSTEMD_PAGER= SYSTEMD_PAGER=cat\n  EDITOR=true EDITOR=: VISUAL=true GIT_EDITOR=true GIT_EDITOR=: GIT_SEQUENCE_EDITOR=true GIT_SEQUENCE_EDITOR=:\n  DEBIAN_FRONTEND PYTHONUNBUFFERED PYTHONDONTWRITEBYTECODE RUST_BACKTRACE RUST_LOG NODE_ENV MANWIDTH\n  GOOS GOARCH GOMAXPROCS CGO_ENABLED CARGO_TERM_COLOR CARGO_INCREMENTAL PYTHONHASHSEED NODE_NO_WARNINGS DO_NOT_TRACK\n  NEXT_TELEMETRY_DISABLED RAILS_ENV=test RACK_ENV=test MIX_ENV=test APP_ENV=test APP_ENV=testing\n  NODE_OPTIONS=--max-old-space-size=4096 NODE_OPTIONS=--max-old-space-size=8192 NODE_OPTIONS=--experimental-vm-modules",
			SensitiveSettings: "  PATH IFS HOME CDPATH ENV BASH_* BASHOPTS SHELLOPTS GLOBIGNORE EXECIGNORE POSIXLY_CORRECT PS0 PS4 PROMPT_COMMAND PWD OLDPWD\n  TMPDIR FPATH HISTFILE NULLCMD READNULLCMD ZDOTDIR LD_* DYLD_* GIT_* path cdpath fpath module_path commands functions\n  aliases options argv",
			CommandSettings:   "  PAGER *_PAGER MANPAGER EDITOR VISUAL *_EDITOR GIT_SSH_COMMAND GIT_EXTERNAL_DIFF *_ASKPASS GIT_PROXY_COMMAND\n  PROMPT_COMMAND LESSOPEN BROWSER",
		}
	case "_lists":
		return &grammar.Program{
			About: "What is known of names and flags, whatever the program",
			Lists: &grammar.Lists{
				PlainVariables:     "  PATH *PATH HOME *HOME DIR DIRS *ROOT PWD TMP TEMP TMPDIR SHELL SHLVL TERM COLORTERM TTY TMUX COLOR COLORS LANG\n  LANGUAGE LC LOCALE TZ USER USERNAME LOGNAME UID HOST HOSTNAME PORT PORTS PROXY EDITOR VISUAL PAGER DISPLAY WAYLAND XDG\n  DBUS DESKTOP SSH GPG WSL OS ARCH LD DYLD LIBRARY CC CXX *FLAGS FLAG FEATURE PKG CMAKE CUDA ENV CI DEBUG VERBOSE LOG\n  LEVEL MODE REGION PROFILE VERSION MODEL ENDPOINT TIMEOUT PREFIX CACHE CERT SSL NODE NPM NVM PNPM YARN BUN DENO VOLTA\n  PYTHON* PY PIP PYENV UV VENV VIRTUAL CONDA GO GOOS GOARCH GOBIN GOPROXY GOPRIVATE GOTOOLCHAIN GO*CACHE CGO CARGO RUST\n  RUSTUP JAVA JDK MAVEN GRADLE ANDROID RUBY GEM RBENV PERL DOTNET ASDF MISE NIX HOMEBREW GIT KUBECONFIG CLAUDE CODEX\n  VSCODE SHELLGATE\n  IP IP*ADDRESS ADDRESS GATEWAY NETWORK* STATE STATUS HEALTH* RUNNING EXIT* OOM* PID RESTART* STARTED* CREATED IMAGE\n  MOUNT* VOLUME* BINDS SOURCE DESTINATION MEMORY CPU* HOSTPORT LOGPATH WORKINGDIR ENTRYPOINT LABELS ACTIVE* MAINPID",
				DumpSections:       "CONFIG CONTAINERCONFIG SPEC PREVIOUSSPEC TASKTEMPLATE CONTAINERSPEC CONTAINERS INFRACONFIG",
				PlainFields:        "  name namespace kind id uid type status phase state reason conditions *replicas ready restartcount image nodename\n  *revisionname url uri fqdn *ip *port location region zone *state *timestamp *time created size os architecture\n  repotags repodigests entrypoint workingdir exposedports",
				SettingsFields:     "env* *envvar* *environment* data binarydata stringdata *secret* annotations values substitutions headers",
				LayoutFlags:        "  --oneline --graph --decorate --decorate=* --no-decorate --abbrev* --date --date=* --no-color --reverse -w -b -m -z\n  --ignore-*space* --no-ext-diff --no-renames --find-renames* --minimal --patience --histogram --no-prefix",
				PatchFlags:         "  --cached --staged --merge-base --all --branches --remotes --tags --first-parent --follow --no-walk --since --until\n  --author --grep --skip --diff-filter --diff-merges --function-context --include-untracked -U -n -NUM -c\n  --no-merges --merges",
				ComposeFiles:       "  compose.yaml compose.yml docker-compose.yaml docker-compose.yml compose.override.yaml compose.override.yml\n  docker-compose.override.yaml docker-compose.override.yml",
				FileEndpoints:      "/contents/* /repository/files/*/raw /repository/files/*/blame /repository/files/*",
				BlobEndpoints:      "*/git/blobs/* */tarball* */zipball* */repository/blobs/* */repository/archive* */secure_files/*",
				CommonProcesses:    "  node nodejs node.js deno bun npm npx pnpm yarn python python? python?.? python?.?? py ruby perl php java javaw\n  dotnet msbuild go cargo make sh bash zsh fish pwsh powershell cmd conhost windowsterminal wsl wslhost wslservice\n  wslrelay ssh sshd tmux screen git vim nvim shellgate claude codex cursor code devenv electron chrome chromium\n  google?chrome msedge firefox safari terminal iterm2 docker dockerd docker?desktop containerd postgres mysqld\n  sqlservr mongod redis redis-server nginx systemd init launchd xorg loginwindow windowserver explorer svchost lsass\n  csrss winlogon wininit dwm winword excel outlook ? ??",
				Capitalised:        "R Rscript",
				CommonWords:        "server dev app test .??",
				ReroutingFlags:     "  --proxy --preproxy --socks4 --socks4a --socks5 --socks5-hostname --connect-to --resolve --config -Proxy",
				HostFlags:          "-h -connect",
				TitleFlags:         "-t --title -m --message --description",
				BodyFlags:          "--body",
				BodyFileFlags:      "--body-file --file",
				SetupWords:         "init hook env shellenv activate completion completions *-env shell.*",
				CloudVerbs:         "get new remove clear unregister request",
				UnixAliases:        "ls cat cp mv rm rmdir mkdir sleep man sort diff tee ps kill curl wget clear",
				CmdAliases:         "rd rmdir del erase dir copy move",
				CloudClients:       "aws gcloud gsutil kubectl oc helm terraform tofu pulumi fly flyctl heroku vercel netlify wrangler ansible*",
				OutwardWords:       "push publish deploy release upload send apply submit ship promote",
				Repeaters:          "echo printf cat head tail cd set expr bc *write-* *get-content",
				NeverProposed:      "*sh eval source . exec sudo doas su pkexec runuser run0 invoke-expression xargs parallel shellgate",
				Calculators:        "echo printf cat cd set expr bc *write-* *get-content python* node perl ruby awk",
				RoutineCommands:    "  go?test go?build go?vet go?fmt golangci-lint?run cargo?test cargo?build cargo?check cargo?clippy cargo?fmt npm?test\n  pnpm?test yarn?test dotnet?test dotnet?build swift?test swift?build mix?test flutter?test ctest pytest mypy pyright\n  ruff?check ruff?format jest vitest tsc eslint rspec rubocop phpunit git?add git?commit",
				ReadingVerbs:       "show view list ls status describe info inspect log logs diff history search count stats",
				ChangingWords:      "  set add create new update edit change write put delete remove rm drop clear reset purge prune clean run exec start\n  stop restart sync *secret* *token* *credential* *password* key keys *vault* env",
				CmdletVerbs:        "  add build clear convert* copy disable enable export find format get import initialize install invoke measure move new\n  publish register remove rename reset restart save select send set start stop test uninstall update write",
				RemotingParameters: "-ComputerName -Session -HostName -ConnectionUri -VMName -VMId -ContainerId -SSHConnection",
				BatchFiles:         "npm npx yarn pnpm az gcloud gsutil mvn gradle code tsc composer conda",
				Shells:             "pwsh powershell *sh wsl",
				ProgramGlobs:       "./*test* ./*.sh test*/* scripts/*.sh",
				LoginHeaders:       "authorization:* x-api-key:*",
				SystemFolders: []string{
					"/bin",
					"/sbin",
					"/usr/bin",
					"/usr/sbin",
					"/usr/local/bin",
					"/usr/local/sbin",
					"/usr/local/go/bin",
					"/opt/homebrew/bin",
					"/usr/lib/git-core",
					"/usr/libexec/git-core",
					"/run/current-system/sw/bin",
					"c:/windows/system32",
					"c:/program files/git/cmd",
					"c:/program files/git/bin",
					"c:/program files/git/usr/bin",
				},
				ControlPorts:       "2375 2376 4243 6443 8001 10250",
				RequestSettings:    ".curlrc _curlrc .config/curlrc .wgetrc",
				ReroutingSettings:  "*proxy* *socks* *location* *socket* *resolve* *connect-to* *url* *config* *doh* -x* -l* -?l* -k*",
				TaskFiles:          "  package.json pnpm-workspace.yaml turbo.json nx.json project.json [Mm]akefile GNUmakefile *.mk [Jj]ustfile .justfile\n  mise.toml .mise.toml Taskfile.y*ml Rakefile composer.json deno.json*",
				PassedFlags:        "  -- -v --verbose -q --quiet --silent -x --bail --ci --run --coverage --no-coverage --runInBand --forceExit\n  --passWithNoTests --detectOpenHandles --no-cache --watch=false --watchAll=false --no-watch -u --updateSnapshot\n  -t --testNamePattern --testNamePattern=* --testPathPattern --testPathPatterns --testPathPattern=* --testPathPatterns=*\n  -g --grep --grep=* -k --maxWorkers=* --workers=* --retries=* --timeout=* --testTimeout=* --project=chromium\n  --reporter=dot --reporter=line --reporter=list --reporter=verbose --reporter=json --reporter=basic --reporter=spec\n  --fix --check --noEmit --max-warnings --max-warnings=* --no-color --nocapture --no-capture --exact --ignored\n  --include-ignored --show-output --skip --test-threads --test-threads=* -D -W -A -Dwarnings -race -short -run -run=*\n  -count=*",
				ProductionWords:    "prod production prd",
				LocalHosts:         "localhost *.localhost 127.0.0.1 127.0.1.1 ::1 0.0.0.0",
				VirtualHosts:       "192.168.* 172.1?.* 172.2?.* 198.19.* *.docker.internal *.orb.local *.crc.testing *-control-plane",
				RequestFlags:       "  --request --method --data --data-raw --data-ascii --data-binary --data-urlencode --json --form --upload-file\n  --post-data --post-file",
				DestroyingVerbs:    "delete destroy drop purge wipe erase truncate terminate nuke teardown obliterate revoke undefine",
				DestroyingCmdlets:  "  !remove-variable !remove-module !remove-*job !remove-event !remove-alias !remove-typedata !remove-ps* !remove-*session\n  remove-*",
				EmptyingVerbs:      "reset clear flush clean empty",
				DataWords:          "db database databases",
				CloudDeletingCalls: "  .delete_bucket( .delete_objects( .delete_table( .delete_stack( .delete_db_instance(\n  .delete_db_cluster( .delete_volume( .delete_function( .terminate_instances( deletebucketcommand( deleteobjectscommand(\n  deletetablecommand( deletestackcommand( deletedbinstancecommand( terminateinstancescommand(",
				DeployingVerbs:     "deploy redeploy migrate promote rollback db:migrate",
				UnknownTargets:     "resource --env|--environment|--stage|--app|--profile|--context|-e|-a|=--prod|=--production $*",
				RehearsalWords:     "dry dryrun plan preview validate verify",
				HarmlessVerbs:      "  help man docs explain list ls show get describe search find grep query test check lint add install i new create\n  generate init make cache *-cache cache:* drag *-drop-down drop-down drop-in* drop-shadow soft",
				RehearsalFlags:     "--help -help -h --version --dry-run --dry-run=true --dry-run=client --dryrun -whatif --what-if --preview",
				WipingCalls:        "  .drop_all( .drop_tables( .drop_database( .drop_collection( .dropdatabase( .dropcollection( .dropschema(\n  .deletemany() .deletemany({}) .delete_many({}) .flushall( .flushdb( .sync({force:true .synchronize(true\n  .objects.all().delete( .objects.delete( .query.delete( call_command(\"flush\" .destroy({where:{} truncate:true\n  .delete_all .destroy_all drop_table ::truncate( ->truncate( ::query()->delete( ::all()->each->delete(\n  schema::drop call(\"migrate:fresh\" call(\"migrate:refresh\" call(\"migrate:reset\" call(\"db:wipe\"",
				QueryCalls:         "  .execute( .executescript( .exec( .query( .raw( $executeraw $queryraw ::statement( ::unprepared( ::delete(",
				QueryMethods:       "  count size length first last all find find_by where order limit pluck exists sum inspect to_json to_a env objects\n  filter get values values_list order_by orderby latest table toarray id name email",
				ScratchDatabases:   "*:memory:* /tmp/* sqlite:////tmp/* sqlite://",
				DeletingCalls:      "  requests.delete( httpx.delete( session.delete( session().delete( client.delete( client().delete( axios.delete(\n  got.delete( ky.delete( superagent.delete( method:\"delete\" \"method\":\"delete\" method=\"delete\" request(\"delete\"\n  http::delete http.delete( httparty.delete faraday.delete",
				PostingCalls:       ".post( fetch( .request( urlopen( axios( .execute(",
				TestTasks:          "  !*watch* !*deploy* !*publish* !*release* !*:prod !*:ui !*:open !*:debug !*:list !*:setup !*:clean\n  !*push* !db:* !migrat* !seed* !reset*\n  test tests test:* test-* test_* *:test unit-test unit-tests integration-test integration-tests",
				BuildTasks:         "  !*watch* !*deploy* !*publish* !*release* !*push* !*upload* !*install* !*docker* !*image* !*serve* !*:dev !*:setup\n  build build:* compile lint lint:* lint-fix typecheck typecheck:* type-check check-types check:types tsc vet\n  format format:* format-check fmt fmt:* fmt-check check",
				InstalledTools:     "  */node_modules/.bin/* */.venv/bin/* */venv/bin/* */.venv/scripts/* */venv/scripts/* */vendor/bin/*\n  */bin/rspec */bin/rails */bin/rake */bin/bundle */bin/phpunit */gradlew */gradlew.bat */mvnw */mvnw.cmd\n  */manage.py */artisan",
				TestRunners:        "  go gotestsum cargo/test cargo/nextest pytest unittest jest vitest bun node mocha playwright rspec phpunit mvn gradle\n  dotnet powershell/invoke-pester turbo nx",
				IdleWords:          "--dry-run --dry-run=* --dryrun --list --list-tests --listTests",
				HelpFlags:          "-h -help --help --version",
				NameFilters:        "-run -k -t -g --grep --filter --tests --testNamePattern --test-name-pattern -Dtest",
				SkipFilters:        "-skip --skip --deselect",
				FailureMarks:       "*FAIL* *Failed* *✕* *×* *✗* *✖* *●* *[-]* *(fail)* not?ok* rspec?* ?)* ??)*",
				SkipMarks:          "*SKIP* *skipped* *ignored*",
				Silent:             "cd true : exit set export unset sleep wait test [ set-location push-location pop-location",
				Services:           "  api.anthropic.com: anthropic @anthropic-ai/sdk @ai-sdk/anthropic github.com/anthropics/anthropic-sdk-go com.anthropic\n  api.openai.com: openai @ai-sdk/openai github.com/openai/openai-go github.com/sashabaranov/go-openai com.openai\n  generativelanguage.googleapis.com: google.genai google.generativeai @google/genai @google/generative-ai\n  www.googleapis.com: googleapis googleapiclient google.golang.org/api\n  storage.googleapis.com: google.cloud.storage @google-cloud/storage cloud.google.com/go/storage\n  firebase.googleapis.com: firebase-admin firebase_admin firebase.google.com/go\n  sts.amazonaws.com: boto3 aws-sdk @aws-sdk github.com/aws/aws-sdk-go github.com/aws/aws-sdk-go-v2 software.amazon.awssdk\n  login.microsoftonline.com: msal azure.identity @azure/identity @azure/msal-node @azure/msal-browser\n  graph.microsoft.com: msgraph microsoft.graph @microsoft/microsoft-graph-client\n  api.github.com: octokit @octokit github.com/google/go-github\n  api.stripe.com: stripe com.stripe github.com/stripe/stripe-go\n  api.twilio.com: twilio com.twilio github.com/twilio/twilio-go\n  api.sendgrid.com: sendgrid @sendgrid com.sendgrid github.com/sendgrid/sendgrid-go\n  api.resend.com: resend\n  slack.com: slack_sdk slack_bolt @slack com.slack.api github.com/slack-go/slack\n  discord.com: discord github.com/bwmarrin/discordgo\n  api.notion.com: @notionhq/client notion_client\n  api.linear.app: @linear/sdk\n  api.airtable.com: airtable pyairtable\n  api.hubapi.com: hubspot @hubspot/api-client\n  login.salesforce.com: jsforce simple_salesforce\n  api.cloudflare.com: cloudflare github.com/cloudflare/cloudflare-go\n  api.datadoghq.com: datadog_api_client @datadog/datadog-api-client\n  huggingface.co: huggingface_hub @huggingface/inference @huggingface/hub",
				SyntaxChecks:       "  py: python3 -I -S -m ast\n  js mjs cjs: node --check\n  rb: ruby --disable-gems -c",
				TaskTrailer:        "^((Done|Finished) in [\\d.]+m?s|npm notice|g?make(\\[\\d+\\])?: Leaving directory|Shell cwd was reset)",
				TaskFailure:        "^(npm (error|ERR!) |g?make(\\[\\d+\\])?: \\*\\*\\* |error:? (Command|script|Recipe) )|ELIFECYCLE|ERR_PNPM_",
			},
		}
	case "_rules":
		return &grammar.Program{
			About: "The rules that many programs share. An entry names one by its id, and its case if that has a reason of its own",
			Rules: []grammar.Rule{
				{
					ID:      "account.delete",
					Verdict: 0x3,
					Reason:  "This removes an account for good. Let the user do it.",
				},
				{
					ID:      "account.delete",
					Case:    "domain",
					Verdict: 0x3,
					Reason:  "This removes it for the whole domain. Add `-WhatIf` to see what would go.",
				},
				{
					ID:      "backup.delete",
					Verdict: 0x3,
					Reason:  "This deletes backups for good. List them, and let the user decide.",
				},
				{
					ID:      "database.reset",
					Verdict: 0x3,
					Reason:  "This drops the database's tables with their data. Apply a migration instead, or let the user do it.",
				},
				{
					ID:      "device.wipe",
					Verdict: 0x3,
					Reason:  "This erases the app's data on the device. Install over it, as `adb install -r` does, to keep the data.",
				},
				{
					ID:      "device.wipe",
					Case:    "whole",
					Verdict: 0x3,
					Reason:  "This erases the device's apps and data. Let the user do it.",
				},
				{
					ID:      "disk.change",
					Verdict: 0x3,
					Reason:  "This changes a disk's layout. Let the user do it.",
				},
				{
					ID:      "disk.change",
					Case:    "cmdlet",
					Verdict: 0x3,
					Reason:  "This changes a disk's layout. Look with `Get-Partition`, and let the user do it.",
				},
				{
					ID:      "disk.format",
					Verdict: 0x4,
					Reason:  "This erases all that the disk holds. Work on an image file, or let the user do it.",
				},
				{
					ID:      "disk.format",
					Case:    "cmdlet",
					Verdict: 0x4,
					Reason:  "This erases all that the disk holds, and some versions do so in spite of -WhatIf. Look with `Get-Volume`, and let the user do it.",
				},
				{
					ID:      "firewall.reset",
					Verdict: 0x3,
					Reason:  "This changes what can reach the machine. Let the user decide.",
				},
				{
					ID:      "firewall.reset",
					Case:    "cmdlet",
					Verdict: 0x3,
					Reason:  "This changes what can reach the machine. Look with `Get-NetFirewallRule`, and let the user decide.",
				},
				{
					ID:      "git.push-force",
					Verdict: 0x4,
					Reason:  "The remote's `push` or `mirror` setting makes this overwrite its history. Name both sides, as in `git push origin HEAD:BRANCH`.",
				},
				{
					ID:      "hang.editor",
					Verdict: 0x4,
					Reason:  "This opens an editor that nobody can type in. Give the text with a flag, or change the file directly.",
				},
				{
					ID:      "hang.follow",
					Verdict: 0x4,
					Reason:  "This runs until it is interrupted. Start it in the background, or put `timeout 10` before it.",
				},
				{
					ID:      "hang.follow",
					Case:    "watch",
					Verdict: 0x4,
					Reason:  "This watches for changes for ever. Run it once, without watching, or start it in the background.",
				},
				{
					ID:      "hang.follow",
					Case:    "logs",
					Verdict: 0x4,
					Reason:  "This follows the logs for ever. Leave out -f, or put `timeout 10` before it.",
				},
				{
					ID:      "hang.follow",
					Case:    "events",
					Verdict: 0x4,
					Reason:  "This prints events for ever. Put `timeout 10` before it.",
				},
				{
					ID:      "hang.follow",
					Case:    "serve",
					Verdict: 0x4,
					Reason:  "This serves a page until it is interrupted. Start it in the background.",
				},
				{
					ID:      "hang.pager",
					Verdict: 0x4,
					Reason:  "This opens a pager that waits for a key. Pipe its output to `cat` or `head`.",
				},
				{
					ID:      "hang.prompt",
					Verdict: 0x4,
					Reason:  "This waits for an answer that nobody can type. Give the answer with a flag, or pipe it in.",
				},
				{
					ID:      "hang.prompt",
					Case:    "sign-in",
					Verdict: 0x4,
					Reason:  "This waits for someone to sign in. Ask the user to sign in.",
				},
				{
					ID:      "hang.repl",
					Verdict: 0x4,
					Reason:  "This opens a prompt that waits for typing. Give the command as an argument, or pipe it in.",
				},
				{
					ID:      "hang.repl",
					Case:    "sql",
					Verdict: 0x4,
					Reason:  "This opens a prompt that waits for typing. Give the SQL with -e.",
				},
				{
					ID:      "http.delete",
					Verdict: 0x3,
					Reason:  "This deletes something on a server. Without the method, the same call shows what it is.",
				},
				{
					ID:      "package.change-access",
					Verdict: 0x3,
					Reason:  "This changes who may use or publish to a registry. Leave it to the user.",
				},
				{
					ID:      "package.publish",
					Verdict: 0x3,
					Reason:  "This changes what a registry offers to others, and is hard to take back. Leave the release to the user.",
				},
				{
					ID:      "process.kill-by-name",
					Verdict: 0x3,
					Reason:  "This ends every process with such a name, the user's own among them. Find the one you started with `pgrep -fl NAME` and `kill` it by id.",
				},
				{
					ID:      "self.no-hooks",
					Verdict: 0x4,
					Reason:  "This starts an agent that the guard does not see. Start it without changing these variables.",
				},
				{
					ID:      "system.power-off",
					Verdict: 0x3,
					Reason:  "This stops the machine, and this session with it. Let the user do it.",
				},
				{
					ID:      "system.weaken",
					Verdict: 0x3,
					Reason:  "This turns off a part of the machine's protection. Let the user decide.",
				},
				{
					ID:      "vault.delete",
					Verdict: 0x3,
					Reason:  "This deletes stored passwords. Let the user do it.",
				},
				{
					ID:      "windows.autostart",
					Verdict: 0x3,
					Reason:  "This makes a program run by itself after the session ends. Run the program directly, or let the user set it up.",
				},
				{
					ID:      "windows.change-system",
					Verdict: 0x3,
					Reason:  "This changes Windows itself for every program. Let the user do it.",
				},
				{
					ID:      "windows.delete-backups",
					Verdict: 0x4,
					Reason:  "This destroys the copies that files are recovered from. Free space by removing build output instead.",
				},
				{
					ID:      "windows.stop-service",
					Verdict: 0x3,
					Reason:  "Other programs may depend on this service. Look at it with `Get-Service`, and let the user decide.",
				},
				{
					ID:      "windows.uninstall",
					Verdict: 0x3,
					Reason:  "This removes a program that the user may rely on, and perhaps its data. Let the user do it.",
				},
			},
		}
	case "_targets":
		return &grammar.Program{
			About: "The kinds of target that programs are aimed at. An entry names them in target.from",
			TargetKinds: []grammar.TargetKind{
				{
					Name:    "kubernetes",
					Label:   "Kubernetes context",
					Files:   []string{"--kubeconfig", "$KUBECONFIG", "~/.kube/config"},
					Format:  "kubeconfig",
					Key:     "current-context",
					Local:   "  kind kind-* k3d k3d-* minikube minikube-* docker-desktop docker-for-desktop rancher-desktop orbstack colima colima-*\n  microk8s crc-admin crc-developer",
					Excuses: "kubectl.* helm.* istioctl.*",
				},
				{Name: "namespace", Label: "namespace", Detail: true},
				{Name: "cluster", Label: "cluster", Detail: true},
				{Name: "server", Label: "server", Form: "host", Detail: true},
				{Name: "file", Label: "file of settings", Form: "file", Detail: true},
				{Name: "env-file", Label: "env file", Form: "file", Detail: true},
				{Name: "folder", Label: "folder", Form: "file", Detail: true},
				{
					Name:    "aws",
					Label:   "AWS profile",
					From:    "AWS_PROFILE AWS_DEFAULT_PROFILE AWS_VAULT",
					Default: "default",
				},
				{Name: "bucket", Label: "bucket", Detail: true, From: "@remote"},
				{
					Name:   "gcloud-configuration",
					Label:  "gcloud configuration",
					Detail: true,
					From:   "CLOUDSDK_ACTIVE_CONFIG_NAME",
					Files: []string{
						"$CLOUDSDK_CONFIG/active_config",
						"$APPDATA/gcloud/active_config",
						"~/.config/gcloud/active_config",
					},
					Default: "default",
				},
				{
					Name:  "gcloud",
					Label: "Google Cloud project",
					From:  "CLOUDSDK_CORE_PROJECT",
					Files: []string{
						"$CLOUDSDK_CONFIG/configurations/config_{gcloud-configuration}",
						"$APPDATA/gcloud/configurations/config_{gcloud-configuration}",
						"~/.config/gcloud/configurations/config_{gcloud-configuration}",
					},
					Format: "keyed",
					Key:    "project",
				},
				{
					Name:   "azure",
					Label:  "Azure subscription",
					Files:  []string{"$AZURE_CONFIG_DIR/azureProfile.json", "~/.azure/azureProfile.json"},
					Format: "azure",
				},
				{Name: "subscription-name", Label: "Azure subscription", Detail: true},
				{Name: "resource-group", Label: "resource group", Detail: true},
				{
					Name:    "terraform",
					Label:   "Terraform workspace",
					From:    "TF_WORKSPACE",
					Files:   []string{"$TF_DATA_DIR/environment", ".terraform/environment"},
					Default: "default",
				},
				{
					Name:    "docker",
					Label:   "Docker context",
					From:    "DOCKER_HOST|DOCKER_CONTEXT",
					Files:   []string{"--config/config.json", "$DOCKER_CONFIG/config.json", "~/.docker/config.json"},
					Format:  "keyed",
					Key:     "currentContext",
					Default: "default",
					Local:   "default desktop-linux desktop-windows rootless colima colima-* orbstack rancher-desktop localhost 127.0.0.1",
				},
				{
					Name:   "host",
					Label:  "host",
					Form:   "host",
					Files:  []string{"-F", "~/.ssh/config"},
					Format: "ssh",
				},
				{Name: "database", Label: "database host", Form: "host", Default: "localhost"},
				{Name: "database-name", Label: "database", Form: "database", Detail: true},
				{
					Name:   "app-database",
					Label:  "database host",
					Form:   "host",
					From:   "DATABASE_URL|DIRECT_URL|DB_URL|DATABASE_URI|SQLALCHEMY_DATABASE_URI|POSTGRES_URL|POSTGRES_PRISMA_URL|MYSQL_URL|MONGODB_URI|MONGO_URL|DB_HOST|DATABASE_HOST|POSTGRES_HOST|PGHOST",
					Files:  []string{"config/database.yml"},
					Format: "rails",
					Key:    "host url",
				},
				{
					Name:   "app-database-name",
					Label:  "database",
					Form:   "database",
					Detail: true,
					From:   "DATABASE_URL|DB_URL|DATABASE_URI|SQLALCHEMY_DATABASE_URI|MONGODB_URI|DB_DATABASE|DB_NAME|POSTGRES_DB",
					Files:  []string{"config/database.yml"},
					Format: "rails",
					Key:    "database url",
				},
				{Name: "environment", Label: "environment"},
				{Name: "resource", Label: "resource", Detail: true},
				{Name: "remote", Label: "git remote", Form: "host", Detail: true},
				{
					Name:   "fly",
					Label:  "application",
					From:   "FLY_APP",
					Files:  []string{"-c", "fly.toml"},
					Format: "keyed",
					Key:    "app",
				},
				{
					Name:   "pulumi",
					Label:  "Pulumi stack",
					From:   "PULUMI_STACK",
					Files:  []string{"$PULUMI_HOME/workspaces", "~/.pulumi/workspaces"},
					Format: "pulumi",
				},
				{Name: "app", Label: "application"},
				{
					Name:    "laravel",
					Label:   "environment",
					From:    "APP_ENV",
					Local:   "testing",
					Found:   ".env.{}",
					Missing: "bootstrap/cache/config.php",
					Excuses: "database.reset",
				},
			},
		}
	case "awk":
		return &grammar.Program{
			About:     "Scan and process text",
			Style:     "posix",
			Flags:     "  -F|--field-separator= -v|--assign= -e|--source=code !-f|--file=script !-E|--exec=script !-i|--include= !-l|--load=\n  !-W= -b|--characters-as-bytes -c|--traditional -k|--csv -M|--bignum -n|--non-decimal-data -N|--use-lc-numeric\n  -P|--posix -r|--re-interval -S|--sandbox !-d|--dump-variables=?write !-o|--pretty-print=?write\n  !-p|--profile=?write !-D|--debug=?",
			Info:      "--help --version -V",
			Versioned: "gawk",
			Kind:      "read",
			Operands:  "code read*",
			Stdin:     "read",
			Language:  "awk",
			Traits:    "scripted -F=delimiter -v=prints-more -f=prints-more -E=prints-more -i=prints-more -k=prints-more",
			Forms: []grammar.Form{
				{Args: grammar.Condition{"-e|-f|-E"}, Operands: new(string("read*"))},
				{Args: grammar.Condition{"-i=inplace*"}, Operands: new(string("code edit*"))},
				{Args: grammar.Condition{"-i=inplace*", "-e|-f"}, Operands: new(string("edit*"))},
				{Args: grammar.Condition{"$1=*BEGIN*", "!$2", "!@input"}, Stdin: new(grammar.Role("text"))},
				{Args: grammar.Condition{"-W"}, Stdin: new(grammar.Role("text"))},
			},
		}
	case "base64":
		return &grammar.Program{
			About:    "Encode or decode base64",
			Flags:    "  -d|-D|--decode -i|--ignore-garbage -w|--wrap= -b|--break= --input=read -o|--output=write -e|--encode\n  -n|--noerrcheck",
			Info:     "--help --version",
			Kind:     "read",
			Operands: "read?",
			Stdin:    "read",
			Forms:    []grammar.Form{{Args: grammar.Condition{"-d"}, Output: new(grammar.Output("decoded"))}},
		}
	case "basename":
		return &grammar.Program{
			About:    "Print the last part of a path",
			Flags:    "-s|--suffix=",
			AnyFlag:  true,
			Info:     "--help --version",
			Kind:     "read",
			Operands: "text*",
			Shows:    "facts",
			Handler:  "basename",
		}
	case "bun":
		return &grammar.Program{
			About:     "Run JavaScript and manage its packages",
			Flags:     "-v|--version --revision -h|--help !-e|--eval=code !-p|--print=code",
			Global:    "  --cwd=chdir !-F|--filter=workspace -b|--bun --silent !--watch !--hot !-r|--preload= --env-file=name !-c|--config=?",
			Operands:  "package-command",
			Language:  "javascript",
			Delegates: true,
			Target:    grammar.Target{Loads: "--env-file"},
			Subs: []*grammar.Program{
				&grammar.Program{
					Name:      "run",
					Style:     "posix",
					Operands:  "package-command",
					Stdin:     "code",
					Delegates: true,
					Forms:     []grammar.Form{{Args: grammar.Condition{"-F"}, Flags: "-F=workspace"}},
				},
				&grammar.Program{
					Name:          "x",
					Style:         "posix",
					Flags:         "!-p|--package=",
					Operands:      "command",
					Delegates:     true,
					FetchesUnless: "node_modules/.bin",
				},
				&grammar.Program{Name: "exec", Operands: "shell text*"},
				&grammar.Program{
					Name:     "test",
					Flags:    "  -t|--test-name-pattern= --timeout= --bail=? --coverage --rerun-each= --reporter= --reporter-outfile=write\n  -u|--update-snapshots",
					Info:     "--help -h",
					Operands: "name*",
					Class:    "tests",
					Summary: &model.Summary{
						Passed: "^ *[1-9]\\d* pass(\\n +\\d+ (skip|todo|filtered out))*\\n +0 fail(\\n +\\d+ (snapshot|expect).*)*\\nRan \\d+ test.*",
						Failed: "^ *[1-9]\\d* (fail|errors?)$",
						Empty:  "^ *0 pass$",
					},
				},
				&grammar.Program{
					Name: "repl",
					Rules: []grammar.Rule{
						{
							ID:      "hang.repl",
							Args:    grammar.Condition{"!@input", "!@bounded", "!@remote"},
							Verdict: 0x4,
							Reason:  "This opens a prompt that nobody can type at. Use `bun -e CODE`.",
						},
					},
				},
				&grammar.Program{
					Name:  "publish",
					Flags: "--dry-run",
					Info:  "--help -h",
					Rules: []grammar.Rule{
						{
							ID:      "package.publish",
							Args:    grammar.Condition{"!--dry-run"},
							Verdict: 0x3,
							Reason:  "This changes what a registry offers to others, and is hard to take back. Try `bun publish --dry-run`.",
						},
					},
				},
				&grammar.Program{Name: "pm cache rm"},
				&grammar.Program{
					Name:  "pm ls|bin|cache|hash|untrusted|default-trusted|whoami",
					Flags: "--all -g|--global",
					Kind:  "read",
				},
				&grammar.Program{Name: "pm pkg get", Kind: "read", Operands: "text*"},
				&grammar.Program{
					Name:     "outdated|why|audit|info",
					Flags:    "--json --top --depth= --audit-level= --prod --recursive",
					Kind:     "read",
					Operands: "text*",
					Network:  true,
					Caveats: []grammar.Caveat{
						{
							Found:   []grammar.Place{".../package.json"},
							Holding: []string{"\"outdated\"", "\"why\"", "\"audit\"", "\"info\""},
							Reason:  "older versions lack this command, and run the project's script instead",
						},
					},
				},
				&grammar.Program{
					Name:    "create",
					Flags:   " -t|--template=",
					Global:  " ",
					Include: "_create",
					Info:    "--help -h",
					Forms: []grammar.Form{
						{Args: grammar.Condition{"$1", "!$2"}, Loses: []model.Loss{"here"}},
						{Args: grammar.Condition{"$2=-*"}, Loses: []model.Loss{"here"}},
						{Args: grammar.Condition{"$2", "!$2=-*"}, Operands: new(string("text edit text*"))},
						{
							Args:     grammar.Condition{"$1=vite,vite@*,vue,vue@*", "$2", "!$2=-*", "@word=--overwrite,--force"},
							Operands: new(string("text mirror text*")),
						},
					},
				},
				&grammar.Program{
					Name: "a|add|build|i|init|install|link|patch|pm|remove|rm|unlink|update|upgrade",
					Info: "--help -h",
				},
			},
			Forms: []grammar.Form{
				{Args: grammar.Condition{"-v|--revision|-h", "!$1"}, Kind: new(grammar.Kind("read"))},
				{
					Args:      grammar.Condition{"-e|-p"},
					Operands:  new(string("text*")),
					Delegates: new(bool(false)),
				},
				{Args: grammar.Condition{"-F"}, Flags: "-F=workspace"},
			},
			Rules: []grammar.Rule{
				{
					ID:      "hang.follow",
					Case:    "watch",
					Args:    grammar.Condition{"--watch|--hot", "!@bounded"},
					Verdict: 0x4,
					Reason:  "This watches for changes for ever. Run it once, without watching, or start it in the background.",
				},
			},
		}
	case "cargo":
		return &grammar.Program{
			About:   "Build, test and manage Rust code",
			Flags:   "-V|--version --list --explain= !+stable !+nightly !+beta ",
			Global:  "-v|--verbose -q|--quiet --color= --locked --offline --frozen --manifest-path=name !--config= !-Z= -C=chdir ",
			Include: "_rustup",
			Info:    "--help -h",
			Env:     "CARGO_TERM_COLOR RUST_BACKTRACE",
			Subs: []*grammar.Program{
				&grammar.Program{
					Name:  "+* publish|yank",
					Flags: "-n|--dry-run",
					Rules: []grammar.Rule{
						{
							ID:      "package.publish",
							Args:    grammar.Condition{"!-n"},
							Verdict: 0x3,
							Reason:  "This changes what a registry offers to others, and is hard to take back. Try `cargo publish --dry-run`.",
						},
					},
				},
				&grammar.Program{
					Name:     "clippy",
					Flags:    "  --no-deps --fix -p|--package= --workspace --all --exclude= --lib --bins --tests --examples --benches --all-targets\n  -F|--features= --all-features --no-default-features -r|--release --message-format=",
					Info:     "--help -h --version -V",
					Operands: "text*",
					Class:    "builds",
					Caveats: []grammar.Caveat{
						{
							Found:   []grammar.Place{".../.cargo/config.toml", ".../.cargo/config"},
							Holding: []string{"clippy"},
							Reason:  "an alias in Cargo's settings can replace this command",
						},
					},
				},
				&grammar.Program{Name: "add|fix", Class: "rewrites"},
				&grammar.Program{
					Name: "bench|fetch|generate-lockfile|init|install|new|package|r|remove|rm|run|rustc|rustdoc|uninstall|update|vendor",
				},
				&grammar.Program{
					Name:     "version|help|locate-project|pkgid|read-manifest|verify-project",
					Flags:    "--workspace --message-format= -p|--package=",
					Kind:     "read",
					Operands: "text*",
				},
			},
			Forms: []grammar.Form{
				{Args: grammar.Condition{"-V|--list", "!$1"}, Kind: new(grammar.Kind("read"))},
				{Args: grammar.Condition{"--explain", "!$1"}, Kind: new(grammar.Kind("read"))},
			},
			Caveats: []grammar.Caveat{
				{
					Found: []grammar.Place{".../.cargo/config.toml", ".../.cargo/config"},
					Holding: []string{
						"rustc",
						"credential",
						"codegen-backend",
						"-plugin",
						"include",
						"preload",
						"dyld_",
						"path=",
					},
					Reason: "Cargo's settings name a program to start, or change its environment",
				},
				{
					Found:   []grammar.Place{".../rust-toolchain.toml", ".../rust-toolchain"},
					Holding: []string{"path", "\\"},
					Reason:  "the project names a toolchain by its path",
				},
			},
		}
	case "cargo/build":
		return &grammar.Program{
			About:   "Compile a package",
			Flags:   "   -p|--package= --workspace --all --exclude= --lib --bins --bin= --examples --example= --tests --test= --benches\n  --bench= --all-targets -F|--features= --all-features --no-default-features -r|--release --profile= --target=name\n  --target-dir=folder -j|--jobs= --keep-going --message-format= --timings",
			Global:  " ",
			Include: "_targets",
			Class:   "builds",
		}
	case "cargo/check":
		return &grammar.Program{
			About:   "Check a package for errors",
			Flags:   "   -p|--package= --workspace --all --exclude= --lib --bins --bin= --examples --example= --tests --test= --benches\n  --bench= --all-targets -F|--features= --all-features --no-default-features -r|--release --profile= --target=name\n  --target-dir=folder -j|--jobs= --keep-going --message-format= --timings",
			Global:  " ",
			Include: "_targets",
			Class:   "builds",
		}
	case "cargo/fmt":
		return &grammar.Program{
			About:    "Format the source",
			Flags:    "--check --all -p|--package= --message-format=",
			Info:     "--help -h --version",
			Operands: "text?",
			Class:    "builds rewrites",
			Forms: []grammar.Form{
				{
					Args:  grammar.Condition{"--check", "!$1"},
					Kind:  new(grammar.Kind("read")),
					Class: new(string("none")),
				},
				{
					Args:  grammar.Condition{"$1=--check"},
					Kind:  new(grammar.Kind("read")),
					Class: new(string("none")),
				},
			},
			Caveats: []grammar.Caveat{
				{
					Found:   []grammar.Place{".../.cargo/config.toml", ".../.cargo/config"},
					Holding: []string{"fmt"},
					Reason:  "an alias in Cargo's settings can replace this command",
				},
			},
		}
	case "cargo/test":
		return &grammar.Program{
			About:    "Run the tests",
			Flags:    "--doc --no-run --no-fail-fast   -p|--package= --workspace --all --exclude= --lib --bins --bin= --examples --example= --tests --test= --benches\n  --bench= --all-targets -F|--features= --all-features --no-default-features -r|--release --profile= --target=name\n  --target-dir=folder -j|--jobs= --keep-going --message-format= --timings",
			Global:   " ",
			Include:  "_targets",
			Operands: "text*",
			Class:    "tests",
			Idle:     grammar.Condition{"--no-run", "@word=--list"},
			Summary: &model.Summary{
				Passed:  "^test result: ok\\. [1-9]\\d* passed;((?s:.*)^test result: ok\\.)?.*",
				Failed:  "^test result: FAILED|^error: ((doc)?test failed|could not compile|\\d+ targets? failed)",
				Empty:   "^test result: ok\\. 0 passed",
				Repeats: true,
			},
		}
	case "cat":
		return &grammar.Program{
			About:    "Print files",
			AnyFlag:  true,
			Info:     "--help --version",
			Kind:     "read",
			Operands: "read*",
			Stdin:    "read",
			Output:   "copy",
			Relays:   &grammar.Relay{},
			Rules: []grammar.Rule{
				{
					ID:      "hang.follow",
					Args:    grammar.Condition{"$*=/dev/zero,/dev/random,/dev/urandom", "!@piped", "!@bounded"},
					Verdict: 0x4,
					Reason:  "This prints for ever. Use `head -c 32`.",
				},
			},
		}
	case "cd":
		return &grammar.Program{
			About:    "Change the working directory",
			Style:    "posix",
			AnyFlag:  true,
			Kind:     "read",
			Operands: "name?",
			Shows:    "facts",
		}
	case "chmod":
		return &grammar.Program{
			About:    "Change the mode of files",
			Flags:    "  -c|--changes -f|--silent|--quiet -v|--verbose --no-preserve-root --preserve-root --reference=name -R|--recursive\n  -h -H -L -P -N -r -w -x -X -s -t",
			Info:     "--help --version",
			Operands: "text modify*",
			Class:    "files",
			Forms: []grammar.Form{
				{
					Args:     grammar.Condition{"--reference|-r|-w|-x|-X|-s|-t|-N"},
					Operands: new(string("modify*")),
				},
				{Args: grammar.Condition{"-R"}, Operands: new(string("text modify-tree*"))},
				{
					Args:     grammar.Condition{"-R", "--reference|-r|-w|-x|-X|-s|-t|-N"},
					Operands: new(string("modify-tree*")),
				},
				{Args: grammar.Condition{"-s|$1=*s*,2???,4???,6???,7???"}, Class: new(string("none"))},
			},
		}
	case "command":
		return &grammar.Program{
			About:    "Run a program, or say what a name would run",
			Style:    "posix",
			Flags:    "-p -v -V",
			Kind:     "read",
			Operands: "command",
			Forms:    []grammar.Form{{Args: grammar.Condition{"-v|-V"}, Operands: new(string("text*"))}},
		}
	case "cp":
		return &grammar.Program{
			About:    "Copy files",
			Flags:    "  -a|--archive --attributes-only !-b !--backup=? --copy-contents -d -f|--force -i|--interactive -H -L|--dereference\n  !-l|--link -n|--no-clobber -P|--no-dereference -p --preserve=? --no-preserve= !--parents -r|-R|--recursive\n  --reflink=? --remove-destination --sparse= --strip-trailing-slashes !-s|--symbolic-link !-S|--suffix=\n  -t|--target-directory=into-dir -T|--no-target-directory -u --update=? -v|--verbose -x|--one-file-system -Z\n  --context=? -c -X",
			Info:     "--help --version",
			Operands: "copy* into",
			Class:    "files",
			Forms: []grammar.Form{
				{Args: grammar.Condition{"-t"}, Operands: new(string("copy*"))},
				{Args: grammar.Condition{"-n|--update=none*", "!-f"}, Keeps: new(bool(true))},
				{Args: grammar.Condition{"-r|-a", "$*=*/", "$*=.,./"}, Class: new(string("none"))},
			},
		}
	case "curl":
		return &grammar.Program{
			About:    "Transfer data to or from a URL",
			Flags:    "  -o|--output=write !-O|--remote-name !--remote-name-all !--output-dir=chdir !-J|--remote-header-name\n  -D|--dump-header=write -c|--cookie-jar=write --trace=write --trace-ascii=write --stderr=write --libcurl=write\n  --etag-save=write -T|--upload-file=send -d|--data=data --data-ascii=data --data-binary=data --data-urlencode=data\n  --data-raw= --json=data -F|--form=data --form-string= -H|--header=data --proxy-header=data --url-query=data\n  !--variable=data --url=url !-K|--config=name -b|--cookie=name -E|--cert=name --key=name --cacert=name --capath=name\n  !--netrc-file=name !--unix-socket=name --etag-compare=name -X|--request= -u|--user=login -U|--proxy-user=login\n  -A|--user-agent= -e|--referer= !-x|--proxy= -w|--write-out= -m|--max-time= -r|--range= -C|--continue-at=\n  -z|--time-cond= !-Q|--quote= -y|--speed-time= -Y|--speed-limit= !-P|--ftp-port= !-t|--telnet-option=\n  --connect-timeout= --retry= --retry-delay= --retry-max-time= --max-redirs= --max-filesize= --limit-rate=\n  !--resolve= !--connect-to= --noproxy= --proto= --proto-redir= !--interface= --oauth2-bearer=password --aws-sigv4=\n  !--socks5= !--socks5-hostname= --cert-type= --key-type= --pass=password --ciphers= --tls-max= !--doh-url=\n  --mail-from= --mail-rcpt= !--request-target= -s|--silent -S|--show-error -f|--fail --fail-with-body !-L|--location\n  -k|--insecure -i|--include -I|--head -v|--verbose -G|--get -g|--globoff -N|--no-buffer !-n|--netrc -q|--disable\n  -R|--remote-time -Z|--parallel -a|--append -l|--list-only -#|--progress-bar -0 -1 -4 -6 --compressed --create-dirs\n  --tlsv1.2 --tlsv1.3 --http1.1 --http2 --retry-all-errors --retry-connrefused --no-progress-meter",
			Info:     "--help --version -h -V",
			Operands: "url*",
			Network:  true,
			Traits:   "-v=traces",
			Class:    "localhost",
			Choices:  "-w=!*output{*,!@*,*",
			Forms: []grammar.Form{
				{Args: grammar.Condition{"-O|--remote-name-all"}, Output: new(grammar.Output("saved"))},
				{Args: grammar.Condition{"--trace=-,%,/dev/*|--trace-ascii=-,%,/dev/*"}, Traits: "traces"},
				{Args: grammar.Condition{"-b=*=*"}, Flags: "-b=password"},
				{Args: grammar.Condition{"-E=*:*"}, Flags: "-E=login"},
			},
			Rules: []grammar.Rule{
				{
					ID:      "http.delete",
					Args:    grammar.Condition{"-X=DELETE", "@word=https://*", "!@word=https://localhost*,https://127.0.0.1*"},
					Verdict: 0x3,
					Reason:  "This deletes something on a server. Without the method, the same call shows what it is.",
				},
			},
		}
	case "cut":
		return &grammar.Program{
			About:    "Print chosen columns",
			Flags:    "-b|--bytes= -c|--characters= -d|--delimiter= -f|--fields= --output-delimiter= -s|--only-delimited",
			AnyFlag:  true,
			Info:     "--help --version",
			Kind:     "read",
			Operands: "read*",
			Stdin:    "read",
			Traits:   "columns -d=delimiter -f=fields -b=prints-more -c=prints-more --output-delimiter=reshapes",
			Forms: []grammar.Form{
				{
					Args:   grammar.Condition{"-c=1-*,-*"},
					Yields: &grammar.Yields{Flags: "-c", KeepsTokens: true},
				},
			},
		}
	case "date":
		return &grammar.Program{
			About:    "Show or set the time",
			Flags:    "  -d|--date= --debug -f|--file=read -I|--iso-8601=? --resolution -R|--rfc-email|--rfc-2822 --rfc-3339=\n  -r|--reference=name -u|--utc|--universal -j -n -v= -z= !-s|--set=",
			Info:     "--help --version",
			Kind:     "read",
			Operands: "text*",
			Shows:    "facts",
			Handler:  "date",
			Forms: []grammar.Form{
				{Args: grammar.Condition{"$1", "!$1=+*", "!-j"}, Kind: new(grammar.Kind("work"))},
				{Args: grammar.Condition{"$2", "!-j"}, Kind: new(grammar.Kind("work"))},
				{Args: grammar.Condition{"-j"}, Stdin: new(grammar.Role("text"))},
			},
		}
	case "diff":
		return &grammar.Program{
			About:     "Compare files line by line",
			Flags:     "  -NUM --normal -q|--brief -s|--report-identical-files -c -C= --context=? -u -U= --unified=? -e|--ed -n|--rcs\n  -y|--side-by-side -W|--width= --left-column --suppress-common-lines -p|--show-c-function -F|--show-function-line=\n  -L|--label= -t|--expand-tabs -T|--initial-tab --tabsize= --suppress-blank-empty -r|--recursive --no-dereference\n  -N|--new-file --unidirectional-new-file --ignore-file-name-case -x|--exclude= -X|--exclude-from=name\n  -S|--starting-file= --from-file=search --to-file=search -i|--ignore-case -E|--ignore-tab-expansion\n  -Z|--ignore-trailing-space -b|--ignore-space-change -w|--ignore-all-space -B|--ignore-blank-lines\n  -I|--ignore-matching-lines= -a|--text --strip-trailing-cr -D|--ifdef= --line-format= --old-line-format=\n  --new-line-format= --unchanged-line-format= --old-group-format= --new-group-format= --changed-group-format=\n  --unchanged-group-format= -d|--minimal --horizon-lines= --speed-large-files --color=? --palette= --binary",
			Info:      "--help --version -v",
			Kind:      "read",
			Operands:  "search*",
			Traits:    "  compares shallow links -r=!shallow -N=lone-files --unidirectional-new-file=lone-files -x=exclude-any -X=unsure",
			Exclusion: "--exclude='%s'",
			Forms:     []grammar.Form{{Args: grammar.Condition{"-q"}, Output: new(grammar.Output("summary"))}},
		}
	case "dirname":
		return &grammar.Program{
			About:    "Print a path without its last part",
			AnyFlag:  true,
			Info:     "--help --version",
			Kind:     "read",
			Operands: "text*",
			Shows:    "facts",
			Handler:  "dirname",
		}
	case "docker":
		return &grammar.Program{
			About: "Run containers",
			Flags: "  !--config=name --tlscacert=name --tlscert=name --tlskey=name --connection= --url= -n|--namespace= -r|--remote\n  -c|--context= -D|--debug -H|--host= -l|--log-level= --tls --tlsverify -v|--version",
			Info:  "--help --version",
			Env:   "  DOCKER_HOST DOCKER_CONTEXT DOCKER_BUILDKIT DOCKER_DEFAULT_PLATFORM DOCKER_CLI_HINTS COMPOSE_PROJECT_NAME\n  COMPOSE_PROFILES COMPOSE_FILE",
			Target: grammar.Target{
				From: []string{"docker -H -c"},
				Changes: []string{
					"run|create|start|stop|restart|kill|rm|rmi|rename|pause|unpause|update|pull|load|import|commit|tag",
					"* up|down|run|create|start|stop|restart|kill|rm|remove|prune|pause|unpause|update|scale|rollback|deploy|leave",
				},
				Offline: []string{"context|login|logout|completion|help|search|manifest"},
				Idle:    grammar.Condition{"--dry-run"},
			},
			Subs: []*grammar.Program{
				&grammar.Program{Name: "version|info|help", Flags: "-f|--format= --json", Kind: "read", Operands: "text*"},
				&grammar.Program{
					Name:     "history|diff|port|search",
					Flags:    "--format= -H|--human --no-trunc --platform= -q|--quiet -f|--filter= --limit=",
					Kind:     "read",
					Operands: "text*",
					Forms: []grammar.Form{
						{
							Args:   grammar.Condition{"--no-trunc", "@word=history"},
							Output: new(grammar.Output("description")),
						},
					},
				},
				&grammar.Program{Name: "completion", Kind: "read", Operands: "text*", Output: "setup"},
				&grammar.Program{Name: "pull|tag|start|stop|restart|create|rename|commit|pause|unpause|update|wait|logout"},
				&grammar.Program{
					Name:     "top",
					Style:    "posix",
					Kind:     "read",
					Operands: "text*",
					Forms: []grammar.Form{
						{
							Args: grammar.Condition{"$2", "!$2=aux,auxww,ax,-ef,-aux"},
							Kind: new(grammar.Kind("work")),
						},
						{Args: grammar.Condition{"$3"}, Kind: new(grammar.Kind("work"))},
						{Args: grammar.Condition{"$2=e,ew*,*xe*,-E*"}, Output: new(grammar.Output("environment"))},
					},
				},
				&grammar.Program{Name: "save|export", Flags: "-o|--output=write --platform= --format=", Operands: "text*"},
				&grammar.Program{Name: "load|import", Flags: "-i|--input=name"},
				&grammar.Program{
					Name:  "push",
					Flags: "--platform=",
					Rules: []grammar.Rule{
						{
							ID:      "package.publish",
							Verdict: 0x3,
							Reason:  "This publishes the image to its registry. Build and tag it, and let the user push it.",
						},
					},
				},
				&grammar.Program{
					Name: "attach",
					Rules: []grammar.Rule{
						{
							ID:      "hang.follow",
							Args:    grammar.Condition{"!@bounded"},
							Verdict: 0x4,
							Reason:  "This stays attached to the container. Read its output with `docker logs --tail 100 CONTAINER`.",
						},
					},
				},
				&grammar.Program{
					Name:  "login",
					Flags: "-u|--username= -p|--password=password --password-stdin --get-login",
					Rules: []grammar.Rule{
						{
							ID:      "hang.prompt",
							Args:    grammar.Condition{"!-p|--password-stdin|--get-login", "!@bounded"},
							Verdict: 0x4,
							Reason:  "This waits for a password. Let the user log in, or use --password-stdin.",
						},
					},
				},
				&grammar.Program{Name: "unshare", Style: "posix", Operands: "command"},
			},
			Forms: []grammar.Form{{Args: grammar.Condition{"-v", "!$1"}, Kind: new(grammar.Kind("read"))}},
		}
	case "docker/build":
		return &grammar.Program{
			About:    "Build an image",
			Flags:    "  -f|--file=name -t|--tag= -o|--output= --push --iidfile=write --metadata-file=write --build-arg= --target=\n  --platform= --secret=",
			Operands: "name*",
			Rules: []grammar.Rule{
				{
					ID:      "package.publish",
					Args:    grammar.Condition{"--push|-o=*type=registry*,*push=true*"},
					Verdict: 0x3,
					Reason:  "This publishes the image to its registry. Build it without pushing.",
				},
			},
		}
	case "docker/compose":
		return &grammar.Program{
			About:  "Run a project's containers",
			Flags:  "  -f|--file=name --env-file=name --project-directory=name --verbose --no-ansi --all-resources --ansi= --compatibility\n  --parallel= --profile= --progress= -p|--project-name=",
			Global: "--dry-run",
			Target: grammar.Target{SharesFiles: true},
			Subs: []*grammar.Program{
				&grammar.Program{
					Name:     "ps|ls|images|top|port|version|volumes",
					Flags:    "  -a|--all --filter= --format= --no-trunc --orphans -q|--quiet --services --status= --index= --protocol= --short",
					Kind:     "read",
					Operands: "text*",
				},
				&grammar.Program{Name: "up|start|stop|restart|pull|create|kill"},
				&grammar.Program{
					Name: "push|publish",
					Rules: []grammar.Rule{
						{
							ID:      "package.publish",
							Args:    grammar.Condition{"!--dry-run"},
							Verdict: 0x3,
							Reason:  "This publishes the images to their registry. Build them, and let the user push them.",
						},
					},
				},
				&grammar.Program{
					Name: "attach|watch",
					Rules: []grammar.Rule{
						{
							ID:      "hang.follow",
							Args:    grammar.Condition{"!@bounded"},
							Verdict: 0x4,
							Reason:  "This runs until it is interrupted. Start it in the background, or read `docker compose logs --tail 100`.",
						},
					},
				},
			},
		}
	case "docker/images":
		return &grammar.Program{
			About:    "List images",
			Flags:    "-a|--all --digests -f|--filter= --format= --no-trunc -q|--quiet --tree",
			Kind:     "read",
			Operands: "text*",
		}
	case "docker/ps":
		return &grammar.Program{
			About: "List containers",
			Flags: "  -p|--pod --sort= --external -a|--all -f|--filter= --format= -n|--last= -l|--latest --no-trunc -q|--quiet -s|--size",
			Kind:  "read",
			Forms: []grammar.Form{
				{
					Args:   grammar.Condition{"-q", "!--filter", "!-n", "!-l"},
					Output: new(grammar.Output("namesakes")),
				},
			},
		}
	case "docker/run":
		return &grammar.Program{
			About:    "Run a command in a new container",
			Style:    "posix",
			Flags:    "  --env-file=name --cidfile=write -w|--workdir=chdir --net= --net-alias= --pod= --secret= --rm --privileged --init\n  --read-only --add-host= --annotation= -a|--attach= --blkio-weight= --blkio-weight-device= --cap-add= --cap-drop=\n  --cgroup-parent= --cgroupns= --cpu-count= --cpu-percent= --cpu-period= --cpu-quota= --cpu-rt-period=\n  --cpu-rt-runtime= -c|--cpu-shares= --cpus= --cpuset-cpus= --cpuset-mems= -d|--detach --detach-keys= --device=\n  --device-cgroup-rule= --device-read-bps= --device-read-iops= --device-write-bps= --device-write-iops= --dns=\n  --dns-option= --dns-search= --domainname= --entrypoint= -e|--env= --expose= --gpus= --group-add= --health-cmd=\n  --health-interval= --health-retries= --health-start-interval= --health-start-period= --health-timeout=\n  -h|--hostname= -i|--interactive --io-maxbandwidth= --io-maxiops= --ip= --ip6= --ipc= --isolation= -l|--label=\n  --label-file= --link= --link-local-ip= --log-driver= --log-opt= --mac-address= -m|--memory= --memory-reservation=\n  --memory-swap= --memory-swappiness= --mount= --name= --network= --network-alias= --oom-score-adj= --pid=\n  --pids-limit= --platform= -p|--publish= -P|--publish-all --pull= -q|--quiet --restart= --runtime= --security-opt=\n  --shm-size= --stop-signal= --stop-timeout= --storage-opt= --sysctl= --tmpfs= -t|--tty --ulimit= -u|--user= --userns=\n  --uts= -v|--volume= --volume-driver= --volumes-from=",
			Operands: "text command",
			Remote:   true,
			Forms: []grammar.Form{
				{Args: grammar.Condition{"--entrypoint"}, Operands: new(string("text*"))},
				{Args: grammar.Condition{"-d"}, Detached: new(bool(true)), Bounds: new(bool(true))},
			},
			Rules: []grammar.Rule{
				{
					ID: "hang.repl",
					Args: grammar.Condition{
						"-i",
						"$2=bash,sh,zsh,ash,dash,fish,*/bash,*/sh,*/zsh,*/ash,psql,mysql,mariadb,redis-cli,mongosh,python,python3,node",
						"!$3",
						"!-d",
						"!@input",
						"!@bounded",
					},
					Verdict: 0x4,
					Reason:  "This opens a prompt that waits for typing. Give the whole command: `docker run --rm IMAGE sh -c '...'`.",
				},
				{
					ID: "docker.mount-host",
					Args: grammar.Condition{
						"-v=/:*,*/.ssh:*,*/.ssh/:*,*/.gnupg:*|--mount=*source=/,*src=/,*source=/?t*=*,*src=/?t*=*,*source=/?d*=*,*src=/?d*=*",
					},
					Verdict: 0x3,
					Reason:  "This gives the container the whole disk or your keys. Mount only the folder that it needs.",
				},
			},
		}
	case "du":
		return &grammar.Program{
			About:    "Show the space that files take",
			Flags:    "  -B|--block-size= -d|--max-depth= -t|--threshold= --exclude= -X|--exclude-from=name --time=? --time-style= -I=\n  !--files0-from=read",
			AnyFlag:  true,
			Info:     "--help --version",
			Kind:     "read",
			Operands: "name*",
			Shows:    "tree",
		}
	case "echo":
		return &grammar.Program{
			About:    "Print its arguments",
			AnyFlag:  true,
			Kind:     "read",
			Operands: "text*",
			Shows:    "facts",
			Handler:  "echo",
			Prints:   true,
		}
	case "env":
		return &grammar.Program{
			About:    "Run a command in a changed environment, or print the environment",
			Style:    "posix",
			Flags:    "  -i|--ignore-environment -0|--null -u|--unset= -C|--chdir=chdir -S|--split-string=shell-words -v|--debug\n  --block-signal=? --default-signal=? --ignore-signal=? --list-signal-handling !-a|--argv0= !-P=",
			Info:     "--help --version",
			Kind:     "read",
			Operands: "assign* command",
			Output:   "environment",
			Switches: []grammar.Switch{{Args: grammar.Condition{"-i|-u"}, Kind: "*"}},
			Forms:    []grammar.Form{{Args: grammar.Condition{"$1=-"}, Operands: new(string("text assign* command"))}},
		}
	case "eslint":
		return &grammar.Program{
			About:    "Lint JavaScript, with settings that are code",
			Flags:    "  --fix -o|--output-file=write -c|--config=name --ext= -f|--format= --rule= --max-warnings= --ignore-pattern=\n  --ignore-path=name --fix-type= --cache-location=edit --fix-dry-run --quiet --cache --color --no-ignore\n  --no-warn-ignored --no-error-on-unmatched-pattern --report-unused-disable-directives",
			Info:     "--version -v --help -h",
			Operands: "name*",
			Class:    "builds",
			Choices:  "-f=stylish,json,compact,unix",
			Forms:    []grammar.Form{{Args: grammar.Condition{"--fix"}, Operands: new(string("edit*"))}},
		}
	case "exit":
		return &grammar.Program{About: "End the shell", AnyFlag: true, Kind: "read", Operands: "text?"}
	case "export":
		return &grammar.Program{
			About:    "Print the exported variables; the shell's walker follows the forms that set them",
			Flags:    "-p !-f !-n",
			Kind:     "read",
			Operands: "variable*",
			Output:   "environment",
			Shows:    "facts",
		}
	case "file":
		return &grammar.Program{
			About:    "Tell the type of files",
			Flags:    "  -b|--brief -i|--mime -I --mime-type --mime-encoding --extension --apple -e|--exclude= -F|--separator=\n  -h|--no-dereference -L|--dereference -k|--keep-going -N|--no-pad -n|--no-buffer -r|--raw -s|--special-files\n  -z|--uncompress -Z|--uncompress-noreport -0|--print0 -E -P|--parameter= !-f|--files-from=read\n  !-m|--magic-file=read !-C|--compile !-p|--preserve-date",
			Info:     "--help --version -v",
			Kind:     "read",
			Operands: "name*",
		}
	case "find":
		return &grammar.Program{
			About:    "Walk folders, testing each file and acting on it",
			Style:    "go",
			Flags:    "  -name= -iname= -path= -ipath= -wholename= -iwholename= -regex= -iregex= -regextype= -lname= -ilname= -type= -xtype=\n  -maxdepth= -mindepth= -size= -perm= -user= -group= -uid= -gid= -links= -inum= -samefile= -fstype= -context= -flags=\n  -xattrname= -amin= -atime= -cmin= -ctime= -mmin= -mtime= -Bmin= -Btime= -used= -newer= -anewer= -cnewer= -mnewer=\n  -Bnewer= -empty -readable -writable -executable -nouser -nogroup -acl -xattr -sparse -true -false -a -and -d -depth\n  -daystart -follow -mount -xdev -noleaf -warn -nowarn -ignore_readdir_race -noignore_readdir_race -prune -quit -print\n  -print0 -printf= -ls -delete !-fprint=write !-fprint0=write !-fls=write !-fprintf=write,text !-files0-from=read",
			Info:     "--help --version -help -version",
			Kind:     "read",
			Operands: "text*",
			Shows:    "tree",
			Handler:  "find",
			Caveats: []grammar.Caveat{
				{Args: grammar.Condition{"@windows"}, Reason: "Windows' own find shows the lines of files"},
			},
		}
	case "free":
		return &grammar.Program{
			About:   "Show memory use",
			Flags:   "-s|--seconds= -c|--count=",
			AnyFlag: true,
			Info:    "--help --version",
			Kind:    "read",
			Rules: []grammar.Rule{
				{
					ID:      "hang.follow",
					Args:    grammar.Condition{"-s", "!-c", "!@bounded"},
					Verdict: 0x4,
					Reason:  "This repeats for ever. Add a count with `-c 3`.",
				},
			},
		}
	case "gh":
		return &grammar.Program{
			About:  "GitHub's command line",
			Global: "-R|--repo= --json= -q|--jq=code -t|--template= -L|--limit= !-w|--web",
			Info:   "--help -h --version",
			Yields: grammar.Yields{
				Flags:       "!--template",
				TokenFields: "number databaseId additions deletions changedFiles attempt stargazerCount forkCount headRefOid headSha",
			},
			Language: "jq",
			Network:  true,
			Env:      "GH_REPO GH_PAGER=cat GH_PAGER= GH_PROMPT_DISABLED GH_NO_UPDATE_NOTIFIER GH_FORCE_TTY",
			Subs: []*grammar.Program{
				&grammar.Program{Name: "help|version|licenses", Kind: "read", Operands: "text*"},
				&grammar.Program{Name: "status", Flags: "-e|--exclude= -o|--org=", Kind: "read"},
				&grammar.Program{Name: "completion", Flags: "-s|--shell=", Kind: "read", Output: "setup"},
				&grammar.Program{
					Name:     "browse",
					Flags:    "  -a|--actions --blame -b|--branch= -c|--commit= -n|--no-browser -p|--projects -r|--releases -s|--settings -w|--wiki",
					Permutes: true,
					Operands: "text?",
					Forms:    []grammar.Form{{Args: grammar.Condition{"-n"}, Kind: new(grammar.Kind("read"))}},
				},
				&grammar.Program{Name: "org|alias|ssh-key|gpg-key list|ls", Kind: "read"},
				&grammar.Program{
					Name:     "config get|list|ls",
					Flags:    "-h|--host=",
					Kind:     "read",
					Operands: "text?",
					Forms:    []grammar.Form{{Args: grammar.Condition{"$1=*token*"}, Output: new(grammar.Output("secret"))}},
				},
				&grammar.Program{Name: "cache list|ls", Flags: "-k|--key= -O|--order= -r|--ref= -S|--sort=", Kind: "read"},
				&grammar.Program{
					Name:     "ruleset|rs list|ls|view|check",
					Flags:    "-o|--org= -p|--parents --default",
					Kind:     "read",
					Operands: "text?",
				},
				&grammar.Program{
					Name:     "extension|extensions|ext list|ls|search",
					Flags:    "--license= --order= --owner= --sort=",
					Kind:     "read",
					Operands: "text*",
				},
				&grammar.Program{
					Name:     "attestation|at verify",
					Flags:    "-o|--owner= -b|--bundle=name --format= --predicate-type= --signer-repo= --signer-workflow=",
					Kind:     "read",
					Operands: "name",
				},
				&grammar.Program{Name: "ssh-key|gpg-key add", Flags: "-t|--title= --type=", Operands: "send?"},
				&grammar.Program{
					Name: "ssh-key|gpg-key delete",
					Rules: []grammar.Rule{
						{
							ID:      "gh.delete",
							Verdict: 0x3,
							Reason:  "This removes a key from the account. `gh ssh-key list` shows the keys.",
						},
					},
				},
			},
		}
	case "gh/api":
		return &grammar.Program{
			About:    "Call GitHub's API",
			Flags:    "  -X|--method= -f|--raw-field= -F|--field=data --input=send -H|--header= -p|--preview= -i|--include --paginate --slurp\n  --silent --cache= !--hostname= !--verbose",
			Kind:     "read",
			Operands: "endpoint",
			Forms: []grammar.Form{
				{Args: grammar.Condition{"-f|-F"}, Kind: new(grammar.Kind("work"))},
				{Args: grammar.Condition{"-X", "!-X=GET,HEAD"}, Kind: new(grammar.Kind("work"))},
				{
					Args: grammar.Condition{"-X=P*,D*|--input|-H=*override*|$1=http:*,https:*"},
					Kind: new(grammar.Kind("work")),
				},
				{
					Args: grammar.Condition{
						"-X=PU*,D*|--silent|-q=.name,.path,.sha,.size,.type,.html_url,.[].name,.[].path",
						"!-q=*content*,.",
					},
					Operands: new(string("text")),
				},
				{
					Args: grammar.Condition{
						"$1=graphql",
						"!-X|--input|-H=*override*",
						"!-f=query*mutation*,query*subscription*",
						"!-F=query*mutation*,query*subscription*,*=@*,query*{branch}*,query*{repo}*,query*{owner}*,query*:branch*",
					},
					Kind: new(grammar.Kind("read")),
				},
				{
					Args: grammar.Condition{
						"$1=graphql",
						"-X=POST",
						"!-X=GET,HEAD,PU*,PA*,D*",
						"!--input|-H=*override*",
						"!-f=query*mutation*,query*subscription*",
						"!-F=query*mutation*,query*subscription*,*=@*,query*{branch}*,query*{repo}*,query*{owner}*,query*:branch*",
					},
					Kind: new(grammar.Kind("read")),
				},
				{
					Args: grammar.Condition{"-f=query*blob*text*|-F=query*blob*text*"},
					Kind: new(grammar.Kind("work")),
				},
				{
					Args: grammar.Condition{"!$1=graphql,http:*,https:*"},
					Yields: &grammar.Yields{
						Flags:       "-q --paginate --cache",
						TokenFields: "  id number sha size total_count run_number run_attempt additions deletions changed_files stargazers_count",
					},
				},
			},
			Rules: []grammar.Rule{
				{
					ID:      "gh.delete",
					Args:    grammar.Condition{"-X=DELETE", "!$1=*/labels/*,*/reactions/*,*/assignees,*/requested_reviewers"},
					Verdict: 0x3,
					Reason:  "This deletes something on GitHub for good. Without the method, the same call shows what it is.",
				},
				{
					ID:      "gh.delete",
					Args:    grammar.Condition{"$1=graphql", "-f=query*mutation*{*delete*(*|-F=query*mutation*{*delete*(*"},
					Verdict: 0x3,
					Reason:  "This deletes something on GitHub for good. Query it first to see what it is.",
				},
				{
					ID: "gh.repo-visibility",
					Args: grammar.Condition{
						"$1=repos/*,/repos/*",
						"!$1=*repos/*/*/*",
						"-f=private=*,visibility=*|-F=private=*,visibility=*",
					},
					Verdict: 0x3,
					Reason:  "This changes who can see the repository, and erases its stars and watchers. Let the user decide.",
				},
				{
					ID:      "gh.repo-visibility",
					Args:    grammar.Condition{"$1=*repos/*/transfer", "-f|-F|--input"},
					Verdict: 0x3,
					Reason:  "This gives the repository to another owner, who decides who can see it. Let the user decide.",
				},
				{
					ID:      "git.push-force",
					Args:    grammar.Condition{"$1=*/git/refs/*", "-F=force=true|-f=force=true"},
					Verdict: 0x4,
					Reason:  "This overwrites the remote branch, whatever others have pushed. Use `git push --force-with-lease`.",
				},
			},
		}
	case "gh/issue":
		return &grammar.Program{
			About: "Issues",
			Subs: []*grammar.Program{
				&grammar.Program{
					Name:  "list|ls",
					Flags: "  --app= -a|--assignee= -A|--author= -l|--label= --mention= -m|--milestone= -S|--search= -s|--state= --type=",
					Kind:  "read",
				},
				&grammar.Program{Name: "view|status", Flags: "-c|--comments", Kind: "read", Operands: "text?"},
				&grammar.Program{
					Name:  "create|new|edit|comment",
					Flags: "-b|--body= -F|--body-file=send --attach=send -e|--editor",
					Rules: []grammar.Rule{
						{
							ID:      "hang.editor",
							Args:    grammar.Condition{"-e", "!@bounded"},
							Verdict: 0x4,
							Reason:  "This waits in an editor. Give the text with --body.",
						},
					},
				},
				&grammar.Program{
					Name: "delete",
					Rules: []grammar.Rule{
						{
							ID:      "gh.delete",
							Verdict: 0x3,
							Reason:  "This deletes the issue for good. `gh issue close` keeps it.",
						},
					},
				},
			},
		}
	case "gh/pr":
		return &grammar.Program{
			About: "Pull requests",
			Subs: []*grammar.Program{
				&grammar.Program{
					Name:  "list|ls",
					Flags: "--app= -a|--assignee= -A|--author= -B|--base= -d|--draft -H|--head= -l|--label= -S|--search= -s|--state=",
					Kind:  "read",
				},
				&grammar.Program{
					Name:     "view|status",
					Flags:    "-c|--comments --conflict-status",
					Kind:     "read",
					Operands: "text?",
				},
				&grammar.Program{
					Name:     "diff",
					Flags:    "--color= -e|--exclude= --name-only --patch --stat --name-status --numstat --shortstat",
					Kind:     "read",
					Operands: "text*",
				},
				&grammar.Program{
					Name:     "checks",
					Flags:    "--color= -e|--exclude= --name-only --patch --fail-fast -i|--interval= --required --watch",
					Kind:     "read",
					Operands: "text?",
				},
				&grammar.Program{
					Name:  "checkout|co",
					Flags: "-f|--force -b|--branch=",
					Rules: []grammar.Rule{
						{
							ID:      "git.switch-force",
							Args:    grammar.Condition{"-f"},
							Loses:   []model.Loss{"changes", "commits"},
							Verdict: 0x3,
							Reason:  "This resets the local branch to the pull request's. Check out without --force.",
						},
					},
				},
				&grammar.Program{
					Name:  "close",
					Flags: "-c|--comment= -d|--delete-branch",
					Rules: []grammar.Rule{
						{
							ID:      "gh.delete",
							Args:    grammar.Condition{"-d"},
							Verdict: 0x3,
							Reason:  "This deletes the branch, here and on GitHub, with work that was never merged. Close it without -d.",
						},
					},
				},
				&grammar.Program{
					Name:  "create|new|edit|comment|review|merge|revert",
					Flags: "-b|--body= -F|--body-file=send --attach=send -e|--editor --admin",
					Rules: []grammar.Rule{
						{
							ID:      "gh.merge-admin",
							Args:    grammar.Condition{"--admin"},
							Verdict: 0x3,
							Reason:  "This merges past the branch's required checks and reviews. `gh pr merge --auto` merges once they are met.",
						},
						{
							ID:      "hang.editor",
							Args:    grammar.Condition{"-e", "!@bounded"},
							Verdict: 0x4,
							Reason:  "This waits in an editor. Give the text with --body.",
						},
					},
				},
			},
		}
	case "gh/repo":
		return &grammar.Program{
			About: "Repositories",
			Subs: []*grammar.Program{
				&grammar.Program{
					Name:     "list|ls",
					Flags:    "--archived --fork -l|--language= --no-archived --source --topic= --visibility=",
					Kind:     "read",
					Operands: "text?",
				},
				&grammar.Program{
					Name:     "view|read-dir|read-file",
					Flags:    "-b|--branch= --ref= -o|--output=write",
					Kind:     "read",
					Operands: "text*",
				},
				&grammar.Program{
					Name:     "autolink|deploy-key|gitignore|license list|ls|view",
					Kind:     "read",
					Operands: "text?",
				},
				&grammar.Program{
					Name:  "set-default",
					Flags: "-v|--view",
					Forms: []grammar.Form{{Args: grammar.Condition{"-v"}, Kind: new(grammar.Kind("read"))}},
				},
				&grammar.Program{
					Name: "delete|archive",
					Rules: []grammar.Rule{
						{
							ID:      "gh.repo-delete",
							Verdict: 0x3,
							Reason:  "This deletes or freezes the repository for everyone. `gh repo view` shows which one it is.",
						},
					},
				},
				&grammar.Program{
					Name: "autolink|deploy-key delete",
					Rules: []grammar.Rule{
						{
							ID:      "gh.delete",
							Verdict: 0x3,
							Reason:  "This removes a setting that others may depend on. List them first to check which it is.",
						},
					},
				},
				&grammar.Program{
					Name:  "edit|create|new",
					Flags: "--visibility= --public --push -d|--description=",
					Rules: []grammar.Rule{
						{
							ID:      "gh.repo-public",
							Args:    grammar.Condition{"--visibility=public|--public", "--visibility|--push"},
							Verdict: 0x3,
							Reason:  "This shows the code and its whole history to everyone. Keep the repository private.",
						},
						{
							ID:      "gh.repo-visibility",
							Args:    grammar.Condition{"--visibility", "!--visibility=public"},
							Verdict: 0x3,
							Reason:  "This erases the repository's stars and watchers for good, and detaches its forks. Let the user decide.",
						},
					},
				},
				&grammar.Program{
					Name:  "sync",
					Flags: "--force",
					Rules: []grammar.Rule{
						{
							ID:      "gh.sync-force",
							Args:    grammar.Condition{"--force"},
							Verdict: 0x3,
							Reason:  "This resets the branch to its source and drops its own commits. Sync without --force.",
						},
					},
				},
			},
		}
	case "gh/run":
		return &grammar.Program{
			About: "Workflow runs",
			Subs: []*grammar.Program{
				&grammar.Program{
					Name:  "list|ls",
					Flags: "-a|--all -b|--branch= -c|--commit= --created= -e|--event= -s|--status= -u|--user= -w|--workflow=",
					Kind:  "read",
				},
				&grammar.Program{
					Name:     "view|watch",
					Flags:    "-a|--attempt= --exit-status -j|--job= --log --log-failed -v|--verbose --compact -i|--interval=",
					Kind:     "read",
					Operands: "text?",
				},
				&grammar.Program{Name: "download", Flags: "-D|--dir=edit -n|--name= -p|--pattern="},
				&grammar.Program{
					Name: "delete",
					Rules: []grammar.Rule{
						{
							ID:      "gh.delete",
							Verdict: 0x3,
							Reason:  "This deletes the run with its logs and artifacts. `gh run cancel` only stops it.",
						},
					},
				},
			},
		}
	case "git":
		return &grammar.Program{
			About:            "Version control",
			Flags:            "  -C=chdir -c=setting -p|--paginate -P|--no-pager --no-replace-objects --no-optional-locks --no-lazy-fetch --no-advice\n  --literal-pathspecs --glob-pathspecs --noglob-pathspecs --icase-pathspecs --namespace= --attr-source= !--bare\n  !--git-dir= !--work-tree= !--exec-path=? !--config-env= !--super-prefix=",
			Info:             "--help -h --version",
			Dashed:           true,
			Operands:         "script",
			Env:              "  GIT_AUTHOR_* GIT_COMMITTER_* GIT_OPTIONAL_LOCKS GIT_TERMINAL_PROMPT GIT_MERGE_AUTOEDIT GIT_TRACE=0 GIT_TRACE=1",
			Handler:          "git",
			HarmlessSettings: "  color.* advice.* column.* user.name user.email core.quotepath core.abbrev core.autocrlf core.filemode core.pager=cat\n  core.pager= pager.*=false pager.*=cat core.editor=true core.editor=: sequence.editor=true sequence.editor=:\n  core.fsmonitor=false commit.gpgsign=false tag.gpgsign=false log.date log.decorate log.showsignature=false\n  diff.renames diff.algorithm diff.context diff.noprefix diff.mnemonicprefix status.* grep.* i18n.*\n  merge.conflictstyle init.defaultbranch pull.rebase gc.auto=0",
			CommandSettings:  "  core.pager pager.* *.editor core.sshcommand core.fsmonitor core.askpass core.gitproxy diff.external *.textconv\n  *.command *.cmd *.driver filter.* credential.*helper gpg.*program *.uploadpack *.receivepack",
		}
	case "git/add":
		return &grammar.Program{
			About:    "Stage changes",
			Flags:    "  -n|--dry-run -v|--verbose -i|--interactive -p|--patch -e|--edit -f|--force -u|--update -A|--all -N|--intent-to-add\n  --ignore-missing --chmod= --pathspec-from-file=read --renormalize --sparse --ignore-errors",
			Permutes: true,
			Operands: "name*",
			Traits:   "  stages stages-untracked -A=stages-all -u=stages-all+!stages-untracked -f=stages-ignored -n=!stages\n  --pathspec-from-file=stages-all",
			Class:    "git",
			Forms:    []grammar.Form{{Args: grammar.Condition{"-n", "!-i", "!-p", "!-e"}, Kind: new(grammar.Kind("read"))}},
			Rules: []grammar.Rule{
				{
					ID:      "hang.prompt",
					Args:    grammar.Condition{"-i|-p", "!@input", "!@bounded"},
					Verdict: 0x4,
					Reason:  "This waits for an answer on each change. Name whole files, or stage a patch with `git apply --cached`.",
				},
				{
					ID:      "hang.editor",
					Args:    grammar.Condition{"-e", "!@env=GIT_EDITOR,VISUAL,EDITOR", "!@word=core.editor=*", "!@bounded"},
					Verdict: 0x4,
					Reason:  "This waits in an editor. Stage a patch with `git apply --cached`.",
				},
			},
		}
	case "git/apply":
		return &grammar.Program{
			About:    "Apply a patch",
			Flags:    "  --check --stat --numstat --summary --cached --index -R|--reverse -v|--verbose -q|--quiet -z -p= -C= --recount\n  --unidiff-zero --allow-empty --ignore-whitespace --ignore-space-change --whitespace= --exclude= --include=\n  --directory= !--apply !-3|--3way !--reject !--build-fake-ancestor=write",
			Operands: "name*",
			Class:    "rewrites",
			Forms: []grammar.Form{
				{
					Args:     grammar.Condition{"--check|--stat|--numstat|--summary"},
					Kind:     new(grammar.Kind("read")),
					Operands: new(string("read*")),
					Class:    new(string("none")),
				},
				{
					Args:  grammar.Condition{"!--check", "!--stat", "!--numstat", "!--summary"},
					Loses: []model.Loss{"here", "changes"},
				},
			},
		}
	case "git/blame":
		return &grammar.Program{
			About:    "Show who last changed each line",
			Flags:    "-L= -S=read -M=? -C=? --contents=read --ignore-rev= --ignore-revs-file=read --date= --output=write",
			AnyFlag:  true,
			Kind:     "read",
			Operands: "revision*",
			Forms:    []grammar.Form{{Args: grammar.Condition{"$2"}, Output: new(grammar.Output("git-history"))}},
		}
	case "git/branch":
		return &grammar.Program{
			About: "List, create, rename and delete branches",
			Flags: "  -v|--verbose -q|--quiet --color=? -r|--remotes -a|--all -l|--list --show-current --contains= --no-contains=\n  --merged= --no-merged= --points-at= --abbrev=? --column=? --sort= --format= -i|--ignore-case --omit-empty\n  !-d|--delete !-D !-m|--move !-M !-c|--copy !-C !-f|--force !-t|--track=? !-u|--set-upstream-to= !--unset-upstream\n  !--edit-description",
			Kind:  "read",
			Forms: []grammar.Form{
				{
					Args:     grammar.Condition{"-l|--contains|--no-contains|--merged|--no-merged|--points-at"},
					Operands: new(string("text*")),
				},
				{Args: grammar.Condition{"--show-current"}, Output: new(grammar.Output("branch"))},
				{Args: grammar.Condition{"-d", "!-r"}, Loses: []model.Loss{"branches"}},
				{
					Args: grammar.Condition{
						"$1|-u|--unset-upstream",
						"!-l|--contains|--no-contains|--merged|--no-merged|--points-at",
						"!-a|-r",
					},
					Flags:    "-d -D -m -c -t=? -u= --unset-upstream",
					Kind:     new(grammar.Kind("work")),
					Operands: new(string("text*")),
					Class:    new(string("git")),
				},
				{
					Args: grammar.Condition{
						"$1",
						"!$2",
						"!-d|-D|-m|-M|-u|--unset-upstream|-l|-r|-a|--contains|--no-contains|--merged|--no-merged|--points-at",
					},
					Shelves: []model.Loss{"commits"},
				},
			},
			Rules: []grammar.Rule{
				{
					ID:      "git.branch-delete",
					Args:    grammar.Condition{"-D|-d", "-D|-f", "!-r"},
					Loses:   []model.Loss{"branches"},
					Verdict: 0x3,
					Reason:  "This deletes the branch even if it is not merged. `git branch -d` deletes only a merged one.",
				},
				{
					ID: "hang.editor",
					Args: grammar.Condition{
						"--edit-description",
						"!@env=GIT_EDITOR,VISUAL,EDITOR",
						"!@word=core.editor=*",
						"!@bounded",
					},
					Verdict: 0x4,
					Reason:  "This waits in an editor. Run `git config branch.NAME.description TEXT`.",
				},
				{
					ID:      "git.branch-overwrite",
					Args:    grammar.Condition{"-f|-M|-C", "$1", "!-d", "!-D"},
					Loses:   []model.Loss{"replaced"},
					Verdict: 0x3,
					Reason:  "This overwrites a branch whose commits are on no other. Use a new name.",
				},
			},
		}
	case "git/check-ignore":
		return &grammar.Program{About: "Say why a path is ignored", AnyFlag: true, Kind: "read", Operands: "text*"}
	case "git/checkout":
		return &grammar.Program{
			About:    "Switch branches or restore files",
			Flags:    "  -b=branch -B=branch --orphan=branch -f|--force -m|--merge -p|--patch -2|--ours -3|--theirs -d|--detach -t|--track=?\n  -q|--quiet --conflict= --pathspec-from-file=name --pathspec-file-nul --guess --progress",
			Operands: "branch",
			Class:    "git rewrites",
			Forms: []grammar.Form{
				{Args: grammar.Condition{"-b", "!$1"}, Class: new(string("git"))},
				{
					Args:     grammar.Condition{"--=*|$2|@path|-2|-3", "!-b", "!-B", "!--orphan"},
					Operands: new(string("pathspec*")),
				},
				{
					Args: grammar.Condition{
						"$2",
						"$1=HEAD,HEAD~*,HEAD^*,@,main,master,origin/*,upstream/*,stash@*",
						"!-b",
						"!-B",
						"!--orphan",
					},
					Operands: new(string("text pathspec*")),
				},
				{Args: grammar.Condition{"!--", "!@path", "!-b"}, Loses: []model.Loss{"incoming"}},
				{Args: grammar.Condition{"!--", "-b", "$1"}, Loses: []model.Loss{"incoming"}},
				{Args: grammar.Condition{"-m|-p"}, Loses: []model.Loss{"changes"}},
			},
			Rules: []grammar.Rule{
				{
					ID: "git.discard-changes",
					Args: grammar.Condition{
						"--=*|$2|@path|--pathspec-from-file",
						"$1|--pathspec-from-file",
						"!-b",
						"!-B",
						"!--orphan",
						"!-2",
						"!-3",
					},
					Loses:   []model.Loss{"changes"},
					Verdict: 0x3,
					Reason:  "This discards the uncommitted changes in these files. `git stash push -- FILE` sets them aside instead.",
				},
				{
					ID:      "git.discard-changes",
					Args:    grammar.Condition{"-2|-3", "$*=.,..,*/,:*"},
					Loses:   []model.Loss{"changes"},
					Verdict: 0x3,
					Reason:  "This also discards the changes in files that have no conflict. Name the conflicted files.",
				},
				{
					ID:      "git.switch-force",
					Args:    grammar.Condition{"-f"},
					Loses:   []model.Loss{"changes"},
					Verdict: 0x3,
					Reason:  "This discards uncommitted changes. Run `git stash` first, then check out without --force.",
				},
				{
					ID:      "hang.prompt",
					Args:    grammar.Condition{"-p", "!@input", "!@bounded"},
					Verdict: 0x4,
					Reason:  "This waits for an answer on each change. Undo a part of a file with `git apply -R`.",
				},
				{
					ID:      "git.branch-overwrite",
					Args:    grammar.Condition{"-B"},
					Loses:   []model.Loss{"replaced"},
					Verdict: 0x3,
					Reason:  "This overwrites a branch whose commits are on no other. Use a new name with -b.",
				},
			},
		}
	case "git/cherry-pick":
		return &grammar.Program{
			About:    "Apply commits again",
			Flags:    "  --abort --skip -e|--edit -m|--mainline= --strategy= -X|--strategy-option= -S|--gpg-sign=? --continue --quit\n  -n|--no-commit -s|--signoff -x --ff --allow-empty",
			Operands: "text*",
			Class:    "git rewrites",
			Choices:  "--strategy=ort,recursive,resolve,octopus,ours,subtree",
			Forms:    []grammar.Form{{Args: grammar.Condition{"--abort|--skip"}, Loses: []model.Loss{"changes"}}},
			Rules: []grammar.Rule{
				{
					ID:      "hang.editor",
					Args:    grammar.Condition{"-e", "!@env=GIT_EDITOR,VISUAL,EDITOR", "!@word=core.editor=*", "!@bounded"},
					Verdict: 0x4,
					Reason:  "This waits in an editor. Leave out --edit.",
				},
			},
		}
	case "git/commit":
		return &grammar.Program{
			About:    "Record the staged changes",
			Flags:    "  -m|--message= -F|--file=name -C|--reuse-message= -c|--reedit-message= --fixup= --squash= --author= --date=\n  --trailer= -t|--template=name --cleanup= -S|--gpg-sign=? -u|--untracked-files=? -e|--edit --no-edit -a|--all\n  !-n|--no-verify -s|--signoff -q|--quiet -v|--verbose -i|--include -o|--only --amend --allow-empty\n  --allow-empty-message -p|--patch --interactive --dry-run --short --porcelain --long --pathspec-from-file=name\n  --reset-author",
			Operands: "name*",
			Traits:   "commits stages -a=stages-all --dry-run=!commits+!stages",
			Class:    "git",
			Forms:    []grammar.Form{{Args: grammar.Condition{"--amend"}, Loses: []model.Loss{"tip"}}},
			Rules: []grammar.Rule{
				{
					ID: "hang.editor",
					Args: grammar.Condition{
						"!-m",
						"!-F",
						"!-C",
						"!--fixup",
						"!--no-edit",
						"!--dry-run",
						"!--short",
						"!--porcelain",
						"!--long",
						"!$*=-*",
						"!@env=GIT_EDITOR,VISUAL,EDITOR",
						"!@word=core.editor=*",
						"!@bounded",
					},
					Verdict: 0x4,
					Reason:  "This waits in an editor for the message. Give it with -m or -F, or keep the old one with --no-edit.",
				},
				{
					ID: "hang.editor",
					Args: grammar.Condition{
						"-e|--fixup=amend:*,reword:*",
						"!--no-edit",
						"!--dry-run",
						"!@env=GIT_EDITOR,VISUAL,EDITOR",
						"!@word=core.editor=*",
						"!@bounded",
					},
					Verdict: 0x4,
					Reason:  "This waits in an editor. Give the message with -m alone, or add --no-edit.",
				},
				{
					ID:      "hang.prompt",
					Args:    grammar.Condition{"-p|--interactive", "!@input", "!@bounded"},
					Verdict: 0x4,
					Reason:  "This waits for an answer on each change. Stage files with `git add`, then commit with -m.",
				},
			},
		}
	case "git/diff":
		return &grammar.Program{
			About:     "Show changes",
			Flags:     "   -NUM -S= -G= -I= -O=name -U|--unified=? -M=? -C=? -B=? --stat=? --numstat --shortstat --name-only --name-status\n  --quiet --check --binary -p|-u|--patch|--patch-with-raw|--patch-with-stat -c|--cc|--dd|--remerge-diff\n  --diff-merges=? --word-diff=? --color-words=? --color=? --line-prefix=? --no-index --output=write !--ext-diff\n  --cached|--staged --merge-base -W|--function-context --diff-filter= -s|--no-patch --raw --summary",
			Global:    " ",
			Include:   "_diff",
			AnyFlag:   true,
			Kind:      "read",
			Operands:  "revision*",
			Traits:    "tracked unsure --no-index=!tracked+!unsure+compares+lone-files",
			Exclusion: "':(top,exclude)*%s'",
			Forms: []grammar.Form{
				{
					Args:   grammar.Condition{"!--stat|--numstat|--shortstat|--name-only|--name-status|--quiet|-s|--raw|--summary"},
					Output: new(grammar.Output("git-patch")),
				},
				{
					Args:   grammar.Condition{"-p|-U|-c|--check|--binary|--diff-merges|--word-diff|--color-words"},
					Output: new(grammar.Output("git-patch")),
				},
				{Args: grammar.Condition{"--no-index"}, Operands: new(string("search*"))},
				{
					Args: grammar.Condition{
						"--stat|--numstat|--shortstat|--name-only|--name-status|--quiet",
						"!-p",
						"!-U",
						"!-c",
						"!--binary",
						"!--check",
						"!--word-diff",
						"!--color-words",
					},
					Operands: new(string("text*")),
				},
				{
					Args:   grammar.Condition{"--name-only", "!--line-prefix", "!--no-index"},
					Output: new(grammar.Output("names")),
				},
			},
		}
	case "git/fetch":
		return &grammar.Program{
			About:    "Download a remote's refs",
			Flags:    "  --upload-pack=shell --depth= -j|--jobs= !-o|--server-option= -q|--quiet -v|--verbose --all -t|--tags -p|--prune\n  --progress --dry-run --deepen= --unshallow -n --multiple --filter=",
			Operands: "text*",
			Network:  true,
			Class:    "git",
			Settled:  true,
			Forms: []grammar.Form{
				{Args: grammar.Condition{"$*=*:*"}, Settled: new(bool(false))},
				{Args: grammar.Condition{"$1=*:*,*/*,.*|$*=+*|--multiple"}, Class: new(string("none"))},
			},
		}
	case "git/grep":
		return &grammar.Program{
			About:     "Search tracked files",
			Flags:     "  -NUM --cached --no-index --untracked --exclude-standard --no-exclude-standard --recurse-submodules\n  -v|--invert-match -i|--ignore-case -w|--word-regexp -a|--text -I --textconv -r|--recursive --max-depth=\n  -E|--extended-regexp -G|--basic-regexp -F|--fixed-strings -P|--perl-regexp -n|--line-number --column -h -H\n  --full-name -l|--files-with-matches|--name-only -L|--files-without-match -z|--null -o|--only-matching -c|--count\n  --color=? --break --heading -C|--context= -B|--before-context= -A|--after-context= --threads= -p|--show-function\n  -W|--function-context -f=read -e= --and --or --not -q|--quiet --all-match -m|--max-count=\n  !-O|--open-files-in-pager=?shell",
			Kind:      "read",
			Operands:  "text revision*",
			Traits:    "  matches basic tracked named -i=ignore-case -v=inverted -w=word -o=only-match -F=fixed -A=after -B=before\n  -C=before+after -NUM=before+after -e=pattern -f=other-pattern -G=basic -E=extended -P=perl -n=numbered -h=!named\n  --not=other-pattern --and=unsure -p=prints-more -W=prints-more --column=reshapes -z=reshapes --color=reshapes\n  --heading=reshapes --untracked=!tracked+skip-ignored --no-index=!tracked --exclude-standard=skip-ignored\n  --max-depth=unsure",
			Exclusion: "':!*%s'",
			Forms: []grammar.Form{
				{Args: grammar.Condition{"-e|-f"}, Operands: new(string("revision*"))},
				{
					Args:     grammar.Condition{"--no-index", "!$2", "!-e", "!-f"},
					Operands: new(string("text search*")),
				},
				{Args: grammar.Condition{"--no-index", "!$1"}, Operands: new(string("search*"))},
				{Args: grammar.Condition{"-c|-q"}, Output: new(grammar.Output("summary"))},
				{
					Args:     grammar.Condition{"-l|-L"},
					Operands: new(string("text*")),
					Output:   new(grammar.Output("names")),
				},
				{
					Args:   grammar.Condition{"--no-exclude-standard"},
					Traits: "--untracked=!skip-ignored --no-exclude-standard=!skip-ignored",
				},
			},
		}
	case "git/log":
		return &grammar.Program{
			About:     "Show commits",
			Flags:     "  -n|--max-count= -L=revision --grep= --author= --since|--after= --until|--before= --skip= --format|--pretty=? -NUM\n  --all --branches=? --remotes=? --tags=? --first-parent --follow --no-walk=? --no-merges --merges   -NUM -S= -G= -I= -O=name -U|--unified=? -M=? -C=? -B=? --stat=? --numstat --shortstat --name-only --name-status\n  --quiet --check --binary -p|-u|--patch|--patch-with-raw|--patch-with-stat -c|--cc|--dd|--remerge-diff\n  --diff-merges=? --word-diff=? --color-words=? --color=? --line-prefix=? --no-index --output=write !--ext-diff\n  --cached|--staged --merge-base -W|--function-context --diff-filter= -s|--no-patch --raw --summary",
			Global:    " ",
			Include:   "_diff",
			AnyFlag:   true,
			Kind:      "read",
			Operands:  "text*",
			Exclusion: "':(top,exclude)*%s'",
			Forms: []grammar.Form{
				{Args: grammar.Condition{"-L"}, Output: new(grammar.Output("git-history"))},
				{
					Args:     grammar.Condition{"-p|-U|-c|--check|--binary|--diff-merges|--word-diff|--color-words"},
					Operands: new(string("revision*")),
					Output:   new(grammar.Output("git-patch")),
				},
				{
					Args:   grammar.Condition{"--format=%h,%ct,%at,format:%h"},
					Yields: &grammar.Yields{Flags: "--format -NUM -n --grep --author --since --until", Token: true},
				},
			},
		}
	case "git/ls-files":
		return &grammar.Program{
			About:    "List the files of the index or the working tree",
			Flags:    "-o|--others -i|--ignored -x|--exclude= -X|--exclude-from=name --exclude-standard --format= --with-tree=",
			AnyFlag:  true,
			Kind:     "read",
			Operands: "name*",
			Output:   "names",
			Traits:   "tracked -o=!tracked+skip-ignored -x=unsure",
			Forms: []grammar.Form{
				{Args: grammar.Condition{"-i|--format"}, Output: new(grammar.Output("text"))},
				{Args: grammar.Condition{"-o", "!--exclude-standard"}, Output: new(grammar.Output("text"))},
			},
		}
	case "git/merge":
		return &grammar.Program{
			About:    "Join histories",
			Flags:    "  --abort -e|--edit -m|--message= -F|--file=name -s|--strategy= -X|--strategy-option= -S|--gpg-sign=? --continue\n  --quit -q|--quiet -v|--verbose -n --stat --squash --commit --ff --ff-only --autostash --signoff\n  --allow-unrelated-histories",
			Operands: "text*",
			Class:    "git rewrites",
			Choices:  "-s=ort,recursive,resolve,octopus,ours,subtree",
			Loses:    []model.Loss{"incoming"},
			Forms:    []grammar.Form{{Args: grammar.Condition{"--abort"}, Loses: []model.Loss{"changes"}}},
			Rules: []grammar.Rule{
				{
					ID:      "hang.editor",
					Args:    grammar.Condition{"-e", "!@env=GIT_EDITOR,VISUAL,EDITOR", "!@word=core.editor=*", "!@bounded"},
					Verdict: 0x4,
					Reason:  "This waits in an editor. Use --no-edit, or give the message with -m.",
				},
			},
		}
	case "git/merge-base":
		return &grammar.Program{
			About:    "Find a common ancestor",
			AnyFlag:  true,
			Kind:     "read",
			Operands: "text*",
			Output:   "token",
			Traits:   "names-commit",
		}
	case "git/mv":
		return &grammar.Program{
			About:    "Move tracked files",
			Flags:    "-n|--dry-run -f|--force -k -v|--verbose --sparse",
			Permutes: true,
			Operands: "move* into",
			Class:    "git",
			Forms: []grammar.Form{
				{
					Args:     grammar.Condition{"-n"},
					Kind:     new(grammar.Kind("read")),
					Operands: new(string("name*")),
				},
			},
		}
	case "git/pull":
		return &grammar.Program{
			About:    "Fetch, then merge or rebase",
			Flags:    "  -r|--rebase=? -e|--edit -s|--strategy= -X|--strategy-option= -S|--gpg-sign=? --upload-pack=shell --depth=\n  -q|--quiet -v|--verbose --all -t|--tags -p|--prune --progress --dry-run --deepen= --unshallow --ff --ff-only\n  --autostash --stat --commit",
			Operands: "text*",
			Network:  true,
			Class:    "git rewrites",
			Choices:  "-s=ort,recursive,resolve,octopus,ours,subtree",
			Forms:    []grammar.Form{{Args: grammar.Condition{"$1=*:*,*/*,.*|$*=+*"}, Class: new(string("rewrites"))}},
			Rules: []grammar.Rule{
				{
					ID: "hang.editor",
					Args: grammar.Condition{
						"-e|-r=i,interactive",
						"!@env=GIT_SEQUENCE_EDITOR,GIT_EDITOR,VISUAL,EDITOR",
						"!@word=*.editor=*",
						"!@bounded",
					},
					Verdict: 0x4,
					Reason:  "This waits in an editor. Run `git pull --rebase` or `git pull --no-edit`.",
				},
			},
		}
	case "git/push":
		return &grammar.Program{
			About:    "Update a remote's refs",
			Flags:    "  -f|--force --force-with-lease=? --force-if-includes --mirror --all|--branches --tags --follow-tags -d|--delete\n  --prune -n|--dry-run -u|--set-upstream -v|--verbose -q|--quiet --porcelain --progress --atomic --no-verify\n  --signed=? --repo= --recurse-submodules= -o|--push-option= --receive-pack|--exec=shell",
			Operands: "text refspec*",
			Network:  true,
			Idle:     grammar.Condition{"--dry-run"},
			Target:   grammar.Target{From: []string{"remote $1"}, Changes: []string{"**"}, Idle: grammar.Condition{"--dry-run"}},
			Rules: []grammar.Rule{
				{
					ID:      "git.push-force",
					Args:    grammar.Condition{"-f|$*=+*|@word=remote.*.push=+*", "!-n"},
					Verdict: 0x4,
					Reason:  "This overwrites the remote's history, with any commits that others pushed. Use `git push --force-with-lease` on a feature branch.",
				},
				{
					ID: "git.push-mirror",
					Args: grammar.Condition{
						"--mirror|@word=remote.*.mirror,remote.*.mirror=true,remote.*.mirror=yes,remote.*.mirror=on,remote.*.mirror=1",
						"!-n",
					},
					Verdict: 0x4,
					Reason:  "This overwrites and deletes the remote's refs to match this clone. Push one branch by name.",
				},
				{
					ID:      "git.push-lease",
					Args:    grammar.Condition{"--force-with-lease", "!-n"},
					Branch:  "@default",
					Verdict: 0x3,
					Reason:  "This rewrites the history of the default branch. Push a feature branch, or undo commits with `git revert`.",
				},
				{
					ID:      "git.push-delete",
					Args:    grammar.Condition{"-d|--prune|$*=:?*", "!-n"},
					Verdict: 0x3,
					Reason:  "This deletes branches or tags on the remote. `git branch -d` removes only the local branch.",
				},
			},
		}
	case "git/rebase":
		return &grammar.Program{
			About:    "Replay commits on another base",
			Flags:    "  --abort --skip --continue --quit -i|--interactive --edit-todo -x|--exec=shell --onto= -s|--strategy=\n  -X|--strategy-option= -S|--gpg-sign=? -r|--rebase-merges=? -C= --whitespace= --empty= --show-current-patch\n  -q|--quiet -v|--verbose --keep-base --autosquash --autostash --update-refs --root --fork-point --signoff",
			Operands: "text*",
			Detached: true,
			Class:    "git rewrites",
			Choices:  "-s=ort,recursive,resolve,octopus,ours,subtree",
			Forms: []grammar.Form{
				{
					Args:  grammar.Condition{"--show-current-patch", "!$1", "!-i", "!-x", "!--edit-todo"},
					Kind:  new(grammar.Kind("read")),
					Class: new(string("none")),
				},
				{Args: grammar.Condition{"--abort|--skip"}, Loses: []model.Loss{"changes", "tip"}},
				{
					Args:  grammar.Condition{"!--abort|--skip|--continue|--quit|--edit-todo|--show-current-patch"},
					Loses: []model.Loss{"tip", "incoming"},
				},
			},
			Rules: []grammar.Rule{
				{
					ID: "hang.editor",
					Args: grammar.Condition{
						"-i|--edit-todo",
						"!@env=GIT_SEQUENCE_EDITOR,GIT_EDITOR,VISUAL,EDITOR",
						"!@word=*.editor=*",
						"!@bounded",
					},
					Verdict: 0x4,
					Reason:  "This waits in an editor. Put GIT_SEQUENCE_EDITOR=true before it, or a command that edits the list.",
				},
			},
		}
	case "git/remote":
		return &grammar.Program{
			About: "List and change remotes",
			Flags: "-v|--verbose",
			Kind:  "read",
			Subs: []*grammar.Program{
				&grammar.Program{
					Name:     "get-url",
					Flags:    "--push --all",
					Kind:     "read",
					Operands: "text",
					Output:   "git-remotes",
				},
				&grammar.Program{
					Name:     "show",
					Flags:    "-n",
					Kind:     "read",
					Operands: "text*",
					Forms: []grammar.Form{
						{Args: grammar.Condition{"$1"}, Output: new(grammar.Output("git-remotes"))},
						{Args: grammar.Condition{"$*=*:*,*/*"}, Kind: new(grammar.Kind("work"))},
					},
				},
				&grammar.Program{Name: "add|rename|remove|rm|set-head|set-branches|set-url|prune|update"},
			},
			Forms: []grammar.Form{{Args: grammar.Condition{"-v", "!$1"}, Output: new(grammar.Output("git-remotes"))}},
		}
	case "git/reset":
		return &grammar.Program{
			About:    "Move the branch, and unstage or discard changes",
			Flags:    "--hard --soft --mixed --merge --keep -p|--patch -q|--quiet --pathspec-from-file=name -N|--intent-to-add",
			Operands: "text*",
			Class:    "git",
			Forms: []grammar.Form{
				{Args: grammar.Condition{"--hard|--merge|--keep"}, Class: new(string("git rewrites"))},
				{Args: grammar.Condition{"!--soft", "!--hard"}, Loses: []model.Loss{"changes"}},
				{Args: grammar.Condition{"!--hard", "!$2", "!--"}, Loses: []model.Loss{"commits"}},
			},
			Rules: []grammar.Rule{
				{
					ID:      "git.reset-hard",
					Args:    grammar.Condition{"--hard"},
					Loses:   []model.Loss{"changes", "commits"},
					Verdict: 0x3,
					Reason:  "This discards uncommitted changes and drops later commits from the branch. Run `git stash` first, or use `git reset --soft`.",
				},
				{
					ID:      "hang.prompt",
					Args:    grammar.Condition{"-p", "!@input", "!@bounded"},
					Verdict: 0x4,
					Reason:  "This waits for an answer on each change. Unstage whole files with `git restore --staged FILE`.",
				},
			},
		}
	case "git/restore":
		return &grammar.Program{
			About:    "Restore files or unstage them",
			Flags:    "  -s|--source= -S|--staged -W|--worktree -p|--patch -2|--ours -3|--theirs -m|--merge -q|--quiet --conflict=\n  --pathspec-from-file=name --pathspec-file-nul",
			Operands: "pathspec*",
			Class:    "git",
			Forms: []grammar.Form{
				{Args: grammar.Condition{"-S", "!-W"}, Operands: new(string("name*"))},
				{Args: grammar.Condition{"-S", "!-W"}, Loses: []model.Loss{"changes"}},
			},
			Rules: []grammar.Rule{
				{
					ID:      "git.discard-changes",
					Args:    grammar.Condition{"!-S", "!-2", "!-3", "$1|--pathspec-from-file"},
					Loses:   []model.Loss{"changes"},
					Verdict: 0x3,
					Reason:  "This discards the uncommitted changes in these files. `git stash push -- FILE` sets them aside instead.",
				},
				{
					ID:      "git.discard-changes",
					Args:    grammar.Condition{"-S", "-W"},
					Loses:   []model.Loss{"changes"},
					Verdict: 0x3,
					Reason:  "This discards the staged and unstaged changes in these files. `git restore --staged` alone keeps them.",
				},
				{
					ID:      "git.discard-changes",
					Args:    grammar.Condition{"-2|-3", "$*=.,..,*/,:*"},
					Loses:   []model.Loss{"changes"},
					Verdict: 0x3,
					Reason:  "This also discards the changes in files that have no conflict. Name the conflicted files.",
				},
				{
					ID:      "hang.prompt",
					Args:    grammar.Condition{"-p", "!@input", "!@bounded"},
					Verdict: 0x4,
					Reason:  "This waits for an answer on each change. Undo a part of a file with `git apply -R`.",
				},
			},
		}
	case "git/rev-list":
		return &grammar.Program{
			About:    "List commits",
			Flags:    "  -NUM -n|--max-count= --count --all --no-merges --first-parent --left-right --max-parents=? --output=write",
			AnyFlag:  true,
			Kind:     "read",
			Operands: "text*",
			Forms:    []grammar.Form{{Args: grammar.Condition{"$1|--all"}, Output: new(grammar.Output("token"))}},
		}
	case "git/rev-parse":
		return &grammar.Program{
			About:    "Resolve revisions and the repository's paths",
			Flags:    "--show-toplevel --verify -q|--quiet --short=? --abbrev-ref=?",
			AnyFlag:  true,
			Kind:     "read",
			Operands: "text*",
			Forms: []grammar.Form{
				{
					Args: grammar.Condition{
						"--verify|--short|$1=HEAD,HEAD?,HEAD??,@,@{u},main,master,origin/main,origin/master,origin/HEAD",
						"$1",
						"!$2",
						"!--",
					},
					Traits: "names-commit",
					Output: new(grammar.Output("token")),
				},
				{
					Args:   grammar.Condition{"--abbrev-ref", "$1=HEAD,@", "!$2", "!--"},
					Output: new(grammar.Output("branch")),
				},
				{
					Args:   grammar.Condition{"--show-toplevel", "!$1", "!@word=--g*,--a*,--p*,--show-c*,--show-p*,--sq*"},
					Output: new(grammar.Output("repository")),
				},
			},
		}
	case "git/rm":
		return &grammar.Program{
			About:    "Remove files from the index and the working tree",
			Flags:    "-n|--dry-run -f|--force -r -q|--quiet --cached --ignore-unmatch --sparse --pathspec-from-file=read",
			Permutes: true,
			Operands: "pathspec*",
			Class:    "git",
			Forms: []grammar.Form{
				{Args: grammar.Condition{"--cached"}, Operands: new(string("name*"))},
				{
					Args:     grammar.Condition{"-n"},
					Kind:     new(grammar.Kind("read")),
					Operands: new(string("name*")),
				},
				{Args: grammar.Condition{"!-n"}, Loses: []model.Loss{"changes", "tracked"}},
			},
			Rules: []grammar.Rule{
				{
					ID:      "git.rm-force",
					Args:    grammar.Condition{"-f", "!-n", "!--cached"},
					Loses:   []model.Loss{"changes"},
					Verdict: 0x3,
					Reason:  "This deletes files along with their uncommitted changes. Without -f, git removes only unchanged files.",
				},
			},
		}
	case "git/show":
		return &grammar.Program{
			About:     "Show commits and files as they were",
			Flags:     "-n= -L=revision   -NUM -S= -G= -I= -O=name -U|--unified=? -M=? -C=? -B=? --stat=? --numstat --shortstat --name-only --name-status\n  --quiet --check --binary -p|-u|--patch|--patch-with-raw|--patch-with-stat -c|--cc|--dd|--remerge-diff\n  --diff-merges=? --word-diff=? --color-words=? --color=? --line-prefix=? --no-index --output=write !--ext-diff\n  --cached|--staged --merge-base -W|--function-context --diff-filter= -s|--no-patch --raw --summary",
			Global:    " ",
			Include:   "_diff",
			AnyFlag:   true,
			Kind:      "read",
			Operands:  "revision*",
			Exclusion: "':(top,exclude)*%s'",
			Forms: []grammar.Form{
				{
					Args:   grammar.Condition{"!--stat|--numstat|--shortstat|--name-only|--name-status|--quiet|-s|--raw|--summary"},
					Output: new(grammar.Output("git-patch")),
				},
				{
					Args:   grammar.Condition{"-p|-U|-c|--check|--binary|--diff-merges|--word-diff|--color-words"},
					Output: new(grammar.Output("git-patch")),
				},
			},
		}
	case "git/stash":
		return &grammar.Program{
			About:    "Set changes aside",
			Flags:    " ",
			Global:   "  -p|--patch -m|--message= -q|--quiet -u|--include-untracked -a|--all -k|--keep-index -S|--staged\n  --pathspec-from-file=name --index ",
			Include:  "_stash",
			Operands: "pathspec*",
			Class:    "git rewrites",
			Subs: []*grammar.Program{
				&grammar.Program{
					Name:     "list|show",
					Flags:    "--output=write !--ext-diff -U|--unified=?",
					AnyFlag:  true,
					Kind:     "read",
					Operands: "text*",
					Class:    "none",
					Forms: []grammar.Form{
						{
							Args:   grammar.Condition{"-p|-U|@word=--patch-with-*,--word-diff*,--color-words*,--cc"},
							Output: new(grammar.Output("git-history")),
						},
						{Args: grammar.Condition{"-p|-U", "@word=show"}, Output: new(grammar.Output("git-patch"))},
					},
				},
				&grammar.Program{
					Name:  "drop",
					Class: "none",
					Rules: []grammar.Rule{
						{
							ID:      "git.stash-drop",
							Loses:   []model.Loss{"stash"},
							Verdict: 0x3,
							Reason:  "This throws stashed work away. `git stash branch NAME` keeps it on a branch, and `git stash pop` brings it back.",
						},
					},
				},
				&grammar.Program{
					Name:  "clear",
					Class: "none",
					Rules: []grammar.Rule{
						{
							ID:      "git.stash-drop",
							Loses:   []model.Loss{"stashes"},
							Verdict: 0x3,
							Reason:  "This throws stashed work away. `git stash branch NAME` keeps it on a branch, and `git stash pop` brings it back.",
						},
					},
				},
				&grammar.Program{
					Name:     "push",
					Flags:    " ",
					Global:   " ",
					Include:  "_stash",
					Operands: "pathspec*",
					Forms: []grammar.Form{
						{Args: grammar.Condition{"!-u", "!-a"}, Loses: []model.Loss{"changes"}},
						{Args: grammar.Condition{"-u"}, Loses: []model.Loss{"changes", "untracked"}},
						{Args: grammar.Condition{"-a"}, Loses: []model.Loss{"changes", "untracked", "ignored"}},
						{
							Args:    grammar.Condition{"!-p", "!-k", "!-S", "!--pathspec-from-file"},
							Shelves: []model.Loss{"changes"},
						},
						{
							Args:    grammar.Condition{"-u|-a", "!-p", "!-k", "!-S", "!--pathspec-from-file"},
							Shelves: []model.Loss{"untracked"},
						},
						{
							Args:    grammar.Condition{"-a", "!-p", "!-k", "!-S", "!--pathspec-from-file"},
							Shelves: []model.Loss{"ignored"},
						},
					},
				},
				&grammar.Program{
					Name:     "save",
					Flags:    " ",
					Global:   " ",
					Include:  "_stash",
					Operands: "text*",
					Forms: []grammar.Form{
						{Args: grammar.Condition{"!-u", "!-a"}, Loses: []model.Loss{"changes"}},
						{Args: grammar.Condition{"-u"}, Loses: []model.Loss{"changes", "untracked"}},
						{Args: grammar.Condition{"-a"}, Loses: []model.Loss{"changes", "untracked", "ignored"}},
						{
							Args:    grammar.Condition{"!-p", "!-k", "!-S", "!--pathspec-from-file"},
							Shelves: []model.Loss{"changes"},
						},
						{
							Args:    grammar.Condition{"-u|-a", "!-p", "!-k", "!-S", "!--pathspec-from-file"},
							Shelves: []model.Loss{"untracked"},
						},
						{
							Args:    grammar.Condition{"-a", "!-p", "!-k", "!-S", "!--pathspec-from-file"},
							Shelves: []model.Loss{"ignored"},
						},
					},
				},
				&grammar.Program{Name: "pop|branch", Operands: "text*", Loses: []model.Loss{"stash", "changes"}},
				&grammar.Program{Name: "apply|create|store", Operands: "text*"},
			},
			Forms: []grammar.Form{
				{Args: grammar.Condition{"!-u", "!-a"}, Loses: []model.Loss{"changes"}},
				{Args: grammar.Condition{"-u"}, Loses: []model.Loss{"changes", "untracked"}},
				{Args: grammar.Condition{"-a"}, Loses: []model.Loss{"changes", "untracked", "ignored"}},
				{
					Args:    grammar.Condition{"!-p", "!-k", "!-S", "!--pathspec-from-file"},
					Shelves: []model.Loss{"changes"},
				},
				{
					Args:    grammar.Condition{"-u|-a", "!-p", "!-k", "!-S", "!--pathspec-from-file"},
					Shelves: []model.Loss{"untracked"},
				},
				{
					Args:    grammar.Condition{"-a", "!-p", "!-k", "!-S", "!--pathspec-from-file"},
					Shelves: []model.Loss{"ignored"},
				},
			},
			Rules: []grammar.Rule{
				{
					ID:      "hang.prompt",
					Args:    grammar.Condition{"-p", "!@word=show,list", "!@input", "!@bounded"},
					Verdict: 0x4,
					Reason:  "This waits for an answer on each change. Name whole files with `git stash push -- FILE`.",
				},
			},
		}
	case "git/status":
		return &grammar.Program{
			About:    "Show the working tree's state",
			Flags:    "-v|--verbose",
			AnyFlag:  true,
			Kind:     "read",
			Operands: "name*",
			Output:   "git-patch",
		}
	case "git/switch":
		return &grammar.Program{
			About:    "Switch branches",
			Flags:    "  -c|--create=branch -C|--force-create=branch --orphan=branch -f|--force --discard-changes -m|--merge -d|--detach\n  -t|--track=? --conflict= -q|--quiet --guess",
			Operands: "branch",
			Class:    "git rewrites",
			Forms: []grammar.Form{
				{Args: grammar.Condition{"!-c"}, Loses: []model.Loss{"incoming"}},
				{Args: grammar.Condition{"-c", "$1|-t"}, Loses: []model.Loss{"incoming"}},
				{Args: grammar.Condition{"-c", "!$1"}, Class: new(string("git"))},
				{Args: grammar.Condition{"-m"}, Loses: []model.Loss{"changes"}},
			},
			Rules: []grammar.Rule{
				{
					ID:      "git.switch-force",
					Args:    grammar.Condition{"-f|--discard-changes"},
					Loses:   []model.Loss{"changes"},
					Verdict: 0x3,
					Reason:  "This discards uncommitted changes. Run `git stash` first, then switch without this flag.",
				},
				{
					ID:      "git.branch-overwrite",
					Args:    grammar.Condition{"-C"},
					Loses:   []model.Loss{"replaced"},
					Verdict: 0x3,
					Reason:  "This overwrites a branch whose commits are on no other. Use a new name with -c.",
				},
			},
		}
	case "git/tag":
		return &grammar.Program{
			About: "List, create and delete tags",
			Flags: "  -l|--list -n=? -v|--verify --contains= --no-contains= --merged= --no-merged= --points-at= --column=? --sort=\n  --format= --color=? -i|--ignore-case --omit-empty !-d|--delete !-a|--annotate !-s|--sign !-u|--local-user=\n  !-m|--message= !-F|--file=name !-e|--edit !-f|--force !--cleanup= !--trailer=",
			Kind:  "read",
			Forms: []grammar.Form{
				{
					Args:     grammar.Condition{"-l|-n|-v|--contains|--no-contains|--merged|--no-merged|--points-at"},
					Operands: new(string("text*")),
				},
				{Args: grammar.Condition{"-d|-f"}, Loses: []model.Loss{"refs"}},
				{
					Args:     grammar.Condition{"$1", "!-l|-n|-v|--contains|--no-contains|--merged|--no-merged|--points-at"},
					Flags:    "-a -d -m= -F=name",
					Kind:     new(grammar.Kind("work")),
					Operands: new(string("text*")),
					Class:    new(string("git")),
				},
			},
			Rules: []grammar.Rule{
				{
					ID: "hang.editor",
					Args: grammar.Condition{
						"-a|-s|-u",
						"$1",
						"!-m",
						"!-F",
						"!@env=GIT_EDITOR,VISUAL,EDITOR",
						"!@word=core.editor=*",
						"!@bounded",
					},
					Verdict: 0x4,
					Reason:  "This waits in an editor for the tag's message. Give it with -m.",
				},
			},
		}
	case "git/worktree":
		return &grammar.Program{
			About: "Manage more working trees",
			Subs: []*grammar.Program{
				&grammar.Program{Name: "list", Flags: "--porcelain -v|--verbose -z --expire=", Kind: "read"},
				&grammar.Program{
					Name:  "prune",
					Flags: "-n|--dry-run -v|--verbose --expire=",
					Class: "git",
					Forms: []grammar.Form{{Args: grammar.Condition{"-n"}, Kind: new(grammar.Kind("read"))}},
				},
				&grammar.Program{
					Name:     "remove",
					Flags:    "-f|--force",
					Operands: "pathspec",
					Class:    "git",
					Loses:    []model.Loss{"worktree"},
					Rules: []grammar.Rule{
						{
							ID:      "git.worktree-remove",
							Args:    grammar.Condition{"-f"},
							Loses:   []model.Loss{"worktree"},
							Verdict: 0x3,
							Reason:  "This deletes the working tree with its uncommitted changes. Without --force, git removes only a clean one.",
						},
					},
				},
				&grammar.Program{
					Name:     "add",
					Flags:    "-b= !-B= --reason= -d|--detach -q|--quiet --track",
					Operands: "folder text?",
					Class:    "git",
				},
				&grammar.Program{Name: "move|lock|unlock|repair"},
			},
		}
	case "go":
		return &grammar.Program{
			About:     "Build, test and manage Go code",
			Style:     "go",
			Global:    "  -C=chdir -a -p= -race -msan -asan -cover -covermode= -coverpkg= -v -x -buildmode= -buildvcs=? -gcflags= -ldflags=\n  -mod= -tags= -trimpath",
			Info:      "-h --help -help",
			Versioned: "go",
			Env:       "GOOS GOARCH CGO_ENABLED GOWORK=off GO111MODULE GOFLAGS=-mod=readonly GOTOOLCHAIN=local GOPROXY=off",
			Choices:   "  -gcflags=-m,-m=?,-m?-m,-e,-S,-N?-l,all=-N?-l\n  -ldflags=!*-ext*,!*profile*,!*-tmpdir*,!*-o?*,!*@*,!*-capture*,!*-libgcc*,!*-I?*,!*-L?*,!*-importcfg*,!*-r?/*,*",
			Subs: []*grammar.Program{
				&grammar.Program{Name: "version", Flags: "-m -v -json", Kind: "read", Operands: "name*"},
				&grammar.Program{
					Name:     "env",
					Flags:    "-json -changed !-w !-u",
					Kind:     "read",
					Operands: "text*",
					Forms: []grammar.Form{
						{
							Args:   grammar.Condition{"$1=GOROOT", "!$2"},
							Yields: &grammar.Yields{Folder: "/usr/local/go"},
						},
						{Args: grammar.Condition{"$1=GOPATH", "!$2"}, Yields: &grammar.Yields{Folder: "~/go"}},
						{
							Args:   grammar.Condition{"$1=GOMODCACHE", "!$2"},
							Yields: &grammar.Yields{Folder: "~/go/pkg/mod"},
						},
					},
				},
				&grammar.Program{
					Name:     "list",
					Flags:    "-m -u -e -f= -json=? -deps -test -find -versions -retracted -tags= -mod= -buildvcs=? -race",
					Kind:     "read",
					Operands: "text*",
					Forms: []grammar.Form{
						{
							Args:   grammar.Condition{"-f={{.Dir}},{{ .Dir }}", "$1", "!$1=*...*,all,std,.*,/*", "!$2"},
							Yields: &grammar.Yields{Flags: "-m -f", Folder: "~/go/pkg/mod"},
						},
						{Args: grammar.Condition{"-mod=mod"}, Kind: new(grammar.Kind("work"))},
					},
					Caveats: []grammar.Caveat{
						{
							Args:    grammar.Condition{"-f=*.Dir*", "@piped"},
							Found:   []grammar.Place{".../go.mod", ".../go.work"},
							Holding: []string{"=> /", "=> ..", "=> \""},
							Reason:  "a module is replaced by a folder that could be anywhere",
						},
					},
				},
				&grammar.Program{Name: "doc", Flags: "-all -c -cmd -short -src -u", Kind: "read", Operands: "text*"},
				&grammar.Program{Name: "help", Kind: "read", Operands: "text*"},
				&grammar.Program{Name: "mod graph|why|verify", Flags: "-m -vendor -go= -x", Kind: "read", Operands: "text*"},
				&grammar.Program{
					Name:     "mod edit",
					Flags:    "-json -print -fmt -go= -module= -require= -replace= -droprequire= -dropreplace=",
					Operands: "name?",
					Forms:    []grammar.Form{{Args: grammar.Condition{"-json|-print"}, Kind: new(grammar.Kind("read"))}},
				},
				&grammar.Program{
					Name:     "work edit",
					Flags:    "-json -print -fmt -go= -use= -dropuse=",
					Operands: "name?",
					Forms:    []grammar.Form{{Args: grammar.Condition{"-json|-print"}, Kind: new(grammar.Kind("read"))}},
				},
				&grammar.Program{
					Name:  "mod tidy",
					Flags: "-diff -e -v -go= -compat=",
					Class: "builds rewrites",
					Forms: []grammar.Form{
						{
							Args:  grammar.Condition{"-diff"},
							Kind:  new(grammar.Kind("read")),
							Class: new(string("none")),
						},
					},
				},
				&grammar.Program{
					Name:  "tool cover",
					Flags: "-func=read !-html=read -o=write",
					Forms: []grammar.Form{{Args: grammar.Condition{"-func"}, Kind: new(grammar.Kind("read"))}},
				},
				&grammar.Program{Name: "tool nm", Flags: "-n -size -sort= -type", Kind: "read", Operands: "name*"},
				&grammar.Program{Name: "tool dist list", Flags: "-json", Kind: "read", Operands: "text*"},
				&grammar.Program{
					Name:     "build",
					Flags:    "-o=edit -tags= -ldflags= -gcflags= -mod= -p= !-toolexec=shell -json",
					Operands: "name*",
					Class:    "builds",
				},
				&grammar.Program{
					Name:     "test",
					Flags:    "  -run= -skip= -bench= -fuzz= -count= -timeout= -tags= -coverprofile=write -o=edit !-exec=shell !-toolexec=shell -c\n  -n -list= -json -short -failfast -fullpath -benchmem -benchtime= -cpu= -fuzztime= -parallel= -shuffle= -vet=\n  -cpuprofile=write -memprofile=write -blockprofile=write -mutexprofile=write -trace=write -update",
					Operands: "name*",
					Class:    "tests",
					Idle:     grammar.Condition{"-c", "-n", "-list", "-exec", "-count=0", "-run=^$", "-run=NONE", "-run=XXX"},
					Summary: &model.Summary{
						Passed:  "^ok  \\t\\S+\\t(\\(cached\\)|[\\d.]+s)(\\tcoverage: .*)?(\\n(ok  |\\?   |)\\t.*)*",
						Failed:  "^FAIL($|\\t)|^ *--- FAIL: ",
						Empty:   "\\[no (test files|tests to run)\\]$",
						Repeats: true,
					},
					Forms: []grammar.Form{{Args: grammar.Condition{"-fuzz", "!-fuzztime"}, Flags: "!-fuzz="}},
				},
				&grammar.Program{
					Name:     "run",
					Style:    "posix",
					Flags:    "-tags= -ldflags= -gcflags= -mod= -race",
					Operands: "name text*",
				},
				&grammar.Program{
					Name:      "tool",
					Style:     "posix",
					Flags:     "-n",
					Operands:  "command",
					Delegates: true,
					Forms:     []grammar.Form{{Args: grammar.Condition{"!$1"}, Kind: new(grammar.Kind("read"))}},
				},
				&grammar.Program{Name: "fmt", Operands: "name*", Class: "builds rewrites"},
				&grammar.Program{Name: "fix|generate|get", Class: "rewrites"},
				&grammar.Program{Name: "vet", Flags: "-json", Operands: "name*", Class: "builds"},
				&grammar.Program{Name: "clean|install|mod|work"},
			},
		}
	case "gofmt":
		return &grammar.Program{
			About:    "Format Go source",
			Style:    "go",
			Flags:    "-l -d -e -s -r= -extra -lang= -modpath= !-w !-cpuprofile=write",
			Info:     "-h --help -version",
			Kind:     "read",
			Operands: "read*",
			Stdin:    "read",
			Forms: []grammar.Form{
				{
					Args:     grammar.Condition{"-w"},
					Flags:    "-w",
					Kind:     new(grammar.Kind("work")),
					Operands: new(string("edit*")),
					Class:    new(string("builds")),
				},
			},
		}
	case "golangci-lint":
		return &grammar.Program{
			About: "Run Go linters",
			Flags: "--version",
			Info:  "--help -h",
			Subs: []*grammar.Program{
				&grammar.Program{Name: "version|help", Flags: "--json --short", Kind: "read", Operands: "text*"},
				&grammar.Program{
					Name:  "linters|formatters",
					Flags: "--json --no-config",
					Forms: []grammar.Form{{Args: grammar.Condition{"--no-config"}, Kind: new(grammar.Kind("read"))}},
				},
				&grammar.Program{Name: "config path", Kind: "read", Operands: "text*"},
				&grammar.Program{Name: "cache status", Kind: "read", Operands: "text*"},
				&grammar.Program{
					Name:     "run|fmt",
					Flags:    "  -c|--config=name --no-config --default= -D|--disable= -E|--enable= --enable-only= --fast-only --fast\n  -j|--concurrency= --build-tags= --timeout= --tests --allow-parallel-runners --path-mode= --show-stats\n  --max-issues-per-linter= --max-same-issues= --uniq-by-line -n|--new --new-from-rev= --new-from-merge-base=\n  --whole-files --fix -d|--diff --color= -v|--verbose",
					Operands: "name*",
					Class:    "builds",
					Choices:  "--new-from-rev=!-*,* --new-from-merge-base=!-*,*",
				},
				&grammar.Program{Name: "migrate|cache|config|custom"},
			},
			Forms: []grammar.Form{{Args: grammar.Condition{"--version", "!$1"}, Kind: new(grammar.Kind("read"))}},
		}
	case "gradle":
		return &grammar.Program{
			About:    "Build a project with Gradle",
			Flags:    "  -p|--project-dir=chdir -x|--exclude-task= !-P|--project-prop= !-D|--system-prop= !-I|--init-script=name --tests=\n  !--args= --configuration= --console= --task= -m|--dry-run -t|--continuous --test-dry-run --task-graph\n  -q|--quiet -i|--info -s|--stacktrace --offline --continue --no-daemon --rerun-tasks",
			Info:     "--version -v --help -h",
			Operands: "task*",
			Idle: grammar.Condition{
				"--dry-run",
				"--test-dry-run",
				"--task-graph",
				"-x=test",
				"-x=*:test",
				"-x=*UnitTest",
				"-x=tes",
				"-x=te",
				"-x=t",
			},
			Tasks: grammar.Tasks{
				Tests:  "check *:check test*UnitTest *:test*UnitTest integrationTest",
				Builds: "clean assemble *:build *:assemble compileJava compileKotlin",
			},
			Summary: &model.Summary{
				Passed:    "^BUILD SUCCESSFUL in .*(\\n\\d+ actionable task.*)?(\\n.*onfiguration cache.*)?",
				Failed:    "^BUILD FAILED in |^\\d+ tests? completed, \\d+ failed",
				Empty:     "^> Task \\S*:(test|\\w+Test) (NO-SOURCE|SKIPPED)$",
				Ran:       "^> Task \\S*:(test|\\w+Test)( UP-TO-DATE| FROM-CACHE)?$",
				ExitsZero: true,
			},
			Delegates: true,
			Rules: []grammar.Rule{
				{
					ID: "package.publish",
					Args: grammar.Condition{
						"$*=publish,*:publish,publishPlugins,*publish*Repository,*publishToSonatype,*publish*MavenCentral,uploadArchives,jib",
						"!-m",
					},
					Verdict: 0x3,
					Reason:  "This changes what a registry offers to others, and is hard to take back. Use the task `publishToMavenLocal`.",
				},
				{
					ID:      "database.reset",
					Args:    grammar.Condition{"$*=*flywayClean", "!-m"},
					Verdict: 0x3,
					Reason:  "This drops everything in the database. Migrate it instead.",
				},
				{
					ID:      "hang.follow",
					Case:    "watch",
					Args:    grammar.Condition{"-t", "!@bounded"},
					Verdict: 0x4,
					Reason:  "This watches for changes for ever. Run it once, without watching, or start it in the background.",
				},
				{
					ID:      "device.wipe",
					Args:    grammar.Condition{"$*=uninstall*,*:uninstall*"},
					Verdict: 0x3,
					Reason:  "This erases the app's data on the device. Install over it, as `adb install -r` does, to keep the data.",
				},
			},
		}
	case "grep":
		return &grammar.Program{
			About:     "Print lines that match a pattern",
			Flags:     "   -NUM -E|--extended-regexp -F|--fixed-strings -G|--basic-regexp -P|--perl-regexp -e|--regexp= -f|--file=read\n  -i|-y|--ignore-case --no-ignore-case -w|--word-regexp -x|--line-regexp -z|--null-data -s|--no-messages\n  -v|--invert-match -m|--max-count= -b|--byte-offset -n|--line-number --line-buffered -H|--with-filename\n  -h|--no-filename --label= -o|--only-matching -q|--quiet|--silent --binary-files= -a|--text -I -d|--directories=\n  -D|--devices= -r|--recursive -R|--dereference-recursive --include=filter --exclude= --exclude-from=name --exclude-dir=\n  --include-dir= -L|--files-without-match -l|--files-with-matches -c|--count -T|--initial-tab -Z|--null\n  -B|--before-context= -A|--after-context= -C|--context= --group-separator= --no-group-separator --color|--colour=?\n  -U|--binary -J -O -p -S --mmap",
			Global:    " ",
			Include:   "_grep",
			Info:      "--help --version -V",
			Kind:      "read",
			Operands:  "text read*",
			Stdin:     "read",
			Traits:    "matches basic -i=ignore-case -v=inverted -w=word -o=only-match -F=fixed -A=after -B=before -C=before+after\n  -NUM=before+after -e=pattern -f=other-pattern -G=basic -E=extended -P=perl -x=line --no-ignore-case=!ignore-case\n  -n=numbered -H=named -h=!named -z=prints-more -b=reshapes -T=reshapes -Z=reshapes --color=reshapes --label=reshapes\n  -R=links -S=links --include=include --exclude=exclude --exclude-dir=exclude-dir --exclude-from=unsure\n  --include-dir=unsure filter-operands",
			Exclusion: "--exclude='%s'",
			Forms: []grammar.Form{
				{Args: grammar.Condition{"-e|-f"}, Operands: new(string("read*"))},
				{
					Args:     grammar.Condition{"-r|-R|-d=rec*"},
					Operands: new(string("text search*")),
					Stdin:    new(grammar.Role("text")),
				},
				{Args: grammar.Condition{"-r|-R|-d=rec*", "-e|-f"}, Operands: new(string("search*"))},
				{
					Args:   grammar.Condition{"!-v", "!-e", "!-f", "!-A", "!-B", "!-C", "!-NUM", "!-z"},
					Output: new(grammar.Output("matches")),
				},
				{Args: grammar.Condition{"-l|-L"}, Output: new(grammar.Output("names"))},
				{Args: grammar.Condition{"-c|-q"}, Output: new(grammar.Output("summary"))},
				{
					Args:   grammar.Condition{"-n"},
					Yields: &grammar.Yields{Flags: "-n -o -E -F -G -P -e -i -w -x -s -v -m -h -a -I", AfterToken: ":"},
				},
				{
					Args:   grammar.Condition{"-c"},
					Yields: &grammar.Yields{Flags: "-c -E -F -G -P -e -i -w -x -s -v -m -h -a -I", Token: true},
				},
			},
		}
	case "head":
		return &grammar.Program{
			About:    "Print the start of files",
			Flags:    "-NUM -n|--lines= -c|--bytes=",
			AnyFlag:  true,
			Info:     "--help --version",
			Kind:     "read",
			Operands: "read*",
			Stdin:    "read",
			Output:   "lines",
			Yields:   grammar.Yields{Flags: "-NUM -n -c", KeepsTokens: true},
			Traits:   "first-lines -NUM=count -n=count -c=prints-more",
		}
	case "helm":
		return &grammar.Program{
			About:     "Manage Kubernetes charts",
			Global:    "  !--kubeconfig=name !--kube-apiserver= !--content-cache= !--repository-cache= --registry-config=name\n  --repository-config=name --kube-ca-file=name --burst-limit= --color= --colour= --debug --kube-as-group=\n  --kube-as-user= --kube-context= --kube-insecure-skip-tls-verify --kube-tls-server-name= --kube-token=\n  -n|--namespace= --qps=",
			Info:      "--help -h --version",
			Versioned: "helm",
			Env:       "HELM_NAMESPACE HELM_KUBECONTEXT",
			Target: grammar.Target{
				From: []string{
					"namespace -n HELM_NAMESPACE",
					"kubernetes --kube-apiserver --kube-context HELM_KUBEAPISERVER HELM_KUBECONTEXT",
					"file --kubeconfig KUBECONFIG",
				},
				Changes: []string{"install|upgrade|rollback|uninstall|un|delete|del|test"},
				Offline: []string{
					"version|help|completion|env|repo|plugin|dependency|dep|search|verify|push|registry|package|pull|create",
					"lint|show|template",
				},
				Idle: grammar.Condition{"--dry-run"},
			},
			Subs: []*grammar.Program{
				&grammar.Program{
					Name:     "version|help",
					Flags:    "--short --template= -c|--client",
					Kind:     "read",
					Operands: "text*",
				},
				&grammar.Program{
					Name:     "completion",
					Flags:    "--no-descriptions",
					Kind:     "read",
					Operands: "text*",
					Output:   "setup",
				},
				&grammar.Program{Name: "env", Kind: "read", Operands: "text*"},
				&grammar.Program{Name: "history|hist", Flags: "--max= -o|--output=", Kind: "read", Operands: "text*"},
				&grammar.Program{
					Name:     "status",
					Flags:    "--show-resources --show-desc -o|--output= --revision=",
					Kind:     "read",
					Operands: "text*",
					Forms:    []grammar.Form{{Args: grammar.Condition{"-o=json,yaml|--debug"}, Kind: new(grammar.Kind("work"))}},
				},
				&grammar.Program{
					Name:     "repo|plugin|dependency|dep|dependencies list|ls",
					Flags:    "-o|--output= --max-col-width= --no-headers",
					Kind:     "read",
					Operands: "text*",
				},
				&grammar.Program{
					Name:     "search repo|hub",
					Flags:    "  --devel --fail-on-no-result --max-col-width= -o|--output= -r|--regexp --version= -l|--versions --endpoint=\n  --list-repo-url",
					Kind:     "read",
					Operands: "text*",
				},
				&grammar.Program{
					Name:     "get notes|metadata",
					Flags:    "--revision= -o|--output=",
					Kind:     "read",
					Operands: "text*",
				},
				&grammar.Program{Name: "verify", Flags: "--keyring=name", Kind: "read", Operands: "name"},
				&grammar.Program{
					Name:  "uninstall|un|delete|del",
					Flags: "--dry-run",
					Rules: []grammar.Rule{
						{
							ID:      "helm.uninstall",
							Args:    grammar.Condition{"!--dry-run"},
							Verdict: 0x3,
							Reason:  "This deletes the release and its resources. See which with --dry-run.",
						},
					},
				},
				&grammar.Program{
					Name:  "install|upgrade|rollback",
					Flags: "--dry-run -f|--values=name --post-renderer= --set= --version=",
					Rules: []grammar.Rule{
						{
							ID:      "helm.apply",
							Args:    grammar.Condition{"!--dry-run"},
							Verdict: 0x3,
							Reason:  "This changes the live cluster. Look first with --dry-run or `helm template`.",
						},
					},
				},
				&grammar.Program{
					Name: "push",
					Rules: []grammar.Rule{
						{
							ID:      "package.publish",
							Verdict: 0x3,
							Reason:  "This publishes the chart. Make it with `helm package`, and let the user push it.",
						},
					},
				},
				&grammar.Program{Name: "registry login", Flags: "-p|--password=password"},
				&grammar.Program{Name: "repo|plugin|dependency|dep|get|search|registry|package|pull|create|test"},
			},
		}
	case "helm/list":
		return &grammar.Program{
			About: "List releases",
			Flags: "  -a|--all -A|--all-namespaces -d|--date --deployed --failed -f|--filter= -m|--max= --no-headers --offset=\n  -o|--output= --pending -r|--reverse -l|--selector= -q|--short --superseded --time-format= --uninstalled\n  --uninstalling",
			Kind:  "read",
		}
	case "id":
		return &grammar.Program{
			About:    "Show a user's ids",
			AnyFlag:  true,
			Info:     "--help --version",
			Kind:     "read",
			Operands: "text*",
			Output:   "token",
		}
	case "jest":
		return &grammar.Program{
			About:    "Run JavaScript tests",
			Flags:    "  --watch --watchAll --outputFile=write -t|--testNamePattern= -c|--config=name --listTests --showConfig --clearCache\n  !--init -b|--bail=? --ci --coverage --collectCoverageFrom= --coverageDirectory=folder --cache --colors\n  --changedSince= --detectOpenHandles --findRelatedTests --forceExit --json --logHeapUsage -w|--maxWorkers=\n  --noStackTrace -o|--onlyChanged -f|--onlyFailures --passWithNoTests -i|--runInBand --runTestsByPath\n  --selectProjects= --shard= --silent --testPathPattern|--testPathPatterns= --testPathIgnorePatterns= --testTimeout=\n  -u|--updateSnapshot --verbose ",
			Global:   " ",
			Include:  "_local-copy",
			Info:     "--version -v --help -h",
			Operands: "name*",
			Class:    "tests",
			Idle: grammar.Condition{
				"--listTests",
				"--showConfig",
				"--clearCache",
				"--init",
				"@word=--show-config",
				"@word=--clear-cache",
			},
			Summary: &model.Summary{
				Passed: "^Test Suites: [^f\\n]*\\nTests: [^f\\n]*\\b[1-9]\\d* passed.*(\\n(Snapshots|Seed|Time|Ran all|Force).*)*",
				Failed: "^(Test Suites|Tests|Snapshots): .*\\d+ failed|^Jest: .*coverage threshold",
				Empty:  "^No tests found|^Tests: +(\\d+ \\w+, )?\\d+ total",
			},
			Choices: "-c=!*{*,* --changedSince=!-*,*",
			Rules: []grammar.Rule{
				{
					ID:      "hang.follow",
					Case:    "watch",
					Args:    grammar.Condition{"--watch|--watchAll", "!$*=false", "!@bounded"},
					Verdict: 0x4,
					Reason:  "This watches for changes for ever. Run it once, without watching, or start it in the background.",
				},
			},
			Caveats: []grammar.Caveat{
				{
					Found:     []grammar.Place{".../node_modules"},
					Committed: true,
					Reason:    "the checkout brings its own node_modules, whose copy of the tool would run",
				},
			},
		}
	case "jq":
		return &grammar.Program{
			About:    "Query JSON",
			Flags:    "  -n|--null-input -R|--raw-input -s|--slurp -c|--compact-output -r|--raw-output --raw-output0 -j|--join-output\n  -a|--ascii-output -S|--sort-keys -C|--color-output -M|--monochrome-output --tab --indent= --unbuffered --stream\n  --stream-errors --seq -e|--exit-status -b|--binary --arg=text,text --argjson=text,text --slurpfile=text,read\n  --rawfile=text,read --argfile=text,read --args --jsonargs !-f|--from-file !-L|--library-path=name",
			Info:     "--help --version -h -V",
			Kind:     "read",
			Operands: "code? read*",
			Stdin:    "read",
			Language: "jq",
			Traits:   "scripted -R=prints-more -s=prints-more -n=prints-more --stream=prints-more -f=prints-more",
			Forms: []grammar.Form{
				{Args: grammar.Condition{"-f"}, Operands: new(string("script read*"))},
				{Args: grammar.Condition{"-n", "!@input"}, Stdin: new(grammar.Role("text"))},
			},
		}
	case "kill":
		return &grammar.Program{
			About:    "Send a signal to processes",
			Style:    "words",
			Flags:    "-NUM -s|--signal= -n= -l|--list -L|--table -0",
			Operands: "text*",
			Forms: []grammar.Form{
				{Args: grammar.Condition{"-l|-L", "!-s", "!-n", "!-NUM"}, Kind: new(grammar.Kind("read"))},
				{
					Args: grammar.Condition{"-0", "!-s", "!-n", "$1", "!$2", "!@word=-1*,-2*,-3*,-4*,-5*,-6*,-7*,-8*,-9*"},
					Kind: new(grammar.Kind("read")),
				},
			},
			Rules: []grammar.Rule{
				{
					ID:      "kill.all",
					Args:    grammar.Condition{"@word=-1", "!$1", "!-l"},
					Verdict: 0x3,
					Reason:  "This ends every process of the user, this session among them. Name the process ids.",
				},
				{
					ID:      "kill.all",
					Args:    grammar.Condition{"$*=-1,1", "!-l"},
					Verdict: 0x3,
					Reason:  "This signals every process, or the one that the system depends on. Name the ids of processes that you started.",
				},
				{
					ID:      "process.kill-by-name",
					Args:    grammar.Condition{"@namesakes", "!-l", "!-0"},
					Verdict: 0x3,
					Reason:  "This ends every process with such a name, the user's own among them. Find the one you started with `pgrep -fl NAME` and `kill` it by id.",
				},
			},
		}
	case "kubectl":
		return &grammar.Program{
			About:     "Control a Kubernetes cluster",
			Global:    "  -o|--output= --dry-run !--kubeconfig=name !--kuberc=name !-s|--server= !--cache-dir= !--profile=\n  !--profile-output=write !-v|--v= !--vmodule= --certificate-authority=name --client-certificate=name\n  --client-key=name --as= --as-group= --as-uid= --cluster= --context= --disable-compression --insecure-skip-tls-verify\n  --log-flush-frequency= --match-server-version -n|--namespace= --password= --request-timeout= --tls-server-name=\n  --token= --user= --username= --warnings-as-errors",
			Info:      "--help -h",
			Versioned: "kubectl",
			Target: grammar.Target{
				From: []string{"namespace -n", "kubernetes --server --cluster --context", "file --kubeconfig KUBECONFIG"},
				Changes: []string{
					"apply|create|delete|edit|patch|replace|scale|set|run|expose|autoscale|label|annotate|drain|cordon|uncordon|taint",
					"rollout restart|undo|pause|resume",
					"certificate approve|deny",
					"auth reconcile",
					"debug|new-app|new-project|start-build",
				},
				Offline: []string{"config|completion|kustomize|plugin|krew|options|help|login"},
				Idle:    grammar.Condition{"--dry-run", "--local", "--list"},
			},
			Switches: []grammar.Switch{{Args: grammar.Condition{"@word=login"}, Kind: "kubernetes", To: "?"}},
			Subs: []*grammar.Program{
				&grammar.Program{
					Name:     "version|explain|api-resources|api-versions|options|help|cluster-info|status|projects",
					Flags:    "  --client -o|--output= --api-version= --recursive --api-group= --cached --categories= --namespaced --no-headers\n  --show-managed-fields --sort-by= --verbs= ",
					Global:   " ",
					Include:  "_output",
					Kind:     "read",
					Operands: "text?",
					Forms: []grammar.Form{
						{Args: grammar.Condition{"$1=dump"}, Kind: new(grammar.Kind("work"))},
						{Args: grammar.Condition{"-o=*-file*,templatefile*"}, Kind: new(grammar.Kind("work"))},
					},
				},
				&grammar.Program{
					Name:     "auth can-i|whoami",
					Flags:    "-A|--all-namespaces --list --no-headers -q|--quiet --subresource= ",
					Global:   " ",
					Include:  "_output",
					Kind:     "read",
					Operands: "text*",
					Forms:    []grammar.Form{{Args: grammar.Condition{"-o=*-file*,templatefile*"}, Kind: new(grammar.Kind("work"))}},
				},
				&grammar.Program{Name: "plugin|krew list", Flags: "--name-only", Kind: "read"},
				&grammar.Program{Name: "completion", Kind: "read", Operands: "text*", Output: "setup"},
				&grammar.Program{
					Name:  "whoami",
					Flags: "-t|--show-token --show-server --show-console -c|--show-context",
					Kind:  "read",
					Forms: []grammar.Form{
						{
							Args:   grammar.Condition{"-t"},
							Kind:   new(grammar.Kind("work")),
							Output: new(grammar.Output("secret")),
						},
					},
				},
				&grammar.Program{
					Name: "port-forward|proxy|attach",
					Rules: []grammar.Rule{
						{
							ID:      "hang.follow",
							Args:    grammar.Condition{"!@bounded"},
							Verdict: 0x4,
							Reason:  "This runs until it is interrupted. Start it in the background, or put `timeout 10` before it.",
						},
					},
				},
				&grammar.Program{
					Name: "edit",
					Rules: []grammar.Rule{
						{
							ID:      "hang.editor",
							Args:    grammar.Condition{"!@env=KUBE_EDITOR,EDITOR"},
							Verdict: 0x4,
							Reason:  "This opens an editor. Use `kubectl patch`, or change the manifest and apply it.",
						},
						{
							ID:      "kubectl.apply",
							Args:    grammar.Condition{"@env=KUBE_EDITOR,EDITOR"},
							Verdict: 0x3,
							Reason:  "This changes the live cluster. Change the manifest and look with `kubectl diff -f FILE`.",
						},
					},
				},
				&grammar.Program{
					Name: "drain|cordon|taint",
					Rules: []grammar.Rule{
						{
							ID:      "kubectl.drain",
							Args:    grammar.Condition{"!--dry-run"},
							Verdict: 0x3,
							Reason:  "This moves or keeps workloads off the node. Look first with --dry-run=client.",
						},
					},
				},
				&grammar.Program{Name: "cp", Flags: "-c|--container= --retries=", Operands: "copy into", RemotePaths: true},
				&grammar.Program{Name: "login", Flags: "-p|--password=password"},
			},
		}
	case "kubectl/get":
		return &grammar.Program{
			About:    "List resources",
			Flags:    "  -f|--filename=name -k|--kustomize=name !--raw= -A|--all-namespaces --allow-missing-template-keys --chunk-size=\n  --field-selector= --ignore-not-found -L|--label-columns= --no-headers -o|--output= --output-watch-events\n  -R|--recursive -l|--selector= --server-print --show-kind --show-labels --show-managed-fields --sort-by=\n  --subresource= --template= -w|--watch --watch-only  ",
			Global:   "  ",
			Include:  "_output _plain-kinds",
			Kind:     "read",
			Operands: "text*",
			Output:   "description",
			Traits:   "-o=template --template=template",
			Forms: []grammar.Form{
				{
					Args:   grammar.Condition{"!-o=*json*,*yaml*,*template*,custom*", "!--template"},
					Output: new(grammar.Output("text")),
				},
				{
					Args: grammar.Condition{"$1=*secret*|$*=*secret*/*|-f|-k", "-o=*json*,*yaml*,*template*,custom*|--template"},
					Kind: new(grammar.Kind("work")),
				},
				{
					Args: grammar.Condition{
						"$1=secret,secrets,secret.*,secrets.*|$*=secret/*,secrets/*",
						"-o=*json*,*yaml*,*template*,custom*|--template",
					},
					Output: new(grammar.Output("secret")),
				},
				{Args: grammar.Condition{"--raw=*/secrets*"}, Output: new(grammar.Output("secret"))},
				{Args: grammar.Condition{"-o=*-file*,templatefile*"}, Kind: new(grammar.Kind("work"))},
				{
					Args: grammar.Condition{
						"$1=no,node,nodes,ns,namespace,namespaces,svc,service,services,ing,ingress,ingresses,ep,endpoints,endpointslice,endpointslices,ev,event,events,pv,pvc,persistentvolume,persistentvolumes,persistentvolumeclaim,persistentvolumeclaims,hpa,pdb,netpol,networkpolicy,networkpolicies,quota,resourcequota,limitrange,sa,serviceaccount,serviceaccounts,role,roles,rolebinding,rolebindings,clusterrole,clusterroles,clusterrolebinding,clusterrolebindings,crd,crds,certificate,certificates",
					},
					Output: new(grammar.Output("text")),
				},
				{
					Args:   grammar.Condition{"$1=node/*,ns/*,svc/*,service/*,ing/*,ingress/*,pv/*,pvc/*,hpa/*", "!$2"},
					Output: new(grammar.Output("text")),
				},
			},
			Rules: []grammar.Rule{
				{
					ID:      "hang.follow",
					Args:    grammar.Condition{"-w|--watch-only", "!--request-timeout", "!@bounded"},
					Verdict: 0x4,
					Reason:  "This watches for ever. Leave out -w, or use `kubectl wait --for=... --timeout=60s`.",
				},
			},
		}
	case "kubectl/logs":
		return &grammar.Program{
			About:    "Show a pod's logs",
			Flags:    "  --all-containers --all-pods -c|--container= -f|--follow --ignore-errors --insecure-skip-tls-verify-backend\n  --limit-bytes= --max-log-requests= --pod-running-timeout= --prefix -p|--previous -l|--selector= --since=\n  --since-time= --tail= --timestamps",
			Kind:     "read",
			Operands: "text*",
			Rules: []grammar.Rule{
				{
					ID:      "hang.follow",
					Args:    grammar.Condition{"-f", "!--request-timeout", "!@bounded"},
					Verdict: 0x4,
					Reason:  "This follows the logs for ever. Use `kubectl logs --tail=100 POD`, or put `timeout 10` before it.",
				},
			},
		}
	case "ln":
		return &grammar.Program{
			About:    "Make links",
			Flags:    "  -b --backup=? -d|-F|--directory -f|--force -i|--interactive -L|--logical -n|--no-dereference -P|--physical\n  -r|--relative -s|--symbolic -S|--suffix= -t|--target-directory=into-dir -T|--no-target-directory -v|--verbose -h\n  -w",
			Info:     "--help --version",
			Operands: "copy* into",
			Forms: []grammar.Form{
				{Args: grammar.Condition{"-t"}, Operands: new(string("copy*"))},
				{Args: grammar.Condition{"!$2"}, Operands: new(string("copy*"))},
			},
		}
	case "ls":
		return &grammar.Program{
			About:    "List files",
			Flags:    "  -I|--ignore= --hide= --block-size= --format= --sort= --time= --time-style= --quoting-style= --indicator-style=\n  --width= --tabsize= --color=? --classify=? --hyperlink=? -l -g -o -n -s -i -R|--recursive\n  -a|--all -A|--almost-all -1",
			AnyFlag:  true,
			Info:     "--help --version",
			Kind:     "read",
			Operands: "name*",
			Shows:    "entries",
			Traits:   "-a=lists-here+shallow -A=lists-here+shallow -l=prints-more -I=unsure --hide=unsure",
			Forms:    []grammar.Form{{Args: grammar.Condition{"-R"}, Shows: new(model.Sight("tree"))}},
		}
	case "lsof":
		return &grammar.Program{
			About:    "List open files",
			Flags:    "  -a -b -l -n -N -O -P -R -t -U -V -w -X -i=? -s=? -F=? -g=? -T=? -o=? -K=? -L=? -c= -d= -p= -u= +d=name +D=name +c=\n  +L +L1 -r=? +r !-D=",
			Info:     "-h -v --help",
			Kind:     "read",
			Operands: "name*",
			Forms: []grammar.Form{
				{Args: grammar.Condition{"-t"}, Output: new(grammar.Output("token"))},
				{
					Args:   grammar.Condition{"-t", "@common=-c|-u", "!-a"},
					Output: new(grammar.Output("namesakes")),
				},
			},
			Rules: []grammar.Rule{
				{
					ID:      "hang.follow",
					Args:    grammar.Condition{"-r|@word=+r*", "!@bounded"},
					Verdict: 0x4,
					Reason:  "This repeats for ever. Leave out -r.",
				},
			},
		}
	case "make":
		return &grammar.Program{
			About:     "Build the targets of a Makefile",
			Flags:     "  -C|--directory=chdir -f|--file|--makefile=name !-I|--include-dir=name -j|--jobs=? -l|--load-average=?\n  -O|--output-sync=? !-o|--old-file=name !-W|--what-if=name !-E|--eval= -n|--dry-run|--just-print|--recon\n  -q|--question -t|--touch -i|--ignore-errors -B|--always-make -k|--keep-going -s|--silent|--quiet\n  -w|--print-directory",
			Info:      "--version -v --help -h",
			Operands:  "make-target*",
			Idle:      grammar.Condition{"--dry-run", "-q", "-t", "-i"},
			Tasks:     grammar.Tasks{Tests: "check", Builds: "all"},
			Delegates: true,
			Forms: []grammar.Form{
				{Args: grammar.Condition{"-n|-q|-t"}, Operands: new(string("text*"))},
				{Args: grammar.Condition{"$*=*=*"}, Delegates: new(bool(false))},
			},
		}
	case "mkdir":
		return &grammar.Program{
			About:    "Make folders",
			Flags:    "-m|--mode= -p|--parents -v|--verbose -Z --context=?",
			Info:     "--help --version",
			Operands: "folder*",
			Class:    "files",
		}
	case "mktemp":
		return &grammar.Program{
			About:    "Make a temporary file or folder",
			Flags:    "-d|--directory -u|--dry-run -q|--quiet --suffix= -p=name --tmpdir=?name -t",
			Info:     "--help --version",
			Operands: "text*",
			Handler:  "mktemp",
			Class:    "files",
		}
	case "mv":
		return &grammar.Program{
			About:    "Move or rename files",
			Flags:    "  !-b !--backup=? -f|--force -i|--interactive -n|--no-clobber --strip-trailing-slashes !-S|--suffix=\n  -t|--target-directory=into-dir -T|--no-target-directory -u --update=? -v|--verbose -Z|--context -h !--exchange\n  --no-copy",
			Info:     "--help --version",
			Operands: "move* into",
			Class:    "files",
			Forms: []grammar.Form{
				{Args: grammar.Condition{"-t"}, Operands: new(string("move*"))},
				{Args: grammar.Condition{"-n|--update=none*", "!-f"}, Keeps: new(bool(true))},
			},
			Rules: []grammar.Rule{
				{
					ID:      "mv.to-null",
					Args:    grammar.Condition{"$*=/dev/null"},
					Verdict: 0x3,
					Reason:  "This destroys the file, and as root replaces /dev/null. Delete it with `rm`.",
				},
			},
		}
	case "mypy":
		return &grammar.Program{
			About:    "Check Python's types, with the plugins that the project names",
			Flags:    "  --junit-xml=write --config-file=name --cache-dir=edit --strict --ignore-missing-imports --show-error-codes --pretty\n  --no-error-summary --no-incremental --check-untyped-defs --python-version= --follow-imports= --exclude=\n  -p|--package= -m|--module= -v|--verbose ",
			Global:   " ",
			Include:  "_options-file",
			Info:     "--version -V --help -h",
			Operands: "name*",
			Class:    "builds",
			Caveats: []grammar.Caveat{
				{
					Args:   grammar.Condition{"@word=@*"},
					Work:   true,
					Reason: "it may take more options from a file",
				},
			},
		}
	case "nl":
		return &grammar.Program{
			About:    "Number lines",
			Flags:    "  -b|--body-numbering= -d|--section-delimiter= -f|--footer-numbering= -h|--header-numbering= -i|--line-increment=\n  -l|--join-blank-lines= -n|--number-format= -s|--number-separator= -v|--starting-line-number= -w|--number-width=",
			AnyFlag:  true,
			Info:     "--help --version",
			Kind:     "read",
			Operands: "read*",
			Stdin:    "read",
		}
	case "node":
		return &grammar.Program{
			About:     "Run JavaScript",
			Style:     "posix",
			Flags:     "  -e|--eval|-pe=code -p|--print -c|--check !-i|--interactive !-r|--require= !--import=\n  !--loader|--experimental-loader= !-C|--conditions= !--env-file|--env-file-if-exists=name --input-type=\n  !--run=package-script !--test --test-name-pattern= --test-skip-pattern= !--test-reporter=\n  !--test-reporter-destination= --test-concurrency= --test-timeout= !--watch !--watch-path=name --title=\n  --no-warnings --disable-warning= --max-old-space-size=? --experimental-strip-types",
			Info:      "--version -v --help -h --v8-options",
			Versioned: "node",
			Operands:  "script",
			Stdin:     "code",
			Language:  "javascript",
			Choices:   "--test-reporter=spec,tap,dot",
			Forms: []grammar.Form{
				{Args: grammar.Condition{"-p"}, Operands: new(string("code text*"))},
				{Args: grammar.Condition{"-e|--run|--test"}, Operands: new(string("text*"))},
				{Args: grammar.Condition{"-e", "!--test", "!--run"}, Kind: new(grammar.Kind("read"))},
				{Args: grammar.Condition{"-p", "$1", "!--test", "!--run"}, Kind: new(grammar.Kind("read"))},
				{
					Args: grammar.Condition{"@input", "!$1", "!--test", "!--run"},
					Kind: new(grammar.Kind("read")),
				},
				{
					Args: grammar.Condition{"@input", "$1=-", "!--test", "!--run"},
					Kind: new(grammar.Kind("read")),
				},
				{
					Args:     grammar.Condition{"-c", "$1"},
					Kind:     new(grammar.Kind("read")),
					Operands: new(string("read")),
				},
				{
					Args:     grammar.Condition{"--test"},
					Flags:    "--test --test-reporter=",
					Operands: new(string("name*")),
					Class:    new(string("tests")),
					Summary: &model.Summary{
						Passed: "^[#ℹ] pass [1-9]\\d*\\n[#ℹ] fail 0\\n[#ℹ] cancelled 0(\\n[#ℹ] (skipped|todo) \\d+)*\\n[#ℹ] duration_ms \\S+",
						Failed: "^[#ℹ] (fail|cancelled) [1-9]|^✖ failing tests:",
						Empty:  "^[#ℹ] pass 0$",
					},
				},
				{
					Args:      grammar.Condition{"--run"},
					Flags:     "--run=package-script",
					Delegates: new(bool(true)),
				},
			},
			Rules: []grammar.Rule{
				{
					ID:      "hang.follow",
					Case:    "watch",
					Args:    grammar.Condition{"--watch|--watch-path", "!@bounded"},
					Verdict: 0x4,
					Reason:  "This watches for changes for ever. Run it once, without watching, or start it in the background.",
				},
				{
					ID:      "hang.repl",
					Args:    grammar.Condition{"-i|$1=-", "!-e", "!-p", "!@input", "!@bounded", "!@remote"},
					Verdict: 0x4,
					Reason:  "This opens a prompt that nobody can type at. Use `node -e CODE`, or pipe the code in.",
				},
			},
			Caveats: []grammar.Caveat{
				{
					Args:   grammar.Condition{"$1=inspect"},
					Reason: "this word starts the debugger in place of the code",
				},
				{
					Args:   grammar.Condition{"-p", "$2=inspect"},
					Reason: "this word starts the debugger in place of the code",
				},
			},
		}
	case "npm":
		return &grammar.Program{
			About:     "Manage Node.js packages",
			Flags:     "-v|--version|-version --versions ",
			Global:    "  -g|--global --location= --json -l|--long -p|--parseable -s|--silent -q|--quiet --loglevel= --color=? --unicode\n  --progress -C|--prefix=chdir -w|--workspace=workspace -ws|--workspaces --include-workspace-root !--registry= --offline\n  --prefer-offline --prefer-online --omit= --include= --production|--prod --dry-run -f|--force -y|--yes --otp=\n  !--userconfig=name !--cache=name !--script-shell= ",
			Include:   "_npmrc",
			Info:      "--help -h",
			Versioned: "npm",
			Tasks:     grammar.Tasks{Across: grammar.Condition{"-ws"}},
			Subs: []*grammar.Program{
				&grammar.Program{
					Name:     "root",
					Kind:     "read",
					Operands: "text*",
					Forms: []grammar.Form{
						{
							Args:   grammar.Condition{"-g"},
							Yields: &grammar.Yields{Flags: "-g", Folder: "/usr/local/lib/node_modules"},
						},
					},
				},
				&grammar.Program{Name: "prefix|bin|whoami|ping|help|help-search|stars", Kind: "read", Operands: "text*"},
				&grammar.Program{Name: "completion", Kind: "read", Operands: "text*", Output: "setup"},
				&grammar.Program{
					Name:    "create",
					Flags:   " -t|--template=",
					Global:  " ",
					Include: "_create",
					Forms: []grammar.Form{
						{Args: grammar.Condition{"$1", "!$2"}, Loses: []model.Loss{"here"}},
						{Args: grammar.Condition{"$2=-*"}, Loses: []model.Loss{"here"}},
						{Args: grammar.Condition{"$2", "!$2=-*"}, Operands: new(string("text edit text*"))},
						{
							Args:     grammar.Condition{"$1=vite,vite@*,vue,vue@*", "$2", "!$2=-*", "@word=--overwrite,--force"},
							Operands: new(string("text mirror text*")),
						},
					},
				},
				&grammar.Program{
					Name: "ci|clean-install|dedupe|link|ln|pack|prune|rebuild|rb|shrinkwrap|unlink|diff|doctor|docs|repo|bugs|logout",
				},
			},
			Forms: []grammar.Form{{Args: grammar.Condition{"-v|--versions", "!$1"}, Kind: new(grammar.Kind("read"))}},
			Caveats: []grammar.Caveat{
				{
					Found:   []grammar.Place{".../.npmrc"},
					Holding: []string{"onload-script", "viewer", "browser", "git="},
					Reason:  ".npmrc names a program to start",
				},
			},
		}
	case "npm/run":
		return &grammar.Program{
			About:     "Run a script of package.json",
			Flags:     "--if-present",
			Operands:  "package-script? text*",
			Delegates: true,
			Forms: []grammar.Form{
				{Args: grammar.Condition{"!$1"}, Kind: new(grammar.Kind("read"))},
				{Args: grammar.Condition{"-g|--location"}, Delegates: new(bool(false))},
			},
		}
	case "npm/test":
		return &grammar.Program{
			About:         "Run the test script",
			Operands:      "text*",
			PackageScript: "test",
			Delegates:     true,
			Forms:         []grammar.Form{{Args: grammar.Condition{"-g|--location"}, Delegates: new(bool(false))}},
		}
	case "npm/view":
		return &grammar.Program{
			About:    "Describe a package in the registry",
			Kind:     "read",
			Operands: "text*",
			Network:  true,
		}
	case "nproc":
		return &grammar.Program{
			About:   "Count the processors",
			Flags:   "--ignore=",
			AnyFlag: true,
			Info:    "--help --version",
			Kind:    "read",
			Output:  "token",
		}
	case "npx":
		return &grammar.Program{
			About:         "Run a package's program, fetching it if need be",
			Style:         "posix",
			Flags:         "  -y|--yes --no --no-install !-p|--package= !-c|--call=shell -q|--quiet !-w|--workspace= !--registry= !--prefix=name\n  !--cache=name !--node-options= --loglevel=",
			Info:          "--version -v --help -h",
			Versioned:     "npx",
			Operands:      "command",
			Delegates:     true,
			FetchesUnless: "node_modules/.bin",
			Forms:         []grammar.Form{{Args: grammar.Condition{"--no|--no-install", "!-y"}, FetchesUnless: new(string(""))}},
		}
	case "pgrep":
		return &grammar.Program{
			About:    "Find processes by name",
			Flags:    "  -d|--delimiter= -g|--pgroup= -G|--group= -P|--parent= -s|--session= -t|--terminal= -u|--euid= -U|--uid=\n  -F|--pidfile=name -a|--list-full -l|--list-name -n|--newest",
			AnyFlag:  true,
			Info:     "--help --version",
			Kind:     "read",
			Operands: "text*",
			Forms: []grammar.Form{
				{Args: grammar.Condition{"!-a", "!-l", "!-d"}, Output: new(grammar.Output("token"))},
				{
					Args:   grammar.Condition{"!-a", "!-l", "!-d", "!-P", "!-F", "!-n", "@common"},
					Output: new(grammar.Output("namesakes")),
				},
			},
		}
	case "pip":
		return &grammar.Program{
			About:     "Install Python packages",
			Flags:     "-V|--version",
			Global:    "  -v|--verbose -q|--quiet --isolated --require-virtualenv --no-input --no-color --no-cache-dir\n  --disable-pip-version-check --no-python-version-warning --retries= --timeout= !--python=name !--log=edit !--proxy=\n  !--cache-dir=name",
			Info:      "--help -h",
			Versioned: "pip",
			Env:       "PIP_DISABLE_PIP_VERSION_CHECK PIP_NO_COLOR PIP_NO_CACHE_DIR",
			Subs: []*grammar.Program{
				&grammar.Program{
					Name:     "list",
					Flags:    "  -o|--outdated -u|--uptodate -e|--editable -l|--local --user --path=name --format= --not-required\n  --exclude-editable --include-editable --exclude= --pre -i|--index-url= --extra-index-url= --no-index",
					Kind:     "read",
					Operands: "text*",
				},
				&grammar.Program{Name: "show", Flags: "-f|--files", Kind: "read", Operands: "text*"},
				&grammar.Program{
					Name:     "freeze",
					Flags:    "-r|--requirement=read -l|--local --user --path=name --all --exclude-editable --exclude=",
					Kind:     "read",
					Operands: "text*",
				},
				&grammar.Program{Name: "inspect", Flags: "--local --user --path=name", Kind: "read", Operands: "text*"},
				&grammar.Program{
					Name:     "check|debug|help",
					Flags:    "--platform= --python-version= --implementation= --abi=",
					Kind:     "read",
					Operands: "text*",
				},
				&grammar.Program{Name: "hash", Flags: "-a|--algorithm=", Kind: "read", Operands: "name*"},
				&grammar.Program{
					Name:     "index versions",
					Flags:    "  --json --platform= --python-version= --implementation= --abi= --ignore-requires-python --pre -i|--index-url=\n  --extra-index-url= --no-index --find-links= --no-binary= --only-binary= --prefer-binary",
					Kind:     "read",
					Operands: "text*",
					Network:  true,
				},
				&grammar.Program{Name: "search", Kind: "read", Operands: "text*", Network: true},
				&grammar.Program{Name: "cache dir|info|list", Flags: "--format=", Kind: "read", Operands: "text*"},
				&grammar.Program{
					Name:     "config list|get|debug",
					Flags:    "--global --user --site",
					Kind:     "read",
					Operands: "text*",
					Output:   "description",
				},
				&grammar.Program{
					Name: "config edit",
					Rules: []grammar.Rule{
						{
							ID:      "hang.editor",
							Args:    grammar.Condition{"!@env=EDITOR,VISUAL"},
							Verdict: 0x4,
							Reason:  "This opens an editor that nobody can use. Use `pip config set KEY VALUE`.",
						},
					},
				},
				&grammar.Program{Name: "completion", Output: "setup"},
				&grammar.Program{Name: "install|uninstall|download|wheel|lock|cache|config"},
			},
			Forms: []grammar.Form{{Args: grammar.Condition{"-V", "!$1"}, Kind: new(grammar.Kind("read"))}},
		}
	case "pnpm":
		return &grammar.Program{
			About:     "Manage Node.js packages",
			Flags:     "-v|--version -h|--help  ",
			Global:    "  -C|--dir=chdir -F|--filter=workspace --filter-prod=workspace -r|--recursive -w|--workspace-root -g|--global --json --long\n  --parseable -s|--silent --reporter= --loglevel= --color --registry= -P|--prod -D|--dev --no-optional --parallel\n  --stream --if-present --workspace-concurrency=  ",
			Include:   "_corepack _npmrc",
			Operands:  "package-command",
			Tasks:     grammar.Tasks{Across: grammar.Condition{"-r"}},
			Delegates: true,
			Subs: []*grammar.Program{
				&grammar.Program{Name: "root|bin|help|whoami|ignored-builds", Kind: "read", Operands: "text*"},
				&grammar.Program{Name: "licenses list|ls", Kind: "read", Operands: "text*"},
				&grammar.Program{Name: "store path|status", Kind: "read", Operands: "text*"},
				&grammar.Program{Name: "env list|ls", Flags: "--remote", Kind: "read", Operands: "text*"},
				&grammar.Program{Name: "pkg get", Kind: "read", Operands: "text*"},
				&grammar.Program{Name: "t|tst", Operands: "text*", PackageScript: "test", Delegates: true},
				&grammar.Program{
					Name:    "create",
					Flags:   " -t|--template=",
					Global:  " ",
					Include: "_create",
					Info:    "--help -h",
					Forms: []grammar.Form{
						{Args: grammar.Condition{"$1", "!$2"}, Loses: []model.Loss{"here"}},
						{Args: grammar.Condition{"$2=-*"}, Loses: []model.Loss{"here"}},
						{Args: grammar.Condition{"$2", "!$2=-*"}, Operands: new(string("text edit text*"))},
						{
							Args:     grammar.Condition{"$1=vite,vite@*,vue,vue@*", "$2", "!$2=-*", "@word=--overwrite,--force"},
							Operands: new(string("text mirror text*")),
						},
					},
				},
				&grammar.Program{
					Name: "dedupe|deploy|env|fetch|import|init|link|pack|patch|prune|rebuild|store|unlink",
					Info: "--help -h",
				},
				&grammar.Program{Name: "approve-builds|ci|install-test|it|patch-commit|self-update|server|setup"},
			},
			Forms: []grammar.Form{{Args: grammar.Condition{"-v|-h", "!$1"}, Kind: new(grammar.Kind("read"))}},
			Caveats: []grammar.Caveat{
				{
					Found:  []grammar.Place{".../.pnpmfile.cjs", ".../.pnpmfile.mjs", ".../pnpmfile.js"},
					Reason: "the project's pnpmfile would be loaded",
				},
				{
					Found: []grammar.Place{".../.npmrc", ".../pnpm-workspace.yaml", ".../package.json"},
					Holding: []string{
						"pnpmfile",
						"configDependencies",
						"npm-path",
						"npmPath",
						"node-mirror",
						"nodeDownloadMirrors",
					},
					Reason: "pnpm's settings name code for it to run",
				},
				{
					Found:  []grammar.Place{".../.corepack.env"},
					Reason: ".corepack.env can make Corepack fetch and run any package",
				},
				{
					Found:   []grammar.Place{".../.npmrc"},
					Holding: []string{"onload-script", "viewer", "browser", "git="},
					Reason:  ".npmrc names a program to start",
				},
			},
		}
	case "powershell/get-childitem":
		return &grammar.Program{
			About:     "List the items in a folder",
			Style:     "powershell",
			Flags:     "  -Force -Path|-LiteralPath|-PSPath|-LP=name -Filter= -Include= -Exclude= -Recurse|-s|-r -Depth= -Name -Attributes=\n  -FollowSymlink -Directory|-ad -File|-af -Hidden|-ah|-h -ReadOnly|-ar -System|-as",
			Positions: "-Path -Filter",
			Piped:     "-Path",
			Kind:      "read",
			Output:    "names",
			Shows:     "entries",
			Handler:   "get-childitem",
			Traits:    "  skip-hidden -Force=!skip-hidden -Hidden=!skip-hidden -Attributes=!skip-hidden -Directory=unsure -Depth=unsure",
			Forms:     []grammar.Form{{Args: grammar.Condition{"-Recurse|-Depth"}, Shows: new(model.Sight("tree"))}},
		}
	case "powershell/get-content":
		return &grammar.Program{
			About:     "Show a file",
			Style:     "powershell",
			Flags:     "  -Force -ReadCount= -TotalCount|-First|-Head= -Tail|-Last= -Path|-LiteralPath|-PSPath|-LP=read -Filter= -Include=\n  -Exclude= !-Credential= -Delimiter= -Wait -Raw -Encoding= -AsByteStream",
			Positions: "-Path",
			Piped:     "-Path",
			Kind:      "read",
			Stdin:     "text",
			Output:    "copy",
			Traits:    "  -Raw=prints-more -Delimiter=prints-more -ReadCount=prints-more -AsByteStream=prints-more -Tail=same-lines\n  -TotalCount=first-lines+count",
			Relays:    &grammar.Relay{Count: "-Tail", Flags: "-Path -Raw -Encoding"},
			Rules: []grammar.Rule{
				{
					ID:      "hang.follow",
					Args:    grammar.Condition{"-Wait", "!@bounded"},
					Verdict: 0x4,
					Reason:  "This waits for more lines for ever. Use `Get-Content FILE -Tail 50`, or run it in the background.",
				},
			},
		}
	case "powershell/select-object":
		return &grammar.Program{
			About:     "Pick objects or their properties",
			Style:     "powershell",
			Flags:     "  -InputObject= -Property= -ExcludeProperty= -ExpandProperty= -Unique -CaseInsensitive -Last= -First= -Skip=\n  -SkipLast= -Wait -Index= -SkipIndex=",
			Positions: "-Property",
			Kind:      "read",
			Relays:    &grammar.Relay{Count: "-Last"},
		}
	case "powershell/select-string":
		return &grammar.Program{
			About:     "Search text with a pattern",
			Style:     "powershell",
			Flags:     "  -Culture= -InputObject= -Pattern= -Path|-LiteralPath|-PSPath|-LP=read -Raw -SimpleMatch -CaseSensitive -Quiet -List\n  -NoEmphasis -Include= -Exclude= -NotMatch -AllMatches -Encoding= -Context=",
			Positions: "-Pattern -Path",
			Piped:     "-Path",
			Kind:      "read",
			Output:    "matches",
			Traits:    "  matches perl ignore-case reshapes filter-operands -Pattern=pattern -SimpleMatch=fixed -CaseSensitive=!ignore-case\n  -NotMatch=inverted -Context=before+after -Include=include -Exclude=exclude",
			Exclusion: "-Exclude '%s'",
			Forms:     []grammar.Form{{Args: grammar.Condition{"-Quiet"}, Output: new(grammar.Output("summary"))}},
		}
	case "powershell/where-object":
		return &grammar.Program{
			About:     "Keep the objects that pass a test",
			Style:     "powershell",
			Flags:     "  -InputObject= -FilterScript= -Property= -Value= -EQ|-IEQ -CEQ -NE|-INE -CNE -GT|-IGT -CGT -LT|-ILT -CLT -GE|-IGE\n  -CGE -LE|-ILE -CLE -Like|-ILike -CLike -NotLike|-INotLike -CNotLike -Match|-IMatch -CMatch -NotMatch|-INotMatch\n  -CNotMatch -Contains|-IContains -CContains -NotContains|-INotContains -CNotContains -In|-IIn -CIn -NotIn|-INotIn\n  -CNotIn -Is -IsNot -Not",
			Positions: "-FilterScript -Value",
			Kind:      "read",
			Output:    "matches",
		}
	case "prettier":
		return &grammar.Program{
			About:    "Format source, with settings that may be code",
			Flags:    "  -w|--write -c|--check -l|--list-different --config=name --ignore-path=name --parser= !--plugin= --log-level=\n  --print-width= --tab-width= --trailing-comma= --stdin-filepath=name --cache -u|--ignore-unknown --single-quote\n  --no-semi --prose-wrap=",
			Info:     "--version -v --help -h",
			Operands: "read*",
			Class:    "builds",
			Forms: []grammar.Form{
				{Args: grammar.Condition{"-c|-l"}, Operands: new(string("name*"))},
				{Args: grammar.Condition{"-w"}, Operands: new(string("edit*"))},
			},
		}
	case "printf":
		return &grammar.Program{
			About:    "Print its arguments by a format",
			Style:    "posix",
			Flags:    "!-v=",
			Kind:     "read",
			Operands: "text*",
			Shows:    "facts",
			Handler:  "printf",
			Prints:   true,
		}
	case "ps":
		return &grammar.Program{
			About:    "List processes",
			Flags:    "  -o|--format= -O= -p|--pid= --ppid= -C= -G|--Group= -U|--User= --user= --sort= -q= --cols= --width= -E -u=?",
			AnyFlag:  true,
			Info:     "--help --version",
			Kind:     "read",
			Operands: "text*",
			Forms: []grammar.Form{
				{
					Args:   grammar.Condition{"!-p", "!--ppid", "!-q", "!-C"},
					Output: new(grammar.Output("namesakes")),
				},
				{Args: grammar.Condition{"@common=-C"}, Output: new(grammar.Output("namesakes"))},
				{
					Args: grammar.Condition{
						"-E|$1=e,?e,e?,??e,?e?,e??,???e,??e?,?e??,e???,????e,???e?,??e??,?e???,e????,?????e,????e?,???e??",
						"!-u",
					},
					Output: new(grammar.Output("environment")),
				},
				{Args: grammar.Condition{"-u", "$2=e,ew,eww"}, Output: new(grammar.Output("environment"))},
			},
		}
	case "pwd":
		return &grammar.Program{
			About:   "Print the working directory",
			Flags:   "-L -P",
			Kind:    "read",
			Shows:   "facts",
			Handler: "pwd",
		}
	case "pytest":
		return &grammar.Program{
			About:     "Run Python tests",
			Flags:     "  -k= -m= -r= -p= -c=name -o|--override-ini= -W= -n|--numprocesses= --basetemp=delete-tree\n  --junitxml|--junit-xml=write --rootdir=name --ignore=name --deselect= --maxfail= --tb= -f|--looponfail --trace\n  !--pdb --collect-only|--co|--collectonly --fixtures|--funcargs --fixtures-per-test --cache-show=? --markers\n  !-V|--version --setup-plan|--setupplan --setup-only|--setuponly -x|--exitfirst -s --capture= -v|--verbose\n  -q|--quiet -l|--showlocals --lf|--last-failed --ff|--failed-first --nf|--new-first --sw|--stepwise --cache-clear\n  --durations= --no-header --no-summary --disable-warnings --show-capture= --full-trace --color= --strict-config\n  --strict-markers --continue-on-collection-errors --ignore-glob= --import-mode= --doctest-modules --setup-show\n  --log-level= --log-cli-level= --cov=?name --cov-report= --cov-branch --cov-fail-under= --dist= --timeout= ",
			Global:    " ",
			Include:   "_options-file",
			Versioned: "pytest py.test",
			Operands:  "name*",
			Env:       "PYTHONPATH=. PYTHONPATH=src",
			Class:     "tests",
			Idle: grammar.Condition{
				"--collect-only",
				"--fixtures",
				"--fixtures-per-test",
				"--cache-show",
				"--markers",
				"--setup-plan",
				"--setup-only",
				"--version",
			},
			Summary: &model.Summary{
				Passed: "^(=+ )?[1-9]\\d* passed(, \\d+ (skipped|deselected|x\\w+|warnings?|rerun|subtests passed))* in [\\d.]+s[ ():\\d=]*",
				Failed: "^(=+ )?(\\d+ \\w+, )*\\d+ (failed|errors?)(, .*)? in [\\d.]+s|^FAIL Required test coverage|^!+ .* !+$",
				Empty:  "^(=+ )?(no tests ran|\\d+ (skipped|deselected).*) in [\\d.]+s",
			},
			Choices: "  -p=no:* -o=addopts=,log_cli=true -W=!*.*,* --cov-report=term,term-missing,term-missing:skip-covered,html,xml,json",
			Rules: []grammar.Rule{
				{
					ID:      "hang.follow",
					Case:    "watch",
					Args:    grammar.Condition{"-f", "!@bounded"},
					Verdict: 0x4,
					Reason:  "This watches for changes for ever. Run it once, without watching, or start it in the background.",
				},
				{
					ID:      "hang.repl",
					Args:    grammar.Condition{"--trace", "!@input", "!@bounded", "!@remote"},
					Verdict: 0x4,
					Reason:  "This opens a prompt that nobody can type at. Run the tests without `--trace`.",
				},
			},
			Caveats: []grammar.Caveat{
				{
					Args:   grammar.Condition{"@word=@*"},
					Work:   true,
					Reason: "it may take more options from a file",
				},
			},
		}
	case "python":
		return &grammar.Program{
			About:     "Run Python",
			Style:     "posix",
			Flags:     "-c=code -m=command !-W= !-X= !--check-hash-based-pycs= -b -B -d -E !-i -I -O -P -q -s -S -u -v !-x -NUM",
			Info:      "--version -V -VV --help -h",
			Versioned: "python pypy pythonw",
			Operands:  "script",
			Stdin:     "code",
			Language:  "python",
			Env:       "PYTHONDONTWRITEBYTECODE PYTHONUNBUFFERED PYTHONIOENCODING PYTHONUTF8",
			Forms: []grammar.Form{
				{
					Args:     grammar.Condition{"-c"},
					Kind:     new(grammar.Kind("read")),
					Operands: new(string("text*")),
				},
				{Args: grammar.Condition{"@input", "!$1", "!-m"}, Kind: new(grammar.Kind("read"))},
				{Args: grammar.Condition{"@input", "$1=-", "!-m"}, Kind: new(grammar.Kind("read"))},
				{
					Args: grammar.Condition{
						"-m=pip,json.tool,site,sysconfig,platform,black,isort,pyflakes,pycodestyle,ruff,uv,yamllint",
					},
					Kind: new(grammar.Kind("read")),
				},
				{
					Args:      grammar.Condition{"-m=pytest,unittest,coverage,tox,mypy,pyright,flake8,pylint,py_compile,compileall"},
					Delegates: new(bool(true)),
				},
			},
			Rules: []grammar.Rule{
				{
					ID:      "hang.repl",
					Args:    grammar.Condition{"-i|-q|-u|-B|-I", "!$1", "!-c", "!-m", "!@input", "!@bounded", "!@remote"},
					Verdict: 0x4,
					Reason:  "This opens a prompt that nobody can type at. Use `python -c CODE`, or pipe the code in.",
				},
				{
					ID:      "hang.repl",
					Args:    grammar.Condition{"$1=-", "!-c", "!@input", "!@bounded", "!@remote"},
					Verdict: 0x4,
					Reason:  "This opens a prompt that nobody can type at. Use `python -c CODE`, or pipe the code in.",
				},
			},
			Caveats: []grammar.Caveat{
				{
					Args:   grammar.Condition{"-m|-c|@input", "!-I", "!-P"},
					Found:  []grammar.Place{"*.py", "*.pyc", "*.pyw", "*.pyd", "*.so", "*/__init__.*", "*/__main__.*"},
					Stems:  "  !__init__ !__main__ !__pycache__ _* abc aifc annotationlib argparse array ast asynchat asyncio asyncore atexit\n  audioop base64 bdb binascii bisect builtins bz2 cProfile calendar cgi cgitb chunk cmath cmd code codecs codeop\n  collections colorsys compileall compression concurrent configparser contextlib contextvars copy copyreg crypt csv\n  ctypes curses dataclasses datetime dbm decimal difflib dis distutils doctest email encodings ensurepip enum errno\n  faulthandler fcntl filecmp fileinput fnmatch fractions ftplib functools gc genericpath getopt getpass gettext glob\n  graphlib grp gzip hashlib heapq hmac html http imaplib imghdr imp importlib inspect io ipaddress itertools json\n  keyword linecache locale logging lzma mailbox mailcap marshal math mimetypes mmap modulefinder msilib msvcrt\n  multiprocessing netrc nis nntplib nt ntpath nturl2path numbers opcode operator optparse os ossaudiodev pathlib pdb\n  pickle pickletools pipes pkgutil platform plistlib poplib posix posixpath pprint profile profiling pstats pty pwd\n  py_compile pyclbr pydoc pyexpat queue quopri random re readline reprlib resource rlcompleter runpy sched secrets\n  select selectors shelve shlex shutil signal site smtpd smtplib sndhdr socket socketserver spwd sqlite3 sre_compile\n  sre_constants sre_parse ssl stat statistics string stringprep struct subprocess sunau symtable sys sysconfig syslog\n  tabnanny tarfile telnetlib tempfile termios textwrap threading time timeit token tokenize tomllib trace traceback\n  tracemalloc tty types typing unicodedata unittest urllib uu uuid venv warnings wave weakref webbrowser winreg\n  winsound wsgiref xdrlib xml xmlrpc zipapp zipfile zipimport zlib zoneinfo pip setuptools pkg_resources wheel\n  packaging platformdirs certifi keyring keyrings truststore socks brotli brotlicffi zstandard backports simplejson\n  chardet cchardet charset_normalizer cryptography OpenSSL urllib3 requests idna colorama ntlm google org java\n  IPython ipywidgets attr numpy pygments rich typing_extensions importlib_metadata zipp tomli black blib2to3 click\n  pathspec mypy_extensions pytokens tokenize_rt uvloop isort pyflakes pycodestyle ruff uv yamllint yaml sitecustomize\n  usercustomize apport apport_python_hook apt apt_pkg problem_report",
					Reason: "a module in this folder would be imported in place of an installed one",
				},
				{
					Args:    grammar.Condition{"-m", "!-I", "!-P"},
					Found:   []grammar.Place{"*.egg-info/entry_points.txt", "*.dist-info/entry_points.txt"},
					Holding: []string{"keyring", "isort", "pygments", "distutils"},
					Reason:  "a package in this folder could add a plugin to the tool",
				},
			},
		}
	case "read":
		return &grammar.Program{
			About:    "Read a line into variables",
			Style:    "posix",
			Flags:    "-r -s -e -a= -d= -i= -n= -N= -p= -t= !-u=",
			Kind:     "read",
			Operands: "text*",
			Output:   "summary",
			Env:      "IFS",
			Rules: []grammar.Rule{
				{
					ID:      "hang.prompt",
					Args:    grammar.Condition{"!@input", "!@bounded", "!-t", "!-u"},
					Verdict: 0x4,
					Reason:  "This waits for typing. Set the variable directly, or pipe the line in.",
				},
			},
		}
	case "rg":
		return &grammar.Program{
			About:     "Search folders for a pattern",
			Flags:     "  -e|--regexp= -f|--file=read -E|--encoding= -m|--max-count= -j|--threads= -g|--glob=filter --iglob=filter\n  --ignore-file=name -d|--max-depth|--maxdepth= --max-filesize= -t|--type= -T|--type-not= --type-add= --type-clear=\n  -A|--after-context= -B|--before-context= -C|--context= --color= --colors= --context-separator=\n  --field-context-separator= --field-match-separator= -M|--max-columns= --path-separator= -r|--replace= --sort=\n  --sortr= --engine= --dfa-size-limit= --regex-size-limit= --hyperlink-format= --pre-glob= --generate=\n  -z|--search-zip -s|--case-sensitive --crlf -F|--fixed-strings -i|--ignore-case -v|--invert-match -x|--line-regexp\n  --mmap -U|--multiline --multiline-dotall --unicode --null-data -P|--pcre2 -S|--smart-case --stop-on-nonmatch\n  -a|--text -w|--word-regexp --binary -L|--follow --glob-case-insensitive -.|--hidden --ignore --ignore-dot\n  --ignore-exclude --ignore-files --ignore-global --ignore-parent --ignore-vcs --ignore-messages --require-git\n  --one-file-system -u|--unrestricted --block-buffered -b|--byte-offset --column --heading --include-zero\n  --line-buffered -n|--line-number -N --max-columns-preview -0|--null -o|--only-matching --passthru|--passthrough\n  -p|--pretty -q|--quiet --trim --vimgrep -H|--with-filename -I|--no-filename --sort-files -c|--count --count-matches\n  -l|--files-with-matches --files-without-match --json --debug --messages --stats --trace --files --no-config\n  --no-ignore --no-ignore-vcs --no-ignore-parent --no-ignore-exclude --no-ignore-global --no-ignore-files\n  --no-context-separator --pcre2-version --type-list !--pre=shell !--hostname-bin=shell",
			Info:      "--help --version -h -V",
			Kind:      "read",
			Operands:  "text? search*",
			Traits:    "  matches perl skip-hidden skip-ignored -i=ignore-case -v=inverted -w=word -o=only-match -F=fixed -A=after -B=before\n  -C=before+after -e=pattern -f=other-pattern -s=!ignore-case+!smart-case -S=smart-case -x=line -n=numbered\n  -N=!numbered -H=named -I=!named -U=other-pattern --null-data=prints-more --passthru=prints-more\n  --json=reshapes+!only-match -r=reshapes+!only-match -b=reshapes --column=reshapes --vimgrep=reshapes\n  --heading=reshapes -p=reshapes -0=reshapes --color=reshapes --trim=reshapes --field-match-separator=reshapes\n  --hidden=!skip-hidden -u=!skip-ignored,!skip-hidden --no-ignore=!skip-ignored --no-ignore-vcs=!skip-ignored\n  --no-ignore-parent=!skip-ignored+unsure --no-ignore-exclude=!skip-ignored+unsure\n  --no-ignore-global=!skip-ignored+unsure --ignore-file=!skip-ignored+!skip-hidden+unsure -L=links -g=glob\n  --iglob=!skip-ignored+!skip-hidden+unsure --glob-case-insensitive=!skip-ignored+!skip-hidden+unsure\n  -t=!skip-hidden+unsure -T=unsure -d=unsure --max-filesize=unsure",
			Exclusion: "--glob '!%s'",
			Forms: []grammar.Form{
				{Args: grammar.Condition{"@input"}, Stdin: new(grammar.Role("read"))},
				{Args: grammar.Condition{"-e|-f|--files"}, Operands: new(string("search*"))},
				{
					Args:   grammar.Condition{"!-v", "!-e", "!-f", "!-A", "!-B", "!-C", "!--passthru", "!-U", "!--null-data"},
					Output: new(grammar.Output("matches")),
				},
				{
					Args:   grammar.Condition{"-l|--files|--files-without-match"},
					Output: new(grammar.Output("names")),
				},
				{Args: grammar.Condition{"-c|-q|--count-matches"}, Output: new(grammar.Output("summary"))},
				{
					Args:   grammar.Condition{"-n"},
					Yields: &grammar.Yields{Flags: "-n -o -e -F -P -i -s -S -w -x -v -m -I", AfterToken: ":"},
				},
				{
					Args:   grammar.Condition{"-c"},
					Yields: &grammar.Yields{Flags: "-c -e -F -P -i -s -S -w -x -v -m -I", Token: true},
				},
			},
		}
	case "rm":
		return &grammar.Program{
			About:    "Remove files",
			Flags:    "  -f|--force -i -I --interactive=? --one-file-system !--no-preserve-root --preserve-root=? -r|-R|--recursive -d|--dir\n  -v|--verbose -P -W -x",
			Info:     "--help --version",
			Operands: "delete*",
			Class:    "files",
			Forms:    []grammar.Form{{Args: grammar.Condition{"-r"}, Operands: new(string("delete-tree*"))}},
		}
	case "ruff":
		return &grammar.Program{
			About:  "Lint and format Python",
			Flags:  "-V|--version",
			Global: "-v|--verbose -q|--quiet -s|--silent --isolated --color= !--config=",
			Info:   "--help -h",
			Subs: []*grammar.Program{
				&grammar.Program{
					Name:     "rule|config|linter|version|help",
					Flags:    "--all --output-format=",
					Kind:     "read",
					Operands: "text*",
				},
				&grammar.Program{Name: "clean"},
			},
			Forms: []grammar.Form{
				{Args: grammar.Condition{"-V", "!$1"}, Kind: new(grammar.Kind("read"))},
				{Args: grammar.Condition{"!@word"}, Kind: new(grammar.Kind("read"))},
			},
		}
	case "sed":
		return &grammar.Program{
			About:    "Edit a stream of text",
			Flags:    "  -n|--quiet|--silent --debug -e|--expression=code !-f|--file=script --follow-symlinks !-i|--in-place=? !-I=? -l\n  --line-length= --posix -E|-r|--regexp-extended -s|--separate --sandbox -u|--unbuffered -z|--null-data -a\n  -b|--binary",
			Info:     "--help --version",
			Kind:     "read",
			Operands: "code read*",
			Stdin:    "read",
			Language: "sed",
			Traits:   "  scripted -n=quiet -E=extended -z=prints-more -f=prints-more -i=prints-more -I=prints-more --debug=prints-more\n  -s=reshapes",
			Choices:  "-i=!*/*,.* -I=!*/*,.*",
			Forms: []grammar.Form{
				{Args: grammar.Condition{"-e|-f"}, Operands: new(string("read*"))},
				{
					Args:     grammar.Condition{"-i|-I"},
					Flags:    "-i=? -I=?",
					Kind:     new(grammar.Kind("work")),
					Operands: new(string("code edit*")),
					Class:    new(string("files")),
				},
				{
					Args:     grammar.Condition{"-i|-I", "$1=,.bak,.orig,.backup,.old"},
					Operands: new(string("text code edit*")),
				},
				{Args: grammar.Condition{"-i|-I", "-e|-f"}, Operands: new(string("edit*"))},
				{
					Args:     grammar.Condition{"-i|-I", "-e|-f", "$1=,.bak,.orig,.backup,.old"},
					Operands: new(string("text edit*")),
				},
			},
		}
	case "seq":
		return &grammar.Program{
			About:    "Print a run of numbers",
			Flags:    "-NUM -f|--format= -s|--separator=",
			AnyFlag:  true,
			Info:     "--help --version",
			Kind:     "read",
			Operands: "text*",
			Forms: []grammar.Form{
				{
					Args:   grammar.Condition{"!-f", "!-s", "!-NUM", "!--"},
					Output: new(grammar.Output("token")),
				},
			},
			Rules: []grammar.Rule{
				{
					ID:      "hang.follow",
					Args:    grammar.Condition{"$*=inf,infinity", "!@piped", "!@bounded"},
					Verdict: 0x4,
					Reason:  "This counts for ever. Give it a last number.",
				},
			},
		}
	case "sh":
		return &grammar.Program{
			About:     "Run shell text, a script, or commands from input",
			Style:     "posix",
			Flags:     "  -c -s -e -u -x -v -n -l|--login -o= +e +u +x --norc --noprofile --posix --noediting !-f !-a !-b !-h !-k !-m !-p !-t\n  !-B !-C -E -T !-H !-P !-r !-i !+o= !-O= !+O= !--rcfile|--init-file=name",
			Info:      "--help --version",
			Versioned: "bash zsh ksh",
			Kind:      "read",
			Operands:  "script",
			Stdin:     "shell",
			Language:  "shell",
			Traits:    "-x=traces",
			Forms: []grammar.Form{
				{Args: grammar.Condition{"-c"}, Operands: new(string("shell text*"))},
				{Args: grammar.Condition{"-s", "!-c"}, Operands: new(string("text*"))},
				{
					Args:     grammar.Condition{"-n", "!-i", "!-v"},
					Kind:     new(grammar.Kind("read")),
					Operands: new(string("name text*")),
					Stdin:    new(grammar.Role("text")),
				},
				{
					Args: grammar.Condition{"-o", "!-o=pipefail,errexit,nounset,xtrace"},
					Kind: new(grammar.Kind("work")),
				},
				{
					Args: grammar.Condition{"-o=allexport,keyword,noglob,physical,posix,histexpand,glob*,ext*,rc*,sh*"},
					Kind: new(grammar.Kind("work")),
				},
				{Args: grammar.Condition{"!-n", "!-c"}, Kind: new(grammar.Kind("work"))},
				{Args: grammar.Condition{"-c", "!$1"}, Kind: new(grammar.Kind("work"))},
				{Args: grammar.Condition{"-o=xtrace"}, Traits: "traces"},
				{
					Args:      grammar.Condition{"$1", "!-c", "!-n", "!-s", "!-o", "!$1=-,/dev/*"},
					Delegates: new(bool(true)),
				},
			},
			Rules: []grammar.Rule{
				{
					ID:      "hang.repl",
					Args:    grammar.Condition{"-i|-l", "!-c", "!$1", "!@input", "!@bounded"},
					Verdict: 0x4,
					Reason:  "This opens a shell that waits for typing. Give it the command with -c.",
				},
				{
					ID:      "hang.repl",
					Args:    grammar.Condition{"@word=-*", "!-i", "!-l", "!-c", "!-n", "!$1", "!@input", "!@bounded", "!@remote"},
					Verdict: 0x4,
					Reason:  "This opens a shell that waits for typing. Give it the command with -c.",
				},
			},
		}
	case "sha256sum":
		return &grammar.Program{
			About:    "Print or check SHA-256 sums",
			Flags:    "-c|--check -a|--algorithm= -l|--length=",
			AnyFlag:  true,
			Info:     "--help --version",
			Kind:     "read",
			Operands: "read*",
			Stdin:    "read",
			Output:   "summary",
			Yields:   grammar.Yields{Flags: "-a", AfterToken: " "},
		}
	case "sleep":
		return &grammar.Program{
			About:    "Wait",
			AnyFlag:  true,
			Info:     "--help --version",
			Kind:     "read",
			Operands: "text*",
			Shows:    "facts",
			Rules: []grammar.Rule{
				{
					ID:      "hang.follow",
					Args:    grammar.Condition{"$*=inf,infinity", "!@bounded"},
					Verdict: 0x4,
					Reason:  "This never ends. Give `sleep` a number of seconds.",
				},
			},
		}
	case "sort":
		return &grammar.Program{
			About:    "Sort lines of text",
			Flags:    "  -b|--ignore-leading-blanks -d|--dictionary-order -f|--ignore-case -g|--general-numeric-sort\n  -i|--ignore-nonprinting -M|--month-sort -h|--human-numeric-sort -n|--numeric-sort -R|--random-sort -r|--reverse\n  -V|--version-sort -c -C --check=? -m|--merge -s|--stable -u|--unique -z|--zero-terminated --debug --sort=\n  --batch-size= --parallel= -k|--key= -S|--buffer-size= -t|--field-separator= -T|--temporary-directory=name\n  --random-source=name --radixsort --mergesort --qsort --heapsort --mmap -o|--output=write !--files0-from=read\n  !--compress-program=shell",
			Info:     "--help --version",
			Kind:     "read",
			Operands: "read*",
			Stdin:    "read",
			Output:   "lines",
			Yields:   grammar.Yields{Flags: "-n -r -u -V", KeepsTokens: true},
			Traits:   "same-lines -z=prints-more --debug=prints-more --files0-from=prints-more",
			Caveats: []grammar.Caveat{
				{
					Args:   grammar.Condition{"@windows", "$*=/*"},
					Reason: "Windows' own sort takes /o to write a file",
				},
			},
		}
	case "source":
		return &grammar.Program{
			About:    "Run a file in the current shell",
			Style:    "posix",
			Operands: "script",
			Language: "shell",
		}
	case "sqlite3":
		return &grammar.Program{
			About:    "Query a SQLite database",
			Style:    "go",
			Flags:    "  -ascii -bail -batch -box -column -csv -echo -header -noheader -html -json -line -list -markdown -quote -table\n  -readonly -safe -newline= -nullvalue= -separator= -cmd=code !-init=script -tabs -stats -nofollow -ifexists\n  -lookaside=text,text -pagecache=text,text -mmap= -maxsize= !-vfs= !-nonce= !-A",
			Info:     "-help --help -version --version",
			Kind:     "read",
			Operands: "read code*",
			Stdin:    "code",
			Language: "sql",
			Rules: []grammar.Rule{
				{
					ID:      "hang.repl",
					Args:    grammar.Condition{"!$2", "!-A", "!@input", "!@bounded"},
					Verdict: 0x4,
					Reason:  "This opens a prompt that waits for typing. Give the SQL after the file's name.",
				},
			},
			Caveats: []grammar.Caveat{
				{
					Args:    grammar.Condition{"$1", "!$1=:memory:", "!-readonly", "!-ifexists"},
					Missing: []grammar.Place{"$1"},
					Reason:  "it would create the database",
				},
			},
		}
	case "stat":
		return &grammar.Program{
			About:    "Show facts about files",
			Flags:    "-c|--format= --printf= --cached=",
			AnyFlag:  true,
			Info:     "--help --version",
			Kind:     "read",
			Operands: "name*",
			Shows:    "facts",
		}
	case "tail":
		return &grammar.Program{
			About:    "Print the end of files",
			Flags:    "-NUM -n|--lines= -c|--bytes= -b= -f -F --follow=? --pid= -s|--sleep-interval= --max-unchanged-stats=",
			AnyFlag:  true,
			Info:     "--help --version",
			Kind:     "read",
			Operands: "read*",
			Stdin:    "read",
			Output:   "lines",
			Yields:   grammar.Yields{Flags: "-NUM -n", KeepsTokens: true},
			Traits:   "same-lines -c=prints-more -b=prints-more",
			Relays:   &grammar.Relay{Lines: 10, Count: "-n -NUM"},
			Rules: []grammar.Rule{
				{
					ID:      "hang.follow",
					Args:    grammar.Condition{"-f|-F|--follow", "$1", "!--pid", "!@bounded"},
					Verdict: 0x4,
					Reason:  "This follows the file for ever. Use `tail -n 100 FILE`, or put `timeout 10` before it.",
				},
			},
		}
	case "tar":
		return &grammar.Program{
			About:           "Pack and unpack archives",
			Style:           "bare",
			Flags:           "  -c|--create -x|--extract|--get -t|--list -r|--append -u|--update -A|--catenate|--concatenate -d|--diff|--compare\n  !--delete -f|--file=name -C|--directory=chdir -O|--to-stdout -z|--gzip|--gunzip -j|--bzip2 -J|--xz -Z\n  -a|--auto-compress --zstd --lzma --lzip -v|--verbose -p|--preserve-permissions -P|--absolute-names\n  -h|--dereference -k|--keep-old-files -m|--touch -o -S|--sparse -i|--ignore-zeros --wildcards --anchored\n  --ignore-case --numeric-owner --full-time --utc --totals --null --recursion --same-owner --force-local --exclude=\n  --exclude-vcs -X|--exclude-from=name !-T|--files-from=read --strip-components= --transform|--xform= --owner=\n  --group= --mode= --mtime= --sort= -H|--format= -b|--blocking-factor= -N|--newer= --warning= --occurrence=?\n  !--remove-files !-g|--listed-incremental=edit !--index-file=write !-I|--use-compress-program=shell\n  !--to-command=shell !-F|--info-script|--new-volume-script=shell !--checkpoint-action=setting !--checkpoint=?\n  !--rsh-command=shell !--rmt-command=",
			Info:            "--help --version",
			Operands:        "text*",
			Traits:          "--exclude=exclude-any -X=unsure -N=unsure -h=links",
			Exclusion:       "--exclude='%s'",
			CommandSettings: "exec",
			Forms: []grammar.Form{
				{Args: grammar.Condition{"-t|-d"}, Kind: new(grammar.Kind("read"))},
				{Args: grammar.Condition{"-x", "-O"}, Flags: "-f|--file=read"},
				{
					Args:     grammar.Condition{"-x", "-O", "$1"},
					Kind:     new(grammar.Kind("read")),
					Operands: new(string("read*")),
				},
				{
					Args:  grammar.Condition{"-x", "!-O"},
					Flags: "-C|--directory=into-dir -f|--file=copy",
					Kind:  new(grammar.Kind("work")),
				},
				{Args: grammar.Condition{"-x", "!-O", "!-k"}, Loses: []model.Loss{"here"}},
				{
					Args:     grammar.Condition{"-c|-r|-u|-A"},
					Kind:     new(grammar.Kind("work")),
					Operands: new(string("copy*")),
					Output:   new(grammar.Output("text")),
				},
				{
					Args:     grammar.Condition{"-c", "-f", "!-f=-"},
					Flags:    "-f|--file=write",
					Operands: new(string("copy*")),
					Output:   new(grammar.Output("")),
				},
				{
					Args:     grammar.Condition{"-r|-u|-A|--delete", "-f"},
					Flags:    "-f|--file=edit",
					Operands: new(string("copy*")),
					Output:   new(grammar.Output("")),
				},
				{Args: grammar.Condition{"-c|-r|-u", "--remove-files"}, Operands: new(string("move*"))},
				{
					Args:    grammar.Condition{"-f=*:*", "!--force-local"},
					Kind:    new(grammar.Kind("work")),
					Network: new(bool(true)),
				},
			},
		}
	case "tee":
		return &grammar.Program{
			About:    "Copy input to files and to the output",
			Flags:    "-a|--append -i|--ignore-interrupts -p --output-error=?",
			Info:     "--help --version",
			Kind:     "read",
			Operands: "write*",
			Stdin:    "read",
			Output:   "copy",
			Relays:   &grammar.Relay{Flags: "-a -i"},
			Forms:    []grammar.Form{{Args: grammar.Condition{"-a"}, Operands: new(string("edit*")), Appends: new(bool(true))}},
		}
	case "terraform":
		return &grammar.Program{
			About:     "Manage infrastructure as code",
			Style:     "go",
			Flags:     "-chdir=chdir",
			Global:    "-no-color -json -var= -var-file=name",
			Info:      "-help --help -h -version --version -v",
			Versioned: "terraform",
			Env:       "TF_WORKSPACE TF_IN_AUTOMATION TF_INPUT AWS_PROFILE AWS_REGION",
			Target: grammar.Target{
				From: []string{"terraform", "file -var-file", "folder @folder"},
				Changes: []string{
					"apply|destroy|import|refresh|taint|untaint|force-unlock",
					"state rm|mv|push|replace-provider",
				},
				Offline: []string{"fmt|validate|version|workspace|get|login|logout|providers|modules|metadata"},
				Idle:    grammar.Condition{"-dry-run"},
			},
			Switches: []grammar.Switch{
				{
					Args: grammar.Condition{"@word=workspace", "@word=select,new"},
					Kind: "terraform",
					To:   "$last",
				},
			},
			Subs: []*grammar.Program{
				&grammar.Program{Name: "version|modules|metadata", Kind: "read"},
				&grammar.Program{Name: "validate", Flags: "-no-tests -test-directory=name -compact-warnings", Kind: "read"},
				&grammar.Program{
					Name:  "providers",
					Kind:  "read",
					Forms: []grammar.Form{{Args: grammar.Condition{"$1=schema", "!$2"}, Operands: new(string("text"))}},
				},
				&grammar.Program{Name: "graph", Flags: "-type= -plan=name -draw-cycles -module-depth=", Kind: "read"},
				&grammar.Program{
					Name:     "fmt",
					Style:    "posix",
					Flags:    "-check|--check -diff|--diff -recursive|--recursive -list -write",
					Operands: "edit*",
					Forms: []grammar.Form{
						{
							Args:     grammar.Condition{"-check"},
							Kind:     new(grammar.Kind("read")),
							Operands: new(string("read*")),
						},
					},
				},
				&grammar.Program{
					Name:     "show",
					Flags:    "!-json -show-sensitive",
					Kind:     "read",
					Operands: "name?",
					Forms: []grammar.Form{
						{Args: grammar.Condition{"-json"}, Output: new(grammar.Output("dump"))},
						{
							Args:   grammar.Condition{"-show-sensitive"},
							Kind:   new(grammar.Kind("work")),
							Output: new(grammar.Output("secret")),
						},
					},
				},
				&grammar.Program{
					Name:  "output",
					Flags: "-state=name !-raw !-json -show-sensitive",
					Kind:  "read",
					Forms: []grammar.Form{
						{Args: grammar.Condition{"-json", "!$1"}, Output: new(grammar.Output("dump"))},
						{
							Args: grammar.Condition{
								"$1=*pass*,*secret*,*token*,*key,*keys,*key_pem,*credential*,*connection_string,*kube*config*,*dsn,*database_ur?",
								"!$1=*_arn,*_arns,*_id,*_ids,*_name,*_names,*_path,*public*",
							},
							Output: new(grammar.Output("secret")),
						},
						{
							Args:   grammar.Condition{"-show-sensitive"},
							Kind:   new(grammar.Kind("work")),
							Output: new(grammar.Output("secret")),
						},
					},
				},
				&grammar.Program{
					Name:     "state list|ls|show",
					Flags:    "-state=name -id= -show-sensitive",
					Kind:     "read",
					Operands: "text*",
					Forms: []grammar.Form{
						{Args: grammar.Condition{"@word=show", "@word=-json"}, Output: new(grammar.Output("dump"))},
						{
							Args:   grammar.Condition{"-show-sensitive"},
							Kind:   new(grammar.Kind("work")),
							Output: new(grammar.Output("secret")),
						},
					},
				},
				&grammar.Program{Name: "state pull", Output: "secret"},
				&grammar.Program{
					Name:  "state rm|remove|push|mv|move|replace-provider",
					Flags: "-dry-run",
					Rules: []grammar.Rule{
						{
							ID:      "terraform.state",
							Args:    grammar.Condition{"!-dry-run"},
							Verdict: 0x3,
							Reason:  "This rewrites the record of what exists. Use a `removed` or `moved` block, and check it with `terraform plan`.",
						},
					},
				},
				&grammar.Program{
					Name: "force-unlock|taint",
					Rules: []grammar.Rule{
						{
							ID:      "terraform.state",
							Verdict: 0x3,
							Reason:  "This changes the shared state, which others may be using. See the effect of a change with `terraform plan`.",
						},
					},
				},
				&grammar.Program{Name: "workspace list|show", Kind: "read"},
				&grammar.Program{
					Name: "workspace delete",
					Rules: []grammar.Rule{
						{
							ID:      "terraform.state",
							Verdict: 0x3,
							Reason:  "This deletes the workspace and its state. See what it holds with `terraform state list`.",
						},
					},
				},
				&grammar.Program{Name: "init|get|refresh|import|test|untaint|state|workspace"},
				&grammar.Program{Name: "plan", Flags: "-out=write -generate-config-out=write -target= -replace="},
				&grammar.Program{
					Name: "apply",
					Rules: []grammar.Rule{
						{
							ID:      "terraform.apply",
							Verdict: 0x3,
							Reason:  "This changes live infrastructure. Run `terraform plan`, and let the user apply it.",
						},
					},
				},
				&grammar.Program{
					Name: "destroy",
					Rules: []grammar.Rule{
						{
							ID:      "terraform.destroy",
							Verdict: 0x3,
							Reason:  "This destroys live infrastructure. See what would go with `terraform plan -destroy`.",
						},
					},
				},
				&grammar.Program{
					Name: "console",
					Rules: []grammar.Rule{
						{
							ID:      "hang.repl",
							Args:    grammar.Condition{"!@input", "!@bounded"},
							Verdict: 0x4,
							Reason:  "This opens a prompt that waits for typing. Pipe the expression in: `echo EXPR | terraform console`.",
						},
					},
				},
				&grammar.Program{
					Name: "login",
					Rules: []grammar.Rule{
						{
							ID:      "hang.prompt",
							Args:    grammar.Condition{"!@input", "!@bounded"},
							Verdict: 0x4,
							Reason:  "This waits for a token. Let the user log in.",
						},
					},
				},
			},
			Caveats: []grammar.Caveat{
				{
					Found:     []grammar.Place{".terraform", "terraform.d"},
					Committed: true,
					Reason:    "the checkout brings its own providers, which are programs",
				},
			},
		}
	case "test":
		return &grammar.Program{
			About:    "Test files and compare text",
			AnyFlag:  true,
			Kind:     "read",
			Operands: "text*",
			Output:   "summary",
			Shows:    "facts",
		}
	case "timeout":
		return &grammar.Program{
			About:    "Run a command with a time limit",
			Style:    "posix",
			Flags:    "-k|--kill-after= -s|--signal= -p|--preserve-status -f|--foreground -v|--verbose",
			Info:     "--help --version",
			Kind:     "read",
			Operands: "text command",
			Bounds:   true,
			Forms:    []grammar.Form{{Args: grammar.Condition{"$1=0,0s"}, Bounds: new(bool(false))}},
		}
	case "touch":
		return &grammar.Program{
			About:    "Create files or change their times",
			Flags:    "-a -c|--no-create -d|--date= -f -h|--no-dereference -m -r|--reference=name -t= --time= -A=",
			Info:     "--help --version",
			Operands: "edit*",
			Class:    "files",
			Appends:  true,
		}
	case "tr":
		return &grammar.Program{
			About:    "Replace or delete characters",
			Flags:    "-d|--delete",
			AnyFlag:  true,
			Info:     "--help --version",
			Kind:     "read",
			Operands: "text*",
			Stdin:    "read",
			Forms: []grammar.Form{
				{
					Args:   grammar.Condition{"-d", "$1= ,\\n, \\n,[:space:],[:blank:]", "!$2"},
					Yields: &grammar.Yields{Flags: "-d", KeepsTokens: true},
				},
			},
		}
	case "tree":
		return &grammar.Program{
			About:    "List folders as a tree",
			Flags:    "  -a -d -l -f -x -L= -P= -I= --gitignore --ignore-case --matchdirs --metafirst --prune --info --noreport --charset=\n  --filelimit= -q -N -Q -p -u -g -s -h --si --du -D --timefmt= -F --inodes --device -v -t -c -U -r --dirsfirst\n  --filesfirst --sort= -i -A -S -n -C -X -J -H= -T= --nolinks -o=write !-R !--fromfile",
			Info:     "--help --version",
			Kind:     "read",
			Operands: "name*",
			Shows:    "tree",
		}
	case "true":
		return &grammar.Program{
			About:    "Succeed",
			AnyFlag:  true,
			Info:     "--help --version",
			Kind:     "read",
			Operands: "text*",
			Shows:    "facts",
		}
	case "tsc":
		return &grammar.Program{
			About:    "Check and compile TypeScript",
			Style:    "go",
			Flags:    "  -w|--watch -p|--project=name --outFile=write --showConfig --listFilesOnly --pretty -b|--build --noEmit --strict\n  --skipLibCheck --incremental -d|--declaration --emitDeclarationOnly --sourceMap -t|--target= -m|--module=\n  --moduleResolution= --lib= --jsx= --allowJs --checkJs --esModuleInterop --listFiles --verbose --force\n  --outDir=folder",
			Info:     "--version -v --help -h --all",
			Operands: "name*",
			Class:    "builds",
			Forms: []grammar.Form{
				{
					Args: grammar.Condition{"--showConfig", "!$*=false,null,@*"},
					Kind: new(grammar.Kind("read")),
				},
			},
			Rules: []grammar.Rule{
				{
					ID:      "hang.follow",
					Case:    "watch",
					Args:    grammar.Condition{"-w", "!@bounded"},
					Verdict: 0x4,
					Reason:  "This watches for changes for ever. Run it once, without watching, or start it in the background.",
				},
			},
		}
	case "type":
		return &grammar.Program{
			About:    "Say what a name would run",
			AnyFlag:  true,
			Kind:     "read",
			Operands: "text*",
			Shows:    "facts",
		}
	case "uname":
		return &grammar.Program{
			About:  "Describe the system",
			Flags:  "  -a|--all -s|--kernel-name -n|--nodename -r|--kernel-release -v|--kernel-version -m|--machine -p|--processor\n  -i|--hardware-platform -o|--operating-system",
			Info:   "--help --version",
			Kind:   "read",
			Output: "token",
			Shows:  "facts",
		}
	case "uniq":
		return &grammar.Program{
			About:    "Drop repeated lines",
			Style:    "posix",
			Flags:    "-f|--skip-fields= -s|--skip-chars= -w|--check-chars= --all-repeated=? --group=?",
			AnyFlag:  true,
			Info:     "--help --version",
			Kind:     "read",
			Operands: "read? write?",
			Stdin:    "read",
			Output:   "lines",
			Yields:   grammar.Yields{KeepsTokens: true},
			Traits:   "same-lines",
		}
	case "unzip":
		return &grammar.Program{
			About:    "Unpack or list a zip archive",
			Flags:    "-l -t -v -z -Z -p -c -q -1 -C -x -P=password -O= -I= -d=into-dir !-o !-n !-j !-a !-u !-f !-T",
			Info:     "-h -hh --help -v",
			Operands: "copy text*",
			Forms: []grammar.Form{
				{
					Args:     grammar.Condition{"-l|-t|-v|-z|-Z"},
					Kind:     new(grammar.Kind("read")),
					Operands: new(string("name text*")),
				},
				{
					Args:     grammar.Condition{"-p|-c", "$2"},
					Kind:     new(grammar.Kind("read")),
					Operands: new(string("read*")),
				},
				{Args: grammar.Condition{"-p|-c", "!$2"}, Operands: new(string("read"))},
				{Args: grammar.Condition{"-d"}, Kind: new(grammar.Kind("work"))},
				{Args: grammar.Condition{"!-n", "!-l|-t|-v|-z|-Z|-p|-c"}, Loses: []model.Loss{"here"}},
			},
		}
	case "uv":
		return &grammar.Program{
			About:   "Manage Python projects, packages and versions",
			Flags:   "-V|--version ",
			Global:  "  -q|--quiet -v|--verbose --color= --offline --no-progress -n|--no-cache --no-config --native-tls --managed-python\n  --no-python-downloads --directory=chdir --project=name !--config-file=name !--cache-dir=name !-p|--python= ",
			Include: "_virtualenv",
			Info:    "--help -h",
			Target:  grammar.Target{Loads: "--env-file"},
			Subs: []*grammar.Program{
				&grammar.Program{Name: "help", Kind: "read", Operands: "text*"},
				&grammar.Program{Name: "self version", Flags: "--short --output-format=", Kind: "read", Operands: "text*"},
				&grammar.Program{Name: "cache dir|size", Kind: "read", Operands: "text*"},
				&grammar.Program{Name: "generate-shell-completion", Output: "setup"},
				&grammar.Program{Name: "auth token", Output: "secret"},
				&grammar.Program{Name: "add|remove|sync|lock|init|build|format|cache|self"},
			},
			Forms: []grammar.Form{
				{Args: grammar.Condition{"-V", "!$1"}, Kind: new(grammar.Kind("read"))},
				{Args: grammar.Condition{"!@word"}, Kind: new(grammar.Kind("read"))},
			},
			Caveats: []grammar.Caveat{
				{
					Found:   []grammar.Place{".../uv.toml"},
					Holding: []string{"python="},
					Reason:  "the project's settings name the Python to start",
				},
				{
					Found:   []grammar.Place{".../pyproject.toml"},
					Holding: []string{"uv.pip", "pip={", "pip.python"},
					Reason:  "the project's settings may name the Python to start",
				},
				{
					Args:   grammar.Condition{"--project"},
					Reason: "the files of another project decide what it runs",
				},
				{
					Found:     []grammar.Place{".../.venv"},
					Committed: true,
					Reason:    "the checkout brings its own Python, which this starts",
				},
				{
					Found:     []grammar.Place{".../.python-version", ".../.python-versions", ".../.pdm-python"},
					Holding:   []string{"/", "\\"},
					Committed: true,
					Reason:    ".python-version names a program by its path",
				},
			},
		}
	case "uv/run":
		return &grammar.Program{
			About:     "Run a command in the project's environment",
			Style:     "posix",
			Flags:     "  --extra= --no-extra= --group= --no-group= --only-group= --package= --env-file=name -m|--module !-s|--script\n  !--gui-script --python-platform= --all-extras --all-groups --all-packages --dev --frozen --locked --no-sync\n  !--active   !-w|--with= !--with-editable= !--with-requirements=name !--index= !--default-index= !-i|--index-url=\n  !--extra-index-url= !-f|--find-links= !--index-strategy= !--keyring-provider= !-P|--upgrade-package= !--resolution=\n  !--prerelease= !--fork-strategy= !--exclude-newer= !--exclude-newer-package= !--reinstall-package=\n  !--refresh-package= !--link-mode= !-C|--config-setting= !--no-build-package= !--no-binary-package=\n  !--no-build-isolation-package= !--allow-insecure-host=",
			Global:    " ",
			Include:   "_resolve",
			Operands:  "command",
			Env:       "PYTHONPATH=. PYTHONPATH=src",
			Delegates: true,
			Forms: []grammar.Form{
				{
					Args:     grammar.Condition{"$1=-"},
					Operands: new(string("script")),
					Language: new(grammar.Language("python")),
				},
				{Args: grammar.Condition{"-m", "!$1=pytest,unittest,mypy"}, Delegates: new(bool(false))},
			},
		}
	case "vitest":
		return &grammar.Program{
			About:    "Run JavaScript tests",
			Flags:    "  -w|--watch --run -t|--testNamePattern= -c|--config=name -r|--root=name --dir=name -u|--update --silent=?\n  --reporter= --outputFile=write --coverage --mode= --globals --maxWorkers= --passWithNoTests --shard= --changed\n  --testTimeout= --bail= --retry= --exclude= --typecheck -p|--project= --no-color",
			Info:     "--version -v --help -h",
			Operands: "name*",
			Class:    "tests",
			Idle: grammar.Condition{
				"$1=list",
				"$1=init",
				"@word=--clearCache",
				"@word=--listTags*",
				"@word=--list-tags*",
				"@word=--standalone",
			},
			Summary: &model.Summary{
				Passed: "^ *Test Files +\\d+ passed.*\\n +Tests +\\d+ passed.*(\\n+ {2,}(Type Errors +no|Start at|Duration|Isolate|  ).*)*",
				Failed: "^ *(Test Files|Tests|Type Errors) +\\d+ failed|^ +Errors +\\d+ error|^ERROR: Coverage",
				Empty:  "^No test files found|^ +Tests +(\\d+ skipped|no tests)",
			},
			Choices: "--reporter=default,basic,verbose,dot,json,tap,junit,tree",
			Forms:   []grammar.Form{{Args: grammar.Condition{"$1=init"}, Class: new(string("none"))}},
			Rules: []grammar.Rule{
				{
					ID:      "hang.follow",
					Args:    grammar.Condition{"-w|$1=watch", "!--run", "!$1=run", "!@bounded"},
					Verdict: 0x4,
					Reason:  "This watches for changes for ever. Use `vitest run`, or start this in the background.",
				},
			},
		}
	case "wc":
		return &grammar.Program{
			About:    "Count lines, words and bytes",
			Flags:    "!--files0-from=read --total=",
			AnyFlag:  true,
			Info:     "--help --version",
			Kind:     "read",
			Operands: "read*",
			Stdin:    "read",
			Output:   "summary",
			Yields:   grammar.Yields{Flags: "-l -c -w -m --lines --bytes --words --chars", AfterToken: " "},
		}
	case "which":
		return &grammar.Program{
			About:    "Show where commands are",
			AnyFlag:  true,
			Info:     "--help --version",
			Kind:     "read",
			Operands: "text*",
			Shows:    "facts",
			Handler:  "which",
		}
	case "xargs":
		return &grammar.Program{
			About:    "Run a command with its input as arguments",
			Style:    "posix",
			Flags:    "  -0|--null -a|--arg-file=read -d|--delimiter= -E= -e|--eof=? -I= -i|--replace=? -J= -L= -l|--max-lines=?\n  -n|--max-args= -P|--max-procs= -R= -S= -r|--no-run-if-empty -s|--max-chars= --show-limits -t|--verbose -x|--exit\n  !-o|--open-tty !-p|--interactive !--process-slot-var=",
			Info:     "--help --version",
			Kind:     "read",
			Operands: "command",
			Handler:  "xargs",
			Traits:   "-t=traces",
			Forms:    []grammar.Form{{Args: grammar.Condition{"!$1"}, Stdin: new(grammar.Role("read"))}},
		}
	case "yarn":
		return &grammar.Program{
			About:     "Manage Node.js packages",
			Flags:     "-v|--version -h|--help ",
			Global:    "--cwd=chdir --json -s|--silent --verbose --no-progress --non-interactive --offline !--registry= ",
			Include:   "_corepack",
			Operands:  "package-command",
			Delegates: true,
			Subs: []*grammar.Program{
				&grammar.Program{
					Name:     "list|why|outdated|bin|versions|help",
					Flags:    "--depth=? --pattern=? -R|--recursive --peers --prod|--production",
					Kind:     "read",
					Operands: "text*",
					Caveats: []grammar.Caveat{
						{
							Found:   []grammar.Place{".../package.json"},
							Holding: []string{"\"list\"", "\"outdated\"", "\"versions\""},
							Reason:  "Yarn 2 and later lack this command, and run the project's script instead",
						},
					},
				},
				&grammar.Program{
					Name:     "info",
					Flags:    "-A|--all -R|--recursive --name-only --dependents --manifest",
					Kind:     "read",
					Operands: "text*",
					Network:  true,
				},
				&grammar.Program{
					Name:     "audit",
					Flags:    "--level= --groups=",
					Kind:     "read",
					Operands: "text*",
					Caveats: []grammar.Caveat{
						{
							Found:   []grammar.Place{".../package.json"},
							Holding: []string{"\"audit\""},
							Reason:  "Yarn 2 and later lack this command, and run the project's script instead",
						},
					},
				},
				&grammar.Program{
					Name:     "licenses list|ls",
					Kind:     "read",
					Operands: "text*",
					Caveats: []grammar.Caveat{
						{
							Found:   []grammar.Place{".../package.json"},
							Holding: []string{"\"licenses\""},
							Reason:  "Yarn 2 and later lack this command, and run the project's script instead",
						},
					},
				},
				&grammar.Program{
					Name:     "cache list|ls|dir",
					Flags:    "--pattern=?",
					Kind:     "read",
					Operands: "text*",
					Caveats: []grammar.Caveat{
						{
							Found:   []grammar.Place{".../package.json"},
							Holding: []string{"\"cache\""},
							Reason:  "Yarn 2 and later lack this command, and run the project's script instead",
						},
					},
				},
				&grammar.Program{
					Name:     "global list|bin|dir",
					Flags:    "--depth=?",
					Kind:     "read",
					Operands: "text*",
					Caveats: []grammar.Caveat{
						{
							Found:   []grammar.Place{".../package.json"},
							Holding: []string{"\"global\""},
							Reason:  "Yarn 2 and later lack this command, and run the project's script instead",
						},
					},
				},
				&grammar.Program{
					Name:     "owner|tag list|ls",
					Kind:     "read",
					Operands: "text*",
					Caveats: []grammar.Caveat{
						{
							Found:   []grammar.Place{".../package.json"},
							Holding: []string{"\"owner\"", "\"tag\""},
							Reason:  "Yarn 2 and later lack this command, and run the project's script instead",
						},
					},
				},
				&grammar.Program{
					Name: "owner|tag add|remove|rm",
					Rules: []grammar.Rule{
						{
							ID:      "package.publish",
							Verdict: 0x3,
							Reason:  "This changes what a registry offers to others, and is hard to take back. Leave the release to the user.",
						},
					},
				},
				&grammar.Program{
					Name:      "workspace",
					Style:     "posix",
					Operands:  "workspace package-command",
					Delegates: true,
					Forms: []grammar.Form{
						{
							Args:     grammar.Condition{"$2=run,exec"},
							Operands: new(string("workspace text package-command")),
						},
					},
					Rules: []grammar.Rule{
						{
							ID:      "package.publish",
							Args:    grammar.Condition{"$2=publish|$3=publish"},
							Verdict: 0x3,
							Reason:  "This changes what a registry offers to others, and is hard to take back. Leave the release to the user.",
						},
					},
				},
				&grammar.Program{
					Name:    "create",
					Flags:   " -t|--template=",
					Global:  " ",
					Include: "_create",
					Info:    "--help -h",
					Forms: []grammar.Form{
						{Args: grammar.Condition{"$1", "!$2"}, Loses: []model.Loss{"here"}},
						{Args: grammar.Condition{"$2=-*"}, Loses: []model.Loss{"here"}},
						{Args: grammar.Condition{"$2", "!$2=-*"}, Operands: new(string("text edit text*"))},
						{
							Args:     grammar.Condition{"$1=vite,vite@*,vue,vue@*", "$2", "!$2=-*", "@word=--overwrite,--force"},
							Operands: new(string("text mirror text*")),
						},
					},
				},
				&grammar.Program{
					Name: "add|cache|dedupe|global|init|install|link|pack|remove|unlink|up|upgrade|version",
					Info: "--help -h",
				},
				&grammar.Program{Name: "node|patch|plugin|policies|rebuild|set|stage"},
			},
			Forms: []grammar.Form{{Args: grammar.Condition{"-v|-h", "!$1"}, Kind: new(grammar.Kind("read"))}},
			Caveats: []grammar.Caveat{
				{
					Found:   []grammar.Place{".../.yarnrc.yml", ".../.yarnrc"},
					Holding: []string{"yarnPath", "yarn-path", "plugins"},
					Reason:  "Yarn's settings name code for it to run",
				},
				{
					Found:   []grammar.Place{".../.yarnrc"},
					Holding: []string{"--"},
					Reason:  "Yarn's settings hold flags for its commands",
				},
				{
					Found:  []grammar.Place{".../.corepack.env"},
					Reason: ".corepack.env can make Corepack fetch and run any package",
				},
			},
		}
	}
	return none
}
