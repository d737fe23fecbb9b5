#!/bin/sh
# Usage: unprivileged.sh COMMAND...   Runs it subject to the modes and owners of files, even for root.
[ "$(id -u)" -eq 0 ] || exec "$@"
rights=-dac_override,-dac_read_search,-chown
exec setpriv --bounding-set=$rights --inh-caps=$rights "$@"
