# Bash completion for boardmark. Where it offers nothing, Bash completes file names.

_boardmark() {
    local current=$2 previous=$3 words
    local record='--game --variation --at --moves --split --figures --from-branch --from-one --pages --rating --motif --limit'
    local input='--encoding --prose'
    case $previous in
    --to)
        words='go sl sgf-post sgf-fence tiles goban igo psgo chess markdown chesser fen shortcode talkchess boardimage lichess-image pgn latex'
        [[ ${COMP_WORDS[1]} == convert ]] && words+=' pgn-tree sgf sgf-tree'
        ;;
    --theme) words='wood shaded book dark' ;;
    --coordinates) words='on off' ;;
    --paper) words='a4 letter a5' ;;
    --layout) words='article book magazine' ;;
    --columns) words='1 2' ;;
    --turn) words='90 180 270' ;;
    --crop) words='auto' ;;
    --at | --branch) words='end' ;;
    --game | --variation) words='all' ;;
    --diagram) [[ ${COMP_WORDS[1]} == edit ]] && words='all' ;;
    --encoding) words='UTF-8 UTF-16LE UTF-16BE windows-1252 GB18030 Big5 Shift_JIS EUC-KR' ;;
    --prose) words='plain bbcode senseis wikitext markdown html latex' ;;
    *)
        if [[ $current == -* ]]; then
            case ${COMP_WORDS[1]} in
            check) words="$input --engine" ;;
            inspect) words="$input $record --mentions --exercises" ;;
            edit)
                words="$input --set --tidy --delete --duplicate --move-to --to --turn --mirror --swap-colors --crop
                    --diagram --strict --output --in-place --carry --mark --remove --insert --branch --play
                    --write-out --replace --keep-prose"
                ;;
            convert) words="$input $record --to --diagram --output --strict --comments --crop" ;;
            render)
                words="$input $record --output --diagram --cell --width --mm --dpi --theme --pieces --transparent
                    --no-caption --coordinates --outlines --no-source --delay --worksheet --title --paper --grid
                    --hide-moves --solutions --caption-pt --caption-font --cell-mm --crop --piece-count --turn-sign --with-text
                    --turn-black --overwrite --no-failures --name-line --answer-lines --layout --columns --font
                    --figurines --playable --short-numbers"
                ;;
            tiles) words='--overwrite' ;;
            -*) words='--version' ;;
            esac
            words+=' --help'
        elif ((COMP_CWORD == 1)); then
            mapfile -t COMPREPLY < <(compgen -W 'check inspect edit convert render tiles' -f -- "$current")
            return
        fi
        ;;
    esac
    mapfile -t COMPREPLY < <(compgen -W "${words-}" -- "$current")
}

complete -o default -o filenames -F _boardmark boardmark
