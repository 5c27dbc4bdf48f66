# shellcheck shell=bash
# Bash completion for minispot. It asks the launcher for names, so it does not go out of date.

_minispot_flag_names() { "$1" flags --reference 2>/dev/null | awk -F'`' -v type="$2" '$3 ~ type { print $2 }'; }

_minispot() {
  local program=$1 before=${COMP_LINE:0:COMP_POINT} previous=$3 words=''
  local word=${before##* } command=${COMP_WORDS[1]}
  if [[ $previous == --jdk || $previous == --target ]]; then
    words="8 11 17 21 22 23 24 25 26 27 $("$program" releases | awk '/^Behaviours/ { exit } /^  [a-z]/ { print "25+" $1 }')"
  elif [[ $previous == --cgroup ]]; then
    words='v1 v2'
  elif [[ $previous == --fail-on ]]; then
    words='info warning error never'
  elif [[ $previous == --collector ]]; then
    words='Serial Parallel G1 Z Shenandoah Epsilon CMS'
  elif [[ $word == -XX:[+-]* ]]; then
    words=$(_minispot_flag_names "$program" bool | sed "s/^/${word:0:5}/")
  elif [[ $word == -XX:* ]]; then
    words=$(_minispot_flag_names "$program" 'int|size_t|double' | sed 's/.*/-XX:&=/')
    compopt -o nospace 2>/dev/null
  elif ((COMP_CWORD == 1)); then
    words="$("$program" --help | awk '/^  [a-z]+  / { print $1 }') Idle Churn --jdk --rules --help -version"
  elif [[ $word == -* && $command =~ ^[a-z]+$ && $before != *' -- '* ]]; then
    words=$("$program" "$command" --help 2>/dev/null | awk '/^  --/ { print $1 }')
  elif [[ $command == explain && $previous != --* || $previous == --flags ]]; then
    words=$(_minispot_flag_names "$program" .)
  fi

  # Bash replaces only what follows a colon.
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word" | sed 's/.*://')
}

complete -o default -F _minispot minispot
