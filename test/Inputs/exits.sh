#!/bin/sh
# Usage: exits.sh STATUS COMMAND...   Succeeds if the command exits with exactly that status.
wanted=$1
shift
"$@"
status=$?
[ "$status" -eq "$wanted" ] && exit
echo "exits.sh: the status is $status, not $wanted" >&2
exit 1
