#!/usr/bin/env bash
# The work of action.yml. Every part runs even if an earlier one failed, so that one run shows all faults.
set -o pipefail

status=0

# Prints the lines of an input that are not blank, without the space around them.
lines() {
  sed -e 's/^[[:space:]]*//' -e 's/[[:space:]]*$//' -e '/^$/d' <<<"$1"
}

rules=(--lang "$A2A_LANG" --profile "$A2A_PROFILE")
while IFS= read -r rule; do rules+=(--ignore "$rule"); done < <(lines "$A2A_IGNORE")

check() {
  local paths=() path
  while IFS= read -r path; do paths+=("$path"); done < <(lines "$A2A_PATHS"$'\n'"$A2A_CARD" | awk '!seen[$0]++')
  a2a-playground check --format github "${rules[@]}" --strict="$A2A_STRICT" -- "${paths[@]}"
}

# Prints the commit that A2A_BASE names, which a checkout mostly has not fetched.
base_commit() {
  local depth=()
  if git rev-parse --quiet --verify --end-of-options "$A2A_BASE^{commit}"; then return; fi
  # A depth would make a whole clone shallow for the steps after this one.
  if [[ $(git rev-parse --is-shallow-repository) == true ]]; then depth=(--depth=1); fi
  git fetch --quiet --no-tags "${depth[@]}" -- origin "$A2A_BASE" && git rev-parse --verify 'FETCH_HEAD^{commit}'
}

compare() {
  local commit
  if ! commit=$(base_commit); then
    echo "::error::The base could not be fetched, so the card was not compared. Check out the repository first, with its credentials."
    return 2
  fi
  if ! git cat-file -e "$commit:./$A2A_CARD" 2>/dev/null; then
    echo "::notice::The base has no card at this path, so there is nothing to compare."
    return
  fi
  git cat-file blob "$commit:./$A2A_CARD" | a2a-playground diff --format github --lang "$A2A_LANG" -- - "$A2A_CARD"
}

probe() {
  local headers=() header
  while IFS= read -r header; do headers+=(--header "$header"); done < <(lines "$A2A_HEADERS")
  a2a-playground probe --format github "${rules[@]}" "${headers[@]}" -- "$A2A_URL"
}

if [[ -z $(lines "$A2A_PATHS$A2A_CARD$A2A_URL") ]]; then
  echo "::error::There is nothing to do. Set paths, card or url."
  exit 2
fi
if [[ $A2A_CARD == /* ]]; then A2A_CARD=${A2A_CARD#"$PWD"/}; fi
if [[ -n $(lines "$A2A_PATHS$A2A_CARD") ]]; then check || status=$?; fi
if [[ -n $A2A_CARD && -n $A2A_BASE ]]; then compare || status=$?; fi
if [[ -n $A2A_URL ]]; then probe || status=$?; fi
exit "$status"
