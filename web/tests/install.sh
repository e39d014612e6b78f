# Sourced by the page's checks, from web/: installs whichever of their tools are missing.
. ../.ci/need.sh
need npm=npm
npm ls >/dev/null 2>&1 || npm ci --no-audit --no-fund
