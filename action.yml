name: A2A Playground
description: Checks A2A files, compares an Agent Card with the base branch's, and probes a running agent.
branding:
  icon: check-circle
  color: blue

inputs:
  paths:
    description: Files and folders to check, one on each line.
    default: ""
  card:
    description: An Agent Card to check, and to compare with the same file at `base`.
    default: ""
  base:
    description: The commit, branch or tag to compare `card` with. If it is empty, nothing is compared.
    default: ${{ github.event.pull_request.base.sha || github.event.merge_group.base_sha }}
  url:
    description: The address of a running agent to probe.
    default: ""
  headers:
    description: Headers for that agent, one on each line.
    default: ""
  profile:
    description: spec, refund or a profile file.
    default: spec
  ignore:
    description: Rules to turn off, one on each line.
    default: ""
  strict:
    description: With `true`, warnings in the checked files fail too.
    default: "false"
  lang:
    description: The language of the messages, en or zh.
    default: en

runs:
  using: composite
  steps:
    - uses: actions/setup-go@v6
      with:
        go-version-file: ${{ github.action_path }}/go.mod
        cache: false
    - name: Build a2a-playground
      shell: bash
      run: GOWORK=off go -C "$GITHUB_ACTION_PATH" build -o "$RUNNER_TEMP/a2a-playground/" .
    # The inputs go through the environment, so that none is ever read as part of the script.
    - name: Run a2a-playground
      shell: bash
      run: PATH="$RUNNER_TEMP/a2a-playground:$PATH" bash "$GITHUB_ACTION_PATH/.github/action.sh"
      env:
        A2A_PATHS: ${{ inputs.paths }}
        A2A_CARD: ${{ inputs.card }}
        A2A_BASE: ${{ inputs.base }}
        A2A_URL: ${{ inputs.url }}
        A2A_HEADERS: ${{ inputs.headers }}
        A2A_PROFILE: ${{ inputs.profile }}
        A2A_IGNORE: ${{ inputs.ignore }}
        A2A_STRICT: ${{ inputs.strict }}
        A2A_LANG: ${{ inputs.lang }}
