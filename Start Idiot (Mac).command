#!/bin/sh
# Double-click this to host a game for everyone on your Wi-Fi.
cd "$(dirname "$0")" || exit 1
# Finder does not give a script the folders that installers add to a Terminal's path.
PATH="$PATH:$HOME/.local/bin:$HOME/.cargo/bin:/opt/homebrew/bin:/usr/local/bin"

if ! command -v uv >/dev/null; then
  cat <<'TEXT'

Idiot needs a free program called uv, which fetches Python for it. You only do this once.

  1. Open Terminal (it is in Applications, under Utilities).
  2. Paste this line and press Return:

       curl -LsSf https://astral.sh/uv/install.sh | sh

  3. Double-click "Start Idiot (Mac)" again.

Mae angen rhaglen am ddim o'r enw uv ar Idiot. Agor Terminal, gluda'r llinell uchod,
pwysa Return, yna clicia ddwywaith ar y ffeil hon eto.

TEXT
elif echo "Starting Idiot. The first time takes a minute, and needs the internet." && uv run idiot host; then
  exit 0
fi
printf 'Press Return to close this window. '
read -r _
exit 1
