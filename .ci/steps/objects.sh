# The tests of code objects need clang's bundler, and AMD's comgr as an independent reader. Graphviz reads `--format dot`.
apt-get install -y -qq --no-install-recommends clang-tools-22 clang-tidy-22 libamd-comgr-dev libc6-dev graphviz
clang-tidy-22 --quiet --warnings-as-errors='*' --checks='clang-analyzer-*,cert-*' tests/objects/comgr.c -- -Wall -Wextra
