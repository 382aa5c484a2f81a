# The VS Code extension, the grammar and the schema, and Neovim for the ignored tests. Debian 12's is too old.
apt-get install -y -qq --no-install-recommends lua-check
luacheck --quiet tests/lsp

cargo build --locked
# `tsc` is TypeScript 7. typescript-eslint supports only up to 6, so that is installed under the name `typescript`.
npm --prefix grammar/vscode run package
npm --prefix grammar/vscode run lint
AMDHSA="$(realpath "${CARGO_TARGET_DIR:-target}/debug/amdhsa")" npm --prefix grammar/vscode test

neovim="$(mktemp -d)"
micromamba create --quiet --yes --prefix "$neovim/env" --channel conda-forge 'nvim>=0.11'
mkdir "$neovim/bin"
ln -s "$neovim/env/bin/nvim" "$neovim/bin/"
export PATH="$neovim/bin:$PATH"
