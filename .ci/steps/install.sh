# What the ignored tests of the packages, recipes, completions and man page use.
apt-get install -y -qq --no-install-recommends git python3-venv pre-commit cmake ninja-build zsh fish man-db

actionlint="$(mktemp -d)"
micromamba create --quiet --yes --prefix "$actionlint/env" --channel conda-forge actionlint
mkdir "$actionlint/bin"
ln -s "$actionlint/env/bin/actionlint" "$actionlint/bin/"
export PATH="$actionlint/bin:$PATH"
