# `make dist` builds all of this into dist/, and publishes nothing.
version: 2
project_name: shellgate

before:
  hooks:
    - make completions

builds:
  - &program
    id: shellgate
    main: ./cmd/shellgate
    binary: shellgate
    env: [CGO_ENABLED=0]
    flags: [-trimpath]
    ldflags:
      - -s -w -X runtime.godebugDefault=memprofilerate=0
      - -X github.com/shellgate/shellgate/cmd/internal/cli.version=v{{ .Version }}
    targets: [linux_amd64, linux_arm64, darwin_amd64, darwin_arm64, windows_amd64, windows_arm64]
  - <<: *program
    id: shellgate-judge
    main: ./cmd/shellgate-judge
    binary: shellgate-judge
  - <<: *program
    id: shellgate-ui
    main: ./cmd/shellgate-ui
    binary: shellgate-ui

archives:
  - name_template: "shellgate_v{{ .Version }}_{{ .Os }}_{{ .Arch }}"
    format_overrides:
      - goos: windows
        formats: [zip]
    files:
      - LICENSE
      - src: .cache/completions/*
        dst: completions

checksum:
  name_template: checksums.txt

nfpms:
  - formats: [deb, rpm]
    description: &description A guard for AI coding agents
    homepage: &homepage https://github.com/shellgate/shellgate
    maintainer: The shellgate authors
    license: MIT
    recommends: [git]
    contents:
      - { src: LICENSE, dst: /usr/share/doc/shellgate/copyright }
      - { src: .cache/completions/shellgate.bash, dst: /usr/share/bash-completion/completions/shellgate }
      - { src: .cache/completions/shellgate.fish, dst: /usr/share/fish/vendor_completions.d/shellgate.fish }
      - { src: .cache/completions/_shellgate, dst: /usr/share/zsh/vendor-completions/_shellgate, packager: deb }
      - { src: .cache/completions/_shellgate, dst: /usr/share/zsh/site-functions/_shellgate, packager: rpm }

brews:
  - description: *description
    homepage: *homepage
    license: MIT
    skip_upload: true
    url_template: &download "https://github.com/shellgate/shellgate/releases/download/{{ .Tag }}/{{ .ArtifactName }}"
    repository: { owner: shellgate, name: homebrew-tap }
    install: |
      bin.install Dir["shellgate*"]
      bash_completion.install "completions/shellgate.bash" => "shellgate"
      zsh_completion.install "completions/_shellgate"
      fish_completion.install "completions/shellgate.fish"
    test: system bin/"shellgate", "check", "ls"

scoops:
  - description: *description
    homepage: *homepage
    license: MIT
    skip_upload: true
    url_template: *download
    repository: { owner: shellgate, name: scoop-bucket }

snapshot:
  version_template: '{{ trimprefix .Env.VERSION "v" }}'
