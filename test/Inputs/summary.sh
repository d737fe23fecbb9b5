#!/bin/sh
# Usage: summary.sh INFIMUM ARGUMENTS...   Checks, and prints a line for each finding and each file.
tool=$1
shift
"$tool" check --format=json "$@" | python3 "$(dirname "$0")/summary.py"
