#!/bin/sh
# Double-click on a Mac. It also runs on Linux.
cd "$(dirname "$0")" || exit 1
# A Mac's own python3 is too old, so the newest installed one is looked for first.
for python in python3.14 python3.13 python3.12 python3.11 python3; do
  if "$python" -c "" 2>/dev/null; then
    exec "$python" launch.py "$@"
  fi
done
echo "warassist needs Python 3.11 or later. Get it from python.org, then try again."
exit 1
