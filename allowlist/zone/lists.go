package zone

// Each list holds patterns in lower case, separated by white space, in which *
// is any text, slashes included, and _ also stands for a space. They are text
// and not tables, so that they cost nothing until a path is looked up.
const (
	tempFolders = `/tmp/?* /private/tmp/?* /var/tmp/?* /private/var/tmp/?* /var/folders/*/t/?* /private/var/folders/*/t/?*
		/dev/shm/?* c:/users/*/appdata/local/temp/?* c:/windows/temp/?* c:/temp/?* c:/tmp/?*`
	harmlessDevices = `/dev/null /dev/zero /dev/full /dev/random /dev/urandom /dev/tty /dev/std* /dev/fd/* /proc/self/fd/*`
	serialDevices   = `/dev/tty* /dev/cu.* /dev/pts/* /dev/console /dev/kmsg /dev/clipboard /dev/shm`

	systemRoots = `/bin /sbin /lib /lib32 /lib64 /boot /dev /etc /opt /proc /run /snap /sys /usr /var /nix /nix/store /private
		/usr/bin /usr/sbin /usr/lib /usr/lib64 /usr/libexec /usr/include /usr/share /usr/local /var/lib /lib/modules
		/system /system/library /library /applications /volumes /opt/homebrew
		c:/windows c:/windows/system32 c:/windows/syswow64 c:/program_files c:/program_files_(x86) c:/programdata
		/registry/hk? /registry/hk?? /registry/hk??/software /registry/hk??/software/microsoft /registry/hk??/software/classes
		/registry/hklm/system /registry/hklm/system/currentcontrolset /registry/hkey_classes_root /registry/hkey_users`
	systemTrees = `/bin/* /sbin/* /lib/* /lib32/* /lib64/* /boot/* /etc/* /opt/* /proc/* /run/* /snap/* /sys/* /usr/* /var/* /nix/*
		/system/* /library/* /applications/* c:/windows/* c:/program_files/* c:/program_files_(x86)/* c:/programdata/*
		/registry/hklm/* /registry/hkcr/* /registry/hkey_* /registry/cert/*`
	systemCaches  = `/var/lib/apt/lists/* /var/cache/apt/* /var/cache/apk/* /var/cache/dnf/* /var/cache/yum/*`
	startupKeys   = `/registry/*/currentversion/run* /registry/*/winlogon* /registry/*/command_processor /registry/hkcu/environment`
	systemSecrets = `/etc/shadow* /etc/gshadow* /etc/master.passwd /etc/ssh/*_key /etc/ssl/private* /etc/kubernetes/*.conf
		/etc/kubernetes/pki* /etc/rancher/*.yaml /etc/wireguard* /etc/krb5.keytab /proc/*/environ /proc/*/mem /proc/kcore
		/run/secrets* /var/run/secrets* /library/keychains* c:/windows/system32/config/sam`
	systemSecretHolders = `/etc /etc/ssh /etc/ssl /etc/kubernetes /etc/rancher /proc /dev /run /var /var/run /var/lib /library`

	homeSecrets = `.ssh .ssh/* .gnupg .gnupg/* .aws .aws/credentials .aws/sso* .aws/cli/cache* .azure .azure/*token* .kube .kube/config*
		.docker/config.json .config/containers/auth.json .config/gcloud .config/gcloud/*credentials* .config/gcloud/access_tokens.db
		.config/gh/hosts.yml .config/glab-cli/config.yml .config/hub .config/git/credentials .config/rclone/rclone.conf .config/op/*
		.config/sops/* .config/doctl/config.yaml .config/github-copilot/* .config/stripe/config.toml .config/pypoetry/auth.toml
		.config/composer/auth.json .composer/auth.json .npmrc .yarnrc.yml .pypirc .gem/credentials .cargo/credentials*
		.m2/settings*.xml .gradle/gradle.properties .terraform.d/credentials* .terraformrc .pulumi/credentials.json .vault-token
		.password-store .password-store/* .local/share/keyrings* .my.cnf .mylogin.cnf .s3cfg .boto .databrickscfg .fly/config.yml
		.claude/.credentials.json .codex/auth.json .gemini/oauth_creds.json .local/share/opencode/auth.json
		.*/credentials .*/credentials.* .*/auth.json .*/access-token .*/access_token .*/token .*/token.json .*/tokens.json .config/age/*
		.kaggle/kaggle.json .sentryclirc .dbt/profiles.yml .snowsql/config *wrangler/config/* .config/netlify/config.json
		.config/configstore/firebase-tools.json .config/helm/registry/config.json
		.cache/huggingface/token .huggingface/token .oci/* library/keychains* */login_data */logins.json */key4.db */cookies.sqlite
		*/default/cookies appdata/*/microsoft/credentials* appdata/*/microsoft/protect* appdata/roaming/github_cli/hosts.yml
		appdata/*/gcloud/*credentials* appdata/*/gcloud/access_tokens.db appdata/*/microsoft/usersecrets/* .microsoft/usersecrets/*
		appdata/*/postgresql/pgpass.conf appdata/*/terraform.d/credentials* appdata/*/rclone/rclone.conf appdata/*/nuget/nuget.config`
	// Any program may keep a token among its settings.
	homeSettings  = `.* library/application_support/* library/preferences/* appdata/roaming/*`
	settingsNames = `config config.* *.config *.json *.toml *.yml *.yaml *.ini *.conf *.cfg *.xml *.db *.sqlite* .*rc *token* *key* *auth* *secret* *cred*`
	plainSettings = `.aws/config .config/shellgate/* .claude/settings*.json .claude/projects/* .claude/plugins/* .local/lib/* .nvm/* .pyenv/* .rustup/*
		.vimrc .inputrc .tmux.conf *.pub */node_modules/*`
	homeSecretHolders = `.config .config/gh .config/git .config/containers .local .local/share .docker .cargo .gem .m2 .gradle .claude
		.codex .gemini .terraform.d .pulumi .mozilla* library library/application_support appdata appdata/roaming appdata/local`
	homeCaches = `.cache/* .npm/* .pnpm-store/* .gradle/caches/* .m2/repository/* .cargo/registry/* go/pkg/* library/caches/*
		library/developer/xcode/deriveddata/* appdata/local/temp/?* appdata/*/npm-cache/* appdata/local/pip/cache/*
		appdata/local/go-build/* appdata/local/yarn/cache/* appdata/local/nuget/*cache/* .nuget/packages/*`
	startupFiles = `.bashrc .bash_profile .bash_login .bash_logout .bash_aliases .profile .zshrc .zshenv .zprofile .zlogin .zlogout
		.kshrc .cshrc .tcshrc .xinitrc .xprofile .pam_environment .config/fish/* .config/autostart/* .config/systemd/*
		.config/environment.d/* .ssh/authorized_keys* .ssh/config .ssh/rc .gitconfig .config/git/config library/launchagents/*
		*powershell/*profile.ps1 appdata/roaming/microsoft/windows/start_menu/programs/startup/*`

	secretNames = `.env .env.* .env-* .env_* *.env .dev.vars .netrc _netrc .pgpass .git-credentials .htpasswd .vault-token .vault_pass*
		id_rsa* id_dsa* id_ecdsa* id_ed25519* *.pem *.key *.p12 *.pfx *.ppk *.jks *.keystore *.kdbx credentials.json
		client_secret*.json service-account*.json service_account*.json serviceaccount*.json secrets.json secrets.yaml secrets.yml
		secrets.toml kubeconfig`
	privateNames = `.npmrc .pypirc .envrc .*_history *.tfstate *.tfstate.backup *secret*.tfvars local.settings.json wp-config.php`
	secretPaths  = `*/.aws/credentials */.kube/config */.docker/config.json */.gnupg/* */.ssh/id_*`
	publicNames  = `*.pub *.example *.example.* example.env *.sample *.sample.* sample.env *.template *.tmpl *.tpl *.dist *.defaults
		*.schema *.md *.ts *.js *.go *.py *-example *-sample known_hosts* authorized_keys* allowed_signers pubring.* gpg.conf
		gpg-agent.conf cert.pem *-cert.pem *.cert.pem *_cert.pem cacert.pem ca.pem ca-*.pem chain.pem fullchain.pem *public*.pem
		*pub.pem pubkey.pem certificate.pem *public*.key`

	hookSettings = `*/.shellgate */.shellgate/* */.claude/settings*.json */managed-settings.json */.claude/plugins/* */.codex/hooks.json
		*/.codex/config.toml */.gemini/settings.json */.copilot/hooks/* */.copilot/config.json */.copilot/settings.json
		*/.github/hooks/* */.github/copilot/settings*.json */.cursor/hooks.json */opencode/plugins/* */.opencode/plugins/* */.omp/*extensions/*`
	hookFolders = `*/.claude */.claude/plugins */.codex */.gemini */.copilot */.copilot/hooks */.github/hooks */.github/copilot */.cursor
		*/.config/opencode */opencode/plugins */.opencode */.opencode/plugins */.omp */.omp/agent */.omp/*extensions`

	gitCore    = `.git .git/objects .git/refs`
	gitScratch = `*/.git/*.lock */.git/info/exclude */.git/commit_editmsg`

	disposableFolders = `node_modules bower_components __pycache__ .pytest_cache .mypy_cache .ruff_cache .hypothesis .tox .nox .venv
		*.egg-info .eggs .ipynb_checkpoints htmlcov .nyc_output .next .nuxt .svelte-kit .angular .astro .docusaurus .turbo .vite
		.parcel-cache .sass-cache .eslintcache .cache .gradle .dart_tool .terraform .terragrunt-cache cdk.out deriveddata
		cmakefiles .zig-cache .stack-work .vs`
	disposableFiles = `*.pyc *.pyo *.o *.class *.log *.tmp *.swp *.orig *.rej *.tsbuildinfo ?*~ .ds_store thumbs.db .coverage`
	buildFolders    = `dist build _build .build out .output target bin obj coverage tmp .tmp temp venv vendor pods _site site-packages
		cmake-build-* build-* dist-* test-results testresults publish playwright-report storybook-static generated
		.expo .serverless .wrangler .vercel .netlify zig-out elm-stuff
		*.lock *-lock.json *-lock.yaml bun.lockb go.sum package.resolved *.out *.prof *.whl *.tgz *.tar.gz *.zip *.exe *.so`
)
