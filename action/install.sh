#!/usr/bin/env bash
# Puts the infimum command on PATH for the steps that follow.
set -euo pipefail

if [[ -n $INPUT_PACKAGE ]]; then
  environment=$(mktemp -d "$RUNNER_TEMP/infimum-XXXXXX")
  python3 -m venv "$environment"
  "$environment/bin/pip" install --quiet -- "$INPUT_PACKAGE"
  # A folder of its own, so that the job does not get this environment's python too.
  mkdir "$environment/command"
  ln -s ../bin/infimum "$environment/command"
  echo "$environment/command" >>"$GITHUB_PATH"
elif ! command -v infimum >/dev/null; then
  "$GITHUB_ACTION_PATH/dev" run --version
  echo "$GITHUB_ACTION_PATH/build/bin" >>"$GITHUB_PATH"
fi
