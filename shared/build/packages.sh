#!/bin/sh
# Installs what is missing of the named groups in packages.txt: directly as root, after asking on a
# terminal, and otherwise by printing the command and failing.
#
# Usage: packages.sh GROUP...
set -eu
table=$(dirname "$0")/packages.txt
groups=" $* "
exec >&2

have() { command -v "$1" >/dev/null; }

is_present() {
    case $1 in
        program:*) have "${1#*:}" ;;
        module:*) pkg-config --exists "${1#*:}" 2>/dev/null ;;
        file:*) [ -e "/usr/${1#*:}" ] || [ -e "/usr/local/${1#*:}" ] || [ -e "/opt/homebrew/${1#*:}" ] ;;
    esac
}

# Prints the missing packages as this manager names them, each after a space.
missing_packages() {
    while read -r group test apt dnf pacman brew; do
        case $groups in *" $group "*) ;; *) continue ;; esac
        case $manager in
            dnf) package=$dnf ;;
            pacman) package=$pacman ;;
            brew) package=$brew ;;
            *) package=$apt ;;
        esac
        if [ "$package" != - ] && ! is_present "$test"; then printf ' %s' "$package"; fi
    done <"$table"
}

install_command() {
    sudo='sudo '
    if [ "$(id -u)" = 0 ]; then sudo=''; fi
    case $manager in
        apt-get) echo "${sudo}apt-get update; ${sudo}apt-get install -y --no-install-recommends$1" ;;
        dnf) echo "${sudo}dnf install -y$1" ;;
        pacman) echo "${sudo}pacman -S --needed --noconfirm$1" ;;
        brew) echo "brew install$1" ;;
    esac
}

may_install() {
    if [ "$(id -u)" = 0 ]; then return 0; fi
    [ -t 0 ] || return 1
    printf 'Run it now? [Y/n] '
    read -r answer || return 1
    case $answer in '' | [Yy]*) return 0 ;; *) return 1 ;; esac
}

for manager in apt-get dnf pacman brew none; do
    if have "$manager"; then break; fi
done

missing=$(missing_packages)
if [ -z "$missing" ]; then exit 0; fi
if [ "$manager" = none ]; then
    echo "Daybreak needs these packages, as Debian names them. Install them and try again:$missing"
    exit 1
fi

command=$(install_command "$missing")
printf 'Daybreak needs some packages. This installs them:\n\n    %s\n\n' "$command"
may_install || exit 1
DEBIAN_FRONTEND=noninteractive sh -c "$command"

missing=$(missing_packages)
if [ -n "$missing" ]; then
    echo "These are installed, but cannot be found; check PATH and PKG_CONFIG_PATH:$missing"
    exit 1
fi
