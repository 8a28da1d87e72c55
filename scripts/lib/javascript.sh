# shellcheck shell=bash
# The tools of package.json, which check and test the web page.

javascript_prepare() {
    packages_require npm
    [[ $ROOT/node_modules/.package-lock.json -nt $ROOT/package-lock.json ]] ||
        quietly npm ci --prefix "$ROOT" --ignore-scripts --no-audit --no-fund
}

check_eslint() {
    javascript_prepare && (cd "$ROOT" && node_modules/.bin/eslint --max-warnings 0)
}

check_tsc() {
    javascript_prepare && "$ROOT/node_modules/.bin/tsc" --project "$ROOT/src/core/platform/web"
}
