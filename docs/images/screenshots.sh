#!/usr/bin/env bash
# Takes the pictures of the window again. It needs build/boardmark, Xvfb, xdotool and ImageMagick.
set -euo pipefail
[[ ${1:-} == --on-display ]] || exec xvfb-run -a -s '-screen 0 1280x720x24' "$0" --on-display
images=$(cd "$(dirname "$0")" && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export XDG_CONFIG_HOME=$work XDG_DATA_HOME=$work XDG_RUNTIME_DIR=$work
mkdir "$work/boardmark"

# shoot OUT APPEARANCE EXAMPLE KEY...
shoot() {
    printf '[window]\nappearance=%s\n' "$2" >"$work/boardmark/boardmark.ini"
    "$images/../../build/boardmark" "$images/../../resources/examples/$3" &
    local window
    window=$(xdotool search --sync --onlyvisible --pid $! --name Boardmark)
    xdotool windowmove "$window" 0 0 windowsize "$window" 1280 720 windowfocus "$window" mousemove 640 715 sleep 1
    (($# == 3)) || xdotool key "${@:4}" sleep 1
    import -window root -strip -dither None -colors 255 PNG8:"$images/$1"
    kill $!
    wait $! || true
}

shoot window.png light go.txt
shoot chess.png light markdown.txt
shoot page.png dark go.txt F5
shoot browser.png light sgf.txt n v
